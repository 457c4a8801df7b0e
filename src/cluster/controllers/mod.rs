//! One file for each controller. Each looks at the state as it is and takes one step towards what is wanted.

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

use super::{Cluster, work_queue::Work};
use crate::api::{Kind, NamespacedName};

impl Cluster {
    pub(super) fn perform(&mut self, work: Work) {
        match work {
            Work::NodeSilent(node) => self.mark_unreachable(&node),
            Work::NodeTaints(node) => self.mirror_conditions_as_taints(&node),
            Work::ZoneHealth => self.taint_failed_nodes(),
            Work::TaintEviction(pod) => self.judge_by_taints(&pod),
            Work::EvictionDue(pod) => self.evict_by_deadline(&pod),
            Work::Collect(namespace, owner) => self.collect_children(&namespace, &owner),
            Work::Namespace(name) => self.empty_namespace(&name),
            Work::PodGc(node) => self.collect_pods_on(&node),
            Work::Sync(kind, key) => self.run_controller(&kind, &key),
            Work::JobBackoff(key) => self.run_controller(&Kind::Job, &key),
            Work::ProgressDeadline(key) => self.miss_progress_deadline(&key),
            Work::Flush => self.flush_unschedulable(),
            Work::Schedule => self.schedule_next(),
            Work::Kubelet(pod) => self.tend(&pod),
        }
    }

    fn run_controller(&mut self, kind: &Kind, key: &NamespacedName) {
        // Only a dump holds an owner that is being deleted, and such a one makes no pods.
        let Some(object) = self.store.get(kind, key).filter(|it| it.meta.deletion.is_none()).cloned() else { return };
        match kind {
            Kind::ReplicaSet => self.sync_replica_set(&object),
            Kind::Deployment => self.sync_deployment(&object),
            Kind::StatefulSet => self.sync_stateful_set(&object),
            Kind::DaemonSet => self.sync_daemon_set(&object),
            Kind::Job => self.sync_job(&object),
            Kind::PodDisruptionBudget => self.sync_budget(&object),
            _ => {}
        }
    }
}
