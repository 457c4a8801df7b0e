//! The states that a cluster has passed through, and those that it will pass through if it is left alone.

use std::sync::Arc;

use crate::{
    api::{Seconds, Taint, Text},
    cluster::{Cause, Cluster, Ending},
    kubectl::Shell,
};

const MOST_MOMENTS: usize = 300;
/// Every moment holds a pointer to every pod, so a large cluster gets a shorter past.
const MOST_POD_POINTERS: usize = 200_000;
const MOMENTS_AHEAD: usize = 12;

pub struct Moment {
    pub shell: Shell,
    /// The command that led here; empty if it was time alone.
    pub command: String,
    pub ready: usize,
    pub waiting: usize,
    /// All since the timeline began.
    pub evicted: usize,
    pub locked: Vec<(Text, Taint)>,
    pub unlocked: Vec<(Text, Taint)>,
}

/// Whether a pod was thrown out, as against deleted by its owner or a user.
pub fn is_eviction(ending: &Ending) -> bool {
    matches!(ending.cause, Cause::Taint { .. } | Cause::Evicted | Cause::Preempted { .. } | Cause::NodeGone)
}

fn locks_only_in(one: &Cluster, other: &Cluster) -> Vec<(Text, Taint)> {
    let pairs =
        one.nodes().filter(|node| !node.taints.is_empty()).filter_map(|node| Some((node, other.node(node.name())?)));
    let new = pairs.flat_map(|(node, twin)| {
        node.taints
            .iter()
            .filter(|taint| !twin.taints.contains(taint))
            .map(|taint| (node.name().clone(), taint.clone()))
    });
    new.collect()
}

/// Only the latest endings are kept, so in a storm the pods themselves give the better count.
fn evictions_between(before: &Cluster, after: &Cluster) -> usize {
    let recorded = after.endings().filter(|ending| ending.version >= before.version() && is_eviction(ending)).count();
    let leaving =
        after.pods_changed_since(before).into_iter().filter(|pod| pod.is_terminating() && !pod.disruption().is_empty());
    recorded.max(leaving.filter(|pod| before.pod(pod.key()).is_some_and(|old| old.is_active())).count())
}

impl Moment {
    fn new(shell: Shell, command: &str, last: Option<&Moment>) -> Moment {
        let (cluster, before) = (&shell.cluster, last.map(|last| &last.shell.cluster));
        Moment {
            command: command.into(),
            ready: cluster.pods().filter(|pod| pod.is_ready() && pod.is_active()).count(),
            waiting: cluster.pods().filter(|pod| pod.is_waiting()).count(),
            evicted: last.map_or(0, |last| last.evicted + evictions_between(&last.shell.cluster, cluster)),
            locked: before.map(|before| locks_only_in(cluster, before)).unwrap_or_default(),
            unlocked: before.map(|before| locks_only_in(before, cluster)).unwrap_or_default(),
            shell,
        }
    }

    pub fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }
}

#[derive(Clone)]
pub struct Timeline {
    /// Never empty.
    moments: Vec<Arc<Moment>>,
    /// The latest moment that has come. The clock may have moved on from it, but nothing else has.
    here: usize,
}

impl Timeline {
    pub fn new(start: Shell) -> Timeline {
        Timeline { moments: vec![Arc::new(Moment::new(start, "", None))], here: 0 }
    }

    pub fn moments(&self) -> &[Arc<Moment>] {
        &self.moments
    }

    pub fn here(&self) -> usize {
        self.here
    }

    pub fn next_time(&self) -> Option<Seconds> {
        self.moments.get(self.here + 1).map(|next| next.cluster().now())
    }

    /// The moment of the last command, if more has happened since.
    pub fn start_of_long_command(&self) -> Option<usize> {
        self.moments[..=self.here]
            .iter()
            .rposition(|moment| !moment.command.is_empty())
            .filter(|start| *start < self.here)
    }

    pub fn go_to(&mut self, index: usize) -> &Shell {
        self.here = index.min(self.moments.len() - 1);
        &self.moments[self.here].shell
    }

    /// Makes this the present. What was to come is forgotten.
    pub fn record(&mut self, shell: Shell, command: &str) {
        self.moments.truncate(self.here + 1);
        let most = MOST_MOMENTS.min(MOST_POD_POINTERS / shell.cluster.pods().count().max(1)).max(2);
        self.append(shell, command);
        self.moments.drain(..self.moments.len().saturating_sub(most));
        self.here = self.moments.len() - 1;
    }

    fn append(&mut self, shell: Shell, command: &str) {
        self.moments.push(Arc::new(Moment::new(shell, command, self.moments.last().map(|last| &**last))));
    }

    /// Whether more could be known of what is to come.
    pub fn is_short_sighted(&self) -> bool {
        self.moments.len() - self.here <= MOMENTS_AHEAD
            && self.moments.last().is_some_and(|last| last.cluster().next_due().is_some())
    }

    /// Adds the next thing that will happen, and tells whether there was one.
    pub fn look_ahead(&mut self) -> bool {
        let Some(mut shell) = self.moments.last().map(|last| last.shell.clone()) else { return false };
        let version = shell.cluster.version();
        shell.cluster.take_notices();
        shell.cluster.begin_command();
        let has_news = |cluster: &Cluster| cluster.version() != version;
        let waited =
            shell.cluster.wait_until(Some(Seconds::MAX), |cluster| has_news(cluster) || cluster.next_due().is_none());
        let found = waited.is_ok() && has_news(&shell.cluster);
        if found {
            self.append(shell, "");
        }
        found
    }
}
