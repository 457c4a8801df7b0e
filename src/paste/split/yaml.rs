//! Finds where a YAML document starts and ends among other text, and cuts a List into its items.

use super::piece::{Piece, Style};
use crate::{
    api::Text,
    paste::{
        At, Source,
        formats::{describe, event},
        line::{self, indent, is_one_of},
    },
};

const ROOT_FIELDS: [&str; 6] = ["apiVersion", "kind", "metadata", "spec", "status", "items"];
/// Fields that people paste by themselves.
const INNER_FIELDS: [&str; 9] = [
    "tolerations",
    "nodeSelector",
    "affinity",
    "nodeAffinity",
    "topologySpreadConstraints",
    "containers",
    "template",
    "replicas",
    "taints",
];

/// The pieces of the document that starts at this line, and its last line.
pub fn read(text: &Source, at: At) -> Option<(Vec<Piece>, usize)> {
    let first = text.line(at.line).trim();
    let is_list = line::item(first).is_some_and(|rest| line::field(rest).is_some() || rest.starts_with('{'));
    if !is_list && !is_template(first) && !line::field(first).is_some_and(|(key, _)| is_yaml_key(key)) {
        return None;
    }
    let mut scan = Scan { base_indent: base_indent(text, at.line), is_list, ..Scan::new(text) };
    let last = scan.run(at.line);
    if scan.items.is_empty() || has_anchor(&text.text[text.start(at.line)..text.start(last + 1)]) {
        return Some((vec![Piece::of_lines(text, at, last, Style::Block)], last));
    }
    let kind: Text = scan.kind.strip_suffix("List").unwrap_or("").into();
    let item = |&(line, last): &(usize, usize)| {
        let mut piece = Piece::of_lines(text, At { line, ..at }, last, Style::Item);
        piece.list = Some(kind.clone());
        piece
    };
    Some((scan.items.iter().map(item).collect(), last))
}

fn has_anchor(text: &str) -> bool {
    let is_anchor = |at: usize| {
        [": ", "- "].iter().any(|mark| text[..at].ends_with(mark)) && text[at + 1..].starts_with(char::is_alphanumeric)
    };
    text.match_indices('&').any(|(at, _)| is_anchor(at))
}

/// Capitalised words before a colon are prose or `describe`, unless they are fields of a manifest.
fn is_yaml_key(key: &str) -> bool {
    !key.starts_with(char::is_uppercase) || is_one_of(key, &ROOT_FIELDS) || is_one_of(key, &INNER_FIELDS)
}

pub fn is_template(text: &str) -> bool {
    text.starts_with("{{") || text.starts_with("{%")
}

/// The document's indentation. Copied text often lacks the indentation of its first line, so the second line may
/// be the better guide.
pub fn base_indent(text: &Source, first: usize) -> usize {
    let [current, next] = [first, first + 1].map(|number| text.line(number));
    let is_header = |line: &str| line::field(line.trim()).is_some_and(|(key, _)| matches!(key, "apiVersion" | "kind"));
    let opens_next = line::field(next.trim()).is_some_and(|(key, _)| ROOT_FIELDS.contains(&key));
    indent(if is_header(current) && opens_next { next } else { current })
}

/// Whether an object's `apiVersion`, `kind` and `metadata` start at this line.
pub fn starts_object(text: &Source, number: usize) -> bool {
    let starts = |(offset, key): (usize, &&str)| text.line(number + offset).trim_start().starts_with(key);
    ["apiVersion:", "kind:", "metadata:"].iter().enumerate().all(starts)
}

struct Scan<'a> {
    text: &'a Source,
    base_indent: usize,
    is_list: bool,
    /// The `ROOT_FIELDS` and `INNER_FIELDS` seen at the document's top level.
    top: Vec<&'a str>,
    /// The `INNER_FIELDS` seen below the top level.
    nested: Vec<&'a str>,
    /// How many top-level fields have been seen.
    field_count: usize,
    /// The top-level field that is being read, if its value is on the lines below.
    open_field: Option<&'a str>,
    kind: &'a str,
    /// The first and last line of each item of a List.
    items: Vec<(usize, usize)>,
    /// The indentation of those items' dashes.
    dash_indent: Option<usize>,
}

impl<'a> Scan<'a> {
    fn new(text: &'a Source) -> Scan<'a> {
        Scan {
            text,
            base_indent: 0,
            is_list: false,
            field_count: 0,
            top: Vec::new(),
            nested: Vec::new(),
            open_field: None,
            kind: "",
            items: Vec::new(),
            dash_indent: None,
        }
    }

    /// Returns the document's last line.
    fn run(&mut self, first: usize) -> usize {
        let mut last = first;
        // Inside a block scalar: the indentation of the field that opened it.
        let mut block_scalar_indent = None;
        for number in first..=self.text.line_count() {
            let line = self.text.line(number);
            let depth = indent(line);
            let text = line.trim();
            let in_block_scalar = block_scalar_indent.is_some_and(|opened| depth > opened);
            if text.is_empty() || (!in_block_scalar && text.starts_with('#') && !text.starts_with("# kubectl ")) {
                continue;
            }
            if !in_block_scalar {
                let has_stray_tab = depth < self.base_indent
                    && line[..depth].contains('\t')
                    && !self.text.line(first).starts_with('\t');
                let is_deeper = number > first && (depth > self.base_indent || has_stray_tab);
                let goes_on = if is_deeper {
                    self.take_nested_line(text, number, last)
                } else {
                    self.take_top_level_line(number, first, last)
                };
                if !goes_on && number > first {
                    break;
                }
                let dash = || if line::item(text).and_then(line::field).is_some() { 2 } else { 0 };
                block_scalar_indent = line::opens_block_scalar(text).then(|| depth + dash());
            }
            last = number;
            if self.open_field == Some("items") {
                self.track_item(number, depth, line::item(text).is_some());
            }
        }
        last
    }

    fn track_item(&mut self, number: usize, depth: usize, has_dash: bool) {
        if has_dash && depth == *self.dash_indent.get_or_insert(depth) {
            self.items.push((number, number));
        } else if let Some(item) = self.items.last_mut() {
            item.1 = number;
        }
    }

    /// Takes a line below the top level. False if the document ends before that line.
    fn take_nested_line(&mut self, text: &'a str, number: usize, previous: usize) -> bool {
        let name = &text[..text.bytes().position(|byte| byte == b':').unwrap_or(text.len())];
        if INNER_FIELDS.contains(&name) && !self.nested.contains(&name) {
            self.nested.push(name);
        }
        let is_value = || self.text.line(previous).trim_end().ends_with([':', '-']);
        let is_new_object = name == "apiVersion" && starts_object(self.text, number) && !is_value();
        !(is_new_object || (event::is_row(text) && event::has_reason(text)))
    }

    /// Takes a line that is not indented further than the top level. False if the document ends before that line.
    fn take_top_level_line(&mut self, number: usize, first: usize, previous: usize) -> bool {
        let line = self.text.line(number);
        let text = line.trim();
        let is_level = number == first || indent(line) == self.base_indent;
        match line::field(text) {
            _ if is_template(text) => true,
            _ if text.starts_with("--") => false,
            _ if line::item(text).is_some() && is_level => self.is_list || self.open_field.is_some(),
            Some((key, value)) if is_level => {
                let is_manifest_field = is_yaml_key(key) && !describe::starts(self.text, number);
                is_manifest_field && !self.is_list && self.take_field(key, value, number, number > previous + 1)
            }
            Some(_) => false,
            None => text.starts_with([']', '}']) || (number == previous + 1 && self.is_broken_line(number)),
        }
    }

    /// Whether a line that is not YAML is a syntax error inside the document, and not the text after the document.
    fn is_broken_line(&self, number: usize) -> bool {
        let text = self.text.line(number).trim();
        let next = self.text.line(number + 1);
        let next_field = line::field(line::item(next.trim()).unwrap_or(next.trim())).map(|(key, _)| key);
        let goes_on =
            next_field.is_some_and(|key| is_yaml_key(key) && key != "apiVersion" && indent(next) > self.base_indent);
        let is_prose = text.ends_with(':') || line::is_divider(text) || super::command::Command::of(text).is_some();
        ROOT_FIELDS.contains(&text.split(':').next().unwrap_or("")) || (goes_on && !is_prose)
    }

    /// False if the field starts another document, though no `---` says so.
    fn take_field(&mut self, key: &'a str, value: &'a str, number: usize, after_gap: bool) -> bool {
        let has = |field: &str| is_one_of(field, &self.top);
        let is_typed = has("apiVersion") || has("kind");
        let starts_other_document = match key {
            _ if has(key) => true,
            "apiVersion" | "kind" => !is_typed && self.is_separate_document(number),
            "metadata" => false,
            _ if has("items") => true,
            _ if ROOT_FIELDS.contains(&key) => !is_typed && INNER_FIELDS.iter().any(|field| has(field)),
            _ if INNER_FIELDS.contains(&key) && (is_typed || has("spec")) => {
                let suits = (self.kind == "Node") == (key == "taints") && (has("spec") || self.kind == "Node");
                (after_gap || !suits || self.nested.contains(&key)) && self.kind != "PodTemplate"
            }
            _ => has("spec") && (after_gap || matches!(key, "replicaCount" | "global")),
        };
        if starts_other_document {
            return false;
        }
        if is_one_of(key, &ROOT_FIELDS) || INNER_FIELDS.contains(&key) {
            self.top.push(key);
        }
        if key == "kind" {
            self.kind = value.trim_matches(['"', '\'']);
        }
        self.field_count += 1;
        self.open_field = (value.is_empty() || value.starts_with(['#', '&', '!'])).then_some(key);
        true
    }

    /// Whether the fields so far are a document of their own, and not the start of an object whose `kind` comes late.
    fn is_separate_document(&self, number: usize) -> bool {
        let gives_more = (1..=2).any(|offset| self.text.line(number + offset).trim() == "metadata:");
        self.field_count > 0 && (gives_more || !is_one_of("metadata", &self.top))
    }
}
