//! One file for each controller, and their table. A controller watches writes and queues work. Its sync then looks at
//! the state as it is, and takes one step towards what is wanted.

pub mod daemon_nodes;
pub mod daemon_set;
pub mod deployment;
mod deployment_scaling;
mod deployment_status;
pub mod disruption;
pub mod garbage_collector;
pub mod job;
pub mod loop_guard;
pub mod namespace;
pub mod node_lifecycle;
pub mod owner;
pub mod pod_gc;
pub mod refusals;
mod replica_set;
pub mod resource_quota;
pub mod revisions;
mod stateful_set;
mod stateful_set_claims;
pub mod taint_eviction;
pub mod volume;

use super::{
    Actor, Cluster,
    apiserver::watch::WatchEvent,
    autoscaling,
    work_queue::{Stage, Work},
};
use crate::api::{Kind, NamespacedName, Object, Text};

pub struct Controller {
    /// The source of its events.
    pub name: &'static str,
    /// Sees every write, and queues the work that follows from it.
    pub watch: fn(&mut Cluster, &WatchEvent),
    pub reconciler: Option<Reconciler>,
    pub tasks: &'static [Task],
}

/// Work other than the sync of one object. A controller queues it, or sets a timer for it, which saves then store.
pub struct Task {
    /// Unique among all tasks. Saves hold it, so it must not change.
    pub name: &'static str,
    pub stage: Stage,
    /// It only refreshes a message, and so is no reason to keep a clock running.
    pub is_quiet: bool,
    /// Gets the key that was given to `on`.
    pub run: fn(&mut Cluster, &NamespacedName),
}

impl Task {
    pub const fn new(name: &'static str, stage: Stage, run: fn(&mut Cluster, &NamespacedName)) -> Task {
        Task { name, stage, is_quiet: false, run }
    }

    pub fn on(&self, key: &NamespacedName) -> Work {
        Work::Task(TaskId::named(self.name).expect("a controller lists each of its tasks"), key.clone())
    }

    /// For a node or a namespace.
    pub fn on_name(&self, name: &Text) -> Work {
        self.on(&NamespacedName { namespace: Text::default(), name: name.clone() })
    }
}

/// A task's place in `CONTROLLERS`. Timers that are due in the same second fire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TaskId {
    controller: usize,
    task: usize,
}

impl TaskId {
    pub fn named(name: &str) -> Option<TaskId> {
        CONTROLLERS.iter().enumerate().find_map(|(controller, row)| {
            let task = row.tasks.iter().position(|task| task.name == name)?;
            Some(TaskId { controller, task })
        })
    }

    pub fn actor(self) -> Actor {
        match autoscaling::CLOUD_TASKS.contains(&self.task().name) {
            true => Actor::Cloud,
            false => Actor::Controller(CONTROLLERS[self.controller].name),
        }
    }

    pub fn task(self) -> &'static Task {
        &CONTROLLERS[self.controller].tasks[self.task]
    }
}

/// What `Work::Sync` does for one kind. A change to an object's spec or metadata queues it without any `watch`.
pub struct Reconciler {
    pub kind: Kind,
    pub stage: Stage,
    pub sync: fn(&mut Cluster, &Object),
}

/// Each write is shown to the controllers in this order.
pub const CONTROLLERS: &[Controller] = &[
    node_lifecycle::CONTROLLER,
    taint_eviction::CONTROLLER,
    replica_set::CONTROLLER,
    stateful_set::CONTROLLER,
    daemon_set::CONTROLLER,
    job::CONTROLLER,
    deployment::CONTROLLER,
    disruption::CONTROLLER,
    garbage_collector::CONTROLLER,
    namespace::CONTROLLER,
    pod_gc::CONTROLLER,
    resource_quota::CONTROLLER,
    volume::binder::CONTROLLER,
    volume::ephemeral::CONTROLLER,
    volume::protection::CONTROLLER,
    volume::reclaim::CONTROLLER,
    autoscaling::CONTROLLER,
    autoscaling::karpenter::CONTROLLER,
];

pub fn controller_for(kind: &Kind) -> Option<&'static Controller> {
    CONTROLLERS.iter().find(|controller| controller.reconciler.as_ref().is_some_and(|own| own.kind == *kind))
}

pub fn reconciler_for(kind: &Kind) -> Option<&'static Reconciler> {
    controller_for(kind)?.reconciler.as_ref()
}

pub(super) fn reconcile(cluster: &mut Cluster, kind: &Kind, key: &NamespacedName) {
    let Some(object) = cluster.store.get(kind, key).cloned() else { return };
    // Only a dump holds an owner that is being deleted, and such an owner makes no pods.
    if let Some(reconciler) = reconciler_for(kind)
        && object.meta.deletion.is_none()
    {
        refusals::forget(cluster, kind, key);
        (reconciler.sync)(cluster, &object);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_tasks_have_the_same_name() {
        let names: Vec<&str> = CONTROLLERS.iter().flat_map(|row| row.tasks).map(|task| task.name).collect();
        assert_eq!(names.iter().collect::<std::collections::BTreeSet<_>>().len(), names.len(), "{names:?}");
    }
}
