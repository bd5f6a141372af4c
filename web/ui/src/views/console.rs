//! What goes above and below the page to make it a console.

use leptos::html;
use leptos::prelude::*;
use plotwright_story::console::{self, Completion, NOTHING_TO_UNDO, Order};
use plotwright_story::{Choice, Page, Role};
use web_sys::{Event, KeyboardEvent};

use super::Rewind;

/// The lines that are kept above the page.
const SCROLLBACK: usize = 200;
const SUGGESTIONS: usize = 10;

/// Its class, and its text.
type Line = (&'static str, String);

#[derive(Clone, Copy)]
pub struct Console {
    page: Signal<Page>,
    rewind: Rewind,
    choose: Callback<(Choice, Event)>,
    reader: StoredValue<console::Console>,
    earlier: RwSignal<Vec<Line>>,
    /// Since the page was shown.
    replies: RwSignal<Vec<Line>>,
    draft: RwSignal<String>,
    history: StoredValue<Vec<String>>,
    /// How many commands back the draft is from.
    recalled: StoredValue<usize>,
}

fn prose(page: &Page, is_wanted: fn(Role) -> bool) -> Vec<Line> {
    let paragraphs = page.paragraphs.iter().filter(|it| is_wanted(it.role));
    let heading = page.heading.iter().map(|heading| ("place", heading.clone()));
    heading.chain(paragraphs.map(|it| ("told", it.text()))).collect()
}

fn show(lines: RwSignal<Vec<Line>>) -> impl IntoView {
    move || lines.get().into_iter().map(|it| view! { <p class=it.0>{it.1}</p> }).collect_view()
}

impl Console {
    pub fn new(page: Signal<Page>, rewind: Rewind, choose: Callback<(Choice, Event)>) -> Self {
        let (earlier, replies) = (RwSignal::<Vec<Line>>::default(), RwSignal::default());
        Effect::new(move |last: Option<Vec<Line>>| {
            let now = prose(&page.read(), |_| true);
            let said: Vec<Line> = std::mem::take(&mut replies.write());
            // An edit that leaves the page as it was adds nothing.
            if let Some(last) = last.filter(|last| *last != now || !said.is_empty()) {
                earlier.update(|lines| {
                    lines.extend(last.into_iter().chain(said));
                    lines.drain(..lines.len().saturating_sub(SCROLLBACK));
                });
            }
            now
        });
        Self {
            page,
            rewind,
            choose,
            reader: StoredValue::default(),
            earlier,
            replies,
            draft: RwSignal::default(),
            history: StoredValue::default(),
            recalled: StoredValue::default(),
        }
    }

    fn submit(self, event: Event) {
        event.prevent_default();
        let line = std::mem::take(&mut *self.draft.write());
        self.recalled.set_value(0);
        if !line.trim().is_empty() && self.history.read_value().last() != Some(&line) {
            self.history.write_value().push(line.clone());
        }
        let page = self.page.get_untracked();
        let order = self.reader.write_value().read(&line, &page);
        self.replies.write().push(("typed", line));
        let say = |text: &str| self.replies.write().push(("reply", text.to_owned()));
        match order {
            Order::Choose(choice) => self.choose.run((choice, event)),
            Order::Look => self.replies.write().extend(prose(&page, |it| it == Role::Situation)),
            Order::Undo if self.rewind.can_undo.get_untracked() => self.rewind.undo.run(()),
            Order::Undo => say(NOTHING_TO_UNDO),
            Order::Restart => self.rewind.restart.run(()),
            Order::Quit => say("You can close this page whenever you like."),
            Order::Say(lines) => lines.iter().for_each(|line| say(line)),
        }
    }

    fn recall(self, steps: isize) {
        let history = self.history.read_value();
        let back = self.recalled.get_value().saturating_add_signed(steps).min(history.len());
        if back != self.recalled.get_value() {
            self.recalled.set_value(back);
            self.draft.set(history.get(history.len() - back).cloned().unwrap_or_default());
        }
    }

    fn press(self, event: KeyboardEvent) {
        let line = self.draft.get_untracked();
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "ArrowUp" => self.recall(1),
            "ArrowDown" => self.recall(-1),
            "Tab" if !event.shift_key() && !line.is_empty() => {
                let longer = Completion::of(&line, &self.page.read_untracked()).extend(&line);
                // With nothing to add, Tab moves on as usual, to the suggestions.
                if longer == line {
                    return;
                }
                self.draft.set(longer);
            }
            _ => return,
        }
        event.prevent_default();
    }

    pub fn scrollback(self) -> impl IntoView {
        view! { <div class="scrollback">{show(self.earlier)}</div> }
    }

    pub fn prompt(self) -> impl IntoView {
        let (form, input) = (NodeRef::<html::Form>::new(), NodeRef::<html::Input>::new());
        let focus = move || input.get_untracked().map(|input| input.focus());
        Effect::new(move || _ = input.get().map(|input| input.focus()));
        Effect::new(move || {
            self.replies.track();
            if let Some(form) = form.get() {
                request_animation_frame(move || form.scroll_into_view_with_bool(false));
            }
        });
        let suggestions = move || {
            let line = self.draft.get();
            let Completion { start, words } = Completion::of(&line, &self.page.read());
            let suggestion = |word: String| {
                let longer = format!("{}{word} ", &line[..start]);
                let take = move |_| {
                    self.draft.set(longer.clone());
                    focus();
                };
                view! { <button type="button" on:click=take>{word}</button> }
            };
            words.into_iter().take(SUGGESTIONS).map(suggestion).collect_view()
        };
        view! {
            <div class="replies" role="log">{show(self.replies)}</div>
            <form class="command" node_ref=form on:submit=move |event| self.submit(event.into())>
                <input
                    node_ref=input
                    aria-label="Command"
                    placeholder="Type a command, or help"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    enterkeyhint="go"
                    prop:value=move || self.draft.get()
                    on:input=move |event| self.draft.set(event_target_value(&event))
                    on:keydown=move |event| self.press(event)
                />
                <div class="suggestions" role="group" aria-label="Suggestions">{suggestions}</div>
            </form>
        }
    }
}
