//! Graphviz's DOT language.

use std::fmt::Write;

use super::{VERSION, style};
use crate::drawing::{Drawing, Kind, View};

pub fn dot(title: &str, drawing: &Drawing) -> String {
    let mut out = format!(
        "// Plotwright graph, version {VERSION}: {}\ndigraph \"{}\" {{\n  rankdir=LR;\n  \
         node [shape=box, style=\"rounded,filled\", fontname=Helvetica];\n  \
         edge [fontname=Helvetica];\n",
        drawing.view.name(),
        escape(title)
    );
    for (node, index) in drawing.nodes.iter().zip(0..) {
        let caption = drawing.caption(index, node.via);
        let mut label = escape(&caption.title);
        if drawing.view == View::Plan {
            label = format!("{label}\\n{}", escape(&caption.hint));
        }
        let [class, fill, line] = style(node.kind);
        let shape = match node.kind {
            Kind::Open => "",
            Kind::Frontier | Kind::Collapsed => ", style=\"rounded,dashed\"",
            Kind::Finished => ", peripheries=2",
            Kind::DeadEnd => ", shape=hexagon, style=filled",
        };
        _ = writeln!(
            out,
            "  n{index} [label=\"{label}\", class=\"{class}\", fillcolor=\"{fill}\", color=\"{line}\"{shape}];"
        );
    }
    for edge in &drawing.edges {
        let label = escape(drawing.text(edge.action));
        _ = writeln!(out, "  n{} -> n{} [label=\"{label}\"];", edge.from, edge.to);
    }
    out + "}\n"
}

/// In a label, Graphviz gives meanings to backslashes and to HTML's entities.
fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
