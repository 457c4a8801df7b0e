//! `taint`.

use super::prelude::*;
use crate::{
    api::{Effect, Taint, validate},
    cluster::Cluster,
    kubectl::hints,
};

pub const TAINT: Verb = Verb {
    name: "taint",
    takes: Takes::Taints,
    example: "nodes NAME oven=big:NoSchedule",
    flags: "all selector overwrite dry-run output",
    run: Run::Quick(run),
};

/// A taint as written on the command line, where one that is being removed may lack its effect.
struct TaintSpec {
    key: String,
    value: String,
    effect: Option<Effect>,
}

impl TaintSpec {
    fn parse(text: &str) -> Result<TaintSpec, String> {
        let invalid = |faults: Vec<String>| {
            if faults.is_empty() { Ok(()) } else { Err(format!("invalid taint spec: {text}, {}", faults.join("; "))) }
        };
        let (key, value, effect) = match text.split(':').collect::<Vec<_>>()[..] {
            [key] => (key, "", None),
            [pair, effect] => {
                let effect = Effect::named(effect)
                    .ok_or_else(|| format!("invalid taint effect: {effect}, unsupported taint effect"))?;
                let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
                if value.contains('=') {
                    return Err(format!("invalid taint spec: {text}"));
                }
                invalid(validate::label_value(value))?;
                (key, value, Some(effect))
            }
            _ => return Err(format!("invalid taint spec: {text}")),
        };
        invalid(validate::qualified_name(key))?;
        Ok(TaintSpec { key: key.into(), value: value.into(), effect })
    }

    /// The value plays no part in a removal.
    fn removes(&self, taint: &Taint) -> bool {
        *taint.key == self.key && self.effect.is_none_or(|effect| effect == taint.effect)
    }
}

/// Reads `key=value:Effect`. The error is kubectl's.
pub fn parse_taint(text: &str) -> Result<Taint, String> {
    let spec = TaintSpec::parse(text)?;
    spec.effect
        .map(|effect| Taint::new(&spec.key, &spec.value, effect))
        .ok_or_else(|| format!("invalid taint spec: {text}"))
}

#[derive(Default)]
struct Changes {
    add: Vec<Taint>,
    remove: Vec<TaintSpec>,
}

impl Changes {
    fn parse_word(&mut self, word: &str) -> Result<(), String> {
        if let Some(removal) = word.strip_suffix('-') {
            self.remove.push(TaintSpec::parse(removal)?);
            return Ok(());
        }
        let taint = parse_taint(word)?;
        if self.add.iter().any(|other| other.clashes_with(&taint)) {
            let Taint { key, value, effect } = taint;
            return Err(format!(
                "duplicated taints with the same key and effect: {{{key} {value} {} <nil>}}",
                effect.name()
            ));
        }
        self.add.push(taint);
        Ok(())
    }
}

fn advice(word: &str) -> Message {
    match word.trim_end_matches('-').split_once(':') {
        Some((_, effect)) if Effect::named(effect).is_none() => hints::for_effect(effect),
        Some(_) => {
            msg!("hint-taint-characters")
        }
        None if word.ends_with('-') => msg!("hint-taint-removal"),
        None => msg!("hint-taint-needs-effect", word),
    }
}

fn run(call: &mut Call) -> Result<(), Fail> {
    let words = call.args.positional.clone();
    let is_spec = |word: &String| word.contains(['=', ':']) || word.ends_with('-');
    let (resources, specs) = words.split_at(words.iter().position(is_spec).unwrap_or(words.len()));
    if let Some(late) = specs.iter().find(|word| !is_spec(word)) {
        return Err(Fail::Plain(format!("all resources must be specified before taint changes: {late}")));
    }
    let Some((kind, names)) = resources.split_first() else {
        return Err(Fail::plain("one or more resources must be specified as <resource> <name>"));
    };
    if specs.is_empty() {
        call.out().hint(msg!("hint-taint-syntax"));
        return Err(Fail::plain("at least one taint update is required"));
    }
    let mut changes = Changes::default();
    for word in specs {
        if let Err(why) = changes.parse_word(word) {
            call.out().hint(advice(word));
            return Err(call.usage(why));
        }
    }
    if kind.contains('/') {
        call.out().hint(msg!("hint-taint-type-name"));
        return Err(Fail::Raw(format!("the server doesn't have a resource type {kind:?}")));
    }
    if call.kind(kind).map_err(|failure| Fail::Raw(failure.text(false)))? != Kind::Node {
        call.out().hint(msg!("hint-taint-only-nodes"));
        return Err(Fail::Plain(format!("invalid resource type {kind}, only node types are supported")));
    }
    let conflicts = changes.remove.iter().filter(|spec| changes.add.iter().any(|taint| spec.removes(taint)));
    let conflicts: Vec<_> =
        conflicts.map(|spec| format!("{}={}", spec.key, spec.effect.map_or("", Effect::name))).collect();
    match (call.args.is_on("all"), call.has_selector()) {
        _ if !conflicts.is_empty() => Err(Fail::Plain(format!(
            "can not both modify and remove the following taint(s) in the same command: {}",
            conflicts.join(", ")
        ))),
        (true, true) => Err(Fail::plain("setting 'all' parameter with a non empty selector is prohibited")),
        (false, false) if names.is_empty() => {
            Err(Fail::plain("at least one resource name must be specified since 'all' parameter is not set"))
        }
        (all, _) => {
            let nodes = call.targets(if all || call.has_selector() { &resources[..1] } else { resources })?;
            call.visit(nodes, |call, _, node| change_node(call, node, &changes))
        }
    }
}

fn change_node(call: &mut Call, mut node: Json, changes: &Changes) -> Result<(), Fail> {
    let name = NamespacedName::of(&node).name;
    let overwrite = call.args.is_on("overwrite");
    let old: Vec<(Taint, &Json)> =
        node.at("spec.taints").items().iter().filter_map(|tree| Some((Taint::of(tree)?, tree))).collect();
    let clashing = changes.add.iter().filter(|taint| old.iter().any(|(own, _)| own.clashes_with(taint)));
    let clashing: Vec<&str> = clashing.map(|taint| &*taint.key).collect();
    if !clashing.is_empty() && !overwrite {
        call.out().hint(msg!("hint-taint-overwrite"));
        let keys = clashing.join(",");
        return Err(Fail::Plain(format!(
            "node {name} already has {keys} taint(s) with same effect(s) and --overwrite is false"
        )));
    }
    let absent: Vec<&TaintSpec> =
        changes.remove.iter().filter(|spec| !old.iter().any(|(own, _)| spec.removes(own))).collect();
    if !absent.is_empty() {
        let present: Vec<String> = old.iter().map(|(own, _)| own.to_string()).collect();
        call.out().hint(msg!(
            "hint-taints-present",
            node = &*name,
            count = present.len(),
            taints = Message::commas(present)
        ));
        let shown =
            |spec: &TaintSpec| spec.effect.map_or(spec.key.clone(), |effect| format!("{}:{}", spec.key, effect.name()));
        let not_found = |spec: &TaintSpec| Fail::Plain(format!("taint {:?} not found", shown(spec)));
        return Err(Fail::Aggregate(absent.into_iter().map(not_found).collect()));
    }
    let is_removed = |taint: &Taint| {
        changes.remove.iter().any(|spec| spec.removes(taint)) || changes.add.iter().any(|new| new.clashes_with(taint))
    };
    let removed = old.iter().map(|(own, _)| own).filter(|own| is_removed(own));
    if changes.add.iter().chain(removed).any(Cluster::is_controller_taint) {
        call.out().hint(msg!("hint-taint-owned"));
    }
    let kept = old.iter().filter(|(own, _)| !is_removed(own)).map(|(_, tree)| (*tree).clone());
    let taints: Vec<Json> = changes.add.iter().map(Taint::tree).chain(kept).collect();
    node.set_unless_empty("spec.taints", taints);
    let done = match (changes.add.is_empty(), changes.remove.is_empty(), overwrite) {
        (false, true, false) => "tainted",
        (true, false, false) => "untainted",
        _ => "modified",
    };
    call.save(&Kind::Node, node, done)
}
