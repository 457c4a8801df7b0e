//! Blocks commands while a lesson's question is open. A part of a lesson may allow read-only commands.

use leptos::prelude::*;

use crate::{text::msg, ui::play::Play};

/// Context: whether the current part of the lesson allows read-only commands during its question.
#[derive(Clone, Copy)]
pub struct MayLook(pub RwSignal<bool>);

#[derive(Clone, Copy)]
pub struct Gate {
    play: Play,
    may_look: Option<MayLook>,
}

impl Gate {
    /// Call it in a component's body.
    pub fn of(play: Play) -> Gate {
        Gate { play, may_look: use_context() }
    }

    pub fn is_closed(self) -> bool {
        self.play.is_read_only.get() && !self.may_look.is_some_and(|may_look| may_look.0.get())
    }

    /// Whether the script may run. If not, the status strip says why.
    pub fn allows(self, script: &str) -> bool {
        if !self.play.is_read_only.get_untracked() {
            return true;
        }
        if untrack(|| self.is_closed()) {
            self.play.say(msg!("console-answer-first"), true);
            return false;
        }
        if !self.changes_nothing(script) {
            self.play.say(msg!("console-read-only"), true);
            return false;
        }
        true
    }

    /// Tries the script on a copy.
    fn changes_nothing(self, script: &str) -> bool {
        self.play.peek(|session| {
            let before = session.cluster();
            let mut copy = session.shell().clone();
            copy.run(script);
            copy.cluster.version() == before.version() && copy.cluster.now() == before.now()
        })
    }
}
