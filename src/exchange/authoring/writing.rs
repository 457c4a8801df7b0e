//! An exercise as a lesson file, laid out for somebody who will edit it.

use super::{Draft, Offer};
use crate::{
    api::{Json, KUBERNETES_VERSION, Taint, Text, Toleration, object},
    course::slug,
    manifest,
};

const MAX_ON_RACK: usize = 20;
const DOCS: &str = "https://kubernetes.io/docs/concepts/scheduling-eviction/";

/// What the author has typed, ticked and set up. Any text may be empty.
#[derive(Clone, Default, PartialEq)]
pub struct ExerciseForm {
    pub title: String,
    pub story: String,
    pub hint: String,
    pub moral: String,
    /// For each offer.
    pub picked: Vec<bool>,
    pub keys: Vec<Toleration>,
    pub taints: Vec<Taint>,
    pub domains: Option<Text>,
    pub watched: Option<Text>,
}

impl ExerciseForm {
    pub const TITLE: &str = "My exercise";
    pub const STORY: &str = "Change the cluster until every goal is ticked. Use the board or the terminal.";
    pub const MORAL: &str = "Every goal holds.";
}

/// A text as it can stand between braces.
pub fn word(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') && !text.starts_with('-');
    if is_plain && manifest::is_text(text) { text.into() } else { Json::from(text).to_string() }
}

/// The lines of one field, or none for null.
fn field(indent: usize, name: &str, value: impl Into<Json>) -> String {
    let value = value.into();
    let yaml = if value.is_null() { String::new() } else { manifest::to_yaml(&object! { name => value }) };
    yaml.lines().map(|line| format!("{}{line}\n", " ".repeat(if line.is_empty() { 0 } else { indent }))).collect()
}

fn typed<'a>(text: &'a str, usual: &'a str) -> &'a str {
    if text.trim().is_empty() { usual } else { text.trim() }
}

fn conditions(name: &str, offers: &[&Offer]) -> String {
    let one =
        |offer: &&Offer| format!("              - text: {}\n                when: {}\n", word(&offer.text), offer.when);
    if offers.is_empty() {
        String::new()
    } else {
        format!("            {name}:\n{}", offers.iter().map(one).collect::<String>())
    }
}

impl Draft {
    /// The lesson's text. `None` until a goal is picked.
    pub fn lesson(&self, form: &ExerciseForm) -> Option<String> {
        let picked = self.offers.iter().zip(&form.picked).filter(|(_, picked)| **picked).map(|(offer, _)| offer);
        let (keeps, goals): (Vec<&Offer>, Vec<&Offer>) = picked.partition(|offer| offer.breach.is_some());
        let (title, summary) = (typed(&form.title, ExerciseForm::TITLE), goals.first()?.text.replace('`', ""));
        let listed = |items: Vec<Json>| (!items.is_empty()).then_some(items);
        let wrong = keeps.iter().map(|keep| object! { "script" => keep.breach.clone() }).collect();
        let files: Vec<(Text, Json)> = self.files.own().map(|(name, text)| (name.into(), text.into())).collect();
        let lines = [
            "format: 2\n".into(),
            field(0, "id", slug(title)),
            field(0, "title", title),
            field(0, "summary", format!("Goal: {summary}.")),
            format!("minutes: 5\ncheckedWith: {KUBERNETES_VERSION}\n\nsteps:\n  - id: exercise\n"),
            field(4, "title", title),
            "    parts:\n      - id: task\n        scene: start\n".into(),
            field(8, "say", typed(&form.story, ExerciseForm::STORY)),
            "        palette: true\n".into(),
            field(8, "keys", listed(form.keys.iter().take(MAX_ON_RACK).map(Toleration::tree).collect())),
            field(
                8,
                "locks",
                listed(form.taints.iter().take(MAX_ON_RACK).map(|taint| taint.to_string().into()).collect()),
            ),
            field(8, "halls", form.domains.clone()),
            field(8, "watch", form.watched.clone()),
            field(8, "rest", (!self.rests).then_some(false)),
            "        do:\n          task:\n".into(),
            conditions("goals", &goals),
            conditions("keep", &keeps),
            field(12, "hints", vec![Json::from(typed(&form.hint, &self.usual_hint()))]),
            field(12, "solution", self.solution.as_str()),
            field(12, "wrong", listed(wrong)),
            field(8, "then", typed(&form.moral, ExerciseForm::MORAL)),
            "\nending:\n".into(),
            field(2, "can", vec![Json::from(format!("solve “{title}”"))]),
            format!("  deeper: Read how Kubernetes [places and evicts pods]({DOCS}).\n\n"),
            field(0, "files", (!files.is_empty()).then(|| Json::map(files))),
            "scenes:\n  start:\n    rest: false\n".into(),
            "    # The cluster as it stood in the playground. To change it, add a script: it runs on top of this.\n"
                .into(),
            format!("    state: |-\n      {}\n", self.state),
        ];
        Some(lines.concat())
    }
}
