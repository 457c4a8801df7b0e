//! The report as JSON. Fields may be added; none is renamed or taken away.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{file_of, fixes_of, is_cordoned, is_unsafe, patch, repair_of};
use crate::{
    VersionTaken,
    api::{Kind, NamespacedName, Node, Text},
    doctor::{Advice, Diagnosis, Finding, Fix, Name, NodeGroup, Outcome, Report, TaintRow},
    paste::{At, Found, Paste},
};

pub fn write(value: &Value) -> String {
    let mut safe = String::new();
    for c in format!("{value:#}\n").chars() {
        if c != '\n' && is_unsafe(c) { safe += &format!("\\u{:04x}", u32::from(c)) } else { safe.push(c) }
    }
    safe
}

pub fn report(report: &Report) -> Value {
    let paste = &report.paste;
    let admission = paste.admission();
    let real = NodeNames::of(paste);
    let skipped = paste.skipped.iter().map(|it| placed(paste, Some(it.at), json!({ "what": it.what, "why": it.why })));
    json!({
        "kubernetes": VersionTaken::of(&paste.version()),
        "admission": { "plugins": admission.plugins.names().collect::<Value>(), "notes": admission.notes },
        "read": read(paste),
        "skipped": skipped.collect::<Value>(),
        "unknown": report.unknowns.iter().map(|it| json!({ "what": it.what, "command": it.command })).collect::<Value>(),
        "findings": report.findings.iter().map(|it| finding(report, &real, it)).collect::<Value>(),
        "workloads": report.diagnoses.iter().map(|it| workload(&real, it)).collect::<Value>(),
        "taints": report.table.iter().map(|it| taint_row(&real, it)).collect::<Value>(),
    })
}

fn placed(paste: &Paste, at: Option<At>, mut value: Value) -> Value {
    if let Some(at) = at {
        value["file"] = file_of(paste, at).into();
        value["line"] = at.line.into();
    }
    value
}

fn named(kind: &str, key: &NamespacedName) -> Value {
    let is_unnamed = Name::new(kind, key).unnamed_number().is_some();
    let mut value = json!({ "kind": kind, "name": if is_unnamed { "" } else { &*key.name } });
    if !key.namespace.is_empty() {
        value["namespace"] = (*key.namespace).into();
    }
    value
}

fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// The names of the pasted nodes. Those that were made up for a fragment or from an event are not among them.
struct NodeNames(BTreeSet<Text>);

impl NodeNames {
    fn of(paste: &Paste) -> NodeNames {
        NodeNames(paste.nodes().filter(|node| node.known.name).map(|node| node.key().name).collect())
    }

    fn among(&self, nodes: &[Text]) -> Value {
        texts(nodes.iter().filter(|node| self.0.contains(*node)))
    }
}

fn read(paste: &Paste) -> Value {
    let object = |found: &Found| {
        let mut value = placed(paste, Some(found.origin.at), named(found.kind.name(), &found.key()));
        value["form"] = found.form.name().into();
        if found.kind == Kind::Node && found.known.taints {
            let node = Node::new(found.tree.clone());
            value["taints"] = texts(&node.taints);
            value["cordoned"] = is_cordoned(&node).into();
        }
        value
    };
    let pods: BTreeSet<_> = paste.subjects().filter(|it| it.kind == Kind::Pod).map(|it| it.key().name).collect();
    let rows = paste.rows.iter().filter(|row| !pods.contains(&row.key.name));
    let rows = rows.map(|row| placed(paste, Some(row.at), named("Pod", &row.key)));
    let events = paste.events.iter().filter(|event| event.pod.as_ref().is_none_or(|pod| !pods.contains(&pod.name)));
    let events = events.map(|event| {
        placed(
            paste,
            Some(event.at),
            named("Event", event.pod.as_ref().unwrap_or(&NamespacedName::global("FailedScheduling"))),
        )
    });
    paste.subjects().map(object).chain(rows).chain(events).collect()
}

fn finding(report: &Report, real: &NodeNames, finding: &Finding) -> Value {
    let answer = report.answer_of(finding);
    let value = json!({
        "rule": finding.rule,
        "severity": finding.severity.name(),
        "message": finding.message,
        "cause": answer.map(|it| if it.cause.is_empty() { &it.headline } else { &it.cause }),
        "advice": answer.iter().flat_map(|it| &it.advice).map(advice).collect::<Value>(),
        "evidence": texts(answer.iter().flat_map(|it| &it.evidence)),
        "object": finding.object.as_ref().map(|name| named(&name.kind, &name.key)),
        "lesson": finding.lesson,
        "repair": repair_of(report, finding).map(|diff| patch::unified(&report.paste, diff, None)),
        "fixes": fixes_of(report, finding).iter().map(|it| fix(&report.paste, real, it)).collect::<Value>(),
    });
    placed(&report.paste, finding.at, value)
}

fn fix(paste: &Paste, real: &NodeNames, fix: &Fix) -> Value {
    json!({
        "title": fix.title,
        "change": fix.change.message(),
        "command": fix.script,
        "nodes": real.among(&fix.nodes),
        "result": fix.result.clone().then(fix.unchecked.clone()),
        "lastResort": fix.is_last_resort,
        "caution": fix.caution,
        "block": fix.block,
        "diff": fix.diff.as_ref().map(|diff| patch::unified(paste, diff, None)),
    })
}

fn advice(advice: &Advice) -> Value {
    json!({
        "id": advice.id,
        "tried": false,
        "cause": advice.cause,
        "action": advice.action,
        "code": advice.code,
        "check": advice.check,
        "source": advice.source,
    })
}

fn workload(real: &NodeNames, diagnosis: &Diagnosis) -> Value {
    let group = |group: &NodeGroup| {
        let causes = texts(group.causes.iter().map(|cause| &cause.message));
        json!({ "nodes": real.among(&group.nodes), "causes": causes })
    };
    let mut value = named(&diagnosis.workload.kind, &diagnosis.workload.key);
    value["outcome"] = Value::from(match diagnosis.outcome {
        Outcome::Pending => "pending",
        Outcome::Partly => "partly",
        Outcome::Undecided => "undecided",
        Outcome::Fits => "fits",
    });
    if !diagnosis.groups.is_empty() && diagnosis.outcome != Outcome::Undecided {
        value["placed"] = diagnosis.placed.into();
        value["waiting"] = diagnosis.waiting.into();
    }
    value["groups"] = diagnosis.groups.iter().map(group).collect();
    value["unchecked"] = texts(diagnosis.unchecked.iter().map(|what| what.message()));
    value["scheduler"] = diagnosis.scheduler_message.clone().into();
    value
}

fn taint_row(real: &NodeNames, row: &TaintRow) -> Value {
    let tolerated_by = row.tolerated_by.iter().map(|it| {
        let mut value = named(&it.workload.kind, &it.workload.key);
        value["toleration"] = it.toleration.clone().into();
        value["pods"] = it.pods.into();
        value
    });
    json!({ "taint": row.taint.to_string(), "nodes": real.among(&row.nodes), "toleratedBy": tolerated_by.collect::<Value>() })
}
