//! Where the learner is in a lesson, and what moving on does to the board and to saved progress.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    playback::{Playback, cues},
    resume::Work,
};
use crate::{
    course::{Activity, BOARD_SEED, Lesson, Part, Problem, ahead, kind_dev},
    exchange::class::assignment::lesson_key,
    kubectl::Shell,
    text::{Message, msg},
    ui::{
        pages::parts::COMMON,
        platform::{dom, host, presenter_mode, route, storage::Saved},
        play::{Play, gate::MayLook},
        widgets::brief,
    },
};

/// The author's board at the start of a part. `None` for a part that has no board.
pub type PartStart = Result<Option<Shell>, Problem>;

#[derive(Clone, Copy)]
pub struct Player {
    lesson: StoredValue<Arc<Lesson>>,
    /// The index of the current part. It is set anew on each visit, also to the same part.
    pub visit: RwSignal<usize>,
    visits: StoredValue<u32>,
    /// The visit that this copy belongs to. An effect of the last part may still run once on the next part's board.
    own_visit: Option<u32>,
    pub play: Play,
    pub show: Playback,
    pub saved: Saved,
    pub work: Work,
    /// What the address becomes when the learner leaves the part that a link names.
    plain_address: StoredValue<Option<String>>,
    pub has_board: RwSignal<bool>,
    /// The board as this visit found it. Each reset sets it again.
    pub start: RwSignal<Option<Shell>>,
    /// Whether the activity has been done on this visit.
    pub solved: RwSignal<bool>,
    /// Whether the answer on the screen was the presenter's to reveal, and not somebody's guess.
    pub is_revealed: RwSignal<bool>,
    pub shows_hint: RwSignal<bool>,
    /// Whether the file of an `edit` task is open. Only a phone ever hides it.
    pub shows_editor: RwSignal<bool>,
    /// Whether a running countdown is held until the learner does something.
    waits: RwSignal<bool>,
    may_look: RwSignal<bool>,
}

impl Player {
    /// `place` is the index of the first part. `is_linked` tells whether a link has named it.
    pub fn open(
        lesson: Arc<Lesson>,
        place: usize,
        start: PartStart,
        is_linked: bool,
        plain_address: Option<String>,
    ) -> Player {
        let saved = expect_context::<Saved>();
        saved.work_on(lesson_key(&lesson.id));
        let play = Play::new(kind_dev(BOARD_SEED), false);
        let player = Player {
            lesson: StoredValue::new(lesson),
            visit: RwSignal::new(place),
            visits: StoredValue::default(),
            own_visit: None,
            play,
            show: Playback::new(play),
            saved,
            work: Work::default(),
            plain_address: StoredValue::new(plain_address),
            has_board: RwSignal::default(),
            start: RwSignal::default(),
            solved: RwSignal::default(),
            is_revealed: RwSignal::default(),
            shows_hint: RwSignal::default(),
            shows_editor: RwSignal::default(),
            waits: RwSignal::default(),
            may_look: RwSignal::default(),
        };
        provide_context(MayLook(player.may_look));
        untrack(|| player.enter(place, start, None));
        // A link to a step leaves the learner's own place alone, until they move on from it.
        if !is_linked {
            untrack(|| player.note_place());
        }
        presenter_mode::on_switch(move || {
            if presenter_mode::is_on() {
                player.note_place();
            }
        });
        // The first move starts a held clock, and an undo of that move holds it again.
        Effect::new(move |had_moved: Option<bool>| {
            let has_moved = player.has_moved();
            if player.waits.get() && had_moved.is_some_and(|had_moved| had_moved != has_moved) {
                play.clock.paused.set(!has_moved || untrack(|| player.show.is_on()));
            }
            has_moved
        });
        player.keep_work();
        player
    }

    pub(super) fn has_moved(self) -> bool {
        let version = self.play.cluster(|cluster| cluster.version());
        self.start.with_untracked(|start| start.as_ref().is_some_and(|start| start.cluster.version() != version))
    }

    pub fn lesson(self) -> Arc<Lesson> {
        self.lesson.get_value()
    }

    pub fn index(self) -> usize {
        self.visit.get()
    }

    fn current<T>(self, read: impl FnOnce(usize, &Part) -> T) -> T {
        let lesson = self.lesson();
        let parts: Vec<_> = lesson.parts().collect();
        let (step, part) = parts[self.index()];
        read(step, part)
    }

    pub fn part(self) -> Part {
        self.current(|_, part| part.clone())
    }

    pub fn step(self) -> usize {
        self.current(|step, _| step)
    }

    pub fn id(self) -> String {
        self.lesson().part_ids().swap_remove(self.index())
    }

    pub fn is_last(self) -> bool {
        self.index() + 1 == self.lesson().parts().count()
    }

    pub fn may_go_on(self) -> bool {
        let was_done = || self.saved.progress.with(|progress| progress.is_done(&self.lesson().id, &self.id()));
        self.solved.get() || presenter_mode::is_on() || was_done()
    }

    pub fn go(self, index: usize) {
        self.turn_to(index, false);
    }

    /// A presenter first goes back to the question whose answer is showing.
    pub fn back(self) {
        let is_answered = self.part().activity.is_some() && (self.solved.get() || self.show.is_on());
        self.go(self.index().saturating_sub(usize::from(!(presenter_mode::is_on() && is_answered))));
    }

    pub fn next(self) {
        if !self.may_go_on() {
            return;
        }
        self.show.finish();
        self.turn_to(self.index() + 1, true);
    }

    /// The board that the learner has solved this part on.
    fn solved_board(self) -> Option<Shell> {
        if !self.solved.get() || !self.has_board.get() {
            return None;
        }
        let rests = self.part().rest;
        Some(self.play.peek(|session| if rests { ahead(session.shell()) } else { session.shell().clone() }))
    }

    fn note_place(self) {
        self.saved.edit(|progress| progress.go_to(&self.lesson().id, &self.id()));
        // Otherwise a reload would lead back to the link's part.
        if let Some(address) = self.plain_address.try_update_value(Option::take).flatten() {
            route::replace_address(&address);
        }
    }

    /// The current part stays on the screen while the next one is set up.
    fn turn_to(self, index: usize, keeps_board: bool) {
        let lesson = self.lesson();
        let asking = self.for_this_visit();
        self.play.enqueue(Box::pin(async move {
            // An earlier click has turned the page meanwhile.
            if asking.is_outdated() {
                return;
            }
            let start = lesson.setting_up(index, BOARD_SEED).await;
            untrack(|| {
                let own = if keeps_board { self.solved_board() } else { None };
                self.leave_work();
                self.enter(index, start, own);
                self.note_place();
            });
            dom::focus_soon(&["main h1"]);
        }));
    }

    /// `previous` is the learner's board from the part before. It is kept if this part still works on it.
    pub(super) fn enter(self, index: usize, start: PartStart, previous: Option<Shell>) {
        self.show.stop();
        self.visits.update_value(|visits| *visits += 1);
        self.visit.set(index);
        let part = self.part();
        let play = self.play;
        let (mut authors, mut news) = match start {
            Ok(authors) => (authors, Message::default()),
            Err(problem) => (None, msg!("player-faulty-part", problem = problem.message)),
        };
        if let (Some(kubernetes), Some(usual)) = (self.saved.assigned_version(), &mut authors) {
            match self.lesson().start_on(kubernetes, index, usual) {
                Some(start) => *usual = start,
                None => news = msg!("assignment-stays-on", version = usual.cluster.kubernetes().short_name()),
            }
        }
        let stored = self.stored_work(authors.as_ref());
        let mut own = None;
        if let (Some(previous), Some(authors)) = (previous, &authors)
            && part.scene.is_none()
            && stored.board.is_none()
        {
            own = part.carry_on(previous, authors);
            if own.is_none() {
                news = msg!("player-board-afresh");
            }
        }
        let own = own.or_else(|| stored.own_start.clone());
        self.work.has_own_start.set_value(own.is_some());
        match (&own, &authors) {
            (Some(own), _) => {
                play.replace(own.clone(), msg!("player-next-part"));
                play.forget_past();
            }
            (None, Some(authors)) => play.restart(authors.clone()),
            (None, None) => {}
        }
        self.has_board.set(authors.is_some());
        self.start.set(own.or(authors));
        self.configure_board(&part);
        play.say(news, false);
        self.hold_clock();
        self.shows_hint.set(false);
        self.shows_editor.set(false);
        play.dialogs.is_console_open.set(false);
        self.solved.set(false);
        self.is_revealed.set(false);
        self.resume(stored);
        if part.activity.is_none() {
            self.for_this_visit().solve();
        }
    }

    fn configure_board(self, part: &Part) {
        let play = self.play;
        play.set_up_for(part);
        play.can_edit.set(part.palette);
        play.put_back();
        play.clock.speed.set(part.speed.unwrap_or(1).clamp(1, 60));
        play.is_read_only.set(part.is_question());
        self.may_look.set(part.inspect);
        play.marks
            .marked
            .set(matches!(part.activity, Some(Activity::Mark(_) | Activity::Lands(_))).then(Default::default));
        play.marks.only_one.set(matches!(part.activity, Some(Activity::Lands(_))));
        play.marks.judged.set(Vec::new());
    }

    /// Nobody should lose to a countdown while reading about it.
    fn hold_clock(self) {
        let is_due = self.play.peek(|session| session.cluster().next_due().is_some());
        let waits = is_due && matches!(self.part().activity, Some(Activity::Task(_) | Activity::Watch(_)));
        self.waits.set(waits);
        self.play.clock.paused.set(waits);
        if waits {
            self.play.say(msg!("player-clock-held"), false);
        }
    }

    pub fn for_this_visit(self) -> Player {
        Player { own_visit: Some(self.visits.get_value()), ..self }
    }

    /// Whether the page was opened on this part.
    pub(super) fn is_first_visit(self) -> bool {
        self.visits.get_value() == 1
    }

    pub(super) fn is_outdated(self) -> bool {
        self.own_visit.is_some_and(|own| own != self.visits.get_value())
    }

    pub fn unsolve(self) {
        if !self.is_outdated() {
            self.solved.set(false);
        }
    }

    pub fn solve(self) {
        if self.is_outdated() {
            return;
        }
        self.solved.set(true);
        if self.part().activity.is_some() {
            brief::reveal_result_soon(".outcome");
            // On a short screen the terminal has hidden the result and the way on.
            if dom::find("[data-short] .console.open").is_some() {
                self.play.dialogs.is_console_open.set(false);
                dom::focus_soon(&[".task .next"]);
            }
        }
        self.shows_hint.set(false);
        if self.part().task().is_some() {
            self.log_hints(0);
        }
        self.saved.edit(|progress| progress.finish(&self.lesson().id, &self.id()));
        if self.is_last() && self.saved.is_stored() {
            host::ask_to_persist();
        }
    }

    /// Ends a question: the board plays what was asked about.
    pub fn reveal(self, script: &str) {
        let rest = self.part().rest;
        self.play.is_read_only.set(false);
        self.show.start_at_once(cues(script, rest), rest);
        self.solve();
    }

    pub fn reset(self) {
        self.show.stop();
        if let Some(start) = self.start.get() {
            self.play.reset(start);
        }
        self.start.notify();
        self.is_revealed.set(false);
        self.solved.set(self.part().activity.is_none());
        self.hold_clock();
    }

    /// The goals and the happenings stay behind.
    pub fn open_in_playground(self, from: Play) {
        let mut shell = from.peek(|session| session.shell().clone());
        shell.cluster.set_observer(None);
        let source = msg!("player-step-of", lesson = self.lesson().title());
        let Some(sandbox) = COMMON.loaded().map(|common| (common.open_in_playground)(shell, source)) else { return };
        sandbox.layout.domain_label.set(from.layout.domain_label.get());
        sandbox.layout.watched.set(from.layout.watched.get());
        sandbox.clock.paused.set(from.clock.paused.get());
        sandbox.add_to_rack(&from.rack.get());
    }
}
