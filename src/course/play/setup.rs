//! Builds the cluster with which a scene or a part starts.

use std::{collections::BTreeMap, sync::Mutex};

use super::{objects, referee, script};
use crate::{
    api::{Json, KubernetesVersion, object},
    cluster::{Action, Cluster, Kubelet},
    course::{
        Activity, Lesson, Part, Problem,
        format::{
            lesson::{NodeSetup, Scene},
            limits::{MAX_JOB_WORK, fail_if_budget_spent, future_with_budget},
        },
        grade::answers,
    },
    kubectl::Shell,
    manifest,
    task::{self, BoxFuture, budget},
    text::msg,
};

/// The seed with which the board breaks ties.
pub const BOARD_SEED: u64 = 7;
/// The one scene that every lesson has without writing it.
const KIND_DEV: &str = "kind-dev";
pub(in crate::course) const KIND_DEV_SCRIPT: &str =
    concat!("kubectl apply -f - <<EOF\n", include_str!("../kind-dev.yaml"), "EOF\n");
const MAX_SCENE_CHAIN_LENGTH: usize = 16;

/// The scenes that have been played, by name and seed, since many parts and cards share one.
#[derive(Default)]
pub(in crate::course) struct SceneCache(Mutex<Vec<(String, u64, Shell)>>);

impl SceneCache {
    fn get(&self, name: &str, seed: u64) -> Option<Shell> {
        let entries = self.0.lock().ok()?;
        let (.., shell) = entries.iter().find(|entry| entry.0 == name && entry.1 == seed)?;
        Some(shell.clone())
    }

    fn insert(&self, name: &str, seed: u64, shell: &Shell) {
        if let Ok(mut entries) = self.0.lock() {
            entries.push((name.into(), seed, shell.clone()));
        }
    }
}

impl Clone for SceneCache {
    fn clone(&self) -> SceneCache {
        SceneCache::default()
    }
}

/// Changes how a saved cluster breaks ties. `BOARD_SEED` changes nothing.
pub fn reseed(shell: &mut Shell, seed: u64) {
    shell.cluster.reseed_ties(seed ^ BOARD_SEED);
}

/// The playground's start: a control plane and two workers.
pub fn kind_dev(seed: u64) -> Shell {
    let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, seed));
    shell.run(KIND_DEV_SCRIPT);
    shell
}

/// Runs a script in which every command must succeed, or fail if it has the `!` mark. With `rest`, the clock then
/// runs until nothing more is due.
pub fn play(shell: &mut Shell, script: &str, rest: bool) -> Result<(), Problem> {
    task::block_on(playing(shell, script, rest))
}

/// `play` as a task that the page can pause.
pub async fn playing(shell: &mut Shell, script: &str, rest: bool) -> Result<(), Problem> {
    as_job(Box::pin(run_script(shell, script, rest))).await
}

/// Gives the work the budget of one job, and fails if it uses that up.
async fn as_job<T>(work: BoxFuture<'_, Result<T, Problem>>) -> Result<T, Problem> {
    future_with_budget(MAX_JOB_WORK, Box::pin(async { fail_if_budget_spent(work.await) })).await
}

async fn run_script(shell: &mut Shell, script: &str, rest: bool) -> Result<(), Problem> {
    for command in script::commands(script) {
        command.play(shell).await?;
    }
    if rest {
        shell.cluster.begin_command();
        let rested = shell.cluster.resting().await;
        rested.map_err(|limit| msg!("lint-never-rests", limit = limit.message()))?;
        shell.cluster.take_notices();
    }
    Ok(())
}

impl NodeSetup {
    pub fn tree(&self) -> Json {
        let map = |pairs: &BTreeMap<String, String>| {
            Json::fields(pairs.iter().map(|(key, value)| (key.as_str(), Json::from(value.as_str()))).collect())
        };
        let mut taints = Json::Null;
        for taint in &self.taints {
            taints.items_mut().push(taint.0.tree());
        }
        object! {
            "apiVersion" => "v1",
            "kind" => "Node",
            "metadata" => object! { "name" => self.name.as_str(), "labels" => map(&self.labels) },
            "spec" => object! { "taints" => taints },
            "status" => object! { "capacity" => map(&self.capacity) },
        }
    }
}

impl Scene {
    async fn play(&self, lesson: &Lesson, shell: &mut Shell, seed: u64) -> Result<(), Problem> {
        if [&self.from, &self.state, &self.objects].into_iter().flatten().count() > 1 {
            return Err(msg!("lint-state-and-from").into());
        }
        if let Some(manifests) = &self.objects {
            shell.cluster = objects::load(manifests, &self.script, &shell.cluster, seed).await?;
        }
        if let Some(state) = &self.state {
            budget::spend(state.len() / 4);
            let saved = if state.trim_start().starts_with('{') {
                serde_json::from_str(state).map_err(|error| msg!("lint-state-json", error = error.to_string()))?
            } else {
                manifest::read_value(state).map_err(|error| msg!("lint-state", why = error.message()))?
            };
            shell.cluster = Cluster::restoring(&saved).await.map_err(|why| msg!("lint-state", why))?;
            reseed(shell, seed);
            lesson.turn_off_newer_rules(shell);
        }
        self.play_on(shell).await
    }

    /// Makes the scene's nodes and runs its script, whatever the scene builds on.
    pub async fn play_on(&self, shell: &mut Shell) -> Result<(), Problem> {
        if !self.nodes.is_empty() {
            let nodes: Vec<String> = self.nodes.iter().map(|node| manifest::to_yaml(&node.tree())).collect();
            let script = format!("kubectl apply -f - <<'EOF'\n{}EOF\n", nodes.join("---\n"));
            playing(shell, &script, false).await?;
        }
        playing(shell, &self.script, self.rest).await
    }
}

impl Lesson {
    /// The scene and those that it builds on, itself first.
    fn chain<'a>(&'a self, name: &'a str) -> Result<Vec<&'a Scene>, Problem> {
        let mut chain = Vec::new();
        let mut next = Some(name);
        while let Some(name) = next.filter(|name| *name != KIND_DEV) {
            let scene = self.scenes.get(name).ok_or_else(|| msg!("lint-no-scene", name))?;
            if chain.len() == MAX_SCENE_CHAIN_LENGTH {
                return Err(msg!("lint-scene-chain", name, max = MAX_SCENE_CHAIN_LENGTH).into());
            }
            chain.push(scene);
            next = scene.from.as_deref();
        }
        Ok(chain)
    }

    /// Turns off what did nothing when a lesson of this format was written.
    fn turn_off_newer_rules(&self, shell: &mut Shell) {
        if self.ignores_volumes {
            shell.cluster.ignore_volumes();
        }
        if self.ignores_node_pools {
            shell.cluster.ignore_node_pools();
        }
        if let Some(plugins) = self.plugins_off {
            shell.cluster = shell.cluster.clone().with_admission(shell.cluster.admission().without(plugins));
        }
    }

    /// Builds a scene without its happenings. Call `chain` first: it rejects a scene that builds on itself.
    async fn build(&self, name: Option<&str>, seed: u64) -> Result<Shell, Problem> {
        let written = name.filter(|name| *name != KIND_DEV).and_then(|name| self.scenes.get_key_value(name));
        let Some((name, scene)) = written else {
            let kubernetes = self.kubernetes.unwrap_or(KubernetesVersion::UNNAMED);
            let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, seed).with_kubernetes(kubernetes));
            if name.is_some() {
                shell.run(KIND_DEV_SCRIPT);
            }
            self.turn_off_newer_rules(&mut shell);
            for (name, text) in &self.files {
                shell.files.write(name, text, false)?;
            }
            return Ok(shell);
        };
        if let Some(shell) = self.scene_cache.get(name, seed) {
            return Ok(shell);
        }
        let mut shell = Box::pin(self.build(scene.from.as_deref(), seed)).await?;
        scene.play(self, &mut shell, seed).await?;
        self.scene_cache.insert(name, seed, &shell);
        Ok(shell)
    }

    pub fn scene(&self, name: &str, seed: u64) -> Result<Shell, Problem> {
        task::block_on(self.building_scene(name, seed))
    }

    async fn building_scene(&self, name: &str, seed: u64) -> Result<Shell, Problem> {
        let happenings = self.chain(name)?.iter().rev().flat_map(|scene| scene.happenings.clone()).collect();
        let mut shell = as_job(Box::pin(self.build(Some(name), seed))).await?;
        referee::set_happenings(&mut shell, happenings);
        Ok(shell)
    }

    /// The board at the start of the part with this index, as if every part before it had been solved the
    /// author's way. `None` for a part that has no board.
    pub fn start_of(&self, index: usize, seed: u64) -> Result<Option<Shell>, Problem> {
        task::block_on(self.setting_up(index, seed))
    }

    /// `start_of` as a task that the page can pause.
    pub async fn setting_up(&self, index: usize, seed: u64) -> Result<Option<Shell>, Problem> {
        as_job(Box::pin(self.play_up_to(index, seed))).await
    }

    /// The start of a part on another version of Kubernetes. `usual` is its start on the lesson's own. `None` if the
    /// part's solution or its right answer would not hold there.
    pub fn start_on(&self, kubernetes: KubernetesVersion, index: usize, usual: &Shell) -> Option<Shell> {
        if usual.cluster.kubernetes() == kubernetes {
            return Some(usual.clone());
        }
        let mut lesson = self.clone();
        lesson.kubernetes = Some(kubernetes);
        let mut start = lesson.start_of(index, BOARD_SEED).ok()??;
        // A scene's state or script may name a version of its own.
        if start.cluster.kubernetes() != kubernetes {
            start.cluster.begin_command();
            start.cluster.apply(Action::SetKubernetes(kubernetes)).ok()?;
            start.cluster.settle().ok()?;
            start.cluster.take_notices();
        }
        let (_, part) = self.parts().nth(index)?;
        part.works_on(&start, usual).then_some(start)
    }

    async fn play_up_to(&self, index: usize, seed: u64) -> Result<Option<Shell>, Problem> {
        let parts: Vec<_> = self.parts().take(index + 1).collect();
        let has_board = |(_, part): &&(usize, &Part)| !matches!(part.activity, Some(Activity::Cards(_)));
        let Some((step, last)) = parts.last().filter(has_board) else { return Ok(None) };
        let Some(first) = parts.iter().rposition(|(own, part)| own == step && part.scene.is_some()) else {
            return Ok(None);
        };
        let mut shell = self.building_scene(parts[first].1.scene.as_deref().unwrap_or_default(), seed).await?;
        for (_, part) in &parts[first..parts.len() - 1] {
            part.begin(&mut shell).await?;
            let script = part.script(&shell)?;
            playing(&mut shell, &script, part.rest && part.activity.is_some()).await?;
        }
        last.begin(&mut shell).await?;
        Ok(Some(shell))
    }
}

impl Part {
    /// Starts this part on the learner's own board. `None` if the part works differently there than on the author's.
    pub fn carry_on(&self, mut own: Shell, authors: &Shell) -> Option<Shell> {
        task::block_on(self.begin(&mut own)).ok()?;
        self.works_on(&own, authors).then_some(own)
    }

    /// Whether the part has the same result on the learner's board as on the author's.
    pub fn works_on(&self, own: &Shell, authors: &Shell) -> bool {
        let mut end = own.clone();
        if self.script(own).and_then(|script| play(&mut end, &script, self.rest)).is_err() {
            return false;
        }
        match &self.activity {
            Some(Activity::Task(task)) => {
                !task.judge(own, self.rest).met.contains(&true) && task.judge(&end, self.rest).won
            }
            Some(Activity::Watch(watch)) => watch.shows.as_ref().is_none_or(|shows| shows.holds(&end)),
            _ => answers::answer_key(own, self) == answers::answer_key(authors, self),
        }
    }

    /// Runs the part's setup on the board that it is given, and starts its record.
    async fn begin(&self, shell: &mut Shell) -> Result<(), Problem> {
        if !self.setup.is_empty() {
            playing(shell, &self.setup, self.rest).await?;
        }
        match self.task() {
            Some(task) => task.begin(shell),
            None => referee::begin(shell, Vec::new()),
        }
        Ok(())
    }
}
