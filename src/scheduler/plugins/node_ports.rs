//! Two pods on one node cannot use the same host port.

use crate::{
    api::{HostPort, Pod},
    scheduler::{
        Change, Cycle, Refusal,
        profile::{Filter, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin { name: "NodePorts", filter: Some(filter), score: None, wakes };

fn holds(pod: &Pod, wanted: &HostPort) -> bool {
    pod.spec.host_ports.iter().any(|held| held.clashes_with(wanted))
}

fn filter<'a>(cycle: &Cycle<'a>) -> Filter<'a> {
    let wanted = &cycle.pod.spec.host_ports;
    Box::new(move |trial| {
        wanted.iter().find(|port| trial.pods().any(|pod| holds(pod, port))).map(|taken| Refusal::Port(taken.port))
    })
}

fn wakes(pod: &Pod, change: &Change) -> bool {
    let frees_a_port = |gone: &Pod| pod.spec.host_ports.iter().any(|wanted| holds(gone, wanted));
    change.touches_taints()
        || matches!(change, Change::Node(None, _))
        || change.departed_pod().is_some_and(frees_a_port)
}
