//! The puzzles with which the home page opens, and the move that its pointing hand suggests.

use super::Lesson;
use crate::{
    api::{NamespacedName, Text},
    board::{Held, Rack},
    cluster::Cluster,
};

const TEXT: &str = include_str!("opening.yaml");

pub fn lesson() -> Lesson {
    Lesson::read(TEXT).expect("a test reads the opening")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Node(Text),
    Pod(NamespacedName),
}

/// What to move where. A pod that no node takes is first sent to a tainted node, so that the player sees it refused.
pub fn suggested_move(cluster: &Cluster, rack: &Rack, has_seen_refusal: bool) -> Option<(Held, Target)> {
    let Some(pod) = cluster.pods().filter(|pod| pod.is_waiting()).min_by_key(|pod| pod.order.created) else {
        let taint = rack.taints.iter().find(|taint| cluster.nodes().all(|node| !node.taints.contains(taint)))?;
        let first = cluster.nodes().next()?;
        return Some((Held::Taint(taint.clone()), Target::Node(first.name().clone())));
    };
    let held = Held::Pod(pod.key().clone());
    if let Some(node) = cluster.verdict(pod).feasible().next() {
        return Some((held, Target::Node(node.clone())));
    }
    if has_seen_refusal {
        return Some((Held::Toleration(rack.tolerations.first()?.clone()), Target::Pod(pod.key().clone())));
    }
    let tainted = cluster.nodes().find(|node| !node.taints.is_empty())?;
    Some((held, Target::Node(tainted.name().clone())))
}

#[cfg(test)]
mod tests {
    use super::TEXT;
    use crate::{course, task};

    #[test]
    fn the_lesson_checker_passes_the_opening() {
        assert_eq!(task::block_on(course::problems(TEXT)), []);
    }
}
