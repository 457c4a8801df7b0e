//! Text to trees and back. The only place that knows YAML.

mod decode;
mod places;
mod read;
mod scalar;
mod write;
mod yaml;

use serde::de::DeserializeOwned;

pub use decode::{check_size, decode, normalise};
pub use read::{Document, Manifest, read_value};
pub use write::{to_json, to_yaml};

/// The most that one input may hold.
pub const MOST_BYTES: usize = if cfg!(target_family = "wasm") { 64 << 20 } else { 1 << 30 };

/// Text that could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub line: Option<usize>,
    pub problem: String,
    /// Our advice, where the cause can be told from the text.
    pub hint: Option<String>,
}

impl ReadError {
    fn at(line: usize, problem: impl Into<String>) -> ReadError {
        ReadError { line: Some(line), problem: problem.into(), hint: None }
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.problem)
    }
}

/// Reads one of our own YAML formats into its type.
pub fn read_typed<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let text = normalise(text);
    // Our reader goes first because it enforces the limits on nesting and aliases.
    read_value(&text)?;
    let input = serde_yaml::Deserializer::from_str(&text);
    serde_yaml::with::singleton_map_recursive::deserialize(input).map_err(|error| {
        let text = error.to_string();
        let problem = text.rsplit_once(" at line ").map_or(&*text, |(problem, _)| problem);
        ReadError { line: error.location().map(|place| place.line()), problem: problem.into(), hint: None }
    })
}
