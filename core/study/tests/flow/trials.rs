//! What a trial shows, and what it records.

use plotwright_story::{Outcome, Package};
use plotwright_study::record::{Exit, Play, Record, Timing, Value, What};
use plotwright_study::screen::{Reaction, Screen};
use plotwright_study::{Flow, FlowError, Stages};

use crate::resume::{screen, start};
use crate::{diligent, example, load, package, preference_study, trials};

/// Consents, reads on, and makes these choices. Stops at any other screen.
fn play(package: &Package, cell: u32, choices: &[&str]) -> (Flow, Screen) {
    let (mut flow, mut stages) = (start(load(package), cell), Stages::new(package.clone()));
    let mut choices = choices.iter();
    loop {
        let reaction = match screen(&mut flow, &mut stages) {
            Screen::Consent { .. } => Reaction::Consent(true),
            Screen::Text { .. } | Screen::Sentence(_) => Reaction::Continue,
            Screen::Choice { options, .. } if choices.len() > 0 => {
                let wanted = choices.next().unwrap();
                Reaction::Choose(options.iter().position(|it| it.contains(wanted)).unwrap())
            }
            screen => return (flow, screen),
        };
        flow.react(reaction, Timing::default(), 0.0).unwrap();
    }
}

/// Each line read, with `*` before a target and `!` before the sign of a revision.
fn lines(record: &Record) -> Vec<String> {
    let line = |what: &What| {
        let What::Read { text, is_target, shows_revision, .. } = what else { return None };
        Some("*".repeat((*is_target).into()) + &"!".repeat((*shows_revision).into()) + text)
    };
    record.events.iter().filter_map(|event| line(&event.what)).collect()
}

/// The text that is marked as showing a revision, on the page after each choice.
fn marked<const N: usize>(package: Package, manager: &str, choices: [&str; N]) -> [String; N] {
    let mut stages = Stages::new(package);
    let play = Play { folder: String::new(), manager: Some(manager.into()), seed: 0 };
    std::array::from_fn(|turn| {
        let page = stages.page(&play, &choices.map(String::from)[..=turn]).unwrap();
        let passages: Vec<_> = page.page.paragraphs.iter().flat_map(|it| &it.passages).collect();
        page.revised.iter().map(|&it| passages[it].text.clone()).collect()
    })
}

#[test]
fn a_scripted_story_branches_by_choice_and_condition_and_joins_again() {
    let package = package(
        "<factor id='f' levels='a b' assign='between'/><block><trial id='t'><p>One. Two.</p>
         <choice><option text='left'><choice><option text='up'><p>Up.</p></option></choice></option>
           <option text='right' if='b'><p split='no'>Far. Right.</p></option></choice>
         <target if='a'>Dry.</target><target if='b'>Wet.</target></trial></block>",
    );
    let read = |cell, choices| lines(play(&package, cell, choices).0.record());
    assert_eq!(read(0, &["left", "up"]), ["One.", "Two.", "Up.", "*Dry."]);
    assert_eq!(read(1, &["right"]), ["One.", "Two.", "Far. Right.", "*Wet."]);
    assert!(
        matches!(play(&package, 0, &[]).1, Screen::Choice { options, .. } if options == ["left"])
    );
}

#[test]
fn the_same_action_is_timed_in_each_condition_and_only_steering_is_marked() {
    let package = package(
        "<factor id='manager' levels='accommodate intervene domain-revision' assign='between'/>
         <block><play id='ink' targets='(hose ?who coffin)' turns='1'/></block>",
    );
    for (cell, marks) in [(0, "*"), (1, "*!"), (2, "*!")] {
        let (flow, screen) = play(&package, cell, &["dust off the coffin"]);
        let read = lines(flow.record());
        let targets: Vec<_> = read.iter().filter(|line| line.starts_with('*')).collect();
        assert_eq!(targets.len(), 1, "{read:?}");
        assert!(targets[0].starts_with(&format!("{marks}I open the tap")), "{read:?}");
        assert!(cell > 0 || !read.iter().any(|line| line.starts_with('!')));
        assert_eq!(screen, Screen::Done(Exit::Finished));
    }
}

#[test]
fn a_revised_past_is_marked_where_it_is_first_seen() {
    let package = Package::from_files([
        (
            "domain.pddl",
            "(define (domain d) (:constants player hall shed key)
               (:predicates (at ?x ?p) (has ?x ?y) (door ?a ?b))
               (:action walk :parameters (?who ?a ?b)
                 :precondition (and (= ?who player) (at ?who ?a) (door ?a ?b))
                 :effect (and (not (at ?who ?a)) (at ?who ?b)))
               (:action take :parameters (?who ?p)
                 :precondition (and (= ?who player) (at ?who ?p) (at key ?p))
                 :effect (and (not (at key ?p)) (has ?who key))))",
        ),
        (
            "problem.pddl",
            "(define (problem p) (:domain d) (:objects lane barn)
               (:init (at player hall) (at key shed) (door hall shed) (door hall lane) (door lane barn))
               (:goal (has player key)))",
        ),
        ("story.xml", "<story><start with='(at key barn)' without='(at key shed)'/></story>"),
    ]);
    let choices = ["(walk player hall lane)", "(walk player lane barn)", "(take player barn)"];
    let marked = marked(package, "event-revision", choices);
    assert!(
        marked[0].is_empty() && marked[1].contains("key") && marked[2].is_empty(),
        "{marked:?}"
    );
}

#[test]
fn a_revision_that_is_never_in_sight_is_marked_at_its_first_consequence() {
    // Dropping the rope is fatal only later, when the plank breaks.
    let domain = "(define (domain d) (:constants player)
        (:predicates (roped ?x) (rotten) (ready ?x) (over ?x) (soaked ?x) (home ?x))
        (:action drop-rope :parameters (?x) :precondition (roped ?x) :effect (not (roped ?x)))
        (:action approach :parameters (?x) :precondition (not (ready ?x)) :effect (ready ?x))
        (:action cross :parameters (?x) :precondition (and (ready ?x) (not (over ?x)))
          :effect (and (over ?x) (when (and (rotten) (not (roped ?x))) (soaked ?x))))
        (:action rest :parameters (?x) :precondition (and (over ?x) (not (soaked ?x)))
          :effect (home ?x)))";
    let problem =
        "(define (problem p) (:domain d) (:init (roped player) (rotten)) (:goal (home player)))";
    let script = "<story player='player'><perception present='(= ?thing ?thing)'/>
        <fact is='(rotten)' seen='never'/><start without='(rotten)'/>
        <action is='(cross player)'><text>You cross.</text></action></story>";
    let files = [("domain.pddl", domain), ("problem.pddl", problem), ("story.xml", script)];
    let choices = ["(drop-rope player)", "(approach player)", "(cross player)", "(rest player)"];
    for manager in ["domain-revision", "event-revision"] {
        let marked = marked(Package::from_files(files), manager, choices);
        assert_eq!(marked, ["", "", "You cross.", ""], "{manager}");
    }
}

#[test]
fn a_trial_ends_with_its_endings_score_or_at_its_turn_limit() {
    for (turns, expected) in [(3, (Outcome::Finished, Some(7.5))), (2, (Outcome::OnTrack, None))] {
        let mut package = package(&format!("<block><play id='ink' turns='{turns}'/></block>"));
        let script = package.files.get_mut("story.xml").unwrap();
        *script = script.replace("<ending ", "<ending score='7.5' ");
        let (flow, _) = play(&package, 0, &["leave Master", "barrow", "really made"]);
        let end = flow.record().events.iter().find_map(|event| match event.what {
            What::TrialEnded { outcome, score, .. } => Some((outcome, score)),
            _ => None,
        });
        assert_eq!(end, Some(expected));
    }
}

#[test]
fn attributes_are_recorded_even_when_hidden_and_older_records_lack_them() {
    for (debrief, is_told) in [("full", true), ("none", false)] {
        let mut package = package("<block><play id='ink'/></block>");
        let script = package.files.get_mut("story.xml").unwrap();
        *script = (script.replace("<story ", &format!("<story debrief='{debrief}' ")))
            .replace("</story>", "<attribute name='Walks' known='(not (at ayele yard))'/></story>");
        let (flow, _) = play(&package, 0, &["leave Master", "barrow", "really made"]);
        let mut events = flow.record().events.iter().map(|event| &event.what);
        let tells =
            |what: &What| matches!(what, What::Read { text, .. } if text == "Walks: shown.");
        assert_eq!(events.clone().any(tells), is_told);
        let end = events.find(|what| matches!(what, What::TrialEnded { .. })).unwrap();
        let json = serde_json::to_string(end).unwrap();
        let older = json.replace(r#","attributes":[["Walks","known"]]"#, "");
        assert_ne!(older, json);
        let older = serde_json::from_str(&older).unwrap();
        assert!(matches!(older, What::TrialEnded { attributes, .. } if attributes.is_empty()));
    }
}

#[test]
fn a_revisit_shows_the_first_situation_that_fits_and_wants_every_answer() {
    let package = package(
        "<block><play id='ink' turns='3'><revisit id='lorry' show='outcome' where='(at ?who junction)'>
           <likert id='fair'>Fair?</likert><attention id='check' answer='agree'>Agree.</attention>
         </revisit></play></block>",
    );
    let (mut flow, screen) = play(&package, 0, &["leave Master", "the model", "barrow"]);
    let Screen::Questions { context, .. } = screen else { panic!("{screen:?}") };
    assert!(context.contains(&"You chose: Drop the model on to the sand".into()), "{context:?}");
    assert!(context.last().unwrap().starts_with("I let the model fall."), "{context:?}");

    let before = flow.record().clone();
    let mut answer = |values: [Value; 2]| {
        let result = flow.react(Reaction::Answer(values.into()), Timing::default(), 0.0);
        assert_eq!(result.is_err(), *flow.record() == before);
        result
    };
    assert_eq!(answer([Value::Option(0), Value::Skipped]), Err(FlowError::Unanswered(1)));
    assert_eq!(answer([Value::Option(5), Value::Option(0)]), Err(FlowError::Unfit));
    assert_eq!(answer([Value::Option(0), Value::Option(0)]), Ok(()));
    let What::Answered { answers, .. } = &flow.record().events[before.events.len()].what else {
        panic!("the answers come next")
    };
    assert_eq!((answers[1].about.as_deref(), answers[1].is_correct), (Some("lorry"), Some(false)));
    assert_eq!(flow.record().exit(), Some(Exit::FailedCheck));
}

#[test]
fn a_preference_is_blind_but_recorded_by_level() {
    let package = package(
        "<factor id='f' levels='warm cold' assign='within'/>
         <block><trial id='t'><p if='warm'>Sun.</p><p if='cold'>Ice.</p></trial></block>
         <questions><preference id='better'>Which?</preference></questions>",
    );
    for (cell, first) in [(0, "warm"), (1, "cold")] {
        let (mut flow, screen) = play(&package, cell, &[]);
        let shown = format!("{screen:?}");
        assert!(shown.contains("Version 1") && !shown.contains("warm"), "{shown}");
        flow.react(Reaction::Answer(vec![Value::Option(0)]), Timing::default(), 0.0).unwrap();
        let events = &flow.record().events;
        let What::Answered { answers, .. } = &events[events.len() - 2].what else { panic!() };
        assert_eq!(trials(flow.record())[0].condition, first);
        assert_eq!(answers[0].options, ["warm", "cold"]);
        assert_eq!(answers[0].value, Value::Option(cell as usize));
    }
}

#[test]
fn a_participant_chooses_how_often_to_play_within_the_bounds() {
    let mut counts = std::collections::BTreeSet::new();
    for record in diligent(&preference_study(), 20) {
        let played = trials(&record);
        assert!(played.iter().zip(0..).all(|(trial, index)| trial.index == index));
        let rounds: Vec<_> = played.chunk_by(|a, b| a.condition == b.condition).collect();
        assert_eq!(rounds.len(), 2);
        for round in rounds {
            assert!(round.iter().zip(0..).all(|(trial, repeat)| trial.repeat == repeat));
            assert_eq!(round[0].play.as_ref().unwrap().manager.as_ref(), Some(&round[0].condition));
            counts.insert(round.len());
        }
    }
    assert_eq!(counts, [2, 3, 4].into());
}

#[test]
fn the_reading_studies_have_three_practice_stories_and_seven_targets() {
    for record in
        ["broken-rules", "swapped-choices"].iter().flat_map(|it| diligent(&example(it), 4))
    {
        let practice: Vec<bool> = trials(&record).iter().map(|trial| trial.is_practice).collect();
        assert_eq!(practice, [[true; 3].as_slice(), &[false; 7]].concat());
        assert_eq!(lines(&record).iter().filter(|line| line.starts_with('*')).count(), 7);
        assert_eq!(record.exit(), Some(Exit::Finished));
    }
}

#[test]
fn everyone_who_delivers_the_coffin_rates_the_same_situations() {
    let mut managers = std::collections::BTreeSet::new();
    for record in diligent(&example("red-ink"), 30) {
        let (mut rated, mut is_delivered) = (Vec::new(), false);
        for event in &record.events {
            match &event.what {
                What::Answered { answers, .. } => rated.extend(answers[0].about.as_deref()),
                What::TrialEnded { outcome, .. } => is_delivered = *outcome == Outcome::Finished,
                _ => {}
            }
        }
        let all = ["paint", "paint", "wood", "wood", "catch", "catch"];
        assert!(all.starts_with(&rated) && rated.len() >= 2, "{rated:?}");
        if is_delivered {
            assert_eq!(rated, all);
            managers.insert(record.header.factors["manager"].clone());
        }
    }
    assert_eq!(managers.len(), 3);
}
