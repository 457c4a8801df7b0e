//! Plays a lesson without a screen and reports what does not hold.

mod play_checks;
mod static_checks;

use std::cell::OnceCell;

use super::{
    BOARD_SEED, Lesson,
    format::{
        lesson::Scene,
        limits::{WORK_OF_A_CHECK, rationed},
    },
};
use crate::{
    manifest::{self, Places},
    task::{budget, yield_now},
};

/// A lesson must hold however ties fall.
pub const SEEDS: [u64; 4] = [BOARD_SEED, 1, 2, 3];

/// What is wrong, and the path of the field at fault.
struct Fault {
    path: String,
    problem: String,
}

fn fault(path: &str, problem: impl Into<String>) -> Fault {
    Fault { path: path.into(), problem: problem.into() }
}

fn at(path: &str) -> impl Fn(String) -> Fault {
    move |problem| fault(path, problem)
}

fn require(holds: bool, path: &str, problem: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault(path, problem)) }
}

fn read(text: &str) -> Result<Lesson, String> {
    Lesson::read(text)
        .map_err(|error| error.hint.iter().fold(error.to_string(), |error, hint| format!("{error}. {hint}")))
}

/// The lesson, if the player can show it. Nothing is played.
pub(super) fn playable(text: &str) -> Result<Lesson, String> {
    let lesson = read(text)?;
    static_checks::structure(&lesson)
        .map_err(|Fault { path, problem }| format!("line {}: {problem}", manifest::read_places(text).line_of(&path)))?;
    Ok(lesson)
}

/// Each problem names its line, its part and, where it can, the repair.
pub async fn problems(text: &str) -> Vec<String> {
    let text = manifest::normalise(text);
    match read(&text) {
        Ok(lesson) => rationed(WORK_OF_A_CHECK, Box::pin(problems_in(&lesson, &text))).await,
        Err(problem) => vec![problem],
    }
}

async fn scene(lesson: &Lesson, name: &str, scene: &Scene) -> Result<(), Fault> {
    for seed in SEEDS {
        yield_now().await;
        lesson.scene(name, seed).map_err(at(".script"))?;
    }
    static_checks::scene(scene)
}

async fn problems_in(lesson: &Lesson, text: &str) -> Vec<String> {
    let places: OnceCell<Places> = OnceCell::new();
    let report = |name: &str, path: &str, Fault { path: field, problem }| {
        let line = places.get_or_init(|| manifest::read_places(text)).line_of(&format!("{path}{field}"));
        format!("line {}: {name}{problem}", line_of_command(text, line, &problem))
    };
    let mut problems: Vec<String> =
        static_checks::frame(lesson, text).err().map(|fault| report("", "", fault)).into_iter().collect();
    let mut failed: Vec<String> = Vec::new();
    for (name, scene) in &lesson.scenes {
        // A fault in the scene below is that scene's.
        let is_own = |fault: &Fault| {
            let below = scene.from.as_ref().and_then(|from| lesson.scene(from, BOARD_SEED).err());
            below.is_none() || !fault.problem.starts_with('`')
        };
        if let Err(fault) = self::scene(lesson, name, scene).await {
            failed.push(fault.problem.clone());
            problems
                .extend(is_own(&fault).then(|| report(&format!("scene {name}: "), &format!("scenes.{name}"), fault)));
        }
        if budget::is_spent() {
            problems.push(report(&format!("scene {name}: "), &format!("scenes.{name}"), fault("", budget::SPENT)));
            return problems;
        }
    }
    let (ids, mut index) = (lesson.part_ids(), 0);
    for (step_index, step) in lesson.steps.iter().enumerate() {
        for (part_index, part) in step.parts.iter().enumerate() {
            let mut result = require(!ids[..index].contains(&ids[index]), ".id", "this id is used twice; rename one")
                .and_then(|()| static_checks::part(lesson, part));
            if result.is_ok() {
                result = play_checks::part(lesson, index, part).await;
            }
            let result = require(!budget::is_spent(), "", budget::SPENT).and(result);
            // The parts that go on from a faulty scene or part would only repeat its fault.
            if let Some(fault) = result.err().filter(|fault| budget::is_spent() || !failed.contains(&fault.problem)) {
                failed.extend(fault.problem.starts_with('`').then(|| fault.problem.clone()));
                problems.push(report(
                    &format!("{}: ", ids[index]),
                    &format!("steps[{step_index}].parts[{part_index}]"),
                    fault,
                ));
            }
            if budget::is_spent() {
                return problems;
            }
            index += 1;
        }
    }
    problems
}

/// A problem that starts with a command in backticks is on that command's line, within its script.
fn line_of_command(text: &str, script_line: usize, problem: &str) -> usize {
    let command = problem.strip_prefix('`').and_then(|rest| rest.split_once('`')).map(|(command, _)| command);
    let mut lines = (1..).zip(text.lines()).skip(script_line.saturating_sub(1));
    command.and_then(|command| lines.find(|(_, line)| line.contains(command))).map_or(script_line, |(number, _)| number)
}
