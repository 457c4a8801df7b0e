//! Applies the allow-list to a line of text that is to be quoted, such as the context of a diff. The text may be broken
//! or a fragment, so a line is judged by the names of its fields and of those above it.

use super::ALLOWED;

/// How far up a line's parents are looked for. A line whose parents are further away is private.
const MAX_LINES_BACK: usize = 2000;

/// Fields that say where pods go. All that is below them is read, wherever they stand, as in a chart's values.
const SCHEDULING: [&str; 15] = [
    "affinity",
    "allocatable",
    "capacity",
    "labels",
    "limits",
    "matchLabels",
    "nodeSelector",
    "ownerReferences",
    "ports",
    "requests",
    "resources",
    "selector",
    "taints",
    "tolerations",
    "topologySpreadConstraints",
];
/// The fields of a toleration and of a strategy, and the items of a List. `allowed.txt` keeps their parents whole.
const INNER: [&str; 9] =
    ["effect", "items", "key", "maxSurge", "maxUnavailable", "operator", "rollingUpdate", "tolerationSeconds", "value"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Scheduling,
    Allowed,
    Private,
}

fn classify_field(name: &str) -> Field {
    // A misspelt name counts as the real one, because the diff must be able to show the typo.
    let resembles = |known: &str| {
        known.eq_ignore_ascii_case(name) || known.len() > 7 && name.len() < 40 && strsim::osa_distance(known, name) <= 2
    };
    let mut allowed =
        ALLOWED.iter().filter(|(type_name, _)| !matches!(**type_name, "ControllerRevision" | "Annotations"));
    let is_public = |(known, type_name): &(&str, &str)| {
        !matches!(*type_name, "Words" | "Variables" | "Annotations") && resembles(known)
    };
    if SCHEDULING.into_iter().any(resembles) {
        Field::Scheduling
    } else if INNER.into_iter().any(resembles) || allowed.any(|(_, fields)| fields.iter().any(is_public)) {
        Field::Allowed
    } else {
        Field::Private
    }
}

/// Whether it is a container's `command`, `args` or `env`. Their values are private even if they look like fields.
fn holds_free_text(name: &str) -> bool {
    ALLOWED.values().flatten().any(|(known, type_name)| *known == name && matches!(*type_name, "Words" | "Variables"))
}

/// The names of a line's fields, without those inside a scheduling field's braces, and what follows the last colon.
fn field_names(line: &str) -> (Vec<&str>, &str) {
    let mut names = Vec::new();
    let mut rest = line;
    let mut depth = 0_i32;
    // Inside the value of a scheduling field: the depth of brackets at which that field is.
    let mut scheduling_depth = None;
    let mut start = 0;
    for (at, mark) in line.match_indices(['{', '[', '}', ']', ',', ':']) {
        let word = line[start..at].trim_matches(|c: char| !c.is_alphanumeric());
        match mark {
            "{" | "[" => depth += 1,
            "}" | "]" => depth -= 1,
            ":" if line[at + 1..].starts_with(char::is_alphanumeric) && !line[..at].ends_with('"') => continue,
            ":" if scheduling_depth.is_none() => {
                names.push(word);
                rest = &line[at + 1..];
                scheduling_depth = (classify_field(word) == Field::Scheduling).then_some(depth);
            }
            _ => {}
        }
        if mark != ":" && scheduling_depth.is_some_and(|opened| depth < opened || (depth == opened && mark == ",")) {
            scheduling_depth = None;
        }
        start = at + 1;
    }
    (names, rest.trim())
}

/// Whether line `number` may be shown. `line` gives a line by its number, from 1.
pub fn is_public_line<'a>(line: &dyn Fn(usize) -> &'a str, number: usize) -> bool {
    let is_margin = |c: char| c.is_whitespace() || matches!(c, '>' | '-');
    // The width of a tab is unknown, so it counts as deeper than any spaces.
    let width = |c: char| if c == '\t' { 100 } else { 1 };
    let depth = |line: &str| line.chars().take_while(|c| is_margin(*c)).map(width).sum::<usize>();

    let content = line(number).trim_start_matches(is_margin);
    let (own_names, value) = field_names(content);
    if !content.contains(char::is_alphanumeric) {
        return true;
    }
    // A name without a value reveals nothing. A comment or a bare item is public only below a scheduling field.
    let is_heading = own_names.len() == 1 && !value.contains(char::is_alphanumeric) && !content.starts_with('#');
    let mut is_allowed = !own_names.is_empty() && !content.starts_with('#');
    is_allowed &= own_names.iter().all(|name| classify_field(name) != Field::Private);
    let mut is_scheduling =
        is_allowed && own_names.first().is_some_and(|name| classify_field(name) == Field::Scheduling);

    // Walk up through the line's parents: each is the nearest line above with less indentation.
    let mut child_depth = depth(line(number));
    let mut is_above_spec = false;
    for (count, parent) in (1..number).rev().map(line).enumerate() {
        let text = parent.trim_start_matches(is_margin);
        if child_depth == 0 || text == "```" {
            break;
        }
        if count == MAX_LINES_BACK {
            if is_above_spec {
                break;
            }
            return false;
        }
        if text.is_empty() || text.starts_with('#') || depth(parent) >= child_depth {
            continue;
        }
        child_depth = depth(parent);
        let (names, value) = field_names(text);
        // A block scalar holds free text, even if that looks like fields.
        if value.starts_with(['|', '>']) || names.iter().any(|name| holds_free_text(name)) {
            return false;
        }
        if is_above_spec {
            continue;
        }
        // In flow style the line may go on inside any of the parent's fields, and not only the last.
        if names.iter().any(|name| classify_field(name) == Field::Private) {
            is_allowed = false;
        }
        is_scheduling |= names.last().is_some_and(|name| classify_field(name) == Field::Scheduling);
        // No other field above a pod's spec decides what is private in it.
        is_above_spec = names.last() == Some(&"spec");
    }
    is_scheduling || is_allowed || is_heading
}
