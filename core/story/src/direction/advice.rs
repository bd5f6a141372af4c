//! The mistakes in a story's direction that show only once it is ground.

use std::collections::BTreeMap;

use plotwright_pddl::{Diagnostic, Location};
use plotwright_planner::{ActionId, Literal};

use super::causes::Causes;
use super::{Lever, PlotPoint, Steering};
use crate::script::Note;
use crate::xml::MAX_DIAGNOSTICS;
use crate::{Actor, Story};

fn warning(at: &Location, message: String, hint: &str) -> Option<Diagnostic> {
    Some(Diagnostic::warning(at, message).with_hint(hint))
}

impl Story {
    pub(crate) fn direction_advice(&self) -> Vec<Diagnostic> {
        let written = &self.script.direction;
        let mut advice = Vec::from_iter(self.idle_director());
        if !written.plot_points.is_empty() {
            let causes = Causes::of(&self.task);
            let points = self.direction.plot_points.iter().zip(&written.plot_points);
            advice.extend(
                points.filter_map(|(point, rule)| {
                    self.of_point(point, &rule.query.location, &causes)
                }),
            );
        }
        // By place in the file, since one element may match several schemas.
        let place = |note: &Note| note.location.span.start;
        let notes = written.notes.values().flatten();
        let mut matches: BTreeMap<u32, (&Note, Vec<ActionId>)> =
            notes.map(|note| (place(note), (note, Vec::new()))).collect();
        for (index, action) in self.task.actions.iter().enumerate() {
            for (note, _) in written.notes(&action.step) {
                matches.entry(place(note)).and_modify(|it| it.1.push(ActionId::new(index)));
            }
        }
        advice.extend(matches.values().filter_map(|(note, actions)| self.of_note(note, actions)));
        advice.sort_by_key(|it| !it.is_error());
        advice.truncate(MAX_DIAGNOSTICS);
        advice
    }

    fn idle_director(&self) -> Option<Diagnostic> {
        let ((name, at), direction) = (self.script.manager.as_ref()?, &self.direction);
        let (lack, hint) = match name.as_str() {
            "drama" if direction.plot_points.is_empty() => (
                "no plot points to steer by",
                "add <plot-point name=\"...\" is=\"(...)\"/> for each thing that may happen",
            ),
            "drama" if direction.levers.is_empty() => (
                "no levers to steer with",
                "give an <action> of the director's a `does`, such as does=\"hint\"",
            ),
            "passage" if direction.levers.iter().all(|lever| lever.suits.is_empty()) => (
                "no encounters that suit a style",
                "add <suits style=\"...\" by=\"4\"/> to an <action> of the director's",
            ),
            _ => return None,
        };
        warning(at, format!("`{name}` has {lack}"), hint)
    }

    fn of_point(&self, point: &PlotPoint, at: &Location, causes: &Causes) -> Option<Diagnostic> {
        let PlotPoint { name, condition, .. } = point;
        if condition.disjunctions.iter().any(Vec::is_empty) {
            let hint = "no action that can ever be taken makes this true";
            return warning(at, format!("the plot point `{name}` can never be met"), hint);
        }
        if condition.holds(&self.task.starts[0]) {
            let hint = "name a fact that an action makes true";
            return warning(
                at,
                format!("the plot point `{name}` is met before the story starts"),
                hint,
            );
        }
        let mut needed = condition.literals.clone();
        // A derived fact with one rule lasts only as long as what that rule reads.
        let mut next = 0;
        while let Some(&literal) = needed.get(next) {
            if let &[only] = causes.giving(literal)
                && self.task.is_derived(literal.fact())
            {
                let body = &causes.all[only].conditions[0].literals;
                let new: Vec<Literal> =
                    body.iter().copied().filter(|it| !needed.contains(it)).collect();
                needed.extend(new);
            }
            next += 1;
        }
        let undoing = needed.iter().flat_map(|literal| causes.giving(literal.negated()));
        let action = (undoing.map(|&cause| &causes.all[cause]))
            .filter(|cause| !needed.iter().any(|literal| cause.demands(literal.negated())))
            .find_map(|cause| cause.action)?;
        let message = format!(
            "the plot point `{name}` may not last: `{}` undoes it",
            self.action_text(action)
        );
        warning(at, message, "record it in a fact that no action deletes, such as `(found key)`")
    }

    fn of_note(&self, note: &Note, actions: &[ActionId]) -> Option<Diagnostic> {
        let at = &note.location;
        let is_players = |&action: &ActionId| self.cast.actor(action) == Actor::Player;
        if actions.is_empty() {
            // A library's actions are not ground until a manager needs them.
            let hint = "its precondition can never hold, or the pattern's objects do not fit it";
            return warning(at, "this action can never be taken".into(), hint)
                .filter(|_| self.script.libraries.is_empty());
        }
        if !note.is_lever() {
            let hint = "an action is the player's if they are its first argument";
            return warning(
                at,
                "the player never takes this action, so it shows nothing".into(),
                hint,
            )
            .filter(|_| !actions.iter().any(is_players));
        }
        let levers = actions.iter().filter_map(|&action| self.direction.lever(action));
        // Those of another kind belong to an earlier element.
        let levers: Vec<&Lever> = levers.filter(|lever| Some(lever.kind) == note.does).collect();
        let is_inert = |lever: &&Lever| {
            self.task.action(lever.action).effects.iter().all(|it| it.results().next().is_none())
        };
        match levers.first()?.kind {
            Steering::Hint => {
                let step = |lever: &Lever| &self.task.action(lever.action).step;
                if !levers.iter().any(|lever| lever.points_to.iter().any(is_players)) {
                    let message = "this hint points to nothing that the player can ever do".into();
                    return warning(at, message, "check the arguments in its <points-to>");
                }
                let mute = levers.iter().find(|lever| !self.script.has_prose(step(lever)))?;
                let message = format!("the hint `{}` has no words", self.action_text(mute.action));
                warning(at, message, "give it a <text>, or the player will never read it")
            }
            Steering::Delay => levers.iter().find_map(|lever| self.of_delay(lever, at)),
            Steering::Restore => {
                let is_named = |lever: &&Lever| {
                    self.direction.levers.iter().any(|delay| delay.until == Some(lever.action))
                };
                let hint = "name it in the `until` of the delay that it lifts";
                warning(at, "this restore lifts no delay".into(), hint)
                    .filter(|_| !levers.iter().any(is_named))
            }
            kind @ (Steering::Cause | Steering::Deny) if levers.iter().all(is_inert) => {
                let message = format!("this action changes nothing, so it cannot {}", kind.name());
                warning(at, message, "give it an `:effect` in the domain, or make it a hint")
            }
            _ => None,
        }
    }

    fn of_delay(&self, delay: &Lever, at: &Location) -> Option<Diagnostic> {
        let name = self.action_text(delay.action);
        let Some(until) = delay.until else {
            let message = format!("nothing lifts `{name}`: its `until` can never be taken");
            let hint = "check that action's arguments and precondition";
            return Some(Diagnostic::error(at, message).with_hint(hint));
        };
        if self.direction.lever(until).is_some_and(|lever| lever.kind == Steering::Restore) {
            return None;
        }
        let until = self.action_text(until);
        let message = format!("`{name}` lasts until `{until}`, which is not a restore");
        let hint = format!("add <action is=\"{until}\" does=\"restore\"/>");
        Some(Diagnostic::error(at, message).with_hint(hint))
    }
}
