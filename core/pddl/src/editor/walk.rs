//! Fills an [`Index`] from syntax trees, taking whatever it finds for what would belong there.

use std::sync::Arc;

use super::index::{Declaration, Index, Kind, Parameter, Slot, Word};
use super::insert::Section;
use super::touches;
use crate::syntax::{Node, keywords, number, parse};
use crate::{Location, Source, Span};

const BUILT_IN: &[&str] = &["=", "increase", "intends", "delegated"];

/// What a stretch of another kind of file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fragment {
    Condition,
    /// Atoms of this kind. Each new variable in them is bound.
    Patterns(Kind),
    /// An object or a variable.
    Term,
    Uses(Kind),
    Declares(Kind),
}

/// Reads one file.
pub struct Walker<'i, 'a> {
    index: &'i mut Index<'a>,
    source: Source<'a>,
    file: Arc<str>,
    /// The folder of the story whose names are being used.
    pub story: Arc<str>,
    /// Where the text being walked starts in the file.
    shift: u32,
    /// The words that bind variables, innermost last. Some may have gone out of scope.
    binders: Vec<usize>,
    /// While in a pattern, the scope of its variables.
    pattern: Option<Span>,
}

impl<'i, 'a> Walker<'i, 'a> {
    pub fn new(index: &'i mut Index<'a>, source: Source<'a>, story: &str) -> Self {
        index.texts.insert(source.name, source.text);
        let (file, story) = (source.name.into(), story.into());
        Self { index, source, file, story, shift: 0, binders: Vec::new(), pattern: None }
    }

    /// Reads the whole file as a domain or a problem.
    pub fn pddl(mut self) {
        for root in &parse(self.source).0.roots {
            let (head, body) = split(root);
            self.add(head, root, Kind::Keyword, Slot::Root);
            let is_problem =
                body.first().and_then(Node::form).is_some_and(|it| it.head == "problem");
            let known =
                if is_problem { keywords::PROBLEM_SECTIONS } else { keywords::DOMAIN_SECTIONS };
            self.note_section(if is_problem { "problem" } else { "domain" }, root);
            body.iter().for_each(|section| self.section(section, known));
        }
    }

    /// Reads part of the file. The variables of a pattern can be used throughout `scope`.
    pub fn fragment(&mut self, span: Span, holds: Fragment, scope: Span) {
        let text = &self.source.text[span.range()];
        self.shift = span.start;
        self.pattern = matches!(holds, Fragment::Patterns(_)).then_some(scope);
        for node in &parse(Source { text, ..self.source }).0.roots {
            match holds {
                Fragment::Condition => self.formula(node, Slot::Condition),
                Fragment::Patterns(kind) => self.atom(node, kind, Slot::Atom),
                Fragment::Term => self.term(node, Slot::Term),
                Fragment::Uses(kind) => _ = self.add(node, node, kind, Slot::Name),
                Fragment::Declares(kind) => {
                    _ = self.declare(node, node, kind, Declaration::default())
                }
            }
        }
        (self.shift, self.pattern) = (0, None);
    }

    /// Reads the name in a placeholder.
    pub fn mention(&mut self, span: Span, kind: Kind) {
        self.push(&self.source.text[span.range()].to_lowercase(), span, kind, Slot::Prose);
    }

    /// Binds a variable that is written nowhere.
    pub fn presume(&mut self, variable: &str, scope: Span) {
        let nowhere = Span { start: scope.start, end: scope.start };
        let word = self.push(variable, nowhere, Kind::Variable, Slot::Name);
        self.bind(word, Declaration { scope, ..Declaration::default() });
    }

    fn section(&mut self, node: &Node, known: &'static [&'static str]) {
        let (head, body) = split(node);
        let keyword = head.symbol().unwrap_or_default();
        self.add(head, node, Kind::Keyword, Slot::Section(known));
        if keyword.starts_with(':') {
            self.note_section(keyword, node);
        }
        let mut each =
            |visit: &dyn Fn(&mut Self, &Node)| body.iter().for_each(|it| visit(self, it));
        match keyword {
            "domain" => {
                each(&|it, name| _ = it.declare(name, name, Kind::Domain, Declaration::default()))
            }
            ":domain" => each(&|it, name| _ = it.add(name, name, Kind::Domain, Slot::Name)),
            ":requirements" => {
                each(&|it, word| _ = it.add(word, word, Kind::Keyword, Slot::Requirement))
            }
            ":predicates" => each(&|it, node| it.signature(node, Kind::Predicate)),
            ":functions" => each(&|it, node| it.signature(node, Kind::Function)),
            ":init" => each(&|it, node| it.formula(node, Slot::Atom)),
            ":goal" => each(&|it, node| it.formula(node, Slot::Condition)),
            ":metric" => each(&|it, node| match node.list() {
                Some(_) => it.atom(node, Kind::Function, Slot::Atom),
                None => _ = it.add(node, node, Kind::Keyword, Slot::Name),
            }),
            ":types" => _ = self.typed_list(body, Kind::Type, node.span),
            ":constants" | ":objects" => _ = self.typed_list(body, Kind::Object, node.span),
            ":action" | ":special-action" => self.action(node, body),
            ":axiom" => _ = self.fields(node, body, keywords::AXIOM_FIELDS),
            ":derived" if !body.is_empty() => {
                let (name, parameters) = split(&body[0]);
                self.add(name, &body[0], Kind::Predicate, Slot::Name);
                self.typed_list(parameters, Kind::Variable, node.span);
                body[1..].iter().for_each(|part| self.formula(part, Slot::Condition));
            }
            _ => {}
        }
    }

    fn note_section(&mut self, keyword: &str, node: &Node) {
        let Some(items) = node.list() else { return };
        let (at, story) = (self.location(node.span), self.story.clone());
        self.index.sections.push(Section::new(keyword, at, story, items));
    }

    fn signature(&mut self, node: &Node, kind: Kind) {
        let Some((name, rest)) = node.list().and_then(<[_]>::split_first) else { return };
        let word = self.declare(name, node, kind, Declaration::default());
        let parameters = self.typed_list(rest, Kind::Variable, node.span);
        self.set_parameters(word, parameters);
    }

    fn action(&mut self, node: &Node, body: &[Node]) {
        let name = body.first().filter(|it| it.symbol().is_some_and(|it| !it.starts_with(':')));
        let word = name.and_then(|it| self.declare(it, it, Kind::Action, Declaration::default()));
        let fields = &body[usize::from(name.is_some())..];
        let parameters = self.fields(node, fields, keywords::ACTION_FIELDS);
        self.set_parameters(word, parameters);
    }

    fn set_parameters(&mut self, word: Option<usize>, parameters: Vec<Parameter>) {
        if let Some(declaration) = word.and_then(|word| self.index.words[word].declares.as_mut()) {
            declaration.parameters = parameters;
        }
    }

    fn fields(
        &mut self,
        owner: &Node,
        nodes: &[Node],
        known: &'static [&'static str],
    ) -> Vec<Parameter> {
        let binds = |key: &Node| matches!(key.symbol(), Some(":parameters" | ":vars"));
        // The parameters hold throughout, even where they are written last.
        let mut parameters = Vec::new();
        if let Some([_, list]) = nodes.windows(2).find(|pair| binds(&pair[0])) {
            self.note_section(":parameters", list);
            parameters =
                self.typed_list(list.list().unwrap_or_default(), Kind::Variable, owner.span);
        }
        let mut field = "";
        for node in nodes {
            let starts_field = node.symbol().is_some_and(|word| word.starts_with(':'));
            match (field, node.symbol()) {
                (":precondition" | ":context", _) if !starts_field => {
                    self.formula(node, Slot::Condition)
                }
                (":effect" | ":implies", _) if !starts_field => self.formula(node, Slot::Effect),
                (_, Some(_)) => _ = self.add(node, node, Kind::Keyword, Slot::Field(known)),
                (":parameters" | ":vars", None) => {}
                (":agents" | ":consent", None) => {
                    node.list().into_iter().flatten().for_each(|it| self.term(it, Slot::Term));
                }
                // Under a misspelt field, the names are still worth knowing.
                (_, None) => self.formula(node, Slot::Condition),
            }
            field = node.symbol().unwrap_or_default();
        }
        parameters
    }

    /// Declares each name in `a b - type c`.
    fn typed_list(&mut self, nodes: &[Node], kind: Kind, scope: Span) -> Vec<Parameter> {
        let scope = self.location(scope).span;
        let mut declared = Vec::new();
        let mut rest = nodes;
        while !rest.is_empty() {
            let dash = rest.iter().position(|node| node.symbol() == Some("-"));
            let (names, after) = rest.split_at(dash.unwrap_or(rest.len()));
            // In `?a - ?b`, the type has yet to be written.
            let written =
                after.get(1).filter(|it| it.symbol().is_none_or(|it| !it.starts_with('?')));
            let types = written.map(|node| self.types(node)).unwrap_or_default();
            for node in names {
                let Some(name) = node.symbol() else { continue };
                self.declare(
                    node,
                    node,
                    kind,
                    Declaration { scope, types: types.clone(), parameters: Vec::new() },
                );
                declared.push(Parameter { name: name.to_owned(), types: types.clone() });
            }
            rest = after.get(1 + usize::from(written.is_some())..).unwrap_or_default();
        }
        declared
    }

    fn types(&mut self, node: &Node) -> Vec<String> {
        let mut names = std::slice::from_ref(node);
        if let Some((either, rest)) = node.list().and_then(<[_]>::split_first) {
            self.add(either, node, Kind::Keyword, Slot::Name);
            names = rest;
        }
        names.iter().for_each(|name| _ = self.add(name, name, Kind::Type, Slot::Name));
        names.iter().filter_map(Node::symbol).map(str::to_owned).collect()
    }

    fn formula(&mut self, node: &Node, slot: Slot) {
        let (head, parts) = split(node);
        let Some(word) = head.symbol() else {
            let items = node.list().unwrap_or_default();
            return items.iter().for_each(|item| self.formula(item, slot.clone()));
        };
        if word.starts_with('?') {
            return node
                .list()
                .unwrap_or(std::slice::from_ref(node))
                .iter()
                .for_each(|it| self.term(it, Slot::Term));
        }
        if !keywords::CONNECTIVES.contains(&word) && !BUILT_IN.contains(&word) {
            return self.atom(node, Kind::Predicate, slot);
        }
        self.add(head, node, Kind::Keyword, slot.clone());
        for (position, part) in parts.iter().enumerate() {
            match (word, position, part.list()) {
                ("exists" | "forall", 0, Some(variables)) => {
                    self.typed_list(variables, Kind::Variable, node.span);
                }
                ("when", 0, _) | ("intends" | "delegated", _, Some(_)) => {
                    self.formula(part, Slot::Condition);
                }
                ("=" | "increase", _, Some(_)) => self.atom(part, Kind::Function, Slot::Atom),
                _ if BUILT_IN.contains(&word) => self.term(part, Slot::Term),
                // `(not open chest)` is read as `(not (open chest))` in `:init`.
                ("not", 1.., None) => self.term(part, Slot::Term),
                ("not", ..) if slot == Slot::Effect => self.formula(part, Slot::Atom),
                _ => self.formula(part, slot.clone()),
            }
        }
    }

    fn atom(&mut self, node: &Node, kind: Kind, slot: Slot) {
        let (head, arguments) = split(node);
        let Some(of) = self.add(head, node, kind, slot) else { return };
        for (position, argument) in arguments.iter().enumerate() {
            self.term(argument, Slot::Argument { of, position });
        }
    }

    fn term(&mut self, node: &Node, slot: Slot) {
        // A list here follows a misspelt connective, or a forgotten parenthesis.
        let Some(name) = node.symbol() else { return self.formula(node, Slot::Condition) };
        if name == "-" || (slot == Slot::Term && number(name).is_some()) {
            return;
        }
        let kind = if name.starts_with('?') { Kind::Variable } else { Kind::Object };
        let word = self.push(name, node.span, kind, slot);
        let Some(scope) = self.pattern.filter(|_| kind == Kind::Variable) else { return };
        // A pattern within another shares its variables.
        if self.index.words[word].binder.is_none() {
            self.bind(word, Declaration { scope, ..Declaration::default() });
        }
    }

    fn declare(
        &mut self,
        node: &Node,
        within: &Node,
        kind: Kind,
        what: Declaration,
    ) -> Option<usize> {
        let word = self.add(node, within, kind, Slot::Name)?;
        if kind == Kind::Variable {
            self.bind(word, what);
        } else {
            self.index.words[word].declares = Some(Box::new(what));
        }
        Some(word)
    }

    fn bind(&mut self, word: usize, declaration: Declaration) {
        let words = &mut self.index.words;
        let has_ended = |binder: &mut usize| {
            words[*binder]
                .declares
                .as_ref()
                .is_some_and(|it| it.scope.end <= declaration.scope.start)
        };
        while self.binders.pop_if(has_ended).is_some() {}
        self.binders.push(word);
        words[word].binder = Some(word);
        words[word].declares = Some(Box::new(declaration));
    }

    /// Records a symbol, which is either `within` itself or the first item of that list.
    fn add(&mut self, node: &Node, within: &Node, kind: Kind, slot: Slot) -> Option<usize> {
        let word = self.push(node.symbol()?, node.span, kind, slot);
        self.index.words[word].is_head = within.list().is_some();
        Some(word)
    }

    fn push(&mut self, name: &str, span: Span, kind: Kind, slot: Slot) -> usize {
        let (at, story) = (self.location(span), self.story.clone());
        let words = &mut self.index.words;
        let binds = |&binder: &usize| {
            let Word { name: bound, declares, .. } = &words[binder];
            bound == name && declares.as_ref().is_some_and(|it| touches(it.scope, at.span.start))
        };
        let binders = if kind == Kind::Variable { &self.binders[..] } else { &[] };
        let binder = binders.iter().rev().copied().find(binds);
        let name = name.to_owned();
        words.push(Word { at, story, name, kind, slot, is_head: false, binder, declares: None });
        words.len() - 1
    }

    fn location(&self, Span { start, end }: Span) -> Location {
        let span = Span { start: start + self.shift, end: end + self.shift };
        Location { file: self.file.clone(), span }
    }
}

/// A list's first item and the rest. A lone symbol is a list whose parentheses are still to come.
fn split<'n, 't>(node: &'n Node<'t>) -> (&'n Node<'t>, &'n [Node<'t>]) {
    node.list().and_then(<[_]>::split_first).unwrap_or((node, &[]))
}
