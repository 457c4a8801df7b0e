//! One file for each controller, and their table. A controller watches writes and queues work. Its sync then looks at
//! the state as it is, and takes one step towards what is wanted.

pub mod daemon_set;
pub mod deployment;
mod deployment_scaling;
mod deployment_status;
mod disruption;
mod garbage_collector;
mod job;
pub mod node_lifecycle;
pub mod owner;
mod replica_set;
pub mod revisions;
mod stateful_set;
mod taint_eviction;

use super::{
    Cluster,
    apiserver::watch::WatchEvent,
    work_queue::{Stage, Work},
};
use crate::api::{Kind, NamespacedName, Object};

pub struct Controller {
    /// The source of its events.
    pub name: &'static str,
    /// Sees every write, and queues the work that follows from it.
    pub watch: fn(&mut Cluster, &WatchEvent),
    pub reconciler: Option<Reconciler>,
}

/// What `Work::Sync` does for one kind. A change to an object's spec or metadata queues it without any `watch`.
pub struct Reconciler {
    pub kind: Kind,
    pub stage: Stage,
    pub sync: fn(&mut Cluster, &Object),
}

/// Each write is shown to the controllers in this order.
pub const CONTROLLERS: &[Controller] = &[
    taint_eviction::CONTROLLER,
    node_lifecycle::CONTROLLER,
    replica_set::CONTROLLER,
    stateful_set::CONTROLLER,
    daemon_set::CONTROLLER,
    job::CONTROLLER,
    deployment::CONTROLLER,
    disruption::CONTROLLER,
    garbage_collector::CONTROLLER,
];

pub fn controller_for(kind: &Kind) -> Option<&'static Controller> {
    CONTROLLERS.iter().find(|controller| controller.reconciler.as_ref().is_some_and(|own| own.kind == *kind))
}

pub fn reconciler_for(kind: &Kind) -> Option<&'static Reconciler> {
    controller_for(kind)?.reconciler.as_ref()
}

impl Cluster {
    pub(super) fn perform(&mut self, work: Work) {
        match work {
            Work::Sync(kind, key) => self.reconcile(&kind, &key),
            Work::JobBackoff(key) => self.reconcile(&Kind::Job, &key),
            Work::ProgressDeadline(key) => self.miss_progress_deadline(&key),
            Work::NodeSilent(node) => self.mark_unreachable(&node),
            Work::NodeTaints(node) => self.mirror_conditions_as_taints(&node),
            Work::ZoneHealth => self.taint_failed_nodes(),
            Work::TaintEviction(pod) => self.judge_by_taints(&pod),
            Work::EvictionDue(pod) => self.evict_by_deadline(&pod),
            Work::Collect(namespace, owner) => self.collect_children(&namespace, &owner),
            Work::Namespace(name) => self.empty_namespace(&name),
            Work::PodGc(node) => self.collect_pods_on(&node),
            Work::Flush => self.flush_unschedulable(),
            Work::Schedule => self.schedule_next(),
            Work::Kubelet(pod) => self.tend(&pod),
        }
    }

    fn reconcile(&mut self, kind: &Kind, key: &NamespacedName) {
        let Some(object) = self.store.get(kind, key).cloned() else { return };
        // Only a dump holds an owner that is being deleted, and such an owner makes no pods.
        if let Some(reconciler) = reconciler_for(kind)
            && object.meta.deletion.is_none()
        {
            (reconciler.sync)(self, &object);
        }
    }
}
