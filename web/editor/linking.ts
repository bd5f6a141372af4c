// Lets one step of a file's history carry changes to other files, so that Undo takes back all of a
// rename or none of it.

import { invertedEffects } from "@codemirror/commands";
import { type ChangeSet, StateEffect, type Transaction } from "@codemirror/state";

/** By file, what the next undo or redo of the step must do there. */
export type Link = Map<string, ChangeSet>;

export const follow = StateEffect.define<Link>();

const follows = ({ effects }: Transaction) =>
  effects.filter((effect): effect is StateEffect<Link> => effect.is(follow));

export const linksOf = (change: Transaction) => follows(change).map(({ value }) => value);

export const linking = invertedEffects.of(follows);
