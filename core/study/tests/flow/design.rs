//! Lists, orders and assignments are balanced.

use std::collections::{BTreeMap, BTreeSet};

use crate::{diligent, example, load, package, trials};

fn factor(id: &str, count: usize, assign: &str) -> String {
    let levels: Vec<String> = (0..count).map(|level| format!("{id}{level}")).collect();
    format!("<factor id='{id}' levels='{}' assign='{assign}'/>", levels.join(" "))
}

fn tally<T: Ord>(things: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    things.into_iter().for_each(|thing| *counts.entry(thing).or_default() += 1);
    counts
}

#[track_caller]
fn assert_even<T: Ord + std::fmt::Debug>(things: impl IntoIterator<Item = T>, kinds: usize) {
    let counts = tally(things);
    assert_eq!(counts.len(), kinds, "{counts:?}");
    assert_eq!(BTreeSet::from_iter(counts.values()).len(), 1, "{counts:?}");
}

#[test]
fn crossed_lists_form_a_latin_square_across_blocks() {
    for (a, b, groups) in [(2, 2, 2), (2, 3, 3), (3, 4, 2)] {
        let trial = |it| format!("<trial id='t{it}'><p if='a0 b0 g0'>Hm.</p><p>So.</p></trial>");
        let items = 2 * a * b;
        let [first, second] = [0..3, 3..items].map(|range| range.map(trial).collect::<String>());
        let package = package(&format!(
            "{}{}{}<block order='shuffled'>{first}</block><block>{second}</block>",
            factor("a", a, "lists"),
            factor("g", groups, "between"),
            factor("b", b, "lists")
        ));
        let cells = load(&package).cells();
        assert_eq!(cells as usize, a * b * groups);
        let records = diligent(&package, cells);
        assert_even(records.iter().map(|record| &record.header.factors), cells as usize);
        let pairs = records.iter().flat_map(trials).map(|trial| (&trial.item, &trial.condition));
        assert_even(pairs, items * a * b * groups);
        for record in &records {
            assert_even(trials(record).iter().map(|trial| &trial.item), items);
            assert_even(trials(record).iter().map(|trial| &trial.condition), a * b);
        }
    }
}

#[test]
fn each_version_comes_equally_often_in_each_place_and_after_each_other() {
    for count in 2..=7 {
        let block = "<block><trial id='t'><p if='v0'>Hm.</p><p>So.</p></trial></block>";
        let package = package(&(factor("v", count, "within") + block));
        let records = diligent(&package, load(&package).cells());
        let orders: Vec<Vec<&String>> =
            records.iter().map(|it| trials(it).iter().map(|it| &it.condition).collect()).collect();
        assert_even(orders.iter().flat_map(|order| order.iter().enumerate()), count * count);
        assert_even(orders.iter().flat_map(|order| order.windows(2)), count * (count - 1));
    }
}

#[test]
fn a_shuffle_favours_no_story() {
    let records = diligent(&example("swapped-choices"), 350);
    let firsts = tally(records.iter().map(|record| &trials(record)[3].item));
    assert!(firsts.len() == 7 && firsts.values().all(|n| (28..=72).contains(n)), "{firsts:?}");
}

#[test]
fn ids_hash_evenly_into_cells_and_always_alike() {
    let study = load(&example("red-ink"));
    let cells = tally((0..3000).map(|id| study.cell_for(&format!("A{id}"))));
    assert!(cells.len() == 3 && cells.values().all(|n| (900..1100).contains(n)), "{cells:?}");
    // The first four bytes of `printf 'cell\0red-ink\0A1' | sha256sum` and so on, modulo 3.
    let first = (1..=8).map(|id| study.cell_for(&format!("A{id}")));
    assert_eq!(Vec::from_iter(first), [1, 1, 1, 2, 2, 1, 2, 1]);
}
