//! One turn of a level: the battle, and then each agent's set of actions.

use plotwright_planner::ActionId;
use plotwright_story::saga::{Decider, Fate, Setback, What};

use super::scene::Play;

/// Where a turn stands while the reader is asked.
#[derive(Clone, Copy)]
pub(super) struct Asking {
    pub agent: usize,
    /// In the agent's set.
    pub place: usize,
    pub action: ActionId,
}

/// `None` leaves it to the oracle.
pub(super) type Answer = Option<bool>;

enum Attempt {
    Done,
    Pending,
    /// The agent does nothing more in this turn.
    Over,
    Question,
}

impl Play<'_> {
    pub fn begin_turn(&mut self) {
        self.scene.turn += 1;
        self.scene.is_lively = false;
        self.scene.agents.iter_mut().for_each(|it| (it.is_busy, it.has_fought) = (false, false));
        let (Some(battle), Some(field)) = (&self.level.battle, &mut self.scene.field) else {
            return;
        };
        if field.is_over {
            return;
        }
        self.scene.is_lively = true;
        if let Some(side) = field.retreating(battle) {
            field.is_over = true;
            self.befall(None, What::Retreated { side }, Fate::Retreated { side });
        } else {
            let (fallen, left) = (field.fight_round(battle, self.oracle), field.left());
            self.note(None, What::Round { fallen, left });
        }
    }

    /// Plays on from the start of the turn, or from a question with its answer.
    pub fn play_agents(&mut self, mut resumed: Option<(Asking, Answer)>) -> Option<Asking> {
        for agent in resumed.map_or(0, |(asking, _)| asking.agent)..self.scene.agents.len() {
            let asking = match resumed.take() {
                Some((asking, answer)) => self.play_set(agent, asking.place, Some(answer)),
                None => self.play_agent(agent),
            };
            if asking.is_some() {
                return asking;
            }
        }
        None
    }

    pub fn has_more_to_do(&self) -> bool {
        let scene = &*self.scene;
        let has_plan = |agent: usize| {
            let own = &scene.agents[agent];
            scene.is_active(self.world, agent) && !own.plan.is_empty() && !own.is_idling()
        };
        scene.is_lively || (0..scene.agents.len()).any(has_plan)
    }

    fn play_agent(&mut self, agent: usize) -> Option<Asking> {
        if !self.scene.is_active(self.world, agent) {
            return None;
        }
        self.think(agent);
        let own = &mut self.scene.agents[agent];
        if own.is_busy {
            return None;
        }
        own.has_idled = own.plan.is_empty();
        if !own.plan.is_empty() {
            return self.play_set(agent, 0, None);
        }
        if !self.fight(agent, 100) {
            self.note(Some(agent), What::Waited { action: None });
        }
        None
    }

    fn play_set(
        &mut self,
        agent: usize,
        mut place: usize,
        mut answer: Option<Answer>,
    ) -> Option<Asking> {
        while let Some(&action) = self.scene.agents[agent].plan[0].get(place) {
            match self.attempt(agent, action, answer.take()) {
                Attempt::Done => _ = self.scene.agents[agent].plan[0].remove(place),
                Attempt::Pending => place += 1,
                Attempt::Over => return None,
                Attempt::Question => return Some(Asking { agent, place, action }),
            }
            if !self.scene.is_active(self.world, agent) {
                break;
            }
        }
        self.scene.agents[agent].plan.retain(|set| !set.is_empty());
        self.review_goals(agent);
        None
    }

    fn attempt(&mut self, agent: usize, action: ActionId, answer: Option<Answer>) -> Attempt {
        let (world, deed) = (self.world, &self.world.deeds[action.index()]);
        if self.scene.barred.contains(&action) {
            // The old tail of a repaired plan may still hold it, and it must not fail twice.
            self.mend(agent);
            return Attempt::Over;
        }
        if deed.involved.iter().any(|&other| !self.scene.is_active(world, other)) {
            return self.fail(agent, action, Setback::Dead);
        }
        if !deed.interrupts && deed.involved.iter().any(|&other| self.scene.agents[other].is_busy) {
            self.note(Some(agent), What::Waited { action: Some(action) });
            return Attempt::Pending;
        }
        if !world.task.action(action).precondition.holds(&self.scene.state) {
            return self.fail(agent, action, Setback::Impossible);
        }
        if let Some(decider) = deed.decider.filter(|_| !self.scene.granted.contains(&action)) {
            let given = match (decider, answer) {
                (Decider::Player, None) => return Attempt::Question,
                (_, answer) => answer.flatten(),
            };
            let is_yes = given.unwrap_or_else(|| self.oracle.favours(1, 1));
            self.note(Some(agent), What::Decided { action, is_yes, by_player: given.is_some() });
            if !is_yes {
                return self.fail(agent, action, Setback::Refused);
            }
            self.scene.granted.push(action);
        }
        if self.fight(agent, self.level.battle.as_ref().map_or(0, |battle| battle.interruption)) {
            return Attempt::Over;
        }
        if deed.chance.is_some_and(|chance| !self.oracle.happens(chance)) {
            self.note(Some(agent), What::Failed { action, why: Setback::Unlucky });
            return Attempt::Pending;
        }
        self.act(agent, action);
        Attempt::Done
    }

    fn act(&mut self, agent: usize, action: ActionId) {
        let (world, deed) = (self.world, &self.world.deeds[action.index()]);
        self.scene.granted.retain(|&it| it != action);
        self.scene.is_lively |= !self.scene.agents[agent].is_idling();
        self.scene.agents[agent].is_busy = true;
        self.change(
            Some(agent),
            What::Acted { action },
            world.task.apply(action, &self.scene.state),
        );
        for &other in &deed.involved {
            let theirs = &mut self.scene.agents[other];
            let was_busy = std::mem::replace(&mut theirs.is_busy, true);
            if deed.interrupts && (was_busy || !theirs.plan.is_empty()) {
                self.note(Some(other), What::Interrupted { by: action });
            }
        }
        if let Some(&other) = deed.involved.first().filter(|_| deed.is_duel) {
            let has_won =
                self.oracle.favours(world.agents[agent].strength, world.agents[other].strength);
            let (winner, loser) = if has_won { (agent, other) } else { (other, agent) };
            self.befall(Some(winner), What::WonDuel { loser }, Fate::WonDuel { winner, loser });
        }
    }

    fn fail(&mut self, agent: usize, action: ActionId, why: Setback) -> Attempt {
        let what = What::Failed { action, why };
        if why == Setback::Impossible {
            self.note(Some(agent), what);
        } else {
            self.scene.barred.push(action);
            let after = self.with_facts(self.world.deeds[action.index()].otherwise.iter().copied());
            self.change(Some(agent), what, after);
        }
        if self.scene.is_active(self.world, agent) {
            self.mend(agent);
        }
        Attempt::Over
    }

    /// With this percentage chance, an agent on the field of a battle fights one enemy soldier.
    fn fight(&mut self, agent: usize, chance: u32) -> bool {
        let (known, scene) = (&self.world.agents[agent], &mut *self.scene);
        let is_there = known.on_field.as_ref().is_some_and(|it| it.holds(&scene.state));
        let (Some(side), Some(field)) = (known.side, &mut scene.field) else { return false };
        if field.is_over
            || !is_there
            || scene.agents[agent].has_fought
            || !self.oracle.happens(chance)
        {
            return false;
        }
        let Some((army, has_won)) = field.challenge(1 - side, known.strength, self.oracle) else {
            return false;
        };
        scene.agents[agent].has_fought = true;
        let what = What::Fought { army, has_won };
        match has_won {
            true => self.note(Some(agent), what),
            false => self.befall(Some(agent), what, Fate::Fell { agent, by_side: 1 - side }),
        }
        true
    }
}
