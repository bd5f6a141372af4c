//! Files and folders as a picker or a drop hands them over.

use gloo::file::File;
use js_sys::{Array, Promise, Reflect};
use plotwright_story::Package;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry,
};

/// How much of a folder is looked through, counting what is no part of a story.
const MAX_ENTRIES: usize = 20_000;

#[derive(Default)]
pub struct Incoming {
    /// With their paths.
    files: Vec<(String, File)>,
    folders: Vec<FileSystemEntry>,
}

impl Incoming {
    pub fn picked(list: &FileList) -> Self {
        let with_path = |file: web_sys::File| {
            let path = Reflect::get(&file, &"webkitRelativePath".into()).ok();
            let path = path.and_then(|it| it.as_string()).filter(|it| !it.is_empty());
            (path.unwrap_or_else(|| file.name()), file.into())
        };
        let files = (0..list.length()).filter_map(|index| list.get(index)).map(with_path);
        Self { files: files.collect(), folders: Vec::new() }
    }

    /// Call this during the event: afterwards the browser takes the items away.
    pub fn dropped(data: &DataTransfer) -> Self {
        let (mut incoming, items) = (Self::default(), data.items());
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            match (item.webkit_get_as_entry(), item.get_as_file()) {
                (Ok(Some(entry)), _) if entry.is_directory() => incoming.folders.push(entry),
                (_, Ok(Some(file))) => incoming.files.push((file.name(), file.into())),
                _ => {}
            }
        }
        incoming
    }

    /// Every loose file, and those in folders that can be part of a story, with their paths.
    pub(super) async fn gather(mut self) -> Result<Vec<(String, File)>, String> {
        self.files.retain(|(path, _)| !path.contains('/') || Package::takes(path));
        let (mut waiting, mut count) = (self.folders, 0);
        while let Some(entry) = waiting.pop() {
            let path = entry.full_path().trim_start_matches('/').to_owned();
            let unreadable = |_| format!("Could not read {path}.");
            if entry.is_directory() && !entry.name().starts_with('.') {
                let reader = entry.unchecked_ref::<FileSystemDirectoryEntry>().create_reader();
                // Each call gives some more of the folder, and the last gives nothing.
                loop {
                    let more = Promise::new(&mut |resolve, reject| {
                        let asked =
                            reader.read_entries_with_callback_and_callback(&resolve, &reject);
                        _ = asked.or_else(|error| reject.call1(&JsValue::NULL, &error).map(drop));
                    });
                    let more = Array::from(&JsFuture::from(more).await.map_err(unreadable)?);
                    if more.length() == 0 {
                        break;
                    }
                    count += more.length() as usize;
                    if count > MAX_ENTRIES {
                        return Err(format!(
                            "That folder holds over {MAX_ENTRIES} files. Drop the story’s own folder."
                        ));
                    }
                    waiting.extend(more.iter().map(JsCast::unchecked_into));
                }
            } else if entry.is_file() && Package::takes(&path) {
                let file = Promise::new(&mut |resolve, reject| {
                    let entry = entry.unchecked_ref::<FileSystemFileEntry>();
                    entry.file_with_callback_and_callback(&resolve, &reject);
                });
                let file = JsFuture::from(file).await.map_err(unreadable)?;
                self.files.push((path, file.unchecked_into::<web_sys::File>().into()));
            }
        }
        Ok(self.files)
    }
}
