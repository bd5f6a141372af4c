//! Makes a link to a story, and a frame for another page.

use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_story::chart::escape;
use plotwright_story::link::{Link, Opening, Shared};
use plotwright_study::Study;

use crate::project::{Library, has_world};
use crate::study::{checkbox, copyable};

pub fn share_form(library: Library, id: &str) -> AnyView {
    let (shared, title) = (library.shared(id), untrack(|| library.about(id)).title);
    let can_play = has_world(&shared.package);
    let opening = RwSignal::new(if can_play { Opening::Player } else { Opening::Editor });
    let has_choices = RwSignal::new(false);

    let holds = format!(
        "The link holds the whole story as it is now{}, and needs no server. It plays under {}.",
        if Study::is_in(&shared.package) {
            ", with study.xml and any completion codes"
        } else {
            ""
        },
        shared.manager.as_deref().unwrap_or("the story’s own manager"),
    );
    let with_choices = (!shared.choices.is_empty()).then(|| {
        let set = Callback::new(move |is_on| has_choices.set(is_on));
        checkbox("Start after my choices so far", has_choices.into(), set)
    });
    let holds_cases = shared.package.files.keys().any(|name| Package::is_cases(name));
    let has_cases = RwSignal::new(holds_cases);
    let with_cases = holds_cases.then(|| {
        let set = Callback::new(move |is_on| has_cases.set(is_on));
        checkbox("Include the cases that the director has learnt from", has_cases.into(), set)
    });
    let link = Memo::new(move |_| {
        let choices = if has_choices.get() { shared.choices.clone() } else { Vec::new() };
        let mut shared = Shared { choices, ..shared.clone() };
        shared.package.files.retain(|name, _| has_cases.get() || !Package::is_cases(name));
        Link::pack(&shared, Opening::Player)
    });
    let option = move |value: Opening| {
        let (name, summary) = match value {
            Opening::Player => ("Player", "The story alone, to read and play."),
            Opening::Graph => ("Graph", "The map of choices, beside the page."),
            Opening::Editor => ("Editor", "A copy of their own, to change."),
        };
        view! {
            <label>
                <input
                    type="radio"
                    name="opening"
                    disabled=!can_play && value != Opening::Editor
                    prop:checked=move || opening.get() == value
                    on:change=move |_| opening.set(value)
                />
                <strong>{name}</strong>
                <span>{summary}</span>
            </label>
        }
    };
    let result = move || match link.get() {
        Ok(link) => addresses(&link, opening.get(), &title),
        Err(error) => {
            let text = match has_cases.get() {
                true => format!(
                    "With its cases, this story does not fit: {error}. Leave them out, or download the story and send the zip."
                ),
                false => {
                    format!("This story does not fit: {error}. Download it, and send the zip.")
                }
            };
            view! { <p class="failure" role="alert">{text}</p> }.into_any()
        }
    };
    view! {
        <p>{holds}</p>
        <p class="failure" hidden=!library.is_stale(id)>
            "The latest edits have not played yet. If they have errors, only the editor can open the link."
        </p>
        <fieldset class="openings"><legend>"Opens in"</legend>{Opening::ALL.map(option)}</fieldset>
        {with_choices}
        {with_cases}
        {result}
    }
    .into_any()
}

fn addresses(link: &Link, opening: Opening, title: &str) -> AnyView {
    let here = window().location().href().unwrap_or_default();
    let site = here.split(['#', '?']).next().unwrap_or_default();
    let address = format!("{site}{}", link.to(opening, false));
    let frame = (opening != Opening::Editor).then(|| {
        let (source, title) = (escape(&format!("{site}{}", link.to(opening, true))), escape(title));
        let frame = format!(
            r#"<iframe title="{title}" width="100%" height="600" style="border: 0" src="{source}"></iframe>"#
        );
        copyable("Embed in a course page", frame)
    });
    let length =
        format!("{} characters. Some mail and chat programs cut long links short. ", address.len());
    view! {
        {copyable("Link", address.clone())}
        <p>{length}<a href=address target="_blank" rel="noopener">"Try the link"</a></p>
        {frame}
    }
    .into_any()
}
