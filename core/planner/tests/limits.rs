//! Budgets, size limits and runaway axioms.

use plotwright_planner::{Distances, Extras, Mode, Planner, StateGraph, Task, Verdict, ground};
use plotwright_testkit::model;
use plotwright_testkit::random::{Size, story_world};

fn world(size: Size) -> Task {
    let (domain, problem) = story_world(3, size);
    ground(&model(&domain, &problem), &Extras::default()).unwrap()
}

fn problem(objects: usize, init: &str) -> String {
    let objects: String = (0..objects).map(|n| format!("o{n} ")).collect();
    format!("(define (problem p) (:domain d) (:objects {objects}) (:init {init}) (:goal (done)))")
}

#[test]
fn running_out_of_budget_proves_nothing() {
    let task = world(Size { characters: 4, places: 3, things: 12 });
    let mut planner = Planner::new(&task);
    assert!(Distances::explore(&task, &mut planner, &task.starts, 1000).is_none());
    let mut search = planner.search(&task, &task.starts[0], Mode::Any);
    assert_eq!(search.run(1), Verdict::OutOfBudget);
    assert!(matches!(search.run(u64::MAX), Verdict::Solved(_)));
}

#[test]
fn threads_do_not_change_the_graph() {
    let task = world(Size { characters: 3, places: 4, things: 3 });
    let [one, three] = [1, 3].map(|threads| {
        let mut graph = StateGraph::new(&task, [&*task.starts[0]]);
        while !graph.is_complete() {
            graph.step(threads);
        }
        (graph.counts(), graph.count_finishable())
    });
    assert!(one.0.states > 5000);
    assert_eq!(one, three);
}

#[test]
fn a_world_too_large_to_ground_is_refused_at_the_action_to_blame() {
    let domain = "(define (domain d) (:predicates (done))
        (:action fine :parameters (?a) :effect (done))
        (:action vast :parameters (?a ?b ?c ?d ?e ?f) :effect (done)))";
    let error = ground(&model(domain, &problem(40, "")), &Extras::default()).err().unwrap();
    assert!(error.message.contains("too large"));
    assert_eq!(&domain[error.span.range()], "vast");
}

#[test]
fn grounding_follows_what_is_reachable_rather_than_all_combinations() {
    let domain = "(define (domain d) (:predicates (done) (next ?a ?b))
        (:action leap :parameters (?a ?b ?c ?d ?e ?f)
          :precondition (and (next ?a ?b) (next ?e ?f) (next ?c ?d) (next ?b ?c) (next ?d ?e)) :effect (done)))";
    let chain: String = (1..2000).map(|n| format!("(next o{} o{n})", n - 1)).collect();
    assert_eq!(
        ground(&model(domain, &problem(2000, &chain)), &Extras::default()).unwrap().actions.len(),
        1995
    );
}

#[test]
fn axioms_that_never_settle_are_an_error_and_not_a_hang() {
    let domain = "(define (domain d) (:predicates (done) (on) (live))
        (:action switch :effect (live))
        (:axiom :vars () :context (and (live) (on)) :implies (not (on)))
        (:axiom :vars () :context (and (live) (not (on))) :implies (on)))";
    let at_once = ground(&model(domain, &problem(1, "(live)")), &Extras::default());
    assert!(at_once.err().unwrap().message.contains("never settles"));

    let task = ground(&model(domain, &problem(1, "")), &Extras::default()).unwrap();
    assert_eq!(task.fault(), None);
    task.apply(task.enabled(&task.starts[0])[0], &task.starts[0]);
    assert!(task.fault().unwrap().message.contains("never settles"));
}

#[test]
fn packed_graphs_match_a_search_over_plain_states() {
    for seed in 0..6 {
        // More than 64 facts, so that mutex groups are used.
        let (domain, problem) = story_world(
            seed,
            Size {
                characters: 1 + seed as u32 % 2,
                places: 40 - 18 * (seed as u32 % 2),
                things: 1,
            },
        );
        let task = ground(&model(&domain, &problem), &Extras::default()).unwrap();
        let mut states = vec![task.starts[0].clone()];
        let mut known = std::collections::HashSet::from([task.starts[0].clone()]);
        let mut edges = 0;
        while let Some(state) = states.pop() {
            for action in if task.goal.holds(&state) { Vec::new() } else { task.enabled(&state) } {
                edges += 1;
                states.extend(
                    Some(task.apply(action, &state)).filter(|next| known.insert(next.clone())),
                );
            }
        }
        let mut graph = StateGraph::new(&task, [&*task.starts[0]]);
        while !graph.is_complete() {
            graph.step(2);
        }
        assert_eq!(
            (graph.counts().states, graph.counts().edges),
            (known.len(), edges),
            "seed {seed}"
        );
    }
}

#[test]
fn a_state_set_agrees_with_a_hash_map_as_it_grows_and_splits() {
    let (mut set, mut map) =
        (plotwright_planner::StateSet::new(2), std::collections::HashMap::new());
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..400_000 {
        let state = [rng.u64(..600) << 50, rng.u64(..500)];
        let (known, count) = (map.get(&state).copied(), map.len());
        assert_eq!(set.find(&state).map(|id| id.index()), known);
        let (id, is_new) = set.insert(&state);
        assert_eq!((id.index(), is_new), (*map.entry(state).or_insert(count), known.is_none()));
        assert_eq!(set.get(id), state);
    }
}
