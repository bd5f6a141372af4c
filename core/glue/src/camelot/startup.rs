//! Building the problem's world in the engine, and adding the engine's furniture to the problem.

use std::collections::BTreeSet;

use fastrand::Rng;
use plotwright_pddl::model::ObjectId;

use super::catalogue::{Call, Catalogue, Look, Part};
use super::setting::Setting;
use crate::dialect::wire_name;
use crate::ledger::Ledger;

pub fn entities_of(ledger: &Ledger, kind: &str) -> Vec<ObjectId> {
    let all = (0..ledger.model().objects.len()).map(ObjectId::new);
    all.filter(|&entity| ledger.is_a(entity, kind)).collect()
}

/// Adds each place's furniture and positions, spelt as the engine spells them.
pub fn furnish(ledger: &mut Ledger, catalogue: &Catalogue) -> Result<(), String> {
    // One can walk to a character.
    for character in entities_of(ledger, "character") {
        let name = ledger.name(character).to_owned();
        ledger.add_entity(&name, "position")?;
    }
    let mut known = BTreeSet::new();
    for location in entities_of(ledger, "location") {
        let place = ledger.name(location).to_lowercase();
        ledger.respell(&place);
        for part in &catalogue.place(&place)?.parts {
            let name = format!("{place}.{}", part.name);
            known.insert(declare(ledger, &name, "furniture")?);
            for position in &part.positions {
                known.insert(declare(ledger, &format!("{name}.{position}"), "position")?);
            }
            let at = ledger.fact("at", &[&name, &place])?;
            ledger.set(at, true);
            describe(ledger, &name, part);
        }
    }
    let mut positions = entities_of(ledger, "position").into_iter();
    match positions.find(|id| ledger.name(*id).contains('.') && !known.contains(id)) {
        Some(id) => Err(format!("`{}` is no part of a place in places.json", ledger.name(id))),
        None => Ok(()),
    }
}

/// The problem's own type for an entity stands.
fn declare(ledger: &mut Ledger, name: &str, kind: &str) -> Result<ObjectId, String> {
    ledger.respell(name);
    if !ledger.knows(name) {
        ledger.add_entity(name, kind)?;
    }
    ledger.entity(name)
}

/// States what can be done with a piece of furniture, as far as the domain has words for it.
fn describe(ledger: &mut Ledger, name: &str, part: &Part) {
    if part.attributes.iter().any(|attribute| attribute == "EntryPoint") {
        return;
    }
    for attribute in &part.attributes {
        let facts: &[(&str, bool)] = match attribute.as_str() {
            "Open" => &[("can_open", true), ("is_open", false)],
            "Close" => &[("can_close", true)],
            "Surface" => &[("has_surface", true)],
            _ => &[],
        };
        for &(predicate, holds) in facts {
            if let Ok(fact) = ledger.fact(predicate, &[name])
                && !ledger.holds(&fact)
            {
                ledger.set(fact, holds);
            }
        }
    }
}

/// The commands that create everything and put it in its place.
pub fn build(ledger: &Ledger, setting: &Setting, rng: &mut Rng) -> Result<Vec<Call>, String> {
    let catalogue = &setting.catalogue;
    let names = |kind| entities_of(ledger, kind).into_iter().map(|entity| ledger.name(entity));
    let mut calls = Vec::new();
    for name in names("location") {
        calls.push(catalogue.call("CreatePlace", &[name, &catalogue.place(name)?.name])?);
    }
    for name in names("item") {
        calls.push(catalogue.call("CreateItem", &[name, catalogue.item(name)?])?);
    }
    for name in names("character") {
        let (body, outfit) = dress(name, setting, rng)?;
        calls.push(catalogue.call("CreateCharacter", &[name, body])?);
        calls.push(catalogue.call("SetClothing", &[name, outfit])?);
    }
    let mut placed = BTreeSet::new();
    for fact in ledger.true_facts() {
        let predicate = ledger.model().predicates[fact.predicate.index()].name.as_str();
        if let ("in" | "at" | "stored", &[subject, place]) = (predicate, &*fact.arguments)
            && (ledger.is_a(subject, "character") || ledger.is_a(subject, "item"))
            // A room is less exact than a spot in it, so it must not have the last word.
            && (placed.insert(subject) || predicate != "in")
        {
            calls.push(catalogue.call("SetPosition", &[ledger.name(subject), ledger.name(place)])?);
        }
    }
    Ok(calls)
}

/// A body and an outfit that fits it, drawn from those that cast.json allows.
fn dress<'a>(
    name: &str,
    setting: &'a Setting,
    rng: &mut Rng,
) -> Result<(&'a str, &'a str), String> {
    let wish = setting.cast.iter().find(|(cast, _)| wire_name(cast) == wire_name(name));
    let wish = wish.map(|(_, wish)| wish.clone()).unwrap_or_default();
    let allows = |wish: &Option<String>, look: &Look| {
        wish.as_ref().is_none_or(|wish| wish.eq_ignore_ascii_case(&look.name))
    };
    let looks = &setting.catalogue.looks;
    let mut pairs = Vec::new();
    for body in looks.bodies.iter().filter(|body| allows(&wish.body, body)) {
        let outfits = looks.outfits.iter().filter(|it| it.fits(&body.name));
        // Nobody goes undressed by chance.
        let outfits = outfits.filter(|it| wish.outfit.is_some() || it.name != "Naked");
        let outfits = outfits.filter(|it| allows(&wish.outfit, it));
        pairs.extend(outfits.map(|outfit| (body.name.as_str(), outfit.name.as_str())));
    }
    if pairs.is_empty() {
        return Err(format!("characterlist.json has no body and outfit that suit `{name}`"));
    }
    Ok(pairs[rng.u32(..pairs.len() as u32) as usize])
}
