//! A StatefulSet's claims. Each is made before its pod, and outlives it unless the retention policy says otherwise.

use super::{owner, refusals, volume::ephemeral::claim_from};
use crate::{
    api::{Json, Kind, NamespacedName, Object, Pod, list, volume::Claim},
    cluster::{
        Cluster,
        apiserver::{admission, events, storage},
    },
};

/// Each template of the set, with the claim that it gives the pod of this name.
fn claims<'a>(cluster: &Cluster, set: &'a Object, pod: &str) -> Vec<(&'a Json, NamespacedName)> {
    if !cluster.simulates_volumes {
        return Vec::new();
    }
    let templates = set.tree.at("spec.volumeClaimTemplates").items().iter();
    let key = |template: &Json| set.meta.key.beside(&format!("{}-{pod}", template.at("metadata.name").str()).into());
    templates.map(|template| (template, key(template))).collect()
}

fn deletes(set: &Object, when: &str) -> bool {
    set.tree.at("spec.persistentVolumeClaimRetentionPolicy")[when].str() == "Delete"
}

fn report(cluster: &mut Cluster, set: &Object, reason: &str, message: String) {
    events::record(cluster, owner::source(set), &set.kind, &set.meta, reason, message);
}

/// Whether the pod has all its claims, and so may be made.
pub fn prepare_for(cluster: &mut Cluster, set: &Object, pod: &str) -> bool {
    let Err(error) = create_missing(cluster, set, pod) else { return true };
    let message = format!("create Pod {pod} in StatefulSet {} failed error: {error}", set.meta.key.name);
    report(cluster, set, "FailedCreate", message);
    false
}

/// Makes those of the pod's claims that are missing. An error says why the pod must not be made yet.
pub fn create_missing(cluster: &mut Cluster, set: &Object, pod: &str) -> Result<(), String> {
    let kind = Kind::PersistentVolumeClaim;
    let set_name = &set.meta.key.name;
    for (template, key) in claims(cluster, set, pod) {
        let name = &key.name;
        let error = match Claim::find(&cluster.store, &key) {
            Some(claim) if claim.0.meta.deletion.is_some() => format!("pvc {name} is being deleted"),
            Some(_) => continue,
            None => {
                let mut tree = claim_from(template, &key);
                for (label, value) in set.tree.at("spec.selector.matchLabels").entries() {
                    *tree.slot_at("metadata.labels").slot(label) = value.clone();
                }
                tree.set("metadata.ownerReferences", deletes(set, "whenDeleted").then(|| list![set.reference()]));
                match admission::admit(cluster, &kind, tree) {
                    Ok(tree) => {
                        admission::put(cluster, &kind, tree);
                        report(
                            cluster,
                            set,
                            "SuccessfulCreate",
                            format!("create Claim {name} Pod {pod} in StatefulSet {set_name} success"),
                        );
                        continue;
                    }
                    Err(error) => {
                        let message = format!(
                            "create Claim {name} for Pod {pod} in StatefulSet {set_name} failed error: {error}"
                        );
                        report(cluster, set, "FailedCreate", message);
                        refusals::record(cluster, set, &error);
                        format!("failed to create PVC {name}: {error}")
                    }
                }
            }
        };
        return Err(error);
    }
    Ok(())
}

/// Gives the pod's claims the owner with which they are to be deleted: the pod, the set, or none.
pub fn apply_retention(cluster: &mut Cluster, set: &Object, pod: &Pod, is_surplus: bool) {
    for (_, key) in claims(cluster, set, pod.name()) {
        let Some(claim) = Claim::find(&cluster.store, &key) else { continue };
        let is_ours = |uid: &str| uid == &*set.meta.uid || uid == &*pod.meta.uid;
        if claim.0.meta.owner.as_ref().is_some_and(|controller| !is_ours(&controller.uid)) {
            continue;
        }
        let mut owners = claim.0.tree.at("metadata.ownerReferences").items().to_vec();
        owners.retain(|owner| !is_ours(owner["uid"].str()));
        if is_surplus && deletes(set, "whenScaled") {
            owners.push(pod.reference());
        } else if deletes(set, "whenDeleted") {
            owners.push(set.reference());
        }
        storage::edit_object(cluster, &Kind::PersistentVolumeClaim, &key, |_, tree| {
            tree.set_unless_empty("metadata.ownerReferences", owners);
        });
    }
}
