//! The player's worker, which only writes pages, so that it is a small download.

use std::rc::Rc;

use plotwright_protocol::Setup;
use plotwright_protocol::player::{Reply, Request};
use plotwright_story::{Playthrough, Stage};
use plotwright_study::{Study, trial_page};

fn main() {
    let mut staged = None;
    plotwright_worker::serve(move |request| {
        match request {
            Request::Play { setup, choices } => play(&mut staged, setup, &choices),
            Request::ReadStudy(package) => {
                Study::load(&package).value.map(Reply::Study).ok_or("The study has errors.".into())
            }
        }
        .unwrap_or_else(Reply::Refused)
    });
}

/// The last stage is kept, as it remembers every turn so far.
fn play(
    staged: &mut Option<(Setup, Stage)>,
    setup: Setup,
    choices: &[String],
) -> Result<Reply, String> {
    let stage = match staged.take().filter(|(last, _)| *last == setup) {
        Some((_, stage)) => stage,
        None => {
            let story = plotwright_managers::check(&setup.package).value;
            let story = Rc::new(story.ok_or("The story has errors.")?);
            plotwright_managers::stage(story, setup.manager.as_deref(), setup.seed.into())?
        }
    };
    let (_, stage) = staged.insert((setup, stage));
    let playthrough = Playthrough::replay(stage, choices);
    Ok(Reply::Played { choices: playthrough.choices(stage), page: trial_page(stage, &playthrough) })
}
