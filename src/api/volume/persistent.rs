//! The typed view of a PersistentVolume.

use super::{Claim, class_of};
use crate::api::{
    HOSTNAME, Json, Kind, NamespacedName, Node, Object, Operator, Quantity, REGION, Requirement, Selector, Store, Text,
    ZONE, placement::NodeTerm,
};
use crate::task::budget;

/// The fields of a volume's spec that are not a source of storage.
pub const NON_SOURCES: [&str; 9] = [
    "accessModes",
    "capacity",
    "claimRef",
    "mountOptions",
    "nodeAffinity",
    "persistentVolumeReclaimPolicy",
    "storageClassName",
    "volumeAttributesClassName",
    "volumeMode",
];

/// The labels that place a volume, each with the label that has replaced it on nodes.
const ZONE_LABELS: [(&str, &str); 4] = [
    ("failure-domain.beta.kubernetes.io/zone", ZONE),
    ("failure-domain.beta.kubernetes.io/region", REGION),
    (ZONE, ZONE),
    (REGION, REGION),
];

/// The first source in a volume's spec, such as `csi`, with its fields.
pub fn source_of(spec: &Json) -> Option<(&str, &Json)> {
    spec.entries().iter().find(|(field, _)| !NON_SOURCES.contains(&&**field)).map(|(field, source)| (&**field, source))
}

/// The nodes from which a volume can be used.
pub struct Reach {
    /// Its node affinity. One term must match, if there are any.
    terms: Vec<NodeTerm>,
    /// What its zone and region labels ask for.
    zones: Vec<Requirement>,
}

impl Reach {
    /// The first term of the node affinity, if no term matches the node.
    pub fn unmet_affinity(&self, node: &Node) -> Option<&Selector> {
        // The scheduler shows the terms only the node's labels, so `matchFields` always holds.
        let matches = |term: &NodeTerm| {
            !(term.expressions.is_empty() && term.fields.is_empty()) && term.expressions.matches(&node.meta.labels)
        };
        self.terms.first().filter(|_| !self.terms.iter().any(matches)).map(|term| &term.expressions)
    }

    /// A node with no zone or region at all passes.
    pub fn unmet_zone(&self, node: &Node) -> Option<&Requirement> {
        let value =
            |key: &str| node.label(key).or_else(|| node.label(ZONE_LABELS.iter().find(|(old, _)| *old == key)?.1));
        let unmet = self.zones.iter().find(|wanted| !wanted.holds_for(value(&wanted.key)));
        unmet.filter(|_| ZONE_LABELS.iter().any(|(key, _)| node.label(key).is_some()))
    }

    /// The hostnames that its terms list.
    pub fn hostnames(&self) -> Vec<Text> {
        let rules = self.terms.iter().flat_map(|term| &term.expressions.0);
        rules
            .filter(|it| &*it.key == HOSTNAME && it.operator == Operator::In)
            .flat_map(|it| it.values.clone())
            .collect()
    }

    pub fn includes(&self, node: &Node) -> bool {
        self.unmet_affinity(node).is_none() && self.unmet_zone(node).is_none()
    }

    /// The labels that a node needs, by the first term. `None` if any node will do.
    pub fn labels(&self) -> Option<Selector> {
        let affinity = self.terms.first().into_iter().flat_map(|term| &term.expressions.0);
        Some(Selector(affinity.chain(&self.zones).cloned().collect())).filter(|labels| !labels.is_empty())
    }
}

#[derive(Clone, Copy)]
pub struct Volume<'a>(pub &'a Object);

impl<'a> Volume<'a> {
    pub fn find(store: &'a Store, name: &str) -> Option<Volume<'a>> {
        store.get(&Kind::PersistentVolume, &NamespacedName::global(name)).map(|object| Volume(object))
    }

    pub fn all(store: &'a Store) -> impl Iterator<Item = Volume<'a>> {
        store.all(&Kind::PersistentVolume).map(|object| Volume(object))
    }

    /// The volumes that the claim could be bound to, wherever its pod goes.
    pub fn suited_to(store: &'a Store, claim: Claim) -> impl Iterator<Item = Volume<'a>> {
        budget::spend(store.unbound_volumes().len() / 20);
        store.unbound_volumes().values().map(|object| Volume(object)).filter(move |volume| volume.suits(claim))
    }

    pub fn name(self) -> &'a Text {
        &self.0.meta.key.name
    }

    pub fn spec(self) -> &'a Json {
        &self.0.tree["spec"]
    }

    pub fn phase(self) -> &'a str {
        self.0.tree.at("status.phase").str()
    }

    pub fn size(self) -> Quantity {
        Quantity::of(self.spec().at("capacity.storage"))
    }

    pub fn class_name(self) -> &'a str {
        class_of(&self.0.tree).str()
    }

    pub fn reclaim_policy(self) -> &'a str {
        self.spec()["persistentVolumeReclaimPolicy"].str()
    }

    /// The claim that its `claimRef` names.
    pub fn claim_key(self) -> Option<NamespacedName> {
        let reference = self.spec().get("claimRef")?;
        Some(NamespacedName { namespace: reference["namespace"].text(), name: reference["name"].text() })
    }

    /// Whether its `claimRef` is for this claim, and not for an earlier one of the same name.
    pub fn is_reserved_for(self, claim: Claim) -> bool {
        let [namespace, name, uid] = ["namespace", "name", "uid"].map(|field| self.spec()["claimRef"][field].str());
        name == &**claim.name() && namespace == &*claim.key().namespace && (uid.is_empty() || uid == &*claim.0.meta.uid)
    }

    pub fn has_modes_of(self, claim: Claim) -> bool {
        claim.spec()["accessModes"].items().iter().all(|mode| self.spec()["accessModes"].items().contains(mode))
    }

    fn suits(self, claim: Claim) -> bool {
        let is_free = || {
            self.spec()["claimRef"].is_null()
                && self.phase() == "Available"
                && self.class_name() == claim.class_name()
                && Selector::of(&claim.spec()["selector"]).is_none_or(|it| it.matches(&self.0.meta.labels))
        };
        (self.is_reserved_for(claim) || is_free())
            && self.0.meta.deletion.is_none()
            && !claim.size().exceeds(self.size())
            && ["volumeMode", "volumeAttributesClassName"].iter().all(|field| self.spec()[field] == claim.spec()[field])
            && self.has_modes_of(claim)
    }

    pub fn reach(self) -> Reach {
        let zone = |(key, _): &(&str, &str)| {
            let values = self.0.meta.labels.get(key)?.split("__").map(Text::from).collect::<Vec<_>>();
            let is_readable = values.iter().all(|value| !value.is_empty());
            is_readable.then(|| Requirement { key: (*key).into(), operator: Operator::In, values })
        };
        Reach {
            terms: self.spec().at("nodeAffinity.required.nodeSelectorTerms").items().iter().map(NodeTerm::of).collect(),
            zones: ZONE_LABELS.iter().filter_map(zone).collect(),
        }
    }
}
