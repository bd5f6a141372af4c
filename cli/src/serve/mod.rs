//! `plotwright serve`: the studio, published studies and the collector of their data.

mod asset;
mod error;
mod pages;
mod participants;
mod researchers;
mod store;
mod throttle;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::serve::ListenerExt;
use plotwright_study::record::Record;
use plotwright_study::wire::Registered;
use serde_json::json;
use tokio::net::{TcpListener, TcpSocket};
use tower_http::cors::{self, CorsLayer};
use tower_http::timeout::TimeoutLayer;

use self::error::Error;
use self::store::{Revision, Store};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::{report, site};

/// The longest that a request may take to send its body and be answered.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Args {
    /// Studies to register, each a folder or a zip. Those registered before are served too
    #[arg(value_name = "STUDY")]
    studies: Vec<PathBuf>,
    /// 0 picks a free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other computers in
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// A SQLite file, or a postgres:// URL
    #[arg(long, value_name = "URL", default_value = "plotwright.db")]
    database: String,
    /// Replace the researcher token, and print the new one
    #[arg(long)]
    new_token: bool,
    /// How long a participant may be silent before their place is given to another
    #[arg(long, value_name = "MINUTES", default_value_t = 30)]
    drop_out_after: u32,
    #[command(flatten)]
    throttle: throttle::Args,
}

pub fn run(args: &Args, json: bool) -> Result {
    let revisions = args.studies.iter().map(|path| read_study(path)).collect::<Result<Vec<_>>>()?;
    // Each participant holds a socket, and the usual allowance is 1,024 files or fewer.
    rlimit::increase_nofile_limit(u64::MAX)?;
    tokio::runtime::Runtime::new()?.block_on(serve(args, revisions, json))
}

/// The records in a collector's SQLite file.
pub fn read_database(path: &Path) -> Result<Vec<Record>> {
    let read = tokio::runtime::Runtime::new()?.block_on(store::records_in(path));
    read.map_err(|why| Failure::file(path, format!("cannot be read as a collector's data: {why}")))
}

fn read_study(path: &Path) -> Result<Revision> {
    let input = Input::read(&[path.into()])?;
    Revision::check(&input.package).map_err(|errors| {
        report::diagnostics(&input, &errors);
        Failure::Reported
    })
}

async fn serve(args: &Args, revisions: Vec<Revision>, json: bool) -> Result {
    let address = SocketAddr::new(args.host, args.port);
    let listener = listen(address)
        .map_err(|error| Failure::BadInput(format!("cannot listen on {address}: {error}")))?;
    let store = Store::open(&args.database, i64::from(args.drop_out_after) * 60).await?;
    let mut studies = Vec::new();
    for revision in revisions {
        studies.push(store.register(revision).await?);
    }
    // Made last, since it is shown only once and nothing may fail before it is.
    let url = format!("http://{}/", listener.local_addr()?);
    let token = store.make_token(args.new_token).await?;
    announce(&url, &studies, token.as_deref(), json)?;

    let listener = listener.tap_io(|stream| {
        // It fails only on a connection that has closed already.
        let _ = stream.set_nodelay(true);
    });
    let app = router(store, &args.throttle).into_make_service_with_connect_info::<SocketAddr>();
    Ok(axum::serve(listener, app).await?)
}

pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every participant reconnects at once.
    socket.listen(4096)
}

fn announce(url: &str, studies: &[Registered], token: Option<&str>, json: bool) -> Result {
    if let Err(advice) = site::files() {
        report::note(&format!("note: only data will be collected: {advice}"));
    }
    if json {
        return report::json(&json!({ "url": url, "token": token, "studies": studies }));
    }
    if let Some(token) = token {
        report::text(&format!("Researcher token (shown only this once): {token}"))?;
    }
    for Registered { study, revision } in studies {
        report::text(&format!("Study {study}, revision {revision}: {url}studies/{study}/"))?;
    }
    report::text(&format!("Listening on {url}"))
}

fn router(store: Store, throttle: &throttle::Args) -> Router {
    // Any page may call the API. Nothing rests on cookies or on where a request comes from, so a
    // page can do no more than the key or token that it holds allows.
    let cors = CorsLayer::new()
        .allow_origin(cors::Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7200));
    let api = participants::routes(throttle)
        .merge(researchers::routes(&store))
        .fallback(async || Error::not_found("the API has no such path"))
        .layer(from_fn_with_state(throttle.requests(), throttle::guard))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, PATIENCE))
        .layer(map_response(error::as_refusal))
        .layer(map_response(forbid_caching))
        .layer(cors);
    Router::new().nest("/api", api.with_state(store.clone())).merge(pages::routes(store))
}

async fn forbid_caching(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
