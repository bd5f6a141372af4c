//! Bars: upright or horizontal, side by side or stacked.

use super::frame::{Frame, Rule};
use super::scale::Scale;
use super::svg::{Paint, Svg};
use super::{Chart, Series, Value};

/// In pixels.
const HORIZONTAL_THICKNESS: f64 = 14.0;
const MOST_THICKNESS: f64 = 44.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bars {
    pub categories: Vec<String>,
    pub series: Vec<Series>,
    pub is_horizontal: bool,
    pub is_stacked: bool,
}

struct Bar {
    category: usize,
    series: usize,
    /// Where it starts: at zero, or on the bar below.
    base: f64,
    value: Value,
}

impl Bars {
    /// Returns the chart's height.
    pub(super) fn draw(&self, chart: &Chart, svg: &mut Svg) -> f64 {
        let bars = self.bars();
        let abreast = if self.is_stacked { 1.0 } else { self.series.len().max(1) as f64 };
        let count = self.categories.len().max(1) as f64;
        let (height, steps) = if self.is_horizontal {
            (count * (abreast * HORIZONTAL_THICKNESS + 12.0), chart.width / 130.0)
        } else {
            (chart.height, chart.height / 40.0)
        };
        let reach = bars.iter().flat_map(|bar| bar.value.extremes().map(|end| bar.base + end));
        let scale = Scale::covering(reach.chain([0.0]), steps, chart.value.unit);
        let rules = [Rule::Categories(&self.categories), Rule::Scale(scale)];
        let frame = Frame::draw(chart, &self.series, rules, self.is_horizontal, height, svg);

        // From here on, lengths along the key axis are in categories.
        let pixel = count / frame.size[usize::from(self.is_horizontal)];
        let thickness = if self.is_horizontal {
            HORIZONTAL_THICKNESS * pixel
        } else {
            (0.8 / abreast).min(MOST_THICKNESS * pixel)
        };
        for Bar { category, series: index, base, value } in bars {
            let place = if self.is_stacked { 0.0 } else { index as f64 };
            let middle = category as f64 + 0.5 + (place + 0.5 - abreast / 2.0) * thickness;
            let at = |across: f64, value: f64| frame.at(middle + across * thickness, base + value);
            let series = &self.series[index];
            svg.mark("bar", &chart.describe(&self.categories[category], series, value), |svg| {
                svg.rect(at(-0.46, 0.0), at(0.46, value.value), series.colour_at(index).into());
                if let Some([low, high]) = value.interval {
                    let cap = |end| [at(0.0, end), at(-0.25, end), at(0.25, end), at(0.0, end)];
                    let whisker = [cap(low), cap(high)].concat();
                    svg.line(&whisker, Paint::INK, r#"stroke-width="1.4""#);
                }
            });
        }
        frame.height
    }

    fn bars(&self) -> Vec<Bar> {
        let mut bars = Vec::new();
        for category in 0..self.categories.len() {
            // Negative values stack downward.
            let mut tops = [0.0; 2];
            for (series, values) in self.series.iter().enumerate() {
                let Some(value) = values.get(category) else { continue };
                let top = &mut tops[usize::from(value.value < 0.0)];
                bars.push(Bar { category, series, base: *top, value });
                *top += if self.is_stacked { value.value } else { 0.0 };
            }
        }
        bars
    }
}
