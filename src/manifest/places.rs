//! Where each field of a document stands in its text.

use crate::api::Text;

/// A line and a column, both from 1. Columns count characters.
pub type Point = (usize, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Plain,
    Quoted,
    /// A scalar that starts with `|` or `>`.
    Literal,
    /// Nothing is written, as after `key:`.
    Empty,
    Alias,
    List,
    Map,
}

/// The location of one value in the text, and those of its children.
#[derive(Clone, Debug, Default)]
pub struct Places {
    /// Of the field's name, or else of the value.
    pub line: usize,
    pub column: usize,
    /// The parser's marks, which may be past a bracket, a dash or a comment. `extent` has the true ones.
    pub(super) start: Point,
    pub(super) end: Point,
    pub shape: Shape,
    /// Whether it is a collection in brackets or braces.
    pub flow: bool,
    /// By field name, or by index written as text.
    pub children: Vec<(Text, Places)>,
}

impl Places {
    /// The line of a path such as `spec.tolerations[0].effect`, or of the nearest parent that is in the text.
    pub fn line_of(&self, path: &str) -> usize {
        self.trail(path).0.last().map_or(self.line, |place| place.line)
    }

    /// The places from here down to the path, and whether they reach it.
    pub fn trail(&self, mut path: &str) -> (Vec<&Places>, bool) {
        let mut trail = vec![self];
        let mut here = self;
        while !path.is_empty() {
            let (step, rest) = match path.strip_prefix('[') {
                Some(inside) => inside.split_once(']').unwrap_or((inside, "")),
                None => path.split_at(path.find(['.', '[']).unwrap_or(path.len())),
            };
            let child = match step.parse::<usize>() {
                Ok(index) if here.shape == Shape::List => here.children.get(index),
                _ => here.children.iter().rfind(|(name, _)| &**name == step),
            };
            let Some((_, child)) = child else { return (trail, false) };
            trail.push(child);
            here = child;
            path = rest.strip_prefix('.').unwrap_or(rest);
        }
        (trail, true)
    }

    /// The value's first character and the one after its last. `line` gives a line of the text by its number.
    pub fn extent<'a>(&self, line: &dyn Fn(usize) -> &'a str) -> (Point, Point) {
        let last_end = || self.children.last().map_or(self.end, |(_, last)| last.extent(line).1);
        match (self.shape, self.flow) {
            (Shape::Quoted, _) => (self.start, self.closing_quote(line)),
            (Shape::Literal, _) => (self.start, self.block_scalar_end(line)),
            (Shape::Map, true) => (self.opener('{', line), self.end),
            (Shape::List, true) => (self.opener('[', line), self.end),
            (Shape::List, false) => (self.opener('-', line), last_end()),
            (Shape::Map, false) => {
                (self.children.first().map_or(self.start, |(_, first)| (first.line, first.column)), last_end())
            }
            _ => (self.start, self.end),
        }
    }

    /// The last `opener` character on the parser's start line, at or before its start mark.
    fn opener<'a>(&self, opener: char, line: &dyn Fn(usize) -> &'a str) -> Point {
        let before = (1..=self.start.1).zip(line(self.start.0).chars());
        before.filter(|(_, c)| *c == opener).last().map_or(self.start, |(column, _)| (self.start.0, column))
    }

    fn closing_quote<'a>(&self, line: &dyn Fn(usize) -> &'a str) -> Point {
        let numbered = |number: usize| (1..).zip(line(number).chars()).map(move |(column, c)| ((number, column), c));
        let mut rest = (self.start.0..=self.end.0).flat_map(numbered).skip(self.start.1.saturating_sub(1)).peekable();
        let quote = rest.next().map_or('"', |(_, c)| c);
        while let Some(((number, column), c)) = rest.next() {
            let is_doubled = c == quote && rest.peek().is_some_and(|(_, next)| *next == '\'');
            if (quote == '"' && c == '\\') || (quote == '\'' && is_doubled) {
                rest.next();
            } else if c == quote {
                return (number, column + 1);
            }
        }
        self.end
    }

    fn block_scalar_end<'a>(&self, line: &dyn Fn(usize) -> &'a str) -> Point {
        let ends_within = line(self.end.0).chars().take(self.end.1.saturating_sub(1)).any(|c| c != ' ');
        let last = if ends_within { self.end.0 } else { self.end.0.saturating_sub(1) };
        let last = (self.line..=last).rfind(|number| !line(*number).trim().is_empty()).unwrap_or(self.line);
        (last, line(last).chars().count() + 1)
    }
}
