//! The checks that count: pods, nodes, deletions, and pods by topology domain.

use serde::Deserialize;

use super::{
    check::{ObjectName, WrittenTaint, find_node, require},
    distributions::domains,
};
use crate::{
    api::{Labels, Node, Pod, Quantity, Seconds, Selector, condition},
    cluster::{Cause, Cluster},
    course::play::referee::Departure,
    kubectl::{parse_selector, parse_taint},
    text::{Message, msg},
};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String")]
struct WrittenSelector(Selector);

impl TryFrom<String> for WrittenSelector {
    type Error = String;

    fn try_from(text: String) -> Result<WrittenSelector, String> {
        parse_selector(&text).map(WrittenSelector)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String")]
struct Millis(i64);

impl TryFrom<String> for Millis {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Millis, &'static str> {
        Quantity::parse(&text).map(|amount| Millis(amount.millis()))
    }
}

fn text_matches(wanted: &Option<String>, actual: Option<&str>) -> bool {
    wanted.as_deref().is_none_or(|wanted| Some(wanted) == actual)
}

fn flag_matches(wanted: Option<bool>, actual: bool) -> bool {
    wanted.is_none_or(|wanted| wanted == actual)
}

fn selects(selector: &Option<WrittenSelector>, labels: &Labels) -> bool {
    selector.as_ref().is_none_or(|selector| selector.0.matches(labels))
}

fn within_bounds(number: i64, [exactly, min, max]: [Option<i64>; 3]) -> bool {
    exactly.is_none_or(|exactly| number == exactly)
        && min.is_none_or(|min| number >= min)
        && max.is_none_or(|max| number <= max)
}

/// With no bound set, the count must be at least one.
fn count_matches(count: usize, bounds: [Option<i64>; 3]) -> bool {
    if bounds == [None; 3] { count > 0 } else { within_bounds(count as i64, bounds) }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Pods {
    name: Option<String>,
    /// The value of the label `app`.
    app: Option<String>,
    /// Its namespace; by default any.
    namespace: Option<String>,
    /// A selector, such as tier=web,!canary.
    labels: Option<WrittenSelector>,
    /// The node that it is on.
    on: Option<String>,
    /// It is on another node than this.
    not_on: Option<String>,
    /// A selector for its node.
    on_nodes: Option<WrittenSelector>,
    state: Option<State>,
    tolerates: Option<WrittenTaint>,
    /// Such as 500m.
    cpu_at_least: Option<Millis>,
    /// Whether it has an owner.
    owned: Option<bool>,
    owner: Option<ObjectName>,
    /// Whether preemption has nominated a node.
    nominated: Option<bool>,
    /// Is in its FailedScheduling message.
    message: Option<String>,
    exactly: Option<i64>,
    /// At least this many. Without any count, one is enough.
    at_least: Option<i64>,
    at_most: Option<i64>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    pub(super) fn matches(&self, cluster: &Cluster, pod: &Pod) -> bool {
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
        text_matches(&self.name, Some(pod.name()))
            && text_matches(&self.app, pod.meta.labels.get("app"))
            && text_matches(&self.namespace, Some(&pod.key().namespace))
            && text_matches(&self.on, pod.node.as_deref())
            && selects(&self.labels, &pod.meta.labels)
            && self.state.is_none_or(in_state)
            && self.not_on.as_ref().is_none_or(|other| pod.node.as_deref().is_some_and(|node| node != other))
            && (self.on_nodes.is_none() || node().is_some_and(|node| selects(&self.on_nodes, &node.meta.labels)))
            && self.tolerates.as_ref().is_none_or(|taint| taint.0.is_tolerated_by(&pod.spec.tolerations))
            && self.cpu_at_least.as_ref().is_none_or(|min| pod.spec.requests.get("cpu") >= min.0)
            && flag_matches(self.owned, pod.meta.owner.is_some())
            && self.owner.as_ref().is_none_or(|owner| owner.owns(cluster, pod))
            && flag_matches(self.nominated, pod.nominated_node.is_some())
            && self
                .message
                .as_ref()
                .is_none_or(|text| condition(&pod.tree, "PodScheduled")["message"].str().contains(text))
    }

    fn count(&self, cluster: &Cluster, node: Option<&str>) -> usize {
        cluster
            .pods()
            .filter(|pod| (node.is_none() || pod.node.as_deref() == node) && self.matches(cluster, pod))
            .count()
    }

    pub(in crate::course) fn holds(&self, cluster: &Cluster, node: Option<&str>) -> bool {
        count_matches(self.count(cluster, node), [self.exactly, self.at_least, self.at_most])
    }

    /// What was found instead, for a check that is false. Only a check on where pods are has anything to say.
    pub(super) fn shortfall(&self, cluster: &Cluster) -> Message {
        let Some(wanted_node) = &self.on else { return Message::default() };
        if self.exactly == Some(0) || self.at_most == Some(0) {
            return msg!("found-pod-still-there");
        }
        let Some(name) = &self.name else { return Message::default() };
        let is_named = |pod: &Pod| **pod.name() == **name && text_matches(&self.namespace, Some(&pod.key().namespace));
        let Some(pod) = cluster.pods().find(|pod| is_named(pod)) else { return msg!("found-no-pod") };
        match &pod.node {
            _ if !(pod.is_active() && pod.is_ready()) => msg!("found-not-running"),
            Some(node) if **node != **wanted_node => msg!("found-on-node", node),
            _ => Message::default(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Nodes {
    name: Option<String>,
    /// A selector.
    labels: Option<WrittenSelector>,
    /// A whole taint, or only its key.
    taint: Option<String>,
    cordoned: Option<bool>,
    ready: Option<bool>,
    pods: Option<Pods>,
    exactly: Option<i64>,
    /// At least this many. Without any count, one is enough.
    at_least: Option<i64>,
    at_most: Option<i64>,
}

impl Nodes {
    pub(in crate::course) fn holds(&self, cluster: &Cluster) -> bool {
        let has_taint = |node: &Node, written: &str| match parse_taint(written) {
            Ok(taint) if written.contains(':') => node.taints.contains(&taint),
            _ => node.taints.iter().any(|taint| &*taint.key == written || taint.pair() == written),
        };
        let counted = cluster.nodes().filter(|node| {
            text_matches(&self.name, Some(node.name()))
                && selects(&self.labels, &node.meta.labels)
                && self.taint.as_ref().is_none_or(|written| has_taint(node, written))
                && flag_matches(self.cordoned, node.unschedulable)
                && flag_matches(self.ready, node.is_ready())
                && self.pods.as_ref().is_none_or(|pods| pods.holds(cluster, Some(node.name())))
        });
        count_matches(counted.count(), [self.exactly, self.at_least, self.at_most])
    }

    /// What was found instead, for a check that is false. Only a check on a named node has anything to say.
    pub(super) fn shortfall(&self, cluster: &Cluster) -> Message {
        let Some(name) = &self.name else { return Message::default() };
        match find_node(cluster, name) {
            Err(gone) => gone,
            Ok(node) if self.cordoned == Some(true) && !node.unschedulable => msg!("found-not-cordoned"),
            Ok(_) => Message::default(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Ended {
    name: Option<String>,
    /// Its app label.
    app: Option<String>,
    /// Its namespace; by default any.
    namespace: Option<String>,
    /// A selector, such as tier=web,!canary.
    labels: Option<WrittenSelector>,
    /// The node that it is on.
    on: Option<String>,
    cause: Option<CauseKind>,
    /// Seconds after the part began.
    at: Option<Seconds>,
    /// Seconds after the part began.
    not_before: Option<Seconds>,
    /// Seconds after the part began.
    not_after: Option<Seconds>,
    exactly: Option<i64>,
    /// At least this many. Without any count, one is enough.
    at_least: Option<i64>,
    at_most: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum CauseKind {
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

impl CauseKind {
    pub fn of(cause: &Cause) -> CauseKind {
        match cause {
            Cause::Taint { .. } => CauseKind::Taint,
            Cause::Evicted => CauseKind::Drain,
            Cause::Preempted { .. } => CauseKind::Preempted,
            Cause::Deleted => CauseKind::Deleted,
            Cause::ScaledDown => CauseKind::ScaledDown,
            Cause::Replaced => CauseKind::Replaced,
            Cause::NodeGone => CauseKind::NodeGone,
            Cause::Rejected(_) => CauseKind::Rejected,
            _ => CauseKind::Other,
        }
    }
}

impl Ended {
    pub(in crate::course) fn holds(&self, departures: &[Departure]) -> bool {
        let counted = departures.iter().filter(|Departure { after, ending }| {
            let pod = &ending.pod;
            text_matches(&self.name, Some(pod.name()))
                && text_matches(&self.app, pod.meta.labels.get("app"))
                && text_matches(&self.namespace, Some(&pod.key().namespace))
                && text_matches(&self.on, pod.node.as_deref())
                && selects(&self.labels, &pod.meta.labels)
                && self.cause.is_none_or(|cause| cause == CauseKind::of(&ending.cause))
                && within_bounds(*after, [self.at, self.not_before, self.not_after])
        });
        count_matches(counted.count(), [self.exactly, self.at_least, self.at_most])
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Spread {
    of: Pods,
    /// A node label; hostname by default.
    by: Option<String>,
    /// A selector for the nodes that count.
    among: Option<WrittenSelector>,
    /// In any order.
    counts: Option<Vec<usize>>,
    /// The most less the fewest.
    skew: Option<i64>,
    /// The least skew.
    skew_at_least: Option<i64>,
    /// The greatest skew.
    skew_at_most: Option<i64>,
}

impl Spread {
    pub(super) fn judge(&self, cluster: &Cluster) -> Result<(), Message> {
        let mut counts = Vec::new();
        for domain in domains(cluster, self.by.as_deref()) {
            let is_among = |name: &str| cluster.node(name).is_some_and(|node| selects(&self.among, &node.meta.labels));
            let pods: Vec<_> =
                domain.nodes.iter().filter(|node| is_among(node)).map(|node| cluster.pods_on(node)).collect();
            if !pods.is_empty() {
                counts
                    .push(pods.concat().iter().filter(|pod| pod.is_active() && self.of.matches(cluster, pod)).count());
            }
        }
        let most = counts.iter().copied().max().unwrap_or(0);
        let least = counts.iter().copied().min().unwrap_or(0);
        let times = |list: &[usize], count: &usize| list.iter().filter(|other| *other == count).count();
        let is_reordering = |wanted: &Vec<usize>| {
            wanted.len() == counts.len() && wanted.iter().all(|count| times(wanted, count) == times(&counts, count))
        };
        let holds = self.counts.as_ref().is_none_or(is_reordering)
            && within_bounds((most - least) as i64, [self.skew, self.skew_at_least, self.skew_at_most]);
        require(holds, || msg!("found-skew", most, least))
    }
}
