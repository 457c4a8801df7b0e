//! What every object has: a tree, and metadata read from it once.

use std::{cmp::Ordering, sync::Arc};

use super::{Json, Kind, Labels, Seconds, Selector, Text, object, timestamp};

/// Where an object lives. Cluster-wide objects have an empty namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NamespacedName {
    pub namespace: Text,
    pub name: Text,
}

impl NamespacedName {
    pub fn new(namespace: &str, name: &str) -> NamespacedName {
        NamespacedName { namespace: namespace.into(), name: name.into() }
    }

    pub fn global(name: &str) -> NamespacedName {
        NamespacedName::new("", name)
    }

    pub fn of(tree: &Json) -> NamespacedName {
        NamespacedName { namespace: tree.at("metadata.namespace").text(), name: tree.at("metadata.name").text() }
    }

    /// Sorts before every object of the namespace.
    pub fn first_in(namespace: &Text) -> NamespacedName {
        NamespacedName { namespace: namespace.clone(), name: Text::default() }
    }

    /// Another object in the same namespace.
    pub fn beside(&self, name: &Text) -> NamespacedName {
        NamespacedName { namespace: self.namespace.clone(), name: name.clone() }
    }
}

impl Ord for NamespacedName {
    /// By namespace, and then by name. The keys of one namespace mostly share its text, which then need not be read.
    fn cmp(&self, other: &NamespacedName) -> Ordering {
        if Arc::ptr_eq(&self.namespace, &other.namespace) {
            return self.name.cmp(&other.name);
        }
        self.namespace.cmp(&other.namespace).then_with(|| self.name.cmp(&other.name))
    }
}

impl PartialOrd for NamespacedName {
    fn partial_cmp(&self, other: &NamespacedName) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::fmt::Display for NamespacedName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.namespace, self.name)
    }
}

/// The controlling owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owner {
    /// `None` for a kind that is not simulated.
    pub kind: Option<Kind>,
    pub name: Text,
    pub uid: Text,
}

#[derive(Clone, Debug)]
pub struct Meta {
    pub key: NamespacedName,
    pub uid: Text,
    pub labels: Labels,
    pub owner: Option<Owner>,
    pub created: Seconds,
    /// When the grace period of a deleted object ends.
    pub deletion: Option<Seconds>,
}

impl Meta {
    pub fn of(tree: &Json) -> Meta {
        let meta = &tree["metadata"];
        let controller = meta["ownerReferences"].items().iter().find(|owner| owner["controller"].is_true());
        Meta {
            key: NamespacedName::of(tree),
            uid: meta["uid"].text(),
            labels: Labels::of(&meta["labels"]),
            owner: controller.map(|owner| Owner {
                // A custom resource may have the same kind name as a built-in one.
                kind: if owner["apiVersion"].str().contains('.') { None } else { Kind::simulated(owner["kind"].str()) },
                name: owner["name"].text(),
                uid: owner["uid"].text(),
            }),
            created: timestamp::read(&meta["creationTimestamp"]).unwrap_or(0),
            deletion: meta.get("deletionTimestamp").map(|stamp| timestamp::read(stamp).unwrap_or(0)),
        }
    }

    /// Empty if it has no controller.
    pub fn owner_uid(&self) -> Text {
        self.owner.as_ref().map(|owner| owner.uid.clone()).unwrap_or_default()
    }

    pub(super) fn reference(&self, kind: &Kind) -> Json {
        object! {
            "apiVersion" => kind.api_version(),
            "kind" => kind.name(),
            "name" => &self.key.name,
            "uid" => &self.uid,
            "controller" => true,
            "blockOwnerDeletion" => true,
        }
    }

    pub fn is_owned_by(&self, owner: &Meta) -> bool {
        self.owner.as_ref().is_some_and(|controller| controller.uid == owner.uid)
    }

    pub fn has_owner_of_kind(&self, kind: &Kind) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.kind.as_ref() == Some(kind))
    }
}

/// Any object but a pod or a node, which have richer views.
#[derive(Clone, Debug)]
pub struct Object {
    pub kind: Kind,
    pub tree: Json,
    pub meta: Meta,
    /// `spec.selector`, which selects the object's pods.
    pub selector: Option<Selector>,
    /// `spec.minReadySeconds`. Cached, since a controller needs it for every pod at every sync.
    pub min_ready: Seconds,
}

impl Object {
    pub fn new(kind: Kind, tree: Json) -> Object {
        let selector = tree.at("spec.selector");
        let selector = match kind {
            Kind::Service => selector.is_map().then(|| Selector::of_map(selector)),
            _ => Selector::of(selector),
        };
        Object { meta: Meta::of(&tree), min_ready: tree.at("spec.minReadySeconds").count(), selector, kind, tree }
    }

    pub fn selects(&self, labels: &Labels) -> bool {
        self.selector.as_ref().is_some_and(|selector| selector.matches(labels))
    }

    pub fn replicas(&self) -> i64 {
        self.tree.at("spec.replicas").count()
    }

    /// A count in the status, such as `readyReplicas`.
    pub fn status(&self, field: &str) -> i64 {
        self.tree["status"][field].count()
    }

    pub fn annotation(&self, key: &str) -> &str {
        self.tree.at("metadata.annotations")[key].str()
    }

    pub fn is_stand_in(&self) -> bool {
        !self.annotation(super::STAND_IN).is_empty()
    }

    /// The `ownerReferences` entry of an object that this one controls.
    pub fn reference(&self) -> Json {
        self.meta.reference(&self.kind)
    }
}

/// The entry of `status.conditions` with this type, or null.
pub fn condition<'a>(tree: &'a Json, kind: &str) -> &'a Json {
    let conditions = tree.at("status.conditions").items();
    conditions.iter().find(|condition| condition["type"].str() == kind).unwrap_or(&Json::Null)
}

/// Resolves an IntOrString: a number, or a percentage of `total`.
pub fn scaled(amount: &Json, total: i64, round_up: bool) -> i64 {
    let Some(percent) = amount.str().strip_suffix('%') else { return amount.count() };
    let hundredths = percent.parse::<i64>().unwrap_or(0).saturating_mul(total);
    hundredths / 100 + i64::from(round_up && hundredths % 100 > 0)
}
