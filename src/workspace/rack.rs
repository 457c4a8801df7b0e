//! The things that can be picked up, and the rack that offers them.

use super::rules::Rule;
use crate::api::{Json, Key, Taint, Toleration, object};

const MOST_OF_A_KIND: usize = 200;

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
    /// The stored form. `docs/saves.md` describes it.
    pub fn tree(&self) -> Json {
        object! {
            "tolerations" => self.keys.iter().map(Toleration::tree).collect::<Vec<_>>(),
            "taints" => self.locks.iter().map(Taint::tree).collect::<Vec<_>>(),
            "rules" => self.rules.iter().map(Rule::as_spec).collect::<Vec<_>>(),
        }
    }

    pub fn of(tree: &Json) -> Rack {
        let listed = |name: &str| tree[name].items().iter().take(MOST_OF_A_KIND);
        Rack {
            keys: listed("tolerations").map(Toleration::of).collect(),
            locks: listed("taints").filter_map(Taint::of).collect(),
            rules: listed("rules").flat_map(Rule::all_of).take(MOST_OF_A_KIND).collect(),
        }
    }

    fn things(&self) -> Vec<Held> {
        let (keys, locks) = (self.keys.iter().cloned().map(Held::Key), self.locks.iter().cloned().map(Held::Lock));
        keys.chain(locks).chain(self.rules.iter().cloned().map(Held::Rule)).collect()
    }

    pub fn has(&self, thing: &Held) -> bool {
        self.things().contains(thing)
    }

    /// Adds the other rack's things that this one lacks.
    pub fn add_all(&mut self, other: &Rack) {
        for thing in other.things() {
            self.swap(None, Some(&thing));
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::Effect;

    #[test]
    fn a_changed_thing_keeps_its_place_and_all_come_back_from_a_save() {
        let [oven, spot, hot] = ["oven", "spot", "hot"].map(|key| Taint::new(key, "yes", Effect::NoExecute));
        let (keys, rules) =
            (vec![Toleration::fitting(&oven)], vec![Rule::sign("oven", "big"), Rule::spread("zone"), Rule::apart()]);
        let mut rack = Rack { keys, locks: vec![oven.clone(), spot.clone()], rules };
        rack.swap(Some(&Held::Lock(oven)), Some(&Held::Lock(hot.clone())));
        rack.swap(None, Some(&Held::Lock(spot.clone())));
        assert_eq!(rack.locks, [hot, spot]);
        assert_eq!(Rack::of(&rack.tree()), rack);
    }
}
