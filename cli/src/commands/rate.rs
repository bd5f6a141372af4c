//! Rating a play in the terminal.

use std::io;
use std::path::Path;

use plotwright_story::cases::{Cases, Learner, Recap};
use plotwright_story::{Playthrough, RunLog, Stage};

use super::play::wrapped;
use crate::failure::Result;
use crate::report;

/// Asks each question, and adds the case to the file. If the input ends first, nothing is added.
pub fn run(
    stage: &mut Stage,
    playthrough: &Playthrough,
    path: &Path,
    lines: &mut impl Iterator<Item = io::Result<Vec<u8>>>,
) -> Result {
    let recap = Recap::of(stage, playthrough);
    let (mut answers, mut last) = (Vec::new(), None);
    for question in recap.questions() {
        let may_skip = question.subject().is_some();
        let key = (1..).zip(question.scale.labels()).map(|(n, label)| format!("{n} {label}"));
        let key = Vec::from_iter(key).join(", ") + if may_skip { "; Enter skips." } else { "." };
        if last.replace(question.scale) != Some(question.scale) {
            let heading = if may_skip { question.scale.heading() } else { "" };
            report::note(&format!("\n{}", wrapped(format!("{heading} {key}").trim(), "")));
        }
        report::note(&wrapped(&format!("  {}", question.text), "  "));
        answers.push(loop {
            let line = lines.next().transpose()?.unwrap_or_else(|| "quit".into());
            match String::from_utf8_lossy(&line).trim() {
                "" if may_skip => break None,
                "quit" | "q" | "exit" => {
                    report::note("The play was not rated.");
                    return Ok(());
                }
                typed => match typed.parse() {
                    Ok(answer @ 1..=5) => break Some(answer),
                    _ => report::note("Type a number from 1 to 5, or quit."),
                },
            }
        });
    }
    let ratings = recap.ratings(&answers).expect("the last two answers cannot be skipped");
    let mut cases = Cases::clone(&stage.story().cases);
    let mut learner = Learner::new(&mut cases);
    learner.count(&RunLog::of(playthrough, stage), 0);
    learner.rate(&recap, &ratings);
    let learnt = learner.learnt;
    super::cases::save(&cases, path)?;
    report::note(&format!("\n{} Wrote {}.", learnt.sentence(), path.display()));
    Ok(())
}
