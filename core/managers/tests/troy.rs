//! The largest example, played many times with every question left to chance.

use std::collections::BTreeMap;
use std::fs::read_to_string;
use std::path::Path;
use std::rc::Rc;

use plotwright_managers::ensemble::{Pause, Planners, Run};
use plotwright_story::coverage::Wording;
use plotwright_story::saga::{Chapter, What};
use plotwright_story::{Outcome, Package, Page, Story};

const RUNS: u64 = 1000;

fn troy() -> Rc<Story> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../stories/troy");
    let worlds = ["", "raid/", "flight/"]
        .into_iter()
        .flat_map(|own| [Package::DOMAIN, Package::PROBLEM].map(|name| format!("{own}{name}")));
    let files = worlds.chain([Package::SCRIPT.to_owned()]).map(|name| {
        let text = read_to_string(folder.join(&name)).unwrap();
        (name, text)
    });
    let checked = plotwright_managers::check(&Package::from_files(files));
    assert_eq!(checked.diagnostics, []);
    Rc::new(checked.value.unwrap())
}

/// Plays to the end, checking that each page is in the author's words, and gives the last.
fn read(story: &Story, run: &mut Run, planners: &mut Planners) -> Page {
    loop {
        let first = run.events().len();
        let pause = run.advance(planners);
        let last = run.events().last().unwrap();
        let chapter = Chapter {
            vantage: None,
            is_recap: false,
            events: run.events()[first..].to_vec(),
            level: last.level,
            question: match pause {
                Pause::Question(action) => Some((action, last.after.clone())),
                _ => None,
            },
            next: None,
        };
        let observation = story.observe_chapter(chapter, run.record(), pause == Pause::StoryEnded);
        let (page, wordings) = story.write(None, &observation);
        assert!(wordings.iter().all(|it| matches!(it, Wording::Authored(_))), "{page:#?}");
        if pause == Pause::StoryEnded {
            return page;
        }
        run.answer(None);
    }
}

#[test]
fn a_thousand_runs_finish_and_visit_every_level_and_ending() {
    let (story, mut planners) = (troy(), Planners::default());
    let levels = &story.saga.as_ref().unwrap().levels;
    let mut visits = vec![0; levels.len()];
    let mut endings = BTreeMap::<String, u32>::new();
    let mut lengths = Vec::new();
    for seed in 0..RUNS {
        let mut run = Run::new(story.clone(), seed).unwrap();
        let ending = read(&story, &mut run, &mut planners).ending.unwrap();
        assert_eq!(ending.outcome, Outcome::Finished, "seed {seed}");
        *endings.entry(ending.title).or_default() += 1;
        let mut questions = 0;
        for event in run.events() {
            match event.what {
                What::LevelBegan { .. } => visits[event.level] += 1,
                What::LevelEnded { ran_out_of_turns, .. } => {
                    assert!(!ran_out_of_turns, "seed {seed}, {}", levels[event.level].name);
                }
                What::Decided { .. } => questions += 1,
                _ => {}
            }
        }
        lengths.push(questions);
    }
    lengths.sort_unstable();
    let visits: Vec<_> = levels.iter().map(|level| &level.name).zip(visits).collect();
    let (median, most) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    println!("{visits:?}\n{endings:?}\nquestions: median {median}, most {most}");

    assert!(visits.iter().all(|&(_, count)| count >= 10));
    assert_eq!(endings.len(), story.script.endings.len());
    assert!(endings.values().all(|&count| count >= 10));
    assert!(median >= 30, "most runs should get well into the war");
}
