//! The lesson format, version 1. `docs/lessons.md` describes it for authors.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::check::Check;
use crate::manifest::{self, ReadError};

const FORMAT: i64 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Lesson {
    #[serde(rename = "format")]
    _format: i64,
    pub id: String,
    pub title: String,
    pub summary: String,
    pub minutes: u32,
    /// The Kubernetes version that its claims were tried on.
    pub checked_with: String,
    /// Files that every scene's shell has.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    #[serde(default)]
    pub scenes: BTreeMap<String, Scene>,
    pub steps: Vec<Step>,
}

/// A cluster to start from: a script, played on top of another scene or on an empty cluster.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub from: Option<String>,
    #[serde(default)]
    pub script: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    pub title: String,
    pub parts: Vec<Part>,
}

/// One screen: a few sentences and at most one thing to do.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub id: String,
    pub title: Option<String>,
    /// Without one, the part goes on with the board of the part before it in the step, if there is one.
    pub scene: Option<String>,
    pub say: String,
    /// Taints, as `key=value:Effect`, for which the rack offers a key.
    #[serde(default)]
    pub keys: Vec<String>,
    /// Taints that the rack offers as locks.
    #[serde(default)]
    pub locks: Vec<String>,
    pub speed: Option<u32>,
    #[serde(rename = "do")]
    pub activity: Option<Activity>,
    /// Shown once the activity is done.
    #[serde(default)]
    pub then: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    Task(Task),
    Choose(Choice),
    Mark(Mark),
    Splits(Splits),
    Cards(Vec<Card>),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub goals: Vec<Goal>,
    pub hint: String,
    pub solution: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub text: String,
    pub when: Check,
}

/// The right option is the one whose check holds once `reveal` has run and the cluster has come to rest.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub question: String,
    #[serde(default)]
    pub reveal: String,
    pub options: Vec<Answer>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub text: String,
    pub when: Check,
    /// Said to whoever picks it.
    pub because: String,
}

/// Mark every node on which a waiting pod can land.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub question: String,
    pub pod: String,
    #[serde(default)]
    pub reveal: String,
}

/// Pick every way in which the waiting pods may end up over the nodes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Splits {
    pub question: String,
    #[serde(default)]
    pub reveal: String,
}

/// A claim that is true if `when` holds after `script` has run in `scene`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub claim: String,
    pub because: String,
    pub scene: String,
    pub script: String,
    pub when: Check,
}

impl Lesson {
    pub fn read(text: &str) -> Result<Lesson, ReadError> {
        let problem = match manifest::read_value(text)?["format"].int() {
            Some(FORMAT) => return manifest::read_typed(text),
            Some(newer) if newer > FORMAT => {
                format!("the lesson has format {newer}, from a newer Lunch Rush; this one reads format {FORMAT}")
            }
            _ => format!("a lesson starts with the line: format: {FORMAT}"),
        };
        Err(ReadError { line: None, problem, hint: None })
    }

    /// Every part in order, with the index of its step.
    pub fn parts(&self) -> impl Iterator<Item = (usize, &Part)> {
        self.steps.iter().enumerate().flat_map(|(index, step)| step.parts.iter().map(move |part| (index, part)))
    }

    /// `STEP/PART` for every part in order. Progress is stored under these, so it survives reordering.
    pub fn part_ids(&self) -> Vec<String> {
        self.parts().map(|(step, part)| format!("{}/{}", self.steps[step].id, part.id)).collect()
    }
}

impl Part {
    /// The script that takes the board from this part's start to its end.
    pub fn script(&self) -> &str {
        match &self.activity {
            Some(Activity::Task(task)) => &task.solution,
            Some(
                Activity::Choose(Choice { reveal, .. })
                | Activity::Mark(Mark { reveal, .. })
                | Activity::Splits(Splits { reveal, .. }),
            ) => reveal,
            Some(Activity::Cards(_)) | None => "",
        }
    }

    pub fn is_question(&self) -> bool {
        matches!(self.activity, Some(Activity::Choose(_) | Activity::Mark(_) | Activity::Splits(_)))
    }
}
