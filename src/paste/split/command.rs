//! Prompts and command lines. A command tells what its output is about, where the output does not.

use crate::paste::line::{self, is_name, is_one_of};

#[derive(Clone, Debug, Default)]
pub struct Command {
    /// The words after the program's name.
    words: Vec<String>,
    /// The one object that it names, until some output has taken the name.
    name: Option<String>,
    /// A name that the output gave just before a value.
    next_name: Option<String>,
}

const PROGRAMS: [&str; 6] = ["kubectl", "kubectl.exe", "k", "oc", "kubecolor", "helm"];
const NODES: [&str; 3] = ["node", "nodes", "no"];
const PODS: [&str; 3] = ["pod", "pods", "po"];

impl Command {
    /// `None` if the line is no command. A prompt with another program gives an empty command.
    pub fn of(text: &str) -> Option<Command> {
        let typed = after_prompt(text);
        let words = typed
            .unwrap_or(text)
            .split_whitespace()
            .take(200)
            .filter(|word| word.len() <= 2000)
            .map(|word| word.trim_matches(['\'', '"', '`']));
        let mut words = words.skip_while(|word| matches!(*word, "sudo" | "microk8s" | "k3s" | "#"));
        if !words.next().is_some_and(|program| PROGRAMS.contains(&program)) {
            return typed.map(|_| Command::default());
        }
        let mut command = Command { words: words.map(String::from).collect(), ..Command::default() };
        if command.names().count() == 1 {
            let name = command.names().next().map(String::from);
            command.name = name;
        }
        Some(command)
    }

    /// The words before any pipe that are neither a flag nor a flag's value.
    fn arguments(&self) -> impl Iterator<Item = &str> {
        let takes_value = ["-n", "--namespace", "-o", "--output", "--context", "--kubeconfig", "-l", "-L"];
        let before = std::iter::once("").chain(self.words.iter().map(String::as_str));
        let up_to_pipe = self.words.iter().zip(before).take_while(|(word, _)| !word.starts_with(['|', '>']));
        up_to_pipe
            .filter(move |(word, before)| !word.starts_with('-') && !takes_value.contains(before))
            .map(|(word, _)| &**word)
    }

    fn resource(&self) -> &str {
        self.arguments().nth(1).and_then(|word| word.split('/').next()).unwrap_or("")
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let slashed = self.arguments().nth(1).and_then(|word| word.split_once('/')).map(|(_, name)| name);
        slashed.into_iter().chain(self.arguments().skip(2)).filter(|word| is_name(word))
    }

    pub fn take_name(&mut self, of_node: bool) -> Option<String> {
        let is_about = is_one_of(self.resource(), if of_node { &NODES } else { &PODS });
        if let Some(name) = self.next_name.take() {
            return Some(name);
        }
        if is_about { self.name.take() } else { None }
    }

    pub fn set_next_name(&mut self, name: &str) {
        self.next_name = Some(name.into());
    }

    pub fn namespace(&self) -> Option<&str> {
        let joined = self.words.iter().find_map(|word| word.strip_prefix("--namespace=").or(word.strip_prefix("-n=")));
        let apart = self.words.windows(2).find(|pair| pair[0] == "-n" || pair[0] == "--namespace");
        joined.or(apart.map(|pair| &*pair[1])).filter(|word| is_name(word))
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.words.iter().any(|word| word.contains(text))
    }

    /// The label that the custom column with this heading shows.
    pub fn label_of_column(&self, heading: &str) -> Option<String> {
        let columns = self.words.iter().flat_map(|word| word.split([',', '=']));
        let mut paths =
            columns.filter_map(|column| column.trim_matches(['\'', '"']).strip_prefix(heading)?.strip_prefix(':'));
        Some(paths.next()?.split_once("metadata.labels.")?.1.replace(['\\', '\'', '"'], ""))
    }

    /// The taints that the command adds, if it is `kubectl taint`.
    pub fn taints(&self) -> impl Iterator<Item = &str> {
        let is_taint = self.arguments().next() == Some("taint");
        self.arguments().skip(2).filter(move |word| is_taint && word.contains(':') && !word.ends_with('-'))
    }
}

/// What was typed after a prompt of bash, zsh, fish, PowerShell or cmd.
fn after_prompt(text: &str) -> Option<&str> {
    let is_output =
        text.split(['$', '%', '>']).next().is_some_and(|start| start.contains("[{") || start.contains("map["));
    if line::field(text).is_some() || text.starts_with(['{', '"', '-']) || is_output {
        return None;
    }
    let program = PROGRAMS.iter().filter_map(|program| text.find(&format!(" {program} "))).min();
    if text.starts_with(['❯', '➜', 'λ', '›', '»', '╰', '└']) {
        return Some(program.map_or("", |start| &text[start..]));
    }
    let is_windows = text.starts_with("PS ") || text.get(1..3) == Some(":\\");
    let (prompt, typed) = text.split_once(if is_windows { &['>'][..] } else { &['$', '%', '#', '>'] })?;
    let is_path = prompt.contains(['@', '~']) || prompt.starts_with("bash-") || prompt.starts_with("sh-");
    let is_short = prompt.split_whitespace().count() <= 4 && (typed.is_empty() || typed.starts_with(' '));
    let is_bare = prompt.is_empty() && !text.starts_with('#');
    (is_windows || (is_short && (is_path || is_bare || program == Some(prompt.len() + 1)))).then_some(typed)
}
