//! A checked and ground story, ready to play.

use plotwright_pddl::model::{Model, Query};
use plotwright_pddl::{Checked, Diagnostic, check};
use plotwright_planner::{Extras, Task, ground};

use crate::package::check_encoding;
use crate::{Cast, Package, Perception, Script, Writer};

pub struct Story {
    pub model: Model,
    pub script: Script,
    pub task: Task,
    pub cast: Cast,
    pub perception: Perception,
    pub(crate) writer: Writer,
}

impl Story {
    /// Parses, checks and grounds a package, reporting as many of its mistakes as possible.
    pub fn load(package: &Package) -> Checked<Self> {
        let mut diagnostics = Vec::new();
        let model = read_model(package, &mut diagnostics);
        let script = read_script(package, model.as_ref(), &mut diagnostics);
        let value = model.zip(script).and_then(|(model, script)| {
            Self::assemble(model, script).map_err(|error| diagnostics.push(error)).ok()
        });
        Checked { value, diagnostics }
    }

    fn assemble(model: Model, script: Script) -> Result<Self, Diagnostic> {
        let unconditional = Query::default();
        let endings = script.endings.iter();
        let queries: Vec<&Query> =
            endings.map(|e| e.condition.as_ref().unwrap_or(&unconditional)).collect();
        let task = ground(&model, &Extras { queries: &queries, ..Extras::default() })?;
        let cast = Cast::new(&model, &script, &task);
        let perception = Perception::new(&model, &task, cast.player);
        let writer = Writer::new(&model, &script, cast.player);
        Ok(Self { model, script, task, cast, perception, writer })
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
    model: Option<&Model>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Script> {
    let Some(source) = package.source(Package::SCRIPT) else { return Some(Script::default()) };
    check_encoding(source, None).map_err(|error| diagnostics.push(error)).ok()?;
    let checked = Script::read(source, model);
    diagnostics.extend(checked.diagnostics);
    checked.value
}
