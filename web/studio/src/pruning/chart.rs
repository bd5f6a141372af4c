//! What remains of the whole graph after each stage.

use plotwright_managers::pruning::Step;
use plotwright_story::chart::{Axis, Bars, Chart, Colour, Plot, Series, Unit};

pub fn of(steps: &[Step]) -> Chart {
    let series = |name, colour, count: fn(&Step) -> usize| {
        Series::new(name, steps.iter().map(|step| count(step) as f64)).coloured(colour)
    };
    let bars = Bars {
        categories: steps.iter().map(|step| Step::title(step.stage).into()).collect(),
        series: vec![
            series("States", Colour::Blue, |step| step.states),
            series("Edges", Colour::Teal, |step| step.edges),
            series("Dead ends", Colour::Bad, |step| step.dead_ends),
        ],
        ..Bars::default()
    };
    Chart {
        shows_title: false,
        height: 90.0,
        value: Axis::new("", Unit::Count),
        ..Chart::new("What remains after each stage", Plot::Bars(bars))
    }
}
