//! The guided tour: a card beside the studio, which stays usable throughout. `tour.css` points the
//! card at each step's part of the screen.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use crate::panes::{Layout, Pane};

/// In local storage, apart from the author's work, so that failing to save it raises no alarm.
const SEEN_KEY: &str = "plotwright.tour-seen";

struct Step {
    /// What `tour.css` calls the part of the screen.
    target: &'static str,
    pane: Option<Pane>,
    title: &'static str,
    text: &'static str,
}

const STEPS: [Step; 6] = [
    Step {
        target: "play",
        pane: Some(Pane::Play),
        title: "Play a story",
        text: "This is what a reader sees. Try a choice now, with a click or its number key. \
            Undo takes it back.",
    },
    Step {
        target: "graph",
        pane: Some(Pane::Graph),
        title: "See every way through",
        text: "Nobody drew these branches: they follow from the story’s rules. Green pages are \
            endings, and red ones are dead ends. Pick any page to play from there.",
    },
    Step {
        target: "write",
        pane: Some(Pane::Write),
        title: "Change the rules or the words",
        text: "domain.pddl says what can happen, problem.pddl how things start and end, and \
            story.xml holds the prose. The page and the graph follow as you type.",
    },
    Step {
        target: "report",
        pane: None,
        title: "Find what needs work",
        text: "The report says how many players reach each ending, how they fall into dead ends, \
            and which of your words nobody sees.",
    },
    Step {
        target: "compare",
        pane: None,
        title: "Keep readers on course",
        text: "A manager steers everything but the player, and can rescue a story from a dead \
            end. Compare shows what each would do for yours.",
    },
    Step {
        target: "library",
        pane: None,
        title: "Start your own",
        text: "The library has templates, examples and your stories. When yours is ready, Share \
            makes a link to it, and Study publishes it. The ? button repeats this tour.",
    },
];

/// Notes the visit. Where that cannot be done, the tour would come back every time, so it waits to
/// be asked for.
fn is_first_visit() -> bool {
    let Ok(Some(storage)) = window().local_storage() else { return false };
    storage.get_item(SEEN_KEY) == Ok(None) && storage.set_item(SEEN_KEY, "1").is_ok()
}

/// The help button, and the card that it opens.
#[component]
pub fn Tour(layout: Layout) -> impl IntoView {
    let at = RwSignal::new(0);
    let is_open = RwSignal::new(is_first_visit());
    let (help, next) = (NodeRef::<html::Button>::new(), NodeRef::<html::Button>::new());
    let focus = |button: NodeRef<html::Button>| {
        button.get_untracked().iter().for_each(|button| _ = button.focus());
    };
    let step = move || &STEPS[at.get()];
    let is_last = move || at.get() + 1 == STEPS.len();

    let go_to = move |index: usize| {
        at.set(index);
        STEPS[index].pane.into_iter().for_each(|pane| layout.show(pane));
    };
    let close = move || {
        is_open.set(false);
        focus(help);
    };
    let on_help = move |_| {
        is_open.set(true);
        go_to(0);
        // The card cannot take the focus until it is shown.
        request_animation_frame(move || focus(next));
    };
    let on_back = move |_| {
        go_to(at.get_untracked().saturating_sub(1));
        if at.get_untracked() == 0 {
            focus(next);
        }
    };
    let on_next = move |_| if untrack(is_last) { close() } else { go_to(at.get_untracked() + 1) };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    view! {
        <button class="button quiet tour-help" aria-label="Guided tour" title="Guided tour" node_ref=help on:click=on_help>
            <span aria-hidden="true">"?"</span>
        </button>
        <div class="tour" hidden=move || !is_open.get() data-target=move || is_open.get().then(|| step().target)>
            <div class="tour-ring"></div>
            <section class="tour-card" role="dialog" aria-label="Guided tour" tabindex="-1" on:keydown=on_key>
                <div aria-live="polite" aria-atomic="true">
                    <p class="tour-count">{move || format!("Tour · {} of {}", at.get() + 1, STEPS.len())}</p>
                    <h2>{move || step().title}</h2>
                    <p>{move || step().text}</p>
                </div>
                <div class="tour-buttons">
                    <button class="button quiet" on:click=move |_| close()>"Close the tour"</button>
                    <button class="button" hidden=move || at.get() == 0 on:click=on_back>"Back"</button>
                    <button class="button primary" node_ref=next on:click=on_next>
                        {move || if is_last() { "Done" } else { "Next" }}
                    </button>
                </div>
            </section>
        </div>
    }
    .into_any()
}
