//! The `lunch-rush` binary, run in a folder of its own.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    support::{judge_all, same},
    transcript::matches,
};

const NODES: &str = "\
apiVersion: v1
kind: Node
metadata: {name: oven}
spec: {taints: [{key: oven, value: big, effect: NoSchedule}]}
status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: stall}
status: {allocatable: {cpu: 2, memory: 4Gi, pods: 110}}
";
const TRAY: &str = "\
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  containers:
  - {name: app, image: nginx, resources: {limits: {cpu: 1}}}
";

struct Folder(TempDir);

struct Finished {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        for (name, text) in [("nodes.yaml", NODES), ("tray.yaml", TRAY)].iter().chain(files) {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lunch-rush"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    fn text(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let finished = self.run(arguments, input);
        assert_eq!((finished.status, &*finished.stderr), (0, ""));
        finished.stdout
    }

    #[track_caller]
    fn json(&self, arguments: &str, input: impl AsRef<[u8]>) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} -o json"), input)).unwrap()
    }
}

#[track_caller]
fn assert_matches(pattern: &str, text: &str) {
    assert!(matches(pattern, text), "expected {pattern:?} in:\n{text}");
}

#[test]
fn explain_tells_each_node_and_the_winner() {
    assert_matches(
        "oven: node(s) had untolerated taint(s) stall: fits, score … 300 TaintToleration The pod goes to stall.",
        &Folder::with(&[]).text("explain nodes.yaml tray.yaml --pod tray", ""),
    );
}

#[test]
fn explain_gives_json() {
    let answer = Folder::with(&[]).json("explain --pod default/tray nodes.yaml tray.yaml", "");
    let [oven, stall] = [0, 1].map(|index| &answer["nodes"][index]);
    let reasons = json!(["node(s) had untolerated taint(s)"]);
    assert_eq!([&oven["name"], &oven["feasible"], &oven["reasons"]], [&json!("oven"), &json!(false), &reasons]);
    assert_eq!([&stall["feasible"], &stall["scores"]["TaintToleration"]], [&json!(true), &json!(300)]);
    assert_eq!(answer.get("message"), Some(&Value::Null));
}

#[test]
fn explain_reads_standard_input_and_a_pod_that_fits_nowhere_is_no_failure() {
    let (folder, greedy) = (Folder::with(&[]), TRAY.replace("cpu: 1", "cpu: 3"));
    let message = "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s). …";
    assert_matches(message, folder.json("explain nodes.yaml - --pod tray", &greedy)["message"].as_str().unwrap());
    assert_matches(&format!("… FailedScheduling: {message}"), &folder.text("explain nodes.yaml - --pod tray", &greedy));
}

#[test]
fn explain_shows_a_tie_as_a_tie_and_names_what_it_does_not_simulate() {
    let tolerant = format!("{TRAY}  tolerations: [{{operator: Exists}}]\n  runtimeClassName: kata\n");
    assert_matches(
        "… A tie: the pod goes to one of oven, stall. Note: spec.runtimeClassName names a RuntimeClass that is not in the input…",
        &Folder::with(&[]).text("explain nodes.yaml - --pod tray", tolerant),
    );
}

#[test]
fn run_prints_a_transcript_and_goes_on_after_a_failure() {
    let transcript = "\
$ kubectl get pdos
error: the server doesn't have a resource type \"pdos\"
# Did you mean pods?
$ kubectl apply -f tray.yaml
pod/tray created
";
    assert_eq!(Folder::with(&[]).text("run -", "kubectl get pdos\nkubectl apply -f tray.yaml\n"), transcript);
}

#[test]
fn run_gives_json_with_the_hints_apart() {
    let error = "error: the server doesn't have a resource type \"pdos\"\n";
    assert_eq!(
        Folder::with(&[("play.sh", "# a comment\necho a\n\nk get pdos\n")]).json("run play.sh", ""),
        json!([
            {"command": "echo a", "stdout": "a\n", "stderr": "", "exit": 0, "hints": []},
            {"command": "k get pdos", "stdout": "", "stderr": error, "exit": 1, "hints": ["Did you mean pods?"]},
        ])
    );
}

#[test]
fn run_finds_files_beside_the_script() {
    let soup = TRAY.replace("tray", "soup");
    let folder = Folder::with(&[("lesson/play.sh", "kubectl apply -f tray.yaml"), ("lesson/tray.yaml", &soup)]);
    assert_eq!(folder.json("run lesson/play.sh", "")[0]["stdout"], "pod/soup created\n");
}

#[test]
fn run_never_writes_to_the_disk() {
    let folder = Folder::with(&[]);
    let script = "echo a > new; echo b > tray.yaml; echo c >> nodes.yaml; rm nodes.yaml; cat new tray.yaml";
    assert_eq!(folder.json("run -", script)[0]["stdout"], "a\nb\n");
    let files = fs::read_dir(folder.0.path()).unwrap();
    let mut texts: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    texts.sort();
    assert_eq!(texts, [NODES, TRAY]);
}

#[test]
fn run_repeats_itself_unless_the_seed_changes() {
    let (folder, script) = (Folder::with(&[]), "kubectl create deployment shop --image=nginx; kubectl get pods");
    let [first, again, other] = [1, 1, 2].map(|seed| folder.text(&format!("run - --seed {seed}"), script));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn run_decodes_its_script_and_prints_no_escape_codes() {
    let script: Vec<u8> = "\u{feff}echo é\u{1b}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Folder::with(&[]).text("run -", script), "$ echo é\u{fffd}\né\u{fffd}\n");
}

#[test]
fn help_and_version() {
    let folder = Folder::with(&[]);
    assert_matches("… Usage: lunch-rush explain … lunch-rush run … Exit status…", &folder.text("--help", ""));
    for command in ["explain", "run", "doctor", "lesson check"] {
        let page = folder.text(&format!("{command} --help"), "");
        assert_matches(
            &format!("… Usage: lunch-rush {command} … Examples: …lunch-rush {command}… Exit status…"),
            &page,
        );
        assert_ne!(page, folder.text("--help", ""));
        assert_eq!(folder.text(&format!("help {command}"), ""), page);
    }
    assert_eq!(folder.text("--version", ""), format!("lunch-rush {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn input_that_cannot_be_used_gives_status_2_and_names_its_place() {
    let folder = Folder::with(&[
        ("tabs.yaml", &TRAY.replace("  containers", "\tcontainers")),
        ("field.yaml", &format!("{TRAY}  nodeSelecter: {{}}\n")),
        ("type.yaml", &format!("{TRAY}  nodeSelector:\n    oven: yes\n")),
        ("effect.yaml", &NODES.replace("NoSchedule", "noschedule")),
        ("kind.yaml", &TRAY.replace("Pod", "Deployment")),
        ("binary", "a\n\0"),
    ]);
    let cases = [
        ("", "…Usage:…"),
        ("run", "…Usage:…"),
        ("run a.sh --fast", "…--fast…--help"),
        ("run a.sh -o wide", "…json, yaml or text…"),
        ("run a.sh --seed many", "…many…"),
        ("run absent.sh", "absent.sh: …"),
        ("run binary", "binary: line 2: …"),
        ("explain tray.yaml", "explain needs --pod NAME"),
        ("explain nodes.yaml absent.yaml --pod tray", "absent.yaml: …"),
        ("explain nodes.yaml tray.yaml --pod soup", "no pod named \"soup\"…waiting there: tray"),
        ("explain nodes.yaml tabs.yaml --pod tray", "tabs.yaml, line 5: …tab…"),
        ("explain nodes.yaml field.yaml --pod tray", "…field.yaml, line 7: did you mean nodeSelector?"),
        ("explain nodes.yaml type.yaml --pod tray -o json", "…type.yaml, line 8: …Quote it…"),
        ("explain effect.yaml tray.yaml --pod tray", "…effect.yaml, line 4: did you mean NoSchedule?…"),
        ("explain kind.yaml --pod tray", "kind.yaml, line 2: no matches for kind…"),
    ];
    judge_all(cases.map(|case| (format!("lunch-rush {}", case.0), case)), |(arguments, error)| {
        let Finished { status, stdout, stderr } = folder.run(arguments, "");
        same("status and output", (2, ""), (status, &stdout))?;
        same(&format!("{stderr:?} is like {error:?}"), true, matches(&format!("lunch-rush: {error}"), &stderr))
    });
}

#[test]
fn yaml_output_holds_what_json_does() {
    let folder = Folder::with(&[("a.sh", "kubectl apply -f nodes.yaml\nkubectl get nodes")]);
    for command in ["run a.sh", "explain nodes.yaml tray.yaml --pod tray"] {
        let [json, yaml] = ["json", "yaml"].map(|form| folder.run(&format!("{command} -o {form}"), "").stdout);
        assert!(json != yaml && yaml.contains("oven"));
        assert_eq!(serde_yaml::from_str::<Value>(&yaml).unwrap(), serde_json::from_str::<Value>(&json).unwrap());
    }
}

#[test]
fn each_command_takes_a_version_and_says_if_it_was_not_run() {
    let folder = Folder::with(&[]);
    for command in ["explain nodes.yaml tray.yaml --pod tray", "doctor nodes.yaml tray.yaml", "run -"] {
        let input = if command == "run -" { "kubectl get nodes" } else { "" };
        assert_matches("…Kubernetes 1.36 was not run…", &folder.text(&format!("{command} --kubernetes v1.36"), input));
        let refused = folder.run(&format!("{command} --kubernetes 1.29"), "");
        assert_eq!(refused.status, 2);
        assert_matches("lunch-rush: Kubernetes 1.29 is not simulated; choose one from 1.30 to 1.37", &refused.stderr);
    }
}
