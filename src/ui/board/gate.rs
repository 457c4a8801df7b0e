//! Blocks commands while a lesson's question is open. A part of a lesson may allow read-only commands.

use leptos::prelude::*;

use crate::ui::board::play::Play;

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
        self.play.frozen.get() && !self.may_look.is_some_and(|may_look| may_look.0.get())
    }

    /// Whether the script may run. If not, the status strip says why.
    pub fn allows(self, script: &str) -> bool {
        let is_read_only = || {
            self.play.peek(|session| {
                let before = session.cluster();
                let mut copy = session.shell().clone();
                copy.run(script);
                (copy.cluster.version(), copy.cluster.now()) == (before.version(), before.now())
            })
        };
        let refusal = match self.play.frozen.get_untracked() {
            true if untrack(|| self.is_closed()) => "Answer the question first.",
            true if !is_read_only() => "Until you have answered, you can only look: try get or describe.",
            _ => return true,
        };
        self.play.say(refusal, true);
        false
    }
}
