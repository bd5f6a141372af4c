use std::collections::BTreeSet;

use plotwright_managers::compare::Pairing;
use plotwright_story::drawing::Trail;
use plotwright_story::{Outcome, Playthrough};

use crate::support::{small_world, stage};

#[test]
fn rescues_are_those_that_replaying_each_sequence_finds() {
    let mut rescues = 0;
    for story in (0..20).map(small_world) {
        let names = ["perceptual", "accommodate"];
        let mut pairing = Pairing::new(&story, &names.map(String::from), 60, 1).unwrap();
        while !pairing.step() {}
        let [drawing, _] = pairing.drawings().unwrap();

        let mut stages = names.map(|name| stage(&story, name));
        let (mut found, mut seen) = (BTreeSet::new(), BTreeSet::new());
        let mut open: Vec<Vec<String>> = vec![Vec::new()];
        while let Some(choices) = open.pop() {
            let [own, other] = stages.each_mut().map(|stage| Playthrough::replay(stage, &choices));
            if other.past().len() < choices.len() {
                continue;
            }
            let trail = Trail::of(&drawing, &choices);
            if other.outcome(&stages[1]) == Outcome::DeadEnd {
                let goes_on = own.outcome(&stages[0]) != Outcome::DeadEnd;
                found.extend(trail.edges.last().copied().filter(|_| goes_on));
            } else if seen.insert((trail.end, other.now().index())) {
                assert!(!drawing.node(trail.end).is_rescued, "both managers reach {choices:?}");
                let action = |edge| drawing.text(drawing.edge(edge).action).to_owned();
                let onward = drawing.edges_from(trail.end).map(action);
                open.extend(onward.map(|action| [choices.clone(), vec![action]].concat()));
            }
        }
        let marked = (0..drawing.edges.len() as u32).filter(|&edge| drawing.edge(edge).is_rescue);
        assert_eq!(marked.collect::<BTreeSet<_>>(), found);
        rescues += found.len();
    }
    assert!(rescues > 0);
}
