//! What the author has chosen in the dialog, and the step that follows from it.

use std::{cell::Cell, sync::Arc};

use leptos::prelude::*;

use crate::{
    exchange::authoring::{BoardSetup, NewStep, Offer, Prediction, Privacy, Recording, StepTexts},
    kubectl::Shell,
    session::Move,
    text::{Message, msg},
    ui::{
        dialogs::share::{Checker, LessonDrafts},
        platform::worker::Worker,
        play::Play,
    },
};

/// What the typed texts belong to.
#[derive(Clone, Copy)]
struct TypedFor {
    scene: u64,
    /// The cluster's version when a step was made with the texts.
    used_at: Option<u64>,
}

thread_local! {
    static TYPED_FOR: Cell<TypedFor> = const { Cell::new(TypedFor { scene: 0, used_at: None }) };
}

/// The texts outlast the dialog, so that a look at the board or a trial loses nothing. They start as `first` in another
/// scene, and when the cluster has changed since a step was made with them.
fn typed_texts(play: Play, first: StepTexts) -> RwSignal<[String; 4]> {
    let scene = play.peek(|session| session.scene());
    let version = play.peek(|session| session.cluster().version());
    let typed_for = TYPED_FOR.get();
    let typed = RwSignal::new([first.title, first.introduction, first.hint, first.conclusion]);
    if typed_for.scene == scene && typed_for.used_at.is_none_or(|used_at| used_at == version) {
        typed.set(play.drafts.with_untracked(|drafts| drafts.exercise.clone()));
    } else {
        TYPED_FOR.set(TypedFor { scene, used_at: None });
    }
    Effect::new(move || {
        let texts = typed.get();
        play.drafts.update(|drafts| drafts.exercise = texts);
    });
    typed
}

/// What the author can choose from. One of the two lists is empty.
pub struct Choices {
    pub recording: Recording,
    pub offers: Vec<Offer>,
    pub predictions: Vec<Prediction>,
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub play: Play,
    /// The index of the draft's step that this scene began as.
    pub replaces: Option<usize>,
    pub moves: StoredValue<Vec<Move>>,
    /// The shell after the last move.
    present: StoredValue<Shell>,
    /// The index of the first move that belongs to the step. A prediction may have none.
    pub start: RwSignal<usize>,
    pub is_prediction: RwSignal<bool>,
    pub includes_private: RwSignal<bool>,
    pub has_neutral_names: RwSignal<bool>,
    pub choices: RwSignal<Result<Arc<Choices>, Message>>,
    /// Whether each offer is ticked.
    pub picked: RwSignal<Vec<bool>>,
    /// The index of the chosen prediction.
    pub asked: RwSignal<usize>,
    /// The title, the introduction, the hint and the conclusion.
    pub typed: RwSignal<[String; 4]>,
    pub recorder: Worker,
    /// Any change in the form clears its result.
    pub checker: Checker,
}

impl Editor {
    pub fn open(play: Play, drafts: LessonDrafts) -> Editor {
        drafts.load();
        let moves = play.peek(|session| session.moves());
        let replaces = drafts.step_in_scene(play.peek(|session| session.scene()));
        let old = replaces
            .and_then(|step| drafts.with_open(|draft| (draft.lesson.texts_of_step(step), !draft.lesson.is_task(step))));
        let (texts, was_prediction) = old.unwrap_or_default();
        let editor = Editor {
            play,
            replaces,
            start: RwSignal::new(moves.len().saturating_sub(1)),
            is_prediction: RwSignal::new(moves.is_empty() || was_prediction),
            moves: StoredValue::new(moves),
            present: StoredValue::new(play.peek(|session| session.shell().clone())),
            includes_private: RwSignal::default(),
            has_neutral_names: RwSignal::default(),
            choices: RwSignal::new(Err(Message::default())),
            picked: RwSignal::default(),
            asked: RwSignal::default(),
            typed: typed_texts(play, texts),
            recorder: Worker::default(),
            checker: Checker::new(),
        };
        Effect::new(move || editor.record());
        editor
    }

    /// The shell at the step's start, and the moves from there on.
    pub fn chosen_moves(self) -> (Shell, Vec<Move>) {
        let moves = self.moves.with_value(|moves| moves.get(self.start.get()..).unwrap_or_default().to_vec());
        (moves.first().map_or_else(|| self.present.get_value(), |first| first.before.clone()), moves)
    }

    /// Works out the choices. The caller depends on all that they follow from.
    fn record(self) {
        let (start, moves) = self.chosen_moves();
        let is_prediction = self.is_prediction.get();
        let privacy =
            Privacy { redacts: !self.includes_private.get(), has_neutral_names: self.has_neutral_names.get() };
        let board = BoardSetup {
            rack: self.play.rack.get_untracked(),
            group_by: self.play.layout.domain_label.get_untracked(),
            watched: self.play.layout.watched.get_untracked(),
        };
        let work = async move {
            let recording = Recording::of(&start, &moves, board, privacy).await?;
            let mut choices = Choices { recording, offers: Vec::new(), predictions: Vec::new() };
            if is_prediction {
                choices.predictions = choices.recording.predictions().await?;
            } else {
                choices.offers = choices.recording.offers().await?;
            }
            Ok(Arc::new(choices))
        };
        self.checker.clear();
        self.recorder.start(Box::pin(async move { self.show(work.await) }));
    }

    fn show(self, choices: Result<Arc<Choices>, Message>) {
        if let Ok(new) = &choices {
            // The author's choice stays for as long as the same things are on offer.
            let texts = |choices: &Choices| -> Vec<Message> {
                let questions = choices.predictions.iter().map(|prediction| prediction.question.clone());
                choices.offers.iter().map(|offer| offer.text.clone()).chain(questions).collect()
            };
            if !self.choices.with_untracked(|old| old.as_ref().is_ok_and(|old| texts(old) == texts(new))) {
                self.picked.set(new.offers.iter().map(|offer| offer.is_suggested).collect());
                self.asked.set(0);
            }
        }
        self.choices.set(choices);
    }

    pub fn set_kind(self, is_prediction: bool) {
        self.is_prediction.set(is_prediction);
        if !is_prediction {
            self.start.update(|start| *start = (*start).min(self.moves.with_value(Vec::len).saturating_sub(1)));
        }
    }

    /// An error is a sentence.
    pub fn step(self) -> Result<NewStep, Message> {
        let [title, introduction, hint, conclusion] = self.typed.get();
        let texts = StepTexts { title, introduction, hint, conclusion };
        let choices = self.choices.get()?;
        let step = match choices.predictions.get(self.asked.get()) {
            Some(prediction) => choices.recording.prediction(&texts, prediction),
            None => {
                let ticked = choices.offers.iter().zip(self.picked.get()).filter(|(_, is_picked)| *is_picked);
                let picked: Vec<&Offer> = ticked.map(|(offer, _)| offer).collect();
                choices.recording.task(&texts, &picked).ok_or_else(|| msg!("exercise-none-ticked"))?
            }
        };
        let scene = self.play.peek(|session| session.scene());
        let version = self.play.peek(|session| session.cluster().version());
        TYPED_FOR.set(TypedFor { scene, used_at: Some(version) });
        Ok(step)
    }

    /// Whether the cluster came from the doctor.
    pub fn is_private(self) -> bool {
        self.play.peek(|session| session.is_private())
    }
}
