use std::collections::BTreeSet;

use plotwright_story::direction::Plot;
use plotwright_story::drawing::{Drawing, Tie};

use super::*;

#[test]
fn dependencies_and_levers_follow_from_preconditions() {
    let plot = Plot::of(&load(&lodge(SCRIPT)));
    let told: Vec<_> = (0..plot.points.len()).map(|it| plot.explain(it).join(" ")).collect();
    let free = "It needs no other plot point.";
    assert_eq!(
        told,
        [
            "It needs either “The map”, or “The key” and “The confession”.",
            free,
            "It needs “The key”.",
            free,
            free,
            "It needs “The diary”. It can be lost if “The quarrel” comes first.",
            free,
            &format!("{free} It cannot be met without the director."),
            "It needs “The diary” and “The letter”.",
        ]
    );
    let borne = |action: &str| {
        let lever = plot.levers.iter().find(|lever| lever.action == action).unwrap();
        lever.points.iter().map(|&it| plot.points[it].name.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(borne("(creak map)"), ["The map"]);
    assert_eq!(borne("(blurt)"), ["The confession"]);
    assert_eq!(borne("(burn)"), ["The letter"]);
    assert_eq!(borne("(bar study)"), ["The diary", "The letter"]);
    assert_eq!(borne("(unbar cellar)"), ["The gold", "The map"]);

    let hint =
        "<action is='(creak key)' does='hint'><points-to action='(go ?a ?b study)'/></action>";
    let plot = Plot::of(&load(&lodge(&SCRIPT.replace("<drama ", &format!("{hint}<drama ")))));
    assert_eq!(plot.levers[0].points, [3, 4], "a hint at a mere step bears on where that leads");
}

#[test]
fn a_point_is_drawn_after_all_that_it_needs() {
    let drawing = Drawing::of_plot(&Plot::of(&load(&lodge(SCRIPT))), &[3]);
    let ties = &drawing.plot.as_ref().unwrap().ties;
    for (edge, &tie) in drawing.edges.iter().zip(ties) {
        assert!(tie == Tie::Not || drawing.node(edge.from).layer < drawing.node(edge.to).layer);
    }
    let met = (0..10).filter_map(|node| drawing.point(node)).filter(|it| it.is_met);
    assert_eq!(Vec::from_iter(met.map(|it| drawing.text(it.levers))), ["hint · delay"]);
}

#[test]
fn shared_ways_are_drawn_once_and_a_crowd_of_leaves_stands_in_rows() {
    let leaves: Vec<String> = (0..9).map(|it| format!("leaf{it}")).collect();
    let mut rules = vec![("a", ""), ("b", ""), ("c", "(or (a) (b))"), ("d", "(c) (or (a) (b))")];
    rules.extend(leaves.iter().map(|leaf| (leaf.as_str(), "(or (a) (b))")));
    let each =
        |text: fn(&str, &str) -> String| String::from_iter(rules.iter().map(|it| text(it.0, it.1)));
    let facts = each(|name, _| format!("({name})"));
    let actions = each(|name, needs| {
        format!("(:action to-{name} :precondition (and {needs}) :effect ({name}))")
    });
    let points = each(|name, _| format!("<plot-point name='{name}' is='({name})'/>"));
    let plot = Plot::of(&load(&Package::from_files([
        (Package::DOMAIN, format!("(define (domain d) (:predicates {facts}) {actions})")),
        (Package::PROBLEM, "(define (problem p) (:domain d) (:init) (:goal (d)))".into()),
        (Package::SCRIPT, format!("<story>{points}</story>")),
    ])));
    assert_eq!(plot.explain(3), ["It needs “c”."]);
    let drawing = Drawing::of_plot(&plot, &[]);
    assert_eq!(drawing.plot.as_ref().unwrap().ties.iter().filter(|&&it| it == Tie::Or).count(), 2);
    assert_eq!(Vec::from_iter(drawing.layers.iter().map(Vec::len)), [1, 2, 1, 4, 3, 2, 2]);
}

/// Where nothing is undone the analysis is exact, so it must agree with trying every set of points.
#[test]
fn needs_agree_with_brute_force_on_random_stories() {
    const POINTS: usize = 5;
    const FACTS: usize = 9;
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let rules: Vec<(Vec<usize>, usize)> = (0..14)
            .map(|_| {
                (
                    (0..random.usize(0..3)).map(|_| random.usize(..FACTS)).collect(),
                    random.usize(..FACTS),
                )
            })
            .collect();
        let atoms = |facts: &[usize]| facts.iter().map(|it| format!("(f{it})")).collect::<String>();
        let actions = rules.iter().enumerate().map(|(index, (needs, gives))| {
            format!("(:action a{index} :precondition (and {}) :effect (f{gives}))", atoms(needs))
        });
        let (all, actions) = (atoms(&Vec::from_iter(0..FACTS)), actions.collect::<String>());
        let points = (0..POINTS).map(|it| format!("<plot-point name='{it}' is='(f{it})'/>"));
        let plot = Plot::of(&load(&Package::from_files([
            (Package::DOMAIN, format!("(define (domain d) (:predicates {all}) {actions})")),
            (
                Package::PROBLEM,
                format!("(define (problem p) (:domain d) (:init) (:goal (and {all})))"),
            ),
            (Package::SCRIPT, format!("<story>{}</story>", points.collect::<String>())),
        ])));

        for allowed in 0..1_u32 << POINTS {
            let may = |fact: usize| fact >= POINTS || allowed >> fact & 1 == 1;
            let (mut truth, mut claimed) = (BTreeSet::new(), BTreeSet::new());
            for _ in 0..FACTS {
                for (needs, gives) in &rules {
                    if may(*gives) && needs.iter().all(|it| truth.contains(it)) {
                        truth.insert(*gives);
                    }
                }
                for (index, point) in plot.points.iter().enumerate() {
                    let has = |needs: &Vec<usize>| needs.iter().all(|it| claimed.contains(it));
                    let has_way =
                        point.needs_either.is_empty() || point.needs_either.iter().any(has);
                    if may(index) && point.is_possible && has(&point.needs) && has_way {
                        claimed.insert(index);
                    }
                }
            }
            truth.retain(|&fact| fact < POINTS);
            assert_eq!(claimed, truth, "seed {seed}, allowed {allowed:b}");
        }
        let nodes = Drawing::of_plot(&plot, &[]).nodes;
        let places = BTreeSet::from_iter(nodes.iter().map(|it| (it.layer, it.offset.to_bits())));
        assert_eq!(places.len(), nodes.len(), "seed {seed}");
    }
}
