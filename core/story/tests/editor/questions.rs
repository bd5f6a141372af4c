use plotwright_pddl::editor::Completion;
use plotwright_story::editor::Analysis;

use super::*;

fn completions(old: &str, new: &str) -> Vec<Completion> {
    let (package, file, offset) = edited(old, new);
    language().complete(&package, &file, offset).unwrap_or_default().1
}

#[test]
fn completion_goes_by_place_and_type_in_half_written_text() {
    let cases = [
        ("(at ?Who ?to)", "(at ?who ‸)", "?from ?to quay"),
        ("(at ?Who ?to)", "(at ?who ?‸", "?from ?to"),
        ("(has ?who ?what))", "(has ‸", "?who"),
        ("(lit ?from)", "(lit ‸)", "?from"),
        (":effect (lit ?what)))", ":effect (‸", "at has lit and not when forall"),
        ("(has ?who ?what))", "(h‸))", "at has lit and or not imply exists forall ="),
        ("(has Wren lamp)", "(has ‸)", "wren"),
        ("(has Wren lamp)", "(‸)", "at has lit"),
        ("lamp - thing", "lamp - ‸", "pilot person place thing object"),
        ("lamp - thing", "la‸", ""),
        ("On foot.", "On (‸", ""),
        (":effect (lit ?what)", ":e‸", ":parameters :precondition :effect :agents"),
        ("(:goal (at wren bank))", "(:‸)", ":domain :requirements :objects :init :goal :metric"),
        ("(go ?who ?from ?to)", "(‸)", "go light"),
        ("(at ?who bank)", "(at ?who ‸", "?from ?to quay bank"),
        ("id=\"wren\"", "id=\"‸\"", "quay wren bank lamp"),
        ("{?to}", "{?‸}", "?who ?from ?to"),
        ("{?who} glows", "{@‸", "quay wren bank lamp"),
        (
            "<text if",
            "<‸\n<text if",
            "choice text failure tells shows points-to suits question refusal otherwise",
        ),
        (
            "name=\"wren\"",
            "plural=\"no\" ‸",
            "name pronoun proper icon time side strength idles joins",
        ),
        ("name=\"wren\"/>", "pronoun=\"‸", "he she it they"),
        ("player=\"wren\"", "manager=\"‸\"", "none"),
        (
            "<text if",
            "<shows style=\"‸\"/><text if",
            "fighter method-actor storyteller tactician power-gamer",
        ),
        ("</fact>", "</‸", "fact"),
        ("glows", "gl‸", ""),
    ];
    for (old, new, expected) in cases {
        let labels: Vec<_> = completions(old, new).into_iter().map(|it| it.label).collect();
        assert_eq!(labels.join(" "), expected, "{new}");
    }
}

#[test]
fn a_completion_adds_only_what_is_missing() {
    let first = |old, new| completions(old, new).remove(0).template;
    assert_eq!(first("(at ?Who ?to)", "a‸"), "(at ${?who} ${?where})");
    assert_eq!(first("(at ?Who ?to)", "(a‸)"), "at ${?who} ${?where}");
    assert_eq!(first("(at ?Who ?to)", "(a‸ ?who ?to)"), "at");
    assert_eq!(first("<text if", "<‸\n<text if"), "choice>${}</choice>");
}

#[test]
fn hover_explains_keywords_names_and_markup() {
    let cases = [
        (":pre‸condition", "What must be true before"),
        (":ty‸ping", "have types"),
        ("(A‸T ?who", "(at ?who - person ?where - place) A predicate"),
        ("(A‸T ?who", "Where someone stands."),
        ("(g‸o ?who", "On foot."),
        ("(lit ?fr‸om)", "?from - thing"),
        ("{?t‸o}", "?to - place"),
        ("<fa‸ct", "Words for a fact"),
        ("i‸f=", "on this page"),
        ("{wal‸ks}", "A verb"),
    ];
    for (marked, expected) in cases {
        let (package, file, offset) = at(marked);
        let found = Analysis::new(&language(), &package).explain(&file, offset).expect(marked);
        let text = format!("{} {}", found.title, found.paragraphs.join(" "));
        assert!(text.contains(expected), "{marked}: {text}");
    }
}

#[test]
fn definitions_and_references_cross_files_but_not_stories() {
    let (mut package, file, offset) = at("{@wr‸en");
    package
        .files
        .extend(ferry().files.into_iter().map(|(name, text)| (format!("other/{name}"), text)));
    let language = language();
    let index = Analysis::new(&language, &package).index;
    let word = index.word_at(&file, offset).unwrap();
    let definition = &index.definition(word).unwrap().at;
    assert_eq!(
        (&*definition.file, Some(definition.span.range().start)),
        ("problem.pddl", PROBLEM.find("wren"))
    );
    assert_eq!(index.references(word).count(), 7);
}

#[test]
fn an_outline_lists_what_a_file_declares() {
    let (language, package) = (language(), ferry());
    let analysis = Analysis::new(&language, &package);
    let labels = |file| analysis.outline(file).into_iter().map(|it| it.label).collect::<Vec<_>>();
    assert_eq!(
        labels(Package::DOMAIN).join(" "),
        "ferry :requirements :types pilot person place thing :constants quay :predicates at has lit go light"
    );
    assert_eq!(labels(Package::SCRIPT), ["wren", "(go ?who ?from ?to)", "(lit ?who)"]);
}
