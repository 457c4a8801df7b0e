//! Lessons hold, and the checker finds each kind of fault in one that does not.

use std::{fs, path::Path};

use crate::support::{judge_all, same};

fn problems(text: &str) -> Vec<String> {
    lunch_rush::check_lesson(text).iter().map(ToString::to_string).collect()
}

/// The example in the manual, which is so kept true.
fn example() -> &'static str {
    let (_, rest) = include_str!("../../docs/lessons.md").split_once("```yaml\n").unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn every_lesson_holds() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("public/lessons")).unwrap();
    let lessons = files.map(|file| file.unwrap().path()).map(|path| (path.display().to_string(), path));
    judge_all(lessons, |path| same("problems", Vec::new(), problems(&fs::read_to_string(path).unwrap())));
}

#[test]
fn a_lesson_of_format_1_holds_however_it_was_saved() {
    let pinned = include_str!("../fixtures/lesson-1.yaml");
    let spellings = [
        ("the fixture", pinned.to_string()),
        ("the manual's example", example().to_string()),
        ("as Windows saves it", format!("\u{feff}{}", pinned.replace('\n', "\r\n"))),
    ];
    judge_all(spellings, |text| same("problems", Vec::new(), problems(&text)));
}

#[test]
fn each_fault_is_named() {
    let pinned = include_str!("../fixtures/lesson-1.yaml");
    let faults = [
        ("format: 1", "format: 2", "from a newer Lunch Rush"),
        ("minutes: 2", "minuets: 2", "line 5: unknown field `minuets`"),
        ("minutes: 2", "minutes: [", "line "),
        ("scene: busy\n", "scene: idle\n", "lock/evict: there is no scene \"idle\""),
        ("from: kind-dev", "from: busy", "builds on itself"),
        ("[[lock]]", "[[padlock]]", "[[padlock]] is not in the glossary"),
        ("locks: [\"repair:NoExecute\"]", "locks: [\"repair:Never\"]", "invalid taint effect: Never"),
        (
            "create deployment shop --image=nginx --replicas=2",
            "taint nodes dev-worker repair:NoExecute",
            "is met before",
        ),
        ("solution: kubectl taint nodes dev-worker ", "solution: kubectl taint nodes dev-worker2 ", "does not meet"),
        ("solution: kubectl taint", "solution: kubectl tint", "unknown command \"tint\""),
        ("hint: It is on the rack.", "hint: \"\"", "a task needs a goal and a hint"),
        ("id: back", "id: evict", "this id is used twice"),
        ("on: dev-worker2, exactly: 2", "on: dev-worker2, exactly: 3", "0 options come true"),
        ("pod: tray", "pod: soup", "no pod named \"soup\" is waiting"),
        ("{name: tray, state: running}", "{name: tray, on: dev-worker}", "depends on how a tie falls"),
    ];
    judge_all(faults.map(|fault| (fault.1, fault)), |(sound, faulty, expected)| {
        let found = problems(&pinned.replacen(sound, faulty, 1));
        if found.iter().any(|problem| problem.contains(expected)) { Ok(()) } else { Err(format!("{found:?}")) }
    });
}
