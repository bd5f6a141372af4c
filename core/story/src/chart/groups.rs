//! How values are spread within groups: as boxes, or as scattered points.

use super::frame::{Frame, Rule};
use super::scale::Scale;
use super::svg::{Paint, Svg};
use super::{Chart, Colour, Series, Value};

/// In pixels.
const MOST_HALF_WIDTH: f64 = 36.0;
/// Its multiples fill a range evenly, so points are spread out with no randomness.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
const STROKE: &str = r#"stroke-width="1.5""#;

/// With a box, a box plot whose points are those beyond the whiskers; without, a scatter plot.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    pub points: Vec<f64>,
    /// Lower whisker, the three quartiles, and upper whisker.
    pub box_and_whiskers: Option<[f64; 5]>,
    /// Drawn beside the rest, with its interval.
    pub mean: Value,
}

/// Returns the chart's height.
pub(super) fn draw(groups: &[Group], chart: &Chart, svg: &mut Svg) -> f64 {
    let names: Vec<String> = groups.iter().map(|group| group.name.clone()).collect();
    let values = groups.iter().flat_map(|group| {
        let marks = group.points.iter().chain(group.box_and_whiskers.iter().flatten());
        marks.copied().chain(group.mean.extremes())
    });
    let unit = chart.value.unit;
    let scale = Scale::covering(values, chart.height / 40.0, unit);
    let rules = [Rule::Categories(&names), Rule::Scale(scale)];
    let frame = Frame::draw(chart, &[], rules, false, chart.height, svg);
    let half = (MOST_HALF_WIDTH * groups.len() as f64 / frame.size[0]).min(0.25);
    let means = Series::new("mean", groups.iter().map(|group| group.mean));

    for (index, group) in groups.iter().enumerate() {
        let paint = Colour::CYCLE[index % Colour::CYCLE.len()].into();
        let at = |across: f64, value| frame.at(index as f64 + 0.5 + across * half, value);
        let scatter = if group.box_and_whiskers.is_some() { 0.3 } else { 1.0 };
        svg.decoration(|svg| {
            svg.faintly(|svg| {
                for (place, &value) in (1..).zip(&group.points).filter(|(_, v)| v.is_finite()) {
                    let across = 2.0 * (f64::from(place) * GOLDEN_RATIO).fract() - 1.0;
                    svg.dot(at(across * scatter, value), 2.2, paint);
                }
            });
        });
        if let Some(five) = group.box_and_whiskers.filter(|all| all.iter().all(|v| v.is_finite())) {
            let [least, low, median, high, most] = five;
            let [_, from, middle, to, _] = five.map(|value| unit.write(value));
            let description = format!("{}: median {middle}, quartiles {from} and {to}", group.name);
            svg.mark("box", &description, |svg| {
                let outline = [at(-1.0, low), at(1.0, low), at(1.0, high), at(-1.0, high)];
                let style = r#"fill-opacity="0.18" stroke="currentColor" stroke-width="1.5""#;
                svg.area(&outline, paint, style);
                svg.line(&[at(-1.0, median), at(1.0, median)], paint, r#"stroke-width="3""#);
                for (edge, end) in [(low, least), (high, most)] {
                    let whisker = [at(0.0, edge), at(0.0, end), at(-0.4, end), at(0.4, end)];
                    svg.line(&whisker, paint, STROKE);
                }
            });
        }
        if let Some(mean) = means.get(index) {
            svg.mark("mean", &chart.describe(&group.name, &means, mean), |svg| {
                if let Some(ends) = mean.interval {
                    let cap = |end| [1.4, 1.25, 1.55, 1.4].map(|across| at(across, end));
                    svg.line(ends.map(cap).as_flattened(), Paint::INK, STROKE);
                }
                svg.dot(at(1.4, mean.value), 2.5, Paint::INK);
            });
        }
    }
    frame.height
}
