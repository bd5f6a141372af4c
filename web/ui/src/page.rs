//! A page of the story as prose and links, timed from its paint to the choice.

use leptos::prelude::*;
use leptos::{ev, html};
use plotwright_story::reading::Timing;
use plotwright_story::{
    Choice, Debrief, Ending, Outcome, Page, Paragraph, Remark, Role, Score, Standing,
};
use web_sys::Event;

use crate::clock::ReadingClock;
use crate::keys::{Shortcuts, pressed};

#[component]
pub fn PageView(
    /// Each notification is a new showing, which takes one choice.
    #[prop(into)]
    page: Signal<Page>,
    /// Whether the host has put the page out of sight.
    #[prop(into, optional)]
    is_covered: Signal<bool>,
    #[prop(optional)] shortcuts: Shortcuts,
    #[prop(into)] on_choose: Callback<(Choice, Timing)>,
) -> impl IntoView {
    let article = NodeRef::<html::Article>::new();
    let clock = StoredValue::new_local(None::<ReadingClock>);
    let cover = move |is_covered: bool| {
        clock.with_value(|clock| clock.iter().for_each(|clock| clock.set_covered(is_covered)));
    };
    Effect::watch(move || is_covered.get(), move |&is_covered, _, _| cover(is_covered), false);

    let choose = move |index: usize, event: &Event| {
        let Some(choice) = page.with_untracked(|page| page.move_at(index).cloned()) else {
            return;
        };
        // With the clock gone, a second click while the next page is on its way does nothing.
        let Some(clock) = clock.write_value().take() else { return };
        // The link is about to go, and would take the focus with it.
        if let Some(article) = article.get_untracked() {
            let options = web_sys::FocusOptions::new();
            options.set_prevent_scroll(true);
            _ = article.focus_with_options(&options);
        }
        on_choose.run((choice, clock.timing(event)));
    };
    let keys = window_event_listener(ev::keydown, move |event| {
        let count = page.with_untracked(|page| page.choices.len());
        let index = pressed(&event).and_then(|key| shortcuts.option(key, count));
        if let Some(index) = index.filter(|_| !is_covered.get_untracked()) {
            choose(index, &event);
        }
    });
    on_cleanup(move || keys.remove());

    let contents = move || {
        let Page { heading, paragraphs, choices, asides, ending, .. } = page.get();
        clock.set_value(Some(ReadingClock::start()));
        cover(is_covered.get_untracked());
        let count = choices.len();
        let link = |(index, choice): (usize, Choice)| {
            let key = shortcuts.key(index, count).map(String::from);
            view! {
                <li>
                    <button
                        class="choice"
                        data-action=choice.action
                        aria-keyshortcuts=key.clone()
                        on:click=move |event| choose(index, &event)
                    >
                        <kbd aria-hidden="true">{key.clone()}</kbd>
                        <span>{choice.text}</span>
                    </button>
                </li>
            }
        };
        let aside = |(aside, index): (Choice, usize)| {
            view! {
                <li>
                    <button data-action=aside.action on:click=move |event| choose(index, &event)>{aside.text}</button>
                </li>
            }
        };
        // The element is reused from page to page, so it has to be told to close.
        let follow = (!asides.is_empty()).then(|| {
            view! {
                <details class="follow" prop:open=false>
                    <summary>"Follow a character"</summary>
                    <ul>{asides.into_iter().zip(count..).map(aside).collect_view()}</ul>
                </details>
            }
        });
        view! {
            {heading.map(|heading| view! { <h3>{heading}</h3> })}
            {paragraphs.iter().map(paragraph).collect_view()}
            {ending.map(closing)}
            <ol class="choices" aria-label="Choices" hidden=choices.is_empty()>
                {choices.clone().into_iter().enumerate().map(link).collect_view()}
            </ol>
            {follow}
        }
    };
    view! {
        <article class="page" tabindex="-1" aria-live="polite" aria-atomic="true" node_ref=article>
            {contents}
        </article>
    }
}

fn paragraph(paragraph: &Paragraph) -> AnyView {
    let class = match paragraph.role {
        Role::Opening => "opening",
        Role::Happened => "happened",
        Role::Situation => "situation",
        Role::Ending => "last-words",
        Role::Heading => {
            return view! { <h4 class="level-title">{paragraph.text()}</h4> }.into_any();
        }
    };
    view! { <p class=class>{paragraph.text()}</p> }.into_any()
}

fn closing(ending: Ending) -> impl IntoView {
    let is_dead_end = ending.outcome == Outcome::DeadEnd;
    let kind = if is_dead_end { "Dead end" } else { "The end" };
    let title = (!ending.title.eq_ignore_ascii_case(kind)).then_some(ending.title);
    view! {
        <footer class="ending" class:dead-end=is_dead_end>
            <span>{kind}</span>
            {title.map(|title| view! { <strong>{title}</strong> })}
        </footer>
        {ending.debrief.map(|it| debrief(*it))}
    }
}

fn debrief(Debrief { score, remarks }: Debrief) -> impl IntoView {
    let score = score.map(|Score { earned, best }| {
        view! { <p class="score">"Score: "<strong>{earned}</strong>" out of "{best}</p> }
    });
    let remark = |Remark { attribute, standing, text }| {
        let class = match standing {
            Standing::Unobserved => "unobserved",
            Standing::Known => "known",
            Standing::NotKnown => "not-known",
        };
        view! {
            <li class=class>
                <strong>{attribute}</strong>" "<span>{standing.verdict()}</span>" "
                <p hidden=text.is_empty()>{text.clone()}</p>
            </li>
        }
    };
    let has_none = remarks.is_empty();
    view! {
        <section class="debrief" aria-label="How you did">
            <h4>"How you did"</h4>
            {score}
            <ul hidden=has_none>{remarks.into_iter().map(remark).collect_view()}</ul>
        </section>
    }
}
