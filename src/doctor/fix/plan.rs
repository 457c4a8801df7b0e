//! A cure before it is tried: changes to a pod spec, and commands for nodes.

use crate::{
    api::{Json, Text},
    old_wording::phrases,
};

/// Field names and list positions, from the pod spec down.
pub type Path = Vec<Text>;

/// The step that stands for the end of a list.
pub const END: &str = "-";

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Each starts with a verb in lower case.
    pub steps: Vec<String>,
    /// Null takes a field away.
    pub tweaks: Vec<(Path, Json)>,
    pub node_commands: Vec<String>,
    pub cautions: Vec<String>,
}

/// One difference between two pod specs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Op {
    Replace(Path, Json),
    Add(Path, Json),
    Append(Path, Vec<Json>),
    Remove(Path),
}

impl Plan {
    pub fn set(&mut self, path: &[&str], value: impl Into<Json>) {
        self.tweaks.push((path.iter().map(|step| Text::from(*step)).collect(), value.into()));
    }

    pub fn title(&self) -> String {
        phrases::capitalised(&self.steps.join(", and "))
    }

    pub fn applied_to(&self, spec: &Json) -> Json {
        let mut spec = spec.clone();
        self.tweaks.iter().for_each(|(path, value)| put(&mut spec, path, value));
        spec
    }

    /// The fields of the pod spec that it touches.
    pub fn fields(&self) -> Vec<Text> {
        let mut fields: Vec<Text> = Vec::new();
        for field in self.tweaks.iter().filter_map(|(path, _)| path.first()) {
            fields.extend((!fields.contains(field)).then(|| field.clone()));
        }
        fields
    }

    pub fn ops_on(&self, spec: &Json) -> Vec<Op> {
        let mut ops = Vec::new();
        compare(spec, &self.applied_to(spec), Vec::new(), &mut ops);
        ops
    }
}

fn put(tree: &mut Json, path: &[Text], value: &Json) {
    let Some((step, rest)) = path.split_first() else { return *tree = value.clone() };
    match step.parse::<usize>() {
        _ if &**step == END => tree.items_mut().push(value.clone()),
        Ok(index) if !tree.items().is_empty() => {
            tree.items_mut().get_mut(index).into_iter().for_each(|item| put(item, rest, value));
        }
        _ if rest.is_empty() && value.is_null() => tree.remove(step),
        _ => put(tree.slot(step), rest, value),
    }
}

pub fn below(path: &[Text], step: &str) -> Path {
    path.iter().cloned().chain([step.into()]).collect()
}

fn compare(old: &Json, new: &Json, path: Path, ops: &mut Vec<Op>) {
    let is_blank = |tree: &Json| matches!(tree, Json::Null | Json::List(_) | Json::Map(_)) && tree.depth() == 0;
    match (old, new) {
        _ if old == new => {}
        _ if is_blank(new) => ops.push(Op::Remove(path)),
        _ if is_blank(old) => ops.push(Op::Add(path, new.clone())),
        (Json::Map(_), Json::Map(entries)) => {
            entries.iter().for_each(|(key, value)| compare(&old[key], value, below(&path, key), ops));
            let gone = old.entries().iter().filter(|(key, _)| new.get(key).is_none());
            ops.extend(gone.map(|(key, _)| Op::Remove(below(&path, key))));
        }
        (Json::List(before), Json::List(after)) if before.len() <= after.len() => {
            for (index, (old, new)) in before.iter().zip(after.iter()).enumerate() {
                compare(old, new, below(&path, &index.to_string()), ops);
            }
            let added: Vec<Json> = after.iter().skip(before.len()).cloned().collect();
            ops.extend((!added.is_empty()).then_some(Op::Append(path, added)));
        }
        _ => ops.push(Op::Replace(path, new.clone())),
    }
}
