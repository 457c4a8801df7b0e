//! Finds the end of a value in brackets (JSON, or YAML in flow style), and cuts a List into its items.

use super::{
    piece::{Piece, Style},
    yaml,
};
use crate::paste::{
    At, Source,
    line::{self, indent},
};

/// A longer array is cut into its items: it holds objects, and not the taints or tolerations of one object.
const MAX_UNSPLIT_ARRAY_BYTES: usize = 32 << 10;

/// The pieces of the values that start on this line, and the last line.
pub fn read(text: &Source, at: At) -> Option<(Vec<Piece>, usize)> {
    let first = text.line(at.line);
    if !starts_flow_value(first.trim()) {
        return None;
    }
    let mut scan = Scan { text, at, base_indent: indent(first), offset: text.start(at.line), pieces: Vec::new() };
    loop {
        let rest = &text.text[scan.offset..];
        scan.offset += rest.len() - rest.trim_start_matches([' ', '\t', ',']).len();
        if !text.text[scan.offset..].starts_with(['{', '[']) || !scan.read_value() {
            return Some((scan.pieces, scan.at.line));
        }
    }
}

fn starts_flow_value(text: &str) -> bool {
    match text.strip_prefix('[') {
        Some(rest) => rest.is_empty() || rest.trim_start().starts_with(['{', '[', ']']),
        None => text.starts_with('{') && !yaml::is_template(text) && !line::is_divider(text),
    }
}

/// The kind of the items of a typed list such as a `PodList`, if the first characters of the list say it, or else "".
fn item_kind(list: &str) -> &'static str {
    let head = list.char_indices().nth(60).map_or(list, |(end, _)| &list[..end]);
    ["Node", "Pod", "Event"].into_iter().find(|kind| head.contains(&format!("\"{kind}List\""))).unwrap_or("")
}

struct Scan<'a> {
    text: &'a Source,
    /// The line of `offset`.
    at: At,
    /// The indentation of the first line.
    base_indent: usize,
    offset: usize,
    pieces: Vec<Piece>,
}

impl Scan<'_> {
    /// Reads the value at `offset`. False if it is never closed.
    fn read_value(&mut self) -> bool {
        let bytes = self.text.text.as_bytes();
        let start = self.offset;
        let first = self.at;
        let is_array = bytes[start] == b'[';
        // The depth just inside the list of items: `[` for an array, and `{"items": [` for a List.
        let list_depth = if is_array { 1 } else { 2 };
        let mut depth = 0_usize;
        let mut in_items = is_array;
        // The offset and the line at which the current item starts.
        let mut item = (start, first);
        let mut items = Vec::new();
        while let Some(&byte) = bytes.get(self.offset) {
            match byte {
                b'\n' if self.is_cut_off() => break,
                b'\n' => self.at.line += 1,
                b'"' => self.skip_string(),
                b'#' if bytes[self.offset - 1].is_ascii_whitespace() => {
                    self.offset += bytes[self.offset..].iter().take_while(|byte| **byte != b'\n').count() - 1;
                }
                b'{' | b'[' => {
                    depth += 1;
                    if depth == list_depth + 1 {
                        item = (self.offset, self.at);
                    } else if depth == 2 {
                        in_items = byte == b'[' && self.follows_items(start);
                    }
                }
                b'}' | b']' => {
                    depth = depth.saturating_sub(1);
                    if depth == list_depth && in_items {
                        items.push(self.piece(item.0, item.1, self.offset + 1));
                    }
                }
                _ => {}
            }
            self.offset += 1;
            if depth == 0 {
                break;
            }
        }
        self.offset = self.offset.min(bytes.len());
        if items.is_empty() || (is_array && self.offset - start < MAX_UNSPLIT_ARRAY_BYTES) {
            self.pieces.push(self.piece(start, first, self.offset));
            return depth == 0;
        }
        // What is left of a List that was cut off is parsed too, so that the cut is reported.
        if depth > 0 {
            let (start, at) = if depth > list_depth { item } else { (self.text.start(self.at.line), self.at) };
            let rest = self.piece(start, at, self.offset);
            items.push(if depth > list_depth { rest } else { rest.with_text("[".into()) });
        }
        let kind = item_kind(&self.text.text[start..]);
        for item in &mut items {
            item.list = Some(kind.into());
        }
        self.pieces.append(&mut items);
        depth == 0
    }

    fn piece(&self, start: usize, at: At, end: usize) -> Piece {
        Piece::new(self.text, start..end, at, self.at.line, Style::Flow)
    }

    /// Moves to the closing quote, or to just before the end of the line if there is none.
    fn skip_string(&mut self) {
        let bytes = self.text.text.as_bytes();
        loop {
            match bytes.get(self.offset + 1) {
                None | Some(b'\n') => return,
                Some(b'"') => {
                    self.offset += 1;
                    return;
                }
                Some(b'\\') => {
                    self.at.line += usize::from(bytes.get(self.offset + 2) == Some(&b'\n'));
                    self.offset += 2;
                }
                Some(_) => self.offset += 1,
            }
        }
    }

    fn follows_items(&self, start: usize) -> bool {
        let before = self.text.text[start..self.offset].trim_end();
        before.strip_suffix(':').is_some_and(|key| key.trim_end().trim_end_matches('"').ends_with("items"))
    }

    /// Whether the next line cannot be part of the value.
    fn is_cut_off(&self) -> bool {
        let next = self.text.line(self.at.line + 1);
        let could_be_inside = |text: &str| {
            let is_field = line::field(text).is_some() && text.ends_with([',', '{', '[', '}', '"']);
            text.is_empty() || is_field || text.starts_with(['"', '“', '{', '}', '[', ']', '#'])
        };
        self.at.line >= self.text.line_count() || (indent(next) <= self.base_indent && !could_be_inside(next.trim()))
    }
}
