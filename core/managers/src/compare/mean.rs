//! Means with their intervals.

use serde::{Deserialize, Serialize};

/// The normal distribution's 97.5th percentile.
pub(super) const Z: f64 = 1.959_963_984_540_054;

/// A mean, with its 95% interval by the normal approximation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// Gathers values by Welford's method, without keeping them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        let gap = value - self.mean;
        self.mean += gap / self.count;
        self.squares += gap * (value - self.mean);
    }

    /// 0 with fewer than two values.
    pub fn standard_error(&self) -> f64 {
        (self.squares / (self.count * (self.count - 1.0)).max(1.0)).sqrt()
    }

    pub fn mean(&self) -> Option<Mean> {
        let (value, margin) = (self.mean, Z * self.standard_error());
        (self.count > 0.0).then_some(Mean { value, low: value - margin, high: value + margin })
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}
