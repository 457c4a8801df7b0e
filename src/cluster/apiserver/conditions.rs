//! Writing an object's `status.conditions`.

use crate::{
    api::{Json, condition, object, timestamp},
    cluster::Cluster,
};

/// Like `set`, but an entry that changes moves to the end, as it does in the Deployment controller.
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
    let transition_time = match position.map(|index| &conditions[index]) {
        Some(old) if old["status"].str() == status => old["lastTransitionTime"].clone(),
        _ => timestamp::write(cluster.now).into(),
    };
    let condition = object! {
        "lastTransitionTime" => transition_time,
        "message" => (!message.is_empty()).then_some(message),
        "reason" => (!reason.is_empty()).then_some(reason),
        "status" => status,
        "type" => kind,
    };
    match position {
        Some(i) => conditions[i] = condition,
        None => conditions.push(condition),
    }
}
