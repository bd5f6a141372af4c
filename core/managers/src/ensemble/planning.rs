//! One agent's plans, made by the common planner from that agent's own actions.

use plotwright_planner::{ActionId, Condition, Mode, Planner, Task, Verdict, layers};
use plotwright_story::saga::World;
use rustc_hash::FxHashMap;

/// For a shortest plan, and then for any plan.
const BUDGETS: [(Mode, u64); 2] = [(Mode::Optimal, 2_000_000), (Mode::Any, 10_000_000)];
/// To an agent who is short of time, what a step costs besides its seconds.
const STEP_COST: f64 = 1.0 / 64.0;

pub(super) type Sets = Vec<Vec<ActionId>>;

struct Repertoire {
    task: Task,
    /// By the excerpt's actions: the level's, in order.
    actions: Vec<ActionId>,
}

/// What can be kept from one plan to the next, and from run to run, of one story.
#[derive(Default)]
pub struct Planners {
    /// By level, and then by agent.
    actions: FxHashMap<usize, Vec<Vec<ActionId>>>,
    repertoires: FxHashMap<(usize, usize), Repertoire>,
    pub work: u64,
}

pub(super) struct Request<'a> {
    pub level: usize,
    pub world: &'a World,
    pub agent: usize,
    pub state: &'a [u64],
    pub goal: Condition,
    /// The sets that are to follow once the goal is reached.
    pub tail: &'a [Vec<ActionId>],
    pub barred: &'a [ActionId],
}

impl Planners {
    /// A plan within the agent's time, if one is found, and the number of states expanded.
    pub(super) fn plan(&mut self, request: Request) -> (Option<Sets>, u64) {
        let Request { level, world, agent, state, goal, tail, barred } = request;
        let time = world.agents[agent].time;
        let Repertoire { task, actions } =
            self.repertoires.entry((level, agent)).or_insert_with(|| {
                let actions =
                    self.actions.entry(level).or_insert_with(|| by_agent(world))[agent].clone();
                let cost = |action: ActionId| match time {
                    Some(_) => f64::from(world.deeds[action.index()].seconds) + STEP_COST,
                    None => world.task.action(action).cost,
                };
                Repertoire { task: world.task.excerpt(&actions, cost), actions }
            });
        task.goal = goal;
        let barred = barred.iter().filter_map(|action| actions.binary_search(action).ok());
        let mut planner = Planner::without(task, &barred.map(ActionId::new).collect::<Vec<_>>());
        let (mut verdict, mut nodes) = (Verdict::OutOfBudget, 0);
        for (mode, budget) in BUDGETS {
            if verdict == Verdict::OutOfBudget {
                let mut search = planner.search(task, state, mode);
                verdict = search.run(budget);
                nodes += search.expanded();
            }
        }
        self.work += planner.work() + 20 * (task.facts.len() + actions.len()) as u64;
        let Verdict::Solved(plan) = verdict else { return (None, nodes) };
        let steps: Vec<ActionId> = plan.steps.iter().map(|step| actions[step.index()]).collect();
        let sets = [&layers(&world.task, &steps), tail].concat();
        let seconds =
            sets.iter().flatten().map(|step| u64::from(world.deeds[step.index()].seconds));
        let fits = time.is_none_or(|time| seconds.sum::<u64>() <= time.into());
        ((fits && !sets.is_empty()).then_some(sets), nodes)
    }
}

fn by_agent(world: &World) -> Vec<Vec<ActionId>> {
    let mut actions = vec![Vec::new(); world.agents.len()];
    for (action, deed) in (0..).map(ActionId).zip(&world.deeds) {
        deed.agent.into_iter().for_each(|agent| actions[agent].push(action));
    }
    actions
}
