//! The parts of a pod spec that say where it wants to be: node affinity, pod affinity and spread.

use super::{Json, Labels, Node, Operator, Requirement, Selector, Text};

pub(super) const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub(super) const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";
/// Where a pod spec keeps its required node terms.
pub const REQUIRED_NODE_TERMS: &str =
    "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeTerm {
    pub expressions: Selector,
    /// Requirements on `metadata.name`, the only field there is.
    pub fields: Vec<Requirement>,
}

impl NodeTerm {
    pub(super) fn of(tree: &Json) -> NodeTerm {
        let read = |field| tree[field].items().iter().map(Requirement::of).collect();
        NodeTerm { expressions: Selector(read("matchExpressions")), fields: read("matchFields") }
    }

    pub fn matches(&self, node: &Node) -> bool {
        let empty = self.expressions.is_empty() && self.fields.is_empty();
        !empty
            && self.expressions.matches(&node.meta.labels)
            && self.fields.iter().all(|field| field.holds_for(Some(node.name())))
    }

    /// The names that the term's `In` fields have in common, or `None` if it has no such field.
    fn named_nodes(&self) -> Option<Vec<Text>> {
        let lists = self.fields.iter().filter(|field| field.operator == Operator::In);
        lists.map(|field| field.values.clone()).reduce(|a, b| a.into_iter().filter(|name| b.contains(name)).collect())
    }
}

/// `nodeSelector` and node affinity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeRules {
    pub selector: Selector,
    /// One of these must match, if there are any.
    pub required: Vec<NodeTerm>,
    /// Each term with its weight.
    pub preferred: Vec<(i64, NodeTerm)>,
}

impl NodeRules {
    pub fn of(spec: &Json) -> NodeRules {
        let affinity = spec.at("affinity.nodeAffinity");
        let weighted = |term: &Json| (term["weight"].count(), NodeTerm::of(&term["preference"]));
        NodeRules {
            selector: Selector::of_map(&spec["nodeSelector"]),
            required: affinity[REQUIRED]["nodeSelectorTerms"].items().iter().map(NodeTerm::of).collect(),
            preferred: affinity[PREFERRED].items().iter().map(weighted).collect(),
        }
    }

    pub fn allow_all(&self) -> bool {
        self.selector.is_empty() && self.required.is_empty()
    }

    pub fn allow(&self, node: &Node) -> bool {
        self.selector.matches(&node.meta.labels)
            && (self.required.is_empty() || self.required.iter().any(|term| term.matches(node)))
    }

    /// The only nodes that can match, if every required term lists nodes by name.
    pub fn named_nodes(&self) -> Option<Vec<Text>> {
        let lists: Option<Vec<_>> = self.required.iter().map(NodeTerm::named_nodes).collect();
        lists.filter(|lists| !lists.is_empty()).map(|lists| lists.concat())
    }
}

/// One term of pod affinity or anti-affinity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PodTerm {
    pub selector: Option<Selector>,
    pub topology_key: Text,
    pub namespaces: Vec<Text>,
    pub namespace_selector: Option<Selector>,
    /// Negative for preferred anti-affinity, and 0 for a required term.
    pub weight: i64,
}

impl PodTerm {
    fn of(tree: &Json, own_namespace: &Text, weight: i64) -> PodTerm {
        let namespace_selector = Selector::of(&tree["namespaceSelector"]);
        let mut namespaces: Vec<Text> = tree["namespaces"].items().iter().map(Json::text).collect();
        if namespaces.is_empty() && namespace_selector.is_none() {
            namespaces.push(own_namespace.clone());
        }
        let selector = Selector::of(&tree["labelSelector"]);
        let topology_key = tree["topologyKey"].text();
        PodTerm { selector, topology_key, namespaces, namespace_selector, weight }
    }

    pub fn required(affinity: &Json, own_namespace: &Text) -> Vec<PodTerm> {
        affinity[REQUIRED].items().iter().map(|term| PodTerm::of(term, own_namespace, 0)).collect()
    }

    pub fn preferred(affinity: &Json, own_namespace: &Text, sign: i64) -> Vec<PodTerm> {
        let read = |term: &Json| PodTerm::of(&term["podAffinityTerm"], own_namespace, sign * term["weight"].count());
        affinity[PREFERRED].items().iter().map(read).collect()
    }
}

/// One topology spread constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    pub topology_key: Text,
    pub max_skew: i64,
    /// True for `DoNotSchedule`, false for `ScheduleAnyway`.
    pub hard: bool,
    pub selector: Option<Selector>,
    pub min_domains: i64,
    pub honors_node_affinity: bool,
    pub honors_taints: bool,
    pub match_label_keys: Vec<Text>,
}

impl Spread {
    pub fn of(tree: &Json) -> Spread {
        Spread {
            topology_key: tree["topologyKey"].text(),
            max_skew: tree["maxSkew"].count(),
            hard: tree["whenUnsatisfiable"].str() == "DoNotSchedule",
            selector: Selector::of(&tree["labelSelector"]),
            min_domains: tree["minDomains"].int().unwrap_or(1),
            honors_node_affinity: tree["nodeAffinityPolicy"].str() != "Ignore",
            honors_taints: tree["nodeTaintsPolicy"].str() == "Honor",
            match_label_keys: tree["matchLabelKeys"].items().iter().map(Json::text).collect(),
        }
    }

    /// The selector, narrowed to the pod's current values for `matchLabelKeys`.
    pub fn selector_for(&self, labels: &Labels) -> Option<Selector> {
        let mut selector = self.selector.clone()?;
        let own = self.match_label_keys.iter().filter_map(|key| Some(Requirement::equals(key, labels.get(key)?)));
        selector.0.extend(own);
        Some(selector)
    }
}
