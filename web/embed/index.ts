import init, { Story } from "./core.js";
import type { Files } from "./types.js";

export type { Live, Play, Story } from "./core.js";
export type * from "./types.js";

interface NodeProcess {
  getBuiltinModule?(name: "node:fs"): { readFileSync(file: URL): Uint8Array };
}

let ready: Promise<unknown> | undefined;

function start(): Promise<unknown> {
  const wasm = new URL("core_bg.wasm", import.meta.url);
  // Node.js cannot fetch a file, and an import of its own modules would trouble bundlers.
  const node = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("node:fs");
  return init({ module_or_path: node?.readFileSync(wasm) ?? wasm });
}

/** Checks and prepares a story. If it has mistakes, the error lists each with its place. */
export async function loadStory(files: Files): Promise<Story> {
  await (ready ??= start().catch((error: unknown) => {
    ready = undefined;
    throw error;
  }));
  return files instanceof Uint8Array ? Story.fromZip(files) : Story.fromFiles(files);
}
