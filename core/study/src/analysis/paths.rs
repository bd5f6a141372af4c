//! The ways that participants took through each story.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use plotwright_story::Outcome;
use serde::{Deserialize, Serialize};

use super::tested_events;
use crate::record::{Play, Record, What};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    pub item: String,
    pub condition: String,
    /// Most taken first.
    pub routes: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// Of one generated trial that went this way, so that it can be played again.
    pub play: Option<Play>,
    /// Each choice, as `(name arg arg)` in a generated story.
    pub actions: Vec<String>,
    /// The same, as they were shown.
    pub texts: Vec<String>,
    /// `None` if the trial was left unfinished.
    pub outcome: Option<Outcome>,
    pub count: usize,
}

impl Paths {
    pub(super) fn of(records: &[&Record]) -> Vec<Self> {
        let mut stories: BTreeMap<_, IndexMap<_, Route>> = BTreeMap::new();
        for record in records {
            let events: Vec<_> = tested_events(record).collect();
            for events in events.chunk_by(|a, b| a.0.index == b.0.index) {
                let trial = events[0].0;
                let (actions, texts) = Default::default();
                let mut route =
                    Route { play: trial.play.clone(), actions, texts, outcome: None, count: 0 };
                for (_, what) in events {
                    match what {
                        What::Chose { options, chosen, action, .. } => {
                            route.actions.push(action.clone());
                            route.texts.push(options.get(*chosen).unwrap_or(action).clone());
                        }
                        What::TrialEnded { outcome, .. } => route.outcome = Some(*outcome),
                        _ => {}
                    }
                }
                if !route.actions.is_empty() {
                    let routes = stories.entry((&trial.item, &trial.condition)).or_default();
                    routes.entry((route.actions.clone(), route.outcome)).or_insert(route).count +=
                        1;
                }
            }
        }
        let paths = stories.into_iter().map(|((item, condition), routes)| {
            let mut routes: Vec<_> = routes.into_values().collect();
            routes.sort_by_key(|route| Reverse(route.count));
            Self { item: item.clone(), condition: condition.clone(), routes }
        });
        paths.collect()
    }

    pub fn plays(&self) -> usize {
        self.routes.iter().map(|route| route.count).sum()
    }
}
