//! Statements about a cluster's state. Goals and answers are made of them, so any route to a state counts.

use serde::Deserialize;

use crate::{
    api::{Pod, Taint},
    cluster::Cluster,
    kubectl::parse_taint,
};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Check {
    All(Vec<Check>),
    Pods(Pods),
    Lock { on: String, taint: WrittenTaint },
}

/// A taint written as `key=value:Effect`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct WrittenTaint(Taint);

impl TryFrom<String> for WrittenTaint {
    type Error = String;

    fn try_from(text: String) -> Result<WrittenTaint, String> {
        parse_taint(&text).map(WrittenTaint)
    }
}

/// Counts the pods that meet every given field. Without a number, one is enough.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Pods {
    name: Option<String>,
    /// The value of the label `app`.
    app: Option<String>,
    on: Option<String>,
    state: Option<State>,
    tolerates: Option<WrittenTaint>,
    exactly: Option<usize>,
    at_least: Option<usize>,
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
}

impl Pods {
    fn counts(&self, pod: &Pod) -> bool {
        let same = |wanted: &Option<String>, actual: Option<&str>| {
            wanted.as_deref().is_none_or(|wanted| Some(wanted) == actual)
        };
        let in_state = self.state.is_none_or(|state| match state {
            State::Waiting => pod.is_waiting(),
            State::Unschedulable => pod.unscheduled_reason() == "Unschedulable",
            State::Placed => pod.is_active() && pod.node.is_some(),
            State::Running => pod.is_active() && pod.is_ready(),
        });
        in_state
            && same(&self.name, Some(pod.name()))
            && same(&self.app, pod.meta.labels.get("app"))
            && same(&self.on, pod.node.as_deref())
            && self.tolerates.as_ref().is_none_or(|taint| taint.0.is_tolerated_by(&pod.spec.tolerations))
    }
}

impl Check {
    pub fn holds(&self, cluster: &Cluster) -> bool {
        match self {
            Check::All(checks) => checks.iter().all(|check| check.holds(cluster)),
            Check::Lock { on, taint } => cluster.node(on).is_some_and(|node| node.taints.contains(&taint.0)),
            Check::Pods(pods) => {
                let count = cluster.pods().filter(|pod| pods.counts(pod)).count();
                pods.exactly.map_or(count >= pods.at_least.unwrap_or(1), |exactly| count == exactly)
            }
        }
    }
}
