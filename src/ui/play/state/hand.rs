//! A gesture that has begun and not yet ended.

use std::sync::Arc;

use gloo::timers::callback::Timeout;
use leptos::prelude::*;

use super::Play;
use crate::{
    api::Text,
    board::{Fit, Held, Preview},
    session::gesture::Offer,
};

const WHY_DELAY_MS: u32 = 50;

#[derive(Clone, Copy, Default)]
pub struct Hand {
    pub held: RwSignal<Option<Held>>,
    /// The node that what is held is over.
    pub hovered_node: RwSignal<Option<Text>>,
    /// The node that last refused a pod, and why.
    pub refusal: RwSignal<Option<Fit>>,
    /// A command that waits for the user's confirmation while the board previews it.
    pub awaiting_confirmation: RwSignal<Option<Offer>>,
    pub preview: RwSignal<Option<Arc<Preview>>>,
}

impl Play {
    pub fn pick(self, held: Held) {
        self.select(&held);
        self.hold(held);
    }

    /// Like `pick`, for the start of a drag. The Why panel follows a little later: doing both would drop a frame.
    pub(super) fn lift(self, held: Held) {
        self.hold(held.clone());
        // To open the playground's panel now would move the nodes under the drag.
        if self.is_sandbox && self.chosen.with_untracked(Option::is_none) {
            return;
        }
        let select = move || {
            if !self.session.is_disposed() {
                self.select(&held);
            }
        };
        Timeout::new(WHY_DELAY_MS, select).forget();
    }

    fn hold(self, held: Held) {
        self.put_back();
        self.hand.held.set(Some(held));
    }

    fn select(self, held: &Held) {
        if let Held::Pod(key) = held {
            self.chosen.set(self.peek(|session| session.cluster().pod(key).cloned()));
        }
    }

    /// Cancels any unfinished gesture. Signals that are `None` already are not set, since every node watches them.
    pub fn put_back(self) {
        fn clear<T: Send + Sync + 'static>(signal: RwSignal<Option<T>>) {
            signal.maybe_update(|value| value.take().is_some());
        }
        clear(self.hand.held);
        clear(self.hand.hovered_node);
        clear(self.hand.refusal);
        clear(self.hand.awaiting_confirmation);
        clear(self.dialogs.node_menu);
    }
}
