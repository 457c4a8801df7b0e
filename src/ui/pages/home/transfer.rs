//! Progress as a file, to take to another device.

use leptos::prelude::*;

use crate::{
    exchange::progress::{Progress, Unusable},
    text::{Message, msg},
    ui::platform::{
        files::{self, Opened},
        storage::Saved,
    },
    ui::widgets::text::{t, text},
};

/// Far more than any progress, and little enough for the browser's storage.
const MAX_FILE_BYTES: usize = 1 << 20;

pub fn transfer(saved: Saved) -> AnyView {
    let result: RwSignal<Option<Result<Message, Message>>> = RwSignal::default();
    let save = move |_| saved.download();
    let load = move |change| {
        files::read_picked(&change, move |picked| {
            for file in picked {
                result.try_set(Some(merge_file(saved, file)));
            }
        })
    };
    let remark = |result: Result<Message, Message>| {
        view! {
            <p class="feedback" class:bad=result.is_err()>
                {text(result.clone().unwrap_or_else(|problem| problem))}
            </p>
        }
    };
    view! {
        <section class="transfer" aria-label=t!("home-progress")>
            <p>{t!("home-progress-about")} <span class="if-not-persistent">" " {t!("home-progress-at-risk")}</span></p>
            <div class="buttons">
                <button type="button" class="button" on:click=save>
                    {t!("home-progress-save")}
                </button>
                <label class="button">
                    {t!("home-progress-load")}
                    <input class="unseen" type="file" accept=".json,application/json" on:change=load />
                </label>
            </div>
            <div role="status">{move || result.get().map(remark)}</div>
        </section>
    }
    .into_any()
}

fn merge_file(saved: Saved, Opened { name, text }: Opened) -> Result<Message, Message> {
    let text = text?;
    let read = if text.len() > MAX_FILE_BYTES { Err(Unusable::Damaged) } else { Progress::read(&text) };
    let incoming = read.map_err(|unusable| match unusable {
        Unusable::Newer => msg!("home-progress-newer", name = &name),
        Unusable::Damaged => msg!("home-progress-damaged", name = &name),
    })?;
    let mut added = 0;
    saved.edit(|progress| added = progress.merge(incoming));
    Ok(msg!("home-progress-added", added, name))
}
