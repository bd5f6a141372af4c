use plotwright_planner::{Explanation, Outlook, State};
use plotwright_story::Beliefs;

use super::*;

const PLACES: &str = "<fact is='(at ?who ?where)' believed='yes'/>";

struct Run {
    story: Rc<Story>,
    beliefs: Beliefs,
    state: State,
}

impl Run {
    fn new(covered: &str, guard: &str) -> Self {
        let story = road(&format!(
            "{covered}{PLACES}{NEWS}<object id='guard' pronoun='he'>
               <goal is='(caught bandit)'>the bandit caught</goal>{guard}</object>"
        ));
        let beliefs = Beliefs::new(&story);
        Self { state: beliefs.start(&story.task, &story.task.starts[0]), beliefs, story }
    }

    fn then(&mut self, text: &str) -> &mut Self {
        let (before, step) = (self.state.clone(), action(&self.story, text));
        assert!(self.story.task.action(step).precondition.holds(&before), "{text}");
        self.beliefs.apply_into(&self.story.task, step, &before, &mut self.state);
        self
    }

    /// What the guard takes to be true of the bandit, with a mark on each mistake.
    fn of_bandit(&self) -> String {
        let Story { model, task, .. } = &*self.story;
        let held = self.beliefs.held_by(model.object_named("guard").unwrap(), &self.state);
        let texts = held.iter().filter(|it| it.literal.is_positive()).map(|it| {
            model.fact_text(&task.facts[it.literal.fact().index()])
                + if it.is_wrong { "!" } else { "" }
        });
        texts.filter(|text| text.contains("bandit")).collect()
    }

    fn reason(&mut self, plan: &[&str]) -> String {
        let (story, guard) = (&self.story, self.story.model.object_named("guard").unwrap());
        let plan: Vec<_> = plan.iter().map(|text| action(story, text)).collect();
        let mut believed = story.task.starts[0].clone();
        self.beliefs.believed_into(&story.task, guard, &self.state, &mut believed);
        let explanation = Explanation { desire: 0, plan, path: Vec::new() };
        story.tell_reason(explanation.plan[0], &explanation, &believed, &self.state)
    }
}

#[test]
fn with_nothing_covered_a_state_is_just_the_world() {
    let story = road("");
    let beliefs = Beliefs::new(&story);
    assert_eq!(beliefs.width(), story.task.width());
    assert_eq!(beliefs.start(&story.task, &story.task.starts[0]), story.task.starts[0]);
}

#[test]
fn a_guard_who_finds_nobody_stops_believing() {
    let mut run = Run::new("", "<believes that='(at bandit crossroads)'/>");
    assert_eq!(run.of_bandit(), "(at bandit crossroads)!");
    assert_eq!(run.then("(walk guard market crossroads)").of_bandit(), "");
    assert_eq!(run.then("(walk guard crossroads camp)").of_bandit(), "(at bandit camp)");
    assert_eq!(run.then("(walk bandit camp crossroads)").of_bandit(), "(at bandit crossroads)");
    assert_eq!(run.then("(walk bandit crossroads market)").of_bandit(), "(at bandit crossroads)!");
}

#[test]
fn news_is_believed_unless_the_hearer_sees_otherwise() {
    let mut run = Run::new("", "");
    assert_eq!(run.of_bandit(), "");
    assert_eq!(run.then("(report player guard bandit market)").of_bandit(), "(at bandit camp)");
    assert_eq!(run.then("(mislead player guard market market)").of_bandit(), "(at bandit camp)");
    // Nobody can really get to the moon.
    assert_eq!(run.then("(mislead player guard moon market)").of_bandit(), "(at bandit moon)!");
}

#[test]
fn a_fact_that_never_changes_can_still_be_unknown() {
    let mut run = Run::new("<fact is='(wanted ?who)' believed='yes'/>", "");
    assert_eq!(run.of_bandit(), "");
    run.then("(report player guard bandit market)");
    assert_eq!(run.of_bandit(), "(at bandit camp)(wanted bandit)");
    assert_eq!(run.story.task.starts.len(), 1);
}

#[test]
fn the_first_rule_of_coverage_wins_and_leaves_prose_alone() {
    let mut run = Run::new("<fact is='(at bandit ?where)' believed='no'/>", "");
    let plan = [
        "(walk guard market crossroads)",
        "(walk guard crossroads camp)",
        "(arrest guard bandit camp)",
    ];
    assert_eq!(
        run.reason(&plan),
        "The guard walks to the crossroads because he wants the bandit caught."
    );
    let page =
        |story: &Story| story.page(None, &story.observe(&story.task.starts[0], Vec::new(), false));
    assert_eq!(page(&road(PLACES)).paragraphs, page(&road("")).paragraphs);
}

#[test]
fn a_reason_names_the_beliefs_that_the_plan_needs() {
    let mut run = Run::new("", "<believes that='(at bandit crossroads) (at box crossroads)'/>");
    let plan = ["(walk guard market crossroads)", "(arrest guard bandit crossroads)"];
    let start = "The guard walks to the crossroads because he wants the bandit caught and";
    assert_eq!(
        run.reason(&plan),
        format!("{start} wrongly believes that the bandit is at the crossroads.")
    );
    run.then("(walk bandit camp crossroads)");
    assert_eq!(
        run.reason(&plan),
        format!("{start} believes that the bandit is at the crossroads.")
    );
}
