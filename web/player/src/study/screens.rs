//! The screens that a participant answers.

use leptos::ev;
use leptos::prelude::*;
use plotwright_story::{Choice, Page};
use plotwright_study::FlowError;
use plotwright_study::screen::{Reaction, Screen};
use plotwright_ui::{PageView, ReadingClock, Shortcuts, pressed};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, KeyboardEvent};

use super::session::Session;
use super::{exit, questions};

/// Times one showing of a screen, and takes one answer to it.
#[derive(Clone, Copy)]
pub struct Responder {
    session: Session,
    clock: StoredValue<Option<ReadingClock>, LocalStorage>,
}

impl Responder {
    fn start(session: Session) -> Self {
        let clock = StoredValue::new_local(Some(ReadingClock::start()));
        Effect::new(move || {
            let is_covered = session.is_covered.get();
            clock.read_value().iter().for_each(|clock| clock.set_covered(is_covered));
        });
        Self { session, clock }
    }

    pub fn try_answer(self, reaction: Reaction, event: &Event) -> Result<(), FlowError> {
        let timing = self.clock.try_with_value(|clock| Some(clock.as_ref()?.timing(event)));
        self.session.react(reaction, timing.flatten().ok_or(FlowError::Unfit)?)?;
        self.clock.set_value(None);
        Ok(())
    }

    fn answer(self, reaction: Reaction, event: &Event) {
        _ = self.try_answer(reaction, event);
    }

    fn on_key(self, meaning: impl Fn(char, &KeyboardEvent) -> Option<Reaction> + 'static) {
        let keys = window_event_listener(ev::keydown, move |event| {
            let key = pressed(&event).filter(|_| !self.session.is_covered.get_untracked());
            if let Some(reaction) = key.and_then(|key| meaning(key, &event)) {
                event.prevent_default();
                self.answer(reaction, &event);
            }
        });
        on_cleanup(move || keys.remove());
    }
}

pub fn view(session: Session, screen: Screen) -> AnyView {
    let responder = Responder::start(session);
    match screen {
        Screen::Consent { title, paragraphs } => {
            let consent = move |is_given| {
                move |event: ev::MouseEvent| responder.answer(Reaction::Consent(is_given), &event)
            };
            let actions = view! {
                <div class="actions">
                    <button class="action primary" on:click=consent(true)>"I agree to take part"</button>
                    <button class="action" on:click=consent(false)>"I do not agree"</button>
                </div>
            };
            sheet("consent", title, paragraphs, (contact(session), actions).into_any())
        }
        Screen::Text { title, paragraphs } => {
            let actions = view! { <div class="actions">{onward(responder)}</div> };
            sheet("text", title, paragraphs, actions.into_any())
        }
        Screen::Sentence(text) => sentence(responder, text),
        Screen::Choice { prompt, options } => choice(responder, prompt, options),
        Screen::Page(page) => whole_page(responder, page),
        Screen::Questions { title, context, questions } => {
            sheet("questions", title, context, questions::view(responder, questions).into_any())
        }
        Screen::Done(done) => exit::view(session, done).into_any(),
    }
}

/// Puts the keyboard and the screen reader at the start of the screen.
pub fn focus() {
    if let Ok(Some(start)) = document().query_selector("main [data-start], main .page") {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = start.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

fn frame(kind: &'static str, contents: AnyView) -> AnyView {
    Effect::new(|| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        // A frame that takes the focus unasked pulls it out of the page around it.
        let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
        if !is_framed || document().has_focus() == Ok(true) {
            focus();
        }
    });
    view! { <section class="screen" data-screen=kind>{contents}</section> }.into_any()
}

/// A title and prose, above whatever there is to do.
pub fn sheet(kind: &'static str, title: String, paragraphs: Vec<String>, rest: AnyView) -> AnyView {
    let paragraphs = paragraphs.into_iter().map(|text| view! { <p dir="auto">{text}</p> });
    let contents = view! {
        <h2 dir="auto" tabindex="-1" data-start="">{title}</h2>
        <div class="prose">{paragraphs.collect_view()}</div>
        {rest}
    };
    frame(kind, contents.into_any())
}

pub fn contact(session: Session) -> Option<impl IntoView> {
    let contact = session.state.read_value().cover.study.contact.clone()?;
    Some(view! { <p class="aside">"The researcher’s contact: "<strong>{contact}</strong></p> })
}

/// Space still presses any other button that has the focus.
fn is_free_space(key: char, event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    key == ' ' && target.is_none_or(|it| it.matches("button:not(.onward)") != Ok(true))
}

fn onward(responder: Responder) -> impl IntoView {
    responder.on_key(|key, event| {
        // While there is more to read below, Space scrolls as it usually does.
        let button = document().query_selector(".onward").ok()??;
        let is_in_sight =
            button.get_bounding_client_rect().top() < window().inner_height().ok()?.as_f64()?;
        (is_free_space(key, event) && is_in_sight).then_some(Reaction::Continue)
    });
    view! {
        <button
            class="action primary onward"
            aria-keyshortcuts="Space"
            on:click=move |event| responder.answer(Reaction::Continue, &event)
        >
            "Continue"<kbd aria-hidden="true">"Space"</kbd>
        </button>
    }
}

fn sentence(responder: Responder, text: String) -> AnyView {
    responder.on_key(|key, event| is_free_space(key, event).then_some(Reaction::Continue));
    // With the focus on a button that the sentence describes, a screen reader needs one key too.
    let timed = leptos::attr::custom::custom_attribute("elementtiming", "sentence");
    let contents = view! {
        <p id="line" class="line" dir="auto" {..timed}>{text}</p>
        <div class="keys">
            <button
                class="key onward"
                data-start=""
                aria-describedby="line"
                aria-keyshortcuts="Space"
                on:click=move |event| responder.answer(Reaction::Continue, &event)
            >
                <kbd aria-hidden="true">"Space"</kbd>
                <span>"Next"</span>
            </button>
        </div>
    };
    frame("sentence", contents.into_any())
}

fn choice(responder: Responder, prompt: String, options: Vec<String>) -> AnyView {
    let count = options.len();
    responder.on_key(move |key, _| Shortcuts::HomeRow.option(key, count).map(Reaction::Choose));
    let option = |(index, text): (usize, String)| {
        let key = Shortcuts::HomeRow.key(index, count).map(String::from);
        view! {
            <button
                class="key"
                aria-keyshortcuts=key.clone()
                on:click=move |event| responder.answer(Reaction::Choose(index), &event)
            >
                <kbd aria-hidden="true">{key.clone()}</kbd>
                <span dir="auto">{text}</span>
            </button>
        }
    };
    let contents = view! {
        <h2 id="line" class="line" dir="auto" tabindex="-1" data-start="">{prompt}</h2>
        <div class="keys" role="group" aria-labelledby="line" class:many=count != 2>
            {options.into_iter().enumerate().map(option).collect_view()}
        </div>
    };
    frame("choice", contents.into_any())
}

fn whole_page(responder: Responder, page: Page) -> AnyView {
    let choices = page.choices.clone();
    let is_last = choices.is_empty();
    let on_choose = move |chosen: Choice, timing| {
        if let Some(index) = choices.iter().position(|choice| *choice == chosen) {
            _ = responder.session.react(Reaction::Choose(index), timing);
        }
    };
    let contents = view! {
        <h2 class="visually-hidden">"The story"</h2>
        <PageView page is_covered=responder.session.is_covered shortcuts=Shortcuts::HomeRow on_choose />
        {is_last.then(|| view! { <div class="actions">{onward(responder)}</div> })}
    };
    frame("page", contents.into_any())
}
