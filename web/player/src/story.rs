//! A published story with no study: a book that keeps its place.

use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_protocol::Setup;
use plotwright_story::map::Map;
use plotwright_story::{Choice, Package, Page};
use plotwright_study::publish::Content;
use plotwright_ui::{PlayMode, PlayViews, Rewind};

use crate::browser::{Shelf, frame_ms};
use crate::planner::Planner;

const CHOICES: &str = "choices";
const MODE: &str = "view";

#[derive(Clone, Copy)]
struct Book {
    parts: StoredValue<Parts, LocalStorage>,
    /// `None` until a saved place has been found again.
    page: RwSignal<Option<(Page, Map)>>,
    /// Those that led to the page.
    choices: RwSignal<Vec<String>>,
    /// Those that lead to the page being written.
    wanted: RwSignal<Option<Vec<String>>>,
    /// Where the reader was before a restart, which can be undone too.
    abandoned: RwSignal<Vec<String>>,
    failure: RwSignal<Option<String>>,
}

struct Parts {
    setup: Setup,
    opening: (Page, Map),
    planner: Planner,
    shelf: Shelf,
}

impl Book {
    fn turn_to(self, choices: Vec<String>) {
        self.failure.set(None);
        self.parts.read_value().shelf.write(CHOICES, &choices);
        if choices.is_empty() {
            let opening = self.parts.read_value().opening.clone();
            return self.show(opening, choices);
        }
        self.wanted.set(Some(choices.clone()));
        let (planner, setup) = self.parts.with_value(|it| (it.planner.clone(), it.setup.clone()));
        spawn_local(async move {
            let played = planner.read(setup, choices.clone()).await;
            match played {
                _ if self.wanted.get_untracked() != Some(choices) => {}
                Ok((written, followed)) => self.show(written, followed),
                Err(why) => self.failure.set(Some(why)),
            }
        });
    }

    fn show(self, page: (Page, Map), choices: Vec<String>) {
        self.wanted.set(None);
        self.choices.set(choices);
        self.page.set(Some(page));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn place(self) -> Vec<String> {
        self.wanted.get().unwrap_or_else(|| self.choices.get())
    }

    fn choose(self, choice: Choice) {
        self.abandoned.set(Vec::new());
        self.turn_to([self.choices.get_untracked(), vec![choice.action]].concat());
    }

    fn undo(self) {
        let mut choices = untrack(|| self.place());
        if choices.pop().is_none() {
            choices = std::mem::take(&mut self.abandoned.write());
        }
        self.turn_to(choices);
    }

    fn restart(self) {
        self.abandoned.set(untrack(|| self.place()));
        self.turn_to(Vec::new());
    }
}

pub fn view(
    title: String,
    package: Package,
    opening: (Page, Map),
    is_pilot: bool,
) -> impl IntoView {
    let path = window().location().pathname().unwrap_or_default();
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    let shelf = if is_pilot { Shelf::default() } else { Shelf::open(&["story", folder]) };
    let saved = shelf.read(CHOICES).unwrap_or_default();
    let view: Option<String> = shelf.read(MODE);
    let mode = PlayMode::ALL.into_iter().find(|mode| Some(mode.name()) == view.as_deref());
    let mode = RwSignal::new(mode.unwrap_or_default());
    let setup = Setup { package, manager: None, seed: Content::SEED };
    let planner = Planner::default();
    let book = Book {
        parts: StoredValue::new_local(Parts { setup, opening, planner: planner.clone(), shelf }),
        page: RwSignal::default(),
        choices: RwSignal::default(),
        wanted: RwSignal::default(),
        abandoned: RwSignal::default(),
        failure: RwSignal::default(),
    };
    book.turn_to(saved);
    // The planner and the story load while the first page is read, and not before it is shown.
    spawn_local(async move {
        frame_ms().await;
        let setup = book.parts.read_value().setup.clone();
        _ = planner.play(setup, Vec::new()).await;
    });

    let has_page = Memo::new(move |_| book.page.read().is_some());
    let page = Signal::derive(move || book.page.get().unwrap_or_default().0);
    let map = Signal::derive(move || book.page.get().unwrap_or_default().1);
    let keep = move |mode: &PlayMode| book.parts.read_value().shelf.write(MODE, &mode.name());
    Effect::watch(move || mode.get(), move |mode, _, _| keep(mode), false);
    let rewind = Rewind {
        can_undo: Signal::derive(move || {
            !book.place().is_empty() || !book.abandoned.read().is_empty()
        }),
        undo: Callback::new(move |()| book.undo()),
        restart: Callback::new(move |()| book.restart()),
    };
    let status = move || {
        match (book.failure.get(), book.wanted.get()) {
        (Some(why), Some(wanted)) => view! {
            <p class="notice">
                {why}" "
                <button class="link" on:click=move |_| book.turn_to(wanted.clone())>"Try again"</button>
            </p>
        }
        .into_any(),
        (None, Some(_)) => view! { <p class="waiting">"Writing the page…"</p> }.into_any(),
        (_, None) => ().into_any(),
    }
    };
    view! {
        <header class="top">
            <h1>{title}</h1>
            <button
                class="link"
                disabled=move || !rewind.can_undo.get()
                on:click=move |_| book.undo()
            >
                "Undo"
            </button>
            <button class="link" disabled=move || book.place().is_empty() on:click=move |_| book.restart()>
                "Restart"
            </button>
        </header>
        <main class="book">
            <Show when=move || has_page.get()>
                <h2 class="folio">{move || format!("Page {}", book.choices.read().len() + 1)}</h2>
                <PlayViews mode page map rewind on_choose=move |choice, _| book.choose(choice) />
            </Show>
            <div role="status">{status}</div>
        </main>
    }
}
