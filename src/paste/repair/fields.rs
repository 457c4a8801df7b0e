//! Checks a tree against the real field names and types, and repairs it to what its author most likely meant.

use crate::{
    api::{Json, Kind, Quantity, Text, list, schema::Type},
    kubectl::closest,
    paste::{formats::notation, found::pod_spec_path, line, origin::join},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// With the path where it belongs.
    Misplaced(String),
    Misspelt(&'static str),
    Unknown,
    /// Text that YAML takes for a boolean or a number.
    Unquoted {
        is_boolean: bool,
    },
    MisspeltValue(Text),
    /// A list where a map belongs.
    ListForMap,
    /// An item that is really more fields of the item before it.
    SplitItem,
    EmptyItem,
    WrongType(Expected),
    Template,
    /// A field of a toleration that its other fields rule out.
    Conflict(Conflict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    Text,
    Bool,
    Integer,
    Quantity,
    /// `{}`, where `[]` was written.
    EmptyMap,
    Map,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conflict {
    /// The operator is Exists, and there is a key and a value.
    Operator,
    /// There is a value and no key.
    Value,
    /// There is a `tolerationSeconds`, and the effect is not NoExecute.
    Seconds,
    /// The key is written `key=value`, as on kubectl's command line.
    Pair,
}

const POD_FIELDS: [&str; 12] = [
    "tolerations",
    "nodeSelector",
    "affinity",
    "topologySpreadConstraints",
    "nodeName",
    "priorityClassName",
    "schedulerName",
    "serviceAccountName",
    "restartPolicy",
    "containers",
    "initContainers",
    "volumes",
];

const EFFECTS: &[&str] = &["NoSchedule", "PreferNoSchedule", "NoExecute"];
const OPERATORS: &[&str] = &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"];

fn allowed_words(owner: Type, field: &str) -> &'static [&'static str] {
    match (owner.name(), field) {
        ("Toleration" | "Taint", "effect") => EFFECTS,
        ("Toleration", "operator") => &["Equal", "Exists"],
        ("NodeSelectorRequirement" | "LabelSelectorRequirement", "operator") => OPERATORS,
        ("TopologySpreadConstraint", "whenUnsatisfiable") => &["DoNotSchedule", "ScheduleAnyway"],
        ("TopologySpreadConstraint", "nodeTaintsPolicy" | "nodeAffinityPolicy") => &["Honor", "Ignore"],
        _ => &[],
    }
}

pub struct Checked {
    pub tree: Json,
    pub faults: Vec<(String, Fault)>,
}

/// With `guess`, misplaced and misspelt fields are moved and renamed. Without it they are dropped, as a cluster drops
/// them with validation off.
/// `as_written` gives the text of the scalar at a path.
pub fn check(kind: &Kind, tree: &Json, guess: bool, as_written: &dyn Fn(&str) -> Option<String>) -> Checked {
    let may_have_schema = !kind.group().contains('.') || *kind == Kind::PriorityClass;
    let root = if may_have_schema { Type::named(kind.name()) } else { None };
    let pod_spec = pod_spec_path(kind, tree);
    let mut walk = Walk {
        root: root.unwrap_or(Type::ANY),
        pod_spec,
        guess,
        as_written,
        path: String::new(),
        faults: Vec::new(),
        moved: Vec::new(),
    };
    let mut tree = tree.clone();
    let template = pod_spec.and_then(|path| path.strip_suffix(".spec"));
    let parts = match root {
        Some(root) => vec![("", Some(root))],
        // Of a kind without a schema, only the metadata and the pod template can be checked.
        None => {
            let mut parts = vec![("metadata", Type::named("ObjectMeta"))];
            if let Some(template) = template {
                parts.push((template, Type::named("PodTemplateSpec")));
            }
            parts
        }
    };
    for (path, of) in parts {
        walk.path = path.into();
        let part = if path.is_empty() { &mut tree } else { tree.slot_at(path) };
        if let Some(repaired) = walk.check_value(part, of.unwrap_or(Type::ANY)) {
            *part = repaired;
        }
    }
    for (path, value) in walk.moved {
        match tree.slot_at(&path) {
            slot @ Json::List(_) => slot.items_mut().extend(value.items().iter().cloned()),
            slot @ Json::Map(_) => *slot = Json::map([value.entries(), slot.entries()].concat()),
            slot => *slot = value,
        }
    }
    Checked { tree, faults: walk.faults }
}

/// How badly a tree fits its kind, to choose between two readings of one text.
pub fn count_faults(tree: &Json) -> usize {
    Kind::of(tree).map_or(0, |kind| check(&kind, tree, false, &|_| None).faults.len())
}

struct Walk<'a> {
    root: Type,
    pod_spec: Option<&'static str>,
    guess: bool,
    as_written: &'a dyn Fn(&str) -> Option<String>,
    path: String,
    faults: Vec<(String, Fault)>,
    /// The values of misplaced fields, each with the path where it belongs.
    moved: Vec<(String, Json)>,
}

/// The `check_*` methods return the repaired value, or `None` if the value is valid. Null means that it is dropped.
impl Walk<'_> {
    fn report(&mut self, fault: Fault, repaired: Json) -> Option<Json> {
        self.faults.push((self.path.clone(), fault));
        Some(repaired)
    }

    /// Runs `visit` with `step` appended to the path. A step is a prefix, a name and a suffix, such as `[`, `0`, `]`.
    fn at<T>(&mut self, step: [&str; 3], visit: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.path.len();
        let has_leading_dot = length == 0 && step[0] == ".";
        let parts = if has_leading_dot { &step[1..] } else { &step[..] };
        self.path.extend(parts.iter().copied());
        let result = visit(self);
        self.path.truncate(length);
        result
    }

    fn check_value(&mut self, tree: &Json, of: Type) -> Option<Json> {
        match (of.name(), tree) {
            ("any", _) | (_, Json::Null) | ("bool", Json::Bool(_)) | ("int64", Json::Int(_)) => None,
            ("string", Json::Str(text)) if self.is_template(text) => self.report(Fault::Template, tree.clone()),
            ("string" | "Time" | "IntOrString", Json::Str(_)) => None,
            ("int32" | "IntOrString", Json::Int(number)) if i32::try_from(*number).is_ok() => None,
            ("string", Json::Bool(_) | Json::Int(_) | Json::Float(_)) => {
                let text = (self.as_written)(&self.path).unwrap_or_else(|| tree.plain());
                self.report(Fault::Unquoted { is_boolean: matches!(tree, Json::Bool(_)) }, text.into())
            }
            ("string" | "Time", _) => self.report(Fault::WrongType(Expected::Text), Json::Null),
            ("bool", _) => self.report(Fault::WrongType(Expected::Bool), tree.str().parse::<bool>().ok().into()),
            ("int32" | "int64" | "IntOrString", _) => {
                let number = tree.str().trim_end_matches('s').parse::<i32>().ok();
                self.report(Fault::WrongType(Expected::Integer), number.into())
            }
            ("Quantity", _) if Quantity::parse(&tree.plain()).is_ok() => None,
            ("Quantity", _) => self.report(Fault::WrongType(Expected::Quantity), Json::Null),
            (name, _) if name.starts_with('[') => self.check_list(tree, of.element()?),
            ("Toleration", Json::Map(_)) => {
                let repaired = self.check_map(tree, of);
                self.check_toleration(repaired.as_ref().unwrap_or(tree)).or(repaired)
            }
            (_, Json::Map(_)) => self.check_map(tree, of),
            (_, Json::List(items)) if items.iter().all(Json::is_map) => {
                let fault = if items.is_empty() { Fault::WrongType(Expected::EmptyMap) } else { Fault::ListForMap };
                let merged = Json::map(items.iter().flat_map(Json::entries).cloned().collect());
                let repaired = self.report(fault, merged.clone());
                self.check_map(&merged, of).or(repaired)
            }
            (name, _) => {
                let meant = match name {
                    "Toleration" => notation::toleration(tree.str()).filter(|meant| !meant["effect"].is_null()),
                    "Taint" => notation::taint(tree.str()),
                    "{}string" => Some(notation::labels(&tree.str().replace(':', "="))),
                    _ => None,
                };
                self.report(Fault::WrongType(Expected::Map), meant.into())
            }
        }
    }

    fn check_toleration(&mut self, tree: &Json) -> Option<Json> {
        let has = |field: &str| !tree[field].str().is_empty();
        let has_exists = tree["operator"].str() == "Exists";
        let has_both = has_exists && has("value");
        // Without a key or an operator it may be the end of an item that a stray dash has split.
        let never_evicts = (has("key") || has("operator")) && tree["effect"].str() != "NoExecute";
        let conflicts = [
            (has_both && has("key"), "operator", Conflict::Operator, Some("Equal")),
            (has_both && !has("key"), "value", Conflict::Value, None),
            (never_evicts && !tree["tolerationSeconds"].is_null(), "tolerationSeconds", Conflict::Seconds, None),
        ];
        let mut repaired = None;
        if !has("value")
            && !has_exists
            && let Some((key, value)) = tree["key"].str().split_once('=')
        {
            self.at([".", "key", ""], |walk| walk.report(Fault::Conflict(Conflict::Pair), Json::Null));
            let whole = repaired.insert(tree.clone());
            whole.set("key", key);
            whole.set("value", value);
        }
        for (_, field, conflict, value) in conflicts.into_iter().filter(|(holds, ..)| *holds) {
            self.at([".", field, ""], |walk| walk.report(Fault::Conflict(conflict), Json::Null));
            repaired.get_or_insert_with(|| tree.clone()).set(field, value);
        }
        repaired
    }

    /// Elsewhere `{{ }}` in a string is only data.
    fn is_template(&self, text: &str) -> bool {
        let places = ["olerations", "nodeSelector", "affinity", "taints", "topologySpread", "metadata.name", "labels["];
        (text.contains("{{") || text.contains("${")) && places.iter().any(|place| self.path.contains(place))
    }

    fn check_list(&mut self, tree: &Json, of: Type) -> Option<Json> {
        if !matches!(tree, Json::List(_)) {
            let is_empty = tree.is_map() && tree.entries().is_empty();
            self.report(Fault::WrongType(Expected::List), Json::Null);
            let item = self.check_value(tree, of).unwrap_or_else(|| tree.clone());
            return Some(if is_empty || item.is_null() { list![] } else { list![item] });
        }
        let mut kept: Vec<Json> = Vec::new();
        let mut changed = false;
        for (index, item) in tree.items().iter().enumerate() {
            self.at(["[", &index.to_string(), "]"], |walk| {
                let is_empty = item.is_null() && matches!(of.name(), "Toleration" | "Taint");
                let repaired =
                    if is_empty { walk.report(Fault::EmptyItem, Json::Null) } else { walk.check_value(item, of) };
                changed |= repaired.is_some();
                let is_dropped = repaired
                    .as_ref()
                    .is_some_and(|item| item.is_null() || (item.is_map() && item.entries().is_empty()));
                let item = repaired.unwrap_or_else(|| item.clone());
                match kept.last_mut() {
                    _ if is_dropped => {}
                    Some(last) if matches!(of.name(), "Toleration" | "Taint") && continues(last, &item) => {
                        *last = Json::map([last.entries(), item.entries()].concat());
                        walk.report(Fault::SplitItem, Json::Null);
                        changed = true;
                    }
                    _ => kept.push(item),
                }
            });
        }
        changed.then(|| kept.into())
    }

    fn check_map(&mut self, tree: &Json, of: Type) -> Option<Json> {
        let mut changes: Vec<(usize, Text, Json)> = Vec::new();
        let element = of.element();
        for (index, (name, value)) in tree.entries().iter().enumerate() {
            let step = if element.is_some() { ["[", name, "]"] } else { [".", name, ""] };
            let is_stray = element.is_some() && matches!(value, Json::List(_) | Json::Map(_));
            let field_type = if is_stray { None } else { element.or_else(|| of.field(name)) };
            let change = self.at(step, |walk| match field_type {
                Some(field_type) => Some((name.clone(), walk.check_field(of, name, value, field_type)?)),
                None => Some(walk.check_unknown(of, name, value, tree)),
            });
            if let Some((name, value)) = change {
                changes.push((index, name, value));
            }
        }
        if changes.is_empty() {
            return None;
        }
        let mut entries = tree.entries().to_vec();
        for (index, name, value) in changes {
            entries[index] = (name, value);
        }
        entries.retain(|(_, value)| !value.is_null());
        Some(Json::map(entries))
    }

    fn check_field(&mut self, owner: Type, name: &str, value: &Json, of: Type) -> Option<Json> {
        let words = allowed_words(owner, name);
        let is_unknown_word = !words.is_empty() && !value.str().is_empty() && !words.contains(&value.str());
        if is_unknown_word && let Some(meant) = line::closest_word(value.str(), words.iter().copied()) {
            return self.report(Fault::MisspeltValue(meant.into()), meant.into());
        }
        self.check_value(value, of)
    }

    /// Returns the name and the value that replace a field which the schema does not have.
    fn check_unknown(&mut self, owner: Type, name: &Text, value: &Json, siblings: &Json) -> (Text, Json) {
        let meant = closest(name, owner.field_names()).filter(|meant| siblings.get(meant).is_none());
        if let Some((correct_path, of)) = self.correct_path(name) {
            self.report(Fault::Misplaced(correct_path.clone()), Json::Null);
            let value = self.check_value(value, of).unwrap_or_else(|| value.clone());
            if self.guess && !value.is_null() {
                self.moved.push((correct_path, value));
            }
        } else if let Some((meant, of)) = meant.and_then(|meant| Some((meant, owner.field(meant)?))) {
            self.report(Fault::Misspelt(meant), Json::Null);
            let value = self.check_field(owner, meant, value, of).unwrap_or_else(|| value.clone());
            return (meant.into(), if self.guess { value } else { Json::Null });
        } else {
            self.report(Fault::Unknown, Json::Null);
        }
        (name.clone(), Json::Null)
    }

    /// Where a field of this name belongs, and its type.
    fn correct_path(&self, name: &str) -> Option<(String, Type)> {
        let in_pod = |path: String| Some((join(self.pod_spec?, &path), Type::named("PodSpec")?.at(&path)?));
        let in_root = |path: String| self.root.at(&path).map(|of| (path, of));
        let grandparent = self.path.rsplitn(3, '.').nth(2).unwrap_or("");
        match name {
            _ if POD_FIELDS.contains(&name) => in_pod(name.into()),
            "nodeAffinity" | "podAffinity" | "podAntiAffinity" => in_pod(format!("affinity.{name}")),
            "taints" | "unschedulable" | "replicas" | "selector" | "template" => in_root(format!("spec.{name}")),
            _ if line::is_one_of(name, &["spec", "metadata"]) && !self.path.contains('[') => {
                in_root(join(grandparent, name))
            }
            _ => None,
        }
    }
}

/// Whether an item can only be the rest of the one before it: the two share no field, and one is incomplete.
fn continues(before: &Json, item: &Json) -> bool {
    let is_apart = item.entries().iter().all(|(name, _)| before.get(name).is_none());
    let is_whole = |item: &Json| item.get("key").is_some() || item["operator"].str() == "Exists";
    let is_bare_key = before.entries().len() == 1 && before.get("key").is_some();
    is_apart && !item.entries().is_empty() && before.is_map() && (!is_whole(item) || !is_whole(before) || is_bare_key)
}
