//! Decodes a tree against the table of real field names and types, as the API server does.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{ApiError, FieldError, Json, Kind, Quantity, Text};

/// The type of a field, as `fields.txt` writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type(&'static str);

static STRUCTS: LazyLock<BTreeMap<&str, Vec<(&str, Type)>>> = LazyLock::new(|| {
    let field = |word: &'static str| word.split_once(':').map_or((word, Type("string")), |(name, of)| (name, Type(of)));
    let lines = include_str!("fields.txt").lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(' '))
        .map(|(name, rest)| (name, rest.split(' ').map(field).collect()))
        .collect()
});

/// String fields that have a Go type of their own, which error messages name.
const NAMED_STRINGS: &[(&str, &str, &str)] = &[
    ("Toleration", "effect", "v1.TaintEffect"),
    ("Toleration", "operator", "v1.TolerationOperator"),
    ("Taint", "effect", "v1.TaintEffect"),
    ("NodeSelectorRequirement", "operator", "v1.NodeSelectorOperator"),
    ("LabelSelectorRequirement", "operator", "v1.LabelSelectorOperator"),
    ("TopologySpreadConstraint", "whenUnsatisfiable", "v1.UnsatisfiableConstraintAction"),
    ("TopologySpreadConstraint", "nodeTaintsPolicy", "v1.NodeInclusionPolicy"),
    ("TopologySpreadConstraint", "nodeAffinityPolicy", "v1.NodeInclusionPolicy"),
    ("PodSpec", "restartPolicy", "v1.RestartPolicy"),
];

pub fn is_named_string(go_type: &str) -> bool {
    NAMED_STRINGS.iter().any(|row| row.2 == go_type)
}

impl Type {
    pub const ANY: Type = Type("any");

    pub fn of(kind: &Kind) -> Type {
        let simulated = !matches!(kind, Kind::Kept(_));
        STRUCTS.get_key_value(kind.name()).filter(|_| simulated).map_or(Type::ANY, |(name, _)| Type(name))
    }

    /// As `fields.txt` writes it.
    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn named(name: &str) -> Option<Type> {
        STRUCTS.get_key_value(name).map(|(name, _)| Type(name))
    }

    pub fn field_names(self) -> impl Iterator<Item = &'static str> {
        STRUCTS.get(self.0).into_iter().flatten().map(|(name, _)| *name)
    }

    pub fn field(self, name: &str) -> Option<Type> {
        STRUCTS.get(self.0)?.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    /// The type of a list's items or of a map's values.
    pub fn element(self) -> Option<Type> {
        let inner = self.0.strip_prefix("[]").or_else(|| self.0.strip_prefix("{}"))?;
        inner.split('/').next().map(Type)
    }

    /// The field by which a strategic merge patch tells this list's items apart.
    pub fn merge_key(self) -> Option<&'static str> {
        self.0.split_once('/').map(|(_, key)| key)
    }

    /// The type at a path such as `spec.containers[0]`.
    pub fn at(self, path: &str) -> Option<Type> {
        path.split('.').filter(|step| !step.is_empty()).try_fold(self, |parent, step| match step.split_once('[') {
            Some((name, _)) => parent.field(name)?.element(),
            None => parent.field(step),
        })
    }

    fn go_name(self) -> String {
        match (self.0, self.element()) {
            ("{}Quantity", _) => "v1.ResourceList".into(),
            (name, Some(item)) if name.starts_with('[') => format!("[]{}", item.go_name()),
            (_, Some(value)) => format!("map[string]{}", value.go_name()),
            ("IntOrString", _) => "int32".into(),
            ("Time", _) => "string".into(),
            (name, _) if STRUCTS.contains_key(name) => format!("v1.{name}"),
            (name, _) => name.into(),
        }
    }
}

/// The tree as it would be stored (no nulls, empty values or unknown fields; canonical quantities), and
/// the paths of the unknown fields.
pub fn decode(kind: &Kind, tree: &Json) -> Result<(Json, Vec<String>), ApiError> {
    let mut decoder = Decoder::default();
    let clean = match Type::of(kind) {
        Type::ANY => decoder.kept(tree),
        of => decoder.value(tree, of),
    };
    Ok((clean.map_err(|cause| ApiError::Undecodable(kind.clone(), cause))?, decoder.unknown))
}

enum Step {
    /// A struct's name and one of its fields.
    Field(&'static str, Text),
    Index(usize),
    Key(Text),
}

#[derive(Default)]
struct Decoder {
    steps: Vec<Step>,
    unknown: Vec<String>,
}

impl Decoder {
    /// Of a kind that is only kept, just the metadata is read.
    fn kept(&mut self, tree: &Json) -> Result<Json, FieldError> {
        let mut clean = tree.clone();
        let step = Step::Field("Object", "metadata".into());
        clean.set("metadata", self.below(step, &tree["metadata"], Type("ObjectMeta"))?);
        Ok(clean)
    }

    fn below(&mut self, step: Step, tree: &Json, of: Type) -> Result<Json, FieldError> {
        self.steps.push(step);
        let value = self.value(tree, of);
        self.steps.pop();
        value
    }

    fn value(&mut self, tree: &Json, of: Type) -> Result<Json, FieldError> {
        match (of.0, tree, of.element()) {
            ("any", ..) | ("string" | "Time" | "IntOrString", Json::Str(_), _) | ("bool", Json::Bool(_), _) => {
                Ok(tree.clone())
            }
            ("int64", Json::Int(_), _) => Ok(tree.clone()),
            ("int32" | "IntOrString", Json::Int(number), _) if i32::try_from(*number).is_ok() => Ok(tree.clone()),
            ("string", Json::Null, _) => Ok("".into()),
            ("Quantity" | "int32" | "int64", Json::Null, _) => self.value(&Json::Int(0), of),
            ("Quantity", ..) => match Quantity::parse(&tree.plain()) {
                Ok(quantity) => Ok(quantity.to_string().into()),
                Err(text) => Err(FieldError { path: self.path(), text: text.into() }),
            },
            (name, Json::List(items), Some(item)) if name.starts_with('[') => {
                let items = items.iter().enumerate().map(|(i, tree)| self.below(Step::Index(i), tree, item));
                Ok(items.collect::<Result<Vec<_>, _>>()?.into())
            }
            (name, Json::Map(entries), Some(value)) if name.starts_with('{') => {
                let entries = entries
                    .iter()
                    .map(|(key, tree)| Ok((key.clone(), self.below(Step::Key(key.clone()), tree, value)?)));
                Ok(Json::map(entries.collect::<Result<_, _>>()?))
            }
            (name, Json::Map(_) | Json::Null, None) if STRUCTS.contains_key(name) => self.fields(tree, of),
            _ => Err(self.mismatch(tree, of)),
        }
    }

    fn fields(&mut self, tree: &Json, of: Type) -> Result<Json, FieldError> {
        let mut kept = Vec::new();
        for (name, value) in tree.entries() {
            let step = Step::Field(of.0, name.clone());
            match of.field(name) {
                Some(_) if value.is_null() => {}
                Some(field) => {
                    let value = self.below(step, value, field)?;
                    let empty = match &value {
                        Json::Str(text) => text.is_empty(),
                        _ => field.element().is_some() && value.items().is_empty() && value.entries().is_empty(),
                    };
                    if !empty {
                        kept.push((name.clone(), value));
                    }
                }
                None => {
                    self.steps.push(step);
                    self.unknown.push(self.path());
                    self.steps.pop();
                }
            }
        }
        Ok(Json::map(kept))
    }

    fn path(&self) -> String {
        let mut path = String::new();
        for step in &self.steps {
            match step {
                Step::Field(_, name) if path.is_empty() => path += name,
                Step::Field(_, name) => path = format!("{path}.{name}"),
                Step::Index(index) => path = format!("{path}[{index}]"),
                Step::Key(key) => path = format!("{path}[{key}]"),
            }
        }
        path
    }

    fn mismatch(&self, tree: &Json, of: Type) -> FieldError {
        let found = match tree {
            Json::Int(_) | Json::Float(_) if of.go_name().starts_with("int") => format!("number {tree}"),
            Json::Int(_) | Json::Float(_) => "number".into(),
            Json::Bool(_) => "bool".into(),
            Json::Str(_) => "string".into(),
            Json::List(_) => "array".into(),
            Json::Map(_) | Json::Null => "object".into(),
        };
        let fields: Vec<(&str, &str)> = (self.steps.iter())
            .filter_map(|step| if let Step::Field(owner, name) = step { Some((*owner, &**name)) } else { None })
            .collect();
        let (owner, last) = fields.last().copied().unwrap_or_default();
        let named = NAMED_STRINGS.iter().find(|row| (row.0, row.1) == (owner, last));
        let go_type = named.map_or_else(|| of.go_name(), |row| row.2.to_string());
        let names = fields.iter().map(|field| field.1).collect::<Vec<_>>().join(".");
        let text = format!("json: cannot unmarshal {found} into Go struct field {owner}.{names} of type {go_type}");
        FieldError { path: self.path(), text }
    }
}
