//! The checks that count: pods, nodes, deletions, and pods by hall.

use serde::Deserialize;

use super::{check::WrittenTaint, distributions::domains};
use crate::{
    api::{Labels, Node, Pod, Quantity, Seconds, Selector, condition},
    cluster::{Cause, Cluster},
    course::play::referee::Departure,
    kubectl::{parse_selector, parse_taint},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct WrittenSelector(Selector);

impl TryFrom<String> for WrittenSelector {
    type Error = String;

    fn try_from(text: String) -> Result<WrittenSelector, String> {
        parse_selector(&text).map(WrittenSelector)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Millis(i64);

impl TryFrom<String> for Millis {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Millis, &'static str> {
        Quantity::parse(&text).map(|amount| Millis(amount.millis()))
    }
}

fn same(wanted: &Option<String>, actual: Option<&str>) -> bool {
    wanted.as_deref().is_none_or(|wanted| Some(wanted) == actual)
}

fn is(wanted: Option<bool>, actual: bool) -> bool {
    wanted.is_none_or(|wanted| wanted == actual)
}

fn selects(selector: &Option<WrittenSelector>, labels: &Labels) -> bool {
    selector.as_ref().is_none_or(|selector| selector.0.matches(labels))
}

fn within(number: i64, [exactly, least, most]: [Option<i64>; 3]) -> bool {
    exactly.is_none_or(|exactly| number == exactly)
        && least.is_none_or(|least| number >= least)
        && most.is_none_or(|most| number <= most)
}

/// Without a bound, one is enough.
fn enough(count: usize, bounds: [Option<i64>; 3]) -> bool {
    if bounds == [None; 3] { count > 0 } else { within(count as i64, bounds) }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Pods {
    name: Option<String>,
    /// The value of the label `app`.
    app: Option<String>,
    namespace: Option<String>,
    labels: Option<WrittenSelector>,
    on: Option<String>,
    not_on: Option<String>,
    on_nodes: Option<WrittenSelector>,
    state: Option<State>,
    tolerates: Option<WrittenTaint>,
    cpu_at_least: Option<Millis>,
    owned: Option<bool>,
    nominated: Option<bool>,
    message: Option<String>,
    exactly: Option<i64>,
    at_least: Option<i64>,
    at_most: Option<i64>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum State {
    /// Without a node.
    Waiting,
    /// Tried, and found to fit nowhere.
    Unschedulable,
    /// On a node, and not leaving.
    Placed,
    /// Placed and Ready.
    Running,
    Terminating,
    Finished,
    CountingDown,
}

impl Pods {
    fn counts(&self, cluster: &Cluster, pod: &Pod) -> bool {
        let in_state = |state| match state {
            State::Waiting => pod.is_waiting(),
            State::Unschedulable => pod.unscheduled_reason() == "Unschedulable",
            State::Placed => pod.is_active() && pod.node.is_some(),
            State::Running => pod.is_active() && pod.is_ready(),
            State::Terminating => pod.is_terminating(),
            State::Finished => pod.is_finished(),
            State::CountingDown => pod.is_active() && cluster.eviction_deadline(pod.key()).is_some(),
        };
        let node = || pod.node.as_ref().and_then(|name| cluster.node(name));
        same(&self.name, Some(pod.name()))
            && same(&self.app, pod.meta.labels.get("app"))
            && same(&self.namespace, Some(&pod.key().namespace))
            && same(&self.on, pod.node.as_deref())
            && selects(&self.labels, &pod.meta.labels)
            && self.state.is_none_or(in_state)
            && self.not_on.as_ref().is_none_or(|other| pod.node.as_deref().is_some_and(|node| node != other))
            && (self.on_nodes.is_none() || node().is_some_and(|node| selects(&self.on_nodes, &node.meta.labels)))
            && self.tolerates.as_ref().is_none_or(|taint| taint.0.is_tolerated_by(&pod.spec.tolerations))
            && self.cpu_at_least.as_ref().is_none_or(|least| pod.spec.requests.get("cpu") >= least.0)
            && is(self.owned, pod.meta.owner.is_some())
            && is(self.nominated, pod.nominated_node.is_some())
            && self
                .message
                .as_ref()
                .is_none_or(|text| condition(&pod.tree, "PodScheduled")["message"].str().contains(text))
    }

    fn count(&self, cluster: &Cluster, node: Option<&str>) -> usize {
        cluster
            .pods()
            .filter(|pod| (node.is_none() || pod.node.as_deref() == node) && self.counts(cluster, pod))
            .count()
    }

    pub(in crate::course) fn holds(&self, cluster: &Cluster, node: Option<&str>) -> bool {
        enough(self.count(cluster, node), [self.exactly, self.at_least, self.at_most])
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Nodes {
    name: Option<String>,
    labels: Option<WrittenSelector>,
    /// A whole taint, or only its key.
    taint: Option<String>,
    cordoned: Option<bool>,
    ready: Option<bool>,
    pods: Option<Pods>,
    exactly: Option<i64>,
    at_least: Option<i64>,
    at_most: Option<i64>,
}

impl Nodes {
    pub(in crate::course) fn holds(&self, cluster: &Cluster) -> bool {
        let has = |node: &Node, written: &str| match parse_taint(written).ok().filter(|_| written.contains(':')) {
            Some(taint) => node.taints.contains(&taint),
            None => node.taints.iter().any(|taint| &*taint.key == written || taint.pair() == written),
        };
        let counted = cluster.nodes().filter(|node| {
            same(&self.name, Some(node.name()))
                && selects(&self.labels, &node.meta.labels)
                && self.taint.as_ref().is_none_or(|written| has(node, written))
                && is(self.cordoned, node.unschedulable)
                && is(self.ready, node.is_ready())
                && self.pods.as_ref().is_none_or(|pods| pods.holds(cluster, Some(node.name())))
        });
        enough(counted.count(), [self.exactly, self.at_least, self.at_most])
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Ended {
    name: Option<String>,
    app: Option<String>,
    namespace: Option<String>,
    labels: Option<WrittenSelector>,
    on: Option<String>,
    cause: Option<Why>,
    at: Option<Seconds>,
    not_before: Option<Seconds>,
    not_after: Option<Seconds>,
    exactly: Option<i64>,
    at_least: Option<i64>,
    at_most: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Taint,
    Drain,
    Preempted,
    Deleted,
    ScaledDown,
    Replaced,
    NodeGone,
    Rejected,
    Other,
}

impl Why {
    pub fn of(cause: &Cause) -> Why {
        match cause {
            Cause::Taint { .. } => Why::Taint,
            Cause::Evicted => Why::Drain,
            Cause::Preempted { .. } => Why::Preempted,
            Cause::Deleted => Why::Deleted,
            Cause::ScaledDown => Why::ScaledDown,
            Cause::Replaced => Why::Replaced,
            Cause::NodeGone => Why::NodeGone,
            Cause::Rejected(_) => Why::Rejected,
            _ => Why::Other,
        }
    }
}

impl Ended {
    pub(in crate::course) fn holds(&self, departures: &[Departure]) -> bool {
        let counted = departures.iter().filter(|Departure { after, ending }| {
            let pod = &ending.pod;
            same(&self.name, Some(pod.name()))
                && same(&self.app, pod.meta.labels.get("app"))
                && same(&self.namespace, Some(&pod.key().namespace))
                && same(&self.on, pod.node.as_deref())
                && selects(&self.labels, &pod.meta.labels)
                && self.cause.is_none_or(|cause| cause == Why::of(&ending.cause))
                && within(*after, [self.at, self.not_before, self.not_after])
        });
        enough(counted.count(), [self.exactly, self.at_least, self.at_most])
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Spread {
    of: Pods,
    by: Option<String>,
    among: Option<WrittenSelector>,
    counts: Option<Vec<usize>>,
    skew: Option<i64>,
    skew_at_least: Option<i64>,
    skew_at_most: Option<i64>,
}

impl Spread {
    pub(in crate::course) fn holds(&self, cluster: &Cluster) -> bool {
        let mut counts = Vec::new();
        for domain in domains(cluster, self.by.as_deref()) {
            let is_among = |name: &str| cluster.node(name).is_some_and(|node| selects(&self.among, &node.meta.labels));
            let pods: Vec<_> =
                domain.nodes.iter().filter(|node| is_among(node)).map(|node| cluster.pods_on(node)).collect();
            if !pods.is_empty() {
                counts.push(pods.concat().iter().filter(|pod| pod.is_active() && self.of.counts(cluster, pod)).count());
            }
        }
        let skew = counts.iter().max().zip(counts.iter().min()).map_or(0, |(most, least)| most - least);
        let times = |list: &[usize], count: &usize| list.iter().filter(|other| *other == count).count();
        let is_reordering = |wanted: &Vec<usize>| {
            wanted.len() == counts.len() && wanted.iter().all(|count| times(wanted, count) == times(&counts, count))
        };
        self.counts.as_ref().is_none_or(is_reordering)
            && within(skew as i64, [self.skew, self.skew_at_least, self.skew_at_most])
    }
}
