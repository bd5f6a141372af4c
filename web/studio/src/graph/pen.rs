//! A 2D canvas that speaks in CSS pixels and in the page's design tokens.

use std::collections::HashMap;

use gloo::utils::window;
use plotwright_story::drawing::Point;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    Ground,
    Surface,
    Line,
    Ink,
    InkSoft,
    Accent,
    AccentSoft,
    OnAccent,
    Good,
    GoodSoft,
    Bad,
    BadSoft,
    Blue,
    Violet,
    VioletSoft,
    Teal,
    Warn,
}

impl Colour {
    pub fn token(self) -> &'static str {
        TOKENS[self as usize]
    }
}

/// In the order of [`Colour`].
const TOKENS: [&str; 17] = [
    "--ground",
    "--surface",
    "--line-strong",
    "--ink",
    "--ink-soft",
    "--accent",
    "--accent-soft",
    "--on-accent",
    "--good",
    "--good-soft",
    "--bad",
    "--bad-soft",
    "--blue",
    "--violet",
    "--violet-soft",
    "--teal",
    "--warn",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Font {
    pub style: &'static str,
    pub size: u8,
}

/// Lines of text by their source, font, width and greatest number. Measuring text is slow.
#[derive(Default)]
pub struct Wrapped(HashMap<(String, Font, u16, usize), Vec<String>>);

const MOST_WRAPPED: usize = 5000;

pub struct Pen<'a> {
    pub context: CanvasRenderingContext2d,
    colours: [String; TOKENS.len()],
    family: String,
    wrapped: &'a mut Wrapped,
}

impl<'a> Pen<'a> {
    /// Clears the canvas, and gives it one pixel for each of the display's.
    pub fn new(canvas: &HtmlCanvasElement, size: Point, wrapped: &'a mut Wrapped) -> Option<Self> {
        let ratio = window().device_pixel_ratio();
        let [width, height] = size.map(|side| (side * ratio).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, size[0] + 1.0, size[1] + 1.0);
        context.set_text_baseline("middle");
        context.set_line_join("round");
        if wrapped.0.len() > MOST_WRAPPED {
            wrapped.0.clear();
        }
        let style = window().get_computed_style(canvas).ok()??;
        let token = |name| style.get_property_value(name).unwrap_or_default();
        Some(Self { context, colours: TOKENS.map(token), family: token("--font-ui"), wrapped })
    }

    pub fn set_fill(&self, colour: Colour) {
        self.context.set_fill_style_str(&self.colours[colour as usize]);
    }

    pub fn fill(&self, colour: Colour) {
        self.set_fill(colour);
        self.context.fill();
    }

    pub fn stroke(&self, colour: Colour, width: f64, is_dashed: bool) {
        let dashes = if is_dashed { &[4.0, 3.0][..] } else { &[] };
        let dashes: js_sys::Array = dashes.iter().copied().map(JsValue::from_f64).collect();
        _ = self.context.set_line_dash(&dashes);
        self.context.set_stroke_style_str(&self.colours[colour as usize]);
        self.context.set_line_width(width);
        self.context.stroke();
    }

    /// Adds a closed shape to the path.
    pub fn polygon(&self, corners: &[Point]) {
        self.context.move_to(corners[0][0], corners[0][1]);
        for &[x, y] in &corners[1..] {
            self.context.line_to(x, y);
        }
        self.context.close_path();
    }

    /// Adds a rounded box to the path.
    pub fn rounded(&self, [x, y]: Point, [rx, ry]: Point, corner: f64) {
        _ = self.context.round_rect_with_f64(x - rx, y - ry, 2.0 * rx, 2.0 * ry, corner);
    }

    /// Writes at most `most_lines` lines, with an ellipsis if there is more. `place` is given the
    /// number of lines, and returns where the first starts.
    pub fn write(
        &mut self,
        text: &str,
        font: Font,
        colour: Colour,
        (width, most_lines): (f64, usize),
        place: impl FnOnce(usize) -> Point,
    ) {
        let context = &self.context;
        context.set_font(&format!("{} {}px {}", font.style, font.size, self.family));
        context.set_fill_style_str(&self.colours[colour as usize]);
        let fits = |line: &str| context.measure_text(line).is_ok_and(|size| size.width() <= width);
        let key = (text.to_owned(), font, width as u16, most_lines);
        let lines = self.wrapped.0.entry(key).or_insert_with(|| wrap(text, most_lines, fits));
        let [x, y] = place(lines.len());
        for (line, index) in lines.iter().zip(0..) {
            _ = context.fill_text(line, x, y + f64::from(index) * font.leading());
        }
    }
}

impl Font {
    pub fn leading(self) -> f64 {
        f64::from(self.size) * 1.16
    }
}

/// Breaks between words, or anywhere in a word that is longer than a line.
fn wrap(text: &str, most_lines: usize, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < most_lines {
        if fits(rest) {
            lines.push(rest.to_owned());
            break;
        }
        let is_last = lines.len() + 1 == most_lines;
        let line =
            |end: usize| format!("{}{}", rest[..end].trim_end(), if is_last { "…" } else { "" });
        let ends: Vec<_> = rest.char_indices().skip(1).map(|(end, _)| end).collect();
        let fitting = &ends[..ends.partition_point(|&end| fits(&line(end)))];
        let space = fitting.iter().rfind(|&&end| !is_last && rest[end..].starts_with(' '));
        let Some(&end) = space.or(fitting.last()) else { break };
        lines.push(line(end));
        rest = rest[end..].trim_start();
    }
    lines
}
