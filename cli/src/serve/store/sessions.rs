//! Reads and erases participants' data.

use std::collections::BTreeMap;
use std::path::Path;

use plotwright_study::data::{Payee, payment_list};
use plotwright_study::record::{Exit, Header, Origin, Record, VERSION};
use serde_json::Value;
use sqlx::AnyPool;

use super::database::open_to_read;
use super::{Store, check_name, json};
use crate::serve::error::{Error, Result};

pub struct Session {
    pub key: String,
    pub header: Header,
    pub exit: Option<Exit>,
}

impl Session {
    /// From the columns `upload_key`, `header` and `exit`.
    pub fn read((key, header, exit): (String, String, String)) -> Result<Self> {
        Ok(Self { key, header: serde_json::from_str(&header)?, exit: serde_json::from_str(&exit)? })
    }
}

async fn record(readers: &AnyPool, header: Header) -> Result<Record> {
    let rows: Vec<String> =
        sqlx::query_scalar("SELECT event FROM events WHERE pseudonym = $1 ORDER BY sequence")
            .bind(&header.pseudonym)
            .fetch_all(readers)
            .await?;
    let events = rows.iter().map(|event| Ok(serde_json::from_str(event)?));
    Ok(Record { version: VERSION, header, events: events.collect::<Result<_>>()? })
}

/// Every record in a SQLite file, platform ids included. Its collector may be running.
pub async fn records_in(path: &Path) -> Result<Vec<Record>> {
    let readers = open_to_read(path).await?;
    let select = sqlx::query_scalar("SELECT header FROM sessions");
    let headers: Vec<String> = select.fetch_all(&readers).await?;
    let mut records = Vec::new();
    for header in headers {
        records.push(record(&readers, serde_json::from_str(&header)?).await?);
    }
    Ok(records)
}

impl Store {
    /// In the order of joining.
    pub async fn sessions(&self, study: &str, origin: Origin) -> Result<Vec<Session>> {
        self.current_revision(study).await?;
        let select = sqlx::query_as(
            "SELECT upload_key, header, exit FROM sessions WHERE study = $1 AND origin = $2
             ORDER BY joined_at, pseudonym",
        );
        let rows = select.bind(study).bind(json(&origin)).fetch_all(&self.database.readers).await?;
        rows.into_iter().map(Session::read).collect()
    }

    pub async fn record(&self, Session { header, .. }: Session) -> Result<Record> {
        record(&self.database.readers, header).await
    }

    /// CSV, in an order that does not match the records', so that the two cannot be joined.
    pub async fn payments(&self, study: &str) -> Result<Vec<u8>> {
        let mut payees = BTreeMap::<String, Vec<Payee>>::new();
        for Session { header, exit, .. } in self.sessions(study, Origin::Participant).await? {
            let payee = header.recruit.map(|recruit| Payee { recruit, exit, is_unreadable: false });
            payees.entry(header.revision).or_default().extend(payee);
        }
        let mut csv = payment_list(&[], |_| None);
        let heading = csv.len();
        // Each revision has its own codes.
        for (revision, mut payees) in payees {
            let select = sqlx::query_scalar(
                "SELECT codes FROM revisions WHERE study = $1 AND revision = $2",
            );
            let codes: String =
                select.bind(study).bind(revision).fetch_one(&self.database.readers).await?;
            let codes: BTreeMap<Exit, String> = serde_json::from_str(&codes)?;
            payees.sort_by(|one, other| one.recruit.participant.cmp(&other.recruit.participant));
            csv.extend(&payment_list(&payees, |exit| codes.get(&exit).cloned())[heading..]);
        }
        Ok(csv)
    }

    /// The uploads that did not fit their records, as JSON Lines.
    pub async fn set_aside(&self, study: &str) -> Result<String> {
        self.current_revision(study).await?;
        let rows: Vec<(String, i64, String, String)> = sqlx::query_as(
            "SELECT pseudonym, first_sequence, reason, events
             FROM set_aside JOIN sessions USING (pseudonym) WHERE study = $1
             ORDER BY pseudonym, first_sequence, digest",
        )
        .bind(study)
        .fetch_all(&self.database.readers)
        .await?;
        let lines = rows.into_iter().map(|(pseudonym, first, reason, events)| {
            let events: Value = serde_json::from_str(&events)?;
            let line = serde_json::json!({
                "version": VERSION,
                "pseudonym": pseudonym,
                "reason": reason,
                "first": first,
                "events": events,
            });
            Ok(format!("{line}\n"))
        });
        lines.collect()
    }

    /// Removes every trace of whoever has this pseudonym or platform id, and counts their sessions.
    pub async fn erase(&self, study: &str, name: &str) -> Result<u64> {
        self.current_revision(study).await?;
        check_name("pseudonym or platform id", name)?;
        let mut write = self.database.begin().await?;
        let delete = "DELETE FROM sessions WHERE study = $1 AND $2 IN (pseudonym, participant)";
        let done = sqlx::query(delete).bind(study).bind(name).execute(&mut *write).await?;
        write.commit().await?;
        // Even if nothing matched, since this may be a retry after the scrubbing failed.
        self.database.scrub().await?;
        match done.rows_affected() {
            0 => Err(Error::not_found(format!("`{study}` has no participant `{name}`"))),
            sessions => Ok(sessions),
        }
    }
}
