//! The editor's commands, and their keys.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = platform)]
    static PLATFORM: String;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Insert,
    Suggest,
    Explain,
    Fix,
    Definition,
    References,
    Rename,
    Outline,
    Problems,
    Format,
    All,
}

/// In the enum's order, each with its name and its key as CodeMirror writes it.
pub const COMMANDS: [(Command, &str, &str); 11] = [
    (Command::Insert, "Insert a new part", "Mod-i"),
    (Command::Suggest, "Suggest what to write here", "Ctrl-Space"),
    (Command::Explain, "Explain this word", "Mod-k"),
    (Command::Fix, "Fix the problem on this line", "Mod-."),
    (Command::Definition, "Go to the declaration", "F12"),
    (Command::References, "Find every use", "Shift-F12"),
    (Command::Rename, "Rename everywhere", "F2"),
    (Command::Outline, "Outline of this file", "Mod-Shift-o"),
    (Command::Problems, "Go to a problem", "Mod-Shift-m"),
    (Command::Format, "Format this file", "Mod-Shift-f"),
    (Command::All, "All commands", "F1"),
];

impl Command {
    pub fn name(self) -> &'static str {
        COMMANDS[self as usize].1
    }

    /// As this computer's keyboard has it.
    pub fn key(self) -> String {
        let modifier = if PLATFORM.with(|name| name.starts_with("Mac")) { "⌘" } else { "Ctrl" };
        let part = |part: &str| match part {
            "Mod" => modifier.to_owned(),
            _ if part.len() == 1 => part.to_uppercase(),
            _ => part.to_owned(),
        };
        COMMANDS[self as usize].2.split('-').map(part).collect::<Vec<_>>().join("+")
    }
}
