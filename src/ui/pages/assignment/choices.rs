//! What a trainer can put into an assignment.

use leptos::{ev::SubmitEvent, prelude::*};

use super::editor::Editor;
use crate::{
    course::catalogue::{self, WORLDS},
    drills::{Mode, Seed},
    exchange::{
        class::assignment::{Item, MAX_QUESTIONS},
        link::Entry,
    },
    service,
    text::{Message, msg},
    ui::{
        dialogs::share::{Library, tick},
        pages::drills::fresh_seed,
        platform::dom::as_typed,
        widgets::{
            drill_choice::drill_choice,
            text::{t, text, worded},
        },
    },
};

const USUAL_QUESTIONS: u32 = 5;

pub fn all(editor: Editor) -> AnyView {
    let library = expect_context::<Library>();
    let headings = catalogue::headings();
    let worlds = WORLDS.iter().map(|world| {
        let own = headings.iter().filter(|heading| *heading.world == *world.id);
        let lessons = own.map(|heading| (Item::Lesson(Entry::Named(heading.id.clone())), heading.title()));
        group(editor, (world.title)(), lessons.collect())
    });
    let customs = move || {
        let all = library.customs();
        let lessons = all.iter().enumerate().map(|(index, custom)| {
            let title = custom.lesson.title();
            let is_earlier = all[index + 1..].iter().any(|later| later.has_title_of(custom));
            let label = if is_earlier { msg!("assign-earlier-copy", title) } else { title };
            (Item::Lesson(Entry::for_custom(custom.clone())), label)
        });
        group(editor, msg!("home-custom-lessons"), lessons.collect())
    };
    let levels =
        service::catalogue::headings().into_iter().map(|level| (Item::Level(level.id.to_string()), level.title()));
    view! {
        <div class="choosing">
            <div class="groups">
                {worlds.collect_view()} {group(editor, msg!("assign-levels"), levels.collect())} {customs}
            </div>
        </div>
        {drill_form(editor)}
    }
    .into_any()
}

fn group(editor: Editor, name: Message, items: Vec<(Item, Message)>) -> AnyView {
    if items.is_empty() {
        return ().into_any();
    }
    let checkbox = |(item, title): (Item, Message)| {
        let key = item.key();
        let is_chosen = Signal::derive(move || editor.read(|assignment| assignment.item(&key).is_some()));
        let set = Callback::new(move |is_on: bool| {
            editor.edit(|assignment| match is_on {
                true => assignment.put(item.clone()),
                false => assignment.items.retain(|own| own.key() != item.key()),
            })
        });
        tick(is_chosen, set, text(title).into_any())
    };
    view! {
        <fieldset>
            <legend>{text(name)}</legend>
            {items.into_iter().map(checkbox).collect_view()}
        </fieldset>
    }
    .into_any()
}

fn drill_form(editor: Editor) -> AnyView {
    let mode = RwSignal::new(Mode::Questions(None));
    let word = RwSignal::new(fresh_seed().to_string());
    let count = RwSignal::new(USUAL_QUESTIONS.to_string());
    let problem = RwSignal::new(Message::default());
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let questions = count.get().parse().unwrap_or(USUAL_QUESTIONS).clamp(1, MAX_QUESTIONS);
        let seed = Seed::read(&word.get());
        problem.set(seed.clone().err().unwrap_or_default());
        if let Ok(seed) = seed {
            editor.edit(|assignment| assignment.put(Item::Drill { mode: mode.get(), seed, questions }));
        }
    };
    let has_no_count = move || !matches!(mode.get(), Mode::Questions(_));
    view! {
        <form class="add-drill" aria-label=t!("assign-drills") on:submit=add>
            <h2>{t!("assign-drills")}</h2>
            <label class="labelled">
                <span>{t!("drills-room-drill")}</span>
                {drill_choice(mode)}
            </label>
            <label class="labelled">
                <span>{t!("drills-room-seed")}</span>
                <input
                    type="text"
                    prop:value=word
                    on:input=move |event| word.set(event_target_value(&event))
                    use:as_typed
                />
            </label>
            <label class="labelled" hidden=has_no_count>
                <span>{t!("assign-questions")}</span>
                <input
                    type="number"
                    min="1"
                    max=MAX_QUESTIONS
                    disabled=has_no_count
                    prop:value=count
                    on:input=move |event| count.set(event_target_value(&event))
                />
            </label>
            <button type="submit" class="button">
                {t!("assign-add-drill")}
            </button>
            <p class="room-fault" role="status">
                {move || problem.with(worded)}
            </p>
        </form>
    }
    .into_any()
}
