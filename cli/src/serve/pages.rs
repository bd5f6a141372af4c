//! Serves the studio, and each study as `plotwright publish` would lay it out.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Uri};
use axum::response::{Redirect, Response};
use axum::routing::get;
use plotwright_study::publish::{Address, CONTENT_FILE, Content, PAGE_FILE, PLAYER_FILES};
use serde::Deserialize;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::asset::Asset;
use super::error::{Error, Result};
use super::store::Store;
use crate::site;

type Folder = HashMap<&'static str, Asset>;

static SITE: LazyLock<Folder> = LazyLock::new(|| {
    let files = site::files().unwrap_or_default().iter();
    files.map(|&(path, content)| (path, Asset::new(content))).collect()
});

pub fn routes(store: Store) -> Router {
    Router::new()
        .route("/studies/{study}", get(add_slash))
        .route("/studies/{study}/", get(study))
        .route("/studies/{study}/{*path}", get(study))
        .fallback(get(studio))
        .with_state(Arc::new(Published { store, latest: Mutex::default() }))
}

async fn studio(uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty());
    send(&SITE, path.unwrap_or(PAGE_FILE), &headers).await
}

/// Relative, so that it holds under a proxy's sub-path. The query says who has come.
async fn add_slash(uri: Uri) -> Redirect {
    let study = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&format!("./{study}/{query}"))
}

#[derive(Deserialize)]
struct StudyFile {
    study: String,
    path: Option<String>,
}

async fn study(
    State(published): State<Arc<Published>>,
    Path(StudyFile { study, path }): Path<StudyFile>,
    headers: HeaderMap,
) -> Result<Response> {
    match path.as_deref().unwrap_or(PAGE_FILE) {
        path @ (PAGE_FILE | CONTENT_FILE) => {
            send(&*published.folder(study).await?, path, &headers).await
        }
        path if PLAYER_FILES.contains(&path) => send(&SITE, path, &headers).await,
        _ => Err(no_such_page()),
    }
}

async fn send(folder: &Folder, path: &str, headers: &HeaderMap) -> Result<Response> {
    site::files().map_err(Error::not_found)?;
    folder.get(path).ok_or_else(no_such_page)?.send(path, headers).await
}

fn no_such_page() -> Error {
    Error::not_found("there is no such page")
}

struct Published {
    store: Store,
    /// For each study, the revision that was last served, and its files.
    latest: Mutex<HashMap<String, (String, Arc<Folder>)>>,
}

impl Published {
    /// The database is asked each time, since another instance may have registered a revision.
    async fn folder(&self, study: String) -> Result<Arc<Folder>> {
        let revision = self.store.current_revision(&study).await?;
        // Held throughout, so that a crowd arriving together has the study loaded once.
        let mut latest = self.latest.lock().await;
        if let Some((_, folder)) = latest.get(&study).filter(|(served, _)| *served == revision) {
            return Ok(Arc::clone(folder));
        }
        let package = self.store.package(&study, &revision).await?;
        let files = spawn_blocking(move || {
            Content::of(&package, Some(Address::above(2))).value.map(|content| content.files())
        });
        let files = files.await?.ok_or_else(|| {
            Error::internal(format!(
                "the study `{study}` no longer loads; run `plotwright check` on it"
            ))
        })?;
        let folder = Arc::new(files.map(|(path, text)| (path, Asset::new(text))).into());
        latest.insert(study, (revision, Arc::clone(&folder)));
        Ok(folder)
    }
}
