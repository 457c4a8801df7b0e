//! Ordering nodes for the pods that wait, and Karpenter's events on them.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use super::{
    NAME,
    instance_types::INSTANCE_TYPE,
    node_pool::NodePool,
    planner::{Claim, Placed, Planner},
    requirements,
};
use crate::{
    api::{Kind, Node, Pod, Text, effective_list},
    cluster::{
        Cluster,
        apiserver::events,
        autoscaling::{
            launch,
            nodes::add_taint,
            pools::{Pool, PoolSpec},
            simulation::{are_alike, is_daemon, is_unschedulable},
            verdict::{ScaleUpObstacle as Obstacle, ScaleUpVerdict, TemplateSource},
        },
    },
    scheduler::Refusal,
};

#[derive(Default)]
pub struct Plan {
    claims: Vec<Claim>,
    /// By a pod's uid, the existing or coming node that has room for it.
    pub nominated: BTreeMap<Text, Text>,
    /// Each pod that no pool can help, with the event's text.
    refused: Vec<(Arc<Pod>, String)>,
}

pub fn plan(cluster: &Cluster) -> Plan {
    let needs_node = |pod: &&Arc<Pod>| is_unschedulable(pod) && pod.nominated_node.is_none() && !is_daemon(pod);
    let mut pods: Vec<&Arc<Pod>> = cluster.pods().filter(needs_node).collect();
    let mut plan = Plan::default();
    if pods.is_empty() || cluster.store.count(&Kind::NodePool) == 0 {
        return plan;
    }
    pods.sort_by_key(|pod| (Reverse((pod.spec.requests.cpu, pod.spec.requests.memory)), pod.meta.created));
    let mut planner = Planner::new(cluster);
    let promises = cluster.coming_nodes().flat_map(|coming| coming.pods.iter().map(|uid| (uid, coming.node.name())));
    let promised: BTreeMap<&Text, &Text> = promises.collect();
    for pod in &pods {
        if let Some(node) = promised.get(&pod.meta.uid) {
            planner.reserve(pod, node);
            plan.nominated.insert(pod.meta.uid.clone(), (*node).clone());
        }
    }
    for pod in pods.into_iter().filter(|pod| !promised.contains_key(&pod.meta.uid)) {
        if let Some((_, message)) = plan.refused.last().filter(|(other, _)| are_alike(other, pod)) {
            plan.refused.push((pod.clone(), message.clone()));
            continue;
        }
        match planner.place(pod, true) {
            Placed::On(node) => _ = plan.nominated.insert(pod.meta.uid.clone(), node),
            Placed::Planned => {}
            Placed::Nowhere(obstacles) => plan.refused.push((pod.clone(), failure(&planner.pools, &obstacles, pod))),
        }
    }
    plan.claims = planner.claims;
    plan
}

pub fn carry_out(cluster: &mut Cluster, plan: &Plan) {
    let boot = launch::default_boot_seconds(cluster);
    for claim in &plan.claims {
        let mut tree = claim.node.tree.clone();
        claim.pool.startup_taints.iter().for_each(|taint| add_taint(&mut tree, taint));
        let uids = claim.pods.iter().map(|pod| pod.meta.uid.clone()).collect();
        let Some(name) = launch::order(cluster, &claim.pool.name, &Node::new(tree), boot, uids) else { break };
        for pod in &claim.pods {
            let message = format!("Pod should schedule on: nodeclaim/{name}");
            events::record(cluster, NAME, &Kind::Pod, &pod.meta, "Nominated", message);
        }
    }
    let own = cluster.events().filter(|event| &*event.source == NAME);
    let latest: BTreeMap<Text, _> = own.map(|event| (event.uid.clone(), event.clone())).collect();
    for (pod, message) in plan.refused.iter().filter(|(_, message)| !message.is_empty()) {
        if latest.get(&pod.meta.uid).is_none_or(|event| event.message != *message) {
            events::record(cluster, NAME, &Kind::Pod, &pod.meta, "FailedScheduling", message.clone());
        }
    }
}

/// Empty if a real Karpenter might have found a node, since it would then have sent no such event.
fn failure(pools: &[Arc<NodePool>], obstacles: &[Obstacle], pod: &Pod) -> String {
    let mut clauses = Vec::new();
    for (pool, obstacle) in pools.iter().zip(obstacles) {
        let sought = || {
            let keys = requirements::keys(&pool.requirements).into_iter();
            let all: Vec<String> = keys.map(|key| requirements::describe(&pool.requirements, key)).collect();
            let requests = effective_list(&pod.tree["spec"], "requests", &[]);
            let amounts: Vec<String> =
                requests.iter().map(|(name, amount)| format!("\"{name}\":\"{amount}\"")).collect();
            format!("requirements={}, resources={{{}}}", all.join(", "), amounts.join(","))
        };
        match obstacle {
            Obstacle::Taints(taints) => {
                clauses.extend(taints.iter().map(|taint| format!("did not tolerate taint (taint={taint})")));
            }
            Obstacle::Requirements { pod, pool } => clauses.extend(pod.first().map(|first| {
                let [wanted, offered] = [pod, pool].map(|side| requirements::describe(side, &first.key));
                format!("incompatible requirements, key {}, {wanted} not in {offered}", first.key)
            })),
            Obstacle::UndefinedLabel(key) => {
                clauses.push(format!("incompatible requirements, label {key:?} does not have known values"));
            }
            Obstacle::Limits => {
                clauses
                    .push(format!("all available instance types exceed limits for nodepool (NodePool={})", pool.name));
            }
            Obstacle::NoInstanceType => clauses.push(format!("no instance type met all requirements, {}", sought())),
            Obstacle::InstanceTypesTooSmall => {
                clauses.push(format!("no instance type has enough resources, {}", sought()));
            }
            Obstacle::Refused(_, judged) => clauses.extend(judged.reported.as_ref().and_then(topology_clause)),
            Obstacle::Static => {}
            _ => return String::new(),
        }
    }
    if clauses.is_empty() { String::new() } else { format!("Failed to schedule pod, {}", clauses.join("; ")) }
}

fn topology_clause(refusal: &Refusal) -> Option<String> {
    let what = match refusal {
        Refusal::Skew { topology_key: key, .. } | Refusal::MissingTopologyLabel(key) => {
            format!("topology spread, key={key}")
        }
        Refusal::PodAffinity => "pod affinity".into(),
        Refusal::PodAntiAffinity | Refusal::ExistingAntiAffinity => "pod anti-affinity".into(),
        _ => return None,
    };
    Some(format!("unsatisfiable topology constraint for {what}"))
}

/// `pods` are alike.
pub fn scale_up_verdicts(
    cluster: &Cluster,
    pods: &[Arc<Pod>],
    is_wanted: &dyn Fn(&str) -> bool,
) -> Vec<ScaleUpVerdict> {
    if cluster.store.count(&Kind::NodePool) == 0 {
        return Vec::new();
    }
    let all = Planner::new(cluster);
    let verdict = |pool: &Arc<NodePool>| {
        let mut planner = all.clone();
        planner.pools = vec![pool.clone()];
        let refusal = pods.iter().find_map(|pod| match planner.place(pod, false) {
            Placed::Nowhere(obstacles) => Some(obstacles),
            _ => None,
        });
        let source = |node: &Node| TemplateSource::InstanceType(node.label(INSTANCE_TYPE).unwrap_or_default().into());
        ScaleUpVerdict {
            pool: Pool::of(cluster, PoolSpec::Karpenter(pool.clone())),
            template: planner.claims.first().map(|claim| (claim.node.clone(), source(&claim.node))),
            nodes: planner.claims.len(),
            pods: planner.claims.iter().map(|claim| claim.pods.len()).sum(),
            obstacles: refusal.filter(|_| planner.claims.is_empty()).unwrap_or_default(),
            unforeseen_taints: Vec::new(),
        }
    };
    all.pools.iter().filter(|pool| is_wanted(&pool.name)).map(verdict).collect()
}
