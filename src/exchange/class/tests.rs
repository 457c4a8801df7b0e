//! An assignment, a learner's work and its code, on their way to the trainer.

use std::sync::Arc;

use super::{
    assignment::{Assignment, Followed},
    code::{self, Fault},
    hand_in::{HandIn, Outcome, Tally, Work},
    roster::{Intake, Roster},
    work_log::{Signature, WorkLog},
};
use crate::{
    course::catalogue,
    exchange::{
        link::{self, Shared},
        progress::Progress,
    },
    manifest::Unusable,
    service,
    text::Message,
};

const ASSIGNMENT: &str = include_str!("../../../tests/fixtures/assignment-1.json");
const WORK_LOG: &str = include_str!("../../../tests/fixtures/work-log-1.json");
const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-1.json");
const CODE: &str = include_str!("../../../tests/fixtures/hand-in-1.txt");
const CLASS: &str = include_str!("../../../tests/fixtures/class-1.json");

/// The hand-in of a learner who has the fixtures' progress and log, and took the exam before the log began.
pub fn hand_in() -> HandIn {
    let mut log = WorkLog::read(WORK_LOG).unwrap();
    let signature = log.sign(1_790_000_000, 1);
    let progress = Progress::read(PROGRESS).unwrap();
    let lessons = |id: &str| catalogue::open(id).map(Arc::new);
    let work = Work {
        progress: &progress,
        log: &log,
        levels: &Default::default(),
        lessons: &lessons,
        has_taken_exam: &|_| true,
    };
    work.hand_in(&Assignment::read(ASSIGNMENT).unwrap(), signature)
}

fn signed(learner: u64, at: u64, name: &str) -> String {
    let mut hand_in = code::find_all(CODE).remove(0).unwrap();
    hand_in.signature = Signature { learner, at, name: name.into() };
    code::write(&hand_in)
}

fn take_in(roster: &mut Roster, text: &str) -> Intake {
    let mut intake = Intake::default();
    roster.take_in(&Message::verbatim("chat"), text, &mut intake);
    intake
}

fn faults(text: &str) -> Vec<Option<Fault>> {
    code::find_all(text).into_iter().map(|code| code.err().map(|bad| bad.fault)).collect()
}

#[test]
fn version_1_of_each_format_opens_whole() {
    let assignment = Assignment::read(ASSIGNMENT).unwrap();
    assert_eq!(assignment.write(), ASSIGNMENT.trim());
    assert!(matches!(link::read(&assignment.link()), Ok(Shared::Assignment(sent)) if sent.id() == assignment.id()));
    let followed = include_str!("../../../tests/fixtures/assignments-1.json");
    assert_eq!(Followed::read(followed).unwrap().write(), followed.trim());
    assert_eq!(WorkLog::read(WORK_LOG).unwrap().write(), WORK_LOG.trim());
    assert_eq!(Roster::read(CLASS).unwrap().write(), CLASS.trim());

    let read = code::find_all(CODE).remove(0).unwrap();
    assert_eq!(code::write(&read), CODE.trim());
    assert_eq!((read.assignment, &*read.signature.name, &*read.title), (assignment.id(), "Zoë 李", "Day 1"));
    assert_eq!(read.items[2].outcomes, [Outcome::Wrong(vec![0, 0, 3]), Outcome::Right, Outcome::Open]);
    assert_eq!((read.items[4].score, read.items[0].seconds), (Some(340), 412));
}

#[test]
fn newer_and_damaged_text_is_told_apart() {
    assert_eq!(Roster::read(r#"{"format":2}"#).err(), Some(Unusable::Newer));
    assert_eq!(Roster::read(r#"{"format":1,"codes":["LUNCH1-00"]}"#).err(), Some(Unusable::Damaged));
    assert_eq!(WorkLog::read("{").err(), Some(Unusable::Damaged));
    assert_eq!(Assignment::read(&ASSIGNMENT.replace("\"rush\"", "\"sprint\"")).err(), Some(link::Fault::Newer));
    assert!(matches!(Assignment::read(r#"{"format":1}"#), Err(link::Fault::Refused(_))));
}

#[test]
fn work_from_before_the_log_is_finished_and_marked_as_unknown() {
    let items = hand_in().items;
    let Tally { right, answered, hints, solutions, unrecorded } = items[0].tally();
    assert_eq!((right, answered, hints, solutions), (1, 2, 2, 1));
    assert!(unrecorded > 0 && items[0].done > 0 && !items[0].is_finished());
    assert!(!items[1].is_begun());
    assert_eq!((items[2].done, items[2].total), (2, 3));
    assert!(items[3].is_finished() && items[3].tally() == Tally { unrecorded: 5, ..Tally::default() });
    assert!(items[4].is_finished());
}

#[test]
fn a_level_is_handed_in_with_its_stars_and_its_best_score() {
    let items = r#"[{"level":"pizza-oven"},{"level":"lights-out"},{"level":"from-a-later-version"}]"#;
    let assignment = Assignment::read(&format!(r#"{{"format":1,"items":{items}}}"#)).unwrap();
    let levels = service::Record::read(r#"{"format":1,"levels":{"pizza-oven":{"stars":2,"score":870}}}"#).unwrap();
    let (progress, log) = (Progress::default(), WorkLog::default());
    let work = Work { progress: &progress, log: &log, levels: &levels, lessons: &|_| None, has_taken_exam: &|_| false };
    let items = code::find_all(&code::write(&work.hand_in(&assignment, Signature::default()))).remove(0).unwrap().items;
    let read: Vec<_> = items.iter().map(|item| (item.is_finished(), item.stars(), item.score, item.total)).collect();
    assert_eq!(read, [(true, Some(2), Some(870), 1), (false, None, None, 1), (false, None, None, 0)]);
}

#[test]
fn the_log_keeps_first_answers_one_id_and_a_rising_time() {
    let mut log = WorkLog::read(WORK_LOG).unwrap();
    log.note_answer("drills/mixed/lunch", "1", true, &[]);
    assert_eq!(log.item("drills/mixed/lunch")["parts"]["1"].to_string(), r#"{"choices":[0,0,3],"right":false}"#);
    let (first, second) = (log.sign(1_800_000_000, 7), log.sign(5, 8));
    assert!(first.learner == second.learner && first.at < second.at);
    for seed in 0..500 {
        log.add_time(&format!("drills/rush/{seed}"), 1);
    }
    assert!(log.item("drills/rush/0").is_null() && log.item("drills/rush/499").is_map());
    assert!(log.item("lessons/lunch-rush").is_map());
}

#[test]
fn a_code_is_short_and_survives_what_chats_and_mail_do_to_it() {
    let hand_in = hand_in();
    let code = code::write(&hand_in);
    assert!(code.len() < 300, "{code}");
    let wrapped = |width: usize, between: &str| {
        code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
    };
    for text in [
        format!("[10:02] Ana: HERE IT IS: _*{code}*_. Thanks!\n[10:03] BO: LUNCH 12-1? LUNCH-RUSH is fun"),
        format!("> {}", wrapped(40, "\r\n> > ")),
        wrapped(3, "\u{200b} "),
        wrapped(75, "=\n"),
        wrapped(50, "\\n&gt; "),
        format!("`{}`,", code.replace('-', "\\\u{2011}")),
    ] {
        assert_eq!(code::find_all(&text), [Ok(hand_in.clone())], "{text}");
    }
}

#[test]
fn every_cut_and_every_changed_character_is_reported() {
    let code = CODE.trim();
    let data = "LUNCH1-".len()..code.len() - "-RUSH".len();
    for at in data.clone() {
        assert_eq!(faults(&format!("{}… Bo: OK\n{code}", &code[..at])), [Some(Fault::Cut), None], "{at}");
        assert_eq!(faults(&format!("{code} {}", &code[at..])), [None, Some(Fault::Cut)], "{at}");
        let other = if &code[at..=at] == "7" { "8" } else { "7" };
        for changed in [other, "", "?"] {
            assert_eq!(faults(&format!("{}{changed}{}", &code[..at], &code[at + 1..])), [Some(Fault::Damaged)], "{at}");
        }
    }
    assert_eq!(faults(&code.replace("LUNCH1", "LUNCH2")), [Some(Fault::Newer)]);
}

#[test]
fn a_later_hand_in_replaces_an_earlier_one_and_namesakes_stay_apart() {
    let mut roster = Roster::default();
    let chat = [signed(1, 20, "Ana"), signed(2, 10, "Ana"), signed(1, 10, "Ana"), signed(2, 30, "ana")].join("\nok\n");
    assert_eq!(take_in(&mut roster, &chat), Intake { added: 2, replaced: 1, known: 1, ..Intake::default() });
    let names: Vec<String> = roster.hand_ins(roster.shown).iter().map(|own| own.signature.name.clone()).collect();
    assert_eq!(names, ["Ana", "ana"]);
    assert_eq!(roster.titles(), [(roster.shown, "Day 1")]);
}

#[test]
fn a_bad_code_names_its_line_and_its_learner_unless_it_came_again() {
    let mut roster = Roster::default();
    let chat =
        format!("hello\n{}\n> {}…\n{}", &signed(1, 10, "Ana")[..60], &signed(2, 10, "Bo")[..60], signed(2, 10, "Bo"));
    let problems: Vec<String> = take_in(&mut roster, &chat).problems.iter().map(ToString::to_string).collect();
    assert_eq!(
        problems,
        ["chat, line 2: this code is cut short. It seems to be from Ana. Ask for it again, or for the file."]
    );
}

#[test]
fn the_roster_takes_an_assignment_and_refuses_a_progress_file() {
    let mut roster = Roster::default();
    assert!(take_in(&mut roster, PROGRESS).problems[0].to_string().contains("is a progress file"));
    assert!(take_in(&mut roster, "hello").problems[0].to_string().contains("has no code"));
    assert!(roster.titles().is_empty());
    let assignment = Assignment::read(ASSIGNMENT).unwrap();
    let intake = take_in(&mut roster, &format!("Do this: https://example.org/{}.\n{CODE}", assignment.link()));
    assert_eq!(intake, Intake { added: 1, assignments: 1, ..Intake::default() });
    assert_eq!(roster.assignment(assignment.id()).unwrap().carried().count(), 1);
}
