//! A shell with its transcript, its timeline and its undo history. One command is one step of undo.

pub mod cluster_facts;
pub mod drafts;
pub mod forms;
pub mod gesture;
pub mod node_actions;
pub mod pod_edits;
pub mod rack;
pub mod rules;
pub mod timeline;

use std::{collections::VecDeque, sync::Arc};

use crate::{
    api::Seconds,
    cluster::Cluster,
    kubectl::{Outcome, Shell},
    wording,
};
use rack::Rack;
use timeline::{Moment, Timeline};

const MAX_UNDO_STEPS: usize = 100;
const MAX_ENTRIES: usize = 200;
/// A page slows down on more; the whole output can still go to a file or through grep.
const MAX_SHOWN_BYTES: usize = 200_000;

/// One command in the transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: u64,
    pub outcome: Arc<Outcome>,
}

impl Entry {
    /// Whether it tells of an undo or a reset, and not of a command.
    pub fn is_note(&self) -> bool {
        self.outcome.command.is_empty()
    }
}

/// The state on the other side of one step of undo.
#[derive(Clone)]
struct Step {
    name: String,
    kind: StepKind,
    scene: u64,
    shell: Shell,
    timeline: Timeline,
    rack: Rack,
    has_work: bool,
}

#[derive(Clone)]
enum StepKind {
    Command { text: Arc<str>, worked: bool },
    Travel,
    Other,
}

/// Work that only undo still leads to: a scene that was replaced, or a future that a command cut off.
pub struct Displaced {
    pub shell: Shell,
    pub rack: Rack,
    pub scene: u64,
}

/// A command that changed the scene.
#[derive(Clone)]
pub struct Move {
    pub before: Shell,
    pub command: Arc<str>,
    pub worked: bool,
}

#[derive(Clone)]
pub struct Session {
    shell: Shell,
    timeline: Timeline,
    rack: Rack,
    /// Whether somebody has made anything in this scene.
    has_work: bool,
    displaced: Option<Arc<Displaced>>,
    /// Tells one scene from the next.
    scene: u64,
    private_scenes: Vec<u64>,
    is_travelling: bool,
    past: VecDeque<Arc<Step>>,
    undone: Vec<Arc<Step>>,
    transcript: VecDeque<Entry>,
    entries_made: u64,
}

impl Session {
    pub fn new(shell: Shell) -> Session {
        Session {
            timeline: Timeline::new(shell.clone()),
            shell,
            rack: Rack::default(),
            has_work: false,
            displaced: None,
            scene: 0,
            private_scenes: Vec::new(),
            is_travelling: false,
            past: VecDeque::new(),
            undone: Vec::new(),
            transcript: VecDeque::new(),
            entries_made: 0,
        }
    }

    pub fn shell(&self) -> &Shell {
        &self.shell
    }

    pub fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }

    /// The shell with all the work in it, also while an earlier moment is being looked at.
    pub fn latest(&self) -> Shell {
        let cluster = self.timeline.left_ahead().map_or(self.cluster(), Moment::cluster);
        Shell { cluster: cluster.clone(), files: self.shell.files.clone() }
    }

    /// The work that was displaced last.
    pub fn displaced(&self) -> Option<&Arc<Displaced>> {
        self.displaced.as_ref()
    }

    /// For a scene that is somebody's own from its start, such as an import.
    pub fn mark_as_work(&mut self) {
        self.has_work = true;
    }

    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    /// Sets up a scene's rack. It is no step of undo.
    pub fn set_rack(&mut self, rack: Rack) {
        self.rack = rack;
    }

    /// Changes the rack, as one step of undo with this name.
    pub fn change_rack(&mut self, rack: Rack, step: &str) {
        if rack != self.rack {
            self.remember(step, StepKind::Other);
            self.rack = rack;
            self.has_work = true;
        }
    }

    pub fn transcript(&self) -> impl Iterator<Item = &Entry> {
        self.transcript.iter()
    }

    pub fn restore_transcript(&mut self, outcomes: Vec<Outcome>) {
        outcomes.into_iter().for_each(|outcome| self.write(outcome));
    }

    /// Whether the command has worked since the last undo or reset.
    pub fn has_run(&self, command: &str) -> bool {
        let mut recent = self.transcript.iter().rev().take_while(|entry| !entry.is_note());
        recent.any(|entry| entry.outcome.command == command && entry.outcome.exit == 0)
    }

    pub fn clear_transcript(&mut self) {
        self.transcript.clear();
    }

    pub fn scene(&self) -> u64 {
        self.scene
    }

    /// Whether the scene comes of text that was pasted for a diagnosis, and so is stored only if the user asks.
    pub fn is_private(&self) -> bool {
        self.is_private_scene(self.scene)
    }

    pub fn is_private_scene(&self, scene: u64) -> bool {
        self.private_scenes.contains(&scene)
    }

    pub fn mark_private(&mut self) {
        self.private_scenes.push(self.scene);
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Runs the commands and tells what happened. If one failed, that is an error, which starts with its message.
    pub async fn run(&mut self, script: &str) -> Result<String, String> {
        let (start, mut shell, mut failure) = (self.shell.cluster.clone(), self.shell.clone(), None);
        shell.cluster.start_trail();
        shell
            .running(script, &mut |after, outcome| {
                let mut after = after.clone();
                let trail = after.cluster.take_trail();
                let (old, new) = (self.cluster(), &after.cluster);
                if old.version() != new.version() || old.now() != new.now() || !self.shell.files.same_as(&after.files) {
                    if self.timeline.has_commands_ahead() {
                        self.displace();
                    }
                    let kind = StepKind::Command { text: outcome.command.as_str().into(), worked: outcome.exit == 0 };
                    let step = self.remember(outcome.command.lines().next().unwrap_or_default(), kind);
                    self.has_work = true;
                    self.pass_through(trail, after, &step);
                } else {
                    self.shell = after;
                }
                if outcome.exit != 0 && failure.is_none() {
                    failure = Some(complaint(&outcome));
                }
                self.write(outcome);
            })
            .await;
        let news = wording::news(&start, self.cluster());
        match failure {
            None => Ok(news),
            Some(failure) => Err(format!("{failure} {news}").trim().into()),
        }
    }

    fn displace(&mut self) {
        if self.has_work {
            let work = Displaced { shell: self.latest(), rack: self.rack.clone(), scene: self.scene };
            self.displaced = Some(Arc::new(work));
        }
    }

    fn pass_through(&mut self, trail: Vec<Arc<Cluster>>, end: Shell, mut command: &str) {
        let mut version = self.cluster().version();
        for cluster in trail
            .iter()
            .filter(|cluster| cluster.version() < end.cluster.version() || cluster.now() < end.cluster.now())
        {
            if cluster.version() > version {
                version = cluster.version();
                self.timeline
                    .record(Shell { cluster: Cluster::clone(cluster), ..end.clone() }, std::mem::take(&mut command));
            }
        }
        if end.cluster.version() != version || !command.is_empty() {
            self.timeline.record(end.clone(), command);
        }
        self.shell = end;
    }

    /// When the board will next change by itself.
    pub fn next_due(&self) -> Option<Seconds> {
        self.timeline.next_time().or_else(|| self.cluster().next_due())
    }

    /// Lets time pass and tells what happened. It is no step of undo. From an earlier moment, what followed
    /// it happens again.
    pub async fn tick(&mut self, seconds: Seconds) -> Result<String, String> {
        let (start, mut sentences) = (self.shell.cluster.clone(), Vec::new());
        let end = start.now().saturating_add(seconds);
        while self.timeline.next_time().is_some_and(|next| next <= end) {
            self.shell.cluster = self.timeline.advance().clone();
            sentences.extend(self.shell.cluster.take_notices());
        }
        let (mut shell, has_future) = (self.shell.clone(), self.timeline.next_time().is_some());
        shell.cluster.begin_command();
        shell.cluster.start_trail();
        (shell.cluster)
            .waiting_until(Some(end - shell.cluster.now()), &mut |cluster| !has_future && cluster.next_due().is_none())
            .await
            .map_err(|limit| format!("The clock has stopped: {limit}."))?;
        sentences.extend(shell.cluster.take_notices());
        match shell.cluster.take_trail() {
            _ if has_future => self.shell = shell,
            trail => self.pass_through(trail, shell, ""),
        }
        self.is_travelling = false;
        sentences.insert(0, wording::news(&start, self.cluster()));
        Ok(sentences.join(" "))
    }

    /// Adds a coming event to the timeline, unless that no longer ends in `last`.
    pub fn foresee(&mut self, last: &Arc<Moment>, next: Moment) {
        self.timeline.extend(last, next);
    }

    /// Goes to a moment of the timeline. A run of such moves is one step of undo. The shell's files are not part of
    /// the cluster's past, so they stay.
    pub fn travel(&mut self, moment: usize) {
        if !self.is_travelling {
            self.remember("a move along the timeline", StepKind::Travel);
        }
        self.shell.cluster = self.timeline.go_to(moment).clone();
        self.shell.cluster.take_notices();
        self.is_travelling = true;
    }

    /// Goes to another state, in a way that can be undone.
    pub fn replace(&mut self, shell: Shell, step: &str) {
        self.displace();
        self.remember(step, StepKind::Other);
        self.has_work = false;
        (self.timeline, self.shell) = (Timeline::new(shell.clone()), shell);
        self.note(format!("{step}."));
        self.scene = self.entries_made;
    }

    /// Shows another state of the cluster with no trace in the history. The caller puts the true one back.
    pub fn glimpse(&mut self, cluster: Cluster) -> String {
        let news = wording::news(self.cluster(), &cluster);
        self.shell.cluster = cluster;
        news
    }

    /// The commands that led to the present in this scene, oldest first, as far back as undo goes.
    pub fn moves(&self) -> Vec<Move> {
        let (mut moves, mut next, mut has_travelled) = (Vec::new(), self.cluster().version(), false);
        for step in self.past.iter().rev().take_while(|step| step.scene == self.scene) {
            let version = step.shell.cluster.version();
            match &step.kind {
                StepKind::Other => {}
                StepKind::Travel => has_travelled = true,
                // A move along the timeline went back to before it.
                StepKind::Command { .. } if has_travelled && version >= next => {}
                StepKind::Command { text, worked } => {
                    moves.push(Move { before: step.shell.clone(), command: text.clone(), worked: *worked });
                    (next, has_travelled) = (version, false);
                }
            }
        }
        moves.reverse();
        moves
    }

    pub fn forget_past(&mut self) {
        self.past.clear();
        self.undone.clear();
        self.timeline = Timeline::new(self.shell.clone());
    }

    pub fn undo_depth(&self) -> usize {
        self.past.len()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Gives the name of the step that was taken back.
    pub fn undo(&mut self) -> Option<String> {
        let before = self.past.pop_back()?;
        let after = self.swap(before, "Undone");
        self.undone.push(after);
        self.undone.last().map(|step| step.name.clone())
    }

    pub fn redo(&mut self) -> Option<String> {
        let after = self.undone.pop()?;
        let before = self.swap(after, "Done again");
        self.past.push_back(before);
        self.past.back().map(|step| step.name.clone())
    }

    fn swap(&mut self, step: Arc<Step>, what: &str) -> Arc<Step> {
        let mut step = Arc::unwrap_or_clone(step);
        std::mem::swap(&mut self.shell, &mut step.shell);
        std::mem::swap(&mut self.scene, &mut step.scene);
        std::mem::swap(&mut self.timeline, &mut step.timeline);
        std::mem::swap(&mut self.rack, &mut step.rack);
        std::mem::swap(&mut self.has_work, &mut step.has_work);
        self.is_travelling = false;
        self.note(format!("{what}: {}", step.name));
        Arc::new(step)
    }

    /// Gives the step's name, cut to a length that can be shown.
    fn remember(&mut self, step: &str, kind: StepKind) -> String {
        if self.past.len() == MAX_UNDO_STEPS {
            self.past.pop_front();
        }
        let name: String = step.chars().take(120).collect();
        self.past.push_back(Arc::new(Step {
            name: name.clone(),
            scene: self.scene,
            shell: self.shell.clone(),
            timeline: self.timeline.clone(),
            rack: self.rack.clone(),
            has_work: self.has_work,
            kind,
        }));
        self.undone.clear();
        self.is_travelling = false;
        name
    }

    fn note(&mut self, text: String) {
        self.write(Outcome { hints: vec![text], ..Outcome::default() });
    }

    fn write(&mut self, mut outcome: Outcome) {
        for text in [&mut outcome.command, &mut outcome.stdout, &mut outcome.stderr] {
            if text.len() > MAX_SHOWN_BYTES {
                text.truncate((0..=MAX_SHOWN_BYTES).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0));
                outcome.hints.push(format!(
                    "Only the first {} kB are shown. Narrow it with -l or grep.",
                    MAX_SHOWN_BYTES / 1000
                ));
            }
        }
        if self.transcript.len() == MAX_ENTRIES {
            self.transcript.pop_front();
        }
        self.entries_made += 1;
        self.transcript.push_back(Entry { id: self.entries_made, outcome: Arc::new(outcome) });
    }
}

/// The error's first line, unless that is one of the very long ones or only tells of a retry, and then the first hint.
fn complaint(outcome: &Outcome) -> String {
    const MAX_ERROR_LENGTH: usize = 200;
    let error = outcome.stderr.lines().find(|line| !line.starts_with("Warning") && !line.contains("(will retry after"));
    let error = error
        .filter(|line| line.len() <= MAX_ERROR_LENGTH || outcome.hints.is_empty())
        .map(|line| format!("{}.", line.trim_end_matches(['.', ':', ' '])));
    error.into_iter().chain(outcome.hints.first().cloned()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{course::kind_dev, task};

    #[test]
    fn the_news_of_many_locks_still_tells_of_the_evictions() {
        let mut session = Session::new(kind_dev(0));
        let node = |n| format!("echo '{{apiVersion: v1, kind: Node, metadata: {{name: a{n}}}}}' | k apply -f -\n");
        let scene = (0..6).map(node).collect::<String>() + "k create deploy shop --image=nginx --replicas=4; sleep 5";
        task::block_on(session.run(&scene)).unwrap();
        let news = task::block_on(session.run("k taint nodes --all closed:NoExecute")).unwrap();
        let start = "a0, a1, a2 and 6 more have a new lock, closed:NoExecute. 4 trays had to go";
        assert!(news.starts_with(start), "{news}");
    }

    #[test]
    fn going_back_in_time_keeps_the_files_and_the_later_work() {
        let mut session = Session::new(kind_dev(0));
        task::block_on(session.run("k run soup --image=nginx\necho mine > notes\nk run tea --image=nginx")).unwrap();
        session.travel(0);
        assert_eq!(session.cluster().pods().count(), 0);
        assert_eq!(session.shell().files.names().collect::<Vec<_>>(), ["notes"]);
        assert_eq!(session.latest().cluster.pods().count(), 2);
        assert!(session.displaced().is_none());

        task::block_on(session.run("k run pie --image=nginx")).unwrap();
        assert_eq!(session.latest().cluster.pods().count(), 1);
        assert_eq!(session.displaced().unwrap().shell.cluster.pods().count(), 2);
    }

    #[test]
    fn the_news_fits_what_happened() {
        let mut session = Session::new(kind_dev(0));
        let mut told = |script: &str| task::block_on(session.run(script)).unwrap();
        told("k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5; k uncordon dev-worker2");
        let drained = told("k drain dev-worker");
        assert!(drained.contains("2 trays had to go") && !drained.contains("stay"), "{drained}");
        assert!(told("node-state dev-worker2 offline").starts_with("dev-worker2 went offline."));
    }

    #[test]
    fn a_drain_that_had_to_retry_ends_with_drained() {
        let mut shell = kind_dev(0);
        shell.run(
            "k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5; k uncordon dev-worker2",
        );
        let drain = shell.run("k create pdb shop --selector=app=shop --min-available=1; k drain dev-worker").remove(0);
        let printed = drain.printed();
        assert!(drain.stderr.contains("will retry"), "{drain:?}");
        assert!(printed.last().unwrap().1.ends_with("node/dev-worker drained\n"), "{printed:?}");
    }

    #[test]
    fn a_drain_that_fails_says_so_beside_what_it_did() {
        let mut session = Session::new(kind_dev(0));
        let scene = "k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5\n\
                     k create pdb shop --selector=app=shop --min-available=2";
        task::block_on(session.run(scene)).unwrap();
        let told = task::block_on(session.run("k drain dev-worker")).unwrap_err();
        assert!(told.contains("The budget shop does not let") && told.contains("dev-worker has a new lock"), "{told}");
        assert!(!told.contains("will retry"), "{told}");
    }

    #[test]
    fn a_scene_stays_private_through_commands_and_undo_and_no_other_becomes_so() {
        let mut session = Session::new(kind_dev(0));
        session.replace(kind_dev(1), "Opened a paste");
        session.mark_private();
        task::block_on(session.run("kubectl run soup --image=nginx")).unwrap();
        session.replace(kind_dev(2), "Reset");
        let mut seen = vec![session.is_private()];
        while session.undo().is_some() {
            seen.push(session.is_private());
        }
        assert_eq!(seen, [false, true, true, false]);
        session.replace(kind_dev(3), "Reset");
        assert!(!session.is_private());
    }
}
