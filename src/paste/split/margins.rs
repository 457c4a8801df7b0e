//! Blanks what mail, terminals and logs put around the lines of a paste. Lines keep their numbers, and margins
//! become spaces, so that characters keep their columns.

use std::borrow::Cow;

use crate::paste::{Source, formats::environment, line::indent};

pub const ODD_SPACES: [char; 5] = ['\u{a0}', '\u{202f}', '\u{2007}', '\u{2002}', '\u{2003}'];
pub const INVISIBLE: [char; 5] = ['\u{200b}', '\u{feff}', '\u{2060}', '\u{200e}', '\u{200f}'];

#[derive(Default)]
pub struct Tidying {
    /// How many lines are done.
    done: usize,
    /// The text so far, once a line has had to change.
    changed: Option<String>,
    in_hunk: bool,
    /// The last line of a described environment, and the depth of its heading.
    environment: (usize, usize),
}

impl Tidying {
    /// Tidies about this many bytes more. Gives the whole text once it is through.
    pub fn step(&mut self, source: &Source, bytes: usize) -> Option<Source> {
        let until = source.start(self.done + 1).saturating_add(bytes);
        while self.done < source.line_count() {
            if source.start(self.done + 1) > until {
                return None;
            }
            self.done += 1;
            self.line(source, self.done);
        }
        Some(std::mem::take(self).changed.map_or_else(|| source.clone(), |text| Source::new(&source.name, &text)))
    }

    fn line(&mut self, source: &Source, number: usize) {
        let own = source.line(number);
        self.in_hunk =
            own.starts_with("@@ -") || (self.in_hunk && own.starts_with([' ', '+', '-']) && !own.starts_with("---"));
        // A diff is read as what it leaves.
        let line = match own.split_at_checked(1).filter(|_| self.in_hunk) {
            Some(("+", rest)) => format!(" {rest}").into(),
            Some(("-", _)) => String::new().into(),
            _ if number <= self.environment.0 && !own.trim().is_empty() => {
                format!("{}  {}", " ".repeat(self.environment.1), environment::COVER).into()
            }
            _ => tidy_line(source, number),
        };
        if environment::is_heading(&line) {
            let below = (number + 1..=source.line_count()).map(|number| tidy_line(source, number));
            self.environment = (number + environment::length(indent(&line), below), indent(&line));
        }
        if self.changed.is_none() && matches!(line, Cow::Owned(_)) {
            self.changed = Some(source.text[..source.start(number)].into());
        }
        if let Some(text) = &mut self.changed {
            text.extend([&*line, "\n"]);
        }
    }
}

fn tidy_line(source: &Source, number: usize) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(source.line(number));
    if is_plain(&line) {
        return line;
    }
    if line.contains('\u{1b}') {
        line = without_colours(&line).into();
    }
    // Copied from a page's source. Within real quotes it is only text.
    if line.contains('&') && line.contains("&quot;") && !line.contains('"') {
        line = line.replace("&quot;", "\"").into();
    }
    if !line.is_ascii() && (line.contains(ODD_SPACES) || line.contains(INVISIBLE)) {
        line = line.replace(ODD_SPACES, " ").replace(INVISIBLE, "").into();
    }
    let margin = quoting(&line).or_else(|| numbering(source, number, &line)).or_else(|| log_time(&line));
    if let Some(rest) = margin.and_then(|width| line.get(width..)) {
        line = format!("{}{rest}", " ".repeat(line.len() - rest.len())).into();
    }
    let text = line.trim();
    if is_elision(text) {
        return String::new().into();
    }
    // Chat tools let a fence share a line with the code.
    let opens = text.strip_prefix("```").is_some_and(|rest| rest.contains([':', '[']) || rest.starts_with("NAME"));
    let closes = text.strip_suffix("```").is_some_and(|rest| !rest.trim_matches('`').is_empty());
    if opens || closes { line.replace("```", "").into() } else { line }
}

/// A quick way past nearly every line of a dump: no margin starts like this, and it holds nothing to mend.
fn is_plain(line: &str) -> bool {
    let start = line.bytes().find(|byte| *byte != b' ');
    let is_suspect = |byte: u8| !byte.is_ascii() | matches!(byte, 0x1b | b'&' | b'`');
    matches!(start, Some(b'a'..=b'z' | b'"' | b'{' | b'}' | b']' | b'-'))
        && !line.bytes().fold(false, |any, byte| any | is_suspect(byte))
}

/// Stands for lines that were left out.
pub fn is_elision(text: &str) -> bool {
    matches!(text, "..." | "...." | "…" | "[...]" | "(...)" | "<...>" | "<snip>" | "[…]")
}

fn without_colours(line: &str) -> String {
    let mut parts = line.split('\u{1b}');
    let first = parts.next().unwrap_or("");
    let after_code =
        |part: &str| part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest).into();
    std::iter::once(first.to_string()).chain(parts.map(after_code)).collect()
}

/// The width of `> > `.
fn quoting(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches([' ', '>']);
    let marks = &line[..line.len() - rest.len()];
    // Further in, a lone `>` or `>-` is YAML's mark of a folded string.
    let is_folding = marks.starts_with("  ") && matches!(rest, "" | "-" | "+");
    (marks.contains('>') && !is_folding).then_some(marks.len())
}

/// The width of a line number, as `cat -n` and `grep -n` print it.
fn numbering(source: &Source, number: usize, line: &str) -> Option<usize> {
    let numbered = |line: &str| {
        let text = line.trim_start_matches(' ');
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let own: usize = text[..digits].parse().ok()?;
        let rest = &text[digits..];
        (rest.is_empty() || rest.starts_with(['\t', ':', '-'])).then(|| (own, line.len() - rest.len()))
    };
    let (own, width) = numbered(line)?;
    let is_next_to = |other: usize| numbered(source.line(other)).is_some_and(|(other, _)| other.abs_diff(own) == 1);
    let is_match = line[width..].strip_prefix(':').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    (is_match || is_next_to(number - 1) || is_next_to(number + 1)).then_some((width + 1).min(line.len()))
}

/// The width of the time that a CI log puts before each line.
fn log_time(line: &str) -> Option<usize> {
    let word = line.strip_prefix("20").and(line.split(' ').next())?;
    let is_time = word.len() >= 20 && word.ends_with('Z') && word.contains('T');
    (is_time && word.bytes().all(|byte| byte.is_ascii_digit() || b"-:.TZ".contains(&byte))).then_some(word.len())
}
