//! Finds the names in an XML file's attributes and placeholders.

use plotwright_pddl::editor::{Fragment, Kind, Walker};

use super::dialect::{Dialect, Holds};
use super::tags::Tags;

pub fn collect(tags: &Tags, dialect: &Dialect, mut walker: Walker) {
    let own_story = walker.story.clone();
    let mut stories = Vec::new();
    for tag in &tags.all {
        let mut values: Vec<_> = (tag.attributes.iter())
            .filter_map(|pair| Some((dialect.holds(tag.name, pair.name)?, pair.value?)))
            .collect();
        let text = dialect.holds(tag.name, "");
        values.extend(tag.prose.iter().filter_map(|&prose| Some((text?, prose))));
        // Whatever binds names is read before whatever uses them.
        values.sort_by_key(|(holds, _)| match holds {
            Holds::Story => 0,
            Holds::Pddl(Fragment::Patterns(_)) => 1,
            _ => 2,
        });
        let mut story = tag.parent.map_or(&own_story, |parent| &stories[parent]).clone();
        for (holds, value) in values {
            walker.story = story.clone();
            match holds {
                Holds::Story => {
                    let folder =
                        tags.text[value.range()].trim().trim_start_matches("./").trim_matches('/');
                    if !["", "."].contains(&folder) {
                        story = format!("{own_story}{}/", folder.to_lowercase()).into();
                    }
                }
                Holds::Pddl(fragment) => {
                    if matches!(fragment, Fragment::Uses(Kind::Level | Kind::Factor)) {
                        walker.story = own_story.clone();
                    }
                    walker.fragment(value, fragment, tag.span);
                }
                Holds::ConditionOn(variables) => {
                    variables.iter().for_each(|variable| walker.presume(variable, tag.span));
                    walker.fragment(value, Fragment::Condition, tag.span);
                }
                Holds::Manager | Holds::Style | Holds::PddlFile | Holds::Folder => {}
            }
        }
        stories.push(story);
        if !dialect.has_placeholders || tag.name == "summary" {
            continue;
        }
        for word in tag.prose.iter().flat_map(|&prose| tags.placeholder_words(prose)) {
            match tags.text[word.clone()].chars().next() {
                Some('?') => walker.mention(word.into(), Kind::Variable),
                Some('@') => walker.mention((word.start + 1..word.end).into(), Kind::Object),
                _ => {}
            }
        }
    }
}
