//! The right answers, worked out by running the engine on a copy.

use std::sync::Arc;

use super::distributions;
use crate::{
    api::{Effect, Pod, Seconds, Text},
    cluster::Cluster,
    course::{
        Activity, Card, Choice, Evictions, Lesson, Mark, Part,
        format::limits::{try_with_budget, with_budget},
        play::{
            referee::{self, Referee},
            script,
            setup::play,
        },
    },
    kubectl::Shell,
    old_wording,
    scheduler::Decision,
};

/// How many ways of breaking ties are tried, where they cannot be listed.
const TIE_TRIALS: u64 = 32;
const MAX_PODS_PER_QUESTION: usize = 8;

fn reseeded(shell: &Shell, seed: u64) -> Shell {
    let mut copy = shell.clone();
    copy.cluster.reseed_ties(seed);
    copy
}

/// For each option, whether it comes true, or with `ties` whether it can.
pub fn choice(shell: &Shell, choice: &Choice, rest: bool) -> Result<Vec<bool>, String> {
    try_with_budget(|| {
        let mut right = vec![false; choice.options.len()];
        for seed in 0..if choice.ties { TIE_TRIALS } else { 1 } {
            for (right, holds) in right.iter_mut().zip(comes_true(&reseeded(shell, seed), choice, rest)?) {
                *right |= holds;
            }
        }
        Ok(right)
    })
}

/// For each option, whether it comes true when ties are broken by this shell's seed.
fn comes_true(shell: &Shell, choice: &Choice, rest: bool) -> Result<Vec<bool>, String> {
    let mut holds = Vec::new();
    // Options often have the same script, so the last script's result is reused.
    let mut last: Option<(String, Shell)> = None;
    for option in &choice.options {
        let check = option.when.as_ref().or(choice.when.as_ref());
        let check = check.ok_or_else(|| format!("the option {:?} has no check; give it a when", option.text))?;
        let script = choice.script_of(option);
        let after = match last.take().filter(|(played, _)| *played == script) {
            Some((_, after)) => after,
            None => {
                let mut copy = shell.clone();
                play(&mut copy, &script, rest)?;
                copy
            }
        };
        holds.push(check.holds(&after));
        last = Some((script, after));
    }
    Ok(holds)
}

/// The board once the card's script has played.
pub fn after_card(lesson: &Lesson, card: &Card, seed: u64) -> Result<Shell, String> {
    let mut shell = lesson.scene(&card.scene, seed)?;
    play(&mut shell, &card.script, card.rest)?;
    Ok(shell)
}

pub fn card(lesson: &Lesson, card: &Card, seed: u64) -> Result<bool, String> {
    try_with_budget(|| Ok(card.when.holds(&after_card(lesson, card, seed)?)))
}

/// One thing that can be ticked: whether it should be, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged<T> {
    pub subject: T,
    pub allowed: bool,
    pub why: String,
}

/// Whether what was ticked is what is allowed, and what to say about it.
pub fn compare<T>(judged: &[Judged<T>], ticked: &[bool], name: fn(&T) -> String) -> (bool, String) {
    if let Some((one, _)) = judged.iter().zip(ticked).find(|(one, ticked)| one.allowed != **ticked) {
        let ruling = if one.allowed { "allowed" } else { "ruled out" };
        return (false, format!("{} is {ruling}. {}", name(&one.subject), one.why));
    }
    let allowed: Vec<String> = judged.iter().filter(|one| one.allowed).map(|one| name(&one.subject)).collect();
    if allowed.is_empty() {
        return (true, "None is allowed.".into());
    }
    (true, format!("Allowed: {}.", old_wording::listed(&allowed)))
}

fn waiting_pod(cluster: &Cluster, mark: &Mark) -> Result<Arc<Pod>, String> {
    let pods = script::find_pods(cluster, &mark.pod);
    let pod = pods.iter().find(|pod| **pod.name() == *mark.pod).or(pods.first()).filter(|pod| pod.is_waiting());
    pod.cloned().ok_or_else(|| format!("no pod named {:?} is waiting; start the scene with: placing by-hand", mark.pod))
}

/// Every node, and whether the pod can land there.
pub fn mark(cluster: &Cluster, mark: &Mark) -> Result<Vec<Judged<Text>>, String> {
    Ok(fits(cluster, &*waiting_pod(cluster, mark)?))
}

pub fn fits(cluster: &Cluster, pod: &Pod) -> Vec<Judged<Text>> {
    let verdict = cluster.verdict(pod);
    let judge = |name: &Text| {
        let (allowed, why) = old_wording::fit(cluster, &verdict, pod, name);
        Judged { subject: name.clone(), allowed, why }
    };
    cluster.nodes().map(|node| judge(node.name())).collect()
}

/// Every node, and whether the scheduler may pick it.
pub fn lands(cluster: &Cluster, question: &Mark) -> Result<Vec<Judged<Text>>, String> {
    let verdict = cluster.verdict(&*waiting_pod(cluster, question)?);
    let Decision::Best(best) = &verdict.decision else {
        return Err(format!("{:?} fits nowhere; ask with mark or choose", question.pod));
    };
    let scores = |name: &str| verdict.node(name).map(|node| node.scores.clone()).unwrap_or_default();
    let mut judged = mark(cluster, question)?;
    for node in judged.iter_mut().filter(|node| node.allowed) {
        node.allowed = best.contains(&node.subject);
        let rivals: Vec<&Text> = best.iter().filter(|name| **name != node.subject).collect();
        node.why = match rivals.first() {
            None => "It has the best score.".into(),
            Some(_) if node.allowed => {
                format!("It ties with {}, and a tie can fall either way.", old_wording::listed(&rivals))
            }
            Some(rival) => {
                let gaps = scores(rival).into_iter().zip(scores(&node.subject));
                let widest = gaps.max_by_key(|((_, theirs), (_, own))| theirs - own);
                let plugin = widest.map_or("", |((plugin, _), _)| plugin);
                format!("It fits, but {rival} scores higher: {}.", advantage(plugin))
            }
        };
    }
    Ok(judged)
}

fn advantage(plugin: &str) -> &'static str {
    match plugin {
        "TaintToleration" => "a soft lock counts against this stall",
        "NodeAffinity" => "the tray's sign prefers it",
        "PodTopologySpread" => "it has fewer trays of this kind",
        "InterPodAffinity" => "the tray prefers its neighbours",
        "ImageLocality" => "it already has the image",
        "NodeResourcesBalancedAllocation" => "its CPU and memory stay in better balance",
        _ => "it has more room",
    }
}

/// Whether one pod is deleted, when, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fate {
    pub name: String,
    pub node: Option<Text>,
    /// `None` if the pod stays.
    pub after: Option<Seconds>,
    pub why: String,
}

impl Fate {
    pub fn told(&self) -> String {
        match self.after {
            None => format!("{} stays.", self.name),
            Some(0) => format!("{} goes at once.", self.name),
            Some(seconds) => format!("{} goes after {}.", self.name, old_wording::duration(seconds)),
        }
    }
}

pub fn fates(shell: &Shell, question: &Evictions, rest: bool) -> Result<Vec<Fate>, String> {
    let mut copy = shell.clone();
    referee::begin(&mut copy, Vec::new());
    play(&mut copy, &question.reveal, rest)?;
    let ended = copy.cluster.observer().map_or(&[][..], Referee::ended);
    let mut fates = Vec::new();
    for name in &question.pods {
        let pods = script::find_pods(&shell.cluster, name);
        if pods.is_empty() || fates.len() + pods.len() > MAX_PODS_PER_QUESTION {
            return Err(format!("{name:?} names {} pods; ask about 1 to {MAX_PODS_PER_QUESTION} in all", pods.len()));
        }
        for pod in &pods {
            let departure = ended.iter().find(|departure| departure.ending.pod.meta.uid == pod.meta.uid);
            let (after, why) = match departure {
                Some(departure) => {
                    (Some(departure.after), format!("The reason: {}.", old_wording::reason(&departure.ending.cause)))
                }
                None => (None, why_it_stays(&copy.cluster, pod)),
            };
            fates.push(Fate { name: old_wording::pod_name(pod), node: pod.node.clone(), after, why });
        }
    }
    Ok(fates)
}

fn why_it_stays(end: &Cluster, pod: &Pod) -> String {
    let pod = end.pod(pod.key()).map_or(pod, |pod| pod);
    let taints = pod.node.as_ref().and_then(|node| end.node(node)).map(|node| node.taints.clone()).unwrap_or_default();
    match taints.iter().find(|taint| taint.effect == Effect::NoExecute) {
        Some(_) if end.eviction_deadline(pod.key()).is_some() => "Its time has not run out yet.".into(),
        Some(taint) => format!("Its key for {taint} has no time limit."),
        None if taints.is_empty() => "Nothing throws it out.".into(),
        None => "Only a NoExecute lock throws trays out, and its stall ends up with none.".into(),
    }
}

/// The true times, the author's decoys and "at once", in order.
pub fn times_on_offer(question: &Evictions, fates: &[Fate]) -> Vec<Seconds> {
    let mut times: Vec<Seconds> =
        fates.iter().filter_map(|outcome| outcome.after).chain([0]).chain(question.decoys.iter().copied()).collect();
    times.sort_unstable();
    times.dedup();
    times
}

/// Whether some way of breaking ties deletes the pods at these times, and what to say about it.
pub fn judge_times(shell: &Shell, question: &Evictions, rest: bool, times: &[Option<Seconds>]) -> (bool, String) {
    let actual = fates(shell, question, rest).unwrap_or_default();
    let mut missed =
        actual.iter().zip(times).filter(|(outcome, time)| outcome.after != **time).map(|(outcome, _)| outcome);
    let Some(first) = missed.next() else { return (true, "Now watch it happen.".into()) };
    let mut others = (0..TIE_TRIALS).filter_map(|seed| fates(&reseeded(shell, seed), question, rest).ok());
    if with_budget(|| others.any(|fates| fates.iter().map(|outcome| &outcome.after).eq(times))) {
        return (true, "That can happen. A tie decides it, and on this board it falls another way.".into());
    }
    let mut feedback = format!("{} {}", first.told(), first.why);
    for outcome in missed {
        feedback += &format!(" {}", outcome.told());
    }
    (false, feedback)
}

/// The right answers to a part's question in a form that can be compared, with no generated name in it.
pub fn answer_key(shell: &Shell, part: &Part) -> Result<Vec<i64>, String> {
    let flags = |flags: Vec<bool>| flags.into_iter().map(i64::from).collect();
    let marked = |nodes: Vec<Judged<Text>>| nodes.iter().map(|node| node.allowed.into()).collect();
    let cluster = &shell.cluster;
    Ok(match &part.activity {
        Some(Activity::Choose(question)) => flags(choice(shell, question, part.rest)?),
        Some(Activity::Mark(question)) => marked(mark(cluster, question)?),
        Some(Activity::Lands(question)) => marked(lands(cluster, question)?),
        Some(Activity::Splits(question)) => {
            distributions::splits(cluster, question.by.as_deref())?.iter().map(|split| split.allowed.into()).collect()
        }
        Some(Activity::Share(question)) => {
            let outcomes = distributions::outcomes(cluster, question.by.as_deref())?;
            outcomes.into_iter().flatten().map(|count| count as i64).collect()
        }
        Some(Activity::Evictions(question)) => {
            let mut times: Vec<i64> =
                fates(shell, question, part.rest)?.iter().map(|outcome| outcome.after.unwrap_or(-1)).collect();
            times.sort_unstable();
            times
        }
        _ => Vec::new(),
    })
}
