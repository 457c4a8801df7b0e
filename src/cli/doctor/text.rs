//! The report for people: what was read, then each finding with its place, its nodes and its fixes.

use super::{file_of, is_cordoned, is_unsafe, printable, repair_of};
use crate::{
    api::Node,
    doctor::{Diagnosis, Diff, Finding, Fix, Name, Outcome, Report, Severity},
    old_wording::phrases,
    paste::Paste,
};

/// With no more nodes than this, each is listed with its taints.
const MAX_NODES_LISTED: usize = 10;
const MAX_GROUPS_LISTED: usize = 12;

#[derive(Default)]
struct Page(String);

impl Page {
    fn line(&mut self, indent: usize, text: &str) {
        self.0 += &format!("{:indent$}{}\n", "", printable(text));
    }

    /// Text to copy, whose tabs are kept.
    fn code(&mut self, indent: usize, text: &str) {
        for line in text.lines() {
            self.0 += &format!("{:indent$}{}\n", "", line.replace(|c| c != '\t' && is_unsafe(c), "\u{fffd}"));
        }
    }

    fn gap(&mut self) {
        self.0.push('\n');
    }
}

pub fn write(report: &Report) -> String {
    let mut page = Page::default();
    summary(&mut page, &report.paste);
    for one in &report.findings {
        page.gap();
        finding(&mut page, report, one);
    }
    if report.table.iter().any(|row| !row.tolerated_by.is_empty()) {
        page.gap();
        page.line(0, "Taints, and the workloads that tolerate them:");
        for row in &report.table {
            let who = phrases::all(row.tolerated_by.iter().map(|it| &it.workload));
            let nodes = phrases::counted(row.nodes.len(), "node");
            page.line(2, &format!("{} ({nodes}): {}", row.taint, if who.is_empty() { "none" } else { &who }));
        }
    }
    let count = |severity: Severity| report.findings.iter().filter(|finding| finding.severity == severity).count();
    let counts = [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Info, "note")];
    page.gap();
    page.line(0, &(counts.map(|(severity, noun)| phrases::counted(count(severity), noun)).join(", ") + "."));
    page.0
}

fn summary(page: &mut Page, paste: &Paste) {
    let tally = paste.tally();
    page.line(0, &format!("Read: {}.", if tally.is_empty() { "no node or workload" } else { &tally }));
    for found in paste.nodes().filter(|_| paste.nodes().nth(MAX_NODES_LISTED).is_none()) {
        let node = Node::new(found.tree.clone());
        let taints = match (found.known.taints, node.taints.is_empty()) {
            (false, _) => "taints unknown".into(),
            (true, true) => "no taints".into(),
            (true, false) => node.taints.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
        };
        let cordon = if is_cordoned(&node) { " (cordoned)" } else { "" };
        page.line(2, &format!("{}{cordon}: {taints}", Name::of(found)));
    }
    if !paste.skipped.is_empty() {
        let all = paste.skipped.iter().map(|it| match it.object {
            Some(_) => it.what.clone(),
            None => format!("{} of {}", it.what, file_of(paste, it.at)),
        });
        page.line(0, &format!("Skipped: {}.", phrases::all(all)));
    }
}

fn finding(page: &mut Page, report: &Report, finding: &Finding) {
    let place = finding.at.map_or(String::new(), |at| format!("{}:{}: ", file_of(&report.paste, at), at.line));
    let label = format!("{place}{}[{}]", finding.severity.name(), finding.rule);
    let Some(diagnosis) = finding.diagnosis.and_then(|index| report.diagnoses.get(index)) else {
        page.line(0, &format!("{label}: {}", finding.message));
        return repair_of(report, finding).into_iter().for_each(|repair| diff(page, &report.paste, repair));
    };
    page.line(0, &format!("{label}: {}", diagnosis.headline));
    if !diagnosis.explanation.is_empty() {
        page.line(2, &diagnosis.explanation);
    }
    if diagnosis.outcome < Outcome::Undecided && diagnosis.groups.len() > 1 {
        groups(page, diagnosis);
    }
    for (index, one) in diagnosis.fixes.iter().enumerate() {
        fix(page, &report.paste, one, if index == 0 { "Fix" } else { "Or" });
    }
}

fn groups(page: &mut Page, diagnosis: &Diagnosis) {
    page.gap();
    page.line(2, "Node by node:");
    for group in diagnosis.groups.iter().take(MAX_GROUPS_LISTED) {
        page.line(4, &phrases::nodes(&group.nodes));
        group.causes.iter().for_each(|cause| page.line(6, &cause.text));
        if group.causes.is_empty() {
            page.line(6, "Nothing that could be checked keeps it off.");
        }
    }
    if let Some(more) = diagnosis.groups.len().checked_sub(MAX_GROUPS_LISTED).filter(|more| *more > 0) {
        page.line(4, &format!("and {}, which -o json lists", phrases::counted(more, "more group")));
    }
}

fn fix(page: &mut Page, paste: &Paste, fix: &Fix, label: &str) {
    page.gap();
    page.line(2, &format!("{label}: {} ({}).", fix.title, fix.change.words()));
    page.line(4, &phrases::joined(&[fix.result.clone(), fix.caution.clone().unwrap_or_default()]));
    page.code(6, &fix.script);
    match (&fix.diff, &fix.block) {
        (Some(change), _) => diff(page, paste, change),
        (None, Some(block)) => {
            page.line(4, "In the manifest:");
            page.code(6, block);
        }
        (None, None) => {}
    }
}

fn diff(page: &mut Page, paste: &Paste, diff: &Diff) {
    let file = paste.sources.get(diff.source).map_or("", |source| &source.name);
    for hunk in diff.hunks(paste) {
        page.line(4, &format!("In {file}, from line {}:", hunk.start));
        hunk.lines.iter().for_each(|(mark, line)| page.code(6, &format!("{mark}{line}")));
    }
}
