//! A lesson may come from anybody: it reads no real file, and cannot hang or exhaust the program.

use crate::support::judge_all;

fn problems(text: &str) -> String {
    lunch_rush::check_lesson(text).iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn lesson(scene: &str, part: &str) -> String {
    format!(
        "format: 2\nid: a\ntitle: A\nsummary: A\nminutes: 1\ncheckedWith: v1.34.3\nscenes:\n  a: {{{scene}}}\nsteps:\n  \
         - {{id: a, title: A, parts: [{{id: a, scene: a, say: A, {part}}}]}}\n"
    )
}

#[test]
fn a_lesson_needs_no_world_and_no_ending() {
    assert_eq!(problems(&lesson("from: kind-dev", "")), "");
}

#[test]
fn a_lesson_reads_no_real_file() {
    let real = concat!(env!("CARGO_MANIFEST_DIR"), "/src/course/kind-dev.yaml");
    for command in [format!("cat {real}"), format!("kubectl apply -f {real}"), "grep name Cargo.toml".into()] {
        let found = problems(&lesson(&format!("script: '{command}'"), ""));
        assert!(found.contains("No such file") || found.contains("does not exist"), "{command}: {found}");
    }
}

#[test]
fn each_excess_is_named_with_its_line() {
    let laughs = (1..9).map(|level| format!("&a{level} {{all: [{}]}}", format!("*a{},", level - 1).repeat(4)));
    let laughs = format!("{{all: [&a0 {{ran: x}}, {}]}}", laughs.collect::<Vec<_>>().join(", "));
    let shows = |check: &str| lesson("", &format!("do: {{watch: {{script: ls, shows: {check}}}}}"));
    let nested = format!("{}{{ran: x}}{}", "{not: ".repeat(200), "}".repeat(200));
    let doubling = format!("script: 'echo abcdefgh > f{}'", "; cat f f > f".repeat(40));
    let cases = [
        ("size", lesson("", "") + &"#".repeat(2 << 20), "over the limit of 2 MiB"),
        ("aliases", shows(&laughs), "line 10: this is over the limit of 20000 values"),
        ("nesting", shows(&nested), "line 10: nesting is over the limit"),
        (
            "a long text",
            lesson("", &format!("then: '{}'", "[".repeat(30_000))),
            "line 10: this is over the limit of 20000 bytes",
        ),
        (
            "a long list",
            lesson("", &format!("locks: [{}]", "a,".repeat(101))),
            "line 10: this is over the limit of 100 entries",
        ),
        ("a file that doubles", lesson(&doubling, ""), "line 8: scene a: this is over the limit of work"),
        ("a sleep without end", lesson("script: sleep 1e300", ""), "past the year 9999"),
        ("a broken state", lesson("state: '{\"now\": 1}'", ""), "line 8: scene a: the state cannot be read"),
        ("no part", lesson("", "").replace("[{id: a, scene: a, say: A, }]", "[]"), "each step a part"),
        ("two documents", lesson("", "") + "---\nformat: 2", "line 12: a second document"),
        ("a field twice", lesson("", "say: B"), "line 10: the field `say` is there twice"),
        ("a map for a text", lesson("", "then: {a: b}"), "line 10: expected text, but found fields. Put it in quotes."),
        ("a slip", lesson("", "pallete: true"), "Did you mean `palette`?"),
    ];
    judge_all(cases.map(|(name, text, expected)| (name, (text, expected))), |(text, expected)| {
        let found = problems(&text);
        if found.contains(expected) { Ok(()) } else { Err(found.chars().take(400).collect()) }
    });
}

#[test]
fn work_without_end_is_cut_off() {
    let ticking = "happenings: [{times: 4000000000, script: 'echo $N'}], rest: false";
    let cases = [
        ("a happening in a long sleep", lesson(ticking, "setup: sleep 99999999")),
        ("many long sleeps", lesson(ticking, &format!("setup: '{}'", "sleep 2000; ".repeat(5000)))),
    ];
    judge_all(cases, |text| {
        let found = problems(&text);
        if found.contains("limit of work") { Ok(()) } else { Err(found.chars().take(400).collect()) }
    });
}
