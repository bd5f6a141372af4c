//! Numbers and tests, written as papers write them.

use crate::analysis::Finding;
use crate::stats::{Summary, TTest};

/// Stands for a number that there is not.
pub const NONE: &str = "–";
const SIGNIFICANCE: f64 = 0.05;

pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let is_negative = value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit));
    if is_negative { format!("−{digits}") } else { digits }
}

pub fn optional(value: Option<f64>, write: impl Fn(f64) -> String) -> String {
    value.map_or(NONE.to_owned(), write)
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn p_value(p: f64) -> String {
    if p < 0.001 { "< 0.001".to_owned() } else { format!("{p:.3}") }
}

pub fn p_equals(p: f64) -> String {
    format!("p {}{}", if p < 0.001 { "" } else { "= " }, p_value(p))
}

pub fn is_significant(p: f64) -> bool {
    p < SIGNIFICANCE
}

pub fn interval([low, high]: [f64; 2], decimals: usize) -> String {
    format!("[{}, {}]", fixed(low, decimals), fixed(high, decimals))
}

pub fn degrees(df: f64) -> String {
    fixed(df, usize::from(df.fract() != 0.0))
}

pub fn t_statistic(test: &TTest) -> String {
    format!("t({}) = {}", degrees(test.df), fixed(test.t, 2))
}

pub fn t_test(finding: &Finding<TTest>, decimals: usize, unit: &str) -> String {
    match finding {
        Finding::Result(test) => format!(
            "{}{unit}, 95% CI {}, {}, {}, d = {}",
            fixed(test.estimate, decimals),
            interval(test.interval, decimals),
            t_statistic(test),
            p_equals(test.p),
            fixed(test.d, 2)
        ),
        Finding::Undefined(reason) => format!("not tested, because {reason}"),
    }
}

pub fn mean_and_sd(summary: &Summary, decimals: usize, unit: &str) -> String {
    let sd = summary.sd.map(|sd| format!(" (SD {})", fixed(sd, decimals))).unwrap_or_default();
    format!("{}{unit}{sd}", fixed(summary.mean, decimals))
}

pub fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
