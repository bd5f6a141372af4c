//! A linked story in the player or the graph. It lives in memory, and touches no storage.

use leptos::prelude::*;
use leptos::{ev, html};
use plotwright_story::link::{Link, Opening, Shared};
use plotwright_ui::PageView;

use crate::graph::GraphPane;
use crate::notice::{Notice, Tone};
use crate::play::cut_short;
use crate::progress::Progress;
use crate::project::{Library, Opened, Project, Store};
use crate::session::Session;
use crate::views::Views;

#[component]
pub fn Visit(link: Link) -> impl IntoView {
    window_event_listener(ev::hashchange, |_| _ = window().location().reload());
    let shared = link.unpack();
    let edit = shared.is_ok().then(|| {
        let address = link.to(Opening::Editor, false).to_string();
        view! { <a class="button" href=address>"Edit a copy"</a> }
    });
    let masthead = (!link.is_embedded).then(|| {
        view! {
            <header class="masthead visiting">
                <h1><img src="icon.svg" alt="" width="24" height="24" />"Plotwright"</h1>
                {edit}
            </header>
        }
    });
    let content = match shared {
        Ok(shared) => story(shared, link.opening == Opening::Graph),
        Err(error) => {
            let text = format!(
                "This story cannot be opened: {error}. Ask for the link again, or for the story as a zip."
            );
            view! { <main class="book"><p class="placeholder" role="alert">{text}</p></main> }
                .into_any()
        }
    };
    (masthead, content)
}

fn story(shared: Shared, has_graph: bool) -> AnyView {
    let library = Library::of_one(Store::new(Opened::in_memory()), Views::new(), shared);
    let session = Session::open(Project::open(library));
    let graph = has_graph.then(|| {
        view! {
            <section class="pane" id="pane-graph" aria-label="Graph">
                <GraphPane
                    drawing=session.drawing.into()
                    choices=Signal::derive(move || session.followed())
                    stale=session.is_stale.into()
                    on_play=Callback::new(move |choices| session.jump(choices))
                    on_grow=Callback::new(move |()| session.grow())
                />
            </section>
        }
    });
    let halt = move || {
        session.halt.get().map(|_| {
            view! {
                <Notice tone=Tone::Warn>
                    <span>"The story has stopped."</span>
                    <button class="button" on:click=move |_| session.resume()>"Try again"</button>
                </Notice>
            }
        })
    };
    view! {
        <Progress session />
        {halt}
        <main class="panes visit">{graph}{reader(session)}</main>
    }
    .into_any()
}

fn reader(session: Session) -> AnyView {
    let shown = session.shown;
    let title = move || shown.read().as_ref().map(|shown| shown.played.title.clone());
    let page = Signal::derive(move || shown.get().map(|it| it.played.page).unwrap_or_default());
    let is_first = move || session.followed().is_empty();
    let book = NodeRef::<html::Div>::new();
    Effect::new(move || {
        title().inspect(|title| document().set_title(title));
        book.get().iter().for_each(|book| book.set_scroll_top(0));
    });
    let placeholder = move || {
        let text = move || match session.is_stale.get() {
            true => "This story has errors, so it cannot be played.",
            false => "Setting the stage…",
        };
        view! { <p class="placeholder">{text}</p> }
    };
    let refusal = move || {
        let text = format!("Playing under the story’s own manager: {}", session.refusal.get()?);
        Some(view! { <Notice tone=Tone::Warn>{text}</Notice> })
    };
    view! {
        <section class="pane" aria-label="Story">
            <h2 class="visually-hidden">"Story"</h2>
            {refusal}
            {move || cut_short(session)}
            <div class="book" node_ref=book>
                <Show when=move || shown.read().is_some() fallback=placeholder>
                    <div class="running-head">
                        <span>{title}</span>
                        <span class="folio">{move || session.followed().len() + 1}</span>
                    </div>
                    <PageView page on_choose=move |choice, timing| session.choose(choice, timing) />
                    <div class="turning">
                        <button class="button quiet" disabled=is_first on:click=move |_| session.undo()>"Undo"</button>
                        <button class="button quiet" disabled=is_first on:click=move |_| session.restart()>"Restart"</button>
                    </div>
                </Show>
            </div>
        </section>
    }
    .into_any()
}
