//! Draws up a [`Report`] in bounded steps. Its budgets count work, so slicing changes nothing.

use std::rc::Rc;

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::SchemaId;
use plotwright_planner::{ActionId, Verdict};
use plotwright_story::{Actor, Package, Stage, Story};

use super::findings::{Shares, dead_ends, missing_prose, unshown_prose};
use super::note::{Note, Places, count, some_of};
use super::rerun::{Rerun, Stages};
use super::tour::Tour;
use super::why::Explainer;
use super::{Report, saved, waiting};

const MOST_TRAPS: usize = 3;

pub struct Reporter {
    /// What is known so far.
    pub report: Report,
    /// Mistakes in `playthroughs.xml`, and the playthroughs that broke.
    pub diagnostics: Vec<Diagnostic>,
    places: Rc<Places>,
    stages: Stages,
    manager: Option<String>,
    effort: u64,
    phase: Phase,
    explainer: Option<Explainer>,
    /// By schema: whether some page offered it.
    was_offered: Vec<bool>,
    unsettled_actions: Vec<String>,
}

enum Phase {
    Rerun(Rerun),
    Plan,
    Tour(Box<Tour>),
    /// The ways to those still to be tried, last first, and a stage on which to wait.
    Traps(Vec<Vec<String>>, Option<Box<Stage>>),
    /// The next schema.
    Actions(usize),
    Done,
}

impl Reporter {
    /// `effort` multiplies every budget. At 0, only the saved playthroughs are run.
    pub fn new(package: &Package, story: Rc<Story>, manager: Option<String>, effort: u16) -> Self {
        let (saved, diagnostics) = match saved::read(package) {
            Ok(saved) => (saved, Vec::new()),
            Err(mistakes) => (Vec::new(), mistakes),
        };
        let name = manager.clone().unwrap_or_else(|| crate::default_manager(&story).to_owned());
        Self {
            report: Report { manager: name, ..Report::default() },
            diagnostics,
            places: Rc::new(Places::new(package)),
            was_offered: vec![false; story.model.schemas.len()],
            stages: Stages::new(story),
            manager,
            effort: effort.into(),
            phase: Phase::Rerun(Rerun::new(saved)),
            explainer: None,
            unsettled_actions: Vec::new(),
        }
    }

    /// From 0 to 1; `None` once the report is complete.
    pub fn progress(&self) -> Option<f64> {
        match &self.phase {
            Phase::Rerun(_) | Phase::Plan => Some(0.0),
            Phase::Tour(tour) => Some(0.1 + 0.8 * tour.progress()),
            Phase::Traps(..) | Phase::Actions(_) => Some(0.9),
            Phase::Done => None,
        }
    }

    /// Follows one choice, or settles one question.
    pub fn step(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Rerun(rerun) => self.rerun(rerun),
            Phase::Plan => self.plan(),
            Phase::Tour(tour) => self.tour(tour),
            Phase::Traps(traps, patient) => self.trap(traps, patient),
            Phase::Actions(schema) => self.action(schema),
            Phase::Done => Phase::Done,
        };
        // After a fault in the rules, nothing that was found means anything.
        let fault = self.stages.fault().or_else(|| self.explainer.as_ref()?.fault());
        if let Some(fault) = fault.filter(|it| !self.diagnostics.contains(it)) {
            self.report = Report { manager: self.report.manager.clone(), ..Report::default() };
            self.leave_open("Nothing is reported, because an `:axiom` never settles.");
            self.diagnostics.push(fault);
            self.phase = Phase::Done;
        }
    }

    fn leave_open(&mut self, text: impl Into<String>) {
        self.report.unsettled.push(Note::new(0, text));
    }

    fn rerun(&mut self, mut rerun: Rerun) -> Phase {
        if let Some((replayed, error)) = rerun.step(&mut self.stages, &self.places) {
            self.report.playthroughs.push(replayed);
            self.diagnostics.extend(error);
        }
        match (rerun.is_done(), self.effort) {
            (false, _) => Phase::Rerun(rerun),
            (true, 0) => Phase::Done,
            (true, _) => Phase::Plan,
        }
    }

    fn plan(&mut self) -> Phase {
        let story = self.stages.story.clone();
        if self.report.manager.eq_ignore_ascii_case("ensemble") {
            self.leave_open(
                "An ensemble story has no one goal, so no plan was sought. Its prose and endings \
                 are known from simulated readers, who each have a seed and follow everyone.",
            );
        } else if story.saga.is_none() {
            self.explainer =
                Explainer::new(story.clone(), &story.model, self.places.clone(), self.effort);
        }
        if let Some(explainer) = &mut self.explainer {
            match explainer.plan() {
                Verdict::Solved(_) => self.report.solvable = Some(true),
                Verdict::Unsolvable => {
                    self.report.solvable = Some(false);
                    self.report.why_no_plan = explainer.goal();
                }
                Verdict::OutOfBudget => {
                    self.leave_open("No plan was found within the budget, but there may be one.");
                }
            }
        }
        match self.stages.under(self.manager.as_deref()) {
            Ok(stage) => Phase::Tour(Box::new(Tour::new(stage, self.effort))),
            Err(refusal) => {
                self.leave_open(format!("The story could not be played: {refusal}."));
                Phase::Actions(0)
            }
        }
    }

    fn tour(&mut self, mut tour: Box<Tour>) -> Phase {
        let stage = self.stages.under(self.manager.as_deref()).expect("the tour began on it");
        if !tour.step(stage) {
            return Phase::Tour(tour);
        }
        let (story, places, report) = (stage.story().clone(), &*self.places, &mut self.report);
        let traps = tour.traps(stage).into_iter().take(MOST_TRAPS).rev();
        let traps = traps.map(|node| tour.graph.path_to(stage, node)).collect();
        report.complete = tour.is_complete;
        report.shares = Shares::of(&tour, stage, places);
        // A story that is over before it starts would have all of its prose listed.
        if !tour.offered.is_empty() {
            report.dead_ends = dead_ends(&tour, &story, places);
            report.missing_prose = missing_prose(&tour, &story, places);
            report.unshown_prose = unshown_prose(&tour, &story, places);
        }
        let offered = tour.offered.iter().filter_map(|choice| choice.action());
        for schema in offered.map(|action| story.task.action(action).step.schema) {
            // Those of other libraries are numbered on from the domain's.
            self.was_offered.get_mut(schema.index()).into_iter().for_each(|it| *it = true);
        }
        if !tour.is_complete && story.saga.is_none() {
            let depth = tour.graph.nodes.iter().find(|it| !it.expanded).map_or(0, |it| it.depth);
            let beyond = match depth as usize {
                0 => "Dead ends".to_owned(),
                depth => format!("Beyond {}, dead ends", count(depth, "choice")),
            };
            self.leave_open(format!(
                "The story has too many pages to read them all. {beyond} and prose are known only \
                 from those that were tried."
            ));
        }
        if self.report.shares.is_none() {
            self.leave_open("No simulated player came to an end within the budget.");
        }
        if tour.has_unproved {
            self.leave_open(
                "Some pages count as still playing, though no plan was found from them.",
            );
        }
        Phase::Traps(traps, None)
    }

    fn trap(&mut self, mut traps: Vec<Vec<String>>, mut patient: Option<Box<Stage>>) -> Phase {
        let Some(choices) = traps.pop() else { return Phase::Actions(0) };
        if patient.is_none() && !self.stages.story.script.always_wait {
            patient =
                waiting::patient_stage(&self.places.package, self.manager.as_deref()).map(Box::new);
        }
        self.report.stuck.extend(waiting::advise(choices, patient.as_deref_mut(), self.effort));
        Phase::Traps(traps, patient)
    }

    fn action(&mut self, index: usize) -> Phase {
        let story = self.stages.story.clone();
        let (Some(schema), Some(explainer)) = (story.model.schemas.get(index), &mut self.explainer)
        else {
            if !self.unsettled_actions.is_empty() {
                let names = some_of(&self.unsettled_actions, ", ");
                self.leave_open(format!("Whether these actions can ever happen: {names}."));
            }
            return Phase::Done;
        };
        let (id, never) = (SchemaId::new(index), &mut self.report.never_happens);
        if !self.was_offered[index] {
            match explainer.can_happen(id) {
                Verdict::Unsolvable => {
                    let mut notes = explainer.action(id);
                    if !(story.script.starts.is_empty() && story.script.libraries.is_empty()) {
                        notes[0].text += " Other starts and libraries were not tried.";
                    }
                    never.extend(notes);
                }
                Verdict::OutOfBudget => self.unsettled_actions.push(format!("`{}`", schema.name)),
                Verdict::Solved(_) => {
                    let has_played = self.report.complete && self.was_offered.contains(&true);
                    if has_played && is_only_the_players(&story, id) {
                        let text =
                            format!("The rules allow `{}`, but no page offers it.", schema.name);
                        never.push(Note::new(0, text).at(self.places.of(&schema.location)));
                    }
                }
            }
        }
        Phase::Actions(index + 1)
    }
}

fn is_only_the_players(story: &Story, schema: SchemaId) -> bool {
    let actions = story.task.actions.iter().enumerate();
    let mut own = actions.filter(|(_, action)| action.step.schema == schema);
    own.all(|(id, _)| story.cast.actor(ActionId::new(id)) == Actor::Player)
}
