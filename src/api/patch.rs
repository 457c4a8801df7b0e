//! The three kinds of patch, and the three-way merge behind `kubectl apply`.

use super::{Json, SharedMap, Text, limits::MAX_NESTING, object, schema::Type};
use crate::text::{Message, msg};

/// A strategic merge patch. With `Type::ANY` no list has a merge key, which makes it a JSON merge patch.
pub fn merge(live: &Json, patch: &Json, of: Type) -> Result<Json, String> {
    three_way(live, &Json::Null, patch, of)
}

/// Merges `wanted` into `live`, and takes away what `last` (the previous apply) had and `wanted` has not.
pub fn three_way(live: &Json, last: &Json, wanted: &Json, of: Type) -> Result<Json, String> {
    match (wanted, of.merge_key()) {
        (Json::Map(entries), _) => {
            let starts_empty = !live.is_map() || wanted["$patch"].str() == "replace";
            let mut merged = if starts_empty { Json::map(Vec::new()) } else { live.clone() };
            for (key, _) in last.entries().iter().filter(|(key, _)| wanted.get(key).is_none()) {
                merged.remove(key);
            }
            if let Some(retained) = wanted.get("$retainKeys") {
                let kept =
                    merged.entries().iter().filter(|(key, _)| retained.items().iter().any(|k| k.str() == &**key));
                merged = Json::map(kept.cloned().collect());
            }
            for (key, value) in entries.iter().filter(|(key, _)| of == Type::ANY || !key.starts_with('$')) {
                if value.is_null() || value["$patch"].str() == "delete" {
                    merged.remove(key);
                } else {
                    let field = of.field(key).or(of.element()).unwrap_or(Type::ANY);
                    *merged.slot(key) = three_way(&merged[key], &last[key], value, field)?;
                }
            }
            Ok(merged)
        }
        (Json::List(items), Some(key)) => merge_list(live.items(), last.items(), items, key, of),
        _ => Ok(wanted.clone()),
    }
}

/// A list whose items are told apart by one field.
struct KeyedList<'a> {
    items: &'a [Json],
    key: &'a str,
    /// For each value of the key, the position of the first item that has it.
    positions: SharedMap<Text, usize>,
}

impl<'a> KeyedList<'a> {
    fn new(items: &'a [Json], key: &'a str) -> KeyedList<'a> {
        let mut positions = SharedMap::default();
        for (position, item) in items.iter().enumerate().rev() {
            positions.insert(item[key].to_string().into(), position);
        }
        KeyedList { items, key, positions }
    }

    fn position(&self, item: &Json) -> Option<usize> {
        self.positions.get(&*item[self.key].to_string()).copied()
    }

    /// The item of this list that has the same key as `item`, or null.
    fn matching_item(&self, item: &Json) -> &'a Json {
        self.position(item).map_or(&Json::Null, |position| &self.items[position])
    }
}

/// Items of the patch come first, in its order; the other live items keep their place among them.
fn merge_list(live: &[Json], last: &[Json], wanted: &[Json], key: &str, of: Type) -> Result<Json, String> {
    let replaces = |item: &Json| item["$patch"].str() == "replace" && item.get(key).is_none();
    let live = if wanted.iter().any(replaces) { &[] } else { live };
    let [live, last, wanted] = [live, last, wanted].map(|items| KeyedList::new(items, key));
    // Two spread constraints may share a topologyKey; such a list cannot be merged item by item.
    if wanted.items.iter().enumerate().any(|(i, item)| item.get(key).is_some() && wanted.position(item) != Some(i)) {
        return Ok(wanted.items.to_vec().into());
    }
    let untouched = |item: &&Json| wanted.position(item).is_none() && last.position(item).is_none();
    let mut others = live.items.iter().filter(untouched).peekable();
    let mut merged = Vec::new();
    for item in wanted.items.iter().filter(|item| !replaces(item) && item["$patch"].str() != "delete") {
        if item.get(key).is_none() && !live.items.is_empty() {
            return Err(format!("map: {} does not contain declared merge key: {key}", go_syntax(item)));
        }
        while let Some(other) = others.next_if(|other| live.position(other) < live.position(item)) {
            merged.push(other.clone());
        }
        merged.push(three_way(
            live.matching_item(item),
            last.matching_item(item),
            item,
            of.element().unwrap_or(Type::ANY),
        )?);
    }
    merged.extend(others.cloned());
    Ok(merged.into())
}

/// The strategic merge patch that turns `old` into `new`, as kubectl's errors show it.
pub fn between(old: &Json, new: &Json, of: Type) -> Json {
    if !old.is_map() || !new.is_map() {
        return new.clone();
    }
    let dropped = old.entries().iter().filter(|(field, _)| new.get(field).is_none());
    let mut patch = Json::map(dropped.map(|(field, _)| (field.clone(), Json::Null)).collect());
    for (field, value) in new.entries().iter().filter(|(field, value)| old[field] != *value) {
        let of = of.field(field).or(of.element()).unwrap_or(Type::ANY);
        let merge_key = if old[field].is_null() { None } else { of.merge_key() };
        let Some(key) = merge_key else {
            *patch.slot(field) = between(&old[field], value, of);
            continue;
        };
        let order: Vec<Json> = value.items().iter().map(|item| object! { key => &item[key] }).collect();
        *patch.slot(&format!("$setElementOrder/{field}")) = order.into();
        patch.set_unless_empty(field, diff_lists(old[field].items(), value.items(), key, of));
    }
    patch
}

fn diff_lists(old: &[Json], new: &[Json], key: &str, of: Type) -> Vec<Json> {
    let [old, new] = [old, new].map(|items| KeyedList::new(items, key));
    let changed = new.items.iter().filter(|item| old.matching_item(item) != *item).map(|item| {
        let mut patch = between(old.matching_item(item), item, of.element().unwrap_or(Type::ANY));
        patch.set(key, &item[key]);
        patch
    });
    let dropped = old.items.iter().filter(|item| new.position(item).is_none());
    changed.chain(dropped.map(|item| object! { "$patch" => "delete", key => &item[key] })).collect()
}

/// A value as Go's `%v` prints it: `map[key:value]` and `[a b]`.
pub fn go_syntax(tree: &Json) -> String {
    match tree {
        Json::Null => "<nil>".into(),
        Json::List(items) => format!("[{}]", items.iter().map(go_syntax).collect::<Vec<_>>().join(" ")),
        Json::Map(entries) => {
            let pairs: Vec<String> = entries.iter().map(|(key, value)| format!("{key}:{}", go_syntax(value))).collect();
            format!("map[{}]", pairs.join(" "))
        }
        scalar => scalar.plain(),
    }
}

/// A JSON Patch (RFC 6902). The error says which operation failed.
pub fn operations(live: &Json, operations: &[Json]) -> Result<Json, Message> {
    let mut tree = live.clone();
    let mut copied_bytes = 0;
    for operation in operations {
        let name = operation["op"].str();
        let path = operation["path"].str();
        let from = operation["from"].str();
        let value = || operation.get("value").cloned();
        let done = match name {
            "add" => value().and_then(|value| insert(&mut tree, path, value)),
            "remove" => take(&mut tree, path).map(drop),
            "replace" => value().and_then(|value| replace(&mut tree, path, value)),
            "move" => take(&mut tree, from).and_then(|value| insert(&mut tree, path, value)),
            "copy" => copy(&mut tree, from, path, &mut copied_bytes),
            "test" => (pointer(&mut tree, path).cloned().unwrap_or_default() == operation["value"]).then_some(()),
            _ => return Err(msg!("api-patch-unknown-operation", name = format!("{name:?}"))),
        };
        if done.is_none() {
            return Err(msg!("api-patch-failed", name, path = format!("{path:?}")));
        }
    }
    Ok(tree)
}

fn replace(tree: &mut Json, path: &str, value: Json) -> Option<()> {
    let (parent, _) = path.rsplit_once('/')?;
    let in_map = pointer(tree, parent)?.is_map();
    let old = take(tree, path);
    // The API server's library lets `replace` add a missing field to a map.
    if old.is_none() && !in_map {
        return None;
    }
    insert(tree, path, value)
}

/// `copied_bytes` is the total for the whole patch.
fn copy(tree: &mut Json, from: &str, path: &str, copied_bytes: &mut usize) -> Option<()> {
    const MAX_COPIED_BYTES: usize = 3 << 20;
    let value = pointer(tree, from)?.clone();
    *copied_bytes += value.to_string().len();
    if *copied_bytes > MAX_COPIED_BYTES {
        return None;
    }
    insert(tree, path, value)
}

fn unescape(step: &str) -> String {
    step.replace("~1", "/").replace("~0", "~")
}

/// The value at a JSON Pointer (RFC 6901).
fn pointer<'a>(tree: &'a mut Json, path: &str) -> Option<&'a mut Json> {
    if path.is_empty() {
        return Some(tree);
    }
    path.strip_prefix('/')?.split('/').map(unescape).try_fold(tree, |parent, step| match parent {
        Json::List(_) => parent.items_mut().get_mut(step.parse::<usize>().ok()?),
        _ => parent.get(&step).is_some().then(|| parent.slot(&step)),
    })
}

fn insert(tree: &mut Json, path: &str, value: Json) -> Option<()> {
    let (parent, step) = path.rsplit_once('/')?;
    if path.matches('/').count() + value.depth() > MAX_NESTING {
        return None;
    }
    match pointer(tree, parent)? {
        parent @ Json::List(_) => {
            let items = parent.items_mut();
            let index = if step == "-" { items.len() } else { step.parse().ok().filter(|i| *i <= items.len())? };
            items.insert(index, value);
        }
        parent @ Json::Map(_) => *parent.slot(&unescape(step)) = value,
        _ => return None,
    }
    Some(())
}

fn take(tree: &mut Json, path: &str) -> Option<Json> {
    let value = pointer(tree, path)?.clone();
    let (parent, step) = path.rsplit_once('/')?;
    match pointer(tree, parent)? {
        parent @ Json::List(_) => {
            parent.items_mut().remove(step.parse().ok()?);
        }
        parent => parent.remove(&unescape(step)),
    }
    Some(value)
}
