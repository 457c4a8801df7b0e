//! The right answers, worked out by running the engine on a copy.

use std::sync::Arc;

use super::distributions;
use crate::{
    api::{Effect, Pod, Seconds, Text},
    cluster::Cluster,
    course::{
        Activity, Card, Choice, Evictions, Lesson, Mark, Part, Problem,
        format::limits::{try_with_budget, with_budget},
        play::{
            referee::{self, Referee},
            script,
            setup::play,
        },
    },
    kubectl::Shell,
    scheduler::Decision,
    text::{Message, msg},
    wording,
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
pub fn choice(shell: &Shell, choice: &Choice, rest: bool) -> Result<Vec<bool>, Problem> {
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
fn comes_true(shell: &Shell, choice: &Choice, rest: bool) -> Result<Vec<bool>, Problem> {
    let mut holds = Vec::new();
    // Options often have the same script, so the last script's result is reused.
    let mut last: Option<(String, Shell)> = None;
    for option in &choice.options {
        let check = option.when.as_ref().or(choice.when.as_ref());
        let check = check.ok_or_else(|| msg!("lint-option-no-check", option = option.text.source()))?;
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
pub fn after_card(lesson: &Lesson, card: &Card, seed: u64) -> Result<Shell, Problem> {
    let mut shell = lesson.scene(&card.scene, seed)?;
    play(&mut shell, &card.script, card.rest)?;
    Ok(shell)
}

pub fn card(lesson: &Lesson, card: &Card, seed: u64) -> Result<bool, Problem> {
    try_with_budget(|| Ok(card.when.holds(&after_card(lesson, card, seed)?)))
}

/// One thing that can be ticked: whether it should be, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged<T> {
    pub subject: T,
    pub allowed: bool,
    pub why: Message,
}

/// Whether what was ticked is what is allowed, and what to say about it.
pub fn compare<T>(judged: &[Judged<T>], ticked: &[bool], name: fn(&T) -> Message) -> (bool, Message) {
    if let Some((mistake, _)) = judged.iter().zip(ticked).find(|(one, ticked)| one.allowed != **ticked) {
        let subject = name(&mistake.subject);
        let ruling =
            if mistake.allowed { msg!("course-is-allowed", subject) } else { msg!("course-is-ruled-out", subject) };
        return (false, ruling.then(mistake.why.clone()));
    }
    let allowed = Message::list(judged.iter().filter(|one| one.allowed).map(|one| name(&one.subject)));
    if allowed.is_empty() {
        return (true, msg!("course-none-allowed"));
    }
    (true, msg!("course-allowed", allowed))
}

fn waiting_pod(cluster: &Cluster, mark: &Mark) -> Result<Arc<Pod>, Problem> {
    let pods = script::find_pods(cluster, &mark.pod);
    let pod = pods.iter().find(|pod| **pod.name() == *mark.pod).or(pods.first()).filter(|pod| pod.is_waiting());
    pod.cloned().ok_or_else(|| msg!("lint-pod-not-waiting", pod = &mark.pod).into())
}

/// Every node, and whether the pod can land there.
pub fn mark(cluster: &Cluster, mark: &Mark) -> Result<Vec<Judged<Text>>, Problem> {
    Ok(fits(cluster, &*waiting_pod(cluster, mark)?))
}

pub fn fits(cluster: &Cluster, pod: &Pod) -> Vec<Judged<Text>> {
    let verdict = cluster.verdict(pod);
    let judge = |name: &Text| {
        let (allowed, why) = wording::fit(cluster, &verdict, pod, name);
        Judged { subject: name.clone(), allowed, why }
    };
    cluster.nodes().map(|node| judge(node.name())).collect()
}

/// Every node, and whether the scheduler may pick it.
pub fn lands(cluster: &Cluster, question: &Mark) -> Result<Vec<Judged<Text>>, Problem> {
    let verdict = cluster.verdict(&*waiting_pod(cluster, question)?);
    let Decision::Best(best) = &verdict.decision else {
        return Err(msg!("lint-fits-nowhere", pod = &question.pod).into());
    };
    let scores = |name: &str| verdict.node(name).map(|node| node.scores.clone()).unwrap_or_default();
    let mut judged = mark(cluster, question)?;
    for node in judged.iter_mut().filter(|node| node.allowed) {
        node.allowed = best.contains(&node.subject);
        let rivals: Vec<&Text> = best.iter().filter(|name| **name != node.subject).collect();
        node.why = match rivals.first() {
            None => msg!("course-best-score"),
            Some(_) if node.allowed => {
                msg!("course-ties-with", nodes = Message::list(&rivals))
            }
            Some(rival) => {
                let gaps = scores(rival).into_iter().zip(scores(&node.subject));
                let widest = gaps.max_by_key(|((_, theirs), (_, own))| theirs - own);
                let plugin = widest.map_or("", |((plugin, _), _)| plugin);
                outscored(rival, plugin)
            }
        };
    }
    Ok(judged)
}

/// Why a node that fits loses to `rival`, given the plugin whose scores differ most.
fn outscored(rival: &str, plugin: &str) -> Message {
    match plugin {
        "TaintToleration" => msg!("course-outscored-taint", rival),
        "NodeAffinity" => msg!("course-outscored-affinity", rival),
        "PodTopologySpread" => msg!("course-outscored-spread", rival),
        "InterPodAffinity" => msg!("course-outscored-neighbours", rival),
        "ImageLocality" => msg!("course-outscored-image", rival),
        "NodeResourcesBalancedAllocation" => msg!("course-outscored-balance", rival),
        _ => msg!("course-outscored-room", rival),
    }
}

/// Whether one pod is deleted, when, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fate {
    pub name: String,
    pub node: Option<Text>,
    /// `None` if the pod stays.
    pub after: Option<Seconds>,
    why: Message,
}

impl Fate {
    fn outcome(&self) -> Message {
        let pod = &self.name;
        match self.after {
            None => msg!("course-pod-stays", pod),
            Some(0) => msg!("course-pod-goes-at-once", pod),
            Some(seconds) => msg!("course-pod-goes-after", pod, time = wording::duration(seconds)),
        }
    }

    /// What happens to the pod, and why.
    pub fn explained(&self) -> Message {
        self.outcome().then(self.why.clone())
    }
}

pub fn fates(shell: &Shell, question: &Evictions, rest: bool) -> Result<Vec<Fate>, Problem> {
    let mut copy = shell.clone();
    referee::begin(&mut copy, Vec::new());
    play(&mut copy, &question.reveal, rest)?;
    let ended = copy.cluster.observer().map_or(&[][..], Referee::ended);
    let mut fates = Vec::new();
    for name in &question.pods {
        let pods = script::find_pods(&shell.cluster, name);
        if pods.is_empty() || fates.len() + pods.len() > MAX_PODS_PER_QUESTION {
            return Err(msg!("lint-pod-count", name, count = pods.len(), max = MAX_PODS_PER_QUESTION).into());
        }
        for pod in &pods {
            let departure = ended.iter().find(|departure| departure.ending.pod.meta.uid == pod.meta.uid);
            let (after, why) = match departure {
                Some(departure) => (
                    Some(departure.after),
                    msg!("course-pod-goes-because", reason = wording::reason(&departure.ending.cause)),
                ),
                None => (None, why_it_stays(&copy.cluster, pod)),
            };
            fates.push(Fate { name: wording::pod_name(pod), node: pod.node.clone(), after, why });
        }
    }
    Ok(fates)
}

fn why_it_stays(end: &Cluster, pod: &Pod) -> Message {
    let pod = end.pod(pod.key()).map_or(pod, |pod| pod);
    let taints = pod.node.as_ref().and_then(|node| end.node(node)).map(|node| node.taints.clone()).unwrap_or_default();
    match taints.iter().find(|taint| taint.effect == Effect::NoExecute) {
        Some(_) if end.eviction_deadline(pod.key()).is_some() => msg!("course-stays-time-left"),
        Some(taint) => msg!("course-stays-tolerated", taint = taint.to_string()),
        None if taints.is_empty() => msg!("course-stays-no-taint"),
        None => msg!("course-stays-other-effect"),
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
pub fn judge_times(shell: &Shell, question: &Evictions, rest: bool, times: &[Option<Seconds>]) -> (bool, Message) {
    let actual = fates(shell, question, rest).unwrap_or_default();
    let mut missed =
        actual.iter().zip(times).filter(|(outcome, time)| outcome.after != **time).map(|(outcome, _)| outcome);
    let Some(first) = missed.next() else { return (true, msg!("course-times-right")) };
    let mut others = (0..TIE_TRIALS).filter_map(|seed| fates(&reseeded(shell, seed), question, rest).ok());
    if with_budget(|| others.any(|fates| fates.iter().map(|outcome| &outcome.after).eq(times))) {
        return (true, msg!("course-times-possible"));
    }
    (false, first.explained().then(Message::sentences(missed.map(Fate::outcome))))
}

/// The right answers to a part's question in a form that can be compared, with no generated name in it.
pub fn answer_key(shell: &Shell, part: &Part) -> Result<Vec<i64>, Problem> {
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
