//! The planner against a naive interpreter, on random tasks that use every feature.

use plotwright_planner::{
    Distances, Extras, GraphCounts, Mode, Planner, StateGraph, Task, Verdict, causal_links, ground,
    true_facts,
};
use plotwright_testkit::random::{plain_task, tangled_task};
use plotwright_testkit::reference::{Facts, Graph, Reference};

/// Runs a check on each random task whose graph is small enough for the interpreter.
fn on_random_tasks(check: impl Fn(&Reference, &Graph, &Task)) {
    let (mut solvable, mut unsolvable) = (0, 0);
    for seed in 0..3000 {
        let (domain, problem) = if seed % 2 == 0 { tangled_task(seed) } else { plain_task(seed) };
        let model = plotwright_testkit::model(&domain, &problem);
        let reference = Reference(&model);
        let Some(graph) = reference.graph(200) else { continue };
        println!("seed {seed}");
        check(&reference, &graph, &ground(&model, &Extras::default()).unwrap());
        let is_solvable = graph.is_ending.contains(&true);
        solvable += u32::from(is_solvable && !graph.is_ending[0]);
        unsolvable += u32::from(!is_solvable);
    }
    assert!(solvable > 50 && unsolvable > 50, "too few telling tasks: {solvable} and {unsolvable}");
}

fn facts(task: &Task, state: &[u64]) -> Facts {
    true_facts(state).map(|id| &task.facts[id.index()]).chain(&task.constants).cloned().collect()
}

#[test]
fn graphs_have_the_same_counts() {
    on_random_tasks(|_, expected, task| {
        let mut graph = StateGraph::new(task, [&*task.starts[0]]);
        while !graph.is_complete() {
            graph.step(1);
        }
        let counts = GraphCounts {
            states: expected.states.len(),
            edges: expected.edges.iter().map(Vec::len).sum(),
            endings: expected.is_ending.iter().filter(|&&is| is).count(),
        };
        assert_eq!(graph.counts(), counts);
        assert_eq!(
            graph.count_finishable(),
            expected.costs(|_| 1.0).iter().filter(|c| c.is_finite()).count()
        );
    });
}

#[test]
fn a_walk_meets_the_same_facts_actions_and_distances() {
    on_random_tasks(|reference, graph, task| {
        let distances =
            Distances::explore(task, &mut Planner::new(task), &task.starts, u64::MAX).unwrap();
        let expected = graph.costs(|_| 1.0);
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut state, mut id) = (task.starts[0].clone(), 0);
        for _ in 0..12 {
            assert_eq!(facts(task, &state), graph.states[id]);
            assert_eq!(distances.of(&state).map_or(f64::INFINITY, f64::from), expected[id]);
            let enabled = task.enabled(&state);
            let steps: Vec<_> =
                enabled.iter().map(|&action| task.action(action).step.clone()).collect();
            assert_eq!(steps, reference.enabled(&graph.states[id]));
            let Some(index) = rng.choice(0..graph.edges[id].len()) else { break };
            (state, id) = (task.apply(enabled[index], &state), graph.edges[id][index].1);
        }
    });
}

#[test]
fn plans_are_valid_optimal_when_asked_and_missing_only_when_impossible() {
    on_random_tasks(|reference, graph, task| {
        let least = graph.costs(|cost| cost)[0];
        let mut planner = Planner::new(task);
        for mode in [Mode::Any, Mode::Optimal] {
            // The smallest budget makes the search stop and resume at every step.
            let mut search = planner.search(task, &task.starts[0], mode);
            match std::iter::repeat_with(|| search.run(1))
                .find(|verdict| *verdict != Verdict::OutOfBudget)
            {
                Some(Verdict::Solved(plan)) => {
                    let steps = plan.steps.iter().map(|&step| &task.action(step).step);
                    assert_eq!(reference.validate(steps), Some(plan.cost));
                    assert!(mode == Mode::Any || plan.cost == least);
                }
                _ => assert_eq!(least, f64::INFINITY),
            }
        }
    });
}

#[test]
fn a_causal_link_holds_from_its_supplier_to_its_consumer() {
    on_random_tasks(|_, _, task| {
        let Verdict::Solved(plan) =
            Planner::new(task).search(task, &task.starts[0], Mode::Any).run(u64::MAX)
        else {
            return;
        };
        let mut states = vec![task.starts[0].clone()];
        plan.steps.iter().for_each(|&step| states.push(task.apply(step, states.last().unwrap())));
        for link in causal_links(task, &states[0], &plan.steps) {
            let span = link.from.map_or(0, |step| step + 1)..=link.to.unwrap_or(plan.steps.len());
            assert!(states[span].iter().all(|state| link.literal.holds(state)));
            assert!(link.from.is_none_or(|step| !link.literal.holds(&states[step])));
        }
    });
}

#[test]
fn an_envelope_never_loses_the_true_state() {
    on_random_tasks(|_, _, task| {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut planner = Planner::new(task);
        let mut state = task.starts[0].clone();
        let mut envelope = plotwright_planner::Envelope::around(task, [&*state]);
        for _ in 0..8 {
            let Some(action) = rng.choice(task.enabled(&state)) else { break };
            state = task.apply(action, &state);
            let all = (0..task.actions.len()).map(plotwright_planner::ActionId::new);
            envelope = if rng.bool() {
                envelope.after(task, action)
            } else {
                envelope.after_any(task, all)
            };
            envelope.observe(&[rng.u64(..)], &state);
            assert!(envelope.covers(&state));
            assert!(planner.may_reach_goal_within(&envelope) || !planner.may_reach_goal(&state));
        }
    });
}
