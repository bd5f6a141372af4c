//! Ground conditions, in negation normal form.

use plotwright_pddl::id_type;

use crate::state;

id_type!(
    /// A fact that can change: an index into the task's facts, and a bit of each state.
    FactId
);

/// A fact or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal(u32);

impl Literal {
    #[inline]
    pub fn new(fact: FactId, positive: bool) -> Self {
        Self(fact.0 << 1 | u32::from(positive))
    }

    #[inline]
    pub fn fact(self) -> FactId {
        FactId(self.0 >> 1)
    }

    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// A dense index, below twice the number of facts.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn holds(self, state: &[u64]) -> bool {
        state::contains(state, self.fact()) == self.is_positive()
    }
}

/// Holds when all of its literals do, and at least one alternative of each disjunction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Condition {
    pub literals: Vec<Literal>,
    pub disjunctions: Vec<Vec<Condition>>,
}

/// What is known of a fact once grounding is over.
#[derive(Clone, Copy)]
pub(crate) enum Fate {
    Always(bool),
    Varies(FactId),
}

impl Condition {
    pub(crate) fn never() -> Self {
        Self { literals: Vec::new(), disjunctions: vec![Vec::new()] }
    }

    /// Holds when one of `options` does.
    pub fn any(options: Vec<Condition>) -> Self {
        let mut condition = Self::default();
        if condition.require_any(options) { condition } else { Self::never() }
    }

    pub fn is_always_true(&self) -> bool {
        self.literals.is_empty() && self.disjunctions.is_empty()
    }

    #[inline]
    pub fn holds(&self, state: &[u64]) -> bool {
        self.literals.iter().all(|literal| literal.holds(state))
            && (self.disjunctions.is_empty() || self.disjunctions_hold(state))
    }

    pub(crate) fn disjunctions_hold(&self, state: &[u64]) -> bool {
        self.disjunctions.iter().all(|options| options.iter().any(|option| option.holds(state)))
    }

    /// Visits every literal, however deeply nested.
    pub fn for_each_literal(&self, visit: &mut impl FnMut(Literal)) {
        self.literals.iter().copied().for_each(&mut *visit);
        self.disjunctions.iter().flatten().for_each(|option| option.for_each_literal(visit));
    }

    /// Collects literals that are together enough to make the condition hold in `state`.
    pub fn support(&self, state: &[u64], literals: &mut Vec<Literal>) {
        literals.extend(&self.literals);
        for options in &self.disjunctions {
            if let Some(option) = options.iter().find(|option| option.holds(state)) {
                option.support(state, literals);
            }
        }
    }

    /// Adds the demand that one of `options` hold. Returns false if none can.
    pub(crate) fn require_any(&mut self, mut options: Vec<Condition>) -> bool {
        match options.len() {
            0 => return false,
            1 => self.require(options.swap_remove(0)),
            _ if options.iter().any(Self::is_always_true) => {}
            _ => self.disjunctions.push(options),
        }
        true
    }

    /// Adds the demand that another condition hold too.
    pub fn require(&mut self, other: Condition) {
        self.literals.extend(other.literals);
        self.disjunctions.extend(other.disjunctions);
    }

    /// Renumbers facts and folds away those that never change. `None` if it can never hold.
    pub(crate) fn simplified(mut self, fates: &[Fate]) -> Option<Self> {
        let mut possible = true;
        self.literals.retain_mut(|literal| match fates[literal.fact().index()] {
            Fate::Always(value) => {
                possible &= value == literal.is_positive();
                false
            }
            Fate::Varies(fact) => {
                *literal = Literal::new(fact, literal.is_positive());
                true
            }
        });
        for options in std::mem::take(&mut self.disjunctions) {
            let options = options.into_iter().filter_map(|option| option.simplified(fates));
            possible &= self.require_any(options.collect());
        }
        self.literals.sort_unstable();
        self.literals.dedup();
        let contradicts = self.literals.windows(2).any(|pair| pair[0].fact() == pair[1].fact());
        (possible && !contradicts).then_some(self)
    }
}
