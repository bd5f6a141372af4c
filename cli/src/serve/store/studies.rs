//! Studies and their revisions, none of which is ever removed.

use std::collections::BTreeMap;

use plotwright_pddl::Diagnostic;
use plotwright_story::Package;
use plotwright_study::Study;
use plotwright_study::record::{Exit, Origin};
use plotwright_study::wire::{Group, Listing, Registered};
use sqlx::{Any, Executor};

use super::{Store, check_name, json, now};
use crate::serve::error::{Error, Result};

/// The level of each between-participant factor.
pub type Factors = BTreeMap<String, String>;

/// A study that has no errors, ready to be stored.
pub struct Revision {
    name: Registered,
    cells: Vec<Factors>,
    codes: BTreeMap<Exit, String>,
    package: String,
}

impl Revision {
    pub fn check(package: &Package) -> std::result::Result<Self, Vec<Diagnostic>> {
        let checked = Study::load(package);
        let Some(study) = checked.value else {
            return Err(checked.diagnostics.into_iter().filter(Diagnostic::is_error).collect());
        };
        Ok(Self {
            cells: (0..study.cells()).map(|cell| study.factors(cell)).collect(),
            codes: study.completions.into_iter().map(|(exit, end)| (exit, end.code)).collect(),
            name: Registered { study: study.id, revision: study.revision },
            package: json(package),
        })
    }
}

impl Store {
    /// Makes this the study's current revision, even if it has been registered before.
    pub async fn register(&self, revision: Revision) -> Result<Registered> {
        check_name("study's id", &revision.name.study)?;
        let mut write = self.database.begin_in_turn().await?;
        sqlx::query(
            "INSERT INTO revisions (study, revision, cells, codes, package, place)
             VALUES ($1, $2, $3, $4, $5, (SELECT COALESCE(MAX(place), 0) + 1 FROM revisions))
             ON CONFLICT (study, revision) DO UPDATE SET place = excluded.place",
        )
        .bind(&revision.name.study)
        .bind(&revision.name.revision)
        .bind(json(&revision.cells))
        .bind(json(&revision.codes))
        .bind(revision.package)
        .execute(&mut *write)
        .await?;
        write.commit().await?;
        Ok(revision.name)
    }

    /// Fails if the study is not registered.
    pub async fn current_revision(&self, study: &str) -> Result<String> {
        check_name("study's id", study)?;
        sqlx::query_scalar(
            "SELECT revision FROM revisions WHERE study = $1 ORDER BY place DESC LIMIT 1",
        )
        .bind(study)
        .fetch_optional(&self.database.readers)
        .await?
        .ok_or_else(|| Error::not_found(format!("the collector has no study `{study}`")))
    }

    pub async fn package(&self, study: &str, revision: &str) -> Result<Package> {
        check_name("study's id", study)?;
        check_name("revision", revision)?;
        let package: Option<String> =
            sqlx::query_scalar("SELECT package FROM revisions WHERE study = $1 AND revision = $2")
                .bind(study)
                .bind(revision)
                .fetch_optional(&self.database.readers)
                .await?;
        Ok(serde_json::from_str(&package.ok_or_else(|| unknown_revision(study, revision))?)?)
    }

    pub async fn listings(&self) -> Result<Vec<Listing>> {
        let readers = &self.database.readers;
        let select = sqlx::query_as("SELECT study, revision FROM revisions ORDER BY study, place");
        let rows: Vec<(String, String)> = select.fetch_all(readers).await?;
        let mut listings = Vec::new();
        for rows in rows.chunk_by(|one, next| one.0 == next.0) {
            let study = rows[0].0.clone();
            let groups = groups(readers, &study, self.patience).await?;
            let revisions = rows.iter().map(|(_, revision)| revision.clone()).collect();
            listings.push(Listing { study, revisions, groups });
        }
        Ok(listings)
    }
}

pub fn unknown_revision(study: &str, revision: &str) -> Error {
    Error::not_found(format!(
        "the collector has no revision {revision} of the study `{study}`; \
         the researcher must register the files that it was published from"
    ))
}

/// Counts across revisions, so that mending a typo does not upset the balance.
pub async fn groups(
    database: impl Executor<'_, Database = Any>,
    study: &str,
    patience: i64,
) -> Result<Vec<Group>> {
    let rows: Vec<(String, String, String, i64, i64)> = sqlx::query_as(
        "SELECT origin, factors, exit, COUNT(*), COUNT(*) FILTER (WHERE seen_at > $2)
         FROM sessions WHERE study = $1 GROUP BY origin, factors, exit",
    )
    .bind(study)
    .bind(now() - patience)
    .fetch_all(database)
    .await?;
    let mut groups = BTreeMap::<(Origin, Factors), Group>::new();
    for (origin, factors, exit, all, recent) in rows {
        let name = (serde_json::from_str(&origin)?, serde_json::from_str(&factors)?);
        let group = groups.entry(name).or_insert_with_key(|(origin, factors)| Group {
            origin: *origin,
            factors: factors.clone(),
            active: 0,
            dropped_out: 0,
            exits: BTreeMap::new(),
        });
        match serde_json::from_str::<Option<Exit>>(&exit)? {
            Some(exit) => *group.exits.entry(exit).or_default() += all as u32,
            None => (group.active, group.dropped_out) = (recent as u32, (all - recent) as u32),
        }
    }
    Ok(groups.into_values().collect())
}
