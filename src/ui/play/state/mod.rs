//! The state of one board, and the only ways in which the screen changes it.

mod clock;
mod demo;
mod dialogs;
mod driver;
mod events;
mod hand;
mod history;
mod layout;
mod preview;
mod props;
mod rack;
mod running;

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;

use crate::{
    api::{Pod, Text},
    board::{Badges, Board, Rack},
    cluster::Cluster,
    course::{grade::answers::Judged, presets::Preset},
    kubectl::Shell,
    session::{Session, drafts::Drafts, gesture::Offer},
    text::Message,
    ui::{board::NextFrame, platform::worker::Worker, widgets::motion},
};
use clock::ClockState;
use dialogs::Dialogs;
use hand::Hand;
use layout::Layout;

/// The message in the status strip under the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusMessage {
    pub text: Message,
    pub bad: bool,
    pub offer: Option<Offer>,
    /// Whether the message is about a command that took time, which can be played again.
    pub can_replay: bool,
}

/// A question that is answered by marking nodes.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// The marked nodes. `Some` while the question is open.
    pub marked: RwSignal<Option<BTreeSet<Text>>>,
    /// Whether the question is where the pod will land, and not where it can.
    pub only_one: RwSignal<bool>,
    /// Empty until the answer is checked.
    pub judged: RwSignal<Vec<Judged<Text>>>,
}

#[derive(Clone, Copy)]
pub struct Play {
    session: RwSignal<Session>,
    commands: Worker,
    ticks: Worker,
    /// In a game, what runs the commands in place of the session.
    driver: StoredValue<Option<Callback<String>>>,
    scene_settings: StoredValue<Vec<history::SceneSettings>>,
    /// What Reset puts back on the rack.
    initial_rack: StoredValue<Rack>,

    pub board: Memo<Arc<Board>>,
    pub rack: Memo<Rack>,
    pub badges: Memo<Badges>,
    pub status: RwSignal<StatusMessage>,
    /// A copy of the pod that was selected last, so that the Why panel can explain it after it is deleted.
    pub chosen: RwSignal<Option<Arc<Pod>>>,
    /// The preset that the playground's scene began as.
    pub preset: RwSignal<Option<&'static Preset>>,
    /// Whether the scene is the demo of a first visit, and nobody has touched it.
    pub is_demo: RwSignal<bool>,
    /// Whether the stored scene is still being read. The board must not be shown or changed until then.
    pub is_restoring: RwSignal<bool>,
    pub drafts: RwSignal<Drafts>,

    pub hand: Hand,
    pub dialogs: Dialogs,
    pub clock: ClockState,
    pub layout: Layout,
    pub marks: Marks,

    /// While a question is open the board cannot be touched or asked, and its clock waits.
    pub is_read_only: RwSignal<bool>,
    /// In the playground everything can be changed; in a lesson, only what its rack offers.
    pub is_sandbox: bool,
    /// Whether the whole palette, the nodes' menus and the pods' rules are on offer.
    pub can_edit: RwSignal<bool>,
}

fn follow_board(session: RwSignal<Session>) -> Memo<Arc<Board>> {
    let next_frame = NextFrame::default();
    Memo::new(move |last: Option<&Arc<Board>>| {
        let board = session.with(|session| Board::of(session.cluster(), last.map(|last| &**last)));
        if board.is_partial {
            next_frame.request();
        }
        Arc::new(board)
    })
}

/// A taint keeps its badge while others come and go.
fn follow_badges(board: Memo<Arc<Board>>, rack: Memo<Rack>) -> Memo<Badges> {
    Memo::new(move |last: Option<&Badges>| {
        let board = board.get();
        let on_nodes = board.nodes.values().flat_map(|node| &node.taints);
        let in_use = on_nodes.chain(board.pools.iter().flat_map(|pool| &pool.taints));
        last.cloned().unwrap_or_default().changed_to(in_use.chain(&rack.get().taints))
    })
}

impl Play {
    pub fn new(shell: Shell, is_sandbox: bool) -> Play {
        let session = RwSignal::new(Session::new(shell));
        let board = follow_board(session);
        let rack = Memo::new(move |_| session.with(|session| session.rack().clone()));
        let play = Play {
            session,
            commands: Worker::default(),
            ticks: Worker::new(16, 12),
            driver: StoredValue::default(),
            scene_settings: StoredValue::default(),
            initial_rack: StoredValue::default(),
            board,
            rack,
            badges: follow_badges(board, rack),
            status: RwSignal::default(),
            chosen: RwSignal::default(),
            preset: RwSignal::default(),
            is_demo: RwSignal::default(),
            is_restoring: RwSignal::default(),
            drafts: RwSignal::default(),
            hand: Hand::default(),
            dialogs: Dialogs::default(),
            clock: ClockState::new(session),
            layout: Layout::new(session),
            marks: Marks::default(),
            is_read_only: RwSignal::default(),
            is_sandbox,
            can_edit: RwSignal::new(is_sandbox),
        };
        play.keep_preview_current();
        play.hurry_when_page_ends();
        play
    }

    pub fn session<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.with(read)
    }

    pub fn cluster<T>(self, read: impl FnOnce(&Cluster) -> T) -> T {
        self.session(|session| read(session.cluster()))
    }

    /// Reads without making the caller depend on it.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.with_untracked(read)
    }

    /// Call before changing the session, because running work would overwrite the change with its own copy.
    /// A command is finished first. A tick is cancelled, since time can pass later.
    fn interrupt(self) {
        self.commands.finish();
        self.ticks.cancel();
    }

    fn update<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.interrupt();
        self.session.try_update(change)
    }

    /// Like `update`, and animates the pods to their new places.
    fn update_animated<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let before = motion::measure();
        let result = self.update(change);
        motion::play_from(before);
        result
    }

    pub fn say(self, text: impl Into<Message>, bad: bool) {
        self.status.set(StatusMessage { text: text.into(), bad, ..StatusMessage::default() });
    }
}
