//! How full each set of reserved nodes is.

use super::{Case, Rule};
use crate::{
    api::{Resources, Taint, Text},
    doctor::{Finding, Severity, taints::reserves},
    old_wording::phrases,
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
    let tell = |(taints, nodes): (Vec<&Taint>, &Vec<Text>)| {
        let (mut used, mut all, mut pods) = (Resources::default(), Resources::default(), 0);
        for info in nodes.iter().filter_map(|name| case.cluster.snapshot().node(name)) {
            used.add(&info.requested, 1);
            all.add(&info.node.allocatable, 1);
            pods += info.pods.len();
        }
        let shown =
            all.iter().filter(|(name, all)| *all > 0 && (matches!(*name, "cpu" | "memory") || name.contains('/')));
        let shares =
            shown.map(|(name, all)| format!("{}% of {name}", i128::from(used.get(name)) * 100 / i128::from(all)));
        rule.says(format!(
            "The pool reserved by {} has {} and {}, with {} requested{}.",
            phrases::all(taints),
            phrases::counted(nodes.len(), "node"),
            phrases::counted(pods, "pod"),
            phrases::all(shares),
            if has_all { "" } else { ", counting only the pods in the paste" }
        ))
    };
    pools.into_iter().map(tell).collect()
}
