//! What the studio asks about a study and its data.

use plotwright_story::Package;
use plotwright_study::analysis::{HeatMap, Participant, Settings};
use plotwright_study::data::Selection;
use plotwright_study::publish::Address;
use plotwright_study::record::Origin;
use plotwright_study::simulate::Population;
use serde::{Deserialize, Serialize};

use crate::cases::{Change, Changed, Listing};

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Estimate(Package),
    Publish {
        package: Package,
        collector: Option<Address>,
    },
    Analyse(Data),
    Map {
        data: Data,
        story: Version,
    },
    Replay {
        data: Data,
        pseudonym: String,
    },
    Export {
        data: Data,
        what: Export,
    },
    /// Adds the plays to the cases of their stories.
    Learn(Data),
    /// `file` is a name and a text, as it is below.
    ListCases {
        file: (String, String),
        page: usize,
    },
    ChangeCases {
        file: (String, String),
        change: Change,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Data {
    pub package: Package,
    pub source: Source,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// Each file's name and text. If the selection names no study, one kind of record is picked.
    Files(Vec<(String, String)>, Selection),
    Simulated(Population),
}

/// One of a study's stories, in one condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub item: String,
    pub condition: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Tables,
    Report,
    Records,
    Payments,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The share of the work that is done. Ask the same again for more.
    Working(f64),
    /// What one simulated participant's way through the study comes to.
    Estimate {
        trials: usize,
        minutes: f64,
    },
    /// Names and text.
    Files(Vec<(String, String)>),
    Findings(Box<Findings>),
    Map(Box<HeatMap>),
    Replay(Vec<Section>),
    Cases(Box<Listing>),
    CasesChanged(Changed),
}

/// A section of a report. All text in `html` is escaped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub html: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub study: String,
    pub origin: Origin,
    pub title: String,
    /// Says that the data is not from participants.
    pub warning: Option<String>,
    pub sections: Vec<Section>,
    pub participants: Vec<Participant>,
    pub stories: Vec<Version>,
    pub has_payees: bool,
    /// Whether any trial is of a generated story.
    pub has_plays: bool,
    pub holdings: Holdings,
}

/// What the files hold, besides the records that were taken from them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    pub kinds: Vec<(String, Origin)>,
    /// Of the kind that was taken.
    pub revisions: Vec<String>,
    /// Each says what could not be read, and where.
    pub problems: Vec<String>,
}
