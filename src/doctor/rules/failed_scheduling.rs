//! Events and rows of `get pods` that tell of Pending pods which the paste does not hold. Those that tell of one
//! trouble are joined into one finding.

use std::collections::BTreeMap;

use super::{Case, Rule};
use crate::{
    api::{NamespacedName, untolerated},
    doctor::{Answer, Finding, Name, Severity, advice::Question, diagnosis::event, generated_names::name_stem},
    paste::{At, PodRow, Reporter, SchedulingEvent},
    text::{Message, msg},
};

pub const RULE: Rule =
    Rule { name: "failed-scheduling", severity: Severity::Error, lesson: Some("pending-despite-a-key"), check };

/// Further troubles get their events' reasons, and no advice.
const MAX_ADVISED: usize = 300;
/// A paste with more workloads is a dump, in which every pod has its real name.
const MAX_WORKLOADS_GUESSED: usize = 50;

/// Pods that have the same events.
struct Trouble<'a> {
    at: At,
    pods: Vec<&'a NamespacedName>,
    events: Vec<&'a SchedulingEvent>,
}

fn check(rule: &Rule, case: &Case) -> Vec<Finding> {
    let scene = case.scene;
    let paste = &scene.paste;
    let is_in_paste = |pod: &NamespacedName| {
        let may_guess = case.workloads.len() <= MAX_WORKLOADS_GUESSED;
        case.cluster.pod(pod).is_some()
            || case.workloads.iter().any(|it| if may_guess { scene.may_own(it, pod) } else { it.may_own(pod) })
    };
    let is_reported = |event: &SchedulingEvent| match &event.pod {
        Some(pod) => is_in_paste(pod) || paste.rows.iter().any(|row| row.key.name == pod.name && !row.is_unscheduled()),
        None => case.workloads.iter().take(2).any(|workload| scene.events_for(workload).contains(&event)),
    };
    let pending = paste.rows.iter().filter(|row| row.status.eq_ignore_ascii_case("Pending") && !is_in_paste(&row.key));
    let (waiting, placed): (Vec<&PodRow>, Vec<&PodRow>) = pending.partition(|row| row.node.is_none());
    let events: Vec<&SchedulingEvent> = paste.events.iter().filter(|event| !is_reported(event)).collect();

    let mut answers: Vec<(Trouble, Answer)> = Vec::new();
    let mut by_cause: BTreeMap<Message, usize> = BTreeMap::new();
    for (count, trouble) in troubles(&events, &waiting).into_iter().enumerate() {
        let answer = answer(case, &trouble, count < MAX_ADVISED);
        // An event that names no pod is most likely about a workload that has the same cause.
        let rule = answer.advice.first().and_then(|advice| advice.rule);
        if trouble.pods.is_empty()
            && case.diagnoses.iter().any(|it| Some(it.rule) == rule && it.severity == Severity::Error)
        {
            continue;
        }
        let index = *by_cause.entry(answer.cause.clone()).or_insert(answers.len());
        match answers.get_mut(index) {
            Some((same, _)) => same.pods.extend(trouble.pods),
            None => answers.push((trouble, answer)),
        }
    }
    let finding_for = |(trouble, answer): (Trouble, Answer)| {
        let names: Vec<Name> = trouble.pods.iter().map(|pod| Name::new("Pod", pod)).collect();
        let headline = match &names[..] {
            [] => msg!("doctor-failed-scheduling-unnamed"),
            [name, others @ ..] => msg!("doctor-failed-scheduling", name, others = others.len()),
        };
        let finding =
            Finding { object: names.into_iter().next(), at: Some(trouble.at), ..rule.finding(Message::default()) };
        finding.with_answer(Answer { headline, ..answer })
    };
    let on_node = placed.into_iter().filter_map(|row| {
        let name = Name::new("Pod", &row.key);
        let message = msg!("doctor-row-has-node", node = row.node.as_ref()?, name = &name);
        Some(Finding {
            severity: Severity::Warning,
            at: Some(row.at),
            ..rule.finding_about(&name, String::new(), message)
        })
    });
    answers.into_iter().map(finding_for).chain(on_node).collect()
}

fn troubles<'a>(events: &[&'a SchedulingEvent], rows: &[&'a PodRow]) -> Vec<Trouble<'a>> {
    let mut all: Vec<Trouble> = Vec::new();
    let mut by_pod: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    let mut by_stem: BTreeMap<&str, usize> = BTreeMap::new();
    for (event, pod) in events.iter().filter_map(|event| Some((*event, event.pod.as_ref()?))) {
        let index = *by_pod.entry((&pod.name, &pod.namespace)).or_insert(all.len());
        by_stem.insert(name_stem(&pod.name), index);
        match all.get_mut(index) {
            Some(trouble) => trouble.events.push(event),
            None => all.push(Trouble { at: event.at, pods: vec![pod], events: vec![event] }),
        }
    }
    let mut for_other_rows = None;
    for by in [Reporter::Scheduler, Reporter::Autoscaler, Reporter::Karpenter] {
        let mut unnamed = events.iter().copied().filter(|event| event.by == by && event.pod.is_none()).peekable();
        let mut lacking = all.iter_mut().filter(|it| it.events.iter().all(|event| event.by != by)).peekable();
        if let Some(first) = unnamed.next_if(|_| lacking.peek().is_some()) {
            lacking.for_each(|trouble| trouble.events.push(first));
        }
        for event in unnamed {
            for_other_rows.get_or_insert(all.len());
            all.push(Trouble { at: event.at, pods: Vec::new(), events: vec![event] });
        }
    }
    for row in rows {
        let name = &*row.key.name;
        if by_pod.range((name, "")..).next().is_some_and(|((own, _), _)| *own == name) {
            continue;
        }
        let index = by_stem.get(name_stem(name)).copied().unwrap_or_else(|| *for_other_rows.get_or_insert(all.len()));
        match all.get_mut(index) {
            Some(trouble) => trouble.pods.push(&row.key),
            None => all.push(Trouble { at: row.at, pods: vec![&row.key], events: Vec::new() }),
        }
    }
    all
}

fn answer(case: &Case, trouble: &Trouble, with_advice: bool) -> Answer {
    let mut question = Question::new(case.scene, trouble.pods.first().copied());
    if with_advice {
        question.add_events(&trouble.events);
    }
    if !trouble.events.is_empty() {
        return question.answer(Message::default(), trouble.events.iter().map(|it| event::explain(it)));
    }
    if case.cluster.nodes().all(|node| untolerated(&node.taints, &[]).next().is_some()) {
        question.add_node_taints();
    }
    question.add_node_states();
    question.add_storage();
    question.add_symptoms(&["node", "pod"]);
    let answer = question.answer(Message::default(), []);
    if answer.advice.is_empty() { Answer { cause: msg!("doctor-row-pending"), ..answer } } else { answer }
}
