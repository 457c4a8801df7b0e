//! Maps the path of a field back to its location in the user's text.

use std::sync::Arc;

use super::{At, split::piece::Piece};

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
    /// Whether the text is YAML or JSON. In other formats only `line` means anything.
    pub editable: bool,
}

/// Where an object is in the user's text.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub at: At,
    pub last_line: usize,
    map: PathIndex,
}

#[derive(Clone, Debug)]
enum PathIndex {
    /// Paths, each with its line.
    Lines(Vec<(String, usize)>),
    /// The path `in_tree` of the object is the path `in_text` of the piece.
    Piece { piece: Arc<Piece>, in_tree: &'static str, in_text: String },
}

impl Default for PathIndex {
    fn default() -> PathIndex {
        PathIndex::Lines(Vec::new())
    }
}

impl Origin {
    pub(super) fn lines(at: At, last_line: usize, paths: Vec<(String, usize)>) -> Origin {
        Origin { at, last_line, map: PathIndex::Lines(paths) }
    }

    pub(super) fn in_piece(piece: &Arc<Piece>, in_tree: &'static str, in_text: &str) -> Origin {
        let (at, last_line) = if in_text == piece.root() {
            (piece.at, piece.last_line)
        } else {
            let spot = piece.locate(in_text);
            (At { line: spot.line, ..piece.at }, spot.end.0)
        };
        Origin { at, last_line, map: PathIndex::Piece { piece: piece.clone(), in_tree, in_text: in_text.into() } }
    }

    /// Where a path of the object, such as `spec.tolerations[0].value`, stands in the user's text. Locations are
    /// computed on demand, by parsing that one object's lines again.
    pub fn locate(&self, path: &str) -> Spot {
        match &self.map {
            PathIndex::Lines(paths) => {
                let parents = paths.iter().filter(|(parent, _)| strip_parent(parent, path).is_some());
                let nearest = parents.max_by_key(|(parent, _)| parent.len());
                let line = nearest.map_or(self.at.line, |(_, line)| *line);
                let exact = nearest.is_some_and(|(parent, _)| parent == path);
                let point = (line, 1);
                Spot { source: self.at.source, line, column: 1, value: point, end: point, exact, ..Spot::default() }
            }
            PathIndex::Piece { piece, in_tree, in_text } => match strip_parent(in_tree, path) {
                Some(rest) => piece.locate(&join(in_text, rest)),
                None => Spot { exact: false, ..piece.locate(in_text) },
            },
        }
    }

    /// The fields that the text gives more than once, each with the lines of its first and last mention.
    pub(super) fn duplicate_fields(&self) -> Vec<(String, usize, usize)> {
        let PathIndex::Piece { piece, in_text, .. } = &self.map else { return Vec::new() };
        piece.duplicate_fields(in_text)
    }
}

/// The rest of `path` after `parent`, if `path` is `parent` or is inside it.
fn strip_parent<'a>(parent: &str, path: &'a str) -> Option<&'a str> {
    let rest = path.strip_prefix(parent)?;
    (parent.is_empty() || rest.is_empty() || rest.starts_with(['.', '['])).then(|| rest.trim_start_matches('.'))
}

pub(super) fn join(parent: &str, rest: &str) -> String {
    let dot = if parent.is_empty() || rest.is_empty() || rest.starts_with('[') { "" } else { "." };
    format!("{parent}{dot}{rest}")
}
