//! A scene's `objects`: manifests that are loaded as a dump is.

use crate::{
    api::{Json, Kind, NamespacedName, fingerprint},
    cluster::{Cluster, Kubelet, Placing},
    course::Problem,
    manifest::Manifest,
    task::budget,
    text::msg,
};

/// `empty` has the lesson's version and plugins. `script` is what the scene runs next.
pub async fn load(manifests: &str, script: &str, empty: &Cluster, seed: u64) -> Result<Cluster, Problem> {
    budget::spend(manifests.len() / 16);
    let manifest = Manifest::read(manifests);
    if let Some(error) = &manifest.error {
        return Err(msg!("lint-objects", why = error.message()).into());
    }
    let mut objects: Vec<(Kind, Json)> = Vec::new();
    for document in &manifest.documents {
        let mut tree = document.tree.clone();
        let kind = Kind::of(&tree).ok_or_else(|| msg!("lint-object-without-kind", number = objects.len() + 1))?;
        if kind.is_namespaced() {
            tree.set_default("metadata.namespace", "default");
        }
        objects.push((kind, tree));
    }

    // The scheduler must not take the waiting pods before the script can stop it.
    let is_by_hand = script.lines().any(|line| line.trim() == "placing by-hand");
    let placing = if is_by_hand { Placing::ByHand } else { Placing::Scheduler };
    // The objects' uids may have been made with this seed, which would make the same ones again.
    let seed = seed ^ u64::from(fingerprint(manifests.as_bytes()));
    let adopting =
        Cluster::adopt_placing(&objects, empty.kubernetes(), empty.admission(), Kubelet::Lifelike, seed, placing);
    let (mut cluster, refused) = adopting.await;
    if let Some((index, error)) = refused.first() {
        let name = NamespacedName::of(&objects[*index].1).name;
        return Err(msg!("lint-object-refused", name, error = error.to_string()).into());
    }
    cluster.take_notices();
    Ok(cluster)
}
