//! Our own advice beside kubectl's errors: the likely mistake, and where it is.

use super::Files;
use crate::{
    api::{ApiError, Effect, Json, Kind, NamespacedName, schema::Type},
    cluster::Cluster,
};

/// The candidate that was most likely meant, if the word is a typo.
pub fn closest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_COMPARED_LENGTH: usize = 100;
    let word = word.to_lowercase();
    if word.len() > MAX_COMPARED_LENGTH {
        return None;
    }
    let scored = candidates.map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate));
    scored.filter(|(distance, _)| *distance <= (word.len() / 3).clamp(1, 3)).min().map(|(_, candidate)| candidate)
}

pub fn for_missing_file(files: &Files, name: &str) -> String {
    match closest(name, files.names()) {
        Some(close) => format!("Did you mean {close}?"),
        None => "ls lists the shell's files. Make one with: kubectl run tray --image=nginx --dry-run=client -o yaml > tray.yaml".into(),
    }
}

pub fn for_effect(effect: &str) -> String {
    match closest(effect, Effect::ALL.map(Effect::name).into_iter()) {
        Some(close) => format!("Did you mean {close}? Capital letters count."),
        None => "The effect is NoSchedule, PreferNoSchedule or NoExecute.".into(),
    }
}

pub fn for_api_error(cluster: &Cluster, error: &ApiError) -> Option<String> {
    Some(match error {
        ApiError::NotFound(kind, name) => {
            let keys: Vec<NamespacedName> = cluster.list(kind).iter().map(NamespacedName::of).collect();
            let names = || keys.iter().map(|key| &*key.name);
            let longer = || names().find(|known| known.strip_prefix(&**name).is_some_and(|rest| rest.starts_with('-')));
            match (keys.iter().find(|key| key.name == *name), closest(name, names()).or_else(longer)) {
                (Some(elsewhere), _) => format!("There is one in another namespace: add -n {}", elsewhere.namespace),
                (None, Some(close)) => format!("Did you mean {close}?"),
                (None, None) if *kind == Kind::Namespace => format!("Make it first: kubectl create namespace {name}"),
                (None, None) => format!("kubectl get {} lists what there is.", kind.plural()),
            }
        }
        ApiError::AlreadyExists(..) => "Choose another name, or change the one that exists with kubectl apply or patch.".into(),
        ApiError::Conflict(..) => "The object has changed since it was exported. Take metadata.resourceVersion out of the file.".into(),
        ApiError::Invalid(Kind::Pod, _, causes) if causes.iter().any(|cause| cause.path == "spec" || cause.text.contains("existing toleration")) => {
            "A pod may gain tolerations, but little else can change. Change its owner's template, or make a new pod with kubectl replace --force.".into()
        }
        ApiError::Forbidden(Kind::Pod, _, why) if why.contains("PriorityClass") => "kubectl get priorityclasses lists the classes. Set priorityClassName, and leave priority to the server.".into(),
        _ => return None,
    })
}

/// For each field at fault in a manifest's object: where it is, and the fix if one is known.
pub fn for_object(error: &ApiError, tree: &Json, place: impl Fn(&str) -> String) -> Vec<String> {
    advice(error, tree).iter().map(|(path, advice)| format!("{}: {advice}", place(path))).collect()
}

/// Like `for_object`, but for the editor, which shows no other message: each path has both its error and its advice.
pub fn marks(error: &ApiError, tree: &Json) -> Vec<(String, String)> {
    let whole = |path: &str| vec![(path.to_string(), error.to_string())];
    let causes = match error {
        ApiError::Invalid(_, _, causes) => {
            causes.iter().map(|cause| format!("{}.", cause.to_string().lines().next().unwrap_or_default())).collect()
        }
        ApiError::UnknownFields(_, paths) => paths.iter().map(|path| format!("unknown field {path:?}.")).collect(),
        ApiError::Undecodable(_, cause) => vec![format!("{} has the wrong type.", cause.path)],
        ApiError::NotFound(Kind::Namespace, _) => return whole("metadata.namespace"),
        ApiError::Conflict(..) => return whole("metadata.resourceVersion"),
        ApiError::Forbidden(_, _, why) if why.contains("PriorityClass") => return whole("spec.priorityClassName"),
        _ => return whole(""),
    };
    let mark = |((path, advice), cause): ((String, String), String)| {
        let text = match advice.split_at_checked(1) {
            // Advice that starts with the path adds nothing to the cause.
            _ if advice.starts_with(&format!("{path} is ")) => cause,
            // This advice starts with a field's name, which must not be capitalised.
            Some(_) if advice.contains(" belongs at ") => format!("{cause} {advice}"),
            Some((first, rest)) => format!("{cause} {}{rest}", first.to_uppercase()),
            None => cause,
        };
        (path, text)
    };
    advice(error, tree).into_iter().zip(causes).map(mark).collect()
}

fn advice(error: &ApiError, tree: &Json) -> Vec<(String, String)> {
    const MAX_FIELDS: usize = 5;
    let advise = |path: &str| {
        // The API server reports a node's taints under `metadata`.
        let path = path.replace("metadata.taints", "spec.taints");
        // It also reports a toleration's bad value under `operator`.
        let blames_value = path.contains("tolerations[") && error.to_string().contains("a valid label must be");
        let path = if blames_value { path.replace("].operator", "].value") } else { path };
        let advice = match error {
            ApiError::UnknownFields(kind, _) => for_unknown_field(kind, &path),
            ApiError::Undecodable(_, cause) => for_wrong_type(&cause.text, value_at(tree, &path)),
            _ => for_invalid_value(&path, value_at(tree, &path)),
        };
        (path, advice)
    };
    error.paths().into_iter().take(MAX_FIELDS).map(advise).collect()
}

fn value_at<'a>(tree: &'a Json, path: &str) -> &'a Json {
    let (fields, rest) = path.split_once('[').unwrap_or((path, ""));
    let parent = if fields.is_empty() { tree } else { tree.at(fields) };
    let Some((step, rest)) = rest.split_once(']') else { return parent };
    let child = step.parse().ok().and_then(|index: usize| parent.items().get(index)).unwrap_or(&parent[step]);
    value_at(child, rest.trim_start_matches('.'))
}

fn for_unknown_field(kind: &Kind, path: &str) -> String {
    let (parent, field) = path.rsplit_once('.').unwrap_or(("", path));
    let in_pod_spec =
        kind.pod_spec_path().filter(|spec| Type::of(kind).at(spec).and_then(|spec| spec.field(field)).is_some());
    match (in_pod_spec, Type::of(kind).at(parent).and_then(|parent| closest(field, parent.field_names()))) {
        (Some(spec), _) => format!("{field} belongs at {spec}.{field}. Check its indentation."),
        (None, Some(close)) => format!("did you mean {close}?"),
        (None, None) => format!("there is no field {field} here."),
    }
}

fn for_wrong_type(message: &str, value: &Json) -> String {
    match value {
        _ if message.contains("quantit") => {
            format!("{value} is not a quantity. Write 250m or 2 for CPU, and 512Mi or 1Gi for memory.")
        }
        Json::Bool(_) => format!("YAML reads this as the boolean {value}. Quote it to make it text."),
        _ if message.contains("of type []") => "this must be a list: start each item with \"- \".".into(),
        Json::Str(_) if message.contains("of type int") => "this must be a number, without quotes or a unit.".into(),
        Json::Int(_) | Json::Float(_) if message.contains("of type int") => {
            "this must be a whole number, and not a huge one.".into()
        }
        Json::Int(_) | Json::Float(_) => format!("YAML reads this as the number {value}. Quote it to make it text."),
        Json::List(_) => "this must not be a list: take away the \"- \".".into(),
        _ => "this has the wrong shape. Check the indentation, and that each colon has a space after it.".into(),
    }
}

fn for_invalid_value(path: &str, value: &Json) -> String {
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
    match closest(value.str(), known.into_iter()).filter(|close| *close != value.str()) {
        _ if value.str().contains(['“', '”', '‘', '’']) => "these are curly quotes. Type plain ones.".into(),
        Some(close) if !value.str().is_empty() => format!("did you mean {close}? Capital letters count."),
        _ if value.is_null() => format!("{path} is missing or does not suit the fields beside it."),
        _ => format!("{path} is what was refused."),
    }
}
