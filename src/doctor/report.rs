//! The doctor's results, as plain data. Its messages quote the paste, so they must never be shown as markup.

use super::{Name, Unchecked, obstacle::Obstacle};
use crate::{
    api::{NamespacedName, Taint, Text, Toleration},
    kubectl::Shell,
    paste::{At, Paste, Unknown},
    text::{Message, msg},
};

#[derive(Clone)]
pub struct Report {
    pub paste: Paste,
    /// The most severe first. Errors in the text, diagnoses and the audit are all here.
    pub findings: Vec<Finding>,
    /// Workloads with Pending pods come first. A large dump's running workloads are left out.
    pub diagnoses: Vec<Diagnosis>,
    pub table: Vec<TaintRow>,
    pub unknowns: Vec<Unknown>,
    /// The one command that is asked for, unless the answers need none or have their own.
    pub next_input: Option<Unknown>,
    /// The paste as a living cluster, for the playground and for `what_if`.
    pub shell: Shell,
}

impl Report {
    pub fn answer_of<'a>(&'a self, finding: &'a Finding) -> Option<&'a Answer> {
        finding.answer.as_deref().or_else(|| Some(&self.diagnoses.get(finding.diagnosis?)?.answer))
    }

    /// Those of the diagnoses, and those of the other findings.
    pub fn answers_mut(&mut self) -> impl Iterator<Item = &mut Answer> {
        let others = self.findings.iter_mut().filter_map(|finding| finding.answer.as_deref_mut());
        self.diagnoses.iter_mut().map(|diagnosis| &mut diagnosis.answer).chain(others)
    }
}

/// What is said of one trouble, in the order in which it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// Such as `Deployment ml/inference is Pending.` or `3 of 5 pods of Deployment web will run.`
    pub headline: Message,
    /// One sentence. It is empty if the headline says it all.
    pub cause: Message,
    /// The best first. They are alternatives.
    pub fixes: Vec<Fix>,
    pub advice: Vec<Advice>,
    /// What the cause rests on, and what else is in the way. It does not repeat the cause.
    pub evidence: Vec<Message>,
}

/// One thing to do.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Fix(&'a Fix),
    Advice(&'a Advice),
}

impl Answer {
    /// Empty lines of evidence are dropped.
    pub fn new(headline: Message, cause: Message, evidence: impl IntoIterator<Item = Message>) -> Answer {
        let evidence = evidence.into_iter().filter(|line| !line.is_empty()).collect();
        Answer { headline, cause, evidence, ..Answer::default() }
    }

    /// The cause and the evidence, as one text.
    pub fn explanation(&self) -> Message {
        Message::sentences([&self.cause].into_iter().chain(&self.evidence).cloned())
    }

    pub fn message(&self) -> Message {
        self.headline.clone().then(self.explanation())
    }

    /// The fix to make without a second thought, if there is one.
    pub fn best_fix(&self) -> Option<&Fix> {
        self.fixes.first().filter(|fix| !fix.is_last_resort)
    }

    /// A good fix takes the place of the standard advice for its cause.
    pub(super) fn set_fixes(&mut self, fixes: Vec<Fix>) {
        self.fixes = fixes;
        if self.best_fix().is_some() {
            self.advice.retain(|advice| advice.outranks_fixes || advice.is_for_autoscaler);
        }
    }

    /// A fix's result, with what was not checked unless the evidence says the same.
    pub fn result_of(&self, fix: &Fix) -> Message {
        if self.evidence.contains(&fix.unchecked) {
            fix.result.clone()
        } else {
            fix.result.clone().then(fix.unchecked.clone())
        }
    }

    /// What the advice says to do. Advice for an autoscaler has a cause of its own, which may not have been said yet.
    pub fn text_of(&self, advice: &Advice) -> Message {
        let is_new = advice.is_for_autoscaler && advice.cause != self.cause;
        if is_new { advice.cause.clone().then(advice.action.clone()) } else { advice.action.clone() }
    }

    /// What to do, the best first.
    pub fn steps(&self) -> Vec<Step<'_>> {
        let (before, after): (Vec<&Advice>, Vec<&Advice>) =
            self.advice.iter().partition(|advice| advice.outranks_fixes || self.best_fix().is_none());
        let fixes = self.fixes.iter().map(Step::Fix);
        before.into_iter().map(Step::Advice).chain(fixes).chain(after.into_iter().map(Step::Advice)).collect()
    }
}

/// An entry of `advice/entries.yaml`, worded for one case. Unlike a fix, it has not been tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub id: &'static str,
    pub cause: Message,
    pub action: Message,
    /// Commands or YAML. A word in capitals stands for a name that the paste does not give.
    pub code: Option<String>,
    /// The command whose output would settle it.
    pub check: Option<String>,
    /// The address of a page that says so.
    pub source: &'static str,
    pub(super) rule: Option<&'static str>,
    /// The one that it says to add.
    pub(super) toleration: Option<Toleration>,
    /// Its cause says more than the scheduler's reasons do.
    pub(super) explains: bool,
    pub(super) outranks_fixes: bool,
    pub(super) is_for_autoscaler: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    pub table: Vec<TaintRow>,
    pub findings: Vec<Finding>,
}

/// One taint, and the workloads that tolerate it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaintRow {
    pub taint: Taint,
    pub nodes: Vec<Text>,
    pub tolerated_by: Vec<Tolerator>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tolerator {
    pub workload: Name,
    /// As `kubectl describe` writes it.
    pub toleration: String,
    /// The toleration names no key.
    pub wildcard: bool,
    /// How many of its pods are on the taint's nodes.
    pub pods: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Info,
    Warning,
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Info => "info",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    /// It can be read alone: it names the object and the facts.
    pub message: Message,
    pub object: Option<Name>,
    /// The object's field that is at fault, or empty.
    pub field: String,
    pub at: Option<At>,
    /// For `#/learn/ID`.
    pub lesson: Option<&'static str>,
    /// An index into `Report::diagnoses`, if this finding is that diagnosis in a few sentences.
    pub diagnosis: Option<usize>,
    /// `message` in its parts, with what to do. A diagnosis has its own.
    pub answer: Option<Box<Answer>>,
    /// For a fault of the text itself: its repair, which may have no changes.
    pub repair: Option<Diff>,
}

impl Finding {
    pub fn new(rule: &'static str, severity: Severity, message: Message) -> Finding {
        Finding {
            rule,
            severity,
            message,
            object: None,
            field: String::new(),
            at: None,
            lesson: None,
            diagnosis: None,
            answer: None,
            repair: None,
        }
    }

    pub(super) fn with_answer(self, answer: Answer) -> Finding {
        Finding { message: answer.message(), answer: Some(Box::new(answer)), ..self }
    }

    /// Those of one severity keep their order.
    pub(super) fn most_severe_first(all: Vec<Finding>) -> Vec<Finding> {
        let mut ranks: [Vec<Finding>; 3] = Default::default();
        for finding in all {
            ranks[finding.severity as usize].push(finding);
        }
        ranks.into_iter().rev().flatten().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// None of its pods runs.
    Pending,
    /// Some do.
    Partly,
    /// The paste says too little to tell.
    Undecided,
    /// Nothing that was checked is in its way.
    Fits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub workload: Name,
    pub outcome: Outcome,
    pub answer: Answer,
    /// The rule that reports it.
    pub rule: &'static str,
    pub severity: Severity,
    pub lesson: Option<&'static str>,
    /// The workload's field that decides it.
    pub field: String,
    pub placed: usize,
    pub waiting: usize,
    /// One of its pods in `Report::shell`: a waiting one if there is any.
    pub pod: Option<NamespacedName>,
    /// Nodes that refuse it for the same causes. The group that is closest to taking it comes first.
    pub groups: Vec<NodeGroup>,
    /// The FailedScheduling text: the paste's own, or else the engine's if it knew enough.
    pub scheduler_message: Option<String>,
    /// What could matter and was not checked.
    pub unchecked: Vec<Unchecked>,
    /// Whether the evidence already lists `unchecked`.
    pub lists_unchecked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeGroup {
    pub nodes: Vec<Text>,
    /// All that keeps the pod off these nodes. Empty if nothing does that could be checked.
    pub causes: Vec<Cause>,
    /// The pod tolerates one taint of these nodes, but every node with that taint has a second one that keeps it off.
    pub has_second_taint: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub obstacle: Obstacle,
    /// A sentence or two.
    pub message: Message,
    /// What the pod says and what the node says, where they nearly match.
    pub contrast: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Template,
    AddsToPod,
    RecreatesPod,
    RecreatesJob,
    Node,
    /// Its replicas or its strategy. No pod is made anew.
    Workload,
    MovesPod,
    Budget,
    Pool,
}

impl Change {
    pub fn message(self) -> Message {
        match self {
            Change::Template => msg!("doctor-change-template"),
            Change::AddsToPod => msg!("doctor-change-adds-to-pod"),
            Change::RecreatesPod => msg!("doctor-change-recreates-pod"),
            Change::RecreatesJob => msg!("doctor-change-recreates-job"),
            Change::Node => msg!("doctor-change-node"),
            Change::Workload => msg!("doctor-change-workload"),
            Change::MovesPod => msg!("doctor-change-moves-pod"),
            Change::Budget => msg!("doctor-change-budget"),
            Change::Pool => msg!("doctor-change-pool"),
        }
    }
}

/// A change that the engine has tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// Short enough for a button: `Correct the toleration's value to gpu-workload`.
    pub title: Message,
    pub change: Change,
    /// The commands that were run, with `NAME` for a workload whose name the paste does not give.
    pub script: String,
    /// Where the pods then were.
    pub nodes: Vec<Text>,
    /// `The pod lands on …`, or with partial input what was checked.
    pub result: Message,
    /// A sentence on what the trial could not check, or nothing.
    pub unchecked: Message,
    /// It works, but an operator would first look for another way.
    pub is_last_resort: bool,
    /// Its side effects, or what to know before running it.
    pub caution: Option<Message>,
    /// The corrected fields, to copy. `None` for a change to a node.
    pub block: Option<String>,
    /// `None` if the paste has no YAML or JSON of the object, or if the lines to change hold something private.
    pub diff: Option<Diff>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diff {
    /// An index into `Paste::sources`.
    pub source: usize,
    /// Lines of the source in rising order, each with the lines that take its place.
    pub changes: Vec<(usize, Vec<String>)>,
}

/// Changed lines with a few around them. `Diff::hunks` makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk {
    /// The number of its first line in the source.
    pub start: usize,
    /// Each line after its mark: `' '`, `'-'` or `'+'`.
    pub lines: Vec<(char, String)>,
}
