//! Sends a file, compressed if the browser likes, and not at all if it has it already.

use std::io::Read;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

use super::error::Result;
use super::store::digest;

/// A file that is hashed and compressed once, when first asked for.
pub struct Asset {
    plain: Bytes,
    packed: OnceCell<Packed>,
}

struct Packed {
    tag: String,
    gzip: Bytes,
}

impl Asset {
    pub fn new(content: impl Into<Bytes>) -> Self {
        Self { plain: content.into(), packed: OnceCell::new() }
    }

    pub async fn send(&self, path: &str, request: &HeaderMap) -> Result<Response> {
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
