//! Checks a lesson that was just made, and then offers its link and its file.

use leptos::prelude::*;

use super::{Handout, Library, handout, problem_list, problems_in, title_of};
use crate::{
    course::Custom,
    exchange::link,
    text::{Message, msg},
    ui::{
        platform::{dom, worker::Worker},
        widgets::text::{t, worded},
    },
};

#[derive(Clone, Copy)]
pub struct Checker {
    worker: Worker,
    /// The finished lesson, or the problems with it.
    result: RwSignal<Option<Result<Custom, Vec<Message>>>>,
}

impl Checker {
    pub fn new() -> Checker {
        Checker { worker: Worker::default(), result: RwSignal::default() }
    }

    pub fn clear(self) {
        self.worker.cancel();
        self.result.set(None);
    }

    /// `text` is the lesson's, or a sentence that says why there is none.
    pub fn check(self, text: Result<String, Message>) {
        self.clear();
        self.worker.start(Box::pin(async move {
            let result = match text {
                Ok(text) => checked_lesson(&text).await,
                Err(why) => Err(vec![why]),
            };
            self.result.set(Some(result));
            dom::focus_soon(&[".made"]);
        }));
        dom::reveal_soon(".checking > .working");
    }

    /// A private lesson came from the doctor, so its author must know before it is stored. `more` draws further
    /// buttons for a lesson that holds.
    pub fn view(self, is_private: Signal<bool>, more: fn(Custom) -> AnyView) -> AnyView {
        let cancel = Callback::new(move |()| {
            self.clear();
            dom::focus_soon(&[".start-check"]);
        });
        let result = move |result: Result<Custom, Vec<Message>>| {
            let content = match result {
                Ok(custom) => finished(custom, is_private, more),
                Err(problems) => view! {
                    <div class="verdict-box bad">
                        <p>{t!("exercise-not-ready")}</p>
                        {problem_list(&problems)}
                    </div>
                }
                .into_any(),
            };
            view! {
                <div class="made sharing" tabindex="-1">
                    {content}
                </div>
            }
        };
        view! {
            <div class="checking">
                {self.worker.gauge(cancel)} {move || self.result.get().map(|own| untrack(|| result(own)))}
            </div>
        }
        .into_any()
    }
}

async fn checked_lesson(text: &str) -> Result<Custom, Vec<Message>> {
    let problems = problems_in(text).await;
    if !problems.is_empty() {
        return Err(problems);
    }
    Custom::read(text).map_err(|why| vec![why])
}

fn finished(custom: Custom, is_private: Signal<bool>, more: fn(Custom) -> AnyView) -> AnyView {
    let library = expect_context::<Library>();
    let links = handout(Handout {
        fragment: link::lesson_link(&custom.text),
        file: Some(custom.file()),
        embed: Some(title_of(&custom.lesson)),
    });
    let address = format!("#/learn/{}", custom.lesson.id);
    let label = move || worded(&if is_private.get() { msg!("exercise-store-and-try") } else { msg!("exercise-try") });
    let for_more = custom.clone();
    view! {
        <div class="verdict-box">
            <p>{t!("exercise-holds")}</p>
            <div class="buttons">
                <a class="button" href=address on:click=move |_| library.keep(&custom)>
                    {label}
                </a>
                {move || (!is_private.get()).then(|| more(for_more.clone()))}
            </div>
        </div>
        {links}
    }
    .into_any()
}
