//! The PDDL of each level, and the one model that has all their names.

use std::rc::Rc;

use indexmap::IndexMap;
use plotwright_pddl::model::{Model, Predicate};
use plotwright_pddl::{Diagnostic, Source, check_each, did_you_mean};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::import::Import;
use super::levels::MAX_LEVELS;
use crate::Package;
use crate::package::check_encoding;
use crate::xml::{Element, MAX_DIAGNOSTICS};

/// One domain and problem, in the story's ids.
pub struct Setting {
    pub model: Model,
    /// The story's id of the first of its schemas.
    pub first_schema: usize,
}

/// The story's model, and each level's setting.
pub fn read(
    story: Element,
    package: &Package,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Model, Vec<Rc<Setting>>)> {
    let levels: Vec<Element> = story.named("level").take(MAX_LEVELS).collect();
    let pairs =
        levels.iter().map(|&level| files_of(level, package).map_err(|it| diagnostics.push(it)));
    let pairs: Vec<_> = pairs.collect();
    let pairs: Vec<[Source; 2]> = pairs.into_iter().collect::<Result<_, _>>().ok()?;

    let mut by_domain = IndexMap::<&str, (Source, Vec<Source>), FxBuildHasher>::default();
    for &[domain, problem] in &pairs {
        let problems = &mut by_domain.entry(domain.name).or_insert((domain, Vec::new())).1;
        if problems.iter().all(|it| it.name != problem.name) {
            problems.push(problem);
        }
    }
    let (mut merged, mut settings) = (Model::default(), FxHashMap::default());
    let mut reported = FxHashSet::default();
    for (domain, problems) in by_domain.into_values() {
        let first_schema = merged.schemas.len();
        for (problem, checked) in problems.iter().zip(check_each(domain, &problems, false)) {
            for found in checked.diagnostics {
                let has_room =
                    diagnostics.len() < MAX_DIAGNOSTICS * (1 + usize::from(found.is_error()));
                if has_room
                    && reported.insert((found.file.clone(), found.span, found.message.clone()))
                {
                    diagnostics.push(found);
                }
            }
            let Some(model) = checked.value else { continue };
            let model = match Import::joining(&mut merged, &model) {
                Ok(import) => import.whole(&merged, model),
                Err((message, hint)) => {
                    let first = pairs.iter().position(|pair| pair[0].name == domain.name)?;
                    diagnostics.push(
                        Diagnostic::error(&levels[first].location(), message).with_hint(hint),
                    );
                    return None;
                }
            };
            if merged.schemas.len() == first_schema {
                merged.schemas.extend_from_slice(&model.schemas);
            }
            if settings.is_empty() {
                merged.domain_name.clone_from(&model.domain_name);
            }
            settings.insert([domain.name, problem.name], Rc::new(Setting { model, first_schema }));
        }
    }
    let each = pairs.iter().map(|pair| settings.get(&pair.map(|it| it.name)).cloned());
    Some((merged, each.collect::<Option<_>>()?))
}

/// A level's domain and problem: those in its folder, or else the story's.
fn files_of<'p>(level: Element, package: &'p Package) -> Result<[Source<'p>; 2], Diagnostic> {
    let folder = level.attribute("folder");
    let path = folder.as_ref().map(|it| it.as_str().trim().replace('\\', "/"));
    let path = path.as_deref().map(|it| it.trim_start_matches("./").trim_end_matches('/'));
    let own = [Package::DOMAIN, Package::PROBLEM]
        .map(|name| package.source(&format!("{}/{name}", path?)));
    if let (Some((folder, path)), [None, None]) = (folder.as_ref().zip(path), own) {
        let folders = package.files.keys().filter_map(|name| Some(name.rsplit_once('/')?.0));
        let usual = || "put the level's `problem.pddl` there, or remove `folder`".to_string();
        let message = format!("the story has no folder `{path}` with a domain or a problem in it");
        let hint = did_you_mean(path, folders).unwrap_or_else(usual);
        return Err(Diagnostic::error(&folder.location(), message).with_hint(hint));
    }
    let file = |own: Option<Source<'p>>, name: &str| {
        let source = own.or_else(|| package.source(name)).ok_or_else(|| {
            let hint = "put one beside story.xml for all levels, or in this level's `folder`";
            Diagnostic::error(&level.location(), format!("this level has no `{name}`"))
                .with_hint(hint)
        })?;
        check_encoding(source, Some(';')).map(|()| source)
    };
    Ok([file(own[0], Package::DOMAIN)?, file(own[1], Package::PROBLEM)?])
}

/// A milestone with an `if` declares its predicate, if nothing else has.
pub fn declare_milestones(story: Element, model: &mut Model) {
    let mut known: FxHashSet<String> = model.predicates.iter().map(|it| it.name.clone()).collect();
    let milestones = story.named("level").flat_map(|level| level.named("milestone"));
    for is in milestones.filter(|it| it.value("if").is_some()).filter_map(|it| it.value("is")) {
        let mut words = is.trim().trim_matches(['(', ')']).split_whitespace();
        if let Some(name) =
            words.next().map(str::to_lowercase).filter(|it| known.insert(it.clone()))
        {
            model.predicates.push(Predicate { name, arity: words.count(), stratum: None });
        }
    }
}
