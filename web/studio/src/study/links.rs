//! What to give each recruiting platform.

use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_study::publish::Address;
use plotwright_study::record::{Exit, Platform};
use plotwright_study::recruit::{PILOT, external_question};
use wasm_bindgen::prelude::*;

use super::Sound;

const EXITS: [(Exit, &str); 4] = [
    (Exit::Finished, "Finished"),
    (Exit::FailedCheck, "Failed a check"),
    (Exit::NoConsent, "Declined"),
    (Exit::Withdrew, "Withdrew"),
];

#[wasm_bindgen]
extern "C" {
    /// Fails where the page may not use the clipboard.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn copy(text: &str) -> Result<JsValue, JsValue>;
}

#[component]
pub fn Links(sound: Memo<Option<Sound>>, site: RwSignal<String>) -> impl IntoView {
    let links = move || match site.read().parse::<Address>() {
        _ if site.read().trim().is_empty() => ().into_any(),
        Err(why) => {
            view! { <p class="failure">"That address will not do: "{why}"."</p> }.into_any()
        }
        Ok(address) => {
            let url = address.to_string();
            view! {
                {copyable("Plain link", Platform::Link.link(&url))}
                {copyable("Pilot link", format!("{url}?{PILOT}"))}
                {copyable("Prolific study URL", Platform::Prolific.link(&url))}
                {copyable("MTurk question XML", external_question(&Platform::Mturk.link(&url)))}
                <p hidden=address.is_secure()>"This address works on this computer only. MTurk and Prolific need a public one, with HTTPS."</p>
            }
            .into_any()
        }
    };
    let codes = move |Sound { study, .. }| {
        EXITS.map(|(exit, name)| view! { <dt>{name}</dt><dd><code>{study.completion(exit).code.clone()}</code></dd> })
    };
    view! {
        <section class="links" hidden=move || sound.read().is_none()>
            <h2>"Recruit"</h2>
            <p>"Say where the study is published to get what each platform asks for."</p>
            <label class="field wide">
                "Study address"
                <input
                    inputmode="url"
                    spellcheck="false"
                    placeholder="https://example.org/my-study/"
                    prop:value=move || site.get()
                    on:input=move |event| site.set(event_target_value(&event))
                />
            </label>
            {links}
            <h3>"Completion codes"</h3>
            <dl>{move || sound.get().map(codes)}</dl>
        </section>
    }
    .into_any()
}

pub fn copyable(label: &'static str, text: String) -> AnyView {
    let caption = RwSignal::new("Copy");
    let shown = text.clone();
    let on_copy = move |_| {
        let text = text.clone();
        spawn_local(async move {
            _ = caption.try_set(if copy(&text).await.is_ok() {
                "Copied"
            } else {
                "Copy it by hand"
            });
        });
    };
    view! {
        <div class="copyable" role="group" aria-label=label>
            <span>{label}</span>
            <button class="button quiet" aria-live="polite" on:click=on_copy>{move || caption.get()}</button>
            <pre>{shown}</pre>
        </div>
    }
    .into_any()
}
