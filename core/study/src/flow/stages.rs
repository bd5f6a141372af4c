//! Answers a flow's requests for pages, on the side of the host that has the planner.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::Rc;

use plotwright_story::{Package, Playthrough, Stage};

use super::{TrialPage, trial_page};
use crate::record::Play;

/// A stage that remembers more than this starts afresh.
const MAX_STAGE_BYTES: usize = 128 << 20;

/// A study's stories, each under each manager that has been asked for.
pub struct Stages {
    package: Package,
    stages: BTreeMap<(String, Option<String>), Stage>,
}

impl Stages {
    pub fn new(package: Package) -> Self {
        Self { package, stages: BTreeMap::new() }
    }

    /// The answer to [`super::Step::NeedPage`].
    pub fn page(&mut self, play: &Play, choices: &[String]) -> Result<TrialPage, String> {
        let stage = match self.stages.entry((play.folder.clone(), play.manager.clone())) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let story = plotwright_managers::check(&self.package.folder(&play.folder)).value;
                let story = Rc::new(story.ok_or("the study's story has errors")?);
                entry.insert(plotwright_managers::stage(story, play.manager.as_deref(), 0)?)
            }
        };
        if stage.bytes() > MAX_STAGE_BYTES {
            stage.forget();
        }
        stage.seed = play.seed.into();
        let mut playthrough = Playthrough::new(stage);
        for choice in choices {
            playthrough.choose(stage, choice).map_err(|error| error.to_string())?;
        }
        Ok(trial_page(stage, &playthrough))
    }
}
