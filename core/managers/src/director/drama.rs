//! `drama`: predicts what this player will enjoy from those who played alike, and looks ahead for
//! the lever that leads there.

use std::rc::Rc;

use plotwright_planner::ActionId;
use plotwright_story::cases::Cases;
use plotwright_story::direction::{Experience, Hints, Steering};
use plotwright_story::panel::Panel;
use plotwright_story::{Move, Story};

use super::frame::{Moment, Policy};
use super::guidelines::Valuation;
use super::region::Region;
use super::search::Question;
use super::{CaseBase, ChoiceModel, Prediction, Search, Trace, panels};

/// In positions valued. Past it, the search is made shallower.
const SEARCH_BUDGET: u64 = 1_500_000;
/// Valuing a position takes about as long as this much of the planner's work.
const WORK_PER_POSITION: u64 = 40;
/// With a well-trained choice model, it follows only this many choices, and looks further.
const TRAINED_BREADTH: usize = 5;
const TRAINED_PLIES: u8 = 2;
/// Values closer than this are a tie, whatever order their sums were taken in.
const TIE: f64 = 1e-9;
/// A player predicted to feel this badly about hints may stay lost twice as long.
const STRONG_DISLIKE: f64 = -0.5;

pub(crate) struct Drama {
    pub(super) story: Rc<Story>,
    pub(super) cases: Rc<Cases>,
    pub(super) base: CaseBase,
    search: Search,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Record {
    pub(super) trace: Trace,
    interventions: u32,
    /// The choices since the last plot point or hint.
    pub(super) stalled: u32,
    /// The levers whose hints have not been followed yet, the oldest first.
    hinted: Vec<usize>,
    pub(super) decision: Decision,
}

/// The last one, for Backstage.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Decision {
    pub options: Vec<Weighed>,
    pub chosen: Option<usize>,
    pub plies: u8,
    /// Whether it had to help, because the player was lost or asked.
    pub is_help: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Weighed {
    /// `None` is doing nothing.
    pub lever: Option<usize>,
    value_bits: u64,
    pub is_unsafe: bool,
}

impl Weighed {
    pub fn value(&self) -> f64 {
        f64::from_bits(self.value_bits)
    }
}

impl Drama {
    pub fn new(story: Rc<Story>, cases: Rc<Cases>) -> Self {
        let search = Search::new(story.clone(), ChoiceModel::new(&story, &cases));
        Self { base: CaseBase::new(&story, &cases), story, cases, search }
    }

    /// The choices without progress after which this player counts as lost.
    pub(super) fn patience(&self, mind: &Record) -> u32 {
        let usual = self.story.direction.rules.lost_after;
        match mind.trace.experience {
            Some(Experience::Novice) => usual - usual / 3,
            Some(Experience::Expert) => usual.saturating_mul(2),
            Some(Experience::Regular) | None => usual,
        }
    }

    /// The hints that can be given now and point to something in reach. Fresh ones if there are
    /// any, and otherwise the one that has waited longest to be followed.
    fn useful_hints(&self, mind: &Record, state: &[u64]) -> Vec<usize> {
        let (story, levers) = (&self.story, &self.story.direction.levers);
        let is_enabled = |&lever: &usize| {
            levers[lever].kind == Steering::Hint
                && story.task.action(levers[lever].action).precondition.holds(state)
        };
        let mut hints: Vec<usize> = (0..levers.len()).filter(is_enabled).collect();
        if !hints.is_empty() {
            let region = Region::around(story, state);
            let is_open = |action: &ActionId| {
                region.actions.contains(action) && !mind.trace.actions.contains(&Some(*action))
            };
            hints.retain(|&lever| levers[lever].points_to.iter().any(is_open));
        }
        let oldest = mind.hinted.iter().copied().find(|lever| hints.contains(lever));
        hints.retain(|lever| !mind.hinted.contains(lever));
        hints.extend(oldest.filter(|_| hints.is_empty()));
        hints
    }

    fn weigh(
        &mut self,
        mind: &Record,
        moment: &Moment,
        prediction: &Prediction,
        levers: &[usize],
        may_hint: bool,
    ) -> (Vec<f64>, u8) {
        let direction = &moment.story.direction;
        let points: Vec<usize> = mind.trace.points.iter().map(|it| it.1 as usize).collect();
        let is_spent =
            direction.levers.iter().map(|it| moment.spent.binary_search(&it.action).is_ok());
        let is_spent: Vec<bool> = is_spent.collect();
        let (mut plies, breadth) = match self.search.choices.is_well_trained() {
            true => (direction.rules.plies + TRAINED_PLIES, TRAINED_BREADTH),
            false => (direction.rules.plies, usize::MAX),
        };
        loop {
            let valuation = Valuation {
                prediction,
                guidelines: direction.rules.guidelines,
                turns: mind.trace.actions.len() as u32 + u32::from(plies.div_ceil(2)),
                interventions: mind.interventions,
                points: points.len(),
            };
            let question = Question {
                state: &moment.course.state,
                valuation,
                points: &points,
                is_spent: &is_spent,
                hinted: &mind.hinted,
                may_hint,
                plies,
                breadth,
                budget: if plies > 2 { SEARCH_BUDGET } else { u64::MAX },
            };
            match self.search.weigh(&question, levers) {
                Some(values) => return (values, plies),
                None => plies -= 2,
            }
        }
    }
}

impl Policy for Drama {
    type Mind = Record;

    fn begin(&self, _seed: u64) -> Record {
        Record::default()
    }

    fn note_choice(&self, mind: &mut Record, choice: Move) {
        let (direction, action) = (&self.story.direction, choice.action());
        mind.trace.actions.push(action);
        mind.stalled += 1;
        mind.decision = Decision::default();
        if let Some(action) = action {
            mind.trace.experience = direction.experience(action).or(mind.trace.experience);
            mind.hinted.retain(|&lever| !direction.levers[lever].points_to.contains(&action));
        }
    }

    fn note_state(&self, mind: &mut Record, state: &[u64], pulled: Option<ActionId>) {
        let (story, turn) = (&self.story, mind.trace.actions.len() as u32);
        for (index, point) in (0..).zip(&story.direction.plot_points) {
            if point.condition.holds(state) && mind.trace.points.iter().all(|met| met.1 != index) {
                mind.trace.points.push((turn, index));
                mind.stalled = 0;
            }
        }
        let levers = &story.direction.levers;
        let Some(lever) = levers.iter().position(|it| Some(it.action) == pulled) else { return };
        let action = levers[lever].action;
        mind.interventions += 1;
        mind.trace.deeds.extend(
            story.script.has_prose(&story.task.action(action).step).then_some((turn, action)),
        );
        if !levers[lever].points_to.is_empty() {
            mind.hinted.retain(|&it| it != lever);
            mind.hinted.push(lever);
            mind.stalled = 0;
        }
    }

    fn decide(&mut self, mind: &mut Record, moment: &mut Moment) -> Option<ActionId> {
        let direction = &moment.story.direction;
        let prediction = self.base.predict(direction, &mind.trace);
        let (patience, gives_hints) =
            (self.patience(mind), direction.rules.hints != Hints::Offered);
        let has_asked =
            moment.choice.and_then(Move::action).is_some_and(|it| direction.asks_hint(it));
        let mut levers = Vec::new();
        if has_asked || (gives_hints && mind.stalled >= patience) {
            levers = self.useful_hints(mind, &moment.course.state);
            let is_welcome = |&lever: &usize| prediction.feelings[lever] > STRONG_DISLIKE;
            if !has_asked && mind.stalled < patience.saturating_mul(2) {
                levers.retain(is_welcome);
            }
        }
        let is_help = !levers.is_empty();
        let may_hint = gives_hints && mind.stalled >= patience.div_ceil(2);
        if !is_help {
            let available =
                moment.available().into_iter().filter(|it| may_hint || it.kind != Steering::Hint);
            levers = available
                .filter_map(|it| direction.levers.iter().position(|own| own.action == it.action))
                .collect();
        }
        if levers.is_empty() {
            return None;
        }

        let (values, plies) = self.weigh(mind, moment, &prediction.stretched(), &levers, may_hint);
        let options = [None].into_iter().chain(levers.into_iter().map(Some)).zip(&values);
        let options = options.map(|(lever, value)| Weighed {
            lever,
            value_bits: value.to_bits(),
            is_unsafe: false,
        });
        let mut options: Vec<Weighed> = options.collect();
        options.sort_by(|a, b| b.value().total_cmp(&a.value()));
        let chosen = options
            .iter_mut()
            .filter(|it| is_help || it.value() > values[0] + TIE)
            .find_map(|option| {
                option.is_unsafe = !moment.is_safe(direction.levers[option.lever?].action);
                option.lever.filter(|_| !option.is_unsafe)
            });
        mind.decision = Decision { options, chosen, plies, is_help };
        chosen.map(|lever| direction.levers[lever].action)
    }

    fn offers_hint(&self, mind: &Record, state: &[u64]) -> bool {
        self.story.direction.rules.hints != Hints::Given
            && mind.stalled >= self.story.direction.rules.lost_after.div_ceil(3)
            && !self.useful_hints(mind, state).is_empty()
    }

    fn panels(&self, mind: &Record) -> Vec<Panel> {
        panels::of_drama(self, mind)
    }

    fn work(&self) -> u64 {
        self.search.work * WORK_PER_POSITION
    }

    fn bytes(mind: &Record) -> usize {
        let Trace { actions, deeds, points, .. } = &mind.trace;
        8 * (actions.len() + deeds.len() + points.len()) + size_of_val(&*mind.decision.options)
    }
}
