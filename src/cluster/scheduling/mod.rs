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
    scheduler::{Candidate, Decision, Failure, Preemption},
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
    budget::spend(cluster.snapshot.nodes().len() + cluster.pods.len() / 100);
    match cluster.cycle(&pod).decide() {
        Decision::Failed(failure) => handle_failure(cluster, &pod, failure),
        // It would fit now, so it goes back to those that wait for the user.
        Decision::Best(_) if by_hand => clear_status_field(cluster, &pod, "status.conditions"),
        Decision::Best(tied) => {
            cluster.queue.record_tie(&pod, &tied);
            if let Some(node) = names::break_tie(cluster, tied) {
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

fn preempt(cluster: &mut Cluster, pod: &Pod, Candidate { node, victims, .. }: &Candidate) {
    for victim in victims.iter().filter_map(|key| cluster.pod(key).cloned()).collect::<Vec<_>>() {
        deletion::delete_pod(cluster, victim.key(), Cause::Preempted { by: pod.key().clone() }, None);
        let message = format!("Preempted by pod {} on node {node}", pod.meta.uid);
        events::record(cluster, SCHEDULER_NAME, &Kind::Pod, &victim.meta, "Preempted", message);
    }
    let outranked = cluster.snapshot.nominated_to(node).filter(|other| other.spec.priority < pod.spec.priority);
    for other in outranked.cloned().collect::<Vec<_>>() {
        clear_status_field(cluster, &other, "status.nominatedNodeName");
    }
}

fn clear_status_field(cluster: &mut Cluster, pod: &Pod, path: &str) {
    let mut tree = pod.tree.clone();
    tree.set(path, Json::Null);
    storage::edit_pod(cluster, pod, tree);
}
