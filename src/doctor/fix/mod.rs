//! Fixes: proposed from the causes, written as commands, and kept only if the engine then places the pod.

mod budget;
mod command;
mod diff;
mod edit;
mod placeholder;
mod plan;
mod pool_commands;
mod pools;
mod propose;
mod render;
mod splice;
mod trial;
mod typo_fixes;

use super::{
    Diagnosis, Fix, NodeGroup, Outcome, Unchecked, diagnosis, obstacle::Obstacle, rules::pending as rule, scene::Scene,
    workload::Workload,
};
use crate::{
    api::NamespacedName,
    cluster::Cluster,
    kubectl::Shell,
    paste::Cause,
    task,
    text::{Message, msg},
};
pub use budget::for_budget;
pub use placeholder::replace_made_up_name;
use plan::Plan;
pub use pools::with_pools;

/// How many groups of nodes are tried, the nearest first.
const MAX_GROUPS_TRIED: usize = 4;
pub const MAX_FIXES: usize = 3;

/// Whether fewer fixes should be tried, since each trial plays the whole cluster.
pub fn is_large(cluster: &Cluster) -> bool {
    const MANY_PODS: usize = 1000;
    cluster.pods().nth(MANY_PODS).is_some()
}

/// The proven fixes for a waiting pod of a living cluster, the best first.
pub async fn fixes_for(shell: &Shell, pod: &NamespacedName) -> Vec<Fix> {
    let scene = Scene::living(shell.clone());
    let Some(pod) = shell.cluster.pod(pod).filter(|pod| pod.is_waiting()) else { return Vec::new() };
    let own = scene.workloads().into_iter().find(|workload| workload.pods.iter().any(|one| one.key() == pod.key()));
    let Some(workload) = own.map(|workload| workload.seen_through(pod)) else { return Vec::new() };
    task::yield_now().await;
    find(&scene, &workload, &diagnosis::diagnose(&scene, &workload), MAX_FIXES).await
}

pub async fn find(scene: &Scene, workload: &Workload, diagnosis: &Diagnosis, most: usize) -> Vec<Fix> {
    if [rule::NOT_SCHEDULED.name, rule::ON_NODE.name].contains(&diagnosis.rule) {
        return Vec::new();
    }
    let groups = &diagnosis.groups;
    if let Some(name) = scene.absent_node(workload) {
        let Some(open) = groups.iter().find(|group| group.causes.is_empty()) else { return Vec::new() };
        let mut fixes = Vec::new();
        for plan in propose::node_name_plans(scene, name) {
            if fixes.len() < most {
                fixes.extend(prove(scene, workload, open, &plan).await.map(|(fix, _)| fix));
            }
        }
        return fixes;
    }
    // The kubelet of a trial admits every pod, so a trial cannot prove a fix for a pod that a real kubelet rejects.
    if scene.is_pinned(workload) && diagnosis.outcome == Outcome::Pending {
        return Vec::new();
    }
    let is_barred = diagnosis.outcome < Outcome::Undecided && groups.iter().all(|group| !group.causes.is_empty());
    let has_wanted = groups.iter().any(NodeGroup::is_wanted);
    // A selector may contradict the place of the pod's volume.
    let is_tied = groups
        .iter()
        .filter(|it| it.is_wanted())
        .all(|it| it.causes.iter().any(|cause| cause.obstacle.is_out_of_reach()));
    let is_worth_trying = |group: &&NodeGroup| {
        if is_barred { group.is_wanted() || !has_wanted || is_tied } else { group.is_near_miss() }
    };
    let mut search = Search { scene, workload, most, whole: Vec::new(), partial: Vec::new() };
    let mut last_resorts = Vec::new();
    for group in groups.iter().filter(is_worth_trying).take(MAX_GROUPS_TRIED) {
        // Once there is a fix, only nodes that are a single step away are worth an alternative.
        if !search.whole.is_empty() && group.causes.len() > 1 && !group.is_near_miss() {
            continue;
        }
        for attempts in propose::plans(scene, workload, groups, group) {
            if attempts.iter().any(|plan| plan.is_last_resort) {
                last_resorts.push((group, attempts));
            } else {
                search.try_out(group, &attempts).await;
            }
        }
        // The near miss shows which nodes were meant, so no others are opened.
        if search.whole.len() >= most || (group.is_near_miss() && !search.whole.is_empty() && is_barred) {
            break;
        }
    }
    for (group, attempts) in last_resorts {
        search.try_out(group, &attempts).await;
    }
    search.whole.into_iter().chain(search.partial).take(most).collect()
}

struct Search<'a> {
    scene: &'a Scene,
    workload: &'a Workload,
    most: usize,
    /// The fixes that place every pod.
    whole: Vec<Fix>,
    /// The fixes that place only some.
    partial: Vec<Fix>,
}

impl Search<'_> {
    /// Keeps the first of the attempts that places every pod, or else the last that places some.
    async fn try_out(&mut self, group: &NodeGroup, attempts: &[Plan]) {
        let mut proven = None;
        for plan in attempts {
            if self.whole.len() >= self.most || matches!(proven, Some((_, true))) {
                break;
            }
            proven = prove(self.scene, self.workload, group, plan).await.or(proven);
        }
        let is_new = |fix: &Fix| self.whole.iter().chain(&self.partial).all(|known| known.script != fix.script);
        let has_only_taints = group.causes.iter().all(|cause| matches!(cause.obstacle, Obstacle::Taint(..)));
        match proven.filter(|(fix, _)| is_new(fix)) {
            Some((fix, true)) => self.whole.push(fix),
            // A slip or a taint has to be dealt with in any case, also if something else keeps some pods waiting.
            Some((fix, false)) if group.is_near_miss() || has_only_taints => self.partial.push(fix),
            Some((fix, false)) => self.partial.push(Fix { is_last_resort: true, ..fix }),
            None => {}
        }
    }
}

/// The fix, and whether it places every pod.
async fn prove(scene: &Scene, workload: &Workload, group: &NodeGroup, plan: &Plan) -> Option<(Fix, bool)> {
    let command = command::write(scene, workload, plan)?;
    let (script, landing) = Box::pin(trial::run(scene, workload, group, &command)).await?;
    let mut cautions = plan.cautions.clone();
    cautions.extend(command.caution);
    cautions.extend(landing.caution.clone());
    if let Some(block) = scene.values_block(workload).filter(|_| plan.fields().contains(&"tolerations".into())) {
        cautions.push(msg!("doctor-caution-subchart", block));
    }
    let unchecked = Unchecked::all_for(scene, workload, landing.nodes.iter());
    if unchecked.contains(&Unchecked::NodeTaints) {
        let parts = scene.event_for(workload).into_iter().flat_map(|event| &event.parts);
        let keys =
            parts.filter_map(|part| if let Cause::Taint(Some((key, _))) = &part.cause { Some(key) } else { None });
        let keys = Message::list(keys);
        cautions.extend((!keys.is_empty()).then(|| msg!("doctor-caution-event-taints", keys)));
    }
    let diff = scene.text_of(workload).and_then(|found| edit::diff(&scene.paste, found, plan));
    let fix = Fix {
        title: plan.title(),
        change: command.change,
        script,
        result: landing.message(scene, unchecked.is_empty()),
        unchecked: Unchecked::sentence(&unchecked),
        is_last_resort: plan.is_last_resort,
        caution: (!cautions.is_empty()).then(|| Message::sentences(cautions)),
        block: edit::block(scene, workload, plan, diff.as_ref()),
        diff,
        nodes: landing.nodes,
    };
    Some((fix, landing.waiting == 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cluster::{Action, Cluster, Kubelet, Placing},
        doctor::audit,
        text::Vocabulary,
    };

    fn board(placing: Placing, script: &str) -> Shell {
        let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, 1));
        shell.cluster.apply(Action::SetPlacing(placing)).unwrap();
        let node = "kubectl apply -f - <<EOF\n{apiVersion: v1, kind: Node, metadata: {name: oven}}\nEOF";
        let outcomes = shell.run(&format!("{node}\n{script}\nkubectl create deployment shop --image=shop"));
        assert!(outcomes.iter().all(|outcome| outcome.exit == 0), "{outcomes:?}");
        shell
    }

    fn titles(shell: &Shell) -> Vec<String> {
        let pod = shell.cluster.pods().next().unwrap();
        task::block_on(fixes_for(shell, pod.key())).into_iter().map(|fix| fix.title.to_string()).collect()
    }

    #[test]
    fn a_living_cluster_gets_the_same_fixes_whoever_places() {
        for placing in [Placing::Scheduler, Placing::ByHand] {
            let shell = board(placing, "kubectl taint node oven hot=yes:NoSchedule");
            assert_eq!(titles(&shell), ["Tolerate hot=yes", "Remove the taint hot=yes from oven"]);
            assert_eq!(task::block_on(audit(&shell.cluster)).findings[0].rule, "untolerated-taint");
        }
    }

    #[test]
    fn kitchen_words_change_the_terms_and_not_the_names() {
        let shell = board(Placing::Scheduler, "kubectl taint node oven pod:NoSchedule");
        let finding = task::block_on(audit(&shell.cluster)).findings.remove(0);
        let text = finding.message.format(Vocabulary::Kitchen);
        assert!(text.ends_with("On oven: Nothing tolerates the lock pod:NoSchedule."), "{text}");
        let fixes = task::block_on(fixes_for(&shell, shell.cluster.pods().next().unwrap().key()));
        assert_eq!(fixes[1].title.format(Vocabulary::Kitchen), "Remove the lock pod from oven");
    }

    #[test]
    fn a_sick_node_is_healed_and_a_pod_that_fits_needs_no_fix() {
        assert_eq!(titles(&board(Placing::Scheduler, "node-state oven disk-pressure")), ["Bring oven back to health"]);
        let waiting_for_the_user = board(Placing::ByHand, "");
        assert!(
            titles(&waiting_for_the_user).is_empty()
                && task::block_on(audit(&waiting_for_the_user.cluster)).findings.is_empty()
        );
    }
}
