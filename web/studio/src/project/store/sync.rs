//! Keeps the records in memory in step with the backend, and so with other tabs.

use std::mem::replace;

use gloo::events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use super::backend::Slot;
use super::{Change, Failure, State, Store};

const CHANNEL: &str = "plotwright.records";

impl State {
    /// Gives what the key was thought to hold.
    fn note_saved(&mut self, key: &str, text: Option<String>) -> Option<String> {
        match text {
            Some(text) => self.saved.insert(key.to_owned(), text),
            None => self.saved.remove(key),
        }
    }
}

impl Store {
    /// Sends the changes of the current task together. Removals go first and by themselves, so
    /// that they can make room when writing fails.
    pub fn flush(self) {
        spawn_local(self.send(|change| change.text.is_none()));
        spawn_local(self.send(|change| change.text.is_some()));
    }

    async fn send(self, is_wanted: fn(&Change) -> bool) {
        let mut batch: Vec<Slot> = Vec::new();
        for (key, change) in &mut self.state.write_value().unsaved {
            if is_wanted(change) && !replace(&mut change.is_sent, true) {
                batch.push((key.clone(), change.text.clone()));
            }
        }
        if batch.is_empty() {
            return;
        }
        let backend = self.state.read_value().backend.clone();
        match backend.swap(&batch).await {
            Ok(before) => self.confirm(batch, before),
            Err(cause) => {
                let mut state = self.state.write_value();
                for (key, _) in &batch {
                    state.unsaved.entry(key.clone()).and_modify(|change| change.is_sent = false);
                }
                let is_full = cause.contains("QuotaExceededError");
                self.failure.set(Some(if is_full { Failure::Full } else { Failure::Other(cause) }));
            }
        }
    }

    fn confirm(self, batch: Vec<Slot>, before: Vec<Option<String>>) {
        let mut state = self.state.write_value();
        let keys: Vec<_> = batch.iter().map(|(key, _)| key.clone()).collect();
        for ((key, text), before) in batch.into_iter().zip(before) {
            if state.unsaved.get(&key).is_some_and(|change| change.text == text) {
                state.unsaved.remove(&key);
            }
            let is_news = before != text;
            if state.note_saved(&key, text) != before
                && let Some(before) = before.filter(|_| is_news)
            {
                self.displaced.write().push((key, before));
            }
        }
        if let Some(channel) = &state.other_tabs {
            _ = channel.post_message(&serde_wasm_bindgen::to_value(&keys).expect("keys are text"));
        }
        let can_recover =
            matches!(*self.failure.read_untracked(), Some(Failure::Full | Failure::Other(_)));
        if can_recover && state.unsaved.is_empty() {
            self.failure.set(None);
        }
    }

    pub(super) fn follow_other_tabs(self) {
        let Ok(channel) = BroadcastChannel::new(CHANNEL) else { return };
        let on_message = move |event: &web_sys::Event| {
            let keys = serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data());
            spawn_local(self.reread(keys.unwrap_or_default()));
        };
        EventListener::new(&channel, "message", on_message).forget();
        self.state.write_value().other_tabs = Some(channel);
    }

    async fn reread(self, keys: Vec<String>) {
        let backend = self.state.read_value().backend.clone();
        let Ok(texts) = backend.get(&keys).await else { return };
        let mut state = self.state.write_value();
        for (key, text) in keys.iter().zip(texts) {
            // Where this tab has a change of its own, the other's is found when that is saved.
            if !state.unsaved.contains_key(key) {
                state.note_saved(key, text);
                if self.unreadable.read_untracked().contains(key) {
                    self.unreadable.write().remove(key);
                }
            }
        }
        self.changed.notify();
    }
}
