//! Requests to the collector.

use gloo::timers::future::TimeoutFuture;
use plotwright_study::publish::Address;
use plotwright_study::record::Event;
use plotwright_study::wire::{Join, Joined, Refusal, Stored, Upload};
use serde::de::DeserializeOwned;

use crate::browser::{KEEPALIVE_BYTES, fetch, to_json};

const FIRST_PAUSE_MS: f64 = 400.0;
const LONGEST_PAUSE_MS: f64 = 5000.0;

pub enum Trouble {
    /// It is worth trying again.
    Unreachable,
    Refused(String),
}

pub async fn join(collector: &Address, study: &str, join: &Join) -> Result<Joined, Trouble> {
    post(&format!("{collector}api/studies/{study}/join"), &to_json(join)).await
}

pub async fn upload(collector: &Address, upload: &Upload) -> Result<Stored, Trouble> {
    post(&format!("{collector}api/sessions/events"), &to_json(upload)).await
}

/// As much of a backlog as can be sent in a request that outlives the page; at least one event.
pub fn batch(backlog: &[Event]) -> Vec<Event> {
    const ENVELOPE_BYTES: usize = 500;
    let mut bytes = ENVELOPE_BYTES;
    let fits = |&(index, event): &(usize, &Event)| {
        bytes += to_json(event).len() + 1;
        index == 0 || bytes <= KEEPALIVE_BYTES
    };
    backlog.iter().enumerate().take_while(fits).map(|(_, event)| event.clone()).collect()
}

/// Waits longer after each failure. Chance keeps a crowd from coming back all at once.
pub async fn pause(failures: u32) {
    let longest = (FIRST_PAUSE_MS * f64::from(1 << failures.min(8))).min(LONGEST_PAUSE_MS);
    TimeoutFuture::new((longest * (1.0 + js_sys::Math::random()) / 2.0) as u32).await;
}

async fn post<T: DeserializeOwned>(url: &str, body: &str) -> Result<T, Trouble> {
    match fetch(url, Some(body)).await.ok_or(Trouble::Unreachable)? {
        // A hotel's sign-in page also says 200.
        (200, json) => serde_json::from_str(&json).map_err(|_| Trouble::Unreachable),
        (408 | 429 | 500.., _) => Err(Trouble::Unreachable),
        (status, json) => Err(Trouble::Refused(
            serde_json::from_str(&json).map_or(format!("status {status}"), |it: Refusal| it.error),
        )),
    }
}
