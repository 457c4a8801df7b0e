//! A task's goals and what must stay true, each as a picture with a caption, and the learner's moves against par.

use leptos::prelude::*;

use super::{
    goal_picture::{Style, tenths},
    player::Player,
};
use crate::{
    board::Badges,
    course::{
        Standing, Task,
        format::markup::{plain, without_tips},
        grade::{moves, task::Goal},
    },
    text::{Message, msg},
    ui::widgets::{
        icons::{Icon, icon},
        prose::inline,
        text::{t, text, worded},
    },
    view::goal::{Picture, Scene},
};

#[derive(Clone, Copy)]
struct Goals {
    player: Player,
    standing: Memo<Standing>,
    badges: Signal<Badges>,
    /// The goals, and after them what must stay true.
    all: StoredValue<Vec<Goal>>,
    goal_count: usize,
    tapped: RwSignal<Option<usize>>,
    /// The one whose caption a phone shows.
    current: Memo<usize>,
}

pub fn goals(player: Player, task: &Task, standing: Memo<Standing>) -> AnyView {
    let goal_count = task.goals.len();
    let all: Vec<Goal> = task.goals.iter().chain(&task.keep).cloned().collect();
    let count = all.len();
    let tapped = RwSignal::new(None);
    Effect::watch(move || standing.track(), move |(), _, _| tapped.set(None), false);
    let current = Memo::new(move |_| {
        let Standing { met, broken, .. } = standing.get();
        let first_broken = broken.iter().position(Option::is_some).map(|index| goal_count + index);
        tapped.get().or(first_broken).or(met.iter().position(|met| !met)).unwrap_or(goal_count.saturating_sub(1))
    });
    let badges = player.play.badges.into();
    let goals = Goals { player, standing, badges, all: StoredValue::new(all), goal_count, tapped, current };
    let keep = || {
        view! {
            <ul class="keep" aria-label=t!("player-keep")>
                {(goal_count..count).map(|index| goals.one(index)).collect_view()}
            </ul>
        }
    };
    view! {
        <div class="goals" class:won=move || player.solved.get()>
            <div class="goal-row">
                <ul class="aims" aria-label=t!("player-goals")>
                    {(0..goal_count).map(|index| goals.one(index)).collect_view()}
                </ul>
                {(count > goal_count).then(keep)}
            </div>
            <p class="goal-caption" aria-hidden="true" data-text=move || worded(&goals.caption(current.get()))></p>
            {score(player, task)}
        </div>
    }
    .into_any()
}

impl Goals {
    fn holds(self, index: usize) -> bool {
        self.standing.with(|standing| match index.checked_sub(self.goal_count) {
            Some(index) => standing.broken.get(index).is_none_or(Option::is_none),
            None => standing.met.get(index) == Some(&true),
        })
    }

    fn prefix(self, index: usize) -> Message {
        match index >= self.goal_count {
            true if self.holds(index) => msg!("player-keep-holds"),
            true => msg!("player-keep-broken"),
            false => Message::default(),
        }
    }

    fn caption(self, index: usize) -> Message {
        let words = self.all.with_value(|all| all.get(index).map(|goal| Message::from(&plain(&goal.text))));
        self.prefix(index).then(words.unwrap_or_default())
    }

    fn picture(self, index: usize) -> Picture {
        let play = self.player.play;
        let (board, rack, holds) = (play.board.get(), play.rack.get(), self.holds(index));
        play.session(|session| {
            let scene = Scene { shell: session.shell(), board: &board, rack: &rack.taints };
            Picture::of(&self.all.read_value()[index], holds, scene)
        })
    }

    fn one(self, index: usize) -> AnyView {
        let is_keep = index >= self.goal_count;
        let holds = Memo::new(move |_| self.holds(index));
        let picture = Memo::new(move |_| self.picture(index));
        let drawn = move || {
            let style = Style { badges: &self.badges.read(), is_compact: is_keep };
            let drawing = style.draw(&picture.read());
            view! {
                <span class="goal-picture" aria-hidden="true" style:--tenths=tenths(drawing.width).to_string()>
                    <span>{drawing.view}</span>
                </span>
            }
        };
        let state = move || match (is_keep, holds.get()) {
            (true, true) => icon(Icon::Shield),
            (true, false) => icon(Icon::Cross),
            (false, _) => icon(Icon::Tick),
        };
        let words = self.all.with_value(|all| without_tips(&all[index].text));
        view! {
            <li
                class:met=move || !is_keep && holds.get()
                class:broken=move || is_keep && !holds.get()
                class:current=move || self.current.get() == index
            >
                {drawn}
                <span class="goal-state">{state}</span>
                <span class="goal-text">
                    <strong>{move || worded(&self.prefix(index))}</strong>
                    " "
                    {inline(&words)}
                    <span class="unseen">" " {move || (!is_keep && holds.get()).then(|| t!("player-goal-done"))}</span>
                </span>
                <button
                    type="button"
                    aria-label=t!("goal-show-caption", goal = &plain(&words))
                    on:click=move |_| self.tapped.set(Some(index))
                />
            </li>
        }
        .into_any()
    }
}

/// The moves against par, and a word of praise for a win.
fn score(player: Player, task: &Task) -> AnyView {
    let par = player.start.with(|start| moves::par(task, start.as_ref()?));
    // What the learner tries after the win costs nothing.
    let made = Memo::new(move |at_win: Option<&(usize, bool)>| {
        let is_solved = player.solved.get();
        match at_win {
            Some((made, true)) if is_solved => (*made, true),
            _ => (player.play.session(|session| moves::made(session.shell())), is_solved),
        }
    });
    let praise = move || {
        let (made, is_solved) = made.get();
        let (has_star, words) = match par {
            _ if !is_solved || player.is_revealed.get() => return None,
            Some(par) if made == par => (true, msg!("goal-on-par")),
            Some(par) if (1..par).contains(&made) => (true, msg!("goal-under-par")),
            _ => (false, msg!("goal-solved")),
        };
        Some(
            view! { <strong class:star=has_star>{icon(if has_star { Icon::Star } else { Icon::Tick })} {text(words)}</strong> },
        )
    };
    let count = par.map(|par| view! { <span class="goal-moves">{move || worded(&msg!("goal-moves", moves = made.get().0, par))}</span> });
    view! { <p class="goal-score">{count} <span role="status">{praise}</span></p> }.into_any()
}
