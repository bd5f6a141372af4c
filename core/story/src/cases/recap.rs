//! What there is to rate after a play, and what the player made of it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::direction::Experience;
use crate::{Page, Playthrough, Stage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recap {
    /// As `(name arg arg)`.
    pub choices: Vec<String>,
    pub points: Vec<Moment>,
    /// The director's actions that the player witnessed.
    pub deeds: Vec<Moment>,
    pub experience: Option<Experience>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// A plot point's name, or an action as `(name arg arg)`.
    pub name: String,
    /// The same name, or the action as the player read it.
    pub text: String,
    /// How many choices were made before it.
    pub turn: u32,
}

/// The lists go with those of a [`Recap`], and may stop short.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ratings {
    /// From -1 to 1, as are `deeds` and `overall`.
    pub points: Vec<Option<f64>>,
    pub deeds: Vec<Option<f64>>,
    pub overall: f64,
    /// From 0 to 1.
    pub confidence: f64,
    pub seconds: Option<f64>,
    pub is_simulated: bool,
}

/// What a question is about. Each is answered from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Point,
    Deed,
    Overall,
    Confidence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub scale: Scale,
    /// What is rated: see [`Moment::name`].
    pub name: String,
    pub text: String,
}

impl Question {
    /// The plot point or the director's action, unless the question is about the whole play.
    pub fn subject(&self) -> Option<&str> {
        matches!(self.scale, Scale::Point | Scale::Deed).then_some(&self.name)
    }
}

impl Scale {
    pub const ALL: [Self; 4] = [Self::Point, Self::Deed, Self::Overall, Self::Confidence];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Point => "How did you like each part of the story?",
            Self::Deed => "How did you like it when this happened?",
            Self::Overall | Self::Confidence => "All in all",
        }
    }

    pub fn labels(self) -> [&'static str; 5] {
        match self {
            Self::Confidence => ["Not at all", "Slightly", "Fairly", "Very", "Totally"],
            _ => ["Strongly disliked", "Disliked", "Neutral", "Liked", "Strongly liked"],
        }
    }

    /// An answer from 1 to 5, as a case stores it.
    pub fn value(self, answer: u8) -> f64 {
        let share = f64::from(answer.clamp(1, 5) - 1) / 4.0;
        if self == Self::Confidence { share } else { 2.0 * share - 1.0 }
    }
}

impl Recap {
    pub fn of(stage: &mut Stage, playthrough: &Playthrough) -> Self {
        let story = stage.story().clone();
        let direction = &story.direction;
        let mut recap = Self { choices: playthrough.choices(stage), ..Self::default() };
        let mut is_met = vec![false; direction.plot_points.len()];
        for (turn, (arrival, id)) in (0..).zip(playthrough.arrivals().zip(playthrough.turns())) {
            for point in stage.plot_points(id) {
                if !std::mem::replace(&mut is_met[point], true) {
                    let name = direction.plot_points[point].name.clone();
                    recap.points.push(Moment { text: name.clone(), name, turn });
                }
            }
            let events = stage.observation(id).events.iter();
            for &lever in events.filter(|&&event| direction.lever(event).is_some()) {
                let name = story.action_text(lever);
                let text = as_read(&stage.page(arrival, id), &name);
                if !text.is_empty() {
                    recap.deeds.push(Moment { name, text, turn });
                }
            }
            let chosen =
                arrival.and_then(|(from, it)| stage.observation(from).move_at(it).action());
            recap.experience = chosen.and_then(|it| direction.experience(it)).or(recap.experience);
        }
        recap
    }

    /// The plot points, the director's actions, the whole story and the player's confidence.
    pub fn questions(&self) -> Vec<Question> {
        let ask = |scale, name: &str, text: &str| Question {
            scale,
            name: name.to_owned(),
            text: text.to_owned(),
        };
        let points = self.points.iter().map(|it| ask(Scale::Point, &it.name, &it.text));
        let deeds = self.deeds.iter().zip(self.firsts()).filter(|&(_, is_first)| is_first);
        let deeds = deeds.map(|(it, _)| ask(Scale::Deed, &it.name, &it.text));
        let closing = [
            ask(Scale::Overall, "overall", "How did you like the story as a whole?"),
            ask(Scale::Confidence, "confidence", "How sure are you of these ratings?"),
        ];
        points.chain(deeds).chain(closing).collect()
    }

    /// Whether each deed is the first of its name. A hint that is repeated is rated only once.
    fn firsts(&self) -> impl Iterator<Item = bool> {
        let mut seen = BTreeSet::new();
        self.deeds.iter().map(move |deed| seen.insert(&deed.name))
    }

    /// From the answers to [`Self::questions`], of which only the last two are needed.
    pub fn ratings(&self, answers: &[Option<u8>]) -> Option<Ratings> {
        let asked = self.firsts().filter(|&is_first| is_first).count();
        let (points, rest) = answers.split_at_checked(self.points.len())?;
        let (deeds, &[Some(overall), Some(confidence)]) = rest.split_at_checked(asked)? else {
            return None;
        };
        let mut given = deeds.iter().copied();
        let deeds: Vec<_> = self.firsts().map(|it| it.then(|| given.next()?).flatten()).collect();
        let values = |scale: Scale, answers: &[Option<u8>]| {
            answers.iter().map(|answer| answer.map(|it| scale.value(it))).collect()
        };
        Some(Ratings {
            points: values(Scale::Point, points),
            deeds: values(Scale::Deed, &deeds),
            overall: Scale::Overall.value(overall),
            confidence: Scale::Confidence.value(confidence),
            ..Ratings::default()
        })
    }
}

fn as_read(page: &Page, action: &str) -> String {
    let passages = page.paragraphs.iter().flat_map(|paragraph| &paragraph.passages);
    let telling = passages.filter(|passage| passage.about.iter().any(|it| it == action));
    telling.map(|passage| passage.text.as_str()).collect::<Vec<_>>().join(" ")
}
