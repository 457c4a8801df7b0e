//! The state of one game on the screen, and the only ways in which it changes.

use std::sync::Arc;

use gloo::timers::callback::Interval;
use leptos::prelude::*;

use super::Records;
use crate::{
    api::{Json, Text, object},
    board::Rack,
    kubectl::split_commands,
    service::{
        Frame, Hour, Level, Postmortem, Score,
        rules::TICKS,
        script::{self, Move, Replay},
    },
    task,
    text::{Message, msg},
    ui::{
        platform::{attempts::Slot, dom, storage::Saved},
        play::Play,
        widgets::{
            drag,
            sound::{self, Sound},
        },
    },
};

/// At the fast speed a tick takes one beat, and otherwise three. The hour then takes a minute.
const BEAT_MS: u32 = 111;
const BEATS_PER_TICK: u32 = 3;
/// The clock stands still this long after an alarm, so that the player can read it and step in.
const BEATS_PER_ALARM: u32 = 18;

/// How the player came to the level. Each has a stored game of its own.
#[derive(Clone)]
pub enum Occasion {
    Own,
    Seeded(u32),
    Daily { day: u32, seed: u32 },
    Challenge(Arc<Rival>),
}

/// A friend's game, as its moves play out.
pub struct Rival {
    /// Tells one link from another.
    pub id: u32,
    pub hour: Hour,
    /// The score that the link gives.
    pub claimed: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Prepare,
    Serve,
    Review,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Hints,
    Rules,
    /// By its index in the level.
    Menu(usize),
    Challenge,
}

/// A friend's moves that are playing, and the player's own game, which waits.
#[derive(Clone)]
struct Watching {
    replay: Replay,
    own: Hour,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub hour: RwSignal<Hour>,
    pub play: Play,
    pub occasion: StoredValue<Occasion>,
    pub phase: Memo<Phase>,
    /// The tick that the board shows.
    pub shown_tick: Memo<u32>,
    pub score: Memo<Score>,
    /// In the review, the earlier tick that is being looked at.
    pub looking_at: RwSignal<Option<u32>>,
    pub is_paused: RwSignal<bool>,
    pub is_fast: RwSignal<bool>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// The best score before this hour ended. `None` for an hour that ended before this visit, or that is a friend's.
    pub earlier_best: RwSignal<Option<u32>>,
    watching: RwSignal<Option<Watching>>,
    /// What Start over has cleared, for Undo.
    cleared: RwSignal<Vec<Move>>,
    beats_to_wait: StoredValue<u32>,
    slot: StoredValue<Slot>,
    records: Records,
}

impl Occasion {
    fn slot_name(&self, level: &str) -> String {
        match self {
            Occasion::Own => format!("service/{level}"),
            Occasion::Seeded(seed) => format!("service/{level}/{seed}"),
            Occasion::Daily { .. } => "service/daily".into(),
            Occasion::Challenge(rival) => format!("service/links/{}", rival.id),
        }
    }

    fn seed(&self) -> Option<u32> {
        match self {
            Occasion::Own => None,
            Occasion::Seeded(seed) | Occasion::Daily { seed, .. } => Some(*seed),
            Occasion::Challenge(rival) => Some(rival.hour.seed),
        }
    }

    pub fn day(&self) -> Option<u32> {
        if let Occasion::Daily { day, .. } = self { Some(*day) } else { None }
    }
}

fn stored_number(tree: &Json) -> Option<u32> {
    u32::try_from(tree.int()?).ok()
}

/// The player's game as it was left.
pub struct Restored {
    hour: Hour,
    slot: Slot,
    is_new: bool,
}

impl Restored {
    /// Plays the stored moves again. Another day's daily game starts afresh.
    pub async fn replay(saved: Saved, level: Arc<Level>, occasion: Occasion) -> Result<Restored, Message> {
        let slot = Slot::new(saved, &occasion.slot_name(&level.id));
        let stored = slot.read();
        let is_new = stored.is_null();
        let stored = if stored_number(&stored["day"]) == occasion.day() { stored } else { Json::Null };
        let seed = occasion.seed().or(stored_number(&stored["seed"])).unwrap_or(level.seeds[0]);
        let moves = script::read(stored["moves"].str()).unwrap_or_default();
        let mut replay = Replay::preparing(level, seed, &moves).await?;
        if let Some(tick) = stored_number(&stored["tick"]) {
            replay.play_until(tick).await;
        }
        Ok(Restored { hour: replay.hour, slot, is_new })
    }
}

impl Game {
    pub fn open(Restored { hour: restored, slot, is_new }: Restored, occasion: Occasion) -> Game {
        let level = restored.level.clone();
        let greets = matches!(occasion, Occasion::Challenge(_)) && is_new;

        let play = Play::new(restored.shell().clone(), false);
        play.stock_rack(level.rack());
        play.can_edit.set(level.palette);
        play.layout.domain_label.set(level.domains.as_deref().map(Text::from));

        if is_new {
            let has_rack = level.rack() != Rack::default();
            play.say(if has_rack { msg!("service-first-move") } else { msg!("service-first-look") }, false);
        }

        let is_paused = RwSignal::new(restored.is_open());
        let hour = RwSignal::new(restored);
        let looking_at = RwSignal::new(None);
        let shown_tick = Memo::new(move |_| looking_at.get().unwrap_or_else(|| hour.with(Hour::tick)));
        let phase = |hour: &Hour| match (hour.is_open(), hour.is_over()) {
            (false, _) => Phase::Prepare,
            (true, false) => Phase::Serve,
            (true, true) => Phase::Review,
        };
        let score = move |hour: &Hour| {
            Score::of(&hour.level, hour.frames().get(shown_tick.get() as usize).map(|frame| &**frame))
        };
        let game = Game {
            hour,
            play,
            occasion: StoredValue::new(occasion),
            phase: Memo::new(move |_| hour.with(phase)),
            shown_tick,
            score: Memo::new(move |_| hour.with(score)),
            looking_at,
            is_paused,
            is_fast: RwSignal::new(false),
            sheet: RwSignal::new(greets.then_some(Sheet::Challenge)),
            earlier_best: RwSignal::new(None),
            watching: RwSignal::new(None),
            cleared: RwSignal::default(),
            beats_to_wait: StoredValue::new(0),
            slot: StoredValue::new(slot),
            records: expect_context(),
        };
        play.drive(Callback::new(move |script: String| untrack(|| game.run(&script))));
        // Stored, so that it stops when the game leaves the page.
        StoredValue::new_local(Interval::new(BEAT_MS, move || untrack(|| game.beat())));
        game
    }

    pub fn level(self) -> Arc<Level> {
        self.hour.with_untracked(|hour| hour.level.clone())
    }

    pub fn rival(self) -> Option<Arc<Rival>> {
        if let Occasion::Challenge(rival) = self.occasion.get_value() { Some(rival) } else { None }
    }

    /// The frame that the board shows. `None` before the doors open.
    pub fn frame(self) -> Option<Arc<Frame>> {
        let tick = self.shown_tick.get();
        self.hour.with(|hour| hour.frames().get(tick as usize).cloned())
    }

    pub fn is_watching(self) -> bool {
        self.watching.with(Option::is_some)
    }

    pub fn can_undo(self) -> bool {
        self.hour.with(|hour| !hour.moves().is_empty()) || self.cleared.with(|moves| !moves.is_empty())
    }

    fn save(self) {
        if self.watching.with_untracked(Option::is_some) {
            return;
        }
        let stored = self.hour.with_untracked(|hour| {
            object! {
                "seed" => i64::from(hour.seed),
                "moves" => script::write(hour.moves()),
                "tick" => hour.is_open().then(|| i64::from(hour.tick())),
                "day" => self.occasion.read_value().day().map(i64::from),
            }
        });
        self.slot.read_value().write(stored);
    }

    fn show(self, hour: Hour) {
        self.play.show_state(hour.shell().clone());
        self.hour.set(hour);
        self.save();
    }

    /// At an earlier moment of the review, a command looks at that moment.
    fn run(self, script: &str) {
        if self.is_watching() {
            return self.play.say(msg!("service-only-watching"), true);
        }
        let mut hour = self.hour.get();
        if let Some(tick) = self.looking_at.get() {
            hour = hour.looking_at(tick);
        }
        let outcomes = split_commands(script).into_iter().map(|command| hour.act(command)).collect();
        self.play.show_outcomes(hour.shell().clone(), outcomes);
        if !hour.is_over() {
            self.hour.set(hour);
            self.save();
        }
    }

    /// The clock waits while the player reads, types or holds something.
    fn beat(self) {
        let is_busy = || {
            self.play.hand.held.with(Option::is_some)
                || self.play.hand.awaiting_confirmation.with(Option::is_some)
                || self.play.is_working()
                || document().hidden()
                || dom::find("dialog[open], .page-menu:popover-open, .console.open:focus-within").is_some()
        };
        if self.phase.get() != Phase::Serve || self.is_paused.get() || is_busy() {
            return;
        }
        match self.beats_to_wait.get_value() {
            0 => self.advance(),
            beats => self.beats_to_wait.set_value(beats - 1),
        }
    }

    fn advance(self) {
        let mut hour = self.hour.get_untracked();
        let known_news = hour.news().len();
        self.watching.update_untracked(|watching| match watching {
            Some(Watching { replay, .. }) => {
                replay.step();
                hour = replay.hour.clone();
            }
            None => hour.step(),
        });
        let has_alarm = hour.news()[known_news..].iter().any(|news| news.is_alarm);
        let beats = if self.is_fast.get_untracked() { 1 } else { BEATS_PER_TICK };
        self.beats_to_wait.set_value(if has_alarm { BEATS_PER_ALARM } else { beats - 1 });
        if hour.is_over() {
            self.finish(&hour);
        } else if has_alarm {
            sound::play(Sound::Bell);
        }
        self.show(hour);
    }

    fn finish(self, hour: &Hour) {
        drag::cancel();
        self.play.put_back();
        self.play.say(Message::default(), false);
        self.play.dialogs.is_console_open.set(false);
        dom::focus_soon(&[".review h2"]);
        if self.watching.with_untracked(Option::is_some) {
            return;
        }
        self.records.edit(|record| {
            self.earlier_best.set(Some(record.best(&hour.level.id).unwrap_or_default().score));
            record.note(&hour.level.id, &hour.score(), self.occasion.read_value().day());
        });
    }

    pub fn open_doors(self) {
        let mut hour = self.hour.get_untracked();
        hour.open();
        self.start_clock();
        self.show(hour);
    }

    fn start_clock(self) {
        self.play.put_back();
        self.play.say(Message::default(), false);
        self.play.dialogs.is_console_open.set(false);
        self.is_paused.set(false);
        self.beats_to_wait.set_value(BEATS_PER_TICK);
    }

    pub fn skip_to_end(self) {
        self.play.enqueue(Box::pin(async move {
            let mut hour = self.hour.get_untracked();
            if hour.is_over() || !hour.is_open() {
                return;
            }
            if let Some(Watching { mut replay, .. }) = self.watching.get_untracked() {
                replay.play_until(TICKS).await;
                hour = replay.hour;
            }
            while !hour.is_over() {
                hour.step();
                task::yield_with_progress(f64::from(hour.tick()) / f64::from(TICKS)).await;
            }
            self.finish(&hour);
            self.show(hour);
        }));
    }

    /// Goes back to before the opening, with these of the moves that prepare.
    fn prepare(self, seed: u32, moves: &[Move]) {
        let before_opening = moves.iter().take_while(|one| one.tick.is_none()).count();
        self.play.put_back();
        self.play.say(Message::default(), false);
        self.watching.set(None);
        self.looking_at.set(None);
        self.earlier_best.set(None);
        match Replay::new(self.level(), seed, &moves[..before_opening]) {
            Ok(replay) => self.show(replay.hour),
            Err(error) => self.play.say(error, true),
        }
    }

    /// A skip to the end that is under way is finished first, since the caller is about to replace the hour.
    fn own_hour(self) -> Hour {
        self.play.finish_commands();
        self.watching.get_untracked().map_or_else(|| self.hour.get_untracked(), |watching| watching.own)
    }

    /// The set-up stays.
    pub fn try_again(self) {
        let hour = self.own_hour();
        self.prepare(hour.seed, hour.moves());
        dom::focus_soon(&["main h1"]);
    }

    /// The same set-up, with the next of the level's seeds.
    pub fn try_another_day(self) {
        let hour = self.own_hour();
        let seeds = &hour.level.seeds;
        let next = seeds.iter().position(|seed| *seed == hour.seed).map_or(0, |at| (at + 1) % seeds.len());
        self.prepare(seeds[next], hour.moves());
        self.play.say(msg!("service-another-day-note"), false);
        dom::focus_soon(&["main h1"]);
    }

    /// Puts other moves in the place of the player's own, which Undo brings back.
    pub fn replace_set_up(self, moves: &[Move]) {
        let hour = self.own_hour();
        if !hour.moves().is_empty() {
            self.cleared.set(hour.moves().to_vec());
        }
        self.prepare(hour.seed, moves);
    }

    pub fn undo(self) {
        if !untrack(|| self.can_undo()) {
            return;
        }
        let hour = self.own_hour();
        match hour.moves().split_last() {
            Some((last, earlier)) => {
                self.prepare(hour.seed, earlier);
                let step = last.command.split(" -").next().unwrap_or_default();
                self.play.say(msg!("step-undone", step), false);
            }
            None => self.prepare(hour.seed, &self.cleared.try_update(std::mem::take).unwrap_or_default()),
        }
    }

    /// Plays the friend's hour on the board. It is neither stored nor scored.
    pub fn watch(self, rival: &Rival) {
        let Ok(mut replay) = Replay::new(self.level(), rival.hour.seed, rival.hour.moves()) else { return };
        replay.step();
        let hour = replay.hour.clone();
        self.watching.set(Some(Watching { replay, own: self.own_hour() }));
        self.looking_at.set(None);
        self.earlier_best.set(None);
        self.start_clock();
        self.show(hour);
    }

    /// In the review, shows an earlier tick, or with `None` the result.
    pub fn look_at(self, tick: Option<u32>) {
        self.looking_at.set(tick);
        let shell = self.hour.with_untracked(|hour| hour.clone().looking_at(tick.unwrap_or(TICKS)).shell().clone());
        self.play.show_state(shell);
    }

    pub fn show_moment(self, moment: &Postmortem) {
        self.look_at(Some(moment.tick));
        if let Some(pod) = &moment.pod {
            self.play.inspect_uid(&pod.meta.uid);
        } else {
            dom::focus_soon(&[".hour-slider"]);
        }
    }
}
