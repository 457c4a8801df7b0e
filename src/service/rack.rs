//! The taints, tolerations and rules that a level offers on its rack.

use serde::Deserialize;

use super::Level;
use crate::{
    api::object,
    board::{Rack, Rule, RuleKind, node_term},
    course::format::activity::parse_toleration,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum RackRule {
    Sign(String),
    Prefer(String),
    Avoid(String),
    Spread(String),
    SoftSpread(String),
    Apart(String),
}

impl Level {
    pub fn rack(&self) -> Rack {
        Rack {
            taints: self.taints.iter().map(|taint| taint.0.clone()).collect(),
            tolerations: self.keys.iter().filter_map(|key| parse_toleration(key).ok()).collect(),
            rules: self.rules.iter().map(RackRule::rule).collect(),
        }
    }
}

impl RackRule {
    fn rule(&self) -> Rule {
        fn pair(label: &str) -> (&str, &str) {
            label.split_once('=').unwrap_or((label, ""))
        }
        let term = |label: &str, operator| node_term(pair(label).0, operator, vec![pair(label).1.into()]);
        match self {
            RackRule::Sign(label) => Rule::selector(pair(label).0, pair(label).1),
            RackRule::Prefer(label) => Rule {
                kind: RuleKind::PreferredNodeAffinity,
                tree: object! { "weight" => 100, "preference" => term(label, "In") },
            },
            RackRule::Avoid(label) => Rule { kind: RuleKind::RequiredNodeAffinity, tree: term(label, "NotIn") },
            RackRule::Spread(label) => Rule::spread(label),
            RackRule::SoftSpread(label) => {
                let mut rule = Rule::spread(label);
                rule.tree.set("whenUnsatisfiable", "ScheduleAnyway");
                rule
            }
            RackRule::Apart(label) => Rule { tree: object! { "topologyKey" => label.as_str() }, ..Rule::apart() },
        }
    }
}
