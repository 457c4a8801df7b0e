//! kubectl's JSONPath templates: `{.items[*].metadata.name}`, `{range}`, slices, unions and filters.

use std::{cell::Cell, cmp::Ordering};

use crate::{
    api::{Json, limits::MAX_ADDED_BYTES},
    text::msg,
};

const MAX_NESTING: usize = 32;
/// Ranges over ranges multiply, so the values visited and the bytes written are counted.
const MAX_WORK: usize = MAX_ADDED_BYTES;
/// For a path that is followed once in each of many objects.
const MAX_WORK_PER_OBJECT: usize = MAX_WORK / 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    text: String,
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Text(String),
    Path(Vec<Step>),
    Range(Vec<Step>, Vec<Part>),
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Field(String),
    Children,
    Descendants,
    Index(i64),
    Slice(Option<i64>, Option<i64>, usize),
    Union(Vec<Vec<Step>>),
    /// A path, and a value with the comparison results that pass. Without a value, the path only has to exist.
    Filter(Vec<Step>, Option<(&'static [Ordering], Json)>),
}

/// The index of the first `wanted` character outside quotes and brackets.
fn find_outside(text: &str, wanted: &[char]) -> Option<usize> {
    let mut quote = None;
    let mut depth = 0;
    let mut escaped = false;
    text.find(|c: char| {
        match (std::mem::take(&mut escaped), c, quote) {
            (true, ..) => {}
            (_, '\\', _) => escaped = true,
            (_, _, Some(open)) => quote = (c != open).then_some(open),
            _ if depth == 0 && wanted.contains(&c) => return true,
            (_, '"' | '\'', None) => quote = Some(c),
            _ => depth += i32::from(c == '[') - i32::from(c == ']'),
        }
        false
    })
}

fn unquote(text: &str) -> Option<String> {
    let inner = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))?;
    Some(serde_json::from_str::<Json>(&format!("\"{inner}\"")).map_or(inner.to_string(), |text| text.plain()))
}

fn parse_parts(text: &mut &str, nesting: usize) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    while let Some((plain, rest)) = text.split_once('{') {
        parts.push(Part::Text(plain.into()));
        let end = find_outside(rest, &['}']).ok_or("unclosed action")?;
        let action = rest[..end].trim();
        *text = &rest[end + 1..];
        match (action.strip_prefix("range"), unquote(action)) {
            _ if action == "end" && nesting > 0 => return Ok(parts),
            (_, Some(literal)) => parts.push(Part::Text(literal)),
            (Some(_), _) if nesting == MAX_NESTING => {
                return Err(msg!("kubectl-jsonpath-over-ranges", max = MAX_NESTING).to_string());
            }
            (Some(path), _) => parts.push(Part::Range(parse_path(path, 0)?, parse_parts(text, nesting + 1)?)),
            (None, None) => parts.push(Part::Path(parse_path(action, 0)?)),
        }
    }
    parts.push(Part::Text(std::mem::take(text).into()));
    Ok(parts)
}

fn parse_path(text: &str, nesting: usize) -> Result<Vec<Step>, String> {
    if nesting > MAX_NESTING {
        return Err(msg!("kubectl-jsonpath-over-brackets", max = MAX_NESTING).to_string());
    }
    let mut rest = text.trim().trim_start_matches(['$', '@']);
    let mut steps = Vec::new();
    while !rest.is_empty() {
        if let Some(inside) = rest.strip_prefix('[') {
            let end = find_outside(inside, &[']']).ok_or("unterminated array")?;
            steps.extend(parse_bracket(inside[..end].trim(), nesting + 1)?);
            rest = &inside[end + 1..];
            continue;
        }
        if rest.starts_with("..") {
            steps.push(Step::Descendants);
        } else if !rest.starts_with('.') {
            return Err(format!("unrecognized identifier {}", rest.split(['.', '[']).next().unwrap_or(rest)));
        }
        let field = rest.trim_start_matches('.');
        let (name, after) = field.split_at(find_outside(field, &['.', '[']).unwrap_or(field.len()));
        match name {
            "" => {}
            "*" => steps.push(Step::Children),
            _ => steps.push(Step::Field(name.trim().replace('\\', ""))),
        }
        rest = after;
    }
    Ok(steps)
}

fn parse_bracket(inside: &str, nesting: usize) -> Result<Vec<Step>, String> {
    if let Some(test) = inside.strip_prefix("?(") {
        return Ok(vec![parse_filter(test.strip_suffix(')').ok_or("unterminated filter")?, nesting)?]);
    }
    if find_outside(inside, &[',']).is_some() {
        return Ok(vec![Step::Union(
            inside.split(',').map(|part| parse_bracket(part.trim(), nesting + 1)).collect::<Result<_, _>>()?,
        )]);
    }
    if let Some(path) = unquote(inside) {
        return parse_path(&format!(".{path}"), nesting);
    }
    let bound = |text: &str| {
        (!text.is_empty()).then(|| text.parse::<i64>()).transpose().map_err(|_| format!("invalid array index {inside}"))
    };
    Ok(vec![match inside.split(':').collect::<Vec<_>>()[..] {
        ["*"] => Step::Slice(None, None, 1),
        [index] => Step::Index(bound(index)?.unwrap_or(0)),
        [start, end] => Step::Slice(bound(start)?, bound(end)?, 1),
        [start, end, step] => {
            Step::Slice(bound(start)?, bound(end)?, bound(step)?.unwrap_or(1).clamp(1, i32::MAX.into()) as usize)
        }
        _ => return Err(format!("invalid array index {inside}")),
    }])
}

fn parse_filter(test: &str, nesting: usize) -> Result<Step, String> {
    use Ordering::{Equal, Greater, Less};
    let Some(at) = find_outside(test, &['=', '!', '<', '>']) else {
        return Ok(Step::Filter(parse_path(test, nesting)?, None));
    };
    let (path, rest) = test.split_at(at);
    let value = rest.trim_start_matches(['=', '!', '<', '>']);
    let passing: &[Ordering] = match &rest[..rest.len() - value.len()] {
        "==" => &[Equal],
        "!=" => &[Less, Greater],
        "<" => &[Less],
        "<=" => &[Less, Equal],
        ">" => &[Greater],
        ">=" => &[Greater, Equal],
        other => return Err(format!("unrecognized filter operator {other}")),
    };
    let value = unquote(value.trim()).map(Json::from).or_else(|| serde_json::from_str(value).ok());
    Ok(Step::Filter(
        parse_path(path, nesting)?,
        Some((passing, value.ok_or_else(|| msg!("kubectl-jsonpath-unquoted").to_string())?)),
    ))
}

/// Evaluates a template. The cell holds the budget of work that is left.
struct Evaluator(Cell<usize>);

impl Evaluator {
    fn spend(&self, work: usize) -> Result<(), String> {
        let left = self.0.get().checked_sub(work);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or_else(|| msg!("kubectl-jsonpath-over-work").to_string())
    }

    fn follow<'a>(&self, steps: &[Step], start: &'a Json) -> Result<Vec<&'a Json>, String> {
        let mut values = vec![start];
        for step in steps {
            let mut next = Vec::new();
            for value in values {
                self.step(step, value, &mut next)?;
            }
            values = next;
        }
        Ok(values)
    }

    fn step<'a>(&self, step: &Step, value: &'a Json, found: &mut Vec<&'a Json>) -> Result<(), String> {
        let items = value.items();
        let length = items.len() as i64;
        let children = || items.iter().chain(value.entries().iter().map(|(_, child)| child));
        let from_start = |index: i64| if index < 0 { index.saturating_add(length) } else { index };
        let out_of_bounds = |index: i64| format!("array index out of bounds: index {index}, length {length}");
        self.spend(4 + 4 * items.len() + value.entries().len())?;
        match step {
            Step::Field(name) => found.extend(value.get(name)),
            Step::Children => found.extend(children()),
            Step::Descendants => {
                if children().next().is_some() {
                    found.push(value);
                }
                for child in children() {
                    self.step(step, child, found)?;
                }
            }
            Step::Index(_) | Step::Slice(..) if value.is_null() => {}
            Step::Index(index) => {
                let item = usize::try_from(from_start(*index)).ok().and_then(|index| items.get(index));
                found.push(item.ok_or_else(|| out_of_bounds(from_start(*index)))?);
            }
            Step::Slice(start, end, stride) => {
                let (start, end) = (from_start(start.unwrap_or(0)), from_start(end.unwrap_or(length)));
                let range = usize::try_from(start).ok().zip(usize::try_from(end).ok());
                let slice = range.and_then(|(start, end)| items.get(start..end));
                found.extend(slice.ok_or_else(|| out_of_bounds(end.saturating_sub(1)))?.iter().step_by(*stride));
            }
            Step::Union(paths) => {
                for path in paths {
                    found.extend(self.follow(path, value)?);
                }
            }
            Step::Filter(path, test) => {
                for item in items {
                    let passes = |left: &&Json| {
                        test.as_ref().is_none_or(|(passing, right)| passing.contains(&compare(left, right)))
                    };
                    if self.follow(path, item).unwrap_or_default().first().is_some_and(passes) {
                        found.push(item);
                    }
                }
            }
        }
        Ok(())
    }

    fn write(&self, parts: &[Part], value: &Json, out: &mut String) -> Result<(), String> {
        for part in parts {
            let before = out.len();
            match part {
                Part::Text(text) => *out += text,
                Part::Path(path) => {
                    for (i, found) in self.follow(path, value)?.into_iter().enumerate() {
                        let text = found.plain();
                        self.spend(text.len())?;
                        out.extend([if i == 0 { "" } else { " " }, &text]);
                    }
                }
                Part::Range(path, body) => {
                    for item in self.follow(path, value)? {
                        self.write(body, item, out)?;
                    }
                }
            }
            self.spend(if let Part::Text(_) = part { 1 + out.len() - before } else { 1 })?;
        }
        Ok(())
    }
}

fn compare(left: &Json, right: &Json) -> Ordering {
    match (left.int(), right.int()) {
        (Some(left), Some(right)) => left.cmp(&right),
        _ => left.plain().cmp(&right.plain()),
    }
}

impl Template {
    pub fn parse(text: &str) -> Result<Template, String> {
        Ok(Template { text: text.into(), parts: parse_parts(&mut { text }, 0)? })
    }

    /// One path as `--sort-by` and custom columns take it, with or without braces and the first dot.
    pub fn relaxed(path: &str) -> Result<Template, String> {
        let bare = path.trim_start_matches('{').trim_end_matches('}');
        Template::parse(&format!("{{.{}}}", bare.strip_prefix('.').unwrap_or(bare)))
    }

    pub fn render(&self, tree: &Json) -> Result<String, String> {
        let mut out = String::new();
        match Evaluator(Cell::new(MAX_WORK)).write(&self.parts, tree, &mut out) {
            Ok(()) => Ok(out),
            Err(why) => Err(format!("error executing jsonpath {:?}: Error executing template: {why}.", self.text)),
        }
    }

    /// The values of a relaxed path.
    pub fn values<'a>(&self, tree: &'a Json) -> Result<Vec<&'a Json>, String> {
        let path = self.parts.iter().find_map(|part| if let Part::Path(path) = part { Some(&path[..]) } else { None });
        Evaluator(Cell::new(MAX_WORK_PER_OBJECT)).follow(path.unwrap_or_default(), tree)
    }
}
