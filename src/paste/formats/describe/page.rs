//! The layout of `kubectl describe`: fields, each with a value and the lines below it.

use super::{NODE_FIELDS, POD_FIELDS};
use crate::paste::{
    Source,
    formats::event,
    line::{self, indent, is_nothing, is_one_of},
    split::{command::Command, yaml},
};

/// Fields that have one item on each line.
const LISTS: [&str; 4] = ["Labels", "Taints", "Tolerations", "Node-Selectors"];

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
        Some(Entry { text, name, value: value.trim(), line, last: line, is_whole: is_nothing(value.trim()) })
    }

    /// Its own value and each line below it, with their numbers.
    pub fn values(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let below = (self.line + 1..=self.last).map(|number| (number, self.text.line(number).trim()));
        std::iter::once((self.line, self.value)).chain(below).filter(|(_, text)| !is_nothing(text))
    }

    /// The fields one level further in.
    pub fn inner(&self) -> Page<'a> {
        let mut page = Page { entries: Vec::new(), first: self.line, last: self.last };
        let mut base = None;
        for (number, _) in self.values().filter(|(number, _)| *number > self.line) {
            let depth = indent(self.text.line(number));
            // kubectl indents a template's init containers oddly, so a field may be further out than the first.
            let entry = Entry::at(self.text, number).filter(|_| depth <= *base.get_or_insert(depth));
            match (entry, page.entries.last_mut()) {
                (Some(entry), _) => page.entries.push(Entry { is_whole: true, ..entry }),
                (None, Some(last)) => last.last = number,
                (None, None) => {}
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
        let base = indent(if is_named && super::starts(text, first + 1) { second } else { text.line(first) });
        // A web page or a chat tool has squeezed out the indentation.
        let is_flat = is_named && !text.line(first).trim().contains("  ") && !text.line(first).contains('\t');
        let (spacing, mut after_cut) = (text.spacing(first), false);
        for number in first + 1..=text.line_count() {
            let (depth, own) = (indent(text.line(number)), text.line(number).trim());
            let is_adjacent = number <= page.last + spacing;
            if own.is_empty() || own == "--" {
                after_cut |= own == "--";
                continue;
            }
            let entry = Entry::at(text, number).filter(|_| depth == base || (is_named && depth < base));
            let is_field = entry
                .as_ref()
                .is_some_and(|entry| entry.name.starts_with(char::is_uppercase) || super::starts(text, number));
            let is_volume_name =
                own.starts_with("Name:") && page.entries.last().is_some_and(|last| last.name == "Volumes");
            let is_outer = || {
                (super::starts(text, number) && !is_volume_name) || is_flat_field(own) || ends_flat_text(text, number)
            };
            let is_inner = is_flat && is_adjacent && !is_outer();
            match entry {
                Some(entry) if is_field && !is_inner => {
                    if page.is_another(&entry) || !(is_adjacent || super::starts(text, number) || after_cut) {
                        break;
                    }
                    page.entries
                        .last_mut()
                        .into_iter()
                        .for_each(|last| last.is_whole |= is_adjacent && follows(last.name, entry.name));
                    page.entries.push(entry);
                    after_cut = false;
                }
                _ if after_cut && depth > base => {}
                _ => match page.entries.last_mut() {
                    Some(last) if is_inner || continues(last, number, depth > base, is_adjacent) => last.last = number,
                    _ => break,
                },
            }
            page.last = number;
        }
        page
    }

    /// Whether the field must be the next object's.
    fn is_another(&self, entry: &Entry) -> bool {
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

/// `grep -E` sets fields side by side that were not, and drops the lines between them.
fn follows(name: &str, next: &str) -> bool {
    match name.to_ascii_lowercase().as_str() {
        "labels" => is_one_of(next, &["Annotations"]),
        "taints" => is_one_of(next, &["Unschedulable", "CreationTimestamp"]),
        _ => true,
    }
}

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
    match () {
        () if event::is_row(text) => is_events && last.value.is_empty() && (is_adjacent || is_deeper),
        () if is_events => {
            is_adjacent
                && (is_deeper || event::is_heading(text) || event::is_rest(text))
                && line::field(text).is_none_or(|_| event::is_rest(text))
        }
        // Older versions print the further lines of a variable's value at the margin.
        () if !is_deeper => {
            let is_other = ends_flat_text(last.text, number) || text.contains("  ") || text.ends_with(':');
            is_adjacent && !is_other && is_one_of(last.name, &["Containers", "Init Containers"])
        }
        () => is_free_text || (is_adjacent && !yaml::starts_object(last.text, number)),
    }
}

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
    let own = text.line(number).trim();
    let is_yaml =
        line::field(own).is_some_and(|(name, _)| matches!(name, "apiVersion" | "kind" | "spec" | "tolerations"));
    is_yaml || own.starts_with("```") || Command::of(own).is_some()
}

/// The kind of an object that is neither a node nor makes pods, as far as its fields give it away.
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
