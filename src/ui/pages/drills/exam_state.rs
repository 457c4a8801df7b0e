//! One exam as far as it has come, and how it is stored.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::js_sys::Date;

use super::Drills;
use crate::{
    api::{Json, KubernetesVersion, object},
    course::BOARD_SEED,
    drills::{
        Best, Seed,
        exam::{self, Finding, TASKS, Task},
    },
    exchange::attempt::StoredBoard,
    session::drafts::Drafts,
    text::Message,
    ui::{
        dialogs::saves,
        platform::{
            attempts::{self, Slot},
            dom, presenter_mode,
            storage::Saved,
        },
        play::Play,
    },
};

const SLOTS: &str = "exams/";
/// Of older exams that were handed in, only that fact is kept.
const MAX_FINISHED: usize = 5;

#[derive(Clone, Copy)]
pub struct ExamState {
    pub tasks: StoredValue<Arc<Vec<(Task, Play)>>>,
    pub at: RwSignal<usize>,
    /// For each task, while the report is shown.
    pub findings: RwSignal<Option<Vec<Vec<Finding>>>>,
    /// After that the model solutions have been shown, so no later score counts as a best score.
    pub is_handed_in: RwSignal<bool>,
    kubernetes: KubernetesVersion,
    /// A presented exam is the room's, and has a slot of its own.
    is_presented: bool,
    slot: StoredValue<Slot>,
}

/// The stored exams. The latest is kept in memory too, so that its undo history outlasts a visit to another page.
#[derive(Clone, Copy)]
pub struct Exams {
    saved: Saved,
    owner: StoredValue<Owner>,
    latest: StoredValue<Option<(Seed, ExamState, Owner)>>,
}

impl Exams {
    pub fn new(saved: Saved) -> Exams {
        Exams { saved, owner: StoredValue::new(Owner::new()), latest: StoredValue::default() }
    }

    fn slot(self, seed: &Seed) -> Slot {
        Slot::new(self.saved, &format!("{SLOTS}{seed}"))
    }

    /// The stored exams, the one that was worked on last first.
    fn stored(self) -> Vec<(Seed, Json)> {
        let seeds = Slot::names(SLOTS).into_iter().filter_map(|name| Seed::read(&name).ok());
        let mut all: Vec<(Seed, Json)> = seeds.map(|seed| (seed.clone(), self.slot(&seed).read())).collect();
        all.sort_by_key(|(_, stored)| std::cmp::Reverse(stored["changedAt"].count()));
        all
    }

    pub fn unfinished(self) -> Option<Seed> {
        let (seed, is_handed_in) = match self.latest.get_value() {
            Some((seed, state, _)) => (seed, state.is_handed_in.get_untracked()),
            None => self.stored().into_iter().next().map(|(seed, stored)| (seed, stored["handedIn"].is_true()))?,
        };
        (!is_handed_in).then_some(seed)
    }

    pub fn open(self, seed: &Seed) -> Result<ExamState, Message> {
        let kubernetes = self.saved.assigned_version().unwrap_or_default();
        let is_presented = presenter_mode::is_on();
        if let Some((own, state, _)) = self.latest.get_value()
            && (&own, state.kubernetes, state.is_presented) == (seed, kubernetes, is_presented)
        {
            return Ok(state);
        }
        let tasks = exam::generate_on(kubernetes, seed.number(), BOARD_SEED)?;
        let owner = self.owner.with_value(Owner::child);
        let state = owner.with(|| ExamState::open(tasks, kubernetes, self.slot(seed)));
        // The screen of the last exam is still in the page, and needs its signals until it has gone.
        let last = self.latest.try_update_value(|latest| latest.replace((seed.clone(), state, owner))).flatten();
        request_animation_frame(move || drop(last));

        let finished = self.stored().into_iter().filter(|(own, stored)| own != seed && stored["handedIn"].is_true());
        for (old, _) in finished.skip(MAX_FINISHED).filter(|(_, stored)| !stored["boards"].is_null()) {
            self.slot(&old).write(object! { "handedIn" => true });
        }
        Ok(state)
    }
}

impl ExamState {
    fn open(tasks: Vec<Task>, kubernetes: KubernetesVersion, slot: Slot) -> ExamState {
        let stored = slot.read();
        let with_play = |task: Task| {
            let play = Play::new(task.start.clone(), false);
            (task, play)
        };
        let state = ExamState {
            tasks: StoredValue::new(Arc::new(tasks.into_iter().map(with_play).collect())),
            at: RwSignal::new((stored["task"].count() as usize).min(TASKS - 1)),
            findings: RwSignal::default(),
            is_handed_in: RwSignal::new(stored["handedIn"].is_true()),
            kubernetes,
            is_presented: presenter_mode::is_on(),
            slot: StoredValue::new(slot),
        };
        state.restore_boards(&stored);
        if stored["showsReport"].is_true() {
            state.findings.set(Some(state.grade()));
        }
        let show = move || {
            state.restore_boards(&state.slot.read_value().read());
            for (_, play) in state.tasks.get_value().iter() {
                play.clock.paused.set(true);
            }
        };
        attempts::follow_other_tabs(move || state.slot.try_get_value(), show);
        state
    }

    fn restore_boards(self, stored: &Json) {
        for ((task, play), board) in self.tasks.get_value().iter().zip(stored["boards"].items()) {
            if let Some(board) = StoredBoard::of(board, &task.start) {
                saves::restore(*play, board);
                play.allow_undo_to(task.start.clone());
            }
        }
    }

    /// Stores each change for as long as the caller's view lives.
    pub fn keep(self) {
        let track = move || {
            self.tasks.get_value().iter().for_each(|(_, play)| saves::track(*play));
            self.at.track();
            self.findings.track();
            self.is_handed_in.track();
        };
        attempts::autosave(track, move || self.store());
    }

    /// Another tab may have handed it in.
    fn was_handed_in(self) -> bool {
        self.is_handed_in.get_untracked() || self.slot.read_value().read()["handedIn"].is_true()
    }

    fn store(self) {
        let board = |(_, play): &(Task, Play)| {
            let has_work = play.peek(|session| session.transcript().next().is_some() || session.can_undo());
            (has_work || play.drafts.with(Drafts::has_text)).then(|| saves::stored_board(*play).tree()).into()
        };
        let tree = object! {
            "changedAt" => Date::now(),
            "task" => self.at.get(),
            "handedIn" => self.was_handed_in(),
            "showsReport" => self.findings.with(Option::is_some),
            "boards" => self.tasks.get_value().iter().map(board).collect::<Vec<Json>>(),
        };
        self.slot.read_value().write(tree);
    }

    pub fn go(self, index: usize) {
        self.at.set(index);
        self.findings.set(None);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(&["main h1"]);
    }

    fn grade(self) -> Vec<Vec<Finding>> {
        let grade = |(task, play): &(Task, Play)| play.peek(|session| task.grade(session.shell()));
        self.tasks.get_value().iter().map(grade).collect()
    }

    pub fn hand_in(self, drills: Drills) {
        let findings = self.grade();
        if !self.was_handed_in() {
            let passed = findings.iter().filter(|findings| exam::is_passed(findings)).count();
            drills.stored.edit(|record| record.note_score(Best::Exam, passed as u32));
            log_result(drills.saved, &findings);
        }
        self.is_handed_in.set(true);
        self.findings.set(Some(findings));
        self.store();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(&["main h1"]);
    }
}

/// A task that was not passed is logged with the goals that it did not meet.
fn log_result(saved: Saved, findings: &[Vec<Finding>]) {
    let Some(key) = saved.open_item.get_untracked() else { return };
    saved.log(|log| {
        for (number, own) in (1_usize..).zip(findings) {
            let unmet: Vec<usize> = (0..own.len()).filter(|goal| own[*goal].shortfall.is_some()).collect();
            log.note_answer(&key, &number.to_string(), unmet.is_empty(), &unmet);
        }
    });
}
