//! A manager's plan, drawn with its causal links.

use plotwright_planner::{State, causal_links};

use super::facts::literal_text;
use super::{Drawing, Edge, Kind, Node, Telling, Texts, View};
use crate::{Outcome, Stage, TurnId};

/// Node 0 is the present; then come the steps, in order, and the goal. Returns the drawing, not
/// yet laid out, and the state after each node.
pub(super) fn draw(stage: &mut Stage, turn: TurnId) -> (Drawing, Vec<State>) {
    let insight = stage.insight(turn);
    let story = stage.story();
    let mut texts = Texts::new();
    let mut node = |kind, title: &str, sentence: &str| {
        let (title, hint) = (texts.intern(title), texts.intern(sentence));
        Node { kind, title, telling: Telling { hint, preview: hint }, ..Node::default() }
    };
    let mut states = vec![insight.state];
    let outcome = stage.observation(turn).outcome;
    let Some(steps) = insight.plan.or_else(|| (outcome == Outcome::Finished).then(Vec::new)) else {
        let nodes = vec![match outcome {
            Outcome::DeadEnd => node(Kind::DeadEnd, "No plan", "The story cannot be finished."),
            _ if story.saga.is_some() => {
                node(Kind::Open, "No single plan", "Each character has their own. See Levels.")
            }
            _ => node(Kind::Open, "No plan yet", "The search ran out of budget."),
        }];
        let texts = texts.finish();
        return (Drawing { view: View::Plan, nodes, texts, ..Drawing::default() }, states);
    };

    let mut nodes = vec![node(Kind::Open, "Now", "The world as it stands.")];
    for (index, &step) in steps.iter().enumerate() {
        nodes.push(node(Kind::Open, &format!("Step {}", index + 1), &story.tell_action(step)));
        states.push(story.task.apply(step, &states[index]));
    }
    nodes.push(node(Kind::Finished, "Goal", "The story is finished."));
    states.push(states[steps.len()].clone());

    let goal = steps.len() as u32 + 1;
    let mut edges = Vec::new();
    let mut link = |from, to, fact: &str, sentence: &str| {
        let (action, label) = (texts.intern(fact), texts.intern(sentence));
        edges.push(Edge { from, to, action, label, ..Edge::default() });
    };
    let mut links = causal_links(&story.task, &states[0], &steps);
    links.retain(|link| story.variety.switch(link.literal.fact()).is_none());
    let number = |step: usize| step as u32 + 1;
    let mut is_linked = vec![false; nodes.len()];
    for it in links {
        let (from, to) = (it.from.map_or(0, number), it.to.map_or(goal, number));
        is_linked[to as usize] = true;
        link(from, to, &literal_text(story, it.literal), &story.tell_literal(it.literal));
    }
    for to in (1..=goal).filter(|&to| !is_linked[to as usize]) {
        link(0, to, "(and)", "It needs nothing that can change.");
    }
    edges.sort_by_key(|edge| edge.from);
    let texts = texts.finish();
    (Drawing { view: View::Plan, nodes, edges, texts, ..Drawing::default() }, states)
}
