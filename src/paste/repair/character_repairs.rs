//! Parses a piece. Repairs and reports the wrong characters that editors and web pages put into YAML.

use super::{
    retry::retry,
    syntax_errors::{looks_like_kubernetes, report_syntax_error},
};
use crate::{
    api::Json,
    manifest::{ReadError, read_value},
    paste::{
        At, InputError, Source,
        collector::Collector,
        line::{self, indent},
        split::{
            margins::{INVISIBLE, ODD_SPACES},
            piece::{Piece, Style},
            yaml,
        },
    },
    text::{Message, msg},
};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

/// Returns the line as it should be, if it breaks the rule.
type RepairLine = fn(&str) -> Option<String>;

/// The kinds of wrong characters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    Tabs,
    Spaces,
    Quotes,
    Dashes,
    StrayDash,
    Placeholders,
}

impl Rule {
    fn name(self) -> &'static str {
        match self {
            Rule::Tabs => "tab-indent",
            Rule::Spaces => "non-breaking-space",
            Rule::Quotes => "curly-quotes",
            Rule::Dashes | Rule::StrayDash => "stray-dash",
            Rule::Placeholders => "unrendered-template",
        }
    }

    fn message(self, lines: Message) -> Message {
        match self {
            Rule::Tabs => msg!("paste-bad-tabs", lines),
            Rule::Spaces => msg!("paste-bad-spaces", lines),
            Rule::Quotes => msg!("paste-bad-quotes", lines),
            Rule::Dashes => msg!("paste-bad-dashes", lines),
            Rule::StrayDash => msg!("paste-bad-stray-dash", lines),
            Rule::Placeholders => msg!("paste-bad-placeholders", lines),
        }
    }
}

/// Returns the repaired piece and its value. Errors go to `out`.
pub fn parse(piece: Piece, out: &mut Collector) -> Option<(Piece, Json)> {
    let source = out.source().clone();
    let as_typed = &source.text[source.start(piece.at.line)..source.start(piece.last_line + 1)];
    let is_whole_lines = piece.style != Style::Flow || as_typed.len() <= 2 * piece.text().len();
    let is_odd =
        is_whole_lines && (!as_typed.is_ascii() || (piece.style != Style::Flow && piece.text().contains('\t')));
    let unrepaired = if is_odd { None } else { Some(read_value(piece.text())) };
    let error = match unrepaired {
        Some(Ok(tree)) => return Some((piece, tree)),
        Some(Err(error)) if !is_whole_lines || error.is_over_limit() => error,
        _ => match repair_and_parse(&piece, &source, out) {
            Ok(parsed) => return Some(parsed),
            Err(error) => error,
        },
    };
    report_syntax_error(&piece, &error, out);
    None
}

fn repair_and_parse(piece: &Piece, source: &Source, out: &mut Collector) -> Result<(Piece, Json), ReadError> {
    let mut repaired_text = RepairedText::new(piece, source, 2);
    let mut tree = read_value(&repaired_text.text);
    // The author's tab width is unknown: take the one that gives the fewest faults.
    for tab_width in [4, 8] {
        if repaired_text.faults.iter().any(|(rule, _)| *rule == Rule::Tabs) {
            let other = RepairedText::new(piece, source, tab_width);
            let other_tree = read_value(&other.text);
            if count_faults(&other_tree) < count_faults(&tree) {
                repaired_text = other;
                tree = other_tree;
            }
        }
    }
    if piece.style != Style::Flow
        && let Err(error) = &tree
        && let Some(retried) = retry(&repaired_text.text, error)
    {
        if let Some(line) = retried.dash {
            repaired_text.faults.push((Rule::StrayDash, piece.at.line + line - 1));
        }
        repaired_text.text = retried.text;
        tree = Ok(retried.tree);
    }
    if out.has_room_for_errors() && (tree.is_ok() || looks_like_kubernetes(piece)) {
        repaired_text.report(piece, source, out);
    }
    Ok((piece.with_text(repaired_text.text), tree?))
}

fn count_faults(tree: &Result<Json, ReadError>) -> usize {
    tree.as_ref().map_or(usize::MAX, super::fields::count_faults)
}

struct RepairedText {
    text: String,
    /// The broken rules, each with its line of the source.
    faults: Vec<(Rule, usize)>,
}

impl RepairedText {
    fn new(piece: &Piece, source: &Source, tab_width: usize) -> RepairedText {
        let lines = Source::new("", piece.text());
        let is_block = piece.style != Style::Flow;
        let base_indent = if is_block { yaml::base_indent(&lines, 1) } else { 0 };
        let mut repaired_text = RepairedText { text: String::new(), faults: Vec::new() };
        // Inside a block scalar: the indentation of the line that opened it.
        let mut block_scalar_indent = None;
        if !is_block {
            repaired_text.text +=
                &" ".repeat(source.line(piece.at.line).chars().take_while(|c| !"{[".contains(*c)).count());
        }
        for (number, line) in (piece.at.line..).zip(piece.text().lines()) {
            let depth = indent(line);
            let text = line.trim_start_matches([' ', '\t']);
            let margin = if number == piece.at.line { depth } else { depth.min(base_indent) };
            let width = if number == piece.at.line { base_indent } else { margin };
            let inner = line[margin..depth].replace('\t', &" ".repeat(tab_width));
            repaired_text.text.extend([" ".repeat(width), inner.clone()]);
            if text.is_empty() || text.starts_with('#') || block_scalar_indent.is_some_and(|opened| depth > opened) {
                repaired_text.text.extend([text, "\n"]);
                continue;
            }
            block_scalar_indent = line::opens_block_scalar(text).then_some(depth);
            let mut note = |rule, is_broken: bool| {
                if is_broken {
                    repaired_text.faults.push((rule, number));
                }
            };
            note(Rule::Tabs, is_block && line[margin..depth].contains('\t'));
            note(Rule::Spaces, has_odd_space(source.line(number)));
            let mut text = text.to_string();
            let repairs: [(Rule, RepairLine); 3] =
                [(Rule::Dashes, plain_dash), (Rule::Quotes, plain_quotes), (Rule::Placeholders, fill_placeholder)];
            for (rule, repair) in repairs {
                let repaired = repair(&text);
                note(rule, repaired.is_some());
                text = repaired.unwrap_or(text);
            }
            repaired_text.text.extend([&text, "\n"]);
        }
        // A field cut out of JSON keeps the comma after it.
        if is_block && repaired_text.text.trim_start().starts_with('"') {
            repaired_text.text.truncate(repaired_text.text.trim_end().trim_end_matches(',').len());
        }
        repaired_text
    }

    fn report(&self, piece: &Piece, source: &Source, out: &mut Collector) {
        let lines = Source::new("", &self.text);
        let margin = indent(lines.line(1));
        let edit_for_line = |number: usize| {
            let kept = source.line(number).chars().take(margin).map(|c| if ODD_SPACES.contains(&c) { ' ' } else { c });
            (number, vec![kept.chain(lines.line(number + 1 - piece.at.line).chars().skip(margin)).collect()])
        };
        for rule in [Rule::Tabs, Rule::Spaces, Rule::Quotes, Rule::Dashes, Rule::StrayDash, Rule::Placeholders] {
            let numbers: Vec<usize> = self.faults.iter().filter(|fault| fault.0 == rule).map(|fault| fault.1).collect();
            let Some(&line) = numbers.first() else { continue };
            let can_repair = rule != Rule::Placeholders
                && numbers.len() <= 1000
                && !numbers.iter().any(|line| source.is_private(*line));
            let repair =
                if can_repair { numbers.iter().map(|number| edit_for_line(*number)).collect() } else { Vec::new() };
            let message = rule.message(name_lines(&numbers));
            out.add_error(InputError { repair, ..InputError::new(rule.name(), At { line, ..piece.at }, message) });
        }
    }
}

/// Whether a non-breaking or invisible space breaks the line. Inside a value or in a comment it does no harm.
fn has_odd_space(line: &str) -> bool {
    let is_odd = |c: char| ODD_SPACES.contains(&c) || INVISIBLE.contains(&c);
    let line = line.trim_start_matches('\u{feff}');
    let code = line.split_once(" #").map_or(line, |(code, _)| code);
    // Skip the colons in a log's timestamp.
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
    let (before, after) = text.split_once(CURLY_QUOTES)?;
    let is_quoted = before.matches('"').count() % 2 == 1;
    let opens = !is_quoted && (before.trim().is_empty() || before.trim_end().ends_with([':', '-', '[', '{', ',']));
    let closes = is_quoted && !after.contains('"');
    ((opens || closes) && !before.contains(" #")).then(|| text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'"))
}

/// Replaces a `%{name}%` placeholder with as many letters, so that the line parses and the columns stay.
fn fill_placeholder(text: &str) -> Option<String> {
    let (before, rest) = text.split_once("%{").filter(|(before, _)| before.ends_with([' ', '[']))?;
    let (name, after) = rest.split_once("}%")?;
    Some(format!("{before}{}{after}", "x".repeat(name.chars().count() + 4)))
}

/// `line 9`, `lines 9 to 12` or `lines 10 and 12`.
fn name_lines(numbers: &[usize]) -> Message {
    const MAX_NAMED_LINES: usize = 6;
    match numbers {
        [line] => msg!("paste-line", line),
        [first, _, .., last] if last - first + 1 == numbers.len() => msg!("paste-line-range", first, last),
        _ => {
            let mut items: Vec<Message> = numbers.iter().take(MAX_NAMED_LINES).map(Message::verbatim).collect();
            if numbers.len() > MAX_NAMED_LINES {
                items.push(msg!("list-more", count = numbers.len() - MAX_NAMED_LINES));
            }
            msg!("paste-lines", lines = Message::all_of(items))
        }
    }
}
