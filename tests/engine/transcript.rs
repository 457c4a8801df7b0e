//! Cases written as terminal sessions. Indentation and padding do not count, and `…` stands for any text.
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `$ COMMAND` | Runs it. With no output written below it, any output will do. |
//! | `> TEXT` | Continues the command. |
//! | `# TEXT` | One of the command's hints. |
//! | `[exit N]` | Its exit status, which must otherwise be 0. |
//! | `[silent]` | It prints nothing. |
//! | any other | The next line of its standard output, and then of its standard error. |

use lunch_rush::{Outcome, Terminal};

use crate::support::{Verdict, judge_all, run_one, succeed};

pub struct Case {
    name: &'static str,
    given: String,
    transcript: &'static str,
}

/// The commands of `given` must succeed; the transcript goes on from there.
pub fn case(name: &'static str, given: &[&str], transcript: &'static str) -> Case {
    Case { name, given: given.join("\n"), transcript }
}

/// Plays each case on a copy of the terminal.
#[track_caller]
pub fn check(terminal: &Terminal, cases: &[Case]) {
    judge_all(cases.iter().map(|case| (case.name, case)), |case| {
        let mut terminal = terminal.clone();
        succeed(&mut terminal, &case.given);
        steps(case.transcript).iter().try_for_each(|step| step.judge(&run_one(&mut terminal, &step.command)))
    });
}

/// A terminal in which these commands have succeeded.
#[track_caller]
pub fn after(commands: &[&str]) -> Terminal {
    let mut terminal = Terminal::new();
    succeed(&mut terminal, &commands.join("\n"));
    terminal
}

#[derive(Default)]
struct Step {
    command: String,
    output: Option<Vec<&'static str>>,
    hints: Vec<&'static str>,
    exit: i32,
}

fn steps(transcript: &'static str) -> Vec<Step> {
    let mut steps = Vec::new();
    for line in transcript.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if let Some(command) = line.strip_prefix("$ ") {
            steps.push(Step { command: command.into(), ..Step::default() });
            continue;
        }
        let step = steps.last_mut().expect("a transcript starts with a command");
        match line.split_once(' ').unwrap_or((line, "")) {
            (">", more) => step.command += &format!("\n{more}"),
            ("#", hint) => step.hints.push(hint),
            ("[exit", status) => step.exit = status.trim_end_matches(']').parse().unwrap(),
            ("[silent]", _) => step.output = Some(Vec::new()),
            _ => step.output.get_or_insert_default().push(line),
        }
    }
    assert!(steps.iter().any(|step| step.output.is_some() || !step.hints.is_empty()), "nothing is expected");
    steps
}

impl Step {
    fn judge(&self, outcome: &Outcome) -> Verdict {
        let printed = outcome.stdout.lines().chain(outcome.stderr.lines());
        let printed: Vec<_> = printed.filter(|line| !line.trim().is_empty()).collect();
        let output_holds = self.output.as_ref().is_none_or(|lines| {
            lines.len() == printed.len() && lines.iter().zip(&printed).all(|(line, found)| matches(line, found))
        });
        let hints_hold = self.hints.iter().all(|hint| outcome.hints.iter().any(|found| matches(hint, found)));
        if output_holds && hints_hold && outcome.exit == self.exit {
            return Ok(());
        }
        let expected = format!("exit {}, {:?}, hints {:?}", self.exit, self.output, self.hints);
        let found = format!("exit {}, {printed:?}, hints {:?}", outcome.exit, outcome.hints);
        Err(format!("$ {}\n  expected: {expected}\n     found: {found}", self.command))
    }
}

/// Whether the text is the pattern, with any padding, and any text in place of each `…`.
pub fn matches(pattern: &str, text: &str) -> bool {
    let [pattern, text] = [pattern, text].map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    let Some((first, rest)) = pattern.split_once('…') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('…').unwrap_or(("", rest));
    let inner = text.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    inner.and_then(|inner| middle.split('…').try_fold(inner, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
}

/// Whether a command failed with this error, and with a hint like this one among its hints.
pub fn refusal(outcome: &Outcome, error: &str, hint: &str) -> Verdict {
    let hinted = outcome.hints.iter().any(|found| matches(hint, found));
    if outcome.exit != 0 && matches(error, &outcome.stderr) && hinted {
        return Ok(());
    }
    let found = format!("{:?}, hints {:?}, exit {}", outcome.stderr, outcome.hints, outcome.exit);
    Err(format!("  expected: {error:?}, hint {hint:?}\n     found: {found}"))
}
