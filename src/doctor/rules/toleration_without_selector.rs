//! A toleration for reserved nodes, with nothing that holds the pod to them.

use super::{Case, Rule, pending::PLACEMENT};
use crate::{
    api::{Node, Text},
    doctor::{
        Finding, Severity,
        taints::{is_open_to, marking_label, reserves, wants_other_nodes},
        workload::Workload,
    },
    old_wording::phrases,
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
    case.workloads.iter().filter(is_ordinary).filter_map(|workload| tell(rule, case, workload)).collect()
}

fn tell(rule: &Rule, case: &Case, workload: &Workload) -> Option<Finding> {
    let (cluster, takes_it) = (case.cluster, |node: &Node| is_open_to(node, &workload.pod));
    let is_reachable = |nodes: &[Text]| nodes.iter().filter_map(|name| cluster.node(name)).any(|node| takes_it(node));
    let mut named = workload.own_tolerations().into_iter().filter(|(_, own)| !own.key.is_empty());
    let (index, (taint, own)) = named.find_map(|(index, own)| {
        let mut opened = case.scene.taints.iter().filter(|(taint, _)| reserves(taint) && own.tolerates(taint));
        opened.find(|(_, nodes)| is_reachable(nodes)).map(|opened| (index, opened))
    })?;
    let is_plain = |node: &Node| !node.taints.iter().any(reserves);
    let plain =
        Some(cluster.nodes().filter(|node| is_plain(node) && takes_it(node)).count()).filter(|count| *count > 0)?;
    let nodes = workload.pods.iter().filter_map(|pod| cluster.node(pod.node.as_ref()?));
    let strayed = match nodes.filter(|node| is_plain(node)).count() {
        count if count > 0 && case.scene.is_live(workload) => {
            format!(", and has {} there now", phrases::counted(count, "pod"))
        }
        _ => String::new(),
    };
    let own: Vec<&Node> = own.iter().filter_map(|name| cluster.node(name)).map(|node| &**node).collect();
    let selector = marking_label(cluster, taint, &own, &workload.pod)
        .map_or(String::new(), |(key, value)| format!(" for {key}={value}"));
    let message = format!(
        "{} tolerates {taint}, but nothing holds it to those nodes: it may also go to {}{strayed}. If it belongs on \
         them, add a node selector{selector}.",
        workload.name,
        phrases::counted(plain, "other node")
    );
    Some(rule.about(&workload.name, workload.toleration_field(index), message))
}
