//! The `pruned` manager: on the graph, looking ahead, and rescuing.

use std::collections::HashSet;
use std::rc::Rc;

use plotwright_managers::pruning::PrunedGraph;
use plotwright_planner::{ActionId, StateId};
use plotwright_story::{Move, Observation, Outcome, Stage, Story, TurnId};
use plotwright_testkit::model;
use plotwright_testkit::motivated::{Motivated, motivated_world};

use super::twin::{Pair, Twin, small_stories};
use crate::support::{stage, story};

/// The checker knows only the authored rules, so none may be switched off.
fn stage_of(source: &Motivated, settings: &str) -> (Stage, Rc<Story>) {
    let script = format!("><fixed/><pruning {settings}/>{}", source.script);
    let stage = stage(&story(&source.domain, &source.problem, &script), "pruned");
    let story = stage.story().clone();
    (stage, story)
}

/// A random player's turns, each with the choice that led to it and whether that was revised.
fn walk(stage: &mut Stage, seed: u64, turns: usize) -> Vec<(Move, TurnId, bool)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut turn = stage.opening();
    let mut walk = vec![(Move::Wait, turn, stage.revision(None).is_some())];
    while let Some(index) = rng.choice(0..stage.observation(turn).choices.len())
        && walk.len() < turns
    {
        let (choice, next) = (stage.observation(turn).choices[index], stage.respond(turn, index));
        walk.push((choice, next, stage.revision(Some((turn, index))).is_some()));
        turn = next;
    }
    walk
}

/// Every world that shows the page, if each character does something explained or nothing.
fn showing(
    twin: &mut Twin,
    worlds: HashSet<Pair>,
    choice: Move,
    page: &Observation,
) -> HashSet<Pair> {
    let story = twin.story.clone();
    let width = story.task.width();
    let mut ways: Vec<(Pair, Vec<ActionId>)> = Vec::new();
    for pair in worlds {
        ways.push((choice.action().map(|it| twin.after(&pair, it)).unwrap_or(pair), Vec::new()));
    }
    for &actor in &story.cast.others {
        for (pair, mut events) in
            ways.clone().into_iter().filter(|it| !story.task.goal.holds(&it.0.0))
        {
            let earlier = events.len();
            for action in story.options(&pair.0[..width], actor) {
                let after = twin.after(&pair, action);
                events.truncate(earlier);
                events.extend(
                    story.witnesses(action, &pair.0[..width], &after.0[..width]).then_some(action),
                );
                if page.events.starts_with(&events) && twin.is_explained(&pair, action) {
                    ways.push((after, events.clone()));
                }
            }
        }
    }
    let is_dead_end = page.outcome == Outcome::DeadEnd;
    ways.retain(|(pair, events)| {
        story.observe(&pair.0[..width], events.clone(), is_dead_end) == *page
    });
    ways.into_iter().map(|(pair, _)| pair).collect()
}

/// The state after a choice and the round that follows, and the number of characters who acted.
fn after_turn(
    story: &Story,
    graph: &PrunedGraph,
    state: StateId,
    choice: Move,
) -> (StateId, usize) {
    let chosen = graph.edges(state).find(|edge| Some(edge.action) == choice.action());
    let (mut state, mut taken) = (chosen.map_or(state, |edge| edge.to), 0);
    for &actor in &story.cast.others {
        let mut left = graph.edges(state).filter(|edge| edge.removed_by.is_none());
        if let Some(edge) = left.find(|edge| story.cast.actor(edge.action) == actor) {
            (state, taken) = (edge.to, taken + 1);
        }
    }
    (state, taken)
}

fn can_be_played_out(story: &Story, graph: &PrunedGraph, start: StateId) -> bool {
    let (mut met, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(state) = pending.pop().filter(|&state| !graph.is_ending(state)) {
        let choices = story.choices(&graph.state(state)[..story.task.width()]);
        let next = choices.into_iter().map(|choice| after_turn(story, graph, state, choice).0);
        pending.extend(next.filter(|&next| met.insert(next)));
    }
    met.into_iter().any(|state| graph.is_ending(state))
}

#[test]
fn characters_take_exactly_the_edges_that_are_left() {
    let mut taken = 0;
    for (source, story, graph) in small_stories(50) {
        let (mut stage, _) = stage_of(&source, "");
        for seed in 0..5 {
            let mut state = StateId(0);
            for (choice, turn, _) in walk(&mut stage, seed, 12) {
                let (next, acted) = after_turn(&story, &graph, state, choice);
                (state, taken) = (next, taken + acted);
                assert_eq!(*stage.insight(turn).state, graph.state(state)[..story.task.width()]);
                let is_dead_end = stage.observation(turn).outcome == Outcome::DeadEnd;
                assert_eq!(is_dead_end, !can_be_played_out(&story, &graph, state));
            }
        }
    }
    assert!(taken > 150, "only {taken} edges were taken");
}

/// The same story, which the player can end only once, and well only if just one of the others
/// is in the lane.
fn with_wager(mut source: Motivated) -> Motivated {
    let wager = "(:action wager :parameters (?who - person) :agents (?who)
      :precondition (and (player ?who) (not (wagered)))
      :effect (and (wagered) (when (and (at ann lane) (not (at bob lane))) (won))
        (when (and (at bob lane) (not (at ann lane))) (won))))";
    source.domain = (source.domain.replace("(:predicates", "(:predicates (wagered) (won)"))
        .replace("(:action walk", &format!("{wager} (:action walk"));
    source.problem = format!("{}(:goal (won)))", source.problem.split("(:goal").next().unwrap());
    source
}

#[test]
fn rescue_rests_on_explained_actions_and_contradicts_no_page() {
    let mut rescues = 0;
    for source in (0..30).map(motivated_world).map(with_wager) {
        let (mut stage, story) =
            stage_of(&source, r#"rescue="perceptual" stages="intentionality random""#);
        let model = model(&source.domain, &source.problem);
        let mut twin = Twin::new(&source, &model, &story);
        let walks = (0..10).map(|seed| walk(&mut stage, seed, 8)).collect::<Vec<_>>();
        for walk in walks.into_iter().filter(|walk| walk.iter().any(|turn| turn.2)).take(2) {
            let mut worlds = HashSet::from([twin.start()]);
            for (choice, turn, is_revised) in walk {
                worlds = showing(&mut twin, worlds, choice, stage.observation(turn));
                let real = stage.insight(turn).state;
                assert!(worlds.iter().any(|(state, _)| state.starts_with(&real)));
                rescues += u32::from(is_revised);
            }
        }
    }
    assert!(rescues > 5, "only {rescues} rescues were checked");
}

/// The same story, with a million times the states: the player can pick any of twenty flowers.
fn with_flowers(mut source: Motivated) -> Motivated {
    let flowers: String = (0..20).map(|number| format!("f{number} ")).collect();
    let pick = "(:action pick :parameters (?who - person ?flower - flower) :agents (?who)
      :precondition (and (player ?who) (at ?who lane) (not (has ?who ?flower))) :effect (has ?who ?flower))";
    source.domain = (source.domain.replace("(:types", "(:types flower"))
        .replace("(:constants", &format!("(:constants {flowers}- flower"))
        .replace("(:action walk", &format!("{pick} (:action walk"));
    source
}

#[test]
fn looking_ahead_takes_only_explained_actions_and_gives_up_on_no_story_that_can_end() {
    let (mut inexact, mut events, mut finishable) = (0, 0, 0);
    for (source, small, graph) in small_stories(14) {
        let source = with_flowers(source);
        let (mut stage, story) = stage_of(&source, "");
        let model = model(&source.domain, &source.problem);
        let mut twin = Twin::new(&source, &model, &story);
        let mut worlds = HashSet::from([twin.start()]);
        let text = |story: &Story, state: &[u64]| -> HashSet<String> {
            let facts = plotwright_planner::true_facts(&state[..story.task.width()]);
            let texts = facts.map(|id| story.model.fact_text(&story.task.facts[id.index()]));
            texts.filter(|text| !text.starts_with("(has you f")).collect()
        };
        for (choice, turn, _) in walk(&mut stage, 1, 6) {
            let insight = stage.insight(turn);
            let page = stage.observation(turn);
            worlds = showing(&mut twin, worlds, choice, page);
            worlds.retain(|(state, _)| state.starts_with(&insight.state));
            assert!(!worlds.is_empty());

            // Flowers make no difference to the story, so its small graph knows what can end.
            let facts = text(&story, &insight.state);
            let mut alike = graph
                .remaining()
                .iter()
                .filter(|&&it| text(&small, graph.state(it)) == facts)
                .peekable();
            if alike.peek().is_some() && alike.all(|&it| graph.steps_to_ending(it).is_some()) {
                assert_ne!(page.outcome, Outcome::DeadEnd);
                finishable += 1;
            }
            inexact += u32::from(!insight.is_exact);
            events += page.events.len();
        }
    }
    assert!(inexact > 10 && events > 2 && finishable > 5, "{inexact} {events} {finishable}");
}

#[test]
fn looking_ahead_plays_the_same_whatever_was_played_before() {
    let source = with_flowers(motivated_world(1));
    let pages = |stage: &mut Stage, seed| -> Vec<Observation> {
        walk(stage, seed, 6).into_iter().map(|turn| stage.observation(turn.1).clone()).collect()
    };
    let [mut used, mut fresh] = [(); 2].map(|()| stage_of(&source, r#"rescue="perceptual""#).0);
    pages(&mut used, 1);
    assert_eq!(pages(&mut used, 2), pages(&mut fresh, 2));
}
