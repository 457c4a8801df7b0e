//! Reads one of our own YAML formats into its type. Unlike in a manifest, the type says what a word means: `on`,
//! `no` and `1.30` stay text where text is due.

use std::fmt;

use serde::{
    de::{self, DeserializeOwned, DeserializeSeed, Error, IntoDeserializer, Visitor},
    forward_to_deserialize_any,
};

use super::{Places, ReadError, check_size, normalise, read::advice, scalar, yaml};
use crate::api::{Json, Text};

/// One document, in which every scalar is the text that was written, or null.
pub struct Written {
    pub tree: Json,
    pub places: Places,
}

impl Written {
    pub fn read(text: &str) -> Result<Written, ReadError> {
        check_size(text.len())?;
        let text = normalise(text);
        let (documents, error) = yaml::parse(&text, yaml::Detail::AsWritten);
        if let Some(error) = error {
            return Err(ReadError { hint: advice(&text, error.line.unwrap_or(1)), ..error });
        }
        let mut documents = documents.into_iter().filter(|(tree, _)| !tree.is_null());
        let (tree, places) = documents.next().unwrap_or_default();
        match documents.next() {
            Some((_, second)) => {
                Err(ReadError::at(second.line, "a second document starts here; the file may have one"))
            }
            None => Ok(Written { tree, places }),
        }
    }

    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        Value { tree: &self.tree, places: &self.places }.feed(std::marker::PhantomData)
    }
}

pub fn read_typed<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    Written::read(text)?.typed()
}

impl std::error::Error for ReadError {}

fn unknown(what: &str, name: &str, known: &[&str]) -> ReadError {
    let distance = |known: &&&str| strsim::osa_distance(known, name);
    let close = known.iter().min_by_key(distance).filter(|close| distance(close) <= 2);
    let name: String = name.chars().take(60).collect();
    let error = ReadError::custom(format_args!("unknown {what} `{name}`, expected one of {}", known.join(", ")));
    ReadError { hint: close.map(|close| format!("Did you mean `{close}`?")), ..error }
}

impl Error for ReadError {
    fn custom<T: fmt::Display>(problem: T) -> ReadError {
        ReadError { line: None, problem: problem.to_string(), hint: None }
    }

    fn unknown_field(name: &str, known: &[&str]) -> ReadError {
        unknown("field", name, known)
    }

    fn unknown_variant(name: &str, known: &[&str]) -> ReadError {
        unknown("word", name, known)
    }
}

#[derive(Clone, Copy)]
struct Value<'a> {
    tree: &'a Json,
    /// Inside an alias, those of the alias.
    places: &'a Places,
}

impl<'a> Value<'a> {
    fn feed<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, ReadError> {
        seed.deserialize(self).map_err(|error| self.place(error))
    }

    fn place(self, error: ReadError) -> ReadError {
        ReadError { line: error.line.or(Some(self.places.line)), ..error }
    }

    fn is_not(self, wanted: &str) -> ReadError {
        let found = match self.tree {
            Json::List(_) => "a list".into(),
            Json::Map(_) => "fields".into(),
            Json::Null => "nothing".into(),
            word => format!("{:?}", word.str().chars().take(60).collect::<String>()),
        };
        let hint = (wanted == "text").then(|| "Put it in quotes.".into());
        ReadError { hint, ..ReadError::custom(format_args!("expected {wanted}, but found {found}")) }
    }

    fn text(self) -> Result<&'a str, ReadError> {
        if matches!(self.tree, Json::Str(_) | Json::Null) { Ok(self.tree.str()) } else { Err(self.is_not("text")) }
    }

    fn items(self) -> Result<Children<'a>, ReadError> {
        let is_list = matches!(self.tree, Json::List(_) | Json::Null);
        if is_list { Ok(Children { parent: self, index: 0 }) } else { Err(self.is_not("a list")) }
    }

    fn fields(self) -> Result<Children<'a>, ReadError> {
        let names = &self.places.children;
        let is_again = |index: &usize| names[..*index].iter().any(|(name, _)| *name == names[*index].0);
        match (0..names.len()).find(is_again).map(|index| &names[index]) {
            _ if !matches!(self.tree, Json::Map(_) | Json::Null) => Err(self.is_not("fields, each as name: value")),
            Some((name, places)) => Err(ReadError::at(places.line, format!("the field `{name}` is there twice"))),
            None => Ok(Children { parent: self, index: 0 }),
        }
    }

    fn entry(self, index: usize) -> Option<(&'a Text, Value<'a>)> {
        let (name, tree) = self.tree.entries().get(index)?;
        let own = self.places.children.iter().find(|(known, _)| known == name);
        Some((name, Value { tree, places: own.map_or(self.places, |(_, places)| places) }))
    }
}

/// Gives a field's or a variant's name to its reader.
fn named<'de, S: DeserializeSeed<'de>>(seed: S, name: &str, at: Value) -> Result<S::Value, ReadError> {
    seed.deserialize(name.into_deserializer()).map_err(|error| at.place(error))
}

macro_rules! as_one_of {
    ($($own:ident($($extra:ty),*) => $other:ident,)*) => {
        $(fn $own<V: Visitor<'de>>(self, $(_: $extra,)* visitor: V) -> Result<V::Value, ReadError> { self.$other(visitor) })*
    };
}

impl<'de> de::Deserializer<'de> for Value<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.tree {
            Json::List(_) => self.deserialize_seq(visitor),
            Json::Map(_) => self.deserialize_map(visitor),
            Json::Null => visitor.visit_unit(),
            _ => self.deserialize_str(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        let Json::Bool(flag) = scalar::resolve(self.tree.str()) else { return Err(self.is_not("true or false")) };
        visitor.visit_bool(flag)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_i64(scalar::resolve(self.tree.str()).int().ok_or_else(|| self.is_not("a whole number"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        if self.tree.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        match self.tree.items().len() == length {
            true => self.deserialize_seq(visitor),
            false => Err(ReadError::custom(format_args!("expected a list of {length}"))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: &[&str], visitor: V) -> Result<V::Value, ReadError> {
        match (self.tree, self.entry(0)) {
            (Json::Str(name), _) => visitor.visit_enum(Variant(name, Value { tree: &Json::Null, ..self })),
            (_, Some((name, value))) if self.tree.entries().len() == 1 => visitor.visit_enum(Variant(name, value)),
            _ => Err(ReadError::custom(format_args!("expected exactly one of {}", variants.join(", ")))),
        }
    }

    as_one_of! {
        deserialize_i32() => deserialize_i64,
        deserialize_u32() => deserialize_i64,
        deserialize_u64() => deserialize_i64,
        deserialize_string() => deserialize_str,
        deserialize_struct(&str, &[&str]) => deserialize_map,
    }

    forward_to_deserialize_any! {
        i8 i16 u8 u16 f32 f64 char bytes byte_buf unit unit_struct newtype_struct tuple_struct identifier ignored_any
    }
}

struct Children<'a> {
    parent: Value<'a>,
    index: usize,
}

impl<'de> de::SeqAccess<'de> for Children<'_> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        let Some(tree) = self.parent.tree.items().get(self.index) else { return Ok(None) };
        let places = self.parent.places.children.get(self.index).map_or(self.parent.places, |(_, places)| places);
        self.index += 1;
        Value { tree, places }.feed(seed).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Children<'_> {
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        self.parent.entry(self.index).map(|(name, value)| named(seed, name, value)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, ReadError> {
        self.index += 1;
        self.parent.entry(self.index - 1).map_or(self.parent, |(_, value)| value).feed(seed)
    }
}

struct Variant<'a>(&'a str, Value<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = ReadError;
    type Variant = Value<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Value<'a>), ReadError> {
        Ok((named(seed, self.0, self.1)?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Value<'_> {
    type Error = ReadError;

    fn unit_variant(self) -> Result<(), ReadError> {
        if self.tree.is_null() { Ok(()) } else { Err(self.is_not("one word")) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, ReadError> {
        self.feed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, ReadError> {
        de::Deserializer::deserialize_map(self, visitor).map_err(|error| self.place(error))
    }
}
