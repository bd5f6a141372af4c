// Writing, piloting, publishing and analysing a study in the studio.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";
import { folderOf, openLab, startCollector } from "./player-lab.mjs";

const site = await launch();
const lab = await openLab();
after(() => Promise.all([site.close(), lab.close()]));

const MARKUP = "=1+1 <img src=x onerror=alert(1)>";
const ESCAPED = MARKUP.replace("<", "&lt;");
const LAMP = user.file(
  "Lamp final.XML",
  `\uFEFF<study id="lamp" title="Lamp">
    <factor id="outcome" levels="dark bright" assign="between"/>
    <completion exit="finished" code="ALLDONE"/>
    <consent><p>May we?</p></consent>
    <block><trial id="lamp">
      <choice><option text="Light it"/><option text="${ESCAPED}"/></choice>
      <target if="dark">The lamp stays dark.</target>
      <target if="bright">The lamp burns bright.</target>
    </trial></block>
    <questions><free-text id="remarks">Remarks?</free-text></questions>
  </study>`,
);

const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const shown = (locator) => locator.filter({ visible: true });
const field = (page, label) => shown(page.getByLabel(label, { exact: true }));
const example = (page, name) => page.locator(".masthead select").selectOption(name);
const figure = (page, text) => user.shows(page, ".report .figures li", text);
const section = (page, name) =>
  page.locator(".report section", { has: page.getByRole("heading", { name, exact: true }) });
const saved = async (page, name) => (await user.download(page, name)).buffer.toString();

function unzip(zip) {
  const entries = Object.entries(unzipSync(zip));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

/** Goes through the lamp study, in a page or a frame, and returns the target that was read. */
async function takePart(player) {
  await user.button(player, "I agree to take part").click();
  await user.button(player, "Continue").click();
  await user.button(player, MARKUP).click();
  const target = await player.locator("[data-screen=sentence] .line").innerText();
  await user.button(player, "Next").click();
  await player.getByRole("textbox").fill(MARKUP);
  await player.locator("[data-screen=questions] button").click();
  return target;
}

async function unpackedSite(page) {
  const { buffer } = await user.download(page, "Download the site");
  const visitor = await page.context().newPage();
  await visitor.goto(lab.urlOf(folderOf(unzip(buffer))));
  return visitor;
}

const labOrigin = new URL(lab.urlOf(folderOf({}))).origin;

test("the starter study is sound, and an error in it comes and goes", () =>
  site.withStudio(async (page) => {
    await user.button(page, "Add study.xml").click();
    await user.edit(page, "study.xml", 'if="advised"', 'if="advized"');
    await page.locator(".problem", { hasText: /advized.*study\.xml:\d+/s }).waitFor();
    await user.choices(page).first().click();
    await user.onPage(page, 2);
    await user.goTo(page, "Study");
    assert.ok(await user.button(page, "Download the site").isDisabled());

    await user.goTo(page, "Write");
    await user.edit(page, "study.xml", "advized", "advised");
    await user.shows(page, ".problems span", "No problems");
    await user.goTo(page, "Study");
    await user.shows(page, ".tiles li", "2 cells");
    await user.shows(page, ".tiles li", "1 trial each");
    await user.button(page, "Start the pilot").click();
    const player = page.frameLocator(".pilot iframe");
    await user.button(player, "I agree to take part").click();
    await user.button(player, "Continue").click();
    await player.getByText("Go on when you are ready.").waitFor();
    await user.button(player, "Continue").click();
    await user.choices(player).first().waitFor();
  }));

test("a study with its story in a sub-folder opens, plays and downloads whole", () =>
  site.withStudio(async (page) => {
    const story = unzip((await user.download(page, "Download")).buffer);
    const files = Object.fromEntries(Object.entries(story).map(([name, it]) => [`bar/${name}`, it]));
    files["study.xml"] = Buffer.from(`<study id="nested" title="Nested">
      <consent><p>May we?</p></consent><block><play id="bar" story="bar"/></block></study>`);
    await user.open(page, user.file("nested.zip", zipSync(files)));
    await page.reload();
    await user.shows(page, ".problems span", "No problems");
    await user.onPage(page, 1);
    const again = await user.download(page, "Download");
    assert.equal(again.name, "nested.zip");
    assert.deepEqual(unzip(again.buffer), files);
  }));

test("a pilot runs the cell that was picked, is kept, and its text stays text", () =>
  site.withStudio(async (page) => {
    await user.open(page, LAMP);
    await field(page, "Cell").selectOption({ label: "outcome bright" });
    await user.button(page, "Start the pilot").click();
    const player = page.frameLocator(".pilot iframe");
    assert.equal(await takePart(player), "The lamp burns bright.");
    await player.getByText("ALLDONE").waitFor();

    await page.reload();
    await user.goTo(page, "Results");
    await figure(page, "1 finished");
    assert.match(await page.locator(".report .warning").innerText(), /^Pilot data/);
    await field(page, "Participant").selectOption({ index: 1 });
    await page.locator(".replay").getByText(`Remarks? → ${MARKUP}`).waitFor();
    assert.equal(await page.locator(".report img").count(), 0);
    const tables = await user.download(page, "Tidy CSV and codebook");
    assert.equal(tables.name, "lamp-pilot-tables.zip");
    const csv = unzip(tables.buffer);
    assert.ok(csv["answers.csv"].includes(`'${MARKUP}`) && csv["codebook.csv"].length > 0);
    assert.ok(!(await saved(page, "HTML report")).includes("<img"));
  }));

test("a planted effect is found, labelled as simulated, and follows the exclusion rules", () =>
  site.withStudio(async (page) => {
    await example(page, "broken-rules");
    await user.shows(page, ".tiles li", "10 trials each");
    await user.goTo(page, "Results");
    await field(page, "Participants").fill("200");
    await user.button(page, "Simulate").click();
    await figure(page, "200 started");
    assert.match(await page.locator(".report .warning").innerText(), /^Simulated data/);
    const prose = await section(page, "Reading times").innerText();
    assert.match(prose, /more slowly in the inconsistent than the consistent/);
    const found = Number(prose.match(/the difference was (\d+)/)[1]);
    assert.ok(Math.abs(found - 250) < 80, `${found} ms`);
    await page.locator(".heat").getByText("Thicker: chosen more").waitFor();

    await field(page, "Least comprehension (%)").fill("");
    await field(page, "Drop unfinished sessions").uncheck();
    await figure(page, "200 analysed");
  }));

test("paths through a generated story are drawn on its graph", () =>
  site.withStudio(async (page) => {
    await example(page, "red-ink");
    await user.goTo(page, "Results");
    await field(page, "Participants").fill("30");
    await user.button(page, "Simulate").click();
    await section(page, "Ratings").locator("svg").first().waitFor({ state: "attached" });
    await page.locator(".heat").getByText("The story’s graph.").waitFor();
  }));

test("a plain story's zip plays when it is unpacked", () =>
  site.withStudio(
    async (page) => {
      await user.onPage(page, 1);
      const offered = await user.choices(page).count();
      await user.goTo(page, "Study");
      const reader = await unpackedSite(page);
      await user.choices(reader).first().waitFor();
      assert.equal(await user.choices(reader).count(), offered);
      const opening = await user.prose(reader);
      await user.choices(reader).first().click();
      await reader.waitForFunction(
        (text) => ![undefined, text].includes(document.querySelector(".page")?.innerText),
        opening,
      );
    },
    { mayReach: [labOrigin] },
  ));

test("with no collector, data comes back as files, and origins stay apart", () =>
  site.withStudio(
    async (page) => {
      await user.open(page, LAMP);
      await user.goTo(page, "Study");
      await page.getByText("These need a collector").waitFor();
      const participant = await unpackedSite(page);
      await takePart(participant);
      const answers = await user.download(participant, "Download my answers");

      await user.goTo(page, "Results");
      await user.button(page, "Simulate").click();
      await figure(page, "100 started");
      const simulated = await user.download(page, "Records");
      const other = JSON.parse(answers.buffer);
      other.header.pseudonym = "other";
      const data = `pw1.${deflateSync(JSON.stringify(other)).toString("base64url")}`;
      const batch = `HITId,WorkerId,AssignmentId,Answer.data\nH1,WORKER1,A1,${data}\nH1,WORKER2,A2,pw1.x\n`;
      await tab(page, "Files");
      const files = [simulated, answers, user.file("batch.csv", batch)];
      await page.locator(".results [type=file]").setInputFiles(files);

      await figure(page, "2 finished");
      assert.equal(await page.locator(".report .warning").count(), 0);
      await page.getByText("batch.csv:3: the record is damaged").waitFor();
      assert.match(await saved(page, "Payment list"), /WORKER1,.*ALLDONE[^]*WORKER2,.*unreadable/);
      assert.doesNotMatch(await saved(page, "Records"), /WORKER/);
      await field(page, "Records").selectOption({ label: "lamp (simulated)" });
      await figure(page, "100 started");
      assert.match(await page.locator(".report .warning").innerText(), /^Simulated data/);
    },
    { mayReach: [labOrigin] },
  ));

test("a study is sent to a collector, and its results arrive live", async (context) => {
  const collector = await startCollector([]);
  context.after(collector.stop);
  await site.withStudio(
    async (page) => {
      await user.open(page, LAMP);
      await user.goTo(page, "Study");
      await field(page, "Collector address").fill(collector.url);
      await field(page, "Researcher token").fill("wrong");
      await user.button(page, "Send to the collector").click();
      await page.getByRole("alert").getByText("token is missing or wrong").waitFor();
      await field(page, "Researcher token").fill(collector.token);
      await user.button(page, "Send to the collector").click();
      await page.getByText("The collector now runs revision").waitFor();
      const question = await page.getByRole("group", { name: "MTurk question XML" }).innerText();
      assert.ok(question.includes(`<ExternalURL>${collector.url}studies/lamp/<`));
      const participant = await unpackedSite(page);

      await user.goTo(page, "Results");
      await user.button(page, "Connect").click();
      await page.getByText(/Live: \d at work, 0 ended/).waitFor();
      await takePart(participant);
      await participant.getByText("ALLDONE").waitFor();
      await figure(page, "1 finished");
      assert.match(await saved(page, "Payment list"), /finished,ALLDONE/);
      const stored = JSON.stringify(await user.records(page));
      assert.ok(stored.includes(collector.url) && !stored.includes(collector.token));
    },
    { mayReach: [labOrigin, collector.url] },
  );
});
