//! What a diagnosis cannot see: what the paste leaves out, and what is not the scheduler's or not simulated.

use super::{event, storage};
use crate::{
    api::{Effect, Pod, Text, untolerated},
    cluster::Cluster,
    doctor::{
        NodeGroup,
        rules::{Rule, not_checked::may_be_altered, pending as rule},
        scene::Scene,
        workload::Workload,
    },
    old_wording::{amount, phrases},
    paste::{Known, SchedulingEvent},
};

/// Without one of these a node's verdict means little.
pub const OF_NODES: [&str; 6] = [TAINTS, FURTHER_TAINTS, LABELS, CAPACITY, TOLERATIONS, ALTERATIONS];
const ALTERATIONS: &str = "what may change or refuse its pods";
const TAINTS: &str = "node taints";
const FURTHER_TAINTS: &str = "further taints";
pub const LABELS: &str = "node labels (for its selector, affinity or spread)";
const CAPACITY: &str = "node capacity";
const TOLERATIONS: &str = "its tolerations";

/// What could decide whether the workload runs on these nodes, and was not checked.
pub fn unchecked<'a>(scene: &Scene, workload: &Workload, nodes: impl Iterator<Item = &'a Text>) -> Vec<&'static str> {
    let known: Vec<Known> = nodes.map(|node| scene.known_of_node(node)).collect();
    let lacks = |fact: fn(&Known) -> bool| !known.iter().all(fact);
    let (own, view, spec) = (scene.known_of(workload), &workload.pod.spec, &workload.pod.tree["spec"]);
    let minds_pods =
        view.spread.iter().any(|one| one.hard) || !view.affinity.is_empty() || !view.anti_affinity.is_empty();
    let selects = minds_pods || !view.node_rules.selector.is_empty() || !view.node_rules.required.is_empty();
    let requests = view.requests.iter().any(|(_, amount)| amount > 0);
    let has_claims =
        storage::claims(spec).next().is_some() || spec["volumes"].items().iter().any(|one| one["ephemeral"].is_map());
    let has_storage_event = scene.event_for(workload).is_some_and(SchedulingEvent::blames_storage);
    let has_nodes = !known.is_empty();
    let all = [
        (lacks(|known| known.taints), TAINTS),
        (lacks(|known| known.every_taint || !known.taints), FURTHER_TAINTS),
        (selects && lacks(|known| known.labels), LABELS),
        (requests && lacks(|known| known.capacity), CAPACITY),
        (
            (requests || minds_pods || !view.host_ports.is_empty()) && lacks(|known| known.pods),
            "other pods on the nodes",
        ),
        (has_nodes && !own.tolerations, TOLERATIONS),
        (has_nodes && !own.node_selector, "its node selector"),
        (has_nodes && !own.affinity, "its affinity"),
        (has_nodes && !own.requests, "its requests"),
        (may_be_altered(scene, workload), ALTERATIONS),
        (has_claims || has_storage_event, "volumes"),
        (!spec["resourceClaims"].is_null(), "device claims"),
        (!spec["runtimeClassName"].is_null() && !scene.has_runtime_class(workload), "its RuntimeClass"),
        (
            spec["priorityClassName"]
                .some_text()
                .is_some_and(|name| scene.paste.absent_priority_classes().contains(&name)),
            "its PriorityClass",
        ),
        (other_scheduler(&workload.pod).is_some(), "its own scheduler"),
    ];
    all.into_iter().filter(|(applies, _)| *applies).map(|(_, what)| what).collect()
}

pub fn not_checked(unchecked: &[&str]) -> String {
    if unchecked.is_empty() { String::new() } else { format!("Not checked: {}.", unchecked.join(", ")) }
}

pub fn other_scheduler(pod: &Pod) -> Option<&str> {
    Some(pod.tree.at("spec.schedulerName").str()).filter(|name| !matches!(*name, "" | "default-scheduler"))
}

/// A cause that lies outside the default scheduler's filters, with the rule that tells of it.
pub fn not_ours(scene: &Scene, workload: &Workload, is_barred: bool) -> Option<(&'static Rule, String)> {
    let (pod, is_waiting) = (&workload.pod, scene.shown_waiting(workload) > 0);
    if pod.spec.gated && pod.is_waiting() {
        let gates = phrases::all(pod.tree.at("spec.schedulingGates").items().iter().map(|gate| gate["name"].str()));
        let text = format!("No scheduler looks at it until its scheduling gates ({gates}) are taken away.");
        return Some((&rule::NOT_SCHEDULED, text));
    }
    if let Some(name) = other_scheduler(pod).filter(|_| is_waiting || (scene.is_board() && pod.is_waiting())) {
        return Some((&rule::NOT_SCHEDULED, format!("It waits for the scheduler {name:?}, which is not simulated.")));
    }
    let (event, unbound) = (scene.event_for(workload), storage::unbound(scene, pod));
    // Where no node takes the pod anyway, its claim may only be waiting for it.
    if event.map_or(is_waiting && !unbound.is_empty() && !is_barred, SchedulingEvent::blames_storage) {
        let said = event.map(|event| event::explained(event, scene.knows(|known| known.taints)));
        let head = vec!["Storage is in its way, and volumes are not simulated.".into()];
        return Some((
            &rule::STORAGE,
            phrases::joined(&[head, unbound, storage::ties(scene, pod), Vec::from_iter(said)].concat()),
        ));
    }
    let starting = scene.shown_pods(workload).find(|tree| tree.at("status.phase").str() == "Pending");
    let (tree, node) =
        starting.filter(|_| !is_waiting && workload.waiting() == 0).map(|tree| (tree, tree.at("spec.nodeName")))?;
    let statuses = ["initContainerStatuses", "containerStatuses"].map(|list| tree["status"][list].items());
    let reason = statuses.into_iter().flatten().find_map(|status| status.at("state.waiting.reason").some_text());
    let text = format!(
        "It already has a node, {}, so scheduling is over and taints are not the cause. The kubelet has not started \
         it{}: look at its images, volumes and init containers with kubectl describe pod.",
        node.str(),
        reason.map_or(String::new(), |reason| format!(" ({reason})"))
    );
    Some((&rule::ON_NODE, text))
}

/// What the pod wants of a node, for when there are no nodes to hold it against.
pub fn asks_for(workload: &Workload) -> String {
    let (view, mut facts) = (&workload.pod.spec, Vec::new());
    if !view.node_rules.selector.is_empty() {
        facts.push(format!("selects {}", view.node_rules.selector));
    }
    let requests = view.requests.iter().filter(|(_, wanted)| *wanted > 0);
    let requests = phrases::all(requests.map(|(resource, wanted)| format!("{} {resource}", amount(resource, wanted))));
    facts.extend((!requests.is_empty()).then(|| format!("requests {requests}")));
    let own = workload.own_tolerations();
    let added = view.tolerations.len().saturating_sub(own.len());
    facts.push(match (own.is_empty(), added) {
        (true, _) => format!("has only the {added} tolerations that are added by default"),
        (false, 0) => format!("tolerates {}", phrases::all(own.iter().map(|(_, own)| own))),
        (false, _) => {
            format!("tolerates {}, besides {added} added by default", phrases::all(own.iter().map(|(_, own)| own)))
        }
    });
    facts.extend(view.spread.iter().map(|one| {
        format!("spreads over {} ({})", one.topology_key, if one.hard { "DoNotSchedule" } else { "ScheduleAnyway" })
    }));
    format!("It {}.", facts.join("; "))
}

/// The PreferNoSchedule taints that it lives with.
pub fn soft_taints(cluster: &Cluster, workload: &Workload) -> String {
    let nodes = workload.pods.iter().filter_map(|pod| cluster.node(pod.node.as_ref()?));
    let mut soft = nodes.flat_map(|node| &node.taints).filter(|taint| taint.effect == Effect::PreferNoSchedule);
    let soft = soft.find(|taint| !taint.is_tolerated_by(&workload.pod.spec.tolerations));
    soft.map_or(String::new(), |taint| {
        format!("The untolerated taint {taint} only lowers a node's score, and does not stop it.")
    })
}

/// For a pod whose tolerations are not in the paste: those that its nodes call for.
pub fn needed_tolerations(cluster: &Cluster, groups: &[NodeGroup]) -> String {
    let open = groups.iter().filter(|group| group.causes.is_empty()).flat_map(|group| &group.nodes);
    let mut tainted =
        open.filter_map(|name| cluster.node(name)).map(|node| (node, phrases::all(untolerated(&node.taints, &[]))));
    let first = tainted.find(|(_, taints)| !taints.is_empty());
    first.map_or(String::new(), |(node, taints)| format!("To run on {} it must tolerate {taints}.", node.name()))
}
