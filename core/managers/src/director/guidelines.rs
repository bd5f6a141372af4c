//! What a story so far is worth: to this player, and by the author's guidelines.

use plotwright_story::direction::Direction;

use super::cases::Prediction;

/// The order of the plot points met, so far as the guidelines care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flow {
    last: Option<u16>,
    /// Of successive plot points: how many there are, and how many share a topic, or a place.
    pairs: u16,
    same_topic: u16,
    same_place: u16,
}

impl Flow {
    pub fn then(mut self, direction: &Direction, point: usize) -> Self {
        if let Some(last) = self.last.replace(point as u16) {
            let (last, next) =
                (&direction.plot_points[usize::from(last)], &direction.plot_points[point]);
            self.pairs = self.pairs.saturating_add(1);
            self.same_topic += u16::from(last.topic == next.topic);
            self.same_place += u16::from(last.place == next.place);
        }
        self
    }

    fn share(self, count: u16) -> f64 {
        if self.pairs == 0 { 1.0 } else { f64::from(count) / f64::from(self.pairs) }
    }

    pub fn thought(self) -> f64 {
        self.share(self.same_topic)
    }

    pub fn activity(self) -> f64 {
        self.share(self.same_place)
    }
}

/// A leaf is worth `C * p + (1 - C) * a`, each from 0 to 1. What levers take from that is a plain
/// sum, so it is kept apart, and positions reached by different levers can share their values.
pub struct Valuation<'a> {
    pub prediction: &'a Prediction,
    /// Of thought flow, activity flow and manipulation.
    pub guidelines: [f64; 3],
    /// The director's turns, those being searched included, and the levers pulled in the past ones.
    pub turns: u32,
    pub interventions: u32,
    /// The number of plot points met before the search.
    pub points: usize,
}

impl Valuation<'_> {
    fn weight(&self, guideline: usize) -> f64 {
        let total: f64 = self.guidelines.iter().sum();
        if total > 0.0 {
            (1.0 - self.prediction.confidence) * self.guidelines[guideline] / total
        } else {
            0.0
        }
    }

    /// `interest` is the mean over the plot points met, from -1 to 1.
    pub fn leaf(&self, interest: f64, flow: Flow) -> f64 {
        let restraint = 1.0 - f64::from(self.interventions) / f64::from(self.turns);
        self.prediction.confidence * (interest + 1.0) / 2.0
            + self.weight(0) * flow.thought()
            + self.weight(1) * flow.activity()
            + self.weight(2) * restraint
    }

    /// One more intervention; and if it is disliked, as much as one more plot point like that.
    pub fn cost(&self, lever: usize) -> f64 {
        let dislike = (-self.prediction.feelings[lever]).max(0.0);
        self.weight(2) / f64::from(self.turns)
            + self.prediction.confidence * dislike / 2.0 / (self.points + 1) as f64
    }
}
