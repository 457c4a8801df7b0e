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
    whole: Text,
    range: Range<usize>,
    /// The piece's own lines and places, worked out when the first is asked for.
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
    pub fn mended(&self, text: String) -> Piece {
        let (range, list) = (0..text.len(), self.list.clone());
        Piece { whole: text.into(), range, list, places: OnceLock::new(), ..*self }
    }

    pub fn text(&self) -> &str {
        self.whole.get(self.range.clone()).unwrap_or("")
    }

    /// Where it starts in its source, in bytes.
    pub fn offset(&self) -> usize {
        self.range.start
    }

    /// The path of the value that it is about.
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
        let (value, end) = (self.in_source(value), self.in_source(end));
        Spot { source: self.at.source, line, column, value, end, exact, flow, editable: true }
    }

    fn in_source(&self, (line, column): (usize, usize)) -> (usize, usize) {
        let before = self.whole.get(..self.range.start).filter(|_| line <= 1).unwrap_or("");
        let shift = before.rsplit('\n').next().map_or(0, |start| start.chars().count());
        ((self.at.line + line.saturating_sub(1)).min(self.last_line), column + shift)
    }

    pub fn repeats(&self, path: &str) -> Vec<(String, usize, usize)> {
        let (mut repeats, mut open) = (Vec::new(), Vec::from_iter(self.places().1.trail(path).0.pop()));
        let line = |line: usize| self.at.line + line.saturating_sub(1);
        while let Some(place) = open.pop() {
            let mut seen = BTreeMap::new();
            for (name, child) in &place.children {
                if let Some(first) = seen.insert(name.clone(), child.line).filter(|_| &**name != "<<") {
                    repeats.push((name.to_string(), line(first), line(child.line)));
                }
                if !matches!(&**name, "env" | "annotations" | "labels" | "matchLabels") {
                    open.push(child);
                }
            }
        }
        repeats
    }
}
