//! What a director steers by and with: plot points, levers, and what the player's actions show.

mod advice;
mod causes;
mod classes;
mod plot;
mod words;

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Model, ObjectId};
use plotwright_planner::{ActionId, Condition, Task, ground_each};
use rustc_hash::FxHashMap;

use self::classes::Classifier;
pub use self::plot::{Plot, Point, Pull};
pub use self::words::{ActionClass, Experience, Feature, Hints, Steering};
use crate::script::{Note, Reference};
use crate::{Cast, Script};

pub const MAX_PLOT_POINTS: usize = 256;
pub const MAX_STYLES: usize = 32;
pub const MAX_LEVERS: usize = 4_096;

/// PaSSAGE's, for a story that names none of its own.
pub const USUAL_STYLES: [&str; 5] =
    ["fighter", "method-actor", "storyteller", "tactician", "power-gamer"];

#[derive(Clone, Debug, PartialEq)]
pub struct DramaRules {
    /// How many moves the director looks ahead, its own and the player's.
    pub plies: u8,
    /// How many of the nearest cases predict the player's interest.
    pub neighbours: usize,
    /// After this many choices without progress, the player counts as lost.
    pub lost_after: u32,
    pub hints: Hints,
    pub features: Vec<Feature>,
    /// The weights of thought flow, activity flow and manipulation.
    pub guidelines: [f64; 3],
}

impl DramaRules {
    pub const MAX_PLIES: u8 = 15;
}

impl Default for DramaRules {
    fn default() -> Self {
        Self {
            plies: 5,
            neighbours: 3,
            lost_after: 6,
            hints: Hints::Both,
            features: vec![Feature::Actions, Feature::Experience],
            // With equal weights, a director with no cases meddles more than players enjoy.
            guidelines: [1.0, 1.0, 8.0],
        }
    }
}

#[derive(Clone, Debug)]
pub struct PlotPoint {
    pub name: String,
    /// An index into the topics.
    pub topic: Option<usize>,
    pub place: Option<ObjectId>,
    pub condition: Condition,
}

/// A ground action of the director's, and what it is for.
#[derive(Clone, Debug)]
pub struct Lever {
    pub action: ActionId,
    pub kind: Steering,
    /// The actions that a hint suggests.
    pub points_to: Vec<ActionId>,
    pub is_obvious: bool,
    /// What lifts a delay.
    pub until: Option<ActionId>,
    /// The most turns that a delay lasts.
    pub turns: u32,
    /// By style; empty if it suits none.
    pub suits: Vec<i64>,
}

pub struct Direction {
    pub rules: DramaRules,
    pub plot_points: Vec<PlotPoint>,
    pub topics: Vec<String>,
    pub styles: Vec<String>,
    /// In the file's order.
    pub levers: Vec<Lever>,
    lever_of: FxHashMap<ActionId, usize>,
    /// By action.
    classes: Vec<ActionClass>,
    destinations: Vec<Option<ObjectId>>,
    /// Only for the actions that have any.
    signs: FxHashMap<ActionId, Signs>,
}

/// What taking an action says about the player.
#[derive(Default, PartialEq)]
struct Signs {
    shows: Vec<i64>,
    experience: Option<Experience>,
    asks_hint: bool,
}

/// The notes that match one action, each with the values of its variables.
type Notes<'s> = [(&'s Note, Vec<ObjectId>)];

/// Of each thing that can be said about an action, the first element to say it wins.
fn first<'s, T>(notes: &Notes<'s>, said: impl Fn(&'s Note) -> Option<T>) -> Option<T> {
    notes.iter().find_map(|(note, _)| said(note))
}

impl Direction {
    pub(crate) fn new(
        model: &Model,
        script: &Script,
        task: &Task,
        cast: &Cast,
    ) -> Result<Self, Diagnostic> {
        let written = &script.direction;
        let plot_points = written.plot_points.iter().map(|rule| {
            let condition = ground_each(model, task, &rule.query, &[[]])?.pop().flatten();
            let condition = condition.unwrap_or_else(|| Condition::any(Vec::new()));
            Ok(PlotPoint {
                name: rule.name.clone(),
                topic: rule.topic,
                place: rule.place,
                condition,
            })
        });
        let mut direction = Self {
            rules: written.rules.clone(),
            plot_points: plot_points.collect::<Result<_, Diagnostic>>()?,
            topics: written.topics.clone(),
            styles: written.styles().map(String::from).collect(),
            levers: Vec::new(),
            lever_of: FxHashMap::default(),
            classes: Vec::new(),
            destinations: Vec::new(),
            signs: FxHashMap::default(),
        };

        let classifier = Classifier::new(model, script, task, cast);
        let mut levers = Vec::new();
        for (index, action) in task.actions.iter().enumerate() {
            let id = ActionId::new(index);
            let notes: Vec<_> = written.notes(&action.step).collect();
            let class = first(&notes, |note| note.class);
            direction.classes.push(class.unwrap_or_else(|| classifier.class(action)));
            direction.destinations.push(classifier.destination(action));
            let signs = Signs {
                shows: first(&notes, |note| note.shows.clone()).unwrap_or_default(),
                experience: first(&notes, |note| note.experience),
                asks_hint: notes.iter().any(|(note, _)| note.asks_hint),
            };
            if signs != Signs::default() {
                direction.signs.insert(id, signs);
            }
            let Some(note) = first(&notes, |note| note.is_lever().then_some(note)) else {
                continue;
            };
            if levers.len() == MAX_LEVERS {
                let message = format!("a story may have at most {MAX_LEVERS} levers");
                let hint = "each way to fill in an action's arguments is one; narrow the pattern";
                return Err(Diagnostic::error(&note.location, message).with_hint(hint));
            }
            levers.push((note.location.span.start, Lever::new(task, id, &notes)));
        }
        levers.sort_by_key(|(position, _)| *position);
        direction.levers = levers.into_iter().map(|(_, lever)| lever).collect();
        direction.lever_of = direction.levers.iter().map(|it| it.action).zip(0..).collect();
        Ok(direction)
    }

    /// Whether there is nothing to steer by or with.
    pub fn is_empty(&self) -> bool {
        self.plot_points.is_empty() && self.levers.is_empty()
    }

    pub fn lever(&self, action: ActionId) -> Option<&Lever> {
        self.lever_of.get(&action).map(|&index| &self.levers[index])
    }

    #[inline]
    pub fn class(&self, action: ActionId) -> ActionClass {
        self.classes[action.index()]
    }

    /// How much the action adds to each style. Empty if it shows none.
    pub fn shows(&self, action: ActionId) -> &[i64] {
        self.signs.get(&action).map_or(&[], |signs| &signs.shows)
    }

    pub fn experience(&self, action: ActionId) -> Option<Experience> {
        self.signs.get(&action)?.experience
    }

    pub fn asks_hint(&self, action: ActionId) -> bool {
        self.signs.get(&action).is_some_and(|signs| signs.asks_hint)
    }

    /// Where the action takes the player.
    #[inline]
    pub fn destination(&self, action: ActionId) -> Option<ObjectId> {
        self.destinations[action.index()]
    }
}

impl Lever {
    const USUAL_TURNS: u32 = 8;

    fn new(task: &Task, action: ActionId, notes: &Notes) -> Self {
        let kind = first(notes, |note| note.does).unwrap_or(Steering::Encounter);
        let referred = |references: fn(&Note) -> &[Reference]| {
            let mut actions = Vec::new();
            if let Some((note, binding)) = notes.iter().find(|it| !references(it.0).is_empty()) {
                actions.extend(references(note).iter().flat_map(|it| it.actions(task, binding)));
            }
            actions.sort_unstable();
            actions.dedup();
            actions
        };
        let usual_turns = if kind == Steering::Delay { Self::USUAL_TURNS } else { 0 };
        Self {
            action,
            kind,
            points_to: referred(|note| &note.points_to),
            is_obvious: first(notes, |note| note.is_obvious).unwrap_or_default(),
            until: referred(|note| note.until.as_slice()).first().copied(),
            turns: first(notes, |note| note.turns).unwrap_or(usual_turns),
            suits: first(notes, |note| note.suits.clone()).unwrap_or_default(),
        }
    }
}
