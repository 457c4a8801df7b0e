//! A save's objects. They go back without a write, so that no controller takes them for news.

use std::sync::Arc;

use super::{Damage, Rewrite, counter, delta_list};
use crate::{
    api::{Json, Kind, Labels, NamespacedName, Node, Object, Order, Pod, Selector, object, schema},
    cluster::{Cluster, MAX_NODES, MAX_PODS},
};

const MAX_OBJECTS: usize = 10 * MAX_PODS;

impl Cluster {
    pub(super) async fn save_objects(&self, saved: &mut Json, rewrite: Rewrite<'_>) {
        let mut nodes = self.snapshot.nodes().iter().map(|info| rewrite(&Kind::Node, &info.node.tree));
        let objects = self.store.kinds().flat_map(|kind| self.store.all(kind));
        saved.set("nodes", delta_list::fold(&mut nodes).await);
        saved.set("pods", delta_list::fold(&mut self.pods().map(|pod| pod_entry(pod, rewrite))).await);
        saved.set("objects", delta_list::fold(&mut objects.map(|object| rewrite(&object.kind, &object.tree))).await);
    }

    pub(super) fn restore_objects(&mut self, saved: &Json) -> Result<(), Damage> {
        let twice = |key: &NamespacedName| Err(format!("it holds {} twice", key.name));
        if let Some(missing) = ["nodes", "pods", "objects"].into_iter().find(|list| saved[list].is_null()) {
            return Err(format!("it has no list of {missing}"));
        }
        for tree in delta_list::unfold(saved, "nodes", MAX_NODES)? {
            check(&Kind::Node, &tree)?;
            let node = Node::new(tree);
            if self.node(node.name()).is_some() {
                return twice(&node.meta.key);
            }
            self.snapshot.put_node(Arc::new(node));
        }
        for tree in delta_list::unfold(saved, "objects", MAX_OBJECTS)? {
            let kind = Kind::of(&tree).filter(|kind| !matches!(kind, Kind::Node | Kind::Pod | Kind::Event));
            let kind = kind.ok_or("an object's kind is unknown")?;
            check(&kind, &tree)?;
            if let Some(twin) = self.store.insert(Arc::new(Object::new(kind, tree))) {
                return twice(&twin.meta.key);
            }
        }
        let mut pods =
            delta_list::unfold(saved, "pods", MAX_PODS)?.iter().map(pod_of).collect::<Result<Vec<_>, _>>()?;
        // A node keeps its pods in the order of their last change, and preemption falls back on that order.
        pods.sort_by_cached_key(|pod| pod.tree.at("metadata.resourceVersion").str().parse::<u64>().ok());
        for pod in pods {
            if self.pods.insert(pod.key().clone(), pod.clone()).is_some() {
                return twice(pod.key());
            }
            self.index_pod(None, Some(&pod));
        }
        Ok(())
    }
}

pub(super) fn pod_entry(pod: &Pod, rewrite: Rewrite) -> Json {
    let tree = rewrite(&Kind::Pod, &pod.tree);
    object! { "pod" => tree, "madeIn" => pod.order.created as i64, "startedIn" => pod.order.started as i64 }
}

pub(super) fn pod_of(entry: &Json) -> Result<Arc<Pod>, Damage> {
    check(&Kind::Pod, &entry["pod"])?;
    let order = Order { created: counter(&entry["madeIn"]), started: counter(&entry["startedIn"]) };
    Ok(Arc::new(Pod::new(entry["pod"].clone(), order)))
}

/// Only what the engine counts on. Validation is not repeated, since a corrected rule must not shut a save out.
fn check(kind: &Kind, tree: &Json) -> Result<(), Damage> {
    let name = tree.at("metadata.name").some_text().ok_or_else(|| format!("a {} has no name", kind.name()))?;
    schema::decode(kind, tree).map_err(|error| format!("{name}: {error}"))?;
    let counts = ["spec.replicas", "spec.parallelism"].map(|path| tree.at(path).count());
    let labels = Labels::of(tree.at("spec.template.metadata.labels"));
    let fault = match kind.is_workload() {
        _ if tree.at("metadata.uid").str().is_empty() => "has no uid".into(),
        true if counts.iter().any(|count| !(0..=MAX_PODS as i64).contains(count)) => {
            format!("does not ask for 0 to {MAX_PODS} pods")
        }
        // It would make pods and disown them without end.
        true if !Selector::of(tree.at("spec.selector")).is_some_and(|selector| selector.matches(&labels)) => {
            "does not select its own pods".into()
        }
        _ => return Ok(()),
    };
    Err(format!("{} {name} {fault}", kind.name()))
}
