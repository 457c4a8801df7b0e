//! A renamed copy of a workload, or one from another simulation, may have the uid of another. Their controllers would
//! then take the same pods from each other without end.

use std::{borrow::Cow, collections::BTreeMap};

use crate::api::{Json, Kind};

/// Gives each later workload with a taken uid one of its own, also in the references to it.
pub fn make_distinct(objects: &[(Kind, Json)]) -> Cow<'_, [(Kind, Json)]> {
    let mut first_names = BTreeMap::new();
    let mut new_uids = BTreeMap::new();
    for (index, (kind, tree)) in objects.iter().enumerate().filter(|(_, (kind, _))| kind.is_workload()) {
        let [uid, namespace, name] = ["uid", "namespace", "name"].map(|field| tree["metadata"][field].str());
        if !uid.is_empty() && *first_names.entry(uid).or_insert((kind, namespace, name)) != (kind, namespace, name) {
            new_uids.insert((uid, tree["kind"].str(), namespace, name), format!("{uid}-{index}"));
        }
    }
    if new_uids.is_empty() {
        return objects.into();
    }
    let rewrite = |(kind, old): &(Kind, Json)| {
        let meta = &old["metadata"];
        let new_uid = |kind: &Json, named: &Json| {
            new_uids.get(&(named["uid"].str(), kind.str(), meta["namespace"].str(), named["name"].str())).cloned()
        };
        let mut tree = old.clone();
        if let Some(uid) = new_uid(&old["kind"], meta) {
            tree.set("metadata.uid", uid);
        }
        for (index, owner) in meta["ownerReferences"].items().iter().enumerate() {
            if let Some(uid) = new_uid(&owner["kind"], owner) {
                tree.slot_at("metadata.ownerReferences").items_mut()[index].set("uid", uid);
            }
        }
        (kind.clone(), tree)
    };
    objects.iter().map(rewrite).collect()
}
