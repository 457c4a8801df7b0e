//! The answer to "why?" for one pod, as data: a picture, a sentence, the fields and figures that decided it, and
//! Kubernetes' own words.

mod eviction;
mod obstacles;
mod picture;
mod spread_counts;
mod toleration_match;
mod verdicts;

pub use eviction::{Departure, Fact};
pub use picture::{NodeGroup, Picture, Symbol, Tone};
pub use spread_counts::{SpreadRow, SpreadTable};
pub use toleration_match::{FieldMatch, Piece, TolerationMatch};
pub use verdicts::{FilterTable, PluginTitle, Scores};

use super::pools::{self, Reason};
use crate::{
    api::{Kind, Object, Pod, Text},
    cluster::{Cluster, Placing},
    kubectl::pod_status,
    scheduler::{Cycle, Refusal},
    text::{Message, msg},
    wording,
};

const MAX_ABSENCES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Why {
    pub question: Message,
    /// Its first sentence names the cause.
    pub answer: Message,
    pub picture: Picture,
    /// For a pod that fits nowhere and for which no node is coming: what each pool would do.
    pub pools: Vec<Reason>,
    pub departure: Option<Departure>,
    pub toleration_matches: Vec<TolerationMatch>,
    /// For a scheduled pod, this and the next two fields describe the moment in `as_of`, when it was scheduled.
    pub filter_table: Option<FilterTable>,
    pub scores: Option<Scores>,
    pub spread_tables: Vec<SpreadTable>,
    pub as_of: Option<Message>,
    /// For a DaemonSet's pod: the nodes that have none, and why.
    pub absences: Vec<(Text, Message)>,
    /// The pod's last event, or else its status.
    pub kubernetes: String,
}

pub fn why(cluster: &Cluster, pod: &Pod) -> Why {
    let name = wording::pod_name(pod);
    let ending = cluster.endings().rfind(|ending| ending.pod.meta.uid == pod.meta.uid);
    let event = cluster.events().filter(|event| event.uid == pod.meta.uid).last().map(|event| event.message.clone());
    let is_there = cluster.same_pod(pod).is_some();
    let kubernetes = event.unwrap_or_else(|| format!("Status: {}", pod_status(&pod.tree)));
    let mut why = Why { kubernetes, picture: Picture::of(cluster, pod), ..Why::default() };
    match (ending, &pod.node) {
        (Some(ending), _) => {
            let leaving = is_there && pod.is_terminating();
            why.question =
                if leaving { msg!("why-ask-leaving", pod = name) } else { msg!("why-ask-ended", pod = name) };
            why.answer = wording::ending(ending, leaving);
            let replacement = eviction::find_replacement(cluster, ending).map(|next| &**next);
            why.picture.groups = picture::ended(cluster, ending, replacement);
            why.departure = Some(Departure::of(cluster, ending, replacement));
            why.toleration_matches = toleration_match::for_ending(cluster, ending);
        }
        (None, _) if !is_there => {
            why.question = msg!("why-ask-where", pod = name);
            why.answer = msg!("why-no-record");
        }
        (None, Some(node)) => {
            why.question = match cluster.eviction_deadline(pod.key()) {
                Some(_) => msg!("why-ask-must-leave", pod = name, node),
                None => msg!("why-ask-placed", pod = name, node),
            };
            why.explain_scheduled(cluster, pod, node);
        }
        (None, None) => {
            why.question = msg!("why-ask-waiting", pod = name);
            why.explain_pending(cluster, pod);
        }
    }
    if let Some(set) = cluster.store().owner_of(&pod.meta).filter(|owner| owner.kind == Kind::DaemonSet) {
        let absent =
            cluster.nodes().filter_map(|node| Some((node.name().clone(), absence(cluster, set, node.name())?)));
        why.absences = absent.take(MAX_ABSENCES).collect();
    }
    why
}

/// Why the node has none of the DaemonSet's pods, if it has none.
pub fn absence(cluster: &Cluster, set: &Object, node: &str) -> Option<Message> {
    if cluster.pods_on(node).iter().any(|pod| pod.meta.is_owned_by(&set.meta)) {
        return None;
    }
    let sentence = |obstacle: &Refusal| match obstacle {
        Refusal::Taints(taints) => msg!("why-absent-taints", taints = Message::list(taints)),
        // `daemon_obstacles` gives only taints and `NodeAffinity`.
        _ => msg!("why-absent-selector"),
    };
    Some(match &cluster.daemon_obstacles(set, cluster.node(node)?)[..] {
        [] => msg!("why-absent-not-placed"),
        obstacles => Message::sentences(obstacles.iter().map(sentence)),
    })
}

impl Why {
    /// Whether there are any figures or tables behind the answer.
    pub fn has_details(&self) -> bool {
        self.departure.is_some()
            || self.scores.is_some()
            || self.filter_table.as_ref().is_some_and(|table| !table.rows.is_empty())
            || !(self.toleration_matches.is_empty() && self.spread_tables.is_empty() && self.absences.is_empty())
    }

    fn explain_pending(&mut self, cluster: &Cluster, pod: &Pod) {
        let cycle = cluster.cycle(pod);
        let verdict = cycle.verdict();
        let obstacles = obstacles::obstacles(&cycle, &verdict);
        self.picture.groups = picture::waiting(&cycle, &verdict, &obstacles);
        self.answer = match (pod.unscheduled_reason(), &pod.nominated_node) {
            ("SchedulingGated", _) => msg!("why-gated"),
            ("", _) if cluster.placing() == Placing::ByHand => msg!("why-not-placed-by-hand"),
            ("", _) => msg!("why-other-scheduler"),
            (_, Some(node)) => msg!("why-nominated", node),
            _ => obstacles::cause(&cycle, &verdict, &obstacles),
        };
        if pod.is_stuck() {
            match cluster.awaited_nodes().get(&pod.meta.uid) {
                Some(node) => self.answer = wording::awaited_node(cluster, node).then(self.answer.clone()),
                None => self.pools = pools::scale_up(cluster, pod),
            }
        }
        self.toleration_matches = toleration_match::for_waiting(cluster, &verdict, pod);
        self.filter_table = Some(FilterTable::of(&cycle, &verdict));
        self.spread_tables = cycle.spread_counts().iter().map(SpreadTable::of).collect();
    }

    fn explain_scheduled(&mut self, cluster: &Cluster, pod: &Pod, node: &Text) {
        self.toleration_matches =
            cluster.node(node).map(|node| toleration_match::for_placed(node, pod)).unwrap_or_default();
        // Binding also sets `nodeName`, so only the owner's template shows whether the pod was created with it.
        let names_node =
            cluster.store().owner_of(&pod.meta).map(|owner| !owner.tree.at("spec.template.spec.nodeName").is_null());
        let was_scheduled = names_node == Some(false) || cluster.has_scheduled_event(&pod.meta.uid);
        self.picture.groups = picture::on_node(node);
        self.answer = match cluster.placement_of(&pod.meta.uid) {
            Some(placement) => {
                self.as_of = Some(wording::clock(placement.at));
                placement.replay(|cycle| self.explain_attempt(cycle, node, placement.by_hand))
            }
            None if was_scheduled => msg!("why-scores-not-kept"),
            None => msg!("why-choice-unknown"),
        };
        self.departure = Departure::upcoming(cluster, pod);
        if let Some((due, (taint, _))) = cluster.eviction_deadline(pod.key()).zip(cluster.shortest_toleration(pod)) {
            self.picture.groups = picture::counting_down(node, &taint, pod);
            self.answer = msg!("why-time-limit", taint = &taint, duration = wording::duration(due - cluster.now()));
        }
    }

    /// Fills in the figures of one scheduling attempt, and gives the sentence for its outcome.
    fn explain_attempt(&mut self, cycle: &Cycle, node: &Text, by_hand: bool) -> Message {
        let verdict = cycle.verdict();
        let scores = Scores::of(&verdict, node);
        let sentence = match verdict.feasible().count() {
            1 => msg!("why-only-node"),
            _ if by_hand && scores.is_best => msg!("why-by-hand-best"),
            _ if by_hand => msg!("why-by-hand-not-best"),
            _ if !scores.is_best => msg!("why-room-was-made"),
            _ if !scores.tied.is_empty() => {
                msg!("why-tied", count = scores.tied.len(), nodes = Message::list(&scores.tied))
            }
            count => msg!("why-scored-highest", count, plugin = scores.deciding_plugin()),
        };
        self.picture.groups = picture::placed(cycle, &verdict, &scores, node, &obstacles::obstacles(cycle, &verdict));
        self.scores = Some(scores);
        self.filter_table = Some(FilterTable::of(cycle, &verdict));
        self.spread_tables = cycle.spread_counts().iter().map(SpreadTable::of).collect();
        sentence
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{course::kind_dev, kubectl::Shell};

    /// Runs both scripts, and explains the first pod that `start` created.
    fn asked(start: &str, script: &str) -> (Shell, Why) {
        let mut shell = kind_dev(0);
        shell.run(&format!("{start}; sleep 5"));
        let pod = shell.cluster.pods().next().unwrap().clone();
        shell.run(script);
        let why = why(&shell.cluster, shell.cluster.pod(pod.key()).unwrap_or(&pod));
        (shell, why)
    }

    fn fact(why: &Why, name: &str) -> String {
        why.departure
            .as_ref()
            .unwrap()
            .facts
            .iter()
            .find(|fact| fact.name.to_string() == name)
            .unwrap()
            .text
            .to_string()
    }

    fn drawn(why: &Why) -> Vec<String> {
        let line = |group: &NodeGroup| format!("{} {} {}", group.title, group.caption, group.detail).trim().into();
        why.picture.groups.iter().map(line).collect()
    }

    fn soup(spec: &str) -> String {
        format!(r#"k run soup --image=a --overrides='{{"spec":{{{spec}}}}}'"#)
    }

    #[test]
    fn the_first_sentence_is_about_the_nodes_that_came_closest() {
        let oven = "k taint node dev-worker oven=big:NoSchedule; k label node dev-worker oven=big;";
        let selector = r#""nodeSelector":{"oven":"big"}"#;
        let large = r#""containers":[{"name":"soup","image":"a","resources":{"requests":{"cpu":"9"}}}]"#;
        let cases = [
            (oven, selector.into(), "It has no toleration for the taint oven=big:NoSchedule on dev-worker."),
            (
                oven,
                format!(r#"{selector},"tolerations":[{{"key":"oven","value":"Big"}}]"#),
                r#"Its toleration has the value "Big", but the taint on dev-worker has "big"."#,
            ),
            ("", selector.into(), "Its selector asks for the label oven=big, which no node has."),
            ("", large.into(), "It asks for 9 CPU, and dev-worker, which comes closest, has 4 free."),
            ("k cordon dev-worker dev-worker2;", String::new(), "A cordon closes dev-worker and dev-worker2."),
        ];
        for (start, spec, sentence) in cases {
            let (_, why) = asked(&format!("{start} {}", soup(&spec)), "");
            assert_eq!(why.answer.split_first().0.to_string(), sentence);
        }
    }

    #[test]
    fn the_picture_follows_a_pod_from_its_placement_to_its_end() {
        let timed = r#""tolerations":[{"key":"mop","operator":"Exists","tolerationSeconds":9,"effect":"NoExecute"}]"#;
        let start = format!("k taint node dev-worker2 spot:PreferNoSchedule; {}", soup(timed));
        let evict = "k taint node dev-worker mop:NoExecute";
        assert_eq!(
            drawn(&asked(&start, "").1),
            ["dev-worker Chosen", "dev-worker2 Scored lower spot", "dev-control-plane Tainted. control-plane"]
        );
        assert_eq!(drawn(&asked(&start, evict).1), ["dev-worker Must leave mop", "No replacement"]);
        assert_eq!(drawn(&asked(&start, &format!("{evict}; sleep 60")).1), ["dev-worker Left mop", "No replacement"]);
    }

    #[test]
    fn the_picture_of_200_nodes_is_small_and_counts_each_once() {
        let node = |n| {
            let spec = format!("{{taints: [{{key: team, value: t{}, effect: NoSchedule}}]}}", n % 20);
            format!("{{apiVersion: v1, kind: Node, metadata: {{name: n{n}}}, spec: {spec}}}\n---\n")
        };
        let nodes: String = (0..197).map(node).collect();
        let (_, why) =
            asked(&format!("k apply -f - <<EOF\n{nodes}EOF\nk cordon dev-worker dev-worker2; {}", soup("")), "");
        assert_eq!(why.picture.groups.iter().map(|group| group.count).sum::<usize>(), 200);
        assert_eq!(drawn(&why)[..2], ["2 nodes Cordoned.", "10 nodes Tainted. team=t0"]);
        assert_eq!(drawn(&why)[5..], ["158 nodes Other reasons"]);
    }

    #[test]
    fn a_pod_on_an_offline_node_has_no_time_at_which_it_is_gone() {
        let (_, why) = asked("k cordon dev-worker2; k run soup --image=a", "node-state dev-worker offline; sleep 360");
        assert!(fact(&why, "Gone at").starts_with("Not until"), "{why:?}");
        assert!(why.answer.to_string().ends_with("nothing will replace it."), "{why:?}");
    }

    #[test]
    fn a_rollout_gives_the_old_pod_a_replacement() {
        let fix = r#"k patch deploy shop -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'; sleep 9"#;
        for start in ["", "k taint nodes --all oven:NoSchedule;"] {
            let (_, why) = asked(&format!("{start} k create deploy shop --image=a --replicas=3"), fix);
            assert!(fact(&why, "Replacement").contains("which landed on"), "{why:?}");
        }
    }

    #[test]
    fn a_scheduled_pod_is_known_as_one_after_a_reload_and_once_its_event_has_gone() {
        for wait in ["", "sleep 2d; k run other --image=a"] {
            let (shell, _) = asked("k run a-soup --image=a", wait);
            let reloaded = Cluster::restore(&shell.cluster.saved()).unwrap();
            let answer = why(&reloaded, reloaded.pods().next().unwrap()).answer.to_string();
            assert!(answer.starts_with("The scheduler chose"), "{answer}");
        }
        let (_, why) = asked(r#"k run soup --image=a --overrides='{"spec":{"nodeName":"dev-worker"}}'"#, "");
        assert!(why.answer.to_string().contains("names the node itself"), "{why:?}");
    }

    #[test]
    fn the_comparison_shows_the_toleration_that_was_meant_for_the_taint() {
        let cases = [
            (r#"{"key":"oven","value":"Big"}"#, "oven Big (any)", "value"),
            (r#"{"key":"Oven","operator":"Exists"}"#, "Oven (any) (any)", "key"),
            (r#"{"key":"oven","effect":"NoExecute"}"#, "oven (empty) NoExecute", "value effect"),
            (r#"{"key":"gpu","operator":"Exists"}"#, "", ""),
        ];
        for (toleration, shown, wrong) in cases {
            let overrides = format!(r#"{{"spec":{{"tolerations":[{toleration}]}}}}"#);
            let start = format!("k taint nodes --all oven=big:NoSchedule; k run a --image=a --overrides='{overrides}'");
            let (_, why) = asked(&start, "");
            let fields = &why.toleration_matches[0].fields;
            let value = |field: &FieldMatch| field.in_toleration.iter().map(|piece| piece.text.to_string()).collect();
            assert_eq!(fields.iter().map(value).collect::<Vec<String>>().join(" "), shown);
            let differing = fields.iter().filter(|field| !field.is_match).map(|field| field.name);
            assert_eq!(differing.collect::<Vec<_>>().join(" "), wrong);
        }
    }
}
