//! The scheduler's loop: it takes the next pod from the queue, makes an attempt, and writes the outcome.

pub mod binding;
pub mod by_hand;
pub mod queue;
pub mod restore;
#[cfg(test)]
mod tests;

use super::{
    Cause, Cluster,
    apiserver::{conditions, deletion, events, names, storage},
    work_queue::Work,
};
use crate::{
    api::{Feature, Json, Kind, Pod},
    scheduler::{Candidate, Failure, Preemption, VictimSearch},
    task::budget,
};

const SCHEDULER_NAME: &str = "default-scheduler";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placing {
    #[default]
    Scheduler,
    /// The user plays the scheduler: new pods wait untried.
    ByHand,
}

fn is_for_the_scheduler(pod: &Pod) -> bool {
    pod.is_waiting() && !pod.spec.gated && pod.tree.at("spec.schedulerName").str() == SCHEDULER_NAME
}

pub fn schedule_one(cluster: &mut Cluster) {
    let Some(pod) = cluster.queue.pop().and_then(|key| cluster.pod(&key).cloned()) else { return };
    cluster.work_queue.push(Work::Schedule);
    let by_hand = cluster.placing() == Placing::ByHand;
    if by_hand && pod.unscheduled_reason() != "Unschedulable" {
        // The pod leaves the queue untried, and waits for the user to place it.
        return;
    }
    let outcome = cluster.cycle(&pod).attempt(VictimSearch::Sample);
    // A daemon pod that fits its one node is not tried on the others.
    let saw_one_node = outcome.is_ok() && pod.spec.node_rules.named_nodes().is_some_and(|names| names.len() == 1);
    let nodes = cluster.snapshot.nodes().len();
    budget::spend(if saw_one_node { nodes / 100 } else { nodes + cluster.pods.len() / 100 });
    match outcome {
        Err(failure) => handle_failure(cluster, &pod, failure),
        // It would fit now, so it goes back to those that wait for the user.
        Ok(_) if by_hand => clear_status_field(cluster, &pod, "status.conditions"),
        Ok(tied) => {
            let nodes = cluster.snapshot.nodes();
            cluster.queue.record_tie(&pod, tied.iter().map(|position| nodes[*position].node.name()));
            if let Some(position) = names::break_tie(cluster, tied) {
                let node = cluster.snapshot.nodes()[position].node.name().clone();
                binding::run_cycle(cluster, &pod, &node);
            }
        }
    }
}

/// Reports a failed attempt, and deletes the victims if preemption found some.
fn handle_failure(cluster: &mut Cluster, pod: &Pod, mut failure: Failure) {
    let mut tree = pod.tree.clone();
    let candidate = match failure.preemption {
        Preemption::Found(tied) => names::break_tie(cluster, tied),
        Preemption::NoCandidate(_) => {
            tree.set("status.nominatedNodeName", Json::Null);
            None
        }
        Preemption::NotTried(_) => None,
    };
    if let Some(candidate) = &candidate {
        tree.set("status.nominatedNodeName", &candidate.node);
        if cluster.kubernetes.has(Feature::PREEMPTION_SUCCESS_MESSAGE) {
            failure.message += &candidate.success_text();
        }
    }
    conditions::set(cluster, &mut tree, "PodScheduled", "False", failure.reason, &failure.message);
    storage::edit_pod(cluster, pod, tree);
    events::record(cluster, SCHEDULER_NAME, &Kind::Pod, &pod.meta, "FailedScheduling", failure.message);
    queue::add_unschedulable(cluster, pod.key(), failure.refused_by);
    if let Some(candidate) = &candidate {
        preempt(cluster, pod, candidate);
        if cluster.kubernetes.has(Feature::PREEMPTOR_IS_RETRIED) {
            queue::activate(cluster, pod.key());
        }
    }
}

fn preempt(cluster: &mut Cluster, pod: &Pod, Candidate { node, victims }: &Candidate) {
    for victim in victims.iter().filter_map(|key| cluster.pod(key).cloned()).collect::<Vec<_>>() {
        deletion::delete_pod(cluster, victim.key(), Cause::Preempted { by: pod.key().clone() }, None);
        let message = format!("Preempted by pod {} on node {node}", pod.meta.uid);
        events::record(cluster, SCHEDULER_NAME, &Kind::Pod, &victim.meta, "Preempted", message);
    }
    let nominees = cluster.snapshot.node(node).map(|info| info.nominees.clone()).unwrap_or_default();
    for outranked in nominees.iter().filter(|other| other.spec.priority < pod.spec.priority) {
        clear_status_field(cluster, outranked, "status.nominatedNodeName");
    }
}

fn clear_status_field(cluster: &mut Cluster, pod: &Pod, path: &str) {
    let mut tree = pod.tree.clone();
    tree.set(path, Json::Null);
    storage::edit_pod(cluster, pod, tree);
}
