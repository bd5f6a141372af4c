//! Writes a generated story world into a folder, for benchmarks.

use plotwright_testkit::random::{Size, story_world};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, seed, characters, places, things] = &arguments[..] else {
        return Err("usage: world FOLDER SEED CHARACTERS PLACES THINGS".into());
    };
    let size =
        Size { characters: characters.parse()?, places: places.parse()?, things: things.parse()? };
    let (domain, problem) = story_world(seed.parse()?, size);
    std::fs::create_dir_all(folder)?;
    std::fs::write(format!("{folder}/domain.pddl"), domain)?;
    Ok(std::fs::write(format!("{folder}/problem.pddl"), problem)?)
}
