//! What the player sees, what is settled out of sight, and what is still open.

use leptos::prelude::*;
use plotwright_story::backstage::{Backstage, Undetermined};
use web_sys::Element;

use super::{Card, items};

/// Which lists are open, kept from page to page.
#[derive(Clone, Copy)]
pub struct Folds([RwSignal<bool>; 3]);

impl Default for Folds {
    fn default() -> Self {
        Self([true, true, false].map(RwSignal::new))
    }
}

pub fn card(backstage: &Backstage, folds: Folds) -> impl IntoView + use<> {
    let total = backstage.worlds.last().copied().unwrap_or(1);
    let row = |fact: &Undetermined| {
        let share = 100.0 * fact.worlds as f64 / total as f64;
        view! {
            <li class:holds=fact.holds_now>
                <span>
                    {fact.is_rule.then(|| view! { <span class="tag">"rule"</span>" " })}
                    {fact.text.clone()}
                </span>
                <span class="lies">{if fact.holds_now { "true for now" } else { "false for now" }}</span>
                <span class="share" style=format!("--share: {share:.1}%")>
                    {format!("{} of {total}", fact.worlds)}
                </span>
            </li>
        }
    };
    let open = backstage.undetermined.iter().map(row).collect_view();
    let (seen, settled) = (items(&backstage.seen), items(&backstage.settled));
    let counts = [backstage.seen.len(), backstage.undetermined.len(), backstage.settled.len()];
    let fold = move |index: usize, title: &'static str, gloss: &'static str, rows: AnyView| {
        let is_open = folds.0[index];
        view! {
            <details
                class=format!("facts {}", title.to_lowercase())
                open=is_open.get_untracked()
                on:toggle=move |event| is_open.set(event_target::<Element>(&event).has_attribute("open"))
            >
                <summary><strong>{title}" ("{counts[index]}")"</strong>" "{gloss}</summary>
                <ul aria-label=title>{rows}</ul>
            </details>
        }
    };
    view! {
        <Card
            title="What the player knows"
            caption="The manager is bound by what it has shown. Where the remaining worlds differ, the player cannot know which is so, and the manager can still decide."
        >
            {fold(0, "Seen", "on this page", seen.into_any())}
            {fold(1, "Undetermined", "true in only some worlds", open.into_any())}
            {fold(2, "Settled", "out of sight, but true in every world", settled.into_any())}
        </Card>
    }
}
