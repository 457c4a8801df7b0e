//! The questions that can be asked about a recording. The engine works out their answers when they are played.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Recording,
    pod_groups::PodGroup,
    solution::short_name,
    steps::{source, tree_of},
    writing,
};
use crate::{
    api::{Json, Pod, list, object},
    cluster::Cluster,
    course::{
        Activity, Part, SEEDS,
        grade::answers,
        play::{script, setup},
    },
    kubectl::Shell,
    manifest,
    task::yield_now,
    text::{Message, msg},
};

/// Of each kind of question.
const MAX_SUBJECTS: usize = 3;
const MAX_PODS_IN_QUESTION: usize = 8;
const MAX_REMADE_PODS: usize = 50;
const MAX_OPTIONS: usize = 4;
/// Wrong times that people expect: the default grace period, and the default toleration of a lost node.
const DECOY_SECONDS: [i64; 2] = [30, 300];

#[derive(Clone)]
pub struct Prediction {
    /// In the lessons' markup.
    pub question: Message,
    pub(super) part: Json,
}

impl Prediction {
    fn new(kind: &str, question: Message, mut fields: Json, mut part: Json) -> Prediction {
        fields.set("question", source(&question));
        part.set("id", "question");
        part.set("do", object! { kind => fields });
        Prediction { question, part }
    }
}

impl Recording {
    /// Those whose answer is the same however the scheduler breaks its ties. An error is a sentence.
    pub async fn predictions(&self) -> Result<Vec<Prediction>, Message> {
        let mut candidates = self.about_waiting_pods();
        if !self.script.is_empty() {
            let affected = self.affected_pods();
            candidates.extend(self.about_evictions(&affected));
            candidates.extend(self.about_counts(&affected));
        }
        let mut sound = Vec::new();
        for candidate in candidates {
            if self.has_one_answer(&candidate).await == Some(true) {
                sound.push(candidate);
            }
        }
        if sound.is_empty() { Err(msg!("exercise-no-prediction")) } else { Ok(sound) }
    }

    async fn has_one_answer(&self, prediction: &Prediction) -> Option<bool> {
        let mut part: Part = manifest::read_typed(&writing::yaml(&prediction.part)).ok()?;
        part.rest = self.rests;
        let mut keys = Vec::new();
        for seed in SEEDS {
            yield_now().await;
            let mut shell = self.scene.shell(seed).ok()?;
            if !part.setup.is_empty() {
                setup::playing(&mut shell, &part.setup, self.rests).await.ok()?;
            }
            keys.push(answers::answer_key(&shell, &part).ok()?);
        }
        let is_choice = matches!(part.activity, Some(Activity::Choose(_)));
        Some(keys.iter().all(|key| *key == keys[0]) && (!is_choice || keys[0].iter().sum::<i64>() == 1))
    }

    /// The moves as a paragraph and a listing.
    fn commands(&self, introduction: Message) -> String {
        format!("{}\n\n```\n{}\n```", source(&introduction), script::as_typed(&self.start, &self.script).trim())
    }

    /// The moves play with the scheduler held, and the learner says what it will do.
    fn about_waiting_pods(&self) -> Vec<Prediction> {
        let mut setup_script = format!("placing by-hand\n{}", self.script);
        let mut posed = self.start.clone();
        if setup::play(&mut posed, &setup_script, self.rests).is_err() {
            return Vec::new();
        }
        let remaking = remake_refused_pods(&posed.cluster);
        if setup::play(&mut posed, &remaking, self.rests).is_err() {
            return Vec::new();
        }
        setup_script += &remaking;
        let waiting: Vec<&Arc<Pod>> = posed.cluster.pods().filter(|pod| pod.is_waiting()).collect();
        let names: BTreeSet<String> = waiting.iter().map(|pod| short_name(&posed.cluster, pod)).collect();
        let say = match self.script.is_empty() {
            true => source(&msg!("exercise-say-waiting")),
            false => self.commands(msg!("exercise-say-has-run")),
        };
        let part = object! { "setup" => setup_script, "say" => say };
        let reveal = "placing scheduler";

        let mut all = Vec::new();
        for pod in names.iter().take(MAX_SUBJECTS) {
            let fields = object! { "pod" => pod.as_str(), "reveal" => reveal };
            all.push(Prediction::new("mark", msg!("exercise-ask-mark", pod), fields.clone(), part.clone()));
            all.push(Prediction::new("lands", msg!("exercise-ask-lands", pod), fields, part.clone()));
        }
        if (2..=MAX_PODS_IN_QUESTION).contains(&waiting.len()) {
            let fields = object! { "by" => self.board.group_by.clone(), "reveal" => reveal };
            all.push(Prediction::new("share", msg!("exercise-ask-share", count = waiting.len()), fields, part));
        }
        all
    }

    /// The pods that the moves delete, and then those on a node that the moves change. That those stay may be the point.
    fn affected_pods(&self) -> Vec<&Arc<Pod>> {
        let (start, end) = (&self.start.cluster, &self.end.cluster);
        let has_gone = |pod: &Pod| end.same_pod(pod).is_none_or(|same| !same.is_active());
        let is_on_changed_node = |pod: &Pod| {
            let Some(before) = pod.node.as_deref().and_then(|name| start.node(name)) else { return false };
            end.node(before.name())
                .is_none_or(|after| after.taints != before.taints || after.meta.labels != before.meta.labels)
        };
        let placed = || start.pods().filter(|pod| pod.is_active() && pod.node.is_some());
        placed()
            .filter(|pod| has_gone(pod))
            .chain(placed().filter(|pod| !has_gone(pod) && is_on_changed_node(pod)))
            .collect()
    }

    fn about_evictions(&self, affected: &[&Arc<Pod>]) -> Option<Prediction> {
        let cluster = &self.start.cluster;
        let mut names: Vec<Json> = Vec::new();
        let mut count = 0;
        for pod in affected {
            let name = Json::from(short_name(cluster, pod));
            if names.contains(&name) || count == MAX_PODS_IN_QUESTION {
                continue;
            }
            let more = script::find_pods(cluster, name.str()).len();
            if count + more <= MAX_PODS_IN_QUESTION {
                count += more;
                names.push(name);
            }
        }
        let [short, long] = DECOY_SECONDS;
        let fields = object! { "reveal" => self.script.as_str(), "pods" => names, "decoys" => list![short, long] };
        let part = object! { "say" => self.commands(msg!("exercise-say-will-run")) };
        (count > 0).then(|| Prediction::new("evictions", msg!("exercise-ask-evictions"), fields, part))
    }

    /// How many pods of a workload run in the end.
    fn about_counts(&self, affected: &[&Arc<Pod>]) -> Vec<Prediction> {
        let (start, end) = (&self.start.cluster, &self.end.cluster);
        let is_new_or_moved = |pod: &&Arc<Pod>| start.same_pod(pod).is_none_or(|same| same.node != pod.node);
        let pods =
            affected.iter().map(|pod| (start, *pod)).chain(end.pods().filter(is_new_or_moved).map(|pod| (end, pod)));
        let part = object! { "say" => self.commands(msg!("exercise-say-will-run")) };
        let question = |group: &PodGroup| {
            let option = |count: usize| {
                object! {
                    "text" => count.to_string(),
                    "when" => tree_of(&group.check(&format!("state: running, exactly: {count}"))),
                    "because" => source(&msg!("exercise-because")),
                }
            };
            let options: Vec<Json> = plausible_counts(group, &self.start, &self.end).into_iter().map(option).collect();
            let fields = object! { "reveal" => self.script.as_str(), "options" => options };
            Prediction::new("choose", msg!("exercise-ask-count", name = &group.name), fields, part.clone())
        };
        PodGroup::all_of(pods).iter().take(MAX_SUBJECTS).map(question).collect()
    }
}

/// The board says of a pod that the scheduler has refused that it fits nowhere, which would give the answer away.
fn remake_refused_pods(cluster: &Cluster) -> String {
    let remake = |pod: &Arc<Pod>| {
        let name = short_name(cluster, pod);
        let mark = if name == **pod.name() { "" } else { "@" };
        let target = format!("pod {mark}{name} -n {}", pod.key().namespace);
        match pod.meta.owner {
            Some(_) => format!("kubectl delete {target}\n"),
            None => format!("kubectl get {target} -o yaml | kubectl replace --force -f -\n"),
        }
    };
    cluster.pods().filter(|pod| pod.is_waiting() && pod.is_stuck()).take(MAX_REMADE_PODS).map(remake).collect()
}

/// The true number of running pods, and some that a learner might expect.
fn plausible_counts(group: &PodGroup, start: &Shell, end: &Shell) -> BTreeSet<usize> {
    let actual = group.count_ready(&end.cluster);
    let all = group.pods(&end.cluster).len();
    let mut counts = BTreeSet::new();
    for count in [actual, group.count_ready(&start.cluster), all, 0, all / 2, all.saturating_sub(1), 1] {
        if counts.len() < MAX_OPTIONS {
            counts.insert(count);
        }
    }
    counts
}

/// The author's own part of a prediction's text, without the sentence and the commands that were put after it.
pub(super) fn without_premise(say: &str) -> &str {
    let commands = say.strip_suffix("```").and_then(|rest| rest.rfind("```"));
    let text = say[..commands.unwrap_or(say.len())].trim_end();
    let premises = [msg!("exercise-say-waiting"), msg!("exercise-say-has-run"), msg!("exercise-say-will-run")];
    premises.iter().find_map(|premise| text.strip_suffix(&source(premise))).unwrap_or(text).trim_end()
}
