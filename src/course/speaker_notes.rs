//! What a speaker needs for one part: the author's notes, the answer as the engine works it out, and what comes next.

use super::{
    Activity, BOARD_SEED, Lesson, Part,
    format::limits::with_budget,
    grade::{
        answers::{self, Judged},
        distributions,
    },
    play::script,
};
use crate::kubectl::Shell;

/// The notes as lesson text. `board` is the part's start, if it has a board.
pub fn for_speaker(lesson: &Lesson, index: usize, board: Option<&Shell>) -> String {
    let parts: Vec<_> = lesson.parts().collect();
    let title =
        |index: usize| parts.get(index).map(|(step, part)| part.title.as_ref().unwrap_or(&lesson.steps[*step].title));
    let (Some((_, part)), Some(own_title)) = (parts.get(index), title(index)) else { return String::new() };
    let section =
        |name: &str, text: &str| if text.is_empty() { String::new() } else { format!("## {name}\n\n{text}\n\n") };
    let guidance = if part.notes.is_empty() { guidance(part) } else { &part.notes };
    let hints = part.task().map(|task| task.hints()).unwrap_or_default();
    [
        section(&format!("{own_title} ({} of {})", index + 1, parts.len()), guidance),
        section("Answer", &with_budget(|| answer(lesson, part, board)).unwrap_or_default()),
        // The speaker only reads the commands in the notes, so they get no run button.
        section("If the room is stuck", &hints.join("\n\n").replace("```run", "```")),
        section("The point", &part.then.replace("```run", "```")),
        section("Next", title(index + 1).map_or("The lesson ends here.", String::as_str)),
    ]
    .concat()
}

fn guidance(part: &Part) -> &'static str {
    match part.activity {
        None => "Read it out, and take questions before you go on.",
        Some(Activity::Watch(_)) => "Ask what the room expects. Then play the scene, and compare.",
        Some(Activity::Task(_)) => {
            "Read out the goals, and ask the room what to do. Try their way, or play the solution."
        }
        Some(Activity::Cards(_)) => {
            "Take a show of hands on each card. Ask somebody to defend each side of a close vote."
        }
        Some(Activity::Mark(_) | Activity::Lands(_)) => {
            "Point at the stalls one by one, and take a show of hands on each."
        }
        Some(_) => "Give the room half a minute to agree with a neighbour. Take a vote, and then reveal the answer.",
    }
}

fn answer(lesson: &Lesson, part: &Part, board: Option<&Shell>) -> Option<String> {
    let node = |node: Judged<_>| format!("**{}**: {}. {}", node.subject, yes_or_no(node.allowed), node.why);
    let lines: Vec<String> = match part.activity.as_ref()? {
        Activity::Cards(cards) => {
            let boxes = part.box_names();
            let line = |card| {
                let truth = answers::card(lesson, card, BOARD_SEED).ok()?;
                Some(format!("**{}**: {} {}", boxes[usize::from(!truth)], card.claim, card.because))
            };
            cards.iter().filter_map(line).collect()
        }
        Activity::Choose(choice) => {
            let judged = choice.options.iter().zip(answers::choice(board?, choice, part.rest).ok()?);
            judged
                .map(|(option, right)| format!("**{}**: {}. {}", yes_or_no(right), option.text, option.because))
                .collect()
        }
        Activity::Mark(mark) => answers::mark(&board?.cluster, mark).ok()?.into_iter().map(node).collect(),
        Activity::Lands(mark) => answers::lands(&board?.cluster, mark).ok()?.into_iter().map(node).collect(),
        Activity::Splits(question) => {
            let splits = distributions::splits(&board?.cluster, question.by.as_deref()).ok()?;
            splits.iter().filter(|split| split.allowed).map(|split| distributions::written(&split.subject)).collect()
        }
        Activity::Share(question) => {
            let cluster = &board?.cluster;
            let by = question.by.as_deref();
            let outcomes = distributions::outcomes(cluster, by).ok()?;
            let (_, explanation) = distributions::judge_share(cluster, by, outcomes.first()?).ok()?;
            vec![explanation]
        }
        Activity::Evictions(question) => {
            let fates = answers::fates(board?, question, part.rest).ok()?;
            fates.iter().map(|outcome| format!("{} {}", outcome.told(), outcome.why)).collect()
        }
        Activity::Task(_) | Activity::Watch(_) => return solution_block(part, board?),
    };
    let items: Vec<String> = lines.iter().map(|line| format!("- {}", line.trim().replace('\n', " "))).collect();
    Some(if items.is_empty() { "None.".into() } else { items.join("\n") })
}

/// The author's edit and the first line of each command, as a code block.
fn solution_block(part: &Part, board: &Shell) -> Option<String> {
    let commands = script::commands(&part.script(board).ok()?);
    let first_line = |command: &script::Command| command.text(&board.cluster).lines().next().map(String::from);
    let edit = part.task().and_then(|task| task.edit.as_ref()).map(|edit| edit.changes()).unwrap_or_default();
    let lines = commands.iter().filter_map(first_line).filter(|line| edit.is_empty() || !line.starts_with("cat >"));
    Some(format!("```\n{edit}{}\n```", lines.collect::<Vec<_>>().join("\n")))
}

pub fn yes_or_no(right: bool) -> &'static str {
    if right { "Yes" } else { "No" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::catalogue;

    fn notes(lesson: &str, part: &str) -> String {
        let lesson = catalogue::open(lesson).unwrap();
        let index = lesson.part_ids().iter().position(|id| id == part).unwrap();
        for_speaker(&lesson, index, lesson.start_of(index, BOARD_SEED).unwrap().as_ref())
    }

    #[test]
    fn every_kind_of_activity_has_its_answer() {
        for (lesson, part, expected) in [
            ("lunch-rush", "lock/guess", "- **Yes**: They stay where they are."),
            ("lunch-rush", "predict/mark", "- **dev-control-plane**: No."),
            ("lunch-rush", "spread/splits", "## Answer\n\n- 2 · 2\n\n"),
            ("lunch-rush", "check/cards", "- **False**: A NoSchedule lock clears out"),
            ("lunch-rush", "key/place", "place banquet --pending"),
            ("signs", "wish/lands", "- **deli**: Yes."),
            ("key-is-not-a-sign", "key/share", "It ends as 2 · 2"),
            ("last-orders", "seconds/who", "- soup goes after 60 s."),
            ("last-orders", "roast/tune", "tolerationSeconds: 10\n+ "),
            ("last-orders", "roast/close", "kubectl taint"),
            ("last-orders", "ending/summary", "The lesson ends here."),
        ] {
            let notes = notes(lesson, part);
            assert!(notes.contains(expected), "{part}: {notes}");
        }
    }
}
