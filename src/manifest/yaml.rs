//! Builds trees from YAML events, within budgets of our own for nesting and aliases.

use std::{borrow::Cow, collections::BTreeMap};

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

use super::{
    ReadError,
    error::{too_deep, too_many_aliases},
    places::{Places, Point, Shape},
    scalar,
};
use crate::{
    api::{
        Json, Text,
        limits::{MAX_ADDED_BYTES, MAX_NESTING},
    },
    text::Message,
};

/// What one value counts for beside its text, so that an alias of many empty values is not free.
const BYTES_PER_VALUE: usize = 16;

/// How much text may be read again to repair the indentation of its lines.
const MAX_REREAD_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Trees,
    Places,
    /// With places, and with every scalar but null left as text.
    AsWritten,
}

/// The documents up to the first error, and that error.
///
/// Inside brackets and quotes kubectl ignores indentation, where YAML 1.2 does not. So a line that is refused only
/// for that is moved to the right, which changes neither its meaning nor its number.
pub fn parse(text: &str, detail: Detail) -> (Vec<(Json, Places)>, Option<ReadError>) {
    parse_within(text, detail, &mut AliasBudget::default())
}

fn parse_within(
    text: &str,
    detail: Detail,
    alias_budget: &mut AliasBudget,
) -> (Vec<(Json, Places)>, Option<ReadError>) {
    let mut text = Cow::Borrowed(text);
    let mut reread = 0;
    let spent_before = alias_budget.0;
    loop {
        alias_budget.0 = spent_before;
        let (documents, error) = parse_strictly(&text, detail, alias_budget);
        reread += text.len();
        if reread > MAX_REREAD_BYTES {
            return (documents, error);
        }
        let indentation_error = error.as_ref().filter(|error| error.is_bad_indentation());
        let Some(line) = indentation_error.and_then(|error| error.line) else { return (documents, error) };
        let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let deepest = text[..start].lines().map(|line| line.len() - line.trim_start_matches([' ', '-']).len()).max();
        let indent = " ".repeat(deepest.unwrap_or(0) + 1);
        if text[start..].starts_with(&indent) {
            return (documents, error);
        }
        text.to_mut().insert_str(start, &indent);
    }
}

/// How many bytes aliases have added to one input.
#[derive(Default)]
pub struct AliasBudget(usize);

impl AliasBudget {
    fn spend(&mut self, bytes: usize) -> Result<(), Message> {
        self.0 += bytes;
        if self.0 <= MAX_ADDED_BYTES { Ok(()) } else { Err(too_many_aliases()) }
    }

    /// For a reader that takes an input apart and reads each piece by itself.
    pub fn count_piece(&mut self, text: &str) -> Result<(), Message> {
        if text.contains('&') && text.contains('*') {
            parse_within(text, Detail::Trees, self);
        }
        self.spend(0)
    }
}

fn parse_strictly(
    text: &str,
    detail: Detail,
    alias_budget: &mut AliasBudget,
) -> (Vec<(Json, Places)>, Option<ReadError>) {
    let mut builder = Builder { parser: Parser::new_from_str(text), anchors: BTreeMap::new(), alias_budget, detail };
    let mut documents = Vec::new();
    loop {
        match builder.next_document() {
            Ok(Some(built)) => documents.push((built.tree, built.places)),
            Ok(None) => return (documents, None),
            Err(error) => return (documents, Some(error)),
        }
    }
}

/// A parsed value, with the size and depth that it has when its aliases are expanded.
#[derive(Clone, Default)]
struct Built {
    tree: Json,
    places: Places,
    bytes: usize,
    depth: usize,
}

impl Built {
    /// `span` is that of the closing bracket, and empty for a collection that has none.
    fn closed(mut self, tree: Json, span: Span) -> Built {
        let (line, column) = point(span.start);
        self.places.flow = !span.is_empty();
        self.places.end = (line, column + 1);
        Built { tree, ..self }
    }
}

/// `text` is that of kubectl's YAML library.
fn syntax_error(line: usize, text: &str) -> ReadError {
    ReadError::at(line, Message::verbatim(text))
}

fn point(mark: Marker) -> Point {
    (mark.line(), mark.col() + 1)
}

fn shape(event: &Event) -> Shape {
    match event {
        Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty() => Shape::Empty,
        Event::Scalar(_, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted, ..) => Shape::Quoted,
        Event::Scalar(_, ScalarStyle::Literal | ScalarStyle::Folded, ..) => Shape::Literal,
        Event::SequenceStart(..) => Shape::List,
        Event::MappingStart(..) => Shape::Map,
        Event::Alias(_) => Shape::Alias,
        _ => Shape::Plain,
    }
}

struct Builder<'a> {
    parser: Parser<'a, StrInput<'a>>,
    /// Each anchored tree, with its size and depth.
    anchors: BTreeMap<usize, (Json, usize, usize)>,
    alias_budget: &'a mut AliasBudget,
    detail: Detail,
}

impl<'a> Builder<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), ReadError> {
        match self.parser.next_event() {
            Some(Ok(event)) => Ok(event),
            // The parser looks ahead through brackets, and so may reach a limit of its own before ours.
            Some(Err(error)) if error.info().starts_with("recursion limit") => {
                Err(ReadError::at(error.marker().line(), too_deep()))
            }
            Some(Err(error)) => Err(ReadError::at(error.marker().line(), Message::verbatim(error.info()))),
            None => Ok((Event::StreamEnd, Span::default())),
        }
    }

    /// `None` at the end of the text.
    fn next_document(&mut self) -> Result<Option<Built>, ReadError> {
        loop {
            let (event, span) = self.next()?;
            match event {
                Event::StreamEnd => return Ok(None),
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd | Event::Nothing => {}
                start => return self.build_value(start, span, 0).map(Some),
            }
        }
    }

    fn build_value(&mut self, event: Event<'a>, span: Span, nesting: usize) -> Result<Built, ReadError> {
        let line = span.start.line();
        if nesting > MAX_NESTING {
            return Err(ReadError::at(line, too_deep()));
        }
        let shape = shape(&event);
        let (mut built, anchor) = match event {
            Event::Scalar(text, style, anchor, tag) => {
                let is_text = tag.map_or(style != ScalarStyle::Plain, |tag| tag.suffix == "str");
                let is_text = is_text || self.detail == Detail::AsWritten && !scalar::resolve(&text).is_null();
                let tree = if is_text { Json::from(&*text) } else { scalar::resolve(&text) };
                (Built { tree, bytes: text.len(), ..Built::default() }, anchor)
            }
            Event::SequenceStart(anchor, _) => (self.build_sequence(nesting)?, anchor),
            Event::MappingStart(anchor, _) => (self.build_mapping(nesting)?, anchor),
            Event::Alias(anchor) => {
                let target = self.anchors.get(&anchor).cloned();
                let (tree, bytes, depth) = target.ok_or_else(|| syntax_error(line, "anchor value contains itself"))?;
                self.alias_budget.spend(bytes).map_err(|limit| ReadError::at(line, limit))?;
                if nesting + depth > MAX_NESTING {
                    return Err(ReadError::at(line, too_deep()));
                }
                (Built { tree, bytes, depth, ..Built::default() }, 0)
            }
            _ => return Err(syntax_error(line, "did not find expected node content")),
        };
        let places = &mut built.places;
        places.start = point(span.start);
        places.shape = shape;
        (places.line, places.column) = places.start;
        match (shape, places.children.first()) {
            (Shape::Map, Some((_, first))) if !places.flow => (places.line, places.column) = (first.line, first.column),
            (Shape::List | Shape::Map, _) => {}
            _ => places.end = point(span.end),
        }
        built.bytes += BYTES_PER_VALUE;
        if anchor != 0 {
            self.anchors.insert(anchor, (built.tree.clone(), built.bytes, built.depth));
        }
        Ok(built)
    }

    /// Adds the size, depth and places of `child` to `parent`, and returns the child's tree.
    fn add_child(&self, parent: &mut Built, name: impl FnOnce() -> Text, child: Built) -> Json {
        parent.bytes += child.bytes;
        parent.depth = parent.depth.max(child.depth + 1);
        if self.detail != Detail::Trees {
            parent.places.children.push((name(), child.places));
        }
        child.tree
    }

    fn build_sequence(&mut self, nesting: usize) -> Result<Built, ReadError> {
        let mut built = Built::default();
        let mut items = Vec::new();
        loop {
            let (event, span) = self.next()?;
            if event == Event::SequenceEnd {
                return Ok(built.closed(items.into(), span));
            }
            let item = self.build_value(event, span, nesting + 1)?;
            let index = items.len();
            items.push(self.add_child(&mut built, || index.to_string().into(), item));
        }
    }

    fn build_mapping(&mut self, nesting: usize) -> Result<Built, ReadError> {
        let mut built = Built::default();
        let mut entries = Vec::new();
        loop {
            let (event, key_span) = self.next()?;
            let key_line = key_span.start.line();
            if event == Event::MappingEnd {
                return Ok(built.closed(Json::map(entries), key_span));
            }
            let is_merge_key = matches!(&event, Event::Scalar(text, ScalarStyle::Plain, ..) if text == "<<");
            let key: Text = match self.build_value(event, key_span, nesting + 1)?.tree {
                Json::Str(text) => text,
                Json::List(_) | Json::Map(_) => return Err(syntax_error(key_line, "invalid map key")),
                scalar => scalar.to_string().into(),
            };
            let (event, span) = self.next()?;
            let mut value = self.build_value(event, span, nesting + 1)?;
            (value.places.line, value.places.column) = point(key_span.start);
            if value.places.shape == Shape::Empty {
                let after_colon = (key_line, point(key_span.end).1 + 1);
                value.places.start = after_colon;
                value.places.end = after_colon;
            }
            built.bytes += key.len();
            let value = self.add_child(&mut built, || key.clone(), value);
            if !is_merge_key {
                entries.push((key, value));
                continue;
            }
            // In kubectl a merge overrides the keys before it, and of a list of merges the first wins.
            let sources = if value.is_map() { std::slice::from_ref(&value) } else { value.items() };
            if !matches!(value, Json::Map(_) | Json::List(_)) || !sources.iter().all(Json::is_map) {
                return Err(syntax_error(key_line, "map merge requires map or sequence of maps as the value"));
            }
            entries.extend(sources.iter().rev().flat_map(|source| source.entries().iter().cloned()));
        }
    }
}
