//! Helpers that classify or split one line of text.

use crate::{api::Effect, kubectl::closest};

pub const MAX_NAME_LENGTH: usize = 253;

/// How many spaces and tabs it starts with.
pub fn indent(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// The two sides of `key: value`, for a key without spaces.
pub fn field(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let key = key.trim_end().trim_matches(['"', '\'', '“', '”']);
    let is_key = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "._-/<".contains(c));
    (is_key && (value.is_empty() || value.starts_with([' ', '\t']))).then(|| (key, value.trim()))
}

/// What follows the dash of a list's item. Word processors turn that dash into other marks.
pub fn item(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['-', '–', '—', '•'])?;
    (rest.is_empty() || rest.starts_with([' ', '\t'])).then(|| rest.trim_start())
}

/// Whether the line opens a YAML block scalar (`|` or `>`), so that the indented lines below it are a string.
pub fn opens_block_scalar(text: &str) -> bool {
    if !text.bytes().any(|byte| matches!(byte, b'|' | b'>')) {
        return false;
    }
    let text = text.split_once(" #").map_or(text, |(before, _)| before).trim_end();
    let mark = text.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+'));
    mark.strip_suffix(['|', '>']).is_some_and(|before| before.ends_with(' ') && before.trim_end().ends_with([':', '-']))
}

/// Whether it could be an object's name.
pub fn is_name(word: &str) -> bool {
    let is_edge = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    word.len() <= MAX_NAME_LENGTH
        && word.starts_with(is_edge)
        && word.ends_with(is_edge)
        && word.chars().all(|c| is_edge(c) || matches!(c, '-' | '.'))
}

/// A line that only sets other lines apart: a code fence, a horizontal rule, or grep's `--`.
pub fn is_divider(text: &str) -> bool {
    ["```", "~~~", "{code", "{noformat", "<pre", "</pre", "<code", "</code", "--- "]
        .iter()
        .any(|mark| text.starts_with(mark))
        || text.chars().all(|c| "-=_*~— ".contains(c))
        || matches!(text, "EOF" | "EOT" | "END")
}

pub fn effect(word: &str) -> Option<Effect> {
    Effect::ALL.into_iter().find(|effect| effect.name().eq_ignore_ascii_case(word))
}

/// The word that was most likely meant, also if it was typed in full-width letters.
pub fn closest_word<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let narrow =
        |c: char| if ('！'..='～').contains(&c) { char::from_u32(c as u32 - 0xFEE0).unwrap_or(c) } else { c };
    closest(&word.trim().chars().take(101).map(narrow).collect::<String>(), known)
}

pub fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// How kubectl's printers write that there is nothing.
pub fn is_empty_value(text: &str) -> bool {
    is_one_of(text, &["", "<none>", "<nil>", "<no value>", "<unset>", "null", "[]"])
}

/// Splits at white space that is outside brackets.
pub fn words(text: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let is_gap = |c: char| {
        match c {
            '[' | '{' | '(' | '<' => depth += 1,
            ']' | '}' | ')' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && c.is_whitespace()
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}
