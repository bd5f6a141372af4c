//! A checked and ground story, ready to play.

use std::rc::Rc;

use plotwright_pddl::model::{Model, Query};
use plotwright_pddl::{Checked, Diagnostic, LineIndex, check};
use plotwright_planner::{Extras, Task, ground};

use crate::cases::Cases;
use crate::direction::Direction;
use crate::package::check_encoding;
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
        let mut model = read_model(package, &mut diagnostics);
        let script = read_script(package, model.as_mut(), &mut diagnostics);
        let value = model.zip(script).and_then(|(model, script)| {
            Self::as_authored(model, script, package).map_err(|error| diagnostics.push(error)).ok()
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

    /// The mistakes that show only once characters have minds, if the story's manager needs them.
    fn advice(&self) -> Result<Vec<Diagnostic>, Diagnostic> {
        if self.script.manager.as_ref().is_none_or(|(name, _)| name != "pruned") {
            return Ok(Vec::new());
        }
        let story = self.ground_again(Latitude { minds: true, ..Latitude::default() })?;
        Ok(story.map(|story| story.idle_minds()).unwrap_or_default())
    }

    /// The mistakes that show without grounding, which is quick enough for every keystroke.
    pub fn proofread(package: &Package) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        let mut model = read_model(package, &mut diagnostics);
        read_script(package, model.as_mut(), &mut diagnostics);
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

fn read_model(package: &Package, diagnostics: &mut Vec<Diagnostic>) -> Option<Model> {
    let [domain, problem] = [Package::DOMAIN, Package::PROBLEM].map(|path| {
        let readable = |source| check_encoding(source, Some(';')).map(|()| source);
        package.require(path).and_then(readable).map_err(|error| diagnostics.push(error)).ok()
    });
    let checked = check(domain?, problem?);
    diagnostics.extend(checked.diagnostics);
    checked.value
}

fn read_script(
    package: &Package,
    model: Option<&mut Model>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Script> {
    let Some(source) = package.source(Package::SCRIPT) else { return Some(Script::default()) };
    check_encoding(source, None).map_err(|error| diagnostics.push(error)).ok()?;
    let checked = Script::read(source, model, package);
    diagnostics.extend(checked.diagnostics);
    checked.value
}
