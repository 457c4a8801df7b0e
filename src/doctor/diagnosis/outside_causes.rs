//! Causes of Pending that are not the default scheduler's filters: gates, another scheduler, storage and the kubelet.

use super::{event, storage};
use crate::{
    api::{Json, Pod},
    doctor::{
        phrases::in_quotes,
        rules::{Rule, pending as rule},
        scene::Scene,
        workload::Workload,
    },
    text::{Message, msg},
};

pub fn other_scheduler(pod: &Pod) -> Option<&str> {
    Some(pod.tree.at("spec.schedulerName").str()).filter(|name| !matches!(*name, "" | "default-scheduler"))
}

/// The cause, with the rule that reports it. `is_barred` if every node refuses the pod anyway, and
/// `blames_volume` if one does so because of a volume.
pub fn find(
    scene: &Scene,
    workload: &Workload,
    is_barred: bool,
    blames_volume: bool,
) -> Option<(&'static Rule, Message)> {
    let pod = &workload.pod;
    let is_shown_waiting = scene.shown_waiting(workload) > 0;
    if pod.spec.gated && pod.is_waiting() {
        let gates = Message::list(pod.tree.at("spec.schedulingGates").items().iter().map(|gate| gate["name"].str()));
        return Some((&rule::NOT_SCHEDULED, msg!("doctor-gated", gates)));
    }
    if let Some(scheduler) = other_scheduler(pod)
        && (is_shown_waiting || (scene.is_board() && pod.is_waiting()))
    {
        return Some((&rule::NOT_SCHEDULED, msg!("doctor-other-scheduler", scheduler = in_quotes(scheduler))));
    }

    let event = scene.event_for(workload);
    let unbound = storage::unbound(scene, pod);
    let is_storage = match event {
        // Where the engine finds every node barred too, it has the fuller account.
        Some(event) => event.blames_storage() && !(is_barred && blames_volume),
        // Where no node takes the pod anyway, its claim may only be waiting for it.
        None => is_shown_waiting && !unbound.is_empty() && !is_barred,
    };
    if is_storage {
        let mut sentences = vec![msg!("doctor-storage"), unbound, storage::volume_limits(scene, pod)];
        sentences.extend(event.map(|event| event::explain(event, scene.knows(|known| known.taints))));
        return Some((&rule::STORAGE, Message::sentences(sentences)));
    }

    if is_shown_waiting || workload.waiting() > 0 {
        return None;
    }
    let starting = scene.shown_pods(workload).find(|tree| tree.at("status.phase").str() == "Pending")?;
    Some((&rule::ON_NODE, not_started(starting).then(unbound)))
}

/// For a pod that is Pending although it has a node.
fn not_started(pod: &Json) -> Message {
    let statuses = ["initContainerStatuses", "containerStatuses"].map(|list| pod["status"][list].items());
    let reason = statuses.into_iter().flatten().find_map(|status| status.at("state.waiting.reason").some_text());
    let has_reason = reason.is_some();
    let scheduled = msg!("doctor-has-node", node = pod.at("spec.nodeName").str());
    scheduled.then(msg!(
        "doctor-not-started",
        has_reason,
        reason = reason.unwrap_or_default(),
        command = "kubectl describe pod"
    ))
}
