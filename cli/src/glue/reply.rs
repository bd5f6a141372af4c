//! Refusals, and the reading of requests, in the original's forms.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use plotwright_glue::platform::Refusal;
use plotwright_glue::wire::excerpt;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub struct Detail(StatusCode, Value);

pub type Reply<T> = Result<Json<T>, Detail>;

impl Detail {
    pub fn new(status: StatusCode, detail: impl Into<Value>) -> Self {
        Self(status, detail.into())
    }

    /// `part` is `body` or `query`.
    fn malformed(part: &str, error: &str) -> Self {
        let missing = error.split_once("missing field `").and_then(|(_, it)| it.split_once('`'));
        let detail = match missing {
            Some((field, _)) => {
                json!({ "loc": [part, field], "msg": "field required", "type": "value_error.missing" })
            }
            None => json!({ "loc": [part], "msg": excerpt(error), "type": "value_error" }),
        };
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, [detail])
    }
}

impl From<Refusal> for Detail {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::OutOfTurn => StatusCode::NOT_FOUND,
            Refusal::Invalid(_) => StatusCode::BAD_REQUEST,
            Refusal::Mismatch(_) => StatusCode::CONFLICT,
            Refusal::Full(_) => StatusCode::INSUFFICIENT_STORAGE,
        };
        Self::new(status, refusal.to_string())
    }
}

impl IntoResponse for Detail {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "detail": self.1 }))).into_response()
    }
}

/// JSON whatever the Content-Type, since the original clients post errors without one.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync + Send> FromRequest<S> for Body<T> {
    type Rejection = Detail;

    async fn from_request(request: Request, state: &S) -> Result<Self, Detail> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|error| Detail::new(error.status(), error.body_text()))?;
        let value = serde_json::from_slice(&bytes);
        value.map(Self).map_err(|error| Detail::malformed("body", &error.to_string()))
    }
}

pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Detail;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Detail> {
        let value = Query::try_from_uri(&parts.uri).map(|Query(value)| Self(value));
        value.map_err(|error| Detail::malformed("query", &error.body_text()))
    }
}
