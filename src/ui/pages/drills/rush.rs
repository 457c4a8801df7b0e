//! Rush: its start, its end, and the moves and the timer in between.

use gloo::timers::callback::Interval;
use leptos::{ev, prelude::*};

use super::{Drills, crumbs, room, rush_board, way_on};
use crate::{
    api::{Json, Text, object},
    drills::{
        Best, Mode, Seed,
        rush::{LIVES, MAX_QUEUE_LENGTH, Report, Rush},
    },
    exchange::link::RushResult,
    text::{Message, msg},
    ui::{
        dialogs::share::result_button,
        platform::{attempts::Slot, dom},
        widgets::{
            drag, motion,
            prose::prose,
            text::{t, text},
        },
    },
};

const TICK_MS: u32 = 100;

/// A game in progress.
#[derive(Clone, Copy)]
pub struct Game {
    drills: Drills,
    pub state: RwSignal<Rush>,
    /// Since the timer last brought a pod.
    pub waited_ms: RwSignal<u32>,
    pub is_paused: RwSignal<bool>,
    /// The best score before this game.
    pub to_beat: u32,
    slot: StoredValue<Slot>,
}

fn best_for(is_timed: bool) -> Best {
    if is_timed { Best::RushTimed } else { Best::RushUntimed }
}

/// Such as the choice of language. It covers the board.
fn is_dialog_open() -> bool {
    dom::find("dialog[open]").is_some()
}

pub fn rush(drills: Drills, seed: Seed) -> AnyView {
    let slot = Slot::for_tab(drills.saved, &format!("drills/1/rush/{seed}"));
    // Whether the timer is on, once a game has been started.
    let started = RwSignal::new(slot.read().get("timed").map(Json::is_true));
    let screen = move || match started.get() {
        None => untrack(|| intro(drills, seed.clone(), started)),
        Some(is_timed) => untrack(|| {
            Rush::replayed(seed.number(), is_timed, slot.read()["moves"].str())
                .map_or_else(super::error_page, |state| play(drills, state, seed.clone(), started, slot.clone()))
        }),
    };
    screen.into_any()
}

fn start(started: RwSignal<Option<bool>>, is_timed: bool) {
    started.set(Some(is_timed));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    dom::focus_soon(&["main h1"]);
}

fn intro(drills: Drills, seed: Seed, started: RwSignal<Option<bool>>) -> AnyView {
    let rules = msg!("rush-rules", lives = LIVES, queue = MAX_QUEUE_LENGTH);
    let start_button = |label: Message, is_timed: bool| {
        let best = drills.stored.record.with(|record| record.best(best_for(is_timed)));
        view! {
            <div>
                <button type="button" class="button" class:primary=is_timed on:click=move |_| start(started, is_timed)>
                    {text(label)}
                </button>
                <p class="small-print">
                    {if best > 0 { t!("rush-best-score", score = best) } else { t!("rush-no-score") }}
                </p>
            </div>
        }
    };
    view! {
        <main class="rush-card booth hue-1">
            <div class="awning"></div>
            <div class="ask-head">{crumbs(msg!("rush-place"))} {room::share(Mode::Rush, seed)}</div>
            <h1 tabindex="-1">{t!("drills-mode-rush")}</h1>
            {prose(&rules)}
            <footer>
                {start_button(msg!("rush-play-timed"), true)} {start_button(msg!("rush-play-untimed"), false)}
            </footer>
        </main>
    }
    .into_any()
}

fn play(drills: Drills, state: Rush, seed: Seed, started: RwSignal<Option<bool>>, slot: Slot) -> AnyView {
    let best = drills.stored.record.with(|record| record.best(best_for(state.is_timed)));
    let game = Game {
        drills,
        // A game that is taken up again waits until its player is ready.
        is_paused: RwSignal::new(state.is_timed && !state.moves().is_empty()),
        state: RwSignal::new(state),
        waited_ms: RwSignal::new(0),
        to_beat: slot.read()["toBeat"].int().map_or(best, |stored| stored as u32),
        slot: StoredValue::new(slot),
    };
    // Stored, so that it stops when the game leaves the page.
    StoredValue::new_local(Interval::new(TICK_MS, move || untrack(|| game.tick())));
    let shortcuts = window_event_listener(ev::keydown, move |event| game.press(&event));
    on_cleanup(move || {
        shortcuts.remove();
        drag::cancel();
    });
    let is_over = Memo::new(move |_| game.state.with(Rush::is_over));
    // The last scene stays under the result, since it shows the last mistake.
    view! {
        <main class="play rush" class:over=is_over>
            {move || is_over.get().then(|| untrack(|| result(game, seed.clone(), started)))}
            {rush_board::rush_board(game)}
        </main>
    }
    .into_any()
}

impl Game {
    /// Puts the first pod on a node, or with `None` says that it fits nowhere.
    pub fn place(self, node: Option<Text>) {
        let first = |rush: &Rush| Some(rush.cluster.pod(rush.queue.first()?)?.meta.uid.clone());
        let pod = self.state.with_untracked(first);
        if self.is_paused.get_untracked() || self.state.with_untracked(Rush::is_over) {
            return;
        }
        self.change(|rush| rush.place(node.as_ref()));
        // A pod that is still first in the queue was refused.
        if let Some(uid) = pod
            && self.state.with_untracked(first).as_ref() == Some(&uid)
        {
            motion::bounce(&uid, node.as_deref());
        }
    }

    fn change(self, change: impl FnOnce(&mut Rush) -> Result<(), Message>) {
        let before = motion::measure();
        self.state.update(|rush| {
            if let Err(error) = change(rush) {
                rush.report = Report { text: msg!("rush-internal-error", error), bad: true, points: 0 };
            }
        });
        motion::play_from(before);
        let stored = self.state.with_untracked(|rush| {
            let game =
                object! { "timed" => rush.is_timed, "moves" => rush.moves(), "toBeat" => i64::from(self.to_beat) };
            if rush.is_over() { Json::Null } else { game }
        });
        self.slot.read_value().write(stored);
        self.state.with_untracked(|rush| {
            self.drills.stored.edit(|record| {
                record.note_score(best_for(rush.is_timed), rush.score);
                record.note_score(Best::RushStreak, rush.longest_streak);
            });
        });
        if self.state.with_untracked(Rush::is_over) {
            let saved = self.drills.saved;
            if let Some(key) = saved.open_item.get_untracked() {
                saved.log(|log| log.note_score(&key, self.state.with_untracked(|rush| rush.score)));
            }
            dom::focus_soon(&[".rush-result h2"]);
        }
    }

    fn tick(self) {
        let is_away = self.is_paused.get() || document().hidden() || is_dialog_open();
        match self.state.with(Rush::pace) {
            _ if is_away => {}
            Some(pace) if self.waited_ms.get() < pace => self.waited_ms.update(|waited| *waited += TICK_MS),
            Some(_) => {
                self.waited_ms.set(0);
                self.change(Rush::timer_fired);
                // The pod that is being dragged may have left the full queue.
                if self.state.with(|rush| rush.report.bad) {
                    drag::cancel();
                }
            }
            None if self.waited_ms.get() > 0 => self.waited_ms.set(0),
            None => {}
        }
    }

    fn press(self, event: &ev::KeyboardEvent) {
        if event.repeat() || event.ctrl_key() || event.alt_key() || event.meta_key() || is_dialog_open() {
            return;
        }
        // The key's position counts too, since on some keyboards a digit needs Shift.
        let digit = event.key().parse::<usize>().ok().or_else(|| event.code().strip_prefix("Digit")?.parse().ok());
        let Some(digit) = digit else { return };
        let node =
            self.state.with_untracked(|rush| Some(rush.cluster.nodes().nth(digit.checked_sub(1)?)?.name().clone()));
        if digit == 0 || node.is_some() {
            drag::cancel();
            self.place(node);
        }
    }
}

fn result(game: Game, seed: Seed, started: RwSignal<Option<bool>>) -> AnyView {
    let rush = game.state.get();
    let standing = match game.to_beat {
        best if rush.score > best => msg!("rush-new-best"),
        0 => Message::default(),
        best => msg!("rush-your-best", score = best),
    };
    let is_timed = rush.is_timed;
    let line = msg!("rush-chat-line", score = rush.score, wave = rush.wave());
    let link = RushResult { seed: seed.clone(), is_timed, score: rush.score, moves: rush.moves().into() }.link();
    view! {
        <section class="card rush-result" aria-label=t!("rush-result")>
            <div>
                <div class="ask-head">{crumbs(msg!("rush-result-place"))} {room::share(Mode::Rush, seed)}</div>
                <h2 tabindex="-1">{t!("rush-points", score = rush.score)}</h2>
                <p>
                    <strong>{text(standing)}</strong>
                    " "
                    {t!("rush-reached", wave = rush.wave(), streak = rush.longest_streak)}
                </p>
                <div class="buttons">
                    {way_on(Mode::Rush, msg!("rush-new-game"))}
                    <button type="button" class="button" on:click=move |_| start(started, is_timed)>
                        {t!("rush-same-game")}
                    </button> {result_button(move || (line.clone(), link.clone()))}
                </div>
            </div>
            <div>
                <h3 class="eyebrow">{t!("rush-mistakes")}</h3>
                <ol>{rush.mistakes.into_iter().map(|why| view! { <li>{text(why)}</li> }).collect_view()}</ol>
            </div>
        </section>
    }
    .into_any()
}
