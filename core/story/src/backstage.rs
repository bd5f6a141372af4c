//! What a manager has in mind, in plain words, for authors and instructors. Players never get it.

use plotwright_planner::{ActionId, CausalLink, FactId, Literal, causal_links};
use serde::{Deserialize, Serialize};

use crate::panel::Panel;
use crate::{
    Bearing, Choice, Insight, Move, Observation, Playthrough, Revision, Stage, Story, TurnId,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backstage {
    /// `None` at a dead end, or if no plan was found within the budget.
    pub plan: Option<Vec<PlanStep>>,
    pub links: Vec<Link>,
    /// One for each choice on the page.
    pub choices: Vec<ChoiceNote>,
    /// The changeable facts that the player sees to hold.
    pub seen: Vec<String>,
    /// Facts out of sight that hold in every world that remains.
    pub settled: Vec<String>,
    /// Facts, and departures from the authored rules, on which the remaining worlds differ.
    pub undetermined: Vec<Undetermined>,
    /// For each page so far, how many worlds remained.
    pub worlds: Vec<usize>,
    /// Whether the last count is of all such worlds, rather than of a sample.
    pub has_all_worlds: bool,
    pub is_exact: bool,
    pub chance: Option<f64>,
    pub revisions: Vec<RevisionNote>,
    /// What is particular to this manager.
    pub panels: Vec<Panel>,
    /// If so there is no one plan and no other world, and only the panels say anything.
    pub is_ensemble: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanStep {
    pub action: String,
    pub text: String,
    pub is_players: bool,
}

/// A fact that one step supplies and a later one needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// `None` if it holds already.
    pub from: Option<usize>,
    /// `None` for the goal.
    pub to: Option<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChoiceNote {
    /// As on the page.
    pub text: String,
    pub bearing: Bearing,
    /// The links that the choice would break, by index.
    pub breaks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undetermined {
    pub text: String,
    pub is_rule: bool,
    /// In how many of the remaining worlds it holds.
    pub worlds: usize,
    /// Whether it holds in the world that the manager takes to be real for now.
    pub holds_now: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RevisionNote {
    /// The first page, from 0, that came after it.
    pub page: usize,
    pub kind: RevisionKind,
    /// The choice that led to it, as a sentence.
    pub choice: Option<String>,
    pub before: Vec<String>,
    pub now: Vec<String>,
    /// Why the player cannot tell; or, under a control condition, why they may.
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RevisionKind {
    /// Another history or initial state.
    Events,
    Rules,
    /// A fallback goal.
    Goal,
    Cancelled,
    Withheld,
}

impl RevisionKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Events => "Unseen events were rewritten",
            Self::Rules => "A rule was changed",
            Self::Goal => "The goal was changed",
            Self::Cancelled => "An action was cancelled",
            Self::Withheld => "Choices were hidden",
        }
    }
}

impl Bearing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Constituent => "constituent",
            Self::Consistent => "consistent",
            Self::Exceptional => "exceptional",
            Self::Fatal => "fatal",
        }
    }

    /// What a choice with this bearing does.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Constituent => "Is a step of the plan.",
            Self::Consistent => "Does the plan no harm.",
            Self::Exceptional => "Breaks the plan, so a new one is needed.",
            Self::Fatal => "Leaves no way to finish in this world.",
        }
    }
}

impl Backstage {
    pub fn of(playthrough: &Playthrough, stage: &mut Stage) -> Self {
        let story = stage.story().clone();
        let worlds = playthrough.turns().map(|turn| stage.world_count(turn)).collect();
        let insight = stage.insight(playthrough.now());
        let bearings = stage.bearings(playthrough.now()).to_vec();
        let panels = stage.panels(playthrough.past().last().copied(), playthrough.now());
        let observation = stage.observation(playthrough.now());
        let shown = playthrough.page(stage).choices;

        let links = (insight.plan.as_ref())
            .map_or_else(Vec::new, |plan| causal_links(&story.task, &insight.state, plan));
        let links: Vec<CausalLink> =
            links.into_iter().filter(|link| !is_switch(&story, link.literal)).collect();
        let note = |((&choice, bearing), shown): ((&Move, Bearing), Choice)| {
            let after = story.after(&insight.state, choice);
            let is_broken = |link: &CausalLink| link.from.is_none() && !link.literal.holds(&after);
            let breaks = (0..links.len())
                .filter(|&i| bearing >= Bearing::Exceptional && is_broken(&links[i]));
            ChoiceNote { text: shown.text, bearing, breaks: breaks.collect() }
        };
        let step = |&action: &ActionId| PlanStep {
            action: story.action_text(action),
            text: story.tell_action(action),
            is_players: story.cast.actor(action) == crate::Actor::Player,
        };
        let revisions = playthrough.arrivals().enumerate();
        let mut backstage = Self {
            plan: insight.plan.as_ref().map(|plan| plan.iter().map(step).collect()),
            choices: observation.choices.iter().zip(bearings).zip(shown).map(note).collect(),
            links: links
                .iter()
                .map(|l| Link { from: l.from, to: l.to, text: story.tell_literal(l.literal) })
                .collect(),
            revisions: revisions
                .filter_map(|(page, after)| RevisionNote::of(stage, page, after))
                .collect(),
            has_all_worlds: insight.has_all_worlds,
            is_exact: insight.is_exact,
            chance: insight.chance,
            worlds,
            panels,
            is_ensemble: story.saga.is_some(),
            ..Self::default()
        };
        backstage.sort_facts(&story, observation, &insight);
        backstage
    }

    fn sort_facts(&mut self, story: &Story, observation: &Observation, insight: &Insight) {
        for literal in (0..story.task.facts.len()).map(|fact| Literal::new(FactId::new(fact), true))
        {
            let worlds = insight.worlds.iter().filter(|world| literal.holds(world)).count();
            if worlds == 0 {
                continue;
            }
            let text = story.tell_literal(literal);
            if text.is_empty() {
                continue;
            }
            if literal.holds(&observation.seen) {
                self.seen.push(text);
            } else if worlds == insight.worlds.len() {
                self.settled.push(text);
            } else {
                let holds_now = literal.holds(&insight.state);
                self.undetermined.push(Undetermined {
                    text,
                    is_rule: is_switch(story, literal),
                    worlds,
                    holds_now,
                });
            }
        }
    }
}

/// Whether it is about the rules or the goal in force, rather than about the story's world.
fn is_switch(story: &Story, literal: Literal) -> bool {
    story.variety.switch(literal.fact()).is_some()
}

impl RevisionNote {
    /// Describes what the manager revised in answer to a choice, or with `None` at the opening.
    pub fn of(stage: &Stage, page: usize, after: Option<(TurnId, usize)>) -> Option<Self> {
        let story = stage.story();
        let tell = |choice: Move| {
            choice.action().map_or_else(|| "You wait.".to_owned(), |a| story.tell_action(a))
        };
        let (kind, before, now, why) = match stage.revision(after)? {
            Revision::World { before, now } => {
                let (was, is) = (story.variety.rank(before), story.variety.rank(now));
                let kind = match story.variety.rules_key(before) == story.variety.rules_key(now) {
                    true => RevisionKind::Events,
                    false if was.goal != is.goal => RevisionKind::Goal,
                    false => RevisionKind::Rules,
                };
                (
                    kind,
                    contrast(story, before, now),
                    contrast(story, now, before),
                    alibi(story, kind, page, before, now),
                )
            }
            Revision::Cancelled(action) => (
                RevisionKind::Cancelled,
                vec![story.tell_action(*action)],
                vec!["The action has no effect.".to_owned()],
                "The player may well tell: the rules say that this should have worked.".to_owned(),
            ),
            Revision::Withheld(choices) => (
                RevisionKind::Withheld,
                choices.iter().copied().map(tell).collect(),
                vec!["Not on offer.".to_owned()],
                "The player may well tell: the rules say that this should be possible.".to_owned(),
            ),
        };
        let choice = after.map(|(turn, choice)| tell(stage.observation(turn).move_at(choice)));
        Some(Self { page, kind, choice, before, now, why })
    }
}

fn differences<'a>(
    story: &Story,
    a: &'a [u64],
    b: &'a [u64],
) -> impl Iterator<Item = Literal> + 'a {
    let facts = (0..story.task.facts.len()).map(|fact| Literal::new(FactId::new(fact), true));
    facts
        .filter(|fact| fact.holds(a) != fact.holds(b))
        .map(|fact| if fact.holds(a) { fact } else { fact.negated() })
}

/// What is so in `world` and not in `other`.
fn contrast(story: &Story, world: &[u64], other: &[u64]) -> Vec<String> {
    let (rules, facts): (Vec<Literal>, Vec<Literal>) =
        differences(story, world, other).partition(|literal| is_switch(story, *literal));
    let mut told: Vec<String> = rules.iter().map(|&rule| story.tell_literal(rule)).collect();
    // Saying where someone is makes it needless to say where they are not.
    let subject = |literal: &Literal| story.task.facts[literal.fact().index()].arguments.first();
    let is_implied = |literal: &Literal| {
        let predicate = |literal: &Literal| story.task.facts[literal.fact().index()].predicate;
        let replaces = |other: &Literal| {
            other.is_positive()
                && predicate(other) == predicate(literal)
                && subject(other) == subject(literal)
        };
        !literal.is_positive() && facts.iter().any(replaces)
    };
    told.extend(
        facts
            .iter()
            .filter(|literal| !is_implied(literal))
            .map(|&literal| story.tell_literal(literal)),
    );
    told.retain(|text| !text.is_empty());
    told
}

fn alibi(story: &Story, kind: RevisionKind, page: usize, before: &[u64], now: &[u64]) -> String {
    if page == 0 {
        return "The story had not begun, so the player had seen nothing.".to_owned();
    }
    let mut subjects: Vec<_> = differences(story, before, now)
        .filter_map(|l| story.task.facts[l.fact().index()].arguments.first().copied())
        .collect();
    subjects.sort_unstable();
    subjects.dedup();
    let names: Vec<String> = subjects.into_iter().map(|object| story.writer.name(object)).collect();
    let unseen = (!names.is_empty()).then(|| {
        format!(
            "These facts about {} were out of the player's sight.",
            crate::prose::list(&names, "and")
        )
    });
    let unshown = match kind {
        RevisionKind::Rules => {
            Some("Nothing that the player has seen depended on this rule.".to_owned())
        }
        RevisionKind::Goal => Some("The player never sees the goal.".to_owned()),
        _ => None,
    };
    let pages = if page == 1 {
        "The first page reads".to_owned()
    } else {
        format!("All {page} earlier pages read")
    };
    let sentences: Vec<String> = unshown
        .into_iter()
        .chain(unseen)
        .chain([format!("{pages} the same in both worlds.")])
        .collect();
    sentences.join(" ")
}
