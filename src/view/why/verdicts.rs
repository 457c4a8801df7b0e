//! One scheduling attempt as two tables: every stall against every filter, and the scores of those that passed.

use crate::{
    api::Text,
    scheduler::{Cycle, Verdict},
    wording::{self, listed},
};

/// With more stalls than this, those that fare alike share a row.
const MAX_ROWS: usize = 12;
const MAX_BARS: usize = 5;

/// Each plugin as a filter's column, and as a part of a score.
const NAMES: [(&str, &str, &str); 9] = [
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

fn names(plugin: &'static str) -> (&'static str, &'static str) {
    NAMES.iter().find(|(own, ..)| *own == plugin).map_or((plugin, plugin), |(_, filter, score)| (filter, score))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// Each filter's short name and its plugin's.
    pub filters: Vec<(&'static str, &'static str)>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub nodes: String,
    pub passes: Vec<bool>,
    /// Every reason against it, or against the first of them; empty if it fits.
    pub reasons: String,
}

impl Grid {
    pub fn of(cycle: &Cycle, verdict: &Verdict) -> Grid {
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
            let reasons =
                first.map(|(judged, info)| wording::refusals(cycle.pod, &info.node, judged)).unwrap_or_default();
            let example =
                if nodes.len() > 1 && !reasons.is_empty() { format!("Such as {}: ", nodes[0]) } else { String::new() };
            Row { nodes: listed(&nodes), passes, reasons: example + &reasons }
        };
        let filters = verdict.nodes.first().into_iter().flat_map(|node| &node.filters);
        Grid {
            filters: filters.map(|(plugin, _)| (names(plugin).0, *plugin)).collect(),
            rows: groups.into_iter().map(row).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    /// Each part's plain name and its plugin's.
    pub parts: Vec<(&'static str, &'static str)>,
    /// The tray's own stall, then the best of the others, each with its points for every part.
    pub bars: Vec<(Text, Vec<i64>)>,
    pub highest: i64,
    pub is_best: bool,
    /// The other stalls with the same total.
    pub tied: Vec<Text>,
    /// How many stalls that passed have no bar.
    pub unshown: usize,
}

impl Scores {
    pub fn of(verdict: &Verdict, own: &Text) -> Scores {
        let feasible = verdict.nodes.iter().filter(|node| node.is_feasible());
        let mut all: Vec<(Text, Vec<i64>)> =
            feasible.map(|node| (node.name.clone(), node.scores.iter().map(|(_, points)| *points).collect())).collect();
        let total = |(_, points): &(Text, Vec<i64>)| points.iter().sum::<i64>();
        let (highest, own_total) = (all.iter().map(total).max(), all.iter().find(|(stall, _)| stall == own).map(total));
        let tied =
            all.iter().filter(|bar| bar.0 != *own && Some(total(bar)) == own_total).map(|bar| bar.0.clone()).collect();
        let mut bars = Vec::new();
        while let Some(at) = (0..all.len()).rev().max_by_key(|at| (all[*at].0 == *own, total(&all[*at]))) {
            if bars.len() == MAX_BARS {
                break;
            }
            bars.push(all.remove(at));
        }
        let parts = verdict.node(own).into_iter().flat_map(|node| &node.scores);
        Scores {
            parts: parts.map(|(plugin, _)| (names(plugin).1, *plugin)).collect(),
            bars,
            highest: highest.unwrap_or(0),
            is_best: own_total == highest,
            tied,
            unshown: all.len(),
        }
    }
}
