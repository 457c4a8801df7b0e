//! Progress as a file, to take to another device.

use leptos::prelude::*;

use crate::{
    exchange::progress_file::ProgressFile,
    manifest::Unusable,
    text::{Message, msg},
    ui::{
        pages::service::Records,
        platform::{
            files::{self, Opened},
            storage::Saved,
        },
        widgets::text::{t, text},
    },
};

pub fn download_progress(saved: Saved, levels: Records) {
    levels.load();
    let file = ProgressFile { lessons: saved.progress.get_untracked(), levels: levels.record.get_untracked() };
    files::download("lunch-rush-progress.json", &file.write());
}

pub fn transfer(saved: Saved) -> AnyView {
    let levels = expect_context::<Records>();
    let result: RwSignal<Option<Result<Message, Message>>> = RwSignal::default();
    let save = move |_| download_progress(saved, levels);
    let load = move |change| {
        files::read_picked(&change, move |picked| {
            for file in picked {
                result.try_set(Some(merge_file(saved, levels, file)));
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

fn merge_file(saved: Saved, levels: Records, Opened { name, text }: Opened) -> Result<Message, Message> {
    let incoming = ProgressFile::read(&text?).map_err(|unusable| match unusable {
        Unusable::Newer => msg!("home-progress-newer", name = &name),
        Unusable::Damaged => msg!("home-progress-damaged", name = &name),
    })?;
    let mut added = 0;
    saved.edit(|progress| added = progress.merge(incoming.lessons));
    let mut stars = 0;
    levels.edit(|record| stars = record.merge(&incoming.levels));
    let parts = msg!("home-progress-added", added, name);
    Ok(if stars > 0 { parts.then(msg!("home-progress-stars", stars)) } else { parts })
}
