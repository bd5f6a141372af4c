//! Plain words for the parts of an XML file, and its table of contents.

use plotwright_pddl::Span;
use plotwright_pddl::editor::{Explanation, Heading, touches};

use super::Analysis;
use super::dialect::Holds;
use super::tags::{Tag, Tags};

const VERB: &str = "A verb, written as it follows \"she\". It is made to agree with its subject.";

impl Analysis<'_> {
    pub(super) fn explain_xml(&self, file: &str, offset: u32) -> Option<Explanation> {
        let (dialect, tags) = self.document(file)?;
        let explained = |span: Span, title: String, help: &str| {
            (!help.is_empty()).then(|| Explanation { span, title, paragraphs: vec![help.into()] })
        };
        for tag in &tags.all {
            let mut names = [Some(tag.name_span), tag.close].into_iter().flatten();
            if let Some(span) = names.find(|&span| touches(span, offset)) {
                return explained(span, format!("<{}>", tag.name), dialect.help(tag.name));
            }
            for pair in &tag.attributes {
                if touches(pair.name_span, offset) {
                    let help = dialect.help(&format!("{}@{}", tag.name, pair.name));
                    return explained(pair.name_span, pair.name.into(), help);
                }
                if let Some(value) = pair.value.filter(|&value| touches(value, offset))
                    && dialect.holds(tag.name, pair.name) == Some(Holds::Manager)
                {
                    let named = tags.text[value.range()].trim();
                    let mut managers = self.language.managers.iter();
                    let (name, help) = managers.find(|it| it.0.eq_ignore_ascii_case(named))?;
                    return explained(value, name.to_string(), help);
                }
            }
            let prose =
                tag.prose.iter().find(|&&it| dialect.has_placeholders && touches(it, offset));
            if let Some(&prose) = prose {
                let mut words = tags.placeholder_words(prose).into_iter().map(Span::from);
                let word = words.find(|&word| word.start < word.end && touches(word, offset))?;
                let title = format!("{{{}}}", tags.text[word.range()].to_lowercase());
                let help = dialect.help(&title.replace("{an}", "{a}"));
                return explained(word, title, if help.is_empty() { VERB } else { help });
            }
        }
        None
    }
}

/// The root's children, and below them whatever has an `id`.
pub fn outline(tags: &Tags) -> Vec<Heading> {
    let value = |tag: &Tag, name: &str| {
        let span = tag.attributes.iter().find(|pair| pair.name == name)?.value?;
        Some(tags.text[span.range()].to_owned())
    };
    let heading = |tag: &Tag| {
        let named = ["id", "is", "title", "name", "file"].iter().find_map(|name| value(tag, name));
        let detail = if named.is_some() { tag.name.to_owned() } else { String::new() };
        let label = named.unwrap_or_else(|| tag.name.to_owned());
        Heading { label, detail, depth: u8::from(tag.depth > 1), offset: tag.name_span.start }
    };
    let is_listed = |tag: &&Tag| tag.depth == 1 || (tag.depth > 1 && value(tag, "id").is_some());
    tags.all.iter().filter(is_listed).map(heading).collect()
}
