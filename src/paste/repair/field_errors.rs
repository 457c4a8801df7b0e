//! Words and repairs for the faults of an object's fields.

use super::fields::{Clash, Fault};
use crate::paste::{At, Found, InputFormat, Slip, Source, Spot};

const MAX_FOR_ONE_OBJECT: usize = 20;

type Mend = Vec<(usize, Vec<String>)>;

impl Slip {
    pub(super) fn new(rule: &'static str, at: At, message: String) -> Slip {
        Slip { rule, at, message, refused: true, object: None, mend: Vec::new() }
    }
}

pub fn of(found: &Found, faults: &[(String, Fault)], source: &Source) -> Vec<Slip> {
    // A newer cluster stores fields that this version does not have.
    let told = faults.iter().filter(|(_, fault)| found.form != InputFormat::Stored || *fault != Fault::Unknown);
    let mut slips: Vec<Slip> =
        told.take(MAX_FOR_ONE_OBJECT).map(|(path, fault)| slip(found, path, fault, source)).collect();
    // A placeholder has been named already, and has no type yet.
    slips.retain(|slip| slip.rule != "wrong-type" || !source.line(slip.at.line).contains("%{"));
    if found.form != InputFormat::Stored {
        slips.extend(found.origin.repeats().into_iter().take(MAX_FOR_ONE_OBJECT).map(|(name, first, line)| {
            let advice = if name == "key" { " If a new item starts here, it needs a dash." } else { "" };
            let message = format!(
                "{} is given on line {first} and again on line {line}. Only the last one counts.{advice}",
                short(&name)
            );
            Slip { refused: false, ..Slip::new("duplicate-field", At { line, ..found.origin.at }, message) }
        }));
    }
    slips
}

fn short(text: &str) -> String {
    text.chars().take(160).collect()
}

fn slip(found: &Found, path: &str, fault: &Fault, source: &Source) -> Slip {
    let spot = found.origin.locate(path);
    // What stands in an environment variable's place could be its value.
    let private = path.to_ascii_lowercase().find(".env").map(|start| start + ".env".len());
    // The parser finds that an item is empty only at what follows it.
    let is_bare_dash = |line: &usize| source.line(*line).trim_start_matches(['>', ' ']).trim_end() == "-";
    let bare_dash =
        (spot.line.saturating_sub(3)..=spot.line).rfind(is_bare_dash).filter(|_| *fault == Fault::EmptyItem);
    let (field, line) = (short(private.map_or(path, |end| &path[..end])), bare_dash.unwrap_or(spot.line));
    let name_length = path.rsplit('.').next().map_or(0, |name| name.chars().count());
    let (rule, message, mend) = match fault {
        Fault::Misplaced(home) => (
            "misplaced-field",
            format!(
                "{field} on line {line} belongs at {home}. kubectl refuses it there, and with validation off the field is dropped."
            ),
            moved(found, spot, home, source),
        ),
        Fault::Misspelt(meant) => (
            "unknown-field",
            format!(
                "{field} on line {line} is no field: it should be {meant}. kubectl refuses it, and with validation off the field is dropped."
            ),
            renamed(source, spot, name_length, meant),
        ),
        Fault::Unknown => (
            "unknown-field",
            format!("{field} on line {line} is no field that Kubernetes has there, so kubectl refuses it."),
            None,
        ),
        Fault::Unquoted(taken_for) => (
            "unquoted-value",
            format!(
                "{field} on line {line} is read as a {taken_for}, and the API server wants text. Put it in quotes."
            ),
            written(source, spot).and_then(|text| replaced(source, spot, &format!("\"{text}\""))),
        ),
        Fault::MisspeltValue(meant) => (
            "misspelt-value",
            format!(
                "{field} on line {line} must be {meant}, in just that spelling and letter case. The API server refuses it."
            ),
            replaced(source, spot, &if spot.flow { format!("\"{meant}\"") } else { meant.to_string() }),
        ),
        Fault::Dashed => (
            "stray-dash",
            format!(
                "{field} is a map and not a list, so the dash on line {} must go. The API server refuses it.",
                spot.value.0
            ),
            undashed(source, spot.value.0..=spot.end.0, spot.value.1).filter(|_| !spot.flow),
        ),
        Fault::SplitItem => (
            "stray-dash",
            format!(
                "The dash on line {line} starts a new item, and so cuts the one before it in two. Only an item's first line has a dash."
            ),
            undashed(source, line..=line, spot.column.saturating_sub(2)).filter(|_| !spot.flow),
        ),
        Fault::EmptyItem => (
            "stray-dash",
            format!("{field} on line {line} is empty, and the API server refuses an empty item."),
            bare_dash.map(|line| vec![(line, Vec::new())]),
        ),
        Fault::WrongType(wanted) => {
            ("wrong-type", format!("{field} on line {line} must be {wanted}. The API server refuses it."), None)
        }
        Fault::Clash(Clash::Operator) => (
            "refused-object",
            format!(
                "{field} on line {line} is Exists, with which the value must be empty, so the API server refuses it. Write Equal to tolerate that value alone, or leave the value out to tolerate any."
            ),
            replaced(source, spot, if spot.flow { "\"Equal\"" } else { "Equal" }),
        ),
        Fault::Clash(Clash::Value) => (
            "refused-object",
            format!("{field} on line {line} must be empty when the operator is Exists. The API server refuses it."),
            removed(source, spot),
        ),
        Fault::Clash(Clash::Pair) => (
            "refused-object",
            format!(
                "{field} on line {line} holds a key and a value, so the API server refuses it. Each has a field of its own."
            ),
            parted(source, spot),
        ),
        Fault::Clash(Clash::Seconds) => (
            "refused-object",
            format!(
                "{field} on line {line} goes only with the effect NoExecute, so the API server refuses it. Leave it out, unless the taint is a NoExecute one."
            ),
            removed(source, spot),
        ),
        Fault::Template => (
            "unrendered-template",
            format!(
                "{field} on line {line} is a placeholder that was never filled in. Paste what it renders to, as by helm template or envsubst."
            ),
            None,
        ),
    };
    let line = if *fault == Fault::Dashed { spot.value.0 } else { line };
    let is_public = |mend: &Mend| private.is_none() && !mend.iter().any(|(line, _)| source.is_private(*line));
    let mend = mend.filter(|mend| spot.exact && is_public(mend)).unwrap_or_default();
    Slip { mend, ..Slip::new(rule, At { line, ..found.origin.at }, message) }
}

/// The text of a value that stands on one line.
pub fn written(source: &Source, spot: Spot) -> Option<String> {
    let length = spot.end.1.checked_sub(spot.value.1).filter(|_| spot.exact && spot.end.0 == spot.value.0)?;
    let text: String = source.line(spot.value.0).chars().skip(spot.value.1.saturating_sub(1)).take(length).collect();
    text.chars().all(|c| c.is_ascii_alphanumeric() || "+-._".contains(c)).then_some(text)
}

fn spliced(source: &Source, (line, column): (usize, usize), length: usize, new: &str) -> Mend {
    let (old, before) = (source.line(line), column.saturating_sub(1));
    vec![(line, vec![old.chars().take(before).chain(new.chars()).chain(old.chars().skip(before + length)).collect()])]
}

fn replaced(source: &Source, spot: Spot, new: &str) -> Option<Mend> {
    (spot.value.0 == spot.end.0).then(|| spliced(source, spot.value, spot.end.1.saturating_sub(spot.value.1), new))
}

/// Takes out a field that stands on one line, with the comma that sets it apart.
fn removed(source: &Source, spot: Spot) -> Option<Mend> {
    let chars = || source.line(spot.line).chars();
    let before: String = chars().take(spot.column.checked_sub(1)?).collect();
    let after: String = chars().skip(spot.end.1.checked_sub(1).filter(|_| spot.end.0 == spot.line)?).collect();
    let is_last = spot.flow && !after.starts_with(',');
    let (before, after) = match is_last {
        true => (before.trim_end().trim_end_matches(','), &*after),
        false => (&*before, after.trim_start_matches([',', ' '])),
    };
    let is_alone = before.trim_matches(['>', ' ']).is_empty() && (after.trim().is_empty() || after.starts_with('#'));
    let own = (spot.line, if is_alone { Vec::new() } else { vec![format!("{before}{after}").trim_end().into()] });
    let above = source.line(spot.line - 1).strip_suffix(',').filter(|_| is_alone && is_last);
    Some(above.map(|above| (spot.line - 1, vec![above.into()])).into_iter().chain([own]).collect())
}

/// `key: a=b` as two fields.
fn parted(source: &Source, spot: Spot) -> Option<Mend> {
    let chars = || source.line(spot.line).chars();
    let pair: String = chars().take(spot.end.1.checked_sub(1)?).skip(spot.value.1.checked_sub(1)?).collect();
    let (key, value) = pair.trim_matches(['"', '\'']).split_once('=')?;
    if spot.flow {
        return replaced(source, spot, &format!("{key:?}, \"value\": {value:?}"));
    }
    let margin: String = chars().take(spot.column.checked_sub(1)?).map(|c| if c == '-' { ' ' } else { c }).collect();
    let mut mend = replaced(source, spot, key)?;
    mend.first_mut()?.1.push(format!("{margin}value: {value:?}"));
    Some(mend)
}

fn char_at(source: &Source, line: usize, column: usize) -> Option<char> {
    source.line(line).chars().nth(column.checked_sub(1)?)
}

fn renamed(source: &Source, spot: Spot, length: usize, new: &str) -> Option<Mend> {
    let quote = usize::from(matches!(char_at(source, spot.line, spot.column)?, '"' | '\''));
    Some(spliced(source, (spot.line, spot.column + quote), length, new))
}

fn undashed(source: &Source, lines: std::ops::RangeInclusive<usize>, column: usize) -> Option<Mend> {
    let dashed = lines.take(1000).filter(|line| char_at(source, *line, column) == Some('-'));
    Some(dashed.flat_map(|line| spliced(source, (line, column), 1, " ")).collect())
}

/// The field's lines, taken out and put first under the parent that they belong to.
fn moved(found: &Found, spot: Spot, home: &str, source: &Source) -> Option<Mend> {
    let parent = found.origin.locate(home.rsplit_once('.')?.0);
    let margin =
        |line: usize, column: usize| source.line(line).chars().take(column.saturating_sub(1)).collect::<String>();
    let lines = spot.line..=spot.end.0;
    let is_plain = parent.exact && !parent.flow && parent.value.0 > parent.line && !lines.contains(&parent.line);
    if !is_plain
        || margin(spot.line, spot.column).contains(['-', '{', ','])
        || found.origin.locate(home).exact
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
    let mut mend: Mend = lines.map(|line| (line, Vec::new())).collect();
    mend.insert(if parent.line < spot.line { 0 } else { mend.len() }, insertion);
    Some(mend)
}
