//! Unfinished work on a lesson part, an exam or a drill, in the form in which it is stored. `docs/formats.md`
//! describes it.

use super::save::Save;
use crate::{
    api::{Json, list, object},
    course::{Part, play::referee},
    kubectl::{Outcome, Shell},
    manifest::{self, Unusable},
    task,
};

const FORMAT: i64 = 1;
/// Only the end of a transcript is kept, so that it leaves room for saves in the browser's storage.
const MAX_TRANSCRIPT_BYTES: usize = 20_000;

pub fn write(mut attempt: Json) -> String {
    attempt.set("format", FORMAT);
    attempt.to_string()
}

pub fn read(text: &str) -> Result<Json, Unusable> {
    manifest::read_versioned(text, FORMAT)
}

/// A board as somebody left it.
#[derive(Clone)]
pub struct StoredBoard {
    pub save: Save,
    /// Oldest first.
    pub transcript: Vec<Outcome>,
}

impl StoredBoard {
    pub fn tree(&self) -> Json {
        task::block_on(self.writing())
    }

    /// `tree` as a task that the page can pause.
    pub async fn writing(&self) -> Json {
        let mut entries = Vec::new();
        let mut bytes = 0;
        for outcome in self.transcript.iter().rev() {
            let entry = write_outcome(outcome);
            bytes += entry.to_string().len();
            if bytes > MAX_TRANSCRIPT_BYTES {
                break;
            }
            entries.insert(0, entry);
        }
        let save = self.save.writing().await;
        object! {
            "save" => save,
            "transcript" => entries,
            "record" => referee::saved(&self.save.shell),
        }
    }

    /// `start` is the board as its lesson or exam sets it up, which has the checks and happenings.
    pub fn of(tree: &Json, start: &Shell) -> Option<StoredBoard> {
        task::block_on(StoredBoard::reading(tree, start))
    }

    /// `of` as a task that the page can pause.
    pub async fn reading(tree: &Json, start: &Shell) -> Option<StoredBoard> {
        let mut save = Save::reading(tree["save"].str()).await.ok()?;
        referee::restore(&mut save.shell, start, &tree["record"]);
        Some(StoredBoard { save, transcript: tree["transcript"].items().iter().map(read_outcome).collect() })
    }

    fn without_transcript(shell: &Shell) -> StoredBoard {
        StoredBoard { save: Save { shell: shell.clone(), view: Json::Null }, transcript: Vec::new() }
    }
}

fn write_outcome(outcome: &Outcome) -> Json {
    object! {
        "command" => &*outcome.command,
        "stdout" => &*outcome.stdout,
        "stderr" => &*outcome.stderr,
        "errorEnds" => outcome.error_ends.iter().map(|(out, error)| list![*out, *error]).collect::<Vec<_>>(),
        "exit" => outcome.exit,
        "hints" => outcome.hints.iter().map(|hint| Json::from(&**hint)).collect::<Vec<_>>(),
    }
}

fn read_outcome(entry: &Json) -> Outcome {
    let offsets = |pair: &Json| match pair.items() {
        [stdout, stderr, ..] => Some((stdout.count() as usize, stderr.count() as usize)),
        _ => None,
    };
    Outcome {
        command: entry["command"].str().into(),
        stdout: entry["stdout"].str().into(),
        stderr: entry["stderr"].str().into(),
        error_ends: entry["errorEnds"].items().iter().filter_map(offsets).collect(),
        exit: entry["exit"].count() as i32,
        hints: entry["hints"].items().iter().map(|hint| hint.str().into()).collect(),
        ..Outcome::default()
    }
}

/// Work on one part of a lesson.
#[derive(Clone, Default)]
pub struct PartAttempt {
    /// The part's start, if that was the learner's own board from the part before.
    pub own_start: Option<Shell>,
    pub board: Option<StoredBoard>,
    pub is_solved: bool,
    /// What has been marked or picked in a question. Each kind of question has its own form.
    pub guess: Json,
    /// The text in the editor of a fix-the-YAML task, if it differs from the file.
    pub edited: Option<String>,
}

impl PartAttempt {
    pub fn tree(&self) -> Json {
        object! {
            "start" => self.own_start.as_ref().map(|start| StoredBoard::without_transcript(start).tree()),
            "board" => self.board.as_ref().map(StoredBoard::tree),
            "solved" => self.is_solved,
            "guess" => &self.guess,
            "edited" => self.edited.clone(),
        }
    }

    /// `lesson_start` is the board that the lesson sets up for the part. The lesson may have been edited since the
    /// attempt was stored, so the learner's own start is kept only if the part still works on it.
    pub fn of(tree: &Json, part: &Part, lesson_start: &Shell) -> PartAttempt {
        let own_start = StoredBoard::of(&tree["start"], lesson_start).map(|board| board.save.shell);
        PartAttempt {
            own_start: own_start.filter(|start| part.works_on(start, lesson_start)),
            board: StoredBoard::of(&tree["board"], lesson_start),
            is_solved: tree["solved"].is_true(),
            guess: tree["guess"].clone(),
            edited: tree.get("edited").map(|text| text.str().into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::{
        BOARD_SEED, catalogue,
        play::{script, setup},
    };

    fn stored(shell: &Shell, start: &Shell) -> Shell {
        let board = StoredBoard::without_transcript(shell);
        StoredBoard::of(&read(&write(board.tree())).unwrap(), start).unwrap().save.shell
    }

    /// Goals can ask what was run, who was evicted and when, and what held all along; none of that is in the cluster.
    #[test]
    fn every_task_stands_the_same_after_a_reload_between_any_two_commands() {
        let mut tasks = 0;
        for lesson in catalogue::headings().iter().filter_map(|entry| catalogue::open(&entry.id)) {
            for (index, (_, part)) in lesson.parts().enumerate() {
                let Some(task) = part.task() else { continue };
                let start = lesson.start_of(index, BOARD_SEED).unwrap().unwrap();
                let mut shell = start.clone();
                for command in script::commands(&task.solution_for(&start).unwrap()) {
                    shell.run(&command.text(&shell.cluster));
                    let reloaded = stored(&shell, &start);
                    assert_eq!(task.judge(&reloaded, false), task.judge(&shell, false), "{} {}", lesson.id, part.id);
                    shell = reloaded;
                }
                setup::play(&mut shell, "", part.rest).unwrap();
                assert!(task.judge(&shell, part.rest).won, "{} {}", lesson.id, part.id);
                tasks += 1;
            }
        }
        assert!(tasks > 50, "{tasks}");
    }

    #[test]
    fn version_1_of_a_lesson_part_opens_whole() {
        let stored = manifest::read_json(include_str!("../../tests/fixtures/attempts-1.json")).unwrap();
        let tree = read(stored["local"]["lunch-rush/attempts/lessons/lunch-rush/lock/newcomers"].str()).unwrap();
        let lesson = catalogue::open("lunch-rush").unwrap();
        let index = lesson.part_at("lock/newcomers").unwrap();
        let start = lesson.start_of(index, BOARD_SEED).unwrap().unwrap();
        let board = PartAttempt::of(&tree, lesson.parts().nth(index).unwrap().1, &start).board.unwrap();
        assert_eq!(board.save.shell.cluster.node("dev-worker").unwrap().label("mine"), Some("yes"));
        assert_eq!(board.transcript[0].stdout, "node/dev-worker labeled\n");
    }

    #[test]
    fn newer_and_damaged_text_is_told_apart() {
        assert_eq!(read(r#"{"format":2}"#), Err(Unusable::Newer));
        assert_eq!(read(r#"{"format":1"#), Err(Unusable::Damaged));
    }
}
