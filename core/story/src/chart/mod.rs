//! Charts as SVG text, for a page or for a file.
//!
//! A chart takes its colours from the page's custom properties (`--ink`, `--blue` and so on, and
//! `--chart-ground` behind it), and has light and dark ones of its own where there is no page.
//!
//! To add a kind of plot, give it a module that makes a `Frame` from two `Rule`s and draws its
//! marks at `Frame::at`, and add it to [`Plot`].

mod bars;
mod frame;
mod groups;
mod likert;
mod lines;
mod scale;
mod svg;
#[cfg(test)]
mod tests;

pub use bars::Bars;
pub use groups::Group;
pub use lines::Lines;
pub use svg::escape;
pub(crate) use svg::{clip, text_width};

use svg::Svg;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    /// Whether the title is drawn. Screen readers get it either way.
    pub shows_title: bool,
    /// What the categories, or the positions along a line, stand for.
    pub key: Axis,
    pub value: Axis,
    /// In pixels, as is the height.
    pub width: f64,
    /// Of the plot alone; title, legend and axes add to it. Horizontal bars take what they need.
    pub height: f64,
    pub plot: Plot,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Plot {
    Bars(Bars),
    Lines(Lines),
    Groups(Vec<Group>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    pub label: String,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Number,
    /// Ticks fall on whole numbers.
    Count,
    /// From 0 to 1, shown as a percentage.
    Share,
    /// A symbol that follows the number, such as `ms`.
    Symbol(&'static str),
}

/// Values that share a colour: one for each category, or for each position along a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    /// For the legend, which is drawn if there are several series.
    pub name: String,
    /// By default, the next of [`Colour::CYCLE`].
    pub colour: Option<Colour>,
    pub values: Vec<Value>,
}

/// A value that is not finite is left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    pub value: f64,
    /// Drawn as a whisker on a bar, and as a band about a line.
    pub interval: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blue,
    Accent,
    Teal,
    Violet,
    Good,
    Warn,
    Bad,
    Muted,
    /// From -5, the low end of a scale, through a neutral 0 to 5.
    Diverging(i8),
}

impl Colour {
    pub const CYCLE: [Self; 8] = [
        Self::Blue,
        Self::Accent,
        Self::Teal,
        Self::Violet,
        Self::Warn,
        Self::Good,
        Self::Bad,
        Self::Muted,
    ];
}

impl Chart {
    pub fn new(title: impl Into<String>, plot: Plot) -> Self {
        let (key, value) = Default::default();
        Self {
            title: title.into(),
            shows_title: true,
            key,
            value,
            width: 720.0,
            height: 240.0,
            plot,
        }
    }

    /// One `<svg>` element that needs nothing else, with every text escaped.
    pub fn to_svg(&self) -> String {
        let mut svg = Svg::default();
        let height = match &self.plot {
            Plot::Bars(bars) => bars.draw(self, &mut svg),
            Plot::Lines(lines) => lines.draw(self, &mut svg),
            Plot::Groups(groups) => groups::draw(groups, self, &mut svg),
        };
        svg.finish(&self.title, self.width, height)
    }

    /// What a mark says on hover, and to a screen reader.
    fn describe(&self, key: &str, series: &Series, value: Value) -> String {
        let unit = self.value.unit;
        let key = format!("{} {key}", self.key.label);
        let names: Vec<_> =
            [key.trim(), &series.name].into_iter().filter(|name| !name.is_empty()).collect();
        let interval = value
            .interval
            .map(|[low, high]| format!(" ({} to {})", unit.write(low), unit.write(high)));
        format!("{}: {}{}", names.join(", "), unit.write(value.value), interval.unwrap_or_default())
    }
}

impl Axis {
    pub fn new(label: impl Into<String>, unit: Unit) -> Self {
        Self { label: label.into(), unit }
    }
}

impl Unit {
    /// Writes a value to three significant figures, or all of its whole part.
    pub fn write(self, value: f64) -> String {
        match self {
            Self::Number | Self::Count => scale::rounded(value),
            Self::Share => format!("{}%", scale::rounded(value * 100.0)),
            Self::Symbol(symbol) => format!("{} {symbol}", scale::rounded(value)),
        }
    }
}

impl Series {
    pub fn new(name: impl Into<String>, values: impl IntoIterator<Item: Into<Value>>) -> Self {
        Self {
            name: name.into(),
            colour: None,
            values: values.into_iter().map(Into::into).collect(),
        }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    fn colour_at(&self, index: usize) -> Colour {
        self.colour.unwrap_or(Colour::CYCLE[index % Colour::CYCLE.len()])
    }

    /// The value at a place, with only as much of it as can be drawn.
    fn get(&self, index: usize) -> Option<Value> {
        let Value { value, interval } = *self.values.get(index)?;
        let interval = interval.filter(|ends| ends.iter().all(|end| end.is_finite()));
        value.is_finite().then_some(Value { value, interval })
    }
}

impl Value {
    pub fn within(value: f64, low: f64, high: f64) -> Self {
        Self { value, interval: Some([low, high]) }
    }

    fn extremes(self) -> impl Iterator<Item = f64> {
        self.interval.into_iter().flatten().chain([self.value])
    }
}

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        Self { value, interval: None }
    }
}
