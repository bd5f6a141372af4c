//! Files of records. They can hold platform ids, so they are kept only while the project is open.

use gloo::file::futures::read_as_text;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{FileList, HtmlInputElement};

/// The page and the worker each hold a few copies, in a memory of at most 4 GB.
const MAX_BYTES: u64 = 200 << 20;

#[derive(Clone, Copy)]
pub struct Imported {
    /// Names and text.
    pub files: RwSignal<Vec<(String, String)>>,
    failure: RwSignal<Option<String>>,
}

impl Imported {
    pub fn new() -> Self {
        Self { files: RwSignal::default(), failure: RwSignal::default() }
    }

    pub fn add(self, picked: Option<FileList>) {
        let Some(picked) = picked.map(|list| gloo::file::FileList::from(list).to_vec()) else {
            return;
        };
        let held: u64 = self.files.read_untracked().iter().map(|file| file.1.len() as u64).sum();
        let read = async move {
            if held + picked.iter().map(|file| file.size()).sum::<u64>() > MAX_BYTES {
                let megabytes = MAX_BYTES >> 20;
                return Err(format!(
                    "The studio takes up to {megabytes} MB. For more, use “plotwright analyze”."
                ));
            }
            let mut texts = Vec::new();
            for file in picked {
                let unreadable = |error| format!("Could not open {}: {error}.", file.name());
                texts.push((file.name(), read_as_text(&file).await.map_err(unreadable)?));
            }
            Ok(texts)
        };
        spawn_local(async move {
            let texts = read.await;
            _ = self.failure.try_set(texts.as_ref().err().cloned());
            self.files
                .try_update(|files| texts.into_iter().flatten().for_each(|it| keep(files, it)));
        });
    }

    pub fn view(self) -> AnyView {
        let picker = NodeRef::<html::Input>::new();
        let on_pick = move |event| {
            let input = event_target::<HtmlInputElement>(&event);
            self.add(input.files());
            // Or picking the same files again would not count as a change.
            input.set_value("");
        };
        let held = move || match self.files.read().as_slice() {
            [] => String::new(),
            [(name, _)] => name.clone(),
            files => format!("{} files", files.len()),
        };
        view! {
            <p>"Add or drop a collector’s export, participants’ downloads, or MTurk’s batch results. They are read here, and not saved."</p>
            <div class="row">
                <button class="button primary" on:click=move |_| picker.get_untracked().iter().for_each(|input| input.click())>
                    "Add files…"
                </button>
                <input type="file" multiple hidden node_ref=picker on:change=on_pick />
                <button class="button" hidden=move || self.files.read().is_empty() on:click=move |_| self.files.write().clear()>
                    "Remove them"
                </button>
            </div>
            <p class="done" role="status">{held}</p>
            {move || self.failure.get().map(|why| view! { <p class="failure" role="alert">{why}</p> })}
        }
        .into_any()
    }
}

/// Different files may share a name, and a warning has to say which it is about.
fn keep(files: &mut Vec<(String, String)>, (name, text): (String, String)) {
    if files.iter().all(|file| file.1 != text) {
        let is_taken = files.iter().any(|file| file.0 == name);
        files.push((
            if is_taken { format!("{name} (file {})", files.len() + 1) } else { name },
            text,
        ));
    }
}
