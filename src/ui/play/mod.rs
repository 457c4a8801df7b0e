//! The state of one board, and the only ways in which the screen changes it.

mod history;

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;

pub use super::held::{Held, Rack};
use super::{dom, forms::Editing, motion};
use crate::{
    api::{Key, Pod, Seconds, Text},
    cluster::Cluster,
    course::{grading::Judged, presets::Preset},
    kubectl::Shell,
    workspace::{
        Session,
        board::Board,
        drafts::Drafts,
        gesture::{Gesture, Offer, Plan},
        preview::Preview,
    },
};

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
    pub board: Memo<Arc<Board>>,
    pub now: Memo<Seconds>,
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
    pub preview: Memo<Option<Arc<Preview>>>,
    /// The form that is open, and the stall whose menu is.
    pub editing: RwSignal<Option<Editing>>,
    pub menu: RwSignal<Option<Text>>,
    pub filter: RwSignal<String>,
    /// The preset that the playground's scene began as.
    pub preset: RwSignal<Option<&'static Preset>>,
    outlooks: StoredValue<Vec<history::Outlook>>,
    pub rack: RwSignal<Rack>,
    pub drafts: RwSignal<Drafts>,
    pub marks: Marks,
    pub paused: RwSignal<bool>,
    pub speed: RwSignal<u32>,
    /// While a question is open the board cannot be touched or asked, and its clock waits.
    pub frozen: RwSignal<bool>,
    /// In the playground everything can be changed; in a lesson, only what its rack offers.
    pub is_sandbox: bool,
    /// Whether the whole palette, the stalls' menus and the trays' rules are on offer.
    pub is_free: RwSignal<bool>,
    /// The label by which stalls are grouped into halls.
    pub halls: RwSignal<Option<Text>>,
    /// The workload whose trays the halls count: its name, or `NAMESPACE/NAME`.
    pub watched: RwSignal<Option<Text>>,
}

/// What would come of the lock that is held over a stall, or of the step that waits for a yes.
fn preview(
    session: RwSignal<Session>,
    held: RwSignal<Option<Held>>,
    over: RwSignal<Option<String>>,
    confirming: RwSignal<Option<Offer>>,
    frozen: RwSignal<bool>,
) -> Option<Arc<Preview>> {
    let plan = match (held.get(), confirming.get()) {
        _ if frozen.get() => return None,
        (Some(Held::Lock(lock)), _) => {
            let stall = over.get()?.into();
            session.with(|session| Gesture::Lock(stall, lock).plan(session.cluster()))
        }
        (_, offer) => Plan::Confirm(offer?),
    };
    let (Plan::Run(script, _) | Plan::Confirm(Offer { script, .. })) = plan else { return None };
    Some(Arc::new(session.with(|session| Preview::of(session.shell(), &script))))
}

impl Play {
    pub fn new(shell: Shell, is_sandbox: bool) -> Play {
        let session = RwSignal::new(Session::new(shell));
        let (held, over, confirming, frozen) = Default::default();
        let board = move |last: Option<&Arc<Board>>| {
            session.with(|session| Arc::new(Board::of(session.cluster(), last.map(|last| &**last))))
        };
        Play {
            session,
            board: Memo::new(board),
            preview: Memo::new(move |_| preview(session, held, over, confirming, frozen)),
            held,
            over,
            confirming,
            frozen,
            editing: RwSignal::default(),
            menu: RwSignal::default(),
            filter: RwSignal::default(),
            preset: RwSignal::default(),
            outlooks: StoredValue::default(),
            now: Memo::new(move |_| session.with(|session| session.cluster().now())),

            chosen: RwSignal::default(),
            asks_why: RwSignal::default(),
            news: RwSignal::default(),
            refusal: RwSignal::default(),
            asking: RwSignal::default(),
            rack: RwSignal::default(),
            drafts: RwSignal::default(),
            marks: Marks::default(),
            paused: RwSignal::default(),
            speed: RwSignal::new(1),

            is_sandbox,
            is_free: RwSignal::new(is_sandbox),
            halls: RwSignal::default(),
            watched: RwSignal::default(),
        }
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

    fn change<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let before = motion::measure();
        let result = self.session.try_update(change);
        motion::play_from(before);
        result
    }

    pub fn say(self, text: impl Into<String>, bad: bool) {
        self.news.set(News { text: text.into(), bad, ..News::default() });
    }

    pub fn pick(self, held: Held) {
        if let Held::Tray(key) = &held {
            self.chosen.set(self.peek(|session| session.cluster().pod(key).cloned()));
        }
        self.put_back();
        self.held.set(Some(held));
    }

    /// Opens Why for a tray, without picking it up. A wide playground has a panel for it.
    pub fn inspect(self, tray: &Key) {
        self.ask_about(self.peek(|session| session.cluster().pod(tray).cloned()));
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

    fn ask_about(self, tray: Option<Arc<Pod>>) {
        self.put_back();
        self.chosen.set(tray);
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

    pub fn run(self, script: &str) {
        self.put_back();
        match self.change(|session| session.run(script)) {
            // A command that only looks leaves the last news standing.
            Some(Ok(news)) if news.is_empty() && !self.news.with_untracked(|last| last.bad) => {}
            Some(Ok(text)) => {
                let can_replay =
                    self.is_sandbox && self.peek(|session| session.timeline().start_of_long_command().is_some());
                self.news.set(News { text, can_replay, ..News::default() });
            }
            Some(Err(failure)) => self.say(failure, true),
            None => {}
        }
    }

    pub fn act(self, gesture: Gesture) {
        self.put_back();
        match self.peek(|session| gesture.plan(session.cluster())) {
            Plan::Run(script, offer) => {
                self.run(&script);
                self.news.update(|news| news.offer = offer.filter(|_| !news.bad));
            }
            Plan::Bounce(script, why) => {
                self.session.update(|session| drop(session.run(&script)));
                self.say(&why, true);
                let (tray, stall) = match gesture {
                    Gesture::Place(tray, stall) => (tray, Some(stall)),
                    Gesture::LeavePending(tray) => (tray, None),
                    _ => return,
                };
                self.peek(|session| {
                    session.cluster().pod(&tray).map(|pod| motion::bounce(&pod.meta.uid, stall.as_deref()))
                });
                self.refusal.set(stall.map(|stall| (stall, why)));
            }
            Plan::Ask(heading, offer) => self.asking.set(Some((heading, offer))),
            Plan::Confirm(offer) => {
                self.confirming.set(Some(offer));
                dom::focus_soon(&[".news .confirm"]);
            }
            Plan::RunAndSay(script, note) => {
                self.run(&script);
                self.news.update(|news| {
                    if !news.bad {
                        news.text = note
                    }
                });
            }
            Plan::Say(text) => self.say(text, false),
        }
    }

    pub fn tick(self, seconds: Seconds) {
        match self.change(|session| session.tick(seconds)) {
            // An offer stands until the next command.
            Some(Ok(text)) if !text.trim().is_empty() => {
                self.news.update(|news| *news = News { text, offer: news.offer.take(), ..News::default() })
            }
            Some(Err(limit)) => {
                self.paused.set(true);
                self.say(limit, true);
            }
            _ => {}
        }
        let is_gone = |held: &Option<Held>| matches!(held, Some(Held::Tray(key)) if self.peek(|session| session.cluster().pod(key).is_none()));
        if self.held.with_untracked(is_gone) {
            self.held.set(None);
        }
    }
}
