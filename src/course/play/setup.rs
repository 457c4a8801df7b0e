//! Builds the cluster with which a scene or a part starts.

use std::{collections::BTreeMap, sync::Mutex};

use super::{referee, script};
use crate::{
    api::{Json, object},
    cluster::{Cluster, Kubelet},
    course::{
        Activity, Lesson, Part,
        format::{
            lesson::{NodeSetup, Scene},
            limits::{WORK_AT_ONCE, bounded, rationed, unless_spent},
        },
        grade::answers,
    },
    kubectl::Shell,
    manifest,
    task::{self, budget},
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
pub(in crate::course) struct Built(Mutex<Vec<(String, u64, Shell)>>);

impl Clone for Built {
    fn clone(&self) -> Built {
        Built::default()
    }
}

/// Makes the ties of a saved cluster fall as this seed has them. The board's seed leaves them as they were.
pub fn reseed(shell: &mut Shell, seed: u64) {
    shell.cluster.reseed_ties(seed ^ BOARD_SEED);
}

/// The playground's start: a control plane and two workers.
pub fn kind_dev(seed: u64) -> Shell {
    let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, seed));
    shell.run(KIND_DEV_SCRIPT);
    shell
}

/// Runs a script in which every command must end as its author said. With `rest`, the clock then runs until
/// nothing more is due.
pub fn play(shell: &mut Shell, script: &str, rest: bool) -> Result<(), String> {
    task::block_on(playing(shell, script, rest))
}

/// The same as long work.
pub async fn playing(shell: &mut Shell, script: &str, rest: bool) -> Result<(), String> {
    rationed(WORK_AT_ONCE, Box::pin(async { unless_spent(commands_then_rest(shell, script, rest).await) })).await
}

async fn commands_then_rest(shell: &mut Shell, script: &str, rest: bool) -> Result<(), String> {
    for command in script::commands(script) {
        command.play(shell).await?;
    }
    if rest {
        shell.cluster.begin_command();
        let rested = shell.cluster.resting().await;
        rested.map_err(|limit| format!("{limit}. If this is a loop, add rest: false"))?;
        shell.cluster.take_notices();
    }
    Ok(())
}

impl NodeSetup {
    fn tree(&self) -> Json {
        let map = |pairs: &BTreeMap<String, String>| {
            Json::fields(pairs.iter().map(|(key, value)| (key.as_str(), Json::from(value.as_str()))).collect())
        };
        let mut taints = Json::Null;
        self.taints.iter().for_each(|taint| taints.items_mut().push(taint.0.tree()));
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
    fn play(&self, shell: &mut Shell, seed: u64) -> Result<(), String> {
        if let Some(state) = &self.state {
            if self.from.is_some() {
                return Err("a scene has either a state or a from, and not both".into());
            }
            budget::spend(state.len() / 4);
            let saved = serde_json::from_str(state).map_err(|error| format!("its JSON is broken ({error})"));
            shell.cluster = saved
                .and_then(|saved| Cluster::restore(&saved))
                .map_err(|why| format!("the state cannot be read: {why}"))?;
            reseed(shell, seed);
        }
        if !self.nodes.is_empty() {
            let nodes: Vec<String> = self.nodes.iter().map(|node| manifest::to_yaml(&node.tree())).collect();
            play(shell, &format!("kubectl apply -f - <<'EOF'\n{}EOF\n", nodes.join("---\n")), false)?;
        }
        play(shell, &self.script, self.rest)
    }
}

impl Lesson {
    /// The scene and those that it builds on, itself first.
    fn chain<'a>(&'a self, name: &'a str) -> Result<Vec<&'a Scene>, String> {
        let (mut chain, mut next) = (Vec::new(), Some(name));
        while let Some(name) = next.filter(|name| *name != KIND_DEV) {
            let scene =
                self.scenes.get(name).ok_or_else(|| format!("there is no scene {name:?}; add it under scenes"))?;
            if chain.len() == MAX_SCENE_CHAIN_LENGTH {
                return Err(format!(
                    "the scene {name:?} builds on itself, or on more than {MAX_SCENE_CHAIN_LENGTH} others"
                ));
            }
            chain.push(scene);
            next = scene.from.as_deref();
        }
        Ok(chain)
    }

    /// A scene without its happenings. Its chain must be sound.
    fn build(&self, name: Option<&str>, seed: u64) -> Result<Shell, String> {
        let Some((name, scene)) =
            name.filter(|name| *name != KIND_DEV).and_then(|name| self.scenes.get_key_value(name))
        else {
            let mut shell =
                if name.is_some() { kind_dev(seed) } else { Shell::new(Cluster::new(Kubelet::Lifelike, seed)) };
            self.files.iter().try_for_each(|(name, text)| shell.files.write(name, text, false))?;
            return Ok(shell);
        };
        let known = self.built.0.lock().ok().and_then(|built| {
            built.iter().find(|(known, own, _)| known == name && *own == seed).map(|(.., shell)| shell.clone())
        });
        if let Some(shell) = known {
            return Ok(shell);
        }
        let mut shell = self.build(scene.from.as_deref(), seed)?;
        scene.play(&mut shell, seed)?;
        if let Ok(mut built) = self.built.0.lock() {
            built.push((name.clone(), seed, shell.clone()));
        }
        Ok(shell)
    }

    pub fn scene(&self, name: &str, seed: u64) -> Result<Shell, String> {
        let happenings = self.chain(name)?.iter().rev().flat_map(|scene| scene.happenings.clone()).collect();
        let mut shell = bounded(|| self.build(Some(name), seed))?;
        referee::set_happenings(&mut shell, happenings);
        Ok(shell)
    }

    /// The board at the start of the part with this index, as if every part before it had been solved the
    /// author's way. `None` for a part that has no board.
    pub fn start_of(&self, index: usize, seed: u64) -> Result<Option<Shell>, String> {
        bounded(|| self.play_up_to(index, seed))
    }

    fn play_up_to(&self, index: usize, seed: u64) -> Result<Option<Shell>, String> {
        let parts: Vec<_> = self.parts().take(index + 1).collect();
        let has_board = |(_, part): &&(usize, &Part)| !matches!(part.activity, Some(Activity::Cards(_)));
        let Some((step, last)) = parts.last().filter(has_board) else { return Ok(None) };
        let Some(first) = parts.iter().rposition(|(own, part)| own == step && part.scene.is_some()) else {
            return Ok(None);
        };
        let mut shell = self.scene(parts[first].1.scene.as_deref().unwrap_or_default(), seed)?;
        for (_, part) in &parts[first..parts.len() - 1] {
            part.begin(&mut shell)?;
            let script = part.script(&shell)?;
            play(&mut shell, &script, part.rest && part.activity.is_some())?;
        }
        last.begin(&mut shell)?;
        Ok(Some(shell))
    }
}

impl Part {
    /// The learner's own board as this part's start, if the part works on it as it does on the author's.
    pub fn carry_on(&self, mut own: Shell, authors: &Shell) -> Option<Shell> {
        self.begin(&mut own).ok()?;
        self.works_on(&own, authors).then_some(own)
    }

    /// Whether the part, begun on this board, comes out as it does on the author's.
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
    fn begin(&self, shell: &mut Shell) -> Result<(), String> {
        if !self.setup.is_empty() {
            play(shell, &self.setup, self.rest)?;
        }
        match self.task() {
            Some(task) => task.begin(shell),
            None => referee::begin(shell, Vec::new()),
        }
        Ok(())
    }
}
