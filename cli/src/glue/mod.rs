//! `plotwright glue`: the EM-Glue platform, which can also fill either seat.

mod guard;
mod hall;
mod logbook;
mod players;
mod reply;
mod room;
mod routes;
mod seats;
mod socket;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use plotwright_glue::seats::{Environment, Policy};
use plotwright_story::Package;
use serde_json::json;

use self::hall::{Hall, Settings};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::{report, serve};

#[derive(clap::Args)]
pub struct Args {
    /// 0 picks a free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other computers in, with no password
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// Be the environment: a folder, a zip, or two paths, DOMAIN PROBLEM
    #[arg(long, num_args = 1..=2)]
    story: Vec<PathBuf>,
    /// Let a simulated player make this many random choices at most, in place of the terminal
    #[arg(long, value_name = "TURNS", requires = "story")]
    simulate: Option<u32>,
    /// After each choice, how long a story waits for a manager that does not acknowledge
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 2500)]
    pause: u32,
    /// Be the manager: passage, random, first, none or accommodate
    #[arg(long, short)]
    manager: Option<Policy>,
    /// Decides every random draw
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Give the environment one message at each poll, as the original Camelot wrapper needs
    #[arg(long)]
    one_per_poll: bool,
    /// Where each playthrough's log is kept
    #[arg(long, value_name = "FOLDER", default_value = "glue-logs")]
    logs: PathBuf,
    /// Keep no logs
    #[arg(long, conflicts_with = "logs")]
    no_logs: bool,
    #[command(flatten)]
    guard: guard::Args,
}

pub fn run(args: &Args, json: bool) -> Result {
    let story = (!args.story.is_empty()).then(|| read_story(&args.story)).transpose()?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let _inside = runtime.enter();
    let address = SocketAddr::new(args.host, args.port);
    let listener = serve::listen(address)
        .map_err(|error| Failure::BadInput(format!("cannot listen on {address}: {error}")))?;
    let url = format!("http://{}/", listener.local_addr()?);

    let (simulated, in_terminal) = match (story, args.simulate) {
        (Some(story), Some(turns)) => (Some((story, turns)), None),
        (story, _) => (None, story),
    };
    let hall = Arc::new(Hall::new(Settings {
        simulated,
        manager: args.manager,
        seed: args.seed,
        pause: Duration::from_millis(args.pause.into()),
        one_per_poll: args.one_per_poll,
        logs: (!args.no_logs).then(|| args.logs.clone()),
    }));
    if json {
        report::json(&json!({ "url": url }))?;
    } else {
        report::text(&format!("Listening on {url}"))?;
    }
    let main = hall.room(hall::MAIN).map_err(|refusal| Failure::BadInput(refusal.to_string()))?;
    let listener = listener.tap_io(|stream| {
        // It fails only on a connection that has closed already.
        let _ = stream.set_nodelay(true);
    });
    let server = axum::serve(listener, routes::router(hall.clone(), &args.guard)).into_future();
    let Some(story) = in_terminal else { return Ok(runtime.block_on(server)?) };
    let environment = Environment::new(&story, args.seed).map_err(Failure::BadInput)?;
    main.admit_story();
    runtime.spawn(server);
    let player = players::Terminal::new(json);
    let played = runtime.block_on(seats::play(&main, environment, player, &hall.settings));
    played.map_err(|refusal| Failure::BadInput(refusal.to_string()))
}

fn read_story(paths: &[PathBuf]) -> Result<Package> {
    let input = Input::read(paths)?;
    // Loaded here first for the sake of full diagnostics.
    input.load()?;
    let environment = Environment::new(&input.package, 0);
    for what in environment.map_err(Failure::BadInput)?.world().1 {
        report::note(&format!("note: the manager is not told of the {what}"));
    }
    Ok(input.package)
}
