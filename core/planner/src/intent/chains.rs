//! The chains that run from the step being explained through the plan imagined so far.

use std::ops::Range;

use super::causes::Causes;
use super::scenes::{Scene, Scenes, Step};
use crate::{FactId, Literal, Task, state};

/// The last link of a chain: a literal that the step at this place in the plan supplied.
#[derive(Clone, Copy)]
struct Link {
    literal: Literal,
    place: u8,
    earlier: Option<u32>,
}

/// The chains whose last literal still holds: a run of the arena.
pub(super) type Live = Range<u32>;

/// An arena, shared by every plan tried for one question.
#[derive(Default)]
pub(super) struct Chains {
    links: Vec<Link>,
    /// What the first step needed and then undid. Getting it back is no progress.
    undone: Vec<FactId>,
    causes: Causes,
}

/// One step of a plan for a goal.
#[derive(Clone, Copy)]
pub(super) struct Advance<'a> {
    pub step: u32,
    pub desire: u32,
    pub place: u8,
    /// How many more may follow it.
    pub room: u8,
    /// The facts that give others their reasons to take it.
    pub motives: &'a [FactId],
}

impl Chains {
    fn history(&self, link: u32) -> impl Iterator<Item = Link> {
        let earlier = |link: &Link| link.earlier.map(|at| self.links[at as usize]);
        std::iter::successors(Some(self.links[link as usize]), earlier)
    }

    fn has_used(&self, link: u32, fact: FactId) -> bool {
        self.history(link).any(|link| link.literal.fact() == fact)
    }

    /// Frees the chains made after these.
    pub fn back_to(&mut self, live: &Live) {
        self.links.truncate(live.end as usize);
    }

    pub fn ends_in_any(&self, live: &Live, facts: &[FactId]) -> bool {
        live.clone().any(|link| facts.contains(&self.links[link as usize].literal.fact()))
    }

    /// The chains after a step. At place 0 it starts them, and `live` is empty.
    pub fn advance(
        &mut self,
        task: &Task,
        scenes: &mut Scenes,
        live: &Live,
        advance: Advance,
    ) -> Live {
        let Advance { step, desire, place, room, motives } = advance;
        let to = scenes.after(task, step);
        scenes.work += 12 + task.upkeep();
        let Step { from, action, .. } = scenes.steps[step as usize];
        let (before, after) = (scenes.state(from), scenes.state(to));
        let closeness = scenes.closeness(task, desire);
        let is_changed = |fact| state::contains(before, fact) != state::contains(after, fact);
        let mut causes = std::mem::take(&mut self.causes);
        scenes.tracer.trace(task, action, before, &mut causes);
        causes.needs.extend(motives);
        if place == 0 {
            self.links.clear();
            self.undone.clear();
            self.undone.extend(causes.needs.iter().copied().filter(|&fact| is_changed(fact)));
        }

        let first = self.links.len() as u32;
        for link in live.clone() {
            let link = self.links[link as usize];
            if !is_changed(link.literal.fact()) && closeness.of_literal(link.literal) <= room {
                self.links.push(link);
            }
        }
        for fact in
            changes(before, after).take_while(|it| it.index() < task.derivation.first_derived)
        {
            let literal = Literal::new(fact, state::contains(after, fact));
            if closeness.of_literal(literal) > room {
                continue;
            }
            if place == 0 {
                self.links.push(Link { literal, place, earlier: None });
            }
            for earlier in live.clone() {
                let need = self.links[earlier as usize].literal.fact();
                let feeds = causes.needs.contains(&need) || causes.extras.contains(&(fact, need));
                if feeds && !self.undone.contains(&fact) && !self.has_used(earlier, fact) {
                    self.add_unless_outdone(first, Link { literal, place, earlier: Some(earlier) });
                }
            }
        }
        self.causes = causes;
        first..self.links.len() as u32
    }

    /// A chain is of no use beside one that ends alike and has used no other facts.
    fn add_unless_outdone(&mut self, first: u32, link: Link) {
        let new = self.links.len() as u32;
        self.links.push(link);
        let outdoes = |rival: u32| {
            self.links[rival as usize].literal == link.literal
                && self.history(rival).all(|used| self.has_used(new, used.literal.fact()))
        };
        if (first..new).any(outdoes) {
            self.links.pop();
        }
    }

    /// In a scene where the goal is met, a chain that it rests on.
    pub fn completed(
        &mut self,
        task: &Task,
        scenes: &Scenes,
        live: &Live,
        scene: Scene,
        desire: u32,
    ) -> Option<u32> {
        let grounds = &mut self.causes.needs;
        grounds.clear();
        let goal = &scenes.desires[desire as usize].condition;
        scenes.tracer.grounds(task, goal, scenes.state(scene), grounds);
        live.clone().rfind(|&link| grounds.contains(&self.links[link as usize].literal.fact()))
    }

    pub fn path(&self, link: u32) -> Vec<(usize, Literal)> {
        let mut path: Vec<_> = self.history(link).map(|it| (it.place.into(), it.literal)).collect();
        path.reverse();
        path
    }

    /// Equal for chains that allow the same futures.
    pub fn signature(&self, live: &Live) -> Vec<Vec<Literal>> {
        let literals = |link| self.history(link).map(|link| link.literal).collect();
        let mut all: Vec<Vec<Literal>> = live.clone().map(literals).collect();
        all.sort_unstable();
        all
    }
}

fn changes<'a>(before: &'a [u64], after: &'a [u64]) -> impl Iterator<Item = FactId> + 'a {
    state::set_bits(before.iter().zip(after).map(|(before, after)| before ^ after))
}
