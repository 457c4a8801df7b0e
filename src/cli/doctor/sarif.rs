//! The findings as SARIF 2.1.0, for code scanning.

use serde_json::{Value, json};

use super::{file_of, fixes_of};
use crate::{
    doctor::{Finding, Report, Severity},
    paste::At,
    text::{Message, msg},
};

pub fn log(report: &Report) -> Value {
    let mut rules: Vec<&str> = report.findings.iter().map(|finding| finding.rule).collect();
    rules.sort_unstable();
    rules.dedup();
    let rule = |id: &&str| json!({ "id": id, "shortDescription": { "text": rule_title(id) } });
    let driver = json!({
        "name": "lunch-rush",
        "version": env!("CARGO_PKG_VERSION"),
        "rules": rules.iter().map(rule).collect::<Value>(),
    });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "results": report.findings.iter().map(|it| result(report, it)).collect::<Value>() }],
    })
}

/// `No room` for the rule `no-room`.
fn rule_title(id: &str) -> String {
    let mut title = id.replace('-', " ");
    if let Some(first) = title.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    title
}

fn result(report: &Report, finding: &Finding) -> Value {
    // Code scanning drops a result that has no place, so one about the whole input stands at its start.
    let at = finding.at.unwrap_or(At { source: 0, line: 1 });
    let mut message = finding.message.clone();
    if let Some(fix) = fixes_of(report, finding).first() {
        message = Message::sentences([message, msg!("doctor-cli-sarif-fix", title = &fix.title), fix.result.clone()]);
    }
    // Square brackets would make a link of pasted text.
    let text = message.to_string().replace('[', "\\[").replace(']', "\\]");
    json!({
        "ruleId": finding.rule,
        "level": if finding.severity == Severity::Info { "note" } else { finding.severity.name() },
        "message": { "text": text },
        "locations": [{ "physicalLocation": {
            "artifactLocation": { "uri": uri(file_of(&report.paste, at)) },
            "region": { "startLine": at.line.max(1) },
        } }],
    })
}

fn uri(path: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'\\' => "/".into(),
        _ if byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    path.trim_start_matches("./").bytes().map(escaped).collect()
}
