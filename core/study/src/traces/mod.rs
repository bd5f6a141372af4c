//! Whether players who play alike also rate alike, and what kinds of player there are: the analysis
//! of a case base in Sharma, Ontañón, Mehta and Ram (2010), section 5.2.

mod distances;
mod spectral;

use plotwright_managers::director::Trace;
use plotwright_story::Story;
use plotwright_story::cases::{Case, Cases};
use plotwright_story::direction::{Direction, Feature};
use serde::Serialize;

pub use self::distances::{Agreement, Distances, Partition};
pub use self::spectral::cluster;
use crate::analysis::Finding;
use crate::stats::Summary;

/// The work grows with the square of this. More cases are sampled evenly.
pub const MOST_CASES: usize = 300;
/// With this many cases from people, the simulated ones are left out.
pub const ENOUGH_PEOPLE: usize = 10;
pub const MOST_CLUSTERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TraceAnalysis {
    /// In the case base.
    pub held: usize,
    pub analysed: usize,
    /// Among those analysed.
    pub simulated: usize,
    pub groups: Vec<FeatureGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FeatureGroup {
    /// `None` for the time per action, which cannot steer a game.
    pub feature: Option<Feature>,
    /// Whether the story's director compares players by it.
    pub is_in_use: bool,
    /// Those that record it.
    pub cases: usize,
    /// Between how far apart two cases are in these features, and in their ratings.
    pub agreement: Finding<Agreement>,
    /// Into two clusters, three and four, as far as there are enough cases that differ.
    pub partitions: Vec<Partition>,
    /// Of the partition with the best silhouette, the largest first.
    pub clusters: Vec<Cluster>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cluster {
    /// The feature that most sets it apart from the other players.
    pub feature: String,
    pub mean: f64,
    pub others_mean: f64,
    /// Each member's rating of the whole game.
    pub ratings: Vec<f64>,
}

impl TraceAnalysis {
    pub fn of(story: &Story, cases: &Cases) -> Self {
        let people = cases.cases.iter().filter(|case| !case.is_simulated).count();
        let is_wanted = |case: &Case| people < ENOUGH_PEOPLE || !case.is_simulated;
        let wanted = cases.cases.iter().filter(|case| is_wanted(case)).count();
        let plays = cases.cases.iter().zip(Trace::of_cases(story, cases));
        let plays = plays.filter(|(case, _)| is_wanted(case)).enumerate();
        let sampled = plays.filter(|(index, _)| index * MOST_CASES % wanted < MOST_CASES);
        let plays: Vec<(&Case, Trace)> = sampled.map(|(_, play)| play).collect();

        let features = Feature::ALL.map(Some).into_iter().chain([None]);
        Self {
            held: cases.cases.len(),
            analysed: plays.len(),
            simulated: plays.iter().filter(|(case, _)| case.is_simulated).count(),
            groups: features.map(|it| FeatureGroup::of(it, &story.direction, &plays)).collect(),
        }
    }
}

/// The root mean square difference, over the whole game and each plot point that both rated.
fn rating_distance(a: &Case, b: &Case) -> f64 {
    let shared = a.points.iter().filter_map(|point| {
        Some(point.rating? - b.points.iter().find(|other| other.what == point.what)?.rating?)
    });
    let gaps = shared.chain([a.overall - b.overall]);
    let (sum, count) = gaps.fold((0.0, 0.0), |(sum, count), gap| (sum + gap * gap, count + 1.0));
    f64::sqrt(sum / count)
}

impl FeatureGroup {
    fn of(feature: Option<Feature>, direction: &Direction, plays: &[(&Case, Trace)]) -> Self {
        let measure = |case: &Case, trace: &Trace| match feature {
            _ if case.trace.is_empty() => None,
            None => Some(vec![case.seconds? / case.trace.len() as f64]),
            Some(Feature::Experience) => Some(vec![f64::from(case.experience? as u8)]),
            Some(feature) => Some(trace.features(direction, &[feature], usize::MAX)),
        };
        let names = match feature {
            None => vec!["seconds per action".to_owned()],
            Some(Feature::Experience) => vec!["experience (novice 0, expert 2)".to_owned()],
            Some(feature) => Trace::feature_names(direction, feature),
        };
        let measured =
            plays.iter().filter_map(|(case, trace)| Some((*case, measure(case, trace)?)));
        let (cases, rows): (Vec<&Case>, Vec<Vec<f64>>) = measured.unzip();
        let distances = Distances::euclidean(&rows);
        let ratings = Distances::new(cases.len(), |a, b| rating_distance(cases[a], cases[b]));

        let labellings = cluster(&distances, MOST_CLUSTERS);
        let partitions: Vec<Partition> =
            labellings.iter().map(|it| distances.partition(it)).collect();
        let best = labellings.iter().zip(&partitions).rev();
        let best = best.max_by(|a, b| a.1.silhouette.total_cmp(&b.1.silhouette));
        let describe = |(labels, partition): (&Vec<usize>, &Partition)| {
            let cluster = |label| Cluster::of(|case| labels[case] == label, &cases, &rows, &names);
            (0..partition.clusters).filter_map(cluster).collect::<Vec<_>>()
        };
        let mut clusters = best.map(describe).unwrap_or_default();
        clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.ratings.len()));
        Self {
            feature,
            is_in_use: feature.is_some_and(|it| direction.rules.features.contains(&it)),
            cases: cases.len(),
            agreement: distances.agreement(&ratings).into(),
            partitions,
            clusters,
        }
    }

    pub fn title(&self) -> &'static str {
        match self.feature {
            Some(Feature::Actions) => "Actions",
            Some(Feature::FirstVisits) => "First visits",
            Some(Feature::Director) => "Director’s actions",
            Some(Feature::Topics) => "Topics met",
            Some(Feature::Styles) => "Play styles",
            Some(Feature::Experience) => "Experience",
            None => "Time per action",
        }
    }
}

impl Cluster {
    fn of(
        is_member: impl Fn(usize) -> bool,
        cases: &[&Case],
        rows: &[Vec<f64>],
        names: &[String],
    ) -> Option<Self> {
        let (members, others): (Vec<usize>, _) = (0..cases.len()).partition(|&it| is_member(it));
        let mean = |some: &[usize], column: usize| {
            let values: Vec<f64> = some.iter().map(|&it| rows[it][column]).collect();
            Summary::of(&values).ok().map(|summary| summary.mean)
        };
        let means =
            (0..names.len()).filter_map(|it| Some((it, mean(&members, it)?, mean(&others, it)?)));
        // Shares of one whole mirror each other, and "more of this" says more than "less of that".
        let lead =
            |&(_, own, other): &(usize, f64, f64)| f64::max(own - other, (other - own) / 2.0);
        let (column, mean, others_mean) = means.max_by(|a, b| lead(a).total_cmp(&lead(b)))?;
        let ratings = members.iter().map(|&it| cases[it].overall).collect();
        Some(Self { feature: names[column].clone(), mean, others_mean, ratings })
    }
}
