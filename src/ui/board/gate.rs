//! While a question is open no command runs, or, if the part allows it, only one that changes nothing.

use leptos::prelude::*;

use crate::ui::board::play::Play;

/// Context: whether the current part lets the learner look around during its question.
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

    pub fn is_shut(self) -> bool {
        self.play.frozen.get() && !self.may_look.is_some_and(|may_look| may_look.0.get())
    }

    /// A refusal is told on the board.
    pub fn lets_run(self, script: &str) -> bool {
        let only_looks = || {
            self.play.peek(|session| {
                let (before, mut copy) = (session.cluster(), session.shell().clone());
                copy.run(script);
                (copy.cluster.version(), copy.cluster.now()) == (before.version(), before.now())
            })
        };
        let refusal = match self.play.frozen.get_untracked() {
            true if untrack(|| self.is_shut()) => "Answer the question first.",
            true if !only_looks() => "Until you have answered, you can only look: try get or describe.",
            _ => return true,
        };
        self.play.say(refusal, true);
        false
    }
}
