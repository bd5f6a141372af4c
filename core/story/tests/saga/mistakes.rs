use plotwright_pddl::Severity::{self, Error, Warning};
use plotwright_story::Story;

use crate::{edited, raid};

/// Asserts a diagnostic with these words, in its message or hint, at this text of the script.
#[track_caller]
fn assert_found(changes: &[(&str, &str)], severity: Severity, place: &str, words: &str) {
    let package = edited(changes);
    let checked = Story::load(&package);
    let is_it = |it: &plotwright_pddl::Diagnostic| {
        (it.severity, &package.files[&it.file][it.span.range()]) == (severity, place)
            && format!("{}: {}", it.message, it.hint.as_deref().unwrap_or("")).contains(words)
    };
    assert!(checked.diagnostics.iter().any(is_it), "{words}: {:#?}", checked.diagnostics);
    assert_eq!(checked.value.is_some(), severity == Warning);
}

#[test]
fn broken_references_are_errors() {
    for (old, new, place, words) in [
        ("quay tower", "quay towr", "towr", "unknown level `towr`: did you mean `tower`?"),
        ("of=\"crew\"", "of=\"crow\"", "crow", "unknown army"),
        ("is=\"raiders\"", "is=\"pirates\"", "pirates", "unknown object"),
        ("is=\"raiders\"", "is=\"town\"", "battle", "both sides"),
        ("side=\"town\"", "side=\"gown\"", "gown", "unknown object"),
        ("folder=\"tower\"", "folder=\"towers\"", "towers", "no folder `towers`"),
        ("name=\"quay\"", "name=\"Inn\"", "Inn", "already a <level>"),
        ("(not (ready))", "(hired ada)", "(hired ada)", "no level stores `(hired ada)`"),
        ("joins=\"(hired bo)\"", "joins=\"(fed bo)\"", "(fed bo)", "no level stores"),
        ("(retreated raiders)", "(lit beacon)", "(lit beacon)", "no level stores"),
        ("who=\"?who\"", "who=\"?whom\"", "?whom", "unknown variable"),
        ("duel=\"yes\"", "involves=\"?b ?c\"", "?c", "unknown variable"),
        ("takes=\"5\"", "chance=\"0\"", "0", "from 1 to 100"),
        ("<side is=\"town\"><troops of=\"watch\" count=\"40\"/></side>", "", "battle", "two sides"),
        ("<story ", "<story player=\"ada\" ", "ada", "has no player"),
        ("<idle", "<dead-end/><idle", "dead-end", "no use in a story with levels"),
    ] {
        assert_found(&[(old, new)], Error, place, words);
    }
}

#[test]
fn what_can_never_happen_gets_a_warning() {
    assert_found(&[("quay tower", "quay")], Warning, "tower", "no path leads here");
    let late = (
        "<trigger if=\"(not (ready))\"/>",
        "<trigger if=\"(lit beacon)\"/><milestone is=\"(lit beacon)\"/>",
    );
    assert_found(&[late], Warning, "tower", "triggers that it needs can never fire");
    assert_found(&[late], Warning, "(lit beacon)", "this trigger can never fire");
    let groups = [
        ("<carry", "<excludes group=\"night\" priority=\"2\"/><carry"),
        ("<trigger", "<excludes group=\"night\"/><trigger"),
    ];
    assert_found(&groups, Warning, "tower", "`quay` always excludes it");
    let goal = ("<goal is=\"(sparred ada)\"/>", "<goal is=\"(at ada inn)\"/>");
    assert_found(&[goal], Warning, "(at ada inn)", "this goal can never be met");
    let milestone = ("<carry", "<milestone is=\"(at bo inn)\"/><carry");
    assert_found(&[milestone], Warning, "(at bo inn)", "this milestone can never hold");
}

#[test]
fn a_level_that_only_sometimes_excludes_another_gets_none() {
    crate::load(&edited(&[
        ("<carry", "<excludes group=\"night\"/><carry"),
        ("<trigger", "<excludes group=\"night\" priority=\"2\"/><trigger"),
    ]));
}

#[test]
fn too_many_levels_are_refused() {
    let levels: String = (0..500).map(|it| format!("<level name='l{it}'/>")).collect();
    assert_found(&[("<ending", &(levels + "<ending"))], Error, "level", "at most 500 levels");
}

#[test]
fn a_damaged_story_loads_or_says_why_not() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..300 {
        let mut package = raid();
        let text = package.files.values_mut().nth(random.usize(..5)).unwrap();
        let mut words: Vec<&str> = text.split_inclusive([' ', '"', '(', ')']).collect();
        let (from, to) = (random.usize(..words.len()), random.usize(..words.len()));
        let ending = words[to].chars().last().unwrap();
        words[to] = words[from..].iter().find(|it| it.ends_with(ending)).unwrap_or(&"");
        *text = words.concat();
        let checked = Story::load(&package);
        assert_eq!(checked.value.is_none(), checked.diagnostics.iter().any(|it| it.is_error()));
    }
}
