//! A shell with its transcript, its timeline and its undo history. One command is one step of undo.
//!
//! A *scene* is a starting state and all that is done to it. A reset, an import or a loaded save starts a new scene.

pub mod cluster_facts;
pub mod drafts;
pub mod forms;
pub mod gesture;
pub mod node_actions;
pub mod pod_edits;
pub mod timeline;

use std::{collections::VecDeque, sync::Arc};

use crate::{
    api::Seconds,
    board::Rack,
    cluster::Cluster,
    kubectl::{Hint, Outcome, Shell},
    text::{Message, msg},
    wording,
};
use timeline::{Moment, Timeline};

const MAX_UNDO_STEPS: usize = 100;
const MAX_TRANSCRIPT_ENTRIES: usize = 200;
const MAX_STEP_NAME_CHARS: usize = 120;
/// More output than this slows the page down. The whole output can still go to a file or through grep.
const MAX_SHOWN_BYTES: usize = 200_000;

/// One command in the transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: u64,
    pub outcome: Arc<Outcome>,
}

impl Entry {
    /// Whether the entry reports an undo or a reset, and not a command.
    pub fn is_note(&self) -> bool {
        self.outcome.command.is_empty()
    }
}

/// The state that one undo or redo goes back to.
#[derive(Clone)]
struct Step {
    name: Message,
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

/// The user's work that only undo can bring back: a scene that was replaced, or the later moments that were
/// dropped when a command ran at an earlier moment.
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
    /// The id of the current scene.
    scene: u64,
    private_scenes: Vec<u64>,
    /// Whether the last action was a move along the timeline.
    is_travelling: bool,
    past: VecDeque<Arc<Step>>,
    undone: Vec<Arc<Step>>,
    transcript: VecDeque<Entry>,
    last_entry_id: u64,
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
            last_entry_id: 0,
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

    /// For a scene that is the user's own work from its start, such as an import.
    pub fn mark_as_work(&mut self) {
        self.has_work = true;
    }

    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    /// Sets up a scene's rack, without adding a step of undo.
    pub fn set_rack(&mut self, rack: Rack) {
        self.rack = rack;
    }

    /// Changes the rack, as one step of undo.
    pub fn change_rack(&mut self, rack: Rack) {
        if rack != self.rack {
            self.push_undo_step(msg!("step-rack"), StepKind::Other);
            self.rack = rack;
            self.has_work = true;
        }
    }

    pub fn transcript(&self) -> impl Iterator<Item = &Entry> {
        self.transcript.iter()
    }

    pub fn restore_transcript(&mut self, outcomes: Vec<Outcome>) {
        for outcome in outcomes {
            self.append_to_transcript(outcome);
        }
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

    /// Whether the scene was built from text pasted into the doctor. Such a scene is stored only if the user asks.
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

    /// Runs the commands and describes what changed. If one failed, the text is an `Err` and starts with its error.
    pub async fn run(&mut self, script: &str) -> Result<Message, Message> {
        let start = self.shell.cluster.clone();
        let mut shell = self.shell.clone();
        let mut failure = None;
        shell.cluster.start_trail();
        shell
            .running(script, &mut |after, outcome| {
                self.record_command(after.clone(), &outcome);
                if outcome.exit != 0 && failure.is_none() {
                    failure = Some(error_summary(&outcome));
                }
                self.append_to_transcript(outcome);
            })
            .await;
        let news = wording::news(&start, self.cluster());
        match failure {
            None => Ok(news),
            Some(failure) => Err(failure.then(news)),
        }
    }

    /// Takes over the shell that a command left. A command that changed anything becomes a step of undo.
    fn record_command(&mut self, mut after: Shell, outcome: &Outcome) {
        let trail = after.cluster.take_trail();
        let (old, new) = (self.cluster(), &after.cluster);
        if old.version() == new.version() && old.now() == new.now() && self.shell.files.same_as(&after.files) {
            self.shell = after;
            return;
        }
        if self.timeline.has_commands_ahead() {
            self.keep_displaced_work();
        }
        let kind = StepKind::Command { text: outcome.command.as_str().into(), worked: outcome.exit == 0 };
        let first_line = outcome.command.lines().next().unwrap_or_default();
        let step: String = first_line.chars().take(MAX_STEP_NAME_CHARS).collect();
        self.push_undo_step(Message::verbatim(&step), kind);
        self.has_work = true;
        self.record_states(trail, after, &step);
    }

    fn keep_displaced_work(&mut self) {
        if self.has_work {
            let work = Displaced { shell: self.latest(), rack: self.rack.clone(), scene: self.scene };
            self.displaced = Some(Arc::new(work));
        }
    }

    /// Adds the states in `trail` and then `end` to the timeline. Only the first new moment names the command.
    fn record_states(&mut self, trail: Vec<Arc<Cluster>>, end: Shell, mut command: &str) {
        let mut version = self.cluster().version();
        for cluster in &trail {
            let is_before_end = cluster.version() < end.cluster.version() || cluster.now() < end.cluster.now();
            if is_before_end && cluster.version() > version {
                version = cluster.version();
                self.timeline.record(Shell { cluster: Cluster::clone(cluster), ..end.clone() }, command);
                command = "";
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

    /// Lets time pass and describes what changed, without adding a step of undo. From an earlier moment of the
    /// timeline, the later moments are played again.
    pub async fn tick(&mut self, seconds: Seconds) -> Result<Message, Message> {
        let start = self.shell.cluster.clone();
        let mut sentences = Vec::new();
        let end = start.now().saturating_add(seconds);
        while self.timeline.next_time().is_some_and(|next| next <= end) {
            self.shell.cluster = self.timeline.advance().clone();
            sentences.extend(self.shell.cluster.take_notices());
        }
        let has_future = self.timeline.next_time().is_some();
        let mut shell = self.shell.clone();
        shell.cluster.begin_command();
        shell.cluster.start_trail();
        (shell.cluster)
            .waiting_until(Some(end - shell.cluster.now()), &mut |cluster| !has_future && cluster.next_due().is_none())
            .await
            .map_err(|limit| msg!("play-clock-stopped", limit = limit.message()))?;
        sentences.extend(shell.cluster.take_notices());
        let trail = shell.cluster.take_trail();
        if has_future {
            self.shell = shell;
        } else {
            self.record_states(trail, shell, "");
        }
        self.is_travelling = false;
        Ok(wording::news(&start, self.cluster()).then(Message::sentences(sentences)))
    }

    /// Adds a future moment to the timeline, if `last` is still its last moment.
    pub fn add_prediction(&mut self, last: &Arc<Moment>, next: Moment) {
        self.timeline.extend(last, next);
    }

    /// Goes to a moment of the timeline. A run of such moves is one step of undo. The shell's files are not part of
    /// the cluster's past, so they stay.
    pub fn travel(&mut self, moment: usize) {
        if !self.is_travelling {
            self.push_undo_step(msg!("step-travel"), StepKind::Travel);
        }
        self.shell.cluster = self.timeline.go_to(moment).clone();
        self.shell.cluster.take_notices();
        self.is_travelling = true;
    }

    /// Goes to another state, in a way that can be undone.
    pub fn replace(&mut self, shell: Shell, step: Message) {
        self.keep_displaced_work();
        self.push_undo_step(step.clone(), StepKind::Other);
        self.has_work = false;
        self.timeline = Timeline::new(shell.clone());
        self.shell = shell;
        self.append_note(msg!("step-note", step));
        self.scene = self.last_entry_id;
    }

    /// Shows another state of the cluster without recording it in the history. The caller restores the real state.
    pub fn glimpse(&mut self, cluster: Cluster) -> Message {
        let news = wording::news(self.cluster(), &cluster);
        self.shell.cluster = cluster;
        news
    }

    /// The commands that led to the present in this scene, oldest first, as far back as undo goes.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut next_version = self.cluster().version();
        let mut has_travelled = false;
        for step in self.past.iter().rev().take_while(|step| step.scene == self.scene) {
            let version = step.shell.cluster.version();
            match &step.kind {
                StepKind::Other => {}
                StepKind::Travel => has_travelled = true,
                // The user went back along the timeline to before this command.
                StepKind::Command { .. } if has_travelled && version >= next_version => {}
                StepKind::Command { text, worked } => {
                    moves.push(Move { before: step.shell.clone(), command: text.clone(), worked: *worked });
                    next_version = version;
                    has_travelled = false;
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

    /// Says which step was undone.
    pub fn undo(&mut self) -> Option<Message> {
        let before = self.past.pop_back()?;
        let note = msg!("step-undone", step = &before.name);
        let after = self.restore_step(before, &note);
        self.undone.push(after);
        Some(note)
    }

    pub fn redo(&mut self) -> Option<Message> {
        let after = self.undone.pop()?;
        let note = msg!("step-redone", step = &after.name);
        let before = self.restore_step(after, &note);
        self.past.push_back(before);
        Some(note)
    }

    /// Goes to the step's state, and returns a step that leads back.
    fn restore_step(&mut self, step: Arc<Step>, note: &Message) -> Arc<Step> {
        let mut step = Arc::unwrap_or_clone(step);
        std::mem::swap(&mut self.shell, &mut step.shell);
        std::mem::swap(&mut self.scene, &mut step.scene);
        std::mem::swap(&mut self.timeline, &mut step.timeline);
        std::mem::swap(&mut self.rack, &mut step.rack);
        std::mem::swap(&mut self.has_work, &mut step.has_work);
        self.is_travelling = false;
        self.append_note(note.clone());
        Arc::new(step)
    }

    /// Saves the present state as a step of undo.
    fn push_undo_step(&mut self, name: Message, kind: StepKind) {
        if self.past.len() == MAX_UNDO_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(Arc::new(Step {
            name,
            scene: self.scene,
            shell: self.shell.clone(),
            timeline: self.timeline.clone(),
            rack: self.rack.clone(),
            has_work: self.has_work,
            kind,
        }));
        self.undone.clear();
        self.is_travelling = false;
    }

    fn append_note(&mut self, note: Message) {
        self.append_to_transcript(Outcome { hints: vec![note.to_string()], ..Outcome::default() });
    }

    fn append_to_transcript(&mut self, mut outcome: Outcome) {
        for text in [&mut outcome.command, &mut outcome.stdout, &mut outcome.stderr] {
            if text.len() > MAX_SHOWN_BYTES {
                text.truncate((0..=MAX_SHOWN_BYTES).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0));
                outcome.hints.push(msg!("play-output-cut", kilobytes = MAX_SHOWN_BYTES / 1000).to_string());
            }
        }
        if self.transcript.len() == MAX_TRANSCRIPT_ENTRIES {
            self.transcript.pop_front();
        }
        self.last_entry_id += 1;
        self.transcript.push_back(Entry { id: self.last_entry_id, outcome: Arc::new(outcome) });
    }
}

/// The first error line, followed by the first hint. Warnings and retries are skipped, and a very long line is
/// left out if there is a hint.
fn error_summary(outcome: &Outcome) -> Message {
    const MAX_ERROR_BYTES: usize = 200;
    let error = outcome.stderr.lines().find(|line| !line.starts_with("Warning") && !line.contains("(will retry after"));
    let error = error
        .filter(|line| line.len() <= MAX_ERROR_BYTES || outcome.hints.is_empty())
        .map(|line| format!("{}.", line.trim_end_matches(['.', ':', ' '])));
    Message::verbatim(error.unwrap_or_default()).then(outcome.advice.first().map(Hint::message).unwrap_or_default())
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
        let news = task::block_on(session.run("k taint nodes --all closed:NoExecute")).unwrap().to_string();
        let start = "a0, a1, a2 and 6 more have a new taint, closed:NoExecute. 4 pods had to go";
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
        let mut report = |script: &str| task::block_on(session.run(script)).unwrap().to_string();
        report(
            "k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5; k uncordon dev-worker2",
        );
        let drained = report("k drain dev-worker");
        assert!(drained.contains("2 pods had to go") && !drained.contains("stay"), "{drained}");
        assert!(report("node-state dev-worker2 offline").starts_with("dev-worker2 went offline."));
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
        let report = task::block_on(session.run("k drain dev-worker")).unwrap_err().to_string();
        assert!(
            report.contains("The budget shop does not let") && report.contains("dev-worker has a new taint"),
            "{report}"
        );
        assert!(!report.contains("will retry"), "{report}");
    }

    #[test]
    fn a_scene_stays_private_through_commands_and_undo_and_no_other_becomes_so() {
        let mut session = Session::new(kind_dev(0));
        session.replace(kind_dev(1), Message::verbatim("Opened a paste"));
        session.mark_private();
        task::block_on(session.run("kubectl run soup --image=nginx")).unwrap();
        session.replace(kind_dev(2), msg!("step-reset"));
        let mut seen = vec![session.is_private()];
        while session.undo().is_some() {
            seen.push(session.is_private());
        }
        assert_eq!(seen, [false, true, true, false]);
        session.replace(kind_dev(3), msg!("step-reset"));
        assert!(!session.is_private());
    }
}
