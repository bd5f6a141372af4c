//! Plays a story every way if the budget allows, and otherwise at random, noting what is shown.

use fastrand::Rng;
use indexmap::IndexMap;
use plotwright_story::coverage::Wording;
use plotwright_story::{ChoiceGraph, Move, Outcome, Playthrough, Stage, TurnId};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

/// Shares count what happens within this many choices, as `simulate` does by default.
pub const HORIZON: usize = 200;
/// For each of the two ways to play, at an effort of 1, in the planner's units.
const BUDGET: u64 = 250_000_000;
const MAX_RUNS: u64 = 2000;
/// Writing a page takes about this long for each of its facts and choices.
const WORK_PER_LINE: u64 = 400;

/// An outcome, and which of the script's endings tells of it.
pub type Close = (Outcome, Option<usize>);

pub fn close_of(stage: &Stage, turn: TurnId) -> Close {
    let observation = stage.observation(turn);
    (observation.outcome, observation.ending)
}

/// A way to a closing page.
pub struct Way {
    pub choices: Vec<String>,
    /// Whether it is proved that there is none shorter.
    pub is_shortest: bool,
}

pub struct Tour {
    pub graph: ChoiceGraph,
    pub is_complete: bool,
    /// The node and choice of the next edge to be read.
    cursor: (usize, usize),
    /// By how the story closes, and by which choice.
    pub ways: IndexMap<(Close, Option<Move>), Way, FxBuildHasher>,
    pub wordings: FxHashSet<Wording>,
    /// The choices that were on offer somewhere.
    pub offered: FxHashSet<Move>,
    /// Whether some page went on only because a search ran out of budget.
    pub has_unproved: bool,
    /// How the simulated runs closed.
    pub tally: FxHashMap<Close, u64>,
    run: Option<Playthrough>,
    rng: Rng,
    read: FxHashSet<(TurnId, usize)>,
    effort: u64,
    work: u64,
}

impl Tour {
    pub fn new(stage: &mut Stage, effort: u64) -> Self {
        let mut tour = Self {
            graph: ChoiceGraph::new(stage),
            is_complete: false,
            cursor: (0, 0),
            ways: IndexMap::default(),
            wordings: FxHashSet::default(),
            offered: FxHashSet::default(),
            has_unproved: false,
            tally: FxHashMap::default(),
            run: None,
            rng: Rng::with_seed(0),
            read: FxHashSet::default(),
            effort,
            work: 0,
        };
        let opening = stage.opening();
        tour.read_page(stage, None, opening);
        if stage.observation(opening).outcome != Outcome::OnTrack {
            let way = Way { choices: Vec::new(), is_shortest: true };
            tour.ways.insert((close_of(stage, opening), None), way);
        }
        tour
    }

    pub fn runs(&self) -> u64 {
        self.tally.values().sum()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.work as f64 / (2 * BUDGET * self.effort) as f64).min(1.0)
    }

    /// Follows one choice. Returns whether the tour is over.
    pub fn step(&mut self, stage: &mut Stage) -> bool {
        let before = stage.work();
        if self.work < BUDGET * self.effort {
            self.explore(stage);
        } else {
            self.simulate(stage);
        }
        self.work += stage.work() - before;
        self.is_complete || self.progress() == 1.0 || self.runs() == MAX_RUNS * self.effort
    }

    fn explore(&mut self, stage: &mut Stage) {
        self.is_complete = self.graph.grow(stage, 1);
        // The graph is that of one seed, and an ensemble's story turns on its draws.
        if self.is_complete && stage.story().saga.is_some() {
            (self.is_complete, self.work) = (false, self.work.max(BUDGET * self.effort));
        }
        while let Some(node) = self.graph.nodes.get(self.cursor.0) {
            let (from, choice) = self.cursor;
            if let Some(edge) = node.edges.get(choice) {
                let (turn, next) = (node.turn, self.graph.nodes[edge.to as usize].turn);
                self.read_page(stage, Some((turn, choice)), next);
                if let Some(key) = way_key(stage, turn, choice, next) {
                    // Breadth first, the first way found is a shortest.
                    self.ways.entry(key).or_insert_with(|| {
                        let mut choices = self.graph.path_to(stage, from as u32);
                        choices.push(stage.choice_text(turn, choice));
                        Way { choices, is_shortest: true }
                    });
                }
                self.cursor.1 += 1;
            } else if node.expanded {
                self.cursor = (from + 1, 0);
            } else {
                break;
            }
        }
    }

    fn simulate(&mut self, stage: &mut Stage) {
        let offset = if stage.story().saga.is_some() { self.runs() } else { 0 };
        let mut run = self.run.take().unwrap_or_else(|| {
            let seed = stage.seed;
            stage.seed = seed.wrapping_add(offset);
            let run = Playthrough::new(stage);
            stage.seed = seed;
            run
        });
        let turn = run.now();
        // The same draws on 32 and 64 bits.
        let choice = self.rng.u32(..stage.observation(turn).choices.len() as u32) as usize;
        run.take(stage, choice);
        self.read_page(stage, Some((turn, choice)), run.now());
        if let Some(key) = way_key(stage, turn, choice, run.now()) {
            let choices = without_loops(&run, stage);
            // Choices alone lead there again only under the stage's own seed.
            if offset == 0
                && self.ways.get(&key).is_none_or(|known| choices.len() < known.choices.len())
            {
                self.ways.insert(key, Way { choices, is_shortest: false });
            }
        } else if run.past().len() < HORIZON {
            self.run = Some(run);
            return;
        }
        *self.tally.entry(close_of(stage, run.now())).or_default() += 1;
    }

    fn read_page(&mut self, stage: &Stage, after: Option<(TurnId, usize)>, turn: TurnId) {
        if after.is_some_and(|after| !self.read.insert(after)) {
            return;
        }
        let previous = after.map(|(turn, choice)| {
            let observation = stage.observation(turn);
            (observation, observation.choices[choice])
        });
        let observation = stage.observation(turn);
        let (page, wordings) = stage.story().write(previous, observation);
        self.wordings.extend(wordings);
        self.offered.extend(&observation.choices);
        self.has_unproved |= !stage.is_proved(turn);
        let unseen = stage.story().task.constants.len() as u64;
        self.work +=
            WORK_PER_LINE * (10 + page.facts.len() + page.choices.len()) as u64 + 4 * unseen;
    }

    /// For a complete graph: the chance of each close, for a player who picks at random.
    pub fn chances(&self, stage: &Stage) -> FxHashMap<Close, f64> {
        let nodes = &self.graph.nodes;
        let mut here = vec![0.0; nodes.len()];
        here[0] = 1.0;
        for _ in 0..HORIZON {
            let mut next = vec![0.0; nodes.len()];
            for (index, (node, &chance)) in nodes.iter().zip(&here).enumerate() {
                if node.edges.is_empty() {
                    next[index] += chance;
                }
                let each = chance / node.edges.len() as f64;
                node.edges.iter().for_each(|edge| next[edge.to as usize] += each);
            }
            here = next;
        }
        let mut chances = FxHashMap::default();
        for (node, chance) in nodes.iter().zip(here) {
            *chances.entry(close_of(stage, node.turn)).or_default() += chance;
        }
        chances
    }

    /// The nodes, nearest first, at which play goes on though it is proved that no choices finish
    /// the story. Those that were first reached from another such are left out.
    pub fn traps(&self, stage: &Stage) -> Vec<u32> {
        let nodes = &self.graph.nodes;
        let mut sources = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            node.edges.iter().for_each(|edge| sources[edge.to as usize].push(index));
        }
        let mut has_hope: Vec<bool> =
            nodes.iter().map(|it| !it.expanded || it.outcome == Outcome::Finished).collect();
        let mut pending: Vec<usize> = (0..nodes.len()).filter(|&it| has_hope[it]).collect();
        while let Some(node) = pending.pop() {
            let sources = sources[node].iter();
            pending.extend(sources.filter(|&&it| !std::mem::replace(&mut has_hope[it], true)));
        }
        let is_trap = |&index: &usize| {
            let node = &nodes[index];
            !has_hope[index]
                && node.outcome == Outcome::OnTrack
                && stage.is_proved(node.turn)
                && node.parent.is_none_or(|(parent, _)| has_hope[parent as usize])
        };
        (0..nodes.len()).filter(is_trap).map(|index| index as u32).collect()
    }
}

/// `None` unless the choice closes the story.
fn way_key(
    stage: &Stage,
    turn: TurnId,
    choice: usize,
    next: TurnId,
) -> Option<(Close, Option<Move>)> {
    let close = close_of(stage, next);
    (close.0 != Outcome::OnTrack).then(|| (close, Some(stage.observation(turn).choices[choice])))
}

fn without_loops(run: &Playthrough, stage: &Stage) -> Vec<String> {
    let mut path: IndexMap<TurnId, usize, FxBuildHasher> = IndexMap::default();
    for &(turn, choice) in run.past() {
        let (index, _) = path.insert_full(turn, choice);
        path.truncate(index + 1);
    }
    path.into_iter().map(|(turn, choice)| stage.choice_text(turn, choice)).collect()
}
