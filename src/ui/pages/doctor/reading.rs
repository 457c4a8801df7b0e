//! What was read from the paste, and what was skipped.

use leptos::prelude::*;

use super::parts::{fold, list, paragraph, place, source_name};
use crate::{
    paste::{Found, Paste},
    text::{Message, msg},
    ui::widgets::text::text,
};

const MAX_LISTED: usize = 60;

pub fn reading(paste: &Paste) -> AnyView {
    let object = |found: &Found| {
        let kind = found.kind.name();
        let what = if found.known.name {
            Message::verbatim(format!("{kind} {}", found.key().name))
        } else {
            msg!("doctor-page-unnamed", kind)
        };
        let format = found.form.label();
        (what, Message::commas([format, place(paste, found.origin.at)]))
    };
    let events = paste.events.iter().map(|event| (msg!("doctor-page-event"), place(paste, event.at)));
    let rows = paste.rows.iter().map(|row| {
        let remark = msg!("doctor-page-table-row", status = &row.status, place = place(paste, row.at));
        (Message::verbatim(format!("Pod {}", row.key.name)), remark)
    });
    let read = paste.subjects().map(object).chain(events).chain(rows).take(MAX_LISTED).collect();
    let skipped = paste.skipped.iter().take(MAX_LISTED).map(|skipped| {
        let what = skipped.what.clone();
        let what = match paste.sources.get(skipped.at.source) {
            Some(source) if paste.sources.len() > 1 => {
                msg!("doctor-page-part-of-file", what, file = source_name(source))
            }
            _ => what,
        };
        (what, skipped.why.clone())
    });
    let total = paste.subjects().count() + paste.events.len() + paste.rows.len();
    let contents = paste.tally();
    let read = lines(msg!("doctor-page-read", contents), read, total);
    let count = paste.skipped.len();
    let skipped = lines(msg!("doctor-page-skipped", count), skipped.collect(), count);
    let plugins = paste.admission().notes.into_iter().map(|note| view! { <p class="small-print">{text(note)}</p> });
    (read, skipped, plugins.collect_view()).into_any()
}

/// Each line is a thing and a remark on it.
fn lines(title: Message, lines: Vec<(Message, Message)>, total: usize) -> Option<AnyView> {
    let content = move || {
        let line = |(what, remark): &(Message, Message)| {
            view! {
                {text(what)}
                " "
                <span class="small-print">{text(remark)}</span>
            }
            .into_any()
        };
        let more = (total > lines.len())
            .then(|| paragraph("small-print", msg!("doctor-page-and-more", count = total - lines.len())));
        (list("doctor-read", lines.iter().map(line).collect()), more).into_any()
    };
    (total > 0).then(|| fold(title, false, content))
}
