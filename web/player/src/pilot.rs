//! Runs in a frame of the studio, which hands over the content and gets the record back.

use futures_channel::oneshot;
use gloo::events::EventListener;
use leptos::prelude::window;
use plotwright_protocol::player::{PILOT_PAGE, Pilot, PilotNews};
use plotwright_study::publish::Content;
use plotwright_study::record::Assignment;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Window};

use crate::browser::to_json;

pub struct Seat {
    pub assignment: Assignment,
    pub pseudonym: String,
}

/// A published page has another name, and so takes no orders from whatever frames it. Some hosts
/// drop the extension.
pub fn is_wanted() -> bool {
    let path = window().location().pathname().unwrap_or_default();
    let stem = PILOT_PAGE.trim_end_matches(".html");
    path.trim_end_matches(".html").rsplit('/').next() == Some(stem)
}

fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub async fn receive() -> Result<(Content, Seat), &'static str> {
    const ALONE: &str = "This page is for piloting from the studio.";
    let parent = parent().ok_or(ALONE)?;
    let (sender, receiver) = oneshot::channel();
    let mut sender = Some(sender);
    let _listener = EventListener::new(&window(), "message", move |event| {
        let event = event.unchecked_ref::<MessageEvent>();
        let is_parent = event.source().is_some_and(|it| js_sys::Object::is(&it, &parent));
        if is_parent
            && event.origin() == window().origin()
            && let Some((json, sender)) =
                event.data().as_string().and_then(|it| Some((it, sender.take()?)))
        {
            _ = sender.send(json);
        }
    });
    tell(&PilotNews::Ready);
    let json = receiver.await.map_err(|_| ALONE)?;
    let Pilot { content, assignment, pseudonym } =
        serde_json::from_str(&json).map_err(|_| "The studio has been updated. Reload it.")?;
    Ok((content, Seat { assignment, pseudonym }))
}

pub fn tell(news: &PilotNews) {
    if let Some(parent) = parent() {
        // The target "/" is this page's own origin.
        _ = parent.post_message(&to_json(news).into(), "/");
    }
}
