//! Breaks every cycle that characters could go round without the player.

use plotwright_planner::StateId;
use plotwright_story::Story;

use super::graph::Graph;

/// A longer cycle loses one of its last so many edges, which keeps the search linear.
const MAX_COMPARED: usize = 64;

const UNSEEN: u32 = u32::MAX;
const FINISHED: u32 = u32::MAX - 1;

/// A depth-first search along characters' edges.
pub(super) fn break_cycles(story: &Story, graph: &mut Graph, stage: u8) {
    // By state: its place on the path, and how many of its edges lead to no cycle.
    let mut places = vec![UNSEEN; graph.nodes.len()];
    let mut cleared = vec![0u32; graph.nodes.len()];
    let mut path: Vec<StateId> = Vec::new();
    // A state taken off the path is searched again from here, since nothing may lead to it now.
    let mut roots: Vec<StateId> = graph.reachable.iter().rev().copied().collect();
    while let Some(root) = roots.pop() {
        if places[root.index()] == UNSEEN {
            places[root.index()] = 0;
            path.push(root);
        }
        while let Some(&state) = path.last() {
            let current =
                |state: StateId| graph.range(state).start + cleared[state.index()] as usize;
            if current(state) == graph.range(state).end {
                places[state.index()] = FINISHED;
                path.pop();
                continue;
            }
            let edge = graph.edges[current(state)];
            match places.get(edge.to.index()).filter(|_| edge.is_open()).copied() {
                None | Some(FINISHED) => cleared[state.index()] += 1,
                Some(UNSEEN) => {
                    places[edge.to.index()] = path.len() as u32;
                    path.push(edge.to);
                }
                Some(start) => {
                    let cycle =
                        (start as usize).max(path.len().saturating_sub(MAX_COMPARED))..path.len();
                    let dispensability = |&place: &usize| {
                        let (state, edge) = (path[place], graph.edges[current(path[place])]);
                        let actor = story.cast.actor(edge.action);
                        let has_another = (graph.kept(state)).any(|it| {
                            it.action != edge.action && story.cast.actor(it.action) == actor
                        });
                        // The last two make the choice the same wherever the search began.
                        (has_another, edge.plan_length, edge.action, graph.states.get(state))
                    };
                    let weakest = cycle.max_by_key(dispensability).unwrap_or(path.len() - 1);
                    let at = current(path[weakest]);
                    graph.edges[at].removed_by = stage;
                    for state in path.drain(weakest + 1..) {
                        places[state.index()] = UNSEEN;
                        roots.push(state);
                    }
                }
            }
        }
    }
}
