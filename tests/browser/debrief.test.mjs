// The debrief of a training exercise, as a trainee reads it in the published player.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { root } from "./harness.mjs";
import { assertAccessible, openLab } from "./player-lab.mjs";

const CHOICES = [
  "(radio you)",
  "(put-off you tense angry)",
  "(step you desk table)",
  "(soften you furious angry)",
  "(soften you angry tense)",
  "(ask you)",
  "(soften you tense settled)",
  "(offer you)",
  "(wait)",
];

let lab;
before(async () => (lab = await openLab()));
after(() => lab.close());

for (const [colorScheme, width] of [["light", 1000], ["dark", 375]]) {
  test(`the closing page gives the score and each attribute, in the ${colorScheme}`, () =>
    lab.visit(lab.publish(path.join(root, "stories/closing-time")), async (page) => {
      for (const [index, action] of CHOICES.entries()) {
        await page.getByRole("heading", { name: `Page ${index + 1}` }).waitFor();
        await page.locator(`.choice[data-action="${action}"]`).click();
      }
      const debrief = page.getByRole("region", { name: "How you did" });
      assert.equal(await debrief.locator(".score").textContent(), "Score: 4 out of 4");
      const verdicts = await debrief.locator("li span").allTextContents();
      assert.deepEqual(verdicts, ["Shown", "Missed", "Shown", "Missed", "Not tested"]);
      await assertAccessible(page);
    }, { colorScheme, viewport: { width, height: 760 } }));
}
