//! What the board shows, as plain data.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    api::{NamespacedName, Node, Phase, Pod, Seconds, Taint, Text, Toleration},
    cluster::{Cluster, NodeState},
    old_wording::{amount, pod_name},
    scheduler::NodeInfo,
    session::cluster_facts::{STANDARD_LABELS, own_tolerations},
};

const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
const MAX_GONE_PODS: usize = 3;
/// The style sheet has this many colours, `hue-0` and up.
const HUES: usize = 6;
const OVEN_HUE: usize = 1;
const WORKER_HUES: [usize; 5] = [0, 2, 3, 4, 5];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The nodes' names, in the order in which they joined.
    pub order: Vec<Text>,
    pub nodes: BTreeMap<Text, Arc<NodeView>>,
    /// Pending pods that the scheduler has not tried yet.
    pub untried: Vec<PodView>,
    /// Pending pods that were tried and fit no node.
    pub stuck: Vec<PodView>,
    /// Pods that are bound to a node that does not exist.
    pub on_missing_node: Vec<PodView>,
    /// The uid and name of the last few pods that were deleted, newest first.
    pub gone: Vec<(Text, String)>,
}

/// What a `NodeView` was built from. Objects are compared by address: that is quick, and at worst a view is
/// built again without need.
#[derive(Clone, Debug, Default)]
struct NodeInputs {
    node: Option<Arc<Node>>,
    state: NodeState,
    pods: Vec<Arc<Pod>>,
}

impl PartialEq for NodeInputs {
    fn eq(&self, other: &NodeInputs) -> bool {
        self.node.as_ref().map(Arc::as_ptr) == other.node.as_ref().map(Arc::as_ptr)
            && self.state == other.state
            && self.pods.iter().map(Arc::as_ptr).eq(other.pods.iter().map(Arc::as_ptr))
    }
}

impl Eq for NodeInputs {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeView {
    /// `None` for the control plane, which is grey.
    pub hue: Option<usize>,
    pub labels: Vec<String>,
    pub taints: Vec<Taint>,
    /// Such as `Cordoned` or `Offline`.
    pub conditions: Vec<&'static str>,
    pub meters: Vec<Meter>,
    pub pods: Vec<PodView>,
    inputs: NodeInputs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meter {
    pub name: String,
    pub percent: i64,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PodState {
    #[default]
    Waiting,
    Starting,
    Running,
    /// A NoExecute taint evicts the pod at `deadline`. `length` is the length of the whole countdown.
    CountingDown {
        deadline: Seconds,
        length: Seconds,
    },
    Terminating {
        deadline: Seconds,
        length: Seconds,
    },
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PodView {
    pub uid: Text,
    pub key: NamespacedName,
    /// The owner's name, or the pod's own.
    pub title: String,
    /// The end of the pod's name, which tells it from the other pods of its owner.
    pub suffix: String,
    pub hue: usize,
    pub state: PodState,
    /// The pod's tolerations, without the two default ones.
    pub keys: Vec<Toleration>,
    pub selectors: Vec<String>,
    pub spreads: bool,
    pub has_anti_affinity: bool,
    /// Its requests, such as `0.5 CPU · 1Gi`.
    pub size: String,
}

impl Board {
    /// Nodes that have not changed since the last board are taken from it.
    pub fn of(cluster: &Cluster, last: Option<&Board>) -> Board {
        let mut board = Board::default();
        let mut workers = 0;
        for info in cluster.snapshot().nodes() {
            let hue = match (info.node.label(CONTROL_PLANE), info.node.label("oven")) {
                (Some(_), _) => None,
                (_, Some(_)) => Some(OVEN_HUE),
                _ => Some(WORKER_HUES[workers % WORKER_HUES.len()]),
            };
            workers += usize::from(hue.is_some());
            let name = info.node.name();
            board.order.push(name.clone());
            let inputs = NodeInputs {
                node: Some(info.node.clone()),
                state: cluster.node_state(name),
                pods: cluster.pods_on(name),
            };
            let view = match last.and_then(|last| last.nodes.get(name)) {
                Some(old) if old.inputs == inputs && old.hue == hue => old.clone(),
                _ => Arc::new(NodeView::of(cluster, info, hue, inputs)),
            };
            board.nodes.insert(name.clone(), view);
        }
        let has_no_node = |pod: &&Arc<Pod>| pod.node.as_ref().is_none_or(|node| cluster.node(node).is_none());
        for pod in oldest_first(cluster.pods().filter(has_no_node).cloned().collect()) {
            let list = match (&pod.node, pod.is_stuck()) {
                (Some(_), _) => &mut board.on_missing_node,
                (None, true) => &mut board.stuck,
                (None, false) => &mut board.untried,
            };
            list.push(PodView::of(cluster, &pod));
        }
        let ended = cluster.endings().rev().map(|ending| &ending.pod);
        let gone = ended.filter(|pod| cluster.pod(pod.key()).is_none_or(|now| now.meta.uid != pod.meta.uid));
        board.gone = gone.take(MAX_GONE_PODS).map(|pod| (pod.meta.uid.clone(), pod_name(pod))).collect();
        board
    }

    /// The nodes that have each word of the filter in their name, a label, a taint, a condition or a pod's name.
    pub fn matching(&self, filter: &str) -> Vec<Text> {
        let words: Vec<String> = filter.split_whitespace().map(str::to_lowercase).collect();
        if let Some((name, _)) = self.nodes.get_key_value(filter.trim()) {
            return vec![name.clone()];
        }
        let fits = |name: &&Text| {
            words
                .iter()
                .all(|word| name.contains(word) || self.nodes.get(*name).is_some_and(|node| node.mentions(word)))
        };
        self.order.iter().filter(fits).cloned().collect()
    }
}

fn oldest_first(mut pods: Vec<Arc<Pod>>) -> Vec<Arc<Pod>> {
    pods.sort_by_key(|pod| pod.order.created);
    pods
}

impl NodeView {
    fn mentions(&self, word: &str) -> bool {
        let taints = self.taints.iter().map(Taint::to_string);
        let texts = self.labels.iter().cloned().chain(taints).chain(self.conditions.iter().map(ToString::to_string));
        texts.map(|text| text.to_lowercase()).any(|text| text.contains(word))
            || self.pods.iter().any(|pod| pod.key.name.contains(word))
    }

    fn of(cluster: &Cluster, info: &NodeInfo, hue: Option<usize>, inputs: NodeInputs) -> NodeView {
        let node = &info.node;
        let state = match inputs.state {
            NodeState::Healthy => None,
            NodeState::Offline => Some("Offline"),
            NodeState::NotReady => Some("Not ready"),
            _ => Some("Under pressure"),
        };
        let shown = node
            .allocatable
            .iter()
            .filter(|(resource, all)| matches!(*resource, "cpu" | "memory") || (resource.contains('/') && *all > 0));
        let labels = node.meta.labels.iter().filter(|(key, _)| !STANDARD_LABELS.contains(key));
        NodeView {
            hue,
            labels: labels
                .map(|(key, value)| if value.is_empty() { key.into() } else { format!("{key}={value}") })
                .collect(),
            taints: node.taints.clone(),
            conditions: state.into_iter().chain(node.unschedulable.then_some("Cordoned")).collect(),
            meters: shown.map(|(resource, all)| Meter::of(resource, info.requested.get(resource), all)).collect(),
            pods: oldest_first(inputs.pods.clone()).iter().map(|pod| PodView::of(cluster, pod)).collect(),
            inputs,
        }
    }
}

fn resource_name(resource: &str) -> String {
    match resource {
        "memory" => "Memory".into(),
        _ => resource.rsplit('/').next().unwrap_or(resource).to_uppercase(),
    }
}

impl Meter {
    fn of(resource: &str, used: i64, all: i64) -> Meter {
        let (used_text, all_text) = (amount(resource, used), amount(resource, all));
        let used_text = if all_text.ends_with("Gi") { used_text.trim_end_matches("Gi") } else { &used_text };
        let percent = (i128::from(used) * 100 / i128::from(all.max(1))).clamp(0, 100) as i64;
        Meter { name: resource_name(resource), percent, text: format!("{used_text} of {all_text}") }
    }
}

impl PodView {
    pub fn of(cluster: &Cluster, pod: &Pod) -> PodView {
        let owner = cluster
            .store()
            .top_owner_of(&pod.meta)
            .map(|owner| &*owner.meta.key.name)
            .filter(|owner| pod.name().starts_with(owner));
        let title = owner.unwrap_or(pod.name());
        let app = pod.meta.labels.get("app").unwrap_or(title);
        let rules = &pod.spec.node_rules;
        let required =
            rules.required.iter().filter(|term| !term.expressions.is_empty()).map(|term| term.expressions.to_string());
        let preferred = rules.preferred.iter().map(|(_, term)| format!("prefers {}", term.expressions));
        let size = |(resource, requested): (&str, i64)| match resource {
            "memory" => amount(resource, requested),
            _ => format!("{} {}", amount(resource, requested), resource_name(resource)),
        };
        PodView {
            uid: pod.meta.uid.clone(),
            key: pod.key().clone(),
            title: title.into(),
            suffix: owner.and_then(|_| pod.name().rsplit('-').next()).unwrap_or_default().into(),
            hue: hue_of(app),
            state: state_of(cluster, pod),
            keys: own_tolerations(pod),
            selectors: rules.selector.0.iter().map(ToString::to_string).chain(required).chain(preferred).collect(),
            spreads: !pod.spec.spread.is_empty(),
            has_anti_affinity: !pod.spec.anti_affinity.is_empty()
                || pod.spec.preferred_terms.iter().any(|term| term.weight < 0),
            size: pod
                .spec
                .requests
                .iter()
                .filter(|(_, requested)| *requested > 0)
                .map(size)
                .collect::<Vec<_>>()
                .join(" · "),
        }
    }
}

/// Pods of one app look alike. The hue also picks the pod's icon, so the apps of the lessons have fixed hues.
fn hue_of(app: &str) -> usize {
    let lesson_apps = [("shop", 0), ("oven", OVEN_HUE), ("pizza", OVEN_HUE), ("tea", 2), ("banquet", 3)];
    let known = lesson_apps.into_iter().find(|(prefix, _)| app.starts_with(prefix));
    known.map_or_else(|| app.bytes().map(usize::from).sum::<usize>() % HUES, |(_, hue)| hue)
}

fn state_of(cluster: &Cluster, pod: &Pod) -> PodState {
    match (pod.meta.deletion, cluster.eviction_deadline(pod.key())) {
        (Some(deadline), _) => {
            PodState::Terminating { deadline, length: pod.tree.at("metadata.deletionGracePeriodSeconds").count() }
        }
        _ if pod.is_finished() => PodState::Failed,
        (_, Some(deadline)) => PodState::CountingDown {
            deadline,
            length: cluster.shortest_stay(pod).and_then(|(_, stay)| stay).unwrap_or(0),
        },
        _ if pod.node.is_none() => PodState::Waiting,
        _ if pod.phase == Phase::Pending => PodState::Starting,
        _ => PodState::Running,
    }
}
