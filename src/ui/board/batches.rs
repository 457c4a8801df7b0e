//! Drawing thousands of things takes too long for one task, so they are added over several frames.

use leptos::prelude::*;

use crate::api::Text;

/// What one frame may add, counted in dots.
const MAX_COST: usize = 1000;

/// Lets a memo that has work left run again in the next frame.
#[derive(Clone, Copy, Default)]
pub struct NextFrame {
    trigger: Trigger,
    is_requested: StoredValue<bool>,
}

impl NextFrame {
    /// Call it inside the memo.
    pub fn request(self) {
        self.trigger.track();
        if self.is_requested.get_value() {
            return;
        }
        self.is_requested.set_value(true);
        request_animation_frame(move || {
            if self.is_requested.try_update_value(std::mem::take).is_some() {
                self.trigger.notify();
            }
        });
    }
}

/// The names of a list's items that are drawn so far.
#[derive(Clone, Copy)]
pub struct Drawn(Memo<Vec<Text>>);

impl Drawn {
    /// `cost` is the work to draw one item, counted in dots.
    pub fn of(all: Memo<Vec<Text>>, cost: Box<dyn Fn(&Text) -> usize + Send + Sync>) -> Drawn {
        let next_frame = NextFrame::default();
        Drawn(Memo::new(move |last: Option<&Vec<Text>>| {
            let mut drawn = Vec::new();
            let mut spent = 0;
            for name in all.read().iter() {
                if last.is_some_and(|last| last.binary_search(name).is_ok()) {
                    drawn.push(name.clone());
                } else if spent < MAX_COST {
                    spent += cost(name);
                    drawn.push(name.clone());
                } else {
                    next_frame.request();
                }
            }
            drawn.sort();
            drawn
        }))
    }

    pub fn has(self, name: &Text) -> bool {
        self.0.read().binary_search(name).is_ok()
    }

    /// Those of the names that are drawn, in their own order.
    pub fn among(self, names: &[Text]) -> Vec<Text> {
        let drawn = self.0.read();
        names.iter().filter(|name| drawn.binary_search(name).is_ok()).cloned().collect()
    }
}
