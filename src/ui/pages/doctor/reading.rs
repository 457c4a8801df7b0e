//! What was read from the paste, and what was skipped.

use leptos::prelude::*;

use super::parts::{fold, list, paragraph, place};
use crate::{
    old_wording::phrases::counted,
    paste::{Found, Paste},
};

const MAX_LISTED: usize = 60;

pub fn reading(paste: &Paste) -> AnyView {
    let object = |found: &Found| {
        let name = if found.known.name { found.key().name.to_string() } else { "with no name".into() };
        (format!("{} {name}", found.kind.name()), format!("{}, {}", found.form.name(), place(paste, found.origin.at)))
    };
    let events = paste.events.iter().map(|event| ("Scheduling event".into(), place(paste, event.at)));
    let rows = paste
        .rows
        .iter()
        .map(|row| (format!("Pod {}", row.key.name), format!("{} in a table, {}", row.status, place(paste, row.at))));
    let read = paste.subjects().map(object).chain(events).chain(rows).take(MAX_LISTED).collect();
    let skipped = paste.skipped.iter().take(MAX_LISTED).map(|skipped| {
        let what = match paste.sources.get(skipped.at.source) {
            Some(file) if paste.sources.len() > 1 => format!("{} of {}", skipped.what, file.name),
            _ => skipped.what.clone(),
        };
        (what, skipped.why.into())
    });
    let total = paste.subjects().count() + paste.events.len() + paste.rows.len();
    (
        lines(format!("Read: {}", paste.tally()), read, total),
        lines(format!("Skipped: {}", counted(paste.skipped.len(), "part")), skipped.collect(), paste.skipped.len()),
    )
        .into_any()
}

/// Each line is a thing and a remark on it.
fn lines(title: String, lines: Vec<(String, String)>, total: usize) -> Option<AnyView> {
    let content = move || {
        let line = |(what, remark): &(String, String)| {
            view! { {what.clone()} " " <span class="small-print">{remark.clone()}</span> }.into_any()
        };
        let more =
            (total > lines.len()).then(|| paragraph("small-print", format!("And {} more.", total - lines.len())));
        (list("doctor-read", lines.iter().map(line).collect()), more).into_any()
    };
    (total > 0).then(|| fold(title.into_any(), false, content))
}
