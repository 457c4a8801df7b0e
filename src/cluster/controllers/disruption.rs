//! The disruption controller: works out how many evictions each PodDisruptionBudget allows.

use std::{collections::BTreeMap, sync::Arc};

use super::{Controller, Reconciler, owner};
use crate::{
    api::{Kind, NamespacedName, Object, Pod, SharedMap, Text, object, scaled},
    cluster::{
        Cluster,
        apiserver::{
            conditions,
            watch::{self, WatchEvent},
        },
        work_queue::Stage,
    },
    task::budget,
};

/// The pods that a budget selects.
#[derive(Default)]
struct Covered {
    all: i64,
    healthy: i64,
    /// One of them for each owner.
    samples: SharedMap<NamespacedName, Arc<Pod>>,
}

pub const CONTROLLER: Controller = Controller {
    name: "controllermanager",
    watch,
    reconciler: Some(Reconciler { kind: Kind::PodDisruptionBudget, stage: Stage::Budgets, sync }),
    tasks: &[],
};

fn watch(cluster: &mut Cluster, event: &WatchEvent) {
    for pod in event.recounted_pods() {
        watch::queue_selecting(cluster, &Kind::PodDisruptionBudget, &pod.meta);
    }
    // A budget in percent follows the replicas of its pods' owners.
    if let Some(owner) = event.respecified_object()
        && owner.kind.is_workload()
    {
        queue_budgets_over(cluster, owner);
    }
}

fn queue_budgets_over(cluster: &mut Cluster, owner: &Object) {
    if cluster.store.in_namespace(&Kind::PodDisruptionBudget, &owner.meta.key.namespace).next().is_none() {
        return;
    }
    let mut pods = cluster.pods_of(&owner.meta);
    if owner.kind == Kind::Deployment {
        for set in cluster.children(&owner.meta, &Kind::ReplicaSet) {
            pods.extend(cluster.pods_of(&set.meta));
        }
    }
    pods.dedup_by(|a, b| a.meta.labels == b.meta.labels);
    for pod in pods {
        watch::queue_selecting(cluster, &Kind::PodDisruptionBudget, &pod.meta);
    }
}

pub fn sync(cluster: &mut Cluster, budget: &Object) {
    let Covered { all, healthy, samples } = covered_by(cluster, budget);
    let min = budget.tree.at("spec.minAvailable");
    let max = budget.tree.at("spec.maxUnavailable");
    // The pods that are expected, and how many of them must be healthy.
    let counts = match min.int() {
        Some(least) => Ok((all, least)),
        None if !min.is_null() => expected_scale(cluster, &samples).map(|all| (all, scaled(min, all, true))),
        None if !max.is_null() => {
            expected_scale(cluster, &samples).map(|all| (all, (all - scaled(max, all, true)).max(0)))
        }
        None => Ok((0, 0)),
    };
    let (expected, desired) = counts.clone().unwrap_or((0, 0));
    let allowed = if expected == 0 { 0 } else { (healthy - desired).max(0) };
    let (verdict, reason, message) = match &counts {
        Err(why) => ("False", "SyncFailed", why.as_str()),
        Ok(_) if allowed > 0 => ("True", "SufficientPods", ""),
        Ok(_) => ("False", "InsufficientPods", ""),
    };
    let mut tree = budget.tree.clone();
    conditions::set(cluster, &mut tree, "DisruptionAllowed", verdict, reason, message);
    let status = object! {
        "expectedPods" => expected,
        "desiredHealthy" => desired,
        "currentHealthy" => if counts.is_ok() { healthy } else { 0 },
        "disruptionsAllowed" => allowed,
        "conditions" => tree.at("status.conditions"),
    };
    owner::set_status(cluster, budget, status);
}

fn covered_by(cluster: &Cluster, budget: &Object) -> Covered {
    let mut covered = Covered::default();
    let namespace = &budget.meta.key.namespace;
    let Some(selector) = &budget.selector else { return covered };
    let pods_by_owner = cluster.pods_by_owner.onward(&(namespace.clone(), Text::default()));
    let mut effort = 0;
    for ((_, owner), owned_pods) in pods_by_owner.take_while(|((own, _), _)| own == namespace) {
        effort += if owner.is_empty() || selector.looks_at_identity() { owned_pods.pods.len() } else { 1 };
        let all = owned_pods.count_matching(selector, |_| true);
        if all > 0 {
            covered.all += all as i64;
            covered.healthy += owned_pods.count_matching(selector, |pod| pod.ready && !pod.terminating) as i64;
            if let Some(pod) = owned_pods.pods.values().find(|pod| selector.matches(&pod.meta.labels)) {
                covered.samples.insert(pod.key().clone(), pod.clone());
            }
        }
    }
    budget::spend(effort / 10);
    covered
}

/// What the pods' owners ask for in all, or why one of them has no `replicas` to ask.
fn expected_scale(cluster: &Cluster, pods: &SharedMap<NamespacedName, Arc<Pod>>) -> Result<i64, String> {
    let mut owners = BTreeMap::new();
    for pod in pods.values().filter(|pod| pod.meta.owner.is_some()) {
        let owner = cluster.store.top_owner_of(&pod.meta);
        let owner = owner.ok_or_else(|| format!("found no controllers for pod {:?}", pod.name()))?;
        let unscalable = || format!("{} does not implement the scale subresource", owner.kind.resource());
        owners.insert(&owner.meta.uid, owner.tree.at("spec.replicas").int().ok_or_else(unscalable)?);
    }
    Ok(owners.values().sum())
}
