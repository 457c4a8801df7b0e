//! A ReadWriteOncePod claim serves one pod in the cluster, and an inline disk one writer on a node.

use crate::{
    api::{
        Pod, Text,
        volume::{Claim, Disk},
    },
    scheduler::{
        Change, Cycle, VolumeProblem,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, Plugin, PreFilter},
    },
};

pub const PLUGIN: Plugin = Plugin {
    applies_to: |pod| pod.spec.volumes.has_claims() || !pod.spec.volumes.disks.is_empty(),
    pre_filter,
    filter: Some(filter),
    events_to_register: &[Resource::Node, Resource::PlacedPod, Resource::Object("PersistentVolumeClaim")],
    queueing_hint,
    ..Plugin::named("VolumeRestrictions")
};

fn pre_filter(Cycle { pod, store, kubernetes, .. }: &Cycle) -> PreFilter {
    let missing = pod.spec.volumes.named_claims().find(|name| Claim::find(store, &pod.key().beside(name)).is_none());
    missing.map_or(PreFilter::AnyNode, |name| VolumeProblem::ClaimMissing.of(name).outright(*kubernetes))
}

/// Whether `other` names this claim of the pod.
fn shares(other: &Pod, pod: &Pod, claim: &Text) -> bool {
    other.spec.volumes.named_claims().any(|own| own == claim) && other.key().namespace == pod.key().namespace
}

fn holds(pod: &Pod, wanted: &Disk) -> bool {
    pod.spec.volumes.disks.iter().any(|held| held.clashes_with(wanted))
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let Cycle { pod, store, snapshot, .. } = *cycle;
    let is_exclusive = |name: &&Text| Claim::find(store, &pod.key().beside(name)).is_some_and(Claim::is_for_one_pod);
    let mut exclusive: Vec<&Text> = pod.spec.volumes.named_claims().filter(is_exclusive).collect();
    exclusive.sort();
    exclusive.dedup();
    let user_of = |claim: &&Text| {
        let user = snapshot.nodes().iter().flat_map(|info| &info.pods).find(|other| shares(other, pod, claim))?;
        Some(VolumeProblem::ClaimInUse(user.name().clone()).of(claim))
    };
    let in_use: Vec<_> = exclusive.iter().filter_map(user_of).collect();
    let disks = &pod.spec.volumes.disks;
    if in_use.is_empty() && disks.is_empty() {
        return None;
    }
    Some(Box::new(move |candidate: &CandidateNode| {
        if let Some(disk) = disks.iter().find(|wanted| candidate.pods().any(|other| holds(other, wanted))) {
            return Some(VolumeProblem::DiskInUse.of(&disk.id).into_refusal());
        }
        // The scheduler counts each claim once, and takes one off for each victim that has a claim of that name,
        // even in another namespace.
        let shared =
            |other: &Pod| other.spec.volumes.named_claims().filter(|own| exclusive.contains(own)).count() as i64;
        let left = in_use.len() as i64 + candidate.changes().map(|(other, sign)| sign * shared(other)).sum::<i64>();
        if left > 0 { Some(in_use.first()?.clone().into_refusal()) } else { None }
    }))
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    let volumes = &pod.spec.volumes;
    let frees_one = |gone: &Pod| {
        volumes.named_claims().any(|claim| shares(gone, pod, claim)) || volumes.disks.iter().any(|it| holds(gone, it))
    };
    change.touches_taints() || change.touches_storage_of(pod) || change.departed_pod().is_some_and(frees_one)
}
