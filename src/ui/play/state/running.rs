//! Commands, gestures and the clock. Each works on a copy of the session, which takes its place once it is done, so
//! long work can be paused and cancelled.

use gloo::events::EventListener;
use leptos::prelude::*;

use super::{Play, StatusMessage};
use crate::{
    api::Seconds,
    board::{Fit, Held},
    session::{
        Session,
        gesture::{Gesture, Plan},
    },
    task::{self, BoxFuture},
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            dialog::dialog,
            motion,
            sound::{self, Sound},
            text::t,
        },
    },
};

/// A command that takes longer gets a progress dialog, which for a shorter one would only flash.
const PROGRESS_DIALOG_DELAY_MS: f64 = 300.0;

impl Play {
    pub fn run(self, script: &str) {
        self.run_then(script, || {});
    }

    /// For a lesson's own commands, which are short and are played one after another.
    pub fn run_now(self, script: &str) {
        self.run(script);
        self.commands.finish();
    }

    /// `then` is called once the board shows the result, unless the command is cancelled.
    pub fn run_then(self, script: &str, then: impl FnOnce() + 'static) {
        self.start_command(script.into(), Box::new(then));
    }

    fn start_command(self, script: String, then: Box<dyn FnOnce()>) {
        self.adopt_demo();
        self.put_back();
        self.enqueue(Box::pin(async move {
            if let Some(driver) = self.driver.try_get_value().flatten() {
                driver.run(script);
                return then();
            }
            let Some(mut session) = self.session.try_get_untracked() else { return };
            let before = session.cluster().version();
            let result = session.run(&script).await;
            let has_changed = session.cluster().version() != before;
            self.sound_change(&session, result.is_err());
            self.update_animated(|old| *old = session);
            self.report_command(result, has_changed);
            then();
        }));
    }

    /// Runs work that changes the board, once the commands before it are done. The clock waits, and the user can cancel
    /// work that takes long.
    pub fn enqueue(self, work: BoxFuture<'static, ()>) {
        self.ticks.cancel();
        self.commands.enqueue(work);
    }

    /// Does all waiting commands, without a pause.
    pub fn finish_commands(self) {
        self.commands.finish();
    }

    /// A command that has no progress dialog yet looks done, so it gets that time before the page's last save.
    pub(super) fn hurry_when_page_ends(self) {
        let hurry = move |_: &web_sys::Event| self.commands.work_for(PROGRESS_DIALOG_DELAY_MS);
        StoredValue::new_local(EventListener::new(&window(), "pagehide", hurry));
    }

    /// Whether a command has gone on past its first slice. A reactive caller follows it.
    pub fn has_long_command(self) -> bool {
        self.commands.progress.with(Option::is_some)
    }

    pub(super) fn sound_change(self, next: &Session, has_failed: bool) {
        let change = || self.session.try_with_untracked(|old| Sound::of_change(old.cluster(), next.cluster()))?;
        if sound::is_on()
            && let Some(sound) = if has_failed { Some(Sound::Refused) } else { change() }
        {
            sound::play(sound);
        }
    }

    pub(super) fn report_command(self, result: Result<Message, Message>, has_changed: bool) {
        match result {
            // A read-only command keeps the last message, unless that was an error.
            Ok(status) if status.is_empty() && !has_changed && !self.status.with_untracked(|last| last.bad) => {}
            Ok(text) => {
                let can_replay =
                    self.is_sandbox && self.peek(|session| session.timeline().start_of_long_command().is_some());
                self.status.set(StatusMessage { text, can_replay, ..StatusMessage::default() });
            }
            Err(failure) => self.say(failure, true),
        }
    }

    pub fn act(self, gesture: Gesture) {
        self.put_back();
        match self.peek(|session| gesture.plan(session.cluster())) {
            Plan::Run(script, offer) => self.run_then(&script, move || {
                self.status.update(|status| status.offer = if status.bad { None } else { offer })
            }),
            Plan::Refused(script, why) => self.show_refusal(gesture, &script, why),
            Plan::Alternative(heading, offer) => self.dialogs.alternative.set(Some((heading, offer))),
            Plan::Confirm(offer) => {
                self.hand.awaiting_confirmation.set(Some(offer));
                dom::focus_soon(&[".news .confirm"]);
            }
            Plan::RunAndSay(script, note) => self.run_and_say(&script, note),
            Plan::Offer(offer) => self.status.set(StatusMessage { offer: Some(offer), ..StatusMessage::default() }),
            Plan::Say(text) => self.say(text, false),
        }
    }

    /// The failing command still runs, so that the terminal shows its error.
    fn show_refusal(self, gesture: Gesture, script: &str, why: Message) {
        self.update(|session| drop(task::block_on(session.run(script))));
        self.say(&why, true);
        sound::play(Sound::Refused);
        let (pod_key, node) = match gesture {
            Gesture::Place(pod_key, node) => (pod_key, Some(node)),
            Gesture::LeavePending(pod_key) => (pod_key, None),
            _ => return,
        };
        if let Some(uid) = self.peek(|session| session.cluster().pod(&pod_key).map(|pod| pod.meta.uid.clone())) {
            motion::bounce(&uid, node.as_deref());
        }
        self.hand.refusal.set(node.map(|node| Fit { node, fits: false, why }));
    }

    pub fn is_working(self) -> bool {
        self.commands.is_busy() || self.ticks.is_busy()
    }

    pub fn tick(self, seconds: Seconds) {
        self.commands.finish();
        self.ticks.finish();
        let Some(mut session) = self.session.try_get_untracked() else { return };
        self.ticks.start(Box::pin(async move {
            let result = session.tick(seconds).await;
            self.sound_change(&session, false);
            self.update_animated(|old| *old = session);
            self.report_tick(result);
        }));
    }

    fn report_tick(self, result: Result<Message, Message>) {
        match result {
            Ok(text) if text.is_empty() => {}
            // An offer stays until the next command.
            Ok(text) => self.status.update(|status| {
                *status = StatusMessage { text, offer: status.offer.take(), ..StatusMessage::default() }
            }),
            Err(limit) => {
                self.clock.paused.set(true);
                self.say(limit, true);
            }
        }
        let is_gone = |key| self.peek(|session: &Session| session.cluster().pod(key).is_none());
        if matches!(&self.hand.held.get_untracked(), Some(Held::Pod(key)) if is_gone(key)) {
            self.hand.held.set(None);
        }
    }

    /// Covers the board while a command takes long.
    pub fn working_dialog(self) -> AnyView {
        let is_long = Memo::new(move |_| {
            self.commands.progress.get().is_some_and(|it| it.elapsed_ms >= PROGRESS_DIALOG_DELAY_MS)
        });
        let cancel = move || {
            if self.commands.is_busy() {
                self.commands.cancel();
                self.say(msg!("play-cancelled"), false);
            }
        };
        let show = move || {
            // The focus rests on the text, so that a held Enter key cancels nothing.
            let body = view! {
                <p tabindex="-1" autofocus>
                    {t!("play-working-text")}
                </p>
                {self.commands.gauge(Callback::new(move |()| cancel()))}
            };
            dialog(msg!("play-working"), cancel, body.into_any())
        };
        (move || is_long.get().then(|| untrack(show))).into_any()
    }
}
