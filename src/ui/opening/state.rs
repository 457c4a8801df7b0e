//! The state of one puzzle, and what follows from each thing that the player does on its board.

use std::sync::Arc;

use gloo::timers::callback::Interval;
use leptos::prelude::*;

use crate::{
    api::{Text, ZONE},
    board::{Badges, BoardEvent, Fit, Held, Preview, Rack},
    opening::{Move, Outcome, Scene},
    text::{Message, msg},
    ui::{
        board::{BoardProps, MarkProps},
        platform::{dom, presenter_mode},
        widgets::motion,
    },
};

/// All that changes while a puzzle is played. It is one signal, since each type of signal adds to the download.
#[derive(Clone, Default)]
pub struct State {
    pub scene: Scene,
    pub rack: Rack,
    pub held: Option<Held>,
    /// The node that what is held is over.
    pub hovered_node: Option<Text>,
    /// The node that has just refused a pod, and why.
    pub refusal: Option<Fit>,
    /// The last move's news, and whether it is bad.
    pub news: (Message, bool),
    pub has_moved: bool,
    pub has_seen_refusal: bool,
}

impl State {
    fn hold(&mut self, held: Option<Held>) {
        self.held = held;
        self.hovered_node = None;
        self.refusal = None;
    }

    pub fn fit(&self) -> Option<Fit> {
        match (&self.held, &self.hovered_node) {
            (Some(Held::Pod(pod)), Some(node)) if !presenter_mode::hides_previews() => self.scene.fit(pod, node),
            _ => self.refusal.clone(),
        }
    }

    pub fn preview(&self) -> Option<Preview> {
        match (&self.held, &self.hovered_node) {
            (Some(Held::Taint(taint)), Some(node)) if !presenter_mode::hides_previews() => {
                self.scene.preview(node, taint)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Game(pub RwSignal<State>);

impl Game {
    pub fn start(scene: Scene, rack: Rack) -> Game {
        let game = Game(RwSignal::new(State { scene, rack, ..State::default() }));
        let is_busy = game.watch(|state| state.scene.is_busy());
        // The effect keeps the timer, until it runs again or the puzzle leaves the page.
        Effect::new(move |_: Option<Option<Interval>>| is_busy.get().then(|| Interval::new(1000, move || game.tick())));
        game
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, read: fn(&State) -> T) -> Memo<T> {
        Memo::new(move |_| self.0.with(read))
    }

    fn update(self, change: &mut dyn FnMut(&mut State)) {
        self.0.try_update(change);
    }

    /// Like `update`, and animates the pods to their new places.
    fn update_animated(self, change: &mut dyn FnMut(&mut State)) {
        let before = motion::measure();
        self.update(change);
        motion::play_from(before);
    }

    fn tick(self) {
        self.update_animated(&mut |state| state.scene.tick());
    }

    fn say(self, text: Message, is_bad: bool) {
        self.update(&mut |state| {
            state.hold(None);
            state.news = (text.clone(), is_bad);
        });
    }

    /// Cancels an unfinished gesture, and returns the focus to what was held.
    pub fn put_back(self) {
        if let Some(source) = dom::find("[data-holds][aria-pressed=true]") {
            source.focus().ok();
        }
        self.update(&mut |state| state.hold(None));
    }

    fn play(self, chosen: Move) {
        let mut scene = self.0.with_untracked(|state| state.scene.clone());
        match scene.play(&chosen) {
            Outcome::Made(news) => {
                self.say(news, false);
                self.update_animated(&mut |state| {
                    state.scene = scene.clone();
                    state.has_moved = true;
                });
            }
            Outcome::Idle(why) => self.say(why, false),
            Outcome::Refused(fit) => {
                // The button that was pressed goes away, and a refused pod is likely to be tried elsewhere.
                if dom::find(".target:focus-visible").is_some() {
                    self.put_back();
                }
                self.say(fit.why.clone(), true);
                if let Move::Place(pod, node) = &chosen {
                    motion::bounce(&pod.name, Some(node));
                }
                self.update(&mut |state| {
                    state.refusal = Some(fit.clone());
                    state.has_seen_refusal = true;
                });
            }
        }
    }

    fn handle(self, event: BoardEvent) {
        match (event, self.0.with_untracked(|state| state.held.clone())) {
            (BoardEvent::PickUp(held) | BoardEvent::StartDrag(held), _) => {
                self.update(&mut |state| state.hold(Some(held.clone())))
            }
            (BoardEvent::MissDrop | BoardEvent::PutBack | BoardEvent::DropOnPending, _) => {
                self.update(&mut |state| state.hold(None))
            }
            (BoardEvent::Hover(node), _) => self.update(&mut |state| state.hovered_node = node.clone()),
            (BoardEvent::DropOnNode(node), Some(Held::Pod(pod))) => self.play(Move::Place(pod, node)),
            (BoardEvent::DropOnNode(node), Some(Held::Taint(taint))) => self.play(Move::AddTaint(node, taint)),
            (BoardEvent::DropOnNode(_), Some(_)) => self.say(msg!("gesture-rule-on-node"), true),
            (BoardEvent::DropOnPod(pod), Some(Held::Toleration(toleration))) => {
                self.play(Move::AddToleration(pod, toleration))
            }
            (BoardEvent::RemoveTaint(node, taint), _) => self.play(Move::RemoveTaint(node, taint)),
            (BoardEvent::AskWhy { pod, .. }, _) => {
                self.say(self.0.with_untracked(|state| state.scene.why_it_stays(&pod)), false)
            }
            _ => {}
        }
    }

    pub fn board_props(self) -> BoardProps {
        let (rack, is_grouped) = self.0.with_untracked(|state| (state.rack.clone(), !state.scene.domains().is_empty()));
        let board = self.watch(|state| Arc::new(state.scene.board()));
        let on_nodes = board.get_untracked();
        let badges = Badges::of(rack.taints.iter().chain(on_nodes.nodes.values().flat_map(|node| &node.taints)));
        let held_pod = self.watch(|state| match &state.held {
            Some(Held::Pod(key)) => state.scene.board().pod(key).cloned(),
            _ => None,
        });
        BoardProps {
            board: board.into(),
            domains: self.watch(|state| state.scene.domains()).into(),
            domain_label: Signal::stored(is_grouped.then(|| ZONE.into())),
            filter: Signal::default(),
            now: self.watch(|state| state.scene.now).into(),
            rack: Signal::stored(rack),
            badges: Signal::stored(badges),
            held: self.watch(|state| state.held.clone()).into(),
            held_pod: held_pod.into(),
            fit: self.watch(State::fit).into(),
            preview: self.watch(|state| state.preview().map(Arc::new)).into(),
            selected: Signal::default(),
            marks: MarkProps { marked: Signal::default(), only_one: Signal::default(), answers: Signal::default() },
            is_read_only: Signal::default(),
            can_edit: Signal::default(),
            on_event: Callback::new(move |event| self.handle(event)),
        }
    }
}
