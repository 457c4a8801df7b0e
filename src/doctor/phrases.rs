//! Lists and quotations inside the doctor's sentences.

use std::fmt::Display;

use crate::text::{Message, msg};

/// A list of things that no language changes, such as tolerations. A long list is cut short.
pub fn list_of(items: impl IntoIterator<Item = impl Display>) -> Message {
    Message::list(items.into_iter().map(Message::verbatim))
}

/// `a, and b, and c`, for clauses of one sentence.
pub fn clauses_with_and(clauses: &[Message]) -> Message {
    join(clauses, |first, second| msg!("doctor-join-clauses", first, second))
}

/// `a; b; c`, for clauses that may have commas of their own.
pub fn clauses_with_semicolons(clauses: &[Message]) -> Message {
    join(clauses, |first, second| msg!("doctor-join-semicolon", first, second))
}

/// Joins the two halves. A chain would be as deep as a pasted list is long, and could overflow the stack.
fn join(clauses: &[Message], pair: fn(Message, Message) -> Message) -> Message {
    if clauses.len() < 2 {
        return clauses.first().cloned().unwrap_or_default();
    }
    let (first, second) = clauses.split_at(clauses.len() / 2);
    pair(join(first, pair), join(second, pair))
}

/// Pasted text in double quotes, with invisible characters escaped.
pub fn in_quotes(text: &str) -> String {
    format!("{text:?}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_of_clauses_keeps_its_order() {
        let numbers: Vec<String> = (0..20_000).map(|number| number.to_string()).collect();
        let clauses: Vec<Message> = numbers.iter().map(Message::verbatim).collect();
        assert_eq!(clauses_with_semicolons(&clauses).to_string(), numbers.join("; "));
        assert_eq!(clauses_with_and(&clauses[..3]).to_string(), "0, and 1, and 2");
    }
}
