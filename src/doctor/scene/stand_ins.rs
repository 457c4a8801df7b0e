//! Objects that the engine needs and the paste only implies.

use crate::{
    api::{ApiError, Effect, Json, Key, Kind, Taint, Toleration, condition, list, object},
    cluster::{Action, Cluster, Deletion},
    doctor::{
        read::{Cause, Paste},
        taints::{Purpose, purpose},
        workload,
    },
};

pub fn is_waiting(pod: &Json) -> bool {
    pod.at("status.phase").str() == "Pending" && pod.at("spec.nodeName").some_text().is_none()
}

/// Names what has only a `generateName`, and keeps a pod that is shown Pending from being placed anew.
pub fn complete(tree: &mut Json) {
    if let Some(prefix) = tree.at("metadata.generateName").some_text() {
        tree.set_default("metadata.name", prefix.trim_end_matches(['-', '.']));
    }
    if is_waiting(tree) && condition(tree, "PodScheduled")["reason"].is_null() {
        let refused = object! { "type" => "PodScheduled", "status" => "False", "reason" => "Unschedulable" };
        tree.set("status.conditions", list![refused]);
    }
}

/// Where there are pods and no nodes: a node for each taint that an event names.
pub fn nodes_from_events(paste: &Paste) -> Vec<Json> {
    let specs = || paste.objects.iter().filter_map(|found| Some(found.tree.at(found.pod_spec_path()?)));
    if paste.nodes().next().is_some() || specs().next().is_none() {
        return Vec::new();
    }
    let mut taints: Vec<Taint> = Vec::new();
    for part in paste.events.iter().flat_map(|event| &event.parts) {
        let Cause::Taint(Some((key, value))) = &part.cause else { continue };
        let mut taint = Taint::new(key, value, Effect::NoSchedule);
        // The event gives no effect. If this one is tolerated, it must have been the other.
        let mut tolerations = specs().take(1).flat_map(|spec| spec["tolerations"].items()).map(Toleration::of);
        if tolerations.any(|own| own.tolerates(&taint)) {
            taint.effect = Effect::NoExecute;
        }
        if purpose(key) != Purpose::Condition && !taints.contains(&taint) {
            taints.push(taint);
        }
    }
    let node = |(number, taint): (usize, &Taint)| {
        let (metadata, spec) =
            (object! { "name" => format!("event-node-{number}") }, object! { "taints" => list![taint.tree()] });
        object! { "apiVersion" => "v1", "kind" => "Node", "metadata" => metadata, "spec" => spec }
    };
    (1..).zip(&taints).map(node).collect()
}

/// Does for an owner that is not simulated, such as a CronJob, what its controller would do next.
pub fn launch(cluster: &mut Cluster, kind: &Kind, key: &Key) -> Result<(), ApiError> {
    let owner = cluster.store().get(kind, key).filter(|_| matches!(kind, Kind::Kept(_))).cloned();
    let Some((owner, path)) = owner.and_then(|owner| workload::spec_path(&owner.tree).map(|path| (owner, path))) else {
        return Ok(());
    };
    let (made, spec) = match owner.tree.at("spec.jobTemplate.spec") {
        Json::Null => {
            let mut template = owner.tree.at(path.trim_end_matches(".spec")).clone();
            template.set_default("metadata.labels", object! { "app" => "stand-in" });
            let selector = object! { "matchLabels" => template.at("metadata.labels") };
            let replicas = owner.tree.at("spec.replicas");
            (Kind::ReplicaSet, object! { "replicas" => replicas, "selector" => selector, "template" => template })
        }
        job => (Kind::Job, job.clone()),
    };
    let mut next = cluster.clone();
    next.begin_command();
    for earlier in next.children(&owner.meta, &made) {
        next.apply(Action::Delete(made.clone(), earlier.meta.key.clone(), Deletion::default()))?;
    }
    next.settle()?;
    let metadata = object! {
        "generateName" => format!("{}-", key.name),
        "namespace" => &key.namespace,
        "ownerReferences" => list![owner.reference()],
    };
    let tree =
        object! { "apiVersion" => made.api_version(), "kind" => made.name(), "metadata" => metadata, "spec" => spec };
    next.apply(Action::Create(made, tree))?;
    next.settle()?;
    *cluster = next;
    Ok(())
}
