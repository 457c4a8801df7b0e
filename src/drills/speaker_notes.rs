//! The answer to a drill question, for the speaker.

use super::questions::{AnswerForm, Question};
use crate::text::{Message, msg};

pub fn for_drill(question: &Question) -> Message {
    let line = |allowed: bool, subject: Message, why: Message| msg!("drills-notes-line", allowed, subject, why);
    let answers = match &question.form {
        AnswerForm::Mark(nodes) => Message::lines(
            nodes.iter().map(|node| line(node.allowed, Message::verbatim(&node.subject), node.why.clone())),
        ),
        AnswerForm::Pick(rows) => {
            let right = rows.iter().flat_map(|row| &row.options).filter(|option| option.allowed);
            Message::lines(right.map(|option| line(true, option.subject.clone(), option.why.clone())))
        }
    };
    msg!("drills-notes", answers, takeaway = &question.takeaway)
}
