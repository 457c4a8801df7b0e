//! The whole examination, in steps that are short enough for a page to draw between them.

use std::collections::BTreeSet;

use super::{
    Audit, Diagnosis, Diff, Finding, Name, NodeGroup, Outcome, Report, Severity, TaintRow, Tolerator,
    diagnosis::diagnose,
    fix,
    rules::{Case, RULES, missing_input, not_checked, pending},
    scene::Scene,
    taints::{self, Purpose},
    workload::Workload,
};
use crate::{
    api::{Pod, Taint, Text, Toleration},
    cluster::Cluster,
    kubectl::Shell,
    paste::{At, InputFormat, Paste, Unknown},
    task,
    text::msg,
};

/// With no more workloads than this, those that run get a diagnosis too.
const FEW_WORKLOADS: usize = 5;
/// Workloads whose diagnosis is shown in full, with fixes. Each further one that has a problem gets a short finding.
const MAX_DIAGNOSED: usize = 300;
/// Findings whose exact field is looked up. The rest point at their object.
const MAX_LOCATED: usize = 300;

pub struct Examination {
    scene: Scene,
    workloads: Vec<Workload>,
    /// Positions in `workloads` that are still to be diagnosed, the next last.
    queue: Vec<usize>,
    queued: usize,
    wants_fixes: bool,
    diagnoses: Vec<Diagnosis>,
    rules_done: usize,
    findings: Vec<Finding>,
}

/// The findings of a living cluster, without fixes.
pub async fn audit(cluster: &Cluster) -> Audit {
    let mut examination = Examination::on(Scene::living(Shell::new(cluster.clone())));
    examination.skip_fixes();
    let Report { table, mut findings, .. } = examination.report().await;
    findings.retain(|finding| finding.rule != pending::PLACEMENT.name);
    for finding in &mut findings {
        finding.diagnosis = None;
    }
    Audit { table, findings }
}

impl Examination {
    pub async fn of(paste: Paste) -> Examination {
        let scene = Scene::pasted(paste).await;
        task::yield_now().await;
        Examination::on(scene)
    }

    /// Looks only at some workloads. The others still take their room.
    pub async fn focused(paste: Paste, focus: super::Focus) -> Examination {
        let mut scene = Scene::pasted(paste).await;
        scene.focus = focus;
        Examination::on(scene)
    }

    fn on(scene: Scene) -> Examination {
        let workloads = scene.workloads();
        let is_useless = |own: &Toleration, pod: &Pod| {
            let mut tolerated = scene.taints.iter().filter(|(taint, _)| own.tolerates(taint));
            taints::purpose(&own.key) != Purpose::Condition
                && !tolerated.any(|(taint, _)| taints::lets_in(scene.cluster(), taint, pod))
        };
        let waits = |workload: &Workload| workload.waiting() > 0 || scene.shown_pending(workload) > 0;
        let needs_diagnosis = |workload: &Workload| {
            workloads.len() <= FEW_WORKLOADS
                || scene.has_new_pods(workload)
                || workload.own_tolerations().iter().any(|(_, own)| is_useless(own, &workload.pod))
        };
        let (mut queue, rest): (Vec<usize>, Vec<usize>) = (0..workloads.len()).partition(|at| waits(&workloads[*at]));
        queue.extend(rest.into_iter().filter(|at| needs_diagnosis(&workloads[*at])));
        queue.reverse();
        Examination {
            queued: queue.len(),
            wants_fixes: true,
            diagnoses: Vec::new(),
            rules_done: 0,
            findings: Vec::new(),
            scene,
            workloads,
            queue,
        }
    }

    pub fn skip_fixes(&mut self) {
        self.wants_fixes = false;
    }

    /// Does a little of the work. False once there is none left.
    async fn step(&mut self) -> bool {
        if let Some(next) = self.queue.pop() {
            self.examine(next).await;
        } else if let Some(rule) = RULES.get(self.rules_done) {
            let Examination { scene, workloads, diagnoses, .. } = &*self;
            let wants_fixes = self.wants_fixes;
            let found =
                (rule.check)(rule, &Case { scene, cluster: scene.cluster(), workloads, diagnoses, wants_fixes });
            self.findings.extend(found);
            self.rules_done += 1;
        } else {
            return false;
        }
        true
    }

    async fn examine(&mut self, position: usize) {
        let scene = &self.scene;
        let Some(workload) = self.workloads.get(position) else { return };
        let mut diagnosis = diagnose(scene, workload);
        let has_problem = diagnosis.severity > Severity::Info || diagnosis.groups.iter().any(NodeGroup::is_near_miss);
        if self.diagnoses.len() >= MAX_DIAGNOSED {
            // A healthy workload gives up its place to one with a problem.
            let has_room = has_problem && self.diagnoses.pop_if(|last| last.rule == pending::PLACEMENT.name).is_some();
            if !has_room {
                if has_problem {
                    let finding = Finding::new(diagnosis.rule, diagnosis.severity, diagnosis.answer.message());
                    self.findings.push(Finding {
                        object: Some(diagnosis.workload),
                        at: scene.text_of(workload).map(|it| it.origin.at),
                        ..finding
                    });
                }
                return;
            }
        }
        if has_problem && self.wants_fixes {
            let most = if fix::is_large(scene.cluster()) { 1 } else { fix::MAX_FIXES };
            let fixes = fix::find(scene, workload, &diagnosis, most).await;
            let fixes = fix::with_pools(scene, workload, &diagnosis, fixes, most).await;
            diagnosis.answer.set_fixes(fixes);
        }
        let is_listed = self.workloads.len() <= FEW_WORKLOADS
            || diagnosis.waiting > 0
            || (!scene.is_live(workload) && !workload.pods.is_empty());
        // If the paste shows that the API server refuses its pods, it is not listed as one that fits.
        if has_problem || is_listed && !scene.fails_to_create(workload) {
            let rank = |it: &Diagnosis| (it.outcome, it.rule == pending::PLACEMENT.name);
            self.diagnoses.insert(self.diagnoses.partition_point(|known| rank(known) <= rank(&diagnosis)), diagnosis);
        }
    }

    /// From 0 to 1.
    fn progress(&self) -> f64 {
        (self.queued - self.queue.len() + self.rules_done) as f64 / (self.queued + RULES.len()) as f64
    }

    pub async fn report(mut self) -> Report {
        task::yield_now().await;
        while self.step().await {
            task::yield_with_progress(self.progress()).await;
        }
        for diagnosis in &mut self.diagnoses {
            fix::replace_made_up_name(&self.scene, diagnosis);
        }
        self.qualify_placements();
        let next_input = self.ask_once();
        let paste = &self.scene.paste;
        let table = self.table();
        let text_errors = paste.input_errors.iter().map(|error| {
            let severity = if error.refused { Severity::Error } else { Severity::Warning };
            let object = error.object.and_then(|index| paste.objects.get(index)).map(Name::of);
            let repair = Some(Diff { source: error.at.source, changes: error.repair.clone() });
            let message = error.message.clone();
            Finding { at: Some(error.at), object, repair, ..Finding::new(error.rule, severity, message) }
        });
        let mut findings = Finding::most_severe_first(text_errors.chain(std::mem::take(&mut self.findings)).collect());
        for (count, finding) in findings.iter_mut().filter(|finding| finding.at.is_none()).enumerate() {
            finding.at = self.place_of(finding, count < MAX_LOCATED);
        }
        let unknowns = self.scene.unknowns();
        // The cluster may be opened on a board.
        self.scene.shell.cluster.admit_undecided(false);
        Report {
            findings,
            diagnoses: self.diagnoses,
            table,
            unknowns,
            next_input,
            paste: self.scene.paste,
            shell: self.scene.shell,
        }
    }

    /// A workload that another rule finds an error in is not said to fit.
    fn qualify_placements(&mut self) {
        let errors = self.findings.iter().filter(|it| it.severity == Severity::Error && it.diagnosis.is_none());
        let faulty: BTreeSet<Name> = errors.filter_map(|finding| finding.object.clone()).collect();
        for finding in self.findings.iter_mut().filter(|it| it.rule == pending::PLACEMENT.name) {
            let Some(diagnosis) = finding.diagnosis.and_then(|index| self.diagnoses.get_mut(index)) else { continue };
            let is_new = || {
                self.scene
                    .found(&diagnosis.workload)
                    .is_some_and(|it| it.form == InputFormat::Manifest && it.running.is_none())
            };
            if diagnosis.outcome == Outcome::Fits && faulty.contains(&diagnosis.workload) && is_new() {
                diagnosis.outcome = Outcome::Undecided;
                diagnosis.answer.headline = msg!("doctor-apart-from-error", name = &diagnosis.workload);
                finding.message = diagnosis.answer.message();
            }
        }
    }

    /// Leaves at most one request for more input: an advice's check, or else what the paste lacks. Returns the latter.
    fn ask_once(&mut self) -> Option<Unknown> {
        let mut has_asked = false;
        let mut settled = Vec::new();
        let has_real_nodes =
            !self.scene.has_nodes_from_events() && self.scene.knows(|known| known.taints || known.capacity);
        for finding in self.findings.iter_mut().filter(|finding| finding.severity > Severity::Info) {
            let (answer, is_barred) =
                match (finding.diagnosis.and_then(|at| self.diagnoses.get_mut(at)), &mut finding.answer) {
                    (Some(it), _) => {
                        (&mut it.answer, has_real_nodes && it.groups.iter().all(|group| !group.causes.is_empty()))
                    }
                    (None, Some(answer)) => (&mut **answer, false),
                    (None, None) => {
                        // Such a warning names the command that supplies what it lacks.
                        has_asked |= finding.rule == not_checked::RULE.name
                            && finding.severity == Severity::Warning
                            && has_real_nodes;
                        continue;
                    }
                };
            for advice in &mut answer.advice {
                if has_asked {
                    advice.check = None;
                }
                has_asked |= advice.check.is_some();
            }
            settled.push(
                is_barred
                    || answer.best_fix().is_some() && has_real_nodes
                    || answer.advice.first().is_some_and(|it| it.explains),
            );
        }
        if has_asked || (!settled.is_empty() && settled.iter().all(|is_settled| *is_settled)) {
            self.findings.retain(|finding| finding.rule != missing_input::RULE.name);
            return None;
        }
        self.scene.next_unknown()
    }

    fn place_of(&self, finding: &Finding, exactly: bool) -> Option<At> {
        if self.scene.is_board() {
            return None;
        }
        let name = finding.object.as_ref()?;
        let (found, field) = match self.scene.found(name) {
            Some(found) => (found, finding.field.clone()),
            None => {
                let workload = self.workloads.iter().find(|workload| workload.name == *name)?;
                (self.scene.text_of(workload)?, finding.field.replacen(workload.spec_path, "spec", 1))
            }
        };
        let spot = (exactly && !field.is_empty() && found.origin.last_line > found.origin.at.line)
            .then(|| found.origin.locate(&field));
        Some(spot.map_or(found.origin.at, |spot| At { source: spot.source, line: spot.line }))
    }

    fn table(&self) -> Vec<TaintRow> {
        if self.scene.has_nodes_from_events() {
            return Vec::new();
        }
        let row = |(taint, nodes): &(Taint, Vec<Text>)| {
            let tolerator = |workload: &Workload| {
                let own = workload.pod.spec.tolerations.iter().filter(|own| own.tolerates(taint));
                let own = own.min_by_key(|own| own.key.is_empty())?;
                let there = workload
                    .pods
                    .iter()
                    .filter(|pod| pod.node.as_ref().is_some_and(|node| nodes.binary_search(node).is_ok()));
                Some(Tolerator {
                    workload: workload.name.clone(),
                    toleration: own.to_string(),
                    wildcard: own.key.is_empty(),
                    pods: there.count(),
                })
            };
            TaintRow {
                taint: taint.clone(),
                nodes: nodes.clone(),
                tolerated_by: self.workloads.iter().filter_map(tolerator).collect(),
            }
        };
        self.scene.taints.iter().map(row).collect()
    }
}
