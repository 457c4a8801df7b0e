//! Objects from a running cluster, which keep their uids, nodes and status.

use std::collections::BTreeSet;

use super::Import;
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, object},
    cluster::{Cluster, Kubelet},
    course::BOARD_SEED,
    paste::Found,
    text::msg,
};

impl<'a> Import<'a> {
    /// Makes a cluster of the objects, together with those of the `present` cluster if there is one.
    pub(super) async fn adopt(
        &mut self,
        objects: Vec<&'a Found>,
        present: Option<&Cluster>,
    ) -> Result<Cluster, ApiError> {
        let mut trees: Vec<(Kind, Json)> =
            objects.iter().map(|found| (found.kind.clone(), found.tree.clone())).collect();
        if let Some(present) = present {
            self.unbind_from_missing_nodes(&mut trees, present);
            trees.extend(not_replaced(present, &objects));
        }
        // A seed that was used before would make the same uids again.
        let seed = present.map_or(BOARD_SEED, |present| present.version().wrapping_mul(31) ^ present.now() as u64);
        let choice = self.paste.version();
        let kubernetes = present.map_or(choice.version, Cluster::kubernetes);
        let admission = self.paste.admission();
        let plugins = present.map_or(admission.plugins, Cluster::admission);
        if present.is_none() {
            self.summary.notes.push(choice.message());
            self.summary.notes.extend(admission.notes);
        }
        let (cluster, refused) = Cluster::adopt(&trees, kubernetes, plugins, Kubelet::Lifelike, seed).await;
        if let Some((_, limit)) = refused.iter().find(|(_, error)| matches!(error, ApiError::Simulator(_))) {
            return Err(limit.clone());
        }

        // The refusals are in the order of the trees, and `objects` are the first of those.
        let mut refused = refused.into_iter().peekable();
        for (index, found) in objects.into_iter().enumerate() {
            match refused.next_if(|(refused_index, _)| *refused_index == index) {
                Some((_, error)) => self.skip_refused(found, &error),
                None => self.accepted.push(found),
            }
        }
        if self.accepted.iter().any(|found| found.kind == Kind::Node && !found.known.capacity) {
            self.summary.notes.push(msg!("import-usual-size"));
        }
        let is_missing = |node: &str| cluster.node(node).is_none();
        let count = cluster.pods().filter(|pod| pod.node.as_deref().is_some_and(is_missing)).count();
        if count > 0 {
            self.summary.notes.push(msg!("import-pods-not-shown", count));
        }
        Ok(cluster)
    }

    /// Hands to the scheduler each pod whose node is not in the `present` cluster.
    fn unbind_from_missing_nodes(&mut self, trees: &mut [(Kind, Json)], present: &Cluster) {
        let mut count = 0;
        for (_, pod) in trees.iter_mut().filter(|(kind, _)| *kind == Kind::Pod) {
            if matches!(pod.at("status.phase").str(), "Succeeded" | "Failed") {
                continue;
            }
            let node = pod.at("spec.nodeName");
            if node.some_text().is_some_and(|name| present.node(&name).is_none()) {
                count += 1;
                make_pending(pod);
            } else if node.is_null() {
                // Its status tells why the other cluster's nodes refused it, which does not hold here.
                make_pending(pod);
            }
        }
        if count > 0 {
            self.summary.notes.push(msg!("import-pods-rescheduled", count));
        }
    }
}

fn make_pending(pod: &mut Json) {
    for path in ["spec.nodeName", "metadata.deletionTimestamp", "metadata.deletionGracePeriodSeconds"] {
        pod.set(path, Json::Null);
    }
    pod.set("status", object! { "phase" => "Pending", "qosClass" => pod.at("status.qosClass") });
}

/// The cluster's objects for which no object of the same kind and name is coming in.
fn not_replaced(cluster: &Cluster, incoming: &[&Found]) -> Vec<(Kind, Json)> {
    let incoming: BTreeSet<(&Kind, NamespacedName)> = incoming.iter().map(|found| (&found.kind, found.key())).collect();
    let mut staying = Vec::new();
    for kind in [&Kind::Node, &Kind::Pod].into_iter().chain(cluster.store().kinds()) {
        for mut tree in cluster.list(kind) {
            // A quota counts anew, with the pods that come in.
            if *kind == Kind::ResourceQuota {
                tree.remove("status");
            }
            if !incoming.contains(&(kind, NamespacedName::of(&tree))) {
                staying.push((kind.clone(), tree));
            }
        }
    }
    staying
}
