//! A round of questions, each on the board.

use leptos::prelude::*;

use super::{Drills, answer::Answer, menu, room, top_row};
use crate::{
    api::{Json, object},
    course::BOARD_SEED,
    drills::{
        Link, Round,
        questions::{AnswerForm, Grade, Id, Question, Topic},
        speaker_notes,
    },
    exchange::class::assignment::{Item, MAX_QUESTIONS},
    text::{Message, msg},
    ui::{
        pages::playground,
        platform::{attempts::Slot, dom, presenter_mode},
        play::{Board, Play},
        widgets::{
            brief::{brief, reveal_result_soon},
            icons::{Icon, icon},
            presenter,
            prose::{inline, prose},
            text::{t, text, worded},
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
        Some(id) => {
            untrack(|| id.question(BOARD_SEED).map_or_else(super::error_page, |question| quiz.ask(id, question)))
        }
        None => super::dead_end(msg!("drills-nothing-missed-title"), msg!("drills-nothing-missed"), None),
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
        dom::focus_soon(&["main h1"]);
    }

    /// Counts the answer. Returns what follows from it, if anything: the question will come back, or the level rose.
    fn count_answer(self, id: Id, right: bool) -> Option<Message> {
        let level = || self.drills.stored.record.with_untracked(|record| record.level(id.topic));
        let before = level();
        self.drills.stored.edit(|record| record.note_answer(id, right));
        self.tally.update(|tally| {
            tally.asked += 1;
            tally.right += u32::from(right);
            tally.streak = if right { tally.streak + 1 } else { 0 };
        });
        match self.link.get_value() {
            Link::Shared(..) if !right => Some(msg!("drills-miss-kept")),
            _ if !right => Some(msg!("drills-miss-returns")),
            Link::Own(_) if level() > before => Some(msg!("drills-new-level", level = level())),
            _ => None,
        }
    }

    /// Only the questions of a seed can be assigned, and only its first ones.
    fn log_answer(self, is_right: bool, choices: &[usize]) {
        let saved = self.drills.saved;
        let number = self.round.with_value(Round::number);
        if let Some(key) = saved.open_item.get_untracked().filter(|_| number <= MAX_QUESTIONS) {
            saved.log(|log| log.note_answer(&key, &number.to_string(), is_right, choices));
        }
    }

    /// The address of the checklist, if this is the last question that an assignment asks for.
    fn checklist_after_last(self) -> Option<String> {
        let saved = self.drills.saved;
        let assignment = saved.open_assignment().filter(|_| !presenter_mode::is_on())?;
        let Item::Drill { questions, .. } = assignment.item(&saved.open_item.get()?)? else { return None };
        (*questions == self.round.with_value(Round::number)).then(|| assignment.address())
    }

    fn ask(self, id: Id, mut question: Question) -> AnyView {
        let assigned = self.drills.saved.assigned_version().map(|kubernetes| question.scene_on(kubernetes));
        let stays_on_default = matches!(assigned, Some(None));
        if let Some(scene) = assigned.flatten() {
            question.scene = scene;
        }
        let play = Play::new(question.scene.clone(), false);
        if stays_on_default {
            play.say(msg!("assignment-stays-on", version = question.scene.cluster.kubernetes().short_name()), false);
        }
        let checklist = self.checklist_after_last();
        play.is_read_only.set(true);
        play.clock.speed.set(question.speed);
        play.layout.domain_label.set(question.domains.clone().map(|(label, _)| label));
        play.marks.marked.set(matches!(question.form, AnswerForm::Mark(_)).then(Default::default));
        let ask = text(&question.ask);
        let facts = prose(&question.facts);
        let answer = Answer::new(play, &question.form);
        let question = StoredValue::new(question);
        let news = StoredValue::new(None);

        let show_result = move || {
            let Question { form, reveal, domains, .. } = question.get_value();
            let right = answer.settle(&form);
            play.is_read_only.set(false);
            play.layout.watched.set(domains.map(|(_, app)| app));
            play.run_now(&reveal);
            if id.topic == Topic::Fault {
                play.say(msg!("drills-fault-repaired"), false);
            }
            right
        };
        let check = Callback::new(move |()| {
            let right = show_result();
            if !answer.is_revealed.get() {
                news.set_value(self.count_answer(id, right));
                self.log_answer(right, &question.with_value(|own| answer.choices(&own.form)));
            }
            reveal_result_soon(".moral");
            dom::focus_soon(&["main .next"]);
        });
        // An answer that was checked before a reload has been counted already.
        let stored = self.stored_answer.try_update_value(std::mem::take).unwrap_or_default();
        answer.enter(&stored);
        if stored["checked"].is_true() {
            show_result();
        }
        Effect::new(move || self.store(answer.tree()));
        let feedback = move || {
            let takeaway = question.with_value(|own| own.takeaway.clone());
            answer.grade.get().map(|grade| feedback(grade, answer.is_revealed.get(), takeaway, news.get_value()))
        };
        let reveal = Callback::new(move |()| {
            question.with_value(|own| answer.fill(&own.form));
            check.run(());
        });
        let explore = move |_| {
            let title = msg!("drills-opened-drill");
            let sandbox = playground::open_with(question.get_value().scene, title);
            sandbox.layout.domain_label.set(play.layout.domain_label.get());
            sandbox.layout.watched.set(play.layout.watched.get());
        };
        let is_open = Memo::new(move |_| answer.is_open());
        let buttons = move || match is_open.get() {
            true => untrack(|| question.with_value(|own| answer.buttons(&own.form, check))),
            false => view! {
                <button type="button" class="button" on:click=explore>
                    {t!("drills-open-in-playground")}
                </button>
                {self.onward(checklist.clone())}
            }
            .into_any(),
        };
        let content = view! {
            <div class="story">
                <h1 tabindex="-1">{ask}</h1>
                {facts}
            </div>
            <section class="answer" aria-label=t!("drills-your-answer")>
                {question.with_value(|own| answer.controls(&own.form, check))}
                {presenter::reveal_button(msg!("drills-reveal"), is_open.into(), reveal)}
                <div role="status">{feedback}</div>
            </section>
        };
        view! {
            <main class="play guided drill" data-topic=id.topic.id() class:open=play.is_read_only>
                <div class="card guide" class:answered=move || !is_open.get()>
                    {self.head(id)}
                    {brief(content.into_any())}
                    <div class="buttons bottom-bar">{buttons}</div>
                </div>
                <div class="stage">
                    <Board play />
                </div>
                {presenter::notes(Callback::new(move |()| question.with_value(speaker_notes::for_drill)))}
            </main>
        }
        .into_any()
    }

    fn onward(self, checklist: Option<String>) -> AnyView {
        match checklist {
            Some(address) => view! {
                <a class="button primary next" href=address>
                    {t!("assignment-to-checklist")}
                </a>
            }
            .into_any(),
            None => view! {
                <button type="button" class="button primary next" on:click=move |_| self.next()>
                    {t!("drills-next")}
                </button>
            }
            .into_any(),
        }
    }

    fn head(self, id: Id) -> AnyView {
        let number = self.round.with_value(Round::number);
        let is_again = self.round.with_value(Round::is_second_chance);
        let place = if is_again { msg!("drills-second-chance") } else { msg!("drills-question-number", number) };
        let share = match self.link.get_value() {
            Link::Shared(mode, seed, _) => room::share(mode, seed),
            _ => ().into_any(),
        };
        let earlier = match self.link.get_value() {
            Link::Shared(mode, seed, _) if number > 1 => Some(Link::Shared(mode, seed, number - 1).to_string()),
            _ => None,
        };
        let back = move || {
            let link = earlier.clone()?;
            presenter_mode::is_on().then(|| {
                view! {
                    <a class="back tally" href=link>
                        {t!("drills-previous")}
                    </a>
                }
            })
        };
        let tally = move || match self.tally.get() {
            Tally { asked: 0, .. } => String::new(),
            Tally { asked, right, streak: ..2 } => worded(&msg!("drills-tally", right, asked)),
            Tally { asked, right, streak } => worded(&msg!("drills-tally-streak", right, asked, streak)),
        };
        let progress = view! { <div class="ask-head">{menu::level(id.topic, id.level)} {back} <span class="tally">{tally}</span></div> };
        top_row(place, progress.into_any(), share)
    }
}

fn feedback(Grade { right, reasons }: Grade, is_revealed: bool, takeaway: Message, news: Option<Message>) -> AnyView {
    let verdict = if right { t!("drills-right") } else { t!("drills-wrong") };
    view! {
        <div class="ruling" class:bad=!right>
            {icon(Icon::verdict(right))}
            <div>
                <p hidden=is_revealed>
                    <strong>{verdict} " "</strong>
                    {news.map(text)}
                </p>
                {reasons.iter().map(|reason| view! { <p>{inline(reason)}</p> }).collect_view()}
            </div>
        </div>
        <p class="moral">{icon(Icon::Bulb)} <span>{inline(takeaway)}</span></p>
    }
    .into_any()
}
