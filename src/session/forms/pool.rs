//! The form that declares or changes a node pool.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Choice, Field, FieldName, Form, FormOutput, GPU, Input, NAME, Values, check_script,
    checks::{self, Checked, number_in, require},
    node::{CPUS, GPUS, LABELS, MEMORY},
};
use crate::{
    api::Taint,
    cluster::{Cluster, MAX_NODES, NodeGroup},
    kubectl::{Shell, node_pool_flags, parse_taint},
    text::{Message, msg},
};

const MIN: FieldName = FieldName::new("min", || msg!("plot-min"));
const MAX: FieldName = FieldName::new("max", || msg!("plot-max"));
const TAINTS: FieldName = FieldName::new("taints", || msg!("form-pool-taints"));
const UNTAGGED: FieldName = FieldName::new("untagged", || msg!("form-pool-untagged"));
const RESTORES: FieldName = FieldName::new("restores", || msg!("form-pool-restores"));

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn example(cluster: &Cluster) -> NodeGroup {
    let name = (1..).map(|number| format!("pool-{number}")).find(|name| !is_taken(cluster, name));
    let allocatable = BTreeMap::from([("cpu".into(), "4".into()), ("memory".into(), "8Gi".into())]);
    NodeGroup { allocatable, ..NodeGroup::new(&name.unwrap_or_default(), 0, 3) }
}

fn is_taken(cluster: &Cluster, name: &str) -> bool {
    cluster.pools().iter().any(|pool| &*pool.name == name)
}

/// Without `old` it declares a pool, and starts the autoscaler if that is not running.
pub fn pool(cluster: &Cluster, old: Option<Arc<NodeGroup>>) -> Form {
    let shown = old.as_deref().cloned().unwrap_or_else(|| example(cluster));
    let room = |resource: &str| shown.allocatable.get(resource).map_or("", |amount| amount);
    let taints = |taints: &[Taint]| listed(taints.iter().map(Taint::to_string));
    let labels = listed(shown.labels.iter().map(|(key, value)| format!("{key}={value}")));
    let answers = [Choice::new("false", msg!("form-pool-stays-off")), Choice::new("true", msg!("form-pool-put-back"))];
    let name = old.is_none().then(|| Field::text(NAME, &*shown.name).checked(check_name).wide());
    let fields = name.into_iter().chain([
        Field::text(MIN, shown.min.to_string()).checked(|input| number_in(input.text, 0..=MAX_NODES as i64)),
        Field::text(MAX, shown.max.to_string()).checked(check_max),
        Field::text(CPUS, room("cpu")).checked(|input| is_given(input).and(checks::cpu(input))),
        Field::text(MEMORY, room("memory")).checked(|input| is_given(input).and(checks::memory(input))),
        Field::text(GPUS, room(GPU)).placeholder(msg!("form-empty-none")).checked(checks::gpus),
        Field::text(LABELS, labels).example("oven=big").checked(checks::labels),
        Field::text(TAINTS, taints(&shown.taints)).example("oven=big:NoSchedule").checked(check_taints).wide(),
        Field::text(UNTAGGED, taints(&shown.untagged_taints))
            .placeholder(msg!("form-empty-none"))
            .checked(check_taints)
            .wide(),
        Field::select(RESTORES, &shown.restores_taints.to_string(), &answers).wide(),
    ]);
    let (title, button) = match &old {
        Some(old) => (msg!("form-pool-change-title", pool = &old.name), msg!("form-change")),
        None => (msg!("form-pool-title"), msg!("form-pool-submit")),
    };
    Form::new(title, button, fields.collect(), Arc::new(move |shell, values| make(shell, old.as_deref(), values)))
}

fn is_given(input: &Input) -> Checked {
    require(!input.text.is_empty(), msg!("form-pool-needs-amount"))
}

fn check_name(input: &Input) -> Checked {
    checks::name(input.text, false)?;
    require(!is_taken(input.cluster, input.text), msg!("form-name-taken", name = input.text))
}

fn check_max(input: &Input) -> Checked {
    let most = MAX_NODES as i64;
    number_in(input.text, input.values.number(MIN).unwrap_or(0).clamp(0, most)..=most)
}

fn check_taints(input: &Input) -> Checked {
    input.words().try_for_each(|text| {
        let taint = parse_taint(text).map_err(|_| msg!("form-pool-bad-taint", text))?;
        checks::key(&taint.key).and(checks::value(&taint.value))
    })
}

/// The pool as the form describes it. What the form has no field for stays as in `old`.
fn entered(old: Option<&NodeGroup>, values: &Values) -> NodeGroup {
    let mut group = old.cloned().unwrap_or_else(|| NodeGroup::new(values.get(NAME), 0, 0));
    group.min = values.get(MIN).parse().unwrap_or(0);
    group.max = values.get(MAX).parse().unwrap_or(0);
    for (resource, field) in [("cpu", CPUS), ("memory", MEMORY), (GPU, GPUS)] {
        match values.given(field) {
            Some(amount) => group.allocatable.insert(resource.into(), amount.into()),
            None => group.allocatable.remove(resource),
        };
    }
    group.labels.clear();
    group.labels.extend(values.pairs(LABELS).entries().iter().map(|(key, value)| (key.clone(), value.text())));
    let taints = |field| values.words(field).into_iter().filter_map(|text| parse_taint(text).ok()).collect();
    group.taints = taints(TAINTS);
    group.untagged_taints = taints(UNTAGGED);
    group.restores_taints = values.get(RESTORES) == "true";
    group
}

/// The command names only what differs from `old`.
fn make(shell: &Shell, old: Option<&NodeGroup>, values: &Values) -> Result<FormOutput, Message> {
    let group = entered(old, values);
    let flags = node_pool_flags(old, &group).join(" ");
    let mut script = if flags.is_empty() { flags } else { format!("node-pool {} {flags}", group.name) };
    if old.is_none() && shell.cluster.autoscaler().is_none() {
        script = format!("cluster-autoscaler; {script}");
    }
    check_script(&mut shell.clone(), &script)?;
    Ok(FormOutput::Script(script))
}
