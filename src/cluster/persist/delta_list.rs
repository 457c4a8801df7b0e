//! A list in which each entry is written as its difference from the one before, so that the pods of one template
//! cost a few fields each, and share their branches again when they are read.

use super::RestoreError;
use crate::{
    api::Json,
    manifest,
    task::{self, budget},
    text::msg,
};

/// What one list may unfold to, in values. A long string counts as several.
const MAX_VALUES: usize = 12_000_000;
/// A deeper step is written as a string of JSON, since the save around it would take it over the limit on nesting.
const MAX_DEPTH: usize = 100;

pub async fn fold(entries: &mut dyn Iterator<Item = Json>) -> Json {
    let mut before = Json::Null;
    let mut steps = Vec::<Json>::new();
    for entry in entries {
        let step = difference(&before, &entry);
        steps.push(if step.depth() > MAX_DEPTH { step.to_string().into() } else { step });
        before = entry;
        task::yield_now().await;
    }
    steps.into()
}

/// A list that is absent is empty.
pub async fn unfold(saved: &Json, name: &str, max: usize) -> Result<Vec<Json>, RestoreError> {
    let steps = super::items(saved, name)?;
    if steps.len() > max {
        return Err(msg!("cluster-save-too-many", max = max, list = name));
    }
    let mut entry = Json::Null;
    let mut values = 0;
    let mut entries = Vec::new();
    for step in steps {
        entry = match step {
            Json::Str(text) => merged(&entry, &manifest::read_value(text).map_err(|error| error.message())?),
            _ => merged(&entry, step),
        };
        values += weight(&entry);
        if values > MAX_VALUES {
            return Err(msg!("cluster-save-too-many-values", list = name, max = MAX_VALUES));
        }
        entries.push(entry.clone());
        task::yield_now().await;
    }
    budget::spend(values / 2);
    Ok(entries)
}

fn difference(old: &Json, new: &Json) -> Json {
    match (old, new) {
        (Json::Map(before), Json::Map(after)) => {
            let gone = before.iter().filter(|(key, _)| new[key].is_null());
            let changed = after.iter().filter(|(key, value)| !value.is_null() && old[key] != *value);
            let changed = changed.map(|(key, value)| (key.clone(), difference(&old[key], value)));
            Json::map(changed.chain(gone.map(|(key, _)| (key.clone(), Json::Null))).collect())
        }
        (Json::List(before), Json::List(after)) if before.len() == after.len() => {
            before.iter().zip(after.iter()).map(|(old, new)| difference(old, new)).collect::<Vec<_>>().into()
        }
        _ => new.clone(),
    }
}

fn merged(old: &Json, step: &Json) -> Json {
    match (old, step) {
        (Json::Map(_), Json::Map(changes)) if changes.is_empty() => old.clone(),
        (Json::Map(before), Json::Map(changes)) => {
            let kept = before.iter().filter(|(key, _)| step.get(key).is_none()).cloned();
            let set = changes.iter().filter(|(_, value)| !value.is_null());
            Json::map(kept.chain(set.map(|(key, value)| (key.clone(), merged(&old[key], value)))).collect())
        }
        (Json::List(before), Json::List(steps)) if before.len() == steps.len() => {
            before.iter().zip(steps.iter()).map(|(old, step)| merged(old, step)).collect::<Vec<_>>().into()
        }
        _ => step.clone(),
    }
}

fn weight(tree: &Json) -> usize {
    let children = tree.items().iter().map(weight);
    let fields = tree.entries().iter().map(|(key, value)| key.len() / 64 + weight(value));
    1 + tree.str().len() / 64 + children.chain(fields).sum::<usize>()
}
