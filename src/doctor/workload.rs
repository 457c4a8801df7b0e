//! Pods gathered under the object that people edit.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Name, generated_names};
use crate::{
    api::{Json, Kind, Meta, NamespacedName, Object, Order, Pod, Text, Toleration, defaults, object},
    cluster::{Cluster, daemon_template},
};

/// Where owners keep a pod spec, whether or not they are simulated.
const TEMPLATE_SPECS: [&str; 2] = ["spec.template.spec", "spec.jobTemplate.spec.template.spec"];

#[derive(Clone, Debug)]
pub struct Workload {
    pub name: Name,
    /// `Pod` for a bare pod, and for the pods of an owner that the cluster does not have.
    pub kind: Kind,
    pub tree: Json,
    pub spec_path: &'static str,
    /// The active ones.
    pub pods: Vec<Arc<Pod>>,
    /// Stands for them all: one that waits if there is any, and the template's if there are none.
    pub pod: Arc<Pod>,
}

impl Workload {
    pub fn all(cluster: &Cluster) -> Vec<Workload> {
        let owners = owners(cluster);
        let mut pods_by_owner: BTreeMap<Name, Vec<Arc<Pod>>> = BTreeMap::new();
        for pod in cluster.pods().filter(|pod| pod.is_active()) {
            pods_by_owner.entry(workload_name(cluster, &owners, pod)).or_default().push(pod.clone());
        }
        let mut all: Vec<Workload> = Vec::new();
        for (name, owner) in &owners {
            let pods = pods_by_owner.remove(name).unwrap_or_default();
            if !pods.is_empty() || owner.meta.owner.is_none() {
                all.push(Workload::owning(cluster, owner, pods));
            }
        }
        all.extend(pods_by_owner.into_values().filter_map(Workload::bare));
        all
    }

    fn owning(cluster: &Cluster, owner: &Object, pods: Vec<Arc<Pod>>) -> Workload {
        let spec_path = spec_path(&owner.tree).unwrap_or(TEMPLATE_SPECS[0]);
        let waiting = pods.iter().find(|pod| pod.is_waiting());
        // A placed daemon pod is tied to its node, so it cannot stand for the others.
        let placed = if owner.kind == Kind::DaemonSet { None } else { pods.first() };
        // A DaemonSet's controller chooses nodes by the template, before admission adds anything.
        let admitting = (owner.kind != Kind::DaemonSet).then_some(cluster);
        let pod = waiting.or(placed).cloned().unwrap_or_else(|| Arc::new(template_pod(admitting, owner, spec_path)));
        let name = Name::new(owner.kind.name(), &owner.meta.key);
        Workload { name, kind: owner.kind.clone(), tree: owner.tree.clone(), spec_path, pods, pod }
    }

    fn bare(pods: Vec<Arc<Pod>>) -> Option<Workload> {
        let pod = pods.iter().find(|pod| pod.is_waiting()).or(pods.first())?.clone();
        let name = Name::new("Pod", pod.key());
        let tree = pod.tree.clone();
        Some(Workload { name, kind: Kind::Pod, tree, spec_path: "spec", pods, pod })
    }

    /// Its active pods in a later state of the cluster.
    pub fn pods_in(&self, cluster: &Cluster) -> Vec<Arc<Pod>> {
        let key = &self.name.key;
        let mut pods: Vec<Arc<Pod>> = Vec::new();
        if self.kind == Kind::Pod {
            pods.extend(cluster.pod(key).cloned());
        }
        if let Some(owner) = cluster.store().get(&self.kind, key) {
            let between = [Kind::ReplicaSet, Kind::Job].map(|kind| cluster.children(&owner.meta, &kind)).concat();
            pods.extend(between.iter().chain([owner]).flat_map(|owner| cluster.pods_of(&owner.meta)));
        }
        pods.retain(|pod| pod.is_active());
        pods
    }

    /// The text with which the simulated API server refuses its pods, or some of them.
    pub fn refusal_in<'a>(&self, cluster: &'a Cluster) -> Option<&'a Text> {
        let name = &self.name;
        let mut refused = cluster.refused_owners().filter(|(owner, _)| owner.meta.key.namespace == name.key.namespace);
        let found = refused.find(|(owner, _)| {
            let above = controller(&owner.tree);
            [(owner.kind.name(), &*owner.meta.key.name), (above["kind"].str(), above["name"].str())]
                .contains(&(&name.kind, &name.key.name))
        });
        found.map(|(_, error)| error)
    }

    /// The same workload, judged by one of its pods.
    pub fn seen_through(self, pod: &Arc<Pod>) -> Workload {
        let bare = (self.kind == Kind::Pod).then(|| Workload::bare(vec![pod.clone()])).flatten();
        bare.unwrap_or(Workload { pod: pod.clone(), ..self })
    }

    pub fn may_own(&self, pod: &NamespacedName) -> bool {
        generated_names::may_own(&self.kind, &self.name.key, pod)
    }

    pub fn spec(&self) -> &Json {
        self.tree.at(self.spec_path)
    }

    /// The path of a field of its pod spec.
    pub fn field(&self, name: &str) -> String {
        format!("{}.{name}", self.spec_path)
    }

    pub fn toleration_field(&self, index: usize) -> String {
        self.field(&format!("tolerations[{index}]"))
    }

    /// With their positions, and without those that the API server adds to every pod.
    pub fn own_tolerations(&self) -> Vec<(usize, Toleration)> {
        let all = self.spec()["tolerations"].items();
        let added = defaults::default_tolerations();
        all.iter().map(Toleration::of).enumerate().filter(|(_, own)| !added.contains(own)).collect()
    }

    pub fn waiting(&self) -> usize {
        self.pods.iter().filter(|pod| pod.is_waiting()).count()
    }

    /// How many pods it is to have. A rollout has some to spare, and an ordered StatefulSet makes one at a time.
    pub fn replicas(&self) -> usize {
        self.tree.at("spec.replicas").int().and_then(|count| usize::try_from(count).ok()).unwrap_or(self.pods.len())
    }

    pub fn is_scaled_to_zero(&self) -> bool {
        self.tree.at("spec.replicas").int() == Some(0)
    }

    /// How many of its replicas have no node.
    pub fn missing(&self) -> usize {
        self.replicas().saturating_sub(self.pods.len() - self.waiting())
    }

    /// A DaemonSet or a static pod: it belongs to its node, whatever the node is for.
    pub fn is_node_agent(&self) -> bool {
        self.kind == Kind::DaemonSet || matches!(controller(&self.pod.tree)["kind"].str(), "DaemonSet" | "Node")
    }

    pub fn is_critical(&self) -> bool {
        let class = self.pod.tree.at("spec.priorityClassName").str();
        matches!(class, "system-cluster-critical" | "system-node-critical")
    }

    /// Part of the cluster's own machinery, which has its reasons to tolerate much.
    pub fn is_system(&self) -> bool {
        self.is_critical() || self.is_node_agent() || is_system_namespace(&self.name.key.namespace)
    }
}

pub fn is_system_namespace(name: &str) -> bool {
    name.ends_with("-system") || name.starts_with("openshift-")
}

/// The nodes that these pods are on, by name.
pub fn nodes_of<'a>(pods: impl IntoIterator<Item = &'a Arc<Pod>>) -> Vec<Text> {
    let nodes: BTreeSet<Text> = pods.into_iter().filter_map(|pod| pod.node.clone()).collect();
    nodes.into_iter().collect()
}

pub fn spec_path(tree: &Json) -> Option<&'static str> {
    TEMPLATE_SPECS.into_iter().find(|path| tree.at(path).get("containers").is_some())
}

/// The controlling entry of `ownerReferences`, or null.
pub fn controller(tree: &Json) -> &Json {
    let references = tree.at("metadata.ownerReferences").items();
    references.iter().find(|owner| owner["controller"].is_true()).unwrap_or(&Json::Null)
}

fn owners(cluster: &Cluster) -> BTreeMap<Name, &Arc<Object>> {
    let objects = cluster.store().kinds().flat_map(|kind| cluster.store().all(kind));
    let with_template = objects.filter(|object| spec_path(&object.tree).is_some());
    with_template.map(|object| (Name::new(object.kind.name(), &object.meta.key), object)).collect()
}

/// The topmost owner that the cluster has, or else the owner that the pod names, or else the pod itself.
fn workload_name(cluster: &Cluster, owners: &BTreeMap<Name, &Arc<Object>>, pod: &Pod) -> Name {
    let above = |tree: &Json, meta: &Meta| {
        let owner = controller(tree);
        Some(Name { kind: owner["kind"].some_text()?, key: meta.key.beside(&owner["name"].text()) })
    };
    match cluster.store().top_owner_of(&pod.meta) {
        Some(top) => above(&top.tree, &top.meta)
            .filter(|name| owners.contains_key(name))
            .unwrap_or_else(|| Name::new(top.kind.name(), &top.meta.key)),
        None => above(&pod.tree, &pod.meta).filter(|name| &*name.kind != "Node").unwrap_or(Name::new("Pod", pod.key())),
    }
}

/// With a cluster, the pod has what that one's admission plugins add.
pub fn template_pod(admitting: Option<&Cluster>, owner: &Object, spec_path: &str) -> Pod {
    let template = match owner.kind {
        Kind::DaemonSet => daemon_template(owner),
        _ => owner.tree.at(spec_path.trim_end_matches(".spec")).clone(),
    };
    let NamespacedName { namespace, name } = &owner.meta.key;
    let metadata = object! { "name" => name, "namespace" => namespace, "labels" => template.at("metadata.labels") };
    let mut tree = object! { "metadata" => metadata, "spec" => &template["spec"] };
    defaults::fill(&Kind::Pod, &mut tree);
    match admitting {
        Some(cluster) => cluster.add_admission_defaults(&mut tree),
        None => defaults::add_default_tolerations(tree.slot("spec")),
    }
    Pod::new(tree, Order::default())
}
