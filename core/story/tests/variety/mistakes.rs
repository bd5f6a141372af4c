use plotwright_story::Story;

use crate::{LIBRARY, PROBLEM, package};

/// The elements, the file and text that are marked, and part of the message or hint.
const MISTAKES: [[&str; 4]; 22] = [
    ["<start/>", "story.xml", "start", "changes nothing"],
    ["<start with='(raining)'>Hm</start>", "story.xml", "Hm", "only attributes"],
    ["<start with='(raining) (at odo yrad)'/>", "story.xml", "yrad", "did you mean `yard`?"],
    ["<start with='(not (raining))'/>", "story.xml", "(not (raining))", "plain facts"],
    ["<start with='(near odo yard)'/>", "story.xml", "(near odo yard)", "is derived"],
    ["<start without='(raining)'/>", "story.xml", "(raining)", "does not hold"],
    ["<start file='extra.pddl'/>", "story.xml", "extra.pddl", "`fork` is not one of"],
    ["<start file='fewer.pddl'/>", "story.xml", "fewer.pddl", "`tower` is missing"],
    ["<start file='retyped.pddl'/>", "story.xml", "retyped.pddl", "has other objects"],
    ["<library file='lose.pddl'/>", "story.xml", "lose.pddl", "did you mean `loose.pddl`?"],
    ["<library file='broken.pddl'/>", "broken.pddl", "?whoo", "?who"],
    ["<library file='near.pddl'/>", "story.xml", "near.pddl", "derived in one domain"],
    ["<library/>", "story.xml", "library", "needs the attribute `file`"],
    ["<fallback goal='(rainin)'/>", "story.xml", "rainin", "did you mean `raining`?"],
    ["<fixed when='1'/>", "story.xml", "1", "needs an `action`"],
    ["<fixed action='cut-rop'/>", "story.xml", "cut-rop", "did you mean `cut-rope`?"],
    ["<fixed action='walk'/>", "story.xml", "walk", "has no `when`"],
    ["<fixed action='cut-rope' when='3'/>", "story.xml", "3", "from 1 to 2"],
    ["<fixed action='cut-rope' when='two'/>", "story.xml", "two", "from 1 to 2"],
    ["<perception present='(at ?it cell)'/>", "story.xml", "?it", "?it"],
    [
        "<perception present='(and)'/><perception present='(or)'/>",
        "story.xml",
        "perception",
        "already",
    ],
    ["<fact is='(raining)' seen='often'/>", "story.xml", "often", "`always` or `never`"],
];

#[test]
fn each_mistake_is_one_located_error_with_a_hint() {
    let files = [
        ("extra.pddl", PROBLEM.replace("knife - item", "knife fork - item")),
        ("fewer.pddl", PROBLEM.replace(" tower", "")),
        ("retyped.pddl", PROBLEM.replace("tower - place", "- place tower")),
        ("broken.pddl", LIBRARY.replace("(sore ?who)", "(sore ?whoo)")),
        ("near.pddl", LIBRARY.replace("(:predicates", "(:predicates (near ?a ?b)")),
    ];
    let files = files.each_ref().map(|(name, text)| (*name, text.as_str()));
    for [elements, file, marked, words] in MISTAKES {
        let package = package(elements, &files);
        let checked = Story::load(&package);
        assert!(checked.value.is_none(), "{elements}");
        let [error] = &checked.diagnostics[..] else { panic!("{:?}", checked.diagnostics) };
        assert_eq!((&*error.file, &package.files[file][error.span.range()]), (file, marked));
        let said = format!("{} {}", error.message, error.hint.as_ref().unwrap());
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn there_is_a_limit_on_alternatives() {
    let errors = |count| {
        Story::load(&package(&"<fallback goal='(raining)'/>".repeat(count), &[])).diagnostics.len()
    };
    assert_eq!((errors(16), errors(17)), (0, 1));
}
