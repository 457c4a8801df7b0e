//! The things that can be picked up, and the rack that offers them.

use super::rules::Rule;
use crate::api::{Json, NamespacedName, Taint, Toleration, object};

const MAX_OF_A_KIND: usize = 200;

/// What has been picked up, by a tap, a key press or the start of a drag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Held {
    Pod(NamespacedName),
    Toleration(Toleration),
    Taint(Taint),
    /// A sign, a spread rule or a keep-apart rule.
    Rule(Rule),
}

impl Held {
    /// Its name in `data-takes` and `data-holding`. A rule goes wherever a key does.
    pub fn kind(&self) -> &'static str {
        match self {
            Held::Pod(_) => "tray",
            Held::Toleration(_) | Held::Rule(_) => "key",
            Held::Taint(_) => "lock",
        }
    }
}

impl From<Rule> for Held {
    fn from(rule: Rule) -> Held {
        rule.toleration().map_or(Held::Rule(rule), Held::Toleration)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack {
    pub keys: Vec<Toleration>,
    pub taints: Vec<Taint>,
    pub rules: Vec<Rule>,
}

impl Rack {
    /// The stored form. `docs/formats.md` describes it.
    pub fn tree(&self) -> Json {
        object! {
            "tolerations" => self.keys.iter().map(Toleration::tree).collect::<Vec<_>>(),
            "taints" => self.taints.iter().map(Taint::tree).collect::<Vec<_>>(),
            "rules" => self.rules.iter().map(Rule::as_spec).collect::<Vec<_>>(),
        }
    }

    pub fn of(tree: &Json) -> Rack {
        let listed = |name: &str| tree[name].items().iter().take(MAX_OF_A_KIND);
        Rack {
            keys: listed("tolerations").map(Toleration::of).collect(),
            taints: listed("taints").filter_map(Taint::of).collect(),
            rules: listed("rules").flat_map(Rule::all_of).take(MAX_OF_A_KIND).collect(),
        }
    }

    fn things(&self) -> Vec<Held> {
        let (keys, taints) =
            (self.keys.iter().cloned().map(Held::Toleration), self.taints.iter().cloned().map(Held::Taint));
        keys.chain(taints).chain(self.rules.iter().cloned().map(Held::Rule)).collect()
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
                Held::Toleration(key) => self.keys.push(key),
                Held::Taint(taint) => self.taints.push(taint),
                Held::Rule(rule) => self.rules.push(rule),
                Held::Pod(_) => {}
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
        let (keys, rules) = (
            vec![Toleration::fitting(&oven)],
            vec![Rule::selector("oven", "big"), Rule::spread("zone"), Rule::apart()],
        );
        let mut rack = Rack { keys, taints: vec![oven.clone(), spot.clone()], rules };
        rack.swap(Some(&Held::Taint(oven)), Some(&Held::Taint(hot.clone())));
        rack.swap(None, Some(&Held::Taint(spot.clone())));
        assert_eq!(rack.taints, [hot, spot]);
        assert_eq!(Rack::of(&rack.tree()), rack);
    }
}
