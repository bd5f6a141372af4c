//! Plot points, levers and styles, from the files to the plot's graph.

mod mistakes;
mod plot;

use plotwright_planner::ActionId;
use plotwright_story::direction::{ActionClass, Experience, Feature, Hints, Steering};
use plotwright_story::{Actor, Package, Story};

const SCRIPT: &str = include_str!("lodge/story.xml");

fn lodge(script: &str) -> Package {
    Package::from_files([
        (Package::DOMAIN, include_str!("lodge/domain.pddl")),
        (Package::PROBLEM, include_str!("lodge/problem.pddl")),
        (Package::SCRIPT, script),
    ])
}

fn load(package: &Package) -> Story {
    let checked = Story::load(package);
    checked.value.unwrap_or_else(|| panic!("{:?}", checked.diagnostics))
}

fn action(story: &Story, text: &str) -> ActionId {
    let mut all = (0..story.task.actions.len()).map(ActionId::new);
    all.find(|&action| story.action_text(action) == text).expect(text)
}

#[test]
fn levers_are_ground_in_the_files_order_with_their_variables_bound() {
    assert_eq!(Story::load(&lodge(SCRIPT)).diagnostics, []);
    let story = load(&lodge(SCRIPT));
    let (direction, id) = (&story.direction, |text| action(&story, text));
    let first: Vec<_> =
        direction.levers[..2].iter().map(|it| story.action_text(it.action)).collect();
    assert_eq!(first, ["(blurt)", "(creak key)"]);
    assert_eq!(direction.levers[0].suits, [0, 0, 4, 0, 0]);
    let hint = direction.lever(id("(creak map)")).unwrap();
    assert_eq!((&hint.points_to, hint.is_obvious), (&vec![id("(take player map cellar)")], true));
    let delay = direction.lever(id("(bar study)")).unwrap();
    assert_eq!(
        (delay.kind, delay.until, delay.turns),
        (Steering::Delay, Some(id("(unbar study)")), 3)
    );
    assert_eq!(story.cast.actor(delay.action), Actor::Director);

    assert_eq!(direction.topics, ["treasure", "family"]);
    let rules = &direction.rules;
    assert_eq!((rules.plies, rules.hints, rules.guidelines), (3, Hints::Offered, [1.0, 1.0, 0.5]));
    assert_eq!(rules.features, [Feature::Director, Feature::Topics]);
}

#[test]
fn the_players_actions_are_classed_as_written_or_by_what_they_do() {
    let story = load(&lodge(SCRIPT));
    let (direction, id) = (&story.direction, |text| action(&story, text));
    let texts = [
        "(go player hall study)",
        "(ask player clerk)",
        "(take player key hall)",
        "(dig player)",
        "(ponder player)",
    ];
    assert_eq!(texts.map(|text| direction.class(id(text))), ActionClass::ALL);
    assert_eq!(direction.class(id("(leave player)")), ActionClass::Movement);
    assert_eq!(direction.destination(id(texts[0])), story.model.object_named("study"));
    assert_eq!(direction.shows(id("(threaten player clerk)")), [0, 0, 0, 0, -40]);
    assert_eq!(direction.experience(id("(leave player)")), Some(Experience::Expert));
    assert_eq!(texts.map(|text| direction.asks_hint(id(text))), [false, false, false, false, true]);
}
