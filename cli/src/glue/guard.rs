//! Keeps web pages out, unless their origin is allowed.
//!
//! The protocol has no passwords, its GETs change state, and its POSTs need no preflight. So CORS
//! alone would hide the replies from a page and still let it drive a playthrough.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use plotwright_glue::wire::excerpt;
use tower_http::cors::{self, CorsLayer};

use super::reply::Detail;

#[derive(Clone, clap::Args)]
#[group(id = "guard")]
pub struct Args {
    /// Let the web pages of this origin in, such as http://localhost:8000
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<HeaderValue>,
    /// A name by which clients may reach this computer, besides localhost and its addresses
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
}

/// Writes an address's origin as a browser does.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    const ADVICE: &str = "write an origin such as http://localhost:8000";
    let uri: Uri = text.to_lowercase().parse().map_err(|_| ADVICE)?;
    let (scheme, authority) = uri.scheme_str().zip(uri.authority()).ok_or(ADVICE)?;
    let usual_port = if scheme == "https" { ":443" } else { ":80" };
    let authority = authority.as_str().trim_end_matches(usual_port);
    format!("{scheme}://{authority}").parse().map_err(|_| ADVICE)
}

impl Args {
    pub fn cors(&self) -> CorsLayer {
        let origins = self.allow_origin.clone();
        CorsLayer::new().allow_origin(origins).allow_methods(cors::Any).allow_headers(cors::Any)
    }

    fn objection(&self, headers: &HeaderMap) -> Option<String> {
        let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        // A page whose name has been pointed at this computer is of the same origin to its browser.
        let host = text("host").unwrap_or("localhost");
        if !host.parse().is_ok_and(|host| self.is_ours(&host)) {
            return Some(format!("`{}` is not this computer; see --allow-host", excerpt(host)));
        }
        if let Some(origin) = text("origin") {
            // Some WebSocket libraries give the server's own origin, where there are no pages.
            let is_allowed = self.allow_origin.iter().any(|allowed| allowed == origin)
                || origin.strip_prefix("http://") == Some(host);
            let advice = || format!("pages of {} need --allow-origin", excerpt(origin));
            return (!is_allowed).then(advice);
        }
        // Images and links send no origin. Browsers send Sec-Fetch-Site to trusted addresses only.
        let is_page = match text("sec-fetch-site") {
            Some(site) => site != "none",
            None => text(header::USER_AGENT.as_str()).is_some_and(|it| it.starts_with("Mozilla/")),
        };
        is_page.then(|| "a browser must send an origin that --allow-origin names".into())
    }

    fn is_ours(&self, host: &Authority) -> bool {
        let name = host.host();
        let mut names = self.allow_host.iter().map(String::as_str).chain(["localhost"]);
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || names.any(|allowed| allowed.eq_ignore_ascii_case(name))
    }
}

pub async fn guard(State(args): State<Arc<Args>>, request: Request, next: Next) -> Response {
    match args.objection(request.headers()) {
        Some(objection) => Detail::new(StatusCode::FORBIDDEN, objection).into_response(),
        None => next.run(request).await,
    }
}
