mod exam;
mod formats;
mod questions;
mod rush;

use super::questions::{AnswerForm, Question};
use crate::{api::Text, course::grade::answers::Judged};

/// The options of each row; a question that is marked on the board has one.
fn rows(question: &Question) -> Vec<&[Judged<Text>]> {
    match &question.form {
        AnswerForm::Mark(nodes) => vec![nodes],
        AnswerForm::Pick(rows) => rows.iter().map(|row| &row.options[..]).collect(),
    }
}

fn allowed(options: &[Judged<Text>]) -> Vec<&str> {
    options.iter().filter(|option| option.allowed).map(|option| &*option.subject).collect()
}
