//! What the manager has in mind, beside the page that the player gets.

mod choices;
mod knowledge;
pub mod panels;
mod plan;
mod revisions;
mod worlds;

use leptos::prelude::*;

use crate::session::Session;

#[component]
pub fn BackstagePane(session: Session) -> impl IntoView {
    let folds = knowledge::Folds::default();
    let cards = move || {
        match session.backstage.get() {
        None => view! { <p class="placeholder">"There is nothing backstage yet."</p> }.into_any(),
        Some(backstage) if backstage.is_ensemble => view! {
            <div class="cards" data-page=backstage.worlds.len()>{panels::cards(&backstage.panels)}</div>
        }
        .into_any(),
        Some(backstage) => view! {
            <div class="cards" data-page=backstage.worlds.len()>
                {panels::cards(&backstage.panels)}
                {revisions::card(&backstage)}
                <div class="stack">{choices::card(&backstage)}{plan::card(&backstage)}</div>
                <div class="stack">
                    {worlds::card(&backstage)}{knowledge::card(&backstage, folds)}
                </div>
            </div>
        }
        .into_any(),
    }
    };
    view! {
        <div class="pane-bar">
            <h2>"Backstage"</h2>
            <span class="aside">"The player sees none of this"</span>
        </div>
        <div class="backstage">{cards}</div>
    }
}

/// A titled part of the screen, with a caption that teaches its idea.
#[component]
fn Card(
    #[prop(into)] title: String,
    #[prop(into)] caption: String,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="card" aria-label=title.clone()>
            <h3>{title.clone()}</h3>
            <p class="caption">{caption}</p>
            {children()}
        </section>
    }
}

fn items(texts: &[String]) -> impl IntoView + use<> {
    texts.iter().map(|text| view! { <li>{text.clone()}</li> }).collect_view()
}
