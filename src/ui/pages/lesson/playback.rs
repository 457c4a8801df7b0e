//! Plays a script on a board slowly enough to follow: one command at a time, then one event at a time.

use std::{collections::VecDeque, sync::Arc};

use gloo::timers::callback::Interval;
use leptos::prelude::*;

use crate::{
    cluster::Cluster,
    course::play::script::{self, Command},
    kubectl::Shell,
    text::msg,
    ui::{
        platform::{dom, presenter_mode},
        play::{Play, printout::Printout},
        widgets::text::{t, worded},
    },
};

const BEAT_MS: u32 = 300;
const BEATS_PER_COMMAND: u32 = 3;
/// A room has to find the change on a large screen, while somebody talks.
const BEATS_PER_PRESENTED_COMMAND: u32 = 6;
/// However long the wait for the next event is, it is played in so many beats at most.
const BEATS_PER_WAIT: i64 = 7;
/// A timed loop never comes to rest.
const MAX_EVENTS: usize = 200;
const MAX_GLIMPSES: usize = 16;

#[derive(Clone)]
pub enum Cue {
    Run(Command),
    /// A state on the way through a command that waits, such as a drain.
    Glimpse(Arc<Cluster>),
    /// That command itself, from the state in which it began.
    Conclude(String, Arc<Cluster>),
    /// Lets the clock run, for at most so many more events.
    Rest(usize),
}

pub fn cues(script: &str, rest: bool) -> Vec<Cue> {
    script::commands(script).into_iter().map(Cue::Run).chain(rest.then_some(Cue::Rest(MAX_EVENTS))).collect()
}

/// The states that a command passes through while it waits, without the one that it ends in.
fn way_through(start: &Shell, command: &str) -> Vec<Arc<Cluster>> {
    let mut copy = start.clone();
    copy.cluster.start_trail();
    copy.run(command);
    let mut way = copy.cluster.take_trail();
    way.dedup_by_key(|state| state.version());
    way.retain(|state| ![start.cluster.version(), copy.cluster.version()].contains(&state.version()));
    way.truncate(MAX_GLIMPSES);
    way
}

#[derive(Clone, Copy)]
pub struct Playback {
    play: Play,
    cues: StoredValue<VecDeque<Cue>>,
    beat: StoredValue<Option<Interval>, LocalStorage>,
    /// Whether the clock is to run by itself afterwards.
    runs_on: StoredValue<bool>,
    /// The command being played, or empty before the first. `None` when nothing is playing.
    doing: RwSignal<Option<String>>,
    /// The output of the latest command that failed or changed nothing, such as `kubectl get`.
    pub printed: RwSignal<Option<Printout>>,
}

impl Playback {
    pub fn new(play: Play) -> Playback {
        Playback {
            play,
            cues: StoredValue::default(),
            beat: StoredValue::new_local(None),
            runs_on: StoredValue::new(true),
            doing: RwSignal::default(),
            printed: RwSignal::default(),
        }
    }

    /// The first cue waits for a beat, so that the start can be seen.
    pub fn start(self, cues: Vec<Cue>, runs_on: bool) {
        self.cues.set_value(cues.into());
        self.runs_on.set_value(runs_on);
        self.play.clock.paused.set(true);
        self.doing.set(Some(String::new()));
        let pause = if untrack(presenter_mode::is_on) { BEATS_PER_PRESENTED_COMMAND } else { BEATS_PER_COMMAND };
        let mut beats = 0;
        // The seconds by which each beat moves the clock during the current wait.
        let mut stride = None;
        self.beat.set_value(Some(Interval::new(BEAT_MS, move || {
            if !untrack(|| self.is_on()) {
                return;
            }
            beats += 1;
            let is_resting = self.cues.with_value(|cues| matches!(cues.front(), Some(Cue::Rest(_))));
            match self.due_in().filter(|_| is_resting) {
                // Part of the way to the next event, so that a countdown is seen to run.
                Some(wait) => {
                    let by_speed = i64::from(self.play.clock.speed.get_untracked() * BEAT_MS / 1000);
                    let seconds = *stride.get_or_insert(by_speed.max(wait / BEATS_PER_WAIT + 1));
                    if seconds < wait {
                        return self.play.tick(seconds);
                    }
                }
                None if beats < pause => return,
                None => {}
            }
            beats = 0;
            stride = None;
            self.step();
        })));
    }

    pub fn start_at_once(self, cues: Vec<Cue>, runs_on: bool) {
        self.start(cues, runs_on);
        self.step();
    }

    pub fn is_on(self) -> bool {
        self.doing.with(Option::is_some)
    }

    fn step(self) {
        let play = self.play;
        match self.cues.try_update_value(VecDeque::pop_front).flatten() {
            Some(Cue::Run(command)) => {
                let start = play.peek(|session| session.shell().clone());
                let text = command.text(&start.cluster);
                self.doing.set(Some(text.lines().next().unwrap_or_default().into()));
                let way = way_through(&start, &text);
                self.cues.update_value(|cues| {
                    cues.push_front(Cue::Conclude(text, Arc::new(start.cluster)));
                    for state in way.into_iter().rev() {
                        cues.push_front(Cue::Glimpse(state));
                    }
                });
                return self.step();
            }
            Some(Cue::Glimpse(state)) => play.glimpse(Cluster::clone(&state)),
            Some(Cue::Conclude(text, start)) => {
                play.glimpse(Cluster::clone(&start));
                play.run_now(&text);
                if let Some(printed) = Printout::since(play, start.version()) {
                    self.printed.set(Some(printed));
                }
            }
            Some(Cue::Rest(left)) => match self.due_in().filter(|_| left > 0) {
                Some(seconds) => {
                    play.tick(seconds);
                    self.cues.update_value(|cues| cues.push_front(Cue::Rest(left - 1)));
                }
                None => return self.step(),
            },
            None => {}
        }
        let is_idle = |cue: &Cue| matches!(cue, Cue::Rest(_)) && self.due_in().is_none();
        if self.cues.with_value(|cues| cues.iter().all(is_idle)) {
            self.doing.set(None);
            play.clock.paused.set(!self.runs_on.get_value());
        }
    }

    fn due_in(self) -> Option<i64> {
        self.play.peek(|session| session.cluster().next_due().map(|due| due - session.cluster().now()))
    }

    /// Plays all that is left at once.
    pub fn finish(self) {
        while untrack(|| self.is_on()) {
            self.step();
        }
    }

    /// It does not drop the timer, whose callback may be the caller. The next `start` replaces it.
    pub fn stop(self) {
        self.doing.set(None);
        self.printed.set(None);
    }

    /// Says what is playing, with a way to skip it. `then_focus` gets the focus when the button goes.
    pub fn strip(self, then_focus: &'static [&'static str]) -> AnyView {
        let is_on = Memo::new(move |_| self.is_on());
        Effect::new(move |was_on: Option<bool>| {
            if was_on == Some(true) && !is_on.get() {
                request_animation_frame(move || {
                    if dom::focused().is_none() {
                        dom::focus_soon(then_focus);
                    }
                });
            }
            is_on.get()
        });
        let strip = move || {
            view! {
                <div class="showing">
                    <code>
                        {move || {
                            self.doing
                                .get()
                                .filter(|doing| !doing.is_empty())
                                .unwrap_or_else(|| worded(&msg!("player-watch")))
                        }}
                    </code>
                    <button type="button" class="button" on:click=move |_| self.finish()>
                        {t!("player-skip")}
                    </button>
                </div>
            }
        };
        (move || is_on.get().then(strip)).into_any()
    }
}
