//! How an agent picks goals, plans for them, and mends a plan that breaks.

use plotwright_planner::{ActionId, Condition, Literal};
use plotwright_story::saga::{Method, What};

use super::planning::Request;
use super::scene::Play;

impl Play<'_> {
    /// Lets go of the goals that are met, and of a plan that has nothing left to gain.
    pub fn review_goals(&mut self, agent: usize) {
        let (goals, state) = (&self.world.goals, self.scene.state.clone());
        let own = &mut self.scene.agents[agent];
        // A goal that is not held yet must wait, even if it happens to be true.
        let is_met = |goal: usize| {
            let is_taken_up = own.aims.contains(&goal) || own.pastimes.contains(&goal);
            goals[goal].condition.holds(&state) && (is_taken_up || goals[goal].held.holds(&state))
        };
        let met: Vec<usize> = own.goals.iter().copied().filter(|&goal| is_met(goal)).collect();
        own.goals.retain(|goal| !met.contains(goal));
        if own.aims.iter().all(|aim| !own.goals.contains(aim)) {
            own.drop_plan();
        }
        met.into_iter().for_each(|goal| self.note(Some(agent), What::GoalMet { goal }));
    }

    /// Those that can be pursued now, the most important first. Pastimes count only with no others.
    fn live_goals(&self, agent: usize) -> Vec<usize> {
        let (own, goals) = (&self.scene.agents[agent], &self.world.goals);
        let is_live = |goal: &usize| {
            !own.hopeless.contains(goal)
                && (own.pastimes.contains(goal) || goals[*goal].held.holds(&self.scene.state))
        };
        let (pastimes, mut live): (Vec<usize>, Vec<usize>) =
            own.goals.iter().copied().filter(is_live).partition(|goal| own.pastimes.contains(goal));
        live.sort_by_key(|&goal| std::cmp::Reverse(goals[goal].priority));
        if live.is_empty() { pastimes } else { live }
    }

    /// Makes a plan if the agent has none, or has been given a goal that outranks it.
    pub fn think(&mut self, agent: usize) {
        self.review_goals(agent);
        let has_news = std::mem::take(&mut self.scene.agents[agent].has_news);
        let (own, goals, live) =
            (&self.scene.agents[agent], &self.world.goals, self.live_goals(agent));
        let rank = |goal: usize| (!own.pastimes.contains(&goal), goals[goal].priority);
        let outranks = |&goal: &usize| {
            !own.aims.contains(&goal)
                && ((self.rules.all_at_once && has_news)
                    || own.aims.iter().all(|&aim| rank(goal) > rank(aim)))
        };
        if own.plan.is_empty() || ((has_news || own.is_idling()) && live.iter().any(outranks)) {
            self.plan_afresh(agent, Method::First);
        }
        if self.scene.agents[agent].plan.is_empty() && self.take_up_pastime(agent) {
            self.plan_afresh(agent, Method::First);
        }
    }

    fn take_up_pastime(&mut self, agent: usize) -> bool {
        let (own, goals, state) = (&self.scene.agents[agent], &self.world.goals, &self.scene.state);
        let is_fresh = |goal: &usize| {
            !own.pastimes.contains(goal)
                && !own.goals.contains(goal)
                && goals[*goal].held.holds(state)
                && !goals[*goal].condition.holds(state)
        };
        let fresh = self.world.agents[agent].idle_goals.iter().copied().filter(is_fresh);
        let fresh: Vec<usize> = fresh.filter(|_| own.has_idled).collect();
        let Some(goal) = self.oracle.pick(&fresh) else { return false };
        let own = &mut self.scene.agents[agent];
        own.goals.push(goal);
        own.pastimes.push(goal);
        self.note(Some(agent), What::GoalGiven { goal, is_idle: true });
        true
    }

    fn plan_afresh(&mut self, agent: usize, method: Method) {
        let goals = &self.world.goals;
        self.scene.agents[agent].drop_plan();
        loop {
            let mut aims = self.live_goals(agent);
            if !self.rules.all_at_once {
                let top = aims.first().map(|&goal| goals[goal].priority);
                aims.retain(|&goal| Some(goals[goal].priority) == top);
                aims = self.oracle.pick(&aims).into_iter().collect();
            }
            let Some(&first) = aims.first() else { return };
            while !aims.is_empty() {
                let mut goal = Condition::default();
                aims.iter().for_each(|&aim| goal.require(goals[aim].condition.clone()));
                if self.try_plan(agent, goal, &aims, method, &[]) {
                    return;
                }
                aims.pop();
            }
            self.scene.agents[agent].hopeless.push(first);
        }
    }

    fn try_plan(
        &mut self,
        agent: usize,
        goal: Condition,
        aims: &[usize],
        method: Method,
        tail: &[Vec<ActionId>],
    ) -> bool {
        let scene = &*self.scene;
        let request = Request {
            level: scene.level,
            world: self.world,
            agent,
            state: &scene.state,
            goal,
            tail,
            barred: &scene.barred,
        };
        let (plan, nodes) = self.planners.plan(request);
        self.note(
            Some(agent),
            What::Planned { goals: aims.to_vec(), plan: plan.clone(), method, nodes },
        );
        let own = &mut self.scene.agents[agent];
        plan.map(|plan| (own.plan, own.aims) = (plan, aims.to_vec())).is_some()
    }

    /// After the set in hand has failed. A repair rejoins the old plan two sets on, and leaves the
    /// rest to be found out when it is tried.
    pub fn mend(&mut self, agent: usize) {
        self.review_goals(agent);
        let own = self.scene.agents[agent].clone();
        self.scene.is_lively |= !own.is_idling();
        let is_held =
            |&aim: &usize| own.is_idling() || self.world.goals[aim].held.holds(&self.scene.state);
        if self.rules.repairs
            && !own.plan.is_empty()
            && !own.has_news
            && own.aims.iter().all(is_held)
        {
            let (broken, tail) = own.plan.split_at(own.plan.len().min(2));
            let goal = self.net_gains(broken);
            // If that holds already, the old plan would only fail in the same way again.
            if !goal.holds(&self.scene.state)
                && self.try_plan(agent, goal, &own.aims, Method::Repair, tail)
            {
                return;
            }
        }
        self.plan_afresh(agent, Method::Again);
    }

    /// The facts that some sets of actions surely add, and do not then take away.
    fn net_gains(&self, sets: &[Vec<ActionId>]) -> Condition {
        let mut gains = Condition::default();
        let effects =
            sets.iter().flatten().flat_map(|&action| &self.world.task.action(action).effects);
        for effect in effects.filter(|effect| effect.condition.is_always_true()) {
            gains.literals.retain(|it| {
                !effect.deletes.contains(&it.fact()) && !effect.adds.contains(&it.fact())
            });
            gains.literals.extend(effect.adds.iter().map(|&fact| Literal::new(fact, true)));
        }
        gains
    }
}
