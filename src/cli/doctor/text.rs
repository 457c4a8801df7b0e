//! The report for people: what was read, then each finding with its place, its nodes and its fixes.

use super::{file_of, is_cordoned, is_unsafe, printable, repair_of};
use crate::{
    api::Node,
    doctor::{Diagnosis, Diff, Finding, Fix, Name, Outcome, Report, Severity},
    paste::Paste,
    text::{Message, msg},
    wording::node_list,
};

/// With no more nodes than this, each is listed with its taints.
const MAX_NODES_LISTED: usize = 10;
const MAX_GROUPS_LISTED: usize = 12;

#[derive(Default)]
struct Page(String);

impl Page {
    fn line(&mut self, indent: usize, message: &Message) {
        self.0 += &format!("{:indent$}{}\n", "", printable(&message.to_string()));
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
        page.line(0, &msg!("doctor-cli-taint-table"));
        for row in &report.table {
            let workloads = Message::list(row.tolerated_by.iter().map(|it| &it.workload));
            let nodes = msg!("count-nodes", count = row.nodes.len());
            let is_tolerated = !workloads.is_empty();
            page.line(2, &msg!("doctor-cli-taint-row", nodes, is_tolerated, workloads, taint = &row.taint));
        }
    }
    let count = |severity: Severity| report.findings.iter().filter(|finding| finding.severity == severity).count();
    let errors = msg!("doctor-cli-errors", count = count(Severity::Error));
    let warnings = msg!("doctor-cli-warnings", count = count(Severity::Warning));
    let notes = msg!("doctor-cli-notes", count = count(Severity::Info));
    page.gap();
    page.line(0, &msg!("doctor-cli-totals", errors, warnings, notes));
    page.0
}

fn summary(page: &mut Page, paste: &Paste) {
    let contents = paste.tally();
    page.line(
        0,
        &if contents.is_empty() { msg!("doctor-cli-read-nothing") } else { msg!("doctor-cli-read", contents) },
    );
    if paste.nodes().count() <= MAX_NODES_LISTED {
        for found in paste.nodes() {
            let node = Node::new(found.tree.clone());
            let taints = if !found.known.taints {
                msg!("doctor-cli-taints-unknown")
            } else if node.taints.is_empty() {
                msg!("doctor-cli-no-taints")
            } else {
                Message::commas(&node.taints)
            };
            page.line(2, &msg!("doctor-cli-node", taints, name = Name::of(found), is_cordoned = is_cordoned(&node)));
        }
    }
    if !paste.skipped.is_empty() {
        let parts = Message::list(paste.skipped.iter().map(|skipped| {
            let what = skipped.what.clone();
            match skipped.object {
                Some(_) => what,
                None => msg!("doctor-cli-part-of-file", what, file = file_of(paste, skipped.at)),
            }
        }));
        page.line(0, &msg!("doctor-cli-skipped", parts));
    }
    page.line(0, &paste.version().message());
    for note in paste.admission().notes {
        page.line(0, &note);
    }
}

fn finding(page: &mut Page, report: &Report, finding: &Finding) {
    // Editors and scripts read this prefix, so no language changes it.
    let place = finding.at.map_or(String::new(), |at| format!("{}:{}: ", file_of(&report.paste, at), at.line));
    let prefix = Message::verbatim(format!("{place}{}[{}]:", finding.severity.name(), finding.rule));
    let Some(diagnosis) = finding.diagnosis.and_then(|index| report.diagnoses.get(index)) else {
        page.line(0, &prefix.then(finding.message.clone()));
        if let Some(repair) = repair_of(report, finding) {
            diff(page, &report.paste, repair);
        }
        return;
    };
    page.line(0, &prefix.then(diagnosis.headline.clone()));
    if !diagnosis.explanation.is_empty() {
        page.line(2, &diagnosis.explanation);
    }
    if diagnosis.outcome < Outcome::Undecided && diagnosis.groups.len() > 1 {
        groups(page, diagnosis);
    }
    for (index, one) in diagnosis.fixes.iter().enumerate() {
        fix(page, &report.paste, one, index == 0);
    }
}

fn groups(page: &mut Page, diagnosis: &Diagnosis) {
    page.gap();
    page.line(2, &msg!("doctor-cli-node-by-node"));
    for group in diagnosis.groups.iter().take(MAX_GROUPS_LISTED) {
        page.line(4, &node_list(&group.nodes));
        for cause in &group.causes {
            page.line(6, &cause.message);
        }
        if group.causes.is_empty() {
            page.line(6, &msg!("doctor-cli-no-cause"));
        }
    }
    let count = diagnosis.groups.len().saturating_sub(MAX_GROUPS_LISTED);
    if count > 0 {
        page.line(4, &msg!("doctor-cli-more-groups", count));
    }
}

fn fix(page: &mut Page, paste: &Paste, fix: &Fix, is_first: bool) {
    page.gap();
    page.line(2, &msg!("doctor-cli-fix", is_first, title = &fix.title, change = fix.change.message()));
    page.line(4, &fix.result.clone().then(fix.caution.clone().unwrap_or_default()));
    page.code(6, &fix.script);
    match (&fix.diff, &fix.block) {
        (Some(change), _) => diff(page, paste, change),
        (None, Some(block)) => {
            page.line(4, &msg!("doctor-cli-in-manifest"));
            page.code(6, block);
        }
        (None, None) => {}
    }
}

fn diff(page: &mut Page, paste: &Paste, diff: &Diff) {
    let file = paste.sources.get(diff.source).map_or("", |source| &source.name);
    for hunk in diff.hunks(paste) {
        page.line(4, &msg!("doctor-cli-in-file", file, line = hunk.start));
        for (mark, line) in &hunk.lines {
            page.code(6, &format!("{mark}{line}"));
        }
    }
}
