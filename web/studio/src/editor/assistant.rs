//! Carries out the editor's commands, with the core's answers.

use std::collections::{BTreeSet, HashMap};

use leptos::prelude::*;
use plotwright_pddl::editor::{Change, Snippet, Word};
use plotwright_pddl::{Diagnostic, LineIndex};
use plotwright_story::Package;
use plotwright_story::editor::Analysis;
use plotwright_study::editor::language;

use super::bridge::{Editor, Mounted};
use super::commands::{COMMANDS, Command};
use super::host::{byte_offset, edits_to_js};
use super::problems::Problem;

/// What picking an entry does.
#[derive(Clone)]
pub enum Deed {
    Run(Command),
    /// A file, and a byte in it.
    Visit(String, u32),
    Apply(Change),
    Insert(Snippet),
}

#[derive(Clone)]
pub struct Entry {
    /// Code is in backticks.
    pub label: String,
    pub detail: String,
    pub is_nested: bool,
    pub deed: Deed,
}

impl Entry {
    fn new(label: impl Into<String>, detail: impl Into<String>, deed: Deed) -> Self {
        Self { label: label.into(), detail: detail.into(), is_nested: false, deed }
    }
}

#[derive(Clone)]
pub enum Prompt {
    Pick { title: String, entries: Vec<Entry> },
    Rename(String),
}

/// A line under the editor, until the next command or edit.
#[derive(Clone)]
pub struct Remark {
    pub text: String,
    /// If it tells of a change, the file whose history holds it.
    pub undo_in: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Assistant {
    pub files: RwSignal<Package>,
    pub selected: RwSignal<String>,
    pub problems: Memo<Option<Vec<Problem>>>,
    pub mounted: RwSignal<Option<Mounted>, LocalStorage>,
    pub prompt: RwSignal<Option<Prompt>>,
    pub remark: RwSignal<Option<Remark>>,
}

/// The files as they stand, and the cursor.
struct Here<'a> {
    analysis: Analysis<'a>,
    file: &'a str,
    offset: u32,
}

impl Here<'_> {
    fn word(&self) -> Result<&Word, String> {
        let word = self.analysis.index.word_at(self.file, self.offset);
        word.ok_or_else(|| "Put the cursor on a name first.".to_owned())
    }
}

impl Assistant {
    pub fn run(self, command: Command) {
        self.remark.set(None);
        self.focus();
        if let Err(reason) = self.ask(|here| self.answer(command, here)) {
            self.say(reason);
        }
    }

    fn answer(self, command: Command, here: &Here) -> Result<(), String> {
        let Here { analysis, file, offset } = here;
        let index = &analysis.index;
        let problems = || self.problems.get_untracked().unwrap_or_default().into_iter();
        let (entries, if_none): (Vec<Entry>, _) = match command {
            Command::Suggest => {
                self.with_editor(Editor::suggest);
                return Ok(());
            }
            Command::Explain => {
                let found =
                    analysis.explain(file, *offset).ok_or("Put the cursor on a word first.")?;
                self.say(format!("`{}` {}", found.title, found.paragraphs.join(" ")));
                return Ok(());
            }
            Command::Definition => {
                let word = here.word()?;
                let missing = || format!("`{}` is not declared in these files.", word.name);
                let at = &index.definition(word).ok_or_else(missing)?.at;
                self.perform(Deed::Visit(at.file.to_string(), at.span.start));
                return Ok(());
            }
            Command::Rename => {
                index.can_rename(here.word()?)?;
                self.prompt.set(Some(Prompt::Rename(index.spelling(here.word()?).to_owned())));
                return Ok(());
            }
            Command::Format => {
                let change = language()
                    .format(plotwright_pddl::Source { name: file, text: index.text(file) })?;
                if change.edits.is_empty() {
                    return Err("This file is tidy already.".into());
                }
                self.perform(Deed::Apply(change));
                return Ok(());
            }
            Command::References => (references(here)?, "This word is not a declared name."),
            Command::Fix => {
                let line = LineIndex::new(index.text(file)).position(*offset).line;
                let on_line =
                    problems().filter(|it| it.diagnostic.file == *file && it.line == line);
                let fixes = on_line.flat_map(|problem| analysis.fixes(&problem.diagnostic));
                let entry = |fix: Change| {
                    Entry::new(fix.title.clone(), &*fix.edits[0].at.file.clone(), Deed::Apply(fix))
                };
                (fixes.map(entry).collect(), "There is no ready fix for this line.")
            }
            Command::Insert => {
                let entry =
                    |it: Snippet| Entry::new(it.title, &*it.edit.at.file.clone(), Deed::Insert(it));
                let entries = analysis.snippets(file).into_iter().map(entry).collect();
                (entries, "Start the file first: type `(` or `<` for suggestions.")
            }
            Command::Outline => {
                let entries = analysis.outline(file).into_iter().map(|heading| Entry {
                    is_nested: heading.depth > 0,
                    ..Entry::new(
                        heading.label,
                        heading.detail,
                        Deed::Visit(file.to_string(), heading.offset),
                    )
                });
                (entries.collect(), "This file has no parts yet.")
            }
            Command::Problems => {
                let entries = problems().map(|Problem { diagnostic, line, .. }| {
                    let Diagnostic { file, message, span, .. } = diagnostic;
                    Entry::new(message, format!("{file}:{line}"), Deed::Visit(file, span.start))
                });
                (entries.collect(), "There are no problems.")
            }
            Command::All => {
                let others = COMMANDS.iter().filter(|it| it.0 != command);
                (
                    others
                        .map(|&(it, name, _)| Entry::new(name, it.key(), Deed::Run(it)))
                        .collect(),
                    "",
                )
            }
        };
        if entries.is_empty() {
            return Err(if_none.to_owned());
        }
        self.prompt.set(Some(Prompt::Pick { title: command.name().to_owned(), entries }));
        Ok(())
    }

    pub fn rename(self, name: &str) -> Result<(), String> {
        let change = self.ask(|here| here.analysis.index.rename(here.word()?, name))?;
        let files: BTreeSet<_> = change.edits.iter().map(|edit| &*edit.at.file).collect();
        let files = Vec::from_iter(files).join(", ");
        self.perform(Deed::Apply(Change {
            title: format!("{} in {files}", change.title),
            ..change
        }));
        Ok(())
    }

    pub fn perform(self, deed: Deed) {
        self.focus();
        self.prompt.set(None);
        match deed {
            Deed::Run(command) => self.run(command),
            Deed::Visit(file, offset) => {
                let Some(lines) =
                    self.files.read_untracked().files.get(&file).map(|it| LineIndex::new(it))
                else {
                    return;
                };
                self.show(file);
                self.with_editor(|editor| editor.reveal(lines.utf16_offset(offset)));
            }
            Deed::Apply(Change { title, edits }) => {
                let edits = edits_to_js(&self.files.read_untracked(), &edits);
                self.with_editor(|editor| editor.change(edits));
                let undo_in = Some(self.selected.get_untracked());
                self.remark.set(Some(Remark { text: format!("Done: {title}."), undo_in }));
            }
            Deed::Insert(Snippet { edit, .. }) => {
                self.show(edit.at.file.to_string());
                let edit = edits_to_js(&self.files.read_untracked(), &[edit]).get(0);
                self.with_editor(|editor| editor.fill_in(edit));
                self.say("Type over each blank. Tab moves to the next.".to_owned());
            }
        }
    }

    pub fn undo_in(self, file: String) {
        self.show(file);
        self.with_editor(Editor::undo);
        self.focus();
    }

    pub fn focus(self) {
        self.with_editor(Editor::focus);
    }

    fn say(self, text: String) {
        self.remark.set(Some(Remark { text, undo_in: None }));
    }

    fn show(self, file: String) {
        if Package::is_cases(&file) {
            let text = self.files.read_untracked().files.get(&file).cloned().unwrap_or_default();
            self.with_editor(|editor| editor.set_text(&file, &text));
        }
        self.with_editor(|editor| editor.show(&file));
        self.selected.set(file);
    }

    fn with_editor<T>(self, act: impl FnOnce(&Editor) -> T) -> Option<T> {
        self.mounted.read_untracked().as_ref().map(|mounted| act(&mounted.editor))
    }

    /// Works on a copy of the files, so that the question may change them.
    fn ask<T>(self, question: impl FnOnce(&Here) -> T) -> T {
        let (package, file) = (self.files.get_untracked(), self.selected.get_untracked());
        let language = language();
        let analysis = Analysis::new(&language, &package);
        let cursor = self.with_editor(Editor::cursor).unwrap_or_default();
        let offset = byte_offset(analysis.index.text(&file), cursor);
        question(&Here { analysis, file: &file, offset })
    }
}

/// Each mention, in the words around it.
fn references(here: &Here) -> Result<Vec<Entry>, String> {
    const REACH: usize = 50;
    let index = &here.analysis.index;
    let mut indexes = HashMap::new();
    let entry = |Word { at, .. }: &Word| {
        let (text, range) = (index.text(&at.file), at.span.range());
        let lines = indexes.entry(at.file.clone()).or_insert_with(|| LineIndex::new(text));
        let before = &text[text.ceil_char_boundary(range.start.saturating_sub(REACH))..range.start];
        let after = &text[range.end..text.floor_char_boundary(range.end + REACH)];
        let cut = before.rsplit_once(['\n', '`']).or_else(|| before.split_once(' '));
        let before = cut.map_or(before, |(_, kept)| kept).trim_start();
        let after = after.split(['\n', '`']).next().unwrap_or_default();
        let place = format!("{}:{}", at.file, lines.position(at.span.start).line);
        let visit = Deed::Visit(at.file.to_string(), at.span.start);
        Entry::new(format!("{before}`{}`{after}", &text[range]), place, visit)
    };
    Ok(index.references(here.word()?).map(entry).collect())
}
