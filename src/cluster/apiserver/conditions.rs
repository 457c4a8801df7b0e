//! Writing an object's `status.conditions`.

use crate::{
    api::{Json, condition, object, timestamp},
    cluster::Cluster,
};

/// The same as the Deployment and ReplicaSet controllers do it: an entry that changes moves to the end.
pub fn append(cluster: &Cluster, tree: &mut Json, kind: &str, status: &str, reason: &str, message: &str) {
    let old = condition(tree, kind);
    let changes = (old["status"].str(), old["reason"].str()) != (status, reason);
    set(cluster, tree, kind, status, reason, message);
    if changes {
        tree.slot_at("status.conditions").items_mut().sort_by_key(|entry| entry["type"].str() == kind);
    }
}

/// Sets one entry of `status.conditions`. Its transition time moves only when its status does.
pub fn set(cluster: &Cluster, tree: &mut Json, kind: &str, status: &str, reason: &str, message: &str) {
    let conditions = tree.slot_at("status.conditions").items_mut();
    let position = conditions.iter().position(|condition| condition["type"].str() == kind);
    let unchanged = position.map(|i| &conditions[i]).filter(|old| old["status"].str() == status);
    let condition = object! {
        "type" => kind,
        "status" => status,
        "reason" => (!reason.is_empty()).then_some(reason),
        "message" => (!message.is_empty()).then_some(message),
        "lastTransitionTime" => unchanged.map_or_else(|| timestamp::write(cluster.now).into(), |old| old["lastTransitionTime"].clone()),
    };
    match position {
        Some(i) => conditions[i] = condition,
        None => conditions.push(condition),
    }
}
