//! A round of questions, each on the board.

use leptos::prelude::*;

use super::{Drills, answer::Answer, crumbs, menu, room};
use crate::{
    api::{Json, object},
    course::BOARD_SEED,
    drills::{
        Link, Round,
        questions::{AnswerForm, Grade, Id, Question, Topic},
        speaker_notes,
    },
    ui::{
        board::{Board, play::Play},
        pages::playground,
        platform::{attempts::Slot, dom, presenter_mode},
        widgets::{
            icons::{Icon, icon},
            presenter,
            prose::{inline, prose},
            vocabulary::t,
        },
    },
};

#[derive(Clone, Copy, Default)]
struct Tally {
    asked: u32,
    right: u32,
    streak: u32,
}

#[derive(Clone, Copy)]
struct Quiz {
    drills: Drills,
    link: StoredValue<Link>,
    round: StoredValue<Round>,
    current: RwSignal<Option<Id>>,
    tally: RwSignal<Tally>,
    slot: StoredValue<Slot>,
    /// The stored answer to the current question, until its view takes it up.
    stored_answer: StoredValue<Json>,
}

pub fn quiz(drills: Drills, round: Round, link: Link) -> AnyView {
    let first_link = match link.clone() {
        Link::Shared(mode, seed, _) => Link::Shared(mode, seed, 1),
        other => other,
    };
    let slot = Slot::for_tab(drills.saved, first_link.to_string().trim_start_matches("#/"));
    let stored = slot.read();
    let resumed = round.resumed(&stored["round"]);
    let quiz = Quiz {
        drills,
        link: StoredValue::new(link),
        current: RwSignal::new(resumed.as_ref().and_then(Round::current)),
        round: StoredValue::new(resumed.unwrap_or(round)),
        tally: RwSignal::default(),
        slot: StoredValue::new(slot),
        stored_answer: StoredValue::default(),
    };
    if quiz.current.get().is_some() {
        let count = |name: &str| stored[name].count().clamp(0, i32::MAX.into()) as u32;
        quiz.tally.set(Tally { asked: count("asked"), right: count("right"), streak: count("streak") });
        quiz.stored_answer.set_value(stored["answer"].clone());
    } else {
        quiz.draw();
    }
    let screen = move || match quiz.current.get() {
        Some(id) => untrack(|| id.question(BOARD_SEED).map_or_else(super::trouble, |question| quiz.ask(id, question))),
        None => nothing_missed(),
    };
    screen.into_any()
}

impl Quiz {
    fn draw(self) {
        let record = self.drills.stored.record.get_untracked();
        self.current.set(self.round.try_update_value(|round| round.next(&record)).flatten());
    }

    fn store(self, answer: Json) {
        let Tally { asked, right, streak } = self.tally.get_untracked();
        self.slot.read_value().write(object! {
            "round" => self.round.with_value(Round::tree),
            "asked" => i64::from(asked),
            "right" => i64::from(right),
            "streak" => i64::from(streak),
            "answer" => answer,
        });
    }

    fn next(self) {
        self.slot.read_value().write(Json::Null);
        self.draw();
        if let Link::Shared(mode, seed, _) = self.link.get_value() {
            self.drills.note_place(&Link::Shared(mode, seed, self.round.with_value(Round::number)));
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon(&["main h1"]);
    }

    /// Gives news of a new level, if there is one.
    fn note(self, id: Id, right: bool) -> Option<String> {
        let level = || self.drills.stored.record.with_untracked(|record| record.level(id.topic));
        let before = level();
        self.drills.stored.edit(|record| record.note_answer(id, right));
        self.tally.update(|tally| {
            tally.asked += 1;
            tally.right += u32::from(right);
            tally.streak = if right { tally.streak + 1 } else { 0 };
        });
        match self.link.get_value() {
            Link::Shared(..) if !right => Some("It is kept for you under “Retry missed”.".into()),
            _ if !right => Some("This one will come back.".into()),
            Link::Own(_) if level() > before => Some(format!("You have reached level {}.", level())),
            _ => None,
        }
    }

    fn ask(self, id: Id, question: Question) -> AnyView {
        let play = Play::new(question.scene.clone(), false);
        play.frozen.set(true);
        play.speed.set(question.speed);
        play.domains.set(question.domains.map(|(label, _)| label.into()));
        play.marks.marked.set(matches!(question.form, AnswerForm::Mark(_)).then(Default::default));
        let (ask, facts, answer) = (question.ask.clone(), prose(&question.facts), Answer::new(play, &question.form));
        let (question, news) = (StoredValue::new(question), StoredValue::new(None));

        let show_result = move || {
            let Question { form, reveal, domains, .. } = question.get_value();
            let right = answer.settle(&form);
            play.frozen.set(false);
            play.watched.set(domains.map(|(_, app)| app.into()));
            play.run_now(&reveal);
            if id.topic == Topic::Fault {
                play.say("The board now shows it with the fault put right.", false);
            }
            right
        };
        let check = Callback::new(move |()| {
            let right = show_result();
            news.set_value((!answer.is_revealed.get()).then(|| self.note(id, right)).flatten());
            dom::focus_soon(&[".answer .next"]);
        });
        // An answer that was checked before a reload has been counted already.
        let stored = self.stored_answer.try_update_value(std::mem::take).unwrap_or_default();
        answer.enter(&stored);
        if stored["checked"].is_true() {
            show_result();
        }
        Effect::new(move || self.store(answer.tree()));
        let feedback = move || {
            let moral = question.with_value(|own| own.moral);
            answer.grade.get().map(|grade| feedback(grade, answer.is_revealed.get(), moral, news.get_value()))
        };
        let reveal = Callback::new(move |()| {
            question.with_value(|own| answer.fill(&own.form));
            check.run(());
        });
        let explore = move |_| {
            if let Some(sandbox) = playground::open_with(question.get_value().scene, "a drill") {
                sandbox.domains.set(play.domains.get());
                sandbox.watched.set(play.watched.get());
            }
        };
        let onward = move || {
            view! {
                <div class="buttons">
                    <button type="button" class="button" on:click=explore>"Open in the playground"</button>
                    <button type="button" class="button primary next" on:click=move |_| self.next()>"Next question"</button>
                </div>
            }
        };
        view! {
            <main class="drill" data-topic=id.topic.id() class:open=play.frozen>
                <div class="card ask">{self.head(id)} <h1 tabindex="-1">{t(ask)}</h1> {facts}</div>
                <div class="stage">
                    <Board play />
                    <section class="card answer" aria-label="Your answer">
                        {question.with_value(|own| answer.controls(&own.form, check))}
                        {presenter::reveal_button("Reveal the answer", Signal::derive(move || answer.is_open()), reveal)}
                        <div role="status">{feedback}</div>
                        {move || answer.grade.with(Option::is_some).then(onward)}
                    </section>
                </div>
                {presenter::notes(Callback::new(move |()| question.with_value(speaker_notes::for_drill)))}
            </main>
        }
        .into_any()
    }

    fn head(self, id: Id) -> AnyView {
        let (number, is_again) = self.round.with_value(|round| (round.number(), round.is_second_chance()));
        let place = if is_again { "Second chance".into() } else { format!("Question {number}") };
        let share = match self.link.get_value() {
            Link::Shared(mode, seed, _) => room::share(mode, seed),
            _ => ().into_any(),
        };
        let earlier = match self.link.get_value() {
            Link::Shared(mode, seed, _) if number > 1 => Some(Link::Shared(mode, seed, number - 1).to_string()),
            _ => None,
        };
        let back = move || {
            earlier
                .clone()
                .filter(|_| presenter_mode::is_on())
                .map(|link| view! { <a class="back tally" href=link>"Previous question"</a> })
        };
        let tally = move || match self.tally.get() {
            Tally { asked: 0, .. } => String::new(),
            Tally { asked, right, streak: ..2 } => format!("{right} of {asked} right"),
            Tally { asked, right, streak } => format!("{right} of {asked} right · {streak} in a row"),
        };
        view! {
            <div class="ask-head">{crumbs(place)} {share}</div>
            <div class="ask-head">{menu::level(id.level)} {back} <span class="tally">{tally}</span></div>
        }
        .into_any()
    }
}

fn feedback(Grade { right, reasons }: Grade, is_revealed: bool, moral: &str, news: Option<String>) -> AnyView {
    view! {
        <div class="ruling" class:bad=!right>
            {icon(Icon::verdict(right))}
            <div>
                <p hidden=is_revealed><strong>{if right { "Right. " } else { "Not quite. " }}</strong> {news}</p>
                {reasons.iter().map(|reason| view! { <p>{inline(reason)}</p> }).collect_view()}
            </div>
        </div>
        <p class="moral">{icon(Icon::Bulb)} <span>{inline(moral)}</span></p>
    }
    .into_any()
}

fn nothing_missed() -> AnyView {
    view! {
        <main class="reading">
            <h1 tabindex="-1">"Nothing is left to retry"</h1>
            <p>"A question that you miss waits here until you get it right."</p>
            <p><a class="button primary" href="#/drills">"See all drills"</a></p>
        </main>
    }
    .into_any()
}
