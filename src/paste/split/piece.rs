//! A stretch of YAML or JSON that is parsed by itself: a document, or one item of a List.

use std::{collections::BTreeMap, ops::Range, sync::OnceLock};

use crate::{
    api::Text,
    manifest::{Places, Shape, read_places},
    paste::{At, Source, Spot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Block,
    /// An item of a block list, with its dash.
    Item,
    /// In brackets or braces. It may start and end within a line.
    Flow,
}

#[derive(Debug)]
pub struct Piece {
    pub at: At,
    pub last_line: usize,
    pub style: Style,
    /// If it is an item of a List: the kind that the List gives its items, or empty.
    pub list: Option<Text>,
    /// The text of the whole source. The piece is `range` of it.
    whole: Text,
    range: Range<usize>,
    /// The piece's lines and the locations of its values, computed on first use.
    places: OnceLock<(Source, Places)>,
}

impl Piece {
    pub fn new(text: &Source, range: Range<usize>, at: At, last_line: usize, style: Style) -> Piece {
        Piece { at, last_line, style, list: None, whole: text.text.clone(), range, places: OnceLock::new() }
    }

    pub fn of_lines(text: &Source, at: At, last_line: usize, style: Style) -> Piece {
        Piece::new(text, text.start(at.line)..text.start(last_line + 1), at, last_line, style)
    }

    /// The same piece with other text, line for line.
    pub fn with_text(&self, text: String) -> Piece {
        let range = 0..text.len();
        Piece { whole: text.into(), range, list: self.list.clone(), places: OnceLock::new(), ..*self }
    }

    pub fn text(&self) -> &str {
        self.whole.get(self.range.clone()).unwrap_or("")
    }

    /// Where it starts in its source, in bytes.
    pub fn offset(&self) -> usize {
        self.range.start
    }

    /// The path of the piece's value. An item with its dash parses as a list of one item.
    pub fn root(&self) -> &'static str {
        if self.style == Style::Item { "[0]" } else { "" }
    }

    fn places(&self) -> &(Source, Places) {
        self.places.get_or_init(|| (Source::new("", self.text()), read_places(self.text())))
    }

    pub fn locate(&self, path: &str) -> Spot {
        let (lines, places) = self.places();
        let (trail, exact) = places.trail(path);
        let place = trail.last().copied().unwrap_or(places);
        let (value, end) = place.extent(&|number| lines.line(number));
        let is_item = trail.iter().rev().nth(1).is_none_or(|parent| parent.shape == Shape::List);
        let (line, column) = self.in_source(if is_item { value } else { (place.line, place.column) });
        let flow = trail.iter().any(|place| place.flow);
        let value = self.in_source(value);
        let end = self.in_source(end);
        Spot { source: self.at.source, line, column, value, end, exact, flow, editable: true }
    }

    /// Converts a line and column of the piece to those of the source.
    fn in_source(&self, (line, column): (usize, usize)) -> (usize, usize) {
        let before = if line <= 1 { self.whole.get(..self.range.start).unwrap_or("") } else { "" };
        let shift = before.rsplit('\n').next().map_or(0, |start| start.chars().count());
        ((self.at.line + line.saturating_sub(1)).min(self.last_line), column + shift)
    }

    /// The fields under `path` that are given twice: each name, with the earlier and the later line.
    pub fn duplicate_fields(&self, path: &str) -> Vec<(String, usize, usize)> {
        let (_, places) = self.places();
        let (mut trail, _) = places.trail(path);
        let mut to_visit = Vec::from_iter(trail.pop());
        let mut duplicate_fields = Vec::new();
        let line = |line: usize| self.at.line + line.saturating_sub(1);
        while let Some(place) = to_visit.pop() {
            let mut seen = BTreeMap::new();
            for (name, child) in &place.children {
                if let Some(first) = seen.insert(name.clone(), child.line)
                    && &**name != "<<"
                {
                    duplicate_fields.push((name.to_string(), line(first), line(child.line)));
                }
                if !matches!(&**name, "env" | "annotations" | "labels" | "matchLabels") {
                    to_visit.push(child);
                }
            }
        }
        duplicate_fields
    }
}
