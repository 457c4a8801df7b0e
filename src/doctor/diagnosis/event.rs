//! A scheduling event, explained part by part.

use crate::{
    api::Taint,
    doctor::taints::{Purpose, purpose},
    old_wording::phrases,
    paste::{Cause, Part, Reporter, SchedulingEvent},
};

/// `has_nodes` if the paste has the nodes, so that what the message leaves out of their taints is no matter.
pub fn explained(event: &SchedulingEvent, has_nodes: bool) -> String {
    let parts = event.parts.iter().map(|one| part(one, event.by)).collect::<Vec<_>>().join("; ");
    let causes = || event.parts.iter().map(|part| &part.cause);
    let taints = match () {
        () if has_nodes || event.by == Reporter::Karpenter => "",
        () if causes().any(|cause| *cause == Cause::Taint(None)) => {
            " The message does not say which taints: that takes the pod and the nodes."
        }
        () if causes().any(|cause| matches!(cause, Cause::Taint(_))) => {
            " It gives no taint's effect, and only the first taint of each node."
        }
        () => "",
    };
    let of = event.nodes.map_or(String::new(), |count| format!(", of {}", phrases::counted(count, "node")));
    match event.by {
        Reporter::Scheduler => format!("The scheduler reports{of}: {parts}.{taints}"),
        _ if causes().any(|cause| *cause == Cause::ScalingUp) => {
            format!("The cluster autoscaler is adding a node for it: {parts}.")
        }
        Reporter::Autoscaler if parts.is_empty() => "The cluster autoscaler adds no node for it.".into(),
        Reporter::Autoscaler => {
            format!("The cluster autoscaler adds no node for it. Of its node groups, {parts}.{taints}")
        }
        Reporter::Karpenter => format!("Karpenter makes no node for it: {parts}."),
    }
}

fn part(part: &Part, by: Reporter) -> String {
    let verb = |one: &str, many: &str| {
        if part.count.is_none_or(|count| count == 1) { one.to_string() } else { many.to_string() }
    };
    let (has, is, does) = (verb("has", "have"), verb("is", "are"), verb("does", "do"));
    let said = match &part.cause {
        Cause::Taint(None) => format!("{has} an untolerated taint"),
        Cause::Taint(Some((key, value))) => {
            let taint = match part.effect {
                Some(effect) => Taint::new(key, value, effect).to_string(),
                None if value.is_empty() => format!("{key} with no value"),
                None => format!("{key}={value}"),
            };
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
        Cause::Claim => return "a PersistentVolumeClaim of the pod is unbound or missing".into(),
        Cause::ClaimInUse => return "another pod is using its claim, which is ReadWriteOncePod".into(),
        Cause::ConflictingTerms => return "the terms of its node affinity name nodes that exclude each other".into(),
        Cause::VolumeAffinity => {
            format!("{has} a volume node affinity conflict (the volume is tied to another zone or node)")
        }
        Cause::NoNodes => return "the cluster has no nodes".into(),
        Cause::NoInstanceType => "has no instance type for the pod's requests and requirements".into(),
        Cause::Other if by == Reporter::Karpenter => format!("says: {}", part.text),
        Cause::Other if part.text.starts_with("max node group size") => format!("{has} reached the maximum size"),
        Cause::Other if part.text.starts_with("in backoff") => format!("{is} {}", part.text),
        Cause::Volume | Cause::ScalingUp | Cause::Other => part.text.clone(),
    };
    match (part.count, &part.pool) {
        (Some(count), _) => format!("{count} {said}"),
        (_, Some(pool)) => format!("the node pool {pool} {said}"),
        // Karpenter gives a clause for each taint, and does not say which are of one pool.
        _ if by == Reporter::Karpenter && matches!(part.cause, Cause::Taint(_)) => {
            said.replacen("has the untolerated taint", "the pod does not tolerate the taint", 1)
        }
        _ if by == Reporter::Karpenter => format!("a node pool {said}"),
        _ => said,
    }
}
