//! Objects that the engine needs and the paste only implies.

use crate::{
    api::{ApiError, Effect, Json, Key, Kind, Taint, Toleration, condition, list, object},
    cluster::{Action, Cluster, Deletion, STAND_IN},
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

/// A running pod whose status was trimmed would be given a whole one by its kubelet, larger than the pod itself.
pub fn mark_ready(trees: &mut [(Kind, Json)]) {
    let conditions = list![object! { "type" => "Ready", "status" => "True" }];
    let is_bare = |status: &Json| status["conditions"].is_null() && status["phase"].str() == "Running";
    for (_, tree) in trees.iter_mut().filter(|(_, tree)| is_bare(&tree["status"]) && !tree.at("metadata.uid").is_null())
    {
        tree.set("status.conditions", &conditions);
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
        let mut taint = Taint::new(key, value, part.effect.unwrap_or(Effect::NoSchedule));
        // The scheduler gives no effect. If this one is tolerated, it must have been the other.
        let mut tolerations = specs().take(1).flat_map(|spec| spec["tolerations"].items()).map(Toleration::of);
        if part.effect.is_none() && tolerations.any(|own| own.tolerates(&taint)) {
            taint.effect = Effect::NoExecute;
        }
        if purpose(key) != Purpose::Condition && !taints.contains(&taint) {
            taints.push(taint);
        }
    }
    let node = |(number, taint): (usize, &Taint)| {
        let (metadata, spec) =
            (object! { "name" => format!("tainted-node-{number}") }, object! { "taints" => list![taint.tree()] });
        object! { "apiVersion" => "v1", "kind" => "Node", "metadata" => metadata, "spec" => spec }
    };
    (1..).zip(&taints).map(node).collect()
}

/// Without its class a pod would never be made, and so never judged. A stand-in's pods preempt nothing.
pub fn priority_classes(paste: &Paste) -> impl Iterator<Item = (Kind, Json)> {
    paste.absent_priority_classes().into_iter().map(|name| {
        let (kind, metadata) = (Kind::PriorityClass, object! { "name" => name });
        let tree =
            object! { "apiVersion" => kind.api_version(), "kind" => kind.name(), "metadata" => metadata, "value" => 0 };
        (kind, tree)
    })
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

/// Pods that come without their ReplicaSet are taken to be of their Deployment's template. If its manifest places
/// them otherwise, applying that starts a rollout.
pub fn roll_if_changed(cluster: &mut Cluster, key: &Key) {
    let Some(owner) = cluster.store().get(&Kind::Deployment, key).cloned() else { return };
    let mut sets = cluster.children(&owner.meta, &Kind::ReplicaSet);
    sets.retain(|set| is_stand_in(&set.tree));
    let Some(old) = sets.iter().flat_map(|set| cluster.pods_of(&set.meta)).next() else { return };
    let (old, new) = (&old.spec, workload::template_pod(&owner, "spec.template.spec").spec);
    let is_same = old.node_rules == new.node_rules
        && old.requests == new.requests
        && (old.spread.len(), old.anti_affinity.len()) == (new.spread.len(), new.anti_affinity.len())
        && old.tolerations.len() == new.tolerations.len()
        && new.tolerations.iter().all(|own| old.tolerations.contains(own));
    if !is_same {
        let (mut next, mut tree) = (cluster.clone(), owner.tree.clone());
        *tree.slot_at("spec.template.metadata.annotations").slot("lunch-rush/applied") = "true".into();
        next.begin_command();
        if next.apply(Action::Update(Kind::Deployment, tree)).is_ok() && next.settle().is_ok() {
            *cluster = next;
        }
    }
}

/// Whether the object was worked out from its pods.
pub fn is_stand_in(tree: &Json) -> bool {
    tree.at("metadata.annotations").get(STAND_IN).is_some()
}

/// A Deployment that was worked out from pods in mid-rollout is held still. The real one would act on a fix.
pub fn resume(cluster: &mut Cluster, kind: &Kind, tree: &Json) {
    if is_stand_in(tree) && tree.at("spec.paused").is_true() {
        let mut tree = tree.clone();
        ["spec.paused", "spec.strategy"].iter().for_each(|path| tree.set(path, Json::Null));
        cluster.apply(Action::Update(kind.clone(), tree)).ok();
    }
}
