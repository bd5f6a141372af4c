use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_planner::{Mode, Planner, Verdict, true_facts};
use plotwright_story::{Latitude, Rank, Variety};

use crate::{ALL, PROBLEM, choice, load, look, package, root_where, seen, varied};

const EVERYTHING: &str = "<start with='(sharp knife)'/><library file='loose.pddl'/>
    <fallback goal='(raining)'/><fallback goal='(at odo tower)'/>";

#[test]
fn the_authored_story_pays_nothing_for_variety() {
    let (plain, rich) = (load(&package("", &[])), load(&package(EVERYTHING, &[])));
    assert_eq!(plain.task.facts, rich.task.facts);
    assert_eq!(plain.task.actions.len(), rich.task.actions.len());
    assert_eq!(rich.variety.roots, rich.task.starts);
    assert!(Rc::ptr_eq(&rich, &rich.varied(Latitude::default()).unwrap()));
    assert!(Rc::ptr_eq(&rich, &rich.varied(ALL).unwrap().varied(Latitude::default()).unwrap()));
    // The only clause left free is one that no ground action has.
    let fixed = load(&package("<fixed action='cut-rope' when='1'/><fixed action='pray'/>", &[]));
    assert!(Rc::ptr_eq(&fixed, &fixed.varied(ALL).unwrap()));
    assert_eq!(varied("<fixed/>").variety.roots.len(), 1);
}

#[test]
fn roots_are_starts_by_rules_by_goals_in_order_of_rank() {
    let story = varied(EVERYTHING);
    let variety = &story.variety;
    assert_eq!((variety.roots.len(), variety.is_complete), (2 * (4 + 1) * 3, true));
    assert_eq!(variety.roots[0], story.task.starts[0]);
    let ranks: Vec<Rank> = variety.roots.iter().map(|root| variety.rank(root)).collect();
    assert!(ranks.is_sorted());
    assert_eq!((ranks[0], ranks[29]), (Rank::default(), Rank { goal: 2, changes: 2 }));
    let keys: BTreeSet<u64> = variety.roots.iter().map(|root| variety.rules_key(root)).collect();
    assert_eq!(keys.len(), 15);
    let descriptions: Vec<&str> = variety.switches.iter().map(|it| &*it.description).collect();
    assert_eq!(
        descriptions,
        [
            "The rules are those of loose.pddl",
            "Trying to cut the rope with the knife no longer works when the cutter is carrying a knife (cut-rope, line 13)",
            "Trying to pray no longer has a further effect when the person is not tied (pray, line 16)",
            "The goal has fallen back to (raining)",
            "The goal has fallen back to (at odo tower)",
        ]
    );
}

#[test]
fn too_many_combinations_keep_the_fewest_changes_for_every_goal() {
    let clauses = "(when (has ?who knife) (raining))".repeat(70);
    let domain = crate::DOMAIN.replace("(raining) (when", &format!("{clauses} (when"));
    let files = [("domain.pddl", &*domain)];
    let story = load(&package("<fallback goal='(raining)'/>", &files)).varied(ALL).unwrap();
    let variety = &story.variety;
    assert_eq!((variety.roots.len(), variety.is_complete), (Variety::MAX_ROOTS, false));
    for goal in [0, 1] {
        let is_single = |root: &&_| variety.rank(Box::as_ref(root)) == Rank { goal, changes: 1 };
        assert_eq!(variety.roots.iter().filter(is_single).count(), 72);
    }
    let keys: BTreeSet<u64> = variety.roots.iter().map(|root| variety.rules_key(root)).collect();
    assert_eq!(keys.len(), Variety::MAX_ROOTS);
}

#[test]
fn the_goal_is_the_one_in_force() {
    let story = varied(EVERYTHING);
    let length = |state: &[u64]| {
        let mut planner = Planner::new(&story.task);
        match planner.search(&story.task, state, Mode::Optimal).run(u64::MAX) {
            Verdict::Solved(plan) => Some(plan.steps.len()),
            _ => None,
        }
    };
    assert_eq!(length(&story.variety.roots[0]), Some(2));
    assert_eq!(length(&root_where(&story, "(raining)")), Some(1));
    assert_eq!(length(&root_where(&story, "tower")), None);
    assert_eq!(length(&root_where(&story, "cut-rope")), None);
}

#[test]
fn a_choice_is_the_same_in_every_library() {
    let story = varied("<library file='LOOSE.pddl'/>");
    let (own, loose) = (&story.variety.roots[0], &root_where(&story, "LOOSE"));
    let texts = |state| -> Vec<String> {
        story.choices(state).into_iter().map(|choice| story.move_text(choice)).collect()
    };
    assert_eq!(texts(own), ["(cut-rope player knife)", "(pray player)"]);
    assert_eq!(
        texts(loose),
        ["(walk player yard cell)", "(cut-rope player knife)", "(wriggle player)"]
    );
    let cut = choice(&story, own, "(cut-rope player knife)");
    assert_eq!(cut, choice(&story, loose, "(cut-rope player knife)"));
    assert_ne!(story.after(own, cut), *own);
    assert_eq!(story.after(loose, cut), *loose);
    let label = cut.action().unwrap();
    let variant = story.resolve(loose, label);
    assert_ne!(variant, label);
    assert_eq!(story.observe(loose, vec![variant], false).events, [label]);
}

#[test]
fn starts_come_from_files_and_from_changes() {
    let other = PROBLEM.replace("player odo", "odo player").replace("(has player", "(has odo");
    let elements = "<fixed/><start file='./other.pddl'/><start file='problem.pddl'/>
        <start with='(at odo yard) (sharp knife)' without='(at odo cell)'/>";
    let story = load(&package(elements, &[("other.pddl", &other)])).varied(ALL).unwrap();
    let [_, from_file, changed] = &story.variety.roots[..] else { panic!() };
    assert!(seen(&story, from_file).contains(&"(has odo knife)".into()));
    assert!(seen(&story, changed).contains(&"(sharp knife)".into()));
    assert!(!seen(&story, changed).concat().contains("odo"));
}

#[test]
fn switches_are_unseen_even_where_everything_is_present() {
    let files = [("problem.pddl", &*PROBLEM.replace("player", "wren"))];
    let story = load(&package("<fallback goal='(raining)'/>", &files)).varied(ALL).unwrap();
    let first = look(&story, &story.variety.roots[0]);
    assert!(story.variety.roots.iter().all(|root| look(&story, root) == first));
    let hidden =
        story.task.facts.len() - true_facts(&story.perception.mask(&first.presence)).count();
    assert_eq!(hidden, 4);
}
