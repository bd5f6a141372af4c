//! Simulated participants carry the effects that are planted in them, and no others.

use plotwright_story::Package;
use plotwright_study::record::{Answer, Exit, Origin, Record, Value, What};
use plotwright_study::simulate::{Effect, Population, simulate};

use crate::{example, load, preference_study};

fn planted(package: &Package, participants: u32, effect: Effect) -> Vec<Record> {
    let effect = Some(effect);
    let population = Population { participants, inattention: 0.0, effect, ..Population::default() };
    simulate(&load(package), package, &population).unwrap()
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let numbers: Vec<f64> = numbers.collect();
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// The index of the option taken, each time that the question was answered.
fn answers<'a>(record: &'a Record, id: &'a str) -> impl Iterator<Item = f64> {
    let all = record.events.iter().flat_map(|event| match &event.what {
        What::Answered { answers, .. } => &answers[..],
        _ => &[],
    });
    all.filter_map(move |answer| match answer {
        Answer { question, value: Value::Option(index), .. } if question == id => {
            Some(*index as f64)
        }
        _ => None,
    })
}

#[test]
fn a_planted_delay_shows_in_the_targets() {
    for target_ms in [0.0, 250.0] {
        let effect = Effect { level: "inconsistent".into(), target_ms, ..Effect::default() };
        let records = planted(&example("swapped-choices"), 300, effect);
        let [usual, slowed] = ["consistent", "inconsistent"].map(|condition| {
            mean(records.iter().flat_map(|it| &it.events).filter_map(|event| match event.what {
                What::Read { is_target: true, timing, .. } => {
                    (event.trial.as_ref()?.condition == condition).then_some(timing.ms)
                }
                _ => None,
            }))
        });
        assert!((slowed - usual - target_ms).abs() < 60.0, "{usual} and {slowed}");
    }
}

#[test]
fn planted_ratings_and_preferences_show() {
    let effect = Effect { level: "remove".into(), likert_shift: -1.0, ..Effect::default() };
    let records = planted(&example("red-ink"), 240, effect);
    for question in ["choices-sensible", "free"] {
        let [remove, intervene] = ["remove", "intervene"].map(|level| {
            let group = records.iter().filter(|it| it.header.factors["manager"] == level);
            mean(group.flat_map(|record| answers(record, question)))
        });
        assert!((intervene - remove - 1.0).abs() < 0.4, "{remove} and {intervene}");
    }
    let effect = Effect { level: "intervene".into(), preference: 0.6, ..Effect::default() };
    let records = planted(&preference_study(), 150, effect);
    assert!((mean(records.iter().flat_map(|it| answers(it, "better"))) - 0.8).abs() < 0.1);
}

#[test]
fn a_population_is_seeded_labelled_and_imperfect() {
    let package = example("red-ink");
    let run = |seed| {
        let population =
            Population { seed, inattention: 0.3, drop_out: 0.2, ..Population::default() };
        simulate(&load(&package), &package, &population).unwrap()
    };
    let records = run(1);
    assert!(records == run(1) && records != run(2));
    assert!(records.iter().all(|record| record.header.origin == Origin::Simulated));
    for exit in [None, Some(Exit::FailedCheck)] {
        let count = records.iter().filter(|record| record.exit() == exit).count();
        assert!((8..=32).contains(&count), "{count} with {exit:?}");
    }
}

#[test]
fn an_effect_on_an_unknown_level_is_refused() {
    let package = example("broken-rules");
    let effect = Some(Effect { level: "inconsistant".into(), ..Effect::default() });
    let refusal =
        simulate(&load(&package), &package, &Population { effect, ..Population::default() });
    assert!(refusal.unwrap_err().contains("did you mean `inconsistent`?"));
}
