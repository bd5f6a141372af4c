use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_planner::{ActionId, FactId, State, Task, true_facts};
use plotwright_story::saga::{Decider, Fate, Reading, World};
use plotwright_story::{Latitude, Package, Story};

use crate::{edited, load, raid};

fn world(story: &Story, level: usize) -> &World {
    &story.saga.as_ref().unwrap().levels[level].world
}

fn text(story: &Story, task: &Task, fact: FactId) -> String {
    story.model.fact_text(&task.facts[fact.index()])
}

fn holding(story: &Story, task: &Task, state: &[u64]) -> String {
    let constants = task.constants.iter().map(|it| story.model.fact_text(it));
    let all: BTreeSet<_> =
        true_facts(state).map(|it| text(story, task, it)).chain(constants).collect();
    Vec::from_iter(all).join(" ")
}

fn action(story: &Story, world: &World, wanted: &str) -> ActionId {
    let mut steps = world.task.actions.iter().map(|it| story.model.step_text(&it.step));
    ActionId::new(steps.position(|it| it == wanted).expect(wanted))
}

/// The record after these actions in the first level.
fn record(story: &Story, actions: &[&str]) -> State {
    let (inn, empty) = (world(story, 0), &story.task.starts[0]);
    let apply = |state: State, it: &&str| inn.task.apply(action(story, inn, it), &state);
    inn.record_after(&story.task, empty, &actions.iter().fold(inn.start(empty), apply))
}

#[test]
fn the_record_carries_milestones_facts_and_characters_into_later_levels() {
    let story = load(&raid());
    let quay = world(&story, 1);
    let ready = record(&story, &["(bribe ada bo inn)", "(take bo pike inn)"]);
    assert_eq!(holding(&story, &story.task, &ready), "(has bo pike) (hired bo) (ready)");
    assert_eq!(
        holding(&story, &quay.task, &quay.start(&ready)),
        "(at ada quay) (at bo quay) (has bo pike) (hired bo) (hopeful ada) (ready) (sister ada bo)"
    );
    let alone = record(&story, &[]);
    assert!(!quay.agents[1].joins.holds(&alone));
    assert_eq!(
        holding(&story, &quay.task, &quay.start(&alone)),
        "(at ada quay) (path inn quay) (sister ada bo)"
    );
}

#[test]
fn a_milestone_that_no_longer_holds_is_stored_as_false() {
    let again = r#"<milestone is="(ready)" if="(lit beacon)"/><trigger"#;
    let story = load(&edited(&[("<trigger", again)]));
    let (tower, ready) =
        (world(&story, 2), record(&story, &["(bribe ada bo inn)", "(take bo pike inn)"]));
    let after = tower.record_after(&story.task, &ready, &tower.start(&ready));
    assert_eq!(holding(&story, &story.task, &after), "(has bo pike) (hired bo)");
}

#[test]
fn the_dead_join_no_later_level() {
    let story = load(&edited(&[
        (
            r#"with="(at ada quay) (at bo quay)""#,
            r#"next="tower" with="(at ada quay) (at bo quay)""#,
        ),
        (r#"folder="tower""#, r#"folder="tower" with="(awake ada)""#),
    ]));
    let (quay, tower, before) = (world(&story, 1), world(&story, 2), record(&story, &[]));
    let fallen = quay
        .task
        .assuming(&quay.start(&before), quay.facts_of(Fate::Fell { agent: 0, by_side: 1 }));
    assert!(holding(&story, &quay.task, &fallen).contains("(slain ada raiders)"));
    let after = quay.record_after(&story.task, &before, &fallen);
    assert_eq!(holding(&story, &story.task, &after), "(dead ada)");
    assert_eq!([&before, &after].map(|it| tower.agents[0].joins.holds(it)), [true, false]);
}

#[test]
fn deeds_say_who_acts_and_what_a_refusal_changes() {
    let story = load(&raid());
    let inn = world(&story, 0);
    let bribe = action(&story, inn, "(bribe ada bo inn)");
    let deed = &inn.deeds[bribe.index()];
    assert_eq!(
        (deed.agent, &deed.involved[..], deed.decider),
        (Some(0), &[1][..], Some(Decider::Player))
    );
    let otherwise =
        deed.otherwise.iter().map(|&(fact, holds)| (text(&story, &inn.task, fact), holds));
    assert_eq!(
        Vec::from_iter(otherwise),
        [("(hopeful ada)".into(), false), ("(alone ada)".into(), true)]
    );
    // The fallback makes `eat` possible, but is no effect of the action itself.
    action(&story, inn, "(eat ada)");
    assert_eq!(inn.task.action(bribe).effects.len(), 1);
    let won = inn.facts_of(Fate::WonDuel { winner: 1, loser: 0 });
    assert_eq!(text(&story, &inn.task, won[0]), "(won-duel bo ada)");

    let quay = world(&story, 1);
    let usual = &quay.deeds[action(&story, quay, "(bribe ada bo quay)").index()];
    assert_eq!((deed.seconds, usual.seconds), (7, 5));
}

#[test]
fn goals_are_given_inspired_or_idle() {
    let story = load(&raid());
    let inn = world(&story, 0);
    let words =
        |goals: &[usize]| Vec::from_iter(goals.iter().map(|&it| inn.goals[it].words.as_str()));
    assert_eq!(words(&inn.agents[0].goals), ["Bo to be hired"]);
    assert_eq!(words(&inn.agents[0].idle_goals), ["a meal"]);
    assert!(inn.agents[1].idle_goals.is_empty());
    let (_, inspired) =
        inn.inspirations.iter().find(|it| text(&story, &inn.task, *it.0) == "(hired bo)").unwrap();
    assert_eq!((words(inspired), inn.goals[inspired[0]].agent), (vec!["a weapon of his own"], 1));
}

#[test]
fn a_level_with_its_own_files_shares_names_with_the_rest() {
    let story = load(&raid());
    let tower = world(&story, 2);
    let steps = tower.task.actions.iter().map(|it| story.model.step_text(&it.step));
    assert_eq!(Vec::from_iter(steps), ["(light cyrus beacon)"]);
    let characters = &story.saga.as_ref().unwrap().characters;
    assert_eq!(
        Vec::from_iter(characters.iter().map(|&it| story.tell_name(it))),
        ["Ada", "Bo", "Cyrus"]
    );
    let readings = [
        Reading::Yes,
        Reading::No,
        Reading::ReadOn,
        Reading::Follow(None),
        Reading::Follow(Some(characters[2])),
    ];
    let moves = readings.map(|it| story.move_for(it));
    assert_eq!(moves.map(|it| story.reading(it)), readings.map(Some));
    assert_eq!(
        moves.map(|it| story.move_text(it)).join(""),
        "(answer-yes)(answer-no)(read-on)(read-all)(read-as cyrus)"
    );
}

#[test]
fn files_as_people_save_them_give_the_same_story() {
    let saved = raid().files.into_iter().map(|(name, text)| {
        let text = text
            .replace("quay tower\"", "Quay,\n TOWER\"")
            .replace("folder=\"tower\"", "folder=\".\\Tower\\\"");
        (name.to_uppercase(), format!("\u{feff}{}", text.replace('\n', "\r\n")))
    });
    let [clean, saved] = [raid(), Package::from_files(saved)].map(|package| {
        let story = load(&package);
        let levels = story.saga.as_ref().unwrap().levels.iter();
        Vec::from_iter(levels.map(|it| (it.next.clone(), it.world.task.facts.clone())))
    });
    assert_eq!(clean, saved);
}

#[test]
fn a_story_with_no_levels_is_one_level_that_stores_what_its_endings_ask() {
    let script = r#"<story manager="ensemble"><object id="cyrus"><goal is="(lit beacon)"/></object>
        <ending if="(lit beacon)">Seen.</ending></story>"#;
    let mut package = raid().folder("tower");
    package.files.insert("story.xml".into(), script.into());
    let authored = Rc::new(load(&package));
    assert!(authored.saga.is_none());
    let story = authored.varied(Latitude { ensemble: true, ..Latitude::default() }).unwrap();
    assert_eq!(
        holding(&story, &story.task, &record(&story, &["(light cyrus beacon)"])),
        "(lit beacon)"
    );
}
