//! One of our stories, as the environment of an outside manager.

use std::rc::Rc;

use fastrand::Rng;
use indexmap::IndexMap;
use plotwright_pddl::model::{Fact, Predicate, PredicateId};
use plotwright_planner::{ActionId, State, true_facts};
use plotwright_story::direction::{Lever, Steering};
use plotwright_story::{Actor, Move, NotOnOffer, Observation, Outcome, Package, Page, Story};

use crate::dialect::{self, wire_name};
use crate::ledger::Ledger;
use crate::platform::{Capabilities, Init, Post, Role, World};
use crate::wire::{Command, Encounter, EnvMessage, STYLES, Update, excerpt, handshake};

/// The original managers judge only a flat list of positive facts. So the environment judges each
/// encounter's real precondition, and tells them the verdict as a fact of this predicate.
const CAN_START: &str = "encounter_can_start";

pub struct Environment {
    story: Rc<Story>,
    state: State,
    /// What the manager has been told.
    ledger: Ledger,
    /// By name: the action, and the fact that says it is enabled.
    encounters: IndexMap<String, (ActionId, Fact)>,
    /// For each of the story's styles, its place among [`STYLES`].
    styles: Vec<Option<usize>>,
    /// The player's last choice, and what they saw when they made it.
    chosen: Option<(Observation, Move)>,
    /// What they have witnessed since.
    events: Vec<ActionId>,
    rng: Rng,
}

impl Environment {
    /// The seed is for a simulated player.
    pub fn new(package: &Package, seed: u64) -> Result<Self, String> {
        let story = super::load(package)?;
        if story.saga.is_some() {
            return Err("a story with levels cannot be an environment, which has one world".into());
        }
        let mut model = story.model.clone();
        let predicate = PredicateId::new(model.predicates.len());
        model.predicates.push(Predicate { name: CAN_START.into(), arity: 1, stratum: None });
        let mut ledger =
            Ledger::new(model, package.files.get(Package::DOMAIN).map_or("", String::as_str));
        ledger.record_negatives();
        let is_encounter = |it: &&Lever| it.kind == Steering::Encounter || !it.suits.is_empty();
        let mut encounters = IndexMap::new();
        for lever in story.direction.levers.iter().filter(is_encounter) {
            let text = story.action_text(lever.action);
            let mut name = wire_name(&text.trim_matches(['(', ')']).replace(' ', "_"));
            while ledger.entity(&name).is_ok() {
                name.push('_');
            }
            ledger.add_entity(&name, "object")?;
            let fact = Fact { predicate, arguments: [ledger.entity(&name)?].into() };
            encounters.insert(name, (lever.action, fact));
        }
        let mut environment = Self {
            state: story.task.starts[0].clone(),
            styles: places_of(&story.direction.styles),
            story,
            ledger,
            encounters,
            chosen: None,
            events: Vec::new(),
            rng: Rng::with_seed(seed),
        };
        // Axioms may have changed the problem's initial state.
        environment.changes();
        Ok(environment)
    }

    /// The environment's first message of the handshake.
    pub fn hello(&self) -> Init {
        let offers = Some("player-model,player-actions,acknowledgements".into());
        let text = format!("{}{}", handshake::HELLO, self.story.title());
        Init { capabilities: Capabilities { offers, needs: None }, ..Init::saying(text) }
    }

    /// The world as it stands, and what of the story the protocol cannot express.
    pub fn world(&self) -> (World, Vec<String>) {
        let dialect::Written { domain, problem, mut left_out } =
            dialect::write(&self.ledger, |_| true);
        let describe = |(name, &(action, _)): (&String, &(ActionId, Fact))| {
            let suits = self.story.direction.lever(action).map_or(&[][..], |lever| &lever.suits);
            let weights = self.by_style(suits).map(|weight| weight as f64);
            let condition = format!("(and ({CAN_START} {name}))");
            Encounter::new(name, &self.story.action_text(action), weights, &condition)
        };
        let encounters: Vec<Encounter> = self.encounters.iter().map(describe).collect();
        let styles = self.story.direction.styles.iter().zip(&self.styles);
        let lost = styles.filter(|(_, place)| place.is_none());
        left_out.extend(lost.map(|(name, _)| format!("style `{name}`: a player model has five")));
        (World { domain, problem, additional_data: Encounter::write_all(&encounters) }, left_out)
    }

    fn by_style(&self, amounts: &[i64]) -> [i64; 5] {
        let mut placed = [0; 5];
        for (place, &amount) in self.styles.iter().zip(amounts) {
            place.iter().for_each(|&place| placed[place] = amount);
        }
        placed
    }

    /// Only the manager could prove a dead end, so none is ever declared.
    fn observation(&self) -> Observation {
        self.story.observe(&self.state, self.events.clone(), false)
    }

    /// It tells all that has happened since the last choice, so it grows as the manager acts.
    pub fn page(&self) -> Page {
        let chosen = self.chosen.as_ref().map(|(before, choice)| (before, *choice));
        self.story.page(chosen, &self.observation())
    }

    /// A simulated player's choice, as `(name arg arg)`. There is none once the story is over.
    pub fn random_choice(&mut self) -> Option<String> {
        let choices = self.observation().choices;
        let index = (!choices.is_empty()).then(|| self.rng.u32(..choices.len() as u32))?;
        Some(self.story.move_text(choices[index as usize]))
    }

    /// Makes the player's choice, written `(name arg arg)`, and gives the messages that tell of it.
    pub fn choose(&mut self, action: &str) -> Result<Vec<Post>, NotOnOffer> {
        let before = self.observation();
        let choice = before.moves().find(|&choice| self.story.move_text(choice) == action);
        let choice = choice.ok_or_else(|| NotOnOffer(excerpt(action)))?;
        self.state = self.story.after(&self.state, choice);
        self.chosen = Some((before, choice));
        self.events.clear();

        let shown = choice.action().map(|action| self.by_style(self.story.direction.shows(action)));
        let model = shown.filter(|amounts| *amounts != [0; 5]).map(EnvMessage::PlayerModel);
        let model = model.map(|model| Post::to(Role::Manager, model));
        let player_action = choice.action().map_or("wait()".into(), |it| self.call(it).to_string());
        let changes = Post::to(Role::Manager, self.changes());
        let changes = Post { player_action: Some(player_action), ..changes };
        Ok(model.into_iter().chain([changes]).collect())
    }

    fn call(&self, action: ActionId) -> Command {
        let step = &self.story.task.action(action).step;
        let arguments = step.arguments.iter().map(|&entity| self.ledger.name(entity).into());
        let name = self.story.model.schemas[step.schema.index()].name.clone();
        Command::Act { name, arguments: arguments.collect() }
    }

    /// Does as the manager says, and gives the changes; or says why not, having changed nothing.
    pub fn obey(&mut self, text: &str) -> Result<EnvMessage, String> {
        let (story, command) = (self.story.clone(), Command::parse(text)?);
        if self.observation().outcome != Outcome::OnTrack {
            return Err("the story is over".into());
        }
        let mut enabled = story.task.enabled(&self.state).into_iter();
        let action = match &command {
            Command::StartEncounter(name) => {
                let unknown = || format!("unknown encounter `{}`", excerpt(name));
                let (action, _) = self.encounters.get(name).ok_or_else(unknown)?;
                enabled.find(|it| it == action)
            }
            Command::StartConversation { .. } => return Err("a story has no conversations".into()),
            Command::Act { name, arguments } => {
                let step = self.ledger.step(name, arguments)?;
                enabled.find(|&it| story.task.action(it).step == step)
            }
        };
        let action =
            action.ok_or_else(|| format!("the precondition of {command} does not hold"))?;
        if story.cast.actor(action) == Actor::Player {
            return Err(format!("{command} is for the player to choose"));
        }
        let after = story.task.apply(action, &self.state);
        self.events.extend(story.witnesses(action, &self.state, &after).then_some(action));
        self.state = after;
        Ok(self.changes())
    }

    /// Brings the ledger up to date with the state.
    fn changes(&mut self) -> EnvMessage {
        let task = &self.story.task;
        let mut holds = vec![false; task.facts.len()];
        true_facts(&self.state).for_each(|fact| holds[fact.index()] = true);
        let verdicts = self
            .encounters
            .values()
            .map(|(action, fact)| (fact, task.action(*action).precondition.holds(&self.state)));
        let mut updates: Vec<Update> = Vec::new();
        for (fact, holds) in task.facts.iter().zip(holds).chain(verdicts) {
            if self.ledger.holds(fact) != holds
                && dialect::carries(self.ledger.model(), fact.predicate)
            {
                updates.push(self.ledger.set(fact.clone(), holds));
            }
        }
        EnvMessage::Changes(updates)
    }
}

/// Styles go by name if all are the protocol's, and otherwise take its places in order.
fn places_of(styles: &[String]) -> Vec<Option<usize>> {
    let named = |style: &String| STYLES.iter().position(|it| *it == wire_name(style));
    match styles.iter().all(|style| named(style).is_some()) {
        true => styles.iter().map(named).collect(),
        false => (0..styles.len()).map(|place| (place < STYLES.len()).then_some(place)).collect(),
    }
}
