//! What the studio shows of each stage, against pruning by that stage and the earlier ones alone.

use std::rc::Rc;

use plotwright_managers::pruning::{Exhibit, PrunedGraph, Pruner};
use plotwright_story::drawing::{Fate, Kind, Trail, position};
use plotwright_story::{Latitude, PruningStage, Story};
use plotwright_testkit::random::{Size, story_world};

use crate::support::story;

/// Random pruning comes first, as nobody in these worlds has a goal to keep an edge for.
const STAGES: [PruningStage; 3] =
    [PruningStage::Random, PruningStage::DeadEnds, PruningStage::Intentionality];

fn world(seed: u64) -> Rc<Story> {
    let (domain, problem) = story_world(seed, Size { characters: 2, places: 3, things: 2 });
    story(&domain, &problem, ">").varied(Latitude { minds: true, ..Latitude::default() }).unwrap()
}

fn prune(story: &Rc<Story>, stages: &[PruningStage]) -> PrunedGraph {
    Pruner::new(story.clone(), stages, 0).finish()
}

#[test]
fn each_step_has_the_dead_ends_and_examples_of_its_stages() {
    let (mut dead_ends, mut examples) = (0, 0);
    for story in (0..12).map(world) {
        let mut exhibit = Exhibit::new(prune(&story, &STAGES));
        for (index, step) in exhibit.steps.clone().into_iter().enumerate() {
            let alone = prune(&story, &STAGES[..index]);
            assert_eq!((step.states, step.dead_ends), (alone.remaining().len(), alone.dead_ends()));
            assert_eq!(step.nearest_dead_end.is_some(), step.dead_ends > 0);
            if let Some(route) = step.nearest_dead_end {
                let drawing = exhibit.excerpt(std::slice::from_ref(&route)).after(index);
                let end = drawing.node(Trail::of(&drawing, &route).end);
                assert_eq!((end.kind, end.is_gone), (Kind::DeadEnd, false));
                dead_ends += 1;
            }
            if let Some(route) = step.example {
                let excerpt = exhibit.excerpt(std::slice::from_ref(&route));
                let [before, after] = [index - 1, index].map(|step| excerpt.after(step));
                let last = Trail::of(&before, &route).edges[route.len() - 1];
                assert_eq!(before.edge(last).fate, Some(Fate::Kept));
                assert_eq!(after.edge(last).fate, Some(Fate::Cut));
                assert!(before.nodes.iter().map(position).eq(after.nodes.iter().map(position)));
                examples += 1;
            }
        }
    }
    assert!(dead_ends > 0 && examples > 0);
}
