//! The collector's promises to participants and researchers.

use std::collections::BTreeSet;

use plotwright_story::Package;
use plotwright_study::record::{Event, Exit, Origin, Record, What};
use plotwright_study::wire::{
    Join, Joined, Listing, MAX_EVENTS, MAX_UPLOAD_BYTES, Refusal, Registered, Stored, Upload,
};
use serde::Serialize;
use tempfile::TempDir;
use ureq::http::Response;

use crate::collector_harness::{Collector, Postgres, STUDY, arrival, event, parse, reading};

/// Runs each promise on SQLite, and again on PostgreSQL.
macro_rules! on_both_databases {
    ($($promise:ident),* $(,)?) => {$(
        mod $promise {
            #[test]
            fn sqlite() {
                super::$promise(&super::Lab::new(""));
            }

            #[test]
            fn postgresql() {
                if let Some(postgres) = super::Postgres::start() {
                    super::$promise(&super::Lab::new(&format!("--database {}", postgres.url)));
                }
            }
        }
    )*};
}

on_both_databases!(
    resends_gaps_and_conflicts_lose_nothing,
    only_the_participant_can_resume,
    sessions_keep_their_revision,
    places_that_are_given_up_are_filled_first,
    withdrawal_and_erasure_delete,
    bad_requests_are_refused,
);

struct Lab {
    collector: Collector,
    token: String,
    folder: TempDir,
}

impl Lab {
    fn new(options: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let collector = Collector::start(folder.path(), options);
        Self { token: collector.token.clone().unwrap(), collector, folder }
    }

    fn post(&self, path: &str, body: &impl Serialize) -> Response<Vec<u8>> {
        self.collector.ask("", "POST", path, &serde_json::to_vec(body).unwrap())
    }

    fn arrival(&self, worker: &str) -> Join {
        arrival(&self.collector.revision, worker)
    }

    fn join(&self, join: &Join) -> Joined {
        parse(&self.post("api/studies/ferry/join", join))
    }

    fn session(&self, join: &Join) -> (String, Record) {
        match self.join(join) {
            Joined::Session { key, record, .. } => (key, *record),
            other => panic!("{other:?}"),
        }
    }

    fn try_upload(&self, key: &str, first: usize, events: &[Event]) -> Response<Vec<u8>> {
        self.post("api/sessions/events", &Upload { key: key.into(), first, events: events.into() })
    }

    fn upload(&self, key: &str, first: usize, events: &[Event]) -> (usize, bool) {
        let Stored { count, is_conflict } = parse(&self.try_upload(key, first, events));
        (count, is_conflict)
    }

    fn research(&self, method: &str, path: &str) -> Response<Vec<u8>> {
        self.collector.ask(&self.token, method, &format!("api/studies{path}"), b"")
    }

    fn text(&self, path: &str) -> String {
        String::from_utf8(self.research("GET", path).into_body()).unwrap()
    }

    /// Whether SQLite's file, or its log, holds these bytes anywhere.
    fn is_on_disk(&self, text: &str) -> bool {
        self.folder.path().read_dir().unwrap().any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains(text)
        })
    }
}

fn exit(exit: Exit) -> [Event; 1] {
    [event(What::Exited(exit))]
}

fn resends_gaps_and_conflicts_lose_nothing(lab: &Lab) {
    let (key, _) = lab.session(&lab.arrival("a"));
    let events = ["one", "два \0 二", "'); --", "four"].map(reading);
    assert_eq!(lab.upload(&key, 0, &events[..2]), (2, false));
    assert_eq!(lab.upload(&key, 0, &events[..1]), (2, false));
    assert_eq!(lab.upload(&key, 3, &events[3..]), (2, false));
    assert_eq!(lab.upload(&key, 1, &events[1..]), (4, false));
    let other_tab = [reading("four, in another tab"), reading("five, in another tab")];
    for _ in 0..2 {
        assert_eq!(lab.upload(&key, 3, &other_tab), (4, true));
    }
    assert_eq!(lab.collector.records(&lab.token)[0].events, events);
    let set_aside = lab.text("/ferry/set-aside");
    assert_eq!(set_aside.matches("five, in another tab").count(), 1);
    assert_eq!(set_aside.matches(r#""gap""#).count(), 1);

    // Copies of one upload that race each other can land in the same transaction.
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| assert_eq!(lab.upload(&key, 4, &events), (8, false)));
        }
    });
    assert_eq!(lab.collector.records(&lab.token)[0].events, [events.clone(), events].concat());
}

fn only_the_participant_can_resume(lab: &Lab) {
    let own = lab.arrival("a");
    let (key, record) = lab.session(&own);
    lab.upload(&key, 0, &[reading("private")]);
    let (again, resumed) = lab.session(&own);
    assert_eq!((&again, &resumed.header), (&key, &record.header));
    assert_eq!(resumed.events, [reading("private")]);

    let mut other = own.clone();
    for submission in [None, Some("ANOTHER".to_owned())] {
        for guess in [None, Some(String::new()), Some("0".repeat(key.len()))] {
            (other.recruit.submission, other.key) = (submission.clone(), guess);
            assert!(matches!(lab.join(&other), Joined::Repeat));
        }
    }
    other.key = Some(key.clone());
    assert_eq!(lab.session(&other).1, resumed);

    let mut unproven = lab.arrival("b");
    unproven.recruit.submission = None;
    lab.session(&unproven);
    assert!(matches!(lab.join(&unproven), Joined::Repeat));

    lab.upload(&key, 1, &exit(Exit::Finished));
    assert!(matches!(lab.join(&own), Joined::Ended { exit: Exit::Finished, .. }));
    assert!(!lab.text("/ferry/records").contains("WORKER"));
    assert!(!lab.text("/ferry/records").contains("ASSIGNMENT"));
}

fn sessions_keep_their_revision(lab: &Lab) {
    let old = &lab.collector.revision;
    let (_, early) = lab.session(&lab.arrival("early"));
    let zip = |text: &str| Package::from_files([("study.xml", text)]).to_zip();
    let register = |text: &str| lab.collector.ask(&lab.token, "POST", "api/studies", &zip(text));
    assert_eq!(register("<study>").status(), 400);
    let Registered { revision: new, .. } = parse(&register(&STUDY.replace("walk", "skate")));

    let Joined::Session { record, package, .. } = lab.join(&arrival(&new, "early")) else {
        panic!("not resumed")
    };
    assert_eq!(record.header, early.header);
    assert_eq!(package.unwrap().files["study.xml"], STUDY);
    assert_eq!(lab.session(&arrival(&new, "late")).1.header.revision, new);
    let listings: Vec<Listing> = parse(&lab.research("GET", ""));
    assert_eq!(listings[0].revisions, [old.clone(), new]);
    let zip = lab.research("GET", &format!("/ferry/revisions/{old}")).into_body();
    assert_eq!(Package::from_zip(&zip).unwrap().files["study.xml"], STUDY);
}

fn places_that_are_given_up_are_filled_first(lab: &Lab) {
    let join = |worker: &str| {
        let (key, record) = lab.session(&lab.arrival(worker));
        (key, record.header.assignment.cell)
    };
    let [(mut key, cell), (_, second), (_, third)] = ["a", "b", "c"].map(join);
    assert_eq!(BTreeSet::from([cell, second, third]).len(), 3);
    for leaving in [Exit::NoConsent, Exit::FailedCheck, Exit::Withdrew] {
        lab.upload(&key, 0, &exit(leaving));
        lab.session(&Join { origin: Origin::Pilot, ..lab.arrival(&format!("{leaving:?}")) });
        let replacement = join(&format!("{leaving:?}"));
        assert_eq!(replacement.1, cell);
        key = replacement.0;
    }
    assert_eq!(lab.text("/ferry/records").lines().count(), 6);
    assert_eq!(lab.text("/ferry/records?origin=pilot").lines().count(), 3);
}

#[test]
fn drop_outs_hold_no_place_and_can_come_back() {
    let lab = Lab::new("--drop-out-after 0");
    let (silent, _) = lab.session(&lab.arrival("silent"));
    let mut cells = BTreeSet::new();
    for worker in ["a", "b", "c"] {
        let (key, record) = lab.session(&lab.arrival(worker));
        lab.upload(&key, 0, &exit(Exit::Finished));
        cells.insert(record.header.assignment.cell);
    }
    assert_eq!(cells.len(), 3);
    let listings: Vec<Listing> = parse(&lab.research("GET", ""));
    let groups = listings[0].groups.iter();
    assert!(groups.clone().all(|group| group.active == 0 && group.exits[&Exit::Finished] == 1));
    assert_eq!(groups.map(|group| group.dropped_out).sum::<u32>(), 1);
    assert_eq!(lab.session(&lab.arrival("silent")).0, silent);
}

fn withdrawal_and_erasure_delete(lab: &Lab) {
    let sessions = ["leaves", "by-id", "by-pseudonym", "stays"].map(|worker| {
        let (key, record) = lab.session(&lab.arrival(worker));
        let secret = [reading(&format!("secret of {worker}. ").repeat(500))];
        lab.upload(&key, 0, &secret);
        lab.upload(&key, 7, &secret);
        (key, record.header.pseudonym)
    });
    let is_sqlite = lab.is_on_disk("secret of leaves");

    assert_eq!(lab.upload(&sessions[0].0, 9, &exit(Exit::Withdrew)), (10, false));
    assert_eq!(lab.upload(&sessions[0].0, 1, &[reading("secret of leaves, late")]), (2, false));
    assert!(!lab.is_on_disk("secret of leaves"));
    assert!(matches!(lab.join(&lab.arrival("leaves")), Joined::Ended { exit: Exit::Withdrew, .. }));
    assert!(lab.text("/ferry/payments").contains("WORKER-leaves"));

    for name in ["WORKER-by-id", &sessions[2].1] {
        let path = format!("/ferry/participants/{name}");
        assert_eq!(lab.research("DELETE", &path).status(), 200);
        assert_eq!(lab.research("DELETE", &path).status(), 404);
    }
    assert!(!lab.is_on_disk("by-id") && !lab.is_on_disk("by-pseudonym"));
    assert_eq!(lab.is_on_disk("secret of stays"), is_sqlite);
    assert_eq!(lab.try_upload(&sessions[1].0, 1, &[reading("more")]).status(), 404);
    assert_eq!(lab.text("/ferry/set-aside").lines().count(), 1);
    let records = lab.collector.records(&lab.token);
    assert_eq!(records.len(), 2);
    assert!(records.iter().any(|record| record.events == exit(Exit::Withdrew)));
}

fn bad_requests_are_refused(lab: &Lab) {
    let (key, _) = lab.session(&lab.arrival("a"));
    let refused = |response: Response<Vec<u8>>, status: u16, cause: &str| {
        let Refusal { error } = parse(&response);
        assert!(
            response.status() == status && error.contains(cause),
            "{}: {error}",
            response.status()
        );
    };
    refused(lab.post("api/sessions/events", &"text"), 400, "cannot be read");
    refused(lab.try_upload("unknown", 0, &[]), 404, "no session");
    refused(lab.try_upload("\0", 0, &[]), 400, "key");
    refused(lab.try_upload(&key, usize::MAX, &[reading("")]), 413, "at most");
    refused(lab.try_upload(&key, 0, &[reading(&" ".repeat(MAX_UPLOAD_BYTES))]), 413, "limit");
    refused(lab.post("api/studies/ferry/join", &lab.arrival("\0")), 400, "participant");
    refused(lab.post("api/studies/ferry/join", &arrival("other", "b")), 404, "register");
    refused(lab.research("GET", "/canoe/records"), 404, "no study `canoe`");
    refused(lab.research("GET", "/ferry/records?origin=moon"), 400, "moon");
    refused(lab.research("GET", "/ferry/nothing"), 404, "no such path");
    assert_eq!(lab.upload(&key, 0, &[reading("still works")]), (1, false));
}

#[test]
fn a_full_session_keeps_what_it_has_and_can_withdraw() {
    let lab = Lab::new("");
    let (key, _) = lab.session(&lab.arrival("a"));
    let events = vec![event(What::Consented(true)); MAX_EVENTS / 5];
    for first in (0..MAX_EVENTS).step_by(events.len()) {
        assert_eq!(lab.upload(&key, first, &events), (first + events.len(), false));
    }
    assert_eq!(lab.try_upload(&key, MAX_EVENTS, &events[..1]).status(), 413);
    assert_eq!(lab.upload(&key, MAX_EVENTS, &[]), (MAX_EVENTS, false));
    assert_eq!(lab.upload(&key, MAX_EVENTS, &exit(Exit::Withdrew)), (MAX_EVENTS + 1, false));
}

#[test]
fn a_running_collectors_file_can_be_analysed_but_not_written_over() {
    let lab = Lab::new("");
    let (key, _) = lab.session(&lab.arrival("a"));
    lab.upload(&key, 0, &[reading("You walk."), event(What::Exited(Exit::Finished))]);
    let run = |line: &str| {
        let mut command = std::process::Command::new(crate::binary());
        command.args(line.split(' ')).current_dir(lab.folder.path()).output().unwrap()
    };
    for line in ["rehearse . --log plotwright.db", "analyze plotwright.db --report plotwright.db"] {
        assert!(String::from_utf8_lossy(&run(line).stderr).contains("not written over"), "{line}");
    }
    let results = run("analyze plotwright.db --json --csv . --payments pay.csv");
    assert!(results.status.success(), "{}", String::from_utf8_lossy(&results.stderr));
    let read = |name| std::fs::read_to_string(lab.folder.path().join(name)).unwrap();
    assert!(read("readings.csv").contains("You walk."));
    assert!(read("pay.csv").contains("WORKER-a,ASSIGNMENT-a,HIT,finished"));
    let others = read("participants.csv") + &String::from_utf8_lossy(&results.stdout);
    assert!(!others.contains("WORKER"));
}

#[test]
fn research_needs_the_current_token() {
    let lab = Lab::new("");
    let (key, record) = lab.session(&lab.arrival("a"));
    assert!(!lab.is_on_disk(&lab.token));
    assert_eq!(Collector::start(lab.folder.path(), "").token, None);
    let new = Collector::start(lab.folder.path(), "--new-token").token.clone().unwrap();
    for (method, path) in [
        ("GET", String::new()),
        ("POST", String::new()),
        ("GET", "/ferry/records".into()),
        ("GET", "/ferry/set-aside".into()),
        ("GET", "/ferry/payments".into()),
        ("GET", format!("/ferry/revisions/{}", record.header.revision)),
        ("DELETE", "/ferry/participants/WORKER-a".into()),
    ] {
        let status =
            |token| lab.collector.ask(token, method, &format!("api/studies{path}"), b"").status();
        for wrong in ["", &key, &lab.token] {
            assert_eq!(status(wrong), 401, "{method} {path}");
        }
        assert_eq!(status(&new), if method == "POST" { 400 } else { 200 });
    }
}
