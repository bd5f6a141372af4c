//! A page of an ensemble story: the events of a chapter, as one character or everyone lived them.

mod battle;
mod links;

use plotwright_pddl::model::{Fact, ObjectId, Step};
use plotwright_planner::{ActionId, Literal, true_facts};
use rustc_hash::{FxHashMap, FxHashSet};

use self::battle::Toll;
use super::english::{capital, sentence};
use super::fill::Sight;
use super::sheet::{Authored, Sheet};
use super::{FAILURES, Scene, Select, TEXTS, Writer};
use crate::coverage::Wording;
use crate::saga::{Chapter, Event, Saga, Setback, What, World};
use crate::script::{ActionRule, FactRule, Form, Seen, Variant};
use crate::{Observation, Outcome, Page, Passage, Role, Script, Story};

/// A paragraph takes no further deed once it has this many words.
const FULL_PARAGRAPH: usize = 45;

struct Teller<'a> {
    sheet: Sheet<'a>,
    story: &'a Story,
    saga: &'a Saga,
    chapter: &'a Chapter,
    /// The level being told.
    level: usize,
    /// Whether the reader is with the character whom they follow, in this level.
    is_there: bool,
    /// Whether this page has told of their death.
    has_died: bool,
    /// Whose deed the open paragraph last told, whether in the author's words, and its length.
    paragraph: (Option<usize>, bool, usize),
    /// The setbacks told so far, which are not told again when they recur.
    setbacks: FxHashSet<&'a What>,
    toll: Toll,
}

impl Story {
    /// `scene` holds the record and the ending. `record_before` is that of the page before.
    pub(crate) fn write_chapter(
        &self,
        (saga, chapter): (&Saga, &Chapter),
        observation: &Observation,
        scene: &Scene,
        record_before: &[u64],
    ) -> (Page, Vec<Wording>) {
        let mut renamed = FxHashMap::default();
        for level in chapter.events.iter().map(|event| event.level).chain([chapter.level]) {
            renamed
                .entry(level)
                .or_insert_with(|| self.writer.within(&self.script.levels[level].script));
        }
        let writer_in = |level| renamed[&level].as_ref().unwrap_or(&self.writer);
        let level = chapter.events.first().map_or(chapter.level, |event| event.level);
        let agents = &saga.levels[level].world.agents;
        let has_joined =
            |who| agents.iter().any(|it| it.who == who && it.joins.holds(record_before));
        let mut teller = Teller {
            sheet: Sheet::new(&self.writer, &self.model, &self.script, scene),
            story: self,
            saga,
            chapter,
            level,
            has_died: false,
            is_there: chapter.vantage.is_none_or(has_joined),
            paragraph: (None, false, 0),
            setbacks: FxHashSet::default(),
            toll: Toll::default(),
        };
        for event in &chapter.events {
            (teller.level, teller.sheet.writer) = (event.level, writer_in(event.level));
            teller.event(event);
        }
        teller.tell_toll();
        (teller.level, teller.sheet.writer) = (chapter.level, writer_in(chapter.level));
        teller.finish(observation)
    }
}

impl Writer {
    /// With the names that a level gives its objects, if it gives any.
    fn within(&self, level: &Script) -> Option<Self> {
        let nouns = self.nouns.renamed(&level.objects)?;
        Some(Self { nouns, ..self.clone() })
    }
}

impl<'a> Teller<'a> {
    fn finish(mut self, observation: &Observation) -> (Page, Vec<Wording>) {
        let (chapter, is_over) = (self.chapter, observation.outcome != Outcome::OnTrack);
        let followed = chapter.vantage.map(|who| self.story.writer.nouns.of(who));
        let is_away = !self.is_there && !self.has_died && chapter.question.is_none();
        if let Some(noun) = followed.filter(|_| is_away) {
            let rest =
                if is_over { "no part in how it ends" } else { "no part in what is happening now" };
            self.sheet.end_paragraph();
            self.sheet.add_prose(
                Role::Situation,
                vec![sentence(&[&*noun.name(), &noun.agree("have"), rest])],
                Vec::new(),
            );
        } else if self.sheet.is_blank() && chapter.question.is_none() && !is_over {
            self.sheet.add_prose(
                Role::Happened,
                vec!["Nothing more comes of it.".into()],
                Vec::new(),
            );
        }
        let heading = match followed {
            Some(noun) if chapter.is_recap => {
                Some(capital(&noun.form(Form::Possessive)) + " story")
            }
            None if chapter.is_recap => Some("The story so far".to_string()),
            _ => self.is_there.then(|| self.saga.levels[chapter.level].title.clone()),
        };
        let choices = self.choices(&observation.choices);
        let asides = self.asides(&observation.asides);
        let events = self.story.events_seen(observation);
        self.sheet.writer = &self.story.writer;
        self.sheet.sight = Sight { now: Seen::new(self.sheet.scene.facts), ..Sight::default() };
        let (page, wordings) = self.sheet.close();
        (Page { heading, choices, asides, events, ..page }, wordings)
    }

    fn world(&self) -> &'a World {
        &self.saga.levels[self.level].world
    }

    /// The level's own, then the story's.
    fn scripts(&self) -> [&'a Script; 2] {
        [&self.story.script.levels[self.level].script, &self.story.script]
    }

    fn step(&self, action: ActionId) -> &'a Step {
        &self.world().task.action(action).step
    }

    fn holding(&self, state: &[u64]) -> impl Iterator<Item = &'a Fact> {
        let task = &self.world().task;
        true_facts(state).map(|id| &task.facts[id.index()]).chain(&task.constants)
    }

    /// Sets what conditions on prose are judged on.
    fn look(&mut self, before: &[u64], after: &[u64]) {
        let [before, now] = [before, after].map(|state| Seen::of(self.holding(state)));
        self.sheet.sight = Sight { now, before };
    }

    fn event(&mut self, event: &'a Event) {
        let (world, is_sparse) = (self.world(), self.story.script.authored_only);
        let is_own =
            event.agent.is_some_and(|it| Some(world.agents[it].who) == self.chapter.vantage);
        match event.what {
            What::LevelBegan { ref cast, .. } => self.begin(event, cast),
            _ if !self.is_there || !self.chapter.shows(self.saga, event) => {}
            What::LevelEnded { .. } => {
                self.tell_toll();
                self.look(&event.before, &event.after);
                self.tell_frame(Role::Happened, &self.scripts()[0].closings, None);
            }
            What::Acted { action } => self.deed(event, action),
            What::Failed { action, why } => self.setback(event, action, why),
            What::GoalGiven { goal, is_idle: false } if is_own && !is_sparse => {
                let goal = &world.goals[goal];
                if goal.held.holds(&event.after) && !goal.condition.holds(&event.after) {
                    let want = self.sheet.writer.tell_want(
                        world.agents[goal.agent].who,
                        &goal.words,
                        true,
                    );
                    self.say(event.agent, want, Vec::new());
                }
            }
            What::WonDuel { loser } => self.duel(event, loser),
            What::Round { .. } | What::Fought { .. } | What::Retreated { .. } => self.battle(event),
            _ => {}
        }
        let followed = world.agents.iter().find(|it| Some(it.who) == self.chapter.vantage);
        let is_dead = |dead| Literal::new(dead, true).holds(&event.after);
        if self.is_there && followed.and_then(|it| it.dead).is_some_and(is_dead) {
            (self.is_there, self.has_died) = (false, true);
        }
    }

    fn begin(&mut self, event: &Event, cast: &[usize]) {
        let (agents, [own, storys]) = (&self.world().agents, self.scripts());
        let has_joined = |who: ObjectId| cast.iter().any(|&agent| agents[agent].who == who);
        self.is_there = self.chapter.vantage.is_none_or(has_joined);
        self.setbacks.clear();
        self.look(&event.before, &event.after);
        if self.level == 0 {
            self.tell_frame(Role::Opening, &storys.openings, None);
            if let Some(rule) = self.chapter.vantage.and_then(|who| storys.objects.get(&who)) {
                self.tell_frame(Role::Opening, &rule.texts, self.chapter.vantage);
            }
        }
        if !self.is_there {
            return;
        }
        if self.saga.levels.len() > 1 && (self.chapter.is_recap || self.level != self.chapter.level)
        {
            let text = self.saga.levels[self.level].title.clone();
            self.sheet.end_paragraph();
            self.sheet.add(Role::Heading, Passage { text, about: Vec::new() });
        }
        if own.openings.is_empty() {
            self.sheet.end_paragraph();
            self.sheet.add_prose(Role::Opening, Vec::from_iter(own.summary.clone()), Vec::new());
        }
        self.tell_frame(Role::Opening, &own.openings, None);

        let is_absent = |who| !has_joined(who) && agents.iter().any(|it| it.who == who);
        let objects =
            own.objects.iter().filter(|it| !is_absent(*it.0)).filter_map(|(&who, rule)| {
                let prose =
                    self.sheet.first_prose([(rule, Vec::new())], |it| &it.texts, Some(who))?;
                Some((prose, Vec::new()))
            });
        let facts =
            self.holding(&event.after).filter_map(|it| self.fact_prose(it, |rule| &rule.texts));
        let described = objects.chain(facts).collect();
        self.sheet.end_paragraph();
        self.sheet.add_in_order(Role::Opening, described);
    }

    /// Prose that stands apart from the deeds around it.
    fn tell_frame(&mut self, role: Role, variants: &[Variant], topic: Option<ObjectId>) {
        let Some(variant) = self.sheet.sight.pick(variants, &[]) else { return };
        self.sheet.note(Wording::Authored(variant.position));
        self.sheet.end_paragraph();
        self.sheet.add_prose(
            role,
            self.sheet.writer.fill(&variant.template, &[], topic),
            Vec::new(),
        );
        self.sheet.end_paragraph();
    }

    fn action_prose(&self, step: &Step, select: Select<ActionRule>) -> Option<Authored> {
        let rules = self.scripts().into_iter().flat_map(|script| script.action_rules(Some(step)));
        self.sheet.first_prose(rules, select, step.arguments.first().copied())
    }

    fn fact_prose(&self, fact: &Fact, select: Select<FactRule>) -> Option<(Authored, Vec<String>)> {
        let rules = self.scripts().into_iter().flat_map(|script| script.fact_rules(fact));
        let prose = self.sheet.first_prose(rules, select, fact.arguments.first().copied())?;
        Some((prose, vec![self.story.model.fact_text(fact)]))
    }

    fn deed(&mut self, event: &Event, action: ActionId) {
        self.look(&event.before, &event.after);
        let step = self.step(action);
        let about = vec![self.story.model.step_text(step)];
        let prose = self.action_prose(step, TEXTS);
        let is_authored = prose.is_some();
        match prose {
            Some(prose) => self.tell(event.agent, prose.paragraphs, about, true),
            None => {
                self.sheet.note(Wording::GeneratedDeed(step.schema));
                self.say(event.agent, self.sheet.writer.narrate(step, false), about);
            }
        }
        if self.outcomes(event) || is_authored {
            return;
        }
        for agent in &self.world().agents {
            let is_dead =
                |state: &[u64]| agent.dead.is_some_and(|it| Literal::new(it, true).holds(state));
            if is_dead(&event.after) && !is_dead(&event.before) {
                self.say_of(event.agent, agent.who, "die", "");
            }
        }
    }

    fn duel(&mut self, event: &Event, loser: usize) {
        let agents = &self.world().agents;
        if let (false, Some(winner)) = (self.outcomes(event), event.agent) {
            let loser = self.sheet.writer.name(agents[loser].who);
            self.say_of(event.agent, agents[winner].who, "defeat", &loser);
        }
    }

    fn setback(&mut self, event: &'a Event, action: ActionId, why: Setback) {
        if !self.setbacks.insert(&event.what) {
            return;
        }
        self.look(&event.before, &event.after);
        let (step, deed, writer) =
            (self.step(action), &self.world().deeds[action.index()], self.sheet.writer);
        let about = vec![self.story.model.step_text(step)];
        // Where an action can be refused or unlucky, that is what its <failure> is about.
        let is_foreseen = matches!(why, Setback::Refused | Setback::Unlucky);
        let is_meant = is_foreseen || (deed.decider.is_none() && deed.chance.is_none());
        match is_meant.then(|| self.action_prose(step, FAILURES)).flatten() {
            Some(prose) => self.tell(event.agent, prose.paragraphs, about, true),
            None if !is_foreseen && self.story.script.authored_only => {}
            None => {
                let (doer, deed) = (writer.doer(step, false), writer.predicate(step));
                let said = |verb, rest: String| sentence(&[doer.name(), doer.agree(verb), rest]);
                let text = match why {
                    Setback::Refused => said("decide", format!("not to {deed}")),
                    Setback::Unlucky => writer.narrate_failure(step, false),
                    _ => said("mean", format!("to {deed}, but it is too late for that")),
                };
                self.say(event.agent, text, about);
            }
        }
        self.outcomes(event);
    }

    /// Tells what the author wrote of the facts that an event changed. False if there is nothing.
    fn outcomes(&mut self, event: &Event) -> bool {
        self.look(&event.before, &event.after);
        let changed: Vec<u64> =
            event.before.iter().zip(&*event.after).map(|(a, b)| a ^ b).collect();
        let told = true_facts(&changed).filter_map(|id| {
            let has_begun = Literal::new(id, true).holds(&event.after);
            let fact = &self.world().task.facts[id.index()];
            self.fact_prose(fact, if has_begun { |rule| &rule.begins } else { |rule| &rule.ends })
        });
        let told: Vec<_> = told.collect();
        let has_any = !told.is_empty();
        self.sheet.add_in_order(Role::Happened, told);
        has_any
    }

    fn say(&mut self, agent: Option<usize>, text: String, about: Vec<String>) {
        self.tell(agent, vec![text], about, false);
    }

    /// The verb is as after "they".
    fn say_of(&mut self, agent: Option<usize>, subject: ObjectId, verb: &str, rest: &str) {
        let noun = self.sheet.writer.nouns.of(subject);
        self.say(agent, sentence(&[&*noun.name(), &noun.agree(verb), rest]), Vec::new());
    }

    /// Generated sentences run on together; the author's run on only for one character.
    fn tell(
        &mut self,
        agent: Option<usize>,
        paragraphs: Vec<String>,
        about: Vec<String>,
        is_authored: bool,
    ) {
        let Some(last) = paragraphs.last() else { return };
        let (last_agent, was_authored, mut words) = self.paragraph;
        let is_new_voice = agent != last_agent && (is_authored || was_authored);
        if words >= FULL_PARAGRAPH || is_new_voice || paragraphs.len() > 1 {
            self.sheet.end_paragraph();
            words = 0;
        }
        self.paragraph = (agent, is_authored, words + last.split(' ').count());
        self.sheet.add_prose(Role::Happened, paragraphs, about);
    }
}
