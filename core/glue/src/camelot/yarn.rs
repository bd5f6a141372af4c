//! Yarn conversations: lines, nested options, jumps and updates of the player model.

use std::collections::BTreeMap;

use crate::wire::player_model;

const MAX_NESTING: usize = 100;

#[derive(Debug)]
enum Instruction {
    Line(String),
    /// Each option's text, and where its body starts.
    Options(Vec<(String, usize)>),
    Go(usize),
    Update([i64; 5]),
    Stop,
}

#[derive(Debug)]
pub struct Script {
    program: Vec<Instruction>,
    start: usize,
}

/// What is shown at once: a line if there is one, and the ways on.
#[derive(Debug, Default)]
pub struct Beat<'a> {
    pub updates: Vec<[i64; 5]>,
    pub line: Option<&'a str>,
    pub links: Links<'a>,
}

#[derive(Debug, Default)]
pub enum Links<'a> {
    Next(usize),
    Options(&'a [(String, usize)]),
    #[default]
    End,
}

struct Row<'a> {
    number: usize,
    indent: usize,
    text: &'a str,
}

/// A line's number, and what is wrong there.
type Mistake = (usize, String);

#[derive(Default)]
struct Compiler<'a> {
    program: Vec<Instruction>,
    /// Where each jump is in the program and in the file, and the node that it names.
    jumps: Vec<(usize, usize, &'a str)>,
}

impl Script {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let text = text.replace("\r\n", "\n");
        let rows = text.split(['\n', '\r']).zip(1..).map(|(line, number)| {
            let indent = line.chars().take_while(|c| c.is_whitespace());
            let indent = indent.map(|c| if c == '\t' { 8 } else { 1 }).sum();
            Row { number, indent, text: line.trim() }
        });
        let rows: Vec<Row> =
            rows.filter(|row| !row.text.is_empty() && !row.text.starts_with("//")).collect();

        let mut compiler = Compiler::default();
        let mut nodes = BTreeMap::new();
        for node in rows.split(|row| row.text == "===").filter(|node| !node.is_empty()) {
            let mistake = |message: &str| (node[0].number, message.to_owned());
            let rule = node.iter().position(|row| row.text == "---");
            let rule = rule.ok_or_else(|| mistake("this node has no `---` under its title"))?;
            let title = node[..rule].iter().find_map(|row| row.text.strip_prefix("title:"));
            let title = title.ok_or_else(|| mistake("this node has no `title:`"))?.trim();
            if nodes.insert(title, compiler.program.len()).is_some() {
                return Err(mistake(&format!("there is already a node `{title}`")));
            }
            compiler.block(&node[rule + 1..], 0)?;
            compiler.program.push(Instruction::Stop);
        }
        let find = |title: &str, number: usize| {
            nodes.get(title).copied().ok_or_else(|| (number, format!("there is no node `{title}`")))
        };
        for (at, number, title) in compiler.jumps {
            compiler.program[at] = Instruction::Go(find(title, number)?);
        }
        Ok(Self { program: compiler.program, start: find("Start", 1)? })
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// Runs from a place in the script until the player has to answer.
    pub fn beat(&self, mut at: usize) -> Result<Beat<'_>, String> {
        let mut beat = Beat::default();
        // Short of a silent loop, nothing runs more than once on each side of the line.
        for _ in 0..=2 * self.program.len() {
            at += 1;
            match &self.program[at - 1] {
                Instruction::Line(_) if beat.line.is_some() => {
                    return Ok(Beat { links: Links::Next(at - 1), ..beat });
                }
                Instruction::Line(line) => beat.line = Some(line),
                Instruction::Options(options) => {
                    return Ok(Beat { links: Links::Options(options), ..beat });
                }
                Instruction::Go(target) => at = *target,
                Instruction::Update(amounts) => beat.updates.push(*amounts),
                Instruction::Stop => return Ok(beat),
            }
        }
        Err("the conversation jumps in a circle without a line or an option".into())
    }
}

impl<'a> Compiler<'a> {
    fn block(&mut self, mut rows: &[Row<'a>], depth: usize) -> Result<(), Mistake> {
        while let [row, rest @ ..] = rows {
            if depth > MAX_NESTING {
                return Err((row.number, format!("options nest more than {MAX_NESTING} deep")));
            }
            if row.text.starts_with("->") {
                rows = self.options(rows, depth)?;
            } else {
                let instruction = self.statement(row).map_err(|message| (row.number, message))?;
                self.program.push(instruction);
                rows = rest;
            }
        }
        Ok(())
    }

    /// Compiles the options that the rows start with, and gives back the rest.
    fn options<'r>(
        &mut self,
        mut rows: &'r [Row<'a>],
        depth: usize,
    ) -> Result<&'r [Row<'a>], Mistake> {
        let menu = self.reserve();
        let (mut options, mut exits) = (Vec::new(), Vec::new());
        while let [row, rest @ ..] = rows
            && let Some(text) = row.text.strip_prefix("->")
        {
            let text = spoken(text).map_err(|message| (row.number, message))?;
            options.push((text, self.program.len()));
            let length = rest.iter().take_while(|inner| inner.indent > row.indent).count();
            self.block(&rest[..length], depth + 1)?;
            exits.push(self.reserve());
            rows = &rest[length..];
        }
        self.program[menu] = Instruction::Options(options);
        let end = self.program.len();
        exits.into_iter().for_each(|exit| self.program[exit] = Instruction::Go(end));
        Ok(rows)
    }

    /// Makes room for an instruction whose target is not yet known.
    fn reserve(&mut self) -> usize {
        self.program.push(Instruction::Stop);
        self.program.len() - 1
    }

    fn statement(&mut self, row: &Row<'a>) -> Result<Instruction, String> {
        let Some(rest) = row.text.strip_prefix("<<") else {
            return spoken(row.text).map(Instruction::Line);
        };
        let (command, _) = rest.split_once(">>").ok_or("this command has no `>>`")?;
        match command.split_whitespace().collect::<Vec<_>>()[..] {
            ["jump", title] => {
                self.jumps.push((self.program.len(), row.number, title));
                Ok(Instruction::Stop)
            }
            ["stop"] => Ok(Instruction::Stop),
            ["update_player_model", ref amounts @ ..] => {
                player_model(amounts.iter().copied()).map(Instruction::Update)
            }
            _ => Err(format!(
                "`<<{command}>>` is not supported; the commands are `jump NODE`, `stop` and \
                 `update_player_model`"
            )),
        }
    }
}

/// A line without its escapes, tags and comment.
fn spoken(text: &str) -> Result<String, String> {
    let mut spoken = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, characters.peek()) {
            ('\\', _) => spoken.extend(characters.next()),
            ('#', _) | ('/', Some('/')) => break,
            ('{', _) | ('<', Some('<')) => {
                return Err(format!(
                    "expressions and conditions are not supported; write `\\{character}` for the \
                     character itself"
                ));
            }
            _ => spoken.push(character),
        }
    }
    Ok(spoken.trim().into())
}
