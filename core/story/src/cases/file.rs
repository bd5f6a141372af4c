//! Reading and writing `cases.xml`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use plotwright_pddl::{Diagnostic, Source};

use super::{Case, CaseAction, Cases, Rated};
use crate::chart::escape;
use crate::direction::Experience;
use crate::xml::{Attribute, Content, Document, Element, Shape};
use crate::{Package, check_encoding};

const EXPERIENCE: [(&str, Experience); 3] = [
    ("novice", Experience::Novice),
    ("regular", Experience::Regular),
    ("expert", Experience::Expert),
];
const LIKING: RangeInclusive<f64> = -1.0..=1.0;
const AMOUNT: RangeInclusive<f64> = 0.0..=1e15;

const VOCABULARY: &[Shape] = &[
    Shape {
        name: "cases",
        attributes: &[Attribute::optional("version")],
        content: Content::Elements(&["action", "point", "case", "counted"]),
    },
    Shape {
        name: "action",
        attributes: &[
            Attribute::required("is"),
            Attribute::optional("chosen"),
            Attribute::optional("expected"),
        ],
        content: Content::Elements(&[]),
    },
    Shape {
        name: "point",
        attributes: &[Attribute::required("name")],
        content: Content::Elements(&[]),
    },
    Shape {
        name: "case",
        attributes: &[
            Attribute::required("overall"),
            Attribute::required("confidence"),
            Attribute::one_of("experience", &[EXPERIENCE[0].0, EXPERIENCE[1].0, EXPERIENCE[2].0]),
            Attribute::optional("seconds"),
            Attribute::one_of("simulated", &["yes", "no"]),
            Attribute::optional("trace"),
            Attribute::optional("points"),
            Attribute::optional("deeds"),
        ],
        content: Content::Elements(&[]),
    },
    Shape {
        name: "counted",
        attributes: &[Attribute::required("plays")],
        content: Content::Elements(&[]),
    },
];

impl Cases {
    pub const VERSION: u32 = 1;
    pub const MAX_BYTES: usize = 32 << 20;

    /// A package's cases, which are none if it has no file for them.
    pub fn of(package: &Package) -> Result<Self, Diagnostic> {
        package.source(Package::CASES).map_or(Ok(Self::default()), Self::read)
    }

    pub fn read(source: Source) -> Result<Self, Diagnostic> {
        let mut cases = Self::default();
        if source.text.trim_start_matches('\u{feff}').trim().is_empty() {
            return Ok(cases);
        }
        check_encoding(source, None)?;
        let document = Document::parse_within(source, Self::MAX_BYTES)?;
        let root = document.root();
        if let Some(version) = root.value("version").filter(|it| it.parse() != Ok(Self::VERSION)) {
            let message = format!("these cases are of version {version}, which cannot be read");
            let hint = format!("this Plotwright reads version {}; update it", Self::VERSION);
            return Err(mistake(root, "version", version, message).with_hint(hint));
        }
        if let Some(mistake) = document.check(VOCABULARY).into_iter().next() {
            return Err(mistake);
        }
        for element in root.children() {
            let words = |name| element.attribute(name).map(|it| it.collapsed()).unwrap_or_default();
            match element.name() {
                "action" => cases.actions.push(CaseAction {
                    text: words("is").to_lowercase(),
                    chosen: number(element, "chosen", AMOUNT)?.unwrap_or_default(),
                    expected: number(element, "expected", AMOUNT)?.unwrap_or_default(),
                }),
                "point" => cases.points.push(words("name")),
                "counted" => cases.counted.extend(list(element, "plays", |word| {
                    u64::from_str_radix(word, 16).map_err(|_| format!("`{word}` is not a checksum"))
                })?),
                _ => {}
            }
        }
        let entries = root.children().filter(|element| element.name() == "case");
        cases.cases = entries.map(|it| cases.read_case(it)).collect::<Result<_, _>>()?;
        Ok(cases)
    }

    fn read_case(&self, element: Element) -> Result<Case, Diagnostic> {
        let (actions, points) = (("action", self.actions.len()), ("point", self.points.len()));
        let experience = EXPERIENCE.into_iter().find(|(word, _)| element.has("experience", word));
        let trace = list(element, "trace", |word| index(word, actions))?;
        Ok(Case {
            points: list(element, "points", |word| rated(word, points, trace.len()))?,
            deeds: list(element, "deeds", |word| rated(word, actions, trace.len()))?,
            trace,
            overall: number(element, "overall", LIKING)?.unwrap_or_default(),
            confidence: number(element, "confidence", 0.0..=1.0)?.unwrap_or_default(),
            experience: experience.map(|(_, experience)| experience),
            seconds: number(element, "seconds", AMOUNT)?,
            is_simulated: element.has("simulated", "yes"),
        })
    }

    pub fn to_xml(&self) -> String {
        let mut xml = String::new();
        self.write(&mut xml).expect("a string can be written to");
        xml
    }

    /// The text, unless it would be too long to read again.
    pub fn to_file(&self) -> Result<String, String> {
        let megabytes = Self::MAX_BYTES >> 20;
        Some(self.to_xml())
            .filter(|text| text.len() <= Self::MAX_BYTES)
            .ok_or_else(|| format!("the cases would come to more than {megabytes} MB"))
    }

    fn write(&self, out: &mut String) -> std::fmt::Result {
        writeln!(out, "<cases version=\"{}\">", Self::VERSION)?;
        for CaseAction { text, chosen, expected } in &self.actions {
            write!(out, "  <action is=\"{}\"", escape(text))?;
            if *chosen > 0.0 || *expected > 0.0 {
                let [chosen, expected] = [chosen, expected].map(|it| (it * 1e4).round() / 1e4);
                write!(out, " chosen=\"{chosen}\" expected=\"{expected}\"")?;
            }
            out.push_str("/>\n");
        }
        for name in &self.points {
            writeln!(out, "  <point name=\"{}\"/>", escape(name))?;
        }
        for case in &self.cases {
            write_case(out, case)?;
        }
        for line in Vec::from_iter(&self.counted).chunks(32) {
            out.push_str("  <counted");
            write_list(out, "plays", line, |out, play| write!(out, "{play:x}"))?;
            out.push_str("/>\n");
        }
        writeln!(out, "</cases>")
    }
}

fn write_case(out: &mut String, case: &Case) -> std::fmt::Result {
    write!(out, "  <case overall=\"{}\" confidence=\"{}\"", case.overall, case.confidence)?;
    if let Some((word, _)) = EXPERIENCE.iter().find(|it| Some(it.1) == case.experience) {
        write!(out, " experience=\"{word}\"")?;
    }
    if let Some(seconds) = case.seconds {
        write!(out, " seconds=\"{seconds}\"")?;
    }
    if case.is_simulated {
        out.push_str(" simulated=\"yes\"");
    }
    write_list(out, "trace", &case.trace, |out, action| write!(out, "{action}"))?;
    for (name, list) in [("points", &case.points), ("deeds", &case.deeds)] {
        write_list(out, name, list, |out, Rated { what, turn, rating }| {
            write!(out, "{what}@{turn}")?;
            rating.map_or(Ok(()), |rating| write!(out, ":{rating}"))
        })?;
    }
    writeln!(out, "/>")
}

fn write_list<T>(
    out: &mut String,
    name: &str,
    items: &[T],
    write_item: impl Fn(&mut String, &T) -> std::fmt::Result,
) -> std::fmt::Result {
    let Some((first, rest)) = items.split_first() else { return Ok(()) };
    write!(out, " {name}=\"")?;
    write_item(out, first)?;
    for item in rest {
        out.push(' ');
        write_item(out, item)?;
    }
    out.write_char('"')
}

/// An error at `word`, which is a slice of the attribute's value.
fn mistake(element: Element, name: &str, word: &str, message: String) -> Diagnostic {
    let place = element.value(name).zip(element.attribute(name)).map(|(value, text)| {
        let start = word.as_ptr().addr() - value.as_ptr().addr();
        text.locate(start..start + word.len())
    });
    Diagnostic::error(&place.unwrap_or_else(|| element.location()), message)
}

fn list<T>(
    element: Element,
    name: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, Diagnostic> {
    let words = element.value(name).unwrap_or_default().split_ascii_whitespace();
    words.map(|word| read(word).map_err(|why| mistake(element, name, word, why))).collect()
}

fn number(
    element: Element,
    name: &str,
    range: RangeInclusive<f64>,
) -> Result<Option<f64>, Diagnostic> {
    let read = |word| within(word, &range).map_err(|why| mistake(element, name, word, why));
    element.value(name).map(read).transpose()
}

fn within(word: &str, range: &RangeInclusive<f64>) -> Result<f64, String> {
    word.trim().parse().ok().filter(|it| range.contains(it)).ok_or_else(|| match range {
        _ if *range == AMOUNT => format!("`{word}` is not a number of 0 or more"),
        _ => format!("`{word}` is not a number from {} to {}", range.start(), range.end()),
    })
}

/// The name of a table's elements, and how many there are.
type Table = (&'static str, usize);

fn index(word: &str, (element, length): Table) -> Result<u32, String> {
    word.parse().ok().filter(|&it| (it as usize) < length).ok_or_else(|| {
        format!("there is no <{element}> number `{word}`: the file has {length}, counted from 0")
    })
}

fn rated(word: &str, table: Table, choices: usize) -> Result<Rated, String> {
    let (moment, rating) = word.split_once(':').map_or((word, None), |(it, r)| (it, Some(r)));
    let parts = moment.split_once('@').and_then(|(what, turn)| Some((what, turn.parse().ok()?)));
    let (what, turn): (_, u32) = parts
        .ok_or_else(|| format!("`{word}` is not written as number@turn:rating, like `2@7:0.5`"))?;
    if turn as usize > choices {
        return Err(format!("turn {turn} is past the end of the trace, whose length is {choices}"));
    }
    let rating = rating.map(|rating| within(rating, &LIKING)).transpose()?;
    Ok(Rated { what: index(what, table)?, turn, rating })
}
