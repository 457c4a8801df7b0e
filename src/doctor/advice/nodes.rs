//! The signals that a paste's nodes give, where it shows too little of them or of the pod for a simulation.

use super::{Question, question::MAX_SIGNALS};
use crate::{
    api::{NamespacedName, condition},
    doctor::{generated_names::name_stem, taints::has_control_plane_role},
    paste::Found,
    text::msg,
    wording::amount,
};

/// A request of this much cpu, in thousandths, has most likely lost its `m`.
const IMPLAUSIBLE_CPU: i64 = 100_000;

pub fn is_cordoned(node: &Found) -> bool {
    node.tree.at("spec.unschedulable").is_true()
}

fn is_unready(node: &Found) -> bool {
    matches!(condition(&node.tree, "Ready")["status"].str(), "False" | "Unknown")
}

fn is_worker(node: &Found) -> bool {
    !has_control_plane_role(node.tree.at("metadata.labels"))
}

/// Adds the states of the workers that are out of use. Without an event, they are the cause only if all workers are.
pub fn add_states(question: &mut Question, has_event: bool) {
    let paste = &question.scene.paste;
    let workers = || paste.nodes().filter(|node| is_worker(node));
    if !has_event && !workers().all(|node| is_cordoned(node) || is_unready(node)) {
        return;
    }
    if workers().any(is_cordoned) {
        question.add("scheduler", "cordoned".into());
    }
    if let Some(node) = workers().find(|node| is_unready(node)) {
        question.add("scheduler", "node condition".into());
        question.name_node(&node.key().name);
    }
}

pub fn name_cordoned(question: &mut Question) {
    let cordoned = question.scene.paste.nodes().filter(|node| is_cordoned(node) && node.known.name);
    let names: Vec<String> = cordoned.take(MAX_SIGNALS).map(|node| node.key().name.to_string()).collect();
    question.names.push(("nodes", names.join(" ")));
}

fn request(question: &Question, resource: &str) -> Option<i64> {
    let scene = question.scene;
    let requests = match (question.workload, &scene.paste.loose_requests[..]) {
        (Some(workload), _) if scene.known_of(workload).requests => &workload.pod.spec.requests,
        (_, [only]) => only,
        _ => return None,
    };
    Some(requests.get(resource)).filter(|requested| *requested > 0)
}

/// Compares the pod's request with the nodes that the paste shows, for a resource that an event finds lacking.
pub fn add_room(question: &mut Question, resource: &str) {
    let scene = question.scene;
    let described = scene.paste.nodes().filter(|node| node.known.capacity);
    let infos = described.filter_map(|node| scene.cluster().snapshot().node(&node.key().name));
    let known = infos.map(|info| (info.node.allocatable.get(resource), info.requested.get(resource)));
    let loose = scene.paste.loose_allocatable.iter().map(|sizes| (sizes.get(resource), 0));
    let rooms: Vec<(i64, i64)> = known.chain(loose).filter(|(size, _)| *size > 0).collect();
    let largest = rooms.iter().map(|(size, _)| *size).max();
    let emptiest = rooms.iter().map(|(size, taken)| (size.saturating_sub(*taken).max(0), *size)).max();
    let shown = |quantity: i64| amount(resource, quantity);
    let fact = match (request(question, resource), largest, emptiest) {
        (Some(asked), ..) if resource == "cpu" && asked >= IMPLAUSIBLE_CPU => format!("asks {} cores", shown(asked)),
        (Some(asked), Some(size), _) if asked > size => {
            format!("asks {} {resource} of {}", shown(asked), shown(size))
        }
        (.., Some((0, size))) if resource.contains('/') => format!("all {size} {resource} are taken"),
        (Some(asked), _, Some((free, size))) if asked > free => {
            format!("asks {} {resource} with {} of {} free", shown(asked), shown(free), shown(size))
        }
        _ => return,
    };
    question.add("fact", fact);
}

/// Sets the request beside what `kubectl top pods` shows the workload's running pods to use.
pub fn quote_usage(question: &mut Question, resource: &str) {
    let (Some(workload), Some(requested)) = (question.workload, request(question, resource)) else { return };
    let usage = &question.scene.paste.usage;
    let own = question.pod.as_ref().unwrap_or(workload.pod.key());
    let stem = name_stem(&own.name);
    let in_namespace = |namespace: &str| {
        let from = usage.range(NamespacedName::new(namespace, stem)..);
        let near = from.take_while(|(key, _)| &*key.namespace == namespace && key.name.starts_with(stem));
        near.filter(|(key, _)| name_stem(&key.name) == stem).map(|(_, used)| used.get(resource)).max()
    };
    if let Some(used) = in_namespace(&own.namespace).or_else(|| in_namespace("")) {
        let [used, requested] = [used, requested].map(|quantity| amount(resource, quantity));
        let quote = msg!("doctor-pods-use", resource, used, requested);
        if !question.quotes.contains(&quote) {
            question.quotes.push(quote);
        }
    }
}
