//! Small pieces of the doctor's sentences.

pub use super::counted;
use super::listed;
use crate::{api::Text, scheduler::SpreadSum};

/// A few nodes by name, and many by their number and an example.
pub fn nodes(names: &[Text]) -> String {
    match names {
        [first, _, _, ..] => format!("{} nodes such as {first}", names.len()),
        _ => listed(names),
    }
}

pub fn all<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    listed(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>())
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Sentences in a row, without the empty ones.
pub fn joined(sentences: &[String]) -> String {
    sentences.iter().map(String::as_str).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `2 in a, 2 in b, 0 in c`, or the fullest and the emptiest of many domains.
pub fn counts(sum: &SpreadSum) -> String {
    let all = || sum.domains.iter().map(|domain| (domain.count, &domain.name));
    let shown: Vec<_> =
        if sum.domains.len() > 4 { all().max().into_iter().chain(all().min()).collect() } else { all().collect() };
    shown.iter().map(|(pods, name)| format!("{pods} in {name}")).collect::<Vec<_>>().join(", ")
}
