//! The typed view of a PersistentVolumeClaim.

use super::{BIND_COMPLETED, Class, SELECTED_NODE, Volume, class_of};
use crate::api::{Json, Kind, NamespacedName, Object, Quantity, Store, Text, object};

#[derive(Clone, Copy)]
pub struct Claim<'a>(pub &'a Object);

impl<'a> Claim<'a> {
    pub fn find(store: &'a Store, key: &NamespacedName) -> Option<Claim<'a>> {
        store.get(&Kind::PersistentVolumeClaim, key).map(|object| Claim(object))
    }

    pub fn key(self) -> &'a NamespacedName {
        &self.0.meta.key
    }

    pub fn name(self) -> &'a Text {
        &self.key().name
    }

    pub fn spec(self) -> &'a Json {
        &self.0.tree["spec"]
    }

    pub fn phase(self) -> &'a str {
        self.0.tree.at("status.phase").str()
    }

    pub fn size(self) -> Quantity {
        Quantity::of(self.spec().at("resources.requests.storage"))
    }

    pub fn class_name(self) -> &'a str {
        class_of(&self.0.tree).str()
    }

    pub fn class(self, store: &'a Store) -> Option<Class<'a>> {
        Class::find(store, self.class_name())
    }

    pub fn volume_name(self) -> &'a str {
        self.spec()["volumeName"].str()
    }

    pub fn volume(self, store: &'a Store) -> Option<Volume<'a>> {
        Volume::find(store, self.volume_name())
    }

    /// As the scheduler sees it: the phase does not count.
    pub fn is_bound(self) -> bool {
        !self.volume_name().is_empty() && self.0.tree.at("metadata.annotations").get(BIND_COMPLETED).is_some()
    }

    /// Whether it gets its volume only once its first pod has been given a node.
    pub fn waits_for_consumer(self, store: &Store) -> bool {
        self.volume_name().is_empty() && Class::find(store, self.class_name()).is_some_and(Class::waits_for_consumer)
    }

    /// The node for which the scheduler has asked for a new volume.
    pub fn selected_node(self) -> Option<&'a str> {
        Some(self.0.annotation(SELECTED_NODE)).filter(|node| !node.is_empty())
    }

    pub fn is_for_one_pod(self) -> bool {
        self.spec()["accessModes"].items().iter().any(|mode| mode.str() == "ReadWriteOncePod")
    }

    /// The `claimRef` of a volume that is bound to it.
    pub fn reference(self) -> Json {
        object! {
            "apiVersion" => "v1",
            "kind" => self.0.kind.name(),
            "namespace" => &self.key().namespace,
            "name" => self.name(),
            "uid" => &self.0.meta.uid,
            "resourceVersion" => self.0.tree.at("metadata.resourceVersion"),
        }
    }
}
