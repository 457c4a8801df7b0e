//! True or false: the cards that the lessons leave to the drills. Each level is one world of the course.

use super::{AnswerForm, Question, option};
use crate::{
    course::{
        Card, Lesson,
        catalogue::{self, WORLDS},
        format::markup::plain,
        grade::answers,
        play::script,
    },
    drills::rng::Rng,
    text::{Message, msg},
};

/// Seeds that follow each other go through all of a level's cards before one comes again.
pub fn question(level: u32, seed: u32, tie_seed: u64) -> Result<Question, Message> {
    let lessons = catalogue::of_world(WORLDS[level as usize - 1].id);
    let mut cards: Vec<(&Lesson, &Card)> =
        lessons.iter().flat_map(|lesson| lesson.drill.iter().map(move |card| (lesson, card))).collect();
    Rng::new(0, level).shuffle(&mut cards);
    let (lesson, card) = cards[seed as usize % cards.len()];

    let scene = lesson.scene(&card.scene, tie_seed).map_err(|problem| problem.message)?;
    let is_true = answers::card(lesson, card, tie_seed).map_err(|problem| problem.message)?;
    let why = msg!("question-claim-is", is_true);
    let proof = if card.script.is_empty() { card.evidence() } else { card.script.clone() };
    let workload = scene.cluster.pods().find_map(|pod| pod.meta.labels.get("app"));
    Ok(Question {
        ask: Message::from(&plain(&card.claim)),
        facts: msg!("question-claim-facts", lesson = lesson.title()),
        form: AnswerForm::one(vec![
            option(msg!("question-claim-true"), is_true, why.clone()),
            option(msg!("question-claim-false"), !is_true, why),
        ]),
        takeaway: Message::from(&card.because),
        reveal: script::as_typed(&scene, &proof),
        speed: 10,
        domains: card.domains.as_deref().zip(workload).map(|(label, app)| (label.into(), app.into())),
        scene,
    })
}
