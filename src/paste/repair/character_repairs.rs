//! Parses a piece, mending and naming the slips that editors and web pages make in its characters.

use super::{
    retry::retry,
    syntax_errors::{is_ours, refuse},
};
use crate::{
    api::Json,
    manifest::{ReadError, read_value},
    paste::{
        At, Slip, Source,
        collector::Collector,
        line::{self, indent},
        split::{
            margins::{INVISIBLE, ODD_SPACES},
            piece::{Piece, Style},
            yaml,
        },
    },
};

const CURLY: [char; 5] = ['“', '”', '„', '‘', '’'];

/// A rule's name, and what is said of the lines that break it.
type Rule = (&'static str, &'static str);
/// Gives the line as it should be, if it breaks the rule.
type Mend = fn(&str) -> Option<String>;

const TABS: Rule =
    ("tab-indent", "Tabs in the indentation of LINES. YAML allows only spaces there, so kubectl cannot parse it.");
const SPACES: Rule = (
    "non-breaking-space",
    "Non-breaking or invisible spaces on LINES, as text from a web page often has. YAML does not take them for spaces: type plain ones.",
);
const QUOTES: Rule = (
    "curly-quotes",
    "Curly quotes on LINES. YAML takes them for part of the value, and the API server refuses that: type plain quotes.",
);
const DASHES: Rule = ("stray-dash", "A long dash or a bullet on LINES, where a list needs a plain hyphen.");
const STRAY: Rule =
    ("stray-dash", "The dash on LINES starts a list's item where there is no list, so kubectl cannot parse it.");
const BLANKS: Rule =
    ("unrendered-template", "A %{…}% placeholder on LINES was never filled in, so kubectl cannot parse it.");

/// The piece as it was meant, and its value. Slips go to `out`.
pub fn parse(piece: Piece, out: &mut Collector) -> Option<(Piece, Json)> {
    let source = out.source().clone();
    let as_typed = &source.text[source.start(piece.at.line)..source.start(piece.last_line + 1)];
    let is_whole_lines = piece.style != Style::Flow || as_typed.len() <= 2 * piece.text().len();
    let is_odd =
        is_whole_lines && (!as_typed.is_ascii() || (piece.style != Style::Flow && piece.text().contains('\t')));
    let plainly = (!is_odd).then(|| read_value(piece.text()));
    let error = match plainly {
        Some(Ok(tree)) => return Some((piece, tree)),
        Some(Err(error)) if !is_whole_lines || error.problem.contains("limit") => error,
        _ => match retype(&piece, &source, out) {
            Ok(parsed) => return Some(parsed),
            Err(error) => error,
        },
    };
    refuse(&piece, &error, out);
    None
}

fn retype(piece: &Piece, source: &Source, out: &mut Collector) -> Result<(Piece, Json), ReadError> {
    let mut retyped = Retyped::new(piece, source, 2);
    let mut tree = read_value(&retyped.text);
    for tab_width in [4, 8] {
        if retyped.faults.iter().any(|(rule, _)| *rule == TABS) {
            let other = Retyped::new(piece, source, tab_width);
            let other_tree = read_value(&other.text);
            if misfits(&other_tree) < misfits(&tree) {
                (retyped, tree) = (other, other_tree);
            }
        }
    }
    if let Some(retried) =
        tree.as_ref().err().filter(|_| piece.style != Style::Flow).and_then(|error| retry(&retyped.text, error))
    {
        retyped.faults.extend(retried.dash.map(|line| (STRAY, piece.at.line + line - 1)));
        (retyped.text, tree) = (retried.text, Ok(retried.tree));
    }
    if out.takes_slips() && (tree.is_ok() || is_ours(piece)) {
        retyped.report(piece, source, out);
    }
    Ok((piece.mended(retyped.text), tree?))
}

fn misfits(tree: &Result<Json, ReadError>) -> usize {
    tree.as_ref().map_or(usize::MAX, super::fields::count_faults)
}

struct Retyped {
    text: String,
    /// Each with its line of the source.
    faults: Vec<(Rule, usize)>,
}

impl Retyped {
    fn new(piece: &Piece, source: &Source, tab_width: usize) -> Retyped {
        let lines = Source::new("", piece.text());
        let is_block = piece.style != Style::Flow;
        let base = if is_block { yaml::base(&lines, 1) } else { 0 };
        let (mut retyped, mut literal) = (Retyped { text: String::new(), faults: Vec::new() }, None);
        if !is_block {
            retyped.text += &" ".repeat(source.line(piece.at.line).chars().take_while(|c| !"{[".contains(*c)).count());
        }
        for (number, line) in (piece.at.line..).zip(piece.text().lines()) {
            let (depth, text) = (indent(line), line.trim_start_matches([' ', '\t']));
            let margin = if number == piece.at.line { depth } else { depth.min(base) };
            let width = if number == piece.at.line { base } else { margin };
            let inner = line[margin..depth].replace('\t', &" ".repeat(tab_width));
            retyped.text.extend([" ".repeat(width), inner.clone()]);
            if text.is_empty() || text.starts_with('#') || literal.is_some_and(|opened| depth > opened) {
                retyped.text.extend([text, "\n"]);
                continue;
            }
            literal = line::opens_literal(text).then_some(depth);
            let mut note = |rule, is_broken: bool| retyped.faults.extend(is_broken.then_some((rule, number)));
            note(TABS, is_block && line[margin..depth].contains('\t'));
            note(SPACES, has_odd_space(source.line(number)));
            let mut text = text.to_string();
            let mends: [(Rule, Mend); 3] = [(DASHES, plain_dash), (QUOTES, plain_quotes), (BLANKS, filled)];
            for (rule, mend) in mends {
                let mended = mend(&text);
                note(rule, mended.is_some());
                text = mended.unwrap_or(text);
            }
            retyped.text.extend([&text, "\n"]);
        }
        // A field cut out of JSON keeps the comma after it.
        if is_block && retyped.text.trim_start().starts_with('"') {
            retyped.text.truncate(retyped.text.trim_end().trim_end_matches(',').len());
        }
        retyped
    }

    fn report(&self, piece: &Piece, source: &Source, out: &mut Collector) {
        let lines = Source::new("", &self.text);
        let margin = indent(lines.line(1));
        let as_it_should_be = |number: usize| {
            let kept = source.line(number).chars().take(margin).map(|c| if ODD_SPACES.contains(&c) { ' ' } else { c });
            (number, vec![kept.chain(lines.line(number + 1 - piece.at.line).chars().skip(margin)).collect()])
        };
        for rule in [TABS, SPACES, QUOTES, DASHES, STRAY, BLANKS] {
            let numbers: Vec<usize> = self.faults.iter().filter(|fault| fault.0 == rule).map(|fault| fault.1).collect();
            let Some(&line) = numbers.first() else { continue };
            let can_mend =
                rule != BLANKS && numbers.len() <= 1000 && !numbers.iter().any(|line| source.is_private(*line));
            let mend = numbers.iter().filter(|_| can_mend).map(|number| as_it_should_be(*number)).collect();
            let message = rule.1.replace("LINES", &name_lines(&numbers));
            out.slip(Slip { mend, ..Slip::new(rule.0, At { line, ..piece.at }, message) });
        }
    }
}

/// Between the words of a value or in a comment they do no harm.
fn has_odd_space(line: &str) -> bool {
    let is_odd = |c: char| ODD_SPACES.contains(&c) || INVISIBLE.contains(&c);
    let line = line.trim_start_matches('\u{feff}');
    let code = line.split_once(" #").map_or(line, |(code, _)| code);
    // The colons of a log's time are not the field's.
    let colon = code.match_indices(':').find(|(at, _)| !code[at + 1..].starts_with(|c: char| c.is_ascii_digit()));
    let margin = code.split(char::is_alphanumeric).next().unwrap_or("");
    let (name, value) = colon.map_or((margin, ""), |(at, _)| (&code[..at], &code[at + 1..]));
    name.contains(is_odd) || value.trim_matches(' ').starts_with(is_odd) || value.trim_matches(' ').ends_with(is_odd)
}

fn plain_dash(text: &str) -> Option<String> {
    text.strip_prefix(['–', '—', '•']).filter(|rest| rest.starts_with(' ')).map(|rest| format!("-{rest}"))
}

/// Only quotes around a name or a value count: those within a sentence are the sentence's own.
fn plain_quotes(text: &str) -> Option<String> {
    let (before, after) = text.split_once(CURLY)?;
    let is_quoted = before.matches('"').count() % 2 == 1;
    let opens = !is_quoted && (before.trim().is_empty() || before.trim_end().ends_with([':', '-', '[', '{', ',']));
    let closes = is_quoted && !after.contains('"');
    ((opens || closes) && !before.contains(" #")).then(|| text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'"))
}

fn filled(text: &str) -> Option<String> {
    let (before, rest) = text.split_once("%{").filter(|(before, _)| before.ends_with([' ', '[']))?;
    let (name, after) = rest.split_once("}%")?;
    Some(format!("{before}{}{after}", "x".repeat(name.chars().count() + 4)))
}

/// `line 9`, `lines 9 to 12` or `lines 10 and 12`.
fn name_lines(numbers: &[usize]) -> String {
    const MAX_NAMED: usize = 6;
    let list = |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match numbers {
        [first, _, .., last] if last - first + 1 == numbers.len() => format!("lines {first} to {last}"),
        _ if numbers.len() > MAX_NAMED => {
            format!("lines {} and {} more", list(&numbers[..MAX_NAMED]), numbers.len() - MAX_NAMED)
        }
        [earlier @ .., last] if !earlier.is_empty() => format!("lines {} and {last}", list(earlier)),
        _ => format!("line {}", list(numbers)),
    }
}
