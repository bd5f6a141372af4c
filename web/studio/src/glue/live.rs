//! The open story as an outside manager's environment. `plotwright glue` keeps the world, and
//! sends the pages.

use gloo::events::EventListener;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use plotwright_story::{Choice, Page};
use plotwright_ui::PageView;
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use crate::project::Project;

const USUAL_ADDRESS: &str = "http://127.0.0.1:8080/";

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Frame {
    Page(Box<Page>),
    Refused { detail: String },
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Apart,
    Connecting,
    AwaitingManager,
    Reading,
    AwaitingPage,
}

struct Connection {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Connection {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

#[derive(Clone, Copy)]
struct Play {
    connection: StoredValue<Option<Connection>, LocalStorage>,
    status: RwSignal<Status>,
    page: RwSignal<Option<Page>>,
    failure: RwSignal<Option<String>>,
}

impl Play {
    fn connect(self, address: &str, package: String) -> Result<(), String> {
        let rest = address.trim().trim_end_matches('/').strip_prefix("http");
        let socket = rest.and_then(|rest| WebSocket::new(&format!("ws{rest}/play")).ok());
        let socket = socket.ok_or(format!("Write an address such as {USUAL_ADDRESS}"))?;
        let on_open = EventListener::new(&socket, "open", move |_| {
            self.send(&package);
            self.status.set(Status::AwaitingManager);
        });
        let on_message = EventListener::new(&socket, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            match serde_json::from_str(&text.unwrap_or_default()) {
                Ok(Frame::Page(page)) => {
                    self.page.set(Some(*page));
                    self.status.set(Status::Reading);
                }
                Ok(Frame::Refused { detail }) => self.fail(format!("Cannot play: {detail}.")),
                Err(_) => self.fail("That is not a platform of this version.".into()),
            }
        });
        let on_close = EventListener::new(&socket, "close", move |_| self.part());
        let _listeners = [on_open, on_message, on_close];
        self.connection.set_value(Some(Connection { socket, _listeners }));
        self.page.set(None);
        self.status.set(Status::Connecting);
        Ok(())
    }

    /// A socket that has closed says so by its own event.
    fn send(self, text: &str) {
        self.connection.read_value().iter().for_each(|it| _ = it.socket.send_with_str(text));
    }

    /// The first cause is the one that explains the others.
    fn fail(self, why: String) {
        self.failure.write().get_or_insert(why);
    }

    fn part(self) {
        if self.status.get_untracked() == Status::Connecting {
            self.fail("Could not connect. Start the platform with the command above.".into());
        } else if self.page.read_untracked().as_ref().is_none_or(|page| page.ending.is_none()) {
            self.fail("The platform has closed the playthrough.".into());
            self.page.set(None);
        }
        self.status.set(Status::Apart);
    }
}

pub fn view(project: Project, is_covered: Signal<bool>) -> AnyView {
    let play = Play {
        connection: StoredValue::new_local(None),
        status: RwSignal::new(Status::Apart),
        page: RwSignal::default(),
        failure: RwSignal::default(),
    };
    let address = RwSignal::new(USUAL_ADDRESS.to_owned());
    let is_apart = move || play.status.get() == Status::Apart;
    let toggle = move |event: SubmitEvent| {
        event.prevent_default();
        play.failure.set(None);
        if untrack(is_apart) {
            let package = serde_json::to_string(&*project.files.read_untracked());
            let connected = play.connect(&address.get_untracked(), package.unwrap_or_default());
            play.failure.set(connected.err());
        } else {
            play.connection.set_value(None);
            play.page.set(None);
            play.status.set(Status::Apart);
        }
    };
    let choose = move |(choice, _): (Choice, _)| {
        play.send(&choice.action);
        play.status.set(Status::AwaitingPage);
    };
    let status = move || match play.status.get() {
        Status::Apart => "",
        Status::Connecting => "Connecting…",
        Status::AwaitingManager => "Connected. The story begins when a manager joins.",
        Status::Reading => "A manager has joined.",
        Status::AwaitingPage => "Waiting for the manager…",
    };
    let page = Signal::derive(move || play.page.get().unwrap_or_default());
    let origin = window().location().origin().unwrap_or_default();
    view! {
        <section class="outside">
            <h2>"Play under an outside manager"</h2>
            <p>"Any manager that speaks EM-Glue can steer this story. Start the platform, then the manager, and connect."</p>
            <p><code>"plotwright glue --allow-origin "{origin}</code></p>
            <form class="row" on:submit=toggle>
                <label class="field wide">
                    "The platform’s address"
                    <input type="text" inputmode="url" spellcheck="false" bind:value=address readonly=move || !is_apart() />
                </label>
                <button class="button primary">{move || if is_apart() { "Connect" } else { "Disconnect" }}</button>
            </form>
            <p role="status">{status}</p>
            {super::failure(play.failure)}
            <Show when=move || play.page.read().is_some()>
                <div class="book"><PageView page is_covered on_choose=choose /></div>
            </Show>
        </section>
    }
    .into_any()
}
