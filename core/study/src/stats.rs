//! Statistical tests. Each agrees with SciPy, or says why the data cannot support it.

use std::fmt;

use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, Normal, StudentsT};

/// Of every confidence interval.
const CONFIDENCE: f64 = 0.95;
/// Above the critical value for one degree of freedom, which is the largest.
const MOST_CRITICAL_T: f64 = 16.0;

/// Why there is no statistic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Undefined {
    TooFew,
    NoVariance,
    OutOfRange,
}

impl fmt::Display for Undefined {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooFew => "there are too few observations",
            Self::NoVariance => "the values do not vary",
            Self::OutOfRange => "a value is out of range",
        })
    }
}

pub type Result<T> = std::result::Result<T, Undefined>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub n: usize,
    pub mean: f64,
    /// The sample standard deviation; `None` for a single value.
    pub sd: Option<f64>,
}

impl Summary {
    pub fn of(values: &[f64]) -> Result<Self> {
        let mean = mean(values)?;
        let n = values.len();
        let squares = in_range(values.iter().map(|value| square(value - mean)).sum())?;
        Ok(Self { n, mean, sd: (n > 1).then(|| (squares / (n - 1) as f64).sqrt()) })
    }

    pub fn standard_error(&self) -> Option<f64> {
        Some(self.sd? / (self.n as f64).sqrt())
    }
}

/// A box plot's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    /// By linear interpolation, as in R and NumPy.
    pub quartiles: [f64; 3],
    /// The furthest values within 1.5 interquartile ranges of the box.
    pub whiskers: [f64; 2],
    pub beyond: Vec<f64>,
}

impl Spread {
    pub fn of(values: &[f64]) -> Result<Self> {
        Summary::of(values)?;
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        let quartiles = [0.25, 0.5, 0.75].map(|share| {
            let at = share * (sorted.len() - 1) as f64;
            let (below, above) = (sorted[at as usize], sorted[at.ceil() as usize]);
            below + at.fract() * (above - below)
        });
        let [low, _, high] = quartiles;
        let fences = low - 1.5 * (high - low)..=high + 1.5 * (high - low);
        let (within, beyond): (Vec<f64>, _) = sorted.iter().partition(|v| fences.contains(*v));
        let whiskers = within.iter().fold([low, high], |[low, high], &v| [low.min(v), high.max(v)]);
        Ok(Self { quartiles, whiskers, beyond })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TTest {
    /// The mean, or the first mean less the second.
    pub estimate: f64,
    pub interval: [f64; 2],
    pub t: f64,
    pub df: f64,
    /// Two-sided.
    pub p: f64,
    /// Cohen's d: the estimate over the standard deviation of the differences, or for Welch's
    /// test over the root mean of the two variances.
    pub d: f64,
}

/// Tests a mean against zero.
pub fn one_sample_t(values: &[f64]) -> Result<TTest> {
    let summary = Summary::of(values)?;
    t_of_mean(summary, summary.mean)
}

pub fn paired_t(pairs: &[[f64; 2]]) -> Result<TTest> {
    let differences: Vec<f64> = pairs.iter().map(|[a, b]| a - b).collect();
    let size = pairs.iter().flatten().fold(0.0, |size, value| value.abs().max(size));
    t_of_mean(Summary::of(&differences)?, size)
}

pub fn welch_t(a: Summary, b: Summary) -> Result<TTest> {
    let (Some(sd_a), Some(sd_b)) = (a.sd, b.sd) else { return Err(Undefined::TooFew) };
    let sd = ((square(sd_a) + square(sd_b)) / 2.0).sqrt();
    varies(sd, a.mean.abs().max(b.mean.abs()))?;
    let (n_a, n_b) = (a.n as f64, b.n as f64);
    let (error_a, error_b) = (square(sd_a) / n_a, square(sd_b) / n_b);
    let error = error_a + error_b;
    let df = 1.0 / (square(error_a / error) / (n_a - 1.0) + square(error_b / error) / (n_b - 1.0));
    t_test(a.mean - b.mean, error.sqrt(), df, sd)
}

fn t_of_mean(Summary { n, mean, sd }: Summary, size: f64) -> Result<TTest> {
    let sd = sd.ok_or(Undefined::TooFew)?;
    varies(sd, size)?;
    t_test(mean, sd / (n as f64).sqrt(), (n - 1) as f64, sd)
}

fn t_test(estimate: f64, error: f64, df: f64, sd: f64) -> Result<TTest> {
    let (t, distribution) = (in_range(estimate / error)?, students_t(df)?);
    // The library's own inverse is right to only five figures for very large samples.
    let margin = error * where_tail_ends(MOST_CRITICAL_T, |t| distribution.sf(t));
    let interval = [estimate - margin, estimate + margin];
    Ok(TTest { estimate, interval, t, df, p: 2.0 * distribution.sf(t.abs()), d: estimate / sd })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MannWhitney {
    /// Of the first sample: the pairs in which it is higher, with ties counting half.
    pub u: f64,
    pub z: f64,
    /// Two-sided.
    pub p: f64,
    /// The effect size, z / √N.
    pub r: f64,
}

/// By the normal approximation, corrected for ties and continuity.
pub fn mann_whitney(a: &[f64], b: &[f64]) -> Result<MannWhitney> {
    mean(a).and(mean(b))?;
    let mut all: Vec<(f64, bool)> =
        a.iter().map(|&v| (v, true)).chain(b.iter().map(|&v| (v, false))).collect();
    all.sort_by(|x, y| x.0.total_cmp(&y.0));
    let (mut ranks, mut ties, mut below) = (0.0, 0.0, 0.0);
    for equal in all.chunk_by(|x, y| x.0 == y.0) {
        if equal.len() == all.len() {
            return Err(Undefined::NoVariance);
        }
        let count = equal.len() as f64;
        ranks += (below + (count + 1.0) / 2.0) * equal.iter().filter(|v| v.1).count() as f64;
        ties += count * (square(count) - 1.0);
        below += count;
    }
    let (n_a, n_b, n) = (a.len() as f64, b.len() as f64, all.len() as f64);
    let u = ranks - n_a * (n_a + 1.0) / 2.0;
    let sd = (n_a * n_b / 12.0 * (n + 1.0 - ties / (n * (n - 1.0)))).sqrt();
    let excess = u - n_a * n_b / 2.0;
    let z = (excess.abs() - 0.5).max(0.0).copysign(excess) / sd;
    Ok(MannWhitney { u, z, p: 2.0 * Normal::standard().sf(z.abs()), r: z / n.sqrt() })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BinomialTest {
    pub share: f64,
    /// Clopper and Pearson's, and always two-sided.
    pub interval: [f64; 2],
    pub p: f64,
}

/// An exact test against even chances. One-sided, it asks whether there are more `wins`.
pub fn binomial(wins: u64, losses: u64, is_one_sided: bool) -> Result<BinomialTest> {
    let n = wins + losses;
    if n == 0 {
        return Err(Undefined::TooFew);
    }
    let at_most = |k, chance| Binomial::new(chance, n).expect("chances are from 0 to 1").cdf(k);
    let p = if is_one_sided {
        at_most(losses, 0.5)
    } else {
        (2.0 * at_most(wins.min(losses), 0.5)).min(1.0)
    };
    // The highest chance under which so few are still plausible.
    let highest = |k| where_tail_ends(1.0, |chance| at_most(k, chance));
    let interval = [1.0 - highest(losses), highest(wins)];
    Ok(BinomialTest { share: wins as f64 / n as f64, interval, p })
}

/// Adjusts p values to control the false discovery rate, keeping their order.
pub fn benjamini_hochberg(ps: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..ps.len()).collect();
    order.sort_by(|&a, &b| ps[a].total_cmp(&ps[b]));
    let (mut adjusted, mut least) = (vec![0.0; ps.len()], 1.0_f64);
    for (rank, &index) in order.iter().enumerate().rev() {
        least = least.min(ps[index] * ps.len() as f64 / (rank + 1) as f64);
        adjusted[index] = least;
    }
    adjusted
}

/// Of the least-squares line through points `[x, y]`.
pub fn slope(points: &[[f64; 2]]) -> Result<f64> {
    let ([x, _], covariance) = covary(points)?;
    in_range(covariance / square(sd_of(x)?))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correlation {
    pub r: f64,
    pub df: f64,
    /// Two-sided.
    pub p: f64,
}

pub fn pearson(points: &[[f64; 2]]) -> Result<Correlation> {
    if points.len() < 3 {
        return Err(Undefined::TooFew);
    }
    let ([x, y], covariance) = covary(points)?;
    let r = in_range(covariance / sd_of(x)? / sd_of(y)?)?.clamp(-1.0, 1.0);
    let df = (points.len() - 2) as f64;
    let t = r.abs() * (df / (1.0 - square(r))).sqrt();
    Ok(Correlation { r, df, p: 2.0 * students_t(df)?.sf(t) })
}

/// Where, from 0 to `most`, a falling probability is what a confidence interval leaves to a side.
fn where_tail_ends(most: f64, tail: impl Fn(f64) -> f64) -> f64 {
    let halve = |[low, high]: [f64; 2], _| match f64::midpoint(low, high) {
        middle if tail(middle) > (1.0 - CONFIDENCE) / 2.0 => [middle, high],
        middle => [low, middle],
    };
    (0..52).fold([0.0, most], halve)[1]
}

fn covary(points: &[[f64; 2]]) -> Result<([Summary; 2], f64)> {
    let along = |axis: usize| Summary::of(&points.iter().map(|p| p[axis]).collect::<Vec<_>>());
    let (x, y) = (along(0)?, along(1)?);
    let products: f64 = points.iter().map(|p| (p[0] - x.mean) * (p[1] - y.mean)).sum();
    Ok(([x, y], products / (points.len() - 1) as f64))
}

fn mean(values: &[f64]) -> Result<f64> {
    match values.len() {
        0 => Err(Undefined::TooFew),
        n => in_range(values.iter().sum::<f64>() / n as f64),
    }
}

fn sd_of(summary: Summary) -> Result<f64> {
    let sd = summary.sd.ok_or(Undefined::TooFew)?;
    varies(sd, summary.mean).map(|()| sd)
}

/// Rounding leaves equal values of a given `size` a trace of variance, which must not be tested.
fn varies(sd: f64, size: f64) -> Result<()> {
    if sd > 1e-11 * size.abs() { Ok(()) } else { Err(Undefined::NoVariance) }
}

fn students_t(df: f64) -> Result<StudentsT> {
    StudentsT::new(0.0, 1.0, in_range(df)?).map_err(|_| Undefined::TooFew)
}

/// Leaves room to square a value, or to draw an axis past it.
fn in_range(value: f64) -> Result<f64> {
    if value.abs() < 1e150 { Ok(value) } else { Err(Undefined::OutOfRange) }
}

fn square(value: f64) -> f64 {
    value * value
}
