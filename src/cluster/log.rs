//! The latest entries of a record that would otherwise grow for ever. Every command adds to a copy of the cluster, so
//! copies share the entries that they have in common.

use crate::api::SharedMap;

#[derive(Clone, Debug)]
pub struct Log<T> {
    /// Numbered as they came.
    entries: SharedMap<u64, T>,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Log { entries: SharedMap::default() }
    }
}

impl<T: Clone> Log<T> {
    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    /// Drops the oldest entries, so that no more than `max` are left.
    pub fn push(&mut self, entry: T, max: usize) {
        let number = self.entries.iter().next_back().map_or(0, |(last, _)| last + 1);
        self.entries.insert(number, entry);
        let surplus = self.entries.iter().take(self.entries.len().saturating_sub(max));
        for oldest in Vec::from_iter(surplus.map(|(number, _)| *number)) {
            self.entries.remove(&oldest);
        }
    }

    pub fn take_latest(&mut self, is_wanted: &dyn Fn(&T) -> bool) -> Option<T> {
        let number = self.entries.iter().rfind(|(_, entry)| is_wanted(entry))?.0;
        self.entries.remove(&number)
    }

    pub fn remove_all(&mut self, is_unwanted: &dyn Fn(&T) -> bool) {
        for (number, _) in self.entries.clone().iter().filter(|(_, entry)| is_unwanted(entry)) {
            self.entries.remove(number);
        }
    }
}
