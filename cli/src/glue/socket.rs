//! WebSockets: one for a client that would rather not poll, and one for the studio's play pane.

use std::pin::pin;
use std::sync::Arc;

use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::future::{Either, select};
use plotwright_glue::platform::{Acknowledgement, Event, Phase, Post, Refusal, Relay, Role};
use plotwright_glue::seats::Environment;
use plotwright_glue::wire::excerpt;
use plotwright_story::{Package, Page};
use serde::Deserialize;
use serde_json::{Value, json};

use super::players::Player;
use super::reply::{Detail, Parameters};
use super::routes::{MAX_BYTES, Seat, Visit};
use super::seats;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Frame {
    Post(Post),
    Acknowledge(Acknowledgement),
}

pub async fn client(
    visit: Visit,
    Parameters(seat): Parameters<Seat>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Detail> {
    let role = seat.role()?;
    Ok(upgrade.max_message_size(MAX_BYTES).on_upgrade(move |mut socket| async move {
        relay_for(role, &visit, &mut socket).await;
    }))
}

/// The next text, or `None` once the other end has gone.
async fn receive(socket: &mut WebSocket) -> Option<String> {
    loop {
        match socket.recv().await?.ok()? {
            ws::Message::Ping(_) | ws::Message::Pong(_) | ws::Message::Close(_) => {}
            other => return Some(other.to_text().unwrap_or_default().into()),
        }
    }
}

async fn send(socket: &mut WebSocket, frame: &Value) -> Option<()> {
    socket.send(frame.to_string().into()).await.ok()
}

fn refused(why: impl ToString) -> Value {
    json!({ "event": "refused", "detail": why.to_string() })
}

async fn relay_for(role: Role, visit: &Visit, socket: &mut WebSocket) -> Option<()> {
    let mut seen = visit.room.with(|relay, _| {
        // Before the handshake is done, nothing is owed.
        _ = relay.resume(role);
        relay.event_count()
    });
    loop {
        let frames = {
            let news = visit.room.when(|relay, now| news_for(role, &mut seen, relay, now));
            // The socket comes first, so that nothing is handed to a client known to have left.
            match select(pin!(receive(socket)), pin!(news)).await {
                Either::Left((text, _)) => vec![answer(role, visit, &text?)],
                Either::Right((frames, _)) => frames.ok()?,
            }
        };
        for frame in &frames {
            send(socket, frame).await?;
        }
    }
}

fn news_for(role: Role, seen: &mut usize, relay: &mut Relay, now: &str) -> Option<Vec<Value>> {
    let messages = relay.deliver(role, usize::MAX, now).unwrap_or_default().into_iter();
    let messages = messages.map(|message| Event::Message { message, old_message_id: None });
    let is_of_interest = |event: &Event| match event {
        Event::Acknowledged(word) => {
            relay.message(word.id_message).is_some_and(|it| it.from_user == role.user())
        }
        other => matches!(other, Event::Error(_)),
    };
    let events = messages.chain(relay.events_after(*seen).filter(is_of_interest));
    let frames: Vec<Value> = events.map(|event| json!(event)).collect();
    *seen = relay.event_count();
    (!frames.is_empty()).then_some(frames)
}

fn answer(role: Role, visit: &Visit, text: &str) -> Value {
    visit.hall.touch(&visit.room);
    let id = visit.room.with(|relay, now| match serde_json::from_str(text) {
        Ok(Frame::Post(post)) => relay.post(role, post, now).map(|message| message.id_message),
        Ok(Frame::Acknowledge(word)) => relay.acknowledge(word).map(|word| word.id_message),
        Err(error) => Err(Refusal::Invalid(excerpt(&error.to_string()))),
    });
    id.map_or_else(refused, |id| json!({ "event": "accepted", "id_message": id }))
}

/// The first frame is a story package, and each later one a choice. Pages go the other way.
pub async fn player(visit: Visit, upgrade: WebSocketUpgrade) -> Response {
    upgrade.max_message_size(MAX_BYTES).on_upgrade(|mut socket| async move {
        let Some(text) = receive(&mut socket).await else { return };
        let room = Arc::clone(&visit.room);
        let started = seats::in_own_thread(async move || {
            if let Err(refusal) = host(&visit, &text, &mut socket).await {
                send(&mut socket, &refused(refusal)).await;
            }
        });
        if let Err(refusal) = started {
            seats::tell(&room, &refusal.to_string());
        }
    })
}

async fn host(visit: &Visit, text: &str, socket: &mut WebSocket) -> Result<(), Refusal> {
    let Visit { hall, room } = visit;
    let package: Package = serde_json::from_str(text)
        .map_err(|error| Refusal::Invalid(format!("that is not a story: {error}")))?;
    // First, so that a story with errors costs a waiting manager nothing.
    let environment = Environment::new(&package, hall.settings.seed).map_err(Refusal::Invalid)?;
    if room.with(|relay, _| relay.phase()) > Phase::AwaitingEnvironment || !room.admit_story() {
        return Err(Refusal::Invalid("this playthrough has an environment already".into()));
    }
    let played = seats::play(room, environment, Remote { socket, visit }, &hall.settings).await;
    // Frees the name for the author's next try.
    hall.close(room);
    played
}

struct Remote<'a> {
    socket: &'a mut WebSocket,
    visit: &'a Visit,
}

impl Player for Remote<'_> {
    async fn show(&mut self, page: &Page) {
        // A player who has left is noticed at the next choice.
        send(self.socket, &json!(Event::Page(Box::new(page.clone())))).await;
    }

    async fn choose(&mut self) -> Option<String> {
        let choice = receive(self.socket).await;
        self.visit.hall.touch(&self.visit.room);
        choice
    }

    async fn leave_early(&mut self) {
        while receive(self.socket).await.is_some() {}
    }
}
