//! Spectral clustering, after Ng, Jordan and Weiss (2002).

use super::distances::{Distances, squared_distance};

const MOST_ROUNDS: usize = 200;
const RESTARTS: usize = 12;

/// Each case's cluster: among two, among three, and so on up to `most`. It stops short where there
/// are not that many different cases, and leaves at least two cases together.
pub fn cluster(distances: &Distances, most: usize) -> Vec<Vec<usize>> {
    let rows = &distances.rows;
    let different = (0..rows.len()).filter(|&it| !rows[it][..it].contains(&0.0)).count();
    let most = most.min(different).min(rows.len().saturating_sub(1));
    if most < 2 {
        return Vec::new();
    }
    let vectors = leading_eigenvectors(&affinities(distances), most);
    let embedded = |clusters: usize| {
        let point = |case: usize| unit(vectors[..clusters].iter().map(|it| it[case]).collect());
        k_means(&(0..rows.len()).map(point).collect::<Vec<_>>(), clusters)
    };
    (2..=most).map(embedded).collect()
}

/// Normalised by degree. An affinity is a half at the median distance. Cauchy's kernel stands in
/// for Gauss's, since it rounds alike on every machine, and it too has no negative eigenvalues.
fn affinities(distances: &Distances) -> Vec<Vec<f64>> {
    let mut apart: Vec<f64> = distances.pairs().map(|it| it.2).filter(|&it| it > 0.0).collect();
    apart.sort_by(f64::total_cmp);
    let scale = apart[apart.len() / 2];
    let kernel = |distance: &f64| 1.0 / (1.0 + (distance / scale) * (distance / scale));
    let mut rows: Vec<Vec<f64>> =
        distances.rows.iter().map(|row| row.iter().map(kernel).collect()).collect();
    let roots: Vec<f64> = rows.iter().map(|row| row.iter().sum::<f64>().sqrt()).collect();
    for (row, own) in rows.iter_mut().zip(&roots) {
        row.iter_mut().zip(&roots).for_each(|(cell, other)| *cell /= own * other);
    }
    rows
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn unit(vector: Vec<f64>) -> Vec<f64> {
    let length = dot(&vector, &vector).sqrt().max(f64::MIN_POSITIVE);
    vector.into_iter().map(|it| it / length).collect()
}

/// By power iteration, each kept at right angles to those before it.
fn leading_eigenvectors(matrix: &[Vec<f64>], count: usize) -> Vec<Vec<f64>> {
    let (mut found, mut random) = (Vec::<Vec<f64>>::new(), fastrand::Rng::with_seed(0));
    while found.len() < count {
        let mut vector: Vec<f64> = matrix.iter().map(|_| random.f64() - 0.5).collect();
        for _ in 0..MOST_ROUNDS {
            let mut next: Vec<f64> = matrix.iter().map(|row| dot(row, &vector)).collect();
            for earlier in &found {
                let shared = dot(earlier, &next);
                next.iter_mut().zip(earlier).for_each(|(it, along)| *it -= shared * along);
            }
            let last = std::mem::replace(&mut vector, unit(next));
            if squared_distance(&last, &vector) < 1e-18 {
                break;
            }
        }
        found.push(vector);
    }
    found
}

/// The best of several runs of Lloyd's method. Clusters are numbered as they first appear.
fn k_means(points: &[Vec<f64>], count: usize) -> Vec<usize> {
    let firsts = (0..points.len()).step_by(points.len().div_ceil(RESTARTS));
    let runs = firsts.map(|first| lloyd(points, first, count));
    let best = runs.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0;
    let mut seen = indexmap::IndexSet::<usize>::new();
    best.into_iter().map(|label| seen.insert_full(label).0).collect()
}

/// Starts from centres that are as far apart as can be. Also gives the sum of squared errors.
fn lloyd(points: &[Vec<f64>], first: usize, count: usize) -> (Vec<usize>, f64) {
    let nearest = |centres: &[Vec<f64>], point: &[f64]| {
        let gaps = centres.iter().map(|centre| squared_distance(centre, point)).enumerate();
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    };
    let mut centres = vec![points[first].clone()];
    while centres.len() < count {
        let gap = |point: &[f64]| nearest(&centres, point).1;
        centres.extend(points.iter().max_by(|a, b| gap(a).total_cmp(&gap(b))).cloned());
    }
    let mut labels = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let next: Vec<usize> = points.iter().map(|point| nearest(&centres, point).0).collect();
        if std::mem::replace(&mut labels, next) == labels {
            break;
        }
        for (label, centre) in centres.iter_mut().enumerate() {
            let members: Vec<_> = points.iter().zip(&labels).filter(|it| *it.1 == label).collect();
            for (axis, value) in centre.iter_mut().enumerate().filter(|_| !members.is_empty()) {
                *value = members.iter().map(|it| it.0[axis]).sum::<f64>() / members.len() as f64;
            }
        }
    }
    (labels, points.iter().map(|point| nearest(&centres, point).1).sum())
}
