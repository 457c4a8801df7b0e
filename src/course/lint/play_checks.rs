//! The faults that show when a part is played.

use super::{LintError, SEEDS, at, fault, require};
use crate::{
    course::{
        Activity, Card, Check, Choice, Lesson, Part, Problem, Task,
        format::markup,
        grade::{answers, task::Attempt},
        play::{
            referee::Referee,
            script,
            setup::{play, playing},
        },
    },
    kubectl::Shell,
    task::yield_now,
    text::{Message, msg},
    wording,
};

/// How far the clock runs after a wrong attempt, to see whether the attempt wins later.
const MAX_INSTANTS: usize = 100;

pub async fn check_part(lesson: &Lesson, index: usize, part: &Part) -> Result<(), LintError> {
    if let Some(Activity::Cards(cards)) = &part.activity {
        for (index, card) in cards.iter().enumerate() {
            check_card(lesson, card).await.map_err(at(&format!(".do.cards[{index}]")))?;
        }
        return Ok(());
    }
    let first = play_part(lesson, index, part, SEEDS[0]).await?;
    for seed in &SEEDS[1..] {
        let answers = play_part(lesson, index, part, *seed).await.map_err(|mut error| {
            error.problem.message = msg!("lint-other-seed", problem = &error.problem.message);
            error
        })?;
        require(answers == first, ".do", msg!("lint-depends-on-tie"))?;
    }
    Ok(())
}

pub async fn check_card(lesson: &Lesson, card: &Card) -> Result<(), Problem> {
    let mut truths = Vec::new();
    for seed in SEEDS {
        yield_now().await;
        let after = answers::after_card(lesson, card, seed)?;
        if let Some(failure) = script_failure(&card.when, &after) {
            return Err(failure);
        }
        if card.shows.as_ref().is_some_and(|shows| !shows.holds(&after)) {
            return Err(msg!("lint-card-shows", pods = pod_summary(&after)).into());
        }
        truths.push(card.when.holds(&after));
    }
    match (truths.contains(&true), truths.contains(&false)) {
        (true, true) => Err(msg!("lint-depends-on-tie").into()),
        (true, _) if card.myth => Err(msg!("lint-true-myth").into()),
        (false, _) if card.shows.is_none() && lesson.format > 1 => Err(msg!("lint-false-card").into()),
        _ => Ok(()),
    }
}

/// Plays the part, and returns the right answers that the engine finds.
async fn play_part(lesson: &Lesson, index: usize, part: &Part, seed: u64) -> Result<Vec<i64>, LintError> {
    yield_now().await;
    let Some(mut shell) = lesson.setting_up(index, seed).await.map_err(at(".scene"))? else {
        let needs_board = part.activity.is_some() || !commands(part.say.source()).is_empty() || !part.setup.is_empty();
        require(!needs_board, "", msg!("lint-no-board"))?;
        return Ok(Vec::new());
    };
    yield_now().await;
    playing(&mut shell.clone(), &commands(part.say.source()), false).await.map_err(at(".say"))?;
    let answers = answers::answer_key(&shell, part).map_err(at(".do"))?;
    match &part.activity {
        Some(Activity::Task(task)) => check_task_start(&shell, task, part.rest).await?,
        Some(Activity::Choose(choice)) => check_options(choice, &answers).map_err(at(".do.choose.options"))?,
        _ => {}
    }
    let script = part.script(&shell).map_err(at(".do"))?;
    let path = if part.task().is_some() { ".do.task.solution" } else { ".do" };
    playing(&mut shell, &script, part.rest).await.map_err(at(path))?;
    if let Some(problem) = shell.cluster.observer::<Referee>().and_then(|referee| referee.fault.as_ref()) {
        return Err(fault(".scene", msg!("lint-happening", problem)));
    }
    match &part.activity {
        Some(Activity::Task(task)) => check_task_end(&shell, task, part.rest)?,
        Some(Activity::Watch(watch)) if watch.shows.as_ref().is_some_and(|shows| !shows.holds(&shell)) => {
            return Err(fault(".do.watch.shows", msg!("lint-watch-shows", pods = pod_summary(&shell))));
        }
        _ => {}
    }
    playing(&mut shell, &commands(part.then.source()), false).await.map_err(at(".then"))?;
    Ok(answers)
}

fn check_options(choice: &Choice, answers: &[i64]) -> Result<(), Problem> {
    let right = answers.iter().filter(|right| **right == 1).count();
    let may_be_several = choice.ties || choice.offers_commands();
    match may_be_several {
        false if right != 1 => Err(msg!("lint-options-one", right).into()),
        true if right == 0 || right == answers.len() => Err(msg!("lint-options-some", right).into()),
        _ => Ok(()),
    }
}

async fn check_task_start(start: &Shell, task: &Task, rest: bool) -> Result<(), LintError> {
    let standing = task.judge(start, rest);
    if let Some(index) = standing.met.iter().position(|met| *met) {
        let problem = msg!("lint-goal-met-at-start", goal = task.goals[index].text.source());
        return Err(fault(&format!(".do.task.goals[{index}]"), problem));
    }
    if let Some(index) = standing.broken.iter().position(Option::is_some) {
        let problem =
            msg!("lint-keep-broken-at-start", goal = task.keep[index].text.source(), pods = pod_summary(start));
        return Err(fault(&format!(".do.task.keep[{index}]"), problem));
    }
    if let Some(edit) = &task.edit {
        edit.text(start).map_err(at(".do.task.edit"))?;
    }
    for (index, attempt) in task.wrong.iter().enumerate() {
        check_attempt_loses(start, task, attempt, rest).await.map_err(at(&format!(".do.task.wrong[{index}]")))?;
    }
    Ok(())
}

fn check_task_end(end: &Shell, task: &Task, rest: bool) -> Result<(), LintError> {
    let standing = task.judge(end, rest);
    if let Some(index) = standing.met.iter().position(|met| !met) {
        let goal = &task.goals[index];
        let detail = script_failure(&goal.when, end).map_or_else(|| pod_summary(end), |failure| failure.message);
        let problem = msg!("lint-goal-unmet", goal = goal.text.source(), detail);
        return Err(fault(&format!(".do.task.goals[{index}]"), problem));
    }
    if let Some((index, after)) = standing.broken.iter().enumerate().find_map(|(index, at)| Some((index, (*at)?))) {
        let problem = msg!("lint-keep-broken", goal = task.keep[index].text.source(), seconds = after);
        return Err(fault(&format!(".do.task.keep[{index}]"), problem));
    }
    require(standing.won, ".do.task.solution", msg!("lint-goals-do-not-last"))
}

/// A learner can stop after any command and at any instant, so the attempt must not win at any of those points.
async fn check_attempt_loses(start: &Shell, task: &Task, attempt: &Attempt, rest: bool) -> Result<(), Problem> {
    let mut shell = start.clone();
    let require_not_won = |shell: &Shell| {
        if task.judge(shell, rest).won {
            return Err(Problem::from(msg!("lint-wrong-attempt-wins")));
        }
        Ok(())
    };
    if !attempt.fix.is_empty() {
        let edit = task.edit.as_ref().ok_or(msg!("lint-fix-without-edit"))?;
        let script = edit.script(&edit.fixed(start, &attempt.fix)?);
        for command in script::commands(&script) {
            // The outcome is ignored: the API server may refuse a file that is wrong on purpose.
            command.run(&mut shell);
        }
        require_not_won(&shell)?;
    }
    for command in script::commands(&attempt.script) {
        command.play(&mut shell).await?;
        require_not_won(&shell)?;
    }
    for _ in 0..MAX_INSTANTS {
        yield_now().await;
        let Some(due) = shell.cluster.next_due() else { break };
        shell.cluster.begin_command();
        shell.cluster.wait_until(Some(due - shell.cluster.now()), |_| false).map_err(|limit| limit.message())?;
        // With `rest` a win must last, so only the final state needs a check.
        if !rest {
            require_not_won(&shell)?;
        }
    }
    require_not_won(&shell)
}

/// Why the script of an `after` check fails in this shell.
fn script_failure(check: &Check, shell: &Shell) -> Option<Problem> {
    match check {
        Check::All(checks) | Check::Any(checks) => checks.iter().find_map(|check| script_failure(check, shell)),
        Check::Not(check) => script_failure(check, shell),
        Check::After { script, rest, .. } => play(&mut shell.clone(), script, *rest).err(),
        _ => None,
    }
}

/// Where the pods are, for the author.
fn pod_summary(shell: &Shell) -> Message {
    let pods = shell.cluster.pods().take(20).map(|pod| {
        let name = wording::pod_name(pod);
        let status = crate::kubectl::pod_status(&pod.tree);
        match &pod.node {
            Some(node) => msg!("lint-pod-on-node", name, status, node),
            None => Message::verbatim(format!("{name} {status}")),
        }
    });
    msg!("lint-pods", pods = Message::commas(pods))
}

/// What a text offers to run, as a script.
fn commands(text: &str) -> String {
    markup::commands(text).join("\n")
}
