//! One story under two managers: their graphs, what each rescues, and their survival.

use std::rc::Rc;

use plotwright_story::drawing::{Drawing, Rescues};
use plotwright_story::{ChoiceGraph, Stage, Story};

use crate::Survival;

/// Past this size of the two stages, no further turn is counted.
const MAX_BYTES: usize = 256 << 20;

pub struct Pairing {
    stages: [Stage; 2],
    graphs: [ChoiceGraph; 2],
    rescues: [Rescues; 2],
    pub survivals: [Survival; 2],
    nodes: usize,
    turns: usize,
    is_graphed: bool,
}

impl Pairing {
    /// Each graph will be grown to `nodes`, and survival counted to `turns`.
    pub fn new(
        story: &Rc<Story>,
        managers: &[String; 2],
        nodes: usize,
        turns: usize,
    ) -> Result<Self, String> {
        let stage = |side: usize| crate::stage(story.clone(), Some(&managers[side]), 0);
        let mut stages = [stage(0)?, stage(1)?];
        Ok(Self {
            graphs: stages.each_mut().map(ChoiceGraph::new),
            rescues: [1, 0].map(|other| Rescues::new(&mut stages[other])),
            survivals: stages.each_mut().map(Survival::new),
            stages,
            nodes,
            turns,
            is_graphed: false,
        })
    }

    /// Does a little more, graphs first. Returns whether all is done.
    pub fn step(&mut self) -> bool {
        if !self.is_graphed {
            self.is_graphed = self.step_graphs();
            return false;
        }
        let side = usize::from(self.survivals[1].branches.len() < self.survivals[0].branches.len());
        let is_done = self.survivals[side].branches.len() >= self.turns
            || self.stages.iter().map(Stage::bytes).sum::<usize>() > MAX_BYTES;
        if !is_done {
            self.survivals[side].step(&mut self.stages[side]);
        }
        is_done
    }

    fn step_graphs(&mut self) -> bool {
        let Self { stages, graphs, rescues, nodes, .. } = self;
        (0..2).all(|side| graphs[side].len() >= *nodes || graphs[side].grow(&mut stages[side], 1))
            && (0..2).all(|side| {
                let [own, other] = stages.get_disjoint_mut([side, 1 - side]).expect("two sides");
                rescues[side].step(&graphs[side], own, other)
            })
    }

    /// From 0 to 1; the graphs count for half.
    pub fn progress(&self) -> f64 {
        let nodes: usize = self.graphs.iter().map(ChoiceGraph::len).sum();
        let turns: usize = self.survivals.iter().map(|survival| survival.branches.len()).sum();
        let graphed = if self.is_graphed { 1.0 } else { nodes as f64 / (2 * self.nodes) as f64 };
        (graphed.min(1.0) + turns as f64 / (2 * self.turns).max(1) as f64) / 2.0
    }

    /// `None` until both graphs are grown and marked.
    pub fn drawings(&self) -> Option<[Drawing; 2]> {
        let draw = |side: usize| {
            let mut drawing = Drawing::of(&self.graphs[side], &self.stages[side]);
            self.rescues[side].mark(&mut drawing);
            drawing
        };
        self.is_graphed.then(|| [0, 1].map(draw))
    }
}
