use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use plotwright_study::Study;
use plotwright_study::publish::{
    Address, Content, NEEDS_COLLECTOR, PAGE_FILE, PLAYER_FILES, Work, is_published_page,
};
use plotwright_study::record::{Exit, Platform};
use plotwright_study::recruit::{PILOT, external_question};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::input::StoryArgs;
use crate::{report, site};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    story: StoryArgs,
    /// The folder to write the site in; other files in it are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The address of the `plotwright serve` that stores a study's data
    #[arg(long, value_name = "URL")]
    collector: Option<Address>,
    /// Where the site will be, for the links that are printed
    #[arg(long)]
    url: Option<Address>,
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = args.story.read()?;
    let checked = Content::of(&input.package, args.collector.clone());
    report::diagnostics(&input, &checked.diagnostics);
    let content = checked.value.ok_or(Failure::Reported)?;

    let own = content.files();
    let mut files: Vec<(&str, &[u8])> =
        own.iter().map(|(at, text)| (*at, text.as_bytes())).collect();
    let built = site::files().map_err(|advice| Failure::BadInput(advice.into()))?;
    files.extend(built.iter().filter(|(path, _)| PLAYER_FILES.contains(path)));
    if files.len() < own.len() + PLAYER_FILES.len() {
        return Err(Failure::BadInput("this plotwright has no player; run `./x build`".into()));
    }
    write(&args.out, &files)?;

    let study = match &content.work {
        Work::Study(study) => Some(study),
        Work::Story { .. } => None,
    };
    if study.is_none() && args.collector.is_some() {
        report::note("note: there is no study.xml, so nothing is sent to the collector");
    }
    if json {
        let files: Vec<&str> = files.iter().map(|(path, _)| *path).collect();
        let study = study.map(|study| describe(study, args));
        return report::json(&json!({ "title": content.title(), "files": files, "study": study }));
    }
    report::text(&format!("Published {} in {}.", content.title(), args.out.display()))?;
    match study {
        Some(study) => report::text(&instructions(study, args).join("\n")),
        None => report::text("Put the folder on any web server. It does not play from the disk."),
    }
}

/// Writes nothing unless every file is new, or belongs to a site that was published here before.
fn write(folder: &Path, files: &[(&str, &[u8])]) -> Result {
    let page = fs::read_to_string(folder.join(PAGE_FILE));
    let is_ours = page.is_ok_and(|html| is_published_page(&html));
    for (name, _) in files {
        let path = folder.join(name);
        match path.symlink_metadata() {
            Ok(found) if is_ours && found.is_file() => {}
            Ok(_) => {
                let why = "this was not published by plotwright; move it, or choose another --out";
                return Err(Failure::file(&path, why));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(Failure::file(&path, error)),
        }
    }
    // The page comes first, so a folder that is left half written is known to be ours.
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| Failure::file(&path, error))?;
    }
    Ok(())
}

fn url(args: &Args) -> String {
    args.url.as_ref().map_or("https://YOUR-SITE/".into(), Address::to_string)
}

/// MTurk frames only what is served over HTTPS.
fn question(args: &Args) -> Option<String> {
    args.url.as_ref().filter(|url| url.is_secure()).map(|url| external_question(&url.to_string()))
}

fn describe(study: &Study, args: &Args) -> Value {
    let links = Platform::ALL.map(|it| json!({ "platform": it, "url": it.link(&url(args)) }));
    json!({
        "id": study.id,
        "revision": study.revision,
        "links": links,
        "external_question": question(args),
        "completions": study.completions,
        "needs_collector": if args.collector.is_some() { &[][..] } else { &NEEDS_COLLECTOR },
    })
}

fn instructions(study: &Study, args: &Args) -> Vec<String> {
    let url = url(args);
    let mut lines = vec![format!("Study {}, revision {}.\n\nLinks:", study.id, study.revision)];
    lines.push(format!("  {:<16}{url}?{PILOT}", "Your own trial"));
    lines.extend(Platform::ALL.map(|it| format!("  {:<16}{}", it.title(), it.link(&url))));
    lines.push(match question(args) {
        Some(xml) => format!("\nThe question for a HIT:\n{xml}"),
        None => "Give --url https://… to fill these in, and to get the XML for a HIT.".into(),
    });
    lines.push("\nCompletion codes:".into());
    let codes = study.completions.iter();
    lines.extend(codes.map(|(exit, it)| format!("  {:<16}{}", exit_name(exit), it.code)));
    if let Some(collector) = &args.collector {
        lines.push(format!(
            "\nThe collector at {collector} must have these same files: give them to `plotwright serve`."
        ));
    } else {
        lines.push("\nThere is no collector. These need one (--collector URL):".into());
        lines.extend(NEEDS_COLLECTOR.map(|guarantee| format!("  - {guarantee}")));
    }
    if study.contact.is_none() {
        lines.push(
            "\nThe study has no `contact`, so a participant who has to download their answers \
             is not told where to send them."
                .into(),
        );
    }
    lines
}

/// As `study.xml` spells it.
fn exit_name(exit: &Exit) -> String {
    json!(exit).as_str().unwrap_or_default().replace('_', "-")
}
