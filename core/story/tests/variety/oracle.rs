//! Each root of a varied task behaves as its own model does under the naive interpreter.

use std::collections::BTreeSet;

use plotwright_pddl::model::Model;
use plotwright_pddl::{Source, check};
use plotwright_planner::true_facts;
use plotwright_story::{Latitude, Move, Package, Story};
use plotwright_testkit::checker::with_clauses_switched;
use plotwright_testkit::random::tangled_task;
use plotwright_testkit::reference::Reference;
use plotwright_testkit::{model, step};

use crate::load;

fn walk_together(story: &Story, root: &[u64], model: &Model, seed: u64) {
    let (reference, mut random) = (Reference(model), fastrand::Rng::with_seed(seed));
    let (mut state, mut facts) = (Box::from(root), reference.start());
    for _ in 0..8 {
        let observation = story.observe(&state, Vec::new(), false);
        let seen = story.facts_seen(&observation).map(|fact| story.model.fact_text(fact));
        let expected: BTreeSet<String> = facts.iter().map(|fact| model.fact_text(fact)).collect();
        assert_eq!(seen.collect::<BTreeSet<_>>(), expected, "seed {seed}");
        assert_eq!(story.task.goal.holds(&state), reference.satisfies(&model.goal, &facts));

        let choices: Vec<_> = story.choices(&state).into_iter().filter_map(Move::action).collect();
        let offered: BTreeSet<String> = choices.iter().map(|&it| story.action_text(it)).collect();
        let enabled = reference.enabled(&facts);
        assert_eq!(offered, enabled.iter().map(|it| model.step_text(it)).collect(), "seed {seed}");
        let Some(action) = random.choice(choices) else { return };
        facts = reference.apply(&step(model, &story.action_text(action)), &facts).0;
        state = story.after(&state, Move::Act(action));
    }
}

#[test]
fn switching_clauses_off_is_deleting_them() {
    let mut compared = 0;
    for seed in 0..60 {
        let (domain, problem) = tangled_task(seed);
        if domain.matches("(when").count() > 6 {
            continue;
        }
        let authored =
            load(&Package::from_files([("domain.pddl", domain), ("problem.pddl", problem)]));
        let story = authored.varied(Latitude { clauses: true, ..Latitude::default() }).unwrap();
        let models = with_clauses_switched(&authored.model);
        let text = &tangled_task(seed).0;

        for root in &story.variety.roots {
            let off = true_facts(root).filter_map(|fact| story.variety.switch(fact));
            let place = |start: u32| text[..start as usize].matches("(when").count();
            let mask: usize = off.map(|switch| 1 << place(switch.location.span.start)).sum();
            walk_together(&story, root, &models[mask], seed);
            compared += usize::from(mask > 0);
        }
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn a_library_is_its_own_domain() {
    let mut compared = 0;
    for seed in 0..150 {
        let ((domain, problem), (library, _)) = (tangled_task(seed), tangled_task(seed + 1000));
        let source = |text| Source { name: "", text };
        let Some(other) = check(source(&library), source(&problem)).value else { continue };
        let xml = "<story><library file='library.pddl'/></story>";
        let files = [
            ("domain.pddl", &*domain),
            ("problem.pddl", &problem),
            ("library.pddl", &library),
            ("story.xml", xml),
        ];
        let latitude = Latitude { libraries: true, ..Latitude::default() };
        let story = load(&Package::from_files(files)).varied(latitude).unwrap();
        walk_together(&story, &story.variety.roots[0], &model(&domain, &problem), seed);
        walk_together(&story, &story.variety.roots[1], &other, seed);
        compared += 1;
    }
    assert!(compared > 30, "{compared}");
}
