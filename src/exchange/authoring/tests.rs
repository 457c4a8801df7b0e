//! What an author does in a session becomes a lesson that passes the checker and can be won another way.

use super::*;
use crate::{
    api::{Effect, Taint, Toleration},
    course::{BOARD_SEED, Custom, kind_dev, presets, problems},
    session::Session,
    task::block_on,
    text::{Authored, Vocabulary},
};

const SHOP: &str = "kubectl create deployment shop --image=nginx --replicas=2";

fn run(session: &mut Session, script: &str) {
    block_on(session.run(script)).ok();
}

fn after(script: &str) -> Session {
    let mut session = Session::new(kind_dev(BOARD_SEED));
    run(&mut session, script);
    session
}

fn draft(session: &Session, start: usize) -> Result<Draft, Message> {
    block_on(Draft::of(&session.moves()[start..], session.shell(), None, true))
}

fn texts(draft: &Draft) -> Vec<String> {
    draft.offers.iter().map(|offer| offer.text.format(Vocabulary::Kitchen)).collect()
}

/// With every offer ticked.
fn checked(draft: &Draft, form: ExerciseForm) -> Custom {
    let text = draft.lesson(&ExerciseForm { picked: vec![true; draft.offers.len()], ..form }).unwrap();
    assert_eq!(block_on(problems(&text)), [], "{text}");
    Custom::read(&text).unwrap()
}

#[test]
fn any_way_to_the_goals_wins_and_a_short_cut_that_is_ruled_out_does_not() {
    let key = r#"kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"KEY","operator":"Exists"}]}}}}'"#;
    let taints = "kubectl taint nodes dev-worker dev-worker2 oven=big:NoSchedule";
    let draft = draft(&after(&format!("{taints}\n{SHOP}\n{}", key.replace("KEY", "oven"))), 2).unwrap();
    assert_eq!(texts(&draft)[..2], ["2 `shop` trays are running", "`shop` has a key for `oven=big:NoSchedule`"]);
    let text = checked(&draft, ExerciseForm::default()).text;
    assert!(text.contains(r#"- text: "`shop` has a ~key~ for `oven=big:NoSchedule`""#), "{text}");
    assert!(text.contains("Goal: 2 shop ~trays~ are running."), "{text}");
    let picked = draft.offers.iter().map(|offer| offer.is_suggested || offer.breach.is_some()).collect();
    let lesson =
        Custom::read(&draft.lesson(&ExerciseForm { picked, ..ExerciseForm::default() }).unwrap()).unwrap().lesson;
    let wins = |script: &str| {
        let mut shell = lesson.start_of(0, BOARD_SEED).unwrap().unwrap();
        setup::play(&mut shell, script, true).unwrap();
        lesson.steps[0].parts[0].task().unwrap().judge(&shell, true).won
    };
    assert!(wins(&key.replace("KEY", "")) && !wins("kubectl taint nodes dev-worker oven-") && !wins(""));
}

#[test]
fn the_luck_of_a_tie_is_not_offered() {
    let draft = draft(&after("kubectl run tray --image=nginx"), 0).unwrap();
    assert_eq!(
        texts(&draft).into_iter().filter(|text| text.contains("`tray`")).collect::<Vec<_>>(),
        ["`tray` is running"]
    );
}

#[test]
fn the_solution_has_the_waits_and_failures_but_nothing_that_was_undone_or_only_looked() {
    let mut session = after(&format!("kubectl run bare --image=nginx\n{SHOP}\nkubectl cordon dev-worker2"));
    session.undo();
    block_on(session.tick(3)).unwrap();
    let pod = session.cluster().pods().find(|pod| pod.name().starts_with("shop")).unwrap().name().clone();
    run(
        &mut session,
        &format!("kubectl get pods\nkubectl label pod/{pod} a=b\nkubectl cordon dev-worker; cat nothing"),
    );
    let draft = draft(&session, 1).unwrap();
    assert_eq!(
        draft.solution,
        format!("{SHOP}\nsleep 3\nkubectl label pod/@shop a=b\n! kubectl cordon dev-worker; cat nothing\n")
    );
    checked(&draft, ExerciseForm::default());
}

#[test]
fn moves_that_the_timeline_went_back_over_are_left_out() {
    let mut session = after(&format!("{SHOP}\nkubectl cordon dev-worker"));
    session.travel(1);
    run(&mut session, "kubectl cordon dev-worker2");
    let commands: Vec<String> = session.moves().iter().map(|one| one.command.to_string()).collect();
    assert_eq!(commands, [SHOP, "kubectl cordon dev-worker2"]);
    session.replace(kind_dev(1), crate::text::Message::verbatim("Opened another"));
    assert!(session.moves().is_empty());
}

#[test]
fn a_drain_in_a_preset_holds_with_whatever_the_author_types() {
    let mut session = Session::new(presets::find("three-zones").unwrap().shell(BOARD_SEED));
    run(&mut session, "kubectl drain a1 --ignore-daemonsets --force");
    let draft = draft(&session, 0).unwrap();
    for goal in ["`a1` is cordoned", "6 `shop` trays are running, and not on `a1`"] {
        assert!(texts(&draft).contains(&goal.into()), "{goal}");
    }
    let title = "no: #1 \"ü\" {x}";
    let task = "  - yes\n\n\tkey: [\n---\nend ";
    let tolerations = vec![Toleration::exists("on", Effect::NoExecute, Some(20))];
    let taints = vec![Taint::new("a", "1", Effect::NoSchedule)];
    let form = ExerciseForm {
        title: title.into(),
        task: task.into(),
        tolerations: tolerations.clone(),
        taints: taints.clone(),
        ..ExerciseForm::default()
    };
    let lesson = checked(&draft, form).lesson;
    let part = &lesson.steps[0].parts[0];
    assert_eq!(lesson.title.source(), title);
    assert_eq!(part.say.source(), task.trim());
    assert_eq!(part.rack(), Ok((tolerations, taints)));
}

#[test]
fn moves_that_reach_nothing_say_so() {
    let session = after("kubectl cordon dev-worker\nkubectl uncordon dev-worker");
    assert!(draft(&session, 0).err().unwrap().to_string().contains("nothing that a goal could ask for"));
}

#[test]
fn private_values_stay_out_of_the_start_the_files_and_the_solution() {
    let pod =
        "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: b, args: [PRIVATE]}]}}";
    let plain_pod = "{apiVersion: v1, kind: Pod, metadata: {name: c}, spec: {containers: [{name: a, image: b}]}}";
    let session = after(&format!(
        "{SHOP}; sleep 5
echo '{pod}' > pod.yaml
kubectl apply -f pod.yaml
kubectl set env deploy/shop TOKEN=PRIVATE
kubectl annotate node dev-worker note=PRIVATE
kubectl create secret generic till --from-literal=pin=PRIVATE; kubectl run b --image=b -- PRIVATE
kubectl apply -f - <<EOF
# PRIVATE
{plain_pod}
EOF
echo PRIVATE > notes.txt
kubectl scale deploy shop --replicas=3"
    ));
    let lesson = checked(&draft(&session, 2).unwrap(), ExerciseForm::default());
    assert!(!lesson.text.contains("PRIVATE") && lesson.text.contains("--replicas=3"), "{}", lesson.text);
    assert!(private_parts(&session.moves()[2..]).unwrap().to_string().contains("in pod.yaml; values in your commands"));
    let whole = block_on(Draft::of(&session.moves()[2..], session.shell(), None, false)).unwrap();
    assert!(whole.solution.contains("TOKEN=PRIVATE"));
}

#[test]
fn a_goal_that_comes_true_by_itself_is_not_offered() {
    let draft = draft(&after(&format!("{SHOP}\nkubectl label node dev-worker oven=big")), 1).unwrap();
    let goals = draft.offers.iter().filter(|offer| offer.breach.is_none());
    let goals: Vec<String> = goals.map(|goal| goal.text.to_string()).collect();
    assert_eq!(goals, ["`dev-worker` has the label `oven=big`"]);
}

#[test]
fn private_text_that_leaves_no_trace_stays_out_of_the_solution() {
    for line in [
        "kubectl set env deploy/shop -e B=PRIVATE; kubectl scale deploy shop --replicas=3; sleep 60",
        "kubectl scale deploy shop --replicas=3 # password PRIVATE",
        "kubectl get pods --token=PRIVATE; kubectl scale deploy shop --replicas=3",
        "kubectl scale deploy shop --replicas=3 || kubectl run a --image=a -- PRIVATE",
        "kubectl run a --image=a -- PRIVATE && kubectl delete pod a && kubectl scale deploy shop --replicas=3",
        "echo PRIVATE; kubectl scale deploy shop --replicas=3",
    ] {
        let lesson = checked(&draft(&after(&format!("{SHOP}\n{line}")), 1).unwrap(), ExerciseForm::default());
        assert!(!lesson.text.contains("PRIVATE"), "{line}: {}", lesson.text);
    }
    let harmless = "kubectl run a --image=a; kubectl cordon dev-worker";
    assert_eq!(draft(&after(harmless), 0).unwrap().solution, format!("{harmless}\n"));
}

#[test]
fn the_default_hint_names_no_verb_that_the_author_did_not_run() {
    let scale = "kubectl scale deployment shop --replicas=3";
    let hint = |moves: &str| draft(&after(&format!("{SHOP}\n{moves}")), 1).unwrap().default_hint();
    assert_eq!(hint(scale).to_string(), "One way starts with `kubectl scale`.");
    assert_eq!(hint(&format!("kubectl set env deployment/shop A=private\n{scale}")), msg!("exercise-hint-why"));
}
