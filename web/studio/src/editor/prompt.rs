//! The editor's buttons, its remarks, and the box in which a command asks for more.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::assistant::{Assistant, Entry, Prompt, Remark};
use super::commands::Command;
use super::problems::with_code;

/// The rest are found by typing.
const MOST_LISTED: usize = 200;

#[component]
pub fn Tools(assistant: Assistant) -> impl IntoView {
    let button = move |text: &'static str, command: Command| {
        view! {
            <button
                class="button quiet"
                title=format!("{} ({})", command.name(), command.key())
                on:click=move |_| assistant.run(command)
            >
                {text}
                {(command == Command::All).then(|| view! { " "<kbd>{command.key()}</kbd> })}
            </button>
        }
    };
    let prompt = move |prompt| match prompt {
        Prompt::Pick { title, entries } => view! { <Picker assistant title entries /> }.into_any(),
        Prompt::Rename(name) => view! { <Renamer assistant name /> }.into_any(),
    };
    view! {
        <div class="editor-tools">
            {button("Insert…", Command::Insert)}
            {button("Outline", Command::Outline)}
            {button("Format", Command::Format)}
            {button("Commands", Command::All)}
            {move || assistant.prompt.get().map(prompt)}
        </div>
    }
}

#[component]
pub fn Remarks(assistant: Assistant) -> impl IntoView {
    let remark = move |Remark { text, undo_in }| {
        let undo = move |file: String| {
            view! {
                <button class="button" on:click=move |_| assistant.undo_in(file.clone())>
                    "Undo the change"
                </button>
            }
        };
        view! { <p><span>{with_code(&text)}</span>{undo_in.map(undo)}</p> }
    };
    view! { <div class="editor-remark" aria-live="polite">{move || assistant.remark.get().map(remark)}</div> }
}

/// A field that takes the focus, in a box that closes when it loses it.
fn field(assistant: Assistant) -> NodeRef<html::Input> {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        let Some(input) = input.get() else { return };
        _ = input.focus();
        input.select();
        let listener = gloo::events::EventListener::new(&input, "blur", move |_| {
            assistant.prompt.try_set(None);
        });
        StoredValue::new_local(listener);
    });
    input
}

#[component]
fn Picker(assistant: Assistant, title: String, entries: Vec<Entry>) -> impl IntoView {
    let (query, current) = (RwSignal::new(String::new()), RwSignal::new(0_usize));
    let entries = StoredValue::new(entries);
    let matches = Memo::new(move |_| {
        let (query, entries) = (query.read().to_lowercase(), entries.read_value());
        let fits = |&at: &usize| {
            let text = format!("{} {}", entries[at].label, entries[at].detail).to_lowercase();
            query.split_whitespace().all(|word| text.contains(word))
        };
        (0..entries.len()).filter(fits).collect::<Vec<_>>()
    });
    let pick = move |row: usize| {
        let entry = matches.read_untracked().get(row).map(|&at| entries.read_value()[at].clone());
        if let Some(entry) = entry {
            assistant.perform(entry.deed);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let (row, rows) = (current.get(), matches.read().len().clamp(1, MOST_LISTED));
        let move_to = |row: usize| {
            current.set(row % rows);
            if let Some(option) = document().get_element_by_id(&format!("entry-{}", row % rows)) {
                option.scroll_into_view_with_bool(false);
            }
        };
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "ArrowDown" => move_to(row + 1),
            "ArrowUp" => move_to(row + rows - 1),
            "Enter" => pick(row),
            "Escape" => assistant.focus(),
            _ => return,
        }
        event.prevent_default();
    };
    let option = move |(row, at): (usize, usize)| {
        let Entry { label, detail, is_nested, .. } = &entries.read_value()[at];
        view! {
            <li
                id=format!("entry-{row}")
                role="option"
                class:nested=*is_nested
                aria-selected=move || (current.get() == row).to_string()
                on:click=move |_| pick(row)
            >
                <span>{with_code(label)}</span>
                <small>{detail.clone()}</small>
            </li>
        }
    };
    let footer = move || match matches.read().len() {
        0 => "Nothing matches.".to_owned(),
        count @ ..=MOST_LISTED => {
            format!("{count} found. ↑ ↓ to move, Enter to pick, Esc to close.")
        }
        count => format!("The first {MOST_LISTED} of {count}. Type to narrow them down."),
    };
    let input = field(assistant);
    view! {
        <div class="editor-prompt" role="dialog" aria-label=title.clone()>
            <input
                role="combobox"
                aria-expanded="true"
                aria-controls="entries"
                aria-activedescendant=move || format!("entry-{}", current.get())
                aria-label=title.clone()
                placeholder=title.clone()
                node_ref=input
                on:keydown=on_key
                on:input=move |event| {
                    query.set(event_target_value(&event));
                    current.set(0);
                }
            />
            <ul id="entries" role="listbox" aria-label=title.clone() on:mousedown=|event| event.prevent_default()>
                {move || matches.get().into_iter().take(MOST_LISTED).enumerate().map(option).collect_view()}
            </ul>
            <p>{footer}</p>
        </div>
    }
}

#[component]
fn Renamer(assistant: Assistant, name: String) -> impl IntoView {
    let refusal = RwSignal::new(None::<String>);
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" if !event.is_composing() => {
                refusal.try_set(assistant.rename(&event_target_value(&event)).err());
            }
            "Escape" => assistant.focus(),
            _ => return,
        }
        event.prevent_default();
    };
    let advice = format!("Enter renames `{name}` in every file. Esc leaves it.");
    let input = field(assistant);
    view! {
        <div class="editor-prompt" role="dialog" aria-label="Rename">
            <input aria-label="New name" spellcheck="false" autocapitalize="off" value=name node_ref=input on:keydown=on_key />
            <p aria-live="polite" class:refused=move || refusal.read().is_some()>
                {move || with_code(refusal.read().as_ref().unwrap_or(&advice))}
            </p>
        </div>
    }
}
