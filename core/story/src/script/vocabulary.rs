//! The elements and attributes of `story.xml`. A test keeps `docs/story.xsd` in step.

use crate::direction::{ActionClass, Experience, Hints, Steering};
use crate::xml::{Attribute, Content, Shape};

const YES_OR_NO: &[&str] = &["yes", "no"];
const CONDITIONS: &[Attribute] = &[Attribute::optional("if"), Attribute::optional("was")];
const WEIGHT: &[Attribute] = &[Attribute::required("style"), Attribute::required("by")];
const CLOSING: &[Attribute] =
    &[Attribute::optional("title"), Attribute::optional("if"), Attribute::optional("score")];

pub const VOCABULARY: &[Shape] = &[
    Shape {
        name: "story",
        attributes: &[
            Attribute::one_of("version", &["1"]),
            Attribute::optional("title"),
            Attribute::optional("author"),
            Attribute::optional("player"),
            Attribute::optional("manager"),
            Attribute::one_of("wait", &["always", "stuck"]),
            Attribute::one_of("describe", &["all", "authored"]),
            Attribute::one_of("debrief", &["full", "score", "none"]),
        ],
        content: Content::Elements(&[
            "summary",
            "opening",
            "object",
            "fact",
            "action",
            "ending",
            "dead-end",
            "attribute",
            "start",
            "library",
            "fallback",
            "fixed",
            "perception",
            "pruning",
            "drama",
            "plot-point",
            "style",
        ]),
    },
    Shape {
        name: "object",
        attributes: &[
            Attribute::required("id"),
            Attribute::optional("name"),
            Attribute::one_of("pronoun", &["he", "she", "it", "they"]),
            Attribute::one_of("plural", YES_OR_NO),
            Attribute::one_of("proper", YES_OR_NO),
        ],
        content: Content::Elements(&["text", "goal", "believes"]),
    },
    Shape {
        name: "fact",
        attributes: &[
            Attribute::required("is"),
            Attribute::one_of("seen", &["always", "never"]),
            Attribute::one_of("believed", YES_OR_NO),
        ],
        content: Content::Elements(&["text", "begins", "ends"]),
    },
    Shape {
        name: "action",
        attributes: &[
            Attribute::required("is"),
            Attribute::one_of("by", &["director"]),
            Attribute::one_of("class", ActionClass::NAMES),
            Attribute::one_of("experience", Experience::NAMES),
            Attribute::one_of("asks", &["hint"]),
            Attribute::one_of("does", Steering::NAMES),
            Attribute::one_of("obvious", YES_OR_NO),
            Attribute::optional("until"),
            Attribute::optional("turns"),
        ],
        content: Content::Elements(&[
            "choice",
            "text",
            "failure",
            "tells",
            "shows",
            "points-to",
            "suits",
        ]),
    },
    empty(
        "start",
        &[
            Attribute::optional("file"),
            Attribute::optional("with"),
            Attribute::optional("without"),
            Attribute::optional("name"),
        ],
    ),
    empty("library", &[Attribute::required("file"), Attribute::optional("name")]),
    empty("fallback", &[Attribute::required("goal"), Attribute::optional("name")]),
    empty("fixed", &[Attribute::optional("action"), Attribute::optional("when")]),
    empty("perception", &[Attribute::required("present")]),
    empty(
        "pruning",
        &[
            Attribute::optional("stages"),
            Attribute::optional("horizon"),
            Attribute::optional("planning-horizon"),
            Attribute::one_of("rescue", &["none", "perceptual"]),
        ],
    ),
    empty(
        "drama",
        &[
            Attribute::optional("plies"),
            Attribute::optional("neighbours"),
            Attribute::optional("lost-after"),
            Attribute::one_of("hints", Hints::NAMES),
            Attribute::optional("features"),
            Attribute::optional("thought-flow"),
            Attribute::optional("activity-flow"),
            Attribute::optional("manipulation"),
        ],
    ),
    empty(
        "plot-point",
        &[
            Attribute::required("name"),
            Attribute::required("is"),
            Attribute::optional("topic"),
            Attribute::optional("place"),
        ],
    ),
    empty("style", &[Attribute::required("name")]),
    empty("shows", WEIGHT),
    empty("suits", WEIGHT),
    empty("points-to", &[Attribute::required("action")]),
    prose(
        "goal",
        &[
            Attribute::required("is"),
            Attribute::optional("if"),
            Attribute::optional("priority"),
            Attribute::one_of("dormant", YES_OR_NO),
        ],
    ),
    empty("believes", &[Attribute::required("that")]),
    empty(
        "tells",
        &[Attribute::required("who"), Attribute::optional("about"), Attribute::optional("that")],
    ),
    prose("summary", &[]),
    prose("opening", &[Attribute::optional("if")]),
    prose("ending", CLOSING),
    prose("dead-end", CLOSING),
    Shape {
        name: "attribute",
        attributes: &[
            Attribute::required("name"),
            Attribute::optional("known"),
            Attribute::optional("not-known"),
        ],
        content: Content::Elements(&["known", "not-known", "unobserved"]),
    },
    prose("known", &[]),
    prose("not-known", &[]),
    prose("unobserved", &[]),
    prose("text", CONDITIONS),
    prose("begins", CONDITIONS),
    prose("ends", CONDITIONS),
    prose("choice", CONDITIONS),
    prose("failure", CONDITIONS),
];

const fn empty(name: &'static str, attributes: &'static [Attribute]) -> Shape {
    Shape { name, attributes, content: Content::Elements(&[]) }
}

const fn prose(name: &'static str, attributes: &'static [Attribute]) -> Shape {
    Shape { name, attributes, content: Content::Text }
}
