//! The skew of a topology spread constraint in each domain, written out as `count + self − min`.

use crate::{
    old_wording::listed,
    scheduler::{LeftOut, SpreadSum},
    session::rules::short_label,
};

const MAX_DOMAINS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadTable {
    pub caption: String,
    /// The domain, the nodes that count in it, the calculation, and whether the result is within `maxSkew`.
    pub rows: Vec<(String, String, String, bool)>,
    /// In the markup of lessons.
    pub notes: Vec<String>,
}

impl SpreadTable {
    pub fn of(sum: &SpreadSum) -> SpreadTable {
        let SpreadSum { constraint: rule, own, min, .. } = sum;
        let rows = sum.domains.iter().take(MAX_DOMAINS).map(|domain| {
            let skew = domain.count + own - min;
            let is_within = skew <= rule.max_skew;
            let text = format!(
                "{} + {own} − {min} = {skew} {} {}",
                domain.count,
                if is_within { "≤" } else { ">" },
                rule.max_skew
            );
            let nodes = if domain.nodes == [domain.name.clone()] { String::new() } else { listed(&domain.nodes) };
            (domain.name.to_string(), nodes, text, is_within)
        });
        SpreadTable {
            caption: format!("Spread by {}", short_label(&rule.topology_key)),
            rows: rows.collect(),
            notes: notes(sum),
        }
    }
}

fn notes(sum: &SpreadSum) -> Vec<String> {
    let rule = &sum.constraint;
    let mut notes = Vec::new();
    if sum.domains.len() > MAX_DOMAINS {
        notes.push(format!("There are {} more halls.", sum.domains.len() - MAX_DOMAINS));
    }
    if !rule.hard {
        notes.push("With `ScheduleAnyway` the sum bars no stall. Fuller halls only score lower.".into());
    }
    if sum.own == 0 {
        notes.push("Self is 0, because the rule's `labelSelector` does not match this tray.".into());
    }
    if !sum.has_enough_domains && !sum.domains.is_empty() {
        notes.push(format!("Min is 0, because there are fewer halls than `minDomains: {}`.", rule.min_domains));
    }
    let left_out =
        |why: LeftOut| sum.left_out.iter().filter(|(_, reason)| *reason == why).map(|(node, _)| node).collect();
    let tainted: Vec<_> = sum.domains.iter().flat_map(|domain| &domain.tainted).collect();
    for (nodes, remark) in [
        (tainted, "locked to this tray but still counted, because `nodeTaintsPolicy` is `Ignore`."),
        (left_out(LeftOut::NoLabel), "not counted, for lack of a label that the spread rules need."),
        (
            left_out(LeftOut::NodeAffinity),
            "not counted, because the sign rules it out and `nodeAffinityPolicy` is `Honor`.",
        ),
        (left_out(LeftOut::Taints), "not counted, because it is locked and `nodeTaintsPolicy` is `Honor`."),
    ] {
        if !nodes.is_empty() {
            notes.push(format!("{}: {remark}", listed(&nodes)));
        }
    }
    notes
}
