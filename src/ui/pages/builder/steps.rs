//! The draft's steps, and the buttons that add one.

use leptos::prelude::*;

use super::Builder;
use crate::{
    course::{BOARD_SEED, Lesson},
    exchange::authoring::LessonDraft,
    text::msg,
    ui::{
        dialogs::share::OpenedStep,
        pages::playground,
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            prose::inline,
            row_controls::row_controls,
            text::{t, text},
        },
    },
};

pub fn list(builder: Builder) -> AnyView {
    let count = builder.read(LessonDraft::len);
    let swap = Callback::new(move |(one, other)| builder.rearrange(|lesson| lesson.swap_steps(one, other)));
    let remove = Callback::new(move |index| builder.remove(|lesson| lesson.remove_step(index)));
    let step = |index: usize| {
        let number = index + 1;
        let kind = builder.read(|lesson| lesson.kind_of_step(index));
        let parts = builder.read(|lesson| lesson.fields_of_step(index));
        let has_board = builder.read(|lesson| lesson.has_scene(index));
        view! {
            <li class="card">
                <header>
                    <h2>{t!("builder-step", number, kind)}</h2>
                    {row_controls(index, count, msg!("builder-step-name", number), swap, remove)}
                </header>
                {builder.field(LessonDraft::title_of_step(index))}
                {parts
                    .into_iter()
                    .map(|fields| view! { <div class="part">{builder.fields(fields)}</div> })
                    .collect_view()}
                <div class="buttons">
                    <a class="button" href=format!("#/builder/{number}")>
                        {icon(Icon::Play)}
                        {t!("builder-preview", number)}
                    </a>
                    <button
                        type="button"
                        class="button"
                        hidden=!has_board
                        on:click=move |_| open_in_playground(builder, index)
                    >
                        {t!("builder-to-playground")}
                    </button>
                </div>
            </li>
        }
    };
    view! {
        <ol class="builder-steps">{(0..count).map(step).collect_view()}</ol>
        <p class="small-print" hidden=count == 0>
            {inline(msg!("builder-markup"))}
        </p>
    }
    .into_any()
}

/// Shows the step's start, from which the author can make another step, or this one anew.
fn open_in_playground(builder: Builder, step: usize) {
    let start = Lesson::read(&builder.read(LessonDraft::text)).and_then(|lesson| {
        let index = lesson.parts().position(|(own, _)| own == step).unwrap_or(0);
        let shell = lesson.start_of(index, BOARD_SEED).map_err(|problem| problem.message)?;
        let part = lesson.parts().nth(index).map(|(_, part)| part.clone());
        Ok(shell.zip(part).map(|(shell, part)| (shell, part, lesson.title())))
    });
    match start {
        Err(why) => builder.checker.check(Err(why)),
        Ok(None) => {}
        Ok(Some((mut shell, part, title))) => {
            shell.cluster.set_observer(None);
            let play = playground::open_with(shell, msg!("player-step-of", lesson = title));
            if builder.drafts.with_open(|draft| draft.is_private) == Some(true) {
                play.mark_private();
            }
            play.show_part(&part);
            let scene = play.peek(|session| session.scene());
            let opened = builder.drafts.with_open(|draft| OpenedStep {
                draft: draft.id,
                step: draft.lesson.id_of_step(step),
                scene,
            });
            builder.drafts.opened_step.set(opened);
        }
    }
}

pub fn adders(builder: Builder) -> AnyView {
    let add_text = move |_| {
        builder.rearrange(LessonDraft::add_text_step);
        dom::focus_soon(&[".builder-steps > :last-child input"]);
    };
    let to_playground = |_| playground::open_saying(msg!("builder-in-playground"));
    let adder = |label, about| {
        view! {
            <strong>{icon(Icon::Plus)} {text(label)}</strong>
            <span>{text(about)}</span>
        }
    };
    view! {
        <div class="adders">
            <button type="button" on:click=to_playground>
                {adder(msg!("builder-add-played"), msg!("builder-add-played-about"))}
            </button>
            <button type="button" on:click=add_text>
                {adder(msg!("builder-add-text"), msg!("builder-add-text-about"))}
            </button>
        </div>
    }
    .into_any()
}
