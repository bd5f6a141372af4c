//! The page that plays a published story, or runs its study.

mod browser;
mod keys;
mod pilot;
mod planner;
mod story;
mod study;

use leptos::prelude::*;
use plotwright_study::publish::{CONTENT_FILE, Content, Work};

fn main() {
    console_error_panic_hook::set_once();
    keys::require_release();
    wasm_bindgen_futures::spawn_local(async {
        let opened = open().await;
        document().get_element_by_id("loading").iter().for_each(web_sys::Element::remove);
        leptos::mount::mount_to_body(move || match opened {
            Ok((content, pilot)) => {
                document().set_title(content.title());
                let Content { collector, package, work, .. } = content;
                match work {
                    Work::Story { title, opening, map } => {
                        story::view(title, package, (*opening, map), pilot.is_some()).into_any()
                    }
                    Work::Study(study) => study::view(study, package, collector, pilot).into_any(),
                }
            }
            Err(why) => view! { <p class="waiting" role="alert">{why}</p> }.into_any(),
        });
    });
}

async fn open() -> Result<(Content, Option<pilot::Seat>), &'static str> {
    if pilot::is_wanted() {
        return pilot::receive().await.map(|(content, seat)| (content, Some(seat)));
    }
    let Some((200, json)) = browser::fetch(CONTENT_FILE, None).await else {
        return Err("This page could not be loaded. Check your connection, then reload.");
    };
    let content = serde_json::from_str::<Content>(&json).ok();
    let content = content.filter(|content| content.version == Content::VERSION);
    Ok((content.ok_or("This page has just been updated. Reload it to go on.")?, None))
}
