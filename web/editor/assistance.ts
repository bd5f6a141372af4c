// Shows the host's completions and explanations, and passes its shortcuts on.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  hasNextSnippetField,
  snippet,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, tooltips } from "@codemirror/view";

type Option = { label: string; detail: string; help: string; template: string };
type Explanation = { from: number; to: number; title: string; paragraphs: string[] };

export type Host = {
  /** The keys of the host's commands, in its order. */
  keys: string[];
  /** The command that a click with Ctrl or ⌘ runs. */
  click: number;
  run(command: number): void;
  complete(name: string, at: number): { from: number; options: Option[] } | undefined;
  explain(name: string, at: number): Explanation | undefined;
};

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The host puts code in backticks. */
const paragraph = (text: string) =>
  element("p", ...text.split("`").map((part, at) => (at % 2 ? element("code", part) : part)));

/** CodeMirror's templates do not nest, so inside another's blank the defaults go in as text. */
const writing = (template: string) => (view: EditorView, it: Completion, from: number, to: number) => {
  if (template.includes("\n") || !hasNextSnippetField(view.state)) {
    return snippet(template)(view, it, from, to);
  }
  // Text and blanks take turns.
  const parts = template.split(/\$\{(.*?)\}/);
  const anchor = from + parts[0]!.length;
  const selection = { anchor, head: anchor + (parts[1]?.length ?? 0) };
  view.dispatch({ changes: { from, to, insert: parts.join("") }, selection });
};

export function assistance(name: string, host: Host): Extension {
  const complete = (context: CompletionContext) => {
    // After a space or a closing mark, Enter must start a line and not take a suggestion.
    const isWanted = context.explicit || context.matchBefore(/(?:[^\s)>}"'-]|=["']|\w-)$/);
    const found = isWanted && host.complete(name, context.pos);
    if (!found) return null;
    const typed = context.state.sliceDoc(found.from, context.pos);
    if (!context.explicit && found.options.some(({ template }) => template === typed)) return null;
    const options = found.options.map(({ label, detail, help, template }, at) => ({
      label,
      detail,
      boost: -Math.min(at, 99),
      info: help ? () => paragraph(help) : undefined,
      apply: writing(template),
    }));
    return { from: found.from, options };
  };
  const explain = (_: EditorView, at: number) => {
    const found = host.explain(name, at);
    if (!found) return null;
    const dom = element("div", element("code", found.title), ...found.paragraphs.map(paragraph));
    dom.className = "explanation";
    return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
  };
  const mousedown = (event: MouseEvent, view: EditorView) => {
    const anchor = view.posAtCoords(event);
    if (anchor === null || event.button !== 0 || !(event.ctrlKey || event.metaKey)) return false;
    view.dispatch({ selection: { anchor } });
    host.run(host.click);
    return true;
  };
  const commands = host.keys.map((key, at) => ({ key, run: () => (host.run(at), true) }));
  return [
    autocompletion({ override: [complete], icons: false }),
    // The pane clips whatever leaves it.
    tooltips({ tooltipSpace: ({ dom }) => dom.getBoundingClientRect() }),
    hoverTooltip(explain, { hideOnChange: true }),
    Prec.high(keymap.of([...commands, { key: "Tab", run: acceptCompletion }])),
    EditorView.domEventHandlers({ mousedown }),
  ];
}
