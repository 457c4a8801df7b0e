//! One cycle of the descheduler 0.34. It only evicts, through the eviction API; the scheduler places the replacements.

mod default_evictor;
mod fields;
mod node_fit;
mod plugins;
mod policy;

use std::{collections::BTreeMap, sync::Arc};

pub use plugins::DeschedulerPlugin;
pub use policy::DeschedulerPolicy;

use super::{
    Cause, Cluster, Deletion,
    apiserver::{admission, events, eviction},
    controllers::loop_guard,
};
use crate::{
    api::{ApiError, Kind, Node, Pod, Selector, Text},
    task::budget,
    text::{Message, msg},
};
use node_fit::NodeLoad;

const EVENT_SOURCE: &str = "sigs.k8s.io.descheduler";
const MAX_WORK: u64 = if cfg!(fuzzing) { 20_000 } else { 3_000_000 };

struct Cycle<'a> {
    cluster: &'a mut Cluster,
    policy: &'a DeschedulerPolicy,
    is_dry_run: bool,
    /// Of every node, by its name.
    loads: BTreeMap<Text, NodeLoad>,
    /// The ready nodes that the policy selects. The real program takes them, and their pods, in no fixed order.
    nodes: Vec<Arc<Node>>,
    evicted: Vec<(DeschedulerPlugin, Arc<Pod>)>,
    evictions_by_node: BTreeMap<Text, usize>,
    evictions_by_namespace: BTreeMap<Text, usize>,
    /// The pods that break a rule and stay, under the reason.
    spared: BTreeMap<Message, Vec<Text>>,
}

impl Cluster {
    /// Returns what the cycle did, and what it left alone. An error is a limit of the simulator.
    pub fn deschedule(&mut self, policy: &DeschedulerPolicy, is_dry_run: bool) -> Result<Vec<Message>, ApiError> {
        let nodes = ready_nodes(self, &policy.node_selector);
        if nodes.len() < 2 {
            return Ok(vec![msg!("descheduler-too-few-nodes", count = nodes.len())]);
        }
        let (report, left) = self.charge_to_command(|cluster| {
            budget::within(MAX_WORK, || {
                let loads = cluster.snapshot.nodes().iter().map(|info| (info.node.name().clone(), NodeLoad::of(info)));
                let mut cycle = Cycle {
                    loads: loads.collect(),
                    cluster,
                    policy,
                    is_dry_run,
                    nodes,
                    evicted: Vec::new(),
                    evictions_by_node: BTreeMap::new(),
                    evictions_by_namespace: BTreeMap::new(),
                    spared: BTreeMap::new(),
                };
                cycle.run().map(|()| cycle.report())
            })
        });
        loop_guard::resume_owners(self);
        if left == 0 { Err(over_budget()) } else { report }
    }
}

fn over_budget() -> ApiError {
    ApiError::Simulator(msg!("descheduler-limit-work"))
}

/// A cordoned node counts, and so does one that has never reported.
fn ready_nodes(cluster: &Cluster, selector: &Selector) -> Vec<Arc<Node>> {
    let is_ready = |node: &Node| matches!(node.condition("Ready"), "True" | "");
    cluster.nodes().filter(|node| is_ready(node) && selector.matches(&node.meta.labels)).cloned().collect()
}

impl Cycle<'_> {
    /// The deschedule plugins of all profiles run before any balance plugin.
    fn run(&mut self) -> Result<(), ApiError> {
        for balances in [false, true] {
            for profile in &self.policy.profiles {
                for config in profile.plugins.iter().filter(|config| config.plugin.balances() == balances) {
                    if budget::is_spent() {
                        return Err(over_budget());
                    }
                    config.run(self, &profile.evictor)?;
                }
            }
        }
        Ok(())
    }

    /// Those that have not finished, by namespace and name.
    fn pods_on(&self, node: &Node) -> Vec<Arc<Pod>> {
        let pods = Vec::from_iter(self.loads[node.name()].pods.values().cloned());
        budget::spend(1 + pods.len());
        pods
    }

    fn spare(&mut self, pod: &Pod, reason: Message) {
        let names = self.spared.entry(reason).or_default();
        budget::spend(names.len() / 100);
        if !names.contains(pod.name()) {
            names.push(pod.name().clone());
        }
    }

    fn evict(&mut self, pod: &Arc<Pod>, plugin: DeschedulerPlugin) -> Result<(), ApiError> {
        let node = pod.node.clone().unwrap_or_default();
        let namespace = &pod.key().namespace;
        let count = |counts: &BTreeMap<Text, usize>, key: &Text| counts.get(key).copied().unwrap_or(0);
        let caps = [
            ("total", self.policy.max_total, self.evicted.len()),
            ("node", self.policy.max_per_node, count(&self.evictions_by_node, &node)),
            ("namespace", self.policy.max_per_namespace, count(&self.evictions_by_namespace, namespace)),
        ];
        for (scope, max, count) in caps {
            if let Some(max) = max.filter(|max| count >= *max) {
                self.report_failure(pod, &format!("{scope} eviction limit exceeded ({max})"));
                self.spare(pod, msg!("descheduler-spared-cap", scope, max));
                return Ok(());
            }
        }
        if !self.is_dry_run {
            let deletion = Deletion { grace: self.policy.grace, ..Deletion::default() };
            let evicted = admission::admit_eviction(self.cluster, pod.key())
                .and_then(|_| eviction::evict(self.cluster, pod.key(), Cause::Descheduled(plugin), deletion));
            match evicted {
                Ok(()) => self.record_event(pod, false, plugin.name(), ""),
                Err(limit @ ApiError::Simulator(_)) => return Err(limit),
                Err(error) => {
                    self.report_refusal(pod, &error);
                    return Ok(());
                }
            }
        }
        // A dry run deletes the pod at once from its own copy of the cluster.
        let now = self.cluster.pod(pod.key()).filter(|_| !self.is_dry_run);
        if let Some(load) = self.loads.get_mut(&node) {
            load.replace(pod, now);
        }
        *self.evictions_by_node.entry(node).or_default() += 1;
        *self.evictions_by_namespace.entry(namespace.clone()).or_default() += 1;
        self.evicted.push((plugin, pod.clone()));
        Ok(())
    }

    fn report_refusal(&mut self, pod: &Pod, error: &ApiError) {
        let (text, reason) = match error {
            ApiError::OverBudget(budget) => (
                format!("error when evicting pod (ignoring) {:?}: {error}", pod.name()),
                msg!("descheduler-spared-budget", budget),
            ),
            _ => (error.to_string(), msg!("descheduler-spared-refused", error = error.to_string())),
        };
        self.report_failure(pod, &text);
        self.spare(pod, reason);
    }

    fn report_failure(&mut self, pod: &Pod, why: &str) {
        if self.policy.reports_failures && !self.is_dry_run {
            self.record_event(pod, true, "EvictionFailed", &format!(" failed: {why}"));
        }
    }

    fn record_event(&mut self, pod: &Pod, is_warning: bool, reason: &str, suffix: &str) {
        let node = pod.node.as_deref().unwrap_or_default();
        let message = format!("pod eviction from {node} node by sigs.k8s.io/descheduler{suffix}");
        events::record_as(self.cluster, is_warning, EVENT_SOURCE, &Kind::Pod, &pod.meta, reason, message);
    }

    fn report(&self) -> Vec<Message> {
        let mut report = Vec::new();
        for plugin in DeschedulerPlugin::ALL {
            let names: Vec<_> =
                self.evicted.iter().filter(|(by, _)| *by == plugin).map(|(_, pod)| pod.name()).collect();
            let count = names.len();
            let plugin = plugin.name();
            match (count, self.is_dry_run) {
                (0, _) => {}
                (_, true) => report.push(msg!("descheduler-would-evict", plugin, count, pods = Message::list(names))),
                (_, false) => report.push(msg!("descheduler-evicted", plugin, count, pods = Message::list(names))),
            }
        }
        if report.is_empty() {
            report.push(msg!("descheduler-evicted-none"));
        } else if self.is_dry_run && self.cluster.store.count(&Kind::PodDisruptionBudget) > 0 {
            report.push(msg!("descheduler-dry-run-budgets"));
        }
        let spared = self.spared.iter();
        report.extend(spared.map(|(reason, names)| msg!("descheduler-spared", pods = Message::list(names), reason)));
        report
    }
}
