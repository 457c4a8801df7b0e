//! The faults that can be seen without playing anything.

use super::{LintError, at, require};
use crate::course::{
    Activity, Check, Ending, Lesson, Part, Task,
    catalogue::{Heading, WORLDS},
    format::{
        lesson::Scene,
        markup::{self, Block},
    },
    glossary,
};

const DOCS_LINK: &str = "](https://kubernetes.io/";
const TOO_SLOW: &str = "this is checked at every instant, so it cannot use command or after; make it a goal";
const MAX_PARTS: usize = 200;

/// Checks what the lesson player needs in order to show a lesson at all.
pub fn check_structure(lesson: &Lesson) -> Result<(), LintError> {
    let has_parts = lesson.steps.iter().all(|step| !step.parts.is_empty());
    require(
        lesson.steps.len() > lesson.ending.iter().len() && has_parts,
        "steps",
        "a lesson needs a step, and each step a part",
    )?;
    require(lesson.parts().count() <= MAX_PARTS, "steps", &format!("this is over the limit of {MAX_PARTS} parts"))
}

pub fn check_heading_and_ending(lesson: &Lesson, text: &str) -> Result<(), LintError> {
    check_structure(lesson)?;
    // The remaining rules apply only to lessons that belong to a world of the course.
    if lesson.format == 1 || lesson.world.is_empty() {
        return lesson.ending.as_ref().map_or(Ok(()), |ending| check_ending_texts(lesson, ending));
    }
    let worlds = WORLDS.map(|world| world.id);
    require(
        worlds.contains(&&*lesson.world),
        "world",
        &format!("the world must be one of {}, or be left out", worlds.join(", ")),
    )?;
    let head = Heading::read(text);
    let is_complete = [&*head.id, &head.world, &head.title, head.summary.trim()]
        == [&lesson.id, &lesson.world, &lesson.title, lesson.summary.trim()];
    let repair = "put id, world, title, summary and minutes before the first blank line";
    require(is_complete && head.minutes == i64::from(lesson.minutes), "format", repair)?;
    let Some(ending) = &lesson.ending else {
        let last_part_links_to_docs = lesson.parts().last().is_some_and(|(_, part)| part.say.contains(DOCS_LINK));
        return require(last_part_links_to_docs, "steps", "the lesson has no ending; add one with can and deeper");
    };
    require(!ending.can.is_empty(), "ending.can", "say what the learner can now do")?;
    require(ending.deeper.contains(DOCS_LINK), "ending.deeper", "add a link to https://kubernetes.io/")?;
    check_ending_texts(lesson, ending)
}

fn check_ending_texts(lesson: &Lesson, ending: &Ending) -> Result<(), LintError> {
    let texts =
        [("ending.can", &ending.can.join("\n")), ("ending.deeper", &ending.deeper), ("ending.real", &ending.real)];
    for (path, text) in texts {
        require(!text.contains("```run"), path, "the ending has no board; mark the fence sh")?;
        check_markup(lesson, text).map_err(at(path))?;
    }
    Ok(())
}

pub fn check_scene(scene: &Scene) -> Result<(), LintError> {
    let is_slow = scene.happenings.iter().any(|happening| happening.when.as_ref().is_some_and(Check::runs_commands));
    require(!is_slow, ".happenings", TOO_SLOW)
}

pub fn check_part(lesson: &Lesson, part: &Part) -> Result<(), LintError> {
    let mut texts = vec![(".say".to_string(), part.say.clone()), (".then".into(), part.then.clone())];
    match &part.activity {
        Some(Activity::Task(task)) => {
            check_task(task)?;
            let said = task.traps.iter().map(|trap| trap.say.clone()).chain(task.debrief.clone());
            let goals = task.goals.iter().chain(&task.keep).flat_map(|goal| [goal.text.clone(), goal.because.clone()]);
            texts.extend(task.hints().into_iter().chain(said).chain(goals).map(|text| (".do.task".into(), text)));
        }
        Some(Activity::Choose(choice)) => {
            require(choice.options.len() > 1 || lesson.format == 1, ".do.choose.options", "give at least two options")?;
            for (index, option) in choice.options.iter().enumerate() {
                texts.push((format!(".do.choose.options[{index}]"), option.because.clone()));
            }
        }
        Some(Activity::Cards(cards)) => {
            require(!cards.is_empty(), ".do.cards", "give at least one card")?;
            for (index, card) in cards.iter().enumerate() {
                texts.push((format!(".do.cards[{index}]"), card.because.clone()));
            }
        }
        _ => {}
    }
    for (path, text) in &texts {
        check_markup(lesson, text).map_err(at(path))?;
    }
    part.rack_tolerations().map_err(at(".keys"))?;
    part.rack_taints().map_err(at(".locks"))?;
    Ok(())
}

fn check_task(task: &Task) -> Result<(), LintError> {
    let hints = task.hints();
    let is_complete = !task.goals.is_empty() && !hints.is_empty() && hints.iter().all(|hint| !hint.trim().is_empty());
    require(is_complete, ".do.task", "a task needs a goal and a hint")?;
    require(!task.keep.iter().any(|goal| goal.when.runs_commands()), ".do.task.keep", TOO_SLOW)?;
    let is_plain = task.keep.is_empty() && task.edit.is_none() && task.debrief.is_none();
    require(is_plain || !task.wrong.is_empty(), ".do.task", "list a tempting attempt that must fail, under wrong")
}

fn check_markup(lesson: &Lesson, text: &str) -> Result<(), String> {
    if let Some(term) = markup::terms(text).find(|term| glossary::find(term).is_none()) {
        return Err(format!("[[{term}]] is not in the glossary; drop the brackets"));
    }
    for block in markup::parse(text) {
        if let Block::File(name) = block
            && !lesson.files.contains_key(&name)
        {
            return Err(format!("there is no file {name:?}; add it under files"));
        }
    }
    Ok(())
}
