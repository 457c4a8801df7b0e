//! Each of the page's limits, met on each of its ways in: the user is told which limit it is.
//! The command line's are in `tests/engine/limits.rs`.

use std::process::Command;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};

use crate::{
    DoctorOptions,
    api::limits::{MAX_BYTES, MAX_NODES},
    course::{self, kind_dev},
    exchange::{import::import, link, save::Save},
    kubectl,
    paste::Source,
    task,
    text::Message,
};

/// Gives all that the user is told of a text.
type WayIn = fn(&str) -> String;

const WITH_MANIFESTS: [(&str, WayIn); 7] = [
    ("terminal", |text| terminal(&apply(text))),
    ("editor", |text| kubectl::check(&kind_dev(0), text).iter().map(|(_, problem)| problem.to_string()).collect()),
    ("import", imported),
    ("doctor", |text| doctor(text, None)),
    ("what-if", |text| what_if(&apply(text))),
    ("explain", |text| format!("{:?}", crate::explain(&[("file", text)], "tray").err())),
    ("lesson scene", |text| lesson_scene(&apply(text))),
];
const WITH_SCRIPTS: [(&str, WayIn); 3] = [("terminal", terminal), ("what-if", what_if), ("lesson scene", lesson_scene)];

const NODE: &str = "{apiVersion: v1, kind: Node, metadata: {name: stall}}";
const OVEN: &str = "apiVersion: example.com/v1\nkind: Oven\nmetadata: {name: it}\nspec:";

fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{manifest}\nEOF")
}

fn terminal(script: &str) -> String {
    let mut shell = kind_dev(0);
    let mut before = 0;
    let mut told = String::new();
    task::block_on(shell.running(script, &mut |after, outcome| {
        let version = std::mem::replace(&mut before, after.cluster.version());
        let unchanged = [version, kind_dev(0).cluster.version()].contains(&before);
        told += if unchanged { &outcome.stderr } else { "" };
    }));
    told
}

fn imported(text: &str) -> String {
    let (shell, summary) = task::block_on(import(vec![Source::new("text", text)], Vec::new(), &kind_dev(0)));
    if shell.is_some() { "it was imported".into() } else { summary.headline.to_string() }
}

fn doctor(text: &str, what_if: Option<&str>) -> String {
    let options = DoctorOptions { what_if: what_if.map(String::from), ..DoctorOptions::default() };
    crate::doctor(&[("file", text.as_bytes())], &options).map_or_else(|error| error.to_string(), |it| it.stdout)
}

fn what_if(script: &str) -> String {
    doctor(NODE, Some(script))
}

fn lesson_scene(script: &str) -> String {
    let head = "format: 2\nid: a\ntitle: A\nsummary: B\nminutes: 1\ncheckedWith: '1.34'\nsteps: []";
    let script = script.replace('\n', "\n      ");
    crate::task::block_on(course::problems(&format!(
        "{head}\nscenes:\n  a:\n    from: kind-dev\n    script: |\n      {script}"
    )))
    .iter()
    .map(Message::to_string)
    .collect()
}

/// Its aliases add about 1 kB times `width` to the power of `levels`.
fn aliases(width: usize, levels: usize) -> String {
    let link = |level: usize| format!("\n- &a{} [{}]", level + 1, format!("*a{level}, ").repeat(width));
    format!("{OVEN}\n- &a0 {}{}", "x".repeat(1000), (0..levels).map(link).collect::<String>())
}

fn deployment(replicas: u32, spec: &str) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: shop}}, spec: {{replicas: {replicas}, \
         selector: {{matchLabels: {{app: shop}}}}, template: {{metadata: {{labels: {{app: shop}}}}, \
         spec: {{containers: [{{name: app, image: nginx}}], {spec}}}}}}}}}"
    )
}

#[track_caller]
fn check(ways_in: &[(&str, WayIn)], limit: &str, text: &str) {
    let told = ways_in.iter().map(|(name, way_in)| (name, way_in(text)));
    let faults: Vec<_> =
        told.filter(|(_, told)| !told.contains(limit)).map(|(name, it)| format!("{name}: {it:.400}")).collect();
    assert!(faults.is_empty(), "no word of {limit:?}:\n{}", faults.join("\n"));
}

/// Runs the calling test again in a process with 2 GB and two minutes of CPU, many times what it needs.
fn under_caps(test: impl FnOnce()) {
    if std::env::var_os("UNDER_CAPS").is_some() || cfg!(windows) {
        return test();
    }
    let mut child = Command::new("sh");
    child.args(["-c", r#"ulimit -v 2000000; ulimit -t 120; exec "$@""#, "sh"]).arg(std::env::current_exe().unwrap());
    let done = child.args(["--exact", std::thread::current().name().unwrap()]).env("UNDER_CAPS", "").output().unwrap();
    let said = String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
    assert!(done.status.success() && said.contains(" 1 passed"), "{}\n{said}", done.status);
}

const LESSON: (&str, WayIn) =
    ("lesson", |text| Message::lines(crate::task::block_on(course::problems(text))).to_string());
const SAVE: (&str, WayIn) = ("save", |text| Save::read(text).err().map(|why| why.to_string()).unwrap_or_default());
const LESSON_FILE: (&str, WayIn) =
    ("lesson file", |text| course::Custom::read(text).err().unwrap_or_default().to_string());
const LESSON_LINK: (&str, WayIn) = ("lesson link", |text| link(&link::lesson_link(text)));
const SCENE_LINK: (&str, WayIn) = ("scene link", |text| link(&link::write("scene", text)));

fn link(fragment: &str) -> String {
    link::read(fragment).err().map(|why| why.to_string()).unwrap_or_default()
}

#[test]
fn size() {
    under_caps(|| {
        let text = format!("{NODE}\n#{}", "x".repeat(MAX_BYTES));
        check(&[&WITH_MANIFESTS[..6], &[SAVE]].concat(), "limit of 64 MiB", &text);
        check(&[LESSON, LESSON_FILE], "limit of 2 MiB for a lesson", &text[..3 << 20]);
    });
}

#[test]
fn nesting() {
    under_caps(|| {
        let ways_in = [&WITH_MANIFESTS[..], &[LESSON, LESSON_FILE, LESSON_LINK]].concat();
        check(&ways_in, "limit of 128 levels", &format!("{OVEN}\n{}a", "- ".repeat(20_000)));
        let json = format!("{}1{}", "{\"a\":".repeat(20_000), "}".repeat(20_000));
        check(&[&ways_in[..], &[SAVE, SCENE_LINK]].concat(), "limit of 128 levels", &json);
    });
}

#[test]
fn alias_expansion() {
    under_caps(|| {
        check(
            &[&WITH_MANIFESTS[..], &[LESSON, LESSON_FILE, LESSON_LINK]].concat(),
            "limit of 64 MiB",
            &aliases(10, 12),
        );
        let each_below_the_limit = (aliases(35, 3) + "\n---\n").repeat(100);
        check(&WITH_MANIFESTS[2..4], "limit of 64 MiB", &each_below_the_limit);
    });
}

#[test]
fn inflation() {
    under_caps(|| {
        let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0)));
        let mut block = Vec::new();
        compress_to_output(&mut compressor, &[b'a'; 1 << 18], TDEFLFlush::Sync, |bytes| {
            block.extend_from_slice(bytes);
            true
        });
        let four_gibibytes = URL_SAFE_NO_PAD.encode(block.repeat(1 << 14));
        let fragment = format!("#/s/1/scene/{}/{four_gibibytes}z", four_gibibytes.len());
        check(&[("link", link)], "limit of 64 MiB", &fragment);
    });
}

#[test]
fn counts() {
    under_caps(|| {
        let nodes = (0..=MAX_NODES).map(|index| NODE.replace("stall", &format!("stall-{index}")) + "\n---\n");
        check(&WITH_MANIFESTS, "limit of 1000 nodes", &nodes.collect::<String>());
        check(&WITH_MANIFESTS, "limit of 10000 pods", &deployment(2_000_000_000, ""));
        let save = Save { shell: kind_dev(0), view: Default::default() }.write();
        for (list, limit) in [("nodes", "limit of 1000 nodes"), ("pods", "limit of 10000 pods")] {
            let start = format!("\"{list}\":[");
            let crowded = save.replace(&start, &format!("{start}{}", "{},".repeat(10_001))).replace(",]", "]");
            check(&[SAVE, SCENE_LINK], limit, &crowded);
        }
        let together = "k create deploy a --image=a --replicas=5001; k create deploy b --image=b --replicas=5001";
        check(&WITH_SCRIPTS[..1], "limit of 10000 pods", &format!("placing by-hand; {together}"));
    });
}

#[test]
fn sleeps() {
    under_caps(|| check(&WITH_SCRIPTS, "year 9999", "sleep 1e30"));
}

#[test]
fn a_short_command_cannot_print_without_end() {
    under_caps(|| {
        let heavy = apply(&deployment(100, &format!("securityContext: {{}}, schedulerName: {}", "x".repeat(1 << 20))));
        for print in ["get pods -o yaml", "get pods -o json", "get pods -o custom-columns=A:spec,B:spec"] {
            check(&WITH_SCRIPTS[..1], "limit of 64 MiB", &format!("{heavy}\nkubectl {print}"));
        }
        check(&WITH_SCRIPTS, "limit of 100000 objects", &format!("k get {} {}", "po,".repeat(400), "a ".repeat(400)));
    });
}
