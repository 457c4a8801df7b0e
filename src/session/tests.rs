use super::Session;
use crate::{
    course::kind_dev,
    task,
    text::{Message, msg},
};

#[test]
fn the_news_of_many_taints_still_tells_of_the_evictions() {
    let mut session = Session::new(kind_dev(0));
    let node = |n| format!("echo '{{apiVersion: v1, kind: Node, metadata: {{name: a{n}}}}}' | k apply -f -\n");
    let scene = (0..6).map(node).collect::<String>() + "k create deploy shop --image=nginx --replicas=4; sleep 5";
    task::block_on(session.run(&scene)).unwrap();
    let news = task::block_on(session.run("k taint nodes --all closed:NoExecute")).unwrap().to_string();
    let start = "a0, a1, a2 and 6 more have a new taint, closed:NoExecute. 4 pods had to go";
    assert!(news.starts_with(start), "{news}");
}

#[test]
fn going_back_in_time_keeps_the_files_and_the_later_work() {
    let mut session = Session::new(kind_dev(0));
    task::block_on(session.run("k run soup --image=nginx\necho mine > notes\nk run tea --image=nginx")).unwrap();
    session.travel(0);
    assert_eq!(session.cluster().pods().count(), 0);
    assert_eq!(session.shell().files.names().collect::<Vec<_>>(), ["notes"]);
    assert_eq!(session.latest().cluster.pods().count(), 2);
    assert!(session.displaced().is_none());

    task::block_on(session.run("k run pie --image=nginx")).unwrap();
    assert_eq!(session.latest().cluster.pods().count(), 1);
    assert_eq!(session.displaced().unwrap().shell.cluster.pods().count(), 2);
}

#[test]
fn the_news_fits_what_happened() {
    let mut session = Session::new(kind_dev(0));
    let mut report = |script: &str| task::block_on(session.run(script)).unwrap().to_string();
    report("k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5; k uncordon dev-worker2");
    let drained = report("k drain dev-worker");
    assert!(drained.contains("2 pods had to go") && !drained.contains("stay"), "{drained}");
    assert!(report("node-state dev-worker2 offline").starts_with("dev-worker2 went offline."));
}

#[test]
fn a_drain_that_had_to_retry_ends_with_drained() {
    let mut shell = kind_dev(0);
    shell.run("k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5; k uncordon dev-worker2");
    let drain = shell.run("k create pdb shop --selector=app=shop --min-available=1; k drain dev-worker").remove(0);
    let printed = drain.printed();
    assert!(drain.stderr.contains("will retry"), "{drain:?}");
    assert!(printed.last().unwrap().1.ends_with("node/dev-worker drained\n"), "{printed:?}");
}

#[test]
fn a_drain_that_fails_says_so_beside_what_it_did() {
    let mut session = Session::new(kind_dev(0));
    let scene = "k cordon dev-worker2; k create deploy shop --image=nginx --replicas=2; sleep 5\n\
                 k create pdb shop --selector=app=shop --min-available=2";
    task::block_on(session.run(scene)).unwrap();
    let report = task::block_on(session.run("k drain dev-worker")).unwrap_err().to_string();
    assert!(
        report.contains("The budget shop does not let") && report.contains("dev-worker has a new taint"),
        "{report}"
    );
    assert!(!report.contains("will retry"), "{report}");
}

#[test]
fn a_scene_stays_private_through_commands_and_undo_and_no_other_becomes_so() {
    let mut session = Session::new(kind_dev(0));
    session.replace(kind_dev(1), Message::verbatim("Opened a paste"));
    session.mark_private();
    task::block_on(session.run("kubectl run soup --image=nginx")).unwrap();
    session.replace(kind_dev(2), msg!("step-reset"));
    let mut seen = vec![session.is_private()];
    while session.undo().is_some() {
        seen.push(session.is_private());
    }
    assert_eq!(seen, [false, true, true, false]);
    session.replace(kind_dev(3), msg!("step-reset"));
    assert!(!session.is_private());
}
