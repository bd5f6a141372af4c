//! Grows and draws one stage's graph, a slice at a time, and answers questions about it.

use plotwright_protocol::Reply;
use plotwright_protocol::graph::{Answer, File, Question};
use plotwright_story::Stage;
use plotwright_story::drawing::{Focus, Lens, Survey, View};
use plotwright_story::export::{self, Format, Twee};

/// A choice made while the graph grows waits for the end of the slice.
pub const SLICE_MS: f64 = 8.0;
const REDRAW_MS: f64 = 400.0;

#[derive(Default)]
pub struct Grapher {
    survey: Option<Survey>,
    /// What the survey's drawing shows, and the time at which it was made.
    drawn: Option<(Picture, f64)>,
    twee: Option<Twee>,
}

/// All that a drawing depends on.
#[derive(PartialEq)]
struct Picture {
    lens: Lens,
    edges: usize,
    choices: Vec<String>,
}

/// Steps until the work is done or the slice is over, and returns whether it is done.
fn slice(now: &dyn Fn() -> f64, step: impl FnMut() -> bool) -> bool {
    let deadline = now() + SLICE_MS;
    std::iter::repeat_with(step).find(|&is_done| is_done || now() >= deadline) == Some(true)
}

impl Grapher {
    pub fn grow(
        &mut self,
        stage: &mut Stage,
        mut choices: Vec<String>,
        lens: Lens,
        now: &dyn Fn() -> f64,
    ) -> Reply {
        if self.survey.take_if(|survey| survey.drawing().view != lens.view).is_some() {
            self.drawn = None;
        }
        let survey = self.survey.get_or_insert_with(|| Survey::new(stage, lens.view));
        let focus = Focus::new(stage, &lens, &choices);
        let is_done = slice(now, || survey.step(stage, &focus));

        if lens.view == View::States || (lens.view == View::Choices && lens.merges) {
            choices.clear();
        }
        let (nodes, edges) = survey.explored();
        let picture = Picture { lens: lens.clone(), edges, choices };
        let is_new = self.drawn.as_ref().is_none_or(|(drawn, _)| *drawn != picture);
        // States come so fast that drawing them early would only put off the whole.
        let is_time = lens.view != View::States
            && self.drawn.as_ref().is_none_or(|(_, at)| now() - at >= REDRAW_MS);
        let drawing = (is_new && (is_done || is_time)).then(|| {
            let bytes = survey.draw(stage, &focus).to_bytes();
            self.drawn = Some((picture, now()));
            bytes.into()
        });
        Reply::Grown { nodes, is_done, drawing }
    }

    pub fn answer(
        &mut self,
        stage: &mut Stage,
        question: Question,
        now: &dyn Fn() -> f64,
    ) -> Answer {
        let Some(survey) = self.survey.as_ref().filter(|_| self.drawn.is_some()) else {
            return Answer::Gone;
        };
        let format = match question {
            Question::Captions(nodes) => {
                return Answer::Captions(
                    nodes.iter().map(|&it| (it, survey.caption(it))).collect(),
                );
            }
            Question::Inspect { node, edge } => {
                return Answer::Inspection(survey.inspect(stage, node, edge));
            }
            Question::Search(query) => {
                let found = survey.search(stage, &query).into_iter().flat_map(u32::to_le_bytes);
                return Answer::Found(found.collect::<Vec<u8>>().into());
            }
            Question::Export(format) => format,
        };
        let title = stage.story().title().to_owned();
        let (mut pixels, mut shortfall) = ([0; 2], survey.shortfall());
        let text = match format {
            Format::Dot => export::dot(&title, survey.drawing()),
            Format::GraphMl => export::graphml(survey, stage),
            Format::Svg | Format::Png => {
                let picture = export::picture(&title, survey);
                pixels = picture.pixels;
                picture.svg
            }
            Format::Twee => {
                let twee = self.twee.get_or_insert_with(|| Twee::new(stage, Twee::USUAL_PASSAGES));
                if !slice(now, || twee.step(stage)) {
                    return Answer::NotYet;
                }
                shortfall = twee.shortfall();
                twee.write(&title)
            }
        };
        Answer::File(File { bytes: text.into_bytes().into(), pixels, shortfall })
    }
}
