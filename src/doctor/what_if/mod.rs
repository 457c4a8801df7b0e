//! What a command would evict or strand: it is run on a copy, which is held against a copy that was left alone.

mod effect;

use regex_lite::Regex;

use super::{
    Finding, Report, Severity,
    diagnosis::diagnose,
    rules::not_checked,
    scene::{Scene, rest},
    workload::Workload,
};
use crate::{
    api::{Pod, Seconds},
    cluster::{Action, Cluster, Placing},
    kubectl::Outcome,
    old_wording::phrases,
    paste::COLLECT,
    task,
};

/// Time for a node to be given up and its pods to be replaced.
const AT_FIRST: Seconds = 600;
const AT_MOST: Seconds = 24 * 3600;

const MAX_NAMED: usize = 10;

const FAILS: &str = "what-if-fails";
const UNTESTED: &str = "what-if-untested";
const STRANDS: &str = "what-if-strands";
const EVICTS: &str = "what-if-evicts";
const TRAPS: &str = "what-if-traps";
const HARMLESS: &str = "what-if-harmless";
pub const RULES: [&str; 6] = [FAILS, UNTESTED, STRANDS, EVICTS, TRAPS, HARMLESS];

/// Flags that say which cluster is meant, and as whom. Here the paste is the cluster.
const CONNECTION: &str = r#"[ \t]--(context|kubeconfig|cluster|server|user|token|as|as-group|request-timeout)(=| +)("[^"]*"|'[^']*'|[^\s;|&]+)"#;

pub async fn what_if(Report { paste, shell, .. }: &Report, script: &str) -> Vec<Finding> {
    let error = |rule, message: String| Finding::new(rule, Severity::Error, message);
    let mut workloads = Workload::all(&shell.cluster);
    workloads.retain(|workload| !workload.pods.is_empty() && !workload.pod.has_unknown_owner());

    let (mut alone, mut changed, start) = (shell.cluster.clone(), shell.clone(), shell.cluster.now());
    for cluster in [&mut alone, &mut changed.cluster] {
        cluster.apply(Action::SetPlacing(Placing::Scheduler)).ok();
    }
    let script = Regex::new(CONNECTION).map_or(script.into(), |flags| flags.replace_all(script, ""));
    let (version, mut outcomes) = (changed.cluster.version(), Vec::new());
    changed.running(&script, &mut |_, outcome| outcomes.push(outcome)).await;
    let mut findings: Vec<Finding> = outcomes.iter().filter_map(failure).map(|why| error(FAILS, why)).collect();
    let has_acted = changed.cluster.version() != version || changed.cluster.next_due() != alone.next_due();
    if findings.is_empty() && !has_acted && !outcomes.iter().any(is_done_already) {
        let why = "The command changes nothing here, so nothing was tested. It may select no object, or be a dry run.";
        findings.push(error(UNTESTED, why.into()));
    }
    if !(play_out(&mut alone).await && play_out(&mut changed.cluster).await) {
        findings.push(error(FAILS, "The cluster does not come to rest after the command.".into()));
    }
    findings.extend(on_listed_pods(&alone, &changed.cluster));
    let after = Scene::after(paste, changed);
    let later = after.workloads();
    for workload in &workloads {
        findings.extend(effect::on(workload, &alone, &after, &later, start));
        findings.extend(effect::unknown_volumes(workload, &alone, &after));
        task::yield_now().await;
    }
    let is_new = |it: &&Workload| shell.cluster.get(&it.kind, &it.name.key).is_none();
    for new in later.iter().filter(is_new).filter(|it| it.waiting() > 0) {
        let message = format!("{} would be left Pending. {}", new.name, diagnose(&after, new).explanation);
        findings.push(Finding { object: Some(new.name.clone()), ..error(STRANDS, message) });
    }
    if workloads.is_empty() && later.iter().filter(is_new).count() == 0 {
        let why =
            format!("The paste has no whole pod or workload, so nothing was tested. Add the output of: {COLLECT}");
        findings.push(error(UNTESTED, why));
    }
    if findings.iter().all(|finding| finding.severity == Severity::Info) {
        let tested = phrases::counted(workloads.iter().map(|workload| workload.pods.len()).sum(), "pod");
        let is_whole = !alone.pods().any(|pod| pod.has_unknown_owner()) && paste.nodes().all(|node| node.known.pods);
        let rest = if is_whole { "" } else { " Pods that are not in the paste were not checked." };
        let message = format!("The command would evict no pod and strand none, of {tested} tested.{rest}");
        findings.push(Finding::new(HARMLESS, Severity::Info, message));
    }
    Finding::gravest_first(findings)
}

/// Of a pod that `describe node` lists, neither the tolerations nor the owner is known.
fn on_listed_pods(alone: &Cluster, after: &Cluster) -> Option<Finding> {
    let is_hit = |pod: &&std::sync::Arc<Pod>| {
        pod.has_unknown_owner() && pod.is_active() && after.pod(pod.key()).is_none_or(|now| !now.is_active())
    };
    let hit: Vec<String> = alone.pods().filter(is_hit).map(|pod| pod.key().to_string()).collect();
    let names = if hit.len() <= MAX_NAMED { hit.join(", ") } else { hit[..MAX_NAMED].join(", ") + " and more" };
    let message = format!(
        "The command may evict {} that describe lists: {names}. Their tolerations and owners are not in the paste, so \
         which must leave, and whether they come back, was not checked. Add the output of: {COLLECT}",
        phrases::counted(hit.len(), "pod")
    );
    (!hit.is_empty()).then(|| not_checked::RULE.says(message))
}

/// A line such as `a; b` or `a | b` ends well though `a` has failed, so its errors are looked at too.
fn failure(outcome: &Outcome) -> Option<String> {
    let is_error = |line: &&str| line.to_lowercase().starts_with("error") && !line.contains("will retry");
    let last = outcome.stderr.lines().rfind(is_error);
    // A drain that a budget blocks ends in no error of its own, and may start with a warning.
    let retry = outcome.stderr.lines().rfind(|line| line.contains("will retry"));
    let other = outcome.stderr.lines().find(|line| !line.starts_with("Warning"));
    let said = last.or(retry).or(other).unwrap_or("it would wait for ever").trim_end_matches('.');
    // Hints are written for the playground's terminal, and the doctor has no prompt.
    let hint = outcome.hints.first().map_or(String::new(), |hint| hint.replace(", so the prompt is back", ""));
    let said = [format!("The command does not succeed: {said}."), hint];
    (outcome.exit != 0 || last.is_some()).then(|| phrases::joined(&said))
}

/// Whether kubectl names an object that is already as the command would have it: `node/a already cordoned`.
fn is_done_already(outcome: &Outcome) -> bool {
    let names_one = outcome.stdout.split([' ', '\n']).next().is_some_and(|word| word.contains('/'));
    names_one && !outcome.command.contains("--dry-run") && !outcome.command.contains(" get ")
}

/// Until the pods that are there now have met their fate. Their replacements may be evicted for ever.
async fn play_out(cluster: &mut Cluster) -> bool {
    let start = cluster.now();
    if !rest(cluster, AT_FIRST).await {
        return false;
    }
    let old = cluster.pods().filter(|pod| pod.meta.created <= start);
    let Some(last) = old.filter_map(|pod| cluster.eviction_deadline(pod.key())).max() else { return true };
    rest(cluster, (last - cluster.now()).min(AT_MOST) + AT_FIRST).await
}
