//! Elements, attributes, values and placeholders that could be written at the cursor.

use std::collections::BTreeSet;

use plotwright_pddl::editor::{Completion, Kind, touches};

use super::dialect::{Dialect, Holds};
use super::tags::{Pair, Tag, Tags};
use super::{Analysis, is_pddl, story_of};
use crate::direction::USUAL_STYLES;
use crate::xml::lexer::{Lexeme, lex};
use crate::xml::{Content, Shape};

impl Analysis<'_> {
    /// `offset` is the end of the stand-in.
    pub(super) fn complete_xml(&self, file: &str, offset: u32) -> Option<(u32, Vec<Completion>)> {
        let (dialect, tags) = self.document(file)?;
        let (lexeme, range) = lex(tags.text).find(|(_, range)| range.end >= offset as usize)?;
        let (start, after) = (range.start as u32, &tags.text[range.end..]);
        let opened = tags.all.iter().rfind(|tag| tag.span.start <= start)?;
        let attribute = || opened.attributes.iter().rfind(|pair| pair.name_span.start <= start);
        Some(match lexeme {
            Lexeme::Open => (start + 1, elements(dialect, tags, opened, after)),
            Lexeme::Close => {
                let is_open = |tag: &&Tag| tag.span.start < start && start < tag.span.end;
                let name = tags.all.iter().rfind(is_open)?.name;
                let end = if after.starts_with('>') { "" } else { ">" };
                (start + 2, vec![Completion::plain(name, "").writing(format!("{name}{end}"))])
            }
            Lexeme::AttributeName => {
                let is_new = |name: &&str| opened.attributes.iter().all(|pair| pair.name != *name);
                let offer = |name: &str| {
                    let value = if after.starts_with('=') { "" } else { "=\"${}\"" };
                    let help = dialect.help(&format!("{}@{name}", opened.name));
                    Completion::plain(name, help).writing(format!("{name}{value}"))
                };
                let names = dialect.shape(opened.name)?.attributes.iter().map(|it| it.name);
                (start, names.filter(is_new).map(offer).collect())
            }
            Lexeme::Value => (start + 1, self.values(file, dialect, tags, opened, attribute()?)?),
            Lexeme::Text if dialect.has_placeholders => {
                let mut words = tags.placeholder_words(range.into()).into_iter();
                let word = words.find(|word| touches(word.clone().into(), offset))?;
                (word.start as u32, self.placeholders(file, dialect, offset))
            }
            _ => return None,
        })
    }

    fn values(
        &self,
        file: &str,
        dialect: &Dialect,
        tags: &Tags,
        tag: &Tag,
        pair: &Pair,
    ) -> Option<Vec<Completion>> {
        let story = story_of(self.package, file);
        let inside =
            self.package.files.keys().filter(|name| name.to_lowercase().starts_with(&story));
        let inside = inside.filter_map(|name| name.get(story.len()..));
        let plain = |name| Completion::plain(name, "");
        Some(match dialect.holds(tag.name, pair.name) {
            Some(Holds::Manager) => self
                .language
                .managers
                .iter()
                .map(|(name, help)| Completion::plain(name, help))
                .collect(),
            Some(Holds::Style) => {
                let own =
                    tags.all.iter().filter(|it| it.name == "style").flat_map(|it| &it.attributes);
                let own: Vec<&str> =
                    own.filter_map(|it| Some(&tags.text[it.value?.range()])).collect();
                if own.is_empty() { &USUAL_STYLES[..] } else { &own }
                    .iter()
                    .copied()
                    .map(plain)
                    .collect()
            }
            Some(Holds::PddlFile) => inside.filter(|name| is_pddl(name)).map(plain).collect(),
            Some(Holds::Folder) => {
                let folders =
                    inside.filter(|name| is_pddl(name)).filter_map(|it| it.rsplit_once('/'));
                BTreeSet::from_iter(folders.map(|it| it.0)).into_iter().map(plain).collect()
            }
            Some(Holds::Story) => {
                inside.filter_map(|it| it.strip_suffix("/domain.pddl")).map(plain).collect()
            }
            _ => {
                let known =
                    dialect.shape(tag.name)?.attributes.iter().find(|it| it.name == pair.name)?;
                known.values.iter().copied().map(plain).collect()
            }
        })
    }

    fn placeholders(&self, file: &str, dialect: &Dialect, offset: u32) -> Vec<Completion> {
        let story = story_of(self.package, file);
        let (mut variables, mut objects) = (Vec::new(), Vec::new());
        for word in self.index.words.iter().filter(|word| *word.story == *story) {
            match (word.kind, &word.declares) {
                (Kind::Variable, Some(it))
                    if *word.at.file == *file && touches(it.scope, offset) =>
                {
                    variables.push(Completion::plain(&word.name, ""));
                }
                (Kind::Object, Some(_)) => {
                    objects.push(Completion::plain(&format!("@{}", word.name), ""))
                }
                _ => {}
            }
        }
        let forms =
            dialect.glossary.lines().filter_map(|line| line.strip_prefix('{')?.split_once("} = "));
        variables
            .into_iter()
            .chain(forms.map(|(name, help)| Completion::plain(name, help)))
            .chain(objects)
            .collect()
    }
}

fn elements(dialect: &Dialect, tags: &Tags, tag: &Tag, after: &str) -> Vec<Completion> {
    let parent = tag.parent.map(|parent| dialect.shape(tags.all[parent].name));
    let names = match parent {
        None => std::slice::from_ref(&dialect.vocabulary[0].name),
        Some(Some(Shape { content: Content::Elements(names), .. })) => names,
        Some(_) => &[],
    };
    let is_new = tag.attributes.is_empty() && !after.trim_start().starts_with(['>', '/']);
    let offer = |shape: &Shape| {
        let plain = Completion::plain(shape.name, dialect.help(shape.name));
        if is_new { plain.writing(template(shape)) } else { plain }
    };
    names.iter().filter_map(|name| dialect.shape(name)).map(offer).collect()
}

/// A whole element but for its first `<`, with the attributes that it must have.
fn template(Shape { name, attributes, content }: &Shape) -> String {
    let required = attributes.iter().filter(|attribute| attribute.required);
    let attributes: String = required.map(|it| format!(" {}=\"${{}}\"", it.name)).collect();
    match content {
        Content::Text => format!("{name}{attributes}>${{}}</{name}>"),
        Content::Elements([]) => format!("{name}{attributes}/>"),
        Content::Elements(_) => format!("{name}{attributes}>\n\t${{}}\n</{name}>"),
    }
}
