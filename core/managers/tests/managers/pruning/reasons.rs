//! Which steps are explained, against a checker that tries every plan.

use plotwright_planner::{IntentionalSearch, StateId, Verdict};
use plotwright_story::Beliefs;
use plotwright_testkit::intent::Act;
use plotwright_testkit::model;

use super::twin::{HORIZON, Twin, small_stories};

#[test]
fn the_first_stage_removes_exactly_the_edges_that_the_checker_cannot_explain() {
    let (mut explained, mut unexplained, mut with_beliefs) = (0, 0, 0);
    for (source, story, mut graph) in small_stories(100) {
        let model = model(&source.domain, &source.problem);
        let mut twin = Twin::new(&source, &model, &story);
        let (mut id, mut pair, mut rng) = (StateId(0), twin.start(), fastrand::Rng::with_seed(3));
        let mut trail = Vec::new();
        for _ in 0..12 {
            assert_eq!(graph.state(id), &*pair.0);
            let edges: Vec<_> = graph.edges(id).collect();
            for edge in edges.iter().filter(|edge| !edge.is_players) {
                let (expected, text) =
                    (twin.is_explained(&pair, edge.action), twin.text(edge.action));
                assert_eq!(edge.removed_by != Some(0), expected, "{text} after {trail:?}");
                *if expected { &mut explained } else { &mut unexplained } += 1;
                with_beliefs += u32::from(expected && source.has_beliefs);

                for (reason, _) in graph.reasons(id, edge.action) {
                    let who = story.minds.as_ref().unwrap().motives.desires[reason.desire].holder;
                    let plan: Vec<Act> = reason.plan.iter().map(|&step| twin.act(step)).collect();
                    let (_, believed) = twin.believed(&pair, who);
                    let goals = twin.judge.goals_explained_by(&believed, &plan, who, HORIZON);
                    assert!(!goals.is_empty(), "the reason for {text} after {trail:?}");
                }
            }
            let onward =
                edges.iter().filter(|it| it.removed_by != Some(0) && !graph.is_ending(it.to));
            let Some(edge) = rng.choice(onward.collect::<Vec<_>>()) else { break };
            trail.push(twin.text(edge.action));
            (id, pair) = (edge.to, twin.after(&pair, edge.action));
        }
    }
    assert!(
        explained > 200 && unexplained > 200 && with_beliefs > 10,
        "{explained} {unexplained} {with_beliefs}"
    );
}

#[test]
fn intentional_plans_have_a_reason_for_every_step() {
    let mut steps = 0;
    for (source, story, _) in small_stories(100) {
        let model = model(&source.domain, &source.problem);
        let mut twin = Twin::new(&source, &model, &story);
        let (mut pair, mut beliefs) = (twin.start(), Beliefs::new(&story));
        let motives = &story.minds.as_ref().unwrap().motives;
        let mut search =
            IntentionalSearch::new(&story.task, motives, &mut beliefs, &pair.0, HORIZON as u8);
        match search.run(2_000_000_000) {
            Verdict::Solved(plan) => {
                for action in plan.steps {
                    assert!(twin.is_explained(&pair, action), "{}", twin.text(action));
                    pair = twin.after(&pair, action);
                    steps += 1;
                }
                assert!(twin.judge.rules.is_ending(&pair.1));
            }
            Verdict::Unsolvable => {
                let mut met = indexmap::IndexSet::from([pair]);
                let mut next = 0;
                while let Some(pair) = met.get_index(next).filter(|_| next < 30).cloned() {
                    assert!(!twin.judge.rules.is_ending(&pair.1), "a story was missed");
                    for action in story.task.enabled(&pair.0[..story.task.width()]) {
                        if twin.is_explained(&pair, action) {
                            met.insert(twin.after(&pair, action));
                        }
                    }
                    next += 1;
                }
            }
            Verdict::OutOfBudget => panic!("a small story should be settled"),
        }
    }
    assert!(steps > 50, "only {steps} steps were checked");
}
