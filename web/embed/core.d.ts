// The part of the generated bindings that index.ts uses, so that it can be checked without a build.

export default function init(options: { module_or_path: URL | Uint8Array }): Promise<unknown>;

export class Story {
  static fromFiles(files: Record<string, string>): Story;
  static fromZip(zip: Uint8Array): Story;
}
export class Play {}
export class Live {}
