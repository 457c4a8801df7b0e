//! `label` and `annotate`.

use super::prelude::*;
use crate::api::{KubernetesVersion, Labels, validate};

const FLAGS: &str = "filename selector field-selector all all-namespaces overwrite list dry-run output";

pub const LABEL: Verb = Verb {
    name: "label",
    takes: Takes::Objects,
    example: "nodes NAME oven=big",
    flags: FLAGS,
    run: Run::Quick(|call| run(call, "label")),
};
pub const ANNOTATE: Verb = Verb {
    name: "annotate",
    takes: Takes::Objects,
    example: "pod NAME note=hot",
    flags: FLAGS,
    run: Run::Quick(|call| run(call, "annotation")),
};

/// Each key with its new value, or with none to remove it.
type Changes<'a> = Vec<(&'a str, Option<&'a str>)>;

fn parse_changes<'a>(words: &'a [String], noun: &str, kubernetes: KubernetesVersion) -> Result<Changes<'a>, Fail> {
    let mut changes = Changes::new();
    for word in words {
        changes.push(match (word.split_once('='), word.strip_suffix('-')) {
            (Some((_, value)), _) if noun == "label" && value.contains('=') => {
                return Err(Fail::Plain(format!("invalid label spec: {word}")));
            }
            (Some((_, value)), _) if noun == "label" && !validate::label_value(value).is_empty() => {
                return Err(Fail::Plain(format!(
                    "invalid label value: {word:?}: {}",
                    validate::in_words_of(kubernetes, validate::label_value(value).join(";"))
                )));
            }
            (Some((key, value)), _) => (key, Some(value)),
            (None, Some(key)) => (key, None),
            (None, None) => {
                return Err(Fail::Plain(format!("all resources must be specified before {noun} changes: {word}")));
            }
        });
    }
    let is_removed = |key: &str| changes.contains(&(key, None));
    match changes.iter().find(|(key, value)| value.is_some() && is_removed(key)) {
        Some(_) if noun == "label" => Err(Fail::plain("can not both modify and remove a label in the same command")),
        Some((key, _)) => Err(Fail::Plain(format!(
            "can not both modify and remove the following annotation(s) in the same command: {key}"
        ))),
        None => Ok(changes),
    }
}

fn run(call: &mut Call, noun: &str) -> Result<(), Fail> {
    let words = call.args.positional.clone();
    let is_change =
        |word: &String| (word.contains('=') && !word.starts_with('=')) || (word.ends_with('-') && word != "-");
    let (resources, pairs) = words.split_at(words.iter().position(is_change).unwrap_or(words.len()));
    let changes = parse_changes(pairs, noun, call.kubernetes())?;
    if changes.is_empty() && !call.args.is_on("list") && !resources.is_empty() {
        return Err(Fail::Plain(format!("at least one {noun} update is required")));
    }
    let targets = call.targets(resources)?;
    call.visit(targets, |call, kind, tree| change_object(call, &kind, tree, &changes, noun))
}

fn change_object(call: &mut Call, kind: &Kind, mut tree: Json, changes: &Changes, noun: &str) -> Result<(), Fail> {
    let path = format!("metadata.{noun}s");
    let old = tree.at(&path).clone();
    let conflicts = changes
        .iter()
        .filter_map(|(key, value)| Some((key, old.get(key)?.str(), (*value)?)))
        .filter(|(_, old, new)| old != new);
    let conflicts: Vec<String> =
        conflicts.map(|(key, old, _)| format!("'{key}' already has a value ({old})")).collect();
    if !conflicts.is_empty() && !call.args.is_on("overwrite") {
        call.out().hint(msg!("hint-overwrite-label"));
        let refusal = |conflicts: &String| Fail::Plain(format!("{conflicts}, and --overwrite is false"));
        return Err(match noun {
            "label" => Fail::Aggregate(conflicts.iter().map(refusal).collect()),
            _ => Fail::Plain(format!(
                "--overwrite is false but found the following declared annotation(s): {}",
                conflicts.join("; ")
            )),
        });
    }
    let mut new = old.clone();
    for (key, value) in changes {
        match value {
            Some(value) => *new.slot(key) = (*value).into(),
            None if old.get(key).is_none() && noun == "label" => call.out().line(format!("label {key:?} not found.")),
            None => new.remove(key),
        }
    }
    tree.set_unless_empty(&path, &new);
    let adds = new.entries().iter().any(|(key, value)| old.get(key) != Some(value));
    let removes = old.entries().iter().any(|(key, _)| new.get(key).is_none());
    let done = match noun {
        "label" if adds && removes && call.kubernetes().has(Feature::LABEL_SAYS_MODIFIED) => "modified",
        "label" if new.entries() == old.entries() => "not labeled",
        "label" if new.entries().len() < old.entries().len() => "unlabeled",
        "label" => "labeled",
        _ => "annotated",
    };
    if call.args.is_on("list") {
        for pair in Labels::of(&new).pairs() {
            call.out().line(pair);
        }
        return Ok(());
    }
    call.save(kind, tree, done)
}
