//! Carries a comparison forward, one slice at a time.

use std::rc::Rc;

use plotwright_managers::compare::{Comparison, Pairing};
use plotwright_protocol::compare::{Answer, Question, Reply, Request};

/// No page waits behind this work, so its slices can be long.
const SLICE_MS: f64 = 150.0;

#[derive(Default)]
pub struct Comparer(Option<(Request, Work)>);

enum Work {
    Pair { pairing: Box<Pairing>, is_drawn: bool },
    Simulate(Box<Comparison>),
}

impl Comparer {
    pub fn answer(&mut self, request: Request, now: &dyn Fn() -> f64) -> Result<Reply, String> {
        let deadline = now() + SLICE_MS;
        let work = match self.0.take().filter(|(last, _)| *last == request) {
            Some((_, work)) => work,
            None => Work::begin(&request)?,
        };
        match &mut self.0.insert((request, work)).1 {
            Work::Pair { pairing, is_drawn } => {
                let mut is_done = pairing.step();
                while !is_done && now() < deadline {
                    is_done = pairing.step();
                }
                let drawings = if *is_drawn { None } else { pairing.drawings().map(Box::new) };
                *is_drawn |= drawings.is_some();
                let survivals = Box::new(pairing.survivals.clone());
                let progress = (!is_done).then(|| pairing.progress());
                Ok(Reply { progress, answer: Answer::Pair { drawings, survivals } })
            }
            Work::Simulate(comparison) => {
                while !comparison.is_done() && now() < deadline {
                    comparison.step(now)?;
                }
                let progress = (!comparison.is_done()).then(|| comparison.progress());
                Ok(Reply { progress, answer: Answer::Simulate(comparison.rows().to_vec()) })
            }
        }
    }
}

impl Work {
    fn begin(Request { package, question }: &Request) -> Result<Self, String> {
        let story = plotwright_managers::check(package).value.ok_or("The story has errors.")?;
        let story = Rc::new(story);
        Ok(match question {
            Question::Pair { managers, nodes, turns } => {
                let pairing = Box::new(Pairing::new(&story, managers, *nodes, *turns)?);
                Self::Pair { pairing, is_drawn: false }
            }
            Question::Simulate(design) => {
                let stories = vec![(story.title().to_owned(), story)];
                Self::Simulate(Box::new(Comparison::new(stories, design.clone())?))
            }
        })
    }
}
