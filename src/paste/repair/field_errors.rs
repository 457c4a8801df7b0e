//! Turns the faults that `fields::check` finds into messages, and into repairs of the user's text.

use super::fields::{Conflict, Expected, Fault};
use crate::{
    paste::{At, Found, InputError, InputFormat, Source, Spot},
    text::{Message, msg},
};

const MAX_ERRORS_PER_OBJECT: usize = 20;

/// Line numbers in rising order, each with the lines that replace that line.
type LineEdits = Vec<(usize, Vec<String>)>;

impl InputError {
    pub(in crate::paste) fn new(rule: &'static str, at: At, message: Message) -> InputError {
        InputError { rule, at, message, refused: true, object: None, repair: Vec::new() }
    }
}

pub fn of(found: &Found, faults: &[(String, Fault)], source: &Source) -> Vec<InputError> {
    // A newer cluster stores fields that this version does not have.
    let reported = faults.iter().filter(|(_, fault)| found.form != InputFormat::Stored || *fault != Fault::Unknown);
    let mut input_errors: Vec<InputError> =
        reported.take(MAX_ERRORS_PER_OBJECT).map(|(path, fault)| error_for(found, path, fault, source)).collect();
    // A `%{…}%` placeholder has been reported already, and has no type until it is filled in.
    input_errors
        .retain(|input_error| input_error.rule != "wrong-type" || !source.line(input_error.at.line).contains("%{"));
    if found.form != InputFormat::Stored {
        for (name, first, line) in found.origin.duplicate_fields().into_iter().take(MAX_ERRORS_PER_OBJECT) {
            let advice = if name == "key" { msg!("paste-duplicate-key") } else { Message::default() };
            let message = msg!("paste-duplicate-field", field = truncate(&name), first, line).then(advice);
            input_errors.push(InputError {
                refused: false,
                ..InputError::new("duplicate-field", At { line, ..found.origin.at }, message)
            });
        }
    }
    input_errors
}

fn truncate(text: &str) -> String {
    text.chars().take(160).collect()
}

fn error_for(found: &Found, path: &str, fault: &Fault, source: &Source) -> InputError {
    let spot = found.origin.locate(path);
    // The path is cut after `.env`: a field name below it could be the value of an environment variable.
    let private_from = path.to_ascii_lowercase().find(".env").map(|start| start + ".env".len());
    // The parser locates an empty item at the text that follows it, so look back for the item's dash.
    let is_bare_dash = |line: &usize| source.line(*line).trim_start_matches(['>', ' ']).trim_end() == "-";
    let bare_dash =
        if *fault == Fault::EmptyItem { (spot.line.saturating_sub(3)..=spot.line).rfind(is_bare_dash) } else { None };
    let field = truncate(private_from.map_or(path, |end| &path[..end]));
    let line = bare_dash.unwrap_or(spot.line);
    let name_length = path.rsplit('.').next().map_or(0, |name| name.chars().count());
    let (rule, message, repair) = match fault {
        Fault::Misplaced(correct_path) => (
            "misplaced-field",
            msg!("paste-field-misplaced", field, line, correct_path),
            move_field(found, spot, correct_path, source),
        ),
        Fault::Misspelt(meant) => (
            "unknown-field",
            msg!("paste-field-misspelt", field, line, meant),
            rename_field(source, spot, name_length, meant),
        ),
        Fault::Unknown => ("unknown-field", msg!("paste-field-unknown", field, line), None),
        Fault::Unquoted { is_boolean } => (
            "unquoted-value",
            msg!("paste-field-unquoted", field, line, is_boolean),
            scalar_as_written(source, spot).and_then(|text| replace_value(source, spot, &format!("\"{text}\""))),
        ),
        Fault::MisspeltValue(meant) => (
            "misspelt-value",
            msg!("paste-field-misspelt-value", field, line, meant),
            replace_value(source, spot, &if spot.flow { format!("\"{meant}\"") } else { meant.to_string() }),
        ),
        Fault::ListForMap => (
            "stray-dash",
            msg!("paste-field-list-for-map", field, line = spot.value.0),
            if spot.flow { None } else { Some(remove_dashes(source, spot.value.0..=spot.end.0, spot.value.1)) },
        ),
        Fault::SplitItem => (
            "stray-dash",
            msg!("paste-field-split-item", line),
            if spot.flow { None } else { Some(remove_dashes(source, line..=line, spot.column.saturating_sub(2))) },
        ),
        Fault::EmptyItem => {
            ("stray-dash", msg!("paste-field-empty-item", field, line), bare_dash.map(|line| vec![(line, Vec::new())]))
        }
        Fault::WrongType(wanted) => ("wrong-type", wrong_type(*wanted, &field, line), None),
        Fault::Conflict(Conflict::Operator) => (
            "refused-object",
            msg!("paste-field-exists-with-value", field, line),
            replace_value(source, spot, if spot.flow { "\"Equal\"" } else { "Equal" }),
        ),
        Fault::Conflict(Conflict::Value) => {
            ("refused-object", msg!("paste-field-value-with-exists", field, line), remove_field(source, spot))
        }
        Fault::Conflict(Conflict::Pair) => {
            ("refused-object", msg!("paste-field-key-and-value", field, line), split_key_and_value(source, spot))
        }
        Fault::Conflict(Conflict::Seconds) => {
            ("refused-object", msg!("paste-field-seconds", field, line), remove_field(source, spot))
        }
        Fault::Template => ("unrendered-template", msg!("paste-field-placeholder", field, line), None),
    };
    let line = if *fault == Fault::ListForMap { spot.value.0 } else { line };
    let is_public =
        |repair: &LineEdits| private_from.is_none() && !repair.iter().any(|(line, _)| source.is_private(*line));
    let repair = repair.filter(|repair| spot.exact && is_public(repair)).unwrap_or_default();
    InputError { repair, ..InputError::new(rule, At { line, ..found.origin.at }, message) }
}

fn wrong_type(expected: Expected, field: &str, line: usize) -> Message {
    match expected {
        Expected::Text => msg!("paste-field-needs-text", field, line),
        Expected::Bool => msg!("paste-field-needs-bool", field, line),
        Expected::Integer => msg!("paste-field-needs-integer", field, line),
        Expected::Quantity => msg!("paste-field-needs-quantity", field, line),
        Expected::EmptyMap => msg!("paste-field-needs-empty-map", field, line),
        Expected::Map => msg!("paste-field-needs-map", field, line),
        Expected::List => msg!("paste-field-needs-list", field, line),
    }
}

/// The text of a value that stands on one line.
pub fn scalar_as_written(source: &Source, spot: Spot) -> Option<String> {
    if !spot.exact || spot.end.0 != spot.value.0 {
        return None;
    }
    let length = spot.end.1.checked_sub(spot.value.1)?;
    let text: String = source.line(spot.value.0).chars().skip(spot.value.1.saturating_sub(1)).take(length).collect();
    text.chars().all(|c| c.is_ascii_alphanumeric() || "+-._".contains(c)).then_some(text)
}

fn splice(source: &Source, (line, column): (usize, usize), length: usize, new: &str) -> LineEdits {
    let old = source.line(line);
    let start = column.saturating_sub(1);
    let before = old.chars().take(start);
    let after = old.chars().skip(start + length);
    vec![(line, vec![before.chain(new.chars()).chain(after).collect()])]
}

fn replace_value(source: &Source, spot: Spot, new: &str) -> Option<LineEdits> {
    (spot.value.0 == spot.end.0).then(|| splice(source, spot.value, spot.end.1.saturating_sub(spot.value.1), new))
}

/// Takes out a field that stands on one line, with the comma that sets it apart.
fn remove_field(source: &Source, spot: Spot) -> Option<LineEdits> {
    if spot.end.0 != spot.line {
        return None;
    }
    let chars = || source.line(spot.line).chars();
    let before: String = chars().take(spot.column.checked_sub(1)?).collect();
    let after: String = chars().skip(spot.end.1.checked_sub(1)?).collect();
    let is_last = spot.flow && !after.starts_with(',');
    let (before, after) = if is_last {
        (before.trim_end().trim_end_matches(','), &*after)
    } else {
        (&*before, after.trim_start_matches([',', ' ']))
    };
    let is_alone = before.trim_matches(['>', ' ']).is_empty() && (after.trim().is_empty() || after.starts_with('#'));
    let mut edits = Vec::new();
    // In JSON, the field on the line above becomes the last one, and must lose its comma.
    if is_alone
        && is_last
        && let Some(above) = source.line(spot.line - 1).strip_suffix(',')
    {
        edits.push((spot.line - 1, vec![above.into()]));
    }
    let replacement = if is_alone { Vec::new() } else { vec![format!("{before}{after}").trim_end().into()] };
    edits.push((spot.line, replacement));
    Some(edits)
}

/// Rewrites `key: a=b` as the two fields `key` and `value`.
fn split_key_and_value(source: &Source, spot: Spot) -> Option<LineEdits> {
    let chars = || source.line(spot.line).chars();
    let pair: String = chars().take(spot.end.1.checked_sub(1)?).skip(spot.value.1.checked_sub(1)?).collect();
    let (key, value) = pair.trim_matches(['"', '\'']).split_once('=')?;
    if spot.flow {
        return replace_value(source, spot, &format!("{key:?}, \"value\": {value:?}"));
    }
    let margin: String = chars().take(spot.column.checked_sub(1)?).map(|c| if c == '-' { ' ' } else { c }).collect();
    let mut repair = replace_value(source, spot, key)?;
    repair.first_mut()?.1.push(format!("{margin}value: {value:?}"));
    Some(repair)
}

fn char_at(source: &Source, line: usize, column: usize) -> Option<char> {
    source.line(line).chars().nth(column.checked_sub(1)?)
}

fn rename_field(source: &Source, spot: Spot, length: usize, new: &str) -> Option<LineEdits> {
    let quote = usize::from(matches!(char_at(source, spot.line, spot.column)?, '"' | '\''));
    Some(splice(source, (spot.line, spot.column + quote), length, new))
}

fn remove_dashes(source: &Source, lines: std::ops::RangeInclusive<usize>, column: usize) -> LineEdits {
    let dashed = lines.take(1000).filter(|line| char_at(source, *line, column) == Some('-'));
    dashed.flat_map(|line| splice(source, (line, column), 1, " ")).collect()
}

/// Moves the field's lines to just below the line of the parent that the field belongs to.
fn move_field(found: &Found, spot: Spot, correct_path: &str, source: &Source) -> Option<LineEdits> {
    let parent = found.origin.locate(correct_path.rsplit_once('.')?.0);
    let margin =
        |line: usize, column: usize| source.line(line).chars().take(column.saturating_sub(1)).collect::<String>();
    let lines = spot.line..=spot.end.0;
    let is_plain = parent.exact && !parent.flow && parent.value.0 > parent.line && !lines.contains(&parent.line);
    if !is_plain
        || margin(spot.line, spot.column).contains(['-', '{', ','])
        || found.origin.locate(correct_path).exact
        || lines.clone().count() > 1000
    {
        return None;
    }
    let new_margin = margin(parent.value.0, parent.value.1);
    let shifted = lines.clone().map(|line| {
        let blank =
            source.line(line).chars().take(spot.column - 1).take_while(|c| c.is_whitespace() || *c == '>').count();
        new_margin.chars().chain(source.line(line).chars().skip(blank)).collect()
    });
    let insertion = (parent.line, std::iter::once(source.line(parent.line).to_string()).chain(shifted).collect());
    let mut repair: LineEdits = lines.map(|line| (line, Vec::new())).collect();
    repair.insert(if parent.line < spot.line { 0 } else { repair.len() }, insertion);
    Some(repair)
}
