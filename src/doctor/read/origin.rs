//! From a path of an object back to the user's text.

use super::At;

/// Where a field or a list's item stands. Lines and columns count from 1, and columns count characters of the line
/// as the user has it, with any quoting and indentation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub source: usize,
    /// Of the field's name, or of the item after its dash.
    pub line: usize,
    pub column: usize,
    /// The line and column at which the value starts, with its quote if it has one.
    pub value: (usize, usize),
    /// The line and column just after the value's last character.
    pub end: (usize, usize),
    /// False if the path is not in the text, and this is its nearest parent that is.
    pub exact: bool,
    /// Whether the value is in brackets or braces, or stands inside some.
    pub flow: bool,
    /// Whether the text is YAML or JSON. In other forms only `line` means anything.
    pub editable: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub at: At,
    pub last_line: usize,
}

impl Origin {
    pub(super) fn locate(&self, _path: &str) -> Spot {
        Spot { source: self.at.source, line: self.at.line, ..Spot::default() }
    }
}
