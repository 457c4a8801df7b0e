//! What the engine did, in plain sentences and kitchen words.

mod news;
mod refusal;

pub use news::{ending, news};
pub use refusal::{amount, fit, nowhere};

/// `a`, `a and b`, `a, b and c`; a long list is cut short.
pub fn listed<T: AsRef<str>>(items: &[T]) -> String {
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words[..] {
        [] => String::new(),
        [only] => only.into(),
        [first, second, third, _, _, ..] => format!("{first}, {second}, {third} and {} more", words.len() - 3),
        [ref most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
