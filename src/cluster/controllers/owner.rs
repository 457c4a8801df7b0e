//! What all pod owners share: claiming pods, making them, and the guard against a loop that never ends.

use std::collections::{BTreeMap, BTreeSet};

use super::controller_for;
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, Object, Pod, Seconds, Selector, SharedMap, Text, list, object},
    cluster::{
        Cause, Cluster,
        owner_index::{OwnedPods, Standing, ordinal},
        work_queue::Work,
    },
};

/// The most pods that one sync makes or deletes, as in the real controllers. Each change to a pod asks for the next
/// sync, so no single piece of work is long.
pub const MAX_MADE: usize = 250;
pub const MAX_DELETED: usize = 500;

/// How many pods an owner may lose in the instant in which it made them, beyond twice its own number.
const MAX_STILLBORN: usize = 20;

/// Finds owners whose pods end as fast as they are made. A real cluster spins in such a loop; here it
/// would never let the clock move.
#[derive(Clone, Debug, Default)]
pub struct Churn {
    born_now: SharedMap<Text, ()>,
    stillborn: BTreeMap<Text, usize>,
    pub stopped: BTreeSet<(Kind, NamespacedName)>,
}

impl Churn {
    pub fn note_ending(&mut self, pod: &Pod) {
        if let Some(owner) = pod.meta.owner.as_ref().filter(|_| self.born_now.remove(&pod.meta.uid).is_some()) {
            *self.stillborn.entry(owner.uid.clone()).or_default() += 1;
        }
    }

    pub fn end_instant(&mut self) {
        self.born_now = SharedMap::default();
        self.stillborn.clear();
    }
}

/// The name under which an owner's controller reports events.
pub fn source(owner: &Object) -> &'static str {
    controller_for(&owner.kind).map_or("", |controller| controller.name)
}

/// A pod as its owner sends it to the API server.
pub fn pod_from(owner: &Object, template: &Json) -> Json {
    object! {
        "apiVersion" => "v1",
        "kind" => "Pod",
        "metadata" => object! {
            "generateName" => format!("{}-", owner.meta.key.name),
            "namespace" => &owner.meta.key.namespace,
            "labels" => template.at("metadata.labels"),
            "annotations" => template.at("metadata.annotations"),
            "ownerReferences" => list![owner.reference()],
        },
        "spec" => &template["spec"],
    }
}

/// A count as a status holds it: left out when it is zero.
pub fn unless_zero(count: usize) -> Option<usize> {
    (count > 0).then_some(count)
}

impl Cluster {
    /// The owner's pods, after it has adopted the orphans that it selects and released those that it does not.
    pub(super) fn claim_pods(&mut self, owner: &Object) -> OwnedPods {
        let (own, key, is_stateful) = (self.owned_pods(&owner.meta), &owner.meta.key, owner.kind == Kind::StatefulSet);
        let has_strays = owner.selector.as_ref().is_some_and(Selector::looks_at_identity)
            || own.how_many(&|labels, standing| standing.active && !owner.selects(labels)) > 0
            || (is_stateful && own.seats.len() != own.pods.len());
        let orphans = self.owned_pods_in(&key.namespace, &Text::default()).pods;
        for pods in [has_strays.then_some(own.pods), Some(orphans)].into_iter().flatten() {
            self.spend(pods.len() / 10);
            for pod in pods.values().filter(|pod| pod.is_active()) {
                let wanted = owner.selects(&pod.meta.labels) && (!is_stateful || ordinal(&key.name, pod).is_some());
                if wanted != pod.meta.owner.is_some() {
                    self.set_pod_owner(pod, wanted.then_some(owner));
                }
            }
        }
        self.owned_pods(&owner.meta)
    }

    pub(super) fn set_pod_owner(&mut self, pod: &Pod, owner: Option<&Object>) {
        let mut tree = pod.tree.clone();
        tree.set("metadata.ownerReferences", owner.map(|owner| list![owner.reference()]));
        self.edit_pod(pod, tree);
    }

    /// After an error there is no point in trying the pod's fellows. It holds the API server's refusal, if that
    /// and not a limit of the simulator was the cause.
    pub(super) fn create_pod(&mut self, owner: &Object, pod: Json) -> Result<Json, Option<ApiError>> {
        if self.is_looping(owner) {
            return Err(None);
        }
        let wanted = pod.at("metadata.name").text();
        let created = self.admit(&Kind::Pod, pod).map(|tree| self.put(&Kind::Pod, tree));
        self.report_creation(owner, &wanted, created)
    }

    /// Pods that differ only in name and uid. They pass admission once, and share all the rest.
    pub(super) fn create_alike(&mut self, owner: &Object, count: usize) -> Result<(), Option<ApiError>> {
        if count == 0 {
            return Ok(());
        }
        let first = self.create_pod(owner, pod_from(owner, owner.tree.at("spec.template")))?;
        let first = self.pod(&NamespacedName::of(&first)).cloned().ok_or(None)?;
        for _ in 1..count.min(MAX_MADE) {
            let created = self.admit_twin(&first);
            self.report_creation(owner, "", created)?;
        }
        Ok(())
    }

    fn report_creation(
        &mut self,
        owner: &Object,
        wanted: &str,
        created: Result<Json, ApiError>,
    ) -> Result<Json, Option<ApiError>> {
        let stateful = |outcome: &str| format!("create Pod {wanted} in StatefulSet {} {outcome}", owner.meta.key.name);
        let (reason, message) = match (&created, &owner.kind) {
            (Err(limit @ ApiError::Simulator(_)), _) => {
                self.overrun(limit.clone());
                return Err(None);
            }
            (Ok(_), Kind::StatefulSet) => ("SuccessfulCreate", stateful("successful")),
            (Ok(pod), _) => ("SuccessfulCreate", format!("Created pod: {}", pod.at("metadata.name").str())),
            (Err(error), Kind::StatefulSet) => ("FailedCreate", stateful(&format!("failed error: {error}"))),
            (Err(error), _) => ("FailedCreate", format!("Error creating: {error}")),
        };
        self.record(source(owner), &owner.kind, &owner.meta, reason, message);
        let pod = created?;
        self.churn.born_now.insert(pod.at("metadata.uid").text(), ());
        Ok(pod)
    }

    pub(super) fn delete_own_pod(&mut self, owner: &Object, pod: &Pod, cause: Cause) {
        self.end_pod(pod.key(), cause, None);
        let message = match owner.kind {
            Kind::StatefulSet => format!("delete Pod {} in StatefulSet {} successful", pod.name(), owner.meta.key.name),
            _ => format!("Deleted pod: {}", pod.name()),
        };
        self.record(source(owner), &owner.kind, &owner.meta, "SuccessfulDelete", message);
    }

    fn is_looping(&mut self, owner: &Object) -> bool {
        let size = if owner.kind == Kind::DaemonSet { self.snapshot.nodes().len() } else { owner.replicas() as usize };
        let identity = (owner.kind.clone(), owner.meta.key.clone());
        if self.churn.stillborn.get(&owner.meta.uid).is_some_and(|lost| *lost > MAX_STILLBORN + 2 * size)
            && self.churn.stopped.insert(identity.clone())
        {
            self.notices.push(format!(
                "The pods of {}/{} end as soon as they are made, over and over. A real cluster would spin like this for \
                 ever; here the loop is stopped until you next change something.",
                owner.kind.qualified(),
                owner.meta.key.name
            ));
        }
        self.churn.stopped.contains(&identity)
    }

    pub(in crate::cluster) fn resume_looping_owners(&mut self) {
        for (kind, key) in std::mem::take(&mut self.churn.stopped) {
            self.work_queue.push(Work::Sync(kind, key));
        }
    }

    /// Ready for at least the owner's `minReadySeconds`. If it is only a matter of time, the owner is synced then.
    pub(super) fn is_available(&mut self, owner: &Object, pod: &Pod) -> bool {
        pod.ready_since.is_some_and(|since| self.has_proved_itself(owner, since))
    }

    /// Of the pods that count: how many are ready, and how many of those are available.
    pub(super) fn count_ready(
        &mut self,
        owner: &Object,
        owned_pods: &OwnedPods,
        counts: fn(Standing) -> bool,
    ) -> (usize, usize) {
        let ready = owned_pods.how_many(&|_, standing| standing.ready && counts(standing));
        let recent = owned_pods.ready_after(self.now - owner.min_ready).filter(|((_, standing), _)| counts(*standing));
        let unproved = recent.filter(|((since, _), _)| !self.has_proved_itself(owner, *since));
        (ready, ready - unproved.map(|(_, count)| count).sum::<usize>())
    }

    fn has_proved_itself(&mut self, owner: &Object, ready_since: Seconds) -> bool {
        let from = ready_since + owner.min_ready;
        if from > self.now {
            self.work_queue.set_timer_by(from, Work::Sync(owner.kind.clone(), owner.meta.key.clone()));
        }
        from <= self.now
    }

    pub(super) fn set_status(&mut self, owner: &Object, mut status: Json) {
        self.edit_object(&owner.kind, &owner.meta.key, |_, tree| {
            status.set("observedGeneration", tree.at("metadata.generation"));
            tree.set("status", status);
        });
    }
}
