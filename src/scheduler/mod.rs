//! kube-scheduler's default profile: one attempt for one pod against a snapshot. An attempt changes nothing. Only the
//! phases in `binding` write, through a handle that the cluster gives them.

mod attempt;
mod binding;
mod candidate_node;
mod change;
mod filters;
mod plugin;
mod plugins;
mod pod_counts;
mod pre_check;
mod preemption;
mod refusal;
mod snapshot;
mod spread_counts;
mod topology;
mod verdict;
mod volume_conflict;

pub use attempt::{Cycle, Decision, Failure};
pub use binding::{Prepared, prepare_binding, unreserve};
pub use change::{Change, PluginSet};
pub use plugin::{Handle, Profile};
pub use plugins::{PROFILE, PROFILE_WITHOUT_VOLUMES, pod_topology_spread::exceeds_max_skew};
pub use preemption::{Candidate, Preemption, VictimSearch};
pub use refusal::{Refusal, Shortage};
pub use snapshot::{NodeInfo, Snapshot};
pub use spread_counts::{LeftOut, SpreadCounts};
pub use verdict::{NodeVerdict, Verdict};
pub use volume_conflict::{VolumeConflict, VolumeProblem};
#[cfg(test)]
pub use {
    change::Resource,
    plugin::{Plugin, PreBind, PreFilter},
};
