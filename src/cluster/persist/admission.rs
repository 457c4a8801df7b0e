//! A save's admission plugins, and the owners whose pods they refuse.

use super::{RestoreError, items, key_of, keyed};
use crate::{
    api::{Json, Kind, object},
    cluster::{AdmissionPlugins, Cluster},
};

pub(super) fn save(cluster: &Cluster, saved: &mut Json) {
    if cluster.admission != if_unnamed(cluster) {
        saved.set("admission", cluster.admission.names().map(Json::from).collect::<Vec<_>>());
    }
    let refusals = cluster
        .refusals
        .iter()
        .map(|((key, kind), error)| keyed(key, object! { "kind" => kind.name(), "error" => error }));
    saved.set_unless_empty("refused", refusals.collect::<Vec<_>>());
}

/// The objects must have been restored.
pub(super) fn restore(cluster: &mut Cluster, saved: &Json) -> Result<(), RestoreError> {
    cluster.admission = match saved.get("admission") {
        None => if_unnamed(cluster),
        Some(_) => items(saved, "admission")?.iter().try_fold(AdmissionPlugins::NONE, |so_far, name| {
            AdmissionPlugins::named(name.str()).map(|plugin| so_far.with(plugin))
        })?,
    };
    for entry in items(saved, "refused")? {
        if let Some(kind) = Kind::simulated(entry["kind"].str()).filter(Kind::is_workload) {
            cluster.refusals.insert((key_of(entry), kind), entry["error"].text());
        }
    }
    Ok(())
}

/// A save that names no plugins may be from when their objects did nothing. So those that would act on it are off.
fn if_unnamed(cluster: &Cluster) -> AdmissionPlugins {
    let objects =
        cluster.store.kinds().flat_map(|kind| cluster.store.all(kind)).map(|object| (&object.kind, &object.tree));
    let all = objects.chain(cluster.pods().map(|pod| (&Kind::Pod, &pod.tree)));
    all.fold(AdmissionPlugins::default(), |so_far, (kind, tree)| so_far.without(AdmissionPlugins::reading(kind, tree)))
}
