//! Expectimax against a brute force on the naive interpreter, which prunes and remembers nothing.

use fastrand::Rng;
use plotwright_managers::director::{ChoiceModel, Flow, Prediction, Question, Search, Valuation};
use plotwright_pddl::model::Step;
use plotwright_story::Story;
use plotwright_story::direction::Steering;
use plotwright_testkit::reference::{Facts, Reference};

use super::levered;

#[derive(Clone)]
struct Path {
    state: Facts,
    points: Vec<usize>,
    pulled: Vec<usize>,
}

struct BruteForce<'a> {
    story: &'a Story,
    question: &'a Question<'a>,
}

impl BruteForce<'_> {
    fn lever_step(&self, lever: usize) -> &Step {
        &self.story.task.action(self.story.direction.levers[lever].action).step
    }

    fn after(&self, path: &Path, step: &Step) -> Path {
        let model = &self.story.model;
        let mut next = Path { state: Reference(model).apply(step, &path.state).0, ..path.clone() };
        let texts: Vec<String> = next.state.iter().map(|fact| model.fact_text(fact)).collect();
        let points = 0..self.story.direction.plot_points.len();
        next.points.extend(
            points.filter(|n| texts.contains(&format!("(done{n})")) && !path.points.contains(n)),
        );
        next
    }

    fn leaf(&self, path: &Path, plies: u8) -> Option<f64> {
        let (model, valuation) = (&self.story.model, &self.question.valuation);
        let interests = path.points.iter().map(|&point| valuation.prediction.interests[point]);
        let interest = interests.sum::<f64>() / path.points.len().max(1) as f64;
        let flow = path
            .points
            .iter()
            .fold(Flow::default(), |flow, &it| flow.then(&self.story.direction, it));
        let cost: f64 = path.pulled.iter().map(|&lever| valuation.cost(lever)).sum();
        (plies == 0 || Reference(model).satisfies(&model.goal, &path.state))
            .then(|| valuation.leaf(interest, flow) - cost)
    }

    fn levers(&self, path: &Path) -> Vec<usize> {
        let enabled = Reference(&self.story.model).enabled(&path.state);
        let may_hint = self.question.may_hint && path.points == self.question.points;
        let levers = &self.story.direction.levers;
        (0..levers.len())
            .filter(|it| !path.pulled.contains(it) && enabled.contains(self.lever_step(*it)))
            .filter(|&it| may_hint || levers[it].kind != Steering::Hint)
            .collect()
    }

    /// The value of doing nothing, and then of each lever.
    fn options(&self, path: &Path, plies: u8) -> Vec<f64> {
        let pulled = self.levers(path).into_iter().map(|lever| {
            let mut next = self.after(path, self.lever_step(lever));
            next.pulled.push(lever);
            next
        });
        [path.clone()].into_iter().chain(pulled).map(|it| self.player(&it, plies - 1)).collect()
    }

    fn player(&self, path: &Path, plies: u8) -> f64 {
        self.leaf(path, plies).unwrap_or_else(|| {
            let Story { model, direction, task, .. } = self.story;
            let hinted = path.pulled.iter().flat_map(|&it| &direction.levers[it].points_to);
            let hinted: Vec<&Step> = hinted.map(|&it| &task.action(it).step).collect();
            let (mut sum, mut total) = (0.0, 0.0);
            for step in
                Reference(model).enabled(&path.state).iter().filter(|it| !it.arguments.is_empty())
            {
                let (next, weight) =
                    (self.after(path, step), if hinted.contains(&step) { 2.0 } else { 1.0 });
                let best = || self.options(&next, plies - 1).into_iter().fold(f64::MIN, f64::max);
                sum += weight * self.leaf(&next, plies - 1).unwrap_or_else(best);
                total += weight;
            }
            sum / total
        })
    }
}

#[test]
fn expectimax_agrees_with_brute_force() {
    let mut worth_pulling = 0;
    for seed in 0..150 {
        let (story, mut rng) = (levered(seed), Rng::with_seed(seed));
        let direction = &story.direction;
        let mut draw = |count| (0..count).map(|_| 2.0 * rng.f64() - 1.0).collect::<Vec<_>>();
        let prediction = Prediction {
            neighbours: Vec::new(),
            interests: draw(direction.plot_points.len()),
            feelings: draw(direction.levers.len()),
            confidence: rng.f64(),
        };
        let guidelines = [rng.f64(), rng.f64(), rng.f64()];
        let mut search = Search::new(story.clone(), ChoiceModel::default());
        let mut state = story.task.starts[0].clone();
        let mut path =
            Path { state: Reference(&story.model).start(), points: Vec::new(), pulled: Vec::new() };
        for plies in [5, 2, 6, 3, 5] {
            let points = path.points.clone();
            let question = Question {
                state: &state,
                valuation: Valuation {
                    prediction: &prediction,
                    guidelines,
                    turns: 30,
                    interventions: 2,
                    points: points.len(),
                },
                points: &points,
                is_spent: &vec![false; direction.levers.len()],
                hinted: &[],
                may_hint: rng.bool(),
                plies,
                breadth: usize::MAX,
                budget: u64::MAX,
            };
            let brute = BruteForce { story: &story, question: &question };
            if brute.leaf(&path, plies).is_some() {
                break;
            }
            let expected = brute.options(&path, plies);
            let found = search.weigh(&question, &brute.levers(&path)).unwrap();
            assert_eq!(found.len(), expected.len());
            let agree = found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-9);
            assert!(agree, "seed {seed}, {plies} plies: {found:?} against {expected:?}");
            worth_pulling += usize::from(expected.iter().any(|&it| it > expected[0] + 1e-6));

            let choice = rng.choice(story.choices(&state)).unwrap();
            path = brute.after(&path, &story.task.action(choice.action().unwrap()).step);
            state = story.after(&state, choice);
        }
    }
    assert!(worth_pulling > 50, "{worth_pulling}");
}
