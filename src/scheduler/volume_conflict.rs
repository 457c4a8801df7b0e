//! Why a pod's volumes keep it off a node, or off all of them.

use super::{Refusal, plugin::PreFilter};
use crate::api::{Feature, KubernetesVersion, NamespacedName, Selector, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VolumeConflict {
    /// The pod's claim. For `DiskInUse` it is the disk, and for `AttachLimit` the driver.
    pub name: Text,
    pub problem: VolumeProblem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VolumeProblem {
    ClaimMissing,
    /// The claim of an ephemeral volume has not been made yet.
    ClaimAwaited,
    ClaimTerminating,
    /// The claim has the name of this pod's ephemeral volume, but was not made for it.
    ClaimForeign(NamespacedName),
    /// The claim does not wait for its pod, and has no volume.
    ClaimUnbound,
    /// The claim's phase says that this volume is gone.
    ClaimLost(Text),
    /// This volume is gone, and the claim does not say so yet.
    VolumeMissing(Text),
    /// The same, found only at the node.
    VolumeMissingAtNode(Text),
    /// The volume's node affinity asks for these labels.
    NodeAffinity(Selector),
    /// The volume's own labels ask for these.
    Zone(Selector),
    /// No volume is free for the claim here, and none can be made.
    NoVolume,
    NoCapacity,
    /// The claim is ReadWriteOncePod, and this pod has it.
    ClaimInUse(Text),
    DiskInUse,
    AttachLimit(i64),
}

impl VolumeProblem {
    pub(super) fn of(self, name: &Text) -> VolumeConflict {
        VolumeConflict { name: name.clone(), problem: self }
    }
}

impl VolumeConflict {
    /// Kubernetes' own words.
    pub fn reason(&self, kubernetes: KubernetesVersion) -> String {
        let name = &self.name;
        let fixed = match &self.problem {
            VolumeProblem::ClaimMissing => return format!("persistentvolumeclaim {name:?} not found"),
            VolumeProblem::ClaimAwaited => {
                return format!("waiting for ephemeral volume controller to create the persistentvolumeclaim {name:?}");
            }
            VolumeProblem::ClaimTerminating => return format!("persistentvolumeclaim {name:?} is being deleted"),
            VolumeProblem::ClaimForeign(pod) => {
                return format!("PVC {} was not created for pod {pod} (pod is not owner)", pod.beside(name));
            }
            VolumeProblem::ClaimLost(volume) => {
                return format!("persistentvolumeclaim {name:?} bound to non-existent persistentvolume {volume:?}");
            }
            VolumeProblem::VolumeMissing(volume) => return format!("persistentvolume {volume:?} not found"),
            VolumeProblem::ClaimUnbound => "pod has unbound immediate PersistentVolumeClaims",
            VolumeProblem::VolumeMissingAtNode(_) => {
                "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)"
            }
            VolumeProblem::NodeAffinity(_) if !kubernetes.has(Feature::VOLUME_AFFINITY_REASON) => {
                "node(s) had volume node affinity conflict"
            }
            VolumeProblem::NodeAffinity(_) => "node(s) didn't match PersistentVolume's node affinity",
            VolumeProblem::Zone(_) => "node(s) had no available volume zone",
            VolumeProblem::NoVolume => "node(s) didn't find available persistent volumes to bind",
            VolumeProblem::NoCapacity => "node(s) did not have enough free storage",
            VolumeProblem::ClaimInUse(_) if !kubernetes.has(Feature::CLAIM_IN_USE_REASON) => {
                "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode"
            }
            VolumeProblem::ClaimInUse(_) => {
                "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
            }
            VolumeProblem::DiskInUse => "node(s) had no available disk",
            VolumeProblem::AttachLimit(_) => "node(s) exceed max volume count",
        };
        fixed.into()
    }

    pub fn preemption_might_help(&self) -> bool {
        matches!(self.problem, VolumeProblem::ClaimInUse(_) | VolumeProblem::DiskInUse | VolumeProblem::AttachLimit(_))
    }

    /// Whether it is the claim's own, so that another node would not help.
    pub fn is_on_every_node(&self) -> bool {
        use VolumeProblem::*;
        !matches!(self.problem, NodeAffinity(_) | Zone(_) | NoVolume | NoCapacity | DiskInUse | AttachLimit(_))
    }

    /// As a PreFilter's refusal of the pod.
    pub(super) fn outright(self, kubernetes: KubernetesVersion) -> PreFilter {
        PreFilter::Refused { message: self.reason(kubernetes), refusal: self.into_refusal() }
    }

    pub(super) fn into_refusal(self) -> Refusal {
        Refusal::Volumes(vec![self])
    }
}
