//! Why a pod's volumes keep it off a node.

use crate::{
    api::{HOSTNAME, Operator, Selector},
    scheduler::{VolumeConflict, VolumeProblem},
    text::{Message, msg},
};

/// Where a volume is: `zone-b` for the usual single label, or else all that it asks of a node.
pub fn volume_place(labels: &Selector) -> Message {
    match &labels.0[..] {
        [only] if only.operator == Operator::In && (only.key.ends_with("/zone") || &*only.key == HOSTNAME) => {
            Message::any_of(&only.values)
        }
        _ => Message::verbatim(labels),
    }
}

pub(super) fn headline(conflict: &VolumeConflict) -> Message {
    match conflict.problem {
        VolumeProblem::NodeAffinity(_) | VolumeProblem::Zone(_) => msg!("headline-volume-elsewhere"),
        VolumeProblem::ClaimInUse(_) | VolumeProblem::DiskInUse => msg!("headline-volume-taken"),
        VolumeProblem::AttachLimit(_) => msg!("headline-volume-limit"),
        _ => msg!("headline-no-volume"),
    }
}

pub fn volume_conflict(VolumeConflict { name: claim, problem }: &VolumeConflict) -> Message {
    match problem {
        VolumeProblem::ClaimMissing => msg!("refusal-claim-missing", claim),
        VolumeProblem::ClaimAwaited => msg!("refusal-claim-awaited", claim),
        VolumeProblem::ClaimTerminating => msg!("refusal-claim-terminating", claim),
        VolumeProblem::ClaimForeign(_) => msg!("refusal-claim-foreign", claim),
        VolumeProblem::ClaimUnbound => msg!("refusal-claim-unbound", claim),
        VolumeProblem::ClaimLost(volume)
        | VolumeProblem::VolumeMissing(volume)
        | VolumeProblem::VolumeMissingAtNode(volume) => {
            msg!("refusal-volume-gone", claim, volume)
        }
        VolumeProblem::NodeAffinity(labels) | VolumeProblem::Zone(labels) => {
            msg!("refusal-volume-elsewhere", claim, place = volume_place(labels))
        }
        VolumeProblem::NoVolume => msg!("refusal-no-volume", claim),
        VolumeProblem::NoCapacity => msg!("refusal-no-capacity", claim),
        VolumeProblem::ClaimInUse(pod) => msg!("refusal-claim-in-use", claim, pod),
        VolumeProblem::DiskInUse => msg!("refusal-disk-in-use", disk = claim),
        VolumeProblem::AttachLimit(limit) => msg!("refusal-attach-limit", driver = claim, limit),
    }
}

/// The same for several nodes.
pub(super) fn summary(conflict: &VolumeConflict, nodes: Message) -> Message {
    let claim = &conflict.name;
    match &conflict.problem {
        VolumeProblem::NodeAffinity(labels) | VolumeProblem::Zone(labels) => {
            msg!("nowhere-volume-elsewhere", claim, nodes, place = volume_place(labels))
        }
        VolumeProblem::NoVolume | VolumeProblem::NoCapacity => msg!("nowhere-no-volume", claim, nodes),
        VolumeProblem::DiskInUse => msg!("nowhere-disk-in-use", nodes),
        VolumeProblem::AttachLimit(_) => msg!("nowhere-attach-limit", nodes),
        _ => volume_conflict(conflict),
    }
}
