//! Links open as they were made, and each way of spoiling one gets its own message.

use super::{channels::Reach, *};
use crate::{
    api::{Json, object},
    course::{BOARD_SEED, kind_dev, presets},
    kubectl::Shell,
    task::block_on,
};

const LESSON: &str = include_str!("../../../tests/fixtures/lesson-1.yaml");

fn scene_link(save: &str) -> String {
    block_on(super::scene_link(save))
}

fn shareable(save: &Save, redacts: bool) -> String {
    block_on(redacted::shareable(save, redacts))
}

fn private_parts(shell: &Shell) -> Option<Message> {
    block_on(redacted::private_parts(shell))
}

fn pinned(kind: &str) -> String {
    let links: Json = serde_json::from_str(include_str!("../../../tests/fixtures/links-1.json")).unwrap();
    links[kind].str().into()
}

fn scene(link: &str) -> Save {
    let Ok(Shared::Scene(save)) = read(link) else { panic!("{:?}", read(link).err()) };
    *save
}

fn after(script: &str) -> Save {
    let mut shell = kind_dev(BOARD_SEED);
    assert!(shell.run(script).iter().all(|outcome| outcome.exit == 0));
    Save { shell, view: object! { "speed" => 10, "drafts" => object! { "prompt" => "half typed" } } }
}

#[test]
fn version_1_opens() {
    let save = scene(&pinned("scene"));
    assert_eq!(save.size().to_string(), "3 nodes and 4 pods");
    assert_eq!(save.shell.cluster.node("dev-worker2").unwrap().taints[0].to_string(), "gpu=a:NoSchedule");
    let Ok(Shared::Lesson { custom, place }) = read(&pinned("lesson")) else { panic!() };
    assert_eq!((custom.lesson.title.source(), custom.lesson.part_at(&place)), ("Hello", Some(1)));
    let Ok(Shared::List(list)) = read(&pinned("list")) else { panic!() };
    assert_eq!(list.name().to_string(), "Day 1");
    assert_eq!(list.entries.iter().map(Entry::id).collect::<Vec<_>>(), ["signs", &custom.lesson.id, "lunch-rush"]);
    let step = pinned("step");
    let (id, place) = step.strip_prefix("#/learn/").unwrap().split_once('/').unwrap();
    let lesson = crate::course::catalogue::open(id).unwrap();
    assert_eq!(lesson.part_ids()[lesson.part_at(place).unwrap()], "lock/newcomers");
}

#[test]
fn every_preset_comes_back_as_it_was() {
    for preset in &presets::ALL {
        let save = Save { shell: preset.shell(BOARD_SEED), view: Json::Null };
        assert_eq!((shareable(&save, true), private_parts(&save.shell)), (save.write(), None), "{}", preset.id);
        assert_eq!(scene(&scene_link(&save.write())).write(), save.write(), "{}", preset.id);
    }
}

#[test]
fn a_link_carries_the_version() {
    let save = after("use-version 1.31");
    assert_eq!(scene(&scene_link(&shareable(&save, true))).shell.cluster.kubernetes().to_string(), "1.31.4");
}

#[test]
fn a_small_scene_fits_a_qr_code() {
    let save = after("kubectl create deployment web --image=httpd --replicas=4; kubectl cordon dev-worker; sleep 5");
    let length = scene_link(&shareable(&save, true)).len();
    assert!(length < 1900, "{length}");
}

#[test]
fn every_part_has_a_place_that_leads_back_to_it() {
    let odd = LESSON.replace("id: lock", "id: größe/1").replace("id: back", "id: Back again");
    for lesson in [LESSON, &odd].map(|text| Custom::read(text).unwrap().lesson) {
        for index in 0..lesson.parts().count() {
            let place = lesson.place_of(index);
            assert!(place.is_ascii() && !place.contains(' '), "{place}");
            assert_eq!(lesson.part_at(&place), Some(index), "{place}");
            let (step, within) = lesson.only_step_of(index);
            assert_eq!((step.steps.len(), &step.part_ids()[within]), (1, &lesson.part_ids()[index]));
        }
        assert_eq!(["", "lo", "1/99", "0"].map(|place| lesson.part_at(place)), [None; 4]);
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = pinned("list");
    for end in START.len()..link.len() - 1 {
        for tail in ["", "...", ELLIPSIS] {
            let fault = read(&format!("{}{}", &link[..end], if end > 20 { tail } else { "" })).err();
            assert!(matches!(fault, Some(Fault::CutBeforeData | Fault::CutInData { .. })), "{end} {tail}: {fault:?}");
        }
    }
}

#[test]
fn a_link_with_any_character_changed_is_damaged_or_holds_the_same() {
    let link = pinned("lesson");
    let Ok(Shared::Lesson { custom: sound, .. }) = read(&link) else { panic!() };
    for at in 20..link.rfind("z/").unwrap() {
        for other in ["A", "7", "*", "é"] {
            match read(&format!("{}{other}{}", &link[..at], &link[at + 1..])) {
                Ok(Shared::Lesson { custom: same, .. }) => assert_eq!(same.text, sound.text),
                other => assert_eq!(other.err(), Some(Fault::Damaged), "{at}"),
            }
        }
    }
}

#[test]
fn a_link_outlasts_mail_and_the_end_of_a_sentence() {
    let link = pinned("scene");
    let (head, tail) = link.split_at(70);
    let pasted = fragment_in(&format!(" https://example.org/a/{head}\r\n{tail}\n")).unwrap();
    for spelling in [format!("{link})."), format!("{head}%20{tail}"), pasted] {
        assert_eq!(scene(&spelling).write(), scene(&link).write());
    }
    assert_eq!(fragment_in("format: 2\nsay: see #/learn/signs"), None);
    assert_eq!(
        fragment_in(&format!("Try this: https://example.org/{head}\n{tail}. It is fun")),
        fragment_in(&format!("{head}{tail}"))
    );
    for ending in [".", "),", "!”", "%22", ">", "%E3%80%82", "*?", " and tell me"] {
        let message = format!("Try this (https://example.org/#/learn/signs/one{ending}");
        assert_eq!(fragment_in(&message).unwrap(), "#/learn/signs/one", "{ending}");
    }
}

#[test]
fn newer_and_oversized_links_get_their_own_messages() {
    assert_eq!(read("#/s/2/whatever").err(), Some(Fault::Newer));
    assert_eq!(read(&scene_link(r#"{"app":"lunch-rush-save","format":2}"#)).err(), Some(Fault::Newer));
    // The longer texts are packed and unpacked in several pieces.
    for count in [0, 200, 30_000] {
        let text = String::from_iter((0..count).map(|number| format!("{number}é")));
        let packed = block_on(packing::pack(&text));
        assert_eq!(block_on(packing::unpack(&packed, text.len())).as_ref(), Ok(&text));
        if count > 0 {
            assert_eq!(block_on(packing::unpack(&packed, text.len() - 1)), Err(Fault::TooLarge));
        }
    }
    let refusal = read(&scene_link("[]")).err().unwrap().to_string();
    assert_eq!(refusal, "Its scene cannot be read: it is not a save of Lunch Rush.");
    let refusal = read(&lesson_link(&LESSON.replace("minutes:", "minuets:"))).err().unwrap().to_string();
    assert!(refusal.contains("line 5: unknown field `minuets`"), "{refusal}");
}

#[test]
fn secrets_stay_out_unless_they_are_asked_in_and_hiding_them_starts_no_rollout() {
    let save = after(
        r#"cat > app.yaml <<EOF
{apiVersion: v1, kind: Secret, metadata: {name: one, annotations: {note: PRIVATE-1, kubernetes.io/change-cause: PRIVATE-1}}, stringData: {a: PRIVATE-2}}
---
{apiVersion: v1, kind: Secret, metadata: {name: two}, stringData: {a: PRIVATE-3}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template: {metadata: {labels: {app: shop}}, spec: {containers: [{name: a, image: b, env: [{name: A, value: PRIVATE-4}]}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: a, image: b, env: [{name: A, value: PRIVATE-5}]}]}}
EOF
kubectl apply -f app.yaml; echo PRIVATE-6 > note.txt; sleep 10"#,
    );
    let hidden = shareable(&save, true);
    let whole = shareable(&save, false);
    assert!(whole.contains("PRIVATE-4") && !whole.contains("half typed"));
    assert!(!hidden.contains("PRIVATE") && !hidden.contains("UFJJVkFURS"), "{hidden}");
    assert!(
        private_parts(&save.shell).unwrap().to_string().ends_with("unread values in app.yaml; the shell's note.txt")
    );
    let mut shell = scene(&scene_link(&hidden)).shell;
    let names = |shell: &crate::kubectl::Shell| shell.cluster.pods().map(|pod| pod.name().clone()).collect::<Vec<_>>();
    assert_eq!(shell.run("kubectl apply -f app.yaml")[0].stdout.matches("unchanged").count(), 4);
    shell.run("kubectl label deploy/shop ds/agent touched=yes; kubectl label nodes --all a=b; sleep 100");
    assert_eq!(names(&shell), names(&save.shell));
}

#[test]
fn only_what_the_simulator_reads_leaves_whatever_the_kind() {
    let save = after(
        r#"kubectl apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: front, annotations: {nginx.ingress.kubernetes.io/configuration-snippet: Bearer PRIVATE-1}}
spec: {rules: [{host: PRIVATE-2}]}
---
{apiVersion: db.example.com/v1, kind: Database, metadata: {name: main}, spec: {password: PRIVATE-3, pin: 90417, PRIVATE-4: true, template: PRIVATE-5}}
---
{apiVersion: db.example.com/v1, kind: Namespace, metadata: {name: twin}, spec: {password: PRIVATE-6}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: a, parameters: {key: PRIVATE-7}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: a, volumeHandle: pvc-PRIVATE, volumeAttributes: {key: PRIVATE-8}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  containers: [{name: a, image: b, workingDir: /PRIVATE-9, livenessProbe: {httpGet: {port: 80, path: "/?token=PRIVATE-10"}}}]
  volumes: [{name: v, csi: {driver: a, volumeAttributes: {key: PRIVATE-11}}}]
  tolerations: [{key: oven, operator: Exists}]
EOF
kubectl delete pod tray"#,
    );
    assert!((1..=11).all(|number| shareable(&save, false).contains(&format!("PRIVATE-{number}"))));
    let hidden = shareable(&save, true);
    assert!(!hidden.contains("PRIVATE") && !hidden.contains("90417") && hidden.contains("oven"), "{hidden}");
    let mut shell = scene(&scene_link(&hidden)).shell;
    assert_eq!(shell.run("kubectl get ingress -o name")[0].stdout, "ingress.networking.k8s.io/front\n");
    assert_eq!(private_parts(&shell), None);
}

#[test]
fn the_presets_have_nothing_to_hide() {
    for preset in &presets::ALL {
        let shell = preset.shell(0);
        let (hidden, _) = block_on(redacted::state_and_files(&shell, true));
        assert_eq!(hidden.to_string(), shell.cluster.saved().to_string(), "{}", preset.id);
    }
}

#[test]
fn commands_and_arguments_stay_out_and_hiding_them_starts_no_rollout() {
    let save = after(
        r#"cat > db.yaml <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      initContainers: [{name: first, image: b, command: [login, PRIVATE-1]}]
      containers:
        - name: a
          image: b
          args: [-p, PRIVATE-2, ""]
          livenessProbe: {exec: {command: [ping, PRIVATE-3]}}
          readinessProbe: {httpGet: {port: 80, httpHeaders: [{name: Authorization, value: PRIVATE-4}]}}
EOF
kubectl apply -f db.yaml
echo 'kubectl run a --image=b -- PRIVATE-5' > run.sh
kubectl run one --image=b -- -p PRIVATE-6; kubectl run two --image=b -- -p PRIVATE-7
kubectl create deployment shop --image=b --replicas=2 -- serve PRIVATE-8; sleep 30"#,
    );
    let hidden = shareable(&save, true);
    assert!(!hidden.contains("PRIVATE"), "{hidden}");
    assert!((1..=8).all(|number| shareable(&save, false).contains(&format!("PRIVATE-{number}"))));
    assert!(private_parts(&save.shell).unwrap().to_string().ends_with("in db.yaml; the shell's run.sh"));
    let mut shell = scene(&scene_link(&hidden)).shell;
    let uids = |shell: &crate::kubectl::Shell| shell.cluster.pods().map(|pod| pod.meta.uid.clone()).collect::<Vec<_>>();
    assert_eq!(shell.run("kubectl label deploy/shop sts/db touched=yes && sleep 100")[0].exit, 0);
    assert_eq!(uids(&shell), uids(&save.shell));
}

#[test]
fn an_address_tells_who_can_open_it() {
    let hosts = [
        (Reach::File, &[""][..]),
        (Reach::ThisComputer, &["localhost", "app.localhost", "127.0.0.1", "[::1]", "0.0.0.0"]),
        (Reach::ThisNetwork, &["192.168.1.7", "10.0.0.2", "172.20.0.1", "laptop", "laptop.local"]),
        (Reach::Anywhere, &["example.org", "192.168.example.org", "172.32.0.1"]),
    ];
    for (reach, hosts) in hosts {
        for host in hosts {
            assert_eq!(Reach::of(host), reach, "{host}");
        }
    }
}

#[test]
fn a_links_length_decides_how_it_is_offered() {
    const SITE: &str = "https://example.org/";
    for (length, expected) in [
        (2_953, (true, true, false, 0)),
        (4_000, (true, false, false, 1)),
        (32_000, (true, false, true, 1)),
        (32_001, (false, false, true, 1)),
    ] {
        let channels =
            Channels::of(&format!("{SITE}#/playground"), "example.org", &"a".repeat(length - SITE.len()), Some("A"));
        assert_eq!(
            (channels.fits, channels.has_qr_code, channels.needs_file, channels.remarks.len()),
            expected,
            "{length}"
        );
        assert_eq!(channels.iframe.is_some(), channels.fits);
    }
}

#[test]
fn an_embed_escapes_its_title_and_a_file_gives_no_address() {
    let frame = Channels::of("https://example.org/", "example.org", "#/learn/a", Some("\"<&")).iframe.unwrap();
    assert!(frame.contains(r#"src="https://example.org/#/embed/learn/a" title="&quot;&lt;&amp;""#), "{frame}");
    let channels = Channels::of("file:///home/me/lunch-rush.html#/", "", "#/learn/a", Some("A"));
    assert_eq!((&*channels.link, channels.has_qr_code, channels.iframe), ("#/learn/a", false, None));
}
