//! What could decide a diagnosis and was not checked, because the paste leaves it out or it is not simulated.

use super::{other_scheduler, storage};
use crate::{
    api::Text,
    doctor::{rules::not_checked::may_be_altered, scene::Scene, workload::Workload},
    paste::{Known, SchedulingEvent},
    text::{Message, msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unchecked {
    NodeTaints,
    /// The list of a node's taints may be cut short.
    FurtherTaints,
    NodeLabels,
    NodeCapacity,
    OtherPods,
    Tolerations,
    NodeSelector,
    Affinity,
    Requests,
    /// A webhook, a quota or the like may change or refuse the pods.
    Admission,
    Volumes,
    DeviceClaims,
    RuntimeClass,
    PriorityClass,
    OtherScheduler,
}

impl Unchecked {
    /// What could decide whether the workload runs on these nodes, and was not checked.
    pub(in crate::doctor) fn all_for<'a>(
        scene: &Scene,
        workload: &Workload,
        nodes: impl Iterator<Item = &'a Text>,
    ) -> Vec<Unchecked> {
        let of_nodes: Vec<Known> = nodes.map(|node| scene.known_of_node(node)).collect();
        let lacks = |fact: fn(&Known) -> bool| !of_nodes.iter().all(fact);
        let has_nodes = !of_nodes.is_empty();
        let of_pod = scene.known_of(workload);
        let spec = &workload.pod.spec;
        let tree = &workload.pod.tree["spec"];

        let depends_on_pods =
            spec.spread.iter().any(|one| one.hard) || !spec.affinity.is_empty() || !spec.anti_affinity.is_empty();
        let needs_labels = depends_on_pods
            || storage::depends_on_labels(scene, &workload.pod)
            || !spec.node_rules.selector.is_empty()
            || !spec.node_rules.required.is_empty();
        let has_requests = spec.requests.iter().any(|(_, amount)| amount > 0);
        let needs_pods = has_requests || depends_on_pods || !spec.host_ports(scene.cluster().kubernetes()).is_empty();
        let has_unknown_claim = storage::unknown_claim(scene, &workload.pod).is_some();
        let has_storage_event = scene.event_for(workload).is_some_and(SchedulingEvent::blames_storage);
        let priority_class = tree["priorityClassName"].some_text();
        let lacks_priority_class =
            priority_class.is_some_and(|name| scene.paste.absent_priority_classes().contains(&name));
        let all = [
            (lacks(|known| known.taints), Unchecked::NodeTaints),
            (lacks(|known| known.every_taint || !known.taints), Unchecked::FurtherTaints),
            (needs_labels && lacks(|known| known.labels), Unchecked::NodeLabels),
            (has_requests && lacks(|known| known.capacity), Unchecked::NodeCapacity),
            (needs_pods && lacks(|known| known.pods), Unchecked::OtherPods),
            (has_nodes && !of_pod.tolerations, Unchecked::Tolerations),
            (has_nodes && !of_pod.node_selector, Unchecked::NodeSelector),
            (has_nodes && !of_pod.affinity, Unchecked::Affinity),
            (has_nodes && !of_pod.requests, Unchecked::Requests),
            (may_be_altered(scene, workload), Unchecked::Admission),
            (has_unknown_claim || (has_storage_event && !spec.volumes.has_claims()), Unchecked::Volumes),
            (!tree["resourceClaims"].is_null(), Unchecked::DeviceClaims),
            (!tree["runtimeClassName"].is_null() && !scene.has_runtime_class(workload), Unchecked::RuntimeClass),
            (lacks_priority_class, Unchecked::PriorityClass),
            (other_scheduler(&workload.pod).is_some(), Unchecked::OtherScheduler),
        ];
        all.into_iter().filter(|(applies, _)| *applies).map(|(_, what)| what).collect()
    }

    /// Without one of these facts, the doctor cannot say that a pod fits.
    pub(super) fn is_essential(self) -> bool {
        use Unchecked::*;
        matches!(self, NodeTaints | FurtherTaints | NodeLabels | NodeCapacity | Tolerations | Admission)
    }

    /// It is empty if everything was checked.
    pub fn sentence(all: &[Unchecked]) -> Message {
        if all.is_empty() {
            return Message::default();
        }
        msg!("doctor-unchecked", facts = Message::commas(all.iter().map(|what| what.message())))
    }

    pub fn message(self) -> Message {
        match self {
            Unchecked::NodeTaints => msg!("doctor-unchecked-taints"),
            Unchecked::FurtherTaints => msg!("doctor-unchecked-further-taints"),
            Unchecked::NodeLabels => msg!("doctor-unchecked-labels"),
            Unchecked::NodeCapacity => msg!("doctor-unchecked-capacity"),
            Unchecked::OtherPods => msg!("doctor-unchecked-other-pods"),
            Unchecked::Tolerations => msg!("doctor-unchecked-tolerations"),
            Unchecked::NodeSelector => msg!("doctor-unchecked-selector"),
            Unchecked::Affinity => msg!("doctor-unchecked-affinity"),
            Unchecked::Requests => msg!("doctor-unchecked-requests"),
            Unchecked::Admission => msg!("doctor-unchecked-admission"),
            Unchecked::Volumes => msg!("doctor-unchecked-volumes"),
            Unchecked::DeviceClaims => msg!("doctor-unchecked-device-claims"),
            Unchecked::RuntimeClass => msg!("doctor-unchecked-runtime-class"),
            Unchecked::PriorityClass => msg!("doctor-unchecked-priority-class"),
            Unchecked::OtherScheduler => msg!("doctor-unchecked-scheduler"),
        }
    }
}
