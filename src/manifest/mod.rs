//! Text to trees and back. The only place that knows YAML.

mod decode;
mod places;
mod read;
mod scalar;
mod typed;
mod write;
mod yaml;

pub use decode::{check_is_text, check_size, decode, normalise};
pub use places::{Places, Shape};
pub use read::{Document, Manifest, read_json, read_places, read_value};
pub use scalar::is_text;
pub use typed::{Written, read_typed};
pub use write::{least_printed_size, to_json, to_yaml};
pub use yaml::AliasBudget;

pub use crate::api::limits::MAX_BYTES;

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

    /// The error as kubectl's YAML library words it. That library counts lines from the start of the document within
    /// `text`, and for a grammar error it names the previous line.
    pub fn as_kubectl_says(&self, text: &str) -> String {
        let Some(line) = self.line else { return self.problem.clone() };
        let separator = (1..line).zip(text.lines()).skip(1).filter(|(_, text)| text.starts_with("---")).last();
        let line = line - separator.map_or(0, |(number, _)| number);
        let problem = match self.problem.strip_prefix("while ") {
            Some(rest) => rest.split_once(", ").map_or(rest, |(_, problem)| problem),
            None => &self.problem,
        };
        let (line, problem) = match problem {
            "found a tab" => (line + 1, "found a tab character that violates indentation"),
            "simple key expect ':'" | "simple key expected" => (line, "could not find expected ':'"),
            _ if problem.starts_with("unexpected character") || problem.starts_with("tabs disallowed") => {
                (line, "found character that cannot start any token")
            }
            _ if problem.starts_with("invalid trailing content") => (line - 1, "did not find expected key"),
            _ if self.problem.starts_with("while parsing a") => (line - 1, problem),
            _ => (line, problem),
        };
        format!("error converting YAML to JSON: yaml: line {}: {problem}", line.max(1))
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.problem)
    }
}
