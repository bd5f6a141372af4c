//! The elements and attributes of `study.xml`. A test keeps `docs/study.xsd` in step.

use plotwright_story::xml::{Attribute, Content, Shape};

const YES_OR_NO: &[&str] = &["yes", "no"];
const ID: Attribute = Attribute::required("id");
const IF: Attribute = Attribute::optional("if");
const TITLE: Attribute = Attribute::optional("title");
const PLAYS: Attribute = Attribute::optional("plays");
const MAX_PLAYS: Attribute = Attribute::optional("max-plays");
const OPTIONS: Attribute = Attribute::optional("options");
const ANSWER: Attribute = Attribute::required("answer");
const REQUIRED: Attribute = Attribute::one_of("required", YES_OR_NO);
const FORM: &[&str] =
    &["p", "likert", "attention", "comprehension", "select", "preference", "free-text"];

pub(super) const EXITS: &[&str] = &["finished", "failed-check", "no-consent", "withdrew"];

pub const VOCABULARY: &[Shape] = &[
    holds(
        "study",
        &[
            Attribute::one_of("version", &["1"]),
            ID,
            Attribute::required("title"),
            Attribute::optional("contact"),
            Attribute::optional("resume-hours"),
        ],
        &[
            "factor",
            "completion",
            "analysis",
            "consent",
            "tutorial",
            "instructions",
            "block",
            "questions",
            "debrief",
        ],
    ),
    holds(
        "factor",
        &[
            ID,
            Attribute::required("levels"),
            Attribute { name: "assign", required: true, values: &["between", "lists", "within"] },
            Attribute::one_of("uneven", YES_OR_NO),
        ],
        &[],
    ),
    holds(
        "completion",
        &[
            Attribute { name: "exit", required: true, values: EXITS },
            Attribute::required("code"),
            Attribute::optional("url"),
        ],
        &[],
    ),
    holds(
        "analysis",
        &[
            Attribute::optional("min-comprehension"),
            Attribute::optional("max-failed-checks"),
            Attribute::optional("max-deviations"),
        ],
        &[],
    ),
    holds("consent", &[TITLE], &["p"]),
    holds("tutorial", &[], &[]),
    holds("instructions", &[TITLE], &["p"]),
    holds("debrief", &[TITLE], &["p"]),
    holds(
        "block",
        &[
            Attribute::one_of("practice", YES_OR_NO),
            Attribute::one_of("order", &["fixed", "shuffled"]),
            Attribute::one_of("reading", &["sentence", "page"]),
            Attribute::optional("factors"),
        ],
        &["trial", "play"],
    ),
    holds(
        "trial",
        &[ID, TITLE, PLAYS, MAX_PLAYS],
        &["p", "target", "choice", "revisit", "questions", "comprehension"],
    ),
    holds(
        "play",
        &[
            ID,
            TITLE,
            PLAYS,
            MAX_PLAYS,
            Attribute::optional("story"),
            Attribute::optional("manager"),
            Attribute::optional("targets"),
            Attribute::optional("turns"),
        ],
        &["ratings", "revisit", "questions", "comprehension"],
    ),
    holds("ratings", &[], &[]),
    holds("choice", &[Attribute::optional("prompt")], &["option"]),
    holds(
        "option",
        &[Attribute::required("text"), Attribute::optional("id"), IF],
        &["p", "target", "choice"],
    ),
    holds("questions", &[TITLE], FORM),
    holds(
        "revisit",
        &[
            Attribute::optional("id"),
            TITLE,
            Attribute::one_of("show", &["choices", "outcome"]),
            Attribute::optional("where"),
            Attribute::optional("chose"),
        ],
        FORM,
    ),
    text("p", &[IF, Attribute::one_of("split", YES_OR_NO)]),
    text("target", &[IF, Attribute::optional("syllables")]),
    text("likert", &[ID, IF, REQUIRED, OPTIONS]),
    text("attention", &[ID, IF, REQUIRED, OPTIONS, ANSWER]),
    text("comprehension", &[Attribute::optional("id"), IF, REQUIRED, OPTIONS, ANSWER]),
    text("select", &[ID, IF, REQUIRED, Attribute::required("options")]),
    text("preference", &[ID, IF, REQUIRED]),
    text("free-text", &[ID, IF, REQUIRED]),
];

const fn holds(
    name: &'static str,
    attributes: &'static [Attribute],
    children: &'static [&'static str],
) -> Shape {
    Shape { name, attributes, content: Content::Elements(children) }
}

const fn text(name: &'static str, attributes: &'static [Attribute]) -> Shape {
    Shape { name, attributes, content: Content::Text }
}
