//! What can be an argument of a message: a number, a flag, a text that stays as it is, or another message.

use std::sync::Arc;

use super::{Authored, Message};

#[derive(Clone)]
pub struct Argument(pub(super) Message);

impl From<Message> for Argument {
    fn from(message: Message) -> Argument {
        Argument(message)
    }
}

impl From<Authored> for Argument {
    fn from(text: Authored) -> Argument {
        Argument(Message::from(&text))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument(Message::from_text(text))
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        text.to_string().into()
    }
}

impl From<Arc<str>> for Argument {
    fn from(text: Arc<str>) -> Argument {
        (*text).into()
    }
}

/// For a selector with the variants `[true]` and `[false]`.
impl From<bool> for Argument {
    fn from(flag: bool) -> Argument {
        flag.to_string().into()
    }
}

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Argument {
        value.clone().into()
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Argument {
        (number as u64).into()
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Argument {
        i64::try_from(number).map_or_else(|_| number.to_string().into(), Argument::from)
    }
}

macro_rules! number_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Argument {
                Argument(Message::number(number.into()))
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, i32, i64);
