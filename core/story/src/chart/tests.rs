use roxmltree::{Document, Node};

use super::scale::Scale;
use super::*;

fn marks<'a>(document: &'a Document) -> Vec<Node<'a, 'a>> {
    document.descendants().filter(|node| node.attribute("role") == Some("img")).collect()
}

/// The least and greatest of one coordinate of a mark's first shape.
fn extent(mark: Node, axis: usize) -> [f64; 2] {
    let points = mark.children().find_map(|shape| shape.attribute("points")).unwrap();
    let values = points.split([' ', ',']).skip(axis).step_by(2).map(|n| n.parse().unwrap());
    values.fold([f64::MAX, f64::MIN], |[low, high], n| [low.min(n), high.max(n)])
}

#[test]
fn stacked_bars_touch_and_are_in_proportion() {
    let series = vec![Series::new("a", [1.0]), Series::new("b", [3.0])];
    let bars = Bars { categories: vec!["x".into()], series, is_horizontal: true, is_stacked: true };
    let svg = Chart::new("Test", Plot::Bars(bars)).to_svg();
    let document = Document::parse(&svg).unwrap();
    let [a, b] = [0, 1].map(|index| extent(marks(&document)[index], 0));
    assert_eq!(a[1], b[0]);
    assert!(((b[1] - b[0]) / (a[1] - a[0]) - 3.0).abs() < 0.01);
}

#[test]
fn text_stays_text() {
    let name = "<b>\"Зал\" & \u{1}";
    let series = vec![Series::new(name, [Value::within(0.5, 0.25, 0.755)]); 2];
    let bars = Bars { categories: vec![name.into()], series, ..Bars::default() };
    let chart = Chart { value: Axis::new(name, Unit::Share), ..Chart::new(name, Plot::Bars(bars)) };
    let svg = chart.to_svg();
    let document = Document::parse(&svg).unwrap();
    let said = marks(&document)[0].first_child().unwrap().text().unwrap();
    assert_eq!(said, "<b>\"Зал\" &  , <b>\"Зал\" &  : 50% (25% to 75.5%)");
}

#[test]
fn ticks_are_round() {
    let ticks = |values: [f64; 2], unit: Unit| {
        Scale::covering(values, 5.0, unit)
            .ticks()
            .map(|t| unit.write(t))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(ticks([0.0, 0.3], Unit::Number), "0 0.1 0.2 0.3");
    assert_eq!(ticks([-120.0, 730.0], Unit::Number), "-200 0 200 400 600 800");
    assert_eq!(ticks([0.0, 2.0], Unit::Count), "0 1 2");
    assert_eq!(ticks([0.1, 0.1], Unit::Share), "0% 20% 40% 60% 80% 100%");
}

#[test]
fn any_data_stays_inside_the_chart() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (count, size) = (rng.usize(..6), 10_f64.powi(rng.i32(-4..9)));
        let mut value = || match (rng.u8(..8), (rng.f64() - 0.3) * size) {
            (0, _) => f64::NAN.into(),
            (1, _) => 0.0.into(),
            (2, value) => Value::within(value, value - size, f64::INFINITY),
            (_, value) => Value::within(value, value - size, value + size),
        };
        let series: Vec<_> =
            (0..3).map(|_| Series::new("s", (0..count).map(|_| value()))).collect();
        let finite = series.iter().flat_map(|s| &s.values).filter(|v| v.value.is_finite()).count();
        let plot = if rng.bool() {
            Plot::Lines(Lines { positions: (0..count).map(|at| at as f64).collect(), series })
        } else {
            let categories = vec!["c".repeat(rng.usize(..90)); count];
            Plot::Bars(Bars {
                categories,
                series,
                is_horizontal: rng.bool(),
                is_stacked: rng.bool(),
            })
        };
        let svg = Chart::new("Test", plot).to_svg();
        let document = Document::parse(&svg).unwrap();
        assert_eq!(marks(&document).len(), finite);
        let size: [f64; 2] = ["width", "height"]
            .map(|name| document.root_element().attribute(name).unwrap().parse().unwrap());
        for points in document.descendants().filter_map(|shape| shape.attribute("points")) {
            for (index, number) in points.split_terminator([' ', ',']).enumerate() {
                assert!((0.0..=size[index % 2]).contains(&number.parse().unwrap()), "{svg}");
            }
        }
    }
}

#[test]
fn a_box_spans_its_quartiles() {
    let group = |five| Group {
        name: "a".into(),
        points: vec![90.0, f64::NAN],
        box_and_whiskers: Some(five),
        mean: Value::within(20.0, 18.0, 22.0),
    };
    let groups = vec![group([0.0, 10.0, 15.0, 20.0, 30.0]), group([0.0, 20.0, 25.0, 50.0, 60.0])];
    let svg = Chart::new("Test", Plot::Groups(groups)).to_svg();
    let document = Document::parse(&svg).unwrap();
    let [a, b] = [0, 2].map(|index| extent(marks(&document)[index], 1));
    assert_eq!(a[0], b[1]);
    assert!(((b[1] - b[0]) / (a[1] - a[0]) - 3.0).abs() < 0.01);
    assert!(svg.contains("a, mean: 20 (18 to 22)") && !svg.contains("NaN"));
}

#[test]
fn likert_bars_are_shares_with_a_colour_for_each_point() {
    for points in 2..=11 {
        let (labels, counts) = (vec![String::new(); points], vec![3; points]);
        let series = Bars::likert(&labels, &[("a", &counts)]).series;
        assert!(series.iter().all(|one| one.values[0].value == 1.0 / points as f64));
        assert!(series.windows(2).all(|pair| pair[0].colour != pair[1].colour), "{points}");
    }
}
