//! A card for each character: what they have just done, what they want and what they believe.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use plotwright_pddl::model::ObjectId;
use plotwright_planner::{ActionId, Outlook, State};
use plotwright_story::panel::{Panel, Row, Tone};
use plotwright_story::{Actor, Belief};

use super::graph::EXPLANATION_BUDGET;
use super::thinker::Thinker;

/// An action that was taken in a round, and the state before it.
pub(super) type Deed = (ActionId, State);

/// `deeds` are those of the round that led to the state, if one did.
pub(super) fn minds(thinker: &mut Thinker, state: &[u64], deeds: Option<&[Deed]>) -> Vec<Panel> {
    let story = thinker.story.clone();
    let actors = story.cast.others.iter().filter_map(|actor| match *actor {
        Actor::Character(character) => Some(character),
        _ => None,
    });
    let holders = story.motives().desires.iter().map(|desire| desire.holder);
    let characters: BTreeSet<ObjectId> = actors.chain(holders).collect();
    let card = |character| {
        let goals = goals(thinker, character, state);
        let note = if goals.is_empty() { "Has no goal, and so no reason to act." } else { "" };
        let deed = deeds.filter(|_| Some(character) != story.cast.player);
        let deed = deed.map(|deeds| deed_of(thinker, character, deeds));
        Panel::new(story.tell_name(character), note)
            .with("Last round", deed)
            .with("Goals, with their priorities", goals)
            .with("Beliefs", beliefs(thinker, character, state))
    };
    characters.into_iter().map(card).collect()
}

fn deed_of(thinker: &mut Thinker, character: ObjectId, deeds: &[Deed]) -> Row {
    let story = thinker.story.clone();
    let motives = story.motives();
    let is_theirs = |(action, _): &&Deed| motives.consent[action.index()].contains(&character);
    let Some((action, before)) = deeds.iter().rfind(is_theirs) else {
        return Row::new("Took no turn.");
    };
    thinker.explainer.allow(EXPLANATION_BUDGET);
    let Ok(reasons) = thinker.explain(before, *action) else {
        return Row::new(story.tell_action(*action))
            .detailed("The reason is too hard to work out.");
    };
    let own = reasons.iter().find(|(it, _)| motives.desires[it.desire].holder == character);
    let Some((explanation, believed)) = own else {
        return Row::new(story.tell_action(*action)).marked(Tone::Wrong, "no reason");
    };
    let row = Row::new(story.tell_reason(*action, explanation, believed, thinker.world(before)));
    let rest: Vec<_> = explanation.plan[1..].iter().map(|&it| story.tell_action(it)).collect();
    if rest.is_empty() { row } else { row.detailed(format!("Then, in mind: {}", rest.join(" "))) }
}

/// Those that they hold, by falling priority, and then those that the author wrote and they do not.
/// An action may be able to give any number more.
fn goals(thinker: &mut Thinker, character: ObjectId, state: &[u64]) -> Vec<Row> {
    let story = thinker.story.clone();
    let world = thinker.world(state);
    let mut believed = State::from(world);
    thinker.beliefs.believed_into(&story.task, character, state, &mut believed);
    let is_written =
        |index| story.minds.iter().any(|it| it.desires_of_goals.contains(&Some(index)));
    let mut desires: Vec<_> = story.motives().desires.iter().zip(0..).collect();
    desires.retain(|&(it, index)| {
        it.holder == character && (it.held.holds(&believed) || is_written(index))
    });
    desires.sort_by_key(|(it, _)| (!it.held.holds(&believed), Reverse(it.priority)));
    let rows = desires.into_iter().map(|(desire, index)| {
        let row = Row::new(story.tell_desire(index)).valued(desire.priority.into());
        match (desire.condition.holds(&believed), desire.condition.holds(world)) {
            _ if !desire.held.holds(&believed) => row.marked(Tone::Idle, "not held"),
            (true, true) => row.marked(Tone::Done, "achieved"),
            (true, false) => row.marked(Tone::Wrong, "thought achieved"),
            (false, _) => row.marked(Tone::Chosen, "held"),
        }
    });
    rows.collect()
}

/// The wrong ones come first. What they rightly take to be false would be most of the facts.
fn beliefs(thinker: &Thinker, character: ObjectId, state: &[u64]) -> Vec<Row> {
    let mut beliefs = thinker.beliefs.held_by(character, state);
    beliefs.retain(|belief| belief.is_wrong || belief.literal.is_positive());
    beliefs.sort_by_key(|belief| (!belief.is_wrong, !belief.literal.is_positive()));
    let row = |Belief { literal, is_wrong }| {
        let row = Row::new(thinker.story.tell_literal(literal));
        if is_wrong { row.marked(Tone::Wrong, "wrong") } else { row }
    };
    beliefs.into_iter().map(row).filter(|row| !row.label.is_empty()).collect()
}
