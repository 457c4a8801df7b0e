//! Files as different editors save them.

use std::fs;

use lunch_rush::{Terminal, decode};
use tempfile::TempDir;

use crate::{
    doctor_support::{GPU_POOL, cluster, deployment, doctor_in, holds, run_in},
    support::{judge_all, run_one, same, succeed},
    transcript::refusal,
};

const MANIFEST: &str = "\
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu
data:
  today: |
    crème brûlée
    🍜
";
const READ_BACK: &str = "kubectl get configmap menu \\\n  -o jsonpath='{.data.today}'\n";
const DISHES: &str = "crème brûlée\n🍜\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn as_editors_save(text: &str) -> [(&'static str, Vec<u8>); 7] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        ("UTF-8", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("a byte-order mark", format!("\u{feff}{text}").into()),
        ("a byte-order mark and CRLF", windows.clone().into()),
        ("UTF-16, little-endian", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16, big-endian", utf16(&windows, u16::to_be_bytes)),
    ]
}

fn with_file(bytes: Vec<u8>) -> Terminal {
    Terminal::new().with_files(move |_| Ok(bytes.clone()))
}

#[test]
fn a_manifest_reads_the_same_however_it_was_saved() {
    judge_all(as_editors_save(MANIFEST), |bytes| {
        let mut terminal = with_file(bytes);
        succeed(&mut terminal, "kubectl apply -f menu.yaml");
        same("the text", DISHES, &succeed(&mut terminal, READ_BACK))
    });
}

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let script = format!("kubectl apply -f - > /dev/null <<EOF\n{MANIFEST}EOF\n{READ_BACK}");
    judge_all(as_editors_save(&script), |bytes| {
        // Pasted text is never decoded, so what is UTF-8 already goes in as it is.
        let text = String::from_utf8(bytes.clone()).or_else(|_| decode(bytes)).map_err(|error| error.to_string())?;
        same("the text", DISHES, &succeed(&mut Terminal::new(), &text))
    });
}

#[test]
fn every_file_of_the_command_line_reads_the_same_however_it_was_saved() {
    let folder = TempDir::new().unwrap();
    let lesson = include_str!("../fixtures/lesson-translated.yaml");
    let level = include_str!("../../public/levels/quiet-please.yaml");
    let pending = deployment(GPU_POOL);
    let nodes = cluster("team=ml:NoSchedule");
    fs::create_dir(folder.path().join("templates")).unwrap();
    for (name, text) in [
        ("lesson.yaml", lesson),
        ("level.yaml", level),
        ("nodes.yaml", &nodes),
        ("Chart.yaml", "name: shop\n"),
        ("templates/web.yaml", &pending),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: tray}\nspec: {containers: [{name: app, image: app}]}\n";
    let rendered = pending.replacen("---\n", "---\n# Source: shop/templates/web.yaml\n", 1);
    let cases = [
        ("explain nodes.yaml FILE --pod tray", pod, "untolerated taint"),
        ("doctor nodes.yaml FILE -o sarif", &rendered, "templates/web.yaml"),
        ("doctor --policy FILE --export-policy vap", include_str!("../fixtures/taint-policy-1.yaml"), "compliance"),
        ("lesson check FILE", &lesson.replace("[[lock]]", "[[lokc]]"), "lokc"),
        ("lesson check lesson.yaml --overlay FILE", "title: Reparación\nsummary: '`código`'\n", "line 2"),
        ("level check FILE", &level.replace("serve: 95", "serve: 195"), "line 24"),
        ("level play level.yaml FILE", "at 12:20\nat 12:10\n", "12:10"),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(command, text, sign)| {
        let printed = as_editors_save(text).map(|(form, bytes)| {
            fs::write(folder.path().join("FILE"), bytes).unwrap();
            let arguments: Vec<&str> = command.split(' ').collect();
            let (status, stdout, stderr) = run_in(folder.path(), env!("CARGO_BIN_EXE_lunch-rush"), &arguments, b"");
            (form, format!("{status} {stdout}{stderr}"))
        });
        holds(&printed[0].1, &[sign])?;
        printed.iter().try_for_each(|(form, text)| same(form, &printed[0].1, text))
    });
}

#[test]
fn a_file_that_no_patch_can_change_is_left_out_with_the_reason() {
    judge_all(as_editors_save(include_str!("../samples/tolerations-on-container.yaml")), |bytes| {
        let (_, patch, notes) = doctor_in(&std::env::temp_dir(), &["--fix"], &bytes);
        match String::from_utf8(bytes) {
            Ok(text) if text.contains('\n') => holds(&patch, &["@@", "tolerations:"]),
            Ok(_) => holds(&(patch + &notes), &["!@@", "CR alone"]),
            Err(_) => holds(&(patch + &notes), &["!@@", "not UTF-8"]),
        }
    });
}

#[test]
fn an_error_names_the_same_line_however_the_file_was_saved() {
    judge_all(as_editors_save(&MANIFEST.replace("  name", "\tname")), |bytes| {
        refusal(&run_one(&mut with_file(bytes), "kubectl apply -f menu.yaml"), "…menu.yaml…line 4…", "Line 4 …tab…")
    });
}

#[test]
fn a_windows_file_with_an_accent_in_a_comment_reads() {
    let mut terminal = with_file([b"# cr\xe8me\r\n", MANIFEST.as_bytes()].concat());
    assert_eq!(succeed(&mut terminal, &format!("kubectl apply -f menu.yaml > /dev/null\n{READ_BACK}")), DISHES);
}

#[test]
fn bytes_that_are_not_text_are_refused_with_the_cure() {
    let cases = [
        ("a binary file", (b"a: b\nc: \0\xe8\n".to_vec(), "line 2")),
        ("UTF-16 without a mark", (utf16("a: b", u16::to_le_bytes), "line 1")),
    ];
    judge_all(cases, |(bytes, line)| {
        let outcome = run_one(&mut with_file(bytes), "kubectl apply -f menu.yaml");
        refusal(&outcome, &format!("…menu.yaml…{line}…save … as UTF-8"), "…")
    });
}
