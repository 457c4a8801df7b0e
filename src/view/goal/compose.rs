//! Joins the pictures of several checks into one that is still small.

use super::{Amount, Item, Panel, Picture, Place, Thing};

const MAX_PANELS: usize = 3;
const MAX_ITEMS: usize = 3;

impl Picture {
    pub(super) fn showing(place: Place, items: Vec<Item>) -> Picture {
        Picture { panels: vec![Panel { place, items, amount: None, is_trial: false }], ..Picture::default() }
    }

    pub(super) fn of_thing(thing: Thing, amount: Amount) -> Picture {
        Picture::showing(Place::Anywhere(String::new()), vec![Item::new(thing, amount)])
    }

    pub(super) fn unknown() -> Picture {
        Picture::of_thing(Thing::Unknown, Amount::GIVEN)
    }

    /// Keeps the parts that say most. To drop one only makes the picture ask for less.
    pub(super) fn all(mut parts: Vec<Picture>) -> Picture {
        if parts.len() < 2 {
            return parts.pop().unwrap_or_else(Picture::unknown);
        }
        let best = parts.iter().map(Picture::vagueness).min().unwrap_or_default();
        let mut whole = Picture::default();
        let (trials, present): (Vec<_>, Vec<_>) =
            parts.into_iter().partition(|part| part.panels.iter().all(|panel| panel.is_trial));
        for part in present.into_iter().chain(trials) {
            if part.vagueness() > best || part.is_choice && !whole.panels.is_empty() || whole.is_choice {
                whole.has_more = true;
                continue;
            }
            whole.has_more |= part.has_more;
            whole.is_choice = part.is_choice;
            part.panels.into_iter().for_each(|panel| whole.add(panel));
        }
        whole
    }

    /// Shows each alternative by its first panel.
    pub(super) fn any(parts: Vec<Picture>) -> Picture {
        let mut panels: Vec<Panel> = Vec::new();
        for part in parts {
            let count = if part.is_choice { MAX_PANELS } else { 1 };
            for panel in part.panels.into_iter().take(count) {
                if !panels.contains(&panel) {
                    panels.push(panel);
                }
            }
        }
        // To drop an alternative would ask for more than the check, so a question mark stands for the rest.
        if panels.len() > MAX_PANELS || panels.is_empty() {
            panels.truncate(MAX_PANELS - 1);
            panels.extend(Picture::unknown().panels);
        }
        Picture { is_choice: panels.len() > 1, panels, has_more: false }
    }

    /// A terminal says little beside a node, and a choice cannot be drawn as one of several conditions.
    fn vagueness(&self) -> u8 {
        let mut things = self.panels.iter().flat_map(|panel| &panel.items).map(|item| &item.thing);
        match things.all(|thing| matches!(thing, Thing::Terminal | Thing::Unknown)) {
            true => 2,
            false => u8::from(self.is_choice),
        }
    }

    /// Only a row of nodes is still easy to read with a third panel.
    fn has_room_for(&self, panel: &Panel) -> bool {
        let is_node = |panel: &Panel| matches!(panel.place, Place::Node { .. } | Place::OtherNodes);
        let is_row = self.is_choice || self.panels.iter().chain([panel]).all(is_node);
        self.panels.len() < if is_row { MAX_PANELS } else { MAX_PANELS - 1 }
    }

    fn add(&mut self, panel: Panel) {
        let is_one_place =
            matches!(panel.place, Place::Node { .. } | Place::EveryNode | Place::Pending | Place::Manifest(_));
        let is_same_place = |other: &&mut Panel| {
            **other == panel
                || is_one_place && !self.is_choice && other.place == panel.place && other.is_trial == panel.is_trial
        };
        if let Some(shared) = self.panels.iter_mut().find(is_same_place) {
            for item in panel.items {
                if !shared.items.contains(&item) {
                    shared.items.push(item);
                }
            }
            self.has_more |= shared.items.len() > MAX_ITEMS;
            shared.items.truncate(MAX_ITEMS);
        } else if self.has_room_for(&panel) {
            self.panels.push(panel);
        } else {
            self.has_more = true;
        }
    }
}
