//! Simulated players with hidden tastes and skill. No manager can read these, and they use nothing
//! of any manager's model. `docs/simulated-players.md` gives the same figures in words.

mod conduct;

use fastrand::Rng;
use plotwright_story::Story;
use plotwright_story::cases::{Moment, Ratings, Recap};
use plotwright_story::direction::{Direction, Experience, Steering};

pub(crate) use self::conduct::Conduct;

const LEVELS: [Experience; 3] = [Experience::Novice, Experience::Regular, Experience::Expert];

/// An intervention weighs this much against a plot point.
const INTERVENTION_WEIGHT: f64 = 0.5;
/// What each choice made while lost costs, against a plot point.
const LOST_CHOICE_COST: f64 = 0.05;

/// One simulated player's nature. Likings and feelings are from -1 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Tastes {
    pub level: Experience,
    /// What they say when asked.
    claimed_level: Experience,
    /// The chance, at each choice, of seeing a next step.
    skill: f64,
    /// The chance of following a hint, and of asking for one when lost.
    heed: f64,
    /// After this many choices without a new plot point, they feel lost.
    patience: u32,
    topics: Vec<f64>,
    points: Vec<f64>,
    hints: f64,
    causers: f64,
    deniers: f64,
    /// How far a rating may stray from the truth.
    carelessness: f64,
    rating_seed: u64,
}

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

fn any_level(rng: &mut Rng) -> Experience {
    LEVELS[rng.u32(..3) as usize]
}

impl Tastes {
    /// With no level given, each is as likely.
    pub(crate) fn draw(direction: &Direction, level: Option<Experience>, rng: &mut Rng) -> Self {
        let level = level.unwrap_or(any_level(rng));
        let (skill, heed, hints) = match level {
            Experience::Novice => (0.1, 0.9, 0.1),
            Experience::Regular => (0.25, 0.6, -0.2),
            Experience::Expert => (0.45, 0.2, -0.5),
        };
        let topics: Vec<f64> = direction.topics.iter().map(|_| between(rng, -1.0, 1.0)).collect();
        let points = direction.plot_points.iter().map(|point| {
            let taste = point.topic.map_or(0.0, |topic| topics[topic]);
            (0.15 + 0.7 * taste + between(rng, -0.3, 0.3)).clamp(-1.0, 1.0)
        });
        Self {
            points: points.collect(),
            topics,
            level,
            claimed_level: if rng.f64() < 0.75 { level } else { any_level(rng) },
            skill: skill * between(rng, 0.5, 1.5),
            heed,
            patience: rng.u32(4..=10),
            hints: hints + between(rng, -0.3, 0.3),
            causers: between(rng, -0.3, 0.1),
            deniers: between(rng, -0.8, 0.2),
            carelessness: between(rng, 0.2, 0.8),
            rating_seed: rng.u64(..),
        }
    }

    /// What they truly made of a play, from -1 to 1: their likings and feelings less the time lost,
    /// for each plot point lived.
    pub fn enjoyment(&self, story: &Story, recap: &Recap) -> f64 {
        let liked: f64 = recap.points.iter().map(|point| self.liking(story, point)).sum();
        let felt: f64 = recap.deeds.iter().map(|deed| self.feeling(story, recap, deed)).sum();
        let lost = f64::from(self.lost_choices(recap));
        let total = liked + INTERVENTION_WEIGHT * felt - LOST_CHOICE_COST * lost;
        (total / recap.points.len().max(1) as f64).clamp(-1.0, 1.0)
    }

    /// The number of choices that they made while feeling lost.
    pub fn lost_choices(&self, recap: &Recap) -> u32 {
        let turns = || recap.points.iter().map(|point| point.turn);
        let spells =
            [0].into_iter().chain(turns()).zip(turns().chain([recap.choices.len() as u32]));
        spells.map(|(from, to)| (to - from).saturating_sub(self.patience)).sum()
    }

    /// What they say of a play: the truth, blurred and put on five points.
    pub fn ratings(&self, story: &Story, recap: &Recap) -> Ratings {
        let rng = &mut Rng::with_seed(self.rating_seed);
        let confidence = 1.0 - self.carelessness + between(rng, -0.1, 0.3);
        let mut say = |truth: f64| {
            let blurred = truth + self.carelessness * (rng.f64() - rng.f64());
            (2.0 * blurred.clamp(-1.0, 1.0)).round() / 2.0 + 0.0
        };
        Ratings {
            points: recap.points.iter().map(|it| Some(say(self.liking(story, it)))).collect(),
            deeds: recap.deeds.iter().map(|it| Some(say(self.feeling(story, recap, it)))).collect(),
            overall: say(self.enjoyment(story, recap)),
            confidence: (4.0 * confidence.min(1.0)).round() / 4.0,
            seconds: None,
            is_simulated: true,
        }
    }

    fn liking(&self, story: &Story, point: &Moment) -> f64 {
        let index = story.direction.plot_points.iter().position(|it| it.name == point.name);
        index.map_or(0.0, |index| self.points[index])
    }

    fn feeling(&self, story: &Story, recap: &Recap, deed: &Moment) -> f64 {
        let mut levers = story.direction.levers.iter();
        let Some(lever) = levers.find(|it| story.action_text(it.action) == deed.name) else {
            return 0.0;
        };
        match lever.kind {
            Steering::Hint => {
                let progress = recap.points.iter().map(|it| it.turn).rfind(|&it| it <= deed.turn);
                let is_lost = deed.turn - progress.unwrap_or(0) >= self.patience;
                let (relief, insult) =
                    (if is_lost { 0.3 } else { -0.1 }, if lever.is_obvious { 0.3 } else { 0.0 });
                (self.hints + relief - insult).clamp(-1.0, 1.0)
            }
            Steering::Cause | Steering::Encounter => self.causers,
            Steering::Deny => self.deniers,
            Steering::Delay => self.deniers / 2.0,
            Steering::Restore => 0.0,
        }
    }
}
