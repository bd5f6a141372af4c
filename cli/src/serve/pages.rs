//! Serves the studio.

use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzEncoder;
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

use super::error::{Error, Result};
use super::store::{Store, digest};
use crate::site;

const INDEX: &str = "index.html";

static SITE: LazyLock<HashMap<&str, Asset>> = LazyLock::new(|| {
    let files = site::files().unwrap_or_default().iter();
    files.map(|&(path, content)| (path, Asset::new(content))).collect()
});

pub fn routes() -> Router<Store> {
    Router::new().fallback(get(studio))
}

async fn studio(uri: Uri, headers: HeaderMap) -> Result<Response> {
    site::files().map_err(Error::not_found)?;
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX);
    let asset = SITE.get(path).ok_or_else(|| Error::not_found("there is no such page"))?;
    asset.send(path, &headers).await
}

/// A file that is hashed and compressed once, when first asked for.
struct Asset {
    plain: Bytes,
    packed: OnceCell<Packed>,
}

struct Packed {
    tag: String,
    gzip: Bytes,
}

impl Asset {
    fn new(content: impl Into<Bytes>) -> Self {
        Self { plain: content.into(), packed: OnceCell::new() }
    }

    async fn send(&self, path: &str, request: &HeaderMap) -> Result<Response> {
        let plain = self.plain.clone();
        let packed = self.packed.get_or_try_init(|| spawn_blocking(move || pack(&plain))).await?;
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
        let headers = [
            (header::CONTENT_TYPE, &*format!("{kind}{charset}")),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, &packed.tag),
            (header::VARY, "accept-encoding"),
        ];
        let lists = |name, wanted: &str| {
            let list = request.get(name).and_then(|value| value.to_str().ok());
            list.is_some_and(|list| list.split(',').any(|item| item.trim() == wanted))
        };
        Ok(if lists(header::IF_NONE_MATCH, &packed.tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if lists(header::ACCEPT_ENCODING, "gzip") {
            (headers, [(header::CONTENT_ENCODING, "gzip")], packed.gzip.clone()).into_response()
        } else {
            (headers, self.plain.clone()).into_response()
        })
    }
}

fn pack(plain: &[u8]) -> Packed {
    let mut gzip = Vec::new();
    GzEncoder::new(plain, Compression::best()).read_to_end(&mut gzip).expect("it is all in memory");
    // Weak, because it stands for both encodings.
    Packed { tag: format!("W/\"{}\"", digest(plain)), gzip: gzip.into() }
}
