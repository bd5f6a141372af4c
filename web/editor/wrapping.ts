// Wraps long lines under their own indentation, so that nesting stays legible in a narrow pane.

import { countColumn, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANG = 2;
const MOST_COLUMNS = 24;

function hangingIndents({ state, viewport }: EditorView) {
  const lines = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const indent = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    const style = `--hang: ${Math.min(indent + HANG, MOST_COLUMNS)}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
    at = to + 1;
  }
  return lines.finish();
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: hangingIndents(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.indents = hangingIndents(update.view);
      },
    }),
    { decorations: (plugin) => plugin.indents },
  ),
];
