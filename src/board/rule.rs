//! A pod's scheduling rules, each as a piece of a pod spec: tolerations, node selectors, node affinity, topology
//! spread constraints, and pod affinity and anti-affinity.

use super::toleration_name;
use crate::{
    api::{HOSTNAME, Json, REQUIRED_NODE_TERMS, Requirement, Selector, Spread, Toleration, list, object},
    text::{Message, msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    Toleration,
    NodeSelector,
    RequiredNodeAffinity,
    PreferredNodeAffinity,
    Spread,
    RequiredAntiAffinity,
    PreferredAntiAffinity,
    RequiredPodAffinity,
    PreferredPodAffinity,
}

/// Where a pod spec keeps each kind.
const PATHS: [(RuleKind, &str); 9] = [
    (RuleKind::Toleration, "tolerations"),
    (RuleKind::NodeSelector, "nodeSelector"),
    (RuleKind::RequiredNodeAffinity, REQUIRED_NODE_TERMS),
    (RuleKind::PreferredNodeAffinity, "affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution"),
    (RuleKind::Spread, "topologySpreadConstraints"),
    (RuleKind::RequiredAntiAffinity, "affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution"),
    (RuleKind::PreferredAntiAffinity, "affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution"),
    (RuleKind::RequiredPodAffinity, "affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution"),
    (RuleKind::PreferredPodAffinity, "affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution"),
];

impl RuleKind {
    fn path(self) -> &'static str {
        PATHS.iter().find(|(kind, _)| *kind == self).map_or("", |(_, path)| path)
    }

    pub fn noun(self) -> Message {
        match self {
            RuleKind::Toleration => msg!("rule-kind-toleration"),
            RuleKind::NodeSelector | RuleKind::RequiredNodeAffinity | RuleKind::PreferredNodeAffinity => {
                msg!("rule-kind-selector")
            }
            RuleKind::Spread => msg!("rule-kind-spread"),
            RuleKind::RequiredAntiAffinity | RuleKind::PreferredAntiAffinity => msg!("rule-kind-anti-affinity"),
            RuleKind::RequiredPodAffinity | RuleKind::PreferredPodAffinity => msg!("rule-kind-pod-affinity"),
        }
    }

    /// Where a rule of this kind has its `topologyKey` and `labelSelector`, as the start of a path.
    fn term_prefix(self) -> Option<&'static str> {
        match self {
            RuleKind::Spread | RuleKind::RequiredAntiAffinity | RuleKind::RequiredPodAffinity => Some(""),
            RuleKind::PreferredAntiAffinity | RuleKind::PreferredPodAffinity => Some("podAffinityTerm."),
            _ => None,
        }
    }
}

/// One item of a list in the pod spec, or for `nodeSelector` a map of one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub kind: RuleKind,
    pub tree: Json,
}

/// `zone` for `topology.kubernetes.io/zone`.
pub fn short_label(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

impl Rule {
    pub fn from_toleration(toleration: &Toleration) -> Rule {
        Rule { kind: RuleKind::Toleration, tree: toleration.tree() }
    }

    pub fn selector(label: &str, value: &str) -> Rule {
        Rule { kind: RuleKind::NodeSelector, tree: object! { label => value } }
    }

    pub fn spread(label: &str) -> Rule {
        let tree = object! { "topologyKey" => label, "maxSkew" => 1, "whenUnsatisfiable" => "DoNotSchedule" };
        Rule { kind: RuleKind::Spread, tree }
    }

    pub fn apart() -> Rule {
        Rule { kind: RuleKind::RequiredAntiAffinity, tree: object! { "topologyKey" => HOSTNAME } }
    }

    pub fn all_of(spec: &Json) -> Vec<Rule> {
        let of_kind = |(kind, path): (RuleKind, &str)| {
            let pairs = spec.at(path).entries().iter().map(|pair| Json::map(vec![pair.clone()]));
            pairs.chain(spec.at(path).items().iter().cloned()).map(move |tree| Rule { kind, tree })
        };
        PATHS.into_iter().flat_map(of_kind).collect()
    }

    pub fn toleration(&self) -> Option<Toleration> {
        (self.kind == RuleKind::Toleration).then(|| Toleration::of(&self.tree))
    }

    /// Like `==`, but also true for two ways of writing the same toleration.
    pub fn is_like(&self, other: &Rule) -> bool {
        self == other || self.toleration().is_some_and(|toleration| Some(toleration) == other.toleration())
    }

    pub fn topology_key(&self) -> &str {
        self.kind.term_prefix().map_or("", |term| self.tree.at(&format!("{term}topologyKey")).str())
    }

    /// Sets the `labelSelector`, if the rule needs one and has none. A rule from the rack selects the pods that it
    /// is given to.
    pub fn with_default_selector(mut self, selector: &Json) -> Rule {
        if let Some(prefix) = self.kind.term_prefix() {
            self.tree.set_default(&format!("{prefix}labelSelector"), selector);
        }
        self
    }

    /// The rule in a few words.
    pub fn text(&self) -> Message {
        let requirements = |term: &Json| {
            let all = term["matchExpressions"].items().iter().chain(term["matchFields"].items());
            Message::verbatim(Selector(all.map(Requirement::of).collect()))
        };
        let label = short_label(self.topology_key());
        match self.kind {
            RuleKind::Toleration => toleration_name(&Toleration::of(&self.tree), true),
            RuleKind::NodeSelector => Message::verbatim(Selector::of_map(&self.tree)),
            RuleKind::RequiredNodeAffinity => requirements(&self.tree),
            RuleKind::PreferredNodeAffinity => msg!("rule-prefers", selector = requirements(&self.tree["preference"])),
            RuleKind::Spread => match Spread::of(&self.tree) {
                Spread { hard: true, max_skew, .. } => msg!("rule-spread-hard", label, max_skew),
                _ => msg!("rule-spread-soft", label),
            },
            RuleKind::RequiredAntiAffinity => msg!("rule-apart", label),
            RuleKind::PreferredAntiAffinity => msg!("rule-rather-apart", label),
            RuleKind::RequiredPodAffinity => msg!("rule-near", label),
            RuleKind::PreferredPodAffinity => msg!("rule-rather-near", label),
        }
    }

    pub fn add_to(&self, spec: &mut Json) {
        let field = spec.slot_at(self.kind.path());
        match self.kind {
            RuleKind::NodeSelector => {
                for (label, value) in self.tree.entries() {
                    *field.slot(label) = value.clone();
                }
            }
            // Terms are alternatives, so a further requirement has to go into each of them.
            RuleKind::RequiredNodeAffinity if !field.items().is_empty() => {
                for term in field.items_mut() {
                    let present = term.slot("matchExpressions").items_mut();
                    let wanted = self.tree["matchExpressions"].items().iter();
                    let missing: Vec<Json> = wanted.filter(|one| !present.contains(one)).cloned().collect();
                    present.extend(missing);
                }
            }
            // A pod has at most one constraint for each pair of these two fields.
            RuleKind::Spread => {
                let same =
                    |other: &Json| ["topologyKey", "whenUnsatisfiable"].iter().all(|at| other[at] == self.tree[at]);
                field.items_mut().retain(|other| !same(other));
                field.items_mut().push(self.tree.clone());
            }
            _ if field.items().contains(&self.tree) => {}
            _ => field.items_mut().push(self.tree.clone()),
        }
    }

    /// Puts `new` where this rule is, since the order of tolerations matters. With `None`, removes this rule.
    pub fn replace_in(&self, spec: &mut Json, new: Option<&Rule>) {
        let kind = self.kind;
        let path = kind.path();
        let at = spec.at(path).items().iter().position(|tree| self.is_like(&Rule { kind, tree: tree.clone() }));
        match (at, new) {
            (Some(at), Some(new)) if new.kind == kind => {
                spec.slot_at(path).items_mut()[at] = new.tree.clone();
                return;
            }
            (Some(at), _) => {
                spec.slot_at(path).items_mut().remove(at);
            }
            (None, _) if kind == RuleKind::NodeSelector => {
                for (label, _) in self.tree.entries() {
                    spec.slot_at(path).remove(label);
                }
            }
            (None, _) => {}
        }
        // The API server refuses an empty list of required terms, and also its empty parent.
        for end in path.match_indices('.').map(|(at, _)| at).chain([path.len()]).rev() {
            spec.set_unless_empty(&path[..end], spec.at(&path[..end]).clone());
        }
        if let Some(new) = new {
            new.add_to(spec);
        }
    }

    /// A pod spec with this rule alone, which is also how the rule is stored.
    pub fn as_spec(&self) -> Json {
        let mut spec = object! {};
        self.add_to(&mut spec);
        spec
    }
}

/// A term of node affinity with one requirement.
pub fn node_term(label: &str, operator: &str, values: Vec<Json>) -> Json {
    let mut requirement = object! { "key" => label, "operator" => operator };
    requirement.set_unless_empty("values", values);
    object! { "matchExpressions" => list![requirement] }
}
