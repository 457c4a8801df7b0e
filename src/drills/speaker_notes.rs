//! The answer to a drill question, for the speaker.

use super::questions::{AnswerForm, Question};
use crate::{
    api::Text,
    course::{grade::answers::Judged, speaker_notes::yes_or_no},
};

pub fn for_drill(question: &Question) -> String {
    let line = |one: &Judged<Text>| format!("- **{}**: {}. {}\n", yes_or_no(one.allowed), one.subject, one.why);
    let answers: String = match &question.form {
        AnswerForm::Mark(nodes) => nodes.iter().map(line).collect(),
        AnswerForm::Pick(rows) => {
            rows.iter().flat_map(|row| &row.options).filter(|option| option.allowed).map(line).collect()
        }
    };
    format!("## Answer\n\n{answers}\n## The point\n\n{}", question.moral)
}
