//! Finds out who has arrived, and where they had got to.

use leptos::prelude::*;
use plotwright_study::Flow;
use plotwright_study::record::{Assignment, Exit, Header, Origin, Platform, Record};
use plotwright_study::recruit::{Visit, Visitor};
use plotwright_study::wire::{Join, Joined};

use super::collector::{self, Trouble};
use super::journal::{Journal, Saved};
use super::session::{Halt, Session, Shown};
use crate::browser::{Shelf, query, random_hex};
use crate::pilot::Seat;

impl Session {
    pub async fn arrive(self, seat: Option<Seat>) {
        let found = match seat {
            Some(Seat { assignment, pseudonym }) => {
                let study = self.state.read_value().cover.study.clone();
                Ok(self.fresh(study.header(pseudonym, Origin::Pilot, assignment, None)))
            }
            None => self.find().await,
        };
        self.begin(found).await;
    }

    async fn find(self) -> Result<Saved, Shown> {
        let study = self.state.read_value().cover.study.clone();
        let visitor = match Visit::read(query, || made_up_ids(&study.id)) {
            Ok(Visit::Participant(visitor)) => visitor,
            Ok(Visit::Preview) => return Err(Halt::Preview.into()),
            Err(why) => return Err(Halt::BadLink(why).into()),
        };
        let journal =
            Journal::open(&study.id, self.state.read_value().collector.as_ref(), &visitor);
        let saved = journal.read();
        self.state.update_value(|state| {
            state.cover.submission.clone_from(&visitor.recruit.submission);
            (state.visitor, state.journal) = (Some(visitor.clone()), journal);
        });
        let Visitor { recruit, origin, .. } = visitor;
        match saved {
            Some(mut saved) => {
                let is_another = recruit.platform != Platform::Link
                    && saved.cover.submission != recruit.submission;
                if is_another && saved.record.exit().is_some() {
                    return Err(Halt::Repeat.into());
                }
                saved.cover.submission = recruit.submission;
                Ok(saved)
            }
            None if self.state.read_value().collector.is_some() => self.join().await,
            None => {
                let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
                let assignment = Assignment { cell: study.cell_for(&recruit.participant), seed };
                Ok(self.fresh(study.header(random_hex(12), origin, assignment, Some(recruit))))
            }
        }
    }

    fn fresh(self, header: Header) -> Saved {
        let cover = self.state.read_value().cover.clone();
        let record = Flow::new(cover.study.clone(), header).record().clone();
        Saved { cover, record, acknowledged: 0 }
    }

    /// Asks the collector for the session, until it answers.
    pub async fn join(self) -> Result<Saved, Shown> {
        let (address, visitor, mut cover, planner) = self.state.with_value(|it| {
            (it.collector.clone(), it.visitor.clone(), it.cover.clone(), it.planner.clone())
        });
        let (address, Visitor { recruit, origin, .. }) =
            address.zip(visitor).expect("only a visitor to a study with a collector joins");
        let revision = cover.study.revision.clone();
        let join = Join { revision, origin, recruit, key: cover.key.clone() };
        let mut failures = 0;
        let joined = loop {
            match collector::join(&address, &cover.study.id, &join).await {
                Ok(joined) => break joined,
                Err(Trouble::Refused(why)) => return Err(Halt::Refused(why).into()),
                Err(Trouble::Unreachable) if failures == 1 => self.shown.set(Halt::Offline.into()),
                Err(Trouble::Unreachable) => {}
            }
            collector::pause(failures).await;
            failures += 1;
        };
        let (key, package, place): (_, _, Result<Box<Record>, Exit>) = match joined {
            Joined::Session { key, record, package } => (key, package, Ok(record)),
            Joined::Ended { key, exit, package } => (key, package, Err(exit)),
            Joined::Repeat => return Err(Halt::Repeat.into()),
        };
        cover.key = Some(key);
        if let Some(package) = package {
            cover.study = planner.read_study(package.clone()).await.map_err(Halt::Refused)?;
            cover.package = package;
        }
        match place {
            Ok(record) => Ok(Saved { cover, acknowledged: record.events.len(), record: *record }),
            Err(exit) => {
                self.state.write_value().cover = cover;
                Err(Shown::Ended(exit))
            }
        }
    }
}

/// A participant's id and a secret, for a plain link. They are kept in storage or, where that is
/// blocked, in the address's fragment, which outlives a reload and is sent to no server.
fn made_up_ids(study: &str) -> (String, String) {
    const NAME: &str = "ids";
    const DIGITS: usize = 48;
    let shelf = Shelf::open(&study);
    let fragment = window().location().hash().ok().map(|hash| hash.replacen('#', "", 1));
    let is_sound =
        |ids: &String| ids.len() == DIGITS && ids.bytes().all(|it| it.is_ascii_hexdigit());
    let known = shelf.read(NAME).into_iter().chain(fragment).find(is_sound);
    let mut ids = known.unwrap_or_else(|| random_hex(DIGITS));
    if !shelf.write(NAME, &ids) {
        _ = window().location().replace(&format!("#{ids}"));
    }
    let secret = ids.split_off(16);
    (ids, secret)
}
