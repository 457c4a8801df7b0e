//! "Make this an exercise": where the learner starts, what they must reach, what they are told, and the handout.

use std::{cell::Cell, sync::Arc};

use leptos::prelude::*;

use super::{
    Handout, Library, SLICE_MS, handout, is_working,
    opening::faults,
    scene::{consent, paste_caution},
    tick,
};
use crate::{
    course::{Custom, problems},
    exchange::{
        authoring::{Draft, ExerciseForm, Offer, private_in},
        link,
    },
    kubectl::Shell,
    session::Move,
    ui::{
        board::play::Play,
        platform::{dom, worker::Worker},
        widgets::{dialog, prose::inline, vocabulary::t},
    },
};

const TITLE: &str = "Make this an exercise";
const MAX_SHOWN_MOVE_LENGTH: usize = 90;

thread_local! {
    /// The scene for which the texts were typed, and its version if an exercise has been made with them.
    static TYPED_FOR: Cell<(u64, Option<u64>)> = const { Cell::new((0, None)) };
}

/// The texts outlast the dialog, so that a look at the board or a trial loses nothing. A new exercise starts blank.
fn typed_texts(play: Play) -> RwSignal<[String; 4]> {
    let (scene, version) = play.peek(|session| (session.scene(), session.cluster().version()));
    let (typed_scene, made_at) = TYPED_FOR.get();
    let is_same = typed_scene == scene && made_at.is_none_or(|made_at| made_at == version);
    if !is_same {
        TYPED_FOR.set((scene, None));
    }
    let kept = play.drafts.with_untracked(|drafts| drafts.exercise.clone());
    let typed = RwSignal::new(if is_same { kept } else { Default::default() });
    Effect::new(move || {
        let texts = typed.get();
        play.drafts.update(|drafts| drafts.exercise = texts);
    });
    typed
}

#[derive(Clone, Copy)]
struct Desk {
    play: Play,
    moves: StoredValue<Vec<Move>>,
    /// The index of the learner's first move.
    start: RwSignal<usize>,
    includes_private: RwSignal<bool>,
    draft: RwSignal<Result<Arc<Draft>, String>>,
    picked: RwSignal<Vec<bool>>,
    /// The title, the story, the hint and the moral.
    typed: RwSignal<[String; 4]>,
    /// What the checker has made of it. Any change takes this away.
    made: RwSignal<Option<Result<Custom, Vec<String>>>>,
    drafter: Worker,
    checker: Worker,
}

impl Desk {
    fn work_out(self, end: Shell) {
        let (start, hides, domains) =
            (self.start.get(), !self.includes_private.get(), self.play.domains.get_untracked());
        let moves = self.moves.with_value(|moves| moves[start..].to_vec());
        self.unmake();
        self.drafter.start(Box::pin(async move {
            let draft = Draft::of(&moves, &end, domains.as_deref(), hides).await;
            let offers = draft.as_ref().map_or(&[][..], |draft| &draft.offers);
            // The author's ticks stand for as long as the same goals are on offer.
            let is_same =
                |old: &Arc<Draft>| old.offers.iter().map(|one| &one.text).eq(offers.iter().map(|one| &one.text));
            if !self.draft.with_untracked(|old| old.as_ref().is_ok_and(is_same)) {
                self.picked.set(offers.iter().map(|offer| offer.is_suggested).collect());
            }
            self.draft.set(draft.map(Arc::new));
        }));
    }

    fn unmake(self) {
        self.checker.cancel();
        self.made.set(None);
    }

    fn check(self) {
        if self.drafter.is_busy() {
            return;
        }
        let ([title, story, hint, moral], rack) = (self.typed.get(), self.play.rack.get());
        let (picked, domains, watched) = (self.picked.get(), self.play.domains.get(), self.play.watched.get());
        let form =
            ExerciseForm { title, story, hint, moral, picked, keys: rack.keys, taints: rack.taints, domains, watched };
        let text = self.draft.get().and_then(|draft| draft.lesson(&form).ok_or("Tick at least one goal.".into()));
        self.unmake();
        self.checker.start(Box::pin(async move {
            let made = checked(text).await;
            if made.is_ok() {
                TYPED_FOR.set(self.play.peek(|session| (session.scene(), Some(session.cluster().version()))));
            }
            self.made.set(Some(made));
            dom::focus_soon(&[".made"]);
        }));
        dom::reveal_soon(".exercise > .working");
    }
}

async fn checked(text: Result<String, String>) -> Result<Custom, Vec<String>> {
    let text = text.map_err(|why| vec![why])?;
    let found = problems(&text).await;
    if found.is_empty() { Custom::read(&text).map_err(|why| vec![why]) } else { Err(found) }
}

pub fn dialog(play: Play, close: impl Fn() + Copy + 'static) -> AnyView {
    let (moves, end) = play.peek(|session| (session.moves(), session.shell().clone()));
    if moves.is_empty() {
        return dialog::dialog(TITLE, close, introduction());
    }
    let desk = Desk {
        play,
        start: RwSignal::new(moves.len() - 1),
        moves: StoredValue::new(moves),
        includes_private: RwSignal::default(),
        draft: RwSignal::new(Err(String::new())),
        picked: RwSignal::default(),
        typed: typed_texts(play),
        made: RwSignal::default(),
        drafter: Worker::new(SLICE_MS, SLICE_MS),
        checker: Worker::new(SLICE_MS, SLICE_MS),
    };
    Effect::new(move || desk.work_out(end.clone()));
    let [is_drafting, is_checking] = [desk.drafter, desk.checker].map(is_working);
    let stop_drafting = Callback::new(move |()| {
        desk.drafter.cancel();
        desk.draft.set(Err("Cancelled. Pick another first move, or open this dialog again.".into()));
        dom::focus_soon(&[".moves :checked"]);
    });
    let stop_checking = Callback::new(move |()| {
        desk.unmake();
        dom::focus_soon(&[".exercise .buttons .primary"]);
    });
    let goals = move || match desk.draft.get() {
        _ if is_drafting.get() => desk.drafter.gauge(stop_drafting),
        Ok(draft) => offers(desk, &draft),
        Err(why) => view! { <p class="problem" role="status">{why}</p> }.into_any(),
    };
    let private = Memo::new(move |_| private_in(desk.moves.read_value().get(desk.start.get()..)?));
    let hint = move || desk.draft.with(|draft| draft.as_ref().map(|draft| draft.usual_hint()).unwrap_or_default());
    let entry = move |index: usize, label: &'static str, usual: Signal<String>| {
        let edit = move |event| {
            desk.typed.update(|typed| typed[index] = event_target_value(&event));
            desk.unmake();
        };
        let text = desk.typed.with_untracked(|typed| typed[index].clone());
        let field = match index {
            0 => view! { <input type="text" maxlength="80" placeholder=usual value=text on:input=edit /> }.into_any(),
            _ => view! { <textarea rows="2" maxlength="4000" placeholder=usual prop:value=text on:input=edit /> }
                .into_any(),
        };
        view! { <label class="labelled"><span>{label}</span> {field}</label> }
    };
    let usual = |text: &str| Signal::stored(text.to_string());
    let body = view! {
        <div class="sharing exercise">
            <fieldset>
                <legend>"1. Where does the learner take over?"</legend>
                <p class="small-print">"Pick their first move. What came before it is set up for them; the rest is your solution."</p>
                {moves_view(desk)}
            </fieldset>
            <fieldset>
                <legend>"2. What must they reach?"</legend>
                {goals}
            </fieldset>
            <fieldset>
                <legend>"3. What are they told?"</legend>
                {entry(0, "Title", usual(ExerciseForm::TITLE))}
                {entry(1, "The task", usual(ExerciseForm::STORY))}
                {entry(2, "A hint", Signal::derive(hint))}
                {entry(3, "Once it is solved", usual(ExerciseForm::MORAL))}
            </fieldset>
            {paste_caution(play)}
            {move || private.get().map(|what| consent(&what, desk.includes_private))}
            <div class="buttons"><button type="button" class="button primary" aria-disabled=move || is_drafting.get().to_string() on:click=move |_| desk.check()>"Check it and share"</button></div>
            {move || is_checking.get().then(|| desk.checker.gauge(stop_checking))}
            {move || desk.made.get().map(|made| untrack(|| outcome(made)))}
        </div>
    };
    dialog::dialog(TITLE, close, body.into_any())
}

fn introduction() -> AnyView {
    view! {
        <div class="sharing">
            <p>"An exercise is made from what you do here, and you have made no move in this scene yet."</p>
            <ol class="recipe">
                <li>{t("Set up a problem: add trays, lock a stall, take one offline.")}</li>
                <li>"Solve it, on the board or in the terminal."</li>
                <li>"Come back here. You pick the goals from what you reached, and get a link and a file."</li>
            </ol>
        </div>
    }
    .into_any()
}

fn moves_view(desk: Desk) -> AnyView {
    let row = move |(index, one): (usize, &Move)| {
        let mut line: String =
            one.command.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_SHOWN_MOVE_LENGTH).collect();
        line.extend((line.chars().count() == MAX_SHOWN_MOVE_LENGTH).then_some('…'));
        let is_solution = move || index >= desk.start.get();
        view! {
            <label class="ticking" class:solution=is_solution>
                <input type="radio" name="first-move" prop:checked=move || desk.start.get() == index on:change=move |_| desk.start.set(index) />
                <code>{line}</code> <small>{move || if is_solution() { "solution" } else { "set-up" }}</small>
            </label>
        }
    };
    let rows = desk.moves.with_value(|moves| moves.iter().enumerate().map(row).collect_view());
    view! { <div class="moves"><div>{rows}</div></div> }.into_any()
}

fn offers(desk: Desk, draft: &Draft) -> AnyView {
    let ticks = |are_kept: bool| {
        let own = draft.offers.iter().enumerate().filter(|(_, offer)| offer.breach.is_some() == are_kept);
        let one = |(index, offer): (usize, &Offer)| {
            let set = Callback::new(move |is_on| {
                desk.picked.update(|picked| picked.get_mut(index).into_iter().for_each(|picked| *picked = is_on));
                desk.unmake();
            });
            tick(
                Signal::derive(move || desk.picked.with(|picked| picked.get(index) == Some(&true))),
                set,
                inline(&offer.text),
            )
        };
        own.map(one).collect::<Vec<_>>()
    };
    let keeps = Some(ticks(true)).filter(|keeps| !keeps.is_empty());
    view! {
        <p class="small-print">"Any way to the ticked goals counts. What was only the luck of a tie is not offered."</p>
        {ticks(false)}
        {keeps.map(|keeps| view! { <h3>"To rule out short cuts, what must stay true on the way?"</h3> {keeps} })}
    }
    .into_any()
}

fn outcome(made: Result<Custom, Vec<String>>) -> AnyView {
    let library = expect_context::<Library>();
    let content = match made {
        Err(found) => {
            view! { <div class="verdict-box bad"><p>"It is not ready yet."</p> {faults(&found)}</div> }.into_any()
        }
        Ok(custom) => {
            let ways = handout(Handout {
                fragment: link::lesson_link(&custom.text),
                file: Some(custom.file()),
                embed: Some(custom.lesson.title.clone()),
            });
            let address = format!("#/learn/{}", custom.lesson.id);
            view! {
                <div class="verdict-box">
                    <p>"It holds: the goals are unmet at the start, and your solution meets them under four ways of breaking ties."</p>
                    <a class="button" href=address on:click=move |_| library.keep(&custom)>"Try it as a learner"</a>
                </div>
                {ways}
            }
            .into_any()
        }
    };
    view! { <div class="made sharing" tabindex="-1">{content}</div> }.into_any()
}
