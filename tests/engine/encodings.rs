//! Files as different editors save them.

use lunch_rush::{Terminal, decode};

use crate::{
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
