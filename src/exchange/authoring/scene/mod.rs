//! A cluster as a lesson's scene that a person can read: a script if one gives the same cluster, or else manifests.
//! A cluster whose pools no command can give is written as a save holds it.

pub mod objects;
pub mod pools;
mod script;

use super::{solution::short_name, writing};
use crate::{
    api::{Json, Kind, KubernetesVersion, Pod, list, object},
    cluster::{AdmissionPlugins, Cluster, NodeGroup},
    course::{
        BOARD_SEED, Lesson, SEEDS,
        format::lesson::FORMAT,
        play::{script::write_file, setup},
    },
    kubectl::Shell,
    manifest,
    task::yield_now,
    text::{Message, msg},
};

const NAME: &str = "start";

pub struct Scene {
    pub tree: Json,
    /// A lesson that has nothing but the scene, so that it is built exactly as a learner's will be.
    lesson: Lesson,
}

impl Scene {
    /// The scene, and the `moves` as they play on it. An error is a sentence.
    pub async fn of(original: &Shell, moves: &str) -> Result<(Scene, String), Message> {
        let cluster = &original.cluster;
        if pools::are_resizing(cluster) {
            return Ok((Scene::saved(original)?, moves.into()));
        }
        let for_pools = pools::commands(cluster, &mut NodeGroup::clone) + &pools::autoscaler_command(cluster);
        if for_pools.is_empty()
            && let Some(scripted) = Scene::scripted(original, moves).await
        {
            return Ok(scripted);
        }
        yield_now().await;
        let scene = Scene::with_objects(original, &objects::all(cluster), &(objects::script(cluster) + &for_pools))?;
        // An imported pool may have a name that `node-pool` refuses.
        let is_sound = for_pools.is_empty() || scene.shell(BOARD_SEED).is_ok();
        Ok((if is_sound { scene } else { Scene::saved(original)? }, moves.into()))
    }

    fn saved(original: &Shell) -> Result<Scene, Message> {
        let script = Some(file_commands(original)).filter(|script| !script.is_empty());
        let state = manifest::to_yaml(&original.cluster.saved());
        Scene::new(object! { "rest" => false, "state" => state, "script" => script }, original.cluster.kubernetes())
    }

    /// `script` runs once the objects are loaded.
    pub fn with_objects(original: &Shell, objects: &[Json], script: &str) -> Result<Scene, Message> {
        let script = setting_commands(&original.cluster) + script + &file_commands(original);
        let script = (!script.is_empty()).then_some(script);
        let tree = object! { "rest" => false, "objects" => objects::manifests(objects), "script" => script };
        Scene::new(tree, original.cluster.kubernetes())
    }

    async fn scripted(original: &Shell, moves: &str) -> Option<(Scene, String)> {
        let cluster = &original.cluster;
        let moves = without_generated_names(cluster, moves)?;
        let script = script::rebuilding(cluster, &setting_commands(cluster)).await? + &file_commands(original);
        let scene = Scene::new(object! { "script" => script }, cluster.kubernetes()).ok()?;
        let wanted = script::outline(cluster);
        for seed in SEEDS {
            yield_now().await;
            if script::outline(&scene.shell(seed).ok()?.cluster) != wanted {
                return None;
            }
        }
        setup::playing(&mut scene.shell(BOARD_SEED).ok()?, &moves, false).await.ok()?;
        Some((scene, moves))
    }

    fn new(tree: Json, kubernetes: KubernetesVersion) -> Result<Scene, Message> {
        let mut lesson = object! {
            "format" => FORMAT,
            "minutes" => 1,
            "kubernetes" => kubernetes.tag(),
            "steps" => list![],
            "scenes" => object! { NAME => &tree },
        };
        for required in ["id", "title", "summary", "checkedWith"] {
            lesson.set(required, NAME);
        }
        Ok(Scene { tree, lesson: Lesson::read(&writing::yaml(&lesson)).map_err(does_not_fit)? })
    }

    pub fn shell(&self, seed: u64) -> Result<Shell, Message> {
        self.lesson.scene(NAME, seed).map_err(|problem| does_not_fit(problem.message))
    }
}

fn does_not_fit(problem: Message) -> Message {
    msg!("exercise-scene-failed", problem)
}

fn setting_commands(cluster: &Cluster) -> String {
    let (own, usual) = (cluster.admission(), AdmissionPlugins::default());
    let on = own.without(usual).names().map(|name| format!("admission-plugin {name} on\n"));
    let off = usual.without(own).names().map(|name| format!("admission-plugin {name} off\n"));
    let karpenter = if cluster.runs_karpenter() { "karpenter on\n" } else { "karpenter off\n" };
    on.chain(off).chain((cluster.store().count(&Kind::NodePool) > 0).then(|| karpenter.into())).collect()
}

fn file_commands(shell: &Shell) -> String {
    shell.files.own().map(|(name, text)| write_file(name, text)).collect()
}

/// A script gives pods other names, so the moves must name them as `@APP`. `None` if that could mean another pod.
fn without_generated_names(cluster: &Cluster, moves: &str) -> Option<String> {
    let mut moves = moves.to_string();
    let is_generated = |pod: &Pod| short_name(cluster, pod) != **pod.name();
    for pod in cluster.pods().filter(|pod| is_generated(pod)) {
        if moves.contains(&**pod.name()) {
            if !pod.is_waiting() {
                return None;
            }
            moves = moves.replace(&**pod.name(), &format!("@{}", short_name(cluster, pod)));
        }
    }
    Some(moves)
}
