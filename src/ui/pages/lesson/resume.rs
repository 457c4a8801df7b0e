//! Keeps the learner's work on the current part, and takes it up again.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    api::Json,
    course::BOARD_SEED,
    exchange::attempt::{PartAttempt, StoredBoard},
    kubectl::Shell,
    text::msg,
    ui::{
        dialogs::saves,
        platform::attempts::{self, Slot},
    },
};

/// What is stored of a part beside its board.
#[derive(Clone, Copy, Default)]
pub struct Work {
    slot: StoredValue<Option<Slot>>,
    /// Whether the part began on the learner's own board.
    pub has_own_start: StoredValue<bool>,
    guess: RwSignal<Json>,
    /// The text in the editor of a fix-the-YAML task, if it differs from the file.
    pub edited: RwSignal<Option<String>>,
    /// A stored question waits here until its view, which must be built on the part's start, takes it up.
    question: StoredValue<Option<PartAttempt>>,
}

impl Player {
    pub(super) fn keep_work(self) {
        let track = move || {
            saves::track(self.play);
            self.solved.track();
            self.show.is_on();
            self.work.guess.track();
            self.work.edited.track();
        };
        attempts::autosave(track, move || self.store_work());
        let show = move || {
            self.play.finish_commands();
            self.enter(self.index(), self.lesson().start_of(self.index(), BOARD_SEED), None);
            self.play.clock.paused.set(true);
        };
        attempts::follow_other_tabs(move || self.work.slot.get_value(), show);
    }

    /// What is stored of the part that has just been entered.
    pub(super) fn stored_work(self, authors: Option<&Shell>) -> PartAttempt {
        let slot = Slot::new(self.saved, &format!("lessons/{}/{}", self.lesson().id, self.id()));
        let stored = authors.map(|authors| PartAttempt::of(&slot.read(), &self.part(), authors));
        self.work.slot.set_value(authors.map(|_| slot));
        stored.unwrap_or_default()
    }

    pub(super) fn resume(self, stored: PartAttempt) {
        self.work.guess.set(Json::Null);
        self.work.edited.set(stored.edited.clone());
        if self.part().is_question() {
            return self.work.question.set_value(Some(stored));
        }
        if let Some(board) = stored.board {
            self.restore_board(board);
            if let Some(start) = self.start.get_untracked() {
                self.play.allow_undo_to(start);
            }
            self.solved.set(stored.is_solved);
        }
    }

    /// For a question's view. `enter` fills in a stored guess, and `check` judges it if that had been done.
    pub fn keep_guess(self, guess: Signal<Json>, enter: impl FnOnce(&Json), check: Callback<()>) {
        let stored = self.work.question.try_update_value(Option::take).flatten().unwrap_or_default();
        let blank = guess.get_untracked();
        if !stored.guess.is_null() {
            enter(&stored.guess);
        }
        if stored.is_solved {
            check.run(());
            self.show.finish();
        }
        if let Some(board) = stored.board {
            self.restore_board(board);
        }
        Effect::new(move || {
            let guess = guess.get();
            if !self.is_outdated() {
                self.work.guess.set(if guess == blank { Json::Null } else { guess });
            }
        });
    }

    fn restore_board(self, board: StoredBoard) {
        saves::restore(self.play, board);
        self.play.say(msg!("player-board-restored"), false);
    }

    /// A part that is done starts afresh on the next visit; one that is half done is kept.
    pub(super) fn leave_work(self) {
        if self.solved.get() || self.show.is_on() || self.is_revealed.get() || !self.has_work() {
            self.write_work(Json::Null);
        } else {
            self.store_work();
        }
    }

    fn has_work(self) -> bool {
        let has_typed = self.play.drafts.with(|drafts| drafts.has_text());
        let has_run = self.play.peek(|session| session.transcript().last().is_some_and(|last| !last.is_note()));
        let has_answered = self.solved.get() && self.part().activity.is_some();
        let has_entered = !self.work.guess.with(Json::is_null) || self.work.edited.with(Option::is_some);
        has_typed || has_run || has_answered || has_entered || self.has_moved()
    }

    fn store_work(self) {
        let has_own_start = self.work.has_own_start.get_value();
        if !has_own_start && !self.has_work() {
            return self.write_work(Json::Null);
        }
        // A script that is being played shows states on the way, which no learner left so.
        let is_playing = self.show.is_on();
        if is_playing && !self.part().is_question() {
            return;
        }
        let attempt = PartAttempt {
            own_start: if has_own_start { self.start.get() } else { None },
            board: (!is_playing && self.has_work()).then(|| saves::stored_board(self.play)),
            is_solved: self.solved.get(),
            guess: self.work.guess.get(),
            edited: self.work.edited.get(),
        };
        self.write_work(attempt.tree());
    }

    fn write_work(self, tree: Json) {
        if let Some(slot) = self.work.slot.get_value() {
            slot.write(tree);
        }
    }
}
