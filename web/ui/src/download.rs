//! Hands the user a file.

use std::time::Duration;

use gloo::file::{Blob, ObjectUrl};
use leptos::prelude::*;

/// The browser reads the file some time after the click, and gives no sign when it has.
const URL_LIFETIME: Duration = Duration::from_secs(60);

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let link: web_sys::HtmlAnchorElement = wasm_bindgen::JsCast::unchecked_into(
        document().create_element("a").expect("`a` is a valid tag"),
    );
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(url), URL_LIFETIME);
}
