//! Turns one change of a pod spec into a change of the user's text, in the style of the text around it.

use super::{
    plan::{Op, below},
    render,
};
use crate::{
    api::{Json, Text},
    paste::{Found, Paste, Source, Spot},
};

/// A dump in compact JSON is one line, of which a diff would be as slow as it is useless.
const MAX_LINE_LENGTH: usize = 100_000;

/// A line and a column, from 1.
type Point = (usize, usize);

/// Replaces the source from `from` up to `to` with `text`.
pub struct Splice {
    pub from: Point,
    pub to: Point,
    pub text: String,
}

impl Splice {
    fn insert(at: Point, text: String) -> Option<Splice> {
        Some(Splice { from: at, to: at, text })
    }
}

pub struct Splicer<'a> {
    pub found: &'a Found,
    pub source: &'a Source,
    /// The path of the pod spec.
    pub root: &'a str,
}

impl<'a> Splicer<'a> {
    pub fn new(paste: &'a Paste, found: &'a Found) -> Option<Splicer<'a>> {
        let source = paste.sources.get(found.origin.at.source)?;
        if source.line(found.origin.at.line).len() > MAX_LINE_LENGTH {
            return None;
        }
        Some(Splicer { found, source, root: found.pod_spec_path()? })
    }

    pub fn splice(&self, op: &Op) -> Option<Splice> {
        match op {
            Op::Replace(path, value) => self.replace(path, value).or_else(|| self.add(path, value)),
            Op::Add(path, value) => self.rewrite(path, path.last()?, value).or_else(|| self.add(path, value)),
            Op::Append(path, items) => self.append(path, items),
            Op::Remove(path) => self.remove(path),
        }
    }

    /// Where a path stands, if it is written out in the text.
    pub fn spot(&self, path: &[Text]) -> Option<Spot> {
        let step = |step: &Text| {
            if step.chars().all(|c| c.is_ascii_alphabetic()) { format!(".{step}") } else { format!("[{step}]") }
        };
        let full = format!("{}{}", self.root, path.iter().map(step).collect::<String>());
        Some(self.found.origin.locate(&full)).filter(|spot| spot.exact && spot.editable)
    }

    fn tree(&self, path: &[Text]) -> &Json {
        path.iter().fold(self.found.tree.at(self.root), |tree, step| {
            step.parse().ok().and_then(|index: usize| tree.items().get(index)).unwrap_or(&tree[step])
        })
    }

    fn before(&self, (line, column): Point) -> String {
        self.source.line(line).chars().take(column.saturating_sub(1)).collect()
    }

    fn after(&self, (line, column): Point) -> String {
        self.source.line(line).chars().skip(column.saturating_sub(1)).collect()
    }

    fn line_end(&self, line: usize) -> Point {
        (line, self.source.line(line).chars().count() + 1)
    }

    /// Whether only indentation, or a mail's quoting, stands before it.
    pub fn starts_line(&self, spot: &Spot) -> bool {
        self.before((spot.line, spot.column)).chars().all(|c| c.is_whitespace() || c == '>')
    }

    /// What a line starts with to stand directly under this field.
    fn margin(&self, spot: &Spot) -> String {
        self.before((spot.line, spot.column)).replace(|c: char| !c.is_whitespace() && c != '>', " ")
    }

    /// The separator between this field or item and the next, in flow style.
    fn gap(&self, spot: &Spot) -> String {
        if self.starts_line(spot) { format!(",\n{}", self.margin(spot)) } else { ", ".into() }
    }

    fn is_json(&self, spot: &Spot) -> bool {
        self.after((spot.line, spot.column)).starts_with('"')
    }

    /// How far the text sets a list's dashes in from their key.
    fn list_indent(&self) -> usize {
        let columns = ["containers", "tolerations"].into_iter().find_map(|list| {
            let key = self.spot(&[list.into()])?;
            let item = self.spot(&[list.into(), "0".into()])?;
            (!key.flow).then(|| item.column.saturating_sub(key.column + 2))
        });
        columns.unwrap_or(2)
    }

    fn is_in_flow(&self, parent: &[Text]) -> bool {
        self.spot(parent).is_some_and(|parent| parent.flow)
    }

    fn replace(&self, path: &[Text], value: &Json) -> Option<Splice> {
        let spot = self.spot(path)?;
        let text = match self.after(spot.value).chars().next() {
            _ if value.depth() > 0 => return self.rewrite(path, path.last()?, value),
            Some('\'') if matches!(value, Json::Str(_)) => format!("'{}'", value.str().replace('\'', "''")),
            Some('"') => value.to_string(),
            _ => render::plain(value),
        };
        Some(Splice { from: spot.value, to: spot.end, text })
    }

    /// Writes a whole field anew, perhaps under another name.
    pub fn rewrite(&self, path: &[Text], key: &str, value: &Json) -> Option<Splice> {
        let spot = self.spot(path)?;
        let from = (spot.line, spot.column);
        let own = self.after((spot.line, spot.column));
        // A field with nothing after its colon has no end of its own, unless `null` or `[]` follows below.
        let is_bare = self.tree(path).depth() == 0
            && own.split(" #").next()?.trim_end().ends_with(':')
            && !["null", "~", "[]", "{}"].iter().any(|word| self.before(spot.end).ends_with(word));
        let to = if is_bare { (spot.line, spot.column + own.chars().position(|c| c == ':')? + 1) } else { spot.end };
        let text = if self.is_in_flow(path.split_last()?.1) {
            render::flow_entry(key, value, self.is_json(&spot))
        } else {
            render::entry(key, value, self.list_indent()).join(&format!("\n{}", self.margin(&spot)))
        };
        Some(Splice { from, to, text })
    }

    fn add(&self, path: &[Text], value: &Json) -> Option<Splice> {
        let (key, parent) = path.split_last()?;
        let siblings = self.tree(parent).entries().iter().filter(|(name, _)| name != key);
        let spots: Vec<Spot> = siblings.filter_map(|(name, _)| self.spot(&below(parent, name))).collect();
        let first = *spots.iter().min_by_key(|spot| (spot.line, spot.column))?;
        // The containers may end in an environment value, which a diff must not show, so a new field goes before them.
        let next = self.spot(&below(parent, if &**key == "value" { "effect" } else { "containers" }));
        if self.is_in_flow(parent) {
            let next = next.unwrap_or(first);
            let entry = render::flow_entry(key, value, self.is_json(&next));
            return Splice::insert((next.line, next.column), entry + &self.gap(&next));
        }
        let margin = self.margin(&first);
        let lines = render::entry(key, value, self.list_indent()).into_iter().map(|line| format!("{margin}{line}"));
        let lines = lines.collect::<Vec<_>>().join("\n");
        let Some(next) = next.filter(|next| self.starts_line(next)) else {
            return Splice::insert(self.line_end(spots.iter().map(|spot| spot.end.0).max()?), format!("\n{lines}"));
        };
        // A comment above a field belongs to it.
        let is_comment = |line: &usize| self.source.line(*line).trim_start().starts_with('#');
        let top = (1..next.line).rev().take_while(is_comment).last().unwrap_or(next.line);
        if top > 1 && super::diff::can_show(self.source, top - 1) {
            Splice::insert(self.line_end(top - 1), format!("\n{lines}"))
        } else {
            Splice::insert((top, 1), lines + "\n")
        }
    }

    fn append(&self, path: &[Text], items: &[Json]) -> Option<Splice> {
        let last_path = below(path, &self.tree(path).items().len().checked_sub(1)?.to_string());
        let list = self.spot(path)?;
        let last = self.spot(&last_path)?;
        if list.flow {
            let added = items.iter().map(|item| self.gap(&last) + &render::flow(item, self.is_json(&list)));
            return Splice::insert(last.end, added.collect());
        }
        let mut upward = (list.line..=last.line).rev().map(|line| self.source.line(line));
        let (margin, _) = upward.find_map(|line| line.split_once('-'))?;
        let lines = if last.flow {
            items.iter().map(|item| format!("- {}", render::flow(item, false))).collect()
        } else {
            render::lines(&items.to_vec().into(), self.list_indent())
        };
        Splice::insert(self.line_end(last.end.0), lines.iter().map(|line| format!("\n{margin}{line}")).collect())
    }

    fn remove(&self, path: &[Text]) -> Option<Splice> {
        let spot = self.spot(path)?;
        let rest = self.after(spot.end);
        let comma = rest.strip_prefix(',').map_or(0, |more| rest.chars().count() - more.trim_start().chars().count());
        let to = (spot.end.0, spot.end.1 + comma);
        let is_alone = self.starts_line(&spot) && self.after(to).split('#').next()?.trim().is_empty();
        Some(if is_alone && spot.line > 1 {
            Splice { from: self.line_end(spot.line - 1), to: self.line_end(to.0), text: String::new() }
        } else {
            Splice { from: (spot.line, spot.column), to, text: String::new() }
        })
    }
}
