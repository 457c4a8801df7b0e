//! One scheduling attempt as two tables: every node against every filter, and the scores of those that passed.

use crate::{
    api::Text,
    scheduler::{Cycle, Verdict},
    text::{Message, msg},
    wording,
};

/// With more nodes than this, nodes that pass and fail the same filters share a row.
const MAX_ROWS: usize = 12;
const MAX_BARS: usize = 5;

/// A scheduler plugin with a title in plain words. Titles are keyed by the plugin's name, so the compiler does not ask
/// for a new plugin's. One that has no title goes by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PluginTitle {
    pub plugin: &'static str,
    pub title: Message,
}

impl PluginTitle {
    fn of_filter(plugin: &'static str) -> PluginTitle {
        let title = match plugin {
            "NodeUnschedulable" => msg!("why-filter-cordon"),
            "TaintToleration" => msg!("why-filter-taint"),
            "NodeAffinity" => msg!("why-filter-selector"),
            "NodePorts" => msg!("why-filter-port"),
            "NodeResourcesFit" => msg!("why-filter-resources"),
            "VolumeRestrictions" => msg!("why-filter-volume-use"),
            "NodeVolumeLimits" => msg!("why-filter-volume-limit"),
            "VolumeBinding" => msg!("why-filter-volume-binding"),
            "VolumeZone" => msg!("why-filter-volume-zone"),
            "PodTopologySpread" => msg!("why-filter-spread"),
            "InterPodAffinity" => msg!("why-filter-pod-affinity"),
            _ => Message::verbatim(plugin),
        };
        PluginTitle { plugin, title }
    }

    fn of_score(plugin: &'static str) -> PluginTitle {
        let title = match plugin {
            "TaintToleration" => msg!("why-score-taints"),
            "NodeAffinity" => msg!("why-score-selectors"),
            "NodeResourcesFit" => msg!("why-score-resources"),
            "PodTopologySpread" => msg!("why-score-spread"),
            "InterPodAffinity" => msg!("why-score-pod-affinity"),
            "NodeResourcesBalancedAllocation" => msg!("why-score-balance"),
            "ImageLocality" => msg!("why-score-image"),
            _ => Message::verbatim(plugin),
        };
        PluginTitle { plugin, title }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilterTable {
    pub filters: Vec<PluginTitle>,
    pub rows: Vec<FilterRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilterRow {
    pub nodes: Message,
    pub passes: Vec<bool>,
    /// Every reason why the row's first node refuses the pod. Empty if the pod fits.
    pub reasons: Message,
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
            let mut reasons = first
                .map(|(node_verdict, info)| wording::refusals(cycle.pod, &info.node, node_verdict))
                .unwrap_or_default();
            if nodes.len() > 1 && !reasons.is_empty() {
                reasons = msg!("why-such-as", node = nodes[0], reasons);
            }
            FilterRow { nodes: Message::list(nodes), passes, reasons }
        };
        let filters = verdict.nodes.first().into_iter().flat_map(|node| &node.filters);
        FilterTable {
            filters: filters.map(|(plugin, _)| PluginTitle::of_filter(plugin)).collect(),
            rows: groups.into_iter().map(row).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    pub parts: Vec<PluginTitle>,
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
    /// The plugin that gave the pod's node its greatest lead over the next best.
    pub fn deciding_plugin(&self) -> &'static str {
        let [(_, own), (_, next), ..] = &self.bars[..] else { return "" };
        let leads = own.iter().zip(next).map(|(own, next)| own - next);
        self.parts.iter().zip(leads).max_by_key(|(_, lead)| *lead).map_or("", |(part, _)| part.plugin)
    }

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
            parts: parts.map(|(plugin, _)| PluginTitle::of_score(plugin)).collect(),
            bars,
            highest: highest.unwrap_or(0),
            is_best: own_total == highest,
            tied,
            unshown: all.len(),
        }
    }
}
