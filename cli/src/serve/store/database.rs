//! Connects to SQLite or PostgreSQL, and holds all that differs between them.

use std::fs::OpenOptions;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyPool, AssertSqlSafe, ConnectOptions, Executor, SqlStr, Transaction};

use crate::serve::error::{Error, Result};

const MIGRATIONS: [(i64, &str, &str); 1] = [(1, "start", include_str!("0001_start.sql"))];

/// A commit returns only once it is on the disk, and what is deleted is overwritten.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";
/// An instance that hangs or is cut off must not hold its locks against the others.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '30s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

pub type Write = Transaction<'static, Any>;

#[derive(Clone)]
pub struct Database {
    pub readers: AnyPool,
    writers: AnyPool,
    is_sqlite: bool,
}

impl Database {
    /// Opens a `postgres://` URL, or a SQLite file by its path or `sqlite:` URL.
    pub async fn open(place: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let (is_sqlite, opened) = match place.split_once(':') {
            Some(("postgres" | "postgresql", _)) => (false, place.parse()),
            Some(("sqlite", _)) => (
                true,
                place.parse().and_then(|url: SqliteConnectOptions| create(url.get_filename())),
            ),
            Some((scheme, rest)) if rest.starts_with("//") => {
                return Err(Error::bad_request(format!(
                    "`{scheme}` databases are not supported; give a SQLite file or a postgres:// URL"
                )));
            }
            _ => (true, create(Path::new(place))),
        };
        // A URL may hold a password, so it is not repeated.
        let name = if is_sqlite { place } else { "the PostgreSQL database" };
        let connected = async { Self::connect(opened?, is_sqlite).await }.await;
        connected.map_err(|error| Error::internal(format!("cannot open {name}: {error}")))
    }

    async fn connect(options: AnyConnectOptions, is_sqlite: bool) -> sqlx::Result<Self> {
        let settings = if is_sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        // A pool would hide the cause of a failure behind half a minute of retries.
        let mut first = options.connect().await?;
        first.execute(settings).await?;
        let migrations = MIGRATIONS.map(|(version, name, sql)| {
            Migration::new(
                version,
                name.into(),
                MigrationType::Simple,
                SqlStr::from_static(sql),
                false,
            )
        });
        Migrator::with_migrations(migrations.into()).run(&mut first).await?;

        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(settings).await.map(drop) })
                })
                .connect_lazy_with(options.clone())
        };
        // SQLite has one writer at a time, and waiting in a queue beats polling for its lock.
        Ok(Self { readers: pool(4), writers: pool(if is_sqlite { 1 } else { 3 }), is_sqlite })
    }

    pub async fn begin(&self) -> Result<Write> {
        let begin = if self.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" };
        Ok(self.writers.begin_with(begin).await?)
    }

    /// Begins a transaction that no other begun this way overlaps, in any instance.
    pub async fn begin_in_turn(&self) -> Result<Write> {
        let mut write = self.begin().await?;
        write.execute(self.locking("SELECT id FROM collector")).await?;
        Ok(write)
    }

    /// A query that holds its rows until the commit. In SQLite, a writer holds them all already.
    pub fn locking(&self, select: &str) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("{select}{}", if self.is_sqlite { "" } else { " FOR UPDATE" }))
    }

    /// Clears the copies of deleted rows out of SQLite's write-ahead log.
    pub async fn scrub(&self) -> Result {
        if self.is_sqlite {
            let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
            let is_blocked: i64 = checkpoint.fetch_one(&self.writers).await?;
            if is_blocked != 0 {
                return Err(Error::internal("a reader is keeping deleted data in the log"));
            }
        }
        Ok(())
    }
}

/// Makes the file if it is missing, for its owner's eyes only.
fn create(path: &Path) -> sqlx::Result<AnyConnectOptions> {
    let mut file = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.create(true).append(true).open(path)?;
    sqlite_options(path, "rw")
}

/// Changes nothing in the file, which may not be a collector's at all.
pub async fn open_to_read(path: &Path) -> sqlx::Result<AnyPool> {
    sqlx::any::install_default_drivers();
    AnyPoolOptions::new().max_connections(1).connect_with(sqlite_options(path, "ro")?).await
}

fn sqlite_options(path: &Path, mode: &str) -> sqlx::Result<AnyConnectOptions> {
    let path = std::path::absolute(path)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    format!("sqlite:{path}?mode={mode}").parse()
}

/// `($1, $2), ($3, $4)`, for two rows of two columns.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        let cells: Vec<_> = (1..=columns).map(|at| format!("${}", row * columns + at)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
