//! The one policy on private values: only what the simulator reads is kept, and `allowed.txt` lists that.

mod lines;

use std::{collections::BTreeMap, sync::LazyLock};

pub use lines::is_public_line;

use crate::{
    api::{Json, Kind, LAST_APPLIED, Text, fingerprint, object},
    manifest,
};

/// The annotation of an object that is not as its cluster has it, and so must never be applied there. Its value is
/// `redacted`, or `guessed` if even fields that the simulator reads may be missing.
pub const INCOMPLETE: &str = "lunch-rush/incomplete";
/// The annotation of a pod template from which something was taken. Templates that differed only in that still differ,
/// and equal ones stay equal, so redacting neither starts a rollout nor hides one. It tells less than the
/// `pod-template-hash` in the pods' names does.
pub const FINGERPRINT: &str = "lunch-rush/fingerprint";

/// What the API server fills in among the fields that are taken out. A manifest and its dump differ in these alone.
const SERVER_DEFAULTS: [(&str, &str); 11] = [
    ("apiVersion", "v1"),
    ("defaultMode", "420"),
    ("divisor", "0"),
    ("expirationSeconds", "3600"),
    ("failureThreshold", "3"),
    ("initialDelaySeconds", "0"),
    ("path", "/"),
    ("periodSeconds", "10"),
    ("scheme", "HTTP"),
    ("successThreshold", "1"),
    ("timeoutSeconds", "1"),
];
/// Fields that only repeat or describe others.
const BOOKKEEPING: [&str; 3] = ["managedFields", "selfLink", "serviceAccount"];

/// For each type, its fields and their types. A field that is kept whole has an empty one.
type Types = BTreeMap<&'static str, Vec<(&'static str, &'static str)>>;

static ALLOWED: LazyLock<Types> = LazyLock::new(|| {
    let rows = include_str!("allowed.txt").lines().filter(|line| !line.starts_with('#'));
    let row = |line: &'static str| {
        let mut words = line.split_whitespace();
        Some((words.next()?, words.map(|word| word.split_once(':').unwrap_or((word, ""))).collect()))
    };
    rows.filter_map(row).collect()
});

pub struct Redacted {
    pub tree: Json,
    /// How many values were taken out, not counting the status.
    pub hidden: usize,
}

pub fn object(kind: &Kind, tree: &Json) -> Redacted {
    // Another project's kind may have the name of one of Kubernetes' own.
    let is_own = !kind.group().contains('.') || kind.group().ends_with(".k8s.io");
    let is_listed = is_own && fields_of(kind.name()).contains(&("kind", ""));
    let mut redactor = Redactor { removed: Vec::new() };
    let mut kept = redactor.value(tree, if is_listed { kind.name() } else { "Other" }).unwrap_or_else(|| tree.clone());
    let hidden = redactor.removed.len();
    // What has an owner is made by that owner, and never applied.
    if hidden > 0 && kept.at("metadata.ownerReferences").is_null() {
        let mark = kept.slot_at("metadata.annotations").slot(INCOMPLETE);
        if mark.is_null() {
            *mark = "redacted".into();
        }
    }
    Redacted { tree: kept, hidden }
}

/// A file of manifests, written anew without its comments if it has any. `None` for any other text, of which nobody
/// can tell what is private.
pub fn manifests(text: &str) -> Option<String> {
    let manifest = manifest::Manifest::read(text);
    if manifest.error.is_some() || manifest.documents.is_empty() {
        return None;
    }
    let mut documents = Vec::new();
    let mut is_changed = text.contains('#');
    for document in &manifest.documents {
        let redacted = object(&Kind::of(&document.tree)?, &document.tree).tree;
        is_changed |= redacted != document.tree;
        documents.push(manifest::to_yaml(&redacted));
    }
    Some(if is_changed { documents.join("---\n") } else { text.into() })
}

fn fields_of(type_name: &str) -> &'static [(&'static str, &'static str)] {
    ALLOWED.get(type_name).map_or(&[], Vec::as_slice)
}

/// Its methods give `None` for a value that stays as it is, so that shared branches stay shared.
struct Redactor {
    /// A hash of each value that was taken out, with its field's name.
    removed: Vec<u32>,
}

impl Redactor {
    fn value(&mut self, value: &Json, type_name: &str) -> Option<Json> {
        match (type_name, value) {
            ("", _) | (_, Json::Null) => None,
            ("Words" | "Variables", Json::List(items)) => self.stand_ins(items, type_name),
            (_, Json::List(items)) => {
                let changed: Vec<Option<Json>> = items.iter().map(|item| self.value(item, type_name)).collect();
                let has_changed = changed.iter().any(Option::is_some);
                let merged = changed.into_iter().zip(items.iter()).map(|(new, old)| new.unwrap_or_else(|| old.clone()));
                has_changed.then(|| merged.collect::<Vec<_>>().into())
            }
            ("Template", Json::Map(_)) => self.template(value),
            (_, Json::Map(entries)) => self.map(entries, type_name),
            _ => {
                self.remove(type_name, value);
                Some(Json::Null)
            }
        }
    }

    fn map(&mut self, entries: &[(Text, Json)], type_name: &str) -> Option<Json> {
        let fields = fields_of(type_name);
        let mut kept: Option<Vec<(Text, Json)>> = None;
        for (index, (name, value)) in entries.iter().enumerate() {
            let before = self.removed.len();
            let changed = match fields.iter().find(|(own, _)| *own == &**name || *own == "*") {
                Some((_, field_type)) => self.value(value, field_type),
                None if &**name == LAST_APPLIED => self.last_applied(value),
                None => {
                    self.remove(name, value);
                    Some(Json::Null)
                }
            };
            if &**name == "status" {
                self.removed.truncate(before);
            }
            if changed.is_some() && kept.is_none() {
                kept = Some(entries[..index].to_vec());
            }
            if let Some(kept) = &mut kept {
                let value = changed.unwrap_or_else(|| value.clone());
                kept.extend((!value.is_null()).then(|| (name.clone(), value)));
            }
        }
        kept.map(|kept| if kept.is_empty() && type_name == "Annotations" { Json::Null } else { Json::map(kept) })
    }

    fn template(&mut self, template: &Json) -> Option<Json> {
        let before = self.removed.len();
        let mut kept = self.map(template.entries(), "PodTemplate")?;
        if self.removed.len() > before {
            let annotation = kept.slot_at("metadata.annotations").slot(FINGERPRINT);
            let hash = fingerprint(format!("{annotation}{:?}", &self.removed[before..]).as_bytes());
            *annotation = format!("x{:06x}", hash >> 8).into();
        }
        Some(kept)
    }

    /// `kubectl apply` needs it to tell which fields a manifest has dropped.
    fn last_applied(&mut self, text: &Json) -> Option<Json> {
        let Some(applied) = manifest::read_json(text.str()).ok().filter(Json::is_map) else {
            self.remove(LAST_APPLIED, text);
            return Some(Json::Null);
        };
        // A copy within the copy could nest without limit.
        let mut redacted = applied.clone();
        if redacted.at("metadata.annotations").get(LAST_APPLIED).is_some() {
            redacted.slot_at("metadata.annotations").remove(LAST_APPLIED);
        }
        // A revision has the annotations of its owner, which is of another kind.
        let Some(kind) = Kind::of(&applied) else { return Some(Json::Null) };
        let redacted = object(&kind, &redacted).tree;
        (redacted != applied).then(|| format!("{redacted}\n").into())
    }

    /// A container's words, or its variables with their names kept. Any word may be a password, so none is spared.
    fn stand_ins(&mut self, items: &[Json], type_name: &str) -> Option<Json> {
        let mut kept = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let stand_in = Json::from(format!("hidden{:06}", index + 1));
            let replacement = match type_name {
                "Words" => stand_in,
                _ => object! { "name" => item["name"].some_text(), "value" => stand_in },
            };
            if replacement != *item {
                self.remove(type_name, &if item.is_map() { without_name(item) } else { item.clone() });
            }
            kept.push(replacement);
        }
        (kept != items).then(|| kept.into())
    }

    fn remove(&mut self, name: &str, value: &Json) {
        match value {
            _ if BOOKKEEPING.contains(&name) => {}
            Json::Null | Json::Bool(false) => {}
            Json::List(items) => items.iter().for_each(|item| self.remove(name, item)),
            Json::Map(entries) => entries.iter().for_each(|(name, value)| self.remove(name, value)),
            scalar => {
                let text = scalar.plain();
                if !text.is_empty() && !SERVER_DEFAULTS.contains(&(name, &text)) {
                    self.removed.push(fingerprint(name.as_bytes()).rotate_left(7) ^ fingerprint(text.as_bytes()));
                }
            }
        }
    }
}

fn without_name(variable: &Json) -> Json {
    let mut rest = variable.clone();
    rest.remove("name");
    rest
}
