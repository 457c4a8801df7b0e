//! The StatefulSet controller: pods with fixed names, made, removed and updated in order.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use super::{
    owner::{pod_from, unless_zero},
    revisions::REVISION_HASH,
};
use crate::{
    api::{Json, Object, Pod, defaults, object},
    cluster::{Cause, Cluster},
};

pub fn ordinal(set: &Object, pod: &Pod) -> Option<i64> {
    pod.name().strip_prefix(&*set.meta.key.name)?.strip_prefix('-')?.parse().ok()
}

struct Plan<'a> {
    set: &'a Object,
    pods: BTreeMap<i64, Arc<Pod>>,
    wanted: Range<i64>,
    /// `OrderedReady`: one change at a time, and only while all is well.
    in_order: bool,
    /// Ordinals from here up get the newest template.
    partition: i64,
    current: String,
    newest: String,
}

impl Cluster {
    pub(super) fn sync_stateful_set(&mut self, set: &Object) {
        let spec = &set.tree["spec"];
        let (first, newest) =
            (spec.at("ordinals.start").count(), format!("{}-{}", set.meta.key.name, self.record_revision(set)));
        let plan = Plan {
            set,
            pods: self.claim_pods(set).into_iter().filter_map(|pod| Some((ordinal(set, &pod)?, pod))).collect(),
            wanted: first..first + set.replicas(),
            in_order: spec["podManagementPolicy"].str() != "Parallel",
            partition: first + spec.at("updateStrategy.rollingUpdate.partition").count(),
            current: set.tree.at("status.currentRevision").some_text().map_or(newest.clone(), |name| name.to_string()),
            newest,
        };
        if self.fill_ordinals(&plan) && self.remove_surplus(&plan) && spec.at("updateStrategy.type").str() != "OnDelete"
        {
            self.update_next(&plan);
        }
        self.report_stateful_set(&plan);
    }

    fn is_healthy(&mut self, set: &Object, pod: &Pod) -> bool {
        pod.is_active() && self.is_available(set, pod)
    }

    /// Whether the sync may go on. A name is reused only once its old pod is gone.
    fn fill_ordinals(&mut self, plan: &Plan) -> bool {
        for ordinal in plan.wanted.clone() {
            match plan.pods.get(&ordinal) {
                Some(pod) if pod.is_finished() => self.delete_own_pod(plan.set, pod, Cause::Replaced),
                Some(pod) if self.is_healthy(plan.set, pod) => continue,
                Some(_) => {}
                None if self.create_pod(plan.set, self.stateful_pod(plan, ordinal)).is_ok() => {}
                None => return false,
            }
            if plan.in_order {
                return false;
            }
        }
        true
    }

    fn stateful_pod(&self, plan: &Plan, ordinal: i64) -> Json {
        let set = plan.set;
        // A rolling update without a partition keeps the old template for as many ordinals as still have it.
        let strategy = set.tree.at("spec.updateStrategy");
        let first_updated = match (strategy["type"].str(), strategy["rollingUpdate"].is_null()) {
            ("RollingUpdate", true) => plan.wanted.start + set.status("currentReplicas"),
            _ => plan.partition,
        };
        let held_back =
            (ordinal < first_updated).then(|| self.revisions(set).into_iter().find(|old| old.name == plan.current));
        let (revision, template) = match &held_back {
            Some(Some(old)) => (&old.name, &old.template),
            _ => (&plan.newest, set.tree.at("spec.template")),
        };
        let (mut pod, name) = (pod_from(set, template), Json::from(format!("{}-{ordinal}", set.meta.key.name)));
        let labels = pod.slot_at("metadata.labels");
        labels.set(REVISION_HASH, revision.as_str());
        *labels.slot("apps.kubernetes.io/pod-index") = ordinal.to_string().into();
        *labels.slot("statefulset.kubernetes.io/pod-name") = name.clone();
        pod.set("spec.hostname", &name);
        pod.set("spec.subdomain", set.tree.at("spec.serviceName"));
        defaults::add_claim_volumes(pod.slot("spec"), set.tree.at("spec.volumeClaimTemplates"), name.str());
        pod.set("metadata.name", name);
        pod
    }

    fn remove_surplus(&mut self, plan: &Plan) -> bool {
        let surplus: Vec<_> =
            plan.pods.iter().filter(|(ordinal, _)| !plan.wanted.contains(ordinal)).map(|(_, pod)| pod).collect();
        let lowest_unhealthy = surplus.iter().position(|pod| !self.is_healthy(plan.set, pod));
        for (index, pod) in surplus.iter().enumerate().rev() {
            let may_go = !plan.in_order || self.is_healthy(plan.set, pod) || lowest_unhealthy == Some(index);
            if may_go && !pod.is_terminating() {
                self.delete_own_pod(plan.set, pod, Cause::ScaledDown);
            }
            if plan.in_order {
                return false;
            }
        }
        true
    }

    /// Replaces the highest outdated pod, once all above it are well.
    fn update_next(&mut self, plan: &Plan) {
        for ordinal in (plan.partition..plan.wanted.end).rev() {
            let Some(pod) = plan.pods.get(&ordinal) else { return };
            if pod.meta.labels.get(REVISION_HASH) != Some(&plan.newest) && pod.is_active() {
                return self.delete_own_pod(plan.set, pod, Cause::Replaced);
            }
            if !self.is_healthy(plan.set, pod) {
                return;
            }
        }
    }

    fn report_stateful_set(&mut self, plan: &Plan) {
        let pods = self.pods_of(&plan.set.meta);
        let at = |revision: &str| {
            pods.iter()
                .filter(|pod| !pod.is_terminating() && pod.meta.labels.get(REVISION_HASH) == Some(revision))
                .count()
        };
        let ready = pods.iter().filter(|pod| pod.is_ready()).count();
        let done = [at(&plan.newest), ready, pods.len()] == [plan.set.replicas() as usize; 3];
        let current = if done { &plan.newest } else { &plan.current };
        let status = object! {
            "replicas" => pods.len(),
            "readyReplicas" => unless_zero(ready),
            "availableReplicas" => pods.iter().filter(|pod| self.is_available(plan.set, pod)).count(),
            "currentReplicas" => unless_zero(at(current)),
            "updatedReplicas" => unless_zero(at(&plan.newest)),
            "currentRevision" => current.as_str(),
            "updateRevision" => plan.newest.as_str(),
            "collisionCount" => 0,
        };
        self.set_status(plan.set, status);
    }
}
