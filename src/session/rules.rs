//! The things that a tray carries: keys, signs, spread rules and rules about neighbours, each as a piece of a pod spec.

use crate::{
    api::{HOSTNAME, Json, REQUIRED_NODE_TERMS, Requirement, Selector, Spread, Toleration, list, object},
    wording,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Toleration,
    Selector,
    Required,
    Preferred,
    Spread,
    Apart,
    RatherApart,
    Near,
    RatherNear,
}

/// Where a pod spec keeps each kind.
const SLOTS: [(Slot, &str); 9] = [
    (Slot::Toleration, "tolerations"),
    (Slot::Selector, "nodeSelector"),
    (Slot::Required, REQUIRED_NODE_TERMS),
    (Slot::Preferred, "affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution"),
    (Slot::Spread, "topologySpreadConstraints"),
    (Slot::Apart, "affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution"),
    (Slot::RatherApart, "affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution"),
    (Slot::Near, "affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution"),
    (Slot::RatherNear, "affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution"),
];

impl Slot {
    fn path(self) -> &'static str {
        SLOTS.iter().find(|(slot, _)| *slot == self).map_or("", |(_, path)| path)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Slot::Toleration => "key",
            Slot::Selector | Slot::Required | Slot::Preferred => "sign",
            Slot::Spread => "spread rule",
            Slot::Apart | Slot::RatherApart => "keep-apart rule",
            Slot::Near | Slot::RatherNear => "keep-near rule",
        }
    }

    /// Where a rule of this kind has its `topologyKey` and `labelSelector`, as the start of a path.
    fn term(self) -> Option<&'static str> {
        match self {
            Slot::Spread | Slot::Apart | Slot::Near => Some(""),
            Slot::RatherApart | Slot::RatherNear => Some("podAffinityTerm."),
            _ => None,
        }
    }
}

/// One item of a slot's list, or for `nodeSelector` a map of one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub slot: Slot,
    pub tree: Json,
}

/// `zone` for `topology.kubernetes.io/zone`.
pub fn short_label(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

impl Rule {
    pub fn key(key: &Toleration) -> Rule {
        Rule { slot: Slot::Toleration, tree: key.tree() }
    }

    pub fn selector(label: &str, value: &str) -> Rule {
        Rule { slot: Slot::Selector, tree: object! { label => value } }
    }

    pub fn spread(label: &str) -> Rule {
        let tree = object! { "topologyKey" => label, "maxSkew" => 1, "whenUnsatisfiable" => "DoNotSchedule" };
        Rule { slot: Slot::Spread, tree }
    }

    pub fn apart() -> Rule {
        Rule { slot: Slot::Apart, tree: object! { "topologyKey" => HOSTNAME } }
    }

    pub fn all_of(spec: &Json) -> Vec<Rule> {
        let of_slot = |(slot, path): (Slot, &str)| {
            let pairs = spec.at(path).entries().iter().map(|pair| Json::map(vec![pair.clone()]));
            pairs.chain(spec.at(path).items().iter().cloned()).map(move |tree| Rule { slot, tree })
        };
        SLOTS.into_iter().flat_map(of_slot).collect()
    }

    pub fn toleration(&self) -> Option<Toleration> {
        (self.slot == Slot::Toleration).then(|| Toleration::of(&self.tree))
    }

    /// A key has several spellings.
    pub fn is_like(&self, other: &Rule) -> bool {
        self == other || self.toleration().is_some_and(|key| Some(key) == other.toleration())
    }

    pub fn topology_key(&self) -> &str {
        self.slot.term().map_or("", |term| self.tree.at(&format!("{term}topologyKey")).str())
    }

    /// A rule from the rack is about whichever trays it is given to.
    pub fn about(mut self, selector: &Json) -> Rule {
        self.slot.term().inspect(|term| self.tree.set_default(&format!("{term}labelSelector"), selector));
        self
    }

    /// What it says, in a few words.
    pub fn text(&self) -> String {
        let demands = |term: &Json| {
            let all = term["matchExpressions"].items().iter().chain(term["matchFields"].items());
            Selector(all.map(Requirement::of).collect()).to_string()
        };
        let label = short_label(self.topology_key());
        match self.slot {
            Slot::Toleration => wording::toleration_name(&Toleration::of(&self.tree), true),
            Slot::Selector => Selector::of_map(&self.tree).to_string(),
            Slot::Required => demands(&self.tree),
            Slot::Preferred => format!("prefers {}", demands(&self.tree["preference"])),
            Slot::Spread => match Spread::of(&self.tree) {
                Spread { hard: true, max_skew, .. } => format!("{label}, skew ≤ {max_skew}"),
                _ => format!("{label}, if it can"),
            },
            Slot::Apart => format!("apart by {label}"),
            Slot::RatherApart => format!("rather apart by {label}"),
            Slot::Near => format!("near by {label}"),
            Slot::RatherNear => format!("rather near by {label}"),
        }
    }

    pub fn add_to(&self, spec: &mut Json) {
        let slot = spec.slot_at(self.slot.path());
        match self.slot {
            Slot::Selector => self.tree.entries().iter().for_each(|(label, value)| *slot.slot(label) = value.clone()),
            // Terms are alternatives, so a further demand has to go into each of them.
            Slot::Required if !slot.items().is_empty() => slot.items_mut().iter_mut().for_each(|term| {
                let own = term.slot("matchExpressions").items_mut();
                let new = self.tree["matchExpressions"].items().iter().filter(|one| !own.contains(one));
                own.extend(new.cloned().collect::<Vec<_>>());
            }),
            // A pod has at most one constraint for each label and strictness.
            Slot::Spread => {
                let same =
                    |other: &Json| ["topologyKey", "whenUnsatisfiable"].iter().all(|at| other[at] == self.tree[at]);
                slot.items_mut().retain(|other| !same(other));
                slot.items_mut().push(self.tree.clone());
            }
            _ if slot.items().contains(&self.tree) => {}
            _ => slot.items_mut().push(self.tree.clone()),
        }
    }

    /// Puts `new` where this rule is, since the order of keys matters; with `None`, takes this rule out.
    pub fn replace_in(&self, spec: &mut Json, new: Option<&Rule>) {
        let (path, slot) = (self.slot.path(), self.slot);
        let at = spec.at(path).items().iter().position(|tree| self.is_like(&Rule { slot, tree: tree.clone() }));
        match (at, new) {
            (Some(at), Some(new)) if new.slot == slot => return spec.slot_at(path).items_mut()[at] = new.tree.clone(),
            (Some(at), _) => drop(spec.slot_at(path).items_mut().remove(at)),
            (None, _) if slot == Slot::Selector => {
                self.tree.entries().iter().for_each(|(label, _)| spec.slot_at(path).remove(label));
            }
            (None, _) => {}
        }
        // An empty list of required terms would be refused, and so would its empty parent.
        for end in path.match_indices('.').map(|(at, _)| at).chain([path.len()]).rev() {
            spec.set_unless_empty(&path[..end], spec.at(&path[..end]).clone());
        }
        new.inspect(|new| new.add_to(spec));
    }

    /// A pod spec with this rule alone, which is also how the rule is stored.
    pub fn as_spec(&self) -> Json {
        let mut spec = object! {};
        self.add_to(&mut spec);
        spec
    }
}

/// A term of node affinity with one demand.
pub fn node_term(label: &str, operator: &str, values: Vec<Json>) -> Json {
    let mut demand = object! { "key" => label, "operator" => operator };
    demand.set_unless_empty("values", values);
    object! { "matchExpressions" => list![demand] }
}
