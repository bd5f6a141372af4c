//! Draws a [`Map`], and turns picks and arrow keys into choices.

use leptos::html;
use leptos::prelude::*;
use plotwright_story::map::{
    Exit, Heading, Item, Light, Map, NO_PLACES, Point, ROOM, Room, Token, icons,
};
use plotwright_story::{Choice, Figure, Page};
use web_sys::{Event, KeyboardEvent};

/// Stands for the one picture that is not an object's.
const ARROW: &str = "arrow";

#[derive(Clone, Copy)]
struct Board {
    page: Signal<Page>,
    map: Signal<Map>,
    choose: Callback<(Choice, Event)>,
    picked: RwSignal<Option<Item>>,
    window: NodeRef<html::Div>,
}

fn icon(name: &str) -> impl IntoView + use<> {
    let path = if name == ARROW { "M5 12h14M13 6l6 6-6 6" } else { icons::path(name) };
    view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

fn line(points: &[Point]) -> String {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
    format!("M{}", points.join("L"))
}

fn at((x, y): Point) -> (&'static str, String) {
    ("translate", format!("{x}px {y}px"))
}

fn caption(item: &Item) -> String {
    [std::slice::from_ref(&item.name), &item.notes].concat().join(", ")
}

impl Board {
    fn take(self, index: usize, event: Event) {
        let Some(choice) = self.page.read_untracked().choices.get(index).cloned() else { return };
        self.focus();
        self.choose.run((choice, event));
    }

    /// What was pressed is about to go, and would take the focus with it.
    fn focus(self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = self.window.get_untracked().map(|window| window.focus_with_options(&options));
    }

    /// `style` is set as one property, since the published page's policy forbids the attribute.
    fn button(self, item: Item, class: String, style: (&'static str, String)) -> AnyView {
        let (id, name, label) = (item.id.clone(), item.name.clone(), caption(&item));
        let (picture, note) = (icon(&item.icon), item.notes.first().cloned());
        let class = if item.choices.is_empty() { class } else { class + " usable" };
        let pick = move |event: web_sys::MouseEvent| match item.travel {
            Some(index) if item.choices.len() == 1 => self.take(index, event.into()),
            _ => self.picked.set(Some(item.clone())),
        };
        view! {
            <button class=class style=style data-id=id title=label.clone() aria-label=label on:click=pick>
                {picture}
                <span>{name}</span>
                <small>{note}</small>
            </button>
        }
        .into_any()
    }

    fn room(self, Room { item, centre, light }: Room) -> AnyView {
        let light = match light {
            Light::Here => "here",
            Light::Seen => "seen",
            Light::Visited => "visited",
            Light::Unvisited => "unvisited",
        };
        let corner = (centre.0 - ROOM.0 / 2, centre.1 - ROOM.1 / 2);
        self.button(item, format!("room {light}"), at(corner))
    }

    fn exit(self, Exit { mut item, is_door, is_open, spot, heading }: Exit) -> Option<AnyView> {
        if !is_door {
            item.icon = if is_open { ARROW } else { "bars" }.to_owned();
        }
        if item.notes.iter().any(|note| note == "locked") {
            item.icon = "lock".to_owned();
        }
        let class = match heading {
            _ if !is_open => "exit shut",
            _ if is_door => "exit",
            Heading::South => "exit south",
            Heading::West => "exit west",
            Heading::North => "exit north",
            _ => "exit",
        };
        let is_over = self.page.read_untracked().ending.is_some();
        (is_door || !is_over).then(|| self.button(item, class.to_owned(), at(spot)))
    }

    fn token(self, Token { item, kind, route, percent, is_leaving }: Token) -> impl IntoView {
        let kind = match kind {
            Figure::Player => "player",
            Figure::Person => "person",
            Figure::Place | Figure::Thing => "thing",
        };
        // A path of no length places nothing.
        let path = format!("path('{}h.01')", line(&route));
        let button = self.button(item, format!("token {kind}"), ("scale", format!("{percent}%")));
        view! {
            <div class="walker" class:leaving=is_leaving inert=is_leaving style:offset-path=path>
                {button}
            </div>
        }
    }

    fn floor(self) -> impl IntoView {
        let Map { size, rooms, ways, tokens, .. } = self.map.get();
        let paths: String = ways.iter().map(|way| line(&way.path)).collect();
        let exits = ways.into_iter().filter_map(|way| self.exit(way.exit?));
        let tokens = tokens.into_iter().map(|token| self.token(token).into_any());
        let all: Vec<_> =
            rooms.into_iter().map(|it| self.room(it)).chain(exits).chain(tokens).collect();
        view! {
            <svg class="ways" width=size.0 height=size.1 aria-hidden="true">
                <path d=paths.clone() />
                <path d=paths />
            </svg>
            {all}
        }
    }

    fn press(self, event: KeyboardEvent) {
        let (heading, note) = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowRight" => (Heading::East, ""),
            "ArrowDown" => (Heading::South, ""),
            "ArrowLeft" => (Heading::West, ""),
            "ArrowUp" => (Heading::North, ""),
            "PageUp" => (Heading::Up, "up"),
            "PageDown" => (Heading::Down, "down"),
            "Escape" => {
                self.focus();
                return self.picked.set(None);
            }
            _ => return,
        };
        event.prevent_default();
        let Map { ways, tokens, .. } = self.map.get_untracked();
        let exits = ways.into_iter().filter_map(|way| way.exit);
        let exits = exits.filter(|exit| exit.heading == heading).map(|exit| exit.item);
        let stairs = tokens.into_iter().map(|token| token.item).filter(|it| it.notes == [note]);
        let mut items: Vec<Item> = exits.chain(stairs).collect();
        match &items[..] {
            [Item { travel: Some(index), .. }] => self.take(*index, event.into()),
            _ => {
                let choices = items.iter().flat_map(|item| item.choices.clone()).collect();
                let names: Vec<String> = items.iter().map(caption).collect();
                let (name, notes) = (names.join(" or "), Vec::new());
                self.picked.set(items.pop().map(|item| Item { name, notes, choices, ..item }));
            }
        }
    }

    fn menu(self) -> Option<impl IntoView> {
        let (item, page) = (self.picked.get()?, self.page.read());
        let option = |&index: &usize| {
            let text = page.choices.get(index)?.text.clone();
            Some(
                view! { <button on:click=move |event| self.take(index, event.into())>{text}</button> },
            )
        };
        let options: Vec<_> = item.choices.iter().filter_map(option).collect();
        let menu = NodeRef::<html::Div>::new();
        Effect::new(move || _ = menu.get().map(|menu| menu.focus()));
        Some(view! {
            <div class="map-menu" role="group" aria-label="What you can do" tabindex="-1" node_ref=menu>
                <strong>{caption(&item)}</strong>
                {options.is_empty().then_some("Nothing to do with this now.")}
                {options}
            </div>
        })
    }
}

#[component]
pub fn MapView(
    page: Signal<Page>,
    map: Signal<Map>,
    choose: Callback<(Choice, Event)>,
) -> impl IntoView {
    let board = Board { page, map, choose, picked: RwSignal::default(), window: NodeRef::new() };
    let is_whole = RwSignal::new(false);
    let zoom = RwSignal::new(1.0);
    // Each map gets elements of its own, so that its walks start afresh.
    let showing = RwSignal::new(0_u32);
    Effect::watch(move || map.track(), move |_, _, _| *showing.write() += 1, false);
    Effect::new(move || board.window.get().iter().for_each(|_| board.focus()));
    Effect::new(move || {
        let ((width, height), (x, y)) = map.with(|map| (map.size, map.focus));
        board.picked.set(None);
        let Some(window) = board.window.get() else { return };
        let (across, down) = (f64::from(window.client_width()), f64::from(window.client_height()));
        let fit = (across / f64::from(width)).min(down / f64::from(height));
        // Closer in, there must still be room to see who is next door.
        let near = (across / f64::from(3 * ROOM.0 + 90)).clamp(0.62, 1.0);
        let scale = if is_whole.get() { fit.min(1.0) } else { near };
        zoom.set(scale);
        let (left, top) = (f64::from(x) * scale - across / 2.0, f64::from(y) * scale - down / 2.0);
        request_animation_frame(move || window.scroll_to_with_x_and_y(left, top));
    });

    let is_empty = Memo::new(move |_| map.read().rooms.is_empty());
    let carried = move || {
        let button = |item| board.button(item, "carried".to_owned(), ("order", "0".to_owned()));
        let all: Vec<_> = map.get().carried.into_iter().map(button).collect();
        view! { <span>{if all.is_empty() { "Carrying nothing" } else { "Carrying" }}</span> {all} }
    };
    view! {
        <p class="no-map" hidden=move || !is_empty.get()>{NO_PLACES}</p>
        <section class="map" aria-label="Map" hidden=move || is_empty.get() on:keydown=move |event| board.press(event)>
            <div class="map-window" tabindex="0" role="group" aria-label="Rooms. The arrow keys move you." node_ref=board.window>
                <div class="map-floor" style:zoom=move || zoom.get().to_string()>
                    <For each=move || [showing.get()] key=|it| *it children=move |_| untrack(|| board.floor()) />
                </div>
            </div>
            {move || board.menu()}
            <div class="map-bar">
                {carried}
                <button
                    class="whole"
                    aria-pressed=move || if is_whole.get() { "true" } else { "false" }
                    on:click=move |_| is_whole.update(|it| *it = !*it)
                >
                    "Whole floor"
                </button>
            </div>
        </section>
    }
}
