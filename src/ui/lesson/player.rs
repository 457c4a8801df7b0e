//! Where the learner is in a lesson, and what moving on does to the board and to saved progress.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    course::{Activity, BOARD_SEED, Lesson, Part, kind_dev},
    kubectl::{Shell, parse_taint},
    ui::{
        dom,
        play::{Play, Rack},
        storage::Saved,
    },
    workspace::gesture::key_for,
};

#[derive(Clone, Copy)]
pub struct Player {
    lesson: StoredValue<Arc<Lesson>>,
    /// The index of the current part. It is set anew on each visit, also to the same part.
    pub visit: RwSignal<usize>,
    pub play: Play,
    pub saved: Saved,
    pub has_board: RwSignal<bool>,
    /// Whether the activity has been done on this visit.
    pub solved: RwSignal<bool>,
    pub shows_hint: RwSignal<bool>,
}

impl Player {
    pub fn open(lesson: Arc<Lesson>) -> Player {
        let saved = expect_context::<Saved>();
        let place = saved.progress.with_untracked(|progress| progress.place_in(&lesson));
        let player = Player {
            lesson: StoredValue::new(lesson),
            visit: RwSignal::new(place),
            play: Play::new(kind_dev(BOARD_SEED), false),
            saved,
            has_board: RwSignal::default(),
            solved: RwSignal::default(),
            shows_hint: RwSignal::default(),
        };
        untrack(|| player.enter(place, false));
        player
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

    pub fn may_go_on(self) -> bool {
        self.solved.get() || self.saved.progress.with(|progress| progress.is_done(&self.lesson().id, &self.id()))
    }

    pub fn go(self, index: usize) {
        self.turn_to(index, false);
    }

    pub fn next(self) {
        if self.may_go_on() {
            self.turn_to(self.index() + 1, self.solved.get());
        }
    }

    fn turn_to(self, index: usize, follows_on: bool) {
        self.enter(index, follows_on);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(&["main h1"]);
    }

    fn start(self) -> Option<Shell> {
        self.lesson().start_of(self.index(), BOARD_SEED).unwrap_or_else(|problem| {
            self.play.say(format!("This part of the lesson is faulty: {problem}"), true);
            None
        })
    }

    fn enter(self, index: usize, follows_on: bool) {
        self.visit.set(index);
        let (part, play, start) = (self.part(), self.play, self.start());
        self.has_board.set(start.is_some());
        match start {
            // The learner's own board goes on, unless it has strayed from what a question is about.
            Some(start) if follows_on && part.scene.is_none() && self.can_carry_on(&part, &start) => play.forget_past(),
            Some(start) => play.restart(start),
            None => {}
        }
        let taints = |texts: &[String]| texts.iter().filter_map(|text| parse_taint(text).ok()).collect::<Vec<_>>();
        play.rack.set(Rack { keys: taints(&part.keys).iter().map(key_for).collect(), locks: taints(&part.locks) });
        play.put_back();
        play.say("", false);
        play.speed.set(part.speed.unwrap_or(1).min(60));
        play.paused.set(false);
        play.frozen.set(part.is_question());
        play.marks.marked.set(matches!(part.activity, Some(Activity::Mark(_))).then(Default::default));
        play.marks.judged.set(Vec::new());
        self.shows_hint.set(false);
        self.solved.set(false);
        self.saved.edit(|progress| progress.go_to(&self.lesson().id, &self.id()));
        if part.activity.is_none() {
            self.solve();
        }
    }

    fn can_carry_on(self, part: &Part, start: &Shell) -> bool {
        let answers = |shell: &Shell, choice| crate::course::grading::choice(shell, choice).ok();
        match &part.activity {
            Some(Activity::Choose(choice)) => {
                self.play.peek(|session| answers(session.shell(), choice)) == answers(start, choice)
            }
            _ => !part.is_question(),
        }
    }

    pub fn solve(self) {
        self.solved.set(true);
        if !dom::is_narrow() && self.part().activity.is_some() {
            dom::reveal_soon(".task .end");
        }
        self.shows_hint.set(false);
        self.saved.edit(|progress| progress.finish(&self.lesson().id, &self.id()));
    }

    /// Ends a question: the board plays what was asked about.
    pub fn reveal(self, script: &str) {
        self.play.frozen.set(false);
        self.play.run(script);
        self.solve();
        dom::reveal_board_soon();
    }

    pub fn reset(self) {
        self.start().into_iter().for_each(|start| self.play.reset(start));
    }

    pub fn toggle_hint(self) {
        self.shows_hint.update(|shown| *shown = !*shown);
        dom::reveal_soon(".hint-box");
    }
}
