//! A cluster with the real scheduler's answer, and its form as one line of JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, from_value, json};

use crate::Result;

/// The name of the pod that every case asks about.
pub const WAITING: &str = "waiting";

/// Weighted scores by node and plugin, with zeros left out: a skipped plugin and a score of 0 mean the same.
pub type Scores = BTreeMap<String, BTreeMap<String, i64>>;

/// The outcome of one scheduling attempt.
#[derive(Default)]
pub struct Answer {
    pub feasible: BTreeSet<String>,
    /// Empty unless two or more nodes are feasible, because the scheduler does not score a lone node.
    pub scores: Scores,
    /// The FailedScheduling text.
    pub message: Option<String>,
}

pub struct Case {
    pub id: String,
    /// `None` for the default version.
    pub version: Option<String>,
    pub expected: Answer,
    pub objects: Vec<Value>,
}

impl Case {
    pub fn to_line(&self) -> String {
        let mut expected = json!({"feasible": self.expected.feasible});
        if !self.expected.scores.is_empty() {
            expected["scores"] = json!(self.expected.scores);
        }
        if let Some(message) = &self.expected.message {
            expected["message"] = json!(message);
        }
        let version =
            self.version.as_ref().map(|version| format!(r#""version":{},"#, json!(version))).unwrap_or_default();
        format!(r#"{{"id":{},{version}"expected":{expected},"objects":{}}}"#, json!(self.id), json!(self.objects))
    }

    pub fn from_line(line: &str) -> Result<Self> {
        let case: Value = serde_json::from_str(line)?;
        let expected = &case["expected"];
        Ok(Self {
            id: case["id"].as_str().ok_or("the case has no id")?.to_owned(),
            version: case["version"].as_str().map(String::from),
            expected: Answer {
                feasible: from_value(expected["feasible"].clone())?,
                scores: from_value::<Option<Scores>>(expected["scores"].clone())?.unwrap_or_default(),
                message: from_value(expected["message"].clone())?,
            },
            objects: case["objects"].as_array().ok_or("the case has no objects")?.clone(),
        })
    }
}
