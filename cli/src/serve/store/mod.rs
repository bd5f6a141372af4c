//! Everything that the collector remembers. Instances share nothing but the database.

mod batcher;
mod database;
mod joins;
mod sessions;
mod studies;
mod uploads;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use plotwright_study::wire::Stored;
use serde::Serialize;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use self::batcher::Batcher;
use self::database::Database;
use self::sessions::Session;
pub use self::sessions::records_in;
pub use self::studies::Revision;
use super::error::{Error, Result};

/// The longest id or key, in bytes.
const MAX_NAME: usize = 256;

#[derive(Clone)]
pub struct Store {
    database: Database,
    /// How many seconds of silence make a participant a drop-out.
    patience: i64,
    joins: Arc<Batcher<joins::Arrival, Option<Session>>>,
    uploads: Arc<Batcher<uploads::Parcel, Stored>>,
}

impl Store {
    pub async fn open(place: &str, patience: i64) -> Result<Self> {
        let database = Database::open(place).await?;
        let (for_joins, for_uploads) = (database.clone(), database.clone());
        // Joins go a few at a time, because uploads may be waiting behind them.
        let joins = Batcher::start(8, move |jobs| joins::commit(for_joins.clone(), patience, jobs));
        let uploads = Batcher::start(256, move |jobs| uploads::commit(for_uploads.clone(), jobs));
        Ok(Self { database, patience, joins: Arc::new(joins), uploads: Arc::new(uploads) })
    }

    /// Makes a researcher token, unless there is one that is to stay. Only its digest is kept.
    pub async fn make_token(&self, replace: bool) -> Result<Option<String>> {
        let token = random_hex::<24>()?;
        let mut write = self.database.begin().await?;
        let update = "UPDATE collector SET token_digest = $1 WHERE token_digest IS NULL OR $2";
        let done =
            sqlx::query(update).bind(digest(&token)).bind(replace).execute(&mut *write).await?;
        write.commit().await?;
        Ok((done.rows_affected() > 0).then_some(token))
    }

    pub async fn is_token(&self, offered: &str) -> Result<bool> {
        let select = sqlx::query_scalar("SELECT token_digest FROM collector");
        let stored: String = select.fetch_one(&self.database.readers).await?;
        Ok(is_same_secret(&stored, &digest(offered)))
    }
}

pub fn digest(content: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(content))
}

fn is_same_secret(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}

fn random_hex<const BYTES: usize>() -> Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(hex::encode(bytes))
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records hold nothing that JSON cannot")
}

/// Among other things, this keeps out the NUL that would fail a whole batch in PostgreSQL.
fn check_name(what: &str, name: &str) -> Result {
    if name.trim().is_empty() || name.len() > MAX_NAME || name.contains(char::is_control) {
        return Err(Error::bad_request(format!(
            "the {what} must be 1 to {MAX_NAME} bytes of printable text"
        )));
    }
    Ok(())
}
