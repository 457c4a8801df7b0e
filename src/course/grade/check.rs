//! Statements about a cluster. Goals and answers are made of them, so it does not matter how a state was reached.

use serde::Deserialize;

use super::counts::{Ended, Nodes, Pods, Spread};
use crate::{
    api::{Kind, NamespacedName, Seconds, Taint, Toleration},
    cluster::Cluster,
    course::{
        format::{lesson::default_true, limits::with_budget},
        play::{referee::Referee, script, setup},
    },
    kubectl::{Files, Shell, parse_taint},
    task::budget,
};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Check {
    All(Vec<Check>),
    Any(Vec<Check>),
    Not(Box<Check>),
    Pods(Box<Pods>),
    Nodes(Box<Nodes>),
    Ended(Box<Ended>),
    Spread(Box<Spread>),
    #[serde(rename = "lock")]
    Taint {
        on: String,
        taint: WrittenTaint,
    },
    Template {
        of: String,
        tolerates: WrittenTaint,
    },
    Command {
        run: String,
        #[serde(default)]
        exit: i32,
        prints: Option<String>,
        is: Option<String>,
    },
    After {
        script: String,
        when: Box<Check>,
        #[serde(default = "default_true")]
        rest: bool,
    },
    Ran(String),
    Elapsed(Seconds),
}

/// A taint written as `key=value:Effect`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct WrittenTaint(pub Taint);

impl TryFrom<String> for WrittenTaint {
    type Error = String;

    fn try_from(text: String) -> Result<WrittenTaint, String> {
        parse_taint(&text).map(WrittenTaint)
    }
}

/// All that a check can ask about.
#[derive(Clone, Copy)]
pub(in crate::course) struct Facts<'a> {
    pub cluster: &'a Cluster,
    pub files: &'a Files,
    pub referee: Option<&'a Referee>,
}

impl Facts<'_> {
    fn to_shell(self) -> Shell {
        let mut copy = Shell::new(self.cluster.clone());
        copy.files = self.files.clone();
        copy
    }
}

impl Check {
    pub fn holds(&self, shell: &Shell) -> bool {
        with_budget(|| {
            self.holds_in(Facts { cluster: &shell.cluster, files: &shell.files, referee: shell.cluster.observer() })
        })
    }

    pub(in crate::course) fn holds_in(&self, facts: Facts) -> bool {
        let Facts { cluster, referee, .. } = facts;
        let pods = cluster.pods().size_hint().0;
        let nodes = cluster.snapshot().nodes().len();
        let extra_work = if matches!(self, Check::Nodes(_)) { pods * nodes / 50 } else { 0 };
        budget::spend(1 + (pods + nodes) / 8 + extra_work);
        if budget::is_spent() {
            return false;
        }
        match self {
            Check::All(checks) => checks.iter().all(|check| check.holds_in(facts)),
            Check::Any(checks) => checks.iter().any(|check| check.holds_in(facts)),
            Check::Not(check) => !check.holds_in(facts),
            Check::Pods(pods) => pods.holds(cluster, None),
            Check::Nodes(nodes) => nodes.holds(cluster),
            Check::Ended(ended) => ended.holds(referee.map_or(&[], Referee::ended)),
            Check::Spread(spread) => spread.holds(cluster),
            Check::Taint { on, taint } => cluster.node(on).is_some_and(|node| node.taints.contains(&taint.0)),
            Check::Template { of, tolerates } => {
                template_tolerations(cluster, of).is_some_and(|tolerations| tolerates.0.is_tolerated_by(&tolerations))
            }
            Check::Command { run, exit, prints, is } => {
                let mut copy = facts.to_shell();
                let mut last = None;
                for command in script::commands(run) {
                    last = command.run(&mut copy);
                }
                last.is_some_and(|last| {
                    last.exit == *exit
                        && prints.as_ref().is_none_or(|text| last.stdout.contains(text) || last.stderr.contains(text))
                        && is.as_ref().is_none_or(|text| last.stdout.trim() == text.trim())
                })
            }
            Check::After { script, when, rest } => {
                let mut copy = facts.to_shell();
                setup::play(&mut copy, script, *rest).is_ok() && when.holds(&copy)
            }
            Check::Ran(words) => {
                referee.is_some_and(|referee| referee.commands().any(|command| has_words(command, words)))
            }
            Check::Elapsed(seconds) => referee.is_some_and(|referee| cluster.now() - referee.began() >= *seconds),
        }
    }

    /// Whether the check runs commands, which is too slow to do at every instant.
    pub(in crate::course) fn runs_commands(&self) -> bool {
        let mut scripts = Vec::new();
        self.gather_scripts(&mut scripts);
        !scripts.is_empty()
    }

    pub(in crate::course) fn gather_scripts<'a>(&'a self, scripts: &mut Vec<&'a str>) {
        match self {
            Check::All(checks) | Check::Any(checks) => checks.iter().for_each(|check| check.gather_scripts(scripts)),
            Check::Not(check) => check.gather_scripts(scripts),
            Check::Command { run: script, .. } | Check::After { script, .. } if !scripts.contains(&&**script) => {
                scripts.push(script)
            }
            _ => {}
        }
    }

    /// Why the script of an `after` check fails in this shell. The lint shows it to the author.
    pub(in crate::course) fn script_failure(&self, shell: &Shell) -> Option<String> {
        match self {
            Check::All(checks) | Check::Any(checks) => checks.iter().find_map(|check| check.script_failure(shell)),
            Check::Not(check) => check.script_failure(shell),
            Check::After { script, rest, .. } => setup::play(&mut shell.clone(), script, *rest).err(),
            _ => None,
        }
    }
}

/// The tolerations of `KIND/NAME` or `NAMESPACE/KIND/NAME`.
fn template_tolerations(cluster: &Cluster, workload: &str) -> Option<Vec<Toleration>> {
    let (place, name) = workload.rsplit_once('/')?;
    let (namespace, kind) = place.split_once('/').unwrap_or(("default", place));
    let kind = Kind::built_in().find(|known| known.answers_to(kind))?;
    let tree = cluster.get(&kind, &NamespacedName::new(namespace, name))?;
    Some(tree.at(kind.pod_spec_path()?)["tolerations"].items().iter().map(Toleration::of).collect())
}

/// Whether the command has each of the words. Short names count: `describe pod` is found in `k describe po/shop`.
fn has_words(command: &str, words: &str) -> bool {
    let is_same = |typed: &str, word: &str| {
        typed.starts_with(word) || Kind::built_in().any(|kind| kind.answers_to(typed) && kind.answers_to(word))
    };
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '/' | '=' | ',');
    words.split(is_separator).all(|word| command.split(is_separator).any(|typed| is_same(typed, word)))
}
