//! The PDDL of EM-Glue's handshake.
//!
//! The checker reads all of it. The original managers read far less, so [`write`] keeps to that.

use plotwright_pddl::model::{
    Atom, Effect, Formula, Model, ObjectId, PredicateId, Schema, Term, TypeId, Variable, VariableId,
};
use plotwright_pddl::syntax::{self, Node, Tree};
use plotwright_pddl::{Checked, Source, check_each};

use crate::ledger::Ledger;
use crate::wire::Command;

/// Stands in for `object`, which the original managers do not know as a parameter's type.
const ROOT: &str = "any_entity";

/// The name of an object or type in lower case and without hyphens, which the original managers
/// refuse there.
pub fn wire_name(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// Reads an environment's world, which needs no goal. Entities keep the problem's letter case.
pub fn read(domain: Source, problem: Source) -> Checked<Ledger> {
    let Checked { value, diagnostics } = check_each(domain, &[problem], false).remove(0);
    let value = value.map(|model| {
        let mut ledger = Ledger::new(model, domain.text);
        for node in section(&syntax::parse(problem).0, ":objects") {
            ledger.respell(&problem.text[node.span.range()]);
        }
        ledger
    });
    Checked { value, diagnostics }
}

pub(crate) fn section<'t>(tree: &'t Tree, keyword: &str) -> impl Iterator<Item = &'t Node<'t>> {
    let sections = tree.roots.iter().filter_map(Node::list).flatten().filter_map(Node::form);
    sections.filter(move |section| section.head == keyword).flat_map(|section| section.arguments)
}

/// Each type's declared parents, which a model does not keep.
pub(crate) fn parents(model: &Model, domain: &str) -> Vec<Vec<TypeId>> {
    let id = |node: &Node| {
        model.types.iter().position(|kind| Some(&*kind.name) == node.symbol()).map(TypeId::new)
    };
    let (tree, _) = syntax::parse(Source { name: "", text: domain });
    let mut parents = vec![Vec::new(); model.types.len()];
    let mut group: Vec<TypeId> = Vec::new();
    let mut nodes = section(&tree, ":types");
    while let Some(node) = nodes.next() {
        if node.symbol() == Some("-") {
            let named = nodes.next().map(|node| node.list().unwrap_or(std::slice::from_ref(node)));
            for child in group.drain(..) {
                // The original's domain ends a group with a line break alone, which in plain
                // PDDL makes a type its own parent.
                let named = named.into_iter().flatten().filter_map(id);
                parents[child.index()].extend(named.filter(|&parent| parent != child));
            }
        } else {
            group.extend(id(node));
        }
    }
    parents
}

/// A world as an environment sends it.
#[derive(Clone, Debug)]
pub struct Written {
    pub domain: String,
    pub problem: String,
    /// The predicates and actions that the dialect cannot express, each with the reason.
    pub left_out: Vec<String>,
}

/// Whether the dialect can express a predicate. Updates should leave out the facts of any other.
pub fn carries(model: &Model, id: PredicateId) -> bool {
    let predicate = &model.predicates[id.index()];
    let first = model.predicates.iter().position(|other| other.name == predicate.name);
    predicate.arity <= 2 && predicate.stratum.is_none() && first == Some(id.index())
}

/// Writes the ledger's world and records, with the actions that the environment `offers`.
pub fn write(ledger: &Ledger, offers: impl Fn(&Schema) -> bool) -> Written {
    let mut left_out = Vec::new();
    let domain = write_domain(ledger, offers, &mut left_out);
    Written { domain, problem: write_problem(ledger), left_out }
}

fn type_name(model: &Model, kind: TypeId) -> String {
    if kind.index() == 0 { ROOT.into() } else { wire_name(&model.types[kind.index()].name) }
}

/// One type a line, parents first. The dialect gives each a single parent.
fn write_types(ledger: &Ledger) -> String {
    let model = ledger.model();
    let mut text = format!("    {ROOT}\n");
    let mut is_written: Vec<bool> =
        (0..model.types.len()).map(|kind| type_name(model, TypeId::new(kind)) == ROOT).collect();
    for kind in (0..model.types.len()).map(TypeId::new) {
        let mut line = vec![kind];
        while let Some(&last) = line.last()
            && !std::mem::replace(&mut is_written[last.index()], true)
        {
            line.push(ledger.parents(last).iter().copied().max().unwrap_or_default());
        }
        for pair in line.windows(2).rev() {
            text += &format!("    {} - {}\n", type_name(model, pair[0]), type_name(model, pair[1]));
        }
    }
    text
}

fn write_domain(
    ledger: &Ledger,
    offers: impl Fn(&Schema) -> bool,
    left_out: &mut Vec<String>,
) -> String {
    let model = ledger.model();
    let mut text = format!(
        "(define (domain {})\n  (:requirements :typing :negative-preconditions \
         :disjunctive-preconditions :universal-preconditions)\n  (:types\n{}  )\n  (:predicates\n",
        model.domain_name,
        write_types(ledger)
    );
    for (id, predicate) in model.predicates.iter().enumerate() {
        let name = &predicate.name;
        if carries(model, PredicateId::new(id)) {
            // The widest type, as the original managers refuse an action with a wider parameter.
            let parameters = (0..predicate.arity).map(|place| format!(" ?x{place} - {ROOT}"));
            text += &format!("    ({name}{})\n", parameters.collect::<String>());
        } else {
            left_out.push(format!(
                "predicate `{name}`: it is derived, shares its name or has over two arguments"
            ));
        }
    }
    text += "  )\n";
    for schema in model.schemas.iter().filter(|schema| offers(schema)) {
        let writer = Writer { ledger, variables: &schema.variables, may_name_entities: false };
        match writer.action(schema) {
            Ok(action) => text += &action,
            Err(feature) => left_out.push(format!("action `{}`: it uses {feature}", schema.name)),
        }
    }
    text + ")\n"
}

fn write_problem(ledger: &Ledger) -> String {
    let model = ledger.model();
    let mut text = format!(
        "(define (problem {})\n  (:domain {})\n  (:objects\n",
        model.problem_name, model.domain_name
    );
    for (id, object) in model.objects.iter().enumerate() {
        let kinds = if object.types.is_empty() { &[TypeId(0)] } else { &object.types[..] };
        for &kind in kinds {
            let name = ledger.name(ObjectId::new(id));
            text += &format!("    {name} - {}\n", type_name(model, kind));
        }
    }
    text += "  )\n  (:init\n";
    for (fact, holds) in ledger.records().filter(|(fact, _)| carries(model, fact.predicate)) {
        text += &format!("    {}\n", ledger.literal(fact, holds));
    }
    let writer = Writer { ledger, variables: &model.goal.variables, may_name_entities: true };
    let goal = writer.condition(&model.goal.formula).unwrap_or_default();
    text + &format!("  )\n  (:goal {goal})\n)\n")
}

/// The text, or the feature that the dialect lacks.
type Expressed = Result<String, &'static str>;

struct Writer<'a> {
    ledger: &'a Ledger,
    variables: &'a [Variable],
    may_name_entities: bool,
}

fn list(head: &str, parts: impl Iterator<Item = Expressed>) -> Expressed {
    let parts = parts.map(|part| Ok(format!(" {}", part?))).collect::<Expressed>()?;
    Ok(format!("({head}{parts})"))
}

impl Writer<'_> {
    fn action(&self, schema: &Schema) -> Expressed {
        let parameters = (0..schema.arity).map(|id| self.typed(VariableId::new(id)));
        let mut effects = Vec::new();
        self.effects(&schema.effect, &mut effects);
        Ok(format!(
            "  (:{} {}\n    :parameters ({})\n    :precondition {}\n    :effect {}\n  )\n",
            if Command::is_special(&schema.name) { "special-action" } else { "action" },
            schema.name,
            parameters.collect::<Result<Vec<_>, _>>()?.join(" "),
            self.condition(&schema.precondition)?,
            list("and", effects.into_iter())?
        ))
    }

    fn variable(&self, id: VariableId) -> String {
        format!("?{}", wire_name(&self.variables[id.index()].name))
    }

    fn typed(&self, id: VariableId) -> Expressed {
        let [kind] = self.variables[id.index()].types[..] else { return Err("`either`") };
        Ok(format!("{} - {}", self.variable(id), type_name(self.ledger.model(), kind)))
    }

    fn atom(&self, atom: &Atom) -> Expressed {
        let model = self.ledger.model();
        if !carries(model, atom.predicate) {
            return Err("a predicate that is left out");
        }
        let term = |term: &Term| match *term {
            Term::Variable(id) => Ok(self.variable(id)),
            Term::Object(id) if self.may_name_entities => Ok(self.ledger.name(id).into()),
            Term::Object(_) => Err("a constant"),
        };
        list(&model.predicates[atom.predicate.index()].name, atom.terms.iter().map(term))
    }

    /// A formula, under `and` or `or`.
    fn condition(&self, formula: &Formula) -> Expressed {
        match formula {
            Formula::And(_) | Formula::Or(_) => self.formula(formula),
            _ => Ok(format!("(and {})", self.formula(formula)?)),
        }
    }

    fn formula(&self, formula: &Formula) -> Expressed {
        match formula {
            Formula::Atom(atom) => self.atom(atom),
            Formula::Equal(..) => Err("`=`"),
            Formula::Not(inner) => Ok(format!("(not {})", self.formula(inner)?)),
            Formula::And(parts) => list("and", parts.iter().map(|part| self.formula(part))),
            Formula::Or(parts) => list("or", parts.iter().map(|part| self.formula(part))),
            Formula::Forall(bound, body) => self.forall(bound, self.formula(body)?),
            Formula::Exists(bound, body) => {
                let never = self.forall(bound, format!("(not {})", self.formula(body)?))?;
                Ok(format!("(not {never})"))
            }
        }
    }

    /// The dialect's `forall` binds one variable.
    fn forall(&self, bound: &[VariableId], body: String) -> Expressed {
        let wrap = |body, &id| Ok(format!("(forall ({}) {body})", self.typed(id)?));
        bound.iter().rev().try_fold(body, wrap)
    }

    fn effects(&self, effect: &Effect, parts: &mut Vec<Expressed>) {
        match effect {
            Effect::Add(atom) => parts.push(self.atom(atom)),
            Effect::Delete(atom) => parts.push(self.atom(atom).map(|atom| format!("(not {atom})"))),
            Effect::And(effects) => effects.iter().for_each(|effect| self.effects(effect, parts)),
            Effect::When(..) => parts.push(Err("`when`")),
            Effect::Forall(bound, body) => {
                let mut inner = Vec::new();
                self.effects(body, &mut inner);
                parts
                    .push(list("and", inner.into_iter()).and_then(|body| self.forall(bound, body)));
            }
            // Costs and intentions are no part of an environment's state.
            Effect::Cost(_) | Effect::Adopt(_) | Effect::Abandon(_) => {}
        }
    }
}
