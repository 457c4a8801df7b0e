//! Statements that an exercise might ask for. They are proposed freely; playing the solution sorts out the true ones.

use std::sync::Arc;

use super::writing::word;
use crate::{
    api::{HOSTNAME, Kind, NamespacedName, Node, Pod, Taint},
    cluster::Cluster,
    course::Check,
    manifest,
    session::cluster_facts::workload_of,
};

const MAX_GROUPS: usize = 12;
const MAX_NODES: usize = 12;
const MAX_KEPT_TAINTS: usize = 6;

pub struct Offer {
    /// In kitchen words and the lessons' markup.
    pub text: String,
    /// The check as a lesson writes it.
    pub(super) when: String,
    pub(super) check: Check,
    /// It is about the outcome, and so leaves the way to the learner.
    pub is_suggested: bool,
    /// For what must stay true, a command that breaks it.
    pub breach: Option<String>,
}

#[derive(Default)]
struct Offers(Vec<Offer>);

impl Offers {
    fn add(&mut self, is_suggested: bool, text: String, when: String) {
        if let Some(check) = manifest::read_typed(&when).ok().filter(|_| self.0.iter().all(|known| known.when != when))
        {
            self.0.push(Offer { text, when, check, is_suggested, breach: None });
        }
    }

    fn keep(&mut self, text: String, when: String, breach: String) {
        let count = self.0.len();
        self.add(false, text, when);
        self.0.iter_mut().skip(count).for_each(|added| added.breach = Some(breach.clone()));
    }
}

/// The pods of one workload.
struct Group {
    name: String,
    /// The fields of a filter that picks them.
    filter: String,
    workload: Option<(Kind, NamespacedName)>,
}

fn filter_of(cluster: &Cluster, pod: &Pod) -> String {
    let owner = cluster.store().top_owner_of(&pod.meta);
    let labels = owner.map_or(&[][..], |owner| owner.tree.at("spec.selector.matchLabels").entries());
    let pairs: Vec<String> = labels.iter().map(|(key, value)| format!("{key}={}", value.str())).collect();
    let filter = match pod.meta.labels.get("app") {
        _ if pod.meta.owner.is_none() => format!("name: {}", word(pod.name())),
        Some(app) if pairs.len() < 2 => format!("app: {}", word(app)),
        _ if pairs.is_empty() => format!(
            "labels: {}",
            word(
                &pod.meta.labels.pairs().into_iter().filter(|pair| !pair.contains("uid")).collect::<Vec<_>>().join(",")
            )
        ),
        _ => format!("labels: {}", word(&pairs.join(","))),
    };
    match &*pod.key().namespace {
        "default" => filter,
        namespace => format!("{filter}, namespace: {}", word(namespace)),
    }
}

fn groups<'a>(pods: impl Iterator<Item = (&'a Cluster, &'a Arc<Pod>)>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for (cluster, pod) in pods {
        let filter = filter_of(cluster, pod);
        if groups.len() < MAX_GROUPS && groups.iter().all(|group| group.filter != filter) {
            let owner = cluster.store().top_owner_of(&pod.meta);
            let workload = owner.map(|owner| (owner.kind.clone(), owner.meta.key.clone()));
            let name = if pod.meta.owner.is_some() { workload_of(cluster, pod) } else { pod.name().to_string() };
            groups.push(Group { name, filter, workload });
        }
    }
    groups
}

impl Group {
    fn pods<'a>(&self, cluster: &'a Cluster) -> Vec<&'a Arc<Pod>> {
        cluster.pods().filter(|pod| pod.is_active() && filter_of(cluster, pod) == self.filter).collect()
    }

    fn that(&self, fields: &str) -> String {
        format!("{{pods: {{{}, {fields}}}}}", self.filter)
    }

    /// `3 trays of shop are`
    fn counted(&self, count: usize) -> String {
        match count {
            1 if self.workload.is_none() => format!("`{}` is", self.name),
            1 => format!("A `{}` tray is", self.name),
            _ => format!("{count} `{}` trays are", self.name),
        }
    }

    /// The workload's kind, its namespace and its name.
    fn owner(&self) -> Option<(String, &str, &str)> {
        let (kind, key) = self.workload.as_ref()?;
        Some((kind.name().to_ascii_lowercase(), &key.namespace, &key.name))
    }
}

fn own_taints(node: &Node) -> impl Iterator<Item = &Taint> {
    node.taints.iter().filter(|taint| !Cluster::is_controller_taint(taint))
}

fn taint_check(node: &Node, taint: &Taint) -> String {
    format!("{{lock: {{on: {}, taint: {}}}}}", word(node.name()), word(&taint.to_string()))
}

/// The pods of `one` that `other` lacks, or has in another place or state.
fn changed<'a>(one: &'a Cluster, other: &'a Cluster) -> impl Iterator<Item = (&'a Cluster, &'a Arc<Pod>)> {
    let differs = |pod: &&Arc<Pod>| {
        other.pod(pod.key()).is_none_or(|twin| {
            twin.node != pod.node || twin.is_ready() != pod.is_ready() || twin.spec.tolerations != pod.spec.tolerations
        })
    };
    one.pods().filter(differs).map(move |pod| (one, pod))
}

pub fn goals(start: &Cluster, end: &Cluster, domains: Option<&str>) -> Vec<Offer> {
    let mut offers = Offers::default();
    let groups = groups(changed(end, start).chain(changed(start, end)));
    groups.iter().for_each(|group| about_pods(&mut offers, group, start, end, domains));
    let holds = |cluster: &Cluster, node: &Node| cluster.pods_on(node.name()).len();
    let differs = |node: &&Arc<Node>| {
        start.node(node.name()).is_none_or(|old| old.tree != node.tree || holds(start, old) != holds(end, node))
    };
    end.nodes().filter(differs).take(MAX_NODES).for_each(|node| about_node(&mut offers, node, start));
    for gone in start.nodes().filter(|node| end.node(node.name()).is_none()).take(MAX_NODES) {
        let when = format!("{{nodes: {{name: {}, exactly: 0}}}}", word(gone.name()));
        offers.add(false, format!("The stall `{}` is gone", gone.name()), when);
    }
    groups.iter().for_each(|group| about_places(&mut offers, group, start, end));
    offers.0
}

fn about_pods(offers: &mut Offers, group: &Group, start: &Cluster, end: &Cluster, domains: Option<&str>) {
    let (name, pods) = (&group.name, group.pods(end));
    let running = pods.iter().filter(|pod| pod.is_ready()).count();
    let all_running = format!("state: running, atLeast: {running}");
    if pods.is_empty() {
        return offers.add(true, format!("No `{name}` tray is left"), group.that("exactly: 0"));
    }
    offers.add(true, format!("{} running", group.counted(running)), group.that(&all_running));
    if pods.len() < group.pods(start).len() {
        let text = format!("{} left, and no more", group.counted(pods.len()));
        offers.add(false, text, group.that(&format!("exactly: {}", pods.len())));
    }
    let waiting = pods.iter().filter(|pod| pod.is_waiting()).count();
    let text = format!("{} left waiting", group.counted(waiting));
    offers.add(false, text, group.that(&format!("state: waiting, atLeast: {waiting}")));

    let homes: Vec<&Arc<Node>> = pods.iter().filter_map(|pod| end.node(pod.node.as_deref()?)).collect();
    let shared = homes.iter().take(1).flat_map(|node| node.meta.labels.iter());
    for (key, value) in shared.filter(|(key, _)| Some(*key) == domains || !key.contains("kubernetes.io/")) {
        let fields = format!("onNodes: {}, {all_running}", word(&format!("{key}={value}")));
        if running > 0 && end.nodes().any(|node| node.label(key) != Some(value)) {
            offers.add(
                false,
                format!("{} running on stalls with `{key}={value}`", group.counted(running)),
                group.that(&fields),
            );
        }
    }
    let ruled = pods[0].spec.spread.iter().map(|rule| &*rule.topology_key);
    for label in ruled.chain(domains).filter(|_| running > 1) {
        let over = if label == HOSTNAME { "the stalls".into() } else { format!("the halls of `{label}`") };
        let spread = format!("{{spread: {{of: {{{}}}, by: {}, skewAtMost: 1}}}}", group.filter, word(label));
        let when = format!("{{all: [{}, {spread}]}}", group.that(&all_running));
        offers.add(false, format!("{} spread evenly over {over}", group.counted(running)), when);
    }
    for taint in end
        .nodes()
        .flat_map(|node| own_taints(node))
        .filter(|taint| taint.is_tolerated_by(&pods[0].spec.tolerations))
        .take(MAX_NODES)
    {
        let tolerates = format!("tolerates: {}", word(&taint.to_string()));
        let when = match group.owner() {
            Some((kind, namespace, own)) => format!("{{template: {{of: {namespace}/{kind}/{own}, {tolerates}}}}}"),
            None => group.that(&tolerates),
        };
        offers.add(false, format!("`{name}` has a key for `{taint}`"), when);
    }
}

fn about_places(offers: &mut Offers, group: &Group, start: &Cluster, end: &Cluster) {
    let places = |cluster| {
        let mut nodes: Vec<_> = group.pods(cluster).iter().filter_map(|pod| pod.node.clone()).collect();
        nodes.sort();
        nodes.dedup();
        nodes
    };
    let (before, after) = (places(start), places(end));
    let running = group.pods(end).iter().filter(|pod| pod.is_ready()).count();
    for node in before.iter().filter(|node| running > 0 && !after.contains(node)).take(MAX_NODES) {
        // With the count, so that deleting the workload is no way to it.
        let [enough, none] = [format!("state: running, atLeast: {running}"), format!("on: {}, exactly: 0", word(node))];
        let when = format!("{{all: [{}, {}]}}", group.that(&enough), group.that(&none));
        offers.add(true, format!("{} running, and not on `{node}`", group.counted(running)), when);
    }
    for node in after.iter().filter(|node| !before.contains(node)).take(MAX_NODES) {
        let when = group.that(&format!("on: {}, state: running", word(node)));
        offers.add(false, format!("{} running on `{node}`", group.counted(1)), when);
    }
}

fn about_node(offers: &mut Offers, node: &Node, start: &Cluster) {
    let name = node.name();
    let that = |fields: &str| format!("{{nodes: {{name: {}, {fields}}}}}", word(name));
    let Some(old) = start.node(name) else {
        return offers.add(false, format!("There is a stall `{name}`"), that("exactly: 1"));
    };
    offers.add(false, format!("`{name}` is empty"), that("pods: {exactly: 0}"));
    for taint in own_taints(node) {
        offers.add(false, format!("`{name}` has the lock `{taint}`"), taint_check(node, taint));
    }
    for taint in own_taints(old) {
        offers.add(
            false,
            format!("The lock `{taint}` is off `{name}`"),
            format!("{{not: {}}}", taint_check(node, taint)),
        );
    }
    for pair in node.meta.labels.pairs() {
        offers.add(false, format!("`{name}` has the label `{pair}`"), that(&format!("labels: {}", word(&pair))));
    }
    let (cordoned, ready) = (node.unschedulable, node.is_ready());
    let not = |is: bool| if is { "" } else { "not " };
    offers.add(false, format!("`{name}` is {}cordoned", not(cordoned)), that(&format!("cordoned: {cordoned}")));
    offers.add(false, format!("`{name}` is {}ready", not(ready)), that(&format!("ready: {ready}")));
}

/// What shuts a short cut: taking a lock off, or an outage. The counts of one workload follow each other, falling.
pub fn keeps(start: &Cluster) -> Vec<Offer> {
    let mut offers = Offers::default();
    for (node, taint) in
        start.nodes().flat_map(|node| own_taints(node).map(move |taint| (node, taint))).take(MAX_KEPT_TAINTS)
    {
        let breach = format!("kubectl taint nodes {} {taint}-", node.name());
        offers.keep(format!("`{}` keeps its lock `{taint}`", node.name()), taint_check(node, taint), breach);
    }
    let is_scalable = |group: &&Group| matches!(group.workload, Some((Kind::Deployment | Kind::StatefulSet, _)));
    for group in groups(start.pods().map(|pod| (start, pod))).iter().filter(is_scalable) {
        let Some((kind, namespace, name)) = group.owner() else { continue };
        let all = group.pods(start).iter().filter(|pod| pod.is_ready()).count();
        for count in [all, all.saturating_sub(1), all / 2, 1].into_iter().filter(|count| *count > 0) {
            offers.keep(
                format!("{} running at every moment", group.counted(count)),
                group.that(&format!("state: running, atLeast: {count}")),
                format!("kubectl scale {kind}/{name} -n {namespace} --replicas=0"),
            );
        }
    }
    offers.0
}
