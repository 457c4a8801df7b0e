//! The little shell: its syntax, its files and its grep.

use std::io;

use lunch_rush::Terminal;

use crate::{
    support::{judge_all, run_one, same, succeed},
    transcript::{after, case, check, refusal},
};

#[test]
fn syntax() {
    let cases = [
        ("quotes keep blanks and join their neighbours", (r#"echo 'a  b'"c  d"e"#, "a  bc  de\n")),
        ("quotes hide operators", (r##"echo 'a|b;c' ">d" '#e'"##, "a|b;c >d #e\n")),
        ("backslashes escape", (r#"echo a\ \ b "c\"d" 'e\f'"#, "a  b c\"d e\\f\n")),
        ("single quotes hide a dollar", ("echo '$HOME'", "$HOME\n")),
        ("a comment starts only at a word", ("# first\necho a#b # last", "a#b\n")),
        ("a backslash continues the line", ("echo a \\\n  b", "a b\n")),
        ("so does a pipe", ("echo a |\n  grep a", "a\n")),
        ("so does an open quote", ("echo 'a\nb'", "a\nb\n")),
        ("a semicolon goes on after a failure", ("cat nothing; echo a", "a\n")),
        ("&& and || look at the exit status", ("cat nothing && echo a || echo b && echo c", "b\nc\n")),
        ("a here-document keeps its text", ("cat <<'EOF'\n  a # b\n\n'$c\nEOF", "  a # b\n\n'$c\n")),
        ("<<- strips tabs", ("cat <<-END\n\ta\n\tEND", "a\n")),
        ("a here-document goes into a pipe", ("cat <<EOF | grep b\na\nb\nEOF", "b\n")),
        ("a here-string", ("cat <<< 'a b'", "a b\n")),
        ("> replaces and >> appends", ("echo a > f; echo b > f; echo c >> ./f; cat < f", "b\nc\n")),
        ("2>&1 sends errors down the pipe", ("cat nothing 2>&1 | grep -c 'No such file'", "1\n")),
        ("/dev/null keeps nothing", ("echo a > /dev/null; ls", "")),
        ("head, tail and sort", ("cat <<EOF | sort | head -n 2 | tail -n 1\nc\na\nb\nEOF", "b\n")),
        ("wc", ("echo 'a\nb' | wc -l", "2\n")),
        ("ls and rm", ("echo > c; echo > a; echo > b; rm b; ls", "a\nc\n")),
    ];
    judge_all(cases, |(command, printed)| {
        let outcome = run_one(&mut Terminal::new(), command);
        same(command, (printed, 0), (&outcome.stdout, outcome.exit))
    });
}

#[test]
fn a_line_with_bad_syntax_runs_no_part_of_itself() {
    let cases = [
        ("echo 'open", "…matching `''"),
        ("echo a | | cat", "…unexpected token `|'"),
        ("echo a &&", "…unexpected end of input"),
        ("echo a >", "…needs a name…"),
        ("cat <<EOF\nnever closed", "…no closing line `EOF'"),
        ("echo $POD", "…variables and command substitution are not simulated…"),
        ("echo \"$(ls)\"", "…variables and command substitution are not simulated…"),
        ("sleep 5 &", "…background…not simulated"),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(command, error)| {
        let mut terminal = Terminal::new();
        refusal(&run_one(&mut terminal, &format!("echo > trace; {command}")), error, "Nothing was run…")?;
        same("the files", "", &succeed(&mut terminal, "ls"))
    });
}

#[test]
fn an_open_quote_spoils_only_its_own_line() {
    let outcomes = Terminal::new().run("echo it's\necho fine");
    let results: Vec<_> = outcomes.iter().map(|outcome| (outcome.exit, &*outcome.stdout)).collect();
    assert_eq!(results, [(2, ""), (0, "fine\n")]);
    assert_eq!(outcomes[0].stderr, "sh: unexpected EOF while looking for matching `''\n");
}

#[test]
fn grep() {
    let cases = [
        ("grep Soup menu", "Soup\n"),
        ("grep -i soup menu", "Soup\nsoups\n"),
        ("grep -iw soup menu", "Soup\n"),
        ("grep -v e menu", "Soup\nsoups\n"),
        ("grep -c e menu", "3\n"),
        ("grep -A1 Soup menu", "Soup\nrice\n"),
        ("grep -B 1 tea menu", "soups\ntea\n"),
        ("grep -E 'rice|tea' menu", "rice\ntea\n"),
        (r"grep 'rice\|tea' menu", "rice\ntea\n"),
        ("grep -E -A1 'Soup|tea' menu", "Soup\nrice\n--\ntea\n"),
        ("grep '(hot)' menu", "pie (hot)\n"),
        ("grep -F . menu", ""),
    ];
    let terminal = after(&["cat > menu <<EOF\nSoup\nrice\npie (hot)\nsoups\ntea\nEOF"]);
    judge_all(cases.map(|case| (case.0, case)), |(command, printed)| {
        let outcome = run_one(&mut terminal.clone(), command);
        same("output and exit status", (printed, i32::from(printed.is_empty())), (&outcome.stdout, outcome.exit))
    });
}

#[test]
fn files() {
    let cases = [
        case(
            "generate a manifest, add to it and apply it",
            &["k run tray --image=nginx --dry-run=client -o yaml | grep -v '^status' > p.yaml"],
            "$ cat >> p.yaml <<EOF
             >   nodeSelector: {oven: big}
             > EOF
             $ k apply -f p.yaml
             pod/tray created
             $ k get pod tray -o jsonpath='{.spec.nodeSelector.oven}'
             big
             $ cat p.yaml | k delete -f -
             pod \"tray\" deleted from default namespace",
        ),
        case(
            "an outside file can be read and hidden, but not removed",
            &[],
            "$ echo mine >> outside; cat outside
             theirs
             mine
             $ rm outside; cat outside
             theirs
             $ rm outside
             rm: cannot remove 'outside': No such file or directory
             [exit 1]",
        ),
        case(
            "a slip in a file's name",
            &["echo > oven.yaml"],
            "$ kubectl apply -f oven.yml
             error: the path \"oven.yml\" does not exist
             # Did you mean oven.yaml?
             [exit 1]",
        ),
    ];
    let outside =
        |name: &str| if name == "outside" { Ok(b"theirs\n".into()) } else { Err(io::ErrorKind::NotFound.into()) };
    check(&Terminal::new().with_files(outside), &cases);
}

#[test]
fn a_clone_goes_its_own_way() {
    let mut original = Terminal::new();
    assert_eq!(succeed(&mut original.clone(), "echo > note; kubectl run tray --image=nginx"), "pod/tray created\n");
    assert_eq!(succeed(&mut original, "ls; kubectl get pods -o name"), "");
}
