//! One field of a form, and the values of all its fields.

use crate::{
    api::Json,
    text::{Message, msg},
};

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

    fn plain_label(self) -> Message {
        self.label.map_or_else(|| Message::verbatim(self.id), |label| label())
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
        Field { name, start: start.into(), control, is_wide: false, is_shown: |_| true }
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

    pub(super) fn number(&self, field: FieldName) -> Result<Option<i64>, Message> {
        let Some(text) = self.given(field) else { return Ok(None) };
        text.parse().map(Some).map_err(|_| msg!("form-not-a-number", field = field.plain_label(), text))
    }

    /// Reads `a, b, c`.
    pub(super) fn words(&self, field: FieldName) -> Vec<&str> {
        self.get(field).split(',').map(str::trim).filter(|word| !word.is_empty()).collect()
    }

    /// Reads `oven=big, zone=a`.
    pub(super) fn pairs(&self, field: FieldName) -> Result<Json, Message> {
        let mut pairs = Vec::new();
        for text in self.words(field) {
            let (key, value) = text.split_once('=').ok_or_else(|| msg!("form-not-a-label", text))?;
            pairs.push((key.trim().into(), value.trim().into()));
        }
        Ok(Json::map(pairs))
    }
}
