import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./harness.mjs";

const site = await launch();
after(() => site.close());

test("the studio has three panes", () =>
  site.withStudio(async (page) => {
    await page.locator("#pane-play").waitFor();
    assert.equal(await page.locator(".pane").count(), 3);
  }));
