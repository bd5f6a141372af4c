//! GraphML, as Gephi, yEd and NetworkX read it.

use std::fmt::Write;

use super::{VERSION, style};
use crate::Stage;
use crate::chart::escape;
use crate::drawing::{Survey, position};

/// Each key's id, what it is for, its name and its type.
const KEYS: [[&str; 4]; 12] = [
    ["version", "graph", "version", "int"],
    ["title", "graph", "title", "string"],
    ["view", "graph", "view", "string"],
    ["label", "node", "label", "string"],
    ["kind", "node", "kind", "string"],
    ["depth", "node", "depth", "int"],
    ["x", "node", "x", "float"],
    ["y", "node", "y", "float"],
    ["text", "node", "text", "string"],
    ["facts", "node", "facts", "string"],
    ["action", "edge", "action", "string"],
    ["words", "edge", "label", "string"],
];

pub fn graphml(survey: &Survey, stage: &Stage) -> String {
    let drawing = survey.drawing();
    let mut out = String::from(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n",
    );
    for [id, owner, name, kind] in KEYS {
        _ = writeln!(
            out,
            r#"<key id="{id}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>"#
        );
    }
    out += "<graph edgedefault=\"directed\">\n";
    let (version, title) = (VERSION.to_string(), stage.story().title());
    data(&mut out, [("version", &version), ("title", title), ("view", drawing.view.name())]);
    for (node, index) in drawing.nodes.iter().zip(0..) {
        let caption = drawing.caption(index, node.via);
        let [x, y] = position(node).map(|value| format!("{value:.0}"));
        _ = write!(out, "\n<node id=\"n{index}\">");
        data(
            &mut out,
            [
                ("label", &caption.title),
                ("kind", style(node.kind)[0]),
                ("depth", &node.layer.to_string()),
                ("x", &x),
                ("y", &y),
                ("text", &caption.preview),
                ("facts", &survey.facts(stage, index).join(" ")),
            ],
        );
        out += "</node>";
    }
    for edge in &drawing.edges {
        _ = write!(out, "\n<edge source=\"n{}\" target=\"n{}\">", edge.from, edge.to);
        data(
            &mut out,
            [("action", drawing.text(edge.action)), ("words", drawing.text(edge.label))],
        );
        out += "</edge>";
    }
    out + "\n</graph>\n</graphml>\n"
}

fn data<const N: usize>(out: &mut String, values: [(&str, &str); N]) {
    for (key, value) in values.into_iter().filter(|(_, value)| !value.is_empty()) {
        _ = write!(out, r#"<data key="{key}">{}</data>"#, escape(value));
    }
}
