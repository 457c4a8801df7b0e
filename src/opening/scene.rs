//! A few nodes and pods: where a pod fits, and how pods start and stop.

use crate::{
    api::{NamespacedName, Requirement, Seconds, Taint, Text, Toleration, ZONE, fingerprint, untolerated},
    board::PodState,
    cluster::START_SECONDS,
    scheduler::exceeds_max_skew,
    text::{Message, msg},
};

/// Every pod's `terminationGracePeriodSeconds`.
pub const GRACE_SECONDS: Seconds = 2;

#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub(super) nodes: Vec<Node>,
    /// Oldest first.
    pub(super) pods: Vec<Pod>,
    /// Whether Pending pods are placed without the player.
    pub(super) has_scheduler: bool,
    pub now: Seconds,
    pods_made: usize,
}

#[derive(Clone, PartialEq)]
pub(super) struct Node {
    pub name: Text,
    pub hue: usize,
    pub label: Option<(&'static str, &'static str)>,
    pub taints: Vec<Taint>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct PodSpec {
    pub app: &'static str,
    /// Whether a Deployment owns the pod, and replaces it.
    pub has_owner: bool,
    pub tolerations: Vec<Toleration>,
    pub node_selector: Option<Requirement>,
    /// Of a hard spread over zones.
    pub max_skew: Option<i64>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Pod {
    pub key: NamespacedName,
    pub suffix: String,
    pub spec: PodSpec,
    pub node: Option<Text>,
    pub state: PodState,
    /// When it has started, or has stopped.
    pub due: Option<Seconds>,
}

impl Node {
    pub fn label(&self, key: &str) -> Option<&'static str> {
        self.label.filter(|(own, _)| *own == key).map(|(_, value)| value)
    }
}

impl Pod {
    /// As the board labels it: `taco x7k2p`.
    pub fn name(&self) -> String {
        self.key.name.replace('-', " ")
    }

    pub fn is_on(&self, node: &str) -> bool {
        self.state.is_placed() && self.node.as_deref() == Some(node)
    }
}

/// Five characters like those that end the name of a Deployment's pod.
fn suffix(number: usize) -> String {
    const ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";
    let character = |place: usize| fingerprint(format!("{number} {place} {number}").as_bytes()) >> 8;
    (0..5).map(|place| char::from(ALPHABET[character(place) as usize % ALPHABET.len()])).collect()
}

impl Scene {
    pub(super) fn of(nodes: Vec<Node>) -> Scene {
        Scene { nodes, ..Scene::default() }
    }

    /// With a node, the pod is running there already.
    pub(super) fn add_pod(&mut self, spec: &PodSpec, node: Option<&str>) {
        self.pods_made += 1;
        let suffix = if spec.has_owner { suffix(self.pods_made) } else { String::new() };
        let name = if spec.has_owner { format!("{}-{suffix}", spec.app) } else { spec.app.into() };
        self.pods.push(Pod {
            key: NamespacedName::new("default", &name),
            suffix,
            spec: spec.clone(),
            node: node.map(Text::from),
            state: if node.is_some() { PodState::Running } else { PodState::Pending },
            due: None,
        });
    }

    pub(super) fn node(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| *node.name == *name)
    }

    pub(super) fn pod(&self, key: &NamespacedName) -> Option<&Pod> {
        self.pods.iter().find(|pod| pod.key == *key)
    }

    pub(super) fn pods_of(&self, app: &'static str) -> impl Iterator<Item = &Pod> {
        self.pods.iter().filter(move |pod| pod.spec.app == app)
    }

    /// The app's pods in the node's zone, and in the emptiest one. No zone has more than one node.
    pub(super) fn spread_counts(&self, app: &'static str, node: &Node) -> (i64, i64) {
        let count = |node: &Node| self.pods_of(app).filter(|pod| pod.is_on(&node.name)).count() as i64;
        (count(node), self.nodes.iter().map(count).min().unwrap_or(0))
    }

    /// Every reason against the node, in the order of the scheduler's filters. Empty if the pod fits.
    pub(super) fn refusals(&self, pod: &Pod, node: &Node) -> Message {
        let mut sentences = Vec::new();
        let taints = Message::list(untolerated(&node.taints, &pod.spec.tolerations));
        if !taints.is_empty() {
            sentences.extend([msg!("headline-taint"), msg!("refusal-taint", pod = pod.name(), taints)]);
        }
        if let Some(wanted) = &pod.spec.node_selector
            && !wanted.holds_for(node.label(&wanted.key))
        {
            sentences.extend([msg!("headline-selector"), msg!("refusal-label", label = wanted.to_string())]);
        }
        let (count, min) = self.spread_counts(pod.spec.app, node);
        if let Some(max_skew) = pod.spec.max_skew
            && exceeds_max_skew(count + 1, min, max_skew)
        {
            let domain = node.label(ZONE).unwrap_or_default();
            let why = msg!("refusal-skew", count = count + 1, domain, min, key = ZONE, max_skew);
            sentences.extend([msg!("headline-skew"), why]);
        }
        Message::sentences(sentences)
    }

    /// There is no need for scores: where the scheduler places pods, no more than one node is ever open to them.
    pub(super) fn first_feasible(&self, pod: &Pod) -> Option<&Node> {
        self.nodes.iter().find(|node| self.refusals(pod, node).is_empty())
    }

    pub(super) fn bind(&mut self, index: usize, node: Text) {
        let pod = &mut self.pods[index];
        pod.node = Some(node);
        pod.state = PodState::Starting;
        pod.due = Some(self.now + START_SECONDS);
    }

    /// Starts the pod's grace period. Its owner makes a new one at once.
    pub(super) fn evict(&mut self, index: usize) {
        let deadline = self.now + GRACE_SECONDS;
        let pod = &mut self.pods[index];
        pod.state = PodState::Terminating { deadline, length: GRACE_SECONDS };
        pod.due = Some(deadline);
        if pod.spec.has_owner {
            let spec = pod.spec.clone();
            self.add_pod(&spec, None);
        }
    }

    /// Whether anything will happen if time passes.
    pub fn is_busy(&self) -> bool {
        self.pods.iter().any(|pod| pod.due.is_some())
    }

    /// Lets one second pass.
    pub fn tick(&mut self) {
        self.now += 1;
        let now = Some(self.now);
        self.pods.retain(|pod| pod.due != now || pod.state == PodState::Starting);
        for pod in self.pods.iter_mut().filter(|pod| pod.due == now) {
            pod.state = PodState::Running;
            pod.due = None;
        }
    }
}
