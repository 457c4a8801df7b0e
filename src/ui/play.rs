//! The state of one board, and the only ways in which the screen changes it.

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;

use super::{dom, motion};
use crate::{
    api::{Key, Pod, Seconds, Taint, Text, Toleration},
    cluster::Cluster,
    course::grading::Judged,
    kubectl::Shell,
    workspace::{
        Session,
        board::Board,
        drafts::Drafts,
        gesture::{Gesture, Offer, Plan},
    },
};

/// What has been picked up, by a tap, a key press or the start of a drag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Held {
    Tray(Key),
    Key(Toleration),
    Lock(Taint),
}

impl Held {
    /// Its name in `data-takes` and `data-holding`.
    pub fn kind(&self) -> &'static str {
        match self {
            Held::Tray(_) => "tray",
            Held::Key(_) => "key",
            Held::Lock(_) => "lock",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub text: String,
    pub bad: bool,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack {
    pub keys: Vec<Toleration>,
    pub locks: Vec<Taint>,
}

/// A question that is answered by marking stalls.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// `Some` while the question is on.
    pub marked: RwSignal<Option<BTreeSet<Text>>>,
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
    pub asking: RwSignal<Option<(&'static str, Offer)>>,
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

impl Play {
    pub fn new(shell: Shell, is_sandbox: bool) -> Play {
        let session = RwSignal::new(Session::new(shell));
        Play {
            session,
            board: Memo::new(move |_| session.with(|session| Arc::new(Board::of(session.cluster())))),
            now: Memo::new(move |_| session.with(|session| session.cluster().now())),
            held: RwSignal::default(),
            over: RwSignal::default(),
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
            frozen: RwSignal::default(),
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
        self.news.set(News { text: text.into(), bad, offer: None });
    }

    pub fn pick(self, held: Held) {
        if let Held::Tray(key) = &held {
            self.chosen.set(self.peek(|session| session.cluster().pod(key).cloned()));
        }
        self.refusal.set(None);
        self.held.set(Some(held));
    }

    /// Opens Why for a tray, without picking it up. A wide playground has a panel for it.
    pub fn inspect(self, tray: &Key) {
        self.put_back();
        self.chosen.set(self.peek(|session| session.cluster().pod(tray).cloned()));
        self.asks_why.set(!self.is_sandbox || dom::is_narrow());
    }

    pub fn put_back(self) {
        self.held.set(None);
        self.refusal.set(None);
    }

    pub fn run(self, script: &str) {
        self.put_back();
        match self.change(|session| session.run(script)) {
            // A command that only looks leaves the last news standing.
            Some(Ok(news)) if news.is_empty() && !self.news.with_untracked(|last| last.bad) => {}
            Some(Ok(news)) => self.say(news, false),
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
            Plan::Say(text) => self.say(text, false),
        }
    }

    pub fn tick(self, seconds: Seconds) {
        match self.change(|session| session.tick(seconds)) {
            Some(Ok(news)) if !news.trim().is_empty() => self.say(news, false),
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

    pub fn undo(self) {
        self.clear_hand();
        if let Some(step) = self.change(Session::undo).flatten() {
            self.say(format!("Undone: {step}"), false);
        }
    }

    /// Goes back to a start, in a way that can be undone.
    pub fn reset(self, shell: Shell) {
        self.replace(shell, "Reset");
        self.say("Back at the start. Undo takes that back.", false);
    }

    /// Goes to another scene, as one step of undo with this name.
    pub fn replace(self, shell: Shell, step: &str) {
        self.clear_hand();
        self.change(|session| session.replace(shell, step));
        self.say(format!("{step}. Undo takes that back."), false);
    }

    /// Sets a new scene, with no past.
    pub fn restart(self, shell: Shell) {
        self.clear_hand();
        self.session.set(Session::new(shell));
    }

    pub fn forget_past(self) {
        self.session.update(Session::forget_past);
    }

    pub fn clear_transcript(self) {
        self.session.update(Session::clear_transcript);
    }

    fn clear_hand(self) {
        self.put_back();
        self.asks_why.set(false);
        self.chosen.set(None);
        self.news.set(News::default());
    }
}
