//! Mistakes in `study.xml` are reported in their place, and none causes a panic.

use std::collections::BTreeSet;

use fastrand::Rng;
use plotwright_story::Package;
use plotwright_study::definition::VOCABULARY;
use plotwright_study::simulate::{Population, simulate};
use plotwright_study::{Study, check};

use crate::{EXAMPLES, example, load, package, preference_study};

const MANUAL: &str = include_str!("../../../../docs/study-xml.md");

/// Each case is the elements, the text that is marked, and some of the message and hint.
const CASES: &str = "
<instructions><p if='x'>Hi.</p></instructions> # x # error: no factor has the level `x`
<consent><p>Again.</p></consent> # consent # error: consent must come first
<factor id='f' levels='a' assign='lists'/> # a # error: at least two levels
<factor id='f' levels='a b' assign='between'/> # factor # warning: makes no difference
<factor id='manager' levels='remove intervine' assign='between'/>PLAY/></block> # intervine # error: did you mean `intervene`?
LISTS<block><trial id='t'><p if='a'>Hi.</p></trial></block> # factor # warning: the lists are unbalanced
LISTS<block><trial id='t'><p if='a'>Hi.</p></trial><trial id='u'><p>Hi.</p></trial></block> # trial # warning: the same at every level of `f`
<factor id='f' levels='a b' assign='within'/><debrief><p if='a'>Hi.</p></debrief> # a # error: never in force here
<block><trial id='t'><choice/></trial></block> # trial # error: has no option
<block><trial id='t'><target>Go on.</target></trial><trial id='u'><p>Hi.</p></trial></block> # trial # warning: no target
<block><trial id='t'><target>Go.</target></trial><trial id='u'><target>Go on and on.</target></trial></block> # target # warning: about 1 syllables, and others have 4
<block><trial id='a b'><p>Hi.</p></trial></block> # a b # error: cannot be a name
<block><trial id='t'><p>Hi.</p><comprehension answer='maybe'>So?</comprehension></trial></block> # maybe # error: use `Yes` or `No`
<questions><preference id='p'>Which?</preference></questions> # preference # error: no versions to prefer
<questions><likert id='q'>A?</likert></questions><questions><free-text id='q'>B?</free-text></questions> # free-text # error: has other answers
PLAY story='inks'/></block> # inks # error: no story in `inks`
PLAY targets='(shut) (hoes ?a ?b)'/></block> # (hoes ?a ?b) # error: did you mean `hose`?
PLAY targets='(hose coffin)'/></block> # (hose coffin) # error: one that it can have is `(hose ayele coffin)`
PLAY plays='3' max-plays='2'/></block> # 2 # error: from 3 to 100
<completion exit='finished' code='A'/><completion exit='withdrew' code='a'/> # a # error: another exit has the code
<completion exit='finished' code='A' url='javascript:A'/> # javascript:A # error: must start with `https://`
<analysis min-comprehension='0.5'/> # analysis # warning: write a half as `50`";

#[test]
fn each_mistake_gets_one_located_message() {
    for case in CASES.trim().lines() {
        let [body, marked, expected] = case.split(" # ").collect::<Vec<_>>()[..] else { panic!() };
        let body = body.replace("LISTS", "<factor id='f' levels='a b' assign='lists'/>");
        let package = package(&body.replace("PLAY", "<block><play id='ink'"));
        let checked = Study::load(&package);
        let [found] = &checked.diagnostics[..] else {
            panic!("{case}: {:#?}", checked.diagnostics)
        };
        let (severity, words) = expected.split_once(": ").unwrap();
        let said = format!("{} {}", found.message, found.hint.as_ref().unwrap());
        assert!(said.contains(words), "{case}: {said}");
        assert_eq!(&package.files[Study::FILE][found.span.range()], marked, "{case}");
        assert_eq!([found.is_error(), checked.value.is_none()], [severity == "error"; 2], "{case}");
    }
}

#[test]
fn a_story_beside_a_study_is_reported_on_once() {
    let mut package = example("red-ink");
    let contents = check(&package);
    assert!(contents.story.is_some() && contents.study.is_some());
    package.files.insert("story.xml".into(), "<story><nonsense/></story>".into());
    let contents = check(&package);
    assert!(contents.story.is_none() && contents.study.is_none());
    assert_eq!(contents.diagnostics.len(), 1);
}

#[test]
fn the_revision_follows_the_content_and_not_how_it_was_saved() {
    let package = example("red-ink");
    let study = load(&package);
    let resave = |(name, text): (&String, &String)| {
        (name.to_uppercase(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")))
    };
    let mut resaved = Package::from_files(package.files.iter().map(resave));
    resaved.files.insert("site/question.xml".into(), "<unrelated/>".into());
    assert_eq!(load(&resaved), study);
    assert_eq!(BTreeSet::from_iter(study.completions.values().map(|it| &it.code)).len(), 4);
    for name in package.files.keys() {
        let mut edited = package.clone();
        let comment = if name.ends_with(".xml") { "<!-- -->" } else { "; note" };
        edited.files.get_mut(name).unwrap().push_str(comment);
        assert_ne!(load(&edited).revision, study.revision, "{name}");
        assert_eq!(load(&edited).completions, study.completions);
    }
}

#[test]
fn a_damaged_file_is_refused_or_can_be_run_to_its_end() {
    let mut rng = Rng::with_seed(4);
    let mut accepted = 0;
    for original in EXAMPLES.map(example).into_iter().chain([preference_study()]) {
        let text = &original.files[Study::FILE];
        let pieces: Vec<&str> = text.split_inclusive(['"', '\'', '>']).collect();
        let odd =
            ["\"", "0\"", "-1'", "é\"", "1e99'", "()\"", "<choice/>", "<p/>", "\0", "\u{a0}\""];
        for _ in 0..300 {
            let mut damaged = pieces.clone();
            let place = rng.usize(..pieces.len());
            match rng.u8(..3) {
                0 => drop(damaged.drain(place..pieces.len().min(place + rng.usize(1..8)))),
                1 => damaged[place] = rng.choice(&pieces).unwrap(),
                _ => damaged[place] = rng.choice(odd).unwrap(),
            }
            let (mut package, text) = (original.clone(), damaged.concat());
            package.files.insert(Study::FILE.into(), text.clone());
            let checked = Study::load(&package);
            assert!(checked.diagnostics.iter().all(|it| text.get(it.span.range()).is_some()));
            assert_eq!(checked.value.is_none(), checked.diagnostics.iter().any(|it| it.is_error()));
            if let Some(study) = checked.value {
                let population = Population { participants: 2, ..Population::default() };
                simulate(&study, &package, &population).unwrap();
                accepted += 1;
            }
        }
    }
    assert!(accepted > 20, "{accepted}");
}

#[test]
fn the_schema_and_the_manual_agree_with_the_reader() {
    crate::xsd::assert_declares(include_str!("../../../../docs/study.xsd"), VOCABULARY);
    for shape in VOCABULARY {
        assert!(MANUAL.contains(&format!("`<{}", shape.name)), "{}", shape.name);
        for name in shape.attributes.iter().map(|attribute| attribute.name) {
            assert!(MANUAL.contains(&format!("`{name}")) || MANUAL.contains(&format!(" {name}>")));
        }
    }
    let example = MANUAL.split("```").nth(1).unwrap().trim_start_matches("xml");
    assert_eq!(load(&Package::from_files([(Study::FILE, example)])).cells(), 2);
}
