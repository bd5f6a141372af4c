//! Lays many playthroughs over a drawing.

use super::{Drawing, Source, Text, Trail};
use crate::{Choice, Outcome, Page};

/// A way through a story, and how many went that way.
pub struct Walk<'a> {
    pub actions: &'a [String],
    /// The same choices, as they were shown.
    pub texts: &'a [String],
    pub outcome: Outcome,
    pub count: u32,
}

impl Drawing {
    /// The walks alone, for a story that has no graph. They share nodes until they part.
    pub fn tree(walks: &[Walk]) -> Self {
        let node = || Source {
            page: Page::default(),
            outcome: Outcome::OnTrack,
            expanded: true,
            edges: Vec::new(),
        };
        let mut nodes = vec![node()];
        for walk in walks {
            let mut at = 0;
            for (action, text) in walk.actions.iter().zip(walk.texts) {
                let (next, from) = (nodes.len(), &mut nodes[at]);
                at = match from.page.choices.iter().position(|it| it.action == *action) {
                    Some(known) => from.edges[known].1 as usize,
                    None => {
                        from.edges.push((from.page.choices.len(), next as u32, None));
                        from.page
                            .choices
                            .push(Choice { action: action.clone(), text: text.clone() });
                        nodes.push(node());
                        next
                    }
                };
            }
            if walk.outcome != Outcome::OnTrack {
                nodes[at].outcome = walk.outcome;
            }
        }
        Self::from_sources(nodes.into_iter())
    }

    /// Counts how often each choice was made, and starts its label with the count.
    pub fn heat(&mut self, walks: &[Walk]) {
        for walk in walks {
            for edge in Trail::of(self, walk.actions).edges {
                self.edges[edge as usize].taken += walk.count;
            }
        }
        for edge in self.edges.iter_mut().filter(|edge| edge.taken > 0) {
            let label = format!("{}× {}", edge.taken, self.texts[edge.label.0 as usize]);
            edge.label = Text(self.texts.len() as u32);
            self.texts.push(label);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Kind;

    #[test]
    fn walks_share_a_choice_until_they_part() {
        let ways = [["in", "left"], ["in", "right"]].map(|way| way.map(String::from));
        let walk = |way: usize, outcome, count| Walk {
            actions: &ways[way],
            texts: &ways[way],
            outcome,
            count,
        };
        let walks = [walk(0, Outcome::Finished, 3), walk(1, Outcome::DeadEnd, 2)];
        let mut drawing = Drawing::tree(&walks);
        drawing.heat(&walks);
        let labels: Vec<_> = drawing.edges.iter().map(|edge| drawing.text(edge.label)).collect();
        assert_eq!(labels, ["5× in", "3× left", "2× right"]);
        assert_eq!((drawing.count(Kind::Finished), drawing.count(Kind::DeadEnd)), (1, 1));
    }
}
