// The bridge to CodeMirror. All that it knows of PDDL and XML comes from the host.
// Every position is a UTF-16 offset into text whose lines end in "\n".

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type TransactionSpec } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { highlighting } from "./highlighting";
import { wrapping } from "./wrapping";

type OnEdit = (name: string, text: string) => void;
/** Returns a start, an end and a kind for each token, in order. */
type Tokenize = (name: string, text: string) => Uint32Array;

const PDDL = { commentTokens: { line: ";" }, closeBrackets: { brackets: ["("] } };
const XML = {
  commentTokens: { block: { open: "<!--", close: "-->" } },
  closeBrackets: { brackets: ["(", "{"] },
};

/** One view over several files, each with its own selection, history and scroll position. */
export class Editor {
  private readonly view: EditorView;
  private readonly files = new Map<string, { state: EditorState; scroll?: TransactionSpec }>();
  private shown = "";

  constructor(
    parent: HTMLElement,
    private readonly onEdit: OnEdit,
    private readonly tokenize: Tokenize,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Adds a file, or replaces its text if that differs. Does not call `onEdit`. */
  setText(name: string, text: string): void {
    if (this.files.get(name)?.state.doc.toString() === text) return;
    const state = this.createState(name, text);
    this.files.set(name, { state });
    if (name === this.shown) this.view.setState(state);
  }

  show(name: string): void {
    const [leaving, file] = [this.files.get(this.shown), this.files.get(name)];
    if (!file || name === this.shown) return;
    if (leaving) leaving.scroll = { effects: this.view.scrollSnapshot() };
    this.shown = name;
    this.view.setState(file.state);
    this.view.dispatch(file.scroll ?? { effects: EditorView.scrollIntoView(0) });
  }

  /** Marks problems found in `text`, unless the file has changed since. */
  mark(name: string, text: string, problems: Diagnostic[]): void {
    const file = this.files.get(name);
    if (file?.state.doc.toString() !== text) return;
    const marks = setDiagnostics(file.state, problems);
    if (name === this.shown) this.view.dispatch(marks);
    else file.state = file.state.update(marks).state;
  }

  /** Puts the cursor at a place in the file that is shown. */
  reveal(position: number): void {
    const anchor = Math.min(position, this.view.state.doc.length);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private createState(name: string, doc: string): EditorState {
    const keys = [closeBracketsKeymap, defaultKeymap, searchKeymap, historyKeymap, lintKeymap];
    const extensions = [
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches(),
      history(),
      bracketMatching({ brackets: "(){}" }),
      closeBrackets(),
      search({ top: true }),
      keymap.of(keys.flat()),
      highlighting((text) => this.tokenize(name, text)),
      EditorState.languageData.of(() => [name.endsWith(".xml") ? XML : PDDL]),
      wrapping,
      // A dropped file is for the host to open, not to be pasted into this one.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.contentAttributes.of({ "aria-label": name }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        const file = this.files.get(name);
        if (file) file.state = state;
        if (docChanged) this.onEdit(name, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
