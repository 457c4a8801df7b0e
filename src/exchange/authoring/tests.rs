//! What an author does in a session becomes a lesson that passes the checker and can be won another way.

use super::*;
use crate::{
    api::{Effect, Taint, Toleration},
    board::Rule,
    course::{Activity, Custom, catalogue, grade::answers, kind_dev, presets, problems},
    exchange::import::{import, setting},
    paste::Source,
    session::Session,
    task::block_on,
    text::Vocabulary,
};

const REDACTED: Privacy = Privacy { redacts: true, has_neutral_names: false };
const SHOP: &str = "kubectl create deployment shop --image=nginx --replicas=2";

fn run(session: &mut Session, script: &str) {
    block_on(session.run(script)).ok();
}

fn after(script: &str) -> Session {
    let mut session = Session::new(kind_dev(BOARD_SEED));
    run(&mut session, script);
    session
}

fn record_with(session: &Session, start: usize, board: BoardSetup, privacy: Privacy) -> Recording {
    let moves = &session.moves()[start..];
    let shell = moves.first().map_or(session.shell(), |first| &first.before);
    block_on(Recording::of(shell, moves, board, privacy)).unwrap()
}

fn record(session: &Session, start: usize) -> Recording {
    record_with(session, start, BoardSetup::default(), REDACTED)
}

fn texts(recording: &Recording) -> Vec<String> {
    block_on(recording.offers()).unwrap().iter().map(|offer| offer.text.format(Vocabulary::Kitchen)).collect()
}

/// With every offer ticked.
fn task(recording: &Recording, texts: &StepTexts) -> NewStep {
    recording.task(texts, &Vec::from_iter(&block_on(recording.offers()).unwrap())).unwrap()
}

fn check(draft: &LessonDraft) -> Custom {
    let text = draft.text();
    assert_eq!(block_on(problems(&text)), [], "{text}");
    Custom::read(&text).unwrap()
}

fn checked(recording: &Recording) -> Custom {
    check(&LessonDraft::of_step(task(recording, &StepTexts::default())))
}

fn longest_line(text: &str) -> usize {
    text.lines().map(str::len).max().unwrap()
}

#[test]
fn any_way_to_the_goals_wins_and_a_short_cut_that_is_ruled_out_does_not() {
    let key = r#"kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"KEY","operator":"Exists"}]}}}}'"#;
    let taints = "kubectl taint nodes dev-worker dev-worker2 oven=big:NoSchedule";
    let recording = record(&after(&format!("{taints}\n{SHOP}\n{}", key.replace("KEY", "oven"))), 2);
    assert_eq!(texts(&recording)[..2], ["2 `shop` trays are running", "`shop` has a key for `oven=big:NoSchedule`"]);
    let text = checked(&recording).text;
    assert!(text.contains("- text: '`shop` has a ~key~ for `oven=big:NoSchedule`'"), "{text}");
    assert!(text.contains("Goal: 2 shop ~trays~ are running."), "{text}");
    let offers = block_on(recording.offers()).unwrap();
    let picked = Vec::from_iter(offers.iter().filter(|offer| offer.is_suggested || offer.breach.is_some()));
    let lesson = check(&LessonDraft::of_step(recording.task(&StepTexts::default(), &picked).unwrap())).lesson;
    let wins = |script: &str| {
        let mut shell = lesson.start_of(0, BOARD_SEED).unwrap().unwrap();
        setup::play(&mut shell, script, true).unwrap();
        lesson.steps[0].parts[0].task().unwrap().judge(&shell, true).won
    };
    assert!(wins(&key.replace("KEY", "")) && !wins("kubectl taint nodes dev-worker oven-") && !wins(""));
}

#[test]
fn the_luck_of_a_tie_is_not_offered() {
    let recording = record(&after("kubectl run tray --image=nginx"), 0);
    assert_eq!(
        texts(&recording).into_iter().filter(|text| text.contains("`tray`")).collect::<Vec<_>>(),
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
    let recording = record(&session, 1);
    assert_eq!(
        recording.script,
        format!("{SHOP}\nsleep 3\nkubectl label pod/@shop a=b\n! kubectl cordon dev-worker; cat nothing\n")
    );
    checked(&recording);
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
    let rack = Rack {
        tolerations: vec![Toleration::exists("on", Effect::NoExecute, Some(20))],
        taints: vec![Taint::new("a", "1", Effect::NoSchedule)],
        rules: vec![Rule::selector("pool", "no"), Rule::spread("rack")],
    };
    let recording = record_with(&session, 0, BoardSetup { rack: rack.clone(), ..BoardSetup::default() }, REDACTED);
    for goal in ["`a1` is cordoned", "6 `shop` trays are running, and not on `a1`"] {
        assert!(texts(&recording).contains(&goal.into()), "{goal}");
    }
    let title = "no: #1 \"ü\" {x}";
    let introduction = "  - yes\n\n\tkey: [\n---\nend ";
    let typed = StepTexts { title: title.into(), introduction: introduction.into(), ..StepTexts::default() };
    let Custom { lesson, text } = check(&LessonDraft::of_step(task(&recording, &typed)));
    let part = &lesson.steps[0].parts[0];
    assert_eq!(lesson.title.source(), title);
    assert_eq!(part.say.source(), introduction.trim());
    assert_eq!(part.rack(), Ok((rack.tolerations, rack.taints)));
    assert_eq!(part.rack_rules(), Ok(rack.rules));
    assert!(text.contains("place @shop a1\n") && longest_line(&text) < 200, "{text}");
}

#[test]
fn moves_that_reach_nothing_say_so() {
    let session = after("kubectl cordon dev-worker\nkubectl uncordon dev-worker");
    assert!(
        block_on(record(&session, 0).offers()).err().unwrap().to_string().contains("nothing that a goal could ask for")
    );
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
    let lesson = checked(&record(&session, 2));
    assert!(!lesson.text.contains("PRIVATE") && lesson.text.contains("--replicas=3"), "{}", lesson.text);
    assert!(
        block_on(private_parts(&session.moves()[2].before, &session.moves()[2..]))
            .unwrap()
            .to_string()
            .contains("in pod.yaml; values in your commands")
    );
    let whole = record_with(&session, 2, BoardSetup::default(), Privacy { redacts: false, ..REDACTED });
    assert!(whole.script.contains("TOKEN=PRIVATE"));
}

#[test]
fn a_goal_that_comes_true_by_itself_is_not_offered() {
    let recording = record(&after(&format!("{SHOP}\nkubectl label node dev-worker oven=big")), 1);
    let goals = block_on(recording.offers()).unwrap().into_iter().filter(|offer| offer.breach.is_none());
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
        let lesson = checked(&record(&after(&format!("{SHOP}\n{line}")), 1));
        assert!(!lesson.text.contains("PRIVATE"), "{line}: {}", lesson.text);
    }
    let harmless = "kubectl run a --image=a; kubectl cordon dev-worker";
    assert_eq!(record(&after(harmless), 0).script, format!("{harmless}\n"));
}

#[test]
fn the_default_hint_names_no_verb_that_the_author_did_not_run() {
    let scale = "kubectl scale deployment shop --replicas=3";
    let hint = |moves: &str| record(&after(&format!("{SHOP}\n{moves}")), 1).default_hint();
    assert_eq!(hint(scale).to_string(), "One way starts with `kubectl scale`.");
    assert_eq!(hint(&format!("kubectl set env deployment/shop A=private\n{scale}")), msg!("exercise-hint-why"));
}

fn placements(cluster: &Cluster) -> Vec<(String, Option<Text>)> {
    let pods = cluster.pods().filter(|pod| pod.is_active());
    let mut all: Vec<_> = pods.map(|pod| (solution::short_name(cluster, pod), pod.node.clone())).collect();
    all.sort();
    all
}

#[test]
fn every_preset_becomes_a_readable_scene_with_its_pods_where_they_were() {
    for preset in &presets::ALL {
        let session = Session::new(preset.shell(BOARD_SEED));
        let recording = record(&session, 0);
        let text = writing::yaml(&recording.scene.tree);
        assert_eq!(placements(&recording.start.cluster), placements(session.cluster()), "{text}");
        assert!(longest_line(&text) < 400, "{text}");
        assert!(!text.contains("state: |"), "{}: {text}", preset.id);
        let pools = |cluster: &Cluster| Vec::from_iter(cluster.pools().into_iter().map(|pool| (pool.name, pool.nodes)));
        assert_eq!(pools(&recording.start.cluster), pools(session.cluster()), "{text}");
        let is_scripted = text.contains("kubectl apply") || !session.cluster().pools().is_empty();
        assert!(is_scripted || preset.id == "pinned-volume", "{}: {text}", preset.id);
    }
}

#[test]
fn a_countdown_and_a_named_pod_keep_their_objects() {
    let mut session = after(&format!("{SHOP}; sleep 5\nnode-state dev-worker offline; sleep 100"));
    let pod = session.cluster().pods_on("dev-worker")[0].clone();
    run(&mut session, &format!("kubectl delete pod {} --force", pod.name()));
    let recording = record(&session, 2);
    assert!(recording.start.cluster.eviction_deadline(pod.key()).is_some());
    assert!(writing::yaml(&recording.scene.tree).contains("objects: |"));
    let mut session = after(&format!("{SHOP}; sleep 5\nkubectl cordon dev-worker"));
    let pod = session.cluster().pods_on("dev-worker")[0].clone();
    run(&mut session, &format!("kubectl delete pod {}", pod.name()));
    assert!(texts(&record(&session, 2)).contains(&"`dev-worker` is empty".into()));
    checked(&record(&session, 2));
}

#[test]
fn each_kind_of_prediction_holds_and_is_graded_by_the_engine() {
    let session = after(&format!("{SHOP}; sleep 5\nkubectl taint nodes dev-worker repair:NoExecute"));
    let recording = record(&session, 1);
    let mut draft = LessonDraft::default();
    for prediction in block_on(recording.predictions()).unwrap() {
        draft.add_step(recording.prediction(&StepTexts::default(), &prediction));
    }
    let lesson = check(&draft).lesson;
    assert_eq!(lesson.scenes.len(), 1);
    let key = |index: usize| {
        answers::answer_key(&lesson.start_of(index, BOARD_SEED).unwrap().unwrap(), &lesson.steps[index].parts[0])
            .unwrap()
    };
    let activity = |index: usize| lesson.steps[index].parts[0].activity.clone().unwrap();
    assert!(matches!((activity(0), activity(1)), (Activity::Mark(_), Activity::Lands(_))));
    assert_eq!(key(0), [0, 0, 1]);
    assert!(matches!((activity(2), activity(3)), (Activity::Evictions(_), Activity::Choose(_))));
    assert_eq!(key(2), [-1, 0]);
    assert_eq!(key(3), [0, 0, 1]);
}

fn imported_dump() -> (Session, BoardSetup) {
    let dump = Source::new("dump", include_str!("../../../tests/samples/get-all.json"));
    let shell = block_on(import(vec![dump], Vec::new(), &kind_dev(BOARD_SEED))).0.unwrap();
    let board = BoardSetup {
        rack: setting::rack(&shell.cluster),
        group_by: setting::domain_label(&shell.cluster),
        watched: None,
    };
    (Session::new(shell), board)
}

#[test]
fn an_exercise_from_a_dump_has_its_keys_and_signs_and_can_lose_its_names() {
    let (mut session, board) = imported_dump();
    let nodes: Vec<Text> = session.cluster().nodes().map(|node| node.name().clone()).collect();
    let toleration = r#"{"key":"dedicated","value":"gpu-workload"}"#;
    let patch = format!(r#"{{"spec":{{"template":{{"spec":{{"tolerations":[{toleration}]}}}}}}}}"#);
    run(&mut session, &format!("kubectl patch deploy inference -n ml -p '{patch}'"));

    let real = checked(&record_with(&session, 0, board.clone(), REDACTED));
    let part = &real.lesson.steps[0].parts[0];
    assert_eq!(
        (part.rack().unwrap().0, part.rack_rules().unwrap()),
        (board.rack.tolerations.clone(), board.rack.rules.clone())
    );

    let neutral = checked(&record_with(&session, 0, board, Privacy { has_neutral_names: true, ..REDACTED }));
    for name in nodes.iter().map(|name| &**name).chain(["inference", "dedicated", "do-not-echo"]) {
        assert!(!neutral.text.contains(name), "{name} is in {}", neutral.text);
    }
    // The key on the rack still fits the cluster's lock, and the pod's own key still nearly does.
    let start = neutral.lesson.start_of(0, BOARD_SEED).unwrap().unwrap().cluster;
    let (tolerations, taints) = neutral.lesson.steps[0].parts[0].rack().unwrap();
    assert!(start.nodes().any(|node| node.taints.contains(&taints[0])) && tolerations[0].tolerates(&taints[0]));
    let waiting = start.pods().find(|pod| pod.is_waiting()).unwrap();
    let nearly = Some(Text::from(taints[0].value.replace('-', "_")));
    assert!(waiting.spec.tolerations.iter().any(|own| own.value == nearly), "{}", neutral.text);
}

#[test]
fn a_pending_pod_can_be_asked_about_with_no_move_and_does_not_show_the_answer() {
    let bare = after("kubectl cordon dev-worker dev-worker2\nkubectl run tray --image=nginx");
    for (session, pod) in [(imported_dump().0, "inference"), (bare, "tray")] {
        let recording = record(&session, session.moves().len());
        let predictions = block_on(recording.predictions()).unwrap();
        assert_eq!(predictions[0].question.to_string(), format!("Mark every node where `{pod}` can land."));
        let lesson = check(&LessonDraft::of_step(recording.prediction(&StepTexts::default(), &predictions[0]))).lesson;
        assert!(lesson.start_of(0, BOARD_SEED).unwrap().unwrap().cluster.pods().all(|pod| !pod.is_stuck()));
    }
}

#[test]
fn a_draft_is_edited_reordered_stored_and_opened_again() {
    let mut draft = LessonDraft::default();
    draft.add_step(task(&record(&after("kubectl cordon dev-worker"), 0), &StepTexts::default()));
    draft.add_step(task(&record(&after("use-version 1.31\nkubectl run tray --image=nginx"), 1), &StepTexts::default()));
    draft.add_text_step();
    draft.set(&LessonDraft::title_of_step(2), "null");
    draft.set(&draft.fields_of_step(2)[0][0], "Two lines,\nand 日本語");
    draft.swap_steps(0, 2);
    let stored = LessonDraft::read(&draft.stored()).unwrap();
    assert_eq!(stored.text(), draft.text());

    let Custom { lesson, text } = check(&stored);
    assert_eq!(lesson.steps[0].title().to_string(), "null");
    assert_eq!(lesson.steps[0].parts[0].say.source(), "Two lines,\nand 日本語");
    assert_eq!(lesson.start_of(1, BOARD_SEED).unwrap().unwrap().cluster.kubernetes().minor_name(), "1.31");
    let mut again = LessonDraft::read(&text).unwrap();
    assert_eq!(again.text(), *text);
    again.remove_step(1);
    assert_eq!(check(&again).lesson.scenes.len(), 1);
}

#[test]
fn a_lesson_that_was_written_by_hand_loses_nothing_in_the_builder() {
    let released = include_str!("../../../tests/fixtures/lesson-2.yaml");
    for text in [released, include_str!("../../../public/lessons/last-orders.yaml")] {
        let draft = LessonDraft::read(text).unwrap();
        assert_eq!(LessonDraft::read(&draft.text()).unwrap(), draft);
    }
    let lesson = crate::course::Lesson::read(
        &LessonDraft::read(include_str!("../../../public/lessons/signs.yaml")).unwrap().text(),
    );
    assert_eq!(lesson.unwrap().part_ids(), catalogue::open("signs").unwrap().part_ids());
}

#[test]
fn a_scene_keeps_its_node_pools_and_can_lose_their_names() {
    let session = after(
        "node-pool acme --min 1 --max 3 --cpu 4 --memory 8Gi --max-pods 20 --member-label squad=Acme \
         --label owner=globex --untagged-taint initech:NoSchedule --boot-seconds 30 --restore-taints
         kubectl cordon dev-worker",
    );
    let start = |lesson: &Custom| lesson.lesson.start_of(0, BOARD_SEED).unwrap().unwrap().cluster;
    let real = checked(&record(&session, 1));
    assert_eq!(start(&real).node_group("acme"), session.cluster().node_group("acme"));
    assert!(longest_line(&real.text) < 400, "{}", real.text);

    let privacy = Privacy { has_neutral_names: true, ..REDACTED };
    let neutral = checked(&record_with(&session, 1, BoardSetup::default(), privacy));
    for name in ["acme", "globex", "initech"] {
        assert!(!neutral.text.to_lowercase().contains(name), "{name} is in {}", neutral.text);
    }
    assert_eq!(start(&neutral).pools()[0].nodes.len(), 1);
    assert_eq!(start(&neutral).nodes().count(), session.cluster().nodes().count());
}
