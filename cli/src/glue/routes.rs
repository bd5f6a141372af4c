//! The platform's paths: the original's, then the additions.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, head, post};
use axum::{Json, Router};
use plotwright_glue::platform::{
    Acknowledgement, Event, Fault, Init, Message, NewFault, Phase, Post, Refusal, Role,
};
use plotwright_glue::wire::handshake;
use serde::Deserialize;
use serde_json::{Value, json};

use super::hall::{Hall, MAIN};
use super::reply::{Body, Detail, Parameters, Reply};
use super::room::Room;
use super::{guard, socket};

/// Of a request's body, or a socket's message.
pub const MAX_BYTES: usize = 16 << 20;

/// The playthrough that a request names.
pub struct Visit {
    pub hall: Arc<Hall>,
    pub room: Arc<Room>,
}

impl FromRequestParts<Arc<Hall>> for Visit {
    type Rejection = Detail;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Detail> {
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, hall).await;
        let path = path.map_err(|error| Detail::new(error.status(), error.body_text()))?;
        let room = hall.room(path.get("name").map_or(MAIN, String::as_str))?;
        Ok(Self { hall: hall.clone(), room })
    }
}

pub fn router(hall: Arc<Hall>, guard: &guard::Args) -> Router {
    let mut paths = vec![
        ("/", head(async || ()).delete(async |Visit { hall, room }| hall.close(&room))),
        ("/protocol_phase", get(phase)),
        ("/get_protocol_messages", get(protocol_messages)),
        ("/inizialization_em", get(greet_manager)),
        ("/inizialization_env", post(greet_environment)),
        ("/add_error_message", post(add_error)),
        ("/get_error_messages", get(get_errors)),
        ("/acknowledge", post(acknowledge)),
        ("/resume", post(resume)),
        ("/events", get(events)),
        ("/socket", get(socket::client)),
        ("/play", get(socket::player)),
    ];
    for role in [Role::Manager, Role::Environment] {
        let [add, fetch] = role.links();
        paths.push((add, post(move |visit, body| add_message(role, visit, body))));
        paths.push((fetch, get(move |visit, poll| get_messages(role, visit, poll))));
    }
    let mut router = Router::new();
    for (path, handler) in paths {
        router = router.route(&format!("/p/{{name}}{path}"), handler.clone()).route(path, handler);
    }
    let wrong_method = async || Detail::new(StatusCode::METHOD_NOT_ALLOWED, "Method Not Allowed");
    router
        .method_not_allowed_fallback(wrong_method)
        .fallback(async || Detail::from(Refusal::OutOfTurn))
        .layer(DefaultBodyLimit::max(MAX_BYTES))
        .layer(guard.cors())
        .layer(from_fn_with_state(Arc::new(guard.clone()), guard::guard))
        .with_state(hall)
}

async fn phase(visit: Visit) -> Json<Phase> {
    Json(visit.room.with(|relay, _| relay.phase()))
}

async fn protocol_messages() -> Json<Value> {
    use handshake::*;
    Json(json!({
        "PHASE_1": { "message_1": HELLO, "message_2": MANAGER_WELCOME },
        "PHASE_2": { "message_3": HELLO, "message_4": ENVIRONMENT_WELCOME },
        "PHASE_3": { "message_5": REQUEST_WORLD, "message_6": WORLD, "message_7": WORLD },
        "PHASE_4": {
            "message_8": REQUEST_LINKS,
            "message_9": ENVIRONMENT_LINKS,
            "message_10": MANAGER_LINKS,
        },
    }))
}

async fn greet_manager(visit: Visit, Parameters(init): Parameters<Init>) -> Reply<Init> {
    Ok(Json(visit.room.greet(Role::Manager, init).await?))
}

async fn greet_environment(visit: Visit, Body(init): Body<Init>) -> Reply<Init> {
    Ok(Json(visit.room.greet(Role::Environment, init).await?))
}

async fn add_message(from: Role, visit: Visit, Body(post): Body<Post>) -> Reply<Message> {
    Ok(Json(visit.room.with(|relay, now| relay.post(from, post, now))?))
}

#[derive(Deserialize)]
struct Poll {
    limit: Option<usize>,
}

async fn get_messages(to: Role, visit: Visit, poll: Parameters<Poll>) -> Reply<Vec<Message>> {
    let is_rationed = to == Role::Environment && visit.hall.settings.one_per_poll;
    let most = poll.0.limit.unwrap_or(if is_rationed { 1 } else { usize::MAX });
    Ok(Json(visit.room.with(|relay, now| relay.deliver(to, most, now))?))
}

async fn add_error(visit: Visit, Body(fault): Body<NewFault>) -> Reply<Fault> {
    Ok(Json(visit.room.with(|relay, now| relay.report(fault, now))?))
}

async fn get_errors(visit: Visit) -> Reply<Vec<Fault>> {
    Ok(Json(visit.room.with(|relay, now| relay.deliver_faults(now))?))
}

async fn acknowledge(visit: Visit, Body(word): Body<Acknowledgement>) -> Reply<Acknowledgement> {
    Ok(Json(visit.room.with(|relay, _| relay.acknowledge(word))?))
}

#[derive(Deserialize)]
pub struct Seat {
    role: String,
}

impl Seat {
    pub fn role(&self) -> Result<Role, Refusal> {
        match Role::named(&self.role) {
            Ok(Role::Platform) | Err(_) => Err(Refusal::Invalid("`role` is EM or ENV".into())),
            role => role,
        }
    }
}

async fn resume(visit: Visit, Parameters(seat): Parameters<Seat>) -> Reply<Init> {
    Ok(Json(visit.room.with(|relay, _| relay.resume(seat.role()?))?))
}

#[derive(Deserialize)]
struct Since {
    #[serde(default)]
    after: usize,
}

async fn events(visit: Visit, Parameters(since): Parameters<Since>) -> Json<Vec<Event>> {
    Json(visit.room.with(|relay, _| relay.events_after(since.after).collect()))
}
