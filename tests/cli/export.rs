//! Exports are read back by parsers that share nothing with the writers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{DOMAIN, PROBLEM, Run, folder, folder_of, run};

const TITLE: &str = r#":: "Tom" & <Jerry> \N"#;
const PROSE: &str = ":: [[a->b]] (set: $x to 1) ''y'' //z// *w* <b> `鐘` a|b <- \\ &amp;";

fn awkward() -> TempDir {
    let xml = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let (title, prose) = (xml(TITLE), xml(PROSE));
    let script = format!(
        r#"<story version="1" title="{title}"><opening>{prose}</opening><object id="quay" name="{prose}"/>
           <action is="(take ?who ?thing ?place)"><choice>{prose}</choice></action></story>"#
    );
    let files = [("domain.pddl", DOMAIN), ("problem.pddl", PROBLEM), ("story.xml", &script)];
    folder_of(&files.map(|(name, text)| (name, text.as_bytes())))
}

fn export(story: &Path, options: &str, name: &str) -> (Run, Vec<u8>) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(name);
    let run = run(&format!("graph --json {options} --export"), &[&file, story]);
    (run, std::fs::read(file).unwrap_or_default())
}

fn text(story: &Path, options: &str, name: &str) -> (Run, String) {
    let (run, bytes) = export(story, options, name);
    assert_eq!(run.status, 0, "{}", run.stderr);
    (run, String::from_utf8(bytes).unwrap())
}

fn tutorial() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../stories/tutorial")
}

/// The data of each element with this name, with its attributes.
fn graphml(text: &str, name: &str) -> Vec<BTreeMap<String, String>> {
    let document = roxmltree::Document::parse(text).unwrap();
    let keys: Vec<_> = document.descendants().filter_map(|it| it.attribute("id")).collect();
    let read = |element: roxmltree::Node| {
        let data = element.children().filter_map(|it| Some((it.attribute("key")?, it.text()?)));
        let data = data.inspect(|(key, _)| assert!(keys.contains(key)));
        let attributes = element.attributes().map(|it| (it.name(), it.value()));
        attributes.chain(data).map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
    };
    document.descendants().filter(|it| it.has_tag_name(name)).map(read).collect()
}

#[test]
fn dot_and_graphml_hold_the_graph_that_is_counted() {
    for story in [awkward().path(), &tutorial()] {
        let counts = run("graph --json", &[story]).json();
        let (reported, dot) = text(story, "", "graph.DOT");
        let dot = dot_parser::ast::Graph::try_from(dot.as_str()).unwrap();
        let dot = dot_parser::canonical::Graph::from(dot);
        assert_eq!(counts["states"], dot.nodes.set.len());
        assert_eq!(counts["edges"], dot.edges.set.len());
        assert_eq!(counts["finishable"], reported.json()["finishable"]);

        let xml = text(story, "", "graph.graphml").1;
        let (nodes, edges) = (graphml(&xml, "node"), graphml(&xml, "edge"));
        assert_eq!(counts["endings"], nodes.iter().filter(|it| it["kind"] == "ending").count());
        let states: BTreeSet<_> = nodes.iter().map(|node| node.get("facts")).collect();
        assert_eq!(counts["states"], states.len());
        let ends = edges.iter().map(|edge| (&edge["source"], &edge["target"]));
        assert!(ends.eq(dot.edges.set.iter().map(|edge| (&edge.from, &edge.to))));
    }
    assert_eq!(graphml(&text(awkward().path(), "", "a.graphml").1, "graph")[0]["title"], TITLE);
}

#[test]
fn a_plan_links_each_step_to_what_it_needs() {
    let xml = text(folder(DOMAIN, PROBLEM).path(), "--view plan", "plan.graphml").1;
    let links = graphml(&xml, "edge");
    let links =
        links.iter().map(|it| format!("{} {} {}", it["source"], it["action"], it["target"]));
    let expected = [
        "n0 (at penny quay) n1",
        "n0 (at player quay) n1",
        "n0 (at player quay) n2",
        "n1 (has player penny) n3",
        "n2 (at player boat) n3",
    ];
    assert_eq!(links.collect::<BTreeSet<_>>(), expected.map(String::from).into());
}

#[test]
fn a_picture_has_a_card_for_each_page() {
    let story = awkward();
    let (run, svg) = text(story.path(), "", "graph.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let classes = svg.descendants().filter_map(|it| it.attribute("class"));
    assert_eq!(run.json()["nodes"], classes.filter(|it| it.starts_with("node")).count());
    assert!(svg.descendants().any(|it| it.text() == Some(TITLE)));

    let png = export(story.path(), "", "graph.png").1;
    let png = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
    assert_eq!((png.width() / 2).to_string(), svg.root_element().attribute("width").unwrap());
    assert!(png.data().chunks(4).any(|pixel| pixel == [0xdf, 0xee, 0xe1, 0xff]), "an ending");
}

/// Each passage's body by its name, read as Twine reads them.
fn passages(twee: &str) -> BTreeMap<String, String> {
    let mut passages = BTreeMap::new();
    for passage in format!("\n{twee}").split("\n::").skip(1) {
        let (header, body) = passage.split_once('\n').unwrap();
        if let Some(at) = header.find('{') {
            serde_json::from_str::<Value>(&header[at..]).unwrap();
        }
        let name = header.split(['[', '{']).next().unwrap().trim();
        let body = format!("\n{body}").replace("\n\\::", "\n::");
        assert!(passages.insert(name.to_owned(), body.trim().to_owned()).is_none());
    }
    passages
}

fn links(body: &str) -> Vec<(&str, &str)> {
    let inside = body.split("[[").skip(1).map(|rest| rest.split_once("]]").unwrap().0);
    inside.map(|link| link.split_once("->").unwrap()).collect()
}

/// What a browser shows for text with character references.
fn shown(text: &str) -> String {
    let xml = format!("<p>{text}</p>");
    roxmltree::Document::parse(&xml).unwrap().root_element().text().unwrap().to_owned()
}

#[test]
fn twee_keeps_text_as_text() {
    let passages = passages(&text(awkward().path(), "", "story.twee").1);
    assert_eq!(passages["StoryTitle"], TITLE);
    let data: Value = serde_json::from_str(&passages["StoryData"]).unwrap();
    let ifid = data["ifid"].as_str().unwrap();
    assert_eq!(ifid.split('-').map(str::len).collect::<Vec<_>>(), [8, 4, 4, 4, 12]);
    assert!(&ifid[14..15] == "4" && "89AB".contains(&ifid[19..20]) && ifid == ifid.to_uppercase());

    let start = &passages[data["start"].as_str().unwrap()];
    let (prose, _) = start.split_once("[[").unwrap();
    assert!(shown(prose).contains(PROSE), "{prose}");
    assert!(links(start).iter().any(|(label, _)| shown(label) == PROSE), "{start}");
    for markup in ["(set:", "$", "''", "//", "*", "<", "`", "|", "[[a"] {
        assert!(!start.contains(markup), "{markup}");
    }
}

#[test]
fn twee_plays_as_the_story_does() {
    let (exported, twee) = text(&tutorial(), "--nodes 100000", "story.tw");
    assert_eq!(exported.json()["complete"], true);
    let passages = passages(&twee);
    let folder = TempDir::new().unwrap();
    let log = folder.path().join("log");
    run("simulate --runs 40 --turns 30 --log", &[&log, &tutorial()]);
    let log = std::fs::read_to_string(log).unwrap();
    assert_eq!(log.lines().count(), 40);
    for line in log.lines() {
        let (played, mut name) = (serde_json::from_str::<Value>(line).unwrap(), "Start");
        for page in played["pages"].as_array().unwrap() {
            let (choices, links) = (page["choices"].as_array().unwrap(), links(&passages[name]));
            assert_eq!(choices.len(), links.len());
            name =
                choices.iter().position(|it| *it == page["chose"]).map_or(name, |it| links[it].1);
        }
        assert_eq!(twee.contains(&format!(":: {name} [ending]")), played["outcome"] == "finished");
    }
}

#[test]
fn a_story_that_does_not_fit_says_so_and_has_no_broken_link() {
    let (run, twee) = text(&tutorial(), "--nodes 3", "story.twee");
    assert!(run.stderr.contains("too large to export whole"));
    assert_eq!((&run.json()["passages"], &run.json()["complete"]), (&3.into(), &false.into()));
    let passages = passages(&twee);
    let targets: BTreeSet<_> = passages.values().flat_map(|it| links(it)).map(|it| it.1).collect();
    assert!(targets.contains("Not exported"));
    assert!(targets.iter().all(|&target| passages.contains_key(target)));
    assert!(text(&tutorial(), "--nodes 3", "graph.dot").0.stderr.contains("too large"));
}

#[test]
fn a_mistaken_export_writes_nothing() {
    for (options, name, hint) in [
        ("", "graph.pdf", ".graphml"),
        ("--view plan", "story.twee", "--view"),
        ("--manager nobody", "graph.svg", "no manager"),
        ("", "missing/graph.svg", "graph.svg"),
    ] {
        let (run, bytes) = export(&tutorial(), options, name);
        assert!(run.status == 2 && run.stderr.contains(hint) && bytes.is_empty(), "{}", run.stderr);
    }
}
