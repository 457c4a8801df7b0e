//! Fills in a board from a scene.

use std::sync::Arc;

use super::scene::{Node, Pod, Scene};
use crate::{
    api::{NamespacedName, ZONE},
    board::{Board, Domain, NodeView, PodState, PodView},
    scheduler::exceeds_max_skew,
    text::{Message, msg},
    view::board::hue_of,
};

fn pod_view(pod: &Pod) -> PodView {
    PodView {
        uid: pod.key.name.clone(),
        key: pod.key.clone(),
        node: pod.node.clone(),
        title: pod.spec.app.into(),
        suffix: pod.suffix.clone(),
        hue: hue_of(pod.spec.app),
        state: pod.state,
        tolerations: pod.spec.tolerations.clone(),
        selectors: pod.spec.node_selector.iter().map(Message::verbatim).collect(),
        spreads: pod.spec.max_skew.is_some(),
        ..PodView::default()
    }
}

impl Scene {
    pub fn board(&self) -> Board {
        let pods_on = |node| self.pods.iter().filter(|pod| pod.node.as_deref() == node).map(pod_view).collect();
        let mut board = Board { has_scheduler: self.has_scheduler, ..Board::default() };
        for node in &self.nodes {
            let view = NodeView {
                hue: Some(node.hue),
                labels: node.label.iter().map(|(key, value)| format!("{key}={value}")).collect(),
                taints: node.taints.clone(),
                pods: pods_on(Some(&*node.name)),
                ..NodeView::default()
            };
            board.order.push(node.name.clone());
            board.nodes.insert(node.name.clone(), Arc::new(view));
        }
        *(if self.has_scheduler { &mut board.stuck } else { &mut board.untried }) = pods_on(None);
        board
    }

    /// The zones, if the pods are spread over them.
    pub fn domains(&self) -> Vec<Domain> {
        let domain = |node: &Node| {
            let zone = node.label(ZONE)?;
            let (workload, max_skew) = self.pods.iter().find_map(|pod| Some((pod.spec.app, pod.spec.max_skew?)))?;
            let (count, min) = self.spread_counts(workload, node);
            let is_over = exceeds_max_skew(count, min, max_skew);
            Some(Domain {
                value: Some(zone.into()),
                title: Message::verbatim(zone),
                nodes: vec![node.name.clone()],
                count_text: msg!("board-domain-rule", workload, count, skew = count - min, max_skew, is_over),
                stack: Some((count, min + max_skew)),
                is_over_skew: is_over,
                ..Domain::default()
            })
        };
        self.nodes.iter().filter_map(domain).collect()
    }

    /// The Deployment's name, and how many of its pods are ready and wanted.
    pub fn readiness(&self) -> Option<(String, i64, i64)> {
        let app = self.pods.iter().find(|pod| pod.spec.has_owner)?.spec.app;
        let ready = self.pods_of(app).filter(|pod| pod.state == PodState::Running).count();
        let wanted = self.pods_of(app).filter(|pod| pod.node.is_none() || pod.state.is_placed()).count();
        Some((app.into(), ready as i64, wanted as i64))
    }

    /// As the board labels the pod.
    pub fn pod_name(&self, key: &NamespacedName) -> String {
        self.pod(key).map(Pod::name).unwrap_or_default()
    }
}
