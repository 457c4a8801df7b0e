//! How full each set of reserved nodes is.

use super::{Case, Rule};
use crate::{
    api::{Resources, Taint, Text},
    doctor::{Finding, Severity, taints::reserves},
    text::{Message, msg},
};

pub const RULE: Rule = Rule { name: "pool-usage", severity: Severity::Info, lesson: Some("reserved"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let mut pools: Vec<(Vec<&Taint>, &Vec<Text>)> = Vec::new();
    let has_all = case.scene.knows(|known| known.pods);
    let has_some = case.workloads.iter().any(|workload| workload.waiting() == 0 && case.scene.is_live(workload));
    let is_known = case.scene.knows(|known| known.capacity) && (has_all || has_some);
    for (taint, nodes) in case.scene.taints.iter().filter(|(taint, _)| is_known && reserves(taint)) {
        match pools.iter_mut().find(|(_, known)| *known == nodes) {
            Some((taints, _)) => taints.push(taint),
            None => pools.push((vec![taint], nodes)),
        }
    }
    let finding_for = |(taints, nodes): (Vec<&Taint>, &Vec<Text>)| {
        let mut used = Resources::default();
        let mut all = Resources::default();
        let mut pods = 0;
        for info in nodes.iter().filter_map(|name| case.cluster.snapshot().node(name)) {
            used.add(&info.requested, 1);
            all.add(&info.node.allocatable, 1);
            pods += info.pods.len();
        }
        let shown =
            all.iter().filter(|(name, all)| *all > 0 && (matches!(*name, "cpu" | "memory") || name.contains('/')));
        let shares = Message::list(shown.map(|(resource, all)| {
            let percent = i128::from(used.get(resource)) * 100 / i128::from(all);
            msg!("doctor-pool-share", resource, percent = percent.to_string())
        }));
        let taints = Message::list(taints);
        let nodes = msg!("count-nodes", count = nodes.len());
        let pods = msg!("count-pods", count = pods);
        rule.finding(msg!("doctor-pool-usage", taints, nodes, pods, shares, has_all))
    };
    pools.into_iter().map(finding_for).collect()
}
