//! A log of `plotwright glue`, message by message.

use std::sync::Arc;

use gloo::file::File;
use gloo::file::futures::read_as_text;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_glue::platform::log::{MAX_BYTES, Replay};
use plotwright_story::Page;
use web_sys::HtmlInputElement;

async fn read(file: &File) -> Result<Replay, String> {
    if file.size() > MAX_BYTES {
        return Err(format!("it is over {} MB", MAX_BYTES >> 20));
    }
    Replay::read(&read_as_text(file).await.map_err(|error| error.to_string())?)
}

pub fn view() -> AnyView {
    let (replay, failure) = (RwSignal::new(None::<Arc<Replay>>), RwSignal::default());
    let picker = NodeRef::<html::Input>::new();
    let on_pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else {
            return;
        };
        // Or picking the same file again, once it has grown, would not count as a change.
        input.set_value("");
        spawn_local(async move {
            let read =
                read(&file).await.map_err(|why| format!("Could not open {}: {why}.", file.name()));
            _ = failure.try_set(read.as_ref().err().cloned());
            _ = read.map(|read| replay.try_set(Some(Arc::new(read))));
        });
    };
    view! {
        <section class="logged">
            <h2>"Replay a log"</h2>
            <p>"The platform keeps each playthrough in its "<code>"glue-logs"</code>" folder. A log is read here, and not saved."</p>
            <div class="row">
                <button class="button" on:click=move |_| picker.get_untracked().iter().for_each(|input| input.click())>
                    "Open a log…"
                </button>
                <input type="file" accept=".jsonl" hidden node_ref=picker on:change=on_pick />
            </div>
            {super::failure(failure)}
            {move || replay.get().map(stepper)}
        </section>
    }
    .into_any()
}

fn stepper(replay: Arc<Replay>) -> AnyView {
    let (at, last) = (RwSignal::new(0_usize), replay.steps.len() - 1);
    let warning = replay
        .is_cut_short
        .then(|| view! { <p>"The log’s last line is incomplete, and is left out."</p> });
    let codes = |lines: Vec<String>| {
        lines.into_iter().map(|line| view! { <li><code>{line}</code></li> }).collect_view()
    };
    let moment = move || {
        let (step, facts) = (&replay.steps[at.get()], replay.facts(at.get()));
        view! {
            <h3>{step.title.clone()}</h3>
            <ul class="told">{codes(step.details.clone())}</ul>
            {replay.page(at.get()).map(prose)}
            <h3>{format!("Facts that hold: {}", facts.len())}</h3>
            <ul class="holding">{codes(facts)}</ul>
        }
    };
    view! {
        {warning}
        <div class="row">
            <button class="button" on:click=move |_| at.update(|at| *at = at.saturating_sub(1))>"Back"</button>
            <input
                type="range"
                aria-label="Step"
                max=last
                prop:value=move || at.get()
                on:input=move |event| at.set(event_target_value(&event).parse().unwrap_or(0).min(last))
            />
            <button class="button" on:click=move |_| at.update(|at| *at = last.min(*at + 1))>"Next"</button>
            <span role="status">{move || format!("Step {} of {last}", at.get())}</span>
        </div>
        {moment}
    }
    .into_any()
}

fn prose(page: &Page) -> AnyView {
    let paragraphs = page.paragraphs.iter().map(|paragraph| paragraph.text());
    let ending = page.ending.iter().map(|ending| ending.title.clone());
    let lines = page.heading.iter().cloned().chain(paragraphs).chain(ending);
    let lines = lines.map(|line| view! { <p>{line}</p> }).collect_view();
    view! { <h3>"The player’s page"</h3><blockquote>{lines}</blockquote> }.into_any()
}
