//! The shell's grammar: words and quotes, pipes, redirections, here-documents and comments.

use std::{iter::Peekable, str::CharIndices};

/// One program with its arguments and redirections.
#[derive(Debug, Default)]
pub struct Simple {
    pub words: Vec<String>,
    pub input: Option<Input>,
    pub output: Option<Target>,
    pub errors: Option<Target>,
    /// How it follows the program before it.
    pub link: Link,
}

#[derive(Debug)]
pub enum Input {
    Text(String),
    File(String),
}

#[derive(Debug)]
pub enum Target {
    File {
        name: String,
        append: bool,
    },
    /// `2>&1`
    Output,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    Always,
    Pipe,
    IfFine,
    IfFailed,
}

#[derive(Debug)]
pub enum Fault {
    /// More lines could mend it.
    Unfinished(String),
    Wrong(String),
}

/// One line of a script, with the lines that continue it.
pub struct Command<'a> {
    pub text: &'a str,
    pub programs: Result<Vec<Simple>, Fault>,
}

pub fn commands(mut script: &str) -> impl Iterator<Item = Command<'_>> {
    // Each unclosed quote is read to the script's end, so only a few are forgiven.
    let mut forgiven = 0..20;
    std::iter::from_fn(move || {
        while !script.is_empty() {
            let mut reader = Reader { text: script, chars: script.char_indices().peekable(), fault: None };
            let programs = reader.command();
            // A quote that is never closed spoils its own line, not the rest of the script.
            let end = match &programs {
                Err(Fault::Unfinished(what)) if what.contains("matching") && forgiven.next().is_some() => {
                    script.find('\n').unwrap_or(script.len())
                }
                _ => reader.offset(),
            };
            let (text, rest) = script.split_at(end);
            script = rest;
            if programs.as_ref().map_or(true, |programs| !programs.is_empty()) {
                return Some(Command { text: text.trim(), programs });
            }
        }
        None
    })
}

pub fn split_commands(script: &str) -> Vec<&str> {
    commands(script).map(|command| command.text).collect()
}

/// Whether a terminal should wait for more lines.
pub fn is_incomplete(script: &str) -> bool {
    script.ends_with('\\') || commands(script).any(|command| matches!(command.programs, Err(Fault::Unfinished(_))))
}

struct Reader<'a> {
    text: &'a str,
    chars: Peekable<CharIndices<'a>>,
    /// The first fault. Reading goes on after one, so that the command's end is still found.
    fault: Option<Fault>,
}

/// A here-document whose body is yet to come: its program's index, its end word, and whether tabs are stripped.
type Awaited = (usize, String, bool);

impl Reader<'_> {
    fn offset(&mut self) -> usize {
        self.chars.peek().map_or(self.text.len(), |(offset, _)| *offset)
    }

    fn rest(&mut self) -> &str {
        let offset = self.offset();
        &self.text[offset..]
    }

    fn take(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.chars.nth(token.len() - 1);
        }
        found
    }

    fn skip_blanks(&mut self) {
        while self.take("\\\n") || self.chars.next_if(|(_, c)| *c != '\n' && c.is_whitespace()).is_some() {}
    }

    fn wrong(&mut self, message: &str) {
        self.fault.get_or_insert(Fault::Wrong(message.into()));
    }

    fn command(&mut self) -> Result<Vec<Simple>, Fault> {
        let (mut programs, mut current, mut awaited) = (Vec::new(), Simple::default(), Vec::new());
        loop {
            self.skip_blanks();
            if self.take("#") {
                while self.chars.next_if(|(_, c)| *c != '\n').is_some() {}
            }
            let dangling = current.words.is_empty() && current.link != Link::Always;
            if self.take("\n") && !dangling || self.rest().is_empty() {
                self.fault =
                    self.fault.take().or(dangling.then(|| Fault::Unfinished("unexpected end of input".into())));
                programs.extend(
                    (!current.words.is_empty() || current.output.is_some() || !awaited.is_empty()).then_some(current),
                );
                break;
            }
            self.skip_blanks();
            let links = [("&&", Link::IfFine), ("||", Link::IfFailed), ("|", Link::Pipe), (";", Link::Always)];
            if let Some((token, link)) = links.into_iter().find(|(token, _)| self.take(token)) {
                if current.words.is_empty() {
                    self.wrong(&format!("syntax error near unexpected token `{token}'"));
                }
                programs.push(std::mem::replace(&mut current, Simple { link, ..Simple::default() }));
            } else if !self.redirection(&mut current, programs.len(), &mut awaited) {
                current.words.extend(self.word());
            }
        }
        for (index, end, strips_tabs) in awaited {
            let body = self.here_document(&end, strips_tabs);
            if let Some(program) = programs.get_mut(index) {
                program.input = Some(Input::Text(body));
            }
        }
        self.fault.take().map_or(Ok(programs), Err)
    }

    fn redirection(&mut self, program: &mut Simple, index: usize, awaited: &mut Vec<Awaited>) -> bool {
        if self.take("2>&1") {
            program.errors = Some(Target::Output);
            return true;
        }
        let tokens = ["<<<", "<<-", "<<", "<", "2>>", "2>", "&>", "1>", ">>", ">"];
        let Some(token) = tokens.into_iter().find(|token| self.take(token)) else { return false };
        self.skip_blanks();
        let Some(name) = self.word() else {
            self.wrong(&format!("syntax error: `{token}' needs a name after it"));
            return true;
        };
        let append = token.ends_with(">>");
        match token {
            "<<<" => program.input = Some(Input::Text(name + "\n")),
            "<<-" | "<<" => awaited.push((index, name, token == "<<-")),
            "<" => program.input = Some(Input::File(name)),
            "2>>" | "2>" => program.errors = Some(Target::File { name, append }),
            _ => program.output = Some(Target::File { name, append }),
        }
        if token == "&>" {
            program.errors = Some(Target::Output);
        }
        true
    }

    fn here_document(&mut self, end: &str, strips_tabs: bool) -> String {
        let mut body = String::new();
        while !self.rest().is_empty() {
            let line: String = self.chars.by_ref().map(|(_, c)| c).take_while(|c| *c != '\n').collect();
            if line.trim() == end {
                return body;
            }
            body += if strips_tabs { line.trim_start_matches('\t') } else { &line };
            body.push('\n');
        }
        self.fault.get_or_insert(Fault::Unfinished(format!("the here-document has no closing line `{end}'")));
        body
    }

    fn word(&mut self) -> Option<String> {
        let (mut word, start) = (String::new(), self.offset());
        if self.take("&") {
            self.wrong("running in the background with `&' is not simulated");
        }
        while let Some((_, c)) = self.chars.next_if(|(_, c)| !c.is_whitespace() && !"|&;<>".contains(*c)) {
            match c {
                '\\' => word.extend(self.chars.next().map(|(_, c)| c).filter(|c| *c != '\n')),
                '\'' | '"' => self.quoted(c, &mut word),
                _ => self.literal(c, &mut word),
            }
        }
        (self.offset() > start).then_some(word)
    }

    fn literal(&mut self, c: char, word: &mut String) {
        let expands =
            c == '$' && self.rest().starts_with(|next: char| next.is_ascii_alphabetic() || "({_".contains(next));
        if expands || c == '`' {
            self.wrong("variables and command substitution are not simulated; write the value out");
        }
        word.push(c);
    }

    fn quoted(&mut self, quote: char, word: &mut String) {
        while let Some((_, c)) = self.chars.next() {
            match (c, quote) {
                _ if c == quote => return,
                (_, '\'') => word.push(c),
                ('\\', _) if self.take("\n") => {}
                ('\\', _) => word.push(self.chars.next_if(|(_, c)| "\"\\$`".contains(*c)).map_or('\\', |(_, c)| c)),
                _ => self.literal(c, word),
            }
        }
        self.fault = Some(Fault::Unfinished(format!("unexpected EOF while looking for matching `{quote}'")));
    }
}
