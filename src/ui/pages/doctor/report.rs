//! The report, most urgent first: errors in the text, diagnoses, what is missing, and then the audit.

use leptos::prelude::*;

use super::{
    Visit, audit, diagnosis, fix,
    parts::{self, fold, list, panel, paragraph, place},
    start, what_if,
};
use crate::text::Message;
use crate::{
    doctor::{Diagnosis, Finding, Outcome, Report},
    ui::widgets::{prose::listing, vocabulary::from_kubernetes_words},
    view::doctor,
};

const DIAGNOSES_SHOWN_WHOLE: usize = 2;
const MAX_TEXT_ERRORS_SHOWN: usize = 20;

pub fn report(visit: Visit, report: &Report) -> AnyView {
    let paste = &report.paste;
    if let Some(limit) = &paste.limit {
        let advice = "Give it a part, such as one namespace, or use the command line, whose limits are higher.";
        return panel(
            "Past a limit",
            (paragraph("doctor-refusal", format!("Not read: {limit}.")), paragraph("", advice.into())).into_any(),
        );
    }
    if paste.is_empty() {
        let nothing =
            from_kubernetes_words("The doctor found no pod, workload, node or FailedScheduling event in this text.");
        return (panel("Nothing to diagnose", paragraph("", nothing)), start::collect(), start::forms()).into_any();
    }
    let others = report
        .findings
        .iter()
        .filter(|finding| finding.diagnosis.is_none() && finding.repair.is_none() && finding.rule != "missing-input");
    let others: Vec<_> = others.map(|finding| (finding.clone(), finding.at.map(|at| place(paste, at)))).collect();
    let title = if report.diagnoses.is_empty() { "Findings" } else { "Other findings" };
    let diagnoses = report.diagnoses.iter().enumerate().map(|(index, found)| {
        let content = match is_shown_whole(index, found) {
            true => diagnosis::content(visit, report, found),
            false => folded(visit, index, if found.fixes.is_empty() { "Details" } else { "Fixes and details" }),
        };
        diagnosis::card(found, content)
    });
    let has_nodes = paste.nodes().next().is_some();
    let panels = [
        (!others.is_empty()).then(|| panel(title, parts::findings(others))),
        unknowns(report),
        (!report.table.is_empty()).then(|| panel("Who tolerates what", audit::table(&report.table))),
        has_nodes.then(|| panel("What if", what_if::what_if(visit, doctor::suggestion(&report.shell.cluster)))),
    ];
    let all: Vec<AnyView> =
        text_errors(visit, report).into_iter().chain(diagnoses).chain(panels.into_iter().flatten()).collect();
    all.into_any()
}

fn is_shown_whole(index: usize, diagnosis: &Diagnosis) -> bool {
    index == 0 || (index < DIAGNOSES_SHOWN_WHOLE && diagnosis.outcome != Outcome::Fits)
}

fn folded(visit: Visit, index: usize, title: &'static str) -> AnyView {
    fold(title.into_any(), false, move || {
        let report = visit.report.get_untracked();
        report.and_then(|report| Some(diagnosis::content(visit, &report, report.diagnoses.get(index)?))).into_any()
    })
}

fn text_errors(visit: Visit, report: &Report) -> Option<AnyView> {
    let paste = &report.paste;
    let errors = &paste.slips;
    let with_repair = |finding: &Finding| {
        let diff = fix::diff(visit, paste, finding.repair.as_ref()?);
        Some((parts::finding(finding, finding.at.map(|at| place(paste, at))), diff).into_any())
    };
    let more = errors.len().checked_sub(MAX_TEXT_ERRORS_SHOWN).filter(|more| *more > 0);
    let is_repaired =
        errors.iter().any(|error| error.refused && error.object.is_some()) && !report.diagnoses.is_empty();
    let content = (
        list("doctor-findings", report.findings.iter().filter_map(with_repair).take(MAX_TEXT_ERRORS_SHOWN).collect()),
        more.map(|more| paragraph("small-print", format!("And {more} more, which show once these are mended."))),
        is_repaired.then(|| paragraph("small-print", "What follows is for the text as it was meant.".into())),
    );
    let title = if errors.iter().any(|error| error.refused) { "Mend the text first" } else { "About the text" };
    (!errors.is_empty()).then(|| panel(title, content.into_any()))
}

fn unknowns(report: &Report) -> Option<AnyView> {
    let items = report.unknowns.iter().map(|unknown| {
        listing(
            Some(Message::from(from_kubernetes_words(&format!("To add {}", unknown.what)))),
            unknown.command.clone(),
        )
    });
    let why = "The paste leaves these out, so nothing above blames them. Add each command's output to it.";
    let content = (paragraph("small-print", why.into()), items.collect_view());
    (!report.unknowns.is_empty()).then(|| panel("Still unknown", content.into_any()))
}
