//! Holds a tree against the real field names and types, and makes of it what its writer meant.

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
    /// With what YAML takes it for.
    Unquoted(&'static str),
    MisspeltValue(Text),
    /// A list where a map belongs.
    Dashed,
    /// An item that is really more fields of the item before it.
    SplitItem,
    EmptyItem,
    /// With what it must be.
    WrongType(&'static str),
    Template,
    /// A field of a toleration that its other fields rule out.
    Clash(Clash),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clash {
    /// The operator is Exists, and there is a key and a value.
    Operator,
    /// There is a value and no key.
    Value,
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

/// Unless `guess`, misplaced and misspelt fields are dropped, as a cluster drops them with validation off.
/// `as_written` gives the text of the scalar at a path.
pub fn check(kind: &Kind, tree: &Json, guess: bool, as_written: &dyn Fn(&str) -> Option<String>) -> Checked {
    let root = Type::named(kind.name()).filter(|_| !kind.group().contains('.') || *kind == Kind::PriorityClass);
    let pod_spec = pod_spec_path(kind, tree);
    let (path, faults, moved) = Default::default();
    let mut walk = Walk { root: root.unwrap_or(Type::ANY), pod_spec, guess, as_written, path, faults, moved };
    let mut tree = tree.clone();
    let template = pod_spec.and_then(|path| path.strip_suffix(".spec"));
    let parts = match root {
        Some(root) => vec![("", Some(root))],
        None => [(Some("metadata"), "ObjectMeta"), (template, "PodTemplateSpec")]
            .iter()
            .filter_map(|(path, of)| Some(((*path)?, Type::named(of))))
            .collect(),
    };
    for (path, of) in parts {
        walk.path = path.into();
        let part = if path.is_empty() { &mut tree } else { tree.slot_at(path) };
        *part = walk.value(part, of.unwrap_or(Type::ANY)).unwrap_or_else(|| part.clone());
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
    moved: Vec<(String, Json)>,
}

/// Each method gives the mended value, or `None` if it is sound. Null means that it is dropped.
impl Walk<'_> {
    fn fault(&mut self, fault: Fault, mended: Json) -> Option<Json> {
        self.faults.push((self.path.clone(), fault));
        Some(mended)
    }

    fn at<T>(&mut self, step: [&str; 3], visit: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.path.len();
        self.path.extend(step.into_iter().skip(usize::from(length == 0 && step[0] == ".")));
        let result = visit(self);
        self.path.truncate(length);
        result
    }

    fn value(&mut self, tree: &Json, of: Type) -> Option<Json> {
        match (of.name(), tree) {
            ("any", _) | (_, Json::Null) | ("bool", Json::Bool(_)) | ("int64", Json::Int(_)) => None,
            ("string", Json::Str(text)) if self.is_template(text) => self.fault(Fault::Template, tree.clone()),
            ("string" | "Time" | "IntOrString", Json::Str(_)) => None,
            ("int32" | "IntOrString", Json::Int(number)) if i32::try_from(*number).is_ok() => None,
            ("string", Json::Bool(_) | Json::Int(_) | Json::Float(_)) => {
                let text = (self.as_written)(&self.path).unwrap_or_else(|| tree.plain());
                self.fault(
                    Fault::Unquoted(if matches!(tree, Json::Bool(_)) { "boolean" } else { "number" }),
                    text.into(),
                )
            }
            ("string" | "Time", _) => self.fault(Fault::WrongType("text"), Json::Null),
            ("bool", _) => {
                self.fault(Fault::WrongType("true or false, without quotes"), tree.str().parse::<bool>().ok().into())
            }
            ("int32" | "int64" | "IntOrString", _) => {
                let number = tree.str().trim_end_matches('s').parse::<i32>().ok();
                self.fault(Fault::WrongType("a whole number, without quotes or a unit"), number.into())
            }
            ("Quantity", _) if Quantity::parse(&tree.plain()).is_ok() => None,
            ("Quantity", _) => self.fault(Fault::WrongType("a quantity, such as 250m, 2 or 512Mi"), Json::Null),
            (name, _) if name.starts_with('[') => self.list(tree, of.element()?),
            ("Toleration", Json::Map(_)) => {
                let mended = self.map(tree, of);
                self.toleration(mended.as_ref().unwrap_or(tree)).or(mended)
            }
            (_, Json::Map(_)) => self.map(tree, of),
            (_, Json::List(items)) if items.iter().all(Json::is_map) => {
                let fault = if items.is_empty() { Fault::WrongType("a map, so {} and not []") } else { Fault::Dashed };
                let merged = Json::map(items.iter().flat_map(Json::entries).cloned().collect());
                let mended = self.fault(fault, merged.clone());
                self.map(&merged, of).or(mended)
            }
            (name, _) => {
                let meant = match name {
                    "Toleration" => notation::toleration(tree.str()).filter(|meant| !meant["effect"].is_null()),
                    "Taint" => notation::taint(tree.str()),
                    "{}string" => Some(notation::labels(&tree.str().replace(':', "="))),
                    _ => None,
                };
                self.fault(
                    Fault::WrongType("a map of `name: value` lines, with a space after each colon"),
                    meant.into(),
                )
            }
        }
    }

    fn toleration(&mut self, tree: &Json) -> Option<Json> {
        let has = |field: &str| !tree[field].str().is_empty();
        let has_exists = tree["operator"].str() == "Exists";
        let has_both = has_exists && has("value");
        // Without a key or an operator it may be the end of an item that a stray dash has split.
        let never_evicts = (has("key") || has("operator")) && tree["effect"].str() != "NoExecute";
        let clashes = [
            (has_both && has("key"), "operator", Clash::Operator, Some("Equal")),
            (has_both && !has("key"), "value", Clash::Value, None),
            (never_evicts && !tree["tolerationSeconds"].is_null(), "tolerationSeconds", Clash::Seconds, None),
        ];
        let mut mended = None;
        if let Some((key, value)) = tree["key"].str().split_once('=').filter(|_| !has("value") && !has_exists) {
            self.at([".", "key", ""], |walk| walk.fault(Fault::Clash(Clash::Pair), Json::Null));
            let whole = mended.insert(tree.clone());
            whole.set("key", key);
            whole.set("value", value);
        }
        for (_, field, clash, value) in clashes.into_iter().filter(|(holds, ..)| *holds) {
            self.at([".", field, ""], |walk| walk.fault(Fault::Clash(clash), Json::Null));
            mended.get_or_insert_with(|| tree.clone()).set(field, value);
        }
        mended
    }

    /// Elsewhere `{{ }}` in a string is only data.
    fn is_template(&self, text: &str) -> bool {
        let places = ["olerations", "nodeSelector", "affinity", "taints", "topologySpread", "metadata.name", "labels["];
        (text.contains("{{") || text.contains("${")) && places.iter().any(|place| self.path.contains(place))
    }

    fn list(&mut self, tree: &Json, of: Type) -> Option<Json> {
        if !matches!(tree, Json::List(_)) {
            let is_empty = tree.is_map() && tree.entries().is_empty();
            self.fault(Fault::WrongType("a list, with `- ` before each item"), Json::Null);
            let item = self.value(tree, of).unwrap_or_else(|| tree.clone());
            return Some(if is_empty || item.is_null() { list![] } else { list![item] });
        }
        let (mut kept, mut changed): (Vec<Json>, bool) = (Vec::new(), false);
        for (index, item) in tree.items().iter().enumerate() {
            self.at(["[", &index.to_string(), "]"], |walk| {
                let is_empty = item.is_null() && matches!(of.name(), "Toleration" | "Taint");
                let mended = if is_empty { walk.fault(Fault::EmptyItem, Json::Null) } else { walk.value(item, of) };
                changed |= mended.is_some();
                let is_dropped =
                    mended.as_ref().is_some_and(|item| item.is_null() || (item.is_map() && item.entries().is_empty()));
                let item = mended.unwrap_or_else(|| item.clone());
                match kept.last_mut() {
                    _ if is_dropped => {}
                    Some(last) if matches!(of.name(), "Toleration" | "Taint") && continues(last, &item) => {
                        *last = Json::map([last.entries(), item.entries()].concat());
                        changed |= walk.fault(Fault::SplitItem, Json::Null).is_some();
                    }
                    _ => kept.push(item),
                }
            });
        }
        changed.then(|| kept.into())
    }

    fn map(&mut self, tree: &Json, of: Type) -> Option<Json> {
        let mut changes: Vec<(usize, Text, Json)> = Vec::new();
        let element = of.element();
        for (index, (name, value)) in tree.entries().iter().enumerate() {
            let step = if element.is_some() { ["[", name, "]"] } else { [".", name, ""] };
            let is_stray = element.is_some() && matches!(value, Json::List(_) | Json::Map(_));
            let change = self.at(step, |walk| match element.or_else(|| of.field(name)).filter(|_| !is_stray) {
                Some(field) => Some((name.clone(), walk.field(of, name, value, field)?)),
                None => Some(walk.unknown(of, name, value, tree)),
            });
            changes.extend(change.map(|(name, value)| (index, name, value)));
        }
        let mut entries = (!changes.is_empty()).then(|| tree.entries().to_vec())?;
        for (index, name, value) in changes {
            entries[index] = (name, value);
        }
        entries.retain(|(_, value)| !value.is_null());
        Some(Json::map(entries))
    }

    fn field(&mut self, owner: Type, name: &str, value: &Json, of: Type) -> Option<Json> {
        let words = allowed_words(owner, name);
        let is_strange = !words.is_empty() && !value.str().is_empty() && !words.contains(&value.str());
        match is_strange.then(|| line::meant(value.str(), words.iter().copied())).flatten() {
            Some(meant) => self.fault(Fault::MisspeltValue(meant.into()), meant.into()),
            None => self.value(value, of),
        }
    }

    fn unknown(&mut self, owner: Type, name: &Text, value: &Json, siblings: &Json) -> (Text, Json) {
        let meant = closest(name, owner.field_names()).filter(|meant| siblings.get(meant).is_none());
        if let Some((home, of)) = self.home(name) {
            self.fault(Fault::Misplaced(home.clone()), Json::Null);
            let value = self.value(value, of).unwrap_or_else(|| value.clone());
            self.moved.extend((self.guess && !value.is_null()).then_some((home, value)));
        } else if let Some((meant, of)) = meant.and_then(|meant| Some((meant, owner.field(meant)?))) {
            self.fault(Fault::Misspelt(meant), Json::Null);
            let value = self.field(owner, meant, value, of).unwrap_or_else(|| value.clone());
            return (meant.into(), if self.guess { value } else { Json::Null });
        } else {
            self.fault(Fault::Unknown, Json::Null);
        }
        (name.clone(), Json::Null)
    }

    /// Where a field of this name belongs, and its type.
    fn home(&self, name: &str) -> Option<(String, Type)> {
        let in_pod = |path: String| Some((join(self.pod_spec?, &path), Type::named("PodSpec")?.at(&path)?));
        let grandparent = self.path.rsplitn(3, '.').nth(2).unwrap_or("");
        match name {
            _ if POD_FIELDS.contains(&name) => in_pod(name.into()),
            "nodeAffinity" | "podAffinity" | "podAntiAffinity" => in_pod(format!("affinity.{name}")),
            "taints" | "unschedulable" | "replicas" | "selector" | "template" => {
                Some(format!("spec.{name}")).and_then(|path| Some((path.clone(), self.root.at(&path)?)))
            }
            _ if line::is_one_of(name, &["spec", "metadata"]) && !self.path.contains('[') => {
                Some(join(grandparent, name)).and_then(|path| Some((path.clone(), self.root.at(&path)?)))
            }
            _ => None,
        }
    }
}

/// Whether an item can only be the rest of the one before it: the two share no field, and one is no whole item.
fn continues(before: &Json, item: &Json) -> bool {
    let is_apart = item.entries().iter().all(|(name, _)| before.get(name).is_none());
    let is_whole = |item: &Json| item.get("key").is_some() || item["operator"].str() == "Exists";
    let is_bare_key = before.entries().len() == 1 && before.get("key").is_some();
    is_apart && !item.entries().is_empty() && before.is_map() && (!is_whole(item) || !is_whole(before) || is_bare_key)
}
