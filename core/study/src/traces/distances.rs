//! The distances between all pairs of cases, and the statistics that need nothing else.

use serde::Serialize;

use crate::stats;

/// With the order as it is, they make 200, so the least p is 0.005.
const SHUFFLES: u32 = 199;

pub struct Distances {
    pub(super) rows: Vec<Vec<f64>>,
}

/// Mantel's test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Agreement {
    /// Pearson's, over all pairs.
    pub r: f64,
    /// One-sided. Pairs are not independent, so it comes from shuffling the cases.
    pub p: f64,
}

/// How well some clusters part the cases. Distances are shares of the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Partition {
    pub clusters: usize,
    /// The mean distance between two cases of one cluster.
    pub within: f64,
    /// The same, of different clusters.
    pub between: f64,
    /// Rousseeuw's, from -1 to 1.
    pub silhouette: f64,
}

pub(super) fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum()
}

impl Distances {
    pub fn new(count: usize, between: impl Fn(usize, usize) -> f64) -> Self {
        Self { rows: (0..count).map(|a| (0..count).map(|b| between(a, b)).collect()).collect() }
    }

    pub fn euclidean(points: &[Vec<f64>]) -> Self {
        Self::new(points.len(), |a, b| squared_distance(&points[a], &points[b]).sqrt())
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        (0..self.rows.len()).flat_map(move |a| (0..a).map(move |b| (a, b, self.rows[a][b])))
    }

    pub fn agreement(&self, other: &Self) -> stats::Result<Agreement> {
        let points: Vec<_> = self.pairs().map(|(a, b, it)| [it, other.rows[a][b]]).collect();
        let r = stats::pearson(&points)?.r;
        // A shuffle changes no mean or variance, so the sum of products ranks it as r would.
        let products = |order: &[u32]| {
            let row = |(a, &to): (usize, &u32)| {
                let (own, others) = (&self.rows[a][..a], &other.rows[to as usize]);
                own.iter().zip(order).map(|(it, &b)| it * others[b as usize]).sum::<f64>()
            };
            order.iter().enumerate().map(row).sum::<f64>()
        };
        let mut order: Vec<u32> = (0..self.rows.len() as u32).collect();
        // Rounding must not break a tie.
        let observed = products(&order) * (1.0 - 1e-12);
        let (mut random, mut as_high) = (fastrand::Rng::with_seed(0), 1);
        for _ in 0..SHUFFLES {
            // The library's shuffle draws differently on 32-bit machines.
            (1..order.len()).for_each(|at| order.swap(at, random.u32(..=at as u32) as usize));
            as_high += u32::from(products(&order) >= observed);
        }
        Ok(Agreement { r, p: f64::from(as_high) / f64::from(SHUFFLES + 1) })
    }

    /// `labels` gives each case's cluster, from 0.
    pub fn partition(&self, labels: &[usize]) -> Partition {
        let clusters = labels.iter().max().map_or(0, |last| last + 1);
        let greatest = self.pairs().fold(0.0, |most, pair| pair.2.max(most));
        let mean = |is_within: bool| {
            let pairs = self.pairs().filter(|&(a, b, _)| (labels[a] == labels[b]) == is_within);
            let (sum, count) = pairs.fold((0.0, 0.0), |(sum, count), it| (sum + it.2, count + 1.0));
            sum / f64::max(count, 1.0) / greatest
        };
        let silhouette = |(row, &own): (&Vec<f64>, &usize)| {
            let mut totals = vec![(0.0, 0.0); clusters];
            for (distance, &label) in row.iter().zip(labels) {
                totals[label] = (totals[label].0 + distance, totals[label].1 + 1.0);
            }
            let (sum, size) = totals.remove(own);
            let near = sum / (size - 1.0);
            let far = totals.iter().map(|(sum, size)| sum / size).fold(f64::MAX, f64::min);
            if size > 1.0 && near != far { (far - near) / far.max(near) } else { 0.0 }
        };
        let silhouette =
            self.rows.iter().zip(labels).map(silhouette).sum::<f64>() / labels.len() as f64;
        Partition { clusters, within: mean(true), between: mean(false), silhouette }
    }
}
