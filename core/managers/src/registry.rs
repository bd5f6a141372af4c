//! The managers by name.

use std::rc::Rc;

use plotwright_pddl::{Checked, Diagnostic, did_you_mean};
use plotwright_story::cases::Cases;
use plotwright_story::{Latitude, Package, Stage, Story};

use crate::accommodate::{Accommodate, OnFatal};
use crate::director::{
    ChoiceModel, Directed, Drama, Idle, Passage, RandomEncounters, RandomLevers,
};
use crate::ensemble::Ensemble;
use crate::guide::Budgets;
use crate::pruning::Pruned;
use crate::random::RandomCharacters;
use crate::revise::{History, Reviser};
use crate::superposition::{PlayerModel, Superposition};

pub struct Entry {
    pub name: &'static str,
    /// One sentence for a picker or for help.
    pub summary: &'static str,
    /// Why it cannot run a story, if it cannot.
    pub misfit: fn(&Story) -> Option<&'static str>,
    /// Which alternatives to the authored world it may use.
    latitude: fn(&Story) -> Latitude,
    build: fn(Setup) -> Stage,
}

/// What a manager is built from.
struct Setup {
    name: &'static str,
    story: Rc<Story>,
    /// In place of the one learnt from the cases.
    model: Option<Rc<dyn PlayerModel>>,
    cases: Rc<Cases>,
}

impl Setup {
    fn stage<M: plotwright_story::Manager + 'static>(
        self,
        make: impl FnOnce(Rc<Story>) -> M,
    ) -> Stage {
        Stage::new(self.story.clone(), self.name, make(self.story))
    }
}

const NONE: Latitude = Latitude {
    starts: false,
    libraries: false,
    clauses: false,
    fallbacks: false,
    minds: false,
    ensemble: false,
};
const ALL: Latitude = Latitude {
    starts: true,
    libraries: true,
    clauses: true,
    fallbacks: true,
    minds: false,
    ensemble: false,
};

impl Entry {
    fn fit(&self, story: &Story) -> Result<(), String> {
        (self.misfit)(story).map_or(Ok(()), |reason| {
            Err(format!("`{}` cannot run this story: {reason}", self.name))
        })
    }
}

fn has_levels(story: &Story) -> Option<&'static str> {
    story.saga.is_some().then_some("it steers one player through one world, and this story has levels, which only `ensemble` runs")
}

fn has_no_goals(story: &Story) -> Option<&'static str> {
    let has_goals = story.saga.is_some()
        || !story.script.goals.is_empty()
        || !story.model.intentions.is_empty();
    (!has_goals).then_some("its characters act on their own goals, and this story gives them none")
}

pub const MANAGERS: &[Entry] = &[
    Entry {
        name: "accommodate",
        summary: "Characters follow a plan, and make a new one when the player breaks it.",
        misfit: has_levels,
        latitude: |_| NONE,
        build: |setup| setup.stage(|story| Accommodate::new(story, OnFatal::Allow)),
    },
    Entry {
        name: "event-revision",
        summary: "At a dead end, rewrites what happened out of the player's sight.",
        misfit: has_levels,
        latitude: |_| Latitude { starts: true, ..NONE },
        build: |setup| setup.stage(|story| Reviser::new(story, History::Open, Budgets::default())),
    },
    Entry {
        name: "domain-revision",
        summary: "At a dead end, changes a rule that the player has never seen at work.",
        misfit: has_levels,
        latitude: |_| Latitude { libraries: true, clauses: true, ..NONE },
        build: |setup| setup.stage(|story| Reviser::new(story, History::Fixed, Budgets::default())),
    },
    Entry {
        name: "perceptual",
        summary: "At a dead end, rewrites unseen events, unseen rules or both.",
        misfit: has_levels,
        latitude: |_| ALL,
        build: |setup| setup.stage(|story| Reviser::new(story, History::Open, Budgets::default())),
    },
    Entry {
        name: "superposition",
        summary: "Keeps every unseen world open, and picks each page for the best chance of an ending.",
        misfit: has_levels,
        latitude: |_| ALL,
        build: |setup| {
            let learnt = || Rc::new(ChoiceModel::new(&setup.story, &setup.cases)) as _;
            let model = setup.model.clone().unwrap_or_else(learnt);
            setup.stage(|story| Superposition::new(story, model, Budgets::default()))
        },
    },
    Entry {
        name: "pruned",
        summary: "Characters act only on their own goals and beliefs.",
        misfit: has_levels,
        latitude: |story| Latitude {
            minds: true,
            ..if story.script.pruning.rescue { ALL } else { NONE }
        },
        build: |setup| setup.stage(Pruned::new),
    },
    Entry {
        name: "drama",
        summary: "Learns what players enjoy, and steers each one with hints and obstacles.",
        misfit: has_levels,
        latitude: |_| NONE,
        build: |setup| {
            let cases = setup.cases.clone();
            setup.stage(|story| Directed::new(story.clone(), Drama::new(story, cases)))
        },
    },
    Entry {
        name: "passage",
        summary: "Picks the encounters that suit the player's style of play.",
        misfit: has_levels,
        latitude: |_| NONE,
        build: |setup| setup.stage(|story| Directed::new(story.clone(), Passage(story))),
    },
    Entry {
        name: "ensemble",
        summary: "Characters each plan alone, from level to level, and the reader settles their dilemmas.",
        misfit: has_no_goals,
        latitude: |_| Latitude { ensemble: true, ..NONE },
        build: |setup| setup.stage(Ensemble::new),
    },
    Entry {
        name: "none",
        summary: "A control for studies: the director pulls no lever.",
        misfit: has_levels,
        latitude: |_| NONE,
        build: |setup| setup.stage(|story| Directed::new(story, Idle)),
    },
    Entry {
        name: "random",
        summary: "A control for studies: picks at random among what the story's own manager could do.",
        misfit: has_levels,
        latitude: |story| Latitude { minds: default_manager(story) == "pruned", ..NONE },
        build: |setup| match default_manager(&setup.story) {
            "passage" => setup.stage(|story| Directed::new(story, RandomEncounters)),
            own if own != "pruned" && !setup.story.direction.levers.is_empty() => {
                setup.stage(|story| Directed::new(story, RandomLevers))
            }
            _ => setup.stage(RandomCharacters::new),
        },
    },
    Entry {
        name: "intervene",
        summary: "A control for studies: cancels the outcome of a fatal action, whatever the player knows.",
        misfit: has_levels,
        latitude: |_| NONE,
        build: |setup| setup.stage(|story| Accommodate::new(story, OnFatal::Intervene)),
    },
    Entry {
        name: "remove",
        summary: "A control for studies: hides fatal choices.",
        misfit: has_levels,
        latitude: |_| NONE,
        build: |setup| setup.stage(|story| Accommodate::new(story, OnFatal::Remove)),
    },
];

fn find(name: &str) -> Result<&'static Entry, (String, String)> {
    MANAGERS.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<&str> = MANAGERS.iter().map(|entry| entry.name).collect();
        let hint = did_you_mean(name, names.iter().copied())
            .unwrap_or_else(|| format!("the managers are {}", names.join(", ")));
        (format!("there is no manager called `{name}`"), hint)
    })
}

pub(crate) fn named(name: &str) -> Result<&'static Entry, String> {
    find(name).map_err(|(message, hint)| format!("{message}; {hint}"))
}

/// Loads a story, and checks that it names a manager that can run it.
pub fn check(package: &Package) -> Checked<Story> {
    let mut checked = Story::load(package);
    if let Some(story) = &checked.value
        && let Some((name, at)) = &story.script.manager
        && let Err((message, hint)) = find(name).and_then(|entry| {
            entry.fit(story).map_err(|message| (message, "name another, or none".to_owned()))
        })
    {
        checked.diagnostics.push(Diagnostic::error(at, message).with_hint(hint));
        checked.value = None;
    }
    checked
}

/// The managers that can run a story.
pub fn managers_for(story: &Story) -> impl Iterator<Item = &'static Entry> {
    MANAGERS.iter().filter(|entry| (entry.misfit)(story).is_none())
}

/// The manager that the story names, or else the strongest that fits it.
pub fn default_manager(story: &Story) -> &'static str {
    let named = story.script.manager.as_ref().and_then(|(name, _)| find(name).ok());
    let direction = &story.direction;
    match named {
        Some(entry) => entry.name,
        None if story.saga.is_some() => "ensemble",
        None if direction.levers.is_empty() => "superposition",
        None if direction.plot_points.is_empty() => "passage",
        None => "drama",
    }
}

/// Puts a story under a manager: the one given, or else its default.
pub fn stage(story: Rc<Story>, manager: Option<&str>, seed: u64) -> Result<Stage, String> {
    let cases = story.cases.clone();
    stage_with_cases(story, manager, seed, cases)
}

/// The same, with other cases than the story's own.
pub fn stage_with_cases(
    story: Rc<Story>,
    manager: Option<&str>,
    seed: u64,
    cases: Rc<Cases>,
) -> Result<Stage, String> {
    set_up(story, manager, seed, None, cases)
}

/// The same, with a model of the player for the managers that use one.
pub fn stage_for(
    story: Rc<Story>,
    manager: Option<&str>,
    seed: u64,
    model: Rc<dyn PlayerModel>,
) -> Result<Stage, String> {
    let cases = story.cases.clone();
    set_up(story, manager, seed, Some(model), cases)
}

fn set_up(
    story: Rc<Story>,
    manager: Option<&str>,
    seed: u64,
    model: Option<Rc<dyn PlayerModel>>,
    cases: Rc<Cases>,
) -> Result<Stage, String> {
    let (entry, story) = prepare(&story, manager)?;
    let mut stage = (entry.build)(Setup { name: entry.name, story, model, cases });
    stage.seed = seed;
    Ok(stage)
}

/// A manager, and the story varied as it needs.
pub(crate) fn prepare(
    story: &Rc<Story>,
    manager: Option<&str>,
) -> Result<(&'static Entry, Rc<Story>), String> {
    let name = manager.unwrap_or_else(|| default_manager(story));
    let entry = named(name)?;
    entry.fit(story)?;
    // An author's rules change only by somebody's choice.
    let was_named = manager.is_some() || story.script.manager.is_some();
    let latitude = (entry.latitude)(story);
    let latitude = Latitude { clauses: latitude.clauses && was_named, ..latitude };
    let story =
        story.varied(latitude).map_err(|error| format!("under `{name}`, {}", error.message))?;
    Ok((entry, story))
}
