//! Works out a story's plot and analyses its cases, once each.

use plotwright_protocol::drama::{Findings, Reply};
use plotwright_story::direction::Plot;
use plotwright_story::{Playthrough, Stage, Story};
use plotwright_study::report::Report;
use plotwright_study::traces::TraceAnalysis;

use crate::study::sections;

#[derive(Default)]
pub struct Dramaturge {
    plot: Option<Plot>,
    findings: Option<Findings>,
}

impl Dramaturge {
    /// `story` is as authored, whatever the stage's manager has made of it.
    pub fn answer(&mut self, story: &Story, stage: &mut Stage, choices: &[String]) -> Reply {
        if self.plot.is_some() && self.findings.is_none() {
            let report = Report::of_traces(&TraceAnalysis::of(story, &story.cases));
            let warning = report.warning.map(String::from);
            self.findings = Some(Findings { warning, sections: sections(&report) });
        }
        let playthrough = Playthrough::replay(stage, choices);
        let mut met: Vec<_> =
            playthrough.turns().flat_map(|turn| stage.plot_points(turn)).collect();
        met.sort_unstable();
        met.dedup();
        let plot = self.plot.get_or_insert_with(|| Plot::of(story)).clone();
        Reply { plot, met, findings: self.findings.clone() }
    }
}
