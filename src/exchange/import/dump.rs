//! Objects from a running cluster, taken as they stand.

use super::Import;
use crate::{
    api::{ApiError, Json, Kind, NamespacedName, object},
    cluster::{Cluster, Kubelet},
    course::BOARD_SEED,
    old_wording::counted,
    paste::Found,
};

impl<'a> Import<'a> {
    /// Makes a cluster of the objects, or of those and the ones that are present.
    pub(super) async fn adopt(
        &mut self,
        objects: Vec<&'a Found>,
        present: Option<&Cluster>,
    ) -> Result<Cluster, ApiError> {
        let mut trees: Vec<(Kind, Json)> = objects.iter().map(|it| (it.kind.clone(), it.tree.clone())).collect();
        if let Some(present) = present {
            self.unbind_from_missing_nodes(&mut trees, present);
            let mut incoming: Vec<(Kind, NamespacedName)> =
                objects.iter().map(|it| (it.kind.clone(), it.key())).collect();
            incoming.sort();
            for kind in [&Kind::Node, &Kind::Pod].into_iter().chain(present.store().kinds()) {
                let staying = present.list(kind).into_iter().map(|tree| (kind.clone(), tree));
                trees.extend(
                    staying.filter(|(kind, tree)| {
                        incoming.binary_search(&(kind.clone(), NamespacedName::of(tree))).is_err()
                    }),
                );
            }
        }
        // A seed that was used before would make the same uids again.
        let seed = present.map_or(BOARD_SEED, |present| present.version().wrapping_mul(31) ^ present.now() as u64);
        let (cluster, refused) = Cluster::adopt(&trees, Kubelet::Lifelike, seed).await;
        if let Some((_, limit)) = refused.iter().find(|(_, error)| matches!(error, ApiError::Simulator(_))) {
            return Err(limit.clone());
        }
        let mut refused = refused.into_iter().peekable();
        for (index, found) in objects.into_iter().enumerate() {
            match refused.next_if(|(at, _)| *at == index) {
                Some((_, error)) => self.refuse_for(found, &error),
                None => self.taken.push(found),
            }
        }
        if self.taken.iter().any(|found| found.kind == Kind::Node && !found.known.capacity) {
            self.summary.notes.push("Nodes whose size the text does not give have 4 CPUs and 8Gi here.".into());
        }
        let lost = cluster.pods().filter(|pod| pod.node.as_ref().is_some_and(|node| cluster.node(node).is_none()));
        if let count @ 1.. = lost.count() {
            self.summary
                .notes
                .push(format!("The board cannot show {} whose node is not in the text.", counted(count, "pod")));
        }
        Ok(cluster)
    }

    fn unbind_from_missing_nodes(&mut self, trees: &mut [(Kind, Json)], present: &Cluster) {
        let is_lost = |tree: &Json| tree.at("spec.nodeName").some_text().is_some_and(|it| present.node(&it).is_none());
        let mut count = 0;
        for (_, pod) in trees.iter_mut().filter(|(kind, _)| *kind == Kind::Pod) {
            let is_finished = matches!(pod.at("status.phase").str(), "Succeeded" | "Failed");
            count += usize::from(is_lost(pod) && !is_finished);
            // What the scheduler said of other nodes does not hold for these.
            if (is_lost(pod) || pod.at("spec.nodeName").is_null()) && !is_finished {
                for path in ["spec.nodeName", "metadata.deletionTimestamp", "metadata.deletionGracePeriodSeconds"] {
                    pod.set(path, Json::Null);
                }
                pod.set("status", object! { "phase" => "Pending", "qosClass" => pod.at("status.qosClass") });
            }
        }
        if count > 0 {
            self.summary.notes.push(format!(
                "The text has no nodes, so {} went to the scheduler here. To see them where they run, import the nodes \
                 with them.",
                counted(count, "pod")
            ));
        }
    }
}
