//! Round numbers for an axis.

use super::Unit;

/// A range of values that begins and ends on a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    step: f64,
    pub unit: Unit,
}

impl Scale {
    /// Covers the finite `values` in about `steps` steps of 1, 2 or 5 times a power of ten.
    pub fn covering(values: impl IntoIterator<Item = f64>, steps: f64, unit: Unit) -> Self {
        let whole = if unit == Unit::Share { &[0.0, 1.0][..] } else { &[] };
        let values = values.into_iter().chain(whole.iter().copied()).filter(|v| v.is_finite());
        let ends = values.map(|v| [v, v]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        let [low, high] = ends.unwrap_or_default();
        let high = if high > low { high } else { low + low.abs().max(1.0) };
        let least = ((high - low) / steps.max(2.0)).max(f64::from(unit == Unit::Count));
        let power = 10_f64.powi(exponent(least));
        let multiple = [1.0, 2.0, 5.0].into_iter().find(|m| m * power >= least * (1.0 - SLACK));
        let step = multiple.unwrap_or(10.0) * power;
        let (low, high) = ((low / step + SLACK).floor(), (high / step - SLACK).ceil());
        Self { low: low * step, high: high * step, step, unit }
    }

    pub fn ticks(self) -> impl Iterator<Item = f64> {
        let count = ((self.high - self.low) / self.step).round() as usize;
        let first = (self.low / self.step).round();
        (0..=count).map(move |index| (first + index as f64) * self.step)
    }

    /// How far along a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }
}

/// Keeps a rounding error from adding a step.
const SLACK: f64 = 1e-9;

/// The power of ten of the first digit. Logarithms may differ between platforms; printing does not.
fn exponent(value: f64) -> i32 {
    format!("{value:e}").split_once('e').and_then(|(_, power)| power.parse().ok()).unwrap_or(0)
}

pub fn rounded(value: f64) -> String {
    let decimals = (2 - exponent(value)).clamp(0, 9) as usize;
    let text = format!("{value:.decimals$}");
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}
