//! Exam practice: a task, the terminal and the editor.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Drills, crumbs, report::report, room};
use crate::{
    course::{
        BOARD_SEED,
        drills::{
            Best, Mode, Seed,
            exam::{self, Finding, TASKS, Task},
        },
    },
    ui::{clock::Clock, console::Console, dom, play::Play, playground::undo_button, present, prose::prose, words},
};

/// One exam as far as it has come.
#[derive(Clone, Copy)]
pub struct Sitting {
    pub tasks: StoredValue<Arc<Vec<(Task, Play)>>>,
    pub at: RwSignal<usize>,
    /// For each task, while the report is shown.
    pub findings: RwSignal<Option<Vec<Vec<Finding>>>>,
    /// Once it is, the model solutions are out, and no later score is a record.
    is_handed_in: StoredValue<bool>,
}

/// Keeps the latest sitting, so that a look at another page loses nothing.
#[derive(Clone, Copy)]
pub struct Desk {
    owner: StoredValue<Owner>,
    latest: StoredValue<Option<(Seed, Sitting, Owner)>>,
}

impl Desk {
    pub fn new() -> Desk {
        Desk { owner: StoredValue::new(Owner::new()), latest: StoredValue::default() }
    }

    pub fn unfinished(self) -> Option<Seed> {
        self.latest.get_value().filter(|(_, sitting, _)| !sitting.is_handed_in.get_value()).map(|(seed, ..)| seed)
    }

    pub fn sitting(self, seed: &Seed) -> Result<Sitting, String> {
        if let Some((_, sitting, _)) = self.latest.get_value().filter(|(own, ..)| own == seed) {
            return Ok(sitting);
        }
        let (tasks, owner) = (exam::paper(seed.number(), BOARD_SEED)?, self.owner.with_value(Owner::child));
        let with_play = |task: Task| {
            let play = Play::new(task.start.clone(), false);
            (task, play)
        };
        let sitting = owner.with(|| Sitting {
            tasks: StoredValue::new(Arc::new(tasks.into_iter().map(with_play).collect())),
            at: RwSignal::default(),
            findings: RwSignal::default(),
            is_handed_in: StoredValue::default(),
        });
        // The screen of the last sitting is still in the page, and needs its signals until it has gone.
        let last = self.latest.try_update_value(|latest| latest.replace((seed.clone(), sitting, owner))).flatten();
        request_animation_frame(move || drop(last));
        Ok(sitting)
    }
}

impl Sitting {
    pub fn go(self, index: usize) {
        self.at.set(index);
        self.findings.set(None);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(&["main h1"]);
    }

    fn hand_in(self, drills: Drills) {
        let grade = |(task, play): &(Task, Play)| play.peek(|session| task.grade(session.shell()));
        let findings: Vec<Vec<Finding>> = self.tasks.get_value().iter().map(grade).collect();
        if !self.is_handed_in.get_value() {
            let passed = findings.iter().filter(|findings| exam::is_passed(findings)).count();
            drills.stored.edit(|record| record.note_score(Best::Exam, passed as u32));
        }
        self.is_handed_in.set_value(true);
        self.findings.set(Some(findings));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(&["main h1"]);
    }
}

pub fn exam(drills: Drills, sitting: Sitting, seed: Seed) -> AnyView {
    words::start_in_kubernetes();
    let screen = move || match (sitting.findings.get(), sitting.at.get()) {
        (Some(findings), _) => untrack(|| report(sitting, findings, seed.clone())),
        (None, index) => untrack(|| task(drills, sitting, index, seed.clone())),
    };
    screen.into_any()
}

fn task(drills: Drills, sitting: Sitting, index: usize, seed: Seed) -> AnyView {
    let tasks = sitting.tasks.get_value();
    let Some((task, play)) = tasks.get(index).cloned() else { return ().into_any() };
    let tab = |(other, (_, play)): (usize, &(Task, Play))| {
        let play = *play;
        let is_begun = move || play.session(|session| session.can_undo());
        view! {
            <button
                type="button"
                class:begun=is_begun
                aria-label=move || format!("Task {}{}", other + 1, if is_begun() { ", begun" } else { "" })
                aria-current=(other == index).then_some("step")
                on:click=move |_| sitting.go(other)
            >
                {other + 1}
            </button>
        }
    };
    let (solution, is_solved) = (StoredValue::new((task.start.clone(), task.solution.clone())), RwSignal::new(false));
    let solve = Callback::new(move |()| {
        let (start, script) = solution.get_value();
        // With the solutions out, no later score is a record.
        sitting.is_handed_in.set_value(true);
        play.reset(start);
        play.run(&script);
        is_solved.set(true);
    });
    let notes = Callback::new(move |()| format!("## Answer\n\n```yaml\n{}\n```", solution.get_value().1));
    let is_last = index + 1 == TASKS;
    view! {
        <main class="drill exam">
            <div class="card ask">
                <div class="ask-head">{crumbs(format!("Task {} of {TASKS}", index + 1))} {room::share(Mode::Exam, seed)}</div>
                <nav class="tasks" aria-label="Tasks">{tasks.iter().enumerate().map(tab).collect_view()}</nav>
                <h1 tabindex="-1">{task.title}</h1>
                {prose(&task.brief)}
                <p class="small-print">"Each task has a cluster of its own. Any route counts: only the final state is graded, once the cluster has come to rest."</p>
                {present::reveal_button("Play the solution", Signal::derive(move || !is_solved.get()), solve)}
                <div class="buttons">
                    {move || (present::is_on() && index > 0).then(|| view! { <button type="button" class="button back" on:click=move |_| sitting.go(index - 1)>"Back"</button> })}
                    <button type="button" class="button" class:primary=is_last class:next=is_last on:click=move |_| sitting.hand_in(drills)>"Hand in all five"</button>
                    {(!is_last).then(|| view! { <button type="button" class="button primary next" on:click=move |_| sitting.go(index + 1)>"Next task"</button> })}
                </div>
            </div>
            <div class="stage">
                <div class="exam-tools">
                    {undo_button(play)}
                    <button type="button" class="button" on:click=move |_| play.reset(task.start.clone())>"Reset"</button>
                    <Clock play />
                </div>
                <Console play />
            </div>
            {present::notes(notes)}
        </main>
    }
    .into_any()
}
