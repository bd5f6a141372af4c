//! One playthrough as a page of links, a console or a map. The page itself is in all three.

mod console;
mod map;

use leptos::prelude::*;
use plotwright_story::map::Map;
use plotwright_story::reading::Timing;
use plotwright_story::{Choice, Page};
use web_sys::Event;

use crate::{PageView, ReadingClock};
use console::Console;
use map::MapView;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum PlayMode {
    #[default]
    Page,
    Console,
    Map,
}

impl PlayMode {
    pub const ALL: [Self; 3] = [Self::Page, Self::Console, Self::Map];

    pub fn name(self) -> &'static str {
        match self {
            Self::Page => "Page",
            Self::Console => "Console",
            Self::Map => "Map",
        }
    }
}

/// The ways back that the host offers.
#[derive(Clone, Copy)]
pub struct Rewind {
    pub can_undo: Signal<bool>,
    pub undo: Callback<()>,
    pub restart: Callback<()>,
}

#[component]
pub fn PlayViews(
    mode: RwSignal<PlayMode>,
    /// Each notification is a new showing, which takes one choice.
    page: Signal<Page>,
    map: Signal<Map>,
    #[prop(into, optional)] is_covered: Signal<bool>,
    rewind: Rewind,
    #[prop(into)] on_choose: Callback<(Choice, Timing)>,
) -> impl IntoView {
    let clock = StoredValue::new_local(None::<ReadingClock>);
    let cover = move |is_covered: bool| {
        clock.with_value(|clock| clock.iter().for_each(|clock| clock.set_covered(is_covered)));
    };
    Effect::new(move || {
        page.track();
        clock.set_value(Some(ReadingClock::start()));
        cover(is_covered.get_untracked());
    });
    Effect::new(move || cover(is_covered.get()));
    let choose = Callback::new(move |(choice, event): (Choice, Event)| {
        let Some(clock) = clock.write_value().take() else { return };
        on_choose.run((choice, clock.timing(&event)));
    });

    let tab = move |it: PlayMode| {
        let is_on = move || if mode.get() == it { "true" } else { "false" };
        view! { <button aria-pressed=is_on on:click=move |_| mode.set(it)>{it.name()}</button> }
    };
    let console = Console::new(page, rewind, choose);
    let is = move |it| mode.get() == it;
    view! {
        <div class="play-views" data-mode=move || mode.get().name()>
            <div class="modes" role="group" aria-label="Play as">{PlayMode::ALL.map(tab)}</div>
            <div class="play-area">
                {move || is(PlayMode::Map).then(|| view! { <MapView page map choose /> })}
                {move || is(PlayMode::Console).then(|| console.scrollback())}
                <PageView page is_covered on_choose />
                {move || is(PlayMode::Console).then(|| console.prompt())}
            </div>
        </div>
    }
}
