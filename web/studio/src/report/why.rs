//! Asking why a choice is not on offer on the page in play.

use leptos::prelude::*;
use plotwright_managers::report::Askable;
use plotwright_protocol::report::{Answer, Question, Request};

use super::Desk;
use super::notes::Notes;
use crate::job::{Job, JobStatus};

/// Stands for whichever object comes nearest to fitting.
const ANY: &str = "?";

#[component]
pub fn WhyForm(desk: Desk, is_open: RwSignal<bool>) -> impl IntoView {
    let (latest, notes) = (RwSignal::new(Vec::<Askable>::new()), RwSignal::new(Vec::new()));
    let actions = Memo::new(move |_| latest.get());
    // An index into the actions, and the arguments for that one.
    let picked = RwSignal::new(None::<(usize, Vec<String>)>);
    let index = Memo::new(move |_| picked.read().as_ref().map(|it| it.0));
    // An edit may have changed what the picks refer to.
    Effect::watch(move || actions.track(), move |_, _, _| picked.set(None), false);

    let request = move || {
        let setup = is_open.get().then(|| desk.setup())??;
        let action = picked.get().and_then(|(index, arguments)| {
            Some(format!("({} {})", actions.read().get(index)?.name, arguments.join(" ")))
        });
        Some(Request {
            setup,
            question: Question::Why { choices: desk.session.followed(), action },
        })
    };
    let job = Job::new(request, move |answer| match answer {
        Some(Answer::Why(askable, answer)) => {
            latest.set(askable);
            notes.set(answer);
        }
        _ => notes.set(Vec::new()),
    });

    let pick = move |event| {
        let blank = |index: usize| {
            Some((
                index,
                vec![ANY.to_owned(); actions.read_untracked().get(index)?.parameters.len()],
            ))
        };
        picked.set(event_target_value(&event).parse().ok().and_then(blank));
    };
    let names = move || {
        let option =
            |(index, it): (usize, Askable)| view! { <option value=index>{it.name}</option> };
        actions.get().into_iter().enumerate().map(option).collect_view()
    };
    let parameter = move |(at, (name, objects)): (usize, (String, Vec<String>))| {
        let fill = move |event| {
            picked.write().iter_mut().for_each(|it| it.1[at] = event_target_value(&event));
        };
        let (any, is_settled) = (format!("any {name}"), objects.len() == 1);
        view! {
            <select aria-label=format!("?{name}") hidden=is_settled on:change=fill>
                <option value=ANY>{any}</option>
                {objects.into_iter().map(|it| view! { <option>{it}</option> }).collect_view()}
            </select>
        }
    };
    let parameters = move || {
        let action = actions.read().get(index.get()?)?.clone();
        Some(action.parameters.into_iter().enumerate().map(parameter).collect_view())
    };
    view! {
        <header>
            <h3>"Why is a choice not on offer?"</h3>
            <JobStatus job label="Working out why" />
        </header>
        <p hidden=move || !desk.session.has_levels()>
            "In a story with levels, a choice comes up when a character’s plan reaches it. The Levels view shows each plan."
        </p>
        <div class="asking" hidden=move || desk.session.has_levels()>
            <select
                aria-label="Action"
                on:change=pick
                prop:value=move || index.get().map_or(String::new(), |it| it.to_string())
            >
                <option value="">"Pick an action"</option>
                {names}
            </select>
            {parameters}
        </div>
        <div class="why" aria-live="polite">{move || view! { <Notes desk notes=notes.get() /> }}</div>
    }
}
