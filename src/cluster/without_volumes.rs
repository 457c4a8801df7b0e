//! Saves and lessons from before volumes were simulated. Their claims had no effect, and they rely on that.

use super::Cluster;
use crate::{
    api::{Json, Kind, volume::PodVolumes},
    scheduler::PROFILE_WITHOUT_VOLUMES,
};

/// Whether the object would act differently if volumes were not simulated.
pub fn uses_volumes(kind: &Kind, tree: &Json) -> bool {
    let volumes = kind.pod_spec_path().map(|path| PodVolumes::of(tree.at(path)));
    matches!(kind, Kind::PersistentVolumeClaim | Kind::PersistentVolume)
        || !tree.at("spec.volumeClaimTemplates").is_null()
        || volumes.is_some_and(|volumes| volumes.has_claims() || !volumes.disks.is_empty())
}

impl Cluster {
    pub fn simulates_volumes(&self) -> bool {
        self.simulates_volumes
    }

    /// From now on claims and volumes are only stored, and pods are placed and started without them.
    pub fn ignore_volumes(&mut self) {
        self.simulates_volumes = false;
        self.profile = &PROFILE_WITHOUT_VOLUMES;
    }

    pub(super) fn has_volume_users(&self) -> bool {
        let mut objects = self.store.kinds().flat_map(|kind| self.store.all(kind));
        objects.any(|object| uses_volumes(&object.kind, &object.tree))
            || self.pods().any(|pod| uses_volumes(&Kind::Pod, &pod.tree))
    }
}
