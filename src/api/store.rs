//! The objects other than pods and nodes, by kind and key.

use std::{collections::BTreeMap, sync::Arc};

use super::{Key, Kind, Meta, Object, Text};

#[derive(Clone, Debug, Default)]
pub struct Store(BTreeMap<Kind, Arc<BTreeMap<Key, Arc<Object>>>>);

impl Store {
    pub fn get(&self, kind: &Kind, key: &Key) -> Option<&Arc<Object>> {
        self.0.get(kind)?.get(key)
    }

    pub fn all(&self, kind: &Kind) -> impl Iterator<Item = &Arc<Object>> + use<'_> {
        self.0.get(kind).into_iter().flat_map(|objects| objects.values())
    }

    pub fn in_namespace<'a>(
        &'a self,
        kind: &Kind,
        namespace: &'a Text,
    ) -> impl Iterator<Item = &'a Arc<Object>> + use<'a> {
        let first = Key { namespace: namespace.clone(), name: Text::default() };
        let onward = self.0.get(kind).map(|objects| objects.range(first..)).into_iter().flatten();
        onward.take_while(move |(key, _)| key.namespace == *namespace).map(|(_, object)| object)
    }

    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.0.keys()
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
        Arc::make_mut(self.0.entry(object.kind.clone()).or_default()).insert(object.meta.key.clone(), object)
    }

    pub fn remove(&mut self, kind: &Kind, key: &Key) -> Option<Arc<Object>> {
        Arc::make_mut(self.0.get_mut(kind)?).remove(key)
    }
}
