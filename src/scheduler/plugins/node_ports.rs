//! Two pods on one node cannot use the same host port.

use crate::{
    api::{HostPort, KubernetesVersion, Pod},
    scheduler::{
        Change, Cycle, Refusal,
        candidate_node::CandidateNode,
        change::Resource,
        plugin::{Filter, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin {
    filter: Some(filter),
    events_to_register: &[Resource::Node, Resource::PlacedPod],
    queueing_hint,
    ..Plugin::named("NodePorts")
};

fn holds(kubernetes: KubernetesVersion, pod: &Pod, wanted: &HostPort) -> bool {
    pod.spec.host_ports(kubernetes).iter().any(|held| held.clashes_with(wanted))
}

fn filter<'a>(cycle: &Cycle<'a>) -> Option<Filter<'a>> {
    let own = &cycle.pod.spec;
    let kubernetes = cycle.kubernetes;
    if own.host_ports(kubernetes).is_empty() {
        return None;
    }
    Some(Box::new(move |candidate: &CandidateNode| {
        // The scheduler keeps a node's ports as a set. So where `nodeName` has put two holders of one port on a
        // node, taking a victim off frees the port, though a pod that cannot be preempted still holds it.
        let is_freed = |holder: &Pod, held: &HostPort| {
            holder.spec.priority >= own.priority
                && candidate.removed.iter().any(|gone| gone.spec.host_ports(kubernetes).contains(held))
        };
        let is_taken = |wanted: &&HostPort| {
            candidate.pods().any(|pod| {
                pod.spec.host_ports(kubernetes).iter().any(|held| held.clashes_with(wanted) && !is_freed(pod, held))
            })
        };
        own.host_ports(kubernetes).iter().find(is_taken).map(|taken| Refusal::Port(taken.port))
    }))
}

fn queueing_hint(&Cycle { pod, kubernetes, .. }: &Cycle, change: &Change) -> bool {
    let frees_a_port =
        |gone: &Pod| pod.spec.host_ports(kubernetes).iter().any(|wanted| holds(kubernetes, gone, wanted));
    change.touches_taints() || change.departed_pod().is_some_and(frees_a_port)
}
