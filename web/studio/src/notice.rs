//! A strip that tells the author something they should not miss.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Warn,
    Bad,
}

#[component]
pub fn Notice(tone: Tone, children: Children) -> impl IntoView {
    let is_bad = tone == Tone::Bad;
    view! {
        <div class="notice" class:bad=is_bad role=if is_bad { "alert" } else { "status" }>
            {children()}
        </div>
    }
}
