//! Follows a part at every instant: keeps its record, checks what must stay true, and plays its happenings.

mod saved;

use std::sync::Arc;

pub use saved::{restore, saved};

use super::setup;
use crate::{
    api::{Kind, NamespacedName, Pod, Seconds},
    cluster::{Cluster, Ending, Observer},
    course::{Check, format::lesson::Happening, grade::check::Facts},
    kubectl::{Files, Shell},
};

const MAX_DEPARTURES: usize = 5_000;
const MAX_COMMANDS: usize = 500;
const MAX_SERVICES: usize = 50;

#[derive(Clone, Debug)]
pub(in crate::course) struct Departure {
    /// Since the part began.
    pub after: Seconds,
    pub ending: Arc<Ending>,
}

/// How a Deployment or StatefulSet has fared since the part began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::course) struct Service {
    kind: Kind,
    pub key: NamespacedName,
    pub wanted: i64,
    pub fewest_ready: i64,
    /// The time with no pod ready.
    pub down: Seconds,
    /// The time with fewer pods ready than wanted.
    pub short: Seconds,
    pub ready: i64,
    pub is_short: bool,
    /// Deleted, or scaled to nothing.
    pub is_stopped: bool,
}

#[derive(Clone)]
struct Cue {
    happening: Arc<Happening>,
    played: u32,
    due: Option<Seconds>,
}

#[derive(Clone, Default)]
pub struct Referee {
    began: Seconds,
    /// The cluster's version at that time.
    first_version: u64,
    /// The time and the cluster's version when it last looked.
    seen: (Seconds, u64),
    ended: Arc<Vec<Departure>>,
    commands: Arc<Vec<String>>,
    keep: Arc<[Check]>,
    /// For each check that must stay true, how long after the start it first was not.
    pub broken: Vec<Option<Seconds>>,
    pub(in crate::course) services: Vec<Service>,
    cues: Vec<Cue>,
    /// The lesson's files, for the happenings.
    files: Files,
    /// What the latest happening had to say.
    pub(in crate::course) told: String,
    /// Why a happening did not work. A learner can cause that, but the author's solution must not.
    pub(in crate::course) fault: Option<String>,
}

/// Starts the record afresh. The happenings go on.
pub fn begin(shell: &mut Shell, keep: Vec<Check>) {
    let cluster = &shell.cluster;
    let Referee { cues, files, .. } = cluster.observer().cloned().unwrap_or_default();
    let workloads = [Kind::Deployment, Kind::StatefulSet].into_iter().flat_map(|kind| cluster.store().all(&kind));
    let services = workloads.filter(|object| object.replicas() > 0).take(MAX_SERVICES).map(|object| Service {
        kind: object.kind.clone(),
        key: object.meta.key.clone(),
        wanted: object.replicas(),
        fewest_ready: i64::MAX,
        down: 0,
        short: 0,
        ready: 0,
        is_short: false,
        is_stopped: false,
    });
    let mut referee = Referee {
        began: cluster.now(),
        first_version: cluster.version(),
        seen: (cluster.now(), cluster.version()),
        broken: vec![None; keep.len()],
        keep: keep.into(),
        services: services.collect(),
        cues,
        files,
        ..Referee::default()
    };
    referee.look(cluster);
    shell.cluster.set_observer(Some(Arc::new(referee)));
}

pub(in crate::course) fn set_happenings(shell: &mut Shell, happenings: Vec<Happening>) {
    let cues = happenings.into_iter().map(|happening| Cue { happening: Arc::new(happening), played: 0, due: None });
    let referee = Referee { cues: cues.collect(), files: shell.files.clone(), ..Referee::default() };
    shell.cluster.set_observer(Some(Arc::new(referee)));
    begin(shell, Vec::new());
}

impl Referee {
    pub(in crate::course) fn began(&self) -> Seconds {
        self.began
    }

    pub(in crate::course) fn ended(&self) -> &[Departure] {
        &self.ended
    }

    pub(in crate::course) fn commands(&self) -> impl Iterator<Item = &String> {
        self.commands.iter()
    }

    fn look(&mut self, cluster: &Cluster) {
        let (now, (then, version)) = (cluster.now(), self.seen);
        for ending in cluster.endings().filter(|ending| ending.version >= version) {
            if self.ended.len() < MAX_DEPARTURES {
                Arc::make_mut(&mut self.ended).push(Departure { after: now - self.began, ending: ending.clone() });
            }
        }
        self.seen = (now, cluster.version());
        self.services.iter_mut().for_each(|service| service.look(cluster, now - then));
        let facts = Facts { cluster, files: &self.files, referee: Some(self) };
        let broken = self.keep.iter().zip(&self.broken);
        let broken = broken.map(|(check, at)| at.or_else(|| (!check.holds_in(facts)).then_some(now - self.began)));
        let dues = self.cues.iter().map(|Cue { happening, played, due }| {
            let is_armed = *played < happening.times.unwrap_or(1)
                && happening.when.as_ref().is_none_or(|when| when.holds_in(facts));
            is_armed.then(|| due.unwrap_or(now.saturating_add(happening.after.max(1))))
        });
        let (broken, dues): (Vec<_>, Vec<_>) = (broken.collect(), dues.collect());
        self.broken = broken;
        self.cues.iter_mut().zip(dues).for_each(|(cue, due)| cue.due = due);
    }

    /// Plays one happening whose time has come; false if there is none.
    fn play_cue(&mut self, cluster: &mut Cluster) -> bool {
        let now = cluster.now();
        let Some(cue) = self.cues.iter_mut().find(|cue| cue.due.is_some_and(|due| due <= now)) else { return false };
        (cue.played, cue.due) = (cue.played + 1, None);
        let numbered = |text: &str| text.replace("$N", &cue.played.to_string());
        let mut shell = Shell::new(cluster.clone());
        shell.files = self.files.clone();
        match setup::play(&mut shell, &numbered(&cue.happening.script), false) {
            Ok(()) if shell.cluster.now() != now => self.fault = Some("it waits; add --wait=false".into()),
            Ok(()) => {
                self.told = numbered(cue.happening.say.trim());
                let notices = cluster.take_notices().into_iter().chain([self.told.replace(['*', '`', '[', ']'], "")]);
                *cluster = shell.cluster;
                notices.filter(|notice| !notice.is_empty()).for_each(|notice| cluster.add_notice(notice));
            }
            Err(problem) => self.fault = Some(problem),
        }
        true
    }
}

impl Service {
    fn look(&mut self, cluster: &Cluster, passed: Seconds) {
        self.down += if self.ready == 0 { passed } else { 0 };
        self.short += if self.is_short { passed } else { 0 };
        let object = cluster.store().get(&self.kind, &self.key);
        let is_own = |pod: &&Arc<Pod>| {
            pod.key().namespace == self.key.namespace && object.is_some_and(|object| object.selects(&pod.meta.labels))
        };
        self.ready = cluster.pods().filter(|pod| pod.is_active() && pod.is_ready()).filter(is_own).count() as i64;
        self.is_short = self.ready < object.map_or(1, |object| object.replicas().clamp(1, self.wanted));
        self.is_stopped = object.is_none_or(|object| object.replicas() == 0);
        self.fewest_ready = self.fewest_ready.min(self.ready);
    }
}

impl Observer for Referee {
    fn after_instant(&self, cluster: &mut Cluster) -> Arc<dyn Observer> {
        let mut next = self.clone();
        next.look(cluster);
        while next.play_cue(cluster) {
            next.look(cluster);
        }
        Arc::new(next)
    }

    fn after_command(&self, command: &str) -> Arc<dyn Observer> {
        let mut next = self.clone();
        let commands = Arc::make_mut(&mut next.commands);
        commands.drain(..commands.len().saturating_sub(MAX_COMMANDS));
        commands.push(command.lines().next().unwrap_or_default().chars().take(500).collect());
        Arc::new(next)
    }

    fn next_due(&self) -> Option<Seconds> {
        self.cues.iter().filter_map(|cue| cue.due).min()
    }
}
