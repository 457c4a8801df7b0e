//! Why a pod does or does not fit on a node.

use super::{pod_name, volume};
use crate::{
    api::{Effect, Node, Pod, Taint, near_miss::NearMiss},
    cluster::Cluster,
    scheduler::{NodeVerdict, Refusal, Shortage, Verdict},
    text::{Message, msg},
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
pub fn fit(cluster: &Cluster, verdict: &Verdict, pod: &Pod, node: &str) -> (bool, Message) {
    let (Some(judged), Some(node)) = (verdict.node(node), cluster.node(node)) else {
        return (false, msg!("fit-node-gone"));
    };
    if !judged.is_feasible() {
        return (false, refusals(pod, node, judged));
    }
    let sentence = if !node.taints.iter().all(|taint| taint.is_tolerated_by(&pod.spec.tolerations)) {
        msg!("fit-soft-taint")
    } else if !node.taints.is_empty() {
        msg!("fit-tolerated")
    } else if pod.spec.spread.iter().any(|rule| rule.hard) {
        msg!("fit-within-skew")
    } else {
        msg!("fit-no-taint")
    };
    (true, msg!("fit").then(sentence))
}

/// A sentence for every reason against the node.
pub fn refusals(pod: &Pod, node: &Node, judged: &NodeVerdict) -> Message {
    let mut all = Vec::from_iter(judged.refusals().map(|refusal| headline(refusal).then(sentence(pod, node, refusal))));
    // Two plugins may find the same fault in a claim.
    all.dedup();
    Message::sentences(all)
}

/// Why no node takes the pod, in a sentence for each kind of reason.
pub fn why_no_node_fits(verdict: &Verdict) -> Message {
    if verdict.nodes.is_empty() {
        return msg!("nowhere-no-nodes");
    }
    let mut groups: Vec<(&Refusal, Vec<&str>)> = Vec::new();
    for (node, refusal) in verdict.nodes.iter().filter_map(|node| Some((&*node.name, node.refusals().next()?))) {
        // Two refusals are of one kind if they would make the same sentence.
        let sentence = summary(refusal, &[]);
        match groups.iter_mut().find(|(known, _)| summary(known, &[]) == sentence) {
            Some((_, nodes)) => nodes.push(node),
            None => groups.push((refusal, vec![node])),
        }
    }
    if groups.is_empty() {
        return msg!("nowhere-not-retried");
    }
    Message::sentences(groups.iter().map(|(refusal, nodes)| summary(refusal, nodes)))
}

/// That these nodes refuse the pod in this way.
pub fn summary(refusal: &Refusal, nodes: &[&str]) -> Message {
    let nodes = Message::list(nodes);
    match refusal {
        Refusal::Unschedulable => msg!("nowhere-cordoned", nodes),
        Refusal::Taints(_) => msg!("nowhere-taint", nodes),
        Refusal::NodeAffinity | Refusal::NotNamed => msg!("nowhere-selector", nodes),
        Refusal::Port(_) => msg!("nowhere-port", nodes),
        Refusal::Shortages(_) => msg!("nowhere-resources", nodes),
        Refusal::Volumes(all) => Message::sentences(all.iter().map(|one| volume::summary(one, nodes.clone()))),
        Refusal::MissingTopologyLabel(key) | Refusal::Skew { topology_key: key, .. } => {
            msg!("nowhere-spread", key, nodes)
        }
        Refusal::PodAffinity | Refusal::PodAntiAffinity | Refusal::ExistingAntiAffinity => {
            msg!("nowhere-pod-affinity", nodes)
        }
    }
}

/// The refusal in a word or two, which is all that a narrow node has room for.
pub fn headline(refusal: &Refusal) -> Message {
    match refusal {
        Refusal::Unschedulable => msg!("headline-cordoned"),
        Refusal::Taints(_) => msg!("headline-taint"),
        Refusal::NodeAffinity | Refusal::NotNamed => msg!("headline-selector"),
        Refusal::Port(_) => msg!("headline-port"),
        Refusal::Shortages(_) => msg!("headline-resources"),
        Refusal::Volumes(all) => all.first().map(volume::headline).unwrap_or_default(),
        Refusal::MissingTopologyLabel(_) => msg!("headline-topology-label"),
        Refusal::Skew { .. } => msg!("headline-skew"),
        Refusal::PodAffinity => msg!("headline-pod-affinity"),
        Refusal::PodAntiAffinity | Refusal::ExistingAntiAffinity => msg!("headline-pod-anti-affinity"),
    }
}

fn sentence(pod: &Pod, node: &Node, refusal: &Refusal) -> Message {
    match refusal {
        Refusal::Unschedulable => msg!("refusal-cordoned", node = node.name()),
        Refusal::Taints(taints) => {
            let near_miss = taints.iter().find_map(|taint| near_miss(pod, node, taint));
            msg!("refusal-taint", pod = pod_name(pod), taints = Message::list(taints))
                .then(near_miss.unwrap_or_default())
        }
        Refusal::NodeAffinity | Refusal::NotNamed => {
            let unmet = pod.spec.node_rules.selector.0.iter().find(|wanted| !wanted.holds_for(node.label(&wanted.key)));
            match unmet {
                Some(wanted) => msg!("refusal-label", label = wanted.to_string()),
                None => msg!("refusal-selector", node = node.name()),
            }
        }
        Refusal::Port(port) => msg!("refusal-port", port = port.to_string()),
        Refusal::Shortages(shortages) => Message::sentences(shortages.iter().map(|one| shortage(pod, one))),
        Refusal::Volumes(all) => Message::sentences(all.iter().map(volume::volume_conflict)),
        Refusal::MissingTopologyLabel(key) => msg!("refusal-topology-label", key, node = node.name()),
        Refusal::Skew { topology_key, count, own, min, max_skew, .. } => msg!(
            "refusal-skew",
            count = count + own,
            domain = node.label(topology_key).unwrap_or(node.name()),
            min,
            key = topology_key,
            max_skew,
        ),
        Refusal::PodAffinity => msg!("refusal-pod-affinity"),
        Refusal::PodAntiAffinity => msg!("refusal-pod-anti-affinity"),
        Refusal::ExistingAntiAffinity => msg!("refusal-existing-anti-affinity"),
    }
}

/// The first field in which a toleration that was meant for the taint differs from it.
fn near_miss(pod: &Pod, node: &Node, taint: &Taint) -> Option<Message> {
    let NearMiss { toleration, key, value, .. } = NearMiss::find(&pod.spec.tolerations, taint, &node.taints)?;
    Some(if key.is_some() {
        msg!("near-miss-key", written = toleration.key, wanted = &taint.key)
    } else if value.is_some() {
        msg!("near-miss-value", written = toleration.value.unwrap_or_default(), wanted = &taint.value)
    } else {
        msg!("near-miss-effect", effect = toleration.effect.map_or("", Effect::name))
    })
}

fn shortage(pod: &Pod, Shortage { resource, requested, used, allocatable }: &Shortage) -> Message {
    if &**resource == "pods" {
        return msg!("shortage-pods", allocatable);
    }
    let requested = amount(resource, *requested);
    let free = amount(resource, allocatable.saturating_sub(*used).max(0));
    msg!("shortage", pod = pod_name(pod), resource, requested, free)
}
