//! A sentence that has not been worded yet.

use std::{fmt, sync::Arc};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use super::{
    Argument, Authored, Vocabulary,
    catalogue::{self, Terms},
    msg,
};

/// A list that is longer names its first three items and counts the rest.
const MAX_LISTED: usize = 4;

/// `Display` and `Serialize` use Kubernetes' words, as the terminal and the command line do.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Message(
    /// `None` is the empty text. There are thousands of messages in the code, and one pointer keeps each small.
    Option<Arc<Content>>,
);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Content {
    Catalogued(&'static str, Vec<(&'static str, Message)>),
    /// As an argument, it can choose a plural form.
    Number(i64),
    Verbatim(String),
    Authored(Authored),
    /// At least two, with nothing between them.
    Concatenated(Vec<Message>),
    /// At least two, none of which is `Sentences` itself.
    Sentences(Vec<Message>),
}

impl From<Content> for Message {
    fn from(content: Content) -> Message {
        Message(Some(Arc::new(content)))
    }
}

impl Message {
    /// Use [`msg!`], whose ids and arguments a test compares with the catalogue.
    #[inline(never)]
    pub fn new(id: &'static str) -> Message {
        Content::Catalogued(id, Vec::new()).into()
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, Argument(value): Argument) -> Message {
        if let Some(Content::Catalogued(_, arguments)) = self.0.as_mut().map(Arc::make_mut) {
            arguments.push((name, value));
        }
        self
    }

    pub(super) fn number(number: i64) -> Message {
        Content::Number(number).into()
    }

    /// So many tenths as a number: `98.4`, or `98` if it is whole.
    pub fn tenths(tenths: i64) -> Message {
        match tenths % 10 {
            0 => Message::number(tenths / 10),
            rest => msg!("number-decimal", whole = tenths / 10, tenths = rest),
        }
    }

    /// Text that no language changes: a name, a command, Kubernetes' own message, or what a user wrote.
    pub fn verbatim(text: impl fmt::Display) -> Message {
        Message::from_text(text.to_string())
    }

    pub(super) fn from_text(text: String) -> Message {
        if text.is_empty() { Message::default() } else { Content::Verbatim(text).into() }
    }

    /// `a`, `a and b`, `a, b and c`. A long list is cut short.
    pub fn list(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
        Message::shortened(collect(items))
    }

    fn shortened(mut items: Vec<Message>) -> Message {
        if items.len() > MAX_LISTED {
            let rest = items.split_off(MAX_LISTED - 1);
            items.push(msg!("list-more", count = rest.len()));
        }
        Message::all_of(items)
    }

    /// `a, b and c`, however long.
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
        Message::joined(collect(items), msg!("separator-comma"), msg!("separator-and"))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
        Message::joined(collect(items), msg!("separator-comma"), msg!("separator-or"))
    }

    /// `a, b, c`.
    pub fn commas(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
        Message::separated(items, msg!("separator-comma"))
    }

    pub fn separated(items: impl IntoIterator<Item = impl Into<Argument>>, separator: Message) -> Message {
        Message::joined(collect(items), separator.clone(), separator)
    }

    /// Whole sentences in a row.
    pub fn sentences(items: impl IntoIterator<Item = Message>) -> Message {
        Message::flattened(items.into_iter().collect())
    }

    fn flattened(items: Vec<Message>) -> Message {
        let mut sentences = Vec::new();
        for item in items {
            match item.0.as_deref() {
                None => {}
                Some(Content::Sentences(several)) => sentences.extend_from_slice(several),
                Some(_) => sentences.push(item),
            }
        }
        if sentences.len() > 1 { Content::Sentences(sentences).into() } else { sentences.pop().unwrap_or_default() }
    }

    pub fn lines(items: impl IntoIterator<Item = Message>) -> Message {
        Message::separated(items, Message::verbatim("\n"))
    }

    /// This sentence, and then the next one.
    pub fn then(self, next: Message) -> Message {
        Message::sentences([self, next])
    }

    fn joined(mut items: Vec<Message>, separator: Message, last_separator: Message) -> Message {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let mut parts: Vec<Message> = items.into_iter().flat_map(|item| [item, separator.clone()]).collect();
        parts.pop();
        parts.extend([last_separator, last]);
        Content::Concatenated(parts).into()
    }

    /// The first of several sentences, and the rest.
    pub fn split_first(&self) -> (Message, Message) {
        match self.0.as_deref() {
            Some(Content::Sentences(all)) => (all[0].clone(), Message::sentences(all[1..].iter().cloned())),
            _ => (self.clone(), Message::default()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether it is shown in English although another language is chosen. Of several parts, the first decides.
    pub fn falls_back(&self) -> bool {
        match self.0.as_deref() {
            Some(Content::Catalogued(id, _)) => !catalogue::is_english() && !catalogue::has_translation(id),
            Some(Content::Authored(text)) => !catalogue::is_english() && text.is_english(),
            Some(Content::Concatenated(parts) | Content::Sentences(parts)) => parts[0].falls_back(),
            _ => false,
        }
    }

    /// The text, in the language that `set_language` chose.
    pub fn format(&self, vocabulary: Vocabulary) -> String {
        self.format_with(Terms::In(vocabulary))
    }

    /// The text for a lesson that we write. Its terms are marked, so that they still follow the Words switch there.
    pub fn to_authored(&self) -> Authored {
        self.format_with(Terms::Marked).into()
    }

    fn format_with(&self, terms: Terms) -> String {
        let Some(content) = self.0.as_deref() else { return String::new() };
        match content {
            Content::Number(number) => number.to_string(),
            Content::Verbatim(text) => text.clone(),
            Content::Authored(text) => match terms {
                Terms::In(vocabulary) => text.format(vocabulary),
                Terms::Marked => text.translated().into(),
            },
            Content::Catalogued(id, arguments) => {
                let mut values = FluentArgs::new();
                for (name, argument) in arguments {
                    values.set(*name, argument.as_value(terms));
                }
                catalogue::format(id, &values, terms)
            }
            Content::Concatenated(parts) => parts.iter().map(|part| part.format_with(terms)).collect(),
            Content::Sentences(sentences) => {
                let texts: Vec<String> = sentences.iter().map(|sentence| sentence.format_with(terms)).collect();
                texts.join(&msg!("separator-sentences").format_with(terms))
            }
        }
    }

    fn as_value(&self, terms: Terms) -> FluentValue<'static> {
        /// Fluent's numbers are floats, which would round a larger one.
        const MAX_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match self.0.as_deref() {
            Some(Content::Number(number)) if number.unsigned_abs() <= MAX_EXACT => (*number).into(),
            _ => self.format_with(terms).into(),
        }
    }
}

/// The items that are not empty.
fn collect(items: impl IntoIterator<Item = impl Into<Argument>>) -> Vec<Message> {
    items.into_iter().map(|item| item.into().0).filter(|item| !item.is_empty()).collect()
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.format(Vocabulary::Kubernetes))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), f)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.format(Vocabulary::Kubernetes))
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Message {
        message.clone()
    }
}

impl From<&Authored> for Message {
    fn from(text: &Authored) -> Message {
        if text.source().is_empty() { Message::default() } else { Content::Authored(text.clone()).into() }
    }
}
