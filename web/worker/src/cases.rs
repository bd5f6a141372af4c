//! Reads and changes files of cases, which can be too long for the page to parse.

use plotwright_pddl::{LineIndex, Source};
use plotwright_protocol::cases::{Change, Changed, Listing, PAGE_LENGTH};
use plotwright_story::Package;
use plotwright_story::cases::{Cases, Learner};
use plotwright_study::analysis::{Lessons, teach};

fn read(name: &str, text: &str) -> Result<Cases, String> {
    Cases::read(Source { name, text }).map_err(|error| {
        let line = LineIndex::new(text).position(error.span.start).line;
        format!("{name}, line {line}: {}.", error.message)
    })
}

pub fn list(name: &str, text: &str, page: usize) -> Result<Listing, String> {
    let all = read(name, text)?;
    let page = page.min(all.cases.len().saturating_sub(1) / PAGE_LENGTH);
    let shown = all.cases.iter().enumerate().rev().skip(page * PAGE_LENGTH).take(PAGE_LENGTH);
    let cases = shown.map(|(index, case)| (index, case.clone(), all.tell(case))).collect();
    Ok(Listing { overview: all.overview(), page, cases })
}

pub fn change(name: &str, text: &str, change: &Change) -> Result<Changed, String> {
    let mut cases = read(name, text)?;
    let summary = match *change {
        Change::Add(ref play, ref ratings) => {
            let mut learner = Learner::new(&mut cases);
            learner.count(&play.log, 0);
            learner.rate(&play.recap, ratings);
            if learner.learnt.is_nothing() {
                let summary = "These ratings of this play are a case already.".to_owned();
                return Ok(Changed { files: Vec::new(), summary });
            }
            format!("Added to {name} as case {}.", cases.cases.len())
        }
        Change::Delete(index) if index < cases.cases.len() => {
            cases.cases.remove(index);
            format!("Deleted case {}.", index + 1)
        }
        Change::Delete(index) => return Err(format!("There is no case {}.", index + 1)),
        Change::DeleteSimulated => {
            cases.cases.retain(|case| !case.is_simulated);
            "Deleted the simulated cases.".to_owned()
        }
    };
    Ok(Changed { files: vec![(name.to_owned(), cases.to_file()?)], summary })
}

/// Teaches each of the package's stories the plays that are of it.
pub fn learn(package: &Package, lessons: &Lessons) -> Result<Changed, String> {
    let (mut files, mut sentences) = (Vec::new(), Vec::new());
    for (folder, plays) in &lessons.plays {
        let (own, prefix) = (package.folder(folder), package.folder_prefix(folder));
        let story = plotwright_managers::check(&own).value;
        let story =
            story.ok_or("The story that was played has errors, or is not in this project.")?;
        let name = prefix + own.source(Package::CASES).map_or(Package::CASES, |it| it.name);
        let mut cases = Cases::clone(&story.cases);
        let mut learner = Learner::new(&mut cases);
        let foreign = teach(&mut learner, &story, plays);
        let learnt = learner.learnt;
        sentences.extend((lessons.plays.len() > 1).then(|| format!("{name}:")));
        sentences.push(learnt.sentence());
        sentences.extend((foreign > 0).then(|| format!("Plays of another story: {foreign}.")));
        if !learnt.is_nothing() {
            files.push((name, cases.to_file()?));
        }
    }
    let left_out = lessons.left_out;
    sentences.extend((left_out > 0).then(|| format!("Withdrawn or excluded: {left_out}.")));
    Ok(Changed { files, summary: sentences.join(" ") })
}
