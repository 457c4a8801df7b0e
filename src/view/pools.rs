//! Node pools on the board and in their dialog, and what they would do for a waiting pod.

use std::{collections::BTreeSet, iter::repeat_n};

use crate::{
    api::{Pod, Taint, Text},
    board::{ComingView, PoolView, Slot},
    cluster::{Cluster, Pool, PoolSpec, ScaleDownVerdict, ScaleUpVerdict},
    session::cluster_facts::workload_of,
    text::{Message, msg},
    wording,
};

const MAX_SLOTS: usize = 10;
/// Each waiting workload costs a simulation.
const MAX_WORKLOADS: usize = 3;
const MAX_LISTED: usize = 12;

/// A sentence about a pool, a node or a workload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub subject: Text,
    pub text: Message,
    /// It gets a tick, not a cross: a node that helps can be added, or this one can go.
    pub is_good: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PoolDetails {
    pub summary: Message,
    /// The least and the most nodes. A Karpenter NodePool has none.
    pub range: Option<(usize, usize)>,
    pub is_scaled: bool,
    /// Each with whether the autoscaler is told of it.
    pub taints: Vec<(Taint, bool)>,
    pub labels: Vec<(String, bool)>,
    pub for_waiting_pods: Vec<Reason>,
    pub for_nodes: Vec<Reason>,
}

pub fn pools(cluster: &Cluster) -> Vec<PoolView> {
    cluster.pools().iter().map(pool_view).collect()
}

fn pool_view(pool: &Pool) -> PoolView {
    let count = pool.nodes.len() + pool.coming.len();
    let (size, free) = match &pool.spec {
        PoolSpec::Group(group) => (msg!("plot-size", count, max = group.max), group.max.saturating_sub(count)),
        PoolSpec::Karpenter(_) => (msg!("plot-size-open", count), 1),
    };
    let slots = repeat_n(Slot::Taken, pool.nodes.len() - pool.leaving.len())
        .chain(repeat_n(Slot::Leaving, pool.leaving.len()))
        .chain(repeat_n(Slot::Coming, pool.coming.len()))
        .chain(repeat_n(Slot::Free, free));
    PoolView {
        name: pool.name.clone(),
        size,
        slots: slots.take(MAX_SLOTS).collect(),
        taints: pool.spec.taints(),
        is_scaled: pool.is_scaled,
    }
}

/// The one that is due first comes first.
pub fn coming(cluster: &Cluster) -> Vec<ComingView> {
    let mut all: Vec<ComingView> = cluster
        .coming_nodes()
        .map(|coming| ComingView { name: coming.node.name().clone(), ordered: coming.ordered, due: coming.due })
        .collect();
    all.sort_by_key(|coming| coming.due);
    all
}

/// What each pool would do for the pod.
pub fn scale_up(cluster: &Cluster, pod: &Pod) -> Vec<Reason> {
    cluster.scale_up_verdicts(pod, 1).iter().map(|verdict| scale_up_reason(cluster, pod, verdict)).collect()
}

fn scale_up_reason(cluster: &Cluster, pod: &Pod, verdict: &ScaleUpVerdict) -> Reason {
    Reason {
        subject: verdict.pool.name.clone(),
        text: wording::scale_up(cluster, pod, verdict),
        is_good: verdict.nodes > 0 && verdict.pool.is_scaled && verdict.unforeseen_taints.is_empty(),
    }
}

/// Why each of these nodes stays, or when it goes.
pub fn scale_down(cluster: &Cluster, nodes: &[Text]) -> Vec<Reason> {
    let verdicts = cluster.scale_down_verdicts();
    let reason = |node: &Text| {
        let verdict = verdicts.get(node)?;
        let is_good = matches!(verdict, ScaleDownVerdict::Unneeded { .. } | ScaleDownVerdict::Leaving(_));
        Some(Reason { subject: node.clone(), text: wording::scale_down(cluster, verdict), is_good })
    };
    nodes.iter().filter_map(reason).take(MAX_LISTED).collect()
}

pub fn details(cluster: &Cluster, name: &Text) -> Option<PoolDetails> {
    let pool = cluster.pools().into_iter().find(|pool| pool.name == *name)?;
    let group = cluster.node_group(name);
    let is_tagged = |taint: &Taint| group.is_none_or(|group| group.taints.contains(taint));
    let label = |(key, value): (Text, Text)| {
        (format!("{key}={value}"), group.is_none_or(|group| group.labels.contains_key(&key)))
    };
    Some(PoolDetails {
        summary: summary(&pool),
        range: group.map(|group| (group.min, group.max)),
        is_scaled: pool.is_scaled,
        taints: pool.spec.taints().into_iter().map(|taint| (taint.clone(), is_tagged(&taint))).collect(),
        labels: pool.spec.labels().into_iter().map(label).collect(),
        for_waiting_pods: for_waiting_pods(cluster, name),
        for_nodes: scale_down(cluster, &pool.nodes),
    })
}

fn summary(pool: &Pool) -> Message {
    let kind = match &pool.spec {
        PoolSpec::Group(group) => {
            let room = group.allocatable.iter().map(|(resource, amount)| format!("{resource} {amount}"));
            msg!("plot-group", room = Message::commas(room), is_scaled = pool.is_scaled)
        }
        PoolSpec::Karpenter(own) => {
            let limits = Message::commas(own.limits.iter().map(|(resource, limit)| format!("{resource} {limit}")));
            let kind = msg!("plot-karpenter", is_scaled = pool.is_scaled);
            if own.limits.is_empty() { kind } else { kind.then(msg!("plot-limits", limits)) }
        }
    };
    kind.then(msg!("plot-counts", count = pool.nodes.len(), coming = pool.coming.len()))
}

/// What the pool would do for one pod of each workload that waits.
fn for_waiting_pods(cluster: &Cluster, pool: &Text) -> Vec<Reason> {
    let awaited = cluster.awaited_nodes();
    let mut seen = BTreeSet::new();
    let waiting = cluster.pods().filter(|pod| pod.is_stuck() && !awaited.contains_key(&pod.meta.uid));
    let reason = |pod: &Pod| {
        let own = scale_up_reason(cluster, pod, &cluster.scale_up_verdict(pod, pool)?);
        Some(Reason { subject: workload_of(cluster, pod).into(), ..own })
    };
    waiting
        .filter(|pod| seen.insert(workload_of(cluster, pod)))
        .take(MAX_WORKLOADS)
        .filter_map(|pod| reason(pod))
        .collect()
}

/// A sentence for each pool that has more or fewer nodes in the second state.
pub fn growth(before: &Cluster, after: &Cluster) -> Vec<Message> {
    let old = before.pools();
    let change = |pool: &Pool| {
        let had = old.iter().find(|old| old.name == pool.name)?.nodes.len();
        let count = pool.nodes.len();
        (had != count).then(|| msg!("preview-pool-size", pool = &pool.name, had, count, grows = count > had))
    };
    after.pools().iter().filter_map(change).take(MAX_WORKLOADS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Board, Preview},
        cluster::Kubelet,
        kubectl::Shell,
        task::block_on,
        view::why::why,
    };

    fn shell(script: &str) -> Shell {
        let mut shell = Shell::new(Cluster::new(Kubelet::Instant, 0));
        assert!(shell.run(script).iter().all(|outcome| outcome.exit == 0));
        shell
    }

    #[test]
    fn a_waiting_pod_is_told_what_each_pool_does_and_then_which_node_is_coming() {
        let mut shell = shell(
            "node-pool ovens --min 0 --max 3 --cpu 4 --memory 8Gi --taint oven:NoSchedule --boot-seconds 60
             cluster-autoscaler; kubectl create deployment soup --image=a; sleep 20",
        );
        let asked = |shell: &Shell| why(&shell.cluster, shell.cluster.pods().next().unwrap());
        let refusal = asked(&shell).pools.remove(0);
        assert!(!refusal.is_good && refusal.text.to_string().contains("oven:NoSchedule"), "{refusal:?}");

        shell.run("node-pool ovens --taint oven-; sleep 20");
        assert!(asked(&shell).answer.to_string().contains("will have room for it"));
        let board = Board::of(&shell.cluster, None);
        assert_eq!(board.pools[0].slots, [Slot::Coming, Slot::Free, Slot::Free]);
        assert_eq!(board.coming[0].due - board.coming[0].ordered, 60);
    }

    #[test]
    fn a_preview_counts_the_node_that_an_eviction_calls_for() {
        let shell = shell(
            "node-pool shops --min 1 --max 3 --cpu 4 --memory 8Gi
             cluster-autoscaler --scale-down-enabled=false; kubectl create deployment soup --image=a",
        );
        let preview = block_on(Preview::of(&shell, "kubectl drain shops-1")).text.to_string();
        assert!(preview.contains("The pool shops grows from 1 to 2.") && !preview.contains("waiting"), "{preview}");
    }
}
