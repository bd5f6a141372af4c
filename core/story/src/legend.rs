//! What a page calls the objects that it mentions, and how an interface reads its facts.

use plotwright_pddl::model::ObjectId;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{Page, Story};

/// An object that a page's facts, events or choices mention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mention {
    /// Its name in the PDDL.
    pub id: String,
    /// As in the prose, with its article.
    pub name: String,
    pub kind: Figure,
    /// The author's pick among the map's icons.
    pub icon: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Player,
    Person,
    Place,
    Thing,
}

const HOLDING: [&str; 8] =
    ["has", "have", "holds", "holding", "carries", "carrying", "wears", "wearing"];
const PLACING: [&str; 7] = ["at", "in", "on", "inside", "located", "located-at", "location"];
pub(crate) const GOING: [&str; 12] = [
    "go", "move", "walk", "enter", "travel", "run", "climb", "drive", "ride", "sail", "fly",
    "sneak",
];

/// The name and then the arguments of `(name arg arg)`.
pub(crate) fn terms(text: &str) -> Vec<&str> {
    text.trim_matches(['(', ')']).split_whitespace().collect()
}

/// The runs of letters and digits, in lower case.
pub(crate) fn words(text: &str) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_alphanumeric()).filter(|run| !run.is_empty());
    runs.map(str::to_lowercase).collect()
}

/// The holder, and what is held.
pub(crate) fn holding<'a>(fact: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let &[name, holder, thing] = fact else { return None };
    HOLDING.contains(&name).then_some((holder, thing))
}

/// What is placed, and where.
pub(crate) fn placing<'a>(fact: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let &[name, thing, site] = fact else { return None };
    (PLACING.contains(&name) || name.starts_with("at-")).then_some((thing, site))
}

impl Page {
    pub fn mention(&self, id: &str) -> Option<&Mention> {
        let found = self.legend.binary_search_by(|it| it.id.as_str().cmp(id));
        found.ok().map(|index| &self.legend[index])
    }

    pub fn player(&self) -> Option<&Mention> {
        self.legend.iter().find(|it| it.kind == Figure::Player)
    }

    /// Where the player is.
    pub fn place(&self) -> Option<&Mention> {
        let player = self.player()?;
        let sites = self.facts.iter().map(|fact| terms(fact)).filter_map(|fact| {
            let (_, site) = placing(&fact).filter(|(who, _)| *who == player.id)?;
            let (site, is_at) = (self.mention(site)?, fact[0] == "at");
            (is_at || site.kind == Figure::Place).then_some((site, is_at))
        });
        sites.min_by_key(|(_, is_at)| !is_at).map(|(site, _)| site)
    }

    /// What the player has.
    pub fn carried(&self) -> Vec<&Mention> {
        let Some(player) = self.player() else { return Vec::new() };
        let held = self.facts.iter().filter_map(|fact| holding(&terms(fact)));
        held.filter(|(who, _)| *who == player.id).filter_map(|(_, it)| self.mention(it)).collect()
    }
}

impl Story {
    pub(crate) fn legend(&self, page: &Page) -> Vec<Mention> {
        let choices = page.choices.iter().map(|choice| &choice.action);
        let texts = page.facts.iter().chain(&page.events).chain(choices);
        let named: FxHashSet<&str> =
            texts.flat_map(|text| terms(text).into_iter().skip(1)).collect();
        let objects = self.model.objects.iter().enumerate();
        let mentions = objects.filter(|(_, it)| named.contains(&*it.name)).map(|(index, it)| {
            let object = ObjectId::new(index);
            Mention {
                id: it.name.clone(),
                name: self.writer.name(object),
                kind: self.writer.figure(object),
                icon: self.script.objects.get(&object).and_then(|rule| rule.icon.clone()),
            }
        });
        let mut legend: Vec<Mention> = mentions.collect();
        legend.sort_by(|a, b| a.id.cmp(&b.id));
        legend
    }
}
