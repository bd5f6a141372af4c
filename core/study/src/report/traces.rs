//! The analysis of a case base, as a report.

use plotwright_story::chart::{Axis, Bars, Chart, Group, Plot, Series, Unit};

use super::wording::{NONE, count, fixed, is_significant, list, optional, p_value};
use super::{Block, Report, label, section, warning};
use crate::record::Origin;
use crate::stats::{Spread, Summary};
use crate::traces::{Cluster, FeatureGroup, MOST_CLUSTERS, TraceAnalysis};

/// Fewer make no triangle, so their distances say nothing.
const FEWEST_CASES: usize = 3;

impl Report {
    /// It has no sections if there are too few cases.
    pub fn of_traces(analysis: &TraceAnalysis) -> Self {
        let mut sections = vec![
            section("Do players who play alike rate alike?", agreement(analysis)),
            section("Kinds of player", kinds(analysis)),
        ];
        sections.retain(|_| analysis.analysed >= FEWEST_CASES);
        let label = label(Origin::Simulated).filter(|_| analysis.simulated > 0);
        for block in sections.iter_mut().flat_map(|section| &mut section.blocks) {
            label.iter().for_each(|label| block.label_charts(label));
        }
        let warning = match analysis.simulated {
            0 => None,
            all if all == analysis.analysed => warning(Origin::Simulated),
            _ => Some("Some of these cases are simulated; these are not findings."),
        };
        Self { title: "What the cases show".into(), warning, sections }
    }
}

fn r_of(group: &FeatureGroup) -> Option<f64> {
    group.agreement.result().ok().map(|it| it.r)
}

/// The groups that could be tested, the best first.
fn ranked(analysis: &TraceAnalysis) -> Vec<(&FeatureGroup, f64)> {
    let mut groups: Vec<_> =
        analysis.groups.iter().filter_map(|it| Some((it, r_of(it)?))).collect();
    groups.sort_by(|a, b| b.1.total_cmp(&a.1));
    groups
}

fn agreement(analysis: &TraceAnalysis) -> Vec<Block> {
    let ranked = ranked(analysis);
    let is_clear =
        |group: &FeatureGroup| group.agreement.result().is_ok_and(|it| is_significant(it.p));
    let clear = ranked.iter().filter(|it| is_clear(it.0));
    let clear =
        clear.map(|(group, r)| format!("{} (r = {})", group.title().to_lowercase(), fixed(*r, 2)));
    let among = match analysis.analysed == analysis.held {
        true => count(analysis.held, "case"),
        false => format!("{} of the {}", analysis.analysed, count(analysis.held, "case")),
    };
    let verdict = match list(clear.collect()) {
        none if none.is_empty() => {
            format!("Among {among}, no group of features goes with ratings.")
        }
        some => format!(
            "Among {among}, players gave more similar ratings when they were alike in {some}."
        ),
    };
    let bars = Bars {
        categories: ranked.iter().map(|it| it.0.title().into()).collect(),
        series: vec![Series::new("", ranked.iter().map(|it| it.1))],
        is_horizontal: true,
        ..Bars::default()
    };
    let chart = Chart {
        value: Axis::new("r", Unit::Number),
        ..Chart::new("Correlation with ratings", Plot::Bars(bars))
    };
    let caption = "Over all pairs of cases: how far apart they are in the features, against how far \
        apart in their ratings of the game and of the plot points that both met.";
    let row = |group: &FeatureGroup| {
        let name = group.feature.map_or(NONE, |feature| feature.name());
        let name = format!("{name}{}", if group.is_in_use { " (in use)" } else { "" });
        let p = optional(group.agreement.result().ok().map(|it| it.p), p_value);
        [
            group.title().into(),
            name,
            group.cases.to_string(),
            optional(r_of(group), |r| fixed(r, 2)),
            p,
        ]
    };
    let note = "The director compares players by the features that <drama> lists. Time cannot steer a game. \
        Each p is from Mantel’s test, is at least 0.005, and is not corrected for the other tests. \
        There is none where the cases are too few or all alike.";
    let mut blocks = vec![Block::Prose(verdict)];
    // The axis fits the bars, so alone it would make noise look large.
    blocks.extend(
        ranked
            .iter()
            .any(|it| is_clear(it.0))
            .then(|| Block::Charts(vec![(chart, caption.into())])),
    );
    blocks.push(Block::table(
        ["Features", "In story.xml"],
        ["Cases", "r", "p"],
        analysis.groups.iter().map(row),
    ));
    blocks.push(Block::Note(note.into()));
    blocks
}

fn kinds(analysis: &TraceAnalysis) -> Vec<Block> {
    let row = |group: &FeatureGroup| {
        let cells = (2..=MOST_CLUSTERS).map(|clusters| {
            let found = group.partitions.iter().find(|it| it.clusters == clusters);
            found.map_or(NONE.into(), |it| {
                format!("{} / {}", fixed(it.within, 2), fixed(it.between, 2))
            })
        });
        [group.title().to_owned()].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let note = "Spectral clustering by each group of features. A cell is the mean distance within \
        clusters and between them, as shares of the greatest. The wider the gap, the more distinct \
        the kinds.";
    let mut blocks = vec![
        Block::table(
            ["Features"],
            ["2 clusters", "3 clusters", "4 clusters"],
            analysis.groups.iter().map(row),
        ),
        Block::Note(note.into()),
    ];
    let groups = ranked(analysis).into_iter().map(|it| it.0).filter(|it| !it.clusters.is_empty());
    for (index, group) in groups.enumerate() {
        let title = format!("By {}", group.title().to_lowercase());
        match index {
            0 => blocks.extend([Block::Heading(title)].into_iter().chain(clusters(group))),
            _ => blocks.push(Block::Details(title, clusters(group).into())),
        }
    }
    blocks
}

fn clusters(group: &FeatureGroup) -> [Block; 2] {
    let named = || ('A'..).zip(&group.clusters);
    let rating = |cluster: &Cluster| Summary::of(&cluster.ratings).map_or(f64::NAN, |it| it.mean);
    let row = |(name, cluster): (char, &Cluster)| {
        let [own, others, rating] =
            [cluster.mean, cluster.others_mean, rating(cluster)].map(|it| fixed(it, 2));
        [
            name.into(),
            cluster.feature.clone(),
            own,
            others,
            cluster.ratings.len().to_string(),
            rating,
        ]
    };
    let spread = |(name, cluster): (char, &Cluster)| {
        let Spread { quartiles: [low, median, high], whiskers: [least, most], beyond } =
            Spread::of(&cluster.ratings).ok()?;
        let box_and_whiskers = Some([least, low, median, high, most]);
        Some(Group {
            name: name.into(),
            points: beyond,
            box_and_whiskers,
            mean: rating(cluster).into(),
        })
    };
    let chart = Chart {
        height: 160.0,
        key: Axis::new("Cluster", Unit::Number),
        value: Axis::new("Rating", Unit::Number),
        ..Chart::new("Rating of the whole game", Plot::Groups(named().filter_map(spread).collect()))
    };
    let caption =
        "The number of clusters is that with the best silhouette. Ratings run from −1 to 1.";
    [
        Block::table(
            ["Cluster", "What sets it apart"],
            ["Its mean", "Others’", "Cases", "Mean rating"],
            named().map(row),
        ),
        Block::Charts(vec![(chart, caption.into())]),
    ]
}
