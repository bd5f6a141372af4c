//! The Rust side of web/editor/editor.ts, where byte spans become UTF-16 offsets.

use plotwright_pddl::{LineIndex, highlight};
use plotwright_story::highlight_xml;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::problems::Problem;

type OnEdit = Closure<dyn Fn(String, String)>;
type Tokenize = Closure<dyn Fn(String, String) -> Vec<u32>>;

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    pub type Editor;
    #[wasm_bindgen(constructor)]
    fn new(parent: &HtmlElement, on_edit: &OnEdit, tokenize: &Tokenize) -> Editor;
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &Editor, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, name: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &Editor, name: &str, text: &str, problems: JsValue);
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, position: u32);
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
    pub fn new(parent: &HtmlElement, on_edit: impl Fn(String, String) + 'static) -> Self {
        let callbacks = (
            OnEdit::new(on_edit),
            Tokenize::new(|name: String, text: String| tokens(&name, &text)),
        );
        Self { editor: Editor::new(parent, &callbacks.0, &callbacks.1), _callbacks: callbacks }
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

fn tokens(name: &str, text: &str) -> Vec<u32> {
    let tokens =
        if name.to_lowercase().ends_with(".xml") { highlight_xml(text) } else { highlight(text) };
    let index = LineIndex::new(text);
    let offset = |byte| index.utf16_offset(byte);
    tokens
        .into_iter()
        .filter(|(span, _)| span.start < span.end)
        .flat_map(|(span, kind)| [offset(span.start), offset(span.end), kind as u32])
        .collect()
}
