//! Gathers records from anywhere, and makes one record of each participant's.

use std::collections::{BTreeMap, BTreeSet};

use plotwright_pddl::{Checked, Diagnostic, Location, Source};
use serde::{Deserialize, Serialize};

use super::{Dataset, Payee, json, mturk, name_of};
use crate::record::{Exit, Origin, Record, Recruit, What};

/// One line or row of a file.
pub(super) struct Entry {
    pub offset: usize,
    pub record: Result<Record, String>,
    /// Who the platform says sent it, which counts for more than what the record says.
    pub worker: Option<Recruit>,
}

/// Which records to take. What is left open must be the same in all of them, except the revision.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub study: Option<String>,
    pub origin: Option<Origin>,
    pub revision: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Pool {
    records: Vec<(Location, Record)>,
    unreadable: Vec<Recruit>,
    diagnostics: Vec<Diagnostic>,
}

impl Pool {
    pub fn add(&mut self, record: Record) {
        self.records.push((Location::default(), record));
    }

    pub fn add_file(&mut self, file: Source) {
        let text = file.text.trim_start_matches('\u{feff}');
        let place = |offset: usize| {
            let start = file.text.len() - text.len() + offset;
            Location { file: file.name.into(), span: (start..start).into() }
        };
        let Some(entries) = mturk::entries(text).or_else(|| json::entries(text)) else {
            let hint = "give an export, a participant's download, or Mechanical Turk's results \
                        with their `Answer.data` column, saved as UTF-8";
            let warning = Diagnostic::warning(&place(0), "this file holds no records");
            return self.diagnostics.push(warning.with_hint(hint));
        };
        for Entry { offset, record, worker } in entries {
            match record {
                Ok(mut record) => {
                    record.header.recruit = worker.or(record.header.recruit);
                    self.records.push((place(offset), record));
                }
                Err(reason) => {
                    self.unreadable.extend(worker);
                    let message = format!("{reason}; it is left out");
                    self.diagnostics.push(Diagnostic::warning(&place(offset), message));
                }
            }
        }
    }

    /// Each study and origin that there are records of.
    pub fn kinds(&self) -> BTreeSet<(&str, Origin)> {
        self.records.iter().map(|(_, record)| kind(record)).collect()
    }

    pub fn select(&self, selection: &Selection) -> Checked<Dataset> {
        let mut diagnostics = self.diagnostics.clone();
        let is_wanted = |&(study, origin): &(&str, Origin)| {
            selection.study.as_ref().is_none_or(|wanted| wanted == study)
                && selection.origin.is_none_or(|wanted| wanted == origin)
        };
        let held = self.kinds();
        let wanted: Vec<_> = held.iter().copied().filter(is_wanted).collect();
        let list = |kinds: Vec<(&str, Origin)>| {
            let names =
                kinds.iter().map(|(study, origin)| format!("`{study}` ({})", name_of(origin)));
            names.collect::<Vec<_>>().join(", ")
        };
        let value = match wanted[..] {
            [only] => self.dataset(only, selection.revision.as_deref(), &mut diagnostics),
            [] if held.is_empty() => Err("there are no records".to_owned()),
            [] => Err(format!("no record matches; there are {}", list(Vec::from_iter(held)))),
            _ => Err(format!(
                "different studies and origins are never analysed together; choose one of {}",
                list(wanted)
            )),
        };
        diagnostics.sort_by(|a, b| (&a.file, a.span).cmp(&(&b.file, b.span)));
        let refuse = |message| diagnostics.push(Diagnostic::error(&Location::default(), message));
        Checked { value: value.map_err(refuse).ok(), diagnostics }
    }

    fn dataset(
        &self,
        (study, origin): (&str, Origin),
        revision: Option<&str>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Dataset, String> {
        let copies: Vec<_> =
            self.records.iter().filter(|(_, record)| kind(record) == (study, origin)).collect();
        let mut records = merge(&copies, diagnostics);
        let revisions: BTreeSet<_> = records.iter().map(|r| r.header.revision.clone()).collect();
        let names = Vec::from_iter(revisions.iter().map(String::as_str)).join(", ");
        match revision {
            Some(wanted) if !revisions.contains(wanted) => {
                return Err(format!("no record is of revision {wanted}; there are {names}"));
            }
            Some(wanted) => records.retain(|record| record.header.revision == wanted),
            None if revisions.len() > 1 => {
                let message = format!("the study changed while it ran: revisions {names}");
                let warning = Diagnostic::warning(&Location::default(), message);
                diagnostics.push(warning.with_hint("choose a revision if the changes matter"));
            }
            None => {}
        }
        Ok(Dataset { study: study.to_owned(), origin, records, payees: self.payees(&copies) })
    }

    /// One for each submission, since each is approved by itself.
    fn payees(&self, copies: &[&(Location, Record)]) -> Vec<Payee> {
        let unreadable = (self.unreadable.iter().cloned()).map(|recruit| Payee {
            recruit,
            exit: None,
            is_unreadable: true,
        });
        let mut payees = BTreeMap::new();
        for payee in copies.iter().filter_map(|(_, record)| Payee::of(record)).chain(unreadable) {
            let key = (payee.recruit.participant.clone(), payee.recruit.submission.clone());
            let exit = payee.exit;
            let known = payees.entry(key).or_insert(payee);
            known.exit = known.exit.max(exit);
        }
        payees.into_values().collect()
    }
}

fn kind(record: &Record) -> (&str, Origin) {
    (&record.header.study, record.header.origin)
}

fn merge(copies: &[&(Location, Record)], diagnostics: &mut Vec<Diagnostic>) -> Vec<Record> {
    // Someone who takes part twice has one platform id, and may have two pseudonyms.
    let (mut by_id, mut aliases) = (BTreeMap::new(), BTreeMap::new());
    for (_, Record { header, .. }) in copies {
        if let Some(recruit) = &header.recruit {
            let first = *by_id.entry(&recruit.participant).or_insert(&header.pseudonym);
            aliases.entry(&header.pseudonym).or_insert(first);
        }
    }
    let mut people: BTreeMap<&String, Vec<&(Location, Record)>> = BTreeMap::new();
    for copy in copies {
        let pseudonym = &copy.1.header.pseudonym;
        people.entry(aliases.get(pseudonym).unwrap_or(&pseudonym)).or_default().push(copy);
    }

    let withdrew = |record: &Record| record.exit() == Some(Exit::Withdrew);
    let mut records = Vec::new();
    for mut copies in people.into_values() {
        copies.sort_by_key(|(_, r)| (!withdrew(r), r.exit().is_none(), !r.events.len()));
        let mut kept = copies[0].1.clone();
        kept.header.recruit = None;
        if withdrew(&kept) {
            kept.events.retain(|event| event.what == What::Exited(Exit::Withdrew));
        } else {
            let agrees = |other: &Record| {
                other.header.assignment == kept.header.assignment
                    && kept.events.starts_with(&other.events)
            };
            for (place, _) in copies.iter().filter(|(_, other)| !agrees(other)) {
                let message = format!(
                    "this record of {} conflicts with a fuller one, which is used instead",
                    kept.header.pseudonym
                );
                diagnostics.push(Diagnostic::warning(place, message));
            }
        }
        records.push(kept);
    }
    records.sort_by(|a, b| a.header.pseudonym.cmp(&b.header.pseudonym));
    records
}
