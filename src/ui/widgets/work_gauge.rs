//! Shows how far a worker has come.

use leptos::prelude::*;

use super::text::{t, worded};
use crate::{
    text::msg,
    ui::platform::worker::{WorkProgress, Worker},
};

impl Worker {
    /// A progress bar and a Cancel button, for as long as the worker is busy.
    pub fn gauge(self, cancel: Callback<()>) -> AnyView {
        let progress = move || self.progress.get().unwrap_or_default();
        let amount = move || match progress() {
            WorkProgress { share: Some(share), .. } => {
                msg!("app-work-percent", percent = (share * 100.0).round() as u8)
            }
            WorkProgress { steps, .. } => msg!("app-work-steps", steps),
        };
        let is_shown = Memo::new(move |_| self.progress.with(Option::is_some));
        let gauge = move || {
            view! {
                <div class="working">
                    <progress
                        aria-label=t!("app-work-progress")
                        value=move || progress().share.map(|share| share.to_string())
                    ></progress>
                    <span aria-hidden="true">{move || worded(&amount())}</span>
                    <button type="button" class="button" on:click=move |_| cancel.run(())>
                        {t!("app-work-cancel")}
                    </button>
                </div>
            }
        };
        (move || is_shown.get().then(gauge)).into_any()
    }
}
