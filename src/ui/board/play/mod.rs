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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub text: String,
    pub bad: bool,
    pub offer: Option<Offer>,
    /// Whether it tells of a command that took time, and can be played again.
    pub can_replay: bool,
}

/// A question that is answered by marking stalls.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// `Some` while the question is on.
    pub marked: RwSignal<Option<BTreeSet<Text>>>,
    /// Whether the question is where the tray will land, and not where it can.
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
    /// Those that the halls can count.
    pub workloads: Memo<Vec<Text>>,
    pub held: RwSignal<Option<Held>>,
    /// The stall that a drag is over.
    pub over: RwSignal<Option<String>>,
    /// The tray last picked, as it was then: it can still be asked about when it is gone.
    pub chosen: RwSignal<Option<Arc<Pod>>>,
    /// Whether Why is open as a dialog.
    pub asks_why: RwSignal<bool>,
    pub news: RwSignal<News>,
    /// The stall that last turned a tray away, and why.
    pub refusal: RwSignal<Option<(Text, String)>>,
    /// A step that waits for a yes, with its heading.
    pub asking: RwSignal<Option<(String, Offer)>>,
    /// A step that waits for a yes while the board shows what would come of it.
    pub confirming: RwSignal<Option<Offer>>,
    pub preview: RwSignal<Option<Arc<Preview>>>,
    /// The form that is open, and the stall whose menu is.
    pub editing: RwSignal<Option<Editing>>,
    pub menu: RwSignal<Option<Text>>,
    pub filter: RwSignal<String>,
    /// The preset that the playground's scene began as.
    pub preset: RwSignal<Option<&'static Preset>>,
    outlooks: StoredValue<Vec<history::Outlook>>,
    pub rack: Memo<Rack>,
    /// What Reset puts back on the rack.
    first_rack: StoredValue<Rack>,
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
    /// Whether the whole palette, the stalls' menus and the trays' rules are on offer.
    pub is_free: RwSignal<bool>,
    /// The label by which stalls are grouped into halls.
    pub domains: RwSignal<Option<Text>>,
    /// The workload whose trays the halls count: its name, or `NAMESPACE/NAME`.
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
            over: RwSignal::default(),
            confirming: RwSignal::default(),
            frozen: RwSignal::default(),
            editing: RwSignal::default(),
            menu: RwSignal::default(),
            filter: RwSignal::default(),
            preset: RwSignal::default(),
            outlooks: StoredValue::default(),
            now: Memo::new(move |_| session.with(|session| session.cluster().now())),
            workloads: Memo::new(move |_| session.with(|session| domains::workloads(session.cluster()))),
            chosen: RwSignal::default(),
            asks_why: RwSignal::default(),
            news: RwSignal::default(),
            refusal: RwSignal::default(),
            asking: RwSignal::default(),
            rack: Memo::new(move |_| session.with(|session| session.rack().clone())),
            first_rack: StoredValue::default(),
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
        play.foresee();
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

    /// Work in hand would write its own copy over a change. A command is seen through; time can pass later.
    fn interrupt(self) {
        self.commands.finish();
        self.ticks.cancel();
    }

    fn update<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.interrupt();
        self.session.try_update(change)
    }

    /// An update that the trays are seen to move for.
    fn change<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let before = motion::measure();
        let result = self.update(change);
        motion::play_from(before);
        result
    }

    pub fn say(self, text: impl Into<String>, bad: bool) {
        self.news.set(News { text: text.into(), bad, ..News::default() });
    }

    pub fn pick(self, held: Held) {
        self.choose(&held);
        self.hold(held);
    }

    /// The same at the start of a drag. Why follows a little later, since both together would drop a frame.
    pub fn lift(self, held: Held) {
        self.hold(held.clone());
        let choose = move || {
            if !self.session.is_disposed() {
                self.choose(&held);
            }
        };
        Timeout::new(WHY_DELAY_MS, choose).forget();
    }

    fn hold(self, held: Held) {
        self.put_back();
        self.held.set(Some(held));
    }

    fn choose(self, held: &Held) {
        if let Held::Pod(key) = held {
            self.chosen.set(self.peek(|session| session.cluster().pod(key).cloned()));
        }
    }

    /// Opens Why for a tray, without picking it up. A wide playground has a panel for it.
    pub fn inspect(self, pod: &NamespacedName) {
        self.ask_about(self.peek(|session| session.cluster().pod(pod).cloned()));
    }

    /// The same for a tray that may be gone.
    pub fn inspect_uid(self, uid: &Text) {
        let found = self.peek(|session| {
            let cluster = session.cluster();
            cluster.pods().chain(cluster.endings().map(|ending| &ending.pod)).find(|pod| pod.meta.uid == *uid).cloned()
        });
        if found.is_none() {
            self.say("That tray ended too long ago to be asked about.", true);
        }
        self.ask_about(found);
    }

    fn ask_about(self, pod: Option<Arc<Pod>>) {
        self.put_back();
        self.chosen.set(pod);
        self.asks_why.set(!self.is_sandbox || dom::is_narrow());
    }

    pub fn edit(self, editing: Editing) {
        self.put_back();
        self.asks_why.set(false);
        self.editing.set(Some(editing));
    }

    /// Lets go of whatever was begun. Signals that are clear already are left alone, since every stall watches them.
    pub fn put_back(self) {
        fn clear<T: Send + Sync + 'static>(signal: RwSignal<Option<T>>) {
            signal.maybe_update(|value| value.take().is_some());
        }
        clear(self.held);
        clear(self.over);
        clear(self.refusal);
        clear(self.confirming);
        clear(self.menu);
    }
}
