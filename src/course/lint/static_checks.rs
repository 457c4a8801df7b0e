//! The faults that can be seen without playing anything.

use super::{Fault, at, require};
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

/// What the player counts on.
pub fn structure(lesson: &Lesson) -> Result<(), Fault> {
    let has_parts = lesson.steps.iter().all(|step| !step.parts.is_empty());
    require(
        lesson.steps.len() > lesson.ending.iter().len() && has_parts,
        "steps",
        "a lesson needs a step, and each step a part",
    )?;
    require(lesson.parts().count() <= MAX_PARTS, "steps", &format!("this is over the limit of {MAX_PARTS} parts"))
}

pub fn frame(lesson: &Lesson, text: &str) -> Result<(), Fault> {
    structure(lesson)?;
    // The rest is what the course asks of its own lessons.
    if lesson.format == 1 || lesson.world.is_empty() {
        return lesson.ending.as_ref().map_or(Ok(()), |ending| ending_texts(lesson, ending));
    }
    let worlds = WORLDS.map(|world| world.id);
    require(
        worlds.contains(&&*lesson.world),
        "world",
        &format!("the world must be one of {}, or be left out", worlds.join(", ")),
    )?;
    let head = Heading::read(text);
    let is_whole = [&*head.id, &head.world, &head.title, head.summary.trim()]
        == [&lesson.id, &lesson.world, &lesson.title, lesson.summary.trim()];
    let repair = "put id, world, title, summary and minutes before the first blank line";
    require(is_whole && head.minutes == i64::from(lesson.minutes), "format", repair)?;
    let Some(ending) = &lesson.ending else {
        let writes_its_own = lesson.parts().last().is_some_and(|(_, part)| part.say.contains(DOCS_LINK));
        return require(writes_its_own, "steps", "the lesson has no ending; add one with can and deeper");
    };
    require(!ending.can.is_empty(), "ending.can", "say what the learner can now do")?;
    require(ending.deeper.contains(DOCS_LINK), "ending.deeper", "add a link to https://kubernetes.io/")?;
    ending_texts(lesson, ending)
}

fn ending_texts(lesson: &Lesson, ending: &Ending) -> Result<(), Fault> {
    let texts =
        [("ending.can", &ending.can.join("\n")), ("ending.deeper", &ending.deeper), ("ending.real", &ending.real)];
    texts.iter().try_for_each(|(path, text)| {
        require(!text.contains("```run"), path, "the ending has no board; mark the fence sh")?;
        wording(lesson, text).map_err(at(path))
    })
}

pub fn scene(scene: &Scene) -> Result<(), Fault> {
    let is_slow = scene.happenings.iter().any(|happening| happening.when.as_ref().is_some_and(Check::runs_commands));
    require(!is_slow, ".happenings", TOO_SLOW)
}

pub fn part(lesson: &Lesson, part: &Part) -> Result<(), Fault> {
    let mut texts = vec![(".say".to_string(), part.say.clone()), (".then".into(), part.then.clone())];
    match &part.activity {
        Some(Activity::Task(task)) => {
            self::task(task)?;
            let said = task.traps.iter().map(|trap| trap.say.clone()).chain(task.debrief.clone());
            let goals = task.goals.iter().chain(&task.keep).flat_map(|goal| [goal.text.clone(), goal.because.clone()]);
            texts.extend(task.hints().into_iter().chain(said).chain(goals).map(|text| (".do.task".into(), text)));
        }
        Some(Activity::Choose(choice)) => {
            require(choice.options.len() > 1 || lesson.format == 1, ".do.choose.options", "give at least two options")?;
            let options = choice.options.iter().enumerate();
            texts.extend(options.map(|(index, one)| (format!(".do.choose.options[{index}]"), one.because.clone())));
        }
        Some(Activity::Cards(cards)) => {
            require(!cards.is_empty(), ".do.cards", "give at least one card")?;
            texts.extend(
                cards.iter().enumerate().map(|(index, one)| (format!(".do.cards[{index}]"), one.because.clone())),
            );
        }
        _ => {}
    }
    texts.iter().try_for_each(|(path, text)| wording(lesson, text).map_err(at(path)))?;
    part.rack_keys().map_err(at(".keys"))?;
    part.rack_taints().map(drop).map_err(at(".locks"))
}

fn task(task: &Task) -> Result<(), Fault> {
    let hints = task.hints();
    let is_whole = !task.goals.is_empty() && !hints.is_empty() && hints.iter().all(|hint| !hint.trim().is_empty());
    require(is_whole, ".do.task", "a task needs a goal and a hint")?;
    require(!task.keep.iter().any(|goal| goal.when.runs_commands()), ".do.task.keep", TOO_SLOW)?;
    let is_plain = task.keep.is_empty() && task.edit.is_none() && task.debrief.is_none();
    require(is_plain || !task.wrong.is_empty(), ".do.task", "list a tempting attempt that must fail, under wrong")
}

fn wording(lesson: &Lesson, text: &str) -> Result<(), String> {
    if let Some(term) = markup::terms(text).find(|term| glossary::find(term).is_none()) {
        return Err(format!("[[{term}]] is not in the glossary; drop the brackets"));
    }
    markup::parse(text).iter().try_for_each(|block| match block {
        Block::File(name) if !lesson.files.contains_key(name) => {
            Err(format!("there is no file {name:?}; add it under files"))
        }
        _ => Ok(()),
    })
}
