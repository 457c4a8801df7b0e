//! The StatefulSet controller: pods with fixed names, made, removed and updated in order.

use std::ops::Range;

use super::{
    Controller, Reconciler,
    owner::{MAX_DELETED, MAX_MADE, pod_from, unless_zero},
    revisions::REVISION_HASH,
};
use crate::{
    api::{Json, Kind, Labels, NamespacedName, Object, POD_INDEX, POD_NAME, Seconds, defaults, object},
    cluster::{
        Cause, Cluster,
        apiserver::watch::WatchEvent,
        owner_index::{OwnedPods, Seat},
        work_queue::Stage,
    },
};

struct Plan<'a> {
    set: &'a Object,
    wanted: Range<i64>,
    /// As it was when the sync began.
    owned_pods: OwnedPods,
    /// A pod that has been well since then is available.
    proved_by: Seconds,
    /// `OrderedReady`: one change at a time, and only while all is well.
    in_order: bool,
    /// Ordinals from here up get the newest template.
    partition: i64,
    current: String,
    newest: String,
}

impl Plan<'_> {
    fn is_healthy(&self, seat: &Seat) -> bool {
        seat.well_since.is_some_and(|since| since <= self.proved_by)
    }

    fn seats_from(&self, ordinal: i64) -> impl Iterator<Item = (i64, &Seat)> {
        self.owned_pods.seats.onward(&(ordinal, NamespacedName::default())).map(|((ordinal, _), seat)| (*ordinal, seat))
    }
}

pub const CONTROLLER: Controller = Controller {
    name: "statefulset-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::StatefulSet, stage: Stage::Pods, sync: Cluster::sync_stateful_set }),
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        cluster.queue_owner_or_adopters(&Kind::StatefulSet, &pod.meta);
    }

    // A StatefulSet may have been refused this pod's name, and keeps asking for it.
    if let WatchEvent::Pod { old: Some(gone), new: None, .. } = event
        && let Some((name, _)) = gone.name().rsplit_once('-')
        && let Some(set) = cluster.store.get(&Kind::StatefulSet, &gone.key().beside(&name.into())).cloned()
    {
        cluster.queue_sync(&set);
    }
}

impl Cluster {
    fn sync_stateful_set(&mut self, set: &Object) {
        let spec = &set.tree["spec"];
        let (first, newest) =
            (spec.at("ordinals.start").count(), format!("{}-{}", set.meta.key.name, self.record_revision(set)));
        let plan = Plan {
            set,
            owned_pods: self.claim_pods(set),
            proved_by: self.now - set.min_ready,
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

    /// Whether the sync may go on. A name is reused only once its old pod is gone.
    fn fill_ordinals(&mut self, plan: &Plan) -> bool {
        let (mut changes, mut seats) = (0, plan.seats_from(plan.wanted.start).peekable());
        for ordinal in plan.wanted.clone() {
            match std::iter::from_fn(|| seats.next_if(|(own, _)| *own == ordinal)).last().map(|(_, seat)| seat) {
                Some(seat) if plan.is_healthy(seat) => continue,
                Some(seat) if seat.pod.is_finished() => self.delete_own_pod(plan.set, &seat.pod, Cause::Replaced),
                Some(_) if !plan.in_order => continue,
                Some(_) => {}
                None if self.create_pod(plan.set, self.stateful_pod(plan, ordinal)).is_ok() => {}
                None => return false,
            }
            changes += 1;
            if plan.in_order || changes == MAX_MADE {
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
        *labels.slot(POD_INDEX) = ordinal.to_string().into();
        *labels.slot(POD_NAME) = name.clone();
        pod.set("spec.hostname", &name);
        pod.set("spec.subdomain", set.tree.at("spec.serviceName"));
        defaults::add_claim_volumes(pod.slot("spec"), set.tree.at("spec.volumeClaimTemplates"), name.str());
        pod.set("metadata.name", name);
        pod
    }

    fn remove_surplus(&mut self, plan: &Plan) -> bool {
        let below = plan.seats_from(i64::MIN).take_while(|(ordinal, _)| *ordinal < plan.wanted.start);
        let surplus: Vec<&Seat> = below.chain(plan.seats_from(plan.wanted.end)).map(|(_, seat)| seat).collect();
        let (lowest_unhealthy, mut deleted) = (surplus.iter().position(|seat| !plan.is_healthy(seat)), 0);
        for (index, seat) in surplus.iter().enumerate().rev() {
            let (pod, may_go) = (&seat.pod, !plan.in_order || plan.is_healthy(seat) || lowest_unhealthy == Some(index));
            if may_go && !pod.is_terminating() {
                self.delete_own_pod(plan.set, pod, Cause::ScaledDown);
                deleted += 1;
            }
            if plan.in_order || deleted == MAX_DELETED {
                return false;
            }
        }
        true
    }

    /// Replaces the highest outdated pod, once all above it are well.
    fn update_next(&mut self, plan: &Plan) {
        let (mut above, mut newest) = (plan.wanted.end, None::<&Labels>);
        for ((ordinal, _), seat) in plan.owned_pods.seats.iter().rev().skip_while(|((it, _), _)| *it >= plan.wanted.end)
        {
            if *ordinal < plan.partition || *ordinal + 1 < std::mem::replace(&mut above, *ordinal) {
                return;
            }
            let is_newest = newest.is_some_and(|labels| labels.are_shared_with(&seat.labels))
                || seat.labels.get(REVISION_HASH) == Some(&plan.newest);
            if !is_newest && seat.pod.is_active() {
                return self.delete_own_pod(plan.set, &seat.pod, Cause::Replaced);
            }
            if !plan.is_healthy(seat) {
                return;
            }
            newest = Some(&seat.labels);
        }
    }

    fn report_stateful_set(&mut self, plan: &Plan) {
        let owned_pods = self.owned_pods(&plan.set.meta);
        let at = |revision: &str| {
            owned_pods
                .how_many(&|labels, standing| !standing.terminating && labels.get(REVISION_HASH) == Some(revision))
        };
        let (ready, available) = self.count_ready(plan.set, &owned_pods, |_| true);
        let done = [at(&plan.newest), ready, owned_pods.pods.len()] == [plan.set.replicas() as usize; 3];
        let current = if done { &plan.newest } else { &plan.current };
        let status = object! {
            "replicas" => owned_pods.pods.len(),
            "readyReplicas" => unless_zero(ready),
            "availableReplicas" => available,
            "currentReplicas" => unless_zero(at(current)),
            "updatedReplicas" => unless_zero(at(&plan.newest)),
            "currentRevision" => current.as_str(),
            "updateRevision" => plan.newest.as_str(),
            "collisionCount" => 0,
        };
        self.set_status(plan.set, status);
    }
}
