//! The ephemeral volume controller: makes a claim, owned by the pod, for each of a pod's ephemeral volumes.

use crate::{
    api::{
        Json, Kind, NamespacedName, list, object,
        volume::{Claim, ephemeral_claim_name},
    },
    cluster::{
        Cluster,
        apiserver::{admission, events, watch::WatchEvent},
        controllers::{Controller, Task},
        work_queue::Stage,
    },
};

pub const CONTROLLER: Controller =
    Controller { name: "ephemeral_volume", watch, reconciler: None, tasks: &[MAKE_CLAIMS] };

pub const MAKE_CLAIMS: Task = Task::new("make-ephemeral-claims", Stage::Pods, make_claims);

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    if !cluster.simulates_volumes {
        return;
    }
    match event {
        WatchEvent::Pod { old: None, new: Some(pod), .. } if pod.spec.volumes.has_ephemeral() => {
            cluster.work_queue.push(MAKE_CLAIMS.on(pod.key()));
        }
        WatchEvent::Object { old: Some(gone), new: None } if gone.kind == Kind::PersistentVolumeClaim => {
            for pod in cluster.pods_using(&gone.meta.key) {
                cluster.work_queue.push(MAKE_CLAIMS.on(pod.key()));
            }
        }
        _ => {}
    }
    retry_refused(cluster, event);
}

/// Asks again for the claims that admission may have refused, when a rule changes or a quota gains room.
fn retry_refused(cluster: &mut Cluster, event: &WatchEvent) {
    let changed = match *event {
        WatchEvent::Object { old, new: None } => old,
        _ => event.respecified_object().filter(|object| object.kind.is_admission_rule()),
    };
    let Some(changed) = changed else { return };
    let namespace = &changed.meta.key.namespace;
    let frees_room = changed.kind == Kind::PersistentVolumeClaim
        && cluster.store.in_namespace(&Kind::ResourceQuota, namespace).next().is_some();
    if !frees_room && !changed.kind.is_admission_rule() {
        return;
    }
    let waiting = cluster.pods().filter(|pod| pod.is_waiting() && pod.spec.volumes.has_ephemeral());
    let affected = waiting.filter(|pod| namespace.is_empty() || pod.key().namespace == *namespace);
    for key in affected.map(|pod| pod.key().clone()).collect::<Vec<_>>() {
        cluster.work_queue.push(MAKE_CLAIMS.on(&key));
    }
}

/// A claim that is made from a template, for a pod or a StatefulSet's ordinal.
pub fn claim_from(template: &Json, key: &NamespacedName) -> Json {
    let metadata = object! {
        "name" => &key.name,
        "namespace" => &key.namespace,
        "labels" => template.at("metadata.labels"),
        "annotations" => template.at("metadata.annotations"),
    };
    object! { "apiVersion" => "v1", "kind" => "PersistentVolumeClaim", "metadata" => metadata, "spec" => &template["spec"] }
}

fn make_claims(cluster: &mut Cluster, key: &NamespacedName) {
    let Some(pod) = cluster.pod(key).filter(|pod| !pod.is_terminating()).cloned() else { return };
    let kind = Kind::PersistentVolumeClaim;
    for volume in pod.tree.at("spec.volumes").items() {
        let Some(template) = volume["ephemeral"].get("volumeClaimTemplate") else { continue };
        let claim = key.beside(&ephemeral_claim_name(&key.name, volume["name"].str()));
        let error = match Claim::find(&cluster.store, &claim) {
            Some(found) if found.0.meta.is_owned_by(&pod.meta) => continue,
            Some(_) => format!("PVC {claim} was not created for pod {key} (pod is not owner)"),
            None => {
                let mut tree = claim_from(template, &claim);
                tree.set("metadata.ownerReferences", list![pod.reference()]);
                match admission::admit(cluster, &kind, tree) {
                    Ok(tree) => {
                        admission::put(cluster, &kind, tree);
                        continue;
                    }
                    Err(error) => format!("create PVC {}: {error}", claim.name),
                }
            }
        };
        let message = format!("ephemeral volume {}: {error}", volume["name"].str());
        return events::record_as(cluster, true, CONTROLLER.name, &Kind::Pod, &pod.meta, "FailedBinding", message);
    }
}
