//! Many groups of nodes in a few sentences, and the one cause that decides.

use crate::{
    doctor::{NodeGroup, obstacle::Obstacle, workload::Workload},
    text::{Message, msg},
    wording::node_list,
};

/// How many groups of nodes are described in full.
const MAX_GROUPS_DESCRIBED: usize = 4;

/// Every cause on the nodes that the pod asks for, and the other nodes in a few words.
pub fn causes(workload: &Workload, groups: &[NodeGroup]) -> Message {
    let barred = groups.iter().filter(|group| !group.causes.is_empty());
    let (wanted, unwanted): (Vec<&NodeGroup>, Vec<&NodeGroup>) = barred.partition(|group| group.is_wanted());
    if !groups.iter().any(NodeGroup::is_wanted) {
        let nearest = unwanted.get(..1).unwrap_or(&[]);
        return msg!("doctor-no-node-selected").then(by_group(nearest));
    }
    let rules = &workload.pod.spec.node_rules;
    let count = node_count(&unwanted);
    let ruled_out = if unwanted.is_empty() {
        Message::default()
    } else if rules.required.is_empty() {
        msg!("doctor-selector-rules-out", count, selector = rules.selector.to_string())
    } else {
        msg!("doctor-affinity-rules-out", count)
    };
    by_group(&wanted).then(ruled_out)
}

fn node_count(groups: &[&NodeGroup]) -> usize {
    groups.iter().map(|group| group.nodes.len()).sum()
}

/// The causes of each group. Those that all the groups have are given only for the first.
pub fn by_group(groups: &[&NodeGroup]) -> Message {
    let (shown, rest) = groups.split_at(groups.len().min(MAX_GROUPS_DESCRIBED));
    let is_common =
        |message: &Message| shown.iter().all(|group| group.causes.iter().any(|cause| cause.message == *message));
    let mut sentences = Vec::new();
    for (index, group) in shown.iter().enumerate() {
        let messages = group.causes.iter().map(|cause| cause.message.clone());
        let own: Vec<Message> = messages.filter(|message| index == 0 || !is_common(message)).collect();
        let has_common = own.len() < group.causes.len();
        sentences.push(msg!(
            "doctor-on-nodes",
            has_common,
            nodes = node_list(&group.nodes),
            causes = Message::sentences(own)
        ));
    }
    if !rest.is_empty() {
        sentences.push(msg!("doctor-other-causes", count = node_count(rest)));
    }
    Message::sentences(sentences)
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
        Obstacle::Volume(_) => "volumes".into(),
        Obstacle::Port(_) => "containers[0].ports".into(),
        Obstacle::Skew(_) | Obstacle::SpreadLabel(_) => "topologySpreadConstraints".into(),
        Obstacle::Label(wanted) if workload.spec()["nodeSelector"].get(&wanted.key).is_some() => {
            format!("nodeSelector[{}]", wanted.key)
        }
        Obstacle::Cordon | Obstacle::Condition(_) if has("nodeSelector") => "nodeSelector".into(),
        _ => "affinity".into(),
    })
}
