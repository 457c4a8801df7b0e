//! The whole examination, in steps that are short enough for a page to draw between them.

use super::{
    Audit, Diagnosis, Diff, Finding, Name, NodeGroup, Report, Severity, TaintRow, Tolerator,
    diagnosis::diagnose,
    fix,
    rules::{Case, RULES, pending},
    scene::Scene,
    taints::{self, Purpose},
    workload::Workload,
};
use crate::{
    api::{Pod, Taint, Text, Toleration},
    cluster::Cluster,
    kubectl::Shell,
    paste::{At, Paste},
    task,
};

/// With no more workloads than this, those that run are told of too.
const FEW_WORKLOADS: usize = 5;
/// Workloads whose diagnosis is shown, and those among them that get fixes. A finding says so if more are ill.
const MAX_DIAGNOSED: usize = 300;
const MAX_FIXED: usize = 40;
/// Past this many pods a workload gets its best fix alone, since each trial plays the whole cluster.
const MANY_PODS: usize = 1000;
/// Findings whose very field is looked up. The rest point at their object.
const MAX_LOCATED: usize = 300;

pub struct Examination {
    scene: Scene,
    workloads: Vec<Workload>,
    /// Positions in `workloads` that are still to be diagnosed, the next last.
    queue: Vec<usize>,
    queued: usize,
    /// `None` if no fixes are wanted.
    fixes_left: Option<usize>,
    diagnoses: Vec<Diagnosis>,
    /// Ill workloads past the limit.
    left_out: usize,
    rules_done: usize,
    findings: Vec<Finding>,
}

/// The findings of a living cluster, without fixes.
pub async fn audit(cluster: &Cluster) -> Audit {
    let mut examination = Examination::on(Scene::living(Shell::new(cluster.clone())));
    examination.forgo_fixes();
    let Report { table, mut findings, .. } = examination.report().await;
    findings.retain(|finding| finding.rule != pending::PLACEMENT.name);
    findings.iter_mut().for_each(|finding| finding.diagnosis = None);
    Audit { table, findings }
}

impl Examination {
    pub async fn of(paste: Paste) -> Examination {
        Examination::on(Scene::pasted(paste).await)
    }

    fn on(scene: Scene) -> Examination {
        let workloads = scene.workloads();
        let is_useless = |own: &Toleration, pod: &Pod| {
            let mut tolerated = scene.taints.iter().filter(|(taint, _)| own.tolerates(taint));
            taints::purpose(&own.key) != Purpose::Condition
                && !tolerated.any(|(taint, _)| taints::lets_in(scene.cluster(), taint, pod))
        };
        let waits = |workload: &Workload| workload.waiting() > 0 || scene.shown_pending(workload) > 0;
        let deserves_a_look = |workload: &Workload| {
            workloads.len() <= FEW_WORKLOADS
                || scene.has_new_pods(workload)
                || workload.own_tolerations().iter().any(|(_, own)| is_useless(own, &workload.pod))
        };
        let (mut queue, rest): (Vec<usize>, Vec<usize>) = (0..workloads.len()).partition(|at| waits(&workloads[*at]));
        let left_out = queue.len().saturating_sub(MAX_DIAGNOSED);
        queue.truncate(MAX_DIAGNOSED);
        queue.extend(rest.into_iter().filter(|at| deserves_a_look(&workloads[*at])));
        queue.reverse();
        Examination {
            queued: queue.len(),
            fixes_left: Some(MAX_FIXED),
            diagnoses: Vec::new(),
            rules_done: 0,
            left_out,
            findings: Vec::new(),
            scene,
            workloads,
            queue,
        }
    }

    pub fn forgo_fixes(&mut self) {
        self.fixes_left = None;
    }

    /// Does a little of the work. False once there is none left.
    fn step(&mut self) -> bool {
        if let Some(next) = self.queue.pop() {
            self.examine(next);
        } else if let Some(rule) = RULES.get(self.rules_done) {
            let Examination { scene, workloads, diagnoses, .. } = &*self;
            let found = (rule.check)(rule, &Case { scene, cluster: scene.cluster(), workloads, diagnoses });
            self.findings.extend(found);
            self.rules_done += 1;
        } else {
            return false;
        }
        true
    }

    fn examine(&mut self, position: usize) {
        let (scene, Some(workload)) = (&self.scene, self.workloads.get(position)) else { return };
        let mut diagnosis = diagnose(scene, workload);
        let is_ill = diagnosis.severity > Severity::Info || diagnosis.groups.iter().any(NodeGroup::is_missed);
        if self.diagnoses.len() >= MAX_DIAGNOSED {
            // A healthy workload gives up its place to an ill one.
            let has_room = is_ill && self.diagnoses.pop_if(|last| last.rule == pending::PLACEMENT.name).is_some();
            if !has_room {
                self.left_out += usize::from(is_ill);
                return;
            }
        }
        if is_ill && self.fixes_left == Some(0) {
            diagnosis.explanation += &format!(" No fix was tried: that is done for {MAX_FIXED} workloads at most.");
        } else if let Some(left) = self.fixes_left.as_mut().filter(|_| is_ill) {
            *left -= 1;
            let most = if scene.cluster().pods().nth(MANY_PODS).is_some() { 1 } else { fix::MAX_FIXES };
            diagnosis.fixes = fix::find(scene, workload, &diagnosis, most);
        }
        let is_listed =
            self.workloads.len() <= FEW_WORKLOADS || (!scene.is_live(workload) && !workload.pods.is_empty());
        // The cluster's own word that it makes no pods outranks the pods that the engine made for it.
        if is_ill || is_listed && !scene.fails_to_create(workload) {
            let rank = |it: &Diagnosis| (it.outcome, it.rule == pending::PLACEMENT.name);
            self.diagnoses.insert(self.diagnoses.partition_point(|known| rank(known) <= rank(&diagnosis)), diagnosis);
        }
    }

    /// From 0 to 1.
    fn progress(&self) -> f64 {
        (self.queued - self.queue.len() + self.rules_done) as f64 / (self.queued + RULES.len()) as f64
    }

    pub async fn report(mut self) -> Report {
        while self.step() {
            task::yield_with_progress(self.progress()).await;
        }
        if self.left_out > 0 {
            let message = format!(
                "{} more workloads are Pending, past the limit of {MAX_DIAGNOSED} that are diagnosed.",
                self.left_out
            );
            self.findings.insert(0, pending::UNEXPLAINED.says(message));
        }
        let (paste, table) = (&self.scene.paste, self.table());
        let slips = paste.slips.iter().map(|slip| {
            let severity = if slip.refused { Severity::Error } else { Severity::Warning };
            let object = slip.object.and_then(|index| paste.objects.get(index)).map(Name::of);
            let repair = Some(Diff { source: slip.at.source, changes: slip.mend.clone() });
            Finding { at: Some(slip.at), object, repair, ..Finding::new(slip.rule, severity, slip.message.clone()) }
        });
        let mut findings = Finding::gravest_first(slips.chain(std::mem::take(&mut self.findings)).collect());
        for (count, finding) in findings.iter_mut().filter(|finding| finding.at.is_none()).enumerate() {
            finding.at = self.place_of(finding, count < MAX_LOCATED);
        }
        let unknowns = self.scene.unknowns();
        Report {
            findings,
            diagnoses: self.diagnoses,
            table,
            unknowns,
            paste: self.scene.paste,
            shell: self.scene.shell,
        }
    }

    fn place_of(&self, finding: &Finding, exactly: bool) -> Option<At> {
        let name = finding.object.as_ref().filter(|_| !self.scene.is_board())?;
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
        self.scene.taints.iter().filter(|_| !self.scene.has_nodes_from_events()).map(row).collect()
    }
}
