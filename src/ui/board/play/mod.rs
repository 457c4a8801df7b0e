//! The state of one board, and the only ways in which the screen changes it.

mod history;
mod preview;
mod rack;
mod running;

use std::{collections::BTreeSet, sync::Arc};

use gloo::timers::callback::Timeout;
use leptos::prelude::*;

use super::forms::Editing;
pub use crate::session::rack::{Held, Rack};
use crate::text::Message;
use crate::{
    api::{NamespacedName, Pod, Seconds, Text},
    cluster::Cluster,
    course::{grade::answers::Judged, presets::Preset},
    kubectl::Shell,
    session::{Session, drafts::Drafts, gesture::Offer},
    ui::{
        platform::{dom, worker::Worker},
        widgets::motion,
    },
    view::{board::Board, domains, preview::Preview},
};

/// A command that takes longer gets a progress dialog, which for a shorter one would only flash.
const PROGRESS_DIALOG_DELAY_MS: u16 = 300;
const WHY_DELAY_MS: u32 = 50;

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
    pub board: Memo<Arc<Board>>,
    pub now: Memo<Seconds>,
    /// The workloads that can be chosen as `watched`.
    pub workloads: Memo<Vec<Text>>,
    pub held: RwSignal<Option<Held>>,
    /// The node that a drag is over.
    pub hovered_node: RwSignal<Option<String>>,
    /// A copy of the pod that was selected last, so that the Why panel can explain it after it is deleted.
    pub chosen: RwSignal<Option<Arc<Pod>>>,
    /// Whether the Why panel is open as a dialog.
    pub is_why_dialog_open: RwSignal<bool>,
    pub status: RwSignal<StatusMessage>,
    /// The node that last refused a pod, and why.
    pub refusal: RwSignal<Option<(Text, String)>>,
    /// The command that a dialog offers in place of an impossible gesture, with the dialog's heading.
    pub alternative: RwSignal<Option<(String, Offer)>>,
    /// A command that waits for the user's confirmation while the board previews it.
    pub awaiting_confirmation: RwSignal<Option<Offer>>,
    pub preview: RwSignal<Option<Arc<Preview>>>,
    /// The form that is open.
    pub editing: RwSignal<Option<Editing>>,
    /// The node whose menu is open.
    pub menu: RwSignal<Option<Text>>,
    pub filter: RwSignal<String>,
    /// The preset that the playground's scene began as.
    pub preset: RwSignal<Option<&'static Preset>>,
    scene_settings: StoredValue<Vec<history::SceneSettings>>,
    pub rack: Memo<Rack>,
    /// What Reset puts back on the rack.
    initial_rack: StoredValue<Rack>,
    pub drafts: RwSignal<Drafts>,
    pub marks: Marks,
    pub paused: RwSignal<bool>,
    /// How many steps of undo there were when the user pressed Pause, for as long as that pause lasts.
    paused_at_depth: StoredValue<Option<usize>>,
    pub speed: RwSignal<u32>,
    /// While a question is open the board cannot be touched or asked, and its clock waits.
    pub frozen: RwSignal<bool>,
    /// In the playground everything can be changed; in a lesson, only what its rack offers.
    pub is_sandbox: bool,
    /// Whether the whole palette, the nodes' menus and the pods' rules are on offer.
    pub is_free: RwSignal<bool>,
    /// The label by which nodes are grouped into domains.
    pub domains: RwSignal<Option<Text>>,
    /// The workload whose pods the domains count: its name, or `NAMESPACE/NAME`.
    pub watched: RwSignal<Option<Text>>,
}

impl Play {
    pub fn new(shell: Shell, is_sandbox: bool) -> Play {
        let session = RwSignal::new(Session::new(shell));
        let board = move |last: Option<&Arc<Board>>| {
            session.with(|session| Arc::new(Board::of(session.cluster(), last.map(|last| &**last))))
        };
        let play = Play {
            session,
            commands: Worker::new(PROGRESS_DIALOG_DELAY_MS, 40),
            ticks: Worker::new(16, 12),
            board: Memo::new(board),
            preview: RwSignal::default(),
            held: RwSignal::default(),
            hovered_node: RwSignal::default(),
            awaiting_confirmation: RwSignal::default(),
            frozen: RwSignal::default(),
            editing: RwSignal::default(),
            menu: RwSignal::default(),
            filter: RwSignal::default(),
            preset: RwSignal::default(),
            scene_settings: StoredValue::default(),
            now: Memo::new(move |_| session.with(|session| session.cluster().now())),
            workloads: Memo::new(move |_| session.with(|session| domains::workloads(session.cluster()))),
            chosen: RwSignal::default(),
            is_why_dialog_open: RwSignal::default(),
            status: RwSignal::default(),
            refusal: RwSignal::default(),
            alternative: RwSignal::default(),
            rack: Memo::new(move |_| session.with(|session| session.rack().clone())),
            initial_rack: StoredValue::default(),
            drafts: RwSignal::default(),
            marks: Marks::default(),
            paused: RwSignal::default(),
            paused_at_depth: StoredValue::default(),
            speed: RwSignal::new(1),
            is_sandbox,
            is_free: RwSignal::new(is_sandbox),
            domains: RwSignal::default(),
            watched: RwSignal::default(),
        };
        play.keep_preview_current();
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

    pub fn pick(self, held: Held) {
        self.select(&held);
        self.hold(held);
    }

    /// Like `pick`, for the start of a drag. The Why panel follows a little later: doing both would drop a frame.
    pub fn lift(self, held: Held) {
        self.hold(held.clone());
        let select = move || {
            if !self.session.is_disposed() {
                self.select(&held);
            }
        };
        Timeout::new(WHY_DELAY_MS, select).forget();
    }

    fn hold(self, held: Held) {
        self.put_back();
        self.held.set(Some(held));
    }

    fn select(self, held: &Held) {
        if let Held::Pod(key) = held {
            self.chosen.set(self.peek(|session| session.cluster().pod(key).cloned()));
        }
    }

    /// Explains a pod without picking it up: in the side panel of a wide playground, and otherwise in a dialog.
    pub fn inspect(self, pod: &NamespacedName) {
        self.open_why(self.peek(|session| session.cluster().pod(pod).cloned()));
    }

    /// Like `inspect`, for a pod that may have been deleted.
    pub fn inspect_uid(self, uid: &Text) {
        let found = self.peek(|session| {
            let cluster = session.cluster();
            cluster.pods().chain(cluster.endings().map(|ending| &ending.pod)).find(|pod| pod.meta.uid == *uid).cloned()
        });
        if found.is_none() {
            self.say("That tray ended too long ago to be asked about.", true);
        }
        self.open_why(found);
    }

    fn open_why(self, pod: Option<Arc<Pod>>) {
        self.put_back();
        self.chosen.set(pod);
        self.is_why_dialog_open.set(!self.is_sandbox || dom::is_narrow());
    }

    pub fn edit(self, editing: Editing) {
        self.put_back();
        self.is_why_dialog_open.set(false);
        self.editing.set(Some(editing));
    }

    /// Cancels any unfinished gesture. Signals that are `None` already are not set, since every node watches them.
    pub fn put_back(self) {
        fn clear<T: Send + Sync + 'static>(signal: RwSignal<Option<T>>) {
            signal.maybe_update(|value| value.take().is_some());
        }
        clear(self.held);
        clear(self.hovered_node);
        clear(self.refusal);
        clear(self.awaiting_confirmation);
        clear(self.menu);
    }
}
