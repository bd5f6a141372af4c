//! What every plot has around it: title, legend, axes and grid.

use super::scale::Scale;
use super::svg::{LINE_HEIGHT, Paint, Point, Svg, clip, text_width};
use super::{Chart, Series};

const MARGIN: f64 = 6.0;
const MIDDLE: &str = r#"text-anchor="middle""#;
/// Labels of categories are cut to this width before any is left out.
const LEAST_LABEL_WIDTH: f64 = 40.0;

/// What an axis measures.
#[derive(Clone, Copy)]
pub enum Rule<'a> {
    Scale(Scale),
    /// Category `i` spans from `i` to `i + 1`.
    Categories(&'a [String]),
}

impl Rule<'_> {
    fn share(self, value: f64) -> f64 {
        match self {
            Self::Scale(scale) => scale.share(value),
            Self::Categories(names) => value / names.len().max(1) as f64,
        }
    }

    fn ticks(self) -> Vec<(f64, String)> {
        match self {
            Self::Scale(scale) => scale.ticks().map(|at| (at, scale.unit.write(at))).collect(),
            Self::Categories(names) => (names.iter().zip(0..))
                .map(|(name, i)| (f64::from(i) + 0.5, name.clone()))
                .collect(),
        }
    }
}

pub struct Frame<'a> {
    key: Rule<'a>,
    value: Rule<'a>,
    /// Whether keys run down the side, and values across.
    is_horizontal: bool,
    corner: Point,
    pub size: Point,
    /// Of the whole chart.
    pub height: f64,
}

impl<'a> Frame<'a> {
    /// Draws all but the marks, about a plot of the given height.
    pub fn draw(
        chart: &Chart,
        series: &[Series],
        [key, value]: [Rule<'a>; 2],
        is_horizontal: bool,
        height: f64,
        svg: &mut Svg,
    ) -> Self {
        let mut axes = [(key, &chart.key.label), (value, &chart.value.label)];
        if is_horizontal {
            axes.reverse();
        }
        let [(across, across_label), (side, side_label)] = axes;
        let widest = |rule: Rule| rule.ticks().iter().map(|t| text_width(&t.1)).fold(0.0, f64::max);
        let side_width = widest(side).min(chart.width * 0.42);
        let left = MARGIN + side_width + 8.0;
        let overhang = if matches!(across, Rule::Scale(_)) { widest(across) / 2.0 } else { 0.0 };
        let size = [(chart.width - left - MARGIN - overhang).max(1.0), height];
        let mut frame = Self { key, value, is_horizontal, corner: [left, 0.0], size, height };

        svg.decoration(|svg| {
            let top = head(chart, series, side_label, svg) + 8.0;
            let (right, bottom) = (left + size[0], top + height);
            frame.corner[1] = top;
            for (at, text) in side.ticks() {
                let y = frame.y(side, at);
                if matches!(side, Rule::Scale(_)) {
                    svg.line(&[[left, y], [right, y]], Paint::GRID, "");
                }
                let text = clip(&text, side_width);
                svg.text([left - 8.0, y], &text, Paint::SOFT, r#"text-anchor="end""#);
            }
            let ticks = across.ticks();
            let pitch = size[0] * (across.share(ticks.get(1).map_or(1.5, |t| t.0)))
                - size[0] * across.share(ticks.first().map_or(0.5, |t| t.0));
            let needed = widest(across).min(LEAST_LABEL_WIDTH.max(overhang * 2.0)) + 4.0;
            let stride = (needed / pitch).ceil().max(1.0);
            for (at, text) in ticks.iter().step_by(stride as usize) {
                let x = frame.x(across, *at);
                if is_horizontal {
                    svg.line(&[[x, top], [x, bottom]], Paint::GRID, "");
                }
                let text = clip(text, pitch * stride - 4.0);
                svg.text([x, bottom + 11.0], &text, Paint::SOFT, MIDDLE);
            }
            frame.height = bottom + LINE_HEIGHT + MARGIN;
            if !across_label.is_empty() {
                let at = [left + size[0] / 2.0, frame.height + 6.0];
                svg.text(at, &clip(across_label, size[0]), Paint::SOFT, MIDDLE);
                frame.height += LINE_HEIGHT + 2.0;
            }
        });
        frame
    }

    /// Where a key and a value fall.
    pub fn at(&self, key: f64, value: f64) -> Point {
        if self.is_horizontal {
            [self.x(self.value, value), self.y(self.key, key)]
        } else {
            [self.x(self.key, key), self.y(self.value, value)]
        }
    }

    fn x(&self, rule: Rule, at: f64) -> f64 {
        self.corner[0] + self.size[0] * rule.share(at)
    }

    /// Values rise, and categories are read downward.
    fn y(&self, rule: Rule, at: f64) -> f64 {
        let share = rule.share(at);
        self.corner[1] + self.size[1] * if self.is_horizontal { share } else { 1.0 - share }
    }
}

/// Draws what stands above the plot, and returns its height.
fn head(chart: &Chart, series: &[Series], side_label: &str, svg: &mut Svg) -> f64 {
    let (room, mut y) = (chart.width - 2.0 * MARGIN, 0.0);
    let mut next_line = || {
        y += LINE_HEIGHT + 4.0;
        y - LINE_HEIGHT / 2.0
    };
    if chart.shows_title {
        let title = clip(&chart.title, room * 0.85);
        svg.text([MARGIN, next_line()], &title, Paint::INK, r#"font-size="14" font-weight="600""#);
    }
    let mut at = [f64::INFINITY, 0.0];
    let named = series.iter().enumerate().filter(|(_, one)| !one.name.is_empty());
    for (index, one) in named.filter(|_| series.len() > 1) {
        let name = clip(&one.name, room - 15.0);
        let width = 15.0 + text_width(&name);
        if at[0] + width > MARGIN + room {
            at = [MARGIN, next_line()];
        }
        svg.rect([at[0], at[1] - 5.0], [at[0] + 10.0, at[1] + 5.0], one.colour_at(index).into());
        svg.text([at[0] + 15.0, at[1]], &name, Paint::INK, "");
        at[0] += width + 18.0;
    }
    if !side_label.is_empty() {
        svg.text([MARGIN, next_line()], &clip(side_label, room), Paint::SOFT, "");
        y += 4.0;
    }
    y
}
