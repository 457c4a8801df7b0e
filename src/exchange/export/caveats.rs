//! What a kind cluster cannot take over from a scene.

use super::{
    kind::{self, Layout},
    objects,
};
use crate::{
    api::{Kind, Node},
    cluster::{Cluster, NodeState, Placing},
};

const MAX_NAMED: usize = 6;
/// Each node is a container with a kubelet in it.
const MAX_EASY_NODES: usize = 8;

fn listed(names: &[String]) -> String {
    let more = if names.len() > MAX_NAMED { format!(" and {} more", names.len() - MAX_NAMED) } else { String::new() };
    let named: Vec<String> = names.iter().take(MAX_NAMED).map(|name| format!("`{name}`")).collect();
    named.join(", ") + &more
}

/// Sentences in Kubernetes' words and the lessons' markup. Only those that apply to this scene.
pub fn caveats(cluster: &Cluster) -> Vec<String> {
    let layout = Layout::of(cluster);
    let mut all = vec![
        "Every kind node reports the whole CPU and memory of your computer. Node sizes are lost, so scores differ and a pod that lacks room here may fit there.".to_string(),
        "The scheduler places the pods afresh and breaks ties at random. Generated names differ, and kind's own pods take some room.".into(),
    ];
    let mut note = |names: Vec<String>, before: &str, after: &str| {
        all.extend((!names.is_empty()).then(|| format!("{before}{}{after}", listed(&names))));
    };
    let nodes = |test: &dyn Fn(&Node) -> bool| {
        cluster.nodes().filter(|node| test(node)).map(|node| node.name().to_string()).collect()
    };

    let renamed = layout.nodes().filter(|(node, name)| **node.name() != **name);
    note(
        renamed.map(|(node, name)| format!("{}` is `{name}", node.name())).collect(),
        "kind names the nodes itself, and the script follows it: ",
        ".",
    );
    let added = layout.machines.iter().filter(|machine| machine.node.is_none());
    note(
        added.map(|machine| machine.name.clone()).collect(),
        "kind needs a control plane, so it adds ",
        ". Though tainted, it counts as a domain when pods spread by hostname.",
    );
    note(
        nodes(&|node| !kind::extended_resources(node).entries().is_empty()),
        "kind has no GPUs or other devices. The script only advertises those of ",
        ", so pods are placed but get none.",
    );
    note(
        nodes(&|node| cluster.node_state(node.name()) == NodeState::Offline),
        "Offline nodes start healthy: ",
        ". To cut one off, run `docker pause` with its name in kind.",
    );
    note(
        nodes(&|node| !matches!(cluster.node_state(node.name()), NodeState::Healthy | NodeState::Offline)),
        "Nodes that are not ready or under pressure start healthy: ",
        ".",
    );
    let is_foreign = |node: &Node| {
        node.label("kubernetes.io/os") != Some("linux") || node.label("kubernetes.io/arch") != Some("amd64")
    };
    note(
        nodes(&is_foreign),
        "kind's nodes run Linux on your computer's architecture, whatever the labels of ",
        " say.",
    );

    let strays = cluster.pods().filter(|pod| {
        let node = pod.node.as_ref().and_then(|name| cluster.node(name));
        pod.is_active() && node.is_some_and(|node| !pod.spec.node_rules.allow(node))
    });
    note(
        strays.map(|pod| pod.name().to_string()).collect(),
        "These pods are on nodes whose labels no longer suit them, and will not land there again: ",
        ".",
    );
    let rolling = cluster.store().all(&Kind::Deployment).filter(|deployment| {
        cluster.children(&deployment.meta, &Kind::ReplicaSet).iter().filter(|set| set.replicas() > 0).count() > 1
    });
    note(
        rolling.map(|deployment| deployment.meta.key.name.to_string()).collect(),
        "A rollout is under way in ",
        ". Only the newest template is exported.",
    );
    let system = objects(cluster).into_iter().filter(|(_, tree)| kind::is_kinds_own(tree));
    note(
        system.map(|(_, tree)| tree.at("metadata.name").plain()).collect(),
        "kind fills its system namespaces itself, so the script leaves out ",
        ".",
    );

    let general = [
        (
            objects(cluster).iter().any(|(_, tree)| super::incomplete::is_incomplete(tree)),
            "Imported and shared workloads lack their commands, variables, probes and volumes, so their containers may not stay up.",
        ),
        (cluster.pods().any(|pod| !pod.is_active()), "Pods that are terminating or finished are left out."),
        (cluster.pods().any(|pod| cluster.eviction_deadline(pod.key()).is_some()), "Eviction countdowns start again."),
        (
            cluster.placing() == Placing::ByHand,
            "Nobody places pods by hand there: the scheduler takes those that wait.",
        ),
        (
            layout.machines.len() > MAX_EASY_NODES,
            "Each kind node is a container, and this many may be more than your computer can run.",
        ),
    ];
    all.extend(general.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()));
    all
}
