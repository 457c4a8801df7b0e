//! What changed between two states of a cluster.

use std::collections::BTreeMap;

use super::{duration, listed, nowhere, pod_name, toleration_name};
use crate::{
    api::{Effect, Pod, Taint, Text},
    cluster::{Cause, Cluster, Ending, MAX_TERMINATIONS, NodeState},
};

/// A few sentences, or none if nothing happened that the board shows.
pub fn news(before: &Cluster, after: &Cluster) -> String {
    let outages = node_states(before, after);
    if before.version() == after.version() && outages.is_empty() {
        return String::new();
    }
    let changed = after.pods_changed_since(before);
    let sentences = [
        outages,
        nodes(before, after),
        added_tolerations(before, &changed),
        endings(before, after),
        countdowns(before, after),
        scheduling_results(before, after, &changed),
    ];
    sentences.concat().into_iter().take(5).collect::<Vec<_>>().join(" ")
}

/// This pod in another state of the cluster. A pod with the same name but another UID does not count.
fn same_pod_in<'a>(cluster: &'a Cluster, pod: &Pod) -> Option<&'a Pod> {
    cluster.pod(pod.key()).map(|other| &**other).filter(|other| other.meta.uid == pod.meta.uid)
}

/// One pod by name, or several by their number, followed by the singular or plural verb.
fn pod_list(pods: &[&Pod], one: &str, many: &str) -> String {
    if let [only] = pods { format!("{} {one}", pod_name(only)) } else { format!("{} trays {many}", pods.len()) }
}

fn node_states(before: &Cluster, after: &Cluster) -> Vec<String> {
    let mut changed: BTreeMap<&str, Vec<&Text>> = BTreeMap::new();
    for name in after.nodes().map(|node| node.name()) {
        let news = match after.node_state(name) {
            same if same == before.node_state(name) => continue,
            NodeState::Healthy => "came back to health.",
            NodeState::Offline => "went offline. The control plane takes a while to notice.",
            NodeState::NotReady => "reported not being ready.",
            _ => "came under pressure.",
        };
        changed.entry(news).or_default().push(name);
    }
    changed.iter().map(|(news, names)| format!("{} {news}", listed(names))).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum NodeChange<'a> {
    Added,
    Removed,
    Tainted(&'a Taint),
    Untainted(&'a Taint),
}

/// Nodes with the same change share a sentence, which leaves room for the sentences about pods.
fn nodes(before: &Cluster, after: &Cluster) -> Vec<String> {
    const MAX_NODE_SENTENCES: usize = 3;
    let mut groups: Vec<(NodeChange, Vec<&Text>)> = Vec::new();
    let mut note = |change, name| match groups.iter().position(|(known, _)| *known == change) {
        Some(index) => groups[index].1.push(name),
        None if groups.len() < MAX_NODE_SENTENCES => groups.push((change, vec![name])),
        None => {}
    };
    for new in after.nodes().filter(|new| before.node(new.name()).is_none()) {
        note(NodeChange::Added, new.name());
    }
    for old in before.nodes() {
        let name = old.name();
        let Some(new) = after.node(name) else {
            note(NodeChange::Removed, name);
            continue;
        };
        for taint in new.taints.iter().filter(|taint| !old.taints.contains(taint)) {
            note(NodeChange::Tainted(taint), name);
        }
        for taint in old.taints.iter().filter(|taint| !new.taints.iter().any(|kept| kept.clashes_with(taint))) {
            note(NodeChange::Untainted(taint), name);
        }
    }
    groups.iter().map(|(change, names)| node_sentence(before, after, *change, names)).collect()
}

fn node_sentence(before: &Cluster, after: &Cluster, change: NodeChange, names: &[&Text]) -> String {
    let nodes = listed(names);
    let is_one = names.len() == 1;
    match change {
        NodeChange::Added => format!("{nodes} opened."),
        NodeChange::Removed => format!("{nodes} {} removed.", if is_one { "was" } else { "were" }),
        NodeChange::Untainted(taint) => format!("The lock {taint} is off {nodes}."),
        NodeChange::Tainted(taint) => {
            let mut taints = names.iter().filter_map(|name| after.node(name)).flat_map(|node| &node.taints);
            let mut active_pods: Vec<_> = names.iter().flat_map(|name| before.pods_on(name)).collect();
            active_pods.retain(|pod| pod.is_active());
            let staying = taints.all(|other| other.effect != Effect::NoExecute)
                && !active_pods.is_empty()
                && active_pods.iter().all(|pod| same_pod_in(after, pod).is_some_and(Pod::is_active));
            let remark = if staying { " The trays already there stay." } else { "" };
            format!("{nodes} {} a new lock, {taint}.{remark}", if is_one { "has" } else { "have" })
        }
    }
}

fn added_tolerations(before: &Cluster, changed: &[&Pod]) -> Vec<String> {
    let gained = changed.iter().filter_map(|pod| {
        let old = same_pod_in(before, pod).filter(|old| old.spec.tolerations.len() < pod.spec.tolerations.len())?;
        let added = pod.spec.tolerations.iter().find(|new| !old.spec.tolerations.contains(new))?;
        Some(format!("{} now carries the key {}.", pod_name(pod), toleration_name(added, true)))
    });
    gained.take(1).collect()
}

/// Why a pod was deleted, to follow "had to go: ".
pub fn reason(cause: &Cause) -> String {
    match cause {
        Cause::Deleted => "deleted by you".into(),
        Cause::Taint { taint, tolerated: false } => format!("no key for {taint}"),
        Cause::Taint { taint, tolerated: true } => format!("the key's time for {taint} ran out"),
        Cause::Evicted => "the stall is being drained".into(),
        Cause::Preempted { by } => format!("{} has a higher priority and needs the room", by.name),
        Cause::ScaledDown => "the owner wants fewer".into(),
        Cause::Replaced => "the owner is rolling out a new version".into(),
        Cause::NodeUnsuited => "the DaemonSet no longer belongs on that stall".into(),
        Cause::OwnerDeleted => "the owner was deleted".into(),
        Cause::NamespaceDeleted => "the namespace was deleted".into(),
        Cause::NodeGone => "the stall is gone".into(),
        Cause::Rejected(why) => format!("the stall's kubelet said \"{}\"", why.trim()),
    }
}

/// A sentence on whether the pod is replaced. Empty if the deletion came from its owner or its namespace.
fn replacement_note(ending: &Ending, several: bool, is_still_there: bool) -> &'static str {
    let by_owner = matches!(
        ending.cause,
        Cause::ScaledDown | Cause::Replaced | Cause::NodeUnsuited | Cause::OwnerDeleted | Cause::NamespaceDeleted
    );
    match (by_owner, ending.pod.meta.owner.is_some(), several) {
        (true, ..) => "",
        _ if ending.pod.has_unknown_owner() => " The import does not tell of an owner that would make a new one.",
        (_, false, false) if is_still_there => " It has no owner, so nothing will replace it.",
        (_, false, true) if is_still_there => " They have no owner, so nothing will replace them.",
        (_, true, false) => " Its owner makes a new one.",
        (_, true, true) => " Their owner makes new ones.",
        (_, false, false) => " It has no owner, so it is gone for good.",
        (_, false, true) => " They have no owner, so they are gone for good.",
    }
}

/// Why this pod is terminating or gone.
pub fn ending(ending: &Ending, is_still_there: bool) -> String {
    format!("It had to go: {}.{}", reason(&ending.cause), replacement_note(ending, false, is_still_there))
}

fn endings(before: &Cluster, after: &Cluster) -> Vec<String> {
    let mut groups: BTreeMap<(String, bool), Vec<&Ending>> = BTreeMap::new();
    let is_new = |ending: &Ending| same_pod_in(before, &ending.pod).is_none_or(Pod::is_active);
    let is_recreated = |ending: &Ending| {
        ending.pod.meta.owner.is_none()
            && after.pod(ending.pod.key()).is_some_and(|now| now.meta.uid != ending.pod.meta.uid)
    };
    let mut recreated = Vec::new();
    for ending in after.endings().filter(|ending| ending.version >= before.version() && is_new(ending)) {
        if is_recreated(ending) {
            recreated.push(&*ending.pod);
            continue;
        }
        groups.entry((reason(&ending.cause), ending.pod.meta.owner.is_some())).or_default().push(ending);
    }
    let sentence = |((reason, _), group): (&(String, bool), &Vec<&Ending>)| {
        let pods: Vec<&Pod> = group.iter().map(|ending| &*ending.pod).collect();
        let is_still_there = pods.iter().any(|pod| same_pod_in(after, pod).is_some());
        let replacement_note = replacement_note(group[0], group.len() > 1, is_still_there);
        format!("{}: {reason}.{replacement_note}", pod_list(&pods, "had to go", "had to go"))
    };
    // Only the latest endings are kept, so a count that reaches back to the oldest may be short.
    let is_partial =
        after.endings().count() == MAX_TERMINATIONS && after.endings().all(|ending| ending.version >= before.version());
    let mut sentences: Vec<String> =
        groups.iter().map(sentence).map(|text| if is_partial { format!("At least {text}") } else { text }).collect();
    if !recreated.is_empty() {
        sentences.push(format!("{} deleted and made anew.", pod_list(&recreated, "was", "were")));
    }
    sentences
}

fn countdowns(before: &Cluster, after: &Cluster) -> Vec<String> {
    let deadline =
        |cluster: &Cluster, pod: &Pod| if pod.is_active() { cluster.eviction_deadline(pod.key()) } else { None };
    let started: Vec<&Pod> = after
        .pods()
        .map(|pod| &**pod)
        .filter(|pod| deadline(after, pod).is_some() && deadline(before, pod) != deadline(after, pod))
        .collect();
    let stays = || started.iter().filter_map(|pod| Some(deadline(after, pod)? - after.now()));
    let subject = pod_list(&started, "has a key with a time limit", "have a key with a time limit");
    let Some((least, most)) = stays().min().zip(stays().max()) else { return Vec::new() };
    if least == most {
        vec![format!("{subject}, and may stay {}.", duration(least))]
    } else {
        vec![format!("{subject}, and may stay from {} to {}.", duration(least), duration(most))]
    }
}

fn scheduling_results(before: &Cluster, after: &Cluster, changed: &[&Pod]) -> Vec<String> {
    let mut landed = Vec::new();
    let mut stuck = Vec::new();
    let mut untried = Vec::new();
    for pod in changed.iter().copied().filter(|pod| pod.is_active()) {
        match (same_pod_in(before, pod), &pod.node) {
            (old, Some(_)) if old.is_none_or(|old| old.node.is_none()) => landed.push(pod),
            (old, None) if pod.is_stuck() && !old.is_some_and(Pod::is_stuck) => stuck.push(pod),
            (None, None) => untried.push(pod),
            _ => {}
        }
    }
    let mut sentences = Vec::new();
    if !landed.is_empty() {
        sentences.push(placement_sentence(after, &landed));
    }
    if let Some(first) = stuck.first() {
        let why = if stuck.len() == 1 { format!(" {}", nowhere(&after.verdict(first))) } else { String::new() };
        sentences.push(format!("{} Pending.{why}", pod_list(&stuck, "fits nowhere and stays", "fit nowhere and stay")));
    }
    if !untried.is_empty() {
        sentences.push(format!("{} to be placed.", pod_list(&untried, "is waiting", "are waiting")));
    }
    sentences
}

/// Where the pods were placed, and whether a tie decided it. `landed` must not be empty.
fn placement_sentence(cluster: &Cluster, landed: &[&Pod]) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for node in landed.iter().filter_map(|pod| pod.node.as_deref()) {
        *counts.entry(node).or_default() += 1;
    }
    let places: Vec<String> = counts
        .iter()
        .map(|(node, count)| if counts.len() == 1 { format!("on {node}") } else { format!("{count} on {node}") })
        .collect();
    let tie = match (landed, cluster.tied_nodes(landed[0])) {
        ([_], tied) if !tied.is_empty() => {
            format!(" It was a tie with {}, so a real cluster might choose otherwise.", listed(&tied))
        }
        _ if landed.iter().take(20).any(|pod| !cluster.tied_nodes(pod).is_empty()) => {
            " Ties were broken at random.".into()
        }
        _ => String::new(),
    };
    let colon = if counts.len() == 1 { "" } else { ":" };
    format!("{}{colon} {}.{tie}", pod_list(landed, "landed", "landed"), listed(&places))
}
