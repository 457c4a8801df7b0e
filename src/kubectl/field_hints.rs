//! Advice on the fields of a manifest that the API server refuses.

use super::hints::{Hint, closest};
use crate::{
    api::{ApiError, Json, Kind, schema::Type},
    text::{Message, msg},
};

const MAX_FIELDS: usize = 5;

/// One field at fault.
pub struct FieldHint {
    pub path: String,
    /// It is worded to follow a place and a colon.
    pub advice: Message,
    /// False if the advice only names the field, and so adds nothing to the error.
    pub has_fix: bool,
}

pub fn field_hints(error: &ApiError, tree: &Json) -> Vec<FieldHint> {
    let hint = |path: String| {
        let fix = fix_for(error, tree, &path, false);
        let has_fix = fix.is_some();
        let advice = match fix {
            Some(fix) => fix,
            None if value_at(tree, &path).is_null() => msg!("hint-field-missing", path = &path),
            None => msg!("hint-field-refused", path = &path),
        };
        FieldHint { path, advice, has_fix }
    };
    paths_as_written(error).map(hint).collect()
}

/// For each field at fault in a manifest's object: where it is, and the fix if one is known.
pub fn for_object(error: &ApiError, tree: &Json, place: impl Fn(&str) -> Message) -> Vec<Hint> {
    let locate = |FieldHint { path, advice, has_fix }| {
        let place = place(&path);
        if has_fix { Hint::Located { place, advice } } else { Hint::Pointer { place, advice } }
    };
    field_hints(error, tree).into_iter().map(locate).collect()
}

/// Like `for_object`, but for the editor, which shows no other message: each path has both its error and its fix.
pub fn marks(error: &ApiError, tree: &Json) -> Vec<(String, Message)> {
    let whole = |path: &str| vec![(path.to_string(), error.message())];
    let first_line = |text: String| Message::verbatim(format_args!("{}.", text.lines().next().unwrap_or_default()));
    let causes = match error {
        ApiError::Invalid(_, _, causes) => causes.iter().map(|cause| first_line(cause.to_string())).collect(),
        ApiError::UnknownFields(_, paths) => {
            paths.iter().map(|path| msg!("editor-unknown-field", path = format!("{path:?}"))).collect()
        }
        ApiError::Undecodable(_, cause) => vec![msg!("editor-wrong-type", path = &cause.path)],
        ApiError::NotFound(Kind::Namespace, _) => return whole("metadata.namespace"),
        ApiError::Conflict(..) => return whole("metadata.resourceVersion"),
        ApiError::Forbidden(_, _, why) if why.contains("PriorityClass") => return whole("spec.priorityClassName"),
        _ => return whole(""),
    };
    let mark = |(path, cause): (String, Message)| {
        let fix = fix_for(error, tree, &path, true).unwrap_or_default();
        (path, cause.then(fix))
    };
    paths_as_written(error).zip(causes).map(mark).collect()
}

/// The API server reports a node's taints under `metadata`, and a toleration's bad value under `operator`.
fn paths_as_written(error: &ApiError) -> impl Iterator<Item = String> {
    error.paths().into_iter().take(MAX_FIELDS).map(|path| {
        let path = path.replace("metadata.taints", "spec.taints");
        let blames_value = path.contains("tolerations[") && error.to_string().contains("a valid label must be");
        if blames_value { path.replace("].operator", "].value") } else { path }
    })
}

/// With `is_sentence` the fix stands by itself. Without it, the fix follows a colon.
fn fix_for(error: &ApiError, tree: &Json, path: &str, is_sentence: bool) -> Option<Message> {
    match error {
        ApiError::UnknownFields(kind, _) => Some(for_unknown_field(kind, path, is_sentence)),
        ApiError::Undecodable(_, cause) => Some(for_wrong_type(&cause.text, value_at(tree, path), is_sentence)),
        _ => for_invalid_value(value_at(tree, path).str(), is_sentence),
    }
}

fn value_at<'a>(tree: &'a Json, path: &str) -> &'a Json {
    let (fields, rest) = path.split_once('[').unwrap_or((path, ""));
    let parent = if fields.is_empty() { tree } else { tree.at(fields) };
    let Some((step, rest)) = rest.split_once(']') else { return parent };
    let child = step.parse().ok().and_then(|index: usize| parent.items().get(index)).unwrap_or(&parent[step]);
    value_at(child, rest.trim_start_matches('.'))
}

fn for_unknown_field(kind: &Kind, path: &str, is_sentence: bool) -> Message {
    let (parent, field) = path.rsplit_once('.').unwrap_or(("", path));
    let in_pod_spec =
        kind.pod_spec_path().filter(|spec| Type::of(kind).at(spec).and_then(|spec| spec.field(field)).is_some());
    match (in_pod_spec, Type::of(kind).at(parent).and_then(|parent| closest(field, parent.field_names()))) {
        (Some(spec), _) => msg!("hint-field-misplaced", field, spec),
        (None, Some(close)) => msg!("hint-field-misspelt", close, is_sentence),
        (None, None) => msg!("hint-field-unknown", field, is_sentence),
    }
}

fn for_wrong_type(message: &str, value: &Json, is_sentence: bool) -> Message {
    match value {
        _ if message.contains("quantit") => {
            msg!("hint-not-quantity", value = value.to_string())
        }
        Json::Bool(_) => msg!("hint-unquoted-boolean", value = value.to_string()),
        _ if message.contains("of type []") => msg!("hint-needs-list", is_sentence),
        Json::Str(_) if message.contains("of type int") => msg!("hint-needs-number", is_sentence),
        Json::Int(_) | Json::Float(_) if message.contains("of type int") => {
            msg!("hint-needs-whole-number", is_sentence)
        }
        Json::Int(_) | Json::Float(_) => msg!("hint-unquoted-number", value = value.to_string()),
        Json::List(_) => msg!("hint-unwanted-list", is_sentence),
        _ => msg!("hint-wrong-shape", is_sentence),
    }
}

fn for_invalid_value(value: &str, is_sentence: bool) -> Option<Message> {
    let known = [
        "NoSchedule",
        "PreferNoSchedule",
        "NoExecute",
        "Equal",
        "Exists",
        "In",
        "NotIn",
        "DoesNotExist",
        "DoNotSchedule",
        "ScheduleAnyway",
        "Honor",
        "Ignore",
    ];
    if value.contains(['“', '”', '‘', '’']) {
        return Some(msg!("hint-curly-quotes", is_sentence));
    }
    let close = closest(value, known.into_iter()).filter(|close| !value.is_empty() && *close != value)?;
    Some(msg!("hint-value-misspelt", close, is_sentence))
}
