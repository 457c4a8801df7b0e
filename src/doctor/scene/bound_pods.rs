//! `describe node` lists pods by name alone. Where the paste also has their workload, they are its pods, and must not
//! stand in its way.

use crate::{
    api::{Json, Kind, NamespacedName, Node, Order, Pod, Quantity, defaults, list, object, untolerated},
    cluster::TEMPLATE_HASH,
    doctor::generated_names::is_generated,
    paste::{Found, InputFormat, Paste},
};

/// The owner that a pod of this name would have, if it is one of the workload's: the ReplicaSet or the workload itself.
pub(super) fn owner_name<'a>(workload: &Found, pod: &'a NamespacedName) -> Option<&'a str> {
    let key = workload.key();
    // A manifest without a namespace may have been applied to any.
    if key.namespace != pod.namespace && !workload.tree.at("metadata.namespace").is_null() {
        return None;
    }
    let parts: Vec<&str> = pod.name.strip_prefix(&*key.name)?.strip_prefix('-')?.split('-').collect();
    let is_own = match (&workload.kind, &parts[..]) {
        (Kind::Deployment, [hash, end]) => hash.len() >= 5 && end.len() == 5 && is_generated(hash) && is_generated(end),
        (Kind::DaemonSet | Kind::ReplicaSet, [end]) => end.len() == 5 && is_generated(end),
        (Kind::StatefulSet, [ordinal]) => ordinal.parse::<u32>().is_ok(),
        _ => false,
    };
    if is_own { pod.name.rsplit_once('-').map(|(owner, _)| owner) } else { None }
}

/// A pod of the workload's template, in the place of the listed one.
pub(super) fn as_own_pod(kind: &Kind, workload: &Json, listed: &Json, owner: &str) -> Json {
    let mut tree = listed.clone();
    let mut labels = workload.at("spec.template.metadata.labels").clone();
    let mut owner_kind = kind.name();
    if *kind == Kind::Deployment {
        *labels.slot(TEMPLATE_HASH) = owner.rsplit('-').next().into();
        owner_kind = "ReplicaSet";
    }
    let reference = object! { "apiVersion" => "apps/v1", "kind" => owner_kind, "name" => owner, "controller" => true };
    let metadata = object! {
        "name" => listed.at("metadata.name"),
        "namespace" => workload.at("metadata.namespace"),
        "labels" => labels,
        "ownerReferences" => list![reference],
    };
    tree.set("metadata", metadata);
    tree.set("spec", workload.at("spec.template.spec"));
    tree.set("spec.nodeName", listed.at("spec.nodeName"));
    defaults::fill(&Kind::Pod, &mut tree);
    tree
}

/// `trees` are the paste's objects, in its order. A listed pod becomes its workload's own if the template could have
/// put it there. If not, the manifest replaces it, and so it counts as finished and takes no room.
pub fn give_to_owners(paste: &Paste, trees: &mut [(Kind, Json)]) {
    let positions = |test: fn(&Found) -> bool| (0..paste.objects.len()).filter(move |at| test(&paste.objects[*at]));
    let workloads: Vec<usize> = positions(|found| found.kind.is_workload() && found.known.name).collect();
    let nodes: Vec<usize> = positions(|found| found.kind == Kind::Node).collect();
    let residents: Vec<usize> = positions(|found| found.form == InputFormat::Resident).collect();
    for &at in &residents {
        let listed = trees[at].1.clone();
        let key = paste.objects[at].key();
        let owners = workloads.iter().filter_map(|own| Some((*own, owner_name(&paste.objects[*own], &key)?)));
        let Some((workload, owner)) = owners.min_by_key(|(own, _)| paste.objects[*own].kind == Kind::ReplicaSet) else {
            continue;
        };
        let on_node = |tree: &Json| tree.at("spec.nodeName") == listed.at("spec.nodeName");
        let node =
            nodes.iter().map(|at| &trees[*at].1).find(|node| node.at("metadata.name") == listed.at("spec.nodeName"));
        let node = node.cloned().map(Node::new);
        let own = Pod::new(as_own_pod(&trees[workload].0, &trees[workload].1, &listed, owner), Order::default());
        let old = Pod::new(listed.clone(), Order::default());
        let size = |pod: &Pod| (pod.spec.requests.cpu, pod.spec.requests.memory);
        let could_land = node.is_some_and(|node| {
            let lasting = untolerated(&node.taints, &own.spec.tolerations)
                .filter(|it| !it.key.starts_with("node.kubernetes.io/"));
            own.spec.node_rules.allow(&node) && lasting.count() == 0
        });
        if let Some(&first) =
            residents.iter().find(|other| on_node(&paste.objects[**other].tree)).filter(|first| **first != at)
        {
            take_devices(&mut trees[first].1, &own);
        }
        if could_land && size(&own) == size(&old) {
            trees[at].1 = own.tree
        } else {
            trees[at].1.set("status.phase", "Succeeded")
        }
    }
}

/// `describe node` gives only the total of GPUs and other devices, so the reader charges them all to the node's first
/// pod. This takes the share of `pod` away from that one.
fn take_devices(first: &mut Json, pod: &Pod) {
    if first.at("metadata.ownerReferences").is_null() {
        first.each_at("spec.containers", |container| {
            for (name, amount) in &pod.spec.requests.others {
                if let Some(all) = container.at("resources.limits").get(name) {
                    let left = (Quantity::of(all).millis() / 1000).saturating_sub(*amount).max(0);
                    *container.slot_at("resources.limits").slot(name) = left.to_string().into();
                }
            }
        });
    }
}
