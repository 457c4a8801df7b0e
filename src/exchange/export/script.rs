//! The script that rebuilds a scene in kind.
//!
//! The end state is not enough: a pod can stand behind a taint that came after it, and another can wait because it
//! came too late. So placed pods are made first, then the taints that they do not tolerate, then the waiting pods.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    DIVIDER, caveats, clean, incomplete,
    kind::{self, CONTROL_PLANE, Layout},
    objects,
};
use crate::{
    api::{Effect, HOSTNAME, Json, Kind, NamespacedName, Node, Pod, Taint, UNSCHEDULABLE, object},
    cluster::Cluster,
    kubectl::{here_document, quoted},
    manifest, task,
};

/// From this line on, the script holds only what Lunch Rush's own shell understands too.
pub const SCENE_STARTS: &str = "# The nodes.";
/// More are picked by a selector, or the script would grow with its workloads times its nodes.
const MAX_NAMED_NODES: usize = 12;

/// A workload or a bare pod.
struct Maker {
    kind: Kind,
    tree: Json,
    placed: Vec<Arc<Pod>>,
}

struct Script<'a> {
    cluster: &'a Cluster,
    layout: Layout,
    text: String,
}

fn cordon() -> Taint {
    Taint::new(UNSCHEDULABLE, "", Effect::NoSchedule)
}

pub async fn write(cluster: &Cluster) -> String {
    let mut script = Script { cluster, layout: Layout::of(cluster), text: String::new() };
    let (objects, mut makers, mut others) = (objects(cluster), Vec::new(), Vec::new());
    for (index, (kind, stored)) in objects.iter().enumerate().filter(|(_, (_, tree))| !kind::is_kinds_own(tree)) {
        let mut tree = clean::object(kind, stored);
        match kind.pod_spec_path() {
            Some(path) => {
                if incomplete::is_incomplete(stored) {
                    incomplete::without_stand_ins(tree.slot_at(path));
                }
                let account = service_account(&tree, path).filter(|account| !others.contains(account));
                others.extend(account);
                makers.push(Maker::new(cluster, kind.clone(), tree));
            }
            None => others.push(tree),
        }
        task::yield_with_progress(index as f64 / objects.len() as f64 / 2.0).await;
    }
    makers.sort_by_cached_key(|maker| maker.placed.iter().map(|pod| (pod.started, pod.order.created)).min());

    script.start();
    script.nodes();
    others.splice(0..0, missing_namespaces(cluster, &objects));
    if !others.is_empty() {
        script.line("\n# What the pods need.");
        script.apply(&others);
    }
    script.line("# A moment for the controllers to catch up.\nsleep 5");
    let early = makers.iter().rposition(|maker| maker.placed.iter().any(|pod| script.came_before_a_taint(pod)));
    for (index, maker) in makers.iter().enumerate().filter(|(_, maker)| !maker.placed.is_empty()) {
        script.place(maker, early.is_some_and(|last| index <= last));
        if early == Some(index) {
            script.line("\n# These came after the pods above, which is why those are behind them.");
            script.taints(true);
        }
        task::yield_with_progress(0.5 + index as f64 / makers.len() as f64 / 2.0).await;
    }
    for maker in &makers {
        script.finish(maker);
        task::yield_with_progress(1.0).await;
    }
    script.line("\nkubectl get pods --all-namespaces -o wide");
    script.text
}

/// Those that a dump's objects are in, and that the dump did not list.
fn missing_namespaces(cluster: &Cluster, objects: &[(Kind, Json)]) -> Vec<Json> {
    let own = objects.iter().filter(|(_, tree)| !kind::is_kinds_own(tree));
    let names: BTreeSet<_> = own.filter_map(|(_, tree)| tree.at("metadata.namespace").some_text()).collect();
    let missing =
        names.into_iter().filter(|name| cluster.get(&Kind::Namespace, &NamespacedName::global(name)).is_none());
    missing
        .map(|name| object! { "apiVersion" => "v1", "kind" => "Namespace", "metadata" => object! { "name" => name } })
        .collect()
}

/// A real cluster makes no pod whose account is missing. The simulator does not ask for one.
fn service_account(tree: &Json, spec_path: &str) -> Option<Json> {
    let name = tree.at(spec_path)["serviceAccountName"].some_text().filter(|name| &**name != "default")?;
    let metadata = object! { "name" => name, "namespace" => tree.at("metadata.namespace") };
    Some(object! { "apiVersion" => "v1", "kind" => "ServiceAccount", "metadata" => metadata })
}

impl Maker {
    fn new(cluster: &Cluster, kind: Kind, tree: Json) -> Maker {
        let mut key = NamespacedName::of(&tree);
        if key.namespace.is_empty() {
            key.namespace = "default".into();
        }
        let mut placed: Vec<Arc<Pod>> = cluster.pod(&key).filter(|_| kind == Kind::Pod).into_iter().cloned().collect();
        if let Some(owner) = cluster.store().get(&kind, &key) {
            placed.extend(cluster.pods_of(&owner.meta));
            placed.extend(
                cluster.children(&owner.meta, &Kind::ReplicaSet).iter().flat_map(|set| cluster.pods_of(&set.meta)),
            );
        }
        placed.retain(|pod| pod.is_active() && pod.node.is_some());
        Maker { kind, tree, placed }
    }

    /// As a command names it.
    fn target(&self) -> String {
        let NamespacedName { namespace, name } = NamespacedName::of(&self.tree);
        let target = quoted(&format!("{}/{name}", self.kind.name().to_lowercase()));
        if namespace.is_empty() { target } else { format!("{target} -n {}", quoted(&namespace)) }
    }

    /// All its replicas, if some of them have no node.
    fn full_size(&self) -> Option<i64> {
        self.tree.at("spec.replicas").int().filter(|all| *all > self.placed.len() as i64)
    }
}

impl Script<'_> {
    fn line(&mut self, text: impl AsRef<str>) {
        self.text.extend([text.as_ref(), "\n"]);
    }

    fn start(&mut self) {
        self.line("#!/usr/bin/env bash\n# Rebuilds a Lunch Rush scene. It needs Docker or Podman, kubectl, and kind 0.31 or later.");
        self.line("#\n# What will differ:");
        caveats(self.cluster)
            .iter()
            .for_each(|caveat| self.line(format!("# - {}", caveat.replace(char::is_control, " "))));
        let (redirection, config) = here_document(&self.layout.config());
        self.line(format!("set -euo pipefail\n\nkind create cluster --config - {redirection}{config}"));
        // Only now, since a cluster of that name which was there before is not ours to delete.
        self.line(format!("echo 'To take it all away: kind delete cluster --name {}'", self.layout.name));
        let context = quoted(&format!("kind-{}", self.layout.name));
        self.line(format!(
            "\n# No other cluster is touched.\nkubectl() {{ command kubectl --context {context} \"$@\"; }}"
        ));
    }

    fn nodes(&mut self) {
        let mut lines =
            vec![format!("\n{SCENE_STARTS}\nkubectl wait --for=condition=Ready nodes --all --timeout=300s")];
        for (node, name) in self.layout.nodes() {
            let labels =
                node.meta.labels.iter().filter(|(key, _)| !kind::is_kubelets_label(key) && *key != CONTROL_PLANE);
            let labels: String = labels.map(|(key, value)| format!(" {}", quoted(&format!("{key}={value}")))).collect();
            lines.extend((!labels.is_empty()).then(|| format!("kubectl label node {name} --overwrite{labels}")));
            let extras = kind::extended_resources(node);
            if !extras.entries().is_empty() {
                let patch = object! { "status" => object! { "capacity" => &extras, "allocatable" => &extras } };
                lines.push(format!("kubectl patch node {name} --subresource=status -p {}", quoted(&patch.to_string())));
            }
            // kind leaves kubeadm's taint on, unless the cluster is a single node.
            let kubeadms = Taint::new(CONTROL_PLANE, "", Effect::NoSchedule);
            let has_it = node.label(CONTROL_PLANE).is_some() && self.layout.machines.len() > 1;
            if has_it && (!node.taints.contains(&kubeadms) || self.is_late(node, &kubeadms)) {
                lines.push(format!("kubectl taint node {name} {kubeadms}-"));
            }
        }
        self.line(lines.join("\n"));
        self.taints(false);
    }

    /// Whether the pod could not have landed, or would be counting down for less long, had the taint been first.
    fn precedes(&self, pod: &Pod, taint: &Taint) -> bool {
        let counts_down = taint.effect == Effect::NoExecute && self.cluster.eviction_deadline(pod.key()).is_some();
        pod.is_active()
            && (counts_down || !taint.is_tolerated_by(&pod.spec.tolerations))
            && !kind::is_kinds_own(&pod.tree)
            && !pod.meta.has_owner_of_kind(&Kind::Node)
    }

    fn is_late(&self, node: &Node, taint: &Taint) -> bool {
        self.cluster.pods_on(node.name()).iter().any(|pod| self.precedes(pod, taint))
    }

    fn came_before_a_taint(&self, pod: &Pod) -> bool {
        let node = pod.node.as_ref().and_then(|name| self.cluster.node(name));
        node.is_some_and(|node| taints_and_cordon(node).iter().any(|taint| self.precedes(pod, taint)))
    }

    fn taints(&mut self, late: bool) {
        let mut lines = String::new();
        for (node, name) in self.layout.nodes() {
            for taint in taints_and_cordon(node).iter().filter(|taint| self.is_late(node, taint) == late) {
                lines += &match *taint == cordon() {
                    true => format!("kubectl cordon {name}\n"),
                    false => format!("kubectl taint node {name} --overwrite {}\n", quoted(&taint.to_string())),
                };
            }
        }
        self.text += &lines;
    }

    fn apply(&mut self, trees: &[Json]) {
        let documents: Vec<String> = trees.iter().map(|tree| manifest::to_yaml(&self.layout.renamed(tree))).collect();
        let (redirection, body) = here_document(&documents.join(DIVIDER));
        self.line(format!("kubectl apply -f - {redirection} || echo 'Going on without it.'{body}"));
    }

    /// The nodes that are open and hold none of its pods, as the arguments of a cordon.
    fn spare_nodes(&self, maker: &Maker) -> String {
        let is_spare = |node: &Node| {
            let is_cordoned = node.unschedulable && !self.is_late(node, &cordon());
            !is_cordoned && maker.placed.iter().all(|pod| pod.node.as_ref() != Some(node.name()))
        };
        let (mut spare, mut rest) = (Vec::new(), Vec::new());
        for (node, name) in self.layout.nodes() {
            if is_spare(node) { &mut spare } else { &mut rest }.push(name);
        }
        if spare.len() > MAX_NAMED_NODES.max(rest.len()) && !rest.is_empty() {
            return format!(" -l '{HOSTNAME} notin ({})'", rest.join(","));
        }
        spare.iter().flat_map(|name| [" ", name]).collect()
    }

    /// While taints are still to come, cordons keep the pods to the nodes that they have in the scene.
    fn place(&mut self, maker: &Maker, steers: bool) {
        let spare = if steers && maker.kind != Kind::DaemonSet { self.spare_nodes(maker) } else { String::new() };
        self.line("");
        if !spare.is_empty() {
            self.line(format!(
                "# For a moment, so that the next pods land where they are in the scene.\nkubectl cordon{spare}"
            ));
        }
        let mut tree = maker.tree.clone();
        if maker.full_size().is_some() {
            tree.set("spec.replicas", maker.placed.len());
        }
        self.apply(&[tree]);
        let (target, or_go_on) = (maker.target(), "--timeout=120s || echo 'Going on without waiting.'");
        self.line(match maker.kind {
            Kind::Pod => format!("kubectl wait --for=condition=PodScheduled {target} {or_go_on}"),
            Kind::Job | Kind::ReplicaSet => "sleep 5".into(),
            _ => format!("kubectl rollout status {target} {or_go_on}"),
        });
        if !spare.is_empty() {
            self.line(format!("kubectl uncordon{spare}"));
        }
    }

    fn finish(&mut self, maker: &Maker) {
        if maker.placed.is_empty() {
            self.line("\n# This has no pod on a node in the scene.");
            self.apply(std::slice::from_ref(&maker.tree));
        } else if let Some(all) = maker.full_size() {
            self.line(format!("\n# These pods wait in the scene.\nkubectl scale {} --replicas={all}", maker.target()));
        }
    }
}

fn taints_and_cordon(node: &Node) -> Vec<Taint> {
    clean::own_taints(node).cloned().chain(node.unschedulable.then(cordon)).collect()
}
