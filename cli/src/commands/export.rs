//! `graph --export`: a graph, or the story, in another program's format.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use plotwright_story::Stage;
use plotwright_story::drawing::{Focus, Kind, Lens, Survey, View};
use plotwright_story::export::{self, Format, Picture, Twee};
use resvg::{tiny_skia, usvg};
use serde_json::{Value, json};

use crate::budget::Limits;
use crate::failure::{Failure, Result};
use crate::input::{Input, refuse_levels};
use crate::report;

#[derive(clap::Args)]
pub struct Options {
    /// Write a file, by its extension: .svg, .png, .dot, .graphml, or .twee for Twine
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// What to export [default: states for DOT and GraphML without --manager, otherwise choices]
    #[arg(long, requires = "export", value_parser = views())]
    view: Option<View>,
    /// The experience manager, for the choices and the plan [default: the story's own]
    #[arg(long, short, requires = "export")]
    manager: Option<String>,
    /// Decides the manager's random draws, or those of the `random` stage
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Stop exploring at this many [default: 1,600,000 states; 2,000 passages; 200 pages in a
    /// picture, and 20,000 otherwise]
    #[arg(long, requires = "export", value_name = "N")]
    nodes: Option<NonZeroUsize>,
}

fn views() -> impl TypedValueParser<Value = View> {
    let named = |name: String| View::ALL.into_iter().find(|view| view.name() == name);
    PossibleValuesParser::new(View::ALL.map(View::name))
        .map(move |it| named(it).unwrap_or_default())
}

struct Exported {
    bytes: Vec<u8>,
    size: String,
    counts: Value,
    shortfall: Option<String>,
}

impl Options {
    pub fn run(&self, path: &Path, input: &Input, limits: &Limits, json: bool) -> Result {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = Format::from_extension(&extension).ok_or_else(|| {
            Failure::file(path, "end the name with .svg, .png, .dot, .graphml or .twee")
        })?;
        let loaded = input.load()?;
        let is_data = matches!(format, Format::Dot | Format::GraphMl);
        let has_states = self.manager.is_none() && loaded.saga.is_none();
        let usual = if is_data && has_states { View::States } else { View::Choices };
        let view = self.view.unwrap_or(usual);
        if format == Format::Twee && view != View::Choices {
            return Err(Failure::file(path, "Twee holds the player's choices; leave out --view"));
        }
        if view == View::States {
            refuse_levels(&loaded)?;
        }
        let stage = plotwright_managers::stage(loaded, self.manager.as_deref(), self.seed);
        let mut stage = stage.map_err(Failure::BadInput)?;
        let nodes = self.nodes.map(usize::from).unwrap_or(match view {
            _ if format == Format::Twee => Twee::USUAL_PASSAGES,
            View::States => Lens::MOST_NODES,
            _ if is_data => 20_000,
            _ => Lens::default().nodes,
        });
        let exported = match format {
            Format::Twee => story(&mut stage, nodes, input, limits)?,
            _ => {
                graph(&mut stage, &Lens { nodes, ..Lens::new(view, true) }, format, input, limits)?
            }
        };

        let Exported { bytes, size, mut counts, shortfall } = exported;
        std::fs::write(path, bytes).map_err(|error| Failure::file(path, error))?;
        if let Some(shortfall) = &shortfall {
            report::note(&format!("warning: {shortfall} --nodes sets the limit."));
        }
        if !json {
            return report::text(&format!("{}: {size}", path.display()));
        }
        counts["view"] = view.name().into();
        counts["complete"] = shortfall.is_none().into();
        report::json(&counts)
    }
}

fn story(stage: &mut Stage, passages: usize, input: &Input, limits: &Limits) -> Result<Exported> {
    let (mut watch, mut twee) = (limits.start(), Twee::new(stage, passages));
    while !twee.step(stage) {
        watch.check(stage.bytes(), || format!("{} passages found", twee.passage_count()))?;
    }
    input.check_fault(stage.story())?;
    Ok(Exported {
        bytes: twee.write(stage.story().title()).into(),
        size: report::count(twee.passage_count(), "passage"),
        counts: json!({ "passages": twee.passage_count() }),
        shortfall: twee.shortfall(),
    })
}

fn graph(
    stage: &mut Stage,
    lens: &Lens,
    format: Format,
    input: &Input,
    limits: &Limits,
) -> Result<Exported> {
    let mut watch = limits.start();
    let (mut survey, focus) = (Survey::new(stage, lens.view), Focus::new(stage, lens, &[]));
    while !survey.step(stage, &focus) {
        watch.check(survey.bytes(stage), || format!("{} nodes found", survey.explored().0))?;
    }
    survey.draw(stage, &focus);
    input.check_fault(survey.story(stage))?;

    let (title, drawing) = (stage.story().title(), survey.drawing());
    let bytes = match format {
        Format::Dot => export::dot(title, drawing).into(),
        Format::GraphMl => export::graphml(&survey, stage).into(),
        Format::Png => png(&export::picture(title, &survey))?,
        _ => export::picture(title, &survey).svg.into(),
    };
    let shortfall = survey.shortfall();
    let mut counts = json!({ "nodes": drawing.nodes.len(), "edges": drawing.edges.len() });
    if lens.view == View::States {
        let finishable = drawing.nodes.len() - drawing.count(Kind::DeadEnd);
        counts["states"] = drawing.nodes.len().into();
        counts["endings"] = drawing.count(Kind::Finished).into();
        counts["finishable"] = shortfall.is_none().then_some(finishable).into();
    }
    Ok(Exported { bytes, size: drawing.size(), counts, shortfall })
}

fn png(Picture { svg, pixels: [width, height] }: &Picture) -> Result<Vec<u8>> {
    let fonts = usvg::FontdbResolver::system();
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers);
    let tree = tree.expect("the core writes valid SVG");
    let mut pixmap = tiny_skia::Pixmap::new(*width, *height).expect("a picture has a bounded size");
    let scale = [*width as f32 / tree.size().width(), *height as f32 / tree.size().height()];
    resvg::render(&tree, usvg::Transform::from_scale(scale[0], scale[1]), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| Failure::BadInput(error.to_string()))
}
