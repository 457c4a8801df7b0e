//! Lists and quotations inside the doctor's sentences.

use std::fmt::Display;

use crate::text::{Message, msg};

/// A list of things that no language changes, such as tolerations. A long list is cut short.
pub fn list_of(items: impl IntoIterator<Item = impl Display>) -> Message {
    Message::list(items.into_iter().map(Message::verbatim))
}

/// `a, and b, and c`, for clauses of one sentence.
pub fn clauses_with_and(clauses: &[Message]) -> Message {
    Message::separated(clauses, msg!("separator-comma-and"))
}

/// `a; b; c`, for clauses that may have commas of their own.
pub fn clauses_with_semicolons(clauses: &[Message]) -> Message {
    Message::separated(clauses, msg!("separator-semicolon"))
}

/// Pasted text in double quotes, with invisible characters escaped.
pub fn in_quotes(text: &str) -> String {
    format!("{text:?}")
}
