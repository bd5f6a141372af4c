//! Checks that every step of a story has a reason, straight from the definition.
//!
//! Plans that characters are said to imagine are only hints about where to look: each is run,
//! and its chain and the reasons for its other steps are worked out afresh.

mod chain;
mod claim;
mod notation;
mod world;

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use plotwright_pddl::model::{Model, ObjectId};

use self::chain::has_chain;
pub use self::claim::Claim;
use self::claim::Literals;
pub use self::notation::{Solution, act, claim};
use self::world::Transition;
pub use self::world::{Act, Goal, Rules, World};

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// The step at this index cannot be taken.
    Impossible(usize),
    Unexplained {
        step: usize,
        character: String,
    },
    Unfinished,
}

/// An index into the worlds met so far.
type WorldId = usize;

pub struct Judge<'m> {
    pub rules: Rules<'m>,
    /// Lists of steps, from which an imagined plan may be picked in order.
    witnesses: Vec<Rc<[Act]>>,
    /// Where they fail, all plans up to this length are tried, bar those with expression arguments.
    depth: usize,
    /// Someone who needs no reason.
    pub excused: Option<ObjectId>,
    worlds: Vec<Rc<World>>,
    ids: HashMap<Rc<World>, WorldId>,
    enabled: HashMap<WorldId, Rc<[Act]>>,
    moves: HashMap<(WorldId, Act), Option<Move>>,
    reasons: HashMap<(WorldId, Act, ObjectId, usize), BTreeSet<Goal>>,
}

#[derive(Clone)]
struct Move {
    act: Act,
    from: WorldId,
    to: WorldId,
    transition: Rc<Transition>,
}

/// The search for the goals that one step serves.
struct Inquiry {
    who: ObjectId,
    horizon: usize,
    plan: Vec<Move>,
    served: BTreeSet<Goal>,
}

/// Where the next step of an imagined plan may come from.
#[derive(Clone, Copy)]
enum Source<'w> {
    Witness(&'w [Act]),
    Anywhere,
}

impl<'m> Judge<'m> {
    /// With a `depth` as great as the horizon, the search is exhaustive and needs no witnesses.
    pub fn new(model: &'m Model, witnesses: &[Vec<Act>], depth: usize) -> Self {
        Self {
            rules: Rules::new(model),
            witnesses: witnesses.iter().map(|witness| witness[..].into()).collect(),
            depth,
            excused: None,
            worlds: Vec::new(),
            ids: HashMap::new(),
            enabled: HashMap::new(),
            moves: HashMap::new(),
            reasons: HashMap::new(),
        }
    }

    /// Checks a whole story, in which characters know everything.
    pub fn check(&mut self, plan: &[Act], horizon: usize) -> Result<(), Fault> {
        let mut world = self.intern(self.rules.start());
        for (step, act) in plan.iter().enumerate() {
            let taken = self.take(world, act).ok_or(Fault::Impossible(step))?;
            for who in self.needing_reasons(act) {
                if self.served(world, act, who, horizon).is_empty() {
                    let character = self.rules.model().objects[who.index()].name.clone();
                    return Err(Fault::Unexplained { step, character });
                }
            }
            world = taken.to;
        }
        self.rules.is_ending(&self.worlds[world]).then_some(()).ok_or(Fault::Unfinished)
    }

    pub fn needing_reasons(&self, act: &Act) -> Vec<ObjectId> {
        self.rules.consenting(act).into_iter().filter(|&who| Some(who) != self.excused).collect()
    }

    /// The goals for which someone who believes in this world would take the step.
    pub fn goals_served(
        &mut self,
        believed: &World,
        act: &Act,
        who: ObjectId,
        horizon: usize,
    ) -> BTreeSet<Goal> {
        let world = self.intern(believed.clone());
        self.served(world, act, who, horizon)
    }

    /// The goals that this very plan gives as reasons for its first step.
    pub fn goals_explained_by(
        &mut self,
        believed: &World,
        plan: &[Act],
        who: ObjectId,
        horizon: usize,
    ) -> BTreeSet<Goal> {
        let mut world = self.intern(believed.clone());
        let mut inquiry = Inquiry { who, horizon, plan: Vec::new(), served: BTreeSet::new() };
        let mut open = self.rules.goals(believed, who);
        for act in plan {
            open.retain(|goal| goal.is_pending(&self.worlds[world]));
            let Some(taken) = self.take(world, act) else { return BTreeSet::new() };
            world = taken.to;
            inquiry.plan.push(taken);
        }
        open.retain(|goal| plan.len() <= horizon && self.explains(&inquiry, goal));
        open
    }

    fn served(
        &mut self,
        world: WorldId,
        act: &Act,
        who: ObjectId,
        horizon: usize,
    ) -> BTreeSet<Goal> {
        let key = (world, act.clone(), who, horizon);
        if let Some(known) = self.reasons.get(&key) {
            return known.clone();
        }
        let mut inquiry = Inquiry { who, horizon, plan: Vec::new(), served: BTreeSet::new() };
        let goals = self.rules.goals(&self.worlds[world], who);
        for witness in self.witnesses.clone() {
            if let Some(place) = witness.iter().position(|listed| listed == act) {
                let rest = Source::Witness(&witness[place + 1..]);
                self.imagine(&mut inquiry, world, act, &goals, rest);
            }
        }
        if inquiry.served.is_empty() {
            inquiry.horizon = horizon.min(self.depth);
            self.imagine(&mut inquiry, world, act, &goals, Source::Anywhere);
        }
        self.reasons.insert(key, inquiry.served.clone());
        inquiry.served
    }

    /// Adds a step to the imagined plan, and tries every way to go on from it.
    fn imagine(
        &mut self,
        inquiry: &mut Inquiry,
        world: WorldId,
        act: &Act,
        goals: &BTreeSet<Goal>,
        source: Source,
    ) {
        let is_open =
            |goal: &&Goal| goal.is_pending(&self.worlds[world]) && !inquiry.served.contains(goal);
        let open: BTreeSet<Goal> = goals.iter().filter(is_open).cloned().collect();
        if open.is_empty() {
            return;
        }
        let Some(taken) = self.take(world, act) else { return };
        let next = taken.to;
        inquiry.plan.push(taken);
        for goal in &open {
            if self.explains(inquiry, goal) {
                inquiry.served.insert(goal.clone());
            }
        }
        match source {
            _ if inquiry.plan.len() >= inquiry.horizon => {}
            Source::Witness(rest) => {
                for (place, act) in rest.iter().enumerate() {
                    if !rest[..place].contains(act) {
                        self.imagine(
                            inquiry,
                            next,
                            act,
                            &open,
                            Source::Witness(&rest[place + 1..]),
                        );
                    }
                }
            }
            Source::Anywhere => {
                for act in self.enabled(next).iter() {
                    self.imagine(inquiry, next, act, &open, source);
                }
            }
        }
        inquiry.plan.pop();
    }

    /// Whether the plan achieves the goal, by a chain from its first step, with all others explained.
    fn explains(&mut self, inquiry: &Inquiry, goal: &Goal) -> bool {
        let Some(last) = inquiry.plan.last().map(|taken| self.worlds[taken.to].clone()) else {
            return false;
        };
        if !goal.wanted.holds(&last) {
            return false;
        }
        let mut motives = vec![Literals::new(); inquiry.plan.len()];
        for (place, taken) in inquiry.plan.iter().enumerate().skip(1) {
            for who in self.needing_reasons(&taken.act) {
                let served = self.served(taken.from, &taken.act, who, inquiry.horizon - place);
                if served.is_empty() {
                    return false;
                }
                for theirs in served.iter().filter(|_| who != inquiry.who) {
                    motives[place]
                        .extend(self.rules.support(&theirs.held, &self.worlds[taken.from]));
                }
            }
        }
        let steps: Vec<&Transition> = inquiry.plan.iter().map(|taken| &*taken.transition).collect();
        has_chain(&steps, &motives, &self.rules.support(&goal.wanted, &last))
    }

    fn enabled(&mut self, world: WorldId) -> Rc<[Act]> {
        let all = || self.rules.enabled(&self.worlds[world]).into();
        self.enabled.entry(world).or_insert_with(all).clone()
    }

    fn take(&mut self, from: WorldId, act: &Act) -> Option<Move> {
        let key = (from, act.clone());
        if !self.moves.contains_key(&key) {
            let taken = self.rules.take(&self.worlds[from], act).map(|(after, transition)| Move {
                act: act.clone(),
                from,
                to: self.intern(after),
                transition: Rc::new(transition),
            });
            self.moves.insert(key.clone(), taken);
        }
        self.moves[&key].clone()
    }

    fn intern(&mut self, world: World) -> WorldId {
        *self.ids.entry(Rc::new(world)).or_insert_with_key(|world| {
            self.worlds.push(world.clone());
            self.worlds.len() - 1
        })
    }
}
