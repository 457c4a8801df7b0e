//! New fields and items, written as people write them.

use crate::{
    api::{Json, Text},
    manifest,
};

/// Fields that people put first, in this order. The rest follow by name.
const ORDER: [&str; 8] =
    ["key", "operator", "value", "values", "effect", "maxSkew", "topologyKey", "whenUnsatisfiable"];

fn ordered(map: &Json) -> Vec<&(Text, Json)> {
    let first = ORDER.iter().filter_map(|name| map.entries().iter().find(|(key, _)| **key == **name));
    first.chain(map.entries().iter().filter(|(key, _)| !ORDER.contains(&&**key))).collect()
}

/// A scalar, quoted only where YAML needs it.
pub fn plain(value: &Json) -> String {
    let text = manifest::to_yaml(value).trim_end().to_string();
    if text.contains('\n') { value.to_string() } else { text }
}

/// `key: value` in block style. `list_indent` is how far a list's dashes stand in from their key.
pub fn entry(key: &str, value: &Json, list_indent: usize) -> Vec<String> {
    let key = plain(&key.into());
    if value.depth() == 0 {
        return vec![format!("{key}: {}", plain(value))];
    }
    let indent = " ".repeat(if value.is_map() { 2 } else { list_indent });
    let inner = lines(value, list_indent).into_iter().map(|line| format!("{indent}{line}"));
    [format!("{key}:")].into_iter().chain(inner).collect()
}

pub fn lines(value: &Json, list_indent: usize) -> Vec<String> {
    let item = |item: &Json| -> Vec<String> {
        let own = lines(item, list_indent).into_iter().enumerate();
        own.map(|(number, line)| format!("{} {line}", if number == 0 { '-' } else { ' ' })).collect()
    };
    match value {
        _ if value.depth() == 0 => vec![plain(value)],
        Json::List(items) => items.iter().flat_map(item).collect(),
        _ => ordered(value).into_iter().flat_map(|(key, value)| entry(key, value, list_indent)).collect(),
    }
}

/// `key: value` on one line, in braces and brackets.
pub fn flow_entry(key: &str, value: &Json, as_json: bool) -> String {
    let key = if as_json { Json::from(key).to_string() } else { plain(&key.into()) };
    format!("{key}: {}", flow(value, as_json))
}

pub fn flow(value: &Json, as_json: bool) -> String {
    let listed = |parts: Vec<String>| parts.join(", ");
    match value {
        Json::List(items) => format!("[{}]", listed(items.iter().map(|item| flow(item, as_json)).collect())),
        Json::Map(_) => {
            format!(
                "{{{}}}",
                listed(ordered(value).iter().map(|(key, value)| flow_entry(key, value, as_json)).collect())
            )
        }
        scalar => scalar.to_string(),
    }
}
