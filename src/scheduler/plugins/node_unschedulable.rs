//! A cordoned node takes only pods that tolerate the cordon.

use crate::{
    api::{Effect, Taint, UNSCHEDULABLE},
    scheduler::{
        Change, Cycle, Refusal,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    events_to_register: &[Resource::Node, Resource::OwnPod],
    queueing_hint,
    ..Plugin::named("NodeUnschedulable")
};

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    if Taint::new(UNSCHEDULABLE, "", Effect::NoSchedule).is_tolerated_by(&cycle.pod.spec.tolerations) {
        return None;
    }
    Some(Box::new(
        |candidate: &CandidateNode| if candidate.node().unschedulable { Some(Refusal::Unschedulable) } else { None },
    ))
}

fn queueing_hint(Cycle { pod, .. }: &Cycle, change: &Change) -> bool {
    match change {
        Change::Node(old, Some(new)) => !new.unschedulable && old.is_none_or(|old| old.unschedulable),
        _ => change.touches_own_tolerations(pod),
    }
}
