//! The `Host` of web/editor/assistance.ts, and the edits that editor.ts takes.

use std::collections::HashMap;

use leptos::prelude::ReadUntracked;
use plotwright_pddl::LineIndex;
use plotwright_pddl::editor::{Completion, Edit, Explanation};
use plotwright_story::Package;
use plotwright_story::editor::Analysis;
use plotwright_study::editor::language;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::assistant::Assistant;
use super::commands::{COMMANDS, Command};

#[wasm_bindgen]
pub struct Host(Assistant);

impl From<Assistant> for Host {
    fn from(assistant: Assistant) -> Self {
        Self(assistant)
    }
}

#[wasm_bindgen]
impl Host {
    #[wasm_bindgen(getter)]
    pub fn keys(&self) -> Vec<String> {
        COMMANDS.iter().map(|(.., key)| key.to_string()).collect()
    }

    #[wasm_bindgen(getter)]
    pub fn click(&self) -> usize {
        Command::Definition as usize
    }

    pub fn run(&self, command: usize) {
        self.0.run(COMMANDS[command].0);
    }

    /// Like `explain`, it is called after a pause, by when the story may have been closed.
    pub fn complete(&self, name: &str, at: u32) -> Option<js_sys::Object> {
        let package = self.0.files.try_read_untracked()?;
        let text = package.files.get(name)?;
        let (from, found) = language().complete(&package, name, byte_offset(text, at))?;
        let option = |Completion { label, detail, help, template }| json!({ "label": label, "detail": detail, "help": help, "template": template });
        let options: Vec<_> = found.into_iter().map(option).collect();
        Some(to_js(json!({ "from": LineIndex::new(text).utf16_offset(from), "options": options })))
    }

    pub fn explain(&self, name: &str, at: u32) -> Option<js_sys::Object> {
        let package = self.0.files.try_read_untracked()?;
        let text = package.files.get(name)?;
        let Explanation { span, title, paragraphs } =
            Analysis::new(&language(), &package).explain(name, byte_offset(text, at))?;
        let lines = LineIndex::new(text);
        let (from, to) = (lines.utf16_offset(span.start), lines.utf16_offset(span.end));
        Some(to_js(json!({ "from": from, "to": to, "title": title, "paragraphs": paragraphs })))
    }
}

pub fn byte_offset(text: &str, utf16: u32) -> u32 {
    let mut passed = 0;
    let mut characters = text.char_indices();
    let found = characters.find(|(_, character)| {
        passed += character.len_utf16() as u32;
        passed > utf16
    });
    found.map_or(text.len(), |(at, _)| at) as u32
}

pub fn edits_to_js(package: &Package, edits: &[Edit]) -> js_sys::Array {
    let mut indexes = HashMap::new();
    let convert = |Edit { at, text }: &Edit| {
        let index = || LineIndex::new(&package.files[&*at.file]);
        let lines = indexes.entry(at.file.clone()).or_insert_with(index);
        let (from, to) = (lines.utf16_offset(at.span.start), lines.utf16_offset(at.span.end));
        to_js(json!({ "file": &*at.file, "from": from, "to": to, "insert": text }))
    };
    edits.iter().map(convert).collect()
}

fn to_js(value: serde_json::Value) -> js_sys::Object {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).expect("JSON is plain data").unchecked_into()
}
