//! Why a piece of a lesson does not work.

use std::fmt;

use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub message: Message,
    /// The command or value at fault, as the lesson writes it. The lint finds the line by it.
    pub(super) quote: Option<String>,
}

impl Problem {
    pub(super) fn quoting(quote: &str, message: Message) -> Problem {
        Problem { message, quote: Some(quote.into()) }
    }

    /// An error that the shell or kubectl has worded.
    pub(super) fn verbatim(error: impl fmt::Display) -> Problem {
        Message::verbatim(error).into()
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Problem {
        Problem { message, quote: None }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}
