//! A checked and ground story, ready to play.

use std::rc::Rc;

use plotwright_pddl::model::{Model, Query};
use plotwright_pddl::{Checked, Diagnostic, LineIndex, check_each};
use plotwright_planner::{Extras, Task, ground};

use crate::cases::Cases;
use crate::direction::Direction;
use crate::package::check_encoding;
use crate::saga::{FateNames, Saga};
use crate::script::settings::{self, Setting};
use crate::xml::Document;
use crate::{Attribute, Cast, Latitude, Minds, Package, Perception, Script, Variety, Writer};

pub struct Story {
    pub model: Model,
    pub script: Script,
    pub task: Task,
    pub cast: Cast,
    pub perception: Perception,
    pub attributes: Vec<Attribute>,
    pub direction: Direction,
    /// Only the authored world, unless the story comes from [`Story::varied`].
    pub variety: Variety,
    /// Set if the story comes from [`Story::varied`] with `minds`.
    pub minds: Option<Minds>,
    /// Set if the story has levels, or comes from [`Story::varied`] with `ensemble`. Then the
    /// facts of `task` are the record, and its actions are the reader's moves.
    pub saga: Option<Saga>,
    /// Empty if the package has no `cases.xml`.
    pub cases: Rc<Cases>,
    pub(crate) writer: Writer,
    pub(crate) domain_lines: LineIndex,
    /// The story that this one was varied from.
    pub(crate) authored: Option<Rc<Story>>,
}

impl Story {
    /// Parses, checks and grounds a package, reporting as many of its mistakes as possible.
    pub fn load(package: &Package) -> Checked<Self> {
        let mut diagnostics = Vec::new();
        let value = read(package, &mut diagnostics).and_then(|(model, script, settings)| {
            let story = match script.levels.is_empty() {
                true => Self::as_authored(model, script, package),
                false => Self::of_levels(model, script, &settings),
            };
            story.map_err(|error| diagnostics.push(error)).ok()
        });
        let value = value.filter(|story| {
            let advice = story.advice().map_err(|error| diagnostics.push(error));
            diagnostics.extend(advice.into_iter().flatten().chain(story.direction_advice()));
            !diagnostics.iter().any(Diagnostic::is_error)
        });
        let cases = Cases::of(package).map_err(|error| diagnostics.push(error)).ok();
        let value = value.zip(cases).map(|(story, cases)| Self { cases: Rc::new(cases), ..story });
        Checked { value, diagnostics }
    }

    /// The mistakes that show only once the story is ground as its own manager needs it.
    fn advice(&self) -> Result<Vec<Diagnostic>, Diagnostic> {
        let warnings = |story: &Self| story.saga.as_ref().map(|saga| saga.warnings.clone());
        let advice = match self.script.manager.as_ref().map(|(name, _)| name.as_str()) {
            _ if self.saga.is_some() => warnings(self),
            Some("ensemble") => warnings(&self.as_one_level()?),
            Some("pruned") => {
                let story = self.ground_again(Latitude { minds: true, ..Latitude::default() })?;
                story.map(|story| story.idle_minds())
            }
            _ => None,
        };
        Ok(advice.unwrap_or_default())
    }

    /// The mistakes that show without grounding, which is quick enough for every keystroke.
    pub fn proofread(package: &Package) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        read(package, &mut diagnostics);
        diagnostics
    }

    fn as_authored(model: Model, script: Script, package: &Package) -> Result<Self, Diagnostic> {
        let queries = script.ending_queries();
        let queries: Vec<&Query> = queries.iter().collect();
        let task = ground(&model, &Extras { queries: &queries, ..Extras::default() })?;
        let variety = Variety::authored(&task);
        // The checker also accepts a domain and a problem that have each other's names.
        let file = model.schemas.first().and_then(|schema| package.source(&schema.location.file));
        let lines = LineIndex::new(file.map_or("", |source| source.text));
        Self::assemble(model, script, task, variety, lines)
    }

    pub(crate) fn assemble(
        model: Model,
        script: Script,
        task: Task,
        variety: Variety,
        domain_lines: LineIndex,
    ) -> Result<Self, Diagnostic> {
        let cast = Cast::new(&model, &script, &task);
        let perception = Perception::new(&model, &script, &task, cast.player)?;
        let attributes = Attribute::all(&model, &script, &task)?;
        let direction = Direction::new(&model, &script, &task, &cast)?;
        let writer = Writer::new(&model, &script, cast.player);
        let (minds, authored) = (None, None);
        Ok(Self {
            model,
            script,
            task,
            cast,
            perception,
            attributes,
            direction,
            variety,
            minds,
            saga: None,
            cases: Rc::default(),
            writer,
            domain_lines,
            authored,
        })
    }

    pub fn title(&self) -> &str {
        self.writer.title()
    }
}

/// The model, the script and each level's setting.
fn read(
    package: &Package,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Model, Script, Vec<Rc<Setting>>)> {
    let source = package.source(Package::SCRIPT);
    let parse = |source| check_encoding(source, None).and_then(|()| Document::parse(source));
    let document = match source.map(parse).transpose() {
        Ok(document) => document,
        Err(error) => {
            // What an ensemble's PDDL must be, and where, only its script can say.
            if !source.is_some_and(|it| it.text.contains("<level") || it.text.contains("ensemble"))
            {
                read_model(package, true, diagnostics);
            }
            diagnostics.push(error);
            return None;
        }
    };
    let Some(document) = document else {
        return Some((read_model(package, true, diagnostics)?, Script::default(), Vec::new()));
    };
    let root = document.root();
    let has_levels = root.named("level").next().is_some();
    let is_ensemble =
        has_levels || root.has("manager", "ensemble") || root.named("ensemble").next().is_some();
    let (mut model, settings) = match has_levels {
        true => settings::read(root, package, diagnostics).unzip(),
        false => (read_model(package, !is_ensemble, diagnostics), None),
    };
    if let Some(model) = model.as_mut().filter(|_| is_ensemble) {
        FateNames::declare(model);
        settings::declare_milestones(root, model);
    }
    let checked = Script::of(&document, model.as_mut(), package);
    diagnostics.extend(checked.diagnostics);
    Some((model?, checked.value?, settings.unwrap_or_default()))
}

fn read_model(
    package: &Package,
    needs_goal: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Model> {
    let [domain, problem] = [Package::DOMAIN, Package::PROBLEM].map(|path| {
        let readable = |source| check_encoding(source, Some(';')).map(|()| source);
        package.require(path).and_then(readable).map_err(|error| diagnostics.push(error)).ok()
    });
    let checked = check_each(domain?, &[problem?], needs_goal).remove(0);
    diagnostics.extend(checked.diagnostics);
    checked.value
}
