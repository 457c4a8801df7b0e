//! The layout of `kubectl describe`: fields, each with a value and the lines below it.

use super::{NODE_FIELDS, POD_FIELDS};
use crate::paste::{
    Source,
    formats::event,
    line::{self, indent, is_empty_value, is_one_of},
    split::{command::Command, yaml},
};

/// Fields that have one item on each line.
const LISTS: [&str; 4] = ["Labels", "Taints", "Tolerations", "Node-Selectors"];

/// One field, with the lines below it.
pub struct Entry<'a> {
    text: &'a Source,
    pub name: &'a str,
    pub value: &'a str,
    pub line: usize,
    pub last: usize,
    /// Whether the next field follows it directly, so that nothing of it was cut off.
    pub is_whole: bool,
}

impl<'a> Entry<'a> {
    fn at(text: &'a Source, line: usize) -> Option<Entry<'a>> {
        let (name, value) = heading(text.line(line).trim())?;
        Some(Entry { text, name, value: value.trim(), line, last: line, is_whole: is_empty_value(value.trim()) })
    }

    /// Its own value and each line below it, with their numbers.
    pub fn values(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let below = (self.line + 1..=self.last).map(|number| (number, self.text.line(number).trim()));
        std::iter::once((self.line, self.value)).chain(below).filter(|(_, text)| !is_empty_value(text))
    }

    /// The fields one level further in.
    pub fn inner(&self) -> Page<'a> {
        let mut page = Page { entries: Vec::new(), first: self.line, last: self.last };
        let mut base_indent = None;
        for (number, _) in self.values().filter(|(number, _)| *number > self.line) {
            let depth = indent(self.text.line(number));
            // kubectl indents a template's init containers oddly, so a field may be further out than the first.
            if let Some(entry) = Entry::at(self.text, number)
                && depth <= *base_indent.get_or_insert(depth)
            {
                page.entries.push(Entry { is_whole: true, ..entry });
            } else if let Some(previous) = page.entries.last_mut() {
                previous.last = number;
            }
        }
        page
    }
}

/// `Name: value`, where the name may be a few words.
pub fn heading(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once(':')?;
    let is_name = name.len() <= 64 && name.chars().all(|c| c.is_ascii_alphanumeric() || " -_./".contains(c));
    let is_apart = value.is_empty() || value.starts_with([' ', '\t']) || is_one_of(name, &["Taints", "Tolerations"]);
    (is_name && !name.is_empty() && !name.contains("  ") && is_apart).then_some((name.trim_end(), value))
}

/// The fields of one described object, or of one section of it.
pub struct Page<'a> {
    pub entries: Vec<Entry<'a>>,
    pub first: usize,
    pub last: usize,
}

impl<'a> Page<'a> {
    /// No object has more fields than this.
    const MAX_ENTRIES: usize = 400;

    pub fn get(&self, name: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
    }

    pub fn value(&self, name: &str) -> &'a str {
        self.get(name).map_or("", |entry| entry.value)
    }

    pub fn scan(text: &'a Source, first: usize) -> Page<'a> {
        let mut page = Page { entries: Vec::from_iter(Entry::at(text, first)), first, last: first };
        let second = text.line(first + 1);
        let is_named = page.get("Name").is_some();
        let base_indent = indent(if is_named && super::starts(text, first + 1) { second } else { text.line(first) });
        // A page is flat if a web page or a chat tool has removed its indentation.
        let is_flat = is_named && !text.line(first).trim().contains("  ") && !text.line(first).contains('\t');
        let spacing = text.spacing(first);
        // Whether grep's `--`, which marks omitted lines, has come since the last field.
        let mut after_cut = false;
        for number in first + 1..=text.line_count() {
            let depth = indent(text.line(number));
            let trimmed = text.line(number).trim();
            let is_adjacent = number <= page.last + spacing;
            if trimmed.is_empty() || trimmed == "--" {
                after_cut |= trimmed == "--";
                continue;
            }
            let is_top_level = depth == base_indent || (is_named && depth < base_indent);
            let entry = if is_top_level { Entry::at(text, number) } else { None };
            let is_field = entry
                .as_ref()
                .is_some_and(|entry| entry.name.starts_with(char::is_uppercase) || super::starts(text, number));
            let is_volume_name =
                trimmed.starts_with("Name:") && page.entries.last().is_some_and(|last| last.name == "Volumes");
            let is_outer = || {
                (super::starts(text, number) && !is_volume_name)
                    || is_flat_field(trimmed)
                    || ends_flat_text(text, number)
            };
            let is_inner = is_flat && is_adjacent && !is_outer();
            match entry {
                Some(entry) if is_field && !is_inner => {
                    if page.starts_next_object(&entry) || !(is_adjacent || super::starts(text, number) || after_cut) {
                        break;
                    }
                    if let Some(previous) = page.entries.last_mut() {
                        previous.is_whole |= is_adjacent && follows(previous.name, entry.name);
                    }
                    page.entries.push(entry);
                    after_cut = false;
                }
                _ if after_cut && depth > base_indent => {}
                _ => match page.entries.last_mut() {
                    Some(last) if is_inner || continues(last, number, depth > base_indent, is_adjacent) => {
                        last.last = number
                    }
                    _ => break,
                },
            }
            page.last = number;
        }
        page
    }

    /// Whether the field must be the next object's.
    fn starts_next_object(&self, entry: &Entry) -> bool {
        let has_any = |names: &[&str]| self.entries.iter().any(|entry| is_one_of(entry.name, names));
        let is = |names: &[&str]| is_one_of(entry.name, names);
        is(&["Name"])
            || self.entries.len() >= Self::MAX_ENTRIES
            || has_any(&[entry.name, "Events"])
            || (is(&NODE_FIELDS) && has_any(&POD_FIELDS))
            || (is(&POD_FIELDS) && has_any(&NODE_FIELDS))
            || (is(&["Labels", "Annotations", "CreationTimestamp", "Roles"]) && has_any(&["Taints"]))
            || (is(&["QoS Class", "Volumes"]) && has_any(&["Tolerations"]))
    }
}

/// Whether kubectl can print the field `next` directly after `name`. If not, `grep -E` has dropped lines between them.
fn follows(name: &str, next: &str) -> bool {
    match name.to_ascii_lowercase().as_str() {
        "labels" => is_one_of(next, &["Annotations"]),
        "taints" => is_one_of(next, &["Unschedulable", "CreationTimestamp"]),
        _ => true,
    }
}

/// Whether line `number` belongs to the entry `last`.
fn continues(last: &Entry, number: usize, is_deeper: bool, is_adjacent: bool) -> bool {
    let text = last.text.line(number).trim();
    if is_one_of(last.name, &LISTS) {
        let is_item = text.contains(['=', ':']) && line::field(text).is_none() && !text.contains(['$', '@', '[']);
        let is_short = text.split_whitespace().count() == 1
            || text.contains("op=")
            || text.contains(" for ") && text.ends_with('s');
        return is_adjacent && is_short && (is_item || (is_deeper && !text.contains([':', '`'])));
    }
    let is_events = is_one_of(last.name, &["Events"]);
    let is_free_text = is_one_of(last.name, &["Annotations", "Containers", "Init Containers", "Pod Template"]);
    if event::is_row(text) {
        is_events && last.value.is_empty() && (is_adjacent || is_deeper)
    } else if is_events {
        is_adjacent
            && (is_deeper || event::is_heading(text) || event::is_continuation(text))
            && (line::field(text).is_none() || event::is_continuation(text))
    } else if is_deeper {
        is_free_text || (is_adjacent && !yaml::starts_object(last.text, number))
    } else {
        // Older versions print the further lines of a variable's value at the margin.
        let is_other = ends_flat_text(last.text, number) || text.contains("  ") || text.ends_with(':');
        is_adjacent && !is_other && is_one_of(last.name, &["Containers", "Init Containers"])
    }
}

/// Whether the line is a top-level field that `starts` does not know. In a flat page only the name shows that.
fn is_flat_field(text: &str) -> bool {
    let names = [
        "Status",
        "Priority",
        "Controlled By",
        "Volumes",
        "Init Containers",
        "Addresses",
        "System Info",
        "Allocated resources",
        "Selector",
        "Replicas",
    ];
    heading(text).is_some_and(|(name, _)| names.contains(&name))
}

fn ends_flat_text(text: &Source, number: usize) -> bool {
    let trimmed = text.line(number).trim();
    let is_yaml =
        line::field(trimmed).is_some_and(|(name, _)| matches!(name, "apiVersion" | "kind" | "spec" | "tolerations"));
    is_yaml || trimmed.starts_with("```") || Command::of(trimmed).is_some()
}

/// The kind of an object that is neither a node nor makes pods, guessed from its fields.
pub fn kind_of_other<'a>(page: &Page<'a>) -> &'a str {
    let marks = [
        ("Access Modes", "PersistentVolumeClaim"),
        ("Endpoints", "Service"),
        ("Min available", "PodDisruptionBudget"),
        ("Max unavailable", "PodDisruptionBudget"),
    ];
    let marked = marks.into_iter().find(|(field, _)| page.get(field).is_some()).map(|(_, kind)| kind);
    page.get("Kind").map(|entry| entry.value).or(marked).unwrap_or("object")
}
