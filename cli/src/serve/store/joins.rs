//! Gives a participant a place in a study, or their own session back.

use plotwright_study::record::{Assignment, Exit, Header, Origin};
use plotwright_study::wire::{Group, Join, Joined};

use super::database::{Database, Write};
use super::sessions::Session;
use super::studies::{Factors, groups, unknown_revision};
use super::{Store, check_name, is_same_secret, json, now, random_hex};
use crate::serve::error::{Error, Result};

pub struct Arrival {
    study: String,
    join: Join,
}

impl Store {
    pub async fn join(&self, study: String, join: Join) -> Result<Joined> {
        check_name("study's id", &study)?;
        check_name("revision", &join.revision)?;
        check_name("participant's id", &join.recruit.participant)?;
        join.recruit.submission.iter().try_for_each(|id| check_name("submission id", id))?;
        join.recruit.batch.iter().try_for_each(|id| check_name("batch id", id))?;

        let revision = join.revision.clone();
        let Some(session) = self.joins.submit(Arrival { study, join }).await? else {
            return Ok(Joined::Repeat);
        };
        let (key, header) = (session.key.clone(), &session.header);
        let mut package = None;
        if header.revision != revision {
            package = Some(self.package(&header.study, &header.revision).await?);
        }
        Ok(match session.exit {
            Some(exit) => Joined::Ended { key, exit, package },
            None => Joined::Session { key, record: Box::new(self.record(session).await?), package },
        })
    }
}

/// `None` stands for a repeat.
pub async fn commit(
    database: Database,
    patience: i64,
    arrivals: Vec<Arrival>,
) -> Result<Vec<Result<Option<Session>>>> {
    let mut write = database.begin_in_turn().await?;
    let mut answers = Vec::new();
    for arrival in arrivals {
        answers.push(if let Some(session) = earlier_session(&mut write, &arrival).await? {
            Ok(is_own(&session, &arrival.join).then_some(session))
        } else if let Some(cells) = cells(&mut write, &arrival).await? {
            let groups = groups(&mut *write, &arrival.study, patience).await?;
            Ok(Some(admit(&mut write, arrival, cells, &groups).await?))
        } else {
            Err(unknown_revision(&arrival.study, &arrival.join.revision))
        });
    }
    write.commit().await?;
    Ok(answers)
}

async fn earlier_session(
    write: &mut Write,
    Arrival { study, join }: &Arrival,
) -> Result<Option<Session>> {
    let select = sqlx::query_as(
        "SELECT upload_key, header, exit FROM sessions
         WHERE study = $1 AND origin = $2 AND platform = $3 AND participant = $4",
    )
    .bind(study)
    .bind(json(&join.origin))
    .bind(json(&join.recruit.platform))
    .bind(&join.recruit.participant);
    select.fetch_optional(&mut **write).await?.map(Session::read).transpose()
}

/// Workers' ids are all but public. A submission's id is known only to them and the researcher.
fn is_own(session: &Session, join: &Join) -> bool {
    let submission = session.header.recruit.as_ref().and_then(|own| own.submission.as_ref());
    let proofs = [
        Some(&session.key).zip(join.key.as_ref()),
        submission.zip(join.recruit.submission.as_ref()),
    ];
    proofs.into_iter().flatten().any(|(own, offered)| is_same_secret(own, offered))
}

async fn cells(write: &mut Write, arrival: &Arrival) -> Result<Option<Vec<Factors>>> {
    let cells: Option<String> =
        sqlx::query_scalar("SELECT cells FROM revisions WHERE study = $1 AND revision = $2")
            .bind(&arrival.study)
            .bind(&arrival.join.revision)
            .fetch_optional(&mut **write)
            .await?;
    Ok(cells.as_deref().map(serde_json::from_str).transpose()?)
}

async fn admit(
    write: &mut Write,
    Arrival { study, join }: Arrival,
    mut cells: Vec<Factors>,
    groups: &[Group],
) -> Result<Session> {
    let random = || getrandom::u32().map_err(Error::internal);
    let neediest = neediest(&cells, groups, join.origin);
    let cell = neediest[random()? as usize % neediest.len()];
    let key = random_hex::<24>()?;
    let header = Header {
        study,
        revision: join.revision,
        pseudonym: random_hex::<8>()?,
        origin: join.origin,
        assignment: Assignment { cell: cell as u32, seed: random()? },
        factors: cells.swap_remove(cell),
        recruit: Some(join.recruit.clone()),
    };
    sqlx::query(
        "INSERT INTO sessions (pseudonym, upload_key, study, revision, origin, platform,
                               participant, factors, header, joined_at, seen_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10)",
    )
    .bind(&header.pseudonym)
    .bind(&key)
    .bind(&header.study)
    .bind(&header.revision)
    .bind(json(&header.origin))
    .bind(json(&join.recruit.platform))
    .bind(&join.recruit.participant)
    .bind(json(&header.factors))
    .bind(json(&header))
    .bind(now())
    .execute(&mut **write)
    .await?;
    Ok(Session { key, header, exit: None })
}

/// The cells with the fewest participants who have finished or still may. Between equals, one
/// whose places are only promised needs another more than one whose places are filled.
fn neediest(cells: &[Factors], groups: &[Group], origin: Origin) -> Vec<usize> {
    let load = |factors: &Factors| {
        let group = groups.iter().find(|group| group.origin == origin && group.factors == *factors);
        group.map_or((0, 0), |group| {
            let finished = group.exits.get(&Exit::Finished).copied().unwrap_or(0);
            (finished + group.active, finished)
        })
    };
    let loads: Vec<_> = cells.iter().map(load).collect();
    let least = loads.iter().min();
    (0..cells.len()).filter(|&cell| Some(&loads[cell]) == least).collect()
}
