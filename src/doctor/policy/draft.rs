//! A first policy, which allows what the cluster has today. Its comments say who needs each permission.

use std::collections::{BTreeMap, BTreeSet};

use super::{needs_registering, tolerations_of};
use crate::{
    api::{Json, Node, Taint, Text, Toleration, validate},
    cluster::Cluster,
    doctor::{
        Name,
        scene::Scene,
        taints::{self, POOL_LABELS, pool_of},
        workload::{Workload, is_system_namespace},
    },
    manifest::to_yaml,
    paste::{
        Paste,
        formats::taint_policy::{API_VERSION, DEFAULT_EXEMPT, DEFAULT_NAME, KIND},
    },
    text::{Message, msg},
};

struct Tolerating {
    name: Name,
    tolerations: Vec<Toleration>,
}

#[derive(Default)]
struct Lines(String);

impl Lines {
    fn add(&mut self, line: &str) {
        self.0.extend([line, "\n"]);
    }

    fn add_with_comment(&mut self, line: &str, comment: &Message) {
        // Names come from the paste, and a line break in one would end the comment.
        let comment = comment.to_string().replace(|c: char| c.is_control() || c.is_whitespace(), " ");
        self.add(&if line.is_empty() { format!("# {comment}") } else { format!("{line} # {comment}") });
    }
}

fn scalar(text: &str) -> String {
    to_yaml(&Json::from(text)).trim_end().into()
}

pub async fn draft_from(paste: Paste) -> String {
    draft(Scene::pasted(paste).await.cluster())
}

pub fn draft(cluster: &Cluster) -> String {
    let tolerating = |workload: Workload| {
        let all = tolerations_of(workload.spec(), workload.pods.iter().chain([&workload.pod]));
        Tolerating { name: workload.name, tolerations: all.into_iter().map(|(_, toleration)| toleration).collect() }
    };
    let mut workloads: Vec<Tolerating> = Workload::all(cluster).into_iter().map(tolerating).collect();
    workloads.retain(|workload| validate::dns_label(&workload.name.key.namespace).is_empty());
    let exempt = exempt_namespaces(&workloads);
    workloads.retain(|workload| !exempt.contains(&workload.name.key.namespace));

    let mut lines = Lines::default();
    lines.add_with_comment("", &msg!("policy-draft-heading"));
    lines.add_with_comment("", &msg!("policy-draft-next"));
    lines.add(&format!("apiVersion: {API_VERSION}\nkind: {KIND}\nmetadata:\n  name: {DEFAULT_NAME}"));
    lines.add("spec:\n  action: Deny\n  exemptNamespaces:");
    for namespace in &exempt {
        lines.add(&format!("  - {}", scalar(namespace)));
    }
    lines.add("  rules:");
    add_rule(&mut lines, "requireKey", &workloads, |toleration| toleration.key.is_empty());
    add_rule(&mut lines, "requireEffect", &workloads, |toleration| toleration.effect.is_none());

    let mut taints = taints::in_use(cluster);
    taints.retain(|(taint, _)| {
        needs_registering(taint)
            && validate::qualified_name(&taint.key).is_empty()
            && validate::label_value(&taint.value).is_empty()
    });
    lines.add(if taints.is_empty() { "  taints: []" } else { "  taints:" });
    for (taint, nodes) in &taints {
        lines.add_with_comment(&format!("  - key: {}", scalar(&taint.key)), &msg!("count-nodes", count = nodes.len()));
        lines.add(&format!("    value: {}\n    effect: {}", scalar(&taint.value), taint.effect.name()));
        lines.add("    owner: \"\"\n    purpose: \"\"");
        add_namespaces(&mut lines, taint, &workloads);
        let pools = pools_with(cluster, taint, nodes);
        lines.add(if pools.is_empty() { "    pools: []" } else { "    pools:" });
        for pool in pools {
            lines.add(&format!("    - {}", scalar(&pool)));
        }
    }
    lines.0
}

/// The system namespaces whose agents tolerate everything.
fn exempt_namespaces(workloads: &[Tolerating]) -> BTreeSet<Text> {
    let with_wildcard = workloads.iter().filter(|it| it.tolerations.iter().any(|own| own.key.is_empty()));
    let namespaces = with_wildcard.map(|workload| workload.name.key.namespace.clone());
    let system = namespaces.filter(|name| is_system_namespace(name));
    system.chain([DEFAULT_EXEMPT.into()]).collect()
}

/// A rule is on unless something breaks it today.
fn add_rule(lines: &mut Lines, rule: &str, workloads: &[Tolerating], breaks: fn(&Toleration) -> bool) {
    let breaking = workloads.iter().filter(|workload| workload.tolerations.iter().any(breaks));
    let names = Message::list(breaking.map(|workload| &workload.name));
    if names.is_empty() {
        lines.add(&format!("    {rule}: true"));
    } else {
        lines.add_with_comment(&format!("    {rule}: false"), &msg!("policy-draft-broken-by", names));
    }
}

fn add_namespaces(lines: &mut Lines, taint: &Taint, workloads: &[Tolerating]) {
    let mut by_namespace: BTreeMap<&str, Vec<&Tolerating>> = BTreeMap::new();
    for workload in workloads.iter().filter(|workload| taint.is_tolerated_by(&workload.tolerations)) {
        by_namespace.entry(&workload.name.key.namespace).or_default().push(workload);
    }
    lines.add(if by_namespace.is_empty() { "    namespaces: []" } else { "    namespaces:" });
    for (namespace, workloads) in by_namespace {
        let mut tolerations = workloads.iter().flat_map(|workload| &workload.tolerations);
        let is_named = tolerations.any(|own| !own.key.is_empty() && own.tolerates(taint));
        let names = Message::list(workloads.iter().map(|workload| &workload.name));
        let comment = if is_named { names } else { msg!("policy-draft-by-wildcard", names) };
        lines.add_with_comment(&format!("    - {}", scalar(namespace)), &comment);
    }
}

/// The pools in which every node has the taint. A label with the taint's key marks a pool too.
fn pools_with(cluster: &Cluster, taint: &Taint, nodes: &[Text]) -> Vec<String> {
    let labels = || POOL_LABELS.into_iter().chain([&*taint.key]);
    let tainted = nodes.iter().filter_map(|name| cluster.node(name));
    let mut pools: BTreeSet<(&str, &str)> = BTreeSet::new();
    for node in tainted {
        match pool_of(node) {
            Some(pool) => _ = pools.insert(pool),
            None => pools.extend(node.label(&taint.key).map(|value| (&*taint.key, value))),
        }
    }
    let is_open = |node: &Node| !node.taints.contains(taint);
    for node in cluster.nodes().filter(|node| is_open(node)) {
        for pool in labels().filter_map(|label| Some((label, node.label(label)?))) {
            pools.remove(&pool);
        }
    }
    pools.retain(|(_, value)| validate::label_value(value).is_empty());
    pools.into_iter().map(|(label, value)| format!("{label}={value}")).collect()
}
