//! The ways in which a board goes back and forth: undo, the timeline, and other scenes.

use leptos::prelude::*;

use super::{Play, StatusMessage};
use crate::{
    api::Text,
    cluster::Cluster,
    course::presets::Preset,
    kubectl::{Outcome, Shell},
    session::Session,
    text::{Message, Vocabulary, msg},
};

/// The view settings of one scene, kept for when undo or redo comes back to it.
#[derive(Clone, Default)]
pub struct SceneSettings {
    scene: u64,
    domains: Option<Text>,
    watched: Option<Text>,
    preset: Option<&'static Preset>,
    words: Option<Vocabulary>,
    is_demo: bool,
}

impl Play {
    fn settings(self) -> SceneSettings {
        untrack(|| SceneSettings {
            scene: self.peek(Session::scene),
            domains: self.layout.domain_label.get(),
            watched: self.layout.watched.get(),
            preset: self.preset.get(),
            words: self.layout.words.get(),
            is_demo: self.is_demo.get(),
        })
    }

    fn apply_settings(self, settings: SceneSettings) {
        self.layout.domain_label.set(settings.domains);
        self.layout.watched.set(settings.watched);
        self.preset.set(settings.preset);
        self.layout.words.set(settings.words);
        self.is_demo.set(settings.is_demo);
    }

    fn change_scene<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.clear_selection();
        let left = self.settings();
        let result = self.update_animated(change);
        let reached = self.peek(Session::scene);
        if reached != left.scene && self.is_sandbox {
            let known = self.scene_settings.try_update_value(|all| {
                all.push(left);
                all.iter().position(|settings| settings.scene == reached).map(|at| all.swap_remove(at))
            });
            self.apply_settings(known.flatten().unwrap_or_default());
            self.layout.filter.set(String::new());
        }
        result
    }

    pub fn undo(self) {
        self.enqueue(Box::pin(async move {
            if let Some(note) = self.change_scene(Session::undo).flatten() {
                self.clock.resume_after_undo(self.peek(Session::undo_depth));
                self.say(note, false);
            }
        }));
    }

    pub fn redo(self) {
        self.enqueue(Box::pin(async move {
            if let Some(note) = self.change_scene(Session::redo).flatten() {
                self.say(note, false);
            }
        }));
    }

    /// Goes to a moment of the timeline, and stops the clock there.
    pub fn travel(self, moment: usize, title: impl Into<Message>) {
        self.put_back();
        self.clock.paused.set(true);
        self.update(|session| session.travel(moment));
        self.say(msg!("play-travelled", moment = title.into()), false);
    }

    /// Plays the last command again at the clock's pace, since a drain or a `sleep` jumps to its end.
    pub fn replay(self) {
        if let Some(moment) = self.peek(|session| session.timeline().start_of_long_command()) {
            self.travel(moment, Message::default());
            self.clock.resume();
            self.say(msg!("play-replaying"), false);
        }
    }

    /// Adds future moments to the timeline. The board does not change, so only `has_grown` is notified.
    pub async fn look_ahead(self, has_grown: Trigger) {
        while let Some(last) = self.peek(|session| session.timeline().last_to_extend().cloned()) {
            let Some(next) = last.next().await else { break };
            self.session.try_update_untracked(|session| session.add_prediction(&last, next));
            has_grown.notify();
        }
    }

    /// Goes back to a start, in a way that can be undone.
    pub fn reset(self, shell: Shell) {
        self.replace(shell, msg!("step-reset"));
        self.refill_rack();
        self.say(msg!("play-reset"), false);
    }

    /// Goes to another scene, as one step of undo with this name.
    pub fn replace(self, shell: Shell, step: impl Into<Message>) {
        let step = step.into();
        let was_imported = self.layout.words.with_untracked(Option::is_some);
        self.change_scene(|session| session.replace(shell, step.clone()));
        // That rack was made from the imported cluster, which may be private.
        if was_imported {
            self.set_rack(self.initial_rack.get_value());
        }
        self.clock.resume();
        self.say(msg!("step-can-be-undone", step), false);
    }

    /// Like `replace`, for a scene that goes on from this one. The view and the rack stay, and a private scene stays so.
    pub fn extend(self, shell: Shell, step: Message) {
        let (settings, rack) = (self.settings(), self.rack.get_untracked());
        let was_private = self.peek(Session::is_private);
        self.replace(shell, step);
        if was_private {
            self.update(Session::mark_private);
        }
        self.apply_settings(settings);
        self.set_rack(rack);
    }

    /// Sets a new scene, with no past.
    pub fn restart(self, shell: Shell) {
        self.clear_selection();
        let mut fresh = Session::new(shell);
        fresh.set_rack(self.rack.get_untracked());
        self.update(|session| *session = fresh);
    }

    pub fn restore_transcript(self, outcomes: Vec<Outcome>) {
        self.update(|session| session.restore_transcript(outcomes));
    }

    pub fn mark_as_work(self) {
        self.update(Session::mark_as_work);
    }

    pub fn glimpse(self, cluster: Cluster) {
        let is_forward = self.peek(|session| session.cluster().version() < cluster.version());
        // Do not animate a step back: the real command follows at once, and the pods should move for that.
        let news = if is_forward {
            self.update_animated(|session| session.glimpse(cluster))
        } else {
            self.update(|session| session.glimpse(cluster))
        };
        if is_forward
            && let Some(news) = news
            && !news.is_empty()
        {
            self.say(news, false);
        }
    }

    pub fn mark_private(self) {
        self.update(Session::mark_private);
    }

    pub fn allow_undo_to(self, start: Shell) {
        self.update(|session| session.allow_undo_to(start));
    }

    pub fn forget_past(self) {
        self.update(Session::forget_past);
    }

    pub fn clear_transcript(self) {
        self.update(Session::clear_transcript);
    }

    fn clear_selection(self) {
        self.put_back();
        self.dialogs.is_why_open.set(false);
        self.chosen.set(None);
        self.status.set(StatusMessage::default());
    }
}
