//! A save's objects. They are restored without a write, so that no controller reacts to them.

use std::sync::Arc;

use super::{RestoreError, Rewrite, counter, delta_list};
use crate::{
    api::{Json, Kind, Labels, NamespacedName, Node, Object, Order, Pod, Selector, object, schema},
    cluster::{Cluster, MAX_NODES, MAX_PODS, apiserver::storage},
    task,
    text::msg,
};

const MAX_OBJECTS: usize = 10 * MAX_PODS;

pub(super) async fn save(cluster: &Cluster, saved: &mut Json, rewrite: Rewrite<'_>) {
    let mut nodes = cluster.snapshot.nodes().iter().map(|info| rewrite(&Kind::Node, &info.node.tree));
    let objects = cluster.store.kinds().flat_map(|kind| cluster.store.all(kind));
    saved.set("nodes", delta_list::fold(&mut nodes).await);
    saved.set("pods", delta_list::fold(&mut cluster.pods().map(|pod| pod_entry(pod, rewrite))).await);
    saved.set("objects", delta_list::fold(&mut objects.map(|object| rewrite(&object.kind, &object.tree))).await);
}

pub(super) async fn restore(cluster: &mut Cluster, saved: &Json) -> Result<(), RestoreError> {
    let twice = |key: &NamespacedName| Err(msg!("cluster-save-duplicate", name = &key.name));
    if let Some(missing) = ["nodes", "pods", "objects"].into_iter().find(|list| saved[list].is_null()) {
        return Err(msg!("cluster-save-no-list", list = missing));
    }
    for tree in delta_list::unfold(saved, "nodes", MAX_NODES).await? {
        check(&Kind::Node, &tree)?;
        let node = Node::new(tree);
        if cluster.node(node.name()).is_some() {
            return twice(&node.meta.key);
        }
        cluster.snapshot.put_node(Arc::new(node));
        task::yield_now().await;
    }
    for mut tree in delta_list::unfold(saved, "objects", MAX_OBJECTS).await? {
        let kind = Kind::of(&tree).filter(|kind| !matches!(kind, Kind::Node | Kind::Pod | Kind::Event));
        let kind = kind.ok_or_else(|| msg!("cluster-save-unknown-kind"))?;
        check(&kind, &tree)?;
        // Old saves hold a policy in a namespace, as they do any custom resource.
        if !kind.is_namespaced()
            && cluster.store.get(&kind, &NamespacedName::global(tree.at("metadata.name").str())).is_none()
        {
            tree.remove_at("metadata.namespace");
        }
        if let Some(existing) = cluster.store.insert(Arc::new(Object::new(kind, tree))) {
            return twice(&existing.meta.key);
        }
        task::yield_now().await;
    }
    let mut pods = Vec::new();
    for entry in delta_list::unfold(saved, "pods", MAX_PODS).await? {
        pods.push(pod_of(&entry)?);
        task::yield_now().await;
    }
    // A node keeps its pods in the order of their last change, and preemption falls back on that order.
    pods.sort_by_cached_key(|pod| pod.tree.at("metadata.resourceVersion").str().parse::<u64>().ok());
    for pod in pods {
        if cluster.pods.insert(pod.key().clone(), pod.clone()).is_some() {
            return twice(pod.key());
        }
        storage::index_pod(cluster, None, Some(&pod));
        task::yield_now().await;
    }
    Ok(())
}

pub(super) fn pod_entry(pod: &Pod, rewrite: Rewrite) -> Json {
    let tree = rewrite(&Kind::Pod, &pod.tree);
    object! { "pod" => tree, "madeIn" => pod.order.created as i64, "startedIn" => pod.order.started as i64 }
}

pub(super) fn pod_of(entry: &Json) -> Result<Arc<Pod>, RestoreError> {
    check(&Kind::Pod, &entry["pod"])?;
    let order = Order { created: counter(&entry["madeIn"]), started: counter(&entry["startedIn"]) };
    Ok(Arc::new(Pod::new(entry["pod"].clone(), order)))
}

/// Checks only what the engine relies on. Full validation could refuse an old save after one of its rules is corrected.
fn check(kind: &Kind, tree: &Json) -> Result<(), RestoreError> {
    let name = tree.at("metadata.name").some_text().ok_or_else(|| msg!("cluster-save-no-name", kind = kind.name()))?;
    // Old saves hold these kinds as they were written.
    let of = if kind.is_admission_rule() || kind.is_storage() { schema::Type::ANY } else { schema::Type::of(kind) };
    schema::decode_as(None, of, kind, tree)
        .map_err(|error| msg!("cluster-save-undecodable", name = &name, error = error.to_string()))?;
    if tree.at("metadata.uid").str().is_empty() {
        return Err(msg!("cluster-save-no-uid", kind = kind.name(), name));
    }
    if !kind.is_workload() {
        return Ok(());
    }
    let counts = ["spec.replicas", "spec.parallelism"].map(|path| tree.at(path).count());
    if counts.iter().any(|count| !(0..=MAX_PODS as i64).contains(count)) {
        return Err(msg!("cluster-save-bad-replicas", kind = kind.name(), name, max = MAX_PODS));
    }
    // Such a workload would make pods and release them without end.
    let labels = Labels::of(tree.at("spec.template.metadata.labels"));
    if !Selector::of(tree.at("spec.selector")).is_some_and(|selector| selector.matches(&labels)) {
        return Err(msg!("cluster-save-bad-selector", kind = kind.name(), name));
    }
    Ok(())
}
