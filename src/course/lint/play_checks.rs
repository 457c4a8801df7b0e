//! The faults that show when a part is played.

use super::{LintError, SEEDS, at, fault, require};
use crate::{
    course::{
        Activity, Card, Choice, Lesson, Part, Task,
        format::markup,
        grade::{answers, task::Attempt},
        play::{referee::Referee, script, setup::playing},
    },
    kubectl::Shell,
    old_wording,
    task::yield_now,
};

const DEPENDS_ON_TIE: &str = "the answer depends on how a tie falls; make the scene decide it";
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
        let answers = play_part(lesson, index, part, *seed)
            .await
            .map_err(|found| fault(&found.path, format!("{} (when ties fall another way)", found.problem)))?;
        require(answers == first, ".do", DEPENDS_ON_TIE)?;
    }
    Ok(())
}

async fn check_card(lesson: &Lesson, card: &Card) -> Result<(), String> {
    let mut truths = Vec::new();
    for seed in SEEDS {
        yield_now().await;
        let after = answers::after_card(lesson, card, seed)?;
        if let Some(failure) = card.when.script_failure(&after) {
            return Err(failure);
        }
        if card.shows.as_ref().is_some_and(|shows| !shows.holds(&after)) {
            return Err(format!("the scene does not end as shows says. {}", pod_summary(&after)));
        }
        truths.push(card.when.holds(&after));
    }
    match (truths.contains(&true), truths.contains(&false)) {
        (true, true) => Err(DEPENDS_ON_TIE.into()),
        (true, _) if card.myth => Err("the card is marked as a myth, but its scene makes it true".into()),
        (false, _) if card.shows.is_none() && lesson.format > 1 => {
            Err("the card is false; add shows, with what happens instead".into())
        }
        _ => Ok(()),
    }
}

/// Plays the part, and returns the right answers that the engine finds.
async fn play_part(lesson: &Lesson, index: usize, part: &Part, seed: u64) -> Result<Vec<i64>, LintError> {
    yield_now().await;
    let Some(mut shell) = lesson.start_of(index, seed).map_err(at(".scene"))? else {
        let needs_board = part.activity.is_some() || !commands(&part.say).is_empty() || !part.setup.is_empty();
        require(!needs_board, "", "it needs a board; give it a scene")?;
        return Ok(Vec::new());
    };
    yield_now().await;
    playing(&mut shell.clone(), &commands(&part.say), false).await.map_err(at(".say"))?;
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
        return Err(fault(".scene", format!("a happening does not work: {problem}")));
    }
    match &part.activity {
        Some(Activity::Task(task)) => check_task_end(&shell, task, part.rest)?,
        Some(Activity::Watch(watch)) if watch.shows.as_ref().is_some_and(|shows| !shows.holds(&shell)) => {
            return Err(fault(
                ".do.watch.shows",
                format!("the script does not end as shows says. {}", pod_summary(&shell)),
            ));
        }
        _ => {}
    }
    playing(&mut shell, &commands(&part.then), false).await.map_err(at(".then"))?;
    Ok(answers)
}

fn check_options(choice: &Choice, answers: &[i64]) -> Result<(), String> {
    let right = answers.iter().filter(|right| **right == 1).count();
    let may_be_several = choice.ties || choice.offers_commands();
    match may_be_several {
        false if right != 1 => Err(format!("{right} options come true; exactly one must")),
        true if right == 0 || right == answers.len() => {
            Err(format!("{right} options come true; some must, but not all"))
        }
        _ => Ok(()),
    }
}

async fn check_task_start(start: &Shell, task: &Task, rest: bool) -> Result<(), LintError> {
    let standing = task.judge(start, rest);
    if let Some(index) = standing.met.iter().position(|met| *met) {
        let problem = format!(
            "the goal {:?} is met before anything is done; join it to another, or move it to keep",
            task.goals[index].text
        );
        return Err(fault(&format!(".do.task.goals[{index}]"), problem));
    }
    if let Some(index) = standing.broken.iter().position(Option::is_some) {
        let problem = format!("{:?} does not hold at the start. {}", task.keep[index].text, pod_summary(start));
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
        let detail = goal.when.script_failure(end).unwrap_or_else(|| pod_summary(end));
        let problem = format!("the solution does not meet the goal {:?}. {detail}", goal.text);
        return Err(fault(&format!(".do.task.goals[{index}]"), problem));
    }
    if let Some((index, after)) = standing.broken.iter().enumerate().find_map(|(index, at)| Some((index, (*at)?))) {
        let problem = format!("the solution breaks {:?} after {after} s", task.keep[index].text);
        return Err(fault(&format!(".do.task.keep[{index}]"), problem));
    }
    require(standing.won, ".do.task.solution", "the goals do not last; for a loop, add rest: false to the part")
}

/// A learner can stop after any command and at any instant, so the attempt must not win at any of those points.
async fn check_attempt_loses(start: &Shell, task: &Task, attempt: &Attempt, rest: bool) -> Result<(), String> {
    let mut shell = start.clone();
    let require_not_won = |shell: &Shell| {
        if task.judge(shell, rest).won {
            return Err("this wrong attempt wins; add a goal or a keep that it breaks".to_string());
        }
        Ok(())
    };
    if !attempt.fix.is_empty() {
        let edit = task.edit.as_ref().ok_or("a fix needs a file; give the task an edit")?;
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
        shell.cluster.wait_until(Some(due - shell.cluster.now()), |_| false).map_err(|limit| limit.to_string())?;
        // With `rest` a win must last, so only the final state needs a check.
        if !rest {
            require_not_won(&shell)?;
        }
    }
    require_not_won(&shell)
}

/// Where the pods are, for the author.
fn pod_summary(shell: &Shell) -> String {
    let pods = shell.cluster.pods().take(20).map(|pod| {
        let place = pod.node.as_ref().map(|node| format!(" on {node}")).unwrap_or_default();
        format!("{} {}{place}", old_wording::pod_name(pod), crate::kubectl::pod_status(&pod.tree))
    });
    format!("Pods: [{}]", pods.collect::<Vec<_>>().join(", "))
}

/// What a text offers to run, as a script.
fn commands(text: &str) -> String {
    markup::commands(text).join("\n")
}
