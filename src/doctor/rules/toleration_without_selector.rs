//! A toleration for reserved nodes, with nothing that holds the pod to them.

use super::{Case, Rule};
use crate::{
    api::{Node, Text, untolerated},
    doctor::{
        Finding, Severity,
        rules::pending::PLACEMENT,
        taints::{marking_label, reserves},
        words,
        workload::Workload,
    },
};

pub const RULE: Rule =
    Rule { name: "toleration-without-selector", severity: Severity::Warning, lesson: Some("key-is-not-a-sign"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let is_known = case.scene.knows(|known| known.labels && known.taints);
    let is_ordinary = |workload: &&Workload| {
        is_known
            && !workload.is_system()
            && workload.pod.spec.node_rules.preferred.is_empty()
            && case.scene.known_of(workload).node_selector
            && case.diagnosis_of(workload).is_none_or(|diagnosis| diagnosis.rule == PLACEMENT.name)
    };
    case.workloads.iter().filter(is_ordinary).filter_map(|workload| tell(rule, case, workload)).collect()
}

fn tell(rule: &Rule, case: &Case, workload: &Workload) -> Option<Finding> {
    let (cluster, view) = (case.cluster, &workload.pod.spec);
    let takes_it = |node: &Node| {
        view.node_rules.allow(node)
            && untolerated(&node.taints, &view.tolerations).next().is_none()
            && view.requests.others.iter().all(|(resource, amount)| *amount <= node.allocatable.get(resource))
    };
    let is_reachable = |nodes: &[Text]| nodes.iter().filter_map(|name| cluster.node(name)).any(|node| takes_it(node));
    let mut named = workload.own_tolerations().into_iter().filter(|(_, own)| !own.key.is_empty());
    let (index, taint) = named.find_map(|(index, own)| {
        let mut opened = case.taints.iter().filter(|(taint, _)| reserves(taint) && own.tolerates(taint));
        opened.find(|(_, nodes)| is_reachable(nodes)).map(|(taint, _)| (index, taint))
    })?;
    let is_plain = |node: &Node| !node.taints.iter().any(reserves);
    let plain =
        Some(cluster.nodes().filter(|node| is_plain(node) && takes_it(node)).count()).filter(|count| *count > 0)?;
    let nodes = workload.pods.iter().filter_map(|pod| cluster.node(pod.node.as_ref()?));
    let strayed = match nodes.filter(|node| is_plain(node)).count() {
        count if count > 0 && case.scene.is_live(workload) => {
            format!(", and has {} there now", words::counted(count, "pod"))
        }
        _ => String::new(),
    };
    let selector = marking_label(cluster, taint).map_or(String::new(), |(key, value)| format!(" for {key}={value}"));
    let message = format!(
        "{} tolerates {taint}, but nothing holds it to those nodes: it may also go to {}{strayed}. If it belongs on \
         them, add a node selector{selector}.",
        workload.name,
        words::counted(plain, "other node")
    );
    Some(rule.about(&workload.name, workload.toleration_field(index), message))
}
