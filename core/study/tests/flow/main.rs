//! Studies, from `study.xml` to a participant's record.

mod design;
mod mistakes;
mod resume;
mod simulated;
mod trials;
#[path = "../../../story/tests/prose/xsd.rs"]
mod xsd;

use std::fs;
use std::path::Path;

use plotwright_story::Package;
use plotwright_study::Study;
use plotwright_study::record::{Record, Trial, What};
use plotwright_study::simulate::{Population, simulate};

const EXAMPLES: [&str; 3] = ["broken-rules", "swapped-choices", "red-ink"];

fn example(name: &str) -> Package {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../stories").join(name);
    Package::from_files(folder.read_dir().unwrap().map(Result::unwrap).map(|entry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    }))
}

/// A study with these elements after its consent, beside the story Red Ink.
fn package(body: &str) -> Package {
    let mut package = example("red-ink");
    let xml = format!("<study id='s' title='S'><consent><p>Agree?</p></consent>{body}</study>");
    package.files.insert(Study::FILE.into(), xml);
    package
}

fn load(package: &Package) -> Study {
    let checked = Study::load(package);
    assert_eq!(checked.diagnostics, []);
    checked.value.unwrap()
}

/// The records of simulated participants who all pay attention and finish.
fn diligent(package: &Package, participants: u32) -> Vec<Record> {
    let population =
        Population { participants, inattention: 0.0, drop_out: 0.0, ..Population::default() };
    simulate(&load(package), package, &population).unwrap()
}

fn trials(record: &Record) -> Vec<&Trial> {
    let ends = record.events.iter().filter(|event| matches!(event.what, What::TrialEnded { .. }));
    ends.map(|event| event.trial.as_ref().unwrap()).collect()
}

/// Two managers within participants, two to four plays of each, and a preference.
fn preference_study() -> Package {
    package(
        "<factor id='manager' levels='accommodate intervene' assign='within'/>
         <block><play id='ink' plays='2' max-plays='4' turns='3'>
           <revisit id='yard' where='(at ayele yard)'><likert id='fair'>Fair?</likert></revisit>
         </play></block>
         <questions><preference id='better'>Which?</preference></questions>",
    )
}
