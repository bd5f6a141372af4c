//! Writes SVG elements. All text and all colours go through here.

use super::Colour;

pub type Point = [f64; 2];

pub const LINE_HEIGHT: f64 = 16.0;
/// A generous mean width of a Latin letter. Without the font, widths can only be estimated.
const LETTER_WIDTH: f64 = 7.2;

/// A custom property's name, and its light and dark fallbacks.
#[derive(Clone, Copy, PartialEq)]
pub struct Paint(&'static str, &'static str, &'static str);

impl Paint {
    pub const GROUND: Self = Self("chart-ground", "#ffffff", "#1e1d1b");
    pub const INK: Self = Self("ink", "#29241f", "#ebe4d8");
    pub const SOFT: Self = Self("ink-soft", "#6a6054", "#a9a091");
    pub const GRID: Self = Self("line", "#ddd5c6", "#38342e");
    const DIVERGING: [Self; 11] = [
        Self("scale-0", "#a8431f", "#f0996b"),
        Self("scale-1", "#b96343", "#d38860"),
        Self("scale-2", "#c98267", "#b77654"),
        Self("scale-3", "#daa28b", "#9a6549"),
        Self("scale-4", "#eac1af", "#7d533e"),
        Self("scale-5", "#d6d0c4", "#55504a"),
        Self("scale-6", "#b5cde7", "#48607b"),
        Self("scale-7", "#92b2d4", "#597697"),
        Self("scale-8", "#6e97c2", "#698cb3"),
        Self("scale-9", "#4b7baf", "#7aa2ce"),
        Self("scale-10", "#27609c", "#8ab8ea"),
    ];
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Blue => Self("blue", "#27609c", "#8ab8ea"),
            Colour::Accent => Self("accent", "#a8431f", "#f0996b"),
            Colour::Teal => Self("teal", "#146c70", "#74c7c4"),
            Colour::Violet => Self("violet", "#77469e", "#c7a3e8"),
            Colour::Good => Self("good", "#2b6e47", "#84c99a"),
            Colour::Warn => Self("warn", "#805700", "#e5bd62"),
            Colour::Bad => Self("bad", "#b3233a", "#f58b96"),
            Colour::Muted => Self("line-strong", "#a39886", "#746c60"),
            Colour::Diverging(step) => Self::DIVERGING[(step.clamp(-5, 5) + 5) as usize],
        }
    }
}

#[derive(Default)]
pub struct Svg {
    body: String,
    paints: Vec<Paint>,
}

impl Svg {
    /// The attribute serves drawing programs, which know nothing of custom properties.
    fn paint(&mut self, paint: Paint) -> String {
        if !self.paints.contains(&paint) {
            self.paints.push(paint);
        }
        format!(r#"class="paint-{}" color="{}""#, paint.0, paint.1)
    }

    /// `style` is further attributes, here and below.
    pub fn text(&mut self, [x, y]: Point, text: &str, paint: Paint, style: &'static str) {
        let (paint, y, text) = (self.paint(paint), y + 4.0, escape(text));
        self.body +=
            &format!(r#"<text x="{x:.1}" y="{y:.1}" {paint} {FILL} {style}>{text}</text>"#);
    }

    /// Between two opposite corners.
    pub fn rect(&mut self, a: Point, b: Point, paint: Paint) {
        self.area(&[a, [a[0], b[1]], b, [b[0], a[1]]], paint, "");
    }

    pub fn area(&mut self, corners: &[Point], paint: Paint, style: &'static str) {
        let (paint, points) = (self.paint(paint), points(corners));
        self.body += &format!(r#"<polygon points="{points}" {paint} {FILL} {style}/>"#);
    }

    pub fn line(&mut self, through: &[Point], paint: Paint, style: &'static str) {
        let (paint, points) = (self.paint(paint), points(through));
        self.body += &format!(
            r#"<polyline points="{points}" {paint} fill="none" stroke="currentColor" {style}/>"#
        );
    }

    pub fn dot(&mut self, [x, y]: Point, radius: f64, paint: Paint) {
        let paint = self.paint(paint);
        self.body += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {paint} {FILL}/>"#);
    }

    /// Draws one datum, with what it says on hover and to a screen reader.
    pub fn mark(&mut self, class: &'static str, description: &str, draw: impl FnOnce(&mut Self)) {
        self.body +=
            &format!(r#"<g class="{class}" role="img"><title>{}</title>"#, escape(description));
        draw(self);
        self.body += "</g>\n";
    }

    /// Draws what a screen reader skips, because the marks say it all.
    pub fn decoration(&mut self, draw: impl FnOnce(&mut Self)) {
        self.body += r#"<g aria-hidden="true">"#;
        draw(self);
        self.body += "</g>\n";
    }

    /// Draws shapes that show through each other.
    pub fn faintly(&mut self, draw: impl FnOnce(&mut Self)) {
        self.body += r#"<g fill-opacity="0.45">"#;
        draw(self);
        self.body += "</g>";
    }

    pub fn finish(mut self, title: &str, width: f64, height: f64) -> String {
        let (ground, title) = (self.paint(Paint::GROUND), escape(title));
        let rules = |fallback: fn(&Paint) -> &str| -> String {
            let rule = |p: &Paint| format!(".paint-{0}{{color:var(--{0},{1})}}", p.0, fallback(p));
            self.paints.iter().map(rule).collect()
        };
        let (light, dark) = (rules(|paint| paint.1), rules(|paint| paint.2));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" role="group" aria-label="{title}" font-family="system-ui, sans-serif" font-size="12">
<title>{title}</title>
<style>{light}@media (prefers-color-scheme:dark){{{dark}}}</style>
<rect width="100%" height="100%" {ground} {FILL}/>
{}</svg>
"#,
            self.body
        )
    }
}

const FILL: &str = r#"fill="currentColor""#;

fn points(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

/// For the content or a quoted attribute of XML or HTML.
pub fn escape(text: &str) -> String {
    // XML has no way to write most control characters.
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn letter_width(letter: char) -> f64 {
    // The scripts of East Asia, and emoji, are about twice as wide.
    if letter >= '\u{2e80}' { 2.0 * LETTER_WIDTH } else { LETTER_WIDTH }
}

pub fn text_width(text: &str) -> f64 {
    text.chars().map(letter_width).sum()
}

/// Cuts text short to fit a width.
pub fn clip(text: &str, width: f64) -> String {
    if text_width(text) <= width + 0.5 {
        return text.to_owned();
    }
    let mut room = width - LETTER_WIDTH;
    let fits = |&letter: &char| {
        room -= letter_width(letter);
        room >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
