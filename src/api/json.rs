//! The tree that holds an object. Clones share their branches, so snapshots and pods made from one
//! template cost little, and an edit copies only the path that it touches.

use std::{fmt, ops::Index, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::text::{Text, intern};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Str(Text),
    List(Arc<Vec<Json>>),
    /// Sorted by key, which is also the order in which kubectl prints.
    Map(Arc<Vec<(Text, Json)>>),
}

// `Eq` lets `Arc` skip the comparison of a shared branch.
impl Eq for Json {}

/// Builds a map: `object! { "name" => "shop", "replicas" => 3 }`. Null values are left out.
macro_rules! object {
    ($($key:expr => $value:expr),* $(,)?) => {
        $crate::api::Json::fields(vec![$(($key, $crate::api::Json::from($value))),*])
    };
}

macro_rules! list {
    ($($value:expr),* $(,)?) => { $crate::api::Json::from(vec![$($crate::api::Json::from($value)),*]) };
}
pub(crate) use {list, object};

impl Json {
    /// Of entries with the same key the last one wins, as in kubectl.
    pub fn map(mut entries: Vec<(Text, Json)>) -> Json {
        if !entries.is_sorted_by(|a, b| a.0 < b.0) {
            entries.reverse();
            entries.sort_by(|a, b| a.0.cmp(&b.0));
            entries.dedup_by(|later, kept| later.0 == kept.0);
        }
        entries.shrink_to_fit();
        Json::Map(Arc::new(entries))
    }

    /// Builds a map without the fields that are null.
    pub fn fields(fields: Vec<(&str, Json)>) -> Json {
        Json::map(fields.into_iter().filter(|(_, value)| !value.is_null()).map(|(k, v)| (intern(k), v)).collect())
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        let entries = self.entries();
        // Most maps are small, and a scan skips a key of another length without reading it.
        if entries.len() <= 16 {
            return entries.iter().find(|(k, _)| &**k == key).map(|(_, value)| value);
        }
        entries.binary_search_by(|(k, _)| (**k).cmp(key)).ok().map(|i| &entries[i].1)
    }

    /// Follows a dotted path of field names; what is absent is null.
    pub fn at(&self, path: &str) -> &Json {
        // `split` is made for long texts, and is twice as slow here.
        match path.bytes().position(|byte| byte == b'.') {
            Some(dot) => self[&path[..dot]].at(&path[dot + 1..]),
            None => &self[path],
        }
    }

    /// The string, or "" for any other value. `items` and `entries` are lenient in the same way.
    pub fn str(&self) -> &str {
        if let Json::Str(text) = self { text } else { "" }
    }

    pub fn text(&self) -> Text {
        self.some_text().unwrap_or_default()
    }

    /// The string, unless it is absent or empty.
    pub fn some_text(&self) -> Option<Text> {
        if let Json::Str(text) = self { (!text.is_empty()).then(|| text.clone()) } else { None }
    }

    pub fn int(&self) -> Option<i64> {
        if let Json::Int(number) = self { Some(*number) } else { None }
    }

    /// The integer, if it is in the range of a `u32`.
    pub fn uint(&self) -> Option<u32> {
        self.int()?.try_into().ok()
    }

    /// The integer, or 0 if it is absent: Kubernetes leaves out many numbers when they are zero.
    pub fn count(&self) -> i64 {
        self.int().unwrap_or(0)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Json::Bool(true))
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Json::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Json::Map(_))
    }

    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self { items } else { &[] }
    }

    pub fn entries(&self) -> &[(Text, Json)] {
        if let Json::Map(entries) = self { entries } else { &[] }
    }

    /// A string as it is, anything else as compact JSON.
    pub fn plain(&self) -> String {
        if let Json::Str(text) = self { text.to_string() } else { self.to_string() }
    }

    pub fn depth(&self) -> usize {
        let children = self.items().iter().chain(self.entries().iter().map(|(_, value)| value));
        children.map(|child| child.depth() + 1).max().unwrap_or(0)
    }

    /// The items, to change. Anything but a list becomes an empty one.
    pub fn items_mut(&mut self) -> &mut Vec<Json> {
        match self {
            Json::List(items) => Arc::make_mut(items),
            other => {
                *other = Json::List(Arc::default());
                other.items_mut()
            }
        }
    }

    fn entries_mut(&mut self) -> &mut Vec<(Text, Json)> {
        match self {
            Json::Map(entries) => Arc::make_mut(entries),
            other => {
                *other = Json::Map(Arc::default());
                other.entries_mut()
            }
        }
    }

    /// The value under `key`, inserted as null if absent. If `self` is not a map, it first becomes an empty map.
    pub fn slot(&mut self, key: &str) -> &mut Json {
        let entries = self.entries_mut();
        let index = match entries.binary_search_by(|(k, _)| (**k).cmp(key)) {
            Ok(index) => index,
            Err(index) => {
                entries.insert(index, (intern(key), Json::Null));
                index
            }
        };
        &mut entries[index].1
    }

    pub fn slot_at(&mut self, path: &str) -> &mut Json {
        path.split('.').fold(self, |tree, key| tree.slot(key))
    }

    /// Sets the field at a dotted path; null removes the field.
    pub fn set(&mut self, path: &str, value: impl Into<Json>) {
        match (value.into(), path.rsplit_once('.')) {
            (Json::Null, _) if self.at(path).is_null() => {}
            (Json::Null, Some((parent, key))) => self.slot_at(parent).remove(key),
            (Json::Null, None) => self.remove(path),
            (value, _) => *self.slot_at(path) = value,
        }
    }

    /// Removes the field at a dotted path, if it is there.
    pub fn remove_at(&mut self, path: &str) {
        self.set(path, Json::Null);
    }

    pub fn set_default(&mut self, path: &str, value: impl Into<Json>) {
        if self.at(path).is_null() {
            self.set(path, value);
        }
    }

    /// Sets a list or map, or removes the field if it is empty, as the API server stores it.
    pub fn set_unless_empty(&mut self, path: &str, value: impl Into<Json>) {
        let value = value.into();
        let is_empty = value.items().is_empty() && value.entries().is_empty();
        self.set(path, if is_empty { Json::Null } else { value });
    }

    pub fn remove(&mut self, key: &str) {
        if self.get(key).is_some() {
            self.entries_mut().retain(|(k, _)| &**k != key);
        }
    }

    /// Saves memory by sharing the branches and field names that equal those of `other`. The objects of a dump have
    /// most of them in common.
    pub fn share_with(&mut self, other: &Json) {
        match self {
            _ if self == other => *self = other.clone(),
            Json::Map(entries) => {
                for (name, value) in Arc::make_mut(entries) {
                    if let Ok(index) = other.entries().binary_search_by(|(key, _)| (**key).cmp(name)) {
                        let (same_name, other_value) = &other.entries()[index];
                        *name = same_name.clone();
                        value.share_with(other_value);
                    }
                }
            }
            Json::List(_) => {
                for (item, other_item) in self.items_mut().iter_mut().zip(other.items()) {
                    item.share_with(other_item);
                }
            }
            _ => {}
        }
    }

    /// Edits each item of the list at `path`, if there is one.
    pub fn each_at(&mut self, path: &str, edit: impl FnMut(&mut Json)) {
        if !self.at(path).items().is_empty() {
            self.slot_at(path).items_mut().iter_mut().for_each(edit);
        }
    }
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        static NULL: Json = Json::Null;
        self.get(key).unwrap_or(&NULL)
    }
}

macro_rules! json_from {
    ($($type:ty => |$value:ident| $json:expr),* $(,)?) => {
        $(impl From<$type> for Json { fn from($value: $type) -> Json { $json } })*
    };
}

json_from! {
    bool => |flag| Json::Bool(flag),
    i32 => |number| Json::Int(number.into()),
    i64 => |number| Json::Int(number),
    usize => |number| Json::Int(number as i64),
    &str => |text| Json::Str(intern(text)),
    String => |text| Json::Str(intern(&text)),
    Text => |text| Json::Str(text),
    &Text => |text| Json::Str(text.clone()),
    &Json => |tree| tree.clone(),
    Vec<Json> => |items| Json::List(Arc::new(items)),
}

impl From<f64> for Json {
    /// Whole numbers become integers, as they do on their way through kubectl.
    fn from(number: f64) -> Json {
        match number {
            _ if !number.is_finite() => Json::Null,
            _ if number.fract() == 0.0 && number.abs() < 9e18 => Json::Int(number as i64),
            _ => Json::Float(number),
        }
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Json {
        value.map_or(Json::Null, Into::into)
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Null => out.serialize_unit(),
            Json::Bool(flag) => out.serialize_bool(*flag),
            Json::Int(number) => out.serialize_i64(*number),
            Json::Float(number) => out.serialize_f64(*number),
            Json::Str(text) => out.serialize_str(text),
            Json::List(items) => out.collect_seq(items.iter()),
            Json::Map(entries) => out.collect_map(entries.iter().map(|(key, value)| (&**key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Json, D::Error> {
        input.deserialize_any(TreeVisitor)
    }
}

struct TreeVisitor;

impl<'de> de::Visitor<'de> for TreeVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(i64::try_from(number).map_or(Json::Float(number as f64), Json::Int))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(text.into())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut input: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = input.next_element::<Json>()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(items.into())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut input: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = input.next_entry::<Json, Json>()? {
            entries.push((key.text(), value));
        }
        Ok(Json::map(entries))
    }
}
