mod exam;
mod formats;
mod questions;
mod rush;

use super::questions::{Form, Question};
use crate::{api::Text, course::grading::Judged};

/// The options of each row; a question that is marked on the board has one.
fn rows(question: &Question) -> Vec<&[Judged<Text>]> {
    match &question.form {
        Form::Mark(nodes) => vec![nodes],
        Form::Pick(rows) => rows.iter().map(|row| &row.options[..]).collect(),
    }
}

fn allowed(options: &[Judged<Text>]) -> Vec<&str> {
    options.iter().filter(|option| option.allowed).map(|option| &*option.subject).collect()
}
