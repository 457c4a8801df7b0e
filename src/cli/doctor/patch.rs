//! `--fix`: the repairs of the text and each workload's best fix, as one patch for `patch -p1` or `git apply`.

use super::printable;
use crate::{
    doctor::{Answer, Diff, Finding, Hunk, Report, Severity},
    paste::Paste,
    text::msg,
};

const NO_LINE_END: &str = "\n\\ No newline at end of file\n";

/// The patch, and a note for each finding that it does not fix.
pub fn write(report: &Report, files: &[(&str, &[u8])]) -> (String, String) {
    let paste = &report.paste;
    let mut merged: Vec<Diff> = (0..files.len()).map(|source| Diff { source, changes: Vec::new() }).collect();
    let mut notes = Vec::new();
    let findings = || report.findings.iter().filter(|finding| finding.severity > Severity::Info);
    // A fix's diff holds the repairs of its object.
    let is_in_a_fix = |finding: &Finding, repair: &Diff| {
        let mut fixes =
            findings().filter(|it| it.object == finding.object).filter_map(|it| report.answer_of(it)?.best_fix());
        !repair.changes.is_empty()
            && fixes.any(|fix| fix.diff.as_ref().is_some_and(|diff| diff.source == repair.source))
    };
    for finding in findings().filter(|it| !it.repair.as_ref().is_some_and(|repair| is_in_a_fix(it, repair))) {
        let best = report.answer_of(finding).and_then(Answer::best_fix);
        let diff = finding.repair.clone().or_else(|| best?.diff.clone()).filter(|diff| !diff.changes.is_empty());
        let reason = match diff.as_ref().and_then(|diff| Some((diff, merged.get_mut(diff.source)?))) {
            Some((diff, _)) if !diff.can_be_shown(paste) => msg!("doctor-cli-patch-private"),
            Some((diff, _)) if std::str::from_utf8(files[diff.source].1).is_err() => msg!("doctor-cli-patch-not-utf8"),
            Some((diff, _)) if has_bare_return(files[diff.source].1) => msg!("doctor-cli-patch-bare-return"),
            Some((diff, all)) if diff.changes.iter().all(|change| all.changes.contains(change)) => continue,
            Some((diff, all))
                if diff.changes.iter().any(|(line, _)| all.changes.iter().any(|(taken, _)| taken == line)) =>
            {
                msg!("doctor-cli-patch-overlap")
            }
            Some((diff, all)) => {
                all.changes.extend(diff.changes.iter().cloned());
                all.changes.sort();
                continue;
            }
            None => match best {
                Some(fix) => msg!("doctor-cli-patch-run", command = fix.script.replace('\n', " && ")),
                None if finding.severity == Severity::Error && finding.rule != "dropped-field" => {
                    msg!("doctor-cli-patch-no-fix")
                }
                None => continue,
            },
        };
        notes.push(match &finding.object {
            Some(name) => msg!("doctor-cli-not-in-patch-of", name, reason, rule = finding.rule),
            None => msg!("doctor-cli-not-in-patch", reason, rule = finding.rule),
        });
    }
    for (diff, (name, _)) in merged.iter().zip(files) {
        if !diff.changes.is_empty() && name.starts_with('/') {
            notes.push(msg!("doctor-cli-patch-outside", file = name, command = "patch -d / -p1"));
        }
    }
    let patch =
        merged.iter().zip(files).map(|(diff, (_, bytes))| unified(paste, diff, std::str::from_utf8(bytes).ok()));
    (patch.collect(), notes.iter().map(|note| printable(&note.to_string()) + "\n").collect())
}

/// The doctor takes a carriage return for a line end, but `patch` and Git do not, so they would count other lines.
fn has_bare_return(file: &[u8]) -> bool {
    file.split(|byte| *byte == b'\r').skip(1).any(|after| !after.starts_with(b"\n"))
}

/// With `raw`, the file as it is on disk, it is a patch for that file: each line keeps its own line end and byte-order
/// mark, and each hunk has context.
pub fn unified(paste: &Paste, diff: &Diff, raw: Option<&str>) -> String {
    let Some(source) = paste.sources.get(diff.source) else { return String::new() };
    let hunks = if raw.is_some() { diff.patch_hunks(paste) } else { diff.hunks(paste) };
    if hunks.is_empty() {
        return String::new();
    }
    let name = printable(source.name.trim_start_matches("./").trim_start_matches('/'));
    // A tab ends a name that has spaces.
    let end = if name.contains(' ') { "\t" } else { "" };
    let lines: Vec<&str> = raw.unwrap_or(&source.text).split_inclusive('\n').collect();
    let mut text = format!("--- a/{name}{end}\n+++ b/{name}{end}\n");
    let mut shift = 0;
    for hunk in &hunks {
        let count = |without: char| hunk.lines.iter().filter(|(mark, _)| *mark != without).count();
        let old = count('+');
        let new = count('-');
        text += &format!(
            "@@ -{},{old} +{},{new} @@\n{}",
            hunk.start,
            hunk.start.saturating_add_signed(shift),
            body(hunk, &lines)
        );
        shift += new as isize - old as isize;
    }
    text
}

fn body(hunk: &Hunk, file: &[&str]) -> String {
    let line_end = if file.first().is_some_and(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" };
    let mut text = String::new();
    let mut old = file.iter().skip(hunk.start.saturating_sub(1));
    for (index, (mark, line)) in hunk.lines.iter().enumerate() {
        text += &match if *mark == '+' { None } else { old.next() } {
            None => format!("{mark}{line}{line_end}"),
            Some(own) if own.ends_with('\n') => format!("{mark}{own}"),
            // The file's last line gets a line end, since lines now follow it.
            Some(own) if *mark == ' ' && index + 1 < hunk.lines.len() => format!("-{own}{NO_LINE_END}+{own}{line_end}"),
            Some(own) => format!("{mark}{own}{NO_LINE_END}"),
        };
    }
    text
}
