//! The items that can be picked up, and the rack: the palette of taints, tolerations and rules beside the board.

use super::Rule;
use crate::api::{Json, NamespacedName, Taint, Toleration, object};

const MAX_ITEMS_PER_KIND: usize = 200;

/// What has been picked up, by a tap, a key press or the start of a drag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Held {
    Pod(NamespacedName),
    Toleration(Toleration),
    Taint(Taint),
    /// A node selector, an affinity or anti-affinity term, or a topology spread constraint.
    Rule(Rule),
}

impl From<Rule> for Held {
    fn from(rule: Rule) -> Held {
        rule.toleration().map_or(Held::Rule(rule), Held::Toleration)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack {
    pub tolerations: Vec<Toleration>,
    pub taints: Vec<Taint>,
    pub rules: Vec<Rule>,
}

impl Rack {
    /// The stored form. `docs/formats.md` describes it.
    pub fn tree(&self) -> Json {
        object! {
            "tolerations" => self.tolerations.iter().map(Toleration::tree).collect::<Vec<_>>(),
            "taints" => self.taints.iter().map(Taint::tree).collect::<Vec<_>>(),
            "rules" => self.rules.iter().map(Rule::as_spec).collect::<Vec<_>>(),
        }
    }

    pub fn of(tree: &Json) -> Rack {
        let listed = |name: &str| tree[name].items().iter().take(MAX_ITEMS_PER_KIND);
        Rack {
            tolerations: listed("tolerations").map(Toleration::of).collect(),
            taints: listed("taints").filter_map(Taint::of).collect(),
            rules: listed("rules").flat_map(Rule::all_of).take(MAX_ITEMS_PER_KIND).collect(),
        }
    }

    fn items(&self) -> Vec<Held> {
        let tolerations = self.tolerations.iter().cloned().map(Held::Toleration);
        let taints = self.taints.iter().cloned().map(Held::Taint);
        tolerations.chain(taints).chain(self.rules.iter().cloned().map(Held::Rule)).collect()
    }

    pub fn has(&self, item: &Held) -> bool {
        self.items().contains(item)
    }

    /// Adds the other rack's items that this one lacks.
    pub fn add_all(&mut self, other: &Rack) {
        for item in other.items() {
            self.swap(None, Some(&item));
        }
    }

    /// Removes the old item, and puts the new one in its place or at the end. No item is listed twice.
    pub fn swap(&mut self, old: Option<&Held>, new: Option<&Held>) {
        let mut items = std::mem::take(self).items();
        let old_index = items.iter().position(|item| Some(item) == old);
        if let Some(index) = old_index {
            items.remove(index);
        }
        if let Some(new) = new
            && !items.contains(new)
        {
            items.insert(old_index.unwrap_or(items.len()), new.clone());
        }
        for item in items {
            match item {
                Held::Toleration(toleration) => self.tolerations.push(toleration),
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
        let tolerations = vec![Toleration::fitting(&oven)];
        let rules = vec![Rule::selector("oven", "big"), Rule::spread("zone"), Rule::apart()];
        let mut rack = Rack { tolerations, taints: vec![oven.clone(), spot.clone()], rules };
        rack.swap(Some(&Held::Taint(oven)), Some(&Held::Taint(hot.clone())));
        rack.swap(None, Some(&Held::Taint(spot.clone())));
        assert_eq!(rack.taints, [hot, spot]);
        assert_eq!(Rack::of(&rack.tree()), rack);
    }
}
