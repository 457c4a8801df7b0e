//! The panel beside the board. It is there only while it explains a pod or lists things to try.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{
    text::msg,
    ui::{
        platform::{dom, presenter_mode},
        play::{Play, why},
        widgets::{
            dialog::sheet,
            icons::{Icon, icon},
            prose::prose,
            text::{t, with_views, worded},
        },
    },
};

/// Whether the things to try have been asked for. A phone shows them as a sheet.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    in_panel: RwSignal<bool>,
    in_sheet: RwSignal<bool>,
}

impl Steps {
    pub fn show(self, play: Play) {
        play.chosen.set(None);
        if dom::is_narrow() {
            self.in_sheet.set(true);
        } else {
            self.in_panel.set(true);
            dom::focus_soon(&[".side h2"]);
        }
    }

    /// For a preset that has just been opened. A sheet would hide it.
    pub fn offer(self) {
        self.in_panel.set(true);
    }
}

fn things_to_try(play: Play) -> AnyView {
    let steps = move || match play.preset.get() {
        Some(preset) => prose(preset.steps()),
        None => prose(msg!("playground-things-to-try")),
    };
    let glossary = ViewFn::from(|| view! { <a href="#/glossary">{t!("playground-glossary")}</a> });
    view! {
        {steps}
        <p class="small-print">{with_views(msg!("playground-see-glossary"), vec![("glossary", glossary)])}</p>
    }
    .into_any()
}

fn steps_sheet(play: Play, steps: Steps) -> AnyView {
    let close = move || steps.in_sheet.set(false);
    // A command's result is on the board, behind the sheet.
    let close_after_command = move |click: web_sys::MouseEvent| {
        let target = click.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        if target.is_some_and(|target| target.closest(".command").is_ok_and(|found| found.is_some())) {
            close();
        }
    };
    let body = view! {
        <div class="details" on:click=close_after_command>
            {things_to_try(play)}
        </div>
    };
    sheet(msg!("playground-try"), close, body.into_any())
}

pub fn side(play: Play, steps: Steps) -> AnyView {
    // A presenter's clicker runs the steps.
    Effect::new(move || {
        if presenter_mode::is_on() {
            steps.offer();
        }
    });
    let has_chosen = Memo::new(move |_| play.chosen.with(Option::is_some));
    let is_shown = Memo::new(move |_| has_chosen.get() || steps.in_panel.get());
    let close = move |_| {
        if has_chosen.get_untracked() {
            play.put_back();
            play.chosen.set(None);
        } else {
            steps.in_panel.set(false);
        }
        dom::focus_soon(&[".side h2", ".stalls"]);
    };
    let content = move || match has_chosen.get() {
        true => {
            let asked = why::asked(play);
            let question = move || asked.with(|why| worded(&why.question));
            (view! { <h2 tabindex="-1">{question}</h2> }, why::answer(play, asked)).into_any()
        }
        false => (view! { <h2 tabindex="-1">{t!("playground-try")}</h2> }, things_to_try(play)).into_any(),
    };
    view! {
        <Show when=move || is_shown.get()>
            <aside class="card side" tabindex="0" aria-label=t!("playground-side")>
                {content}
                <button type="button" class="button square close" aria-label=t!("playground-close") on:click=close>
                    {icon(Icon::Cross)}
                </button>
            </aside>
        </Show>
        {move || steps.in_sheet.get().then(|| untrack(|| steps_sheet(play, steps)))}
    }
    .into_any()
}
