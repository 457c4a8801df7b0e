//! kube-scheduler's default profile: one attempt for one pod against a snapshot. It changes nothing.

mod attempt;
mod plugin;
mod plugins;
mod pod_counts;
mod preemption;
mod refusal;
mod snapshot;
mod spread_sums;
mod topology;
mod verdict;

pub use attempt::{Cycle, Decision, Failure};
pub use plugin::{Change, Plugins};
pub use preemption::{Candidate, Preemption};
pub use refusal::{Refusal, Shortage};
pub use snapshot::{NodeInfo, Snapshot};
pub use spread_sums::{LeftOut, SpreadSum};
pub use verdict::{NodeVerdict, Verdict};
