//! Ratings as stacked bars, coloured from one end of their scale to the other.

use super::{Bars, Colour, Series};

impl Bars {
    /// Each row has a name, and a count for each of the scale's `labels` from low to high.
    /// The values are shares of the row.
    pub fn likert(labels: &[String], rows: &[(&str, &[u64])]) -> Self {
        let series = labels.iter().enumerate().map(|(point, label)| {
            let share = |(_, counts): &(&str, &[u64])| {
                counts.get(point).map_or(0.0, |&n| n as f64) / counts.iter().sum::<u64>() as f64
            };
            let last = labels.len() - 1;
            // Rounded outward, so that only a true midpoint is neutral.
            let strength = (5 * last.abs_diff(2 * point)).div_ceil(last.max(1)) as i8;
            let step = if 2 * point < last { -strength } else { strength };
            Series::new(label, rows.iter().map(share)).coloured(Colour::Diverging(step))
        });
        Self {
            categories: rows.iter().map(|&(name, _)| name.to_owned()).collect(),
            series: series.collect(),
            is_horizontal: true,
            is_stacked: true,
        }
    }
}
