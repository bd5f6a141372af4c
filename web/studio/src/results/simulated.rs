//! The form for simulating participants, with an effect planted in them.

use std::ops::RangeInclusive;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use plotwright_study::simulate::{Effect, Population};

use crate::study::{Sound, menu, number};

pub fn view(sound: Memo<Option<Sound>>, population: RwSignal<Option<Population>>) -> AnyView {
    let field = |label, range: RangeInclusive<f64>, step, usual: f64| {
        let value = RwSignal::new(usual);
        let set = Callback::new(move |typed: Option<f64>| value.set(typed.unwrap_or(usual)));
        (value, number(label, range, step, Signal::derive(move || Some(value.get())), set))
    };
    let (participants, participants_field) = field("Participants", 1.0..=2000.0, 1.0, 100.0);
    let (target_ms, target_field) = field("Slower targets (ms)", -5000.0..=5000.0, 1.0, 250.0);
    let (shift, shift_field) = field("Higher ratings (points)", -10.0..=10.0, 0.1, 0.5);
    let (preferred, preferred_field) = field("Preferred outright (%)", 0.0..=100.0, 1.0, 40.0);

    let levels = Memo::new(move |_| {
        let design = sound.get().map(|it| it.study.design.clone()).unwrap_or_default();
        design.into_iter().flat_map(|factor| factor.levels).map(Some).collect::<Vec<_>>()
    });
    let level = RwSignal::new(None::<String>);
    leptos::prelude::Effect::new(move || level.set(levels.get().pop().flatten()));
    let options = move || {
        let name = |level: &Option<String>| level.clone().unwrap_or("No effect".into());
        levels.get().into_iter().chain([None]).map(|it| (it.clone(), name(&it))).collect()
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let effect = level.get_untracked().map(|level| Effect {
            level,
            target_ms: target_ms.get_untracked(),
            likert_shift: shift.get_untracked(),
            preference: preferred.get_untracked() / 100.0,
        });
        // Each press draws a new sample.
        let seed = population.get_untracked().map_or(0, |last| last.seed + 1);
        let participants = participants.get_untracked() as u32;
        population.set(Some(Population { participants, seed, effect, ..Population::default() }));
    };
    view! {
        <p hidden=move || sound.read().is_some()>"This needs a study without errors. See the "<a href="#study">"Study view"</a>"."</p>
        <form hidden=move || sound.read().is_none() on:submit=on_submit>
            <p>"Try the whole analysis first. A few simulated participants skim or leave, as people do."</p>
            {participants_field}
            {menu("Plant an effect in", options, move || level.get(), move |picked| level.set(picked))}
            <div hidden=move || level.read().is_none()>{target_field}{shift_field}{preferred_field}</div>
            <button class="button primary">"Simulate"</button>
        </form>
    }
    .into_any()
}
