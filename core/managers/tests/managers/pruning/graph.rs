//! What pruning promises of any graph, worked out naively from its edges.

use std::collections::BTreeSet;

use plotwright_managers::pruning::{PrunedEdge, PrunedGraph};
use plotwright_planner::StateId;
use plotwright_story::PruningStage;

use super::twin::{pruned, small_stories};

/// A state's edges after so many stages.
fn edges_after(graph: &PrunedGraph, state: StateId, stages: usize) -> Vec<PrunedEdge> {
    graph.edges(state).filter(|edge| edge.removed_by.is_none_or(|by| by >= stages)).collect()
}

fn kept(graph: &PrunedGraph, state: StateId) -> Vec<PrunedEdge> {
    edges_after(graph, state, usize::MAX)
}

fn reachable_after(graph: &PrunedGraph, stages: usize) -> BTreeSet<StateId> {
    let (mut met, mut pending) = (BTreeSet::new(), vec![StateId(0)]);
    while let Some(state) = pending.pop() {
        if met.insert(state) {
            pending.extend(edges_after(graph, state, stages).iter().map(|edge| edge.to));
        }
    }
    met
}

/// The least set of remaining states that has every one that `belongs`, given those it has.
fn closure(
    graph: &PrunedGraph,
    belongs: impl Fn(StateId, &BTreeSet<StateId>) -> bool,
) -> BTreeSet<StateId> {
    let (mut found, mut grew) = (BTreeSet::new(), true);
    while std::mem::take(&mut grew) {
        for &state in graph.remaining().iter().rev() {
            grew |= belongs(state, &found) && found.insert(state);
        }
    }
    found
}

fn assert_counts(graph: &PrunedGraph) {
    let reported = graph.stages.iter().map(|counts| (counts.states, counts.edges));
    for (stages, counts) in
        [(graph.full.states, graph.full.edges)].into_iter().chain(reported).enumerate()
    {
        let states = reachable_after(graph, stages);
        let edges = states.iter().map(|&state| edges_after(graph, state, stages).len()).sum();
        assert_eq!(counts, (states.len(), edges), "after {stages} stages");
        for state in (0..graph.full.states).map(StateId::new) {
            assert_eq!(
                graph.dropped_by(state).is_none_or(|by| by >= stages),
                states.contains(&state)
            );
        }
    }
}

#[test]
fn no_order_or_subset_of_stages_prunes_the_player_or_miscounts() {
    let (mut rng, mut joint) = (fastrand::Rng::with_seed(5), 0);
    for (source, story, _) in small_stories(40) {
        let mut stages = [&PruningStage::ALL[..], &[PruningStage::Random]].concat();
        rng.shuffle(&mut stages);
        stages.truncate(rng.usize(..=stages.len()));
        let graph = pruned(&story, &stages, usize::MAX).unwrap();
        assert_counts(&graph);

        let model = plotwright_testkit::model(&source.domain, &source.problem);
        let twin = super::twin::Twin::new(&source, &model, &story);
        let consenting = |action| twin.judge.rules.consenting(&twin.act(action));
        let consent: Vec<_> = (0..story.task.actions.len())
            .map(plotwright_planner::ActionId::new)
            .map(consenting)
            .collect();
        let you = model.object_named("you").unwrap();
        for state in (0..graph.full.states).map(StateId::new).filter(|&it| !graph.is_ending(it)) {
            let mut possible = story.task.enabled(&graph.state(state)[..story.task.width()]);
            possible.retain(|action| consent[action.index()].contains(&you));
            let players = kept(&graph, state).into_iter().filter(|edge| edge.is_players);
            assert_eq!(players.map(|edge| edge.action).collect::<Vec<_>>(), possible, "{stages:?}");
            joint += possible.iter().filter(|action| consent[action.index()].len() > 1).count();
        }
    }
    assert!(joint > 100, "only {joint} edges needed both the player and a character");
}

#[test]
fn the_default_stages_leave_one_edge_each_with_no_cycle_and_none_into_a_dead_end() {
    let mut removals = [0; PruningStage::ALL.len()];
    for (_, story, graph) in small_stories(100) {
        assert_counts(&graph);
        let consent = &story.minds.as_ref().unwrap().motives.consent;
        let characters = |state| kept(&graph, state).into_iter().filter(|edge| !edge.is_players);
        let finishable = closure(&graph, |state, found| {
            graph.is_ending(state)
                || kept(&graph, state).iter().any(|edge| found.contains(&edge.to))
        });
        let acyclic =
            closure(&graph, |state, found| characters(state).all(|it| found.contains(&it.to)));
        assert_eq!(acyclic.len(), graph.remaining().len());
        assert_eq!(graph.dead_ends(), graph.remaining().len() - finishable.len());

        for &state in graph.remaining() {
            let (mut actors, mut involved) = (BTreeSet::new(), BTreeSet::new());
            for edge in characters(state) {
                assert!(actors.insert(story.cast.actor(edge.action)));
                assert!(consent[edge.action.index()].iter().all(|&who| involved.insert(who)));
                assert!(finishable.contains(&edge.to) || !finishable.contains(&state));
            }
            graph.edges(state).filter_map(|edge| edge.removed_by).for_each(|by| removals[by] += 1);
        }
    }
    assert!(!removals.contains(&0), "a stage was never put to work: {removals:?}");
}
