//! The tables of `kubectl get`, with its own columns or custom ones.

use super::{notation, row::Row};
use crate::{
    api::{Json, object},
    paste::{
        Source,
        collector::Collector,
        line::{self, is_name, is_nothing, is_one_of},
        split::command::Command,
    },
};

const NAMES: [&str; 6] = ["NAME", "NODENAME", "NODE", "POD", "PODNAME", "HOSTNAME"];
const TWO_WORDS: [&str; 5] = ["NOMINATED NODE", "READINESS GATES", "NODE SELECTOR", "NODE NAME", "POD NAME"];

/// Reads the table whose heading is this line, and gives its last line.
pub fn read(text: &Source, first: usize, out: &mut Collector) -> Option<usize> {
    let heading = Heading::of(text.line(first))?;
    let (mut last, mut is_read) = (first, false);
    let spacing = text.spacing(first);
    for number in (first + spacing..=text.line_count()).step_by(spacing) {
        let line = text.line(number);
        if number == first + 1 && !line.trim().is_empty() && line.chars().all(|c| "-|:+ ".contains(c)) {
            last = number;
            continue;
        }
        let Some(cells) = heading.cells(line) else { break };
        is_read |= heading.row(&cells, number, &out.command).is_some_and(|row| row.hand_in(out));
        last = number;
    }
    if !is_read && last > first {
        out.skip_lines(first, last);
    }
    (last > first).then_some(last)
}

struct Heading<'a> {
    /// Each column's title as written, in capitals without separators, and its offset in the line.
    columns: Vec<(&'a str, String, usize)>,
    /// The column that has the object's name.
    name: usize,
}

impl<'a> Heading<'a> {
    fn of(line: &'a str) -> Option<Heading<'a>> {
        if line.len() > 1000 || !line.chars().all(|c| c.is_ascii_alphanumeric() || " \t-_./()|".contains(c)) {
            return None;
        }
        let mut titles = spaced(line);
        if titles.len() == 1 {
            titles = squeezed(line.trim());
        }
        let column = |title: &'a str| {
            let plain = title.to_ascii_uppercase().replace([' ', '-', '_'], "");
            (title, plain, title.as_ptr().addr() - line.as_ptr().addr())
        };
        let columns: Vec<_> = titles.into_iter().map(column).collect();
        let name = NAMES.iter().find_map(|name| columns.iter().take(3).position(|column| column.1 == *name))?;
        let is_titled = columns.iter().all(|column| column.0.starts_with(char::is_uppercase));
        let is_known = columns.iter().any(|column| column.1.contains("TAINT") || column.1 == "STATUS");
        (columns.len() > 1 && (is_titled || is_known)).then_some(Heading { columns, name })
    }

    fn cells<'b>(&self, line: &'b str) -> Option<Vec<&'b str>> {
        let mut cells = spaced(line);
        if cells.len() != self.columns.len() {
            cells = line::words(line);
            // The age of the last restart belongs to the count before it.
            cells.retain(|cell| !cell.starts_with('('));
        }
        if cells.len() != self.columns.len() {
            let starts = || self.columns.iter().map(|column| column.2.min(line.len()));
            let is_aligned = starts()
                .skip(1)
                .all(|start| start == line.len() || line.get(..start).is_some_and(|left| left.ends_with("  ")));
            let ends = starts().skip(1).chain([line.len()]);
            cells = starts()
                .zip(ends)
                .map(|(start, end)| line.get(start..end).filter(|_| is_aligned).map(str::trim))
                .collect::<Option<_>>()?;
        }
        let name = cells.get(self.name)?;
        (name.split('/').all(is_name) && !cells[0].ends_with(':')).then_some(cells)
    }

    fn row(&self, cells: &[&str], line: usize, command: &Command) -> Option<Row> {
        let cell = |test: &dyn Fn(&str) -> bool| {
            let mut others = self.columns.iter().zip(cells).enumerate().filter(|(index, _)| *index != self.name);
            others.find(|(_, (column, _))| test(&column.1)).map(|(_, (_, cell))| *cell)
        };
        let titled = |titles: &[&str]| cell(&|title| is_one_of(title, titles));
        let (kind, name) = cells[self.name].split_once('/').unwrap_or(("", cells[self.name]));
        let mut row = Row { line, name: Some(name.into()), ..Row::default() };
        row.namespace = titled(&["NAMESPACE", "NS"]).filter(|name| is_name(name)).map(String::from);
        row.status = titled(&["STATUS", "PHASE"]).unwrap_or("").into();
        if let Some(volume) = titled(&["VOLUME"]).filter(|_| !row.status.is_empty()) {
            let [volume, class] = [Some(volume), titled(&["STORAGECLASS"])].map(|cell| cell.filter(|it| is_name(it)));
            return Some(Row { claim: Some(object! { "volumeName" => volume, "storageClassName" => class }), ..row });
        }
        row.node = titled(&["NODE", "NODENAME"]).filter(|name| is_name(name)).map(String::from);
        row.labels = titled(&["LABELS"]).map(pairs);
        row.tolerations = cell(&|title| title.starts_with("TOLERATION")).and_then(whole_items);
        row.selector = titled(&["SELECTOR", "NODESELECTOR"]).filter(|_| row.tolerations.is_some()).map(pairs);
        for ((title, ..), cell) in self.columns.iter().zip(cells).filter(|(_, cell)| !is_nothing(cell)) {
            row.some_labels.extend(command.label_of_column(title).map(|key| (key.into(), Json::from(*cell))));
        }
        let [keys, values, effects] = ["KEY", "VALUE", "EFFECT"].map(|part| cell(&|title| title.contains(part)));
        let all = cell(&|title| {
            title.contains("TAINT") && !["KEY", "VALUE", "EFFECT"].iter().any(|part| title.contains(part))
        });
        let unnamed = || cells.iter().find(|cell| cell.contains("effect") && row.tolerations.is_none()).copied();
        row.taints = all.or_else(unnamed).and_then(whole_items).or_else(|| from_parts(keys.or(all)?, values, effects));
        let is_node_column = self.columns[self.name].1.starts_with("NODE");
        if is_node_column && row.taints.is_none() && cells.len() == 2 && cells.iter().any(|cell| is_nothing(cell)) {
            row.taints = Some(Vec::new());
        }
        let is_node =
            is_one_of(kind, &["node"]) || all.or(keys).or(titled(&["ROLES"])).is_some() || row.taints.is_some();
        let is_pod = titled(&["RESTARTS", "NODE", "NODENAME", "PHASE"]).is_some()
            || row.tolerations.is_some()
            || row.status == "Pending";
        row.is_node = is_node;
        (is_node || (is_pod && matches!(kind, "" | "pod"))).then_some(row)
    }
}

/// Cells that two spaces, a tab or a bar set apart.
fn spaced(line: &str) -> Vec<&str> {
    line.split(['\t', '|']).flat_map(|part| part.split("  ")).map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// The titles of a heading that has only single spaces left.
fn squeezed(mut rest: &str) -> Vec<&str> {
    let mut titles = Vec::new();
    while !rest.is_empty() {
        let long = TWO_WORDS.iter().find(|title| rest.starts_with(**title)).map(|title| title.len());
        let (title, after) = rest.split_at(long.or(rest.find(' ')).unwrap_or(rest.len()));
        titles.push(title);
        rest = after.trim_start();
    }
    titles
}

fn pairs(cell: &str) -> Json {
    notation::maps(cell).pop().unwrap_or_else(|| notation::labels(cell))
}

/// `None` if the cell has only a part of each, such as the keys.
fn whole_items(cell: &str) -> Option<Vec<Json>> {
    Some(notation::items(cell)).filter(|items| !items.is_empty() || is_nothing(cell))
}

/// Taints from columns of keys, values and effects. kubectl leaves out an empty value, so with fewer values than
/// keys it can be told which has which only if the rest are keys that never have one.
fn from_parts(keys: &str, values: Option<&str>, effects: Option<&str>) -> Option<Vec<Json>> {
    fn split(cell: &str) -> Vec<&str> {
        if is_nothing(cell) { Vec::new() } else { cell.split(',').collect() }
    }
    let (keys, effects) = (split(keys), split(effects.unwrap_or("")));
    let is_bare = |key: &str| key.starts_with("node.kubernetes.io/") || key.starts_with("node-role.kubernetes.io/");
    let (is_given, values) = (values.is_some(), split(values.unwrap_or("")));
    let one_each = values.len() == keys.len();
    let is_clear =
        one_each || (is_given && values.is_empty()) || values.len() == keys.iter().filter(|key| !is_bare(key)).count();
    let mut values = values.into_iter();
    let taint = |(key, effect): (&&str, &&str)| {
        let value = if one_each || !is_bare(key) { values.next() } else { None };
        Some(object! { "key" => *key, "value" => value, "effect" => line::effect(effect)?.name() })
    };
    (is_clear && keys.len() == effects.len()).then(|| keys.iter().zip(&effects).map(taint).collect()).flatten()
}
