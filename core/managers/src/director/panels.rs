//! What the directing managers show in Backstage.

use plotwright_planner::ActionId;
use plotwright_story::Story;
use plotwright_story::panel::{Panel, Row, Tone};

use super::Prediction;
use super::drama::{Decision, Drama, Record};
use super::passage::{Styles, best_suited};

const MAX_CASES_SHOWN: usize = 6;
const MAX_DISLIKES_SHOWN: usize = 5;

/// To two decimals, and never a negative zero.
fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

fn lever_row(story: &Story, action: ActionId) -> Row {
    let detail = story.direction.lever(action).map(|lever| match lever.points_to[..] {
        [] => lever.kind.name().to_owned(),
        [only] => format!("hint at {}", story.action_text(only)),
        ref all => format!("hint at {} actions", all.len()),
    });
    Row { detail, ..Row::new(story.action_text(action)) }
}

pub(super) fn of_passage(story: &Story, mind: &Styles) -> Vec<Panel> {
    let styles = story.direction.styles.iter().zip(&mind.model);
    let styles = styles.map(|(name, &total)| Row::new(name).valued(total as f64));
    let best = best_suited(&mind.weighed.iter().map(|it| it.1).collect::<Vec<_>>());
    let options = mind.weighed.iter().enumerate().map(|(index, &(action, score))| {
        let row = lever_row(story, action).valued(score as f64);
        if Some(index) == best {
            row.marked(Tone::Chosen, "chosen")
        } else {
            row.marked(Tone::Idle, "skipped")
        }
    });
    let note = match best {
        Some(_) => "Each score is the sum of the styles, times the encounter's weights.",
        None => "No encounter could start on this turn.",
    };
    vec![
        Panel::new("Play style", "What the player's choices have added up to.").with("", styles),
        Panel::new("Encounters weighed", note).with("", options),
    ]
}

pub(super) fn of_drama(drama: &Drama, mind: &Record) -> Vec<Panel> {
    let prediction = drama.base.predict(&drama.story.direction, &mind.trace);
    vec![options(drama, mind), model(drama, mind, &prediction), neighbours(drama, &prediction)]
}

fn options(drama: &Drama, mind: &Record) -> Panel {
    let Decision { options, chosen, plies, is_help } = &mind.decision;
    let idle = options.iter().find(|it| it.lever.is_none()).map_or(0.0, |it| it.value());
    let rows = options.iter().map(|option| {
        let row = match option.lever {
            Some(lever) => lever_row(&drama.story, drama.story.direction.levers[lever].action),
            None => Row::new("Do nothing").detailed(format!("worth {idle:.3}")),
        };
        let row = row.valued(rounded(100.0 * (option.value() - idle)));
        match (option.is_unsafe, option.lever == *chosen) {
            (true, _) => row.marked(Tone::Wrong, "leaves no ending"),
            (_, true) => row.marked(Tone::Chosen, "chosen"),
            _ => row,
        }
    });
    let note = match (options.is_empty(), is_help) {
        (true, _) => "The director had nothing to weigh on this turn.".to_string(),
        (_, true) => {
            "The player was lost or asked for help, so the best useful hint was given, whatever \
             it cost. Each score is what it adds to doing nothing, in hundredths."
                .into()
        }
        _ => {
            format!("What each adds to doing nothing, in hundredths, looking {plies} plies ahead.")
        }
    };
    Panel::new("Options weighed", note).with("", rows)
}

fn model(drama: &Drama, mind: &Record, prediction: &Prediction) -> Panel {
    let direction = &drama.story.direction;
    let note = format!(
        "Predicted interest, from -1 to 1, with confidence {:.2}; the author's guidelines count for \
         the rest. Choices without progress: {}, of the {} that mean being lost.",
        prediction.confidence,
        mind.stalled,
        drama.patience(mind)
    );
    let topics = (0..direction.topics.len()).map(Some).chain([None]);
    let panel = topics.fold(Panel::new("Player model", note), |panel, topic| {
        let points = (0..).zip(&direction.plot_points).filter(|(_, point)| point.topic == topic);
        let rows = points.map(|(index, point)| {
            let row = Row::new(&point.name).valued(rounded(prediction.interests[index as usize]));
            if mind.trace.points.iter().any(|met| met.1 == index) {
                row.marked(Tone::Done, "met")
            } else {
                row
            }
        });
        panel.with(topic.map_or("", |topic| &direction.topics[topic]), rows)
    });
    let feelings = direction.levers.iter().zip(prediction.feelings.iter().copied().map(rounded));
    let mut disliked: Vec<_> = feelings.filter(|(_, feeling)| *feeling < 0.0).collect();
    disliked.sort_by(|a, b| a.1.total_cmp(&b.1));
    let disliked = disliked.into_iter().take(MAX_DISLIKES_SHOWN);
    let disliked =
        disliked.map(|(lever, feeling)| lever_row(&drama.story, lever.action).valued(feeling));
    let most = prediction.interests.iter().fold(0.0, |most, it| it.abs().max(most));
    panel.with("Most likely to be disliked", disliked).spanning([-most, most])
}

fn neighbours(drama: &Drama, prediction: &Prediction) -> Panel {
    let note = match drama.base.len() {
        0 => "There are no cases yet, so only the author's guidelines count.".to_string(),
        all => format!(
            "The model rests on the {} most like this player, of {all}. The nearest, by similarity:",
            prediction.neighbours.len()
        ),
    };
    let rows = prediction.neighbours.iter().take(MAX_CASES_SHOWN).map(|neighbour| {
        let case = &drama.cases.cases[neighbour.case];
        let detail = format!(
            "{} choices; rated the game {:+.1}, with confidence {:.2}",
            case.trace.len(),
            case.overall,
            case.confidence
        );
        let row = Row::new(format!("Case {}", neighbour.case + 1))
            .detailed(detail)
            .valued(rounded(neighbour.similarity));
        if case.is_simulated { row.marked(Tone::Idle, "simulated") } else { row }
    });
    Panel::new("Nearest cases", note).with("", rows).spanning([0.0, 1.0])
}
