//! All that one participant read, chose and answered.

use leptos::prelude::*;
use plotwright_protocol::study::{Reply, Request, Section};
use plotwright_study::analysis::Participant;
use plotwright_study::data::name_of;

use super::Results;
use crate::study::menu;

pub fn view(results: Results) -> AnyView {
    let picked = RwSignal::new(None::<String>);
    let pseudonym = Memo::new(move |_| {
        let is_known = |name: &String| {
            results.with(|it| it.participants.iter().any(|it| it.pseudonym == *name))
        };
        picked.get().filter(is_known)
    });
    let scenes = RwSignal::new(Vec::new());
    Effect::new(move || {
        let Some((pseudonym, data)) = pseudonym.get().and_then(|it| Some((it, results.data()?)))
        else {
            results.errands.forget(|request| matches!(request, Request::Replay { .. }));
            return scenes.set(Vec::new());
        };
        results.errands.ask(Request::Replay { data, pseudonym }, move |reply| {
            if let Reply::Replay(sections) = reply {
                scenes.set(sections);
            }
        });
    });
    let option = |Participant { pseudonym, group, exclusion, .. }: Participant| {
        let standing =
            exclusion.map(|why| format!(" · excluded: {}", name_of(why).replace('_', " ")));
        let name = format!("{pseudonym} · {group}{}", standing.unwrap_or_default());
        (Some(pseudonym), name)
    };
    let options = move || {
        let each = results.with(|it| it.participants.clone()).into_iter().map(option);
        [(None, "Choose…".to_owned())].into_iter().chain(each).collect()
    };
    let scene = |Section { title, html }| view! { <h3>{title}</h3><div inner_html=html></div> };
    view! {
        <section class="replay">
            <h2>"Replay"</h2>
            {menu("Participant", options, move || pseudonym.get(), move |it| picked.set(it))}
            {move || scenes.get().into_iter().map(scene).collect_view()}
        </section>
    }
    .into_any()
}
