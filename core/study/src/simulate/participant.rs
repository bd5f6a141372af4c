//! How one simulated participant reads and answers. The figures are plausible, and fitted to no
//! data. They use plain arithmetic only, which is the same on every platform.

use fastrand::Rng;

use super::{Effect, Population};
use crate::definition::draw;
use crate::flow::{Asked, Flow, Prompt};
use crate::record::{QuestionKind, Timing, Value};
use crate::screen::{Reaction, Screen};

const RESPONSE_MS: f64 = 350.0;
const WORD_MS: f64 = 130.0;
const QUICKEST_MS: f64 = 120.0;
/// How widely times vary, as a share of their size.
const PARTICIPANT_SPREAD: f64 = 0.22;
const ITEM_SPREAD: f64 = 0.08;
const MOMENT_SPREAD: f64 = 0.18;
/// The pace of someone who skims.
const SKIMMING: f64 = 0.3;
/// How often an attentive reader gets a comprehension question right.
const ACCURACY: f64 = 0.93;

pub struct Participant<'a> {
    population: &'a Population,
    rng: Rng,
    pace: f64,
    /// How much higher than others they rate, in points.
    leniency: f64,
    is_attentive: bool,
    /// The progress at which they leave.
    stamina: f32,
}

impl<'a> Participant<'a> {
    pub fn new(population: &'a Population, seed: u32) -> Self {
        let mut rng = Rng::with_seed(seed.into());
        let is_attentive = rng.f64() >= population.inattention;
        let pace = factor(&mut rng, PARTICIPANT_SPREAD) * if is_attentive { 1.0 } else { SKIMMING };
        let (drops_out, when) = (rng.f64() < population.drop_out, 0.9 * rng.f32());
        let stamina = if drops_out { when } else { f32::INFINITY };
        Self { population, leniency: 0.5 * normal(&mut rng), rng, pace, is_attentive, stamina }
    }

    /// `None` once they have finished or left.
    pub fn react(&mut self, flow: &Flow) -> Option<(Reaction, Timing)> {
        let prompt = flow.prompt().filter(|_| flow.progress() < self.stamina)?;
        let trial = flow.trial();
        let (item, condition) = trial.map(|it| (it.item, it.condition)).unwrap_or_default();
        let mut item_rng = Rng::with_seed(self.population.seed ^ u64::from(draw(&[&item])));
        let effect = self.population.effect.as_ref().filter(|_| self.is_attentive);
        let between = flow.study().between(flow.record().header.assignment.cell);
        let in_force = effect.filter(|it| has_level(&condition, it) || between.contains(&it.level));

        let mut extra_ms = 0.0;
        let mut values = Vec::new();
        match &prompt {
            Prompt::Sentence(line) | Prompt::Page { unread: Some(line), .. } if line.is_target => {
                extra_ms = in_force.map_or(0.0, |effect| effect.target_ms);
            }
            Prompt::Form(sheet) => {
                let shift = in_force.map_or(0.0, |effect| effect.likert_shift);
                let mood = self.leniency + 0.3 * normal(&mut item_rng.clone()) + shift;
                values = sheet.asked.iter().map(|asked| self.answer(asked, mood, effect)).collect();
            }
            _ => {}
        }
        let screen = prompt.screen();
        let usual = RESPONSE_MS + WORD_MS * word_count(&screen) as f64;
        let luck = factor(&mut item_rng, ITEM_SPREAD) * factor(&mut self.rng, MOMENT_SPREAD);
        let ms = (usual * self.pace * luck + extra_ms).max(QUICKEST_MS).round();
        let reaction = match screen {
            Screen::Done(_) => return None,
            _ if !values.is_empty() => Reaction::Answer(values),
            Screen::Consent { .. } => Reaction::Consent(true),
            Screen::Choice { options, .. } => Reaction::Choose(self.any(options.len())),
            Screen::Page(page) if !page.choices.is_empty() => {
                Reaction::Choose(self.any(page.choices.len()))
            }
            _ => Reaction::Continue,
        };
        Some((reaction, Timing { ms, ..Timing::default() }))
    }

    /// `mood` is how far above the middle of a scale they tend to rate here.
    fn answer(
        &mut self,
        Asked { query, labels, rated }: &Asked,
        mood: f64,
        effect: Option<&Effect>,
    ) -> Value {
        if query.kind == QuestionKind::Text {
            return Value::Text("A simulated answer.".into());
        }
        // Everything is drawn whether it is used or not, so that an effect changes nothing else.
        let (guess, chance, noise) =
            (self.any(labels.len()), self.rng.f64(), normal(&mut self.rng));
        // Everyone shares a taste for each part of a story, so that some come out better liked.
        let taste = rated.as_ref().map_or(0.0, |it| {
            0.7 * normal(&mut Rng::with_seed(self.population.seed ^ u64::from(draw(&[&it.name]))))
        });
        let mood = mood + taste;
        let highest = (labels.len() - 1) as f64;
        let meant = match query.kind {
            QuestionKind::Attention => query.correct,
            QuestionKind::Comprehension if chance < ACCURACY => query.correct,
            QuestionKind::Comprehension => query.correct.map(|it| (it + 1) % labels.len()),
            QuestionKind::Likert => {
                Some((highest / 2.0 + mood + 0.8 * noise).round().clamp(0.0, highest) as usize)
            }
            QuestionKind::Preference => effect.filter(|it| chance < it.preference).and_then(|it| {
                let mut from_guess = (0..labels.len()).map(|step| (guess + step) % labels.len());
                from_guess.find(|&shown| has_level(&query.options[labels[shown].1], it))
            }),
            QuestionKind::Choice | QuestionKind::Text => None,
        };
        Value::Option(meant.filter(|_| self.is_attentive).unwrap_or(guess))
    }

    /// Drawing a `usize` would give other numbers on wasm.
    fn any(&mut self, count: usize) -> usize {
        self.rng.u32(..count as u32) as usize
    }
}

fn has_level(condition: &str, effect: &Effect) -> bool {
    condition.split('+').any(|level| level == effect.level)
}

fn word_count(screen: &Screen) -> usize {
    let texts: Vec<&String> = match screen {
        Screen::Consent { paragraphs, .. } | Screen::Text { paragraphs, .. } => {
            paragraphs.iter().collect()
        }
        Screen::Sentence(text) => vec![text],
        Screen::Choice { prompt, options } => options.iter().chain([prompt]).collect(),
        Screen::Page(page) => return page.word_count(),
        Screen::Questions { context, questions, .. } => {
            context.iter().chain(questions.iter().map(|question| &question.text)).collect()
        }
        Screen::Done(_) => Vec::new(),
    };
    texts.iter().map(|text| text.split_whitespace().count()).sum()
}

/// Close to a standard normal draw.
fn normal(rng: &mut Rng) -> f64 {
    (0..12).map(|_| rng.f64()).sum::<f64>() - 6.0
}

/// Close to a log-normal draw with median 1: positive, with a long tail of slow times.
fn factor(rng: &mut Rng, spread: f64) -> f64 {
    let root = 1.0 + spread * normal(rng) / 4.0;
    root * root * root * root
}
