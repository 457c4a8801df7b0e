//! Progress as a file, to take to another device.

use leptos::prelude::*;

use crate::{
    exchange::progress::{Progress, Unusable},
    ui::platform::{
        files::{self, Opened},
        storage::Saved,
    },
};

/// Far more than any progress, and little enough for the browser's storage.
const MAX_FILE_BYTES: usize = 1 << 20;

pub fn transfer(saved: Saved) -> AnyView {
    let result: RwSignal<Option<Result<String, String>>> = RwSignal::default();
    let save = move |_| saved.download();
    let load = move |change| {
        files::read_picked(&change, move |picked| {
            for file in picked {
                result.try_set(Some(merge_file(saved, file)));
            }
        })
    };
    let remark = |result: Result<String, String>| view! { <p class="feedback" class:bad=result.is_err()>{result.clone().unwrap_or_else(|problem| problem)}</p> };
    view! {
        <section class="transfer" aria-label="Your progress">
            <p>
                "Your lesson progress is kept in this browser. A file takes it to another, and adds to what is there."
                <span class="if-not-persistent">" This browser may delete it after some days away; a file keeps it safe."</span>
            </p>
            <div class="buttons">
                <button type="button" class="button" on:click=save>"Save progress as a file"</button>
                <label class="button">"Load a progress file" <input class="unseen" type="file" accept=".json,application/json" on:change=load /></label>
            </div>
            <div role="status">{move || result.get().map(remark)}</div>
        </section>
    }
    .into_any()
}

fn merge_file(saved: Saved, Opened { name, text }: Opened) -> Result<String, String> {
    let text = text?;
    let read = if text.len() > MAX_FILE_BYTES { Err(Unusable::Damaged) } else { Progress::read(&text) };
    let incoming = read.map_err(|unusable| match unusable {
        Unusable::Newer => format!("{name} comes from a newer Lunch Rush. Nothing was changed."),
        Unusable::Damaged => format!("{name} is not a Lunch Rush progress file, or is damaged. Nothing was changed."),
    })?;
    let mut added = 0;
    saved.edit(|progress| added = progress.merge(incoming));
    Ok(match added {
        0 => format!("Every lesson part that is done in {name} was already done here."),
        1 => format!("Added 1 finished part from {name}."),
        _ => format!("Added {added} finished parts from {name}."),
    })
}
