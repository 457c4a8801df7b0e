//! Many groups of nodes in a few sentences, and the one cause that decides.

use crate::{
    doctor::{NodeGroup, obstacle::Obstacle, workload::Workload},
    old_wording::phrases,
};

/// How many groups of nodes are told of in full.
const MAX_GROUPS_TOLD: usize = 4;

/// Every cause on the nodes that the pod asks for, and the other nodes in a few words.
pub fn causes(workload: &Workload, groups: &[NodeGroup]) -> String {
    let barred = groups.iter().filter(|group| !group.causes.is_empty());
    let (wanted, unwanted): (Vec<&NodeGroup>, Vec<&NodeGroup>) = barred.partition(|group| group.is_wanted());
    if !groups.iter().any(NodeGroup::is_wanted) {
        return format!("No node matches its node selector or affinity. {}", told(unwanted.get(..1).unwrap_or(&[])));
    }
    let selector = &workload.pod.spec.node_rules.selector;
    let others = phrases::counted(size(&unwanted), "other node");
    let ruled_out = match (unwanted.is_empty(), workload.pod.spec.node_rules.required.is_empty()) {
        (true, _) => String::new(),
        (_, true) => format!("Its node selector ({selector}) rules out {others}."),
        _ => format!("Its node selector or affinity rules out {others}."),
    };
    phrases::joined(&[told(&wanted), ruled_out])
}

fn size(groups: &[&NodeGroup]) -> usize {
    groups.iter().map(|group| group.nodes.len()).sum()
}

/// What all the groups have in common is said once.
pub fn told(groups: &[&NodeGroup]) -> String {
    let (shown, rest) = groups.split_at(groups.len().min(MAX_GROUPS_TOLD));
    let is_common = |text: &String| shown.iter().all(|group| group.causes.iter().any(|cause| cause.text == *text));
    let mut sentences = Vec::new();
    for (index, group) in shown.iter().enumerate() {
        let texts = group.causes.iter().map(|cause| cause.text.clone());
        let own: Vec<String> = texts.filter(|text| index == 0 || !is_common(text)).collect();
        let also = if own.len() < group.causes.len() { ", the same and more" } else { "" };
        sentences.push(format!("On {}{also}: {}", phrases::nodes(&group.nodes), phrases::joined(&own)));
    }
    sentences.extend(
        (!rest.is_empty()).then(|| format!("Other causes keep it off {}.", phrases::counted(size(rest), "more node"))),
    );
    sentences.join(" ")
}

impl NodeGroup {
    pub(super) fn main_obstacle(&self) -> Option<&Obstacle> {
        let obstacles = self.causes.iter().map(|cause| &cause.obstacle);
        obstacles.min_by_key(|it| (!it.is_unwanted(), !matches!(it, Obstacle::Taint(..)), it.distance()))
    }
}

pub fn lesson(obstacle: &Obstacle) -> Option<&'static str> {
    match obstacle {
        Obstacle::Taint(_, Some(_)) => Some("key-fit"),
        Obstacle::Cordon => Some("closing-gently"),
        Obstacle::SpreadLabel(_) => Some("zones-and-racks"),
        _ => None,
    }
}

pub fn field(workload: &Workload, obstacle: &Obstacle) -> String {
    let has = |name: &str| !workload.spec()[name].is_null();
    workload.field(&match obstacle {
        Obstacle::Taint(taint, Some(miss)) => {
            let own = workload.own_tolerations().into_iter().find(|(_, own)| *own == miss.toleration);
            own.map_or("tolerations".into(), |(index, _)| format!("tolerations[{index}].{}", miss.contrast(taint).0))
        }
        Obstacle::Taint(..) => "tolerations".into(),
        Obstacle::Room { .. } => "containers[0].resources".into(),
        Obstacle::Port(_) => "containers[0].ports".into(),
        Obstacle::Skew(_) | Obstacle::SpreadLabel(_) => "topologySpreadConstraints".into(),
        Obstacle::Label(wanted) if workload.spec()["nodeSelector"].get(&wanted.key).is_some() => {
            format!("nodeSelector[{}]", wanted.key)
        }
        Obstacle::Cordon | Obstacle::Condition(_) if has("nodeSelector") => "nodeSelector".into(),
        _ => "affinity".into(),
    })
}
