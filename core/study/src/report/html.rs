//! A report as HTML with no scripts. All text is escaped here.

use plotwright_story::chart::{Chart, escape};

use super::{Block, Report, Section, Table};

const STYLE: [&str; 2] =
    [include_str!("../../../../public/base.css"), include_str!("../../../../public/report.css")];
/// Two of these fit side by side, and one is still legible on a phone.
const NARROW_CHART: f64 = 400.0;
const WIDE_CHART: f64 = 820.0;

impl Report {
    /// A whole page, which loads nothing.
    pub fn to_html(&self) -> String {
        let title = escape(&self.title);
        let warning = self.warning.map(|text| element("p", "warning", text)).unwrap_or_default();
        let numbered = || (1..).zip(&self.sections);
        let link = |(id, section): (u32, &Section)| {
            format!(r##"<a href="#section-{id}">{}</a>"##, escape(&section.title))
        };
        let section = |(id, Section { title, blocks }): (u32, &Section)| {
            let (title, blocks) = (escape(title), all(blocks));
            format!("<section id=\"section-{id}\"><h2>{title}</h2>\n{blocks}</section>\n")
        };
        let links: String = numbered().map(link).collect();
        let sections: String = numbered().map(section).collect();
        format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="generator" content="Plotwright {}">
<title>{title}</title>
<style>{}</style>
<main class="report sheet">
{warning}<h1>{title}</h1>
<nav aria-label="Sections">{links}</nav>
{sections}</main>
</html>
"#,
            env!("CARGO_PKG_VERSION"),
            STYLE.concat()
        )
    }
}

impl Block {
    pub fn to_html(&self) -> String {
        match self {
            Self::Figures(figures) => {
                let figure = |(value, label): &(String, &str)| {
                    format!("<li><b>{}</b> {label}</li>", escape(value))
                };
                let figures: String = figures.iter().map(figure).collect();
                format!("<ul class=\"figures\">{figures}</ul>\n")
            }
            Self::Heading(text) => element("h3", "subject", text),
            // No line should break within a statistic.
            Self::Prose(text) => element("p", "prose", &text.replace(" = ", "\u{a0}=\u{a0}")),
            Self::Note(text) => element("p", "note", text),
            Self::Table(table) => table.to_html(),
            Self::Charts(charts) => {
                let figure = |(chart, caption): &(Chart, String)| {
                    let at = |width| Chart { width, ..chart.clone() }.to_svg();
                    // With no script to draw it again, a lone chart comes in two widths.
                    let wide = if charts.len() == 1 { at(WIDE_CHART) } else { String::new() };
                    let (narrow, caption) = (at(NARROW_CHART), escape(caption));
                    format!("<figure>{wide}{narrow}<figcaption>{caption}</figcaption></figure>")
                };
                let figures: String = charts.iter().map(figure).collect();
                format!("<div class=\"charts\">{figures}</div>\n")
            }
            Self::Details(title, blocks) => {
                format!(
                    "<details><summary>{}</summary>\n{}</details>\n",
                    escape(title),
                    all(blocks)
                )
            }
        }
    }
}

impl Table {
    fn to_html(&self) -> String {
        let row = |tag: &str, cells: &[String]| {
            let class = |at| if at < self.text_columns { "words" } else { "number" };
            let cells = cells.iter().enumerate().map(|(at, cell)| element(tag, class(at), cell));
            format!("<tr>{}</tr>", cells.collect::<String>())
        };
        let head = row("th", &self.columns);
        let body: String = self.rows.iter().map(|cells| row("td", cells)).collect();
        format!("<div class=\"table\"><table><thead>{head}<tbody>{body}</table></div>\n")
    }
}

fn all(blocks: &[Block]) -> String {
    blocks.iter().map(Block::to_html).collect()
}

fn element(tag: &str, class: &str, text: &str) -> String {
    format!("<{tag} class=\"{class}\">{}</{tag}>\n", escape(text))
}
