//! The volumes that a board draws.

use crate::{
    api::volume::{Claim, Volume},
    board::{VolumeUser, VolumeView},
    cluster::Cluster,
    wording::volume_place,
};

/// More would hide the nodes behind their cords.
const MAX_VOLUMES: usize = 12;
const MAX_USERS: usize = 12;

/// Volumes with a waiting pod are chosen first, then those in use. A stand-in is left out, since its place is unknown.
pub fn volumes(cluster: &Cluster) -> Vec<VolumeView> {
    let store = cluster.store();
    let with_users = |volume| {
        let claim = Volume::claim_key(volume).and_then(|key| Claim::find(store, &key));
        let claim = claim.filter(|claim| claim.volume_name() == &**volume.name());
        (volume, claim, claim.map(|claim| cluster.pods_using(claim.key())).unwrap_or_default())
    };
    let known = Volume::all(store).filter(|volume| cluster.simulates_volumes() && !volume.0.is_stand_in());
    let mut all: Vec<_> = known.map(with_users).collect();
    all.sort_by_key(|(.., pods)| (!pods.iter().any(|pod| pod.is_waiting()), pods.is_empty()));
    let mut views = Vec::new();
    for (volume, claim, pods) in all.into_iter().take(MAX_VOLUMES) {
        let reach = volume.reach();
        let users = pods.iter().filter(|pod| !pod.is_finished()).take(MAX_USERS);
        views.push(VolumeView {
            name: volume.name().clone(),
            title: claim.map_or(volume.name(), Claim::name).clone(),
            place: reach.labels().as_ref().map(volume_place),
            nodes: cluster.nodes().filter(|node| reach.includes(node)).map(|node| node.name().clone()).collect(),
            users: users
                .map(|pod| VolumeUser {
                    uid: pod.meta.uid.clone(),
                    name: pod.name().clone(),
                    is_waiting: pod.is_waiting(),
                })
                .collect(),
        });
    }
    views.sort_by(|a, b| a.title.cmp(&b.title));
    views
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{api::ZONE, course::presets, view::domains::domains};

    #[test]
    fn a_volume_is_in_its_zone_and_tied_to_the_pod_that_waits_for_it() {
        let cluster = presets::find("pinned-volume").unwrap().shell(1).cluster;
        let zones = domains(&cluster, ZONE, None);
        let facts = |view: &VolumeView| {
            let zone = zones.iter().find(|zone| view.is_within(zone)).unwrap().title.to_string();
            format!("{} {zone} {} {}", view.title, view.users[0].name, view.users[0].is_waiting)
        };
        let seen: Vec<_> = volumes(&cluster).iter().map(facts).collect();
        assert_eq!(seen, ["data-till-0 zone-a till-0 false", "data-till-1 zone-b till-1 true"]);
    }
}
