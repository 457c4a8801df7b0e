//! Stalls in groups by a label, with each group's count of one workload's trays.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    api::{HOSTNAME, Kind, Pod, Text},
    cluster::{Cluster, NodeState},
    session::{
        cluster_facts::{MAX_CHOICES, workload_of},
        rules::short_label,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Domain {
    /// The label's value; `None` for the stalls that lack it.
    pub value: Option<Text>,
    pub title: String,
    pub nodes: Vec<Text>,
    /// Such as `shop: 2 · skew 1 of 1`.
    pub tally: String,
    pub is_over_skew: bool,
    pub is_offline: bool,
}

/// One pod of each run of fellows: pods are in order of name, so fellows mostly stand together.
fn one_of_each_owner(cluster: &Cluster) -> impl Iterator<Item = &Arc<Pod>> {
    let mut last = None;
    cluster.pods().filter(move |pod| pod.meta.owner.is_none() || last.replace(&pod.meta.owner) != Some(&pod.meta.owner))
}

/// Those with a spread rule come first, and DaemonSets last.
pub fn workloads(cluster: &Cluster) -> Vec<Text> {
    let mut ranked = [Vec::new(), Vec::new(), Vec::new()];
    for pod in one_of_each_owner(cluster) {
        let rank = usize::from(pod.spec.spread.is_empty()) + usize::from(pod.meta.has_owner_of_kind(&Kind::DaemonSet));
        let name: Text = workload_of(cluster, pod).into();
        if ranked[rank].len() < MAX_CHOICES && !ranked.iter().any(|names| names.contains(&name)) {
            ranked[rank].push(name);
        }
    }
    ranked.concat()
}

pub fn domains(cluster: &Cluster, label: &str, watched: Option<&str>) -> Vec<Domain> {
    let mut groups: BTreeMap<Text, Vec<Text>> = BTreeMap::new();
    let mut unlabelled = Vec::new();
    for node in cluster.snapshot().nodes().iter().map(|info| &info.node) {
        let group = node.label(label).map_or(&mut unlabelled, |value| groups.entry(value.into()).or_default());
        group.push(node.name().clone());
    }
    let groups = groups.into_iter().map(|(value, nodes)| (Some(value), nodes));
    let domain = |(value, nodes): (Option<Text>, Vec<Text>)| Domain {
        title: match (value.as_deref(), short_label(label)) {
            (None, short) => format!("no {short}"),
            (Some(value), short) if label == HOSTNAME || value.starts_with(short) => value.into(),
            (Some(value), short) => format!("{short} {value}"),
        },
        is_offline: nodes.iter().all(|stall| cluster.node_state(stall) == NodeState::Offline),
        value,
        nodes,
        ..Domain::default()
    };
    let mut domains: Vec<Domain> =
        groups.chain((!unlabelled.is_empty()).then_some((None, unlabelled))).map(domain).collect();
    watched.inspect(|watched| tally(cluster, label, watched, &mut domains));
    domains
}

/// A workload with a spread rule for this label is counted as the scheduler counts it for its newest tray.
fn tally(cluster: &Cluster, label: &str, watched: &str, domains: &mut [Domain]) {
    let short = short_label(watched);
    let is_watched = |pod: &&Arc<Pod>| {
        let may_be = pod.name().starts_with(short) || pod.meta.labels.get("app") == Some(short);
        may_be && pod.is_active() && workload_of(cluster, pod) == watched.trim_start_matches("default/")
    };
    let pods: Vec<&Arc<Pod>> = cluster.pods().filter(is_watched).collect();
    let sums = pods.iter().max_by_key(|pod| pod.order.created).map(|pod| cluster.spread_sums(pod)).unwrap_or_default();
    let sum = sums.iter().filter(|sum| &*sum.constraint.topology_key == label).max_by_key(|sum| sum.constraint.hard);
    let values: Vec<_> = pods.iter().filter_map(|pod| Some(cluster.node(pod.node.as_ref()?)?.label(label))).collect();
    let plain = |hall: &Domain| values.iter().filter(|value| **value == hall.value.as_deref()).count() as i64;
    let fewest = domains.iter().filter(|hall| hall.value.is_some()).map(plain).min().unwrap_or(0);
    for hall in domains {
        let domain = sum.and_then(|sum| sum.domains.iter().find(|domain| Some(&domain.name) == hall.value.as_ref()));
        hall.tally = match (sum, domain) {
            (Some(sum), Some(domain)) => {
                let (skew, most) = (domain.count - sum.min, sum.constraint.max_skew);
                hall.is_over_skew = skew > most;
                format!("{short}: {} · skew {skew}{} {most}", domain.count, if skew > most { ", over" } else { " of" })
            }
            (Some(_), None) => format!("{short}: {} · not counted", plain(hall)),
            (None, _) if hall.value.is_none() => format!("{short}: {}", plain(hall)),
            (None, _) => format!("{short}: {} · skew {}", plain(hall), plain(hall) - fewest),
        };
    }
}
