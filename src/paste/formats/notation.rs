//! Parses the short notations that kubectl prints for taints, tolerations, labels and selectors.

use crate::{
    api::{Json, Text, object, parse_selector},
    manifest::read_value,
    paste::line::{self, is_empty_value},
};

fn non_empty(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

fn is_label_text(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c))
}

/// `key=value:Effect` or `key:Effect`.
pub fn taint(text: &str) -> Option<Json> {
    let (pair, effect) = text.trim().rsplit_once(':')?;
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    let value = if is_empty_value(value) { "" } else { value };
    let effect = line::effect(effect)?;
    if !is_label_text(key) || !is_label_text(value) {
        return None;
    }
    Some(object! { "key" => non_empty(key)?, "value" => non_empty(value), "effect" => effect.name() })
}

/// `key=value:Effect op=Exists for 300s`, of which any part may be left out.
pub fn toleration(text: &str) -> Option<Json> {
    let (text, seconds) = match text.trim().rsplit_once(" for ") {
        Some((text, seconds)) => (text.trim_end(), Some(seconds.trim().strip_suffix('s')?.parse::<i64>().ok()?)),
        None => (text.trim(), None),
    };
    let exists = text.to_ascii_lowercase().ends_with("op=exists");
    let text = if exists { text[..text.len() - "op=Exists".len()].trim_end() } else { text };
    let (pair, effect) = match text.rsplit_once(':') {
        Some((pair, effect)) => (pair, Some(line::effect(effect)?.name())),
        None => (text, None),
    };
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    // Before 1.19 the operator was not printed. An empty key, and the keys that Kubernetes adds, imply Exists.
    let exists = exists || key.is_empty() || (value.is_empty() && key.starts_with("node.kubernetes.io/"));
    (is_label_text(key) && is_label_text(value) && (!text.is_empty() || exists)).then(|| {
        object! {
            "key" => non_empty(key),
            "operator" => if exists { "Exists" } else { "Equal" },
            "value" => non_empty(value),
            "effect" => effect,
            "tolerationSeconds" => seconds,
        }
    })
}

/// `a=b,c=d`, with commas or spaces between.
pub fn labels(text: &str) -> Json {
    let pairs = text.split([',', ' ', '\n']).filter_map(|pair| pair.split_once('='));
    let valid = pairs.filter(|(key, value)| !key.is_empty() && is_label_text(key) && is_label_text(value));
    Json::map(valid.map(|(key, value)| (key.into(), value.into())).collect())
}

/// `app=web,tier in (a,b),!old`. Any other text, such as `<none>`, gives an empty selector.
pub fn selector(text: &str) -> Json {
    parse_selector(text).unwrap_or_default().tree()
}

/// `zone:DoNotSchedule when max skew 1 is exceeded for selector app=web`.
pub fn spread(text: &str) -> Option<Json> {
    let (head, rest) = text.split_once(" when max skew ")?;
    let (key, action) = head.split_once(':')?;
    Some(object! {
        "topologyKey" => key,
        "whenUnsatisfiable" => action,
        "maxSkew" => rest.split(' ').next()?.parse::<i32>().ok()?,
        "labelSelector" => rest.split_once("for selector ").map(|(_, text)| selector(text)),
    })
}

/// The maps in a cell of JSON, or of Go's `[map[key:a value:b] map[…]]`, whose values have no spaces.
pub fn maps(text: &str) -> Vec<Json> {
    if !text.contains("map[") {
        if !text.starts_with(['[', '{']) {
            return Vec::new();
        }
        let json = read_value(&format!("[{text}]")).unwrap_or_default();
        let each =
            json.items().iter().flat_map(|part| if part.is_map() { std::slice::from_ref(part) } else { part.items() });
        return each.filter(|item| item.is_map()).cloned().collect();
    }
    let entry = |pair: &str| -> Option<(Text, Json)> {
        let (key, value) = pair.split_once(':').filter(|(_, value)| *value != "<nil>")?;
        let value = match value.parse::<i64>() {
            Ok(seconds) if key == "tolerationSeconds" => Json::from(seconds),
            _ => Json::from(value),
        };
        Some((key.into(), value))
    };
    let bodies = text.split("map[").skip(1).filter_map(|rest| rest.split(']').next());
    bodies.map(|body| Json::map(body.split(' ').filter_map(entry).collect())).collect()
}

/// The taints or tolerations in a cell, in any of these notations.
pub fn items(text: &str) -> Vec<Json> {
    let is_item = |item: &Json| ["key", "effect", "operator"].iter().any(|name| item.get(name).is_some());
    match maps(text) {
        maps if maps.is_empty() => {
            text.split([',', ';', ' ', '\t']).filter_map(|word| taint(word.trim_matches(['[', ']', '"']))).collect()
        }
        maps => maps.into_iter().filter(is_item).collect(),
    }
}
