//! A sorted map whose copies share what they have not changed.
//!
//! Every command works on a copy of the cluster. A `BTreeMap` would be copied whole each time; here a copy is one
//! pointer, and a write copies one short chunk of entries and the list of chunks. It also takes far less code than
//! `BTreeMap`.

use std::{borrow::Borrow, sync::Arc};

const MAX_CHUNK_ENTRIES: usize = 64;

#[derive(Clone, Debug)]
pub struct SharedMap<K, V> {
    /// In the order of their keys. No chunk is empty.
    chunks: Arc<Vec<Chunk<K, V>>>,
    len: usize,
}

type Chunk<K, V> = Arc<Vec<(K, V)>>;

impl<K, V> Default for SharedMap<K, V> {
    fn default() -> Self {
        SharedMap { chunks: Arc::default(), len: 0 }
    }
}

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The chunk in which the key belongs, and the result of a binary search for the key in that chunk.
    fn find<Q: Ord + ?Sized>(&self, key: &Q) -> (usize, Result<usize, usize>)
    where
        K: Borrow<Q>,
    {
        let chunk = self.chunks.get(1..).map_or(0, |later| later.partition_point(|chunk| chunk[0].0.borrow() <= key));
        let Some(entries) = self.chunks.get(chunk) else { return (chunk, Err(0)) };
        (chunk, entries.binary_search_by(|(stored, _)| stored.borrow().cmp(key)))
    }

    fn chunk_mut(&mut self, chunk: usize) -> &mut Vec<(K, V)> {
        Arc::make_mut(&mut Arc::make_mut(&mut self.chunks)[chunk])
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let (chunk, index) = self.find(key);
        index.ok().map(|index| &self.chunks[chunk][index].1)
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let (chunk, index) = self.find(key);
        let index = index.ok()?;
        Some(&mut self.chunk_mut(chunk)[index].1)
    }

    /// Returns the value that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let (chunk, index) = self.find(&key);
        if self.chunks.is_empty() {
            Arc::make_mut(&mut self.chunks).push(Arc::default());
        }
        let entries = self.chunk_mut(chunk);
        match index {
            Ok(index) => return Some(std::mem::replace(&mut entries[index].1, value)),
            Err(index) => entries.insert(index, (key, value)),
        }
        if entries.len() == MAX_CHUNK_ENTRIES {
            let upper = Arc::new(entries.split_off(MAX_CHUNK_ENTRIES / 2));
            Arc::make_mut(&mut self.chunks).insert(chunk + 1, upper);
        }
        self.len += 1;
        None
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let (chunk, index) = self.find(key);
        let index = index.ok()?;
        let (_, value) = self.chunk_mut(chunk).remove(index);
        if self.chunks[chunk].is_empty() {
            Arc::make_mut(&mut self.chunks).remove(chunk);
        }
        self.len -= 1;
        Some(value)
    }

    /// Inserts, or with `None` removes.
    pub fn set(&mut self, key: K, value: Option<V>) {
        match value {
            Some(value) => self.insert(key, value),
            None => self.remove(&key),
        };
    }

    /// Runs `change` on the key's value, or on a default one if the key is absent. The entry is kept only if `change`
    /// returns true.
    pub fn edit(&mut self, key: &K, change: impl FnOnce(&mut V) -> bool)
    where
        V: Default,
    {
        let Some(value) = self.get_mut(key) else {
            let mut value = V::default();
            if change(&mut value) {
                self.insert(key.clone(), value);
            }
            return;
        };
        if !change(value) {
            self.remove(key);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &(K, V)> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// The entries from this key on.
    pub fn onward(&self, key: &K) -> impl Iterator<Item = &(K, V)> + use<'_, K, V> {
        let (first, Ok(index) | Err(index)) = self.find(key);
        self.chunks[first..].iter().enumerate().flat_map(move |(nth, chunk)| &chunk[if nth == 0 { index } else { 0 }..])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::SharedMap;

    #[test]
    fn agrees_with_a_btree_map_and_leaves_its_copies_alone() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut copies = Vec::new();
        let mut ours = SharedMap::default();
        let mut model = BTreeMap::new();
        for step in 0..8000 {
            let key = rng.u16(..400);
            let grows = step / 2000 % 2 == 0;
            if grows && rng.u8(..4) > 0 {
                assert_eq!(ours.insert(key, step), model.insert(key, step));
            } else {
                assert_eq!(ours.remove(&key), model.remove(&key));
            }
            let probe = rng.u16(..410);
            assert_eq!((ours.len(), ours.get(&probe)), (model.len(), model.get(&probe)));
            if step % 50 == 0 {
                copies.push((ours.clone(), model.clone(), probe));
            }
        }
        for (ours, model, probe) in copies {
            assert!(ours.values().eq(model.values()));
            assert!(ours.onward(&probe).map(|(key, value)| (key, value)).eq(model.range(probe..)));
        }
    }
}
