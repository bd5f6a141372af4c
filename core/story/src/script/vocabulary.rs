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
            "ensemble",
            "idle",
            "army",
            "level",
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
            Attribute::one_of("icon", &crate::map::icons::NAMES),
            Attribute::optional("time"),
            Attribute::optional("side"),
            Attribute::optional("strength"),
            Attribute::one_of("idles", YES_OR_NO),
            Attribute::optional("joins"),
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
        content: Content::Elements(&["text", "begins", "ends", "inspires"]),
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
            Attribute::optional("takes"),
            Attribute::one_of("interrupts", YES_OR_NO),
            Attribute::one_of("duel", YES_OR_NO),
            Attribute::optional("chance"),
            Attribute::one_of("decided-by", &["player", "oracle"]),
            Attribute::optional("involves"),
        ],
        content: Content::Elements(&[
            "choice",
            "text",
            "failure",
            "tells",
            "shows",
            "points-to",
            "suits",
            "question",
            "refusal",
            "otherwise",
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
    prose("question", CONDITIONS),
    prose("refusal", CONDITIONS),
    empty("otherwise", &[Attribute::optional("with"), Attribute::optional("without")]),
    empty(
        "ensemble",
        &[
            Attribute::one_of("goals", &["one", "all"]),
            Attribute::one_of("replan", &["repair", "scratch"]),
            Attribute::optional("max-turns"),
        ],
    ),
    prose(
        "inspires",
        &[
            Attribute::required("who"),
            Attribute::required("goal"),
            Attribute::optional("priority"),
            Attribute::optional("if"),
        ],
    ),
    prose(
        "idle",
        &[Attribute::required("goal"), Attribute::optional("priority"), Attribute::optional("if")],
    ),
    empty(
        "army",
        &[
            Attribute::required("name"),
            Attribute::optional("leader"),
            Attribute::required("size"),
            Attribute::optional("strength"),
        ],
    ),
    Shape {
        name: "level",
        attributes: &[
            Attribute::required("name"),
            Attribute::optional("title"),
            Attribute::optional("next"),
            Attribute::one_of("needs", &["any", "all", "important"]),
            Attribute::optional("folder"),
            Attribute::optional("with"),
            Attribute::optional("without"),
        ],
        content: Content::Elements(&[
            "summary",
            "opening",
            "closing",
            "object",
            "fact",
            "action",
            "idle",
            "milestone",
            "trigger",
            "carry",
            "excludes",
            "battle",
        ]),
    },
    prose("closing", &[Attribute::optional("if")]),
    empty("milestone", &[Attribute::required("is"), Attribute::optional("if")]),
    empty("trigger", &[Attribute::required("if"), Attribute::one_of("important", YES_OR_NO)]),
    empty(
        "carry",
        &[Attribute::required("if"), Attribute::optional("with"), Attribute::optional("without")],
    ),
    empty("excludes", &[Attribute::required("group"), Attribute::optional("priority")]),
    Shape {
        name: "battle",
        attributes: &[
            Attribute::optional("field"),
            Attribute::optional("interrupts"),
            Attribute::one_of("outnumbered", &["wait", "fight"]),
        ],
        content: Content::Elements(&["side"]),
    },
    Shape {
        name: "side",
        attributes: &[Attribute::required("is"), Attribute::optional("retreat")],
        content: Content::Elements(&["troops"]),
    },
    empty(
        "troops",
        &[Attribute::required("of"), Attribute::optional("count"), Attribute::optional("if")],
    ),
];

const fn empty(name: &'static str, attributes: &'static [Attribute]) -> Shape {
    Shape { name, attributes, content: Content::Elements(&[]) }
}

const fn prose(name: &'static str, attributes: &'static [Attribute]) -> Shape {
    Shape { name, attributes, content: Content::Text }
}
