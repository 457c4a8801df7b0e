//! A fix in its three forms: a diff of the user's text, a block to copy, and a command.

use leptos::prelude::*;

use super::{
    Visit,
    parts::{fold, paragraph},
    visit::TEXT_BOX,
};
use crate::{
    doctor::{Diff, Fix},
    paste::Paste,
    ui::{
        platform::dom,
        widgets::{prose::listing, vocabulary::from_kubernetes_words},
    },
    view::doctor,
};

/// The best one is open.
pub fn fixes(visit: Visit, paste: &Paste, fixes: &[Fix]) -> Option<AnyView> {
    let each = fixes.iter().enumerate().map(|(index, fix)| {
        let title = view! { <b>{if index == 0 { "Fix: " } else { "Or: " }} {from_kubernetes_words(&fix.title)}</b> " " <span class="doctor-change">{from_kubernetes_words(fix.change.words())}</span> };
        let content = [
            Some(paragraph("doctor-result", from_kubernetes_words(&fix.result))),
            fix.caution.as_ref().map(|caution| paragraph("doctor-caution", from_kubernetes_words(caution))),
            fix.diff.as_ref().and_then(|change| diff(visit, paste, change)),
            Some(listing(Some("Command".into()), fix.script.clone())),
            fix.block.clone().map(|block| {
                fold("The corrected block".into_any(), fix.diff.is_none(), move || listing(Some("YAML".into()), block.clone()))
            }),
        ];
        let content: Vec<AnyView> = content.into_iter().flatten().collect();
        view! { <details class="doctor-fold doctor-fix" open=index == 0><summary>{title}</summary> {content}</details> }
    });
    (!fixes.is_empty()).then(|| each.collect_view().into_any())
}

pub fn diff(visit: Visit, paste: &Paste, diff: &Diff) -> Option<AnyView> {
    let hunks = diff.hunks(paste);
    if hunks.is_empty() {
        return None;
    }
    let name = paste.sources.get(diff.source)?.name.clone();
    let diff = diff.clone();
    let apply = move |_| {
        visit.apply(&diff);
        dom::focus_soon(&[".doctor-outcome"]);
    };
    let apply = (&*name == TEXT_BOX)
        .then(|| view! { <button type="button" class="link" on:click=apply>"Apply to the paste"</button> });
    let view = view! {
        <figure class="file doctor-diff">
            <figcaption>{format!("Change in {name}")} {apply}</figcaption>
            <pre class="listing" tabindex="0">{hunks.iter().flat_map(doctor::diff_lines).map(line).collect_view()}</pre>
        </figure>
    };
    Some(view.into_any())
}

fn line((mark, number, text): (char, Option<usize>, String)) -> AnyView {
    let class = match mark {
        '+' => "added",
        '-' => "removed",
        _ => "",
    };
    view! { <span class=class data-line=number.map(|number| number.to_string())>{format!("{mark} {text}\n")}</span> }
        .into_any()
}
