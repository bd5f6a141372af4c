use super::*;
use crate::{Choice, Ending, Paragraph, Passage, Role};

/// A drawing in which the choice that leads to node `n` is `(go n)`.
fn drawing(targets: &[Vec<u32>]) -> Drawing {
    Drawing::from_sources(targets.iter().map(|targets| {
        let choice = |to| Choice { action: format!("(go {to})"), text: format!("Go to {to}") };
        Source {
            page: Page { choices: targets.iter().map(choice).collect(), ..Page::default() },
            outcome: Outcome::OnTrack,
            expanded: !targets.is_empty(),
            edges: targets.iter().enumerate().map(|(choice, &to)| (choice, to, None)).collect(),
        }
    }))
}

fn go(nodes: &[u32]) -> Vec<String> {
    nodes.iter().map(|node| format!("(go {node})")).collect()
}

#[test]
fn a_route_keeps_what_it_can_of_the_playthrough() {
    let drawing = drawing(&[vec![1, 2], vec![3, 4], vec![0, 3], vec![4, 5], vec![], vec![]]);
    let trail = Trail::of(&drawing, &go(&[2, 0, 2, 3]));
    assert_eq!((trail.end, trail.beyond), (3, 0));
    assert_eq!(trail.choices_to(&drawing, 2), go(&[2, 0, 2]));
    assert_eq!(trail.choices_to(&drawing, 4), go(&[2, 0, 2, 3, 4]));
    assert_eq!(trail.choices_to(&drawing, 1), go(&[2, 0, 1]));
}

#[test]
fn a_trail_stops_where_the_drawing_does() {
    let drawing = drawing(&[vec![1], vec![]]);
    let trail = Trail::of(&drawing, &go(&[1, 7, 1]));
    assert_eq!((trail.end, trail.beyond, drawing.node(1).kind), (1, 2, Kind::Frontier));
}

#[test]
fn every_route_arrives() {
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let count = rng.u32(1..30);
        let targets: Vec<_> = (0..count)
            .map(|n| vec![rng.u32(0..count), (n + 1) % count, rng.u32(0..count)])
            .collect();
        let drawing = drawing(&targets);
        let mut at = 0;
        let mut step = |_| {
            at = targets[at as usize][rng.usize(0..3)];
            at
        };
        let trail = Trail::of(&drawing, &go(&(0..seed % 12).map(&mut step).collect::<Vec<_>>()));
        assert_eq!(trail.end, at);
        for node in 0..count {
            let replayed = Trail::of(&drawing, &trail.choices_to(&drawing, node));
            assert_eq!((replayed.end, replayed.beyond), (node, 0));
            let placed = drawing.node(node);
            let near = f64::from(placed.offset) + rng.f64() * 0.8 - 0.4;
            assert_eq!(drawing.nearest(placed.layer as usize, near), Some(node));
        }
        let json = serde_json::to_string(&drawing).unwrap();
        assert_eq!(serde_json::from_str::<Drawing>(&json).unwrap(), drawing);
    }
}

#[test]
fn a_node_is_told_by_the_way_in_with_what_others_did_first() {
    let passage =
        |text: &str, about: &str| Passage { text: text.into(), about: vec![about.into()] };
    let passages = vec![passage("You wait.", "(wait)"), passage(&"鐘".repeat(400), "(ring bell)")];
    let page = Page {
        heading: Some("Tower".into()),
        paragraphs: vec![Paragraph { role: Role::Happened, passages }],
        choices: vec![Choice { action: "(wait)".into(), text: "Wait".into() }],
        ..Page::default()
    };
    let again = Page { events: vec!["(ring bell)".into()], ..page.clone() };
    let ending = Some(Ending { outcome: Outcome::Finished, title: "Dawn".into(), debrief: None });
    assert_eq!(caption::title(&Page { ending, ..page.clone() }), "Dawn");

    let edges = vec![(0, 0, Some(again))];
    let source = Source { page, outcome: Outcome::OnTrack, expanded: true, edges };
    let drawing = Drawing::from_sources([source].into_iter());
    let first = drawing.telling(0, None);
    let texts = [drawing.node(0).title, first.hint, first.preview].map(|text| drawing.text(text));
    assert_eq!(texts, ["Tower", "You wait.", "You wait.…"]);
    assert_eq!(drawing.text(drawing.telling(0, Some(0)).hint), "鐘".repeat(100) + "…");
}

/// Two ways to node 3, and a way back to the start.
fn diamond() -> Drawing {
    drawing(&[vec![1, 2], vec![3, 4], vec![3], vec![0], vec![]])
}

#[test]
fn collapsing_hides_only_what_has_no_other_way_in() {
    let lens = Lens { collapsed: vec![go(&[1]), go(&[9])], ..Lens::default() };
    let Folded { drawing, origins } = diamond().fold(&lens, &[]);
    assert_eq!(origins, [0, 1, 2, 3]);
    assert_eq!((drawing.node(1).kind, drawing.edges.len()), (Kind::Collapsed, 4));
}

#[test]
fn a_tree_gives_each_way_its_own_node_and_follows_the_player() {
    let lens = Lens { nodes: 6, collapsed: vec![go(&[2, 3])], ..Lens::new(View::Choices, false) };
    let played = go(&[1, 3, 0, 2]);
    let Folded { drawing, origins } = diamond().fold(&lens, &played);
    assert_eq!(origins, [0, 1, 2, 3, 4, 3, 0, 1, 2, 3]);
    assert_eq!(drawing.edges.len(), origins.len() - 1);
    assert_eq!(
        [3, 5, 7].map(|it| drawing.node(it).kind),
        [Kind::Open, Kind::Collapsed, Kind::Frontier]
    );
    assert_eq!(Trail::of(&drawing, &played).beyond, 0);
}

#[test]
fn growth_ends_in_the_whole_drawing() {
    let whole = diamond();
    let sizes = (0..=whole.growth_steps()).map(|steps| whole.grown(steps).0.drawing.edges.len());
    assert_eq!(sizes.collect::<Vec<_>>(), [0, 2, 4, 5, 6]);
    assert_eq!(whole.grown(whole.growth_steps()).0.drawing, whole);
    assert_eq!(Drawing::from_bytes(&whole.to_bytes()), Some(whole));
}

#[test]
fn a_term_matches_the_beginnings_of_words_in_order() {
    let terms = facts::Term::all_in("(AT ann gat), ,");
    let texts = ["(at ann gate)", "(at gate ann)", "(sat ann gate)"];
    assert_eq!((terms.len(), texts.map(|text| terms[0].matches(text))), (1, [true, false, false]));
    assert_eq!([999, 134_162].map(|it| counted(it, "state")), ["999 states", "134,162 states"]);
}
