//! Why something can never be: a chain from what is wanted back to what blocks it.

mod conflict;
mod need;
mod offer;
mod prover;

use std::rc::Rc;
use std::slice;

use plotwright_pddl::model::{Fact, Model, SchemaId, Step};
use plotwright_pddl::{Diagnostic, Location};
use plotwright_planner::{Condition, Literal, Verdict};
use plotwright_story::{Package, Story};

use self::need::{Attempt, Cause, Filler, Need};
pub use self::offer::{Askable, askable, why_not};
use self::prover::Prover;
use super::note::{Note, Place, Places, some_of};

/// Alternatives followed at each link, and links in a chain.
const BREADTH: usize = 3;
const MAX_DEPTH: usize = 12;
/// Past this many notes, only the first alternative is followed.
const BUSHY: usize = 12;
/// Visiting one formula, in the planner's units.
const WORK_PER_VISIT: u64 = 30;

/// Explains a story that is proved to have no plan.
pub fn why_no_plan(package: &Package, story: &Rc<Story>) -> Vec<Note> {
    let places = Rc::new(Places::new(package));
    Explainer::new(story.clone(), &story.model, places, 1).map_or(Vec::new(), |mut it| it.goal())
}

pub(super) struct Explainer {
    story: Rc<Story>,
    places: Rc<Places>,
    prover: Prover,
    /// The moment from which things are out of reach, in words, and where it is written.
    origin: (&'static str, Option<Place>),
    /// The facts explained so far, so that circles end.
    explained: Vec<(Fact, bool)>,
    notes: Vec<Note>,
}

impl Explainer {
    /// `model` is the story's, with any start.
    pub fn new(story: Rc<Story>, model: &Model, places: Rc<Places>, effort: u64) -> Option<Self> {
        let origin = ("at the start", places.of_start(&model.goal.location));
        let prover = Prover::new(model, effort)?;
        Some(Self { story, places, prover, origin, explained: Vec::new(), notes: Vec::new() })
    }

    /// See [`plotwright_planner::Task::fault`].
    pub fn fault(&self) -> Option<Diagnostic> {
        self.prover.task.fault()
    }

    pub fn plan(&mut self) -> Verdict {
        self.prover.search(self.story.task.goal.clone(), &self.prover.start())
    }

    /// For a goal that is proved to be out of reach.
    pub fn goal(&mut self) -> Vec<Note> {
        let story = self.story.clone();
        let goal = &story.model.goal;
        match Filler::new(&story.model, &goal.variables).need(&goal.formula, true) {
            Some(need) => self.blockers("The goal", need.parts(), &goal.location, 0),
            None => self.say(0, "The goal has too many parts to trace.", &goal.location),
        }
        self.finish()
    }

    /// Whether any instance of an action can ever be taken.
    pub fn can_happen(&mut self, schema: SchemaId) -> Verdict {
        let own = self.prover.task.actions.iter().filter(|it| it.step.schema == schema);
        let preconditions: Vec<_> = own.map(|it| it.precondition.clone()).collect();
        if preconditions.is_empty() {
            return Verdict::Unsolvable;
        }
        self.prover.search(Condition::any(preconditions), &self.prover.start())
    }

    /// For an action that is proved never to happen.
    pub fn action(&mut self, schema: SchemaId) -> Vec<Note> {
        let story = self.story.clone();
        let cause = Cause::action(&story.model, schema);
        let name = &story.model.schemas[schema.index()].name;
        self.say(0, format!("`{name}` can never happen."), cause.location);
        if let Some(attempt) = self.attempt(&cause, 1)
            && self.prover.reach(&attempt.needs, &self.prover.start()) == Verdict::Unsolvable
        {
            let subject = self.name(&cause, &attempt);
            self.blockers(&subject, attempt.needs, cause.location, 1);
        }
        self.finish()
    }

    fn finish(&mut self) -> Vec<Note> {
        self.explained.clear();
        std::mem::take(&mut self.notes)
    }

    fn say(&mut self, depth: usize, text: impl Into<String>, at: &Location) {
        self.notes.push(Note::new(depth, text).at(self.places.of(at)));
    }

    fn breadth(&self) -> usize {
        if self.notes.len() < BUSHY { BREADTH } else { 1 }
    }

    /// Says which of the needs, which cannot all be met, are to blame.
    fn blockers(&mut self, subject: &str, mut needs: Vec<Need>, at: &Location, depth: usize) {
        let start = self.prover.start();
        let mut blocked: Vec<Need> = needs.extract_if(.., |it| self.prover.rules_out(it)).collect();
        if blocked.is_empty() {
            let mut is_blocked = |it: &mut Need| {
                self.prover.reach(slice::from_ref(it), &start) == Verdict::Unsolvable
            };
            blocked = needs.extract_if(.., &mut is_blocked).collect();
        }
        if blocked.is_empty() {
            blocked = self.prover.narrow(needs);
            if blocked.len() > 1 {
                return self.conflict(subject, &blocked, at, depth);
            }
        }
        // Within a chain, one blocker is cause enough, and the others often share its root.
        let rest = blocked.split_off(blocked.len().min(if depth == 0 { BREADTH } else { 1 }));
        for need in blocked {
            let text = format!("{subject} needs {}, which can never be.", self.tell(&need));
            self.say(depth, text, at);
            self.trace(&need, at, depth + 1);
        }
        if !rest.is_empty() {
            self.say(depth, format!("Also out of reach: {}.", self.tell_all(&rest, "; ")), at);
        }
    }

    /// Says why a need can never be met.
    fn trace(&mut self, need: &Need, at: &Location, depth: usize) {
        if depth > MAX_DEPTH || self.prover.is_spent() {
            return self.notes.push(Note::new(depth, "The cause was not traced any further."));
        }
        match need {
            Need::Same(..) => {}
            Need::Fact(fact, holds) => self.trace_fact(fact, *holds, depth),
            Need::All(_) => self.blockers("That", need.clone().parts(), at, depth),
            Need::Any(options) => {
                let mut options: Vec<&Need> = options.iter().collect();
                options
                    .sort_by_cached_key(|it| it.cost(&|fact, holds| self.remoteness(fact, holds)));
                let subjects = ["One way", "Another way"];
                for (subject, option) in subjects.into_iter().zip(options).take(self.breadth()) {
                    self.blockers(subject, option.clone().parts(), at, depth);
                }
            }
        }
    }

    fn trace_fact(&mut self, fact: &Fact, holds: bool, depth: usize) {
        if self.is_explained(fact, holds) {
            return self.notes.push(Note::new(depth, "That leads back to what is said above."));
        }
        self.explained.push((fact.clone(), holds));
        let story = self.story.clone();
        let causes = Cause::all_of(&story.model, fact, holds);
        if causes.is_empty() {
            let (when, place) = self.origin.clone();
            let (state, verb) =
                if holds { ("is not true", "adds") } else { ("is true", "removes") };
            let fact = story.model.fact_text(fact);
            let text = format!("`{fact}` {state} {when}, and no action {verb} it.");
            return self.notes.push(Note::new(depth, text).at(place));
        }
        let mut attempts: Vec<(&Cause, Attempt)> =
            causes.iter().filter_map(|it| Some((it, self.attempt(it, depth)?))).collect();
        attempts.sort_by_key(|(_, attempt)| attempt.cost);
        for (cause, attempt) in attempts.into_iter().take(self.breadth()) {
            let name = self.name(cause, &attempt);
            let text = match self.prover.reach(&attempt.needs, &self.prover.start()) {
                Verdict::Unsolvable => {
                    let subject = format!("{name} would bring that about, but");
                    self.blockers(&subject, attempt.needs, cause.location, depth);
                    continue;
                }
                Verdict::Solved(_) => {
                    "would bring that about, but another effect or rule undoes it"
                }
                Verdict::OutOfBudget => "would bring that about; what stops it was not settled",
            };
            self.say(depth, format!("{name} {text}."), cause.location);
        }
    }

    fn is_explained(&self, fact: &Fact, holds: bool) -> bool {
        self.explained.iter().any(|it| it.0 == *fact && it.1 == holds)
    }

    /// Ranks ways to fill in a cause. An author more likely meant one that lacks something which
    /// actions change than one that lacks a fixed fact, and least of all one that goes in a circle.
    fn remoteness(&self, fact: &Fact, holds: bool) -> u64 {
        if self.is_explained(fact, holds) {
            100
        } else if self.prover.holds(fact, holds, &self.prover.task.starts[0]) {
            0
        } else if self.prover.literal(fact, holds).is_some() {
            1
        } else if self.prover.is_changed(fact.predicate) {
            10
        } else {
            30
        }
    }

    /// The nearest way to fill in a cause. If there is none, says why.
    fn attempt(&mut self, cause: &Cause, depth: usize) -> Option<Attempt> {
        let mut filler = Filler::new(&self.story.model, cause.variables);
        if let Some(variable) = filler.unfillable(cause) {
            let text = format!("No object has the right type for `?{}`.", variable.name);
            self.say(depth, text, cause.location);
            return None;
        }
        let attempt = match self.prover.is_spent() {
            true => None,
            false => filler.nearest(cause, &|fact, holds| self.remoteness(fact, holds)),
        };
        self.prover.spend(filler.visits * WORK_PER_VISIT);
        if attempt.is_none() {
            self.say(depth, "The cause was not traced any further.", cause.location);
        }
        attempt
    }

    fn name(&self, cause: &Cause, attempt: &Attempt) -> String {
        let model = &self.story.model;
        cause.schema.map_or("A rule".to_owned(), |schema| {
            let arguments = attempt.binding[..model.schemas[schema.index()].arity].into();
            format!("`{}`", model.step_text(&Step { schema, arguments }))
        })
    }

    fn tell(&self, need: &Need) -> String {
        let model = &self.story.model;
        match need {
            Need::Fact(fact, holds) => self.tell_fact(fact, *holds),
            Need::Same(a, b, same) => {
                let [a, b] = [a, b].map(|it| &model.objects[it.index()].name);
                format!("`{a}` to {} `{b}`", if *same { "be" } else { "differ from" })
            }
            Need::Any(options) if options.is_empty() => "one of no alternatives".to_owned(),
            Need::Any(options) => format!("either {}", self.tell_all(options, " or ")),
            Need::All(parts) => format!("[{}]", self.tell_all(parts, " and ")),
        }
    }

    fn tell_all(&self, needs: &[Need], separator: &str) -> String {
        some_of(&needs.iter().map(|need| self.tell(need)).collect::<Vec<_>>(), separator)
    }

    fn tell_fact(&self, fact: &Fact, holds: bool) -> String {
        let story = &self.story;
        let mut switches = story.variety.switches.iter().map(|switch| switch.fact);
        if let Some(id) = switches.find(|id| story.task.facts[id.index()] == *fact) {
            return format!(
                "“{}”",
                story.tell_literal(Literal::new(id, holds)).trim_end_matches('.')
            );
        }
        let (words, code) = (story.tell_fact(fact, holds), story.model.fact_text(fact));
        let code = if holds { format!("`{code}`") } else { format!("`(not {code})`") };
        match words.trim_end_matches('.') {
            "" => code,
            words => format!("“{words}” {code}"),
        }
    }
}
