//! A task: goals that are judged on the state reached, by any route, and what must stay true on the way.

use serde::Deserialize;

use crate::{
    api::Seconds,
    course::{
        Check, Problem,
        format::{limits::with_budget, markup::one_line},
        play::{
            referee::{self, Referee},
            script,
        },
    },
    kubectl::{self, Shell},
    manifest::Manifest,
    text::{Authored, Message, msg},
    wording::duration,
};

/// How far the clock runs to see whether a win lasts. It needs a limit because an eviction loop never settles.
const MAX_INSTANTS_AHEAD: usize = 200;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// Unmet at the start; they must hold together.
    pub goals: Vec<Goal>,
    /// What must hold at every instant.
    #[serde(default)]
    pub keep: Vec<Goal>,
    /// Format 1's single hint.
    hint: Option<Authored>,
    /// Shown one at a time.
    #[serde(default)]
    hints: Vec<Authored>,
    /// Dead ends.
    #[serde(default)]
    pub traps: Vec<Trap>,
    /// The author's script.
    #[serde(default)]
    pub solution: String,
    /// Attempts that must not win.
    #[serde(default)]
    pub wrong: Vec<Attempt>,
    pub edit: Option<Edit>,
    /// Follows the learner's own evictions and downtime.
    pub debrief: Option<Authored>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// As the learner reads it.
    pub text: Authored,
    pub when: Check,
    /// The explanation shown when a goal under `keep` is broken.
    #[serde(default)]
    pub because: Authored,
    /// The picture hides which pods are meant, and how many, until the goal is met.
    #[serde(default)]
    pub secret: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Trap {
    pub when: Check,
    pub say: Authored,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    #[serde(default)]
    pub script: String,
    #[serde(default)]
    pub fix: Vec<Replacement>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// One of the lesson's files.
    pub file: String,
    /// By default kubectl apply -f FILE.
    apply: Option<String>,
    #[serde(default)]
    pub fix: Vec<Replacement>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Replacement {
    /// Found exactly once in the file.
    from: String,
    /// What replaces it.
    to: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Whether each goal is met.
    pub met: Vec<bool>,
    /// For each goal under `keep`, how long after the start it was broken.
    pub broken: Vec<Option<Seconds>>,
    /// The index of the first trap whose check holds.
    trap: Option<usize>,
    /// Everything holds, and will go on holding.
    pub won: bool,
}

impl Standing {
    pub(in crate::course) fn holds_for_now(&self) -> bool {
        self.met.iter().all(|met| *met) && self.broken.iter().all(Option::is_none)
    }
}

impl Task {
    pub fn hints(&self) -> Vec<Authored> {
        self.hint.iter().chain(&self.hints).cloned().collect()
    }

    /// Makes the shell's cluster record, from now on, whether a goal under `keep` is broken.
    pub fn begin(&self, shell: &mut Shell) {
        referee::begin(shell, self.keep.iter().map(|goal| goal.when.clone()).collect());
    }

    /// With `rest`, the goals must also hold after the pending timers have fired.
    pub fn judge(&self, shell: &Shell, rest: bool) -> Standing {
        with_budget(|| {
            let mut standing = self.judge_now(shell);
            standing.won = standing.holds_for_now() && (!rest || self.lasts(shell));
            if !standing.won {
                standing.trap = self.traps.iter().position(|trap| trap.when.holds(shell));
            }
            standing
        })
    }

    /// Why the learner has not won yet, or else the text of the latest happening. The flag is true for a mistake.
    pub fn remark(&self, standing: &Standing, shell: &Shell) -> Option<(bool, Message)> {
        let first_broken = self.keep.iter().zip(&standing.broken).find_map(|(goal, at)| Some((goal, (*at)?)));
        if let Some((goal, after)) = first_broken {
            let broken = match after {
                0 => msg!("course-keep-broken", goal = &goal.text),
                _ => msg!("course-keep-broken-after", goal = &goal.text, time = duration(after)),
            };
            let because = Message::from(&one_line(&goal.because));
            return Some((true, Message::sentences([broken, because, msg!("course-try-again")])));
        }
        if let Some(trap) = standing.trap.and_then(|index| self.traps.get(index)) {
            return Some((true, Message::from(&trap.say)));
        }
        if standing.holds_for_now() && !standing.won {
            return Some((false, msg!("course-will-not-last")));
        }
        let happening = Message::from(&shell.cluster.observer::<Referee>()?.happening_text);
        if happening.is_empty() { None } else { Some((false, happening)) }
    }

    fn judge_now(&self, shell: &Shell) -> Standing {
        Standing {
            met: self.goals.iter().map(|goal| goal.when.holds(shell)).collect(),
            broken: shell.cluster.observer::<Referee>().map(|referee| referee.broken.clone()).unwrap_or_default(),
            ..Standing::default()
        }
    }

    fn lasts(&self, shell: &Shell) -> bool {
        shell.cluster.next_due().is_none() || self.judge_now(&ahead(shell)).holds_for_now()
    }

    pub fn solution_for(&self, start: &Shell) -> Result<String, Problem> {
        let edit_script = match &self.edit {
            Some(edit) if !edit.fix.is_empty() => edit.script(&edit.fixed(start, &edit.fix)?),
            _ => String::new(),
        };
        Ok(format!("{edit_script}\n{}", self.solution))
    }
}

/// A copy of the shell in which the pending timers have fired.
pub fn ahead(shell: &Shell) -> Shell {
    let mut copy = shell.clone();
    let mut instants = 0;
    copy.cluster.begin_command();
    let waited = copy.cluster.wait_until(None, |cluster| {
        instants += 1;
        cluster.next_due().is_none() || instants > MAX_INSTANTS_AHEAD
    });
    if waited.is_ok() { copy } else { shell.clone() }
}

impl Edit {
    pub fn apply(&self) -> String {
        self.apply.clone().unwrap_or_else(|| format!("kubectl apply -f {}", self.file))
    }

    /// What is wrong with a draft, by line. Only the default `kubectl apply` can be checked with a dry run.
    pub fn problems(&self, shell: &Shell, text: &str) -> Vec<(usize, Message)> {
        if self.apply.is_none() {
            return kubectl::check(shell, text);
        }
        let error = Manifest::read(text).error;
        error.map(|error| (error.line.unwrap_or(0), error.hint.unwrap_or(error.problem))).into_iter().collect()
    }

    /// The author's fix, as lines taken out and lines put in.
    pub fn changes(&self) -> String {
        let marked = |mark: char, text: &str| text.lines().map(|line| format!("{mark} {line}\n")).collect::<String>();
        self.fix.iter().map(|Replacement { from, to }| marked('-', from) + &marked('+', to)).collect()
    }

    /// The commands that save the text as the file and apply it.
    pub fn script(&self, text: &str) -> String {
        script::write_file(&self.file, text) + &self.apply()
    }

    pub fn text(&self, shell: &Shell) -> Result<String, Problem> {
        let text = shell.files.read(&self.file).map(|text| text.to_string());
        text.map_err(|_| msg!("lint-no-file", name = &self.file).into())
    }

    pub(in crate::course) fn fixed(&self, shell: &Shell, fix: &[Replacement]) -> Result<String, Problem> {
        let mut text = self.text(shell)?;
        for Replacement { from, to } in fix {
            let times = text.matches(from).count();
            if times != 1 {
                return Err(msg!("lint-fix-count", text = format!("{from:?}"), file = &self.file, times).into());
            }
            text = text.replace(from, to);
        }
        Ok(text)
    }
}
