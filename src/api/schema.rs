//! Decodes a tree against the table of real field names and types, as the API server does.

use std::sync::LazyLock;

use super::{
    ApiError, FieldError, Json, Kind, KubernetesVersion, Quantity, Text,
    version::{FIELDS, VersionedField},
};

/// The type of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    /// As `fields.txt` writes it.
    name: &'static str,
    /// The index in `STRUCTS` of this struct, or of the element struct of this list or map. It is cached because a large
    /// dump needs it millions of times.
    position: Option<usize>,
}

struct Struct {
    name: &'static str,
    fields: Vec<Field>,
}

struct Field {
    name: &'static str,
    of: Type,
    /// `None` if every version has it.
    versions: Option<&'static VersionedField>,
}

impl Field {
    fn exists_in(&self, kubernetes: KubernetesVersion) -> bool {
        self.versions.is_none_or(|versions| kubernetes.has(versions.exists))
    }
}

static STRUCTS: LazyLock<Vec<Struct>> = LazyLock::new(|| {
    let lines = include_str!("fields.txt").lines().filter(|line| !line.starts_with('#'));
    let lines: Vec<(&str, &str)> = lines.filter_map(|line| line.split_once(' ')).collect();
    let field = |owner: &str, word: &'static str| {
        let (field, name) = word.split_once(':').unwrap_or((word, "string"));
        let innermost = name.trim_start_matches(['[', ']', '{', '}']).split('/').next();
        let of = Type { name, position: lines.iter().position(|line| Some(line.0) == innermost) };
        Field { name: field, of, versions: FIELDS.iter().find(|row| (row.owner, row.name) == (owner, field)) }
    };
    lines
        .iter()
        .map(|(name, fields)| Struct { name, fields: fields.split(' ').map(|word| field(name, word)).collect() })
        .collect()
});

/// String fields that have a Go type of their own, which error messages name: the struct, the field and the type.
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
    pub const ANY: Type = Type { name: "any", position: None };

    pub fn of(kind: &Kind) -> Type {
        match kind {
            Kind::Unsimulated(_) => Type::ANY,
            _ => Type::named(kind.name()).unwrap_or(Type::ANY),
        }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn named(name: &str) -> Option<Type> {
        let position = STRUCTS.iter().position(|known| known.name == name)?;
        Some(Type { name: STRUCTS[position].name, position: Some(position) })
    }

    /// `None` unless it is a struct.
    fn fields(self) -> Option<&'static [Field]> {
        let position = self.position?;
        if self.name.starts_with(['[', '{']) {
            return None;
        }
        Some(&STRUCTS[position].fields)
    }

    pub fn field_names(self) -> impl Iterator<Item = &'static str> {
        self.field_names_in(KubernetesVersion::DEFAULT)
    }

    pub fn field_names_in(self, kubernetes: KubernetesVersion) -> impl Iterator<Item = &'static str> {
        self.fields().into_iter().flatten().filter(move |field| field.exists_in(kubernetes)).map(|field| field.name)
    }

    /// A field that any version has.
    pub fn field(self, name: &str) -> Option<Type> {
        self.find(name).map(|field| field.of)
    }

    fn find(self, name: &str) -> Option<&'static Field> {
        self.fields()?.iter().find(|field| field.name == name)
    }

    /// The type of a list's items or of a map's values.
    pub fn element(self) -> Option<Type> {
        let inner = self.name.strip_prefix("[]").or_else(|| self.name.strip_prefix("{}"))?;
        Some(Type { name: inner.split('/').next()?, ..self })
    }

    /// The field by which a strategic merge patch tells this list's items apart.
    pub fn merge_key(self) -> Option<&'static str> {
        self.name.split_once('/').map(|(_, key)| key)
    }

    /// The type at a path such as `spec.containers[0]`.
    pub fn at(self, path: &str) -> Option<Type> {
        path.split('.').filter(|step| !step.is_empty()).try_fold(self, |parent, step| match step.split_once('[') {
            Some((name, _)) => parent.field(name)?.element(),
            None => parent.field(step),
        })
    }

    fn go_name(self) -> String {
        match (self.name, self.element()) {
            ("{}Quantity", _) => "v1.ResourceList".into(),
            (name, Some(item)) if name.starts_with('[') => format!("[]{}", item.go_name()),
            (_, Some(value)) => format!("map[string]{}", value.go_name()),
            ("IntOrString", _) => "int32".into(),
            ("Time", _) => "string".into(),
            (name, _) if self.position.is_some() => format!("v1.{name}"),
            (name, _) => name.into(),
        }
    }
}

/// The tree as it would be stored (no nulls, empty values or unknown fields; canonical quantities), and
/// the paths of the unknown fields. It takes the fields of every version.
pub fn decode(kind: &Kind, tree: &Json) -> Result<(Json, Vec<String>), ApiError> {
    decode_in(None, kind, tree).map(|decoded| (decoded.tree, decoded.unknown))
}

#[derive(PartialEq)]
pub struct Decoded {
    pub tree: Json,
    /// The paths of the unknown fields.
    pub unknown: Vec<String>,
    /// The paths of the fields that were dropped because their feature gates are off.
    pub gated: Vec<String>,
}

/// Like `decode`, as one version's API server does it if one is given.
pub fn decode_in(kubernetes: Option<KubernetesVersion>, kind: &Kind, tree: &Json) -> Result<Decoded, ApiError> {
    decode_as(kubernetes, Type::of(kind), kind, tree)
}

/// With `Type::ANY` only the metadata is looked at.
pub fn decode_as(
    kubernetes: Option<KubernetesVersion>,
    of: Type,
    kind: &Kind,
    tree: &Json,
) -> Result<Decoded, ApiError> {
    let mut decoder = Decoder { kubernetes, ..Decoder::default() };
    let clean = match of {
        Type::ANY => decoder.decode_metadata_only(tree),
        of => decoder.decode_value(tree, of),
    };
    let clean = clean.map_err(|cause| ApiError::Undecodable(kind.clone(), cause))?;
    Ok(Decoded { tree: clean.unwrap_or_else(|| tree.clone()), unknown: decoder.unknown, gated: decoder.gated })
}

enum Step<'a> {
    /// A struct's name and one of its fields.
    Field(&'static str, &'a str),
    Index(usize),
    Key(&'a str),
}

/// `None` if the value is stored as it is, so that it goes on sharing its branches.
type Changed = Result<Option<Json>, FieldError>;

#[derive(Default)]
struct Decoder<'a> {
    steps: Vec<Step<'a>>,
    unknown: Vec<String>,
    gated: Vec<String>,
    /// `None` takes the fields of every version.
    kubernetes: Option<KubernetesVersion>,
}

impl<'a> Decoder<'a> {
    /// For a kind that is stored but not simulated.
    fn decode_metadata_only(&mut self, tree: &'a Json) -> Changed {
        let of = Type::named("ObjectMeta").unwrap_or(Type::ANY);
        let Some(metadata) = self.decode_child(Step::Field("Object", "metadata"), &tree["metadata"], of)? else {
            return Ok(None);
        };
        let mut clean = tree.clone();
        clean.set("metadata", metadata);
        Ok(Some(clean))
    }

    fn decode_child(&mut self, step: Step<'a>, tree: &'a Json, of: Type) -> Changed {
        self.steps.push(step);
        let value = self.decode_value(tree, of);
        self.steps.pop();
        value
    }

    fn decode_value(&mut self, tree: &'a Json, of: Type) -> Changed {
        match (of.name, tree) {
            ("any", _) | ("string" | "Time" | "IntOrString", Json::Str(_)) => Ok(None),
            ("bool", Json::Bool(_)) | ("int64", Json::Int(_)) => Ok(None),
            ("int32" | "IntOrString", Json::Int(number)) if i32::try_from(*number).is_ok() => Ok(None),
            ("string", Json::Null) => Ok(Some("".into())),
            ("int32" | "int64", Json::Null) => Ok(Some(0.into())),
            ("Quantity", Json::Null) => Ok(Some("0".into())),
            ("Quantity", _) => match Quantity::parse(&tree.plain()) {
                Ok(quantity) => Ok(Some(quantity.to_string().into()).filter(|canonical| canonical != tree)),
                Err(text) => Err(FieldError { path: self.path(), text: text.into() }),
            },
            (name, Json::List(_)) if name.starts_with('[') => self.decode_list(tree, of.element().unwrap_or(Type::ANY)),
            (name, Json::Map(_)) if name.starts_with('{') => self.decode_map(tree, of.element().unwrap_or(Type::ANY)),
            (_, Json::Map(_)) if of.fields().is_some() => self.decode_struct(tree, of),
            (_, Json::Null) if of.fields().is_some() => Ok(Some(Json::map(Vec::new()))),
            _ => Err(self.mismatch(tree, of)),
        }
    }

    fn decode_list(&mut self, list: &'a Json, of: Type) -> Changed {
        let mut clean = None;
        for (index, item) in list.items().iter().enumerate() {
            if let Some(item) = self.decode_child(Step::Index(index), item, of)? {
                clean.get_or_insert_with(|| list.clone()).items_mut()[index] = item;
            }
        }
        Ok(clean)
    }

    fn decode_map(&mut self, map: &'a Json, of: Type) -> Changed {
        let mut clean = None;
        for (key, value) in map.entries() {
            if let Some(value) = self.decode_child(Step::Key(key), value, of)? {
                *clean.get_or_insert_with(|| map.clone()).slot(key) = value;
            }
        }
        Ok(clean)
    }

    fn decode_struct(&mut self, tree: &'a Json, of: Type) -> Changed {
        // What is kept so far, once a field has had to change.
        let mut kept: Option<Vec<(Text, Json)>> = None;
        for (index, (name, value)) in tree.entries().iter().enumerate() {
            let changed = self.decode_field(of, name, value)?;
            if changed.is_some() && kept.is_none() {
                kept = Some(tree.entries()[..index].to_vec());
            }
            if let Some(kept) = &mut kept {
                let value = changed.unwrap_or_else(|| value.clone());
                if !value.is_null() {
                    kept.push((name.clone(), value));
                }
            }
        }
        Ok(kept.map(Json::map))
    }

    /// Null if the field is dropped.
    fn decode_field(&mut self, owner: Type, name: &'a str, value: &'a Json) -> Changed {
        let step = Step::Field(owner.name, name);
        let found = owner.find(name).filter(|field| self.kubernetes.is_none_or(|version| field.exists_in(version)));
        let Some(&Field { of, versions, .. }) = found else {
            let path = self.path_to(step);
            self.unknown.push(path);
            return Ok(Some(Json::Null));
        };
        if versions.zip(self.kubernetes).is_some_and(|(field, version)| !version.has(field.enabled)) {
            let path = self.path_to(step);
            self.gated.push(path);
            return Ok(Some(Json::Null));
        }
        let changed = if value.is_null() { None } else { self.decode_child(step, value, of)? };
        let is_empty = match changed.as_ref().unwrap_or(value) {
            Json::Null => true,
            // A claim's empty class means "none", and a missing one means "the default".
            Json::Str(text) => {
                text.is_empty() && (owner.name, name) != ("PersistentVolumeClaimSpec", "storageClassName")
            }
            Json::List(items) => items.is_empty() && of.element().is_some(),
            Json::Map(entries) => entries.is_empty() && of.element().is_some(),
            _ => false,
        };
        Ok(if is_empty { Some(Json::Null) } else { changed })
    }

    fn path_to(&mut self, step: Step<'a>) -> String {
        self.steps.push(step);
        let path = self.path();
        self.steps.pop();
        path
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
            .filter_map(|step| if let Step::Field(owner, name) = step { Some((*owner, *name)) } else { None })
            .collect();
        let (owner, last) = fields.last().copied().unwrap_or_default();
        let named = NAMED_STRINGS.iter().find(|row| (row.0, row.1) == (owner, last));
        let go_type = named.map_or_else(|| of.go_name(), |row| row.2.to_string());
        let names = fields.iter().map(|field| field.1).collect::<Vec<_>>().join(".");
        let text = format!("json: cannot unmarshal {found} into Go struct field {owner}.{names} of type {go_type}");
        FieldError { path: self.path(), text }
    }
}
