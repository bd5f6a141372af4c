//! The part of the API that needs the researcher token.

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get};
use axum::{Json, Router};
use futures_util::{StreamExt, stream};
use plotwright_pddl::Diagnostic;
use plotwright_story::Package;
use plotwright_study::data;
use plotwright_study::record::Origin;
use plotwright_study::wire::{Listing, Registered};
use serde::Deserialize;
use serde_json::json;
use tokio::task::spawn_blocking;

use super::error::{Error, Result};
use super::store::{Revision, Store};

const JSON_LINES: &str = "application/jsonl";

pub fn routes(store: &Store) -> Router<Store> {
    Router::new()
        .route("/studies", get(list).post(register))
        .route("/studies/{study}/records", get(records))
        .route("/studies/{study}/set-aside", get(set_aside))
        .route("/studies/{study}/payments", get(payments))
        .route("/studies/{study}/revisions/{revision}", get(package))
        .route("/studies/{study}/participants/{name}", delete(erase))
        .layer(DefaultBodyLimit::max(Package::MAX_BYTES as usize))
        .route_layer(from_fn_with_state(store.clone(), require_token))
}

async fn require_token(
    State(store): State<Store>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let offered = request.headers().get(header::AUTHORIZATION);
    if let Some((scheme, token)) = offered.and_then(|value| value.to_str().ok()?.split_once(' '))
        && scheme.eq_ignore_ascii_case("bearer")
        && store.is_token(token.trim()).await?
    {
        return Ok(next.run(request).await);
    }
    let message = "the researcher token is missing or wrong; \
                   `plotwright serve --new-token` replaces a lost one";
    Ok((StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], message).into_response())
}

async fn list(State(store): State<Store>) -> Result<Json<Vec<Listing>>> {
    store.listings().await.map(Json)
}

async fn register(State(store): State<Store>, zip: Bytes) -> Result<Json<Registered>> {
    let checked = spawn_blocking(move || {
        Revision::check(&Package::from_zip(&zip).map_err(|error| vec![error])?)
    });
    let revision = checked.await?.map_err(|errors| {
        let lines: Vec<String> = errors.iter().map(describe).collect();
        Error::bad_request(lines.join("\n"))
    })?;
    store.register(revision).await.map(Json)
}

fn describe(Diagnostic { file, message, .. }: &Diagnostic) -> String {
    if file.is_empty() { message.clone() } else { format!("{file}: {message}") }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Filter {
    origin: Option<Origin>,
}

/// Sent one record at a time, so that a large study is never in memory whole.
async fn records(
    State(store): State<Store>,
    Path(study): Path<String>,
    Query(filter): Query<Filter>,
) -> Result<impl IntoResponse> {
    let sessions = store.sessions(&study, filter.origin.unwrap_or(Origin::Participant)).await?;
    let lines = stream::iter(sessions).then(move |session| {
        let store = store.clone();
        async move { store.record(session).await.map(|record| data::export(&[record])) }
    });
    Ok(([(header::CONTENT_TYPE, JSON_LINES)], Body::from_stream(lines)))
}

async fn set_aside(
    State(store): State<Store>,
    Path(study): Path<String>,
) -> Result<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, JSON_LINES)], store.set_aside(&study).await?))
}

async fn payments(
    State(store): State<Store>,
    Path(study): Path<String>,
) -> Result<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], store.payments(&study).await?))
}

async fn package(
    State(store): State<Store>,
    Path((study, revision)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    let package = store.package(&study, &revision).await?;
    let zip = spawn_blocking(move || package.to_zip()).await?;
    Ok(([(header::CONTENT_TYPE, "application/zip")], zip))
}

async fn erase(
    State(store): State<Store>,
    Path((study, name)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    Ok(Json(json!({ "deleted": store.erase(&study, &name).await? })))
}
