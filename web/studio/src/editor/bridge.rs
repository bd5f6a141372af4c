//! The Rust side of web/editor/editor.ts, where byte spans become UTF-16 offsets.

use plotwright_pddl::{LineIndex, highlight};
use plotwright_story::highlight_xml;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::host::{Host, byte_offset};
use super::problems::Problem;

type OnEdit = Closure<dyn Fn(String, String)>;
type Tokenize = Closure<dyn Fn(String, String, u32, u32) -> Vec<u32>>;

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    pub type Editor;
    #[wasm_bindgen(constructor)]
    fn new(parent: &HtmlElement, on_edit: &OnEdit, tokenize: &Tokenize, host: Host) -> Editor;
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &Editor, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, name: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &Editor, name: &str, text: &str, problems: JsValue);
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, position: u32);
    #[wasm_bindgen(method)]
    pub fn cursor(this: &Editor) -> u32;
    #[wasm_bindgen(method)]
    pub fn focus(this: &Editor);
    #[wasm_bindgen(method)]
    pub fn suggest(this: &Editor);
    #[wasm_bindgen(method)]
    pub fn undo(this: &Editor);
    #[wasm_bindgen(method)]
    pub fn change(this: &Editor, edits: js_sys::Array);
    #[wasm_bindgen(method, js_name = fillIn)]
    pub fn fill_in(this: &Editor, edit: JsValue);
    #[wasm_bindgen(method)]
    fn destroy(this: &Editor);
}

/// An editor, with the callbacks that must live as long as it does.
pub struct Mounted {
    pub editor: Editor,
    _callbacks: (OnEdit, Tokenize),
}

/// CodeMirror's `Diagnostic`.
#[derive(Serialize)]
struct Mark {
    from: u32,
    to: u32,
    severity: plotwright_pddl::Severity,
    message: String,
}

impl Mounted {
    pub fn new(
        parent: &HtmlElement,
        on_edit: impl Fn(String, String) + 'static,
        host: Host,
    ) -> Self {
        let callbacks = (
            OnEdit::new(on_edit),
            Tokenize::new(|name: String, text: String, from, to| tokens(&name, &text, from, to)),
        );
        Self {
            editor: Editor::new(parent, &callbacks.0, &callbacks.1, host),
            _callbacks: callbacks,
        }
    }

    pub fn mark(&self, name: &str, text: &str, problems: &[Problem]) {
        let in_file = problems.iter().filter(|problem| problem.diagnostic.file == name);
        let marks: Vec<_> = in_file
            .map(|Problem { diagnostic, from, to, .. }| {
                let lines = [Some(diagnostic.message.as_str()), diagnostic.hint.as_deref()];
                let message = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
                Mark { from: *from, to: *to, severity: diagnostic.severity, message }
            })
            .collect();
        let marks = serde_wasm_bindgen::to_value(&marks).expect("marks are plain data");
        self.editor.mark(name, text, marks);
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

/// `from` and `to` are at the ends of lines.
fn tokens(name: &str, text: &str, from: u32, to: u32) -> Vec<u32> {
    let from = byte_offset(text, from);
    let text = &text[..byte_offset(text, to) as usize];
    let (start, tokens) = if name.ends_with(".xml") {
        (0, highlight_xml(text))
    } else {
        let start = section_start(&text[..from as usize]);
        (start as u32, highlight(&text[start..]))
    };
    let index = LineIndex::new(text);
    let offset = |byte| index.utf16_offset(start + byte);
    tokens
        .into_iter()
        .filter(|(span, _)| span.start < span.end && start + span.end >= from)
        .flat_map(|(span, kind)| [offset(span.start), offset(span.end), kind as u32])
        .collect()
}

/// The last line that opens a section. Nothing before it affects the colours after it.
fn section_start(text: &str) -> usize {
    let mut lines = text.rmatch_indices('\n').map(|(at, _)| at);
    lines.find(|&at| text[at..].trim_start().starts_with("(:")).unwrap_or(0)
}
