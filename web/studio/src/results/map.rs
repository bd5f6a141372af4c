//! Participants' paths through one story, as a heat map.

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_protocol::study::{Reply, Request, Version};
use plotwright_study::record::Play;

use super::Results;
use crate::graph::GraphPane;
use crate::session::Session;
use crate::study::menu;
use crate::views::{View, Views};

pub fn view(results: Results, session: Session, views: Views) -> AnyView {
    let stories = Memo::new(move |_| results.with(|it| it.stories.clone()));
    let picked = RwSignal::new(None::<Version>);
    let story = Memo::new(move |_| {
        let stories = stories.read();
        picked.get().filter(|it| stories.contains(it)).or(stories.first().cloned())
    });
    let (drawing, play) = (RwSignal::new(None), RwSignal::new(None::<Play>));
    Effect::new(move || {
        let Some((data, story)) = results.data().zip(story.get()) else { return drawing.set(None) };
        results.errands.ask(Request::Map { data, story }, move |reply| {
            if let Reply::Map(map) = reply {
                drawing.set(Some(Arc::new(map.drawing)));
                play.set(map.play);
            }
        });
    });

    // The Write view plays the package's own story.
    let playable = move || play.get().filter(|play| play.folder.is_empty());
    let on_play = Callback::new(move |choices| {
        let Some(Play { manager, .. }) = untrack(playable) else { return };
        session.jump(choices);
        session.pick_manager(manager);
        views.go_to(View::Write);
    });
    let name = |story: &Version| format!("{}, {}", story.item, story.condition);
    let options = move || stories.get().iter().map(|it| (Some(it.clone()), name(it))).collect();
    // A pane of its own for each story, so that each starts on the whole graph.
    let pane = move |title: String| {
        drawing.set(None);
        view! {
            <GraphPane
                overview=view! { <h3>{title}</h3> }.into_any()
                drawing=drawing.into()
                choices=Signal::stored(Vec::new())
                stale=Signal::stored(false)
                on_play
                on_grow=Callback::new(|()| ())
            />
        }
    };
    view! {
        <section class="heat" hidden=move || story.read().is_none()>
            <h2>"Heat map"</h2>
            {menu("Story and condition", options, move || story.get(), move |story| picked.set(story))}
            <div class="pane" class:unplayable=move || playable().is_none()>
                <For each=move || story.read().as_ref().map(name) key=String::clone children=pane />
            </div>
            <p class="note">{move || match play.read().is_some() {
                true => "The story’s graph. Each label says how often that choice was made.",
                false => "A tree of the choices that were made. Each label says how often.",
            }}</p>
        </section>
    }
    .into_any()
}
