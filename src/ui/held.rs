//! The things that can be picked up, and the rack that offers them.

use crate::{
    api::{Key, Taint, Toleration},
    workspace::rules::Rule,
};

/// What has been picked up, by a tap, a key press or the start of a drag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Held {
    Tray(Key),
    Key(Toleration),
    Lock(Taint),
    /// A sign, a spread rule or a keep-apart rule.
    Rule(Rule),
}

impl Held {
    /// Its name in `data-takes` and `data-holding`. A rule goes wherever a key does.
    pub fn kind(&self) -> &'static str {
        match self {
            Held::Tray(_) => "tray",
            Held::Key(_) | Held::Rule(_) => "key",
            Held::Lock(_) => "lock",
        }
    }
}

impl From<Rule> for Held {
    fn from(rule: Rule) -> Held {
        rule.toleration().map_or(Held::Rule(rule), Held::Key)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack {
    pub keys: Vec<Toleration>,
    pub locks: Vec<Taint>,
    pub rules: Vec<Rule>,
}

impl Rack {
    fn things(&self) -> Vec<Held> {
        let (keys, locks) = (self.keys.iter().cloned().map(Held::Key), self.locks.iter().cloned().map(Held::Lock));
        keys.chain(locks).chain(self.rules.iter().cloned().map(Held::Rule)).collect()
    }

    pub fn has(&self, thing: &Held) -> bool {
        self.things().contains(thing)
    }

    /// Takes the old thing off, and hangs the new one in its place or at the end.
    pub fn swap(&mut self, old: Option<&Held>, new: Option<&Held>) {
        let mut things = std::mem::take(self).things();
        let at = things.iter().position(|thing| Some(thing) == old).inspect(|at| drop(things.remove(*at)));
        new.filter(|new| !things.contains(new))
            .inspect(|new| things.insert(at.unwrap_or(things.len()), Held::clone(new)));
        for thing in things {
            match thing {
                Held::Key(key) => self.keys.push(key),
                Held::Lock(lock) => self.locks.push(lock),
                Held::Rule(rule) => self.rules.push(rule),
                Held::Tray(_) => {}
            }
        }
    }
}
