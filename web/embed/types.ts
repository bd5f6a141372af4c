/** Text by path, such as `domain.pddl`; or the bytes of a zip. */
export type Files = Record<string, string> | Uint8Array;

export interface Options {
  /** The default is the story's own. */
  manager?: string;
  /** A whole number below 2³², which decides every random draw. The default is 0. */
  seed?: number;
}

/** Actions and facts are written `(name arg arg)`. */
export interface Choice {
  action: string;
  text: string;
}

export interface Paragraph {
  role: "opening" | "happened" | "situation" | "ending" | "heading";
  /** Plain text, each with the actions or facts that it tells of. */
  passages: { text: string; about: string[] }[];
}

export interface Debrief {
  score: { earned: string; best: string } | null;
  remarks: { attribute: string; standing: "unobserved" | "known" | "not_known"; text: string }[];
}

/** All that the player may know. */
export interface Page {
  heading: string | null;
  paragraphs: Paragraph[];
  /** Empty on a closing page. */
  choices: Choice[];
  /** Other ways to read on, such as following one character. */
  asides: Choice[];
  ending: { outcome: "finished" | "dead_end"; title: string; debrief: Debrief | null } | null;
  /** The actions of others that the player witnessed. */
  events: string[];
  facts: string[];
  /** The objects that the facts, events and choices mention. */
  legend: { id: string; name: string; kind: "player" | "person" | "place" | "thing"; icon: string | null }[];
}

export interface Instruction {
  id: number;
  /** `null` for the director. */
  actor: string | null;
  action: string;
}
