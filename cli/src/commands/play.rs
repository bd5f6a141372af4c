use plotwright_story::backstage::Backstage;
use plotwright_story::chart::Unit;
use plotwright_story::console::{Console, HELP, NOTHING_TO_UNDO, Order};
use plotwright_story::panel::Row;
use plotwright_story::{Outcome, Page, Playthrough, Role};

use crate::failure::{Failure, Result};
use crate::input::StageArgs;
use crate::keyboard::Keyboard;
use crate::report;

const FOLLOWING: &str =
    "Type follow and a name to read the story as one character lived it, or follow everyone.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    stage: StageArgs,
    /// After each page, show what the manager has in mind
    #[arg(long)]
    backstage: bool,
    /// At the end, rate the play and add it to the story's cases.xml
    #[arg(long)]
    rate: bool,
}

pub fn run(args: &Args, json: bool) -> Result {
    let (input, mut stage) = args.stage.load()?;
    if args.rate && stage.story().direction.plot_points.is_empty() {
        return Err(Failure::BadInput("--rate: this story has no plot points".to_owned()));
    }
    let cases = args.rate.then(|| input.cases_path()).transpose()?;
    let mut playthrough = Playthrough::new(&mut stage);
    let (mut lines, mut console) = (Keyboard::open()?, Console::default());
    if !json {
        report::text(&wrapped(&stage.story().title().to_uppercase(), ""))?;
        report::note(&wrapped(HELP, ""));
        if stage.story().saga.is_some() {
            report::note(FOLLOWING);
        }
    }
    loop {
        input.check_fault(stage.story())?;
        let page = playthrough.page(&stage);
        if json {
            report::json(&page)?
        } else {
            report::text(&render(&page))?
        }
        if args.backstage {
            let backstage = Backstage::of(&playthrough, &mut stage);
            if json {
                report::json(&backstage)?
            } else {
                report::text(&render_backstage(&backstage))?
            }
        }
        if let Some(ending) = &page.ending {
            if let Some(path) = cases.as_ref().filter(|_| !playthrough.past().is_empty()) {
                lines.complete_from(None);
                return super::rate::run(&mut stage, &playthrough, path, &mut lines);
            }
            // An ensemble's story can be read again through other eyes once it is over.
            if page.asides.is_empty() && (!lines.is_interactive() || playthrough.past().is_empty())
            {
                let never_had_a_chance =
                    ending.outcome == Outcome::DeadEnd && playthrough.past().is_empty();
                return if never_had_a_chance { Err(Failure::Unsolvable) } else { Ok(()) };
            }
            if lines.is_interactive() {
                let follow = if page.asides.is_empty() { "" } else { "follow and a name, or " };
                report::note(&format!("\nType {follow}undo, restart or quit."));
            }
        }
        lines.complete_from(Some(&page));
        loop {
            let Some(line) = lines.next() else { return Ok(()) };
            match console.read(&String::from_utf8_lossy(&line?), &page) {
                Order::Choose(choice) => playthrough
                    .choose(&mut stage, &choice.action)
                    .map_err(|error| Failure::BadInput(error.to_string()))?,
                Order::Look => {}
                Order::Restart => playthrough = Playthrough::new(&mut stage),
                Order::Undo if playthrough.undo() => {}
                Order::Undo => {
                    report::note(NOTHING_TO_UNDO);
                    continue;
                }
                Order::Say(reply) => {
                    reply.iter().for_each(|line| report::note(&wrapped(line, "")));
                    continue;
                }
                Order::Quit => return Ok(()),
            }
            break;
        }
    }
}

pub fn render(page: &Page) -> String {
    let heading = page.heading.iter().map(|heading| wrapped(&format!("== {heading} =="), ""));
    let paragraphs = page.paragraphs.iter().map(|paragraph| match paragraph.role {
        Role::Heading => wrapped(&format!("-- {} --", paragraph.text()), ""),
        _ => wrapped(&paragraph.text(), ""),
    });
    let close = page.ending.iter().map(|ending| {
        let kind = if ending.outcome == Outcome::Finished { "The end" } else { "Dead end" };
        let title = if ending.title.trim_start_matches("A ").eq_ignore_ascii_case(kind) {
            String::new()
        } else {
            format!(": {}", ending.title)
        };
        wrapped(&format!("*** {kind}{title} ***"), "")
    });
    let close = close.chain(page.debrief_lines().into_iter().map(|line| wrapped(&line, "  ")));
    let choices = (1..)
        .zip(&page.choices)
        .map(|(n, choice)| wrapped(&format!("{n:>3}. {}", choice.text), "     "));
    let choices = Some(choices.collect::<Vec<_>>().join("\n")).filter(|list| !list.is_empty());
    format!(
        "\n{}",
        heading.chain(paragraphs).chain(close).chain(choices).collect::<Vec<_>>().join("\n\n")
    )
}

fn render_backstage(backstage: &Backstage) -> String {
    let mut lines = Vec::new();
    let page = backstage.worlds.len() - 1;
    for revision in backstage.revisions.iter().filter(|revision| revision.page == page) {
        lines.push(format!("{}.", revision.kind.title()));
        lines.push(format!("Before: {}", revision.before.join(" ")));
        lines.push(format!("Now: {}", revision.now.join(" ")));
        lines.push(revision.why.clone());
    }
    let steps = backstage.plan.as_ref().map(|plan| plan.iter().map(|step| step.text.as_str()));
    lines.push(format!("Plan: {}", steps.map_or("none".into(), |it| Vec::from_iter(it).join(" "))));
    for (number, choice) in (1..).zip(&backstage.choices) {
        let broken = choice.breaks.iter().map(|&link| &backstage.links[link].text);
        let broken: String = broken.map(|fact| format!(" Undoes: {fact}")).collect();
        lines.push(format!("Choice {number}: {}{broken}", choice.bearing.meaning()));
    }
    let sample = if backstage.has_all_worlds { "" } else { " (a sample)" };
    lines.push(format!("Worlds: {}{sample}", backstage.worlds[page]));
    for panel in &backstage.panels {
        lines.push(panel.title.clone());
        for group in &panel.groups {
            lines.extend((!group.title.is_empty()).then(|| format!("  {}:", group.title)));
            lines.extend(group.rows.iter().map(render_row));
        }
    }
    lines.iter().map(|line| format!("\n{}", wrapped(&format!("| {line}"), "|   "))).collect()
}

fn render_row(row: &Row) -> String {
    let value = row.value.map(|value| format!(" = {}", Unit::Number.write(value)));
    let mark = row.mark.as_ref().map(|mark| format!(" [{}]", mark.text));
    let detail = row.detail.as_ref().map(|detail| format!(" ({detail})"));
    format!("  - {}{}", row.label, [value, mark, detail].into_iter().flatten().collect::<String>())
}

/// Control characters are dropped, so that a story's text cannot command the terminal.
pub fn wrapped(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(textwrap::termwidth().min(88)).subsequent_indent(indent);
    textwrap::fill(&text.replace(char::is_control, ""), options)
}
