//! Plays a lesson without a screen and reports what does not hold.

mod play_checks;
mod static_checks;

use std::cell::OnceCell;

use super::{
    BOARD_SEED, Lesson,
    format::{
        lesson::Scene,
        limits::{MAX_LINT_WORK, future_with_budget},
    },
};
use crate::{
    manifest::{self, Places},
    task::{budget, yield_now},
};

/// A lesson must work however ties are broken, so the lint plays it with each of these seeds.
pub const SEEDS: [u64; 4] = [BOARD_SEED, 1, 2, 3];

/// What is wrong, and the path of the field at fault.
struct LintError {
    path: String,
    problem: String,
}

impl LintError {
    /// The problem of a failed command starts with that command in backticks.
    fn is_about_command(&self) -> bool {
        self.problem.starts_with('`')
    }
}

fn fault(path: &str, problem: impl Into<String>) -> LintError {
    LintError { path: path.into(), problem: problem.into() }
}

fn at(path: &str) -> impl Fn(String) -> LintError {
    move |problem| fault(path, problem)
}

fn require(holds: bool, path: &str, problem: &str) -> Result<(), LintError> {
    if holds { Ok(()) } else { Err(fault(path, problem)) }
}

fn read(text: &str) -> Result<Lesson, String> {
    Lesson::read(text).map_err(|error| match &error.hint {
        Some(hint) => format!("{error}. {hint}"),
        None => error.to_string(),
    })
}

/// The lesson, if the player can show it. Nothing is played.
pub(super) fn playable(text: &str) -> Result<Lesson, String> {
    let lesson = read(text)?;
    static_checks::check_structure(&lesson).map_err(|LintError { path, problem }| {
        format!("line {}: {problem}", manifest::read_places(text).line_of(&path))
    })?;
    Ok(lesson)
}

/// Each problem names its line, its part and, where it can, the repair.
pub async fn problems(text: &str) -> Vec<String> {
    let text = manifest::normalise(text);
    match read(&text) {
        Ok(lesson) => future_with_budget(MAX_LINT_WORK, Box::pin(problems_in(&lesson, &text))).await,
        Err(problem) => vec![problem],
    }
}

async fn check_scene(lesson: &Lesson, name: &str, scene: &Scene) -> Result<(), LintError> {
    for seed in SEEDS {
        yield_now().await;
        lesson.scene(name, seed).map_err(at(".script"))?;
    }
    static_checks::check_scene(scene)
}

async fn problems_in(lesson: &Lesson, text: &str) -> Vec<String> {
    let places: OnceCell<Places> = OnceCell::new();
    let report = |name: &str, path: &str, LintError { path: field, problem }| {
        let line = places.get_or_init(|| manifest::read_places(text)).line_of(&format!("{path}{field}"));
        format!("line {}: {name}{problem}", line_of_command(text, line, &problem))
    };
    let mut problems = Vec::new();
    if let Err(fault) = static_checks::check_heading_and_ending(lesson, text) {
        problems.push(report("", "", fault));
    }
    let mut failed: Vec<String> = Vec::new();
    for (name, scene) in &lesson.scenes {
        let label = format!("scene {name}: ");
        let path = format!("scenes.{name}");
        if let Err(fault) = check_scene(lesson, name, scene).await {
            failed.push(fault.problem.clone());
            // A command that fails in the base scene is reported for the base scene only.
            let base_fails = scene.from.as_ref().is_some_and(|from| lesson.scene(from, BOARD_SEED).is_err());
            if !(base_fails && fault.is_about_command()) {
                problems.push(report(&label, &path, fault));
            }
        }
        if budget::is_spent() {
            problems.push(report(&label, &path, fault("", budget::SPENT)));
            return problems;
        }
    }
    let ids = lesson.part_ids();
    let mut index = 0;
    for (step_index, step) in lesson.steps.iter().enumerate() {
        for (part_index, part) in step.parts.iter().enumerate() {
            let mut result = require(!ids[..index].contains(&ids[index]), ".id", "this id is used twice; rename one")
                .and_then(|()| static_checks::check_part(lesson, part));
            if result.is_ok() {
                result = play_checks::check_part(lesson, index, part).await;
            }
            let result = require(!budget::is_spent(), "", budget::SPENT).and(result);
            // A part that continues from a faulty scene or part would only repeat the same problem.
            if let Err(fault) = result
                && (budget::is_spent() || !failed.contains(&fault.problem))
            {
                if fault.is_about_command() {
                    failed.push(fault.problem.clone());
                }
                let path = format!("steps[{step_index}].parts[{part_index}]");
                problems.push(report(&format!("{}: ", ids[index]), &path, fault));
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
