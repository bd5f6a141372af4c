//! `playthroughs.xml`: playthroughs that the author has saved as tests.

use plotwright_pddl::{Diagnostic, Location};
use plotwright_story::chart::escape;
use plotwright_story::xml::{Attribute, Content, Document, Element, Shape};
use plotwright_story::{Ending, Outcome, Package, check_encoding};

const OUTCOMES: [(&str, Outcome); 3] = [
    ("finished", Outcome::Finished),
    ("on-track", Outcome::OnTrack),
    ("dead-end", Outcome::DeadEnd),
];

pub const VOCABULARY: &[Shape] = &[
    Shape {
        name: "playthroughs",
        attributes: &[Attribute::one_of("version", &["1"])],
        content: Content::Elements(&["playthrough"]),
    },
    Shape {
        name: "playthrough",
        attributes: &[
            Attribute::required("name"),
            Attribute {
                name: "outcome",
                required: true,
                values: &[OUTCOMES[0].0, OUTCOMES[1].0, OUTCOMES[2].0],
            },
            Attribute::optional("ending"),
            Attribute::optional("manager"),
        ],
        content: Content::Elements(&["choose"]),
    },
    Shape { name: "choose", attributes: &[], content: Content::Text },
];

const EMPTY: &str = "<playthroughs version=\"1\">\n</playthroughs>\n";

#[derive(Clone, Debug)]
pub(super) struct Saved {
    pub name: String,
    /// `None` for the story's own.
    pub manager: Option<String>,
    pub choices: Vec<(String, Location)>,
    pub outcome: Outcome,
    /// A title. With none, any ending with the right outcome will do.
    pub ending: Option<String>,
    pub location: Location,
}

pub(super) fn read(package: &Package) -> Result<Vec<Saved>, Vec<Diagnostic>> {
    let Some(source) = package.source(Package::PLAYTHROUGHS) else { return Ok(Vec::new()) };
    if source.text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Ok(Vec::new());
    }
    let document = check_encoding(source, None).and_then(|()| Document::parse(source));
    let document = document.map_err(|error| vec![error])?;
    let mistakes = document.check(VOCABULARY);
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    Ok(document.root().children().map(read_one).collect())
}

fn read_one(element: Element) -> Saved {
    let words = |name| element.attribute(name).map(|text| text.collapsed());
    let choices = element.children().map(|choice| {
        let text = choice.text().as_str().to_lowercase().replace(['(', ')'], " ");
        (format!("({})", text.split_whitespace().collect::<Vec<_>>().join(" ")), choice.location())
    });
    let outcome = OUTCOMES.into_iter().find(|(word, _)| element.has("outcome", word));
    Saved {
        name: words("name").unwrap_or_default(),
        manager: words("manager"),
        choices: choices.collect(),
        outcome: outcome.expect("the vocabulary has been checked").1,
        ending: words("ending"),
        location: element.location(),
    }
}

/// Adds a playthrough that is expected to end as it has. Gives the file's name and its new text, in
/// which all that was there before is kept.
pub fn save_playthrough(
    package: &Package,
    name: &str,
    manager: Option<&str>,
    choices: &[String],
    ending: Option<&Ending>,
) -> Result<(String, String), String> {
    let source = package.source(Package::PLAYTHROUGHS);
    let file = source.map_or(Package::PLAYTHROUGHS, |source| source.name);
    let before = read(package).map_err(|_| format!("`{file}` has errors. Correct them first."))?;

    let outcome = ending.map_or(Outcome::OnTrack, |ending| ending.outcome);
    let outcome = OUTCOMES.into_iter().find(|it| it.1 == outcome).map(|it| it.0);
    let title = ending.map(|ending| ending.title.as_str());
    let mut entry = "  <playthrough".to_owned();
    for (key, value) in
        [("name", Some(name)), ("manager", manager), ("outcome", outcome), ("ending", title)]
    {
        entry.extend(value.map(|value| format!(" {key}=\"{}\"", escape(value))));
    }
    entry += ">\n";
    entry.extend(choices.iter().map(|it| format!("    <choose>{}</choose>\n", escape(it))));
    entry += "  </playthrough>\n";

    let old = source.map(|it| it.text).filter(|it| it.contains('<')).unwrap_or(EMPTY);
    let mut text = old.to_owned();
    if let Some(end) = old.rfind("</playthroughs") {
        text.insert_str(
            end,
            &if old.contains("\r\n") { entry.replace('\n', "\r\n") } else { entry },
        );
    }
    match read(&Package::from_files([(file, &text)])) {
        Ok(after) if after.len() > before.len() => Ok((file.to_owned(), text)),
        _ => Err(format!("`{file}` must end with `</playthroughs>`.")),
    }
}
