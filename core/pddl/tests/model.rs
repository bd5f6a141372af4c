//! What checking yields when nothing is wrong.

mod common;

use common::{DOMAIN, PROBLEM, check};
use plotwright_pddl::model::*;
use plotwright_pddl::{Location, Span, check_query};

fn ferry() -> Model {
    let checked = check(DOMAIN, PROBLEM);
    assert_eq!(checked.diagnostics, []);
    checked.value.unwrap()
}

fn members<'a>(model: &'a Model, name: &str) -> Vec<&'a str> {
    let kind = model.types.iter().find(|kind| kind.name == name).unwrap();
    kind.members.iter().map(|member| &*model.objects[member.index()].name).collect()
}

#[test]
fn types_list_their_objects_and_no_labels() {
    let problem = PROBLEM.replace("(at barrel quay)", "(at barrel reef) (AT marta QUAY)");
    let model = check(DOMAIN, &problem).value.unwrap();
    assert_eq!(members(&model, "object"), ["quay", "marta", "tomas", "barrel", "island"]);
    assert_eq!(members(&model, "thing"), ["marta", "tomas", "barrel"]);
    assert_eq!(members(&model, "pilot"), ["marta"]);
    let init: Vec<String> = model.init.iter().map(|fact| model.fact_text(fact)).collect();
    assert_eq!(init, ["(at marta quay)", "(at barrel reef)", "(linked quay island)"]);
}

#[test]
fn schemas_keep_their_variables_costs_and_agents() {
    let model = ferry();
    let cross = &model.schemas[0];
    let names: Vec<&str> = cross.variables.iter().map(|variable| &*variable.name).collect();
    assert_eq!((cross.arity, names), (3, vec!["who", "from", "to", "load"]));
    assert_eq!(cross.agents, Some(vec![Term::Variable(VariableId(0))]));
    let Formula::And(conditions) = &cross.precondition else { panic!() };
    assert!(matches!(&conditions[3], Formula::Or(parts) if matches!(parts[0], Formula::Not(_))));
    let Effect::And(effects) = &cross.effect else { panic!() };
    assert!(matches!(
        effects[..],
        [Effect::Delete(_), Effect::Add(_), Effect::Forall(..), Effect::Cost(Cost::Function(..))]
    ));
    assert_eq!(model.range_of(&model.schemas[1].variables[1]), [ObjectId(1), ObjectId(3)]);
    assert!(model.has_costs);
    assert_eq!(model.function_values[0].value, 3.0);
    assert_eq!((model.axioms.len(), model.intentions.len()), (1, 1));
}

#[test]
fn expressions_are_goals_and_range_over_nothing() {
    let order = "(:action order :parameters (?a ?b - person ?goal - expression)
        :effect (and (delegated ?a ?goal ?b) (not (intends ?a ?goal)))) (:axiom";
    let model = check(&DOMAIN.replace("(:axiom", order), PROBLEM).value.unwrap();
    assert!(members(&model, "expression").is_empty());
    let Effect::And(effects) = &model.schemas[2].effect else { panic!() };
    let [Effect::Adopt(adopted), Effect::Abandon(_)] = &effects[..] else { panic!() };
    assert!(matches!(adopted.goal, Objective::Variable(VariableId(2))));
    assert_eq!(adopted.delegate, Some(Term::Variable(VariableId(1))));
}

/// The oracle raises strata until they settle, which they do only if the rules are stratified.
#[test]
fn strata_agree_with_a_naive_fixpoint() {
    const COUNT: usize = 6;
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let edges: Vec<_> = (0..random.usize(..10))
            .map(|_| (random.usize(..COUNT), random.usize(..COUNT), random.u8(..4) == 0))
            .collect();
        let mut rules: String = (0..COUNT).map(|head| format!("(:derived (p{head}) ())")).collect();
        for &(head, read, negated) in &edges {
            rules +=
                &format!("(:derived (p{head}) ({} (p{read})))", ["and", "not"][negated as usize]);
        }
        let mut strata = [0; COUNT];
        for &(head, read, negated) in edges.iter().cycle().take(edges.len() * 100) {
            strata[head] = strata[head].max(strata[read] + u32::from(negated));
        }
        let settles = strata.iter().all(|&stratum| stratum < COUNT as u32);

        let model =
            check(&format!("(define (domain d) {rules})"), "(define (problem p) (:goal ()))");
        let found = model
            .value
            .map(|model| std::array::from_fn(|index| model.predicates[index].stratum.unwrap()));
        assert_eq!(found, settles.then_some(strata), "{rules}");
    }
}

#[test]
fn a_query_starts_with_its_free_variables() {
    let model = ferry();
    let text = "(exists (?p - shore) (AT ?Who ?p))";
    let query = check_query(&model, text, &Location::default(), &["who".into()]).value.unwrap();
    let terms = vec![Term::Variable(VariableId(0)), Term::Variable(VariableId(1))];
    let at = Formula::Atom(Atom { predicate: model.predicate_named("at", 2).unwrap(), terms });
    assert_eq!(query.formula, Formula::Exists(vec![VariableId(1)], Box::new(at)));
    assert_eq!(model.range_of(&query.variables[0]).len(), 5);
    assert_eq!(model.range_of(&query.variables[1]).len(), 2);
}

#[test]
fn a_query_reports_inside_its_location() {
    let model = ferry();
    let at = Location { file: "story.xml".into(), span: Span { start: 100, end: 112 } };
    for (text, range, message, hint) in [
        ("(tierd marta)", 101..106, "unknown predicate `tierd`", "`tired`"),
        ("(tired martha)", 107..112, "unknown object `martha`", "`marta`"),
        ("(tired ?x)", 107..109, "unbound variable `?x`", "exists"),
        ("(not (foggy)", 100..104, "`(not` is never closed", "at the end"),
        ("tired marta", 100..105, "expected a condition, found `tired`", "parentheses"),
        ("", 100..100, "expected a condition", "predicate"),
    ] {
        let checked = check_query(&model, text, &at, &[]);
        let [found] = &checked.diagnostics[..] else { panic!("{:?}", checked.diagnostics) };
        assert_eq!(
            (&*found.file, found.span.range(), &*found.message),
            ("story.xml", range, message)
        );
        assert!(found.hint.as_ref().unwrap().contains(hint) && checked.value.is_none());
    }
}
