//! What `ensemble` shows in Backstage: each character's goals and plan, and the record.

use plotwright_planner::{ActionId, true_facts};
use plotwright_story::Story;
use plotwright_story::panel::{Panel, Row, Tone};
use plotwright_story::saga::Level;

use super::Run;
use super::scene::Scene;

pub(super) fn of(story: &Story, run: &Run) -> Vec<Panel> {
    let Some(scene) = &run.scene else { return Vec::new() };
    let level = &run.saga().levels[scene.level];
    let note = format!(
        "Turn {}. Each character plans alone, and tries one set of actions in a turn.",
        scene.turn
    );
    let joined = (0..scene.agents.len()).filter(|&agent| scene.agents[agent].has_joined);
    let characters = joined.fold(Panel::new(&level.title, note), |panel, agent| {
        panel.with(story.tell_name(level.world.agents[agent].who), rows(story, level, scene, agent))
    });
    let stored = true_facts(run.record())
        .map(|fact| Row::new(story.model.fact_text(&story.task.facts[fact.index()])));
    let record = Panel::new("The record", "The milestones and deaths that later levels go by.");
    vec![characters, record.with("", stored)]
}

fn rows(story: &Story, level: &Level, scene: &Scene, agent: usize) -> Vec<Row> {
    let (world, own) = (&level.world, &scene.agents[agent]);
    if !scene.is_active(world, agent) {
        return vec![Row::new("Dead")];
    }
    let goals = own.goals.iter().map(|index| {
        let goal = &world.goals[*index];
        let row = Row::new(format!("Wants {}", goal.words))
            .detailed(format!("priority {}", goal.priority));
        match () {
            () if own.aims.contains(index) => row.marked(Tone::Chosen, "pursued"),
            () if own.hopeless.contains(index) => row.marked(Tone::Wrong, "no plan found"),
            () if !goal.held.holds(&scene.state) => row.marked(Tone::Idle, "not yet"),
            () => row,
        }
    });
    let text = |&action: &ActionId| story.model.step_text(&world.task.action(action).step);
    let sets = (1..).zip(&own.plan).map(|(number, set)| {
        Row::new(format!("{number}. {}", set.iter().map(text).collect::<Vec<_>>().join(" ")))
    });
    let rows: Vec<Row> = goals.chain(sets).collect();
    if rows.is_empty() { vec![Row::new("Wants nothing more")] } else { rows }
}
