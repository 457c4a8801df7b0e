//! Undo and redo.

use std::sync::Arc;

use super::{Session, timeline::Timeline};
use crate::{
    board::Rack,
    kubectl::Shell,
    text::{Message, msg},
};

const MAX_UNDO_STEPS: usize = 100;

/// The state that one undo or redo goes back to.
#[derive(Clone)]
pub(super) struct Step {
    name: Message,
    kind: StepKind,
    scene: u64,
    shell: Shell,
    timeline: Timeline,
    rack: Rack,
    has_work: bool,
}

#[derive(Clone)]
pub(super) enum StepKind {
    Command { text: Arc<str>, worked: bool },
    Travel,
    Other,
}

/// A command that changed the scene.
#[derive(Clone)]
pub struct Move {
    pub before: Shell,
    pub command: Arc<str>,
    pub worked: bool,
}

impl Session {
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

    /// For a board that was stored without its past: one step of undo leads back to where it began.
    pub fn allow_undo_to(&mut self, start: Shell) {
        if start.cluster.version() != self.cluster().version() {
            self.past.push_front(Arc::new(Step {
                name: msg!("step-earlier-moves"),
                kind: StepKind::Other,
                scene: self.scene,
                timeline: Timeline::new(start.clone()),
                shell: start,
                rack: self.rack.clone(),
                has_work: false,
            }));
        }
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
    pub(super) fn push_undo_step(&mut self, name: Message, kind: StepKind) {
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
}
