//! How many steps each action and literal is from a goal at the least, whatever the state.

use std::collections::VecDeque;

use super::scenes::{Scenes, Scope};
use super::{Desire, MAX_HORIZON};
use crate::{ActionId, Condition, Literal, Task};

const FAR: u8 = u8::MAX;

pub(super) struct Closeness {
    /// The steps that a chain needs after it has this literal.
    literals: Vec<u8>,
    /// The steps of a chain that starts with this action, itself included.
    actions: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Maker {
    Action(u32, u32),
    Axiom(u32, u32),
}

/// By literal: the effects that make it true.
pub(super) struct Makers(Vec<Vec<Maker>>);

impl Makers {
    pub fn new(task: &Task) -> Self {
        let mut makers = vec![Vec::new(); 2 * task.facts.len()];
        for (index, action) in (0..).zip(&task.actions) {
            for (at, effect) in (0..).zip(&action.effects) {
                effect.results().for_each(|it| makers[it.index()].push(Maker::Action(index, at)));
            }
        }
        for (index, axiom) in (0..).zip(&task.axioms.list) {
            for (at, effect) in (0..).zip(&axiom.effects) {
                effect.results().for_each(|it| makers[it.index()].push(Maker::Axiom(index, at)));
            }
        }
        Self(makers)
    }
}

struct Walk {
    literals: Vec<u8>,
    queue: VecDeque<(Literal, u8)>,
    /// The distance being worked on.
    level: u8,
}

impl Walk {
    fn has_need_of(&self, condition: &Condition) -> bool {
        condition.literals.iter().any(|literal| self.literals[literal.index()] <= self.level)
    }

    fn reach(&mut self, condition: &Condition, holds: bool, steps: u8) {
        condition.for_each_literal(&mut |literal| {
            let literal = if holds { literal } else { literal.negated() };
            if steps < self.literals[literal.index()] {
                self.literals[literal.index()] = steps;
                match steps == self.level {
                    true => self.queue.push_front((literal, steps)),
                    false => self.queue.push_back((literal, steps)),
                }
            }
        });
    }
}

impl Closeness {
    pub fn new(task: &Task, scenes: &Scenes, desire: &Desire) -> Self {
        let Scenes { makers, tracer, desires, consent, scope, .. } = scenes;
        let literals = vec![FAR; 2 * task.facts.len()];
        let mut walk = Walk { literals, queue: VecDeque::new(), level: 0 };
        let mut actions = vec![FAR; task.actions.len()];
        walk.reach(&desire.condition, true, 0);
        while let Some((literal, steps)) = walk.queue.pop_front() {
            if steps >= MAX_HORIZON {
                break;
            }
            if steps > walk.literals[literal.index()] {
                continue;
            }
            walk.level = steps;
            for body in tracer.bodies(task, literal.fact()) {
                walk.reach(body, literal.is_positive(), steps);
            }
            // A plan may also have to keep the literal from being undone.
            for &spoiler in &makers.0[literal.negated().index()] {
                match spoiler {
                    Maker::Axiom(index, effect) => {
                        let axiom = &task.axioms.list[index as usize];
                        walk.reach(&axiom.context, false, steps);
                        walk.reach(&axiom.effects[effect as usize].condition, false, steps);
                    }
                    Maker::Action(index, effect) => {
                        let effect = &task.actions[index as usize].effects[effect as usize];
                        walk.reach(&effect.condition, false, steps);
                    }
                }
            }
            for &maker in &makers.0[literal.index()] {
                match maker {
                    Maker::Axiom(index, effect) => {
                        let axiom = &task.axioms.list[index as usize];
                        walk.reach(&axiom.context, true, steps);
                        walk.reach(&axiom.effects[effect as usize].condition, true, steps);
                    }
                    Maker::Action(index, effect) => {
                        let (index, steps) = (index as usize, steps + 1);
                        let action = &task.actions[index];
                        walk.reach(&action.effects[effect as usize].condition, true, steps);
                        if actions[index] != FAR {
                            continue;
                        }
                        actions[index] = steps;
                        walk.reach(&action.precondition, true, steps);
                        for &other in consent[index].iter().filter(|&&it| it != desire.holder) {
                            for theirs in desires.iter().filter(|it| it.holder == other) {
                                if *scope == Scope::Anything || walk.has_need_of(&theirs.condition)
                                {
                                    walk.reach(&theirs.held, true, steps);
                                }
                            }
                        }
                    }
                }
            }
        }
        Self { literals: walk.literals, actions }
    }

    #[inline]
    pub fn of_literal(&self, literal: Literal) -> u8 {
        self.literals[literal.index()]
    }

    #[inline]
    pub fn of_action(&self, action: ActionId) -> u8 {
        self.actions[action.index()]
    }
}
