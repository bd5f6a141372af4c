//! The sections on what happened in the stories: times, scores and choices.

use std::collections::BTreeMap;

use plotwright_story::Outcome;
use plotwright_story::chart::{Axis, Chart, Group, Lines, Plot, Series, Unit, Value};

use super::Block;
use super::wording::{
    count, fixed, is_significant, list, mean_and_sd, optional, p_equals, percent, t_test,
};
use crate::analysis::{
    Contrast, Finding, Learning, MAX_CONDITIONS, Paths, Reading, ReadingComparison, Route, Times,
};
use crate::stats::Summary;

const MAX_ROUTES: usize = 10;

pub fn reading(reading: &Reading) -> Vec<Block> {
    let mean = |t: &Times| {
        format!("{} in the {} condition", mean_and_sd(&t.summary, 0, " ms"), t.condition)
    };
    let means = list(reading.conditions.iter().map(mean).collect());
    let mut blocks = vec![Block::Prose(format!("Targets took a mean of {means}."))];
    let is_adjusted = reading.comparisons.len() > 1;
    blocks.extend(reading.comparisons.iter().map(|one| comparison(one, is_adjusted)));
    if reading.conditions.len() > MAX_CONDITIONS {
        blocks
            .push(Block::Note(format!("Only the first {MAX_CONDITIONS} conditions are compared.")));
    }
    blocks.push(Block::Charts(vec![boxes(&reading.conditions), scatter(&reading.conditions)]));

    let row = |times: &Times| {
        let Summary { n, mean, sd } = times.summary;
        let (error, median) = (times.summary.standard_error(), times.spread.quartiles[1]);
        let figures = [Some(mean), sd, error, Some(median), Some(times.mean_characters)];
        [times.condition.clone(), times.participant_means.len().to_string(), n.to_string()]
            .into_iter()
            .chain(figures.map(|figure| optional(figure, |figure| fixed(figure, 0))))
    };
    let columns = ["Participants", "Times", "Mean (ms)", "SD", "SE", "Median", "Characters"];
    blocks.push(Block::table(["Condition"], columns, reading.conditions.iter().map(row)));
    if let Finding::Result(length) = reading.length {
        blocks.push(Block::Note(format!(
            "Over all targets, length in characters and reading time correlate at r({}) = {}, {}.",
            length.df,
            fixed(length.r, 2),
            p_equals(length.p)
        )));
    }
    blocks
}

fn comparison(comparison: &ReadingComparison, is_adjusted: bool) -> Block {
    let ReadingComparison { between: [first, second], by_participant, adjusted_p, .. } = comparison;
    let verdict = match by_participant.test.result().ok().zip(*adjusted_p) {
        Some((test, p)) if is_significant(p) => {
            let pace = if test.estimate > 0.0 { "more slowly" } else { "faster" };
            format!("Participants read targets {pace} in the {second} than the {first} condition.")
        }
        Some(_) => format!("Times did not differ significantly between {first} and {second}."),
        None => format!("Participants' times under {first} and {second} cannot be compared."),
    };
    let contrast = |contrast: &Contrast, noun: &str| {
        let kind = if contrast.is_paired { "paired" } else { "Welch's test" };
        let (n, test) = (count(contrast.n, noun), t_test(&contrast.test, 0, " ms"));
        format!("By {noun} ({kind}, {n}), the difference was {test}")
    };
    let adjusted =
        adjusted_p.filter(|_| is_adjusted).map(|p| format!(", adjusted {}", p_equals(p)));
    Block::Prose(format!(
        "{verdict} {}{}. {}. Pooling all times (Welch's test), it was {}. \
         Each difference is {second} less {first}.",
        contrast(by_participant, "participant"),
        adjusted.unwrap_or_default(),
        contrast(&comparison.by_item, "item"),
        t_test(&comparison.pooled, 0, " ms")
    ))
}

fn mean_with_error(summary: &Summary) -> Value {
    let interval = summary.standard_error().map(|se| [summary.mean - se, summary.mean + se]);
    Value { value: summary.mean, interval }
}

fn time_chart(title: &str, groups: impl Iterator<Item = Group>) -> Chart {
    let value = Axis::new("Reading time (ms)", Unit::Number);
    Chart { value, ..Chart::new(title, Plot::Groups(groups.collect())) }
}

fn boxes(conditions: &[Times]) -> (Chart, String) {
    let groups = conditions.iter().map(|times| {
        let ([least, most], [low, median, high]) = (times.spread.whiskers, times.spread.quartiles);
        Group {
            name: times.condition.clone(),
            points: times.spread.beyond.clone(),
            box_and_whiskers: Some([least, low, median, high, most]),
            mean: mean_with_error(&times.summary),
        }
    });
    let caption = "Boxes span the quartiles, and whiskers the times within 1.5 interquartile \
                   ranges. Beside each is the mean, with one standard error.";
    (time_chart("All target times", groups), caption.to_owned())
}

fn scatter(conditions: &[Times]) -> (Chart, String) {
    let groups = conditions.iter().filter_map(|times| {
        Some(Group {
            name: times.condition.clone(),
            points: times.participant_means.clone(),
            box_and_whiskers: None,
            mean: mean_with_error(&Summary::of(&times.participant_means).ok()?),
        })
    });
    let caption = "Each point is one participant's mean. Beside them is the mean of these, with \
                   one standard error.";
    (time_chart("Participants' means", groups), caption.to_owned())
}

/// What a learning curve follows.
struct Measure {
    name: &'static str,
    title: &'static str,
    axis: &'static str,
    unit: Unit,
    caption: &'static str,
}

const SCORE: Measure = Measure {
    name: "score",
    title: "Scores",
    axis: "Score",
    unit: Unit::Number,
    caption: "The mean score of each play, with one standard error.",
};

const KNOWLEDGE: Measure = Measure {
    name: "the share of attributes known",
    title: "Knowledge",
    axis: "Attributes known",
    unit: Unit::Share,
    caption: "The mean share known, of the attributes that each play put to the test, with one \
              standard error.",
};

pub fn learning(scores: &[Learning], knowledge: &[Learning]) -> Vec<Block> {
    let mut stories: BTreeMap<&str, (Vec<Block>, Vec<_>)> = BTreeMap::new();
    for (all, measure) in [(scores, &SCORE), (knowledge, &KNOWLEDGE)] {
        for conditions in all.chunk_by(|a, b| a.item == b.item) {
            let (sentences, charts) = stories.entry(&conditions[0].item).or_default();
            sentences
                .extend(conditions.iter().map(|Learning { item, condition, n, slope, .. }| {
                let (people, slope) = (count(*n, "participant"), t_test(slope, 2, " a play"));
                let name = measure.name;
                let under = if condition.is_empty() { "" } else { " under " };
                Block::Prose(format!(
                    "In {item}{under}{condition}, the mean slope of {name} ({people}) was {slope}."
                ))
            }));
            charts.push((curves(conditions, measure), measure.caption.to_owned()));
        }
    }
    let story =
        |(sentences, charts): (Vec<_>, _)| sentences.into_iter().chain([Block::Charts(charts)]);
    stories.into_values().flat_map(story).collect()
}

fn curves(conditions: &[Learning], measure: &Measure) -> Chart {
    let mut plays: Vec<u32> = conditions.iter().flat_map(|c| &c.curve).map(|at| at.0).collect();
    plays.sort_unstable();
    plays.dedup();
    let series = conditions.iter().map(|Learning { condition, curve, .. }| {
        let score = |play| match curve.binary_search_by_key(play, |at| at.0) {
            Ok(index) => mean_with_error(&curve[index].1),
            Err(_) => f64::NAN.into(),
        };
        Series::new(condition, plays.iter().map(score))
    });
    let positions = plays.iter().copied().map(f64::from).collect();
    let plot = Plot::Lines(Lines { positions, series: series.collect() });
    Chart {
        key: Axis::new("Play", Unit::Count),
        value: Axis::new(measure.axis, measure.unit),
        ..Chart::new(format!("{} in {}", measure.title, conditions[0].item), plot)
    }
}

pub fn paths(paths: &Paths) -> Block {
    let (plays, ways) = (paths.plays(), paths.routes.len());
    let row = |route: &Route| {
        let outcome = match route.outcome {
            Some(Outcome::Finished) => "finished",
            Some(Outcome::OnTrack) => "out of turns",
            Some(Outcome::DeadEnd) => "dead end",
            None => "abandoned",
        };
        let share = percent(route.count as f64 / plays as f64);
        [route.texts.join(" → "), outcome.to_owned(), route.count.to_string(), share]
    };
    let rows = paths.routes.iter().take(MAX_ROUTES).map(row);
    let mut blocks = vec![Block::table(["Choices", "Outcome"], ["Plays", "Share"], rows)];
    if ways > MAX_ROUTES {
        blocks.push(Block::Note(format!("These are the {MAX_ROUTES} paths most taken.")));
    }
    let (plays, ways) = (count(plays, "play"), count(ways, "path"));
    Block::Details(format!("{}, {}: {plays}, {ways}", paths.item, paths.condition), blocks)
}
