//! Paints what only a graph of plot points has: topics, levers, and three kinds of dependency.

use plotwright_story::drawing::{CARD, PlotMarks, PointMark, Tie};

use super::camera::Detail;
use super::curves::Labelled;
use super::nodes::{HINT, LABEL, LABEL_RISE, TITLE};
use super::paint::Painter;
use super::pen::{Colour, Font};

const TOPICS: [Colour; 6] =
    [Colour::Blue, Colour::Warn, Colour::Violet, Colour::Good, Colour::Bad, Colour::Teal];
const FAR_TITLE: Font = Font { style: "500", size: 16 };
const BAND: f64 = 8.0;

pub(super) fn topic_colour(topic: Option<usize>) -> Colour {
    topic.map_or(Colour::Line, |topic| TOPICS[topic % TOPICS.len()])
}

/// As a value for CSS.
pub fn topic_hue(topic: Option<usize>) -> String {
    format!("var({})", topic_colour(topic).token())
}

impl Painter<'_> {
    pub fn ties(&self, plot: &PlotMarks, nodes: &[u32]) {
        let (scene, unlabelled) = (self.scene, Labelled::new());
        let focus = scene.inspected().filter(|&node| node != 0);
        let is_in_focus = |edge: &u32| {
            let edge = scene.drawing.edge(*edge);
            focus == Some(edge.from) || focus == Some(edge.to)
        };
        let (near, far): (Vec<u32>, _) = scene.edges_at(nodes).into_iter().partition(is_in_focus);
        let dimmed = if focus.is_some() { 0.3 } else { 0.75 };
        for (edges, width, alpha) in [(far, 1.2, dimmed), (near, 2.2, 1.0)] {
            self.pen.context.set_global_alpha(alpha);
            for (tie, colour) in
                [(Tie::And, Colour::InkSoft), (Tie::Or, Colour::Teal), (Tie::Not, Colour::Bad)]
            {
                let tied = edges.iter().copied().filter(|&edge| plot.ties[edge as usize] == tie);
                let tied: Vec<u32> = tied.collect();
                self.curves(&tied, &unlabelled, colour, width, tie == Tie::Or);
                self.crosses(tied.into_iter().filter(|_| tie == Tie::Not), &unlabelled);
            }
        }
        self.pen.context.set_global_alpha(1.0);
    }

    /// Fills in a card, about whose centre the pen is.
    pub fn plot_point(&mut self, node: u32, mark: PointMark) {
        let [rx, ry] = CARD.map(|side| side / 2.0);
        let context = self.pen.context.clone();
        context.save();
        context.clip();
        self.pen.set_fill(topic_colour(mark.topic));
        context.fill_rect(-rx, -ry, BAND, CARD[1]);
        context.restore();

        let drawing = &self.scene.drawing;
        let caption = drawing.caption(node, None);
        let title = format!("{}{}", if mark.is_met { "✓\u{a0}" } else { "" }, caption.title);
        let (left, width) = (BAND + 6.0 - rx, CARD[0] - BAND - 10.0);
        let has_place = self.detail == Detail::Full && !caption.hint.is_empty();
        let (font, lines, middle) = if has_place { (TITLE, 2, -8.0) } else { (FAR_TITLE, 3, 1.0) };
        let place = |lines: usize| [left, middle - (lines as f64 - 1.0) * font.leading() / 2.0];
        self.pen.write(&title, font, Colour::Ink, (width, lines), place);
        if has_place {
            self.pen.write(&caption.hint, HINT, Colour::InkSoft, (width, 1), |_| [left, 18.0]);
        }
        let above = |lines: usize| [3.0 - rx, -LABEL_RISE - (lines as f64 - 1.0) * LABEL.leading()];
        self.pen.write(drawing.text(mark.levers), LABEL, Colour::InkSoft, (CARD[0], 2), above);
    }
}
