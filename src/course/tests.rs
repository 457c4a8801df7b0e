//! Tests of the grading, on a fixture lesson. The lint only requires that answers exist; these check their values.

use super::{
    Activity, BOARD_SEED, Lesson, Part,
    format::markup,
    grade::{answers, debrief::Debrief, distributions},
};
use crate::{
    kubectl::Shell,
    task::{self, budget},
    text::{Message, Vocabulary},
};

fn kitchen(message: &Message) -> String {
    message.format(Vocabulary::Kitchen)
}

fn start_of(id: &str) -> (Part, Shell) {
    let lesson = Lesson::read(include_str!("../../tests/fixtures/lesson-2.yaml")).unwrap();
    let (index, (_, part)) = lesson.parts().enumerate().find(|(_, (_, part))| part.id == id).unwrap();
    (part.clone(), lesson.start_of(index, BOARD_SEED).unwrap().unwrap())
}

#[test]
fn a_lessons_own_translation_follows_the_language_and_the_vocabulary() {
    use crate::text::{Message, Vocabulary, set_language};

    let lesson = super::Lesson::read(include_str!("../../tests/fixtures/lesson-translated.yaml")).unwrap();
    let title = lesson.steps[0].title();
    let say = Message::from(&super::format::markup::without_tips(&lesson.steps[0].parts[0].say));
    set_language("ja", "-kitchen-taint = 錠前\n-kubernetes-taint = taint\n".into());
    assert_eq!([title.format(Vocabulary::Kitchen), title.to_string()], ["お店を閉める", "ノードを閉める"]);
    assert!(say.to_string().starts_with("dev-workerにtaint`repair`を"), "{say}");
    assert_eq!(lesson.title().to_string(), "Repairs");
    set_language("en", String::new());
    assert_eq!(title.to_string(), "Close the node");
}

#[test]
fn every_outcome_that_a_tie_allows_is_right() {
    let cases: [(&str, &[i64]); 4] =
        [("lands", &[1, 1, 0]), ("tie", &[1, 1, 0]), ("share", &[2, 1, 1, 2]), ("splits", &[1, 1, 1, 1])];
    for (id, expected) in cases {
        let (part, shell) = start_of(id);
        assert_eq!(answers::answer_key(&shell, &part).unwrap(), expected, "{id}");
    }
}

#[test]
fn a_wrong_share_gets_its_own_reason() {
    let cluster = start_of("share").1.cluster;
    for (guess, reason) in [([3, 0, 0], "the best score"), ([1, 1, 1], "oven refuses"), ([1, 1, 0], "Every tray finds")]
    {
        let (is_right, why) = distributions::judge_share(&cluster, None, &guess).unwrap();
        assert!(!is_right && kitchen(&why).contains(reason), "{guess:?}: {why}");
    }
}

#[test]
fn evictions_are_timed_from_the_reveal() {
    let (Part { activity: Some(Activity::Evictions(question)), .. }, shell) = start_of("when") else { panic!() };
    let fates = answers::fates(&shell, &question, true).unwrap();
    assert_eq!((fates[0].after, fates[1].after), (Some(60), None));
    for shop in &fates[2..] {
        assert_eq!(shop.after, (shop.node.as_deref() == Some("a")).then_some(0));
    }
}

#[test]
fn a_wrong_time_gets_the_true_time_as_feedback() {
    let (Part { activity: Some(Activity::Evictions(question)), .. }, shell) = start_of("when") else { panic!() };
    let fates = answers::fates(&shell, &question, true).unwrap();
    let offered = answers::times_on_offer(&question, &fates);
    assert!(offered[0] == 0 && offered.contains(&60) && offered.is_sorted_by(|one, next| one < next));
    let mut times: Vec<_> = fates.iter().map(|outcome| outcome.after).collect();
    assert!(answers::judge_times(&shell, &question, true, &times).0);
    times[0] = None;
    let (is_right, said) = answers::judge_times(&shell, &question, true, &times);
    assert!(!is_right && kitchen(&said).contains("goes after 60 s"), "{said}");
}

#[test]
fn ticked_answers_get_their_first_mistake_as_feedback() {
    let judged = [("a", true), ("b", false)].map(|(subject, allowed)| answers::Judged {
        subject,
        allowed,
        why: Message::verbatim("So."),
    });
    for (ticked, is_right, said) in [
        ([true, false], true, "Allowed: a."),
        ([true, true], false, "b is ruled out. So."),
        ([false, true], false, "a is allowed. So."),
    ] {
        let (verdict, feedback) = answers::compare(&judged, &ticked, |name| Message::verbatim(name));
        assert_eq!((verdict, &*kitchen(&feedback)), (is_right, said));
    }
}

#[test]
fn a_faulty_toleration_is_reported_on_its_own_line() {
    let text = "format: 2\nid: a\ntitle: A\nsummary: A\nminutes: 1\ncheckedWith: v1.34.3\nsteps:\n- id: a\n  title: A\n  \
                parts:\n  - id: a\n    say: A\n    locks: ['a:NoSchedule']\n    keys: [{kye: a}]";
    let found = Message::lines(task::block_on(super::problems(text))).to_string();
    assert!(found.starts_with("line 14: a/a: a toleration has no field"), "{found}");
}

#[test]
fn a_happening_plays_inside_a_sleep_as_often_as_it_is_armed() {
    let mut shell = start_of("ghost").1;
    let mut taint_after = |script: &str| {
        shell.run(script);
        shell.cluster.node("a").unwrap().taints.first().map(ToString::to_string)
    };
    assert_eq!(taint_after("kubectl taint nodes a ghost-; sleep 19"), None);
    assert_eq!(taint_after("sleep 500").unwrap(), "ghost=1:NoSchedule");
    assert_eq!(taint_after("kubectl taint nodes a ghost-; sleep 20").unwrap(), "ghost=2:NoSchedule");
}

#[test]
fn a_win_that_will_not_last_is_none() {
    let (part, mut shell) = start_of("ghost");
    shell.run("kubectl get pods\nkubectl taint nodes a ghost-");
    let standing = part.task().unwrap().judge(&shell, true);
    assert!(standing.holds_for_now() && !standing.won);
    let (is_mistake, remark) = part.task().unwrap().remark(&standing, &shell).unwrap();
    assert!(!is_mistake && kitchen(&remark).contains("will not last"), "{remark}");
}

#[test]
fn the_debrief_has_the_learners_own_evictions_and_downtime() {
    let (part, start) = start_of("clear");
    let mut own = start.clone();
    own.run("kubectl taint nodes a b repair:NoExecute\nsleep 40\nkubectl taint nodes b repair-");
    let Debrief { rows, departures } = Debrief::of(part.task().unwrap(), &start, &own, true);
    let rows: Vec<_> = rows.iter().map(|row| row.each_ref().map(kitchen)).collect();
    assert_eq!(rows[0], ["Trays evicted", "4", "2"]);
    assert_eq!(rows[2], ["shop: fewest ready", "0 of 4", "3 of 4"]);
    assert_eq!(rows[4], ["shop: down", "43 s", "0 s"]);
    assert!(kitchen(&departures[0]).ends_with("no key for repair:NoExecute."), "{departures:?}");
}

#[test]
fn a_board_that_has_strayed_is_not_carried_on() {
    let (part, authors) = start_of("share");
    let mut strayed = authors.clone();
    strayed.run("kubectl cordon b");
    assert!(part.carry_on(authors.clone(), &authors).is_some() && part.carry_on(strayed, &authors).is_none());
}

#[test]
fn the_lint_pauses_and_its_budget_does_not_limit_other_work() {
    let endless = "format: 2\nid: a\ntitle: A\nsummary: A\nminutes: 1\ncheckedWith: v1.34.3\n\
                   scenes: {a: {happenings: [{times: 4000000000, script: ls}], rest: false}}\n\
                   steps: [{id: a, title: A, parts: [{id: a, scene: a, say: A, do: {watch: {script: SLEEPS}}}]}]";
    let endless = endless.replace("SLEEPS", &format!("{:?}", "sleep 5\n".repeat(5000)));
    let mut work = std::pin::pin!(super::problems(&endless));
    let mut pauses = 0;
    let found = loop {
        if let Ok(found) = task::advance(work.as_mut()) {
            break Message::lines(found).to_string();
        }
        pauses += 1;
        budget::spend(usize::MAX);
        assert!(!budget::is_spent());
    };
    assert!(pauses > 100 && found.contains("limit of work"), "{pauses}: {found:?}");
}

#[test]
fn a_term_without_its_tip_still_switches() {
    let text = markup::without_tips(&"A [[bare tray]] has no [[owner]] and no [[key]]; lock it out [[".into());
    assert_eq!(text.format(Vocabulary::Kitchen), "A bare tray has no owner and no key; lock it out [[");
    assert_eq!(text.format(Vocabulary::Kubernetes), "A bare pod has no owner and no toleration; lock it out [[");
}

#[test]
fn a_list_needs_no_blank_line_before_it() {
    use markup::{parse, spans};
    let list = markup::Block::List(vec![spans("one"), spans("two more")]);
    assert_eq!(parse("Ask:\n- one\n* two\nmore"), [markup::Block::Paragraph(spans("Ask:")), list]);
    assert_eq!(parse("Do:\n1. this\n2. that").len(), 3);
    assert_eq!(parse("The skew is\n2. That is too much.").len(), 1);
}

#[test]
fn code_in_bold_is_code_and_plain_text_has_no_markup() {
    use markup::Span;
    let spans = markup::spans("**`kubectl edit` does not block.**");
    assert_eq!(spans[1..3], [Span::Code("kubectl edit".into()), Span::Strong(" does not block.".into())]);

    let text = markup::plain(&"Is **`a[*]` a [[bare tray]]** on a ~stall~? See [`b`](https://b.example).".into());
    assert_eq!(text.format(Vocabulary::Kubernetes), "Is a[*] a bare pod on a node? See b.");
}
