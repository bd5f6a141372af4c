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
            let last = labels.len() as i64 - 1;
            let step = (5 * (2 * point as i64 - last) / last.max(1)) as i8;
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
