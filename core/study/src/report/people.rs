//! The sections on who took part and what was left out.

use super::Block;
use super::wording::{count, fixed, list, optional, percent};
use crate::analysis::{Analysis, Counts, Exclusion, Scene, Settings, Step, TimeExclusion};

pub fn recruitment(analysis: &Analysis) -> Vec<Block> {
    let recruitment = &analysis.recruitment;
    let total = recruitment.total;
    let row = |(group, n): (&String, &Counts)| {
        let counts = [
            n.started,
            n.finished,
            n.unfinished,
            n.failed_check,
            n.no_consent,
            n.withdrew,
            n.analysed,
        ];
        [group.clone()].into_iter().chain(counts.map(|count| count.to_string()))
    };
    let columns =
        ["Started", "Finished", "Unfinished", "Failed a check", "Declined", "Withdrew", "Analysed"];
    let mut blocks = vec![
        Block::Figures(vec![
            (total.started.to_string(), "started"),
            (total.finished.to_string(), "finished"),
            (total.analysed.to_string(), "analysed"),
            (optional(recruitment.median_minutes, |m| fixed(m, 1)), "minutes (median)"),
        ]),
        Block::table(["Group"], columns, recruitment.groups.iter().map(row)),
    ];
    let counted = |(name, count): (&String, &usize)| [name.clone(), count.to_string()];
    if !recruitment.left_at.is_empty() {
        let places = recruitment.left_at.iter().map(|(place, count)| counted((place, count)));
        let table = Block::table(["Last seen"], ["Participants"], places);
        blocks.push(Block::Details("Where the unfinished stopped".to_owned(), vec![table]));
    }
    if recruitment.revisions.len() > 1 {
        let note = "The study changed while it ran. These revisions are analysed together.";
        let revisions = recruitment.revisions.iter().map(counted);
        blocks.push(Block::Note(note.to_owned()));
        blocks.push(Block::table(["Revision"], ["Participants"], revisions));
    }
    blocks
}

/// The rules in force, each worded to follow a count of participants.
fn participant_rules(settings: &Settings) -> impl Iterator<Item = (Exclusion, String)> {
    let checks = settings.max_failed_checks.map(|most| match most {
        0 => "failed an attention check".to_owned(),
        _ => format!("failed more than {}", count(most as usize, "attention check")),
    });
    let least = settings.min_comprehension;
    let comprehension =
        format!("got under {} of the comprehension questions right", percent(least));
    in_force([
        (Exclusion::NoConsent, Some("declined consent".to_owned())),
        (Exclusion::Withdrew, Some("withdrew".to_owned())),
        (Exclusion::Unfinished, settings.drops_unfinished.then(|| "did not finish".to_owned())),
        (Exclusion::Attention, checks),
        (Exclusion::Comprehension, (least > 0.0).then_some(comprehension)),
    ])
}

fn time_rules(settings: &Settings) -> impl Iterator<Item = (TimeExclusion, String)> {
    let rule = |applies: bool, words: &str| applies.then(|| words.to_owned());
    let outliers = settings.outlier_sds.map(|sds| format!("lying over {sds} SD from the mean"));
    in_force([
        (TimeExclusion::Hidden, rule(settings.drops_hidden, "with the page hidden")),
        (TimeExclusion::Reloaded, rule(settings.drops_reloaded, "after a reload")),
        (TimeExclusion::Blurred, rule(settings.drops_blurred, "with the page out of focus")),
        (
            TimeExclusion::Implausible,
            Some(format!("lasting under {} ms or over a day", settings.min_ms)),
        ),
        (TimeExclusion::Outlier, outliers),
    ])
}

fn in_force<T>(rules: [(T, Option<String>); 5]) -> impl Iterator<Item = (T, String)> {
    rules.into_iter().filter_map(|(reason, words)| Some((reason, words?)))
}

pub fn exclusions(analysis: &Analysis) -> Vec<Block> {
    let Analysis { exclusions, settings, .. } = analysis;
    let people = participant_rules(settings).map(|(reason, words)| {
        (format!("who {words}"), exclusions.participants.get(&reason).copied().unwrap_or(0))
    });
    let times = time_rules(settings)
        .map(|(reason, words)| (words, exclusions.times.get(&reason).copied().unwrap_or(0)));
    let mut steps = vec![("participant", exclusions.participants_kept, Vec::from_iter(people))];
    if exclusions.times_kept > 0 || !exclusions.times.is_empty() {
        steps.push(("target time", exclusions.times_kept, times.collect()));
    }

    let sentence = |(noun, kept, rules): &(&str, usize, Vec<(String, usize)>)| {
        let all = count(kept + rules.iter().map(|(_, n)| n).sum::<usize>(), noun);
        let applied = rules.iter().filter(|(_, n)| *n > 0).map(|(words, n)| format!("{n} {words}"));
        match list(applied.collect()).as_str() {
            "" => format!("Of {all}, we excluded none."),
            excluded => format!("Of {all}, we excluded {excluded}, leaving {kept}."),
        }
    };
    let rows = steps.iter().flat_map(|(noun, _, rules)| {
        let subject = format!("{}{}s", noun[..1].to_uppercase(), &noun[1..]);
        rules.iter().map(move |(words, n)| [format!("{subject} {words}"), n.to_string()])
    });
    vec![
        Block::Prose(steps.iter().map(sentence).collect::<Vec<_>>().join(" ")),
        Block::Details(
            "Every rule, in the order applied".to_owned(),
            vec![Block::table(["Rule"], ["Excluded"], rows)],
        ),
    ]
}

pub fn scene(scene: &Scene) -> Block {
    let row = |Step { verb, text, ms, notes }: &Step| {
        let ms = optional(*ms, |ms| fixed(ms, 0));
        [verb.clone(), text.clone(), notes.join(", "), ms]
    };
    Block::table(["Did", "What", "Notes"], ["ms"], scene.steps.iter().map(row))
}
