//! Text that has been typed and not yet used, and the commands that use it.

use crate::{
    api::{Json, object},
    kubectl::{self, Mark, Opening, Shell, Subject, here_document, quoted},
};

const MAX_HISTORY_ENTRIES: usize = 100;
const MAX_HISTORY_ENTRY_BYTES: usize = 20_000;
/// Longer text is checked when it is applied, so that typing stays quick.
pub const MAX_CHECKED_BYTES: usize = 500_000;

/// A file or some objects, open in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffer {
    pub subject: Subject,
    original: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drafts {
    /// The text at the prompt.
    pub command: String,
    /// Oldest first.
    pub history: Vec<String>,
    /// The editor's own text, which belongs to no file.
    pub manifest: String,
    pub open: Vec<Buffer>,
    /// The title, the task, the hint and the moral of an exercise that is being made.
    pub exercise: [String; 4],
}

/// A position in the command history, which the up and down arrows move.
#[derive(Clone, Default)]
pub struct HistoryCursor {
    steps: usize,
    /// The text that was at the prompt before the first step back.
    unfinished: String,
}

impl HistoryCursor {
    /// Moves one entry and returns the prompt's new text, or `None` at either end of the history.
    pub fn step(&mut self, drafts: &Drafts, older: bool) -> Option<String> {
        if self.steps == 0 {
            self.unfinished = drafts.command.clone();
        }
        let steps = if older { self.steps + 1 } else { self.steps.checked_sub(1)? };
        let at = drafts.history.len().checked_sub(steps)?;
        self.steps = steps;
        Some(drafts.history.get(at).unwrap_or(&self.unfinished).clone())
    }
}

impl Drafts {
    /// The stored form. `docs/formats.md` describes it.
    pub fn tree(&self) -> Json {
        let buffer = |buffer: &Buffer| {
            let (field, name) = match &buffer.subject {
                Subject::File(name) => ("file", name),
                Subject::Objects(names) => ("edit", names),
            };
            object! { field => &**name, "original" => &*buffer.original, "text" => &*buffer.text }
        };
        let has_exercise = self.exercise.iter().any(|text| !text.is_empty());
        object! {
            "command" => &*self.command,
            "history" => self.history.iter().map(|line| Json::from(&**line)).collect::<Vec<_>>(),
            "manifest" => &*self.manifest,
            "open" => self.open.iter().map(buffer).collect::<Vec<_>>(),
            "exercise" => has_exercise.then(|| self.exercise.iter().map(|text| Json::from(&**text)).collect::<Vec<_>>()),
        }
    }

    pub fn of(tree: &Json) -> Drafts {
        let buffer = |tree: &Json| Buffer {
            subject: match tree.get("file") {
                Some(name) => Subject::File(name.str().into()),
                None => Subject::Objects(tree["edit"].str().into()),
            },
            original: tree["original"].str().into(),
            text: tree["text"].str().into(),
        };
        Drafts {
            command: tree["command"].str().into(),
            history: tree["history"].items().iter().map(|line| line.str().into()).collect(),
            manifest: tree["manifest"].str().into(),
            open: tree["open"].items().iter().map(buffer).collect(),
            exercise: std::array::from_fn(|at| tree["exercise"].items().get(at).map_or("", Json::str).into()),
        }
    }

    pub fn has_text(&self) -> bool {
        !self.command.is_empty() || !self.manifest.is_empty() || self.open.iter().any(Buffer::is_changed)
    }

    /// Takes a save's texts, but only where nothing is being typed.
    pub fn fill_from(&mut self, saved: Drafts) {
        if self.manifest.trim().is_empty() {
            self.manifest = saved.manifest;
        }
        if self.open.is_empty() {
            self.open = saved.open;
        }
    }

    pub fn remember(&mut self, command: &str) {
        let command = command.trim_end();
        if command.len() <= MAX_HISTORY_ENTRY_BYTES && self.history.last().is_none_or(|last| last != command) {
            self.history.push(command.into());
            self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY_ENTRIES));
        }
    }

    /// Opens a buffer, and closes those without changes. Unsaved changes are kept, also in this buffer. Returns
    /// whether this buffer has unsaved changes.
    pub fn open(&mut self, Opening { subject, text }: Opening) -> bool {
        self.open.retain(Buffer::is_changed);
        let has_draft = self.buffer(&subject).is_some();
        if !has_draft {
            self.open.push(Buffer { subject, original: text.clone(), text });
        }
        has_draft
    }

    pub fn close(&mut self, subject: &Subject) {
        self.open.retain(|buffer| buffer.subject != *subject);
    }

    pub fn buffer(&self, subject: &Subject) -> Option<&Buffer> {
        self.open.iter().find(|buffer| buffer.subject == *subject)
    }

    /// A buffer's text; with no subject, the manifest.
    pub fn text(&self, subject: Option<&Subject>) -> &str {
        subject.and_then(|subject| self.buffer(subject)).map_or(&self.manifest, |buffer| &buffer.text)
    }

    pub fn set_text(&mut self, subject: Option<&Subject>, text: String) {
        match self.open.iter_mut().find(|buffer| Some(&buffer.subject) == subject) {
            Some(buffer) => buffer.text = text,
            None if subject.is_none() => self.manifest = text,
            None => {}
        }
    }

    /// The errors that applying or saving the text would give.
    pub fn problems(&self, subject: Option<&Subject>, shell: &Shell) -> Vec<Mark> {
        match subject.and_then(|subject| self.buffer(subject)) {
            None => kubectl::check(shell, &self.manifest),
            Some(Buffer { subject: Subject::Objects(_), original, text }) => {
                kubectl::check_edit(&shell.cluster, original, text)
            }
            Some(Buffer { subject: Subject::File(name), text, .. }) if is_manifest(name) => kubectl::check(shell, text),
            Some(_) => Vec::new(),
        }
    }

    /// The one command that saves the text. A file is also applied if `applies`.
    pub fn command(&self, subject: Option<&Subject>, shell: &Shell, applies: bool) -> String {
        let with_stdin = |start: &str, text: &str, then: &str| {
            let (redirection, body) = here_document(text);
            format!("{start} {redirection}{then}{body}")
        };
        match subject.and_then(|subject| self.buffer(subject)) {
            None => with_stdin("kubectl apply -f -", &self.manifest, ""),
            Some(Buffer { subject: Subject::Objects(names), original, text }) => {
                with_stdin(&format!("kubectl edit {names}"), &kubectl::up_to_date(&shell.cluster, original, text), "")
            }
            Some(Buffer { subject: Subject::File(name), text, .. }) => {
                let then = if applies { format!(" && kubectl apply -f {}", quoted(name)) } else { String::new() };
                with_stdin(&format!("cat > {}", quoted(name)), text, &then)
            }
        }
    }
}

impl Buffer {
    pub fn is_changed(&self) -> bool {
        self.text != self.original
    }
}

pub fn is_manifest(file: &str) -> bool {
    [".yaml", ".yml", ".json"].iter().any(|ending| file.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{course::kind_dev, kubectl::Outcome};

    const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: soup}\nspec:\n  containers: [{name: a, image: b}]\n";

    fn opened(shell: &mut Shell, command: &str, old: &str, new: &str) -> (Drafts, Subject) {
        let opening = shell.run(command).remove(0).opens.unwrap();
        let subject = opening.subject.clone();
        let text = opening.text.replacen(old, new, 1);
        let mut drafts = Drafts::default();
        drafts.open(opening);
        drafts.set_text(Some(&subject), text);
        (drafts, subject)
    }

    fn save(shell: &mut Shell, drafts: &Drafts, subject: &Subject) -> Outcome {
        let mut outcomes = shell.run(&drafts.command(Some(subject), shell, false));
        assert_eq!(outcomes.len(), 1);
        outcomes.remove(0)
    }

    #[test]
    fn a_walk_through_the_history_ends_at_what_was_being_typed() {
        let mut drafts = Drafts { command: "half".into(), history: vec!["a".into(), "b".into()], ..Drafts::default() };
        let mut cursor = HistoryCursor::default();
        let seen = [true, true, true, false, false, false].map(|older| {
            drafts.command = cursor.step(&drafts, older).unwrap_or(drafts.command.clone());
            drafts.command.clone()
        });
        assert_eq!(seen, ["b", "a", "a", "b", "half", "half"]);
    }

    #[test]
    fn a_second_edit_reports_the_draft_that_the_first_left_behind() {
        let mut shell = kind_dev(0);
        shell.run("k create deploy shop --image=nginx");
        for (image, is_draft) in [("image: redis", true), ("image: nginx", false)] {
            let (drafts, subject) = opened(&mut shell, "k edit deploy shop", "image: nginx", image);
            let mut reloaded = Drafts::of(&drafts.tree());
            let again = shell.run("kubectl edit deployments.apps/shop -n default").remove(0).opens.unwrap();
            assert_eq!(reloaded.open(again), is_draft);
            assert!(reloaded.text(Some(&subject)).contains(image));
        }
    }

    #[test]
    fn problems_stand_at_their_lines() {
        let cases = [
            (format!("{POD}  tolerations:\n  - key: a\n    effect: noschedule"), 8, "Did you mean NoSchedule?"),
            (format!("{POD}  nodeselector: {{}}"), 6, "Did you mean nodeSelector?"),
            (format!("{POD}  nodeSelector:\n    gpu: true"), 7, "Quote it"),
            (format!("{POD}  priorityClassName: none"), 6, "no PriorityClass with name none"),
            (format!("{POD}\tnodeName: a"), 6, "tab"),
            (format!("{POD}---\napiVersion: v1\nkind: Deployment"), 8, "apiVersion: apps/v1"),
            (POD.replace("{name: soup}", "{name: soup, namespace: none}"), 3, "\"none\" not found"),
            (POD.replace("{name: soup}", "{}"), 3, "metadata.name"),
        ];
        let shell = kind_dev(0);
        for (manifest, line, words) in cases {
            let problems = Drafts { manifest, ..Drafts::default() }.problems(None, &shell);
            assert!(
                matches!(&problems[..], [(at, text)] if *at == line && text.to_string().contains(words)),
                "{words}: {problems:?}"
            );
        }
        for valid in ["", "# nothing yet", POD] {
            assert_eq!(kubectl::check(&shell, valid), []);
        }
    }

    #[test]
    fn an_edit_keeps_what_changed_meanwhile() {
        let mut shell = kind_dev(0);
        shell.run("k create ns bar; k create deployment shop --image=nginx -n bar");
        let (drafts, subject) = opened(&mut shell, "k edit deploy shop -n bar", "image: nginx", "image: redis");
        shell.run("k scale deploy shop --replicas=3 -n bar; sleep 5");
        assert_eq!(drafts.problems(Some(&subject), &shell), []);
        assert_eq!(save(&mut shell, &drafts, &subject).stdout, "deployment.apps/shop edited\n");
        let read = shell
            .run("k get deploy shop -n bar -o jsonpath='{.spec.replicas} {.spec.template.spec.containers[0].image}'");
        assert_eq!(read[0].stdout, "3 redis");
    }

    /// The texts are those of kubectl 1.34.3 against a real API server.
    #[test]
    fn an_edit_ends_as_kubectl_ends_it() {
        let invalid = "error: deployments.apps \"shop\" is invalid\n";
        let cases = [
            ("deploy shop", "# Please", "# Do", "Edit cancelled, no changes made.\n", ""),
            ("deploy shop", "replicas: 1", "replicas: -2", invalid, "* spec.replicas: Invalid value: -2: must be"),
            (
                "deploy shop",
                "replicas: 1",
                "replicas: two",
                invalid,
                "\"map[spec:map[replicas:two]]\": unrecognized type: int32",
            ),
            ("deploy shop", "  replicas", " replicas", invalid, "The edited file failed validation"),
            (
                "deploy shop",
                "  name: shop",
                "  name: s",
                "error: At least one of apiVersion, kind and name was changed\n",
                "",
            ),
            ("deploy", "replicas: 1", "replicas: 2", "deployment.apps/shop edited\ndeployment.apps/tea skipped\n", ""),
            (
                "pod soup",
                "\nspec:",
                "\nspec:\n  nodeSelector: {a: b}",
                "error: pods \"soup\" is invalid\n",
                "* spec: Forbidden: pod updates",
            ),
        ];
        let mut start = kind_dev(0);
        start.run("k create deploy shop --image=nginx; k create deploy tea --image=nginx; k run soup --image=nginx");
        for (target, old, new, printed, cause) in cases {
            let mut shell = start.clone();
            let (drafts, subject) = opened(&mut shell, &format!("k edit {target}"), old, new);
            let problems = drafts.problems(Some(&subject), &shell);
            let outcome = save(&mut shell, &drafts, &subject);
            assert_eq!(outcome.stdout + &outcome.stderr, printed);
            assert!(outcome.hints.concat().contains(cause), "{:?}", outcome.hints);
            assert_eq!(problems.is_empty(), outcome.exit == 0, "{new}");
        }
    }

    #[test]
    fn any_text_reaches_any_file_unchanged() {
        let mut shell = kind_dev(0);
        let text = "a: $(b) `c`\nEOF\n  EOF___\necho outside\n";
        let (drafts, subject) = opened(&mut shell, r#"vi "it's; a.txt""#, "", text);
        save(&mut shell, &drafts, &subject);
        assert_eq!(shell.run(r#"cat "it's; a.txt""#)[0].stdout, text);
        assert_eq!(Drafts::of(&drafts.tree()), drafts);
    }
}
