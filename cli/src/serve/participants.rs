//! The part of the API that a participant's browser calls.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::middleware::from_fn_with_state;
use axum::routing::post;
use axum::{Json, Router};
use plotwright_study::wire::{Joined, MAX_UPLOAD_BYTES, Stored};
use serde::de::DeserializeOwned;

use super::error::{Error, Result};
use super::store::Store;
use super::throttle;

pub fn routes(throttle: &throttle::Args) -> Router<Store> {
    let scarce = from_fn_with_state(throttle.joins(), throttle::guard);
    Router::new()
        .route("/studies/{study}/join", post(join).layer(scarce))
        .route("/sessions/events", post(upload))
        .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
}

async fn join(
    State(store): State<Store>,
    Path(study): Path<String>,
    body: Bytes,
) -> Result<Json<Joined>> {
    store.join(study, parse(&body)?).await.map(Json)
}

async fn upload(State(store): State<Store>, body: Bytes) -> Result<Json<Stored>> {
    store.upload(parse(&body)?).await.map(Json)
}

/// Unlike the `Json` extractor, this takes the `text/plain` that a beacon sends.
fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| Error::bad_request(format!("the request cannot be read: {error}")))
}
