//! The skew of a topology spread constraint in each domain, written out as `count + self − min`.

use crate::{
    api::Text,
    board::short_label,
    scheduler::{LeftOut, SpreadCounts},
    text::{Message, msg},
};

const MAX_DOMAINS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadTable {
    pub caption: Message,
    pub rows: Vec<SpreadRow>,
    /// In the markup of lessons.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadRow {
    pub domain: Text,
    /// The nodes that count in the domain. Empty if the domain is one node with the same name.
    pub nodes: Message,
    /// Such as `2 + 1 − 0 = 3 > 1`.
    pub calculation: String,
    pub is_within_max_skew: bool,
}

impl SpreadTable {
    pub fn of(sum: &SpreadCounts) -> SpreadTable {
        let SpreadCounts { constraint: rule, own, min, .. } = sum;
        let rows = sum.domains.iter().take(MAX_DOMAINS).map(|domain| {
            let skew = domain.count + own - min;
            let is_within_max_skew = skew <= rule.max_skew;
            let relation = if is_within_max_skew { "≤" } else { ">" };
            let calculation = format!("{} + {own} − {min} = {skew} {relation} {}", domain.count, rule.max_skew);
            let nodes =
                if domain.nodes == [domain.name.clone()] { Message::default() } else { Message::list(&domain.nodes) };
            SpreadRow { domain: domain.name.clone(), nodes, calculation, is_within_max_skew }
        });
        SpreadTable {
            caption: msg!("why-spread-caption", label = short_label(&rule.topology_key)),
            rows: rows.collect(),
            notes: notes(sum),
        }
    }
}

fn notes(sum: &SpreadCounts) -> Vec<Message> {
    let rule = &sum.constraint;
    let mut notes = Vec::new();
    if sum.domains.len() > MAX_DOMAINS {
        notes.push(msg!("why-spread-more-domains", count = sum.domains.len() - MAX_DOMAINS));
    }
    if !rule.hard {
        notes.push(msg!("why-spread-soft"));
    }
    if sum.own == 0 {
        notes.push(msg!("why-spread-self-zero"));
    }
    if !sum.has_enough_domains && !sum.domains.is_empty() {
        notes.push(msg!("why-spread-min-zero", min_domains = rule.min_domains));
    }
    let tainted = Message::list(sum.domains.iter().flat_map(|domain| &domain.tainted));
    if !tainted.is_empty() {
        notes.push(msg!("why-spread-tainted-counted", nodes = tainted));
    }
    for reason in [LeftOut::NoLabel, LeftOut::NodeAffinity, LeftOut::Taints] {
        let nodes = Message::list(sum.left_out.iter().filter(|(_, own)| *own == reason).map(|(node, _)| node));
        if !nodes.is_empty() {
            notes.push(match reason {
                LeftOut::NoLabel => msg!("why-spread-no-label", nodes),
                LeftOut::NodeAffinity => msg!("why-spread-off-selector", nodes),
                LeftOut::Taints => msg!("why-spread-tainted", nodes),
            });
        }
    }
    notes
}
