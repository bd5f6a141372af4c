//! Lines, with bands for their intervals.

use super::frame::{Frame, Rule};
use super::scale::Scale;
use super::svg::{Point, Svg};
use super::{Chart, Series, Value};

/// Lines differ by more than colour, and one that lies on another leaves it visible.
const STROKES: [&str; 3] = [
    r#"stroke-width="2""#,
    r#"stroke-width="2" stroke-dasharray="7 4""#,
    r#"stroke-width="2" stroke-dasharray="2 3""#,
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines {
    /// Where along the key axis the values of each series lie, in rising order.
    pub positions: Vec<f64>,
    pub series: Vec<Series>,
}

impl Lines {
    /// Returns the chart's height.
    pub(super) fn draw(&self, chart: &Chart, svg: &mut Svg) -> f64 {
        let points = self.series.iter().flat_map(|series| self.points(series));
        let values = points.flat_map(|(_, value)| value.extremes()).chain([0.0]);
        let rules = [
            Scale::covering(self.positions.iter().copied(), chart.width / 50.0, chart.key.unit),
            Scale::covering(values, chart.height / 40.0, chart.value.unit),
        ];
        let frame =
            Frame::draw(chart, &self.series, rules.map(Rule::Scale), false, chart.height, svg);
        let radius = if frame.size[0] > 10.0 * self.positions.len() as f64 { 3.0 } else { 1.0 };
        for (index, series) in self.series.iter().enumerate() {
            let paint = series.colour_at(index).into();
            let trace = |pick: &dyn Fn(Value) -> Option<f64>| -> Vec<Point> {
                self.points(series).filter_map(|(key, v)| Some(frame.at(key, pick(v)?))).collect()
            };
            let mut band = trace(&|value| Some(value.interval?[0]));
            band.extend(trace(&|value| Some(value.interval?[1])).iter().rev());
            if !band.is_empty() {
                svg.area(&band, paint, r#"opacity="0.16""#);
            }
            svg.line(&trace(&|value| Some(value.value)), paint, STROKES[index % STROKES.len()]);
            for (key, value) in self.points(series) {
                let description = chart.describe(&chart.key.unit.write(key), series, value);
                svg.mark("point", &description, |svg| {
                    svg.dot(frame.at(key, value.value), radius, paint);
                });
            }
        }
        frame.height
    }

    fn points(&self, series: &Series) -> impl Iterator<Item = (f64, Value)> {
        let positions = self.positions.iter().enumerate().filter(|(_, key)| key.is_finite());
        positions.filter_map(|(index, &key)| Some((key, series.get(index)?)))
    }
}
