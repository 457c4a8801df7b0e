//! A volume with zone or region labels can be used only there.

use crate::{
    api::{Selector, volume::Claim},
    scheduler::{
        Change, Cycle, VolumeProblem,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, Plugin, PreFilter},
    },
};

pub const PLUGIN: Plugin = Plugin {
    applies_to: |pod| pod.spec.volumes.has_claims(),
    pre_filter,
    filter: Some(filter),
    events_to_register: &[
        Resource::Node,
        Resource::Object("PersistentVolume"),
        Resource::Object("PersistentVolumeClaim"),
    ],
    queueing_hint,
    ..Plugin::named("VolumeZone")
};

/// The plugin does not look at ephemeral volumes.
fn bound_claims<'a>(cycle: &Cycle<'a>) -> impl Iterator<Item = Claim<'a>> {
    let Cycle { pod, store, .. } = *cycle;
    let claims = pod.spec.volumes.named_claims().filter_map(|name| Claim::find(store, &pod.key().beside(name)));
    claims.filter(|claim| claim.is_bound() && claim.phase() != "Lost")
}

fn pre_filter(cycle: &Cycle) -> PreFilter {
    let bereft = bound_claims(cycle).find(|claim| claim.volume(cycle.store).is_none());
    let conflict = bereft.map(|claim| VolumeProblem::VolumeMissing(claim.volume_name().into()).of(claim.name()));
    conflict.map_or(PreFilter::AnyNode, |conflict| conflict.outright(cycle.kubernetes))
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let reaches = Vec::from_iter(bound_claims(cycle).filter_map(|it| Some((it, it.volume(cycle.store)?.reach()))));
    Some(Box::new(move |candidate: &CandidateNode| {
        reaches.iter().find_map(|(claim, reach)| {
            let wanted = Selector(vec![reach.unmet_zone(candidate.node())?.clone()]);
            Some(VolumeProblem::Zone(wanted).of(claim.name()).into_refusal())
        })
    }))
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    change.touches_taints() || change.touches_node_labels() || change.touches_storage_of(pod)
}
