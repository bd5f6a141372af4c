//! The screens on which a participant rates a play.

use plotwright_story::cases::{Question, Recap};

use super::form::{Asked, Sheet};
use crate::definition::Query;
use crate::record::{QuestionKind, rating_id};

/// Plot points, the director's actions and the whole have a screen each, so a reload loses little.
pub fn sheets(recap: &Recap) -> Vec<Sheet> {
    let questions = recap.questions();
    let screens = questions.chunk_by(|a, b| a.scale.heading() == b.scale.heading());
    let sheet = |questions: &[Question]| {
        let asked = questions.iter().map(|question| {
            let options = question.scale.labels().map(String::from).to_vec();
            let heading = question.subject().map(|_| question.scale.heading());
            let query = Query {
                id: rating_id(question.scale).to_owned(),
                text: heading.unwrap_or(&question.text).to_owned(),
                kind: QuestionKind::Likert,
                options: options.clone(),
                correct: None,
                is_required: true,
            };
            let labels = options.into_iter().zip(0..).collect();
            Asked { query, labels, rated: Some(question.clone()) }
        });
        Sheet {
            title: questions[0].scale.heading().to_owned(),
            context: Vec::new(),
            about: None,
            asked: asked.collect(),
            is_keyed: false,
        }
    };
    screens.map(sheet).collect()
}
