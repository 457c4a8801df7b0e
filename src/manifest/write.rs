//! Trees to text, as kubectl prints them.
//!
//! serde_yaml would leave the string `yes` unquoted, which kubectl then reads as a boolean, and it
//! quotes differently from kubectl; so this small writer is our own.

use serde::Serialize;

use super::scalar;
use crate::api::Json;

/// YAML needs `? ` before a longer key.
const MAX_PLAIN_KEY_LENGTH: usize = 1000;

/// A tree whose fields are written in a given order, with the unlisted ones last.
struct Ordered<'a>(&'a Json, &'a str);

impl Serialize for Ordered<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Ordered(tree, order) = *self;
        match tree {
            Json::List(items) if !order.is_empty() => out.collect_seq(items.iter().map(|item| Ordered(item, order))),
            Json::Map(entries) if !order.is_empty() => {
                let mut entries: Vec<_> = entries.iter().map(|(key, value)| (&**key, Ordered(value, order))).collect();
                entries.sort_by_key(|(key, _)| order.split(' ').position(|field| field == *key).unwrap_or(usize::MAX));
                out.collect_map(entries)
            }
            _ => tree.serialize(out),
        }
    }
}

/// `order` lists the field names that come first; the rest are sorted.
pub fn to_json(tree: &Json, order: &str) -> String {
    let mut bytes = Vec::new();
    let indented = serde_json::ser::PrettyFormatter::with_indent(b"    ");
    // Writing a tree to memory cannot fail.
    Ordered(tree, order)
        .serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, indented))
        .unwrap_or_default();
    String::from_utf8(bytes).unwrap_or_default() + "\n"
}

/// A lower bound on the tree's size as YAML or JSON. Branches are shared, so a small tree can print to a huge text; the
/// count stops soon after it passes `limit`.
pub fn least_printed_size(tree: &Json, limit: usize) -> usize {
    fn add(size: &mut usize, tree: &Json, depth: usize, limit: usize) {
        *size += 2 + depth + tree.str().len();
        let fields = tree.entries().iter().map(|(key, value)| (key.len(), value));
        for (key_length, child) in tree.items().iter().map(|item| (0, item)).chain(fields) {
            if *size > limit {
                return;
            }
            *size += key_length;
            add(size, child, depth + 1, limit);
        }
    }
    let mut size = 0;
    add(&mut size, tree, 0, limit);
    size
}

pub fn to_yaml(tree: &Json) -> String {
    let mut out = String::new();
    write_block(&mut out, tree, 0);
    out
}

/// Writes `tree` from the cursor, which stands at column `indent`, through its last line end.
fn write_block(out: &mut String, tree: &Json, indent: usize) {
    let start_line =
        |out: &mut String, first: bool| out.extend(std::iter::repeat_n(' ', if first { 0 } else { indent }));
    match tree {
        Json::Map(entries) if !entries.is_empty() => {
            for (i, (key, value)) in entries.iter().enumerate() {
                start_line(out, i == 0);
                let key = quote_if_needed(key);
                if key.len() > MAX_PLAIN_KEY_LENGTH {
                    *out += &format!("? {key}\n{}", " ".repeat(indent));
                } else {
                    *out += &key;
                }
                let inner = if value.items().is_empty() { indent + 2 } else { indent };
                if value.items().is_empty() && value.entries().is_empty() {
                    *out += ": ";
                } else {
                    *out += ":\n";
                    out.extend(std::iter::repeat_n(' ', inner));
                }
                write_block(out, value, inner);
            }
        }
        Json::List(items) if !items.is_empty() => {
            for (i, item) in items.iter().enumerate() {
                start_line(out, i == 0);
                *out += "- ";
                write_block(out, item, indent + 2);
            }
        }
        Json::Str(text) if fits_block_scalar(text) => {
            *out += if text.ends_with('\n') { "|\n" } else { "|-\n" };
            for line in text.lines() {
                start_line(out, line.is_empty());
                *out += line;
                out.push('\n');
            }
        }
        Json::Str(text) => *out += &(quote_if_needed(text) + "\n"),
        other => *out += &format!("{other}\n"),
    }
}

fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn fits_block_scalar(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with([' ', '\n'])
        && !text.ends_with("\n\n")
        && text.lines().all(|line| !line.ends_with(' '))
        && text.chars().all(|c| c == '\n' || is_printable(c))
}

fn quote_if_needed(text: &str) -> String {
    let is_date = text.len() >= 10
        && text.bytes().zip(b"0000-00-00").all(|(c, form)| if *form == b'0' { c.is_ascii_digit() } else { c == b'-' });
    let is_clock = text.contains(':') && text.bytes().all(|c| c.is_ascii_digit() || c == b':');
    if !scalar::is_text(text) || is_date || is_clock || text == "<<" || !text.chars().all(is_printable) {
        return Json::from(text).to_string();
    }
    let starts_with_syntax = text.starts_with(|c| " ,[]{}#&*!|>'\"%@`".contains(c))
        || ["- ", "? ", "---", "..."].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?");
    if starts_with_syntax || text.ends_with([' ', ':']) || text.contains(": ") || text.contains(" #") {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        text.to_string()
    }
}
