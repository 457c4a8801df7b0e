//! A FailedScheduling message, explained part by part.

use crate::doctor::{
    read::{Cause, Part, SchedulingEvent},
    taints::{Purpose, purpose},
    words,
};

pub fn explained(event: &SchedulingEvent) -> String {
    let parts: Vec<String> = event.parts.iter().map(part).collect();
    let of = event.nodes.map_or(String::new(), |count| format!(", of {}", words::counted(count, "node")));
    let causes = || event.parts.iter().map(|part| &part.cause);
    let taints = if causes().any(|cause| *cause == Cause::Taint(None)) {
        " The message does not say which taints: that takes the pod and the nodes."
    } else if causes().any(|cause| matches!(cause, Cause::Taint(_))) {
        " It gives no taint's effect, and only the first taint of each node."
    } else {
        ""
    };
    format!("The scheduler reports{of}: {}.{taints}", parts.join("; "))
}

/// The parts that are about something which is not simulated.
pub fn beyond_the_engine(event: &SchedulingEvent) -> Vec<String> {
    let is_storage = |part: &&Part| matches!(part.cause, Cause::Claim | Cause::VolumeAffinity | Cause::Volume);
    event.parts.iter().filter(is_storage).map(part).collect()
}

fn part(part: &Part) -> String {
    let verb = |one: &str, many: &str| if part.count == Some(1) { one.to_string() } else { many.to_string() };
    let (has, is, does) = (verb("has", "have"), verb("is", "are"), verb("does", "do"));
    let said = match &part.cause {
        Cause::Taint(None) => format!("{has} an untolerated taint"),
        Cause::Taint(Some((key, value))) => {
            let taint = if value.is_empty() { format!("{key} with no value") } else { format!("{key}={value}") };
            let remark = match purpose(key) {
                Purpose::System => " (kept for the control plane or its add-ons)",
                Purpose::Condition => " (a state of the node, not to be tolerated)",
                Purpose::Reserved => "",
            };
            format!("{has} the untolerated taint {taint}{remark}")
        }
        Cause::Cordoned => format!("{is} cordoned (unschedulable)"),
        Cause::Selector => format!("{does} not match the pod's node selector or affinity"),
        Cause::Insufficient(resource) if &**resource == "pods" => format!("{has} too many pods already"),
        Cause::Insufficient(resource) => format!("{has} insufficient {resource} left for the pod's request"),
        Cause::Spread => "would break the pod's topology spread constraint".into(),
        Cause::SpreadLabelMissing => format!("{does} not have the label that its topology spread constraint needs"),
        Cause::PodAffinity => format!("{does} not match its pod affinity"),
        Cause::PodAntiAffinity => format!("{is} barred by pod anti-affinity"),
        Cause::Ports => format!("{has} its host port in use"),
        Cause::NodeCondition => format!("{is} not ready or under pressure"),
        Cause::Claim => return "a PersistentVolumeClaim of the pod is unbound or missing (see kubectl get pvc)".into(),
        Cause::VolumeAffinity => {
            format!("{has} a volume node affinity conflict (the volume is tied to another zone or node)")
        }
        Cause::NoNodes => return "the cluster has no nodes".into(),
        Cause::Volume | Cause::Other => part.text.clone(),
    };
    part.count.map_or(said.clone(), |count| format!("{count} {said}"))
}
