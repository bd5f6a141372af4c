//! The player's worker, which only writes pages, so that it is a small download.

use std::rc::Rc;

use plotwright_protocol::Setup;
use plotwright_protocol::player::{Reply, Request};
use plotwright_story::map::Mapper;
use plotwright_story::{Playthrough, Stage};
use plotwright_study::{Study, trial_page};

fn main() {
    let mut staged = None;
    plotwright_worker::serve(move |request| {
        match request {
            Request::Play { setup, choices } => stage(&mut staged, setup).map(|(stage, _)| {
                let playthrough = Playthrough::replay(stage, &choices);
                let page = trial_page(stage, &playthrough);
                Reply::Played { choices: playthrough.choices(stage), page }
            }),
            Request::Read { setup, choices } => stage(&mut staged, setup).map(|(stage, mapper)| {
                let playthrough = Playthrough::replay(stage, &choices);
                let (page, map) = (playthrough.page(stage), mapper.map(stage, &playthrough));
                Reply::Read { choices: playthrough.choices(stage), page, map }
            }),
            Request::ReadStudy(package) => {
                Study::load(&package).value.map(Reply::Study).ok_or("The study has errors.".into())
            }
        }
        .unwrap_or_else(Reply::Refused)
    });
}

/// The last stage is kept, as it remembers every turn so far.
fn stage(
    staged: &mut Option<(Setup, (Stage, Mapper))>,
    setup: Setup,
) -> Result<&mut (Stage, Mapper), String> {
    let kept = match staged.take().filter(|(last, _)| *last == setup) {
        Some((_, kept)) => kept,
        None => {
            let story = plotwright_managers::check(&setup.package).value;
            let story = Rc::new(story.ok_or("The story has errors.")?);
            let (manager, seed) = (setup.manager.as_deref(), setup.seed.into());
            (plotwright_managers::stage(story, manager, seed)?, Mapper::default())
        }
    };
    Ok(&mut staged.insert((setup, kept)).1)
}
