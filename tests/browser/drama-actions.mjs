// A small story with plot points and levers, and cases whose analysis is known.

import { readFileSync } from "node:fs";
import path from "node:path";
import { file } from "./actions.mjs";
import { root } from "./harness.mjs";

export const unrated = ["domain.pddl", "problem.pddl", "story.xml"].map((name) =>
  file(name, readFileSync(path.join(root, "core/story/tests/direction/lodge", name), "utf8")),
);

/** Those who take things like the story, and those who wander do not. */
const rated = (_, index) => {
  const [trace, rating] = index % 2 ? ["0 1 2", 1] : ["1 2 1 2 0", -0.5];
  return `<case overall="${rating}" confidence="1" seconds="${20 + index * index}" simulated="yes"
    trace="${trace}${" 3".repeat(index % 3 === 0)}" points="0@1:${rating}"/>`;
};

const cases = `<cases version="1">
  <action is="(take player key hall)"/><action is="(go player hall study)"/>
  <action is="(go player study hall)"/><action is="(threaten player clerk)"/>
  <point name="The key"/>${Array.from({ length: 12 }, rated).join("")}
</cases>`;

export const lodge = [...unrated, file("cases.xml", cases)];
