//! Text that could not be read, and the limits on reading.

use crate::{
    api::limits::{MAX_ADDED_BYTES, MAX_BYTES, MAX_NESTING},
    text::{Message, msg},
};

/// Text that could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub line: Option<usize>,
    pub problem: Message,
    /// Our advice, where the cause can be told from the text.
    pub hint: Option<Message>,
}

pub(super) fn too_large() -> Message {
    msg!("read-over-size", max = MAX_BYTES >> 20)
}

pub(super) fn too_deep() -> Message {
    msg!("read-over-nesting", max = MAX_NESTING)
}

pub(super) fn too_many_aliases() -> Message {
    msg!("read-over-aliases", max = MAX_ADDED_BYTES >> 20)
}

impl ReadError {
    pub fn new(problem: Message) -> ReadError {
        ReadError { line: None, problem, hint: None }
    }

    pub fn at(line: usize, problem: Message) -> ReadError {
        ReadError { line: Some(line), ..ReadError::new(problem) }
    }

    pub(super) fn with_hint(self, hint: Option<Message>) -> ReadError {
        ReadError { hint, ..self }
    }

    /// The problem with its line, and without the hint.
    pub fn message(&self) -> Message {
        match self.line {
            Some(line) => msg!("read-at-line", line, problem = self.problem.clone()),
            None => self.problem.clone(),
        }
    }

    /// Whether the text may be valid, and was refused only for its size, its nesting or its aliases.
    pub fn is_over_limit(&self) -> bool {
        [too_large(), too_deep(), too_many_aliases()].contains(&self.problem)
    }

    /// Whether the YAML parser, whose texts are never translated, refused a line for its indentation.
    pub(super) fn is_bad_indentation(&self) -> bool {
        self.problem.to_string().starts_with("invalid indentation")
    }

    /// The error as kubectl's YAML library words it. That library counts lines from the start of the document within
    /// `text`, and for a grammar error it names the previous line.
    pub fn as_kubectl_says(&self, text: &str) -> String {
        let original = self.problem.to_string();
        let Some(line) = self.line else { return original };
        let separator = (1..line).zip(text.lines()).skip(1).filter(|(_, text)| text.starts_with("---")).last();
        let line = line - separator.map_or(0, |(number, _)| number);
        let problem = match original.strip_prefix("while ") {
            Some(rest) => rest.split_once(", ").map_or(rest, |(_, problem)| problem),
            None => &original,
        };
        let (line, problem) = match problem {
            "found a tab" => (line + 1, "found a tab character that violates indentation"),
            "simple key expect ':'" | "simple key expected" => (line, "could not find expected ':'"),
            _ if problem.starts_with("unexpected character") || problem.starts_with("tabs disallowed") => {
                (line, "found character that cannot start any token")
            }
            _ if problem.starts_with("invalid trailing content") => (line - 1, "did not find expected key"),
            _ if original.starts_with("while parsing a") => (line - 1, problem),
            _ => (line, problem),
        };
        format!("error converting YAML to JSON: yaml: line {}: {problem}", line.max(1))
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}
