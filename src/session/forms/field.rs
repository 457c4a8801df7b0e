//! One field of a form, and the values of all its fields.

use super::checks::Checked;
use crate::{api::Json, cluster::Cluster, text::Message};

/// Identifies a field within its form, and labels it.
#[derive(Clone, Copy)]
pub struct FieldName {
    id: &'static str,
    label: Option<fn() -> Message>,
}

impl FieldName {
    pub(super) const fn new(id: &'static str, label: fn() -> Message) -> FieldName {
        FieldName { id, label: Some(label) }
    }

    /// For a field that is labelled with its name in Kubernetes' API.
    pub(super) const fn api(name: &'static str) -> FieldName {
        FieldName { id: name, label: None }
    }

    /// In the markup of lessons.
    pub fn label(self) -> Message {
        self.label.map_or_else(|| Message::verbatim(format!("`{}`", self.id)), |label| label())
    }
}

#[derive(Clone)]
pub struct Field {
    pub name: FieldName,
    pub start: String,
    pub control: Control,
    /// Whether it needs a whole row of the form.
    pub is_wide: bool,
    pub is_shown: fn(&Values) -> bool,
    check: fn(&Input) -> Checked,
}

/// What a field's check looks at.
pub(super) struct Input<'a> {
    pub text: &'a str,
    pub values: &'a Values,
    pub cluster: &'a Cluster,
}

impl Input<'_> {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        words(self.text)
    }
}

/// Reads `a, b, c`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|word| !word.is_empty())
}

#[derive(Clone)]
pub enum Control {
    Text {
        /// What an empty field means, or an example.
        placeholder: Message,
        suggestions: Vec<String>,
    },
    Select(Vec<Choice>),
}

/// One entry of a drop-down list.
#[derive(Clone)]
pub struct Choice {
    pub value: &'static str,
    pub label: Message,
}

impl Choice {
    pub(super) fn new(value: &'static str, label: Message) -> Choice {
        Choice { value, label }
    }

    /// For a value of Kubernetes' API, which is its own label.
    pub(super) fn api(value: &'static str) -> Choice {
        Choice::new(value, Message::verbatim(value))
    }
}

impl Field {
    pub(super) fn text(name: FieldName, start: impl Into<String>) -> Field {
        let control = Control::Text { placeholder: Message::default(), suggestions: Vec::new() };
        Field { name, start: start.into(), control, is_wide: false, is_shown: |_| true, check: |_| Ok(()) }
    }

    /// A drop-down list. It starts at `start` if that is one of the values, and otherwise at the first.
    pub(super) fn select(name: FieldName, start: &str, choices: &[Choice]) -> Field {
        let chosen = choices.iter().find(|choice| choice.value == start).or(choices.first());
        let start = chosen.map_or("", |choice| choice.value);
        Field { control: Control::Select(choices.into()), ..Field::text(name, start) }
    }

    pub(super) fn placeholder(mut self, text: Message) -> Field {
        if let Control::Text { placeholder, .. } = &mut self.control {
            *placeholder = text;
        }
        self
    }

    /// A placeholder that is itself a value.
    pub(super) fn example(self, value: &str) -> Field {
        self.placeholder(Message::verbatim(value))
    }

    pub(super) fn suggesting(mut self, values: &[impl AsRef<str>]) -> Field {
        if let Control::Text { suggestions, .. } = &mut self.control {
            suggestions.extend(values.iter().map(|value| value.as_ref().into()));
        }
        self
    }

    pub(super) fn only_if(self, is_shown: fn(&Values) -> bool) -> Field {
        Field { is_shown, ..self }
    }

    pub(super) fn checked(self, check: fn(&Input) -> Checked) -> Field {
        Field { check, ..self }
    }

    pub(super) fn wide(self) -> Field {
        Field { is_wide: true, ..self }
    }

    /// What is wrong with its value, if it is shown.
    pub fn problem(&self, cluster: &Cluster, values: &Values) -> Option<Message> {
        (self.is_shown)(values).then(|| (self.check)(&Input { text: values.get(self.name), values, cluster }))?.err()
    }
}

/// What each field holds, by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(Vec<(&'static str, String)>);

impl Values {
    pub fn at_start(fields: &[Field]) -> Values {
        Values(fields.iter().map(|field| (field.name.id, field.start.clone())).collect())
    }

    pub fn set(&mut self, field: FieldName, text: String) {
        if let Some((_, value)) = self.0.iter_mut().find(|(id, _)| *id == field.id) {
            *value = text;
        }
    }

    pub(super) fn get(&self, field: FieldName) -> &str {
        self.0.iter().find(|(id, _)| *id == field.id).map_or("", |(_, text)| text.trim())
    }

    /// `None` if the field is empty.
    pub(super) fn given(&self, field: FieldName) -> Option<&str> {
        Some(self.get(field)).filter(|text| !text.is_empty())
    }

    pub(super) fn number(&self, field: FieldName) -> Option<i64> {
        self.get(field).parse().ok()
    }

    pub(super) fn words(&self, field: FieldName) -> Vec<&str> {
        words(self.get(field)).collect()
    }

    /// Reads `oven=big, zone=a`.
    pub(super) fn pairs(&self, field: FieldName) -> Json {
        let pairs = words(self.get(field)).filter_map(|text| text.split_once('='));
        Json::map(pairs.map(|(key, value)| (key.trim().into(), value.trim().into())).collect())
    }
}
