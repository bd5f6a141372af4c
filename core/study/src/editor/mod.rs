//! What an editor knows of `study.xml` and `playthroughs.xml`.

use plotwright_managers::MANAGERS;
use plotwright_managers::report::PLAYTHROUGHS_VOCABULARY;
use plotwright_pddl::editor::{Fragment, Kind};
use plotwright_story::Package;
use plotwright_story::editor::{Dialect, Holds, Language, STORY};

use crate::definition::VOCABULARY;

const ACTIONS: Holds = Holds::Pddl(Fragment::Patterns(Kind::Action));

static STUDY: Dialect = Dialect {
    file: "study.xml",
    vocabulary: VOCABULARY,
    values: &[
        ("factor", "id", Holds::Pddl(Fragment::Declares(Kind::Factor))),
        ("factor", "levels", Holds::Pddl(Fragment::Declares(Kind::Level))),
        ("block", "factors", Holds::Pddl(Fragment::Uses(Kind::Factor))),
        ("", "if", Holds::Pddl(Fragment::Uses(Kind::Level))),
        ("play", "story", Holds::Story),
        ("play", "manager", Holds::Manager),
        ("play", "targets", ACTIONS),
        ("revisit", "chose", ACTIONS),
        ("revisit", "where", Holds::Pddl(Fragment::Patterns(Kind::Predicate))),
    ],
    has_placeholders: false,
    glossary: include_str!("study.txt"),
    snippets: &[
        (
            "A scripted trial",
            "block",
            "<trial id=\"${id}\">\n\t<p>${The situation.}</p>\n\t<target>${The timed sentence.}</target>\n</trial>",
        ),
        ("A play of the story", "block", "<play id=\"${id}\"/>"),
        (
            "A rating question",
            "questions",
            "<likert id=\"${id}\">${A statement to agree with.}</likert>",
        ),
    ],
};

static PLAYTHROUGHS: Dialect = Dialect {
    file: Package::PLAYTHROUGHS,
    vocabulary: PLAYTHROUGHS_VOCABULARY,
    values: &[("choose", "", ACTIONS), ("playthrough", "manager", Holds::Manager)],
    has_placeholders: false,
    glossary: include_str!("playthroughs.txt"),
    snippets: &[],
};

/// Every kind of file that a package can hold.
pub fn language() -> Language {
    let managers = MANAGERS.iter().map(|entry| (entry.name, entry.summary)).collect();
    Language { dialects: vec![&STORY, &STUDY, &PLAYTHROUGHS], managers }
}

#[cfg(test)]
mod tests {
    use plotwright_story::editor::Analysis;

    use super::*;

    #[test]
    fn a_study_and_a_playthrough_use_the_names_of_their_own_story() {
        let study = r#"<study><factor id="f" levels="calm rough"/><block>
            <play targets="(row)" story="Sea"><revisit chose="(row)"><p if="calm"/></revisit></play>
            <play targets="(row)" story="lake"/></block></study>"#;
        let domain = "(define (domain d) (:action row))";
        let files = [
            ("study.xml", study),
            ("sea/domain.pddl", domain),
            ("lake/domain.pddl", domain),
            ("sea/playthroughs.xml", "<playthrough><choose>(row)</choose>"),
        ];
        let (language, package) = (language(), Package::from_files(files));
        let index = Analysis::new(&language, &package).index;
        let offset = |text| study.find(text).unwrap() as u32;
        let mentions =
            |text| index.references(index.word_at("study.xml", offset(text)).unwrap()).count();
        assert_eq!((mentions("row"), mentions("calm")), (4, 2));

        let (_, levels) = language.complete(&package, "study.xml", offset("calm\"")).unwrap();
        assert_eq!(levels.iter().map(|it| &*it.label).collect::<Vec<_>>(), ["calm", "rough"]);
    }
}
