//! Builds the cluster with which a scene or a part starts.

use super::{Activity, Lesson, Part};
use crate::{
    cluster::{Cluster, Kubelet},
    kubectl::Shell,
};

/// The seed with which the board breaks ties.
pub const BOARD_SEED: u64 = 7;
/// The one scene that every lesson has without writing it.
const KIND_DEV: &str = "kind-dev";
const LONGEST_SCENE_CHAIN: usize = 16;

/// The playground's start: a control plane and two workers.
pub fn kind_dev(seed: u64) -> Shell {
    let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, seed));
    shell.run(concat!("kubectl apply -f - <<EOF\n", include_str!("kind-dev.yaml"), "EOF\n"));
    shell
}

/// Runs a script in which every command must work, and lets the clock run until nothing more is due.
pub fn play(shell: &mut Shell, script: &str) -> Result<(), String> {
    if let Some(failed) = shell.run(script).iter().find(|outcome| outcome.exit != 0) {
        return Err(format!("`{}` fails: {}", failed.command.lines().next().unwrap_or_default(), failed.stderr.trim()));
    }
    shell.cluster.begin_command();
    shell.cluster.wait_until(None, |cluster| cluster.next_due().is_none()).map(drop).map_err(|limit| limit.to_string())
}

impl Lesson {
    pub fn scene(&self, name: &str, seed: u64) -> Result<Shell, String> {
        let (mut scripts, mut next) = (Vec::new(), Some(name));
        while let Some(name) = next.filter(|name| *name != KIND_DEV) {
            let scene =
                self.scenes.get(name).ok_or_else(|| format!("there is no scene {name:?}; add it under scenes"))?;
            if scripts.len() == LONGEST_SCENE_CHAIN {
                return Err(format!(
                    "the scene {name:?} builds on itself, or on more than {LONGEST_SCENE_CHAIN} others"
                ));
            }
            scripts.push(&scene.script);
            next = scene.from.as_deref();
        }
        let mut shell = if next.is_some() { kind_dev(seed) } else { Shell::new(Cluster::new(Kubelet::Lifelike, seed)) };
        for (name, text) in &self.files {
            shell.files.write(name, text, false)?;
        }
        scripts.iter().rev().try_for_each(|script| play(&mut shell, script))?;
        Ok(shell)
    }

    /// The board at the start of the part with this index, as if every part before it had been solved the
    /// author's way. `None` for a part that has no board.
    pub fn start_of(&self, index: usize, seed: u64) -> Result<Option<Shell>, String> {
        let parts: Vec<_> = self.parts().take(index + 1).collect();
        let has_board = |(_, part): &&(usize, &Part)| !matches!(part.activity, Some(Activity::Cards(_)));
        let Some((step, _)) = parts.last().filter(has_board) else { return Ok(None) };
        let Some(first) = parts.iter().rposition(|(own, part)| own == step && part.scene.is_some()) else {
            return Ok(None);
        };
        let mut shell = self.scene(parts[first].1.scene.as_deref().unwrap_or_default(), seed)?;
        parts[first..parts.len() - 1].iter().try_for_each(|(_, part)| play(&mut shell, part.script()))?;
        Ok(Some(shell))
    }
}
