//! A sorted map whose copies share what they have not changed.
//!
//! Every command works on a copy of the cluster. A `BTreeMap` would be copied whole each time; here a copy is one
//! pointer, and a write copies one short run of entries and the list of runs. It is also a fraction of the code.

use std::{borrow::Borrow, sync::Arc};

const MAX_RUN_LENGTH: usize = 64;

#[derive(Clone, Debug)]
pub struct SharedMap<K, V> {
    /// None is empty.
    runs: Arc<Vec<Run<K, V>>>,
    len: usize,
}

type Run<K, V> = Arc<Vec<(K, V)>>;

impl<K, V> Default for SharedMap<K, V> {
    fn default() -> Self {
        SharedMap { runs: Arc::default(), len: 0 }
    }
}

impl<K: Ord + Clone, V: Clone> SharedMap<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The run in which the key belongs, and where in that it stands or would stand.
    fn find<Q: Ord + ?Sized>(&self, key: &Q) -> (usize, Result<usize, usize>)
    where
        K: Borrow<Q>,
    {
        let run = self.runs.get(1..).map_or(0, |later| later.partition_point(|run| run[0].0.borrow() <= key));
        (run, self.runs.get(run).map_or(Err(0), |run| run.binary_search_by(|(own, _)| own.borrow().cmp(key))))
    }

    fn run_mut(&mut self, run: usize) -> &mut Vec<(K, V)> {
        Arc::make_mut(&mut Arc::make_mut(&mut self.runs)[run])
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let (run, index) = self.find(key);
        index.ok().map(|index| &self.runs[run][index].1)
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let (run, index) = self.find(key);
        index.ok().map(|index| &mut self.run_mut(run)[index].1)
    }

    /// Gives back the value that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let (run, index) = self.find(&key);
        if self.runs.is_empty() {
            Arc::make_mut(&mut self.runs).push(Arc::default());
        }
        let entries = self.run_mut(run);
        match index {
            Ok(index) => return Some(std::mem::replace(&mut entries[index].1, value)),
            Err(index) => entries.insert(index, (key, value)),
        }
        if entries.len() == MAX_RUN_LENGTH {
            let upper = Arc::new(entries.split_off(MAX_RUN_LENGTH / 2));
            Arc::make_mut(&mut self.runs).insert(run + 1, upper);
        }
        self.len += 1;
        None
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let (run, index) = self.find(key);
        let index = index.ok()?;
        let (_, value) = self.run_mut(run).remove(index);
        if self.runs[run].is_empty() {
            Arc::make_mut(&mut self.runs).remove(run);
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

    /// Changes a value, which starts as its default if it is absent, and keeps it if `change` says so.
    pub fn edit(&mut self, key: &K, change: impl FnOnce(&mut V) -> bool)
    where
        V: Default,
    {
        let Some(value) = self.get_mut(key) else {
            let mut value = V::default();
            return drop(change(&mut value).then(|| self.insert(key.clone(), value)));
        };
        if !change(value) {
            self.remove(key);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &(K, V)> {
        self.runs.iter().flat_map(|run| run.iter())
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// The entries from this key on.
    pub fn onward(&self, key: &K) -> impl Iterator<Item = &(K, V)> + use<'_, K, V> {
        let (first, Ok(index) | Err(index)) = self.find(key);
        self.runs[first..].iter().enumerate().flat_map(move |(nth, run)| &run[if nth == 0 { index } else { 0 }..])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::SharedMap;

    #[test]
    fn agrees_with_a_btree_map_and_leaves_its_copies_alone() {
        let (mut rng, mut copies) = (fastrand::Rng::with_seed(1), Vec::new());
        let (mut ours, mut model) = (SharedMap::default(), BTreeMap::new());
        for step in 0..8000 {
            let (key, grows) = (rng.u16(..400), step / 2000 % 2 == 0);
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
