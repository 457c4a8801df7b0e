//! The StatefulSet controller: pods with fixed names, made, removed and updated in order.

use std::ops::Range;

use super::{
    Controller, Reconciler,
    owner::{self, MAX_CREATED, MAX_DELETED, pod_from, unless_zero},
    revisions::{self, REVISION_HASH},
    stateful_set_claims as claims,
};
use crate::{
    api::{
        Feature, Json, Kind, Labels, NamespacedName, Object, POD_INDEX, POD_NAME, Phase, Seconds, defaults, object,
        scaled,
    },
    cluster::{
        Cause, Cluster,
        apiserver::watch::{self, WatchEvent},
        owner_index::{OwnedPods, StatefulPod},
        work_queue::Stage,
    },
};

/// What one sync works from.
struct Plan<'a> {
    set: &'a Object,
    wanted: Range<i64>,
    /// As it was when the sync began.
    owned_pods: OwnedPods,
    /// Now, less `minReadySeconds`.
    available_if_ready_by: Seconds,
    /// `OrderedReady`: one change at a time, and only while every pod is healthy.
    in_order: bool,
    /// Ordinals from here up get the newest template.
    partition: i64,
    /// The name of the revision from before the update.
    current: String,
    /// The name of the revision of the present template.
    newest: String,
}

impl Plan<'_> {
    fn is_healthy(&self, member: &StatefulPod) -> bool {
        member.ready_since.is_some_and(|since| since <= self.available_if_ready_by)
    }

    fn pods_from(&self, ordinal: i64) -> impl Iterator<Item = (i64, &StatefulPod)> {
        self.owned_pods
            .by_ordinal
            .onward(&(ordinal, NamespacedName::default()))
            .map(|((ordinal, _), member)| (*ordinal, member))
    }
}

pub const CONTROLLER: Controller = Controller {
    name: "statefulset-controller",
    watch,
    reconciler: Some(Reconciler { kind: Kind::StatefulSet, stage: Stage::Pods, sync }),
    tasks: &[],
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        watch::queue_owner_or_adopters(cluster, &Kind::StatefulSet, &pod.meta);
    }

    // A StatefulSet may have been refused this pod's name, and keeps asking for it.
    if let WatchEvent::Pod { old: Some(gone), new: None, .. } = event
        && let Some((name, _)) = gone.name().rsplit_once('-')
        && let Some(set) = cluster.store.get(&Kind::StatefulSet, &gone.key().beside(&name.into())).cloned()
    {
        watch::queue_sync(cluster, &set);
    }

    // A set may be waiting for this claim to go, or have a Pending pod that needs a new one.
    if let WatchEvent::Object { old: Some(gone), new: None } = event
        && gone.kind == Kind::PersistentVolumeClaim
        && let Some((stem, _)) = gone.meta.key.name.rsplit_once('-')
    {
        let sets = cluster.store.in_namespace(&Kind::StatefulSet, &gone.meta.key.namespace);
        for set in sets.filter(|set| stem.ends_with(&*set.meta.key.name)).cloned().collect::<Vec<_>>() {
            watch::queue_sync(cluster, &set);
        }
    }
}

fn sync(cluster: &mut Cluster, set: &Object) {
    let spec = &set.tree["spec"];
    let first = spec.at("ordinals.start").count();
    let newest = format!("{}-{}", set.meta.key.name, revisions::record(cluster, set));
    let plan = Plan {
        set,
        owned_pods: owner::claim_pods(cluster, set),
        available_if_ready_by: cluster.now - set.min_ready,
        wanted: first..first + set.replicas(),
        in_order: spec["podManagementPolicy"].str() != "Parallel",
        partition: first + spec.at("updateStrategy.rollingUpdate.partition").count(),
        current: set.tree.at("status.currentRevision").some_text().map_or(newest.clone(), |name| name.to_string()),
        newest,
    };
    // Only a new spec can change which pods are surplus, or what becomes of their claims.
    if !spec["volumeClaimTemplates"].is_null()
        && set.status("observedGeneration") != set.tree.at("metadata.generation").count()
    {
        for (ordinal, member) in plan.pods_from(i64::MIN) {
            claims::apply_retention(cluster, set, &member.pod, !plan.wanted.contains(&ordinal));
        }
    }
    if fill_ordinals(cluster, &plan)
        && remove_surplus(cluster, &plan)
        && spec.at("updateStrategy.type").str() != "OnDelete"
    {
        if cluster.kubernetes.has(Feature::STATEFUL_SET_MAX_UNAVAILABLE) {
            update_several(cluster, &plan);
        } else {
            update_next(cluster, &plan);
        }
    }
    update_status(cluster, &plan);
}

/// Creates the missing pods, and returns whether the sync may go on. A name is reused only once its old pod is gone.
fn fill_ordinals(cluster: &mut Cluster, plan: &Plan) -> bool {
    let mut changes = 0;
    // If every ready pod is available, the walk can start at the first ordinal that has none.
    let first = match plan.owned_pods.ready_after(plan.available_if_ready_by).next() {
        None => plan.owned_pods.first_unready_ordinal(plan.wanted.start),
        Some(_) => plan.wanted.start,
    };
    let mut by_ordinal = plan.pods_from(first).peekable();
    for ordinal in first..plan.wanted.end {
        let mut found = None;
        while let Some((_, member)) = by_ordinal.next_if(|(own, _)| *own == ordinal) {
            found = Some(member);
        }
        if let Some(member) = found.filter(|member| member.ready_since.is_none())
            && member.pod.phase == Phase::Pending
            && !member.pod.is_terminating()
        {
            claims::create_missing(cluster, plan.set, member.pod.name()).ok();
        }
        match found {
            Some(member) if plan.is_healthy(member) => continue,
            Some(member) if member.pod.is_finished() => {
                owner::delete_own_pod(cluster, plan.set, &member.pod, Cause::Replaced)
            }
            // It is still starting or stopping.
            Some(_) if plan.in_order => return false,
            Some(_) => continue,
            None => {
                let pod = new_pod(cluster, plan, ordinal);
                if !claims::prepare_for(cluster, plan.set, pod.at("metadata.name").str())
                    || owner::create_pod(cluster, plan.set, pod).is_err()
                {
                    return false;
                }
            }
        }
        changes += 1;
        if plan.in_order || changes == MAX_CREATED {
            return false;
        }
    }
    true
}

fn new_pod(cluster: &Cluster, plan: &Plan, ordinal: i64) -> Json {
    let set = plan.set;
    // A rolling update without a partition keeps the old template for as many ordinals as still have it.
    let strategy = set.tree.at("spec.updateStrategy");
    let first_updated = match (strategy["type"].str(), strategy["rollingUpdate"].is_null()) {
        ("RollingUpdate", true) => plan.wanted.start + set.status("currentReplicas"),
        _ => plan.partition,
    };
    let history = if ordinal < first_updated { revisions::history(cluster, set) } else { Vec::new() };
    let (revision, template) = match history.iter().find(|old| old.name == plan.current) {
        Some(old) => (&old.name, &old.template),
        _ => (&plan.newest, set.tree.at("spec.template")),
    };
    let mut pod = pod_from(set, template);
    let name = Json::from(format!("{}-{ordinal}", set.meta.key.name));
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

/// Deletes the pods outside the wanted ordinals, highest first, and returns whether the sync may go on.
fn remove_surplus(cluster: &mut Cluster, plan: &Plan) -> bool {
    let below = plan.pods_from(i64::MIN).take_while(|(ordinal, _)| *ordinal < plan.wanted.start);
    let surplus: Vec<&StatefulPod> = below.chain(plan.pods_from(plan.wanted.end)).map(|(_, member)| member).collect();
    let lowest_unhealthy = surplus.iter().position(|member| !plan.is_healthy(member));
    let mut deleted = 0;
    for (index, member) in surplus.iter().enumerate().rev() {
        let pod = &member.pod;
        let may_go = !plan.in_order || plan.is_healthy(member) || lowest_unhealthy == Some(index);
        if may_go && !pod.is_terminating() {
            owner::delete_own_pod(cluster, plan.set, pod, Cause::ScaledDown);
            deleted += 1;
        }
        if plan.in_order || deleted == MAX_DELETED {
            return false;
        }
    }
    true
}

/// Replaces the highest outdated pod, once all above it are there and healthy.
fn update_next(cluster: &mut Cluster, plan: &Plan) {
    let mut above = plan.wanted.end;
    // Labels that are known to be of the newest revision. Comparing their pointer saves a look-up for each pod.
    let mut newest: Option<&Labels> = None;
    let highest_first = plan.owned_pods.by_ordinal.iter().rev();
    for ((ordinal, _), member) in highest_first.skip_while(|((ordinal, _), _)| *ordinal >= plan.wanted.end) {
        let has_gap_above = *ordinal + 1 < above;
        if *ordinal < plan.partition || has_gap_above {
            return;
        }
        above = *ordinal;
        let is_newest = newest.is_some_and(|labels| labels.are_shared_with(&member.labels))
            || member.labels.get(REVISION_HASH) == Some(&plan.newest);
        if !is_newest && member.pod.is_active() {
            return owner::delete_own_pod(cluster, plan.set, &member.pod, Cause::Replaced);
        }
        if !plan.is_healthy(member) {
            return;
        }
        newest = Some(&member.labels);
    }
}

/// Replaces the highest outdated pods, as far as `maxUnavailable` allows. One that is down already costs nothing.
fn update_several(cluster: &mut Cluster, plan: &Plan) {
    let limit = plan.set.tree.at("spec.updateStrategy.rollingUpdate.maxUnavailable");
    let wanted = plan.pods_from(plan.wanted.start).take_while(|(ordinal, _)| *ordinal < plan.wanted.end);
    let members: Vec<(i64, &StatefulPod)> = wanted.collect();
    let available = members.iter().filter(|(_, member)| plan.is_healthy(member)).count() as i64;
    let mut room = scaled(limit, plan.set.replicas(), false).max(1) - (plan.set.replicas() - available);
    let is_outdated = |(ordinal, member): &&(i64, &StatefulPod)| {
        *ordinal >= plan.partition && member.labels.get(REVISION_HASH) != Some(&plan.newest) && member.pod.is_active()
    };
    for (_, member) in members.iter().rev().filter(is_outdated).take(MAX_DELETED) {
        if plan.is_healthy(member) {
            if room <= 0 {
                continue;
            }
            room -= 1;
        }
        owner::delete_own_pod(cluster, plan.set, &member.pod, Cause::Replaced);
    }
}

fn update_status(cluster: &mut Cluster, plan: &Plan) {
    let owned_pods = cluster.owned_pods(&plan.set.meta);
    let at = |revision: &str| {
        owned_pods.count_where(&|labels, state| !state.terminating && labels.get(REVISION_HASH) == Some(revision))
    };
    let (ready, available) = owner::count_ready(cluster, plan.set, &owned_pods, |_| true);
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
    owner::set_status(cluster, plan.set, status);
}
