//! Which keys take which options.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shortcuts {
    /// 1 to 9.
    #[default]
    Numbers,
    /// F and J where there are two options, so that the hands stay still; otherwise numbers.
    HomeRow,
}

impl Shortcuts {
    /// The key for one of `count` options.
    pub fn key(self, index: usize, count: usize) -> Option<char> {
        let keys = if (self, count) == (Self::HomeRow, 2) { "FJ" } else { "123456789" };
        keys.chars().nth(index)
    }

    pub fn option(self, key: char, count: usize) -> Option<usize> {
        (0..count).find(|&index| self.key(index, count) == Some(key))
    }
}

pub fn is_typing(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| {
        matches!(target.closest("input, textarea, select, [contenteditable]"), Ok(Some(_)))
    })
}

/// The letter, digit or space that was pressed, in upper case, unless the key is held down or
/// meant for something else.
pub fn pressed(event: &KeyboardEvent) -> Option<char> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.repeat() || is_typing(event) {
        return None;
    }
    let plain = |name: &str| {
        name.parse::<char>().ok().filter(|&key| key == ' ' || key.is_ascii_alphanumeric())
    };
    // A keyboard for another script has no F, and a French one has its digits under Shift.
    let by_place = || plain(event.code().trim_start_matches("Key").trim_start_matches("Digit"));
    plain(&event.key()).or_else(by_place).map(|key| key.to_ascii_uppercase())
}
