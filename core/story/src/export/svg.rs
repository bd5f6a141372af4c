//! A drawing as a picture: cards while they can be read, and otherwise marks.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::style;
use crate::chart::{clip, escape, text_width};
use crate::drawing::{CARD, Drawing, Kind, Point, Survey, curve, position};

const MOST_CARDS: usize = 600;
const OVERVIEW: Point = [1600.0, 1000.0];
/// Between the picture's edges and the centres of the outermost nodes.
const MARGIN: Point = [CARD[0] / 2.0 + 44.0, CARD[1] / 2.0 + 64.0];
const LEAST_WIDTH: f64 = 640.0;
/// What the canvases of all browsers can hold.
const MOST_PIXELS: f64 = 16e6;
const LONGEST_SIDE: f64 = 16_000.0;
const FONTS: &str = "'Segoe UI', Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

pub struct Picture {
    pub svg: String,
    /// The size to give it as a bitmap.
    pub pixels: [u32; 2],
}

pub fn picture(title: &str, survey: &Survey) -> Picture {
    let drawing = survey.drawing();
    let extent = drawing.extent();
    let mut body = String::new();
    let inside = if drawing.nodes.len() <= MOST_CARDS {
        cards(&mut body, survey);
        extent
    } else {
        marks(&mut body, drawing, [0, 1].map(|axis| OVERVIEW[axis] / extent[axis].max(1.0)));
        OVERVIEW
    };
    let [left, top] = MARGIN;
    let [width, height] = [(inside[0] + 2.0 * left).max(LEAST_WIDTH), inside[1] + 2.0 * top];
    let [width, height] = [width.ceil(), height.ceil()];
    let counts = [Kind::Finished, Kind::DeadEnd, Kind::Frontier].map(|kind| drawing.count(kind));
    let [endings, dead_ends, unexplored] = counts;
    let (title, size) = (escape(title), drawing.size());
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="12" fill="#29241f">
<title>{title}</title>
<marker id="head" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L6 3L0 6z" fill="#a39886"/></marker>
<rect width="{width}" height="{height}" fill="#ffffff"/>
<text x="20" y="28" font-size="17" font-weight="600">{title}</text>
<text x="20" y="{legend}" fill="#6a6054">{size} · <tspan fill="#2b6e47">endings: {endings}</tspan> · <tspan fill="#b3233a">dead ends: {dead_ends}</tspan> · unexplored: {unexplored}</text>
<g transform="translate({left} {top})">
{body}</g>
</svg>
"##,
        legend = height - 18.0,
    );
    let scale = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    Picture { svg, pixels: [width, height].map(|side| ((side * scale.min(2.0)) as u32).max(1)) }
}

fn cards(out: &mut String, survey: &Survey) {
    let drawing = survey.drawing();
    let [rx, ry] = CARD.map(|side| side / 2.0);
    *out += "<g fill=\"none\" stroke=\"#a39886\" stroke-width=\"1.2\" marker-end=\"url(#head)\">\n";
    for (edge, index) in drawing.edges.iter().zip(0..) {
        let [from, to] = [edge.from, edge.to].map(|node| drawing.node(node));
        let span = i64::from(to.layer) - i64::from(from.layer);
        let points = curve(position(from), position(to), [rx, ry], span, 0.0);
        let [a, b, c, d] = points.map(|[x, y]| format!("{x:.1} {y:.1}"));
        let look = match span {
            _ if to.via == Some(index) => "",
            1.. => r#" opacity="0.5""#,
            _ => r#" opacity="0.4" stroke-dasharray="4 3""#,
        };
        let action = escape(drawing.text(edge.action));
        _ = writeln!(
            out,
            r#"<path class="edge" d="M{a}C{b} {c} {d}"{look}><title>{action}</title></path>"#
        );
    }
    *out += "</g>\n";
    for (node, index) in drawing.nodes.iter().zip(0..) {
        let ([x, y], caption) = (position(node), survey.caption(index));
        let [class, fill, line] = style(node.kind);
        let (box_of, inset) =
            (format!(r#"x="-{rx}" y="-{ry}" width="{}" height="{}""#, CARD[0], CARD[1]), rx - 13.0);
        let (shape, indent) = match node.kind {
            Kind::Open => (format!(r#"rect {box_of} rx="7""#), 9.0),
            Kind::Frontier | Kind::Collapsed => {
                (format!(r#"rect {box_of} rx="7" stroke-dasharray="4 3""#), 9.0)
            }
            Kind::Finished => (format!(r#"rect {box_of} rx="{ry}""#), 17.0),
            Kind::DeadEnd => {
                let top = format!("M-{rx} 0L-{inset} -{ry}H{inset}");
                (format!(r#"path d="{top}L{rx} 0L{inset} {ry}H-{inset}z""#), 16.0)
            }
        };
        _ = write!(
            out,
            r#"<g class="node {class}" transform="translate({x:.1} {y:.1})"><title>{}</title><{shape} fill="{fill}" stroke="{line}"/>"#,
            escape(&caption.preview)
        );
        let mut write = |x: f64, y: f64, look: &str, text: &str| {
            _ = write!(out, r#"<text x="{x}" y="{y}" {look}>{}</text>"#, escape(text));
        };
        let width = CARD[0] - 2.0 * indent;
        write(indent - rx, -11.0, r#"font-weight="600""#, &clip(&caption.title, width));
        for (line, y) in two_lines(&caption.hint, width).iter().zip([6.0, 20.0]) {
            write(indent - rx, y, r##"fill="#6a6054""##, line);
        }
        let label = node.via.map_or("", |edge| drawing.text(drawing.edge(edge).label));
        for (line, rise) in two_lines(label, CARD[0]).iter().rev().zip([6.0, 19.0]) {
            write(3.0 - rx, -ry - rise, r##"fill="#6a6054" font-style="italic""##, line);
        }
        *out += "</g>\n";
    }
}

fn two_lines(text: &str, width: f64) -> Vec<String> {
    // The estimate of widths is meant for larger type than this.
    let width = width * 1.18;
    if text_width(text) <= width {
        return text.lines().map(String::from).take(2).collect();
    }
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    match spaces.take_while(|&at| text_width(&text[..at]) <= width).last() {
        Some(at) => vec![text[..at].to_owned(), clip(&text[at + 1..], width)],
        None => vec![clip(text, width)],
    }
}

/// Marks that would fall on one another are written once, as are the shortest paths to them.
fn marks(out: &mut String, drawing: &Drawing, scale: Point) {
    let place = |node: u32| {
        let at = position(drawing.node(node));
        [0, 1].map(|axis| (at[axis] * scale[axis]).round() as i32)
    };
    let mut drawn = FxHashSet::default();
    *out += r##"<path fill="none" stroke="#a39886" stroke-width="0.5" opacity="0.5" d=""##;
    for edge in drawing.nodes.iter().filter_map(|node| Some(drawing.edge(node.via?))) {
        let ([ax, ay], [bx, by]) = (place(edge.from), place(edge.to));
        if drawn.insert([ax, ay / 8, bx, by / 8]) {
            _ = write!(out, "M{ax} {ay}L{bx} {by}");
        }
    }
    *out += "\"/>\n";
    // The rarer kinds come last and to one side, so that a crowd does not bury them.
    let kinds = [Kind::DeadEnd, Kind::Frontier, Kind::Collapsed, Kind::Open, Kind::Finished];
    for (kind, (shift, size)) in kinds.into_iter().zip([(-4, 4), (0, 4), (0, 6), (0, 4), (4, 7)]) {
        let [class, _, line] = style(kind);
        let colour = if kind == Kind::Open { "#29241f" } else { line };
        let mut drawn = FxHashSet::default();
        let nodes = (0..drawing.nodes.len() as u32).filter(|&it| drawing.node(it).kind == kind);
        let dots = nodes.map(place).filter(|&[x, y]| drawn.insert([x, y / 2]));
        let dots: String = dots.map(|[x, y]| format!("M{} {y}h0", x + shift)).collect();
        if !dots.is_empty() {
            _ = writeln!(
                out,
                r#"<path class="{class}" stroke="{colour}" stroke-width="{size}" stroke-linecap="round" d="{dots}"/>"#
            );
        }
    }
}
