// Colours the tokens that the host finds.

import { type Extension, RangeSetBuilder, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** In the order of the core's `TokenKind`. */
const MARKS = "comment keyword operator variable type definition predicate object number paren"
  .split(" ")
  .map((kind) => Decoration.mark({ class: `token-${kind}` }));

export function highlighting(tokenize: (text: string) => Uint32Array): Extension {
  const decorate = (text: string) => {
    const tokens = tokenize(text);
    const marks = new RangeSetBuilder<Decoration>();
    for (let at = 0; at < tokens.length; at += 3) {
      marks.add(tokens[at]!, tokens[at + 1]!, MARKS[tokens[at + 2]!]!);
    }
    return marks.finish();
  };
  return StateField.define({
    create: (state) => decorate(state.doc.toString()),
    update: (marks, change) => (change.docChanged ? decorate(change.newDoc.toString()) : marks),
    provide: (field) => EditorView.decorations.from(field),
  });
}
