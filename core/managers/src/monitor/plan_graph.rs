//! One plan as a layered planning graph: facts, a set of independent actions, facts again.

use std::collections::{BTreeMap, BTreeSet};

use plotwright_planner::{ActionId, Condition, Literal, State};
use plotwright_story::Story;
use plotwright_story::drawing::{Diagram, Point, Spacing};
use plotwright_story::saga::World;
use serde::{Deserialize, Serialize};

const FACT: Point = [136.0, 34.0];
const ACTION: Point = [136.0, 50.0];
const SPACING: Spacing = Spacing { is_downward: false, between_ranks: 34.0, passage: 2.0 };

/// It has only the facts that the plan needs or adds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanGraph {
    /// By rising layer.
    pub nodes: Vec<PlanNode>,
    /// From a fact to an action that needs it, from an action to a fact that it gives, and from a
    /// fact to itself two layers on if it is kept.
    pub links: Vec<(usize, usize)>,
    pub diagram: Diagram,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanNode {
    /// Facts are in the even layers.
    pub layer: usize,
    pub kind: PlanNodeKind,
    /// As `(name arg arg)`.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlanNodeKind {
    Action,
    Fact,
    Goal,
    /// Needed, but false. The old tail of a repaired plan is not checked until it is tried.
    Unmet,
}

struct Step {
    action: ActionId,
    needs: BTreeSet<Literal>,
    gives: BTreeSet<Literal>,
}

fn needs(condition: &Condition, state: &[u64]) -> Vec<Literal> {
    if !condition.holds(state) {
        return condition.literals.clone();
    }
    let mut literals = Vec::new();
    condition.support(state, &mut literals);
    literals
}

impl Step {
    /// Takes the action in the state.
    fn take(world: &World, action: ActionId, state: &mut State) -> Self {
        let (known, after) = (world.task.action(action), world.task.apply(action, state));
        let fired = || known.effects.iter().filter(|effect| effect.condition.holds(state));
        let conditions = fired().map(|effect| &effect.condition).chain([&known.precondition]);
        let step = Self {
            action,
            needs: conditions.flat_map(|condition| needs(condition, state)).collect(),
            gives: fired().flat_map(|it| it.results()).filter(|it| it.holds(&after)).collect(),
        };
        *state = after;
        step
    }
}

impl PlanGraph {
    pub fn of(
        story: &Story,
        world: &World,
        start: &[u64],
        goals: &[usize],
        sets: &[Vec<ActionId>],
    ) -> Self {
        let mut state = State::from(start);
        let (mut states, mut steps) = (vec![state.clone()], Vec::<Vec<Step>>::new());
        for set in sets {
            steps.push(set.iter().map(|&action| Step::take(world, action, &mut state)).collect());
            states.push(state.clone());
        }
        // Backwards from the goals: what each layer must hold for the sake of those after it.
        let aims = goals.iter().flat_map(|&goal| needs(&world.goals[goal].condition, &state));
        let mut wanted = vec![BTreeSet::new(); sets.len()];
        wanted.push(aims.collect());
        for (at, set) in steps.iter().enumerate().rev() {
            // What axioms and derived facts bring about is given by no step, and is not kept either.
            let is_kept = |it: &&Literal| {
                it.holds(&states[at]) && set.iter().all(|step| !step.gives.contains(it))
            };
            let kept = wanted[at + 1].iter().filter(is_kept);
            wanted[at] = kept.chain(set.iter().flat_map(|step| &step.needs)).copied().collect();
        }

        let (mut nodes, mut links) = (Vec::new(), Vec::new());
        let mut before = BTreeMap::new();
        for (at, wanted) in wanted.iter().enumerate() {
            let set = at.checked_sub(1).map_or(&[][..], |last| &steps[last]);
            let first = nodes.len();
            for step in set {
                links.extend(step.needs.iter().map(|need| (before[need], nodes.len())));
                let text = story.model.step_text(&world.task.action(step.action).step);
                nodes.push(PlanNode { layer: 2 * at - 1, kind: PlanNodeKind::Action, text });
            }
            let added = set.iter().flat_map(|step| &step.gives).filter(|it| it.is_positive());
            let facts: BTreeSet<Literal> = added.chain(wanted).copied().collect();
            let facts: BTreeMap<Literal, usize> = facts.into_iter().zip(nodes.len()..).collect();
            for (literal, &node) in &facts {
                let givers = (0..set.len()).filter(|&step| set[step].gives.contains(literal));
                let givers: Vec<usize> = givers.map(|step| first + step).collect();
                let holds = literal.holds(&states[at]);
                let kept = before.get(literal).copied().filter(|_| holds && givers.is_empty());
                links.extend(givers.into_iter().chain(kept).map(|from| (from, node)));
                let kind = match holds {
                    false => PlanNodeKind::Unmet,
                    true if at == sets.len() && wanted.contains(literal) => PlanNodeKind::Goal,
                    true => PlanNodeKind::Fact,
                };
                let fact = story.model.fact_text(&world.task.facts[literal.fact().index()]);
                let text = if literal.is_positive() { fact } else { format!("(not {fact})") };
                nodes.push(PlanNode { layer: 2 * at, kind, text });
            }
            before = facts;
        }
        let size = |node: &PlanNode| if node.kind == PlanNodeKind::Action { ACTION } else { FACT };
        let boxes: Vec<_> = nodes.iter().map(|node| (node.layer, size(node))).collect();
        Self { diagram: Diagram::of(&boxes, &links, &SPACING), nodes, links }
    }
}
