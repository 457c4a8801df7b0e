//! Lines of events, logs and commands that tell of a trouble, where no Pending pod's answer takes them in.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Case, Rule, budget_blocks_drain, daemonset_missing_nodes, failed_scheduling, named, pending, refused_object,
    spread_skewed,
};
use crate::{
    api::{Kind, Node, Text, untolerated},
    doctor::{
        Answer, Finding, Outcome, Severity, advice::Question, generated_names::name_stem,
        taints::has_control_plane_role,
    },
    paste::{At, InputFormat, Symptom},
    text::{Message, msg},
};

/// Its other findings go under the rules that their advice names.
pub const DRAIN_BLOCKED: Rule =
    Rule { name: "drain-blocked", severity: Severity::Error, lesson: Some("endless-drain"), check };

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let paste = &case.scene.paste;
    if case.scene.is_board() {
        return Vec::new();
    }
    let has_diagnosis =
        |test: &dyn Fn(&str) -> bool| case.diagnoses.iter().any(|it| it.outcome < Outcome::Undecided && test(it.rule));
    let has_pending =
        has_diagnosis(&|_| true) || !paste.events.is_empty() || paste.rows.iter().any(|it| it.is_unscheduled());
    let mut findings = Vec::new();
    if !budget_blocks_drain::explains_drain(case) {
        findings.extend(finding_for(case, &["drain"], rule, msg!("doctor-drain-stops")));
    }
    if !has_diagnosis(&|rule| rule == pending::ON_NODE.name) {
        findings.extend(finding_for(case, &["start"], &pending::ON_NODE, msg!("doctor-does-not-start")));
    }
    findings.extend(finding_for(case, &["edit"], &refused_object::RULE, msg!("doctor-edit-refused")));
    if !has_pending {
        let unscheduled = &failed_scheduling::RULE;
        findings.extend(finding_for(case, &["volume"], &pending::STORAGE, msg!("doctor-claim-waits")));
        findings.extend(finding_for(case, &["node"], &pending::NODE_UNAVAILABLE, msg!("doctor-node-unwell")));
        findings.extend(finding_for(case, &["autoscaler", "karpenter"], unscheduled, msg!("doctor-waits-for-node")));
        findings.extend(finding_for(case, &["pod"], unscheduled, msg!("doctor-failed-scheduling-unnamed")));
    }
    let is_quiet = !has_pending && findings.is_empty() && paste.failed_creates.is_empty();
    if is_quiet && case.workloads.iter().all(|workload| workload.kind != Kind::DaemonSet) {
        findings.extend(finding_for(
            case,
            &["daemonset"],
            &daemonset_missing_nodes::RULE,
            msg!("doctor-daemon-wants-none"),
        ));
    }
    if is_quiet && case.workloads.is_empty() {
        findings.extend(uneven_rows(case));
    }
    findings
}

fn finding_for(case: &Case, topics: &[&str], rule: &Rule, headline: Message) -> Option<Finding> {
    let paste = &case.scene.paste;
    let mut symptoms = paste.symptoms.iter().filter(|symptom| topics.contains(&symptom.topic)).peekable();
    symptoms.peek()?;
    // A dump's events may be about troubles that are over. Its pods tell what is wrong now.
    let has_pods = paste.objects.iter().any(|found| found.kind == Kind::Pod && found.form == InputFormat::Stored);
    let symptoms: Vec<&Symptom> = symptoms.filter(|symptom| symptom.about.is_none() || !has_pods).collect();
    let at = symptoms.first()?.at;
    let mut question = Question::new(case.scene, None);
    for symptom in symptoms {
        question.add_symptom(symptom);
    }
    if topics == ["volume"] {
        question.add_storage();
    } else if topics == ["drain"] {
        question.add_symptoms(&["fact"]);
    }
    with_advice(&question, rule, headline, at)
}

fn with_advice(question: &Question, rule: &Rule, headline: Message, at: At) -> Option<Finding> {
    let answer = question.answer(Message::default(), []);
    let rule = answer.advice.first()?.rule.and_then(named).unwrap_or(rule);
    Some(Finding { at: Some(at), ..rule.finding(Message::default()) }.with_answer(Answer { headline, ..answer }))
}

/// For `get pods -o wide`: the first owner whose pods are spread unevenly over the nodes that could take them.
fn uneven_rows(case: &Case) -> Option<Finding> {
    let mut by_owner: BTreeMap<&str, (At, BTreeMap<&Text, usize>)> = BTreeMap::new();
    for row in &case.scene.paste.rows {
        if let Some(node) = &row.node {
            *by_owner
                .entry(name_stem(&row.key.name))
                .or_insert((row.at, BTreeMap::new()))
                .1
                .entry(node)
                .or_default() += 1;
        }
    }
    let is_worker = |node: &Node| {
        untolerated(&node.taints, &[]).next().is_none() && !has_control_plane_role(node.tree.at("metadata.labels"))
    };
    let mut nodes: BTreeSet<&Text> =
        case.cluster.nodes().filter(|node| is_worker(node)).map(|node| node.name()).collect();
    if nodes.is_empty() {
        nodes.extend(by_owner.values().flat_map(|(_, counts)| counts.keys().copied()));
    }
    let (owner, at, fullest, emptiest) = by_owner.iter().find_map(|(owner, (at, counts))| {
        let fullest = counts.iter().map(|(node, count)| (*count, *node)).max()?;
        let empty = nodes.iter().find(|node| !counts.contains_key(*node)).map(|node| (0, *node));
        let emptiest = empty.or_else(|| counts.iter().map(|(node, count)| (*count, *node)).min())?;
        (fullest.0 > emptiest.0 + 1).then_some((*owner, *at, fullest, emptiest))
    })?;
    let counts = Message::commas([fullest, emptiest].map(|(count, domain)| msg!("count-in-domain", count, domain)));
    let mut question = Question::new(case.scene, None);
    question.add("pod", "uneven".into());
    let finding = with_advice(&question, &spread_skewed::RULE, msg!("doctor-rows-uneven", owner, counts), at)?;
    Some(Finding { severity: Severity::Info, ..finding })
}
