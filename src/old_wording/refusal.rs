//! Why a pod does or does not fit on a node.

use super::{listed, pod_name};
use crate::{
    api::{Effect, Node, Pod, Taint},
    cluster::Cluster,
    scheduler::{NodeVerdict, Refusal, Shortage, Verdict},
};

/// A resource's amount as people say it: `0.5` CPUs, `512Mi`, `1.5Gi`.
pub fn amount(resource: &str, amount: i64) -> String {
    let (unit, suffix) = match resource {
        "cpu" => (1000, ""),
        "memory" | "ephemeral-storage" if amount >= 1 << 30 => (1 << 30, "Gi"),
        "memory" | "ephemeral-storage" if amount >= 1 << 20 => (1 << 20, "Mi"),
        _ => (1, ""),
    };

    let (scale, digits) = if resource == "cpu" { (1000, 3) } else { (100, 2) };
    let scaled = i128::from(amount) * scale / unit;
    let text = format!("{}.{:0digits$}", scaled / scale, (scaled % scale).abs());
    format!("{}{suffix}", text.trim_end_matches('0').trim_end_matches('.'))
}

/// Whether the pod fits on the node, and a sentence that gives every reason.
pub fn fit(cluster: &Cluster, verdict: &Verdict, pod: &Pod, node: &str) -> (bool, String) {
    let (Some(judged), Some(node)) = (verdict.node(node), cluster.node(node)) else {
        return (false, "That stall is gone.".into());
    };
    if !judged.is_feasible() {
        return (false, refusals(pod, node, judged));
    }
    let (tolerated, soft): (Vec<&Taint>, Vec<&Taint>) =
        node.taints.iter().partition(|taint| taint.is_tolerated_by(&pod.spec.tolerations));
    let taints = match (tolerated.is_empty(), soft.is_empty()) {
        (true, true) if pod.spec.spread.iter().any(|rule| rule.hard) => "The skew stays within its rule.",
        (true, true) => "There is no lock.",
        (false, true) => "Its key opens the lock.",
        _ => "A soft lock only makes this stall a last choice.",
    };
    (true, format!("It fits. {taints}"))
}

/// A sentence for every reason against the node.
pub fn refusals(pod: &Pod, node: &Node, judged: &NodeVerdict) -> String {
    judged.refusals().map(|refusal| sentence(pod, node, refusal)).collect::<Vec<_>>().join(" ")
}

/// Why no node takes the pod, in a sentence for each kind of reason.
pub fn nowhere(verdict: &Verdict) -> String {
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    for (node, refusal) in verdict.nodes.iter().filter_map(|node| Some((&*node.name, node.refusals().next()?))) {
        let why = match refusal {
            Refusal::Unschedulable => "A cordon closes",
            Refusal::Taints(_) => "It has no key for",
            Refusal::NodeAffinity | Refusal::NotNamed => "Its sign rules out",
            Refusal::Port(_) => "Its port is taken on",
            Refusal::Shortages(_) => "There is too little room on",
            Refusal::MissingTopologyLabel(key) | Refusal::Skew { topology_key: key, .. } => {
                &format!("Its spread rule over {key} bars")
            }
            Refusal::PodAffinity | Refusal::PodAntiAffinity | Refusal::ExistingAntiAffinity => {
                "A rule about neighbours bars"
            }
        };
        match groups.iter_mut().find(|(known, _)| *known == why) {
            Some((_, nodes)) => nodes.push(node),
            None => groups.push((why.into(), vec![node])),
        }
    }
    let parts: Vec<String> = groups.iter().map(|(why, nodes)| format!("{why} {}.", listed(nodes))).collect();
    match (parts.is_empty(), verdict.nodes.is_empty()) {
        (_, true) => "There are no stalls.".into(),
        (true, _) => "A stall would take it now; the scheduler has not tried again yet.".into(),
        _ => parts.join(" "),
    }
}

fn sentence(pod: &Pod, node: &Node, refusal: &Refusal) -> String {
    let pod_label = &pod_name(pod);
    let node_name = node.name();
    match refusal {
        Refusal::Unschedulable => format!("Cordoned. {node_name} takes no new trays."),
        Refusal::Taints(taints) => {
            let taint_texts: Vec<String> = taints.iter().map(Taint::to_string).collect();
            let near_miss = taints.iter().find_map(|taint| near_miss(pod, taint)).unwrap_or_default();
            format!("Locked. {pod_label} has no key for {}.{near_miss}", listed(&taint_texts))
        }
        Refusal::NodeAffinity | Refusal::NotNamed => {
            let unmet = pod.spec.node_rules.selector.0.iter().find(|wanted| !wanted.holds_for(node.label(&wanted.key)));
            match unmet {
                Some(wanted) => format!("Wrong stall. Its sign asks for the label {wanted}."),
                None => format!("Wrong stall. Its sign points away from {node_name}."),
            }
        }
        Refusal::Port(port) => format!("Port taken. Another tray here already uses port {port}."),
        Refusal::Shortages(shortages) => {
            format!("No room. {}", shortages.iter().map(|one| shortage(pod_label, one)).collect::<Vec<_>>().join(" "))
        }
        Refusal::MissingTopologyLabel(key) => {
            format!("No hall. Its spread rule needs the label {key}, which {node_name} lacks.")
        }
        Refusal::Skew { topology_key, count, own, min, max_skew, .. } => format!(
            "Too uneven. That would make {} in {} against {min} in the emptiest hall, and its rule over {topology_key} \
             allows a gap of {max_skew}.",
            count + own,
            node.label(topology_key).unwrap_or(node_name)
        ),
        Refusal::PodAffinity => {
            "No company. It must stand near certain other trays, and none is near this stall.".into()
        }
        Refusal::PodAntiAffinity => "Too close. It must keep away from a tray that is on or near this stall.".into(),
        Refusal::ExistingAntiAffinity => "Too close. A tray on or near this stall must be kept away from it.".into(),
    }
}

/// If a toleration has the taint's key, a sentence on the field in which it differs.
fn near_miss(pod: &Pod, taint: &Taint) -> Option<String> {
    let toleration = pod.spec.tolerations.iter().find(|toleration| toleration.key == taint.key)?;
    Some(match (&toleration.value, toleration.effect) {
        (Some(value), _) if *value != taint.value => {
            format!(" Its key has the value \"{value}\", not \"{}\".", taint.value)
        }
        (_, effect) => format!(" Its key is only for {}.", effect.map_or("", Effect::name)),
    })
}

fn shortage(pod: &str, Shortage { resource, requested, used, allocatable }: &Shortage) -> String {
    let asked = amount(resource, *requested);
    let free = amount(resource, allocatable.saturating_sub(*used).max(0));
    match &**resource {
        "pods" => format!("The stall takes {allocatable} trays at most."),
        "cpu" => format!("{pod} asks for {asked} CPU, with {free} free."),
        "memory" => format!("{pod} asks for {asked} of memory, with {free} free."),
        other => format!("{pod} asks for {asked} of {other}, with {free} free."),
    }
}
