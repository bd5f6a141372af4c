//! Appends events, for a whole batch of uploads in a few statements.

use std::collections::HashMap;

use axum::http::StatusCode;
use plotwright_study::record::{Event, Exit, What};
use plotwright_study::wire::{MAX_EVENTS, Stored, Upload};
use sqlx::AssertSqlSafe;

use super::database::{Database, Write, placeholders};
use super::{Store, check_name, digest, json, now};
use crate::serve::error::{Error, Result};

/// The most that one session may hold, counting what was set aside.
const MAX_SESSION_BYTES: usize = 32 << 20;
/// SQLite takes time quadratic in a statement's named parameters.
const ROWS_PER_STATEMENT: usize = 64;

/// An upload, with its events written as they are stored and compared.
pub struct Parcel {
    key: String,
    first: usize,
    events: Vec<(String, Option<Exit>)>,
}

impl Parcel {
    fn end(&self) -> usize {
        self.first + self.events.len()
    }

    fn withdrawal(&self) -> Option<&String> {
        self.events.iter().find(|(_, exit)| *exit == Some(Exit::Withdrew)).map(|(event, _)| event)
    }
}

impl Store {
    pub async fn upload(&self, Upload { key, first, events }: Upload) -> Result<Stored> {
        check_name("key", &key)?;
        let exit = |event: &Event| match event.what {
            What::Exited(exit) => Some(exit),
            _ => None,
        };
        let events: Vec<_> = events.iter().map(|event| (json(event), exit(event))).collect();
        if first > i32::MAX as usize {
            return Err(too_much());
        }
        let parcel = Parcel { key, first, events };
        let is_withdrawal = parcel.withdrawal().is_some();
        let stored = self.uploads.submit(parcel).await?;
        if is_withdrawal {
            self.database.scrub().await?;
        }
        Ok(stored)
    }
}

pub async fn commit(database: Database, parcels: Vec<Parcel>) -> Result<Vec<Result<Stored>>> {
    let mut write = database.begin().await?;
    let mut logs = lock(&database, &mut write, &parcels).await?;
    let mut answers = Vec::new();
    for parcel in parcels {
        answers.push(match logs.get_mut(&parcel.key) {
            Some(log) => log.take(&mut write, parcel).await?.ok_or_else(too_much),
            None => Err(Error::not_found("the collector has no session with this key")),
        });
    }
    save(&mut write, &logs.into_values().collect::<Vec<_>>()).await?;
    write.commit().await?;
    Ok(answers)
}

fn too_much() -> Error {
    let megabytes = MAX_SESSION_BYTES >> 20;
    let message = format!("a session may hold at most {MAX_EVENTS} events and {megabytes} MB");
    Error::new(StatusCode::PAYLOAD_TOO_LARGE, message)
}

/// A session's events, as far as this transaction has got with them.
struct Log {
    pseudonym: String,
    /// How many are in the database.
    saved: usize,
    /// Those that follow them.
    fresh: Vec<String>,
    bytes: usize,
    exit: Option<Exit>,
}

/// Every instance locks in the order of the keys, so that none can deadlock another.
async fn lock(
    database: &Database,
    write: &mut Write,
    parcels: &[Parcel],
) -> Result<HashMap<String, Log>> {
    let mut select = sqlx::query_as(database.locking(&format!(
        "SELECT upload_key, pseudonym, event_count, byte_count, exit FROM sessions
         WHERE upload_key IN {} ORDER BY upload_key",
        placeholders(1, parcels.len())
    )));
    for parcel in parcels {
        select = select.bind(&parcel.key);
    }
    let rows: Vec<(String, String, i64, i64, String)> = select.fetch_all(&mut **write).await?;
    let logs = rows.into_iter().map(|(key, pseudonym, saved, bytes, exit)| {
        let (saved, bytes, exit) = (saved as usize, bytes as usize, serde_json::from_str(&exit)?);
        Ok((key, Log { pseudonym, saved, fresh: Vec::new(), bytes, exit }))
    });
    logs.collect()
}

impl Log {
    fn count(&self) -> usize {
        self.saved + self.fresh.len()
    }

    /// `None` if the session has no room for the parcel.
    async fn take(&mut self, write: &mut Write, parcel: Parcel) -> Result<Option<Stored>> {
        if let Some(withdrawal) = parcel.withdrawal() {
            self.withdraw(write, withdrawal).await?;
        }
        if self.exit == Some(Exit::Withdrew) {
            return Ok(Some(Stored { count: parcel.end(), is_conflict: false }));
        }
        let is_gap = parcel.first > self.count();
        let is_conflict = !is_gap && !self.agrees_with(write, &parcel).await?;
        let had_room = if is_gap || is_conflict {
            self.set_aside(write, &parcel, if is_gap { "gap" } else { "conflict" }).await?
        } else {
            self.append(parcel)
        };
        Ok(had_room.then(|| Stored { count: self.count(), is_conflict }))
    }

    async fn withdraw(&mut self, write: &mut Write, withdrawal: &str) -> Result {
        for delete in [
            "DELETE FROM events WHERE pseudonym = $1",
            "DELETE FROM set_aside WHERE pseudonym = $1",
        ] {
            sqlx::query(delete).bind(&self.pseudonym).execute(&mut **write).await?;
        }
        // Only the time is kept: the event could also say which trial it was in.
        let Event { at, what, .. } = serde_json::from_str(withdrawal)?;
        let withdrawal = json(&Event { at, trial: None, what });
        (self.saved, self.bytes, self.exit) = (0, withdrawal.len(), Some(Exit::Withdrew));
        self.fresh = vec![withdrawal];
        Ok(())
    }

    /// Whether the events that have been sent before are the same as they were then.
    async fn agrees_with(&self, write: &mut Write, parcel: &Parcel) -> Result<bool> {
        let mut saved: Vec<String> = Vec::new();
        if parcel.first < self.saved {
            saved = sqlx::query_scalar(
                "SELECT event FROM events
                 WHERE pseudonym = $1 AND sequence >= $2 AND sequence < $3 ORDER BY sequence",
            )
            .bind(&self.pseudonym)
            .bind(parcel.first as i64)
            .bind(parcel.end() as i64)
            .fetch_all(&mut **write)
            .await?;
        }
        let held = saved.iter().chain(&self.fresh[parcel.first.saturating_sub(self.saved)..]);
        Ok(held.zip(&parcel.events).all(|(held, (sent, _))| held == sent))
    }

    /// Says whether there was room.
    fn append(&mut self, parcel: Parcel) -> bool {
        let known = self.count() - parcel.first;
        let size: usize = parcel.events.iter().skip(known).map(|(event, _)| event.len()).sum();
        if parcel.end() > MAX_EVENTS || self.bytes + size > MAX_SESSION_BYTES {
            return false;
        }
        self.bytes += size;
        for (event, exit) in parcel.events.into_iter().skip(known) {
            self.fresh.push(event);
            self.exit = exit.or(self.exit);
        }
        true
    }

    /// Says whether there was room.
    async fn set_aside(
        &mut self,
        write: &mut Write,
        parcel: &Parcel,
        reason: &str,
    ) -> Result<bool> {
        if parcel.events.is_empty() {
            return Ok(true);
        }
        let events: Vec<&str> = parcel.events.iter().map(|(event, _)| &**event).collect();
        let events = format!("[{}]", events.join(","));
        if self.bytes + events.len() > MAX_SESSION_BYTES {
            return Ok(false);
        }
        let done = sqlx::query(
            "INSERT INTO set_aside (pseudonym, first_sequence, digest, reason, events)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(&self.pseudonym)
        .bind(parcel.first as i64)
        .bind(digest(&events))
        .bind(reason)
        .bind(&events)
        .execute(&mut **write)
        .await?;
        self.bytes += events.len() * done.rows_affected() as usize;
        Ok(true)
    }
}

async fn save(write: &mut Write, logs: &[Log]) -> Result {
    let rows: Vec<_> = logs
        .iter()
        .flat_map(|log| (log.saved..).zip(&log.fresh).map(|row| (&log.pseudonym, row)))
        .collect();
    for rows in rows.chunks(ROWS_PER_STATEMENT) {
        let mut insert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO events (pseudonym, sequence, event) VALUES {}",
            placeholders(rows.len(), 3)
        )));
        for &(pseudonym, (sequence, event)) in rows {
            insert = insert.bind(pseudonym).bind(sequence as i64).bind(event);
        }
        insert.execute(&mut **write).await?;
    }
    for logs in logs.chunks(ROWS_PER_STATEMENT) {
        let mut update = sqlx::query(AssertSqlSafe(format!(
            "WITH latest (pseudonym, event_count, byte_count, exit, seen_at) AS (VALUES {})
             UPDATE sessions SET event_count = latest.event_count, byte_count = latest.byte_count,
                                 exit = latest.exit, seen_at = latest.seen_at
             FROM latest WHERE sessions.pseudonym = latest.pseudonym",
            placeholders(logs.len(), 5)
        )));
        for log in logs {
            update = update.bind(&log.pseudonym).bind(log.count() as i64).bind(log.bytes as i64);
            update = update.bind(json(&log.exit)).bind(now());
        }
        update.execute(&mut **write).await?;
    }
    Ok(())
}
