//! A spread rule's sum for each hall, with the real numbers in it.

use crate::{
    scheduler::{LeftOut, SpreadSum},
    session::rules::short_label,
    wording::listed,
};

const MAX_DOMAINS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub caption: String,
    /// The hall, the stalls that count in it, its sum, and whether that is within `maxSkew`.
    pub rows: Vec<(String, String, String, bool)>,
    /// In the markup of lessons.
    pub notes: Vec<String>,
}

impl Sum {
    pub fn of(sum: &SpreadSum) -> Sum {
        let (rule, own, min) = (&sum.constraint, sum.own, sum.min);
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
        let named = |nodes: Vec<_>, rest: &str| (!nodes.is_empty()).then(|| format!("{}: {rest}", listed(&nodes)));
        let left_out =
            |why: LeftOut| sum.left_out.iter().filter(|(_, own)| *own == why).map(|(node, _)| node).collect();
        let notes = [
            (sum.domains.len() > MAX_DOMAINS)
                .then(|| format!("There are {} more halls.", sum.domains.len() - MAX_DOMAINS)),
            (!rule.hard).then(|| "With `ScheduleAnyway` the sum bars no stall. Fuller halls only score lower.".into()),
            (own == 0).then(|| "Self is 0, because the rule's `labelSelector` does not match this tray.".into()),
            (!sum.has_enough_domains && !sum.domains.is_empty())
                .then(|| format!("Min is 0, because there are fewer halls than `minDomains: {}`.", rule.min_domains)),
            named(
                sum.domains.iter().flat_map(|domain| &domain.tainted).collect(),
                "locked to this tray but still counted, because `nodeTaintsPolicy` is `Ignore`.",
            ),
            named(left_out(LeftOut::NoLabel), "not counted, for lack of a label that the spread rules need."),
            named(
                left_out(LeftOut::NodeAffinity),
                "not counted, because the sign rules it out and `nodeAffinityPolicy` is `Honor`.",
            ),
            named(left_out(LeftOut::Taints), "not counted, because it is locked and `nodeTaintsPolicy` is `Honor`."),
        ];
        Sum {
            caption: format!("Spread by {}", short_label(&rule.topology_key)),
            rows: rows.collect(),
            notes: notes.into_iter().flatten().collect(),
        }
    }
}
