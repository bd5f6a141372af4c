// Other people's story worlds, opened unchanged and played for a few pages.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import * as user from "./actions.mjs";
import { launch } from "./harness.mjs";

/** Each problem in a collection, after its domain. */
function worlds(collection) {
  const folder = path.join(user.corpus, collection);
  return readdirSync(folder, { recursive: true })
    .filter((name) => /^prob(01|lem.*)\.pddl$/.test(path.basename(name)))
    .map((name) => [path.join(folder, path.dirname(name), "domain.pddl"), path.join(folder, name)]);
}

if (user.corpus) {
  const site = await launch();
  after(() => site.close());

  for (const files of ["gme", "robertson"].flatMap(worlds)) {
    test(`${path.relative(user.corpus, files[1])} loads and plays`, () =>
      site.withStudio(async (page) => {
        await user.open(page, files);
        assert.doesNotMatch(await page.locator(".problems summary").innerText(), /error/);
        await user.onPage(page, 1);
        // They can all be solved, so none may open on a dead end.
        assert.equal(await page.locator(".ending.dead-end").count(), 0);
        for (let number = 1; number <= 5 && !(await page.locator(".ending").count()); number++) {
          await user.choices(page).first().click();
          await user.onPage(page, number + 1);
        }
        assert.equal(await page.locator(".notice").count(), 0);
      }));
  }
} else {
  test("the corpus", { skip: "PLOTWRIGHT_CORPUS is not set" });
}
