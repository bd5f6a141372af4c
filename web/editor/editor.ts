// The bridge to CodeMirror. All that it knows of PDDL and XML comes from the host.
// Every position is a UTF-16 offset into text whose lines end in "\n".

import {
  closeBrackets,
  closeBracketsKeymap,
  snippet,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, Transaction, type TransactionSpec } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { assistance, type Host } from "./assistance";
import { highlighting } from "./highlighting";
import { follow, type Link, linking, linksOf } from "./linking";
import { wrapping } from "./wrapping";

type OnEdit = (name: string, text: string) => void;
/** Returns a start, an end and a kind for each token in a range, in order. */
type Tokenize = (name: string, text: string, from: number, to: number) => Uint32Array;
type Edit = { file: string; from: number; to: number; insert: string };

const PDDL = { commentTokens: { line: ";" }, closeBrackets: { brackets: ["("] } };
const XML = {
  commentTokens: { block: { open: "<!--", close: "-->" } },
  closeBrackets: { brackets: ["(", "{"], before: `)}<"'.,` },
};

/** One view over several files, each with its own selection, history and scroll position. */
export class Editor {
  private readonly view: EditorView;
  private readonly files = new Map<string, { state: EditorState; scroll?: TransactionSpec }>();
  private readonly links: Link[] = [];
  private shown = "";

  constructor(
    parent: HTMLElement,
    private readonly onEdit: OnEdit,
    private readonly tokenize: Tokenize,
    private readonly host: Host,
  ) {
    this.view = new EditorView({ parent });
    // The list of problems grows as the author types, and must not cover the cursor.
    const keepCursorInSight = () => this.view.hasFocus && this.view.dispatch({ scrollIntoView: true });
    new ResizeObserver(keepCursorInSight).observe(parent);
  }

  /** Adds a file, or replaces its text if that differs. Does not call `onEdit`. */
  setText(name: string, text: string): void {
    if (this.files.get(name)?.state.doc.toString() === text) return;
    const state = this.createState(name, text);
    this.files.set(name, { state });
    this.links.forEach((link) => link.delete(name));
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
    this.dispatch(name, setDiagnostics(file.state, problems));
  }

  /** Puts the cursor at a place in the file that is shown. */
  reveal(position: number): void {
    const anchor = Math.min(position, this.view.state.doc.length);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  cursor(): number {
    return this.view.state.selection.main.head;
  }

  focus(): void {
    this.view.focus();
  }

  suggest(): void {
    startCompletion(this.view);
  }

  undo(): void {
    undo(this.view);
  }

  /** Edits any files, as one step in the history of the file that is shown. */
  change(edits: Edit[]): void {
    const link: Link = new Map();
    for (const [name, { state }] of this.files) {
      const changes = state.changes(edits.filter(({ file }) => file === name));
      if (!changes.empty) link.set(name, changes);
    }
    const changes = link.get(this.shown);
    link.delete(this.shown);
    if (link.size > 0) this.links.push(link);
    this.view.dispatch({ changes, effects: follow.of(link), annotations: isolateHistory.of("full") });
  }

  /** Writes a template into the file that is shown, and selects its first blank. */
  fillIn({ from, insert }: Edit): void {
    // CodeMirror would indent it like the line that it starts on, so that line is ended first.
    const start = insert.slice(0, insert.search(/\$\{|(?<=\n)/));
    this.view.dispatch({ changes: { from, insert: start } });
    const at = from + start.length;
    snippet(insert.slice(start.length))(this.view, null, at, at);
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private dispatch(name: string, spec: TransactionSpec): void {
    const file = this.files.get(name);
    if (name === this.shown) this.view.dispatch(spec);
    else if (file) this.record(name, file.state.update(spec));
  }

  private record(name: string, change: Transaction): void {
    const file = this.files.get(name);
    if (file) file.state = change.state;
    if (change.docChanged) {
      for (const link of this.links) {
        const pending = link.get(name);
        if (pending) link.set(name, pending.map(change.changes));
      }
      this.onEdit(name, change.newDoc.toString());
    }
    for (const link of linksOf(change)) {
      for (const [other, changes] of link) {
        const inverse = changes.invert(this.files.get(other)!.state.doc);
        this.dispatch(other, { changes, annotations: Transaction.addToHistory.of(false) });
        link.set(other, inverse);
      }
    }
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
      linking,
      assistance(name, this.host),
      bracketMatching({ brackets: "(){}" }),
      closeBrackets(),
      search({ top: true }),
      keymap.of(keys.flat()),
      highlighting((text, from, to) => this.tokenize(name, text, from, to)),
      EditorState.languageData.of(() => [name.endsWith(".xml") ? XML : PDDL]),
      wrapping,
      // A dropped file is for the host to open, not to be pasted into this one.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      // Already a tab stop, but checkers miss that in a scrolling region unless it is said.
      EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions }) => {
        transactions.forEach((change) => this.record(name, change));
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
