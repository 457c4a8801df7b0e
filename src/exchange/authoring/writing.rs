//! An exercise as a lesson file, laid out for somebody who will edit it.

use super::{Draft, Offer};
use crate::{
    api::{Json, KubernetesVersion, Taint, Text, Toleration, object},
    course::slug,
    exchange::export::comment,
    manifest,
    text::{Authored, Message, msg},
};

const MAX_ON_RACK: usize = 20;
const DOCS: &str = "https://kubernetes.io/docs/concepts/scheduling-eviction/";

/// What the author has typed, ticked and set up. Any text may be empty.
#[derive(Clone, Default, PartialEq)]
pub struct ExerciseForm {
    pub title: String,
    pub task: String,
    pub hint: String,
    /// What the learner reads once the task is solved.
    pub conclusion: String,
    /// Whether each offer is ticked.
    pub picked: Vec<bool>,
    pub tolerations: Vec<Toleration>,
    pub taints: Vec<Taint>,
    pub group_by: Option<Text>,
    pub watched: Option<Text>,
}

impl ExerciseForm {
    pub fn default_title() -> Message {
        msg!("exercise-default-title")
    }

    pub fn default_task() -> Message {
        msg!("exercise-default-task")
    }

    pub fn default_conclusion() -> Message {
        msg!("exercise-default-conclusion")
    }
}

impl Draft {
    /// The lesson's text. `None` until a goal is picked.
    pub fn lesson(&self, form: &ExerciseForm) -> Option<String> {
        let picked = self.offers.iter().zip(&form.picked).filter(|(_, picked)| **picked).map(|(offer, _)| offer);
        let (invariants, goals): (Vec<&Offer>, Vec<&Offer>) = picked.partition(|offer| offer.breach.is_some());
        let title = typed_or(&form.title, ExerciseForm::default_title());
        // A summary is plain text, so it has no marks for code.
        let summary = source(&msg!("exercise-summary", goal = &goals.first()?.text)).replace('`', "");
        let can = source(&msg!("exercise-ending-can", title = Authored::from(title.clone())));
        let deeper = source(&msg!("exercise-ending-deeper", address = DOCS));
        let tolerations = form.tolerations.iter().take(MAX_ON_RACK).map(Toleration::tree);
        let taints = form.taints.iter().take(MAX_ON_RACK).map(|taint| taint.to_string().into());
        let breaches = invariants.iter().map(|invariant| object! { "script" => invariant.breach.clone() });
        let files: Vec<(Text, Json)> = self.files.own().map(|(name, text)| (name.into(), text.into())).collect();

        let lines = [
            "format: 3\n".into(),
            field(0, "id", slug(&title)),
            field(0, "title", &*title),
            field(0, "summary", summary),
            format!("minutes: 5\ncheckedWith: {}\n", self.kubernetes.tag()),
            field(0, "kubernetes", (self.kubernetes != KubernetesVersion::UNNAMED).then(|| self.kubernetes.tag())),
            "\nsteps:\n  - id: exercise\n".into(),
            field(4, "title", &*title),
            "    parts:\n      - id: task\n        scene: start\n".into(),
            field(8, "say", typed_or(&form.task, ExerciseForm::default_task())),
            "        palette: true\n".into(),
            list_field(8, "keys", tolerations),
            list_field(8, "locks", taints),
            field(8, "halls", form.group_by.clone()),
            field(8, "watch", form.watched.clone()),
            field(8, "rest", (!self.rests).then_some(false)),
            "        do:\n          task:\n".into(),
            conditions("goals", &goals),
            conditions("keep", &invariants),
            list_field(12, "hints", [typed_or(&form.hint, self.default_hint()).into()]),
            field(12, "solution", self.solution.as_str()),
            list_field(12, "wrong", breaches),
            field(8, "then", typed_or(&form.conclusion, ExerciseForm::default_conclusion())),
            "\nending:\n".into(),
            list_field(2, "can", [can.into()]),
            field(2, "deeper", deeper),
            "\n".into(),
            field(0, "files", (!files.is_empty()).then(|| Json::map(files))),
            "scenes:\n  start:\n    rest: false\n".into(),
            indented(4, &comment(msg!("exercise-state-comment"))),
            format!("    state: |-\n      {}\n", self.state),
        ];
        Some(lines.concat())
    }
}

/// The message as a lesson's source has it, with its terms marked.
fn source(message: &Message) -> String {
    message.to_authored().into()
}

fn typed_or(typed: &str, default: Message) -> String {
    if typed.trim().is_empty() { source(&default) } else { typed.trim().into() }
}

/// The text as a YAML scalar that can stand between braces.
pub fn scalar(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') && !text.starts_with('-');
    if is_plain && manifest::is_text(text) { text.into() } else { Json::from(text).to_string() }
}

/// The lines of one field, or none for null.
fn field(indent: usize, name: &str, value: impl Into<Json>) -> String {
    let value = value.into();
    if value.is_null() { String::new() } else { indented(indent, &manifest::to_yaml(&object! { name => value })) }
}

/// The lines of one field, or none if there are no items.
fn list_field(indent: usize, name: &str, items: impl IntoIterator<Item = Json>) -> String {
    let items = Vec::from_iter(items);
    if items.is_empty() { String::new() } else { field(indent, name, items) }
}

fn indented(indent: usize, text: &str) -> String {
    let spaces = " ".repeat(indent);
    text.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("{spaces}{line}\n") }).collect()
}

/// The `goals` or the `keep` field of a task, with each check on one line.
fn conditions(name: &str, offers: &[&Offer]) -> String {
    if offers.is_empty() {
        return String::new();
    }
    let mut yaml = format!("{name}:\n");
    for offer in offers {
        yaml += &format!("  - text: {}\n    when: {}\n", scalar(&source(&offer.text)), offer.when);
    }
    indented(12, &yaml)
}
