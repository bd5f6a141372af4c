//! Takes the author through one cell of the study in the real player, and keeps the record.

use leptos::prelude::*;
use leptos::{ev, html};
use plotwright_protocol::player::{self, PILOT_PAGE, PilotNews};
use plotwright_study::Study;
use plotwright_study::publish::Content;
use plotwright_study::record::Assignment;

use super::{Sound, menu};
use crate::project::Project;

#[component]
pub fn Pilot(project: Project, sound: Memo<Option<Sound>>) -> impl IntoView {
    let cell = RwSignal::new(0);
    // What the frame is told, as JSON.
    let briefing = RwSignal::new(None::<String>);
    let start = move |_| {
        let Some(Sound { study, package }) = sound.get_untracked() else { return };
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let cell = cell.get_untracked().min(study.cells() - 1);
        let pilot = player::Pilot {
            content: Content::of_study(Study::clone(&study), &package, None),
            assignment: Assignment { cell, seed },
            pseudonym: format!("pilot-{seed:08x}"),
        };
        briefing.set(Some(serde_json::to_string(&pilot).expect("a pilot is plain data")));
    };
    let cells = move || sound.get().map(|it| cell_names(&it.study)).unwrap_or_default();
    let kept = move || match project.pilots.read().len() {
        0 => "Each run is kept in this browser as pilot data, apart from participants’.".to_owned(),
        1 => "1 pilot run is kept in this browser.".to_owned(),
        runs => format!("{runs} pilot runs are kept in this browser."),
    };
    view! {
        <section class="pilot" hidden=move || sound.read().is_none()>
            <h2>"Pilot"</h2>
            <p>{kept}" "<a href="#results" hidden=move || project.pilots.read().is_empty()>"See the results"</a></p>
            <div class="row">
                {menu("Cell", cells, move || cell.get(), move |picked| cell.set(picked))}
                <button class="button primary" on:click=start>
                    {move || if briefing.read().is_some() { "Start again" } else { "Start the pilot" }}
                </button>
                <button class="button" hidden=move || briefing.read().is_none() on:click=move |_| briefing.set(None)>
                    "Close"
                </button>
            </div>
            // Keyed, so that each run gets a new frame.
            <For each=move || briefing.get() key=String::clone children=move |briefing| frame(project, briefing) />
        </section>
    }
    .into_any()
}

fn cell_names(study: &Study) -> Vec<(u32, String)> {
    let name = |cell| {
        let levels = study.factors(cell).into_iter().map(|(id, level)| format!("{id} {level}"));
        levels.reduce(|all, level| format!("{all}, {level}")).unwrap_or("everyone".into())
    };
    (0..study.cells()).map(|cell| (cell, name(cell))).collect()
}

fn frame(project: Project, briefing: String) -> impl IntoView {
    let frame = NodeRef::<html::Iframe>::new();
    let listener = window_event_listener(ev::message, move |event| {
        let Some(frame) = frame.get_untracked() else { return };
        let Some(player) = frame.content_window() else { return };
        let is_player = event.source().is_some_and(|source| js_sys::Object::is(&source, &player));
        let json =
            event.data().as_string().filter(|_| is_player && event.origin() == window().origin());
        match json.and_then(|json| serde_json::from_str(&json).ok()) {
            Some(PilotNews::Ready) => {
                // The target "/" is this page's own origin.
                _ = player.post_message(&briefing.as_str().into(), "/");
                frame.scroll_into_view_with_bool(false);
                _ = player.focus();
            }
            Some(PilotNews::Record(record)) => project.update_pilots(|pilots| {
                pilots.retain(|kept| kept.header.pseudonym != record.header.pseudonym);
                pilots.push(*record);
            }),
            None => {}
        }
    });
    on_cleanup(move || listener.remove());
    view! { <iframe title="The study, as a participant sees it" src=PILOT_PAGE node_ref=frame></iframe> }
}
