//! Plays a lesson without a screen and reports what does not hold.

use std::collections::BTreeSet;

use super::{
    Activity, BOARD_SEED, Lesson, Part, Task, glossary, grading,
    markup::{self, Block},
    stage::play,
};
use crate::kubectl::{Shell, parse_taint};

/// A lesson must hold however ties fall.
const SEEDS: [u64; 4] = [BOARD_SEED, 1, 2, 3];

/// Each problem names its part and, where it can, the repair.
pub fn problems(text: &str) -> Vec<String> {
    let lesson = match Lesson::read(text) {
        Ok(lesson) => lesson,
        Err(error) => return vec![error.to_string()],
    };
    let (mut problems, mut seen) = (Vec::new(), BTreeSet::new());
    if lesson.steps.is_empty() || lesson.steps.iter().any(|step| step.parts.is_empty()) {
        problems.push("a lesson needs a step, and each step a part".into());
    }
    for (index, ((_, part), id)) in lesson.parts().zip(lesson.part_ids()).enumerate() {
        let unique =
            seen.insert(id.clone()).then_some(()).ok_or_else(|| "this id is used twice; rename one".to_string());
        let result = unique.and_then(|()| wording(&lesson, part)).and_then(|()| {
            let answers =
                SEEDS.iter().map(|seed| answers(&lesson, index, part, *seed)).collect::<Result<BTreeSet<_>, _>>()?;
            if answers.len() == 1 {
                Ok(())
            } else {
                Err("the answer depends on how a tie falls; make the scene decide it".into())
            }
        });
        problems.extend(result.err().map(|problem| format!("{id}: {problem}")));
    }
    problems
}

fn wording(lesson: &Lesson, part: &Part) -> Result<(), String> {
    let mut texts = vec![&part.say, &part.then];
    match &part.activity {
        Some(Activity::Task(task)) => texts.push(&task.hint),
        Some(Activity::Choose(choice)) => texts.extend(choice.options.iter().map(|option| &option.because)),
        Some(Activity::Cards(cards)) => texts.extend(cards.iter().map(|card| &card.because)),
        _ => {}
    }
    for text in texts {
        if let Some(term) = markup::terms(text).find(|term| glossary::find(term).is_none()) {
            return Err(format!("[[{term}]] is not in the glossary"));
        }
        for block in markup::parse(text) {
            if let Block::File(name) = block
                && !lesson.files.contains_key(&name)
            {
                return Err(format!("there is no file {name:?}; add it under files"));
            }
        }
    }
    part.keys.iter().chain(&part.locks).try_for_each(|taint| parse_taint(taint).map(drop))
}

/// Plays the part, and gives the right answers that the engine finds.
fn answers(lesson: &Lesson, index: usize, part: &Part, seed: u64) -> Result<Vec<bool>, String> {
    if let Some(Activity::Cards(cards)) = &part.activity {
        return cards.iter().map(|card| grading::card(lesson, card, seed)).collect();
    }
    let Some(mut shell) = lesson.start_of(index, seed)? else {
        let needs_board = part.activity.is_some() || !commands(&part.say).is_empty();
        return if needs_board { Err("it needs a board; give it a scene".into()) } else { Ok(Vec::new()) };
    };
    play(&mut shell.clone(), &commands(&part.say))?;
    let answers = match &part.activity {
        Some(Activity::Task(task)) => solve(&shell, task).map(|()| Vec::new())?,
        Some(Activity::Choose(choice)) => grading::choice(&shell, choice)?,
        Some(Activity::Mark(mark)) => grading::mark(&shell.cluster, mark)?.iter().map(|node| node.allowed).collect(),
        Some(Activity::Splits(_)) => grading::splits(&shell.cluster)?.iter().map(|split| split.allowed).collect(),
        _ => Vec::new(),
    };
    let right = answers.iter().filter(|right| **right).count();
    if matches!(part.activity, Some(Activity::Choose(_))) && right != 1 {
        return Err(format!("{right} options come true; exactly one must"));
    }
    play(&mut shell, part.script())?;
    play(&mut shell, &commands(&part.then))?;
    Ok(answers)
}

fn solve(start: &Shell, task: &Task) -> Result<(), String> {
    if task.hint.trim().is_empty() || task.goals.is_empty() {
        return Err("a task needs a goal and a hint".into());
    }
    if let Some(goal) = task.goals.iter().find(|goal| goal.when.holds(&start.cluster)) {
        return Err(format!("the goal {:?} is met before anything is done", goal.text));
    }
    let mut solved = start.clone();
    play(&mut solved, &task.solution)?;
    let unmet = task.goals.iter().find(|goal| !goal.when.holds(&solved.cluster));
    unmet.map_or(Ok(()), |goal| Err(format!("the solution does not meet the goal {:?}", goal.text)))
}

/// The commands that a text offers to run, in order.
fn commands(text: &str) -> String {
    markup::parse(text)
        .into_iter()
        .filter_map(|block| if let Block::Run(command) = block { Some(command + "\n") } else { None })
        .collect()
}
