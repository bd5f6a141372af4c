//! The pane in which the story is played.

mod picker;
mod readings;

use leptos::html;
use leptos::prelude::*;
use plotwright_story::reading::Arrival;
use plotwright_ui::{PlayMode, PlayViews, Rewind};

use crate::cases::RateOffer;
use crate::notice::{Notice, Tone};
use crate::panes::{Layout, Pane};
use crate::session::{Session, Shown};
use picker::ManagerPicker;
use readings::Readings;

#[component]
pub fn PlayPane(session: Session, layout: Layout) -> impl IntoView {
    let is_covered = Signal::derive(move || layout.covers(Pane::Play));
    let shown = session.shown;
    let about = move |text: fn(&Shown) -> String| move || shown.read().as_ref().map(text);
    let page = Signal::derive(move || shown.get().map(|it| it.played.page).unwrap_or_default());
    let map = Signal::derive(move || shown.get().map(|it| *it.played.map).unwrap_or_default());
    let mode = RwSignal::new(PlayMode::default());
    let rewind = Rewind {
        can_undo: Signal::derive(move || !session.followed().is_empty()),
        undo: Callback::new(move |()| session.undo()),
        restart: Callback::new(move |()| session.restart()),
    };
    let has_page = move || shown.read().is_some();

    let book = NodeRef::<html::Div>::new();
    Effect::new(move || {
        // After an edit, the author is still looking at the sentence that changed.
        if shown.read().as_ref().is_some_and(|shown| shown.arrival != Arrival::Replay) {
            book.get().iter().for_each(|book| book.set_scroll_top(0));
        }
    });

    let placeholder = move || {
        let text = move || match (session.halt.get(), session.is_stale.get()) {
            (Some(_), _) => "There is no page yet.",
            (None, true) => "The story will appear here once its errors are fixed.",
            (None, false) => "Setting the stage…",
        };
        view! { <p class="placeholder">{text}</p> }
    };
    view! {
        <div class="pane-bar">
            <h2>"Play"</h2>
            <ManagerPicker session />
            <button
                class="button quiet toggle"
                aria-pressed=move || (!layout.covers(Pane::Backstage)).to_string()
                on:click=move |_| layout.toggle_backstage()
            >
                "Backstage"
            </button>
            <button
                class="button quiet"
                disabled=move || session.followed().is_empty()
                on:click=move |_| session.undo()
            >
                "Undo"
            </button>
            <button class="button quiet" disabled=move || !has_page() on:click=move |_| session.restart()>
                "Restart"
            </button>
        </div>
        <Show when=move || session.is_stale.get() && has_page()>
            <Notice tone=Tone::Warn>
                <span><strong>"Out of date. "</strong>"This is the last version that could be played."</span>
            </Notice>
        </Show>
        {move || cut_short(session)}
        {move || session.refusal.get().map(|reason| view! {
            <Notice tone=Tone::Warn>
                <span><strong>"Back to the story’s own manager: "</strong>{reason}</span>
            </Notice>
        })}
        <div class="book" node_ref=book>
            <Show when=has_page fallback=placeholder>
                <div class="running-head">
                    <span>{about(|shown| shown.played.title.clone())}</span>
                    <span class="folio">{about(|shown| (shown.played.choices.len() + 1).to_string())}</span>
                </div>
                <PlayViews mode page map rewind is_covered on_choose=move |choice, timing| session.choose(choice, timing) />
                <RateOffer session />
            </Show>
        </div>
        <Readings project=session.project />
    }
}

/// Says so when the story no longer offers one of the choices that were made.
pub fn cut_short(session: Session) -> Option<impl IntoView> {
    let followed = session.followed().len();
    let choices = session.project.route.get_untracked().choices;
    let lost = choices.get(followed).filter(|_| session.shown.read().is_some())?.clone();
    Some(view! {
        <Notice tone=Tone::Warn>
            <span>
                <strong>{format!("Replayed {followed} of {} choices. ", choices.len())}</strong>
                <code>{lost}</code>
                " is no longer on offer. The rest are kept until you choose again."
            </span>
        </Notice>
    })
}
