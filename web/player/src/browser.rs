//! The few things that the player asks of the browser.

use futures_channel::oneshot;
use gloo::render::request_animation_frame;
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response, Storage, UrlSearchParams};

/// A connection that has gone silent is given up, and tried again.
const POST_TIMEOUT_MS: u32 = 20_000;
/// Browsers let a request outlive its page only up to 64 KiB.
pub const KEEPALIVE_BYTES: usize = 60_000;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

/// Gets `url`, or posts the body to it. Gives the status and the text, if a reply comes.
pub async fn fetch(url: &str, body: Option<&str>) -> Option<(u16, String)> {
    let init = RequestInit::new();
    let set = |name: &str, value: wasm_bindgen::JsValue| {
        js_sys::Reflect::set(&init, &name.into(), &value)
    };
    // After publishing again, no new participant should get the old study from a cache.
    set("cache", "no-cache".into()).ok()?;
    if let Some(body) = body {
        init.set_method("POST");
        init.set_body(&body.into());
        init.set_signal(Some(&AbortSignal::timeout_with_u32(POST_TIMEOUT_MS)));
        set("keepalive", (body.len() <= KEEPALIVE_BYTES).into()).ok()?;
    }
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &init)).await.ok()?;
    let response: Response = response.unchecked_into();
    let text = JsFuture::from(response.text().ok()?).await.ok()?;
    Some((response.status(), text.as_string()?))
}

pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

pub fn random_hex(digits: usize) -> String {
    let mut bytes = vec![0; digits / 2];
    let filled = window().crypto().and_then(|it| it.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser has random numbers");
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The time between frames. It waits for as long as the page is hidden.
pub async fn frame_ms() -> f64 {
    let mut times = Vec::new();
    for _ in 0..8 {
        let (sender, receiver) = oneshot::channel();
        let _frame = request_animation_frame(move |time| _ = sender.send(time));
        times.extend(receiver.await);
    }
    let mut intervals: Vec<f64> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    intervals.sort_unstable_by(f64::total_cmp);
    intervals[intervals.len() / 2]
}

/// JSON in local storage, under one prefix. Where storage is blocked, it holds nothing.
#[derive(Clone, Default)]
pub struct Shelf {
    storage: Option<Storage>,
    prefix: String,
}

impl Shelf {
    pub fn open(name: &impl Serialize) -> Self {
        let prefix = format!("plotwright.player.v1.{}.", to_json(name));
        Self { storage: window().local_storage().ok().flatten(), prefix }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.storage.as_ref()?.get_item(&self.key(name)).ok()??).ok()
    }

    /// Returns false if storage is blocked or full.
    pub fn write(&self, name: &str, value: &impl Serialize) -> bool {
        self.storage
            .as_ref()
            .is_some_and(|it| it.set_item(&self.key(name), &to_json(value)).is_ok())
    }

    /// Returns false if there was nothing to remove.
    pub fn remove(&self, name: &str) -> bool {
        let key = self.key(name);
        self.storage.as_ref().is_some_and(|storage| {
            matches!(storage.get_item(&key), Ok(Some(_))) && storage.remove_item(&key).is_ok()
        })
    }
}
