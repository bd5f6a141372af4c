//! The sections on questionnaires.

use plotwright_story::cases::Scale;
use plotwright_story::chart::{Axis, Bars, Chart, Plot, Series, Unit, Value};

use super::Block;
use super::wording::{
    NONE, fixed, interval, is_significant, optional, p_equals, p_value, percent, t_statistic,
};
use crate::analysis::{Finding, Preference, Question, Rating, RatingComparison, RatingTest, Tally};
use crate::record::rating_id;

/// Generated stories can show thousands of different situations.
const MAX_PARTS: usize = 30;

pub fn ratings(all: &[Rating]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for ratings in all.chunk_by(|_, next| next.question.about.is_some()) {
        let (whole, parts) = (&ratings[0], &ratings[1..]);
        blocks.push(Block::Heading(whole.question.text.clone()));
        let sentences: Vec<_> = whole.comparisons.iter().map(rating_sentence).collect();
        blocks.extend((!sentences.is_empty()).then(|| Block::Prose(sentences.join(" "))));
        blocks.extend([likert(&whole.question), summaries(&whole.question)]);
        if !parts.is_empty() {
            let kinds = [(Scale::Point, "Plot point"), (Scale::Deed, "Director’s action")];
            let kind = kinds.iter().find(|it| rating_id(it.0) == whole.question.id).map(|it| it.1);
            blocks.extend(kind.map(|kind| league(kind, &whole.question, parts)));
            let title = format!("Each {} by itself", kind.unwrap_or("situation").to_lowercase());
            blocks.push(Block::Details(title, situations(parts)));
        }
    }
    let note = "Tests are on each participant's mean rating: Mann-Whitney's U, corrected for ties \
                and continuity, or a paired t where the same people rated both conditions. \
                Adjusted p values are Benjamini and Hochberg's.";
    blocks.extend((!all.is_empty()).then(|| Block::Note(note.to_owned())));
    blocks
}

/// The mean rating of each part of a story in each condition, the best liked first.
fn league(kind: &str, whole: &Question, parts: &[Rating]) -> Block {
    let mean = |question: &Question| {
        let people = question.tallies.iter().map(|it| (it.summary.n as f64, it.summary.mean));
        let (count, sum) = people.fold((0.0, 0.0), |all, (n, mean)| (all.0 + n, all.1 + n * mean));
        sum / count
    };
    let mut parts: Vec<_> = parts.iter().map(|part| &part.question).collect();
    parts.sort_by(|a, b| mean(b).total_cmp(&mean(a)));
    let row = |part: &Question| {
        let cells = whole.tallies.iter().map(|column| {
            let tally = part.tallies.iter().find(|it| it.condition == column.condition);
            let cell = |it: &Tally| format!("{} (n = {})", fixed(it.summary.mean, 2), it.summary.n);
            tally.map_or(NONE.to_owned(), cell)
        });
        part.about.clone().into_iter().chain(cells).collect::<Vec<_>>()
    };
    let columns: Vec<_> =
        whole.tallies.iter().map(|it| format!("Mean of 1 to 5: {}", it.condition)).collect();
    Block::table([kind], columns.iter().map(String::as_str), parts.into_iter().map(row))
}

fn situations(parts: &[Rating]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for Rating { question, comparisons } in parts.iter().take(MAX_PARTS) {
        blocks.extend(question.about.clone().map(Block::Heading));
        blocks.extend(comparisons.iter().map(rating_sentence).map(Block::Prose));
        blocks.push(likert(question));
    }
    if parts.len() > MAX_PARTS {
        blocks.push(Block::Note(format!("These are the first {MAX_PARTS} of {}.", parts.len())));
    }
    blocks
}

fn rating_sentence(comparison: &RatingComparison) -> String {
    let RatingComparison { between: [first, second], test, adjusted_p } = comparison;
    let test = match test {
        Finding::Result(test) => test,
        Finding::Undefined(why) => {
            return format!("Ratings under {first} and {second} were not compared, because {why}.");
        }
    };
    let (statistic, effect, size) = match test {
        RatingTest::MannWhitney(test) => {
            (format!("U = {}, z = {}", test.u, fixed(test.z, 2)), "r", test.r)
        }
        RatingTest::Paired(test) => {
            let (estimate, ends) = (fixed(test.estimate, 2), interval(test.interval, 2));
            (format!("difference {estimate}, 95% CI {ends}, {}", t_statistic(test)), "d", test.d)
        }
    };
    let adjusted = adjusted_p.unwrap_or(test.p());
    let verdict = match (is_significant(adjusted), size > 0.0) {
        (true, true) => format!("were higher under {second} than under {first}"),
        (true, false) => format!("were lower under {second} than under {first}"),
        (false, _) => format!("did not differ significantly between {second} and {first}"),
    };
    let (p, adjusted, size) = (p_equals(test.p()), p_equals(adjusted), fixed(size, 2));
    format!("Ratings {verdict} ({statistic}, {p}, adjusted {adjusted}, {effect} = {size}).")
}

fn likert(question: &Question) -> Block {
    let rows: Vec<_> = question.tallies.iter().map(|t| (&t.condition[..], &t.counts[..])).collect();
    let chart = Chart::new(&question.id, Plot::Bars(Bars::likert(&question.options, &rows)));
    let caption = format!("The share of answers at each point of the scale: “{}”", question.text);
    Block::Charts(vec![(Chart { value: Axis::new("", Unit::Share), ..chart }, caption)])
}

fn summaries(question: &Question) -> Block {
    let row = |Tally { condition, summary, median, .. }: &Tally| {
        let figures = [Some(*median), Some(summary.mean), summary.sd];
        let figures = figures.map(|figure| optional(figure, |figure| fixed(figure, 2)));
        [condition.clone(), summary.n.to_string()].into_iter().chain(figures)
    };
    let columns = ["Participants", "Median", "Mean", "SD"];
    Block::table(["Condition"], columns, question.tallies.iter().map(row))
}

fn subject(text: &str, about: Option<&String>) -> String {
    about.map_or(text.to_owned(), |about| format!("{text} ({about})"))
}

pub fn preferences(all: &[Preference]) -> Vec<Block> {
    if all.is_empty() {
        return Vec::new();
    }
    let sentence = |one: &Preference| {
        let (question, [first, second]) = (subject(&one.text, one.about.as_ref()), &one.between);
        let sides = if one.is_one_sided { "one-sided" } else { "two-sided" };
        let test = match &one.test {
            Finding::Result(test) => format!(
                "exact binomial test, {sides}, {}, adjusted {}",
                p_equals(test.p),
                optional(one.adjusted_p, p_equals)
            ),
            Finding::Undefined(reason) => format!("not tested, because {reason}"),
        };
        let [wins, losses] = one.counts;
        Block::Prose(format!(
            "Asked “{question}”, {wins} chose {first} and {losses} {second} ({test})."
        ))
    };
    let name = |one: &Preference| {
        format!("{}: {}", subject(&one.id, one.about.as_ref()), one.between.join(" over "))
    };
    let row = |one: &Preference| {
        let test = one.test.result().ok();
        [
            name(one),
            format!("{}:{}", one.counts[0], one.counts[1]),
            optional(test.map(|test| test.share), percent),
            test.map_or(NONE.to_owned(), |test| test.interval.map(percent).join(" to ")),
            optional(test.map(|test| test.p), p_value),
            optional(one.adjusted_p, p_value),
        ]
    };
    let shares = all.iter().map(|one| match one.test {
        Finding::Result(test) => Value { value: test.share, interval: Some(test.interval) },
        Finding::Undefined(_) => f64::NAN.into(),
    });
    let bars = Bars {
        categories: all.iter().map(name).collect(),
        series: vec![Series::new("", shares)],
        is_horizontal: true,
        is_stacked: false,
    };
    let chart = Chart::new("Preferences", Plot::Bars(bars));
    let caption = "The share who chose the first condition, with its 95% confidence interval.";
    let columns = ["Votes", "Share", "95% CI", "p", "Adjusted p"];
    let rest = [
        Block::Charts(vec![(Chart { value: Axis::new("", Unit::Share), ..chart }, caption.into())]),
        Block::table(["Question"], columns, all.iter().map(row)),
        Block::Note("Adjusted p values are Benjamini and Hochberg's.".to_owned()),
    ];
    all.iter().map(sentence).chain(rest).collect()
}

pub fn choice(question: &Question) -> Block {
    let row = |(index, option): (usize, &String)| {
        let counts = question.tallies.iter().map(move |tally| tally.counts[index].to_string());
        [option.clone()].into_iter().chain(counts)
    };
    let conditions = question.tallies.iter().map(|tally| tally.condition.as_str());
    let heading = subject(&question.text, question.about.as_ref());
    Block::table([heading.as_str()], conditions, question.options.iter().enumerate().map(row))
}
