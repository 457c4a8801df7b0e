//! One scheduling attempt as two tables: every node against every filter, and the scores of those that passed.

use crate::{
    api::Text,
    old_wording::{self, listed},
    scheduler::{Cycle, Verdict},
};

/// With more nodes than this, nodes that pass and fail the same filters share a row.
const MAX_ROWS: usize = 12;
const MAX_BARS: usize = 5;

/// Each plugin, with its title as a column of the filter table and its title as a part of a score.
const PLUGIN_TITLES: [(&str, &str, &str); 9] = [
    ("NodeUnschedulable", "Cordon", ""),
    ("TaintToleration", "Lock", "Few soft locks"),
    ("NodeAffinity", "Sign", "Preferred signs"),
    ("NodePorts", "Port", ""),
    ("NodeResourcesFit", "Room", "Free room"),
    ("PodTopologySpread", "Spread", "Spread"),
    ("InterPodAffinity", "Neighbours", "Neighbours"),
    ("NodeResourcesBalancedAllocation", "", "CPU and memory in balance"),
    ("ImageLocality", "", "Image already there"),
];

fn plugin_titles(plugin: &'static str) -> (&'static str, &'static str) {
    PLUGIN_TITLES.iter().find(|(own, ..)| *own == plugin).map_or((plugin, plugin), |(_, filter, score)| (filter, score))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilterTable {
    /// Each filter's short name and its plugin's.
    pub filters: Vec<(&'static str, &'static str)>,
    pub rows: Vec<FilterRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilterRow {
    pub nodes: String,
    pub passes: Vec<bool>,
    /// Every reason why the row's first node refuses the pod. Empty if the pod fits.
    pub reasons: String,
}

impl FilterTable {
    pub fn of(cycle: &Cycle, verdict: &Verdict) -> FilterTable {
        let mut groups: Vec<(Vec<bool>, Vec<&Text>)> = Vec::new();
        for node in &verdict.nodes {
            let passes: Vec<bool> = node.filters.iter().map(|(_, refusal)| refusal.is_none()).collect();
            match groups.iter_mut().find(|(own, _)| verdict.nodes.len() > MAX_ROWS && *own == passes) {
                Some((_, nodes)) => nodes.push(&node.name),
                None => groups.push((passes, vec![&node.name])),
            }
        }
        let row = |(passes, nodes): (Vec<bool>, Vec<&Text>)| {
            let first = verdict.node(nodes[0]).zip(cycle.snapshot.node(nodes[0]));
            let reasons = first
                .map(|(node_verdict, info)| old_wording::refusals(cycle.pod, &info.node, node_verdict))
                .unwrap_or_default();
            let example =
                if nodes.len() > 1 && !reasons.is_empty() { format!("Such as {}: ", nodes[0]) } else { String::new() };
            FilterRow { nodes: listed(&nodes), passes, reasons: example + &reasons }
        };
        let filters = verdict.nodes.first().into_iter().flat_map(|node| &node.filters);
        FilterTable {
            filters: filters.map(|(plugin, _)| (plugin_titles(plugin).0, *plugin)).collect(),
            rows: groups.into_iter().map(row).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    /// Each part's plain name and its plugin's.
    pub parts: Vec<(&'static str, &'static str)>,
    /// The pod's own node, then the best of the others, each with its points for every part.
    pub bars: Vec<(Text, Vec<i64>)>,
    pub highest: i64,
    pub is_best: bool,
    /// The other nodes with the same total.
    pub tied: Vec<Text>,
    /// How many nodes that passed have no bar.
    pub unshown: usize,
}

impl Scores {
    pub fn of(verdict: &Verdict, own: &Text) -> Scores {
        let feasible = verdict.nodes.iter().filter(|node| node.is_feasible());
        let mut all: Vec<(Text, Vec<i64>)> =
            feasible.map(|node| (node.name.clone(), node.scores.iter().map(|(_, points)| *points).collect())).collect();
        let total = |(_, points): &(Text, Vec<i64>)| points.iter().sum::<i64>();
        let highest = all.iter().map(total).max();
        let own_total = all.iter().find(|(node, _)| node == own).map(total);
        let tied =
            all.iter().filter(|bar| bar.0 != *own && Some(total(bar)) == own_total).map(|bar| bar.0.clone()).collect();
        let mut bars = Vec::new();
        while bars.len() < MAX_BARS {
            let rank = |at: &usize| (all[*at].0 == *own, total(&all[*at]));
            let Some(best) = (0..all.len()).rev().max_by_key(rank) else { break };
            bars.push(all.remove(best));
        }
        let parts = verdict.node(own).into_iter().flat_map(|node| &node.scores);
        Scores {
            parts: parts.map(|(plugin, _)| (plugin_titles(plugin).1, *plugin)).collect(),
            bars,
            highest: highest.unwrap_or(0),
            is_best: own_total == highest,
            tied,
            unshown: all.len(),
        }
    }
}
