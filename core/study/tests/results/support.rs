//! Builds records event by event.

use plotwright_study::data::{Dataset, Pool, Selection};
use plotwright_study::record::*;

pub struct Person {
    pub record: Record,
    trial: Option<Trial>,
    trials: u32,
}

pub fn timed(ms: f64) -> Timing {
    Timing { ms, ..Timing::default() }
}

/// Has consented, and is `WORKER-name` on Mechanical Turk.
pub fn person(name: impl ToString) -> Person {
    let name = name.to_string();
    let header = Header {
        study: "tides".into(),
        revision: "r1".into(),
        origin: Origin::Simulated,
        assignment: Assignment { cell: 0, seed: 1 },
        factors: [("list".into(), "A".into())].into(),
        recruit: Some(Recruit {
            platform: Platform::Mturk,
            participant: format!("WORKER-{name}"),
            submission: Some(format!("TASK-{name}")),
            batch: None,
        }),
        pseudonym: name,
    };
    let record = Record { version: VERSION, header, events: Vec::new() };
    Person { record, trial: None, trials: 0 }.did(What::Consented(true))
}

impl Person {
    pub fn did(mut self, what: What) -> Self {
        let at = 1.8e12 + self.record.events.len() as f64 * 6000.1;
        self.record.events.push(Event { at, trial: self.trial.clone(), what });
        self
    }

    /// Starts a trial. The item named `practice` is for practice.
    pub fn trial(mut self, item: impl ToString, condition: &str, repeat: u32) -> Self {
        let (index, item, condition) = (self.trials, item.to_string(), condition.into());
        let is_practice = item == "practice";
        self.trial = Some(Trial { index, item, condition, is_practice, repeat, play: None });
        self.trials += 1;
        self
    }

    pub fn after_trials(self) -> Self {
        Self { trial: None, ..self }
    }

    pub fn reads(self, text: &str, is_target: bool, timing: Timing) -> Self {
        self.did(What::Read { text: text.into(), is_target, shows_revision: false, timing })
    }

    pub fn target(self, timing: Timing) -> Self {
        self.reads("The tide has turned.", true, timing)
    }

    pub fn chooses(self, text: &str) -> Self {
        let (options, action) = (vec!["Wait".into(), text.into()], format!("({text})"));
        self.did(What::Chose {
            options,
            chosen: 1,
            action,
            offered: Vec::new(),
            timing: timed(900.0),
        })
    }

    pub fn scores(self, score: f64) -> Self {
        let outcome = plotwright_story::Outcome::Finished;
        self.did(What::TrialEnded {
            recap: None,
            outcome,
            ending: None,
            score: Some(score),
            attributes: Vec::new(),
        })
    }

    pub fn shows(self, standings: &[plotwright_story::Standing]) -> Self {
        let attributes = ["Rows", "Steers", "Bails"].map(String::from).into_iter();
        let attributes = attributes.zip(standings.iter().copied()).collect();
        self.did(What::TrialEnded {
            recap: None,
            outcome: plotwright_story::Outcome::Finished,
            ending: None,
            score: None,
            attributes,
        })
    }

    pub fn answers(self, answer: Answer) -> Self {
        self.did(What::Answered { answers: vec![answer], timing: timed(2000.0) })
    }

    pub fn marked(self, kind: QuestionKind, is_correct: bool) -> Self {
        self.answers(Answer { is_correct: Some(is_correct), ..answer(kind, "check", &["no"], 0) })
    }

    pub fn exits(self, exit: Exit) -> Record {
        self.after_trials().did(What::Exited(exit)).record
    }

    pub fn finishes(self) -> Record {
        self.exits(Exit::Finished)
    }
}

pub fn answer(kind: QuestionKind, id: &str, options: &[&str], option: usize) -> Answer {
    Answer {
        question: id.into(),
        text: format!("{id}?"),
        kind,
        about: None,
        options: options.iter().map(|option| option.to_string()).collect(),
        value: Value::Option(option),
        is_correct: None,
    }
}

pub fn rating(point: usize) -> Answer {
    answer(QuestionKind::Likert, "agency", &["1", "2", "3", "4", "5"], point - 1)
}

pub fn dataset(records: impl IntoIterator<Item = Record>) -> Dataset {
    let mut pool = Pool::default();
    records.into_iter().for_each(|record| pool.add(record));
    pool.select(&Selection::default()).value.unwrap()
}
