//! What a tour shows: who ends where, the ways into dead ends, and the gaps in the prose.

use plotwright_pddl::model::{PredicateId, SchemaId};
use plotwright_story::coverage::Wording;
use plotwright_story::script::usual_title;
use plotwright_story::{Outcome, Package, Stage, Story};
use serde::{Deserialize, Serialize};

use super::note::{Note, Place, Places, count, some_of};
use super::tour::{Close, HORIZON, Tour};
use crate::Rate;

const MOST_DEAD_ENDS: usize = 20;

/// How the story closes for a player who picks each choice at random.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shares {
    /// The number of simulated players; `None` if the shares are exact.
    pub runs: Option<u64>,
    pub endings: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub title: String,
    pub outcome: Outcome,
    /// If it is exact, its interval has no width.
    pub share: Rate,
    pub place: Option<Place>,
    /// The shortest way found to it.
    pub choices: Option<Vec<String>>,
}

impl Shares {
    /// `None` if not even one run fitted in the budget.
    pub(super) fn of(tour: &Tour, stage: &Stage, places: &Places) -> Option<Self> {
        let runs = (!tour.is_complete).then(|| tour.runs());
        if runs == Some(0) {
            return None;
        }
        let chances = tour.is_complete.then(|| tour.chances(stage));
        let rules = &stage.story().script.endings;
        let authored = rules.iter().enumerate().map(|(index, rule)| (rule.outcome, Some(index)));
        let others = [Outcome::Finished, Outcome::DeadEnd, Outcome::OnTrack].map(|it| (it, None));
        let endings = authored.chain(others).filter_map(|close| {
            let share = match &chances {
                Some(chances) => {
                    let value = chances.get(&close).map_or(0.0, |it| it.min(1.0));
                    Rate { value, low: value, high: value }
                }
                None => Rate::new(tour.tally.get(&close).copied().unwrap_or(0), tour.runs()),
            };
            let ways = tour.ways.iter().filter(|(key, _)| key.0 == close);
            let choices = ways.map(|(_, way)| &way.choices).min_by_key(|it| it.len()).cloned();
            (close.1.is_some() || choices.is_some() || share.value >= 1e-6).then(|| Share {
                title: title(stage.story(), close),
                outcome: close.0,
                share,
                place: close.1.and_then(|index| places.of(&rules[index].location)),
                choices,
            })
        });
        let mut endings: Vec<Share> = endings.collect();
        endings.sort_by_key(|it| others.iter().position(|other| other.0 == it.outcome));
        Some(Self { runs, endings })
    }

    /// One sentence on where the figures come from.
    pub fn method(&self) -> String {
        match self.runs {
            None => "Exact, for a player who picks each choice at random.".to_owned(),
            Some(runs) => format!(
                "From {} picking at random, with 95% intervals.",
                count(runs as usize, "simulated player")
            ),
        }
    }
}

impl Share {
    /// Never rounds a rare ending to none, or a common one to all.
    pub fn percent(&self) -> String {
        let Rate { value, low, high } = self.share;
        match 100.0 * value {
            _ if low != high => {
                format!("{:.1}% ({:.1}–{:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
            }
            0.0 if self.choices.is_none() => "never".to_owned(),
            ..0.05 => "<0.1%".to_owned(),
            99.95..99.999_999_9 => ">99.9%".to_owned(),
            percent => format!("{percent:.1}%"),
        }
    }
}

fn title(story: &Story, (outcome, rule): Close) -> String {
    match rule {
        Some(index) => story.script.endings[index].title.clone(),
        None if outcome == Outcome::OnTrack => format!("Still playing after {HORIZON} choices"),
        None => usual_title(outcome).to_owned(),
    }
}

/// One way for each dead end and each choice that leads straight into it, shortest first.
pub(super) fn dead_ends(tour: &Tour, story: &Story, places: &Places) -> Vec<Note> {
    let mut ways: Vec<_> =
        tour.ways.iter().filter(|(key, _)| key.0.0 == Outcome::DeadEnd).collect();
    ways.sort_by_key(|(_, way)| way.choices.len());
    let more = ways.split_off(ways.len().min(MOST_DEAD_ENDS)).len();
    let notes = ways.into_iter().map(|(&(close, last), way)| {
        let how = match way.choices.last() {
            Some(last) => format!("by `{last}`, in {}", count(way.choices.len(), "choice")),
            None => "before the first choice".to_owned(),
        };
        let caveat = if way.is_shortest { "" } else { " (there may be a shorter way)" };
        let schema = last.and_then(|it| it.action()).map(|it| story.task.action(it).step.schema);
        Note::new(0, format!("“{}” {how}{caveat}.", title(story, close)))
            .at(schema.and_then(|it| places.of(&story.model.schemas[it.index()].location)))
            .after(way.choices.clone())
    });
    let rest =
        (more > 0).then(|| Note::new(0, format!("{} not listed.", count(more, "longer way"))));
    notes.chain(rest).collect()
}

/// What the pages told in generated words.
pub(super) fn missing_prose(tour: &Tour, story: &Story, places: &Places) -> Vec<Note> {
    if story.script.prose_positions().is_empty() {
        return vec![Note::new(0, "All the prose is generated. Write your own in `story.xml`.")];
    }
    let was_used = |wording| tour.wordings.contains(&wording);
    let mut notes = Vec::new();
    for (index, schema) in story.model.schemas.iter().enumerate() {
        let id = SchemaId::new(index);
        let lacks = match [Wording::GeneratedChoice(id), Wording::GeneratedDeed(id)].map(was_used) {
            [true, true] => "`<choice>` or `<text>`",
            [true, false] => "`<choice>`",
            [false, true] => "`<text>`",
            [false, false] => continue,
        };
        let text = format!("`{}` is shown on pages where no {lacks} applies to it.", schema.name);
        notes.push(Note::new(0, text).at(places.of(&schema.location)));
    }
    for (outcome, element) in [(Outcome::Finished, "ending"), (Outcome::DeadEnd, "dead-end")] {
        if let Some((_, way)) = tour.ways.iter().find(|(key, _)| key.0 == (outcome, None)) {
            let text = format!("The story can close where no `<{element}>` applies.");
            notes.push(Note::new(0, text).after(way.choices.clone()));
        }
    }
    let predicates = story.model.predicates.iter().enumerate();
    let predicates =
        predicates.filter(|(id, _)| was_used(Wording::GeneratedFact(PredicateId::new(*id))));
    let names: Vec<String> = predicates.map(|(_, it)| format!("`{}`", it.name)).collect();
    if !names.is_empty() {
        notes.push(Note::new(
            0,
            format!("Facts told in generated words: {}.", some_of(&names, ", ")),
        ));
    }
    notes
}

/// The author's prose that was on none of the pages.
pub(super) fn unshown_prose(tour: &Tour, story: &Story, places: &Places) -> Vec<Note> {
    const QUOTED_WORDS: usize = 8;
    let Some(source) = places.package.source(Package::SCRIPT) else { return Vec::new() };
    let mut positions = story.script.prose_positions();
    positions.retain(|&position| !tour.wordings.contains(&Wording::Authored(position)));
    let note = |position: u32| {
        let rest = &source.text[position as usize..];
        let element = rest.split(|it: char| it.is_whitespace() || "/>".contains(it)).next();
        let inside = rest.split('<').next().and_then(|it| it.split_once('>')).unwrap_or_default().1;
        let mut words = inside.split_whitespace();
        let start = words.by_ref().take(QUOTED_WORDS).collect::<Vec<_>>().join(" ");
        let more = if words.next().is_some() { "…" } else { "" };
        Note::new(0, format!("`<{}>` {start}{more}", element.unwrap_or_default()))
            .at(places.at(source.name, position))
    };
    positions.into_iter().map(note).collect()
}
