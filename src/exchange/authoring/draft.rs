//! A lesson that is being built. It is the lesson's own tree, so any lesson can be opened, and keeps what the builder
//! has no field for.

use super::{NewStep, StepTexts, predictions::without_premise, steps::source, writing};
use crate::{
    api::{Json, KubernetesVersion, list, object},
    course::{format::lesson::FORMAT, slug},
    manifest::Written,
    text::{Authored, Message, msg},
};

const MINUTES_PER_STEP: usize = 3;
const DOCS: &str = "https://kubernetes.io/docs/concepts/scheduling-eviction/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonDraft {
    pub(super) tree: Json,
}

impl Default for LessonDraft {
    fn default() -> LessonDraft {
        LessonDraft { tree: object! { "format" => FORMAT, "steps" => list![] } }
    }
}

impl LessonDraft {
    pub fn default_title() -> Message {
        msg!("exercise-default-title")
    }

    /// A lesson of one step, which has the lesson's title.
    pub fn of_step(step: NewStep) -> LessonDraft {
        let mut lesson = LessonDraft::default();
        lesson.tree.set("title", step.title.as_str());
        lesson.add_step(step);
        lesson
    }

    /// Reads a lesson, or what `stored` wrote. Comments are lost. `None` for any other text.
    pub fn read(text: &str) -> Option<LessonDraft> {
        let tree = Written::read(text).ok()?.tree;
        let is_known = tree["format"].str().parse().is_ok_and(|format: i64| (1..=FORMAT).contains(&format));
        is_known.then_some(LessonDraft { tree })
    }

    /// Only what the author has entered. It need not be a lesson yet.
    pub fn stored(&self) -> String {
        writing::yaml(&self.tree)
    }

    /// The lesson's text, with a default for each required field that was left blank.
    pub fn text(&self) -> String {
        let mut tree = self.tree.clone();
        let title = source(&self.title());
        // A lesson that was opened has an id, and is not given an ending that it lacked.
        if tree.get("id").is_none() {
            let can = source(&msg!("exercise-ending-can", title = Authored::from(title.as_str())));
            let deeper = source(&msg!("exercise-ending-deeper", address = DOCS));
            tree.set("ending", object! { "can" => list![can], "deeper" => deeper });
        }
        let defaults = [
            ("id", slug(&title)),
            ("title", title.clone()),
            ("summary", source(&self.default_summary())),
            ("minutes", self.default_minutes().to_string()),
            ("checkedWith", self.kubernetes().tag()),
        ];
        for (name, default) in defaults {
            if is_blank(&tree[name]) {
                tree.set(name, default);
            }
        }
        tree.each_at("steps", |step| {
            if is_blank(&step["title"]) {
                step.set("title", title.as_str());
            }
            step.each_at("parts", drop_blank_texts);
        });
        writing::yaml(&tree)
    }

    pub fn title(&self) -> Message {
        let title = self.tree["title"].str().trim();
        if title.is_empty() { LessonDraft::default_title() } else { Message::from(&Authored::from(title)) }
    }

    pub(super) fn default_summary(&self) -> Message {
        let first_goal = self
            .steps()
            .iter()
            .flat_map(|step| step["parts"].items())
            .find_map(|part| part.at("do.task.goals").items().first().map(|goal| goal["text"].str()));
        match first_goal {
            // A summary is plain text, so it has no marks for code.
            Some(goal) => msg!("exercise-summary", goal = Authored::from(goal.replace('`', ""))),
            None => msg!("builder-default-summary"),
        }
    }

    pub(super) fn default_minutes(&self) -> usize {
        MINUTES_PER_STEP * self.len().max(1)
    }

    fn kubernetes(&self) -> KubernetesVersion {
        KubernetesVersion::read(self.tree["kubernetes"].str()).unwrap_or(KubernetesVersion::UNNAMED)
    }

    pub(super) fn steps(&self) -> &[Json] {
        self.tree["steps"].items()
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.steps().len()
    }

    /// Whether the step begins on a board.
    pub fn has_scene(&self, step: usize) -> bool {
        !self.first_part(step)["scene"].is_null()
    }

    /// Why there is no lesson to check yet, as a sentence.
    pub fn lacks(&self) -> Option<Message> {
        let is_empty = |part: &Json| part["do"].is_null() && is_blank(&part["say"]);
        match self.steps().iter().position(|step| step["parts"].items().iter().any(is_empty)) {
            Some(index) => Some(msg!("builder-blank-step", number = index + 1)),
            None => self.steps().is_empty().then(|| msg!("builder-no-steps")),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.len() == 0 && is_blank(&self.tree["title"]) && is_blank(&self.tree["summary"])
    }

    pub fn add_text_step(&mut self) {
        self.push_step("", object! { "id" => "text", "say" => "" });
    }

    pub fn add_step(&mut self, NewStep { title, mut part, mut scene, kubernetes }: NewStep) {
        self.tree.set("format", FORMAT);
        if self.tree["scenes"].entries().is_empty() {
            self.tree.set("kubernetes", (kubernetes != KubernetesVersion::UNNAMED).then(|| kubernetes.tag()));
        } else if kubernetes != self.kubernetes() {
            scene.set("script", format!("use-version {}\n{}", kubernetes.short_name(), scene["script"].str()));
        }
        let scenes = self.tree.slot("scenes");
        let name = match scenes.entries().iter().find(|(_, known)| writing::yaml(known) == writing::yaml(&scene)) {
            Some((name, _)) => name.to_string(),
            None => unused_name("cluster", |name| scenes.get(name).is_some()),
        };
        part.set("scene", name.as_str());
        *scenes.slot(&name) = scene;
        self.push_step(&title, part);
    }

    pub fn id_of_step(&self, index: usize) -> String {
        self.steps().get(index).map_or("", |step| step["id"].str()).into()
    }

    /// The index of the step with this id, if it is one task or one question, as a new step is.
    pub fn replaceable_step(&self, id: &str) -> Option<usize> {
        let is_single = |step: &Json| matches!(step["parts"].items(), [part] if !part["do"].is_null());
        self.steps().iter().position(|step| step["id"].str() == id && is_single(step))
    }

    fn first_part(&self, step: usize) -> &Json {
        self.steps().get(step).and_then(|step| step["parts"].items().first()).unwrap_or(&Json::Null)
    }

    pub fn is_task(&self, step: usize) -> bool {
        !self.first_part(step).at("do.task").is_null()
    }

    /// What the author would type to make the step again.
    pub fn texts_of_step(&self, step: usize) -> StepTexts {
        let part = self.first_part(step);
        let say = part["say"].str().trim();
        StepTexts {
            title: self.steps().get(step).map_or("", |step| step["title"].str()).into(),
            introduction: if self.is_task(step) { say } else { without_premise(say) }.into(),
            hint: part.at("do.task.hints").items().first().map_or("", Json::str).trim().into(),
            conclusion: part["then"].str().trim().into(),
        }
    }

    /// The new step takes the old one's place and id, and the texts that the playground does not ask for.
    pub fn replace_step(&mut self, index: usize, mut step: NewStep) {
        let last = self.len();
        if index >= last {
            return self.add_step(step);
        }
        let old = self.first_part(index);
        step.part.set("notes", old["notes"].some_text());
        if !step.part.at("do.task").is_null() {
            let further_hints = old.at("do.task.hints").items().iter().skip(1).cloned();
            step.part.slot_at("do.task.hints").items_mut().extend(further_hints);
        }
        let id = self.id_of_step(index);
        self.add_step(step);
        self.swap_steps(index, last);
        self.remove_step(last);
        self.tree.slot("steps").items_mut()[index].set("id", id);
    }

    fn push_step(&mut self, title: &str, part: Json) {
        let id = unused_name("step", |id| self.steps().iter().any(|step| step["id"].str() == id));
        self.tree.slot("steps").items_mut().push(object! { "id" => id, "title" => title, "parts" => list![part] });
    }

    /// No step builds on another, so any order plays.
    pub fn swap_steps(&mut self, one: usize, other: usize) {
        if one.max(other) < self.len() {
            self.tree.slot("steps").items_mut().swap(one, other);
        }
    }

    /// Also removes each scene that nothing uses any more, so that its cluster does not leave with the lesson.
    pub fn remove_step(&mut self, index: usize) {
        if index >= self.len() {
            return;
        }
        self.tree.slot("steps").items_mut().remove(index);
        loop {
            let mut names = self.tree["scenes"].entries().iter().map(|(name, _)| name.clone());
            let Some(unused) = names.find(|name| !names_scene(&self.tree, name)) else { break };
            self.tree.slot("scenes").remove(&unused);
        }
        let scenes = self.tree["scenes"].clone();
        self.tree.set_unless_empty("scenes", scenes);
    }
}

fn is_blank(value: &Json) -> bool {
    value.is_null() || value.plain().trim().is_empty()
}

fn drop_blank_texts(part: &mut Json) {
    for name in ["title", "then", "notes"] {
        if is_blank(&part[name]) {
            part.remove(name);
        }
    }
    let hints: Vec<Json> = part.at("do.task.hints").items().iter().filter(|hint| !is_blank(hint)).cloned().collect();
    part.set_unless_empty("do.task.hints", hints);
}

fn unused_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    (1..).map(|number| format!("{stem}-{number}")).find(|name| !is_taken(name)).unwrap_or_default()
}

fn names_scene(tree: &Json, name: &str) -> bool {
    ["scene", "from"].iter().any(|field| tree[field].str() == name)
        || tree.items().iter().any(|item| names_scene(item, name))
        || tree.entries().iter().any(|(_, value)| names_scene(value, name))
}
