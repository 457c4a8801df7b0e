//! A toleration for reserved nodes, with nothing that holds the pod to them.

use super::{Case, Rule, pending::PLACEMENT};
use crate::{
    api::{Node, Text},
    doctor::{
        Finding, Severity,
        taints::{is_open_to, marking_label, reserves, wants_other_nodes},
        workload::Workload,
    },
    text::msg,
};

pub const RULE: Rule =
    Rule { name: "toleration-without-selector", severity: Severity::Warning, lesson: Some("key-is-not-a-sign"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let is_known = case.scene.knows(|known| known.labels && known.taints);
    let is_ordinary = |workload: &&Workload| {
        is_known
            && !workload.is_system()
            && !wants_other_nodes(&workload.pod)
            && case.scene.known_of(workload).node_selector
            && case.diagnosis_of(workload).is_none_or(|diagnosis| diagnosis.rule == PLACEMENT.name)
    };
    let plain: Vec<&Node> = case.cluster.nodes().map(|node| &**node).filter(|node| is_plain(node)).collect();
    case.workloads.iter().filter(is_ordinary).filter_map(|workload| finding_for(rule, case, workload, &plain)).collect()
}

fn is_plain(node: &Node) -> bool {
    !node.taints.iter().any(reserves)
}

fn finding_for(rule: &Rule, case: &Case, workload: &Workload, plain: &[&Node]) -> Option<Finding> {
    let cluster = case.cluster;
    let takes_it = |node: &Node| is_open_to(node, &workload.pod);
    let is_reachable = |nodes: &[Text]| nodes.iter().filter_map(|name| cluster.node(name)).any(|node| takes_it(node));
    let mut named = workload.own_tolerations().into_iter().filter(|(_, own)| !own.key.is_empty());
    let (index, (taint, own)) = named.find_map(|(index, own)| {
        let mut opened = case.scene.taints.iter().filter(|(taint, _)| reserves(taint) && own.tolerates(taint));
        opened.find(|(_, nodes)| is_reachable(nodes)).map(|opened| (index, opened))
    })?;
    let count = plain.iter().filter(|node| takes_it(node)).count();
    if count == 0 {
        return None;
    }
    let name = &workload.name;
    let nodes = workload.pods.iter().filter_map(|pod| cluster.node(pod.node.as_ref()?));
    let strayed = nodes.filter(|node| is_plain(node)).count();
    let risk = if strayed > 0 && case.scene.is_live(workload) {
        msg!("doctor-has-strayed", name, taint, count, pods = msg!("count-pods", count = strayed))
    } else {
        msg!("doctor-may-stray", name, taint, count)
    };
    let own: Vec<&Node> = own.iter().filter_map(|name| cluster.node(name)).map(|node| &**node).collect();
    let advice = match marking_label(cluster, taint, &own, &workload.pod) {
        Some((key, value)) => msg!("doctor-add-selector-for", key, value),
        None => msg!("doctor-add-selector"),
    };
    let message = risk.then(advice);
    Some(rule.finding_about(&workload.name, workload.toleration_field(index), message))
}
