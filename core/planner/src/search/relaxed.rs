//! The delete relaxation: a task in which whatever has become true stays true.
//!
//! Its propositions are the literals that matter, negative ones included, and one more for each
//! disjunction. So everything becomes plain operators, each a set of needs and a set of results.

use super::relevance::{Aim, Relevance};
use crate::{ActionId, Condition, Effect, FactId, Literal, Task, state};

pub(super) type Proposition = u32;

/// Many short lists in one allocation.
#[derive(Default)]
pub(crate) struct Lists {
    bounds: Vec<(u32, u32)>,
    items: Vec<u32>,
}

impl Lists {
    fn push(&mut self, items: &[u32]) {
        let start = self.items.len() as u32;
        self.items.extend_from_slice(items);
        self.bounds.push((start, self.items.len() as u32));
    }

    #[inline]
    pub fn get(&self, index: u32) -> &[u32] {
        let (start, end) = self.bounds[index as usize];
        &self.items[start as usize..end as usize]
    }

    /// For each item below `count`, the lists that it is in.
    pub fn inverted(&self, count: usize) -> Self {
        let mut bounds = vec![(0, 0); count];
        self.items.iter().for_each(|&item| bounds[item as usize].1 += 1);
        let mut start = 0;
        for bound in &mut bounds {
            (*bound, start) = ((start, start), start + bound.1);
        }
        let mut items = vec![0; self.items.len()];
        for index in 0..self.bounds.len() as u32 {
            for &item in self.get(index) {
                items[bounds[item as usize].1 as usize] = index;
                bounds[item as usize].1 += 1;
            }
        }
        Self { bounds, items }
    }
}

pub(crate) struct RelaxedTask {
    /// The first propositions, after [`Self::ALWAYS`] and [`Self::GOAL`], are these literals.
    pub literals: Vec<Literal>,
    pub proposition_count: usize,
    /// By [`Literal::index`].
    of_literal: Vec<Option<Proposition>>,
    /// As states: the facts whose holding, and whose failing, is a proposition.
    masks: [Vec<u64>; 2],
    /// By operator. Never empty.
    pub needs: Lists,
    pub results: Lists,
    /// By operator: the action that it stands for. Others are free.
    pub actions: Vec<Option<ActionId>>,
    /// By operator: its action's cost times [`Self::cost_scale`], rounded down.
    pub costs: Vec<u32>,
    pub cost_scale: f64,
    /// The one operator that gives [`Self::GOAL`].
    pub goal_operator: u32,
    /// By proposition: the operators that need it.
    pub users: Lists,
}

impl RelaxedTask {
    pub const ALWAYS: Proposition = 0;
    pub const GOAL: Proposition = 1;
    pub const FIRST_LITERAL: Proposition = 2;

    pub fn new(task: &Task, aim: Aim, relevance: &Relevance) -> Self {
        let facts = (0..task.facts.len()).map(FactId::new);
        let literals = facts.flat_map(|fact| [Literal::new(fact, false), Literal::new(fact, true)]);
        let literals: Vec<Literal> = literals.filter(|l| relevance.literals[l.index()]).collect();
        let mut of_literal = vec![None; relevance.literals.len()];
        for (proposition, literal) in (Self::FIRST_LITERAL..).zip(&literals) {
            of_literal[literal.index()] = Some(proposition);
        }
        let mut masks = [vec![0; task.width()], vec![0; task.width()]];
        literals.iter().for_each(|literal| {
            state::insert(&mut masks[usize::from(!literal.is_positive())], literal.fact())
        });
        let relaxed = Self {
            of_literal,
            masks,
            proposition_count: Self::FIRST_LITERAL as usize + literals.len(),
            literals,
            needs: Lists::default(),
            results: Lists::default(),
            actions: Vec::new(),
            costs: Vec::new(),
            cost_scale: cost_scale(task),
            goal_operator: 0,
            users: Lists::default(),
        };
        let mut builder = Builder { task, relaxed };

        let goal = builder.needs(aim.goal, true);
        builder.relaxed.goal_operator = builder.relaxed.actions.len() as u32;
        builder.operator(goal, &[Self::GOAL], None);
        for (index, action) in task.actions.iter().enumerate() {
            if relevance.actions[index] {
                let mut needs = builder.needs(&action.precondition, true);
                needs.extend(
                    aim.provisos.get(index).into_iter().flat_map(|it| builder.needs(it, true)),
                );
                builder.effects(needs, &action.effects, Some(ActionId::new(index)));
            }
        }
        for axiom in &task.axioms.list {
            let needs = builder.needs(&axiom.context, true);
            builder.effects(needs, &axiom.effects, None);
        }
        builder.derived_facts();

        let mut relaxed = builder.relaxed;
        relaxed.users = relaxed.needs.inverted(relaxed.proposition_count);
        relaxed
    }

    pub fn literal(&self, proposition: Proposition) -> Option<Literal> {
        self.literals.get(proposition.checked_sub(Self::FIRST_LITERAL)? as usize).copied()
    }

    #[inline]
    pub fn for_each_holding(&self, state: &[u64], mut visit: impl FnMut(Proposition)) {
        visit(Self::ALWAYS);
        for (word, &bits) in state.iter().enumerate() {
            let mut holding = bits & self.masks[0][word] | !bits & self.masks[1][word];
            while holding != 0 {
                let bit = holding.trailing_zeros();
                let literal = Literal::new(FactId(word as u32 * 64 + bit), bits >> bit & 1 == 1);
                self.of_literal[literal.index()].into_iter().for_each(&mut visit);
                holding &= holding - 1;
            }
        }
    }
}

/// Brings costs to integers that are fine enough to be useful and small enough to add up.
fn cost_scale(task: &Task) -> f64 {
    let costs = || task.actions.iter().map(|action| action.cost);
    let scale = if costs().all(|cost| cost.fract() == 0.0) { 1.0 } else { 1024.0 };
    f64::min(scale, 1e6 / costs().fold(1.0, f64::max))
}

struct Builder<'t> {
    task: &'t Task,
    relaxed: RelaxedTask,
}

impl Builder<'_> {
    fn operator(
        &mut self,
        mut needs: Vec<Proposition>,
        results: &[Proposition],
        action: Option<ActionId>,
    ) {
        needs.sort_unstable();
        needs.dedup();
        if needs.is_empty() {
            needs.push(RelaxedTask::ALWAYS);
        }
        let cost = action.map_or(0.0, |id| self.task.action(id).cost);
        self.relaxed.needs.push(&needs);
        self.relaxed.results.push(results);
        self.relaxed.actions.push(action);
        self.relaxed.costs.push((cost * self.relaxed.cost_scale) as u32);
    }

    /// A new proposition that follows, for free, from any one of `options`.
    fn any_of(&mut self, options: Vec<Vec<Proposition>>) -> Proposition {
        let proposition = self.relaxed.proposition_count as Proposition;
        self.relaxed.proposition_count += 1;
        options.into_iter().for_each(|needs| self.operator(needs, &[proposition], None));
        proposition
    }

    /// The propositions that it takes for a condition to hold, or to fail.
    fn needs(&mut self, condition: &Condition, holds: bool) -> Vec<Proposition> {
        let signed = |&literal: &Literal| if holds { literal } else { literal.negated() };
        let proposition =
            |literal: Literal| self.relaxed.of_literal[literal.index()].expect("marked relevant");
        let literals: Vec<Proposition> =
            condition.literals.iter().map(signed).map(proposition).collect();
        if holds {
            let mut needs = literals;
            for options in &condition.disjunctions {
                let options = options.iter().map(|option| self.needs(option, true)).collect();
                needs.push(self.any_of(options));
            }
            return needs;
        }
        let mut ways: Vec<Vec<Proposition>> = literals.into_iter().map(|one| vec![one]).collect();
        for options in &condition.disjunctions {
            ways.push(options.iter().flat_map(|option| self.needs(option, false)).collect());
        }
        if ways.len() == 1 { ways.swap_remove(0) } else { vec![self.any_of(ways)] }
    }

    fn effects(
        &mut self,
        mut shared: Vec<Proposition>,
        effects: &[Effect],
        action: Option<ActionId>,
    ) {
        if effects.len() > 2 && shared.len() > 1 {
            shared = vec![self.any_of(vec![shared])];
        }
        for effect in effects {
            let results: Vec<Proposition> = effect
                .results()
                .filter_map(|literal| self.relaxed.of_literal[literal.index()])
                .collect();
            if !results.is_empty() {
                let mut needs = self.needs(&effect.condition, true);
                needs.extend(&shared);
                self.operator(needs, &results, action);
            }
        }
    }

    /// A derived fact holds if one of its rules does, and fails if they all do.
    fn derived_facts(&mut self) {
        let derivation = &self.task.derivation;
        let mut bodies = vec![Vec::new(); self.task.facts.len()];
        derivation.rules.iter().for_each(|rule| bodies[rule.head.index()].push(&rule.body));
        for (index, bodies) in bodies.iter().enumerate().skip(derivation.first_derived) {
            let fact = FactId::new(index);
            if let Some(holds) = self.relaxed.of_literal[Literal::new(fact, true).index()] {
                for body in bodies {
                    let needs = self.needs(body, true);
                    self.operator(needs, &[holds], None);
                }
            }
            if let Some(fails) = self.relaxed.of_literal[Literal::new(fact, false).index()] {
                // Facts that support only each other all fail, with none failing first. So
                // one that may be in such a loop is assumed able to fail at no cost.
                let bodies = if derivation.may_recur(fact) { &[][..] } else { bodies };
                let needs = bodies.iter().flat_map(|body| self.needs(body, false)).collect();
                self.operator(needs, &[fails], None);
            }
        }
    }
}
