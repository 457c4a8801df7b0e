//! Reads one of our own YAML formats into its type. Unlike in a manifest, the type says what a word means: `on`,
//! `no` and `1.30` stay text where text is due.

use std::fmt;

use serde::{
    de::{self, DeserializeOwned, DeserializeSeed, Error, IntoDeserializer, Visitor},
    forward_to_deserialize_any,
};

use super::{Places, ReadError, check_size, normalise, read::with_advice, scalar, yaml};
use crate::{
    api::{Json, Text},
    text::{Message, msg},
};

/// An error quotes no more of the text than this.
const MAX_EXCERPT_CHARS: usize = 60;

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
            return Err(with_advice(error, &text));
        }
        let mut documents = documents.into_iter().filter(|(tree, _)| !tree.is_null());
        let (tree, places) = documents.next().unwrap_or_default();
        match documents.next() {
            Some((_, second)) => Err(ReadError::at(second.line, msg!("read-second-document"))),
            None => Ok(Written { tree, places }),
        }
    }

    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        Value { tree: &self.tree, places: &self.places }.deserialize_with(std::marker::PhantomData)
    }
}

pub fn read_typed<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    Written::read(text)?.typed()
}

impl std::error::Error for ReadError {}

fn excerpt(text: &str) -> String {
    text.chars().take(MAX_EXCERPT_CHARS).collect()
}

fn did_you_mean(name: &str, known: &[&str]) -> Option<Message> {
    let distance = |known: &&&str| strsim::osa_distance(known, name);
    let close = known.iter().min_by_key(distance).filter(|close| distance(close) <= 2)?;
    Some(msg!("read-did-you-mean", close))
}

impl Error for ReadError {
    fn custom<T: fmt::Display>(problem: T) -> ReadError {
        ReadError::new(Message::verbatim(problem))
    }

    fn missing_field(name: &str) -> ReadError {
        ReadError::new(msg!("read-missing-field", name))
    }

    fn unknown_field(name: &str, known: &[&str]) -> ReadError {
        let problem = msg!("read-unknown-field", name = excerpt(name), known = Message::commas(known));
        ReadError::new(problem).with_hint(did_you_mean(name, known))
    }

    fn unknown_variant(name: &str, known: &[&str]) -> ReadError {
        let problem = msg!("read-unknown-word", name = excerpt(name), known = Message::commas(known));
        ReadError::new(problem).with_hint(did_you_mean(name, known))
    }
}

#[derive(Clone, Copy)]
struct Value<'a> {
    tree: &'a Json,
    /// Inside an alias, those of the alias.
    places: &'a Places,
}

impl<'a> Value<'a> {
    fn deserialize_with<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, ReadError> {
        seed.deserialize(self).map_err(|error| self.locate(error))
    }

    fn locate(self, error: ReadError) -> ReadError {
        ReadError { line: error.line.or(Some(self.places.line)), ..error }
    }

    /// Names the value for an error that expected another.
    fn found(self) -> Message {
        match self.tree {
            Json::List(_) => msg!("read-found-list"),
            Json::Map(_) => msg!("read-found-fields"),
            Json::Null => msg!("read-found-nothing"),
            word => Message::verbatim(format_args!("{:?}", excerpt(word.str()))),
        }
    }

    fn text(self) -> Result<&'a str, ReadError> {
        if matches!(self.tree, Json::Str(_) | Json::Null) {
            return Ok(self.tree.str());
        }
        Err(ReadError::new(msg!("read-expected-text", found = self.found())).with_hint(Some(msg!("read-hint-quote"))))
    }

    fn items(self) -> Result<Children<'a>, ReadError> {
        let is_list = matches!(self.tree, Json::List(_) | Json::Null);
        if is_list {
            Ok(Children { parent: self, index: 0 })
        } else {
            Err(ReadError::new(msg!("read-expected-list", found = self.found())))
        }
    }

    fn fields(self) -> Result<Children<'a>, ReadError> {
        if !matches!(self.tree, Json::Map(_) | Json::Null) {
            return Err(ReadError::new(msg!("read-expected-fields", found = self.found())));
        }
        let names = &self.places.children;
        let is_again = |index: &usize| names[..*index].iter().any(|(name, _)| *name == names[*index].0);
        match (0..names.len()).find(is_again).map(|index| &names[index]) {
            Some((name, places)) => Err(ReadError::at(places.line, msg!("read-field-twice", name))),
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
    seed.deserialize(name.into_deserializer()).map_err(|error| at.locate(error))
}

/// Implements each method on the left by a call of the one on the right.
macro_rules! forward {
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
        let Json::Bool(flag) = scalar::resolve(self.tree.str()) else {
            return Err(ReadError::new(msg!("read-expected-bool", found = self.found())));
        };
        visitor.visit_bool(flag)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_i64(
            scalar::resolve(self.tree.str())
                .int()
                .ok_or_else(|| ReadError::new(msg!("read-expected-number", found = self.found())))?,
        )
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
            false => Err(ReadError::new(msg!("read-expected-length", length))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: &[&str], visitor: V) -> Result<V::Value, ReadError> {
        match (self.tree, self.entry(0)) {
            (Json::Str(name), _) => visitor.visit_enum(Variant(name, Value { tree: &Json::Null, ..self })),
            (_, Some((name, value))) if self.tree.entries().len() == 1 => visitor.visit_enum(Variant(name, value)),
            _ => Err(ReadError::new(msg!("read-expected-variant", known = Message::commas(variants)))),
        }
    }

    forward! {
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
        Value { tree, places }.deserialize_with(seed).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Children<'_> {
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        self.parent.entry(self.index).map(|(name, value)| named(seed, name, value)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, ReadError> {
        self.index += 1;
        self.parent.entry(self.index - 1).map_or(self.parent, |(_, value)| value).deserialize_with(seed)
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
        if self.tree.is_null() { Ok(()) } else { Err(ReadError::new(msg!("read-expected-word", found = self.found()))) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, ReadError> {
        self.deserialize_with(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, ReadError> {
        de::Deserializer::deserialize_map(self, visitor).map_err(|error| self.locate(error))
    }
}
