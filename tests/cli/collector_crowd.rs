//! A crowd of simulated participants, all in a study at once.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Barrier, RwLock};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use plotwright_study::record::{Event, Exit, What};
use plotwright_study::wire::{Joined, Stored, Upload};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::collector_harness::{Browser, Collector, arrival, event, parse, reading};

const PARTICIPANTS: usize = 1000;
const DEADLINE: Duration = Duration::from_secs(300);

pub struct Crowd<'a> {
    /// The value of `--database`.
    pub database: &'a str,
    pub instances: usize,
    /// How many each participant makes, of one event each.
    pub uploads: usize,
    /// The time between one participant's uploads.
    pub pace: Duration,
    /// How many times an instance is killed and restarted, at even steps through the run.
    pub kills: usize,
}

struct Run {
    urls: RwLock<Vec<String>>,
    revision: String,
    /// Joins and uploads.
    answered: AtomicUsize,
    retried: AtomicUsize,
    all_joined: Barrier,
    began: Instant,
}

impl Crowd<'_> {
    /// Checks that the export holds just what was acknowledged. Gives each upload's time.
    pub fn run(&self) -> Vec<Duration> {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let folder = TempDir::new().unwrap();
        let options = format!("--database {} --proxies 1", self.database);
        let start = || Collector::start(folder.path(), &options);
        // Started together, to race for the migrations and the token.
        let mut collectors: Vec<Collector> = scope(|scope| {
            let starting: Vec<_> = (0..self.instances).map(|_| scope.spawn(start)).collect();
            starting.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        let tokens: Vec<String> = collectors.iter().filter_map(|one| one.token.clone()).collect();
        assert_eq!(tokens.len(), 1);
        let run = &Run {
            urls: RwLock::new(collectors.iter().map(|one| one.url.clone()).collect()),
            revision: collectors[0].revision.clone(),
            answered: AtomicUsize::new(0),
            retried: AtomicUsize::new(0),
            all_joined: Barrier::new(PARTICIPANTS),
            began: Instant::now(),
        };

        let results: Vec<_> = scope(|scope| {
            let crowd: Vec<_> = (0..PARTICIPANTS)
                .map(|who| scope.spawn(move || self.take_part(run, who)))
                .collect();
            for kill in 0..self.kills {
                let due = PARTICIPANTS * (1 + self.uploads) * (2 * kill + 1) / (2 * self.kills + 1);
                while run.answered.load(Relaxed) < due && run.began.elapsed() < DEADLINE {
                    sleep(Duration::from_millis(1));
                }
                let victim = kill % self.instances;
                // The port that it leaves may be taken by anyone, so the crowd stops using it.
                run.urls.write().unwrap()[victim].clear();
                drop(collectors.remove(victim));
                collectors.insert(victim, start());
                run.urls.write().unwrap()[victim] = collectors[victim].url.clone();
            }
            crowd.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        assert!(self.kills == 0 || run.retried.load(Relaxed) > 0, "no request was cut short");

        let records = collectors[0].records(&tokens[0]);
        assert_eq!(records.len(), PARTICIPANTS);
        let stored: BTreeMap<_, _> =
            records.iter().map(|record| (&record.header.pseudonym, &record.events)).collect();
        for (who, (pseudonym, _)) in results.iter().enumerate() {
            assert_eq!(stored[pseudonym], &self.events(who), "participant {who}");
        }
        let in_cell =
            |cell| records.iter().filter(|record| record.header.assignment.cell == cell).count();
        let mut sizes = [0, 1, 2].map(in_cell);
        sizes.sort();
        assert_eq!(sizes, [333, 333, 334]);
        results.into_iter().flat_map(|(_, times)| times).collect()
    }

    fn events(&self, who: usize) -> Vec<Event> {
        let sentence =
            |index| reading(&format!("This is sentence {index}, as participant {who} read it."));
        (1..self.uploads).map(sentence).chain([event(What::Exited(Exit::Finished))]).collect()
    }

    /// Nothing acknowledged is ever sent again, so a lost event would stay lost.
    fn take_part(&self, run: &Run, who: usize) -> (String, Vec<Duration>) {
        let browser = Browser::default();
        let join = arrival(&run.revision, &who.to_string());
        let joined = run.post(&browser, who, "api/studies/ferry/join", &join);
        run.all_joined.wait();
        let Some(Joined::Session { key, record, .. }) = joined else { panic!("{joined:?}") };

        let begins = Instant::now() + self.pace * who as u32 / PARTICIPANTS as u32;
        let uploads = self.events(who).into_iter().enumerate().map(|(first, event)| {
            // Timed from when it was due, so that a stall counts against every upload it delays.
            let due = begins + self.pace * first as u32;
            sleep(due.saturating_duration_since(Instant::now()));
            let upload = Upload { key: key.clone(), first, events: vec![event] };
            let stored = run.post(&browser, who, "api/sessions/events", &upload);
            assert_eq!(stored, Some(Stored { count: first + 1, is_conflict: false }));
            due.elapsed()
        });
        (record.header.pseudonym, uploads.collect())
    }
}

impl Run {
    /// Tries one instance after another, as a load balancer would, until one accepts.
    fn post<T: DeserializeOwned>(
        &self,
        browser: &Browser,
        who: usize,
        path: &str,
        body: &impl Serialize,
    ) -> Option<T> {
        let address = format!("127.1.{}.{}", who / 256, who % 256);
        let body = serde_json::to_vec(body).unwrap();
        for turn in self.answered.load(Relaxed).. {
            if self.began.elapsed() > DEADLINE {
                break;
            }
            let url = self.urls.read().map(|urls| urls[turn % urls.len()].clone()).unwrap();
            if !url.is_empty() {
                match browser.send("POST", &(url + path), &[("x-forwarded-for", &address)], &body) {
                    Ok(response) if response.status() == 200 => {
                        self.answered.fetch_add(1, Relaxed);
                        return Some(parse(&response));
                    }
                    Ok(_) => break,
                    Err(_) => self.retried.fetch_add(1, Relaxed),
                };
            }
            sleep(Duration::from_millis(200));
        }
        None
    }
}
