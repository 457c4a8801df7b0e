//! cluster-autoscaler 1.34: what it remembers, and its loop.

mod balancing;
mod drain;
mod drainability;
mod expander;
pub mod options;
mod packing;
mod scale_down;
mod scale_up;
mod scan;
mod template;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{
    node_group::group_of,
    nodes::has_taint,
    note_change, removal,
    simulation::Template,
    verdict::{ScaleDownVerdict, ScaleUpVerdict},
};
use crate::{
    api::{NamespacedName, Pod, Seconds, Taint, Text},
    cluster::{Cluster, controllers::Task, work_queue::Stage},
};
pub use drain::advance_removal;
use options::AutoscalerOptions;
use scan::Scan;

pub const NAME: &str = "cluster-autoscaler";
pub const DELETION_CANDIDATE: &str = "DeletionCandidateOfClusterAutoscaler";
pub const TO_BE_DELETED: &str = "ToBeDeletedByClusterAutoscaler";

pub type Times = BTreeMap<Text, Seconds>;

/// All of this is lost when the program stops.
#[derive(Clone, Default)]
pub struct Autoscaler {
    pub options: AutoscalerOptions,
    /// Scans fall on whole intervals after this.
    pub started: Seconds,
    pub last_scan: Seconds,
    /// By group: the last node that served as its template.
    pub remembered: BTreeMap<Text, Template>,
    /// By group: when it last grew, and when it last began to shrink.
    pub scaled_up: Times,
    pub scaled_down: Times,
    /// By group: by when the nodes that were asked for must have started.
    pub requests: Times,
    /// By group: until when it may not grow, since its nodes did not start in time.
    pub backoff: Times,
    /// By node: since when it could go.
    pub unneeded: Times,
    /// By node: when it is looked at again, after it was found that it cannot go.
    pub unremovable: Times,
    /// The unremovable nodes for which another look would find the same. No timer is set for those looks.
    pub still_blocked: BTreeSet<Text>,
}

impl Autoscaler {
    /// The first scan at or after this time.
    fn scan_from(&self, time: Seconds) -> Seconds {
        time + (self.started - time).rem_euclid(self.options.scan_interval)
    }
}

/// A scan comes last in its second, and so sees what the scheduler has done.
pub const SCAN: Task = Task::new("autoscaler-scan", Stage::Kubelet, run);
/// A scan that can only refresh an event or a remembered template.
pub const QUIET_SCAN: Task = Task { is_quiet: true, ..Task::new("autoscaler-quiet-scan", Stage::Kubelet, run) };

/// Starts it afresh with these options, or stops it. A drain that was under way is dropped either way.
pub fn set(cluster: &mut Cluster, options: Option<AutoscalerOptions>) {
    for task in [SCAN, QUIET_SCAN] {
        cluster.work_queue.cancel(&task.on(&NamespacedName::default()));
    }
    for (node, _) in cluster.autoscaling.removals.clone().iter().filter(|(_, removal)| removal.is_by_autoscaler()) {
        removal::end(cluster, node);
    }
    let started = cluster.now;
    cluster.autoscaling.autoscaler =
        options.map(|options| Arc::new(Autoscaler { options, started, ..Autoscaler::default() }));
    if let Some(autoscaler) = cluster.autoscaling.autoscaler.clone() {
        let marked = cluster.nodes().filter(|node| has_taint(node, TO_BE_DELETED) && group_of(cluster, node).is_some());
        for node in marked.cloned().collect::<Vec<_>>() {
            drain::unmark(cluster, node.name(), &autoscaler.options);
        }
    }
    note_change(cluster);
}

pub fn forget_group(cluster: &mut Cluster, name: &Text) {
    if let Some(autoscaler) = cluster.autoscaling.autoscaler.as_mut().map(Arc::make_mut) {
        autoscaler.remembered.remove(name);
        autoscaler.requests.remove(name);
        autoscaler.backoff.remove(name);
    }
}

pub fn is_startup_taint(cluster: &Cluster, taint: &Taint) -> bool {
    cluster.autoscaler().unwrap_or(&AutoscalerOptions::default()).is_startup_taint(taint)
}

/// Something has changed, so the next scan may matter.
pub fn plan_scan(cluster: &mut Cluster) {
    if let Some(autoscaler) = &cluster.autoscaling.autoscaler {
        cluster.work_queue.set_timer_by(autoscaler.scan_from(cluster.now + 1), SCAN.on(&NamespacedName::default()));
    }
}

// Until then the shell cannot start the autoscaler.
crate::task::linked_later! {
    static RUN_ONCE: fn(&mut Cluster, &NamespacedName) = run_once;
    pub fn link_scan;
}

fn run(cluster: &mut Cluster, key: &NamespacedName) {
    if let Some(run_once) = RUN_ONCE.get() {
        run_once(cluster, key);
    }
}

fn run_once(cluster: &mut Cluster, key: &NamespacedName) {
    // Both timers may fall on one second.
    if cluster.autoscaling.autoscaler.as_ref().is_none_or(|autoscaler| autoscaler.last_scan == cluster.now) {
        return;
    }
    for task in [SCAN, QUIET_SCAN] {
        cluster.work_queue.cancel(&task.on(key));
    }
    // The whole scan judges the cluster as it was at its start.
    let seen = cluster.clone();
    let mut scan = Scan::new(&seen);
    scan.state.last_scan = cluster.now;
    if scan.is_healthy {
        let awaits_young_pods = scale_up::run(cluster, &mut scan);
        if scan.state.options.scale_down_enabled {
            scale_down::run(cluster, &mut scan, awaits_young_pods);
        }
        if scan.state.options.enforce_node_group_min_size {
            scale_up::grow_to_minimums(cluster, &mut scan);
        }
    } else {
        scan.state.unneeded.clear();
        scan.state.still_blocked.clear();
    }
    for (task, deadlines) in [(SCAN, &scan.deadlines), (QUIET_SCAN, &scan.quiet_deadlines)] {
        if let Some(first) = deadlines.iter().filter(|at| **at > seen.now).min() {
            cluster.work_queue.set_timer_by(scan.state.scan_from(*first), task.on(key));
        }
    }
    cluster.autoscaling.autoscaler = Some(Arc::new(scan.state));
}

pub fn awaited_nodes(cluster: &Cluster) -> BTreeMap<Text, Text> {
    if cluster.autoscaling.groups.is_empty() { BTreeMap::new() } else { Scan::new(cluster).awaited }
}

/// `pods` are alike, and there is at least one.
pub fn scale_up_verdicts(
    cluster: &Cluster,
    pods: &[Arc<Pod>],
    is_wanted: &dyn Fn(&str) -> bool,
) -> Vec<ScaleUpVerdict> {
    if cluster.autoscaling.groups.is_empty() {
        return Vec::new();
    }
    let scan = Scan::of_nodes(cluster);
    let wanted = scan.groups.iter().filter(|group| is_wanted(&group.spec.name));
    wanted.map(|group| scale_up::verdict(&scan, group, pods)).collect()
}

/// For the nodes of groups, while the autoscaler runs.
pub fn scale_down_verdicts(cluster: &Cluster) -> BTreeMap<Text, ScaleDownVerdict> {
    if cluster.autoscaler().is_none() { BTreeMap::new() } else { scale_down::verdicts(&mut Scan::new(cluster)) }
}
