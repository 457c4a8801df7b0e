//! Objects that the engine needs and the paste only implies.

use crate::{
    api::{ApiError, Effect, Json, Kind, NamespacedName, Taint, Toleration, condition, list, object},
    cluster::{Action, Cluster, Deletion, STAND_IN},
    doctor::{
        generated_names::may_own,
        taints::{Purpose, purpose},
        workload,
    },
    paste::{Cause, Found, InputFormat, Paste, SchedulingEvent},
};

pub fn is_waiting(pod: &Json) -> bool {
    pod.at("status.phase").str() == "Pending" && pod.at("spec.nodeName").some_text().is_none()
}

/// A scheduler that has tried a pod leaves a condition on it.
pub fn is_untried(pod: &Json) -> bool {
    is_waiting(pod) && condition(pod, "PodScheduled").is_null()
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

/// Marks running pods without conditions as Ready. Otherwise the kubelet would write a whole status for each, which
/// takes more memory than the pod itself.
pub fn mark_ready(trees: &mut [(Kind, Json)]) {
    let conditions = list![object! { "type" => "Ready", "status" => "True" }];
    let is_bare = |status: &Json| status["conditions"].is_null() && status["phase"].str() == "Running";
    for (_, tree) in trees.iter_mut().filter(|(_, tree)| is_bare(&tree["status"]) && !tree.at("metadata.uid").is_null())
    {
        tree.set("status.conditions", &conditions);
    }
}

/// The spec of the pod that the event is about, or null if the paste does not have it.
fn spec_of<'a>(paste: &'a Paste, event: &SchedulingEvent) -> &'a Json {
    let subjects: Vec<&Found> = paste.subjects().filter(|found| found.pod_spec_path().is_some()).collect();
    let own = match (&event.pod, &subjects[..]) {
        (None, [only]) => Some(*only),
        (_, [only]) if !only.known.name && only.form != InputFormat::Values => Some(*only),
        (None, _) => None,
        (Some(pod), _) => {
            let owners = subjects.iter().filter(|found| may_own(&found.kind, &found.key(), pod));
            owners.min_by_key(|found| found.kind != Kind::Pod).copied()
        }
    };
    own.and_then(|found| Some(found.tree.at(found.pod_spec_path()?))).unwrap_or(&Json::Null)
}

/// Where there are pods and no nodes: a node for each taint that an event names.
pub fn nodes_from_events(paste: &Paste) -> Vec<Json> {
    let specs = || paste.objects.iter().filter_map(|found| Some(found.tree.at(found.pod_spec_path()?)));
    if paste.nodes().next().is_some() || specs().next().is_none() {
        return Vec::new();
    }
    let mut taints: Vec<Taint> = Vec::new();
    for (event, part) in paste.events.iter().flat_map(|event| event.parts.iter().map(move |part| (event, part))) {
        let Cause::Taint(Some((key, value))) = &part.cause else { continue };
        let mut taint = Taint::new(key, value, part.effect.unwrap_or(Effect::NoSchedule));
        // The scheduler gives no effect. If the event's own pod tolerates this one, it must have been the other.
        let mut tolerations = spec_of(paste, event)["tolerations"].items().iter().map(Toleration::of);
        if part.effect.is_none() && tolerations.any(|own| own.tolerates(&taint)) {
            taint.effect = Effect::NoExecute;
        }
        if purpose(key) != Purpose::Condition && !taints.contains(&taint) {
            taints.push(taint);
        }
    }
    // The first node is the first to be offered, so it is the one that a selector seems to aim at.
    let selectors: Vec<_> = specs().take(10).flat_map(|spec| spec["nodeSelector"].entries()).collect();
    taints.sort_by_key(|taint| !selectors.iter().any(|(key, value)| *key == taint.key || value.str() == &*taint.value));
    let node = |(number, taint): (usize, &Taint)| {
        let metadata = object! { "name" => format!("tainted-node-{number}") };
        let spec = object! { "taints" => list![taint.tree()] };
        object! { "apiVersion" => "v1", "kind" => "Node", "metadata" => metadata, "spec" => spec }
    };
    (1..).zip(&taints).map(node).collect()
}

/// Without its class a pod would never be made, and so never judged. A stand-in's pods preempt nothing.
pub fn priority_classes(paste: &Paste) -> impl Iterator<Item = (Kind, Json)> {
    paste.absent_priority_classes().into_iter().map(|name| {
        let kind = Kind::PriorityClass;
        let metadata = object! { "name" => name };
        let tree =
            object! { "apiVersion" => kind.api_version(), "kind" => kind.name(), "metadata" => metadata, "value" => 0 };
        (kind, tree)
    })
}

/// Does for an owner that is not simulated, such as a CronJob, what its controller would do next.
pub fn launch(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName) -> Result<(), ApiError> {
    if !matches!(kind, Kind::Unsimulated(_)) {
        return Ok(());
    }
    let owner = cluster.store().get(kind, key).cloned();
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

/// Whether the object was worked out from its pods.
pub fn is_stand_in(tree: &Json) -> bool {
    tree.at("metadata.annotations").get(STAND_IN).is_some()
}

/// A Deployment that was worked out from pods in mid-rollout is held still. The real one would act on a fix.
pub fn resume(cluster: &mut Cluster, kind: &Kind, tree: &Json) {
    if is_stand_in(tree) && tree.at("spec.paused").is_true() {
        let mut tree = tree.clone();
        tree.set("spec.paused", Json::Null);
        tree.set("spec.strategy", Json::Null);
        cluster.apply(Action::Update(kind.clone(), tree)).ok();
    }
}
