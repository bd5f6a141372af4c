// The learning loop: plays are rated in the studio and in a study, and become cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import * as user from "./actions.mjs";
import { launch, root } from "./harness.mjs";
import { storyFiles } from "./native.mjs";
import { assertAccessible, look, openLab, screen, startCollector, takePart } from "./player-lab.mjs";

const ATTIC = path.join(root, "tests/cli/attic");
const site = await launch();
const lab = await openLab();
after(() => Promise.all([site.close(), lab.close()]));

const files = () => storyFiles(ATTIC).map((it) => user.file(path.basename(it), readFileSync(it)));
const tally = (page, text) => page.locator(".cases .tally", { hasText: text }).waitFor();
const said = (page, text) => page.locator(".receipt:visible", { hasText: text }).waitFor();
const rate = (page, question, answer) =>
  page.getByRole("group", { name: question }).getByRole("radio", { name: answer, exact: true }).check();

async function savedCases(page) {
  const zipped = unzipSync((await user.download(page, "Download")).buffer)["cases.xml"];
  return zipped && Buffer.from(zipped).toString();
}

test("a rated play stays on screen, becomes a case, and can be undone or deleted", () =>
  site.withStudio(async (page) => {
    await user.open(page, files());
    await user.choose(page, "(search player locket)");
    assert.equal(await page.locator(".rating").count(), 0);
    await user.choose(page, "(leave player)");
    const ending = await user.prose(page);
    await page.getByText("Rate this play").click();
    await rate(page, "A locket & <its> chain", "Strongly liked");
    await rate(page, "as a whole", "Liked");
    await rate(page, "How sure", "Totally");
    await assertAccessible(page, ".rating");
    await user.button(page, "Add as a case").click();
    await said(page, "as case 1");
    await user.button(page, "Undo this").click();
    assert.equal(await savedCases(page), undefined);
    await user.button(page, "Add as a case").click();
    await said(page, "as case 1");
    await user.settled(page);
    assert.equal(await user.prose(page), ending);
    assert.match(await savedCases(page), /overall="0.5" confidence="1" trace="\d \d" points="0@1:1"/);

    await page.reload();
    await user.onPage(page, 3);
    await user.goTo(page, "Cases");
    await tally(page, "1 case; 2 choices counted.");
    await page.getByText("Case 1").click();
    await page.locator(".case-rows .point", { hasText: "A locket & <its> chain" }).waitFor();
    await assertAccessible(page, ".cases");
    await user.button(page, "Delete case 1").click();
    await tally(page, "0 cases");
    await user.button(page, "Undo this").click();
    await tally(page, "1 case");
    const { buffer } = await user.download(page, "Download cases.xml");
    assert.equal(buffer.toString(), await savedCases(page));
  }));

test("a participant rates on a phone across a reload, and the studio learns from it once", async (context) => {
  const collector = await startCollector([ATTIC]);
  context.after(collector.stop);
  await lab.visit(lab.publish(ATTIC, collector), async (page) => {
    await takePart(page, { taps: true, until: ({ kind }) => kind === "questions" });
    await page.getByRole("heading", { name: "each part of the story" }).waitFor();
    await assertAccessible(page);
    let forms = 0;
    await takePart(page, { taps: true, until: () => ++forms > 1 });
    const heading = await page.locator(".screen h2").innerText();
    await page.reload();
    assert.equal((await look(page)).kind, "questions");
    assert.equal(await page.locator(".screen h2").innerText(), heading);
    await takePart(page, { taps: true });
    await screen(page, "done").waitFor();
  }, { viewport: { width: 360, height: 740 }, hasTouch: true });

  const records = user.file("records.jsonl", await collector.api("/attic/records"));
  await site.withStudio(async (page) => {
    await user.open(page, files());
    await user.goTo(page, "Results");
    await page.getByRole("tab", { name: "Files", exact: true }).click();
    await page.locator(".results input[type=file]").setInputFiles(records);
    await user.button(page, "Add to the story’s cases").click();
    await said(page, "Added 1 case, and counted the choices of 1 play.");
    await user.button(page, "Add to the story’s cases").click();
    await said(page, "1 play had been added before.");
    assert.match(await savedCases(page), /<case overall="-0.5" confidence="0.25" seconds="\d+" trace/);
  });
});

test("ten thousand cases are listed, stay out of the editor, and can be left out of a link", () =>
  site.withStudio(async (page) => {
    let state = 1;
    const draw = () => (state = (state * 48271) % 2147483647) % 4;
    const actions = ["search player diary", "search player locket", "search player map", "leave player"];
    const one = () =>
      `<case overall="0" confidence="1" simulated="yes" trace="${Array.from({ length: 120 }, draw).join(" ")}" points="0@1:1"/>\n`;
    const text = `<cases version="1">${actions.map((it) => `<action is="(${it})"/>`).join("")}
      <point name="No longer in the story"/>${Array.from({ length: 10_000 }, one).join("")}</cases>`;
    await user.open(page, [...files(), user.file("cases.xml", text)]);
    assert.equal(await page.getByRole("tab", { name: "cases.xml" }).count(), 0);
    await user.edit(page, "story.xml", "The Attic", "The Loft");
    await user.titled(page, "The Loft");
    const long = Object.entries(await user.records(page)).filter(([, it]) => it.length > text.length);
    assert.deepEqual(long.map(([key]) => key.split(".")[0]), ["cases", "snapshot"]);

    await user.goTo(page, "Cases");
    await tally(page, "10000 cases, all simulated");
    assert.equal(await page.locator(".case-rows .simulated").count(), 20);
    await user.button(page, "Share").click();
    await page.getByText("With its cases, this story does not fit").waitFor();
    await page.getByLabel("Include the cases").uncheck();
    await page.getByRole("link", { name: "Try the link" }).waitFor();
  }));

test("a mistake in the cases is shown in the editor", () =>
  site.withStudio(async (page) => {
    const text = `<cases>\n<case overall="7" confidence="1"/></cases>`;
    await user.open(page, [...files(), user.file("cases.xml", text)]);
    await page.locator(".problem", { hasText: /from -1 to 1.*cases\.xml:2/s }).click();
    await user.edit(page, "cases.xml", "7", "1");
    await user.onPage(page, 1);
  }));
