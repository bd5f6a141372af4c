//! A reload, at any moment, changes nothing.

use std::sync::Arc;

use fastrand::Rng;
use plotwright_story::Package;
use plotwright_study::record::{Assignment, Exit, Origin, Record, Timing, Value, What};
use plotwright_study::screen::{Input, Reaction, Screen};
use plotwright_study::{Flow, FlowError, Stages, Step, Study};

use crate::{EXAMPLES, diligent, example, load, preference_study};

pub fn start(study: impl Into<Arc<Study>>, cell: u32) -> Flow {
    let study = study.into();
    let header = study.header("p".into(), Origin::Pilot, Assignment { cell, seed: cell }, None);
    Flow::new(study, header)
}

pub fn screen(flow: &mut Flow, stages: &mut Stages) -> Screen {
    loop {
        match flow.next() {
            Step::Show(screen) => return screen,
            Step::NeedPage { play, choices } => flow.supply(stages.page(&play, &choices).unwrap()),
        }
    }
}

fn any_reaction(screen: &Screen, rng: &mut Rng) -> Option<Reaction> {
    let value = |input: &Input, rng: &mut Rng| match input {
        Input::Scale(options) | Input::Rating(options) | Input::OneOf(options) => {
            Value::Option(rng.usize(..options.len()))
        }
        Input::Text { .. } => Value::Text("=1+1 <b>".into()),
    };
    Some(match screen {
        Screen::Consent { .. } => Reaction::Consent(true),
        Screen::Choice { options, .. } => Reaction::Choose(rng.usize(..options.len())),
        Screen::Page(page) if !page.choices.is_empty() => {
            Reaction::Choose(rng.usize(..page.choices.len()))
        }
        Screen::Questions { questions, .. } => {
            Reaction::Answer(questions.iter().map(|it| value(&it.input, rng)).collect())
        }
        Screen::Done(_) => return None,
        _ => Reaction::Continue,
    })
}

/// Cuts the record after every event, even between two that one reaction wrote. The resumed flow
/// must show the same screen, and after the same reaction hold the same record.
fn assert_resumes(package: &Package, cell: u32) {
    let study = Arc::new(load(package));
    let published: Study = serde_json::from_str(&serde_json::to_string(&*study).unwrap()).unwrap();
    let published = Arc::new(published);
    let (mut stages, mut rng) = (Stages::new(package.clone()), Rng::with_seed(cell.into()));
    let mut flow = start(study, cell);
    let mut shown = screen(&mut flow, &mut stages);
    while let Some(reaction) = any_reaction(&shown, &mut rng) {
        let (before, progress) = (flow.record().events.len(), flow.progress());
        flow.react(reaction.clone(), Timing::default(), before as f64).unwrap();
        let next = screen(&mut flow, &mut stages);
        assert!((progress..=1.0).contains(&flow.progress()));
        for cut in before..=flow.record().events.len() {
            let mut record = flow.record().clone();
            let lost = record.events.split_off(cut);
            let mut resumed = Flow::resume(published.clone(), record).unwrap();
            let is_automatic =
                |what: &What| matches!(what, What::TrialEnded { .. } | What::Exited(_));
            if !lost.iter().all(|event| is_automatic(&event.what)) {
                assert_eq!(screen(&mut resumed, &mut stages), shown);
                resumed.react(reaction.clone(), Timing::default(), before as f64).unwrap();
            }
            assert_eq!(screen(&mut resumed, &mut stages), next);
            assert_eq!((resumed.record(), resumed.progress()), (flow.record(), flow.progress()));
        }
        shown = next;
        if rng.u8(..10) == 0 {
            flow.note(What::Away { is_hidden: true, ms: 5.0 }, 0.0);
        }
    }
    assert_eq!(flow.progress(), 1.0);
}

#[test]
fn every_design_resumes_at_every_event() {
    for package in EXAMPLES.map(example).into_iter().chain([preference_study()]) {
        (0..6).for_each(|cell| assert_resumes(&package, cell));
    }
}

#[test]
fn a_record_of_another_revision_is_refused() {
    let package = example("broken-rules");
    let mut record = diligent(&package, 1).remove(0);
    record.header.revision.push('0');
    assert_eq!(Flow::resume(load(&package), record).err(), Some(FlowError::OtherStudy));
}

#[test]
fn a_damaged_record_never_panics() {
    let mut rng = Rng::with_seed(1);
    for package in [example("broken-rules"), example("red-ink"), preference_study()] {
        let (study, mut stages) = (Arc::new(load(&package)), Stages::new(package.clone()));
        let whole = diligent(&package, 1).remove(0);
        let mut refused = 0;
        for _ in 0..150 {
            let mut record: Record = whole.clone();
            record.header.assignment.cell = rng.u32(..);
            record.events.truncate(rng.usize(1..whole.events.len()));
            let place = rng.usize(..record.events.len());
            record.events[place] = rng.choice(&whole.events).unwrap().clone();
            let Ok(mut flow) = Flow::resume(study.clone(), record) else {
                refused += 1;
                continue;
            };
            while let Step::NeedPage { play, choices } = flow.next()
                && let Ok(page) = stages.page(&play, &choices)
            {
                flow.supply(page);
            }
        }
        assert!(refused > 0);
    }
}

#[test]
fn declining_and_withdrawing_end_the_study_for_good() {
    let study = Arc::new(load(&example("broken-rules")));
    let react = |flow: &mut Flow, reaction| flow.react(reaction, Timing::default(), 0.0);
    let mut declined = start(study.clone(), 0);
    assert_eq!(react(&mut declined, Reaction::Withdraw), Err(FlowError::Unfit));
    react(&mut declined, Reaction::Consent(false)).unwrap();
    assert_eq!(declined.next(), Step::Show(Screen::Done(Exit::NoConsent)));

    let mut withdrew = start(study.clone(), 0);
    react(&mut withdrew, Reaction::Consent(true)).unwrap();
    react(&mut withdrew, Reaction::Withdraw).unwrap();
    assert_eq!(react(&mut withdrew, Reaction::Continue), Err(FlowError::Unfit));
    let mut kept = withdrew.record().clone();
    kept.events.retain(|event| matches!(event.what, What::Exited(_)));
    assert_eq!(Flow::resume(study, kept).unwrap().next(), Step::Show(Screen::Done(Exit::Withdrew)));
}
