//! The samples mixed, wrapped and garbled.

use super::*;

fn small_samples() -> Vec<(String, String)> {
    let mut all = [samples(""), samples("kubectl")].concat();
    all.retain(|(name, text)| text.len() < 3500 && name != "grep-n.txt");
    all
}

/// The summary without what depends on the line numbers and the order.
fn sorted_summary(paste: &Paste) -> Vec<String> {
    let mut lines: Vec<String> = summary(paste).iter().map(|line| line.split(" at ").next().unwrap().into()).collect();
    lines.sort();
    lines
}

#[test]
fn two_samples_in_one_text_are_read_as_if_they_were_two_files() {
    let mut all = samples("");
    all.retain(|(_, text)| text.len() < 3500);
    let mut failures = String::new();
    for (i, (first, a)) in all.iter().enumerate() {
        for (j, (second, b)) in all.iter().enumerate().filter(|(j, _)| *j != i) {
            let apart = sorted_summary(&read(vec![Source::new("a", a), Source::new("b", b)]));
            let gaps = ["", "\n", "\nAnd here is the rest:\n\n", "---\n"];
            let gap = gaps[(i + j) % gaps.len()];
            let together = sorted_summary(&paste(&format!("{a}{gap}{b}")));
            if together != apart {
                let odd =
                    |a: &[String], b: &[String]| a.iter().filter(|line| !b.contains(line)).cloned().collect::<Vec<_>>();
                failures += &format!(
                    "{first} {gap:?} {second}: lost {:?}, gained {:?}\n",
                    odd(&apart, &together),
                    odd(&together, &apart)
                );
            }
        }
    }
    assert!(failures.is_empty(), "\n{failures}");
}

#[test]
fn what_stands_around_the_lines_changes_nothing() {
    type Wrap = fn(usize, &str) -> String;
    let wraps: [(&str, Wrap); 9] = [
        ("CRLF", |_, line| format!("{line}\r\n")),
        ("trailing spaces", |_, line| format!("{line}  \n")),
        ("indented", |_, line| format!("    {line}\n")),
        ("indented by a tab", |_, line| format!("\t{line}\n")),
        ("quoted", |_, line| format!("{}\n", format!("> {line}").trim_end())),
        ("quoted twice", |_, line| format!(">> {line}\n")),
        ("numbered", |number, line| format!("{number:>6}\t{line}\n")),
        ("in a CI log", |_, line| format!("2026-01-02T03:04:05.6789012Z {line}\n")),
        ("coloured", |_, line| format!("\u{1b}[32m{line}\u{1b}[0m\n")),
    ];
    let mut failures = String::new();
    for (name, text) in small_samples() {
        let plain = summary(&paste(&text));
        for (how, wrap) in wraps {
            let wrapped =
                summary(&paste(&(1..).zip(text.lines()).map(|(number, line)| wrap(number, line)).collect::<String>()));
            if wrapped != plain {
                failures += &format!("{name} {how}: {wrapped:?}\n");
            }
        }
    }
    assert!(failures.is_empty(), "\n{failures}");
}

#[test]
fn garbled_samples_are_read_without_a_panic_and_point_into_their_text() {
    let bits = [
        "\n", "\t", " ", "é", "“", "\u{a0}", "- ", ": ", "{", "}", "[", "]", "\"", "'", "\\", "#", "> ", "|", "&a ",
        "*a", "---\n", "```", "İ", "{{",
    ];
    let all = small_samples();
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..1000 {
        let mut text: Vec<char> = all[random.usize(..all.len())].1.chars().collect();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(..=text.len());
            let end = (at + [0, 0, 1, 5, 60, 5000][random.usize(..6)]).min(text.len());
            let other = all[random.usize(..all.len())].1.chars().skip(random.usize(..300)).take(80).collect::<String>();
            let new =
                [bits[random.usize(..bits.len())], bits[random.usize(..bits.len())], "", &other][random.usize(..4)];
            text.splice(at..end, new.chars());
        }
        let text = String::from_iter(text);
        let paste = std::panic::catch_unwind(|| paste(&text)).unwrap_or_else(|_| panic!("{text:?}"));
        let lines = 1..=paste.sources[0].line_count();
        assert!(paste.input_errors.iter().all(|input_error| lines.contains(&input_error.at.line)), "{text:?}");
        for found in &paste.objects {
            assert!(lines.contains(&found.origin.locate("spec.tolerations[0].value").line), "{text:?}");
        }
        paste.unknowns();
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let rows: String = (0..=crate::cluster::MAX_NODES).map(|number| format!("node-{number}   <none>\n")).collect();
    let bomb: String = (0..9)
        .map(|level| format!("l{}: &l{} [{}]\n", level + 1, level + 1, format!("*l{level}, ").repeat(9)))
        .collect();
    check(&[
        ("nodes", &format!("NAME   TAINTS\n{rows}"), "the input is over the limit of 1000 nodes"),
        (
            "nesting",
            &format!("spec: {}{}", "[".repeat(200), "]".repeat(200)),
            "paste, line 1: nesting is over the limit of 128 levels",
        ),
        ("aliases", &format!("l0: &l0 x\n{bomb}"), "paste, line 8: aliases expand past the limit of 64 MiB"),
    ]);
}
