//! Fills in a board from a cluster.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    api::{CONTROL_PLANE, Node, Phase, Pod, Resources},
    board::{Board, Condition, MAX_PODS_SHOWN, Meter, NodeInputs, NodeView, PodState, PodView},
    cluster::{Cluster, NodeState, Placing},
    scheduler::NodeInfo,
    service::rules::NOISY,
    session::cluster_facts::{STANDARD_LABELS, own_tolerations},
    text::{Message, msg},
    wording::{amount, pod_name},
};

const MAX_GONE_PODS: usize = 3;
/// Once one call has made this many views of nodes and pods, the other nodes wait, so that the page can paint.
const MAX_NEW_VIEWS: usize = 1000;
/// The style sheet has this many colours, `hue-0` and up.
const HUES: usize = 6;
/// Only nodes with the lessons' `oven` label have this colour, which they share with the pods that are meant for them.
const OVEN_HUE: usize = 1;
const WORKER_HUES: [usize; 5] = [0, 2, 3, 4, 5];

impl Board {
    /// Nodes that have not changed since the last board are taken from it. After a very large change the result
    /// `is_partial`: call again with it as `last`.
    pub fn of(cluster: &Cluster, last: Option<&Board>) -> Board {
        let mut new_views = 0;
        let mut placed = 0;
        let mut board = Board { has_scheduler: cluster.placing() == Placing::Scheduler, ..Board::default() };
        let mut workers = 0;
        let mut requested = Resources::default();
        // The least and the most of each resource that any node has.
        let mut ranges: BTreeMap<&str, (i64, i64)> = BTreeMap::new();
        for info in cluster.snapshot().in_joining_order() {
            requested.add(&info.requested, 1);
            for (resource, all) in info.node.allocatable.iter().filter(|(_, all)| *all > 0) {
                let (least, most) = ranges.entry(resource).or_insert((all, all));
                (*least, *most) = (all.min(*least), all.max(*most));
            }
            let hue = match (info.node.label(CONTROL_PLANE), info.node.label("oven")) {
                (Some(_), _) => None,
                (_, Some(_)) => Some(OVEN_HUE),
                _ => Some(WORKER_HUES[workers % WORKER_HUES.len()]),
            };
            workers += usize::from(hue.is_some());
            let name = info.node.name();
            board.order.push(name.clone());
            let inputs = NodeInputs { node: Some(info.node.clone()), pods: cluster.pods_on(name) };
            placed += inputs.pods.len();
            let conditions = conditions_of(cluster, &info.node);
            let view = match last.and_then(|last| last.nodes.get(name)) {
                Some(old) if old.inputs == inputs && old.hue == hue && old.conditions == conditions => old.clone(),
                old if new_views >= MAX_NEW_VIEWS => {
                    board.is_partial = true;
                    old.cloned().unwrap_or_else(|| Arc::new(NodeView { hue, ..NodeView::default() }))
                }
                _ => {
                    new_views += 1 + inputs.pods.len();
                    Arc::new(NodeView::of(cluster, info, hue, inputs))
                }
            };
            board.nodes.insert(name.clone(), view);
        }
        for pod in oldest_first(pods_without_node(cluster, placed)) {
            let list = match (&pod.node, pod.is_stuck()) {
                (Some(_), _) => &mut board.on_missing_node,
                (None, true) => &mut board.stuck,
                (None, false) => &mut board.untried,
            };
            if list.len() < MAX_PODS_SHOWN {
                let share = share_of(&pod, |resource| ranges.get(resource).map_or(0, |(_, most)| *most));
                list.push(PodView { share, ..PodView::of(cluster, &pod) });
            } else {
                list.push(PodView { key: pod.key().clone(), ..PodView::default() });
            }
            requested.add(&pod.spec.requests, 1);
        }
        board.volumes = super::volumes::volumes(cluster);
        board.pools = super::pools::pools(cluster);
        board.coming = super::pools::coming(cluster);
        // The sum is over all pods, so that a meter does not come and go as they are placed.
        let is_scarce = |(resource, sum): &(&str, i64)| *sum > ranges.get(resource).map_or(0, |(least, _)| least / 2);
        board.scarce = requested.iter().filter(is_scarce).map(|(resource, _)| resource.into()).collect();
        let ended = cluster.endings().rev().map(|ending| &ending.pod);
        let gone = ended.filter(|pod| cluster.same_pod(pod).is_none());
        board.gone = gone.take(MAX_GONE_PODS).map(|pod| (pod.meta.uid.clone(), pod_name(pod))).collect();
        board
    }
}

/// The pods that wait, or whose node does not exist. `placed` is the number of all other pods.
fn pods_without_node(cluster: &Cluster, placed: usize) -> Vec<Arc<Pod>> {
    let (mut pods, bound): (Vec<_>, Vec<_>) = cluster.pods().partition(|pod| pod.node.is_none());
    // Looking up each pod's node is slow, and seldom needed.
    if bound.len() != placed {
        let has_missing_node = |pod: &&Arc<Pod>| pod.node.as_ref().is_some_and(|node| cluster.node(node).is_none());
        pods.extend(bound.into_iter().filter(has_missing_node));
    }
    pods.into_iter().cloned().collect()
}

fn percent(part: i64, all: i64) -> i64 {
    (i128::from(part) * 100 / i128::from(all.max(1))).clamp(0, 100) as i64
}

fn share_of(pod: &Pod, allocatable: impl Fn(&str) -> i64) -> i64 {
    pod.spec.requests.iter().map(|(resource, requested)| percent(requested, allocatable(resource))).max().unwrap_or(0)
}

fn oldest_first(mut pods: Vec<Arc<Pod>>) -> Vec<Arc<Pod>> {
    pods.sort_by_key(|pod| pod.order.created);
    pods
}

fn conditions_of(cluster: &Cluster, node: &Node) -> Vec<Condition> {
    let health = match cluster.node_state(node.name()) {
        NodeState::Healthy => None,
        NodeState::Offline => Some(Condition::Offline),
        NodeState::NotReady => Some(Condition::NotReady),
        _ => Some(Condition::UnderPressure),
    };
    health.into_iter().chain(node.unschedulable.then_some(Condition::Cordoned)).collect()
}

impl NodeView {
    fn of(cluster: &Cluster, info: &NodeInfo, hue: Option<usize>, inputs: NodeInputs) -> NodeView {
        let node = &info.node;
        let shown = node
            .allocatable
            .iter()
            .filter(|(resource, all)| matches!(*resource, "cpu" | "memory") || (resource.contains('/') && *all > 0));
        let labels = node.meta.labels.iter().filter(|(key, _)| !STANDARD_LABELS.contains(key));
        let pod_view = |pod: &Arc<Pod>| PodView {
            share: if pod.is_finished() { 0 } else { share_of(pod, |resource| node.allocatable.get(resource)) },
            ..PodView::of(cluster, pod)
        };
        NodeView {
            hue,
            labels: labels
                .map(|(key, value)| if value.is_empty() { key.into() } else { format!("{key}={value}") })
                .collect(),
            taints: node.taints.clone(),
            conditions: conditions_of(cluster, node),
            meters: shown.map(|(resource, all)| Meter::of(resource, info.requested.get(resource), all)).collect(),
            pods: oldest_first(inputs.pods.clone()).iter().map(pod_view).collect(),
            inputs,
        }
    }
}

/// `CPU`, or `GPU` for `nvidia.com/gpu`.
fn resource_name(resource: &str) -> String {
    resource.rsplit('/').next().unwrap_or(resource).to_uppercase()
}

impl Meter {
    fn of(resource: &str, used: i64, all: i64) -> Meter {
        let used_text = amount(resource, used);
        let all_text = amount(resource, all);
        let used_text = if all_text.ends_with("Gi") { used_text.trim_end_matches("Gi") } else { &used_text };
        let name = if resource == "memory" { msg!("board-memory") } else { Message::verbatim(resource_name(resource)) };
        Meter {
            resource: resource.into(),
            name,
            percent: percent(used, all),
            text: msg!("board-meter", used = used_text, all = &all_text),
        }
    }
}

impl PodView {
    pub fn of(cluster: &Cluster, pod: &Pod) -> PodView {
        let owner = cluster
            .store()
            .top_owner_of(&pod.meta)
            .map(|owner| &*owner.meta.key.name)
            .filter(|owner| pod.name().starts_with(owner));
        let title = owner.unwrap_or(pod.name());
        let app = pod.meta.labels.get("app").unwrap_or(title);
        let rules = &pod.spec.node_rules;
        let required = rules.required.iter().filter(|term| !term.expressions.is_empty());
        let required = required.map(|term| Message::verbatim(&term.expressions));
        let preferred =
            rules.preferred.iter().map(|(_, term)| msg!("board-prefers", labels = term.expressions.to_string()));
        let size = |(resource, requested): (&str, i64)| match resource {
            "memory" => amount(resource, requested),
            _ => format!("{} {}", amount(resource, requested), resource_name(resource)),
        };
        PodView {
            uid: pod.meta.uid.clone(),
            key: pod.key().clone(),
            node: pod.node.clone(),
            title: title.into(),
            suffix: owner.and_then(|_| pod.name().rsplit('-').next()).unwrap_or_default().into(),
            hue: hue_of(app),
            state: state_of(cluster, pod),
            tolerations: own_tolerations(pod),
            selectors: rules.selector.0.iter().map(Message::verbatim).chain(required).chain(preferred).collect(),
            is_noisy: pod.meta.labels.get(NOISY).is_some(),
            spreads: !pod.spec.spread.is_empty(),
            has_anti_affinity: !pod.spec.anti_affinity.is_empty()
                || pod.spec.preferred_terms.iter().any(|term| term.weight < 0),
            size: pod
                .spec
                .requests
                .iter()
                .filter(|(_, requested)| *requested > 0)
                .map(size)
                .collect::<Vec<_>>()
                .join(" · "),
            share: 0,
        }
    }
}

/// Pods of one app look alike. The apps of the lessons have fixed hues, so that they differ from each other.
pub fn hue_of(app: &str) -> usize {
    let lesson_apps = [("shop", 0), ("oven", OVEN_HUE), ("pizza", OVEN_HUE), ("tea", 2), ("banquet", 3)];
    let known = lesson_apps.into_iter().find(|(prefix, _)| app.starts_with(prefix));
    known.map_or_else(|| app.bytes().map(usize::from).sum::<usize>() % HUES, |(_, hue)| hue)
}

fn state_of(cluster: &Cluster, pod: &Pod) -> PodState {
    match (pod.meta.deletion, cluster.eviction_deadline(pod.key())) {
        (Some(deadline), _) => {
            PodState::Terminating { deadline, length: pod.tree.at("metadata.deletionGracePeriodSeconds").count() }
        }
        _ if pod.phase == Phase::Succeeded => PodState::Completed,
        _ if pod.is_finished() => PodState::Failed,
        (_, Some(deadline)) => PodState::CountingDown {
            deadline,
            length: cluster.shortest_toleration(pod).and_then(|(_, stay)| stay).unwrap_or(0),
        },
        _ if pod.node.is_none() => PodState::Pending,
        _ if pod.phase == Phase::Pending => PodState::Starting,
        _ => PodState::Running,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cluster::Kubelet, kubectl::Shell};

    #[test]
    fn a_pod_takes_the_share_of_its_scarcest_request_and_only_scarce_resources_get_a_meter() {
        let mut shell = Shell::new(Cluster::new(Kubelet::Instant, 0));
        shell.run(
            "kubectl apply -f - <<EOF
{apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {cpu: '4', memory: 8Gi, pods: '9'}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {nodeName: a, containers: [
  {name: c, image: i, resources: {requests: {cpu: '1', memory: 6Gi}}}]}}
EOF",
        );
        let board = Board::of(&shell.cluster, None);
        assert_eq!(board.nodes["a"].pods[0].share, 75);
        assert_eq!(board.scarce, ["memory".into()]);
    }

    #[test]
    fn a_very_large_change_reaches_the_board_in_several_steps() {
        let mut shell = Shell::new(Cluster::new(Kubelet::Instant, 0));
        shell.run(
            "node-pool a --min 12 --max 12 --cpu 4 --memory 8Gi; kubectl create deploy shop --image=a --replicas=1200",
        );
        let first = Board::of(&shell.cluster, None);
        let second = Board::of(&shell.cluster, Some(&first));
        let pods = |board: &Board| board.nodes.values().map(|node| node.pods.len()).sum::<usize>();
        assert!(first.is_partial && first.order.len() == 12 && pods(&first) < 1200);
        assert!(!second.is_partial && pods(&second) == 1200);
    }

    #[test]
    fn deleting_a_node_leaves_the_others_in_their_order() {
        let mut shell = Shell::new(Cluster::new(Kubelet::Instant, 0));
        for name in ["d", "c", "b", "a"] {
            shell.run(&format!(
                "kubectl apply -f - <<EOF\n{{apiVersion: v1, kind: Node, metadata: {{name: {name}}}}}\nEOF"
            ));
        }
        shell.run("kubectl delete node c");
        assert_eq!(Board::of(&shell.cluster, None).order, ["d", "b", "a"].map(crate::api::Text::from));
    }
}
