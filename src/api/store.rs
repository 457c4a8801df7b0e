//! The objects other than pods and nodes, by kind and key.

use std::sync::Arc;

use super::{Kind, Meta, NamespacedName, Object, SharedMap, Text};

#[derive(Clone, Debug, Default)]
pub struct Store {
    by_kind: SharedMap<Kind, SharedMap<NamespacedName, Arc<Object>>>,
    /// The same objects, keyed first by their controller's uid.
    by_owner: SharedMap<(Text, Kind, NamespacedName), Arc<Object>>,
    /// The volumes that are not Bound, so that finding one for a claim does not look at all.
    unbound_volumes: SharedMap<NamespacedName, Arc<Object>>,
}

impl Store {
    pub fn get(&self, kind: &Kind, key: &NamespacedName) -> Option<&Arc<Object>> {
        self.by_kind.get(kind)?.get(key)
    }

    pub fn all(&self, kind: &Kind) -> impl Iterator<Item = &Arc<Object>> + use<'_> {
        self.by_kind.get(kind).into_iter().flat_map(SharedMap::values)
    }

    pub fn count(&self, kind: &Kind) -> usize {
        self.by_kind.get(kind).map_or(0, SharedMap::len)
    }

    pub fn in_namespace<'a>(
        &'a self,
        kind: &Kind,
        namespace: &'a Text,
    ) -> impl Iterator<Item = &'a Arc<Object>> + use<'a> {
        let onward = self.by_kind.get(kind).map(|objects| objects.onward(&NamespacedName::first_in(namespace)));
        onward.into_iter().flatten().take_while(move |(key, _)| key.namespace == *namespace).map(|(_, object)| object)
    }

    /// The objects of a kind in a namespace whose controller has this uid. An empty uid gives those without a controller.
    pub fn owned_by<'a>(
        &'a self,
        uid: &Text,
        kind: &Kind,
        namespace: &Text,
    ) -> impl Iterator<Item = &'a Arc<Object>> + use<'a> {
        let first = (uid.clone(), kind.clone(), NamespacedName::first_in(namespace));
        let onward = self.by_owner.onward(&first);
        onward
            .take_while(move |((uid, kind, key), _)| {
                (uid, kind, &key.namespace) == (&first.0, &first.1, &first.2.namespace)
            })
            .map(|(_, object)| object)
    }

    pub fn unbound_volumes(&self) -> &SharedMap<NamespacedName, Arc<Object>> {
        &self.unbound_volumes
    }

    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.by_kind.iter().map(|(kind, _)| kind)
    }

    /// The object's controller, if that still exists.
    pub fn owner_of(&self, meta: &Meta) -> Option<&Arc<Object>> {
        let owner = meta.owner.as_ref()?;
        self.get(owner.kind.as_ref()?, &meta.key.beside(&owner.name)).filter(|found| found.meta.uid == owner.uid)
    }

    /// The workload that people edit: a Deployment rather than its ReplicaSet.
    pub fn top_owner_of(&self, meta: &Meta) -> Option<&Arc<Object>> {
        self.owner_of(meta).map(|owner| self.owner_of(&owner.meta).unwrap_or(owner))
    }

    pub fn insert(&mut self, object: Arc<Object>) -> Option<Arc<Object>> {
        let mut old = None;
        self.by_kind.edit(&object.kind, |objects| {
            old = objects.insert(object.meta.key.clone(), object.clone());
            true
        });
        if let Some(old) = old.as_ref().filter(|old| old.meta.owner != object.meta.owner) {
            self.by_owner.remove(&owner_index_key(old));
        }
        if object.kind == Kind::PersistentVolume {
            let is_unbound = object.tree.at("status.phase").str() != "Bound";
            self.unbound_volumes.set(object.meta.key.clone(), is_unbound.then(|| object.clone()));
        }
        self.by_owner.insert(owner_index_key(&object), object);
        old
    }

    pub fn remove(&mut self, kind: &Kind, key: &NamespacedName) -> Option<Arc<Object>> {
        let old = self.by_kind.get_mut(kind)?.remove(key)?;
        if *kind == Kind::PersistentVolume {
            self.unbound_volumes.remove(key);
        }
        self.by_owner.remove(&owner_index_key(&old))
    }
}

fn owner_index_key(object: &Object) -> (Text, Kind, NamespacedName) {
    (object.meta.owner_uid(), object.kind.clone(), object.meta.key.clone())
}
