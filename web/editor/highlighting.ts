// Colours the tokens that the host finds.

import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** In the order of the core's `TokenKind`. */
const MARKS = "comment keyword operator variable type definition predicate object number paren"
  .split(" ")
  .map((kind) => Decoration.mark({ class: `token-${kind}` }));

/** Colours only what is in sight, so that a keystroke in a long file costs little. */
export function highlighting(
  tokenize: (text: string, from: number, to: number) => Uint32Array,
): Extension {
  const decorate = ({ state, viewport }: EditorView) => {
    const tokens = tokenize(state.doc.toString(), viewport.from, viewport.to);
    const marks = new RangeSetBuilder<Decoration>();
    for (let at = 0; at < tokens.length; at += 3) {
      marks.add(tokens[at]!, tokens[at + 1]!, MARKS[tokens[at + 2]!]!);
    }
    return marks.finish();
  };
  return ViewPlugin.define(
    (view) => ({
      marks: decorate(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.marks = decorate(view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}
