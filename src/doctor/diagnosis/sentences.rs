//! One obstacle in words, for one group of nodes.

use crate::{
    api::{Node, Operator, Pod, Requirement, Taint, Text, untolerated},
    cluster::Cluster,
    doctor::{
        Cause, near_miss,
        obstacle::Obstacle,
        scene::Scene,
        taints::{self, Purpose, purpose},
    },
    old_wording::{amount, phrases},
    scheduler::SpreadSum,
};

type Told = (String, Option<(String, String)>);

pub fn cause(scene: &Scene, cluster: &Cluster, pod: &Pod, names: &[Text], obstacle: Obstacle) -> Cause {
    let nodes: Vec<&Node> = names.iter().filter_map(|name| cluster.node(name)).map(|node| &**node).collect();
    let subject = if nodes.len() == 1 { "The node is" } else { "The nodes are" };
    let plain = |text: String| (text, None);
    let (mut text, contrast) = match &obstacle {
        Obstacle::Cordon => plain(format!("{subject} cordoned (unschedulable).")),
        Obstacle::Condition(key) => plain(format!(
            "{subject} {} (taint {key}): see to that, and do not tolerate it.",
            taints::condition(key).unwrap_or_default()
        )),
        Obstacle::Taint(taint, Some(miss)) => {
            let (_, written, real) = miss.contrast(taint);
            (miss.sentence(taint), Some((written, real)))
        }
        Obstacle::Taint(taint, None) => plain(untolerated_taint(taint, pod, &nodes)),
        Obstacle::Label(wanted) => label(wanted, &nodes),
        Obstacle::NotNamed => plain("Its node affinity names other nodes.".into()),
        Obstacle::Room { resource, ever, .. } => plain(room(cluster, pod, names, resource, *ever)),
        Obstacle::Port(port) => plain(format!("Another pod already uses the host port {port}.")),
        Obstacle::SpreadLabel(key) => {
            let (remark, contrast) = similar_key(key, &nodes);
            (format!("Its topology spread constraint needs the node label {key}, which is missing.{remark}"), contrast)
        }
        Obstacle::Skew(key) => plain(skew(cluster, pod, key)),
        Obstacle::PodAffinity => plain("Its pod affinity needs a matching pod nearby, and there is none.".into()),
        Obstacle::PodAntiAffinity => {
            let keys = phrases::all(pod.spec.anti_affinity.iter().map(|term| &term.topology_key));
            plain(format!("Its pod anti-affinity bars each {keys} that has a matching pod already."))
        }
        Obstacle::ExistingAntiAffinity => plain("The anti-affinity of a pod that is there keeps it away.".into()),
    };
    if let (Obstacle::Taint(taint, _), true) = (&obstacle, scene.has_nodes_from_events()) {
        text = text.replace(&taint.to_string(), &taint.pair());
    }
    Cause { obstacle, text, contrast }
}

fn untolerated_taint(taint: &Taint, pod: &Pod, nodes: &[&Node]) -> String {
    let why = match (purpose(&taint.key), nodes.first().and_then(|node| taints::invitation(pod, node))) {
        (Purpose::System, _) => ", which keeps ordinary pods away from the cluster's own components".into(),
        (_, Some(other)) => {
            format!(". It tolerates {} there, but a pod must tolerate every taint of a node", other.key)
        }
        _ => String::new(),
    };
    format!("Nothing tolerates the taint {taint}{why}.")
}

fn label(wanted: &Requirement, nodes: &[&Node]) -> Told {
    let mut found: Vec<&str> = nodes.iter().filter_map(|node| node.label(&wanted.key)).collect();
    found.sort_unstable();
    found.dedup();
    let asks = format!("Its node selector or affinity asks for {wanted}");
    if found.is_empty() {
        let (remark, contrast) = similar_key(&wanted.key, nodes);
        return (format!("{asks}, and the label {} is missing.{remark}", wanted.key), contrast);
    }
    let listed = wanted.values.iter().filter(|_| matches!(wanted.operator, Operator::Equals | Operator::In));
    let near = listed.filter_map(|value| Some((near_miss::nearest(value, found.iter().copied())?, value))).min();
    match near {
        Some(((difference, real), written)) => (
            format!("{asks}, but {written:?} is not the label's value {real:?}{}.", difference.remark()),
            Some((written.to_string(), real.to_string())),
        ),
        None => (format!("{asks}, but the label's value is {}.", phrases::all(found).replace(" and ", " or ")), None),
    }
}

fn similar_key(key: &str, nodes: &[&Node]) -> Told {
    let keys = nodes.first().into_iter().flat_map(|node| node.meta.labels.iter().map(|(key, _)| key));
    // Nodes still carry the deprecated twins of some labels, which are no help.
    let current = keys.filter(|key| !key.contains("beta.kubernetes.io/"));
    near_miss::nearest(key, current).map_or_else(Told::default, |(difference, real)| {
        (format!(" There is a label {real}{}.", difference.remark()), Some((key.into(), real.into())))
    })
}

fn room(cluster: &Cluster, pod: &Pod, names: &[Text], resource: &str, ever: bool) -> String {
    let infos = || names.iter().filter_map(|name| cluster.snapshot().node(name));
    if resource == "pods" {
        return format!(
            "Too many pods: the limit of {} is reached.",
            infos().next().map_or(0, |info| info.node.max_pods)
        );
    }
    let used = |info: &crate::scheduler::NodeInfo| if ever { 0 } else { info.requested.get(resource) };
    let most = infos().map(|info| info.node.allocatable.get(resource).saturating_sub(used(info))).max().unwrap_or(0);
    let there = match (ever, most.max(0)) {
        (true, 0) => "there is none".into(),
        (true, most) => format!("even an empty node has only {}", amount(resource, most)),
        (false, 0) => "other pods have requested all of it".into(),
        (false, most) => format!("only {} is free", amount(resource, most)),
    };
    format!("Insufficient {resource}: it requests {}, and {there}.", amount(resource, pod.spec.requests.get(resource)))
}

fn skew(cluster: &Cluster, pod: &Pod, key: &str) -> String {
    let is_meant = |sum: &SpreadSum| sum.constraint.hard && &*sum.constraint.topology_key == key;
    let Some(sum) = cluster.spread_sums(pod).into_iter().find(is_meant) else { return String::new() };
    let broken = format!(
        "One more pod would break maxSkew {} of its topology spread constraint on {key} (it counts {}).",
        sum.constraint.max_skew,
        phrases::counts(&sum)
    );
    if !sum.has_enough_domains {
        let (wanted, found) = (sum.constraint.min_domains, phrases::counted(sum.domains.len(), "domain"));
        return format!("{broken} minDomains is {wanted} and it finds {found}, so the minimum is taken as 0.");
    }
    let closed =
        sum.domains.iter().find(|domain| domain.count == sum.min && domain.tainted.len() == domain.nodes.len());
    let Some((name, node)) = closed.and_then(|domain| Some((&domain.name, cluster.node(domain.nodes.first()?)?)))
    else {
        return broken;
    };
    format!(
        "{broken} The domain {name} is tainted ({}) and takes none, yet it counts, since nodeTaintsPolicy is not Honor.",
        phrases::all(untolerated(&node.taints, &pod.spec.tolerations))
    )
}
