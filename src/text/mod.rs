//! Messages as values, and the Fluent catalogues that word them.
//!
//! Code makes a [`Message`] with [`msg!`]: an id from `public/locales/en/` and its arguments. The message becomes text
//! only where it is shown, so the same value serves each language and both vocabularies.

mod argument;
mod authored;
mod catalogue;
mod message;
mod overlay;
#[cfg(test)]
mod tests;

pub use argument::Argument;
pub use authored::Authored;
pub use catalogue::{Vocabulary, add_english, set_language};
pub use message::Message;
pub use overlay::{Overlays, find_built_in_overlays_with, text_hash};

/// `msg!("pod-evicted", pod = name, count)`. An argument without a value takes the variable of its name.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($id)
            $(.with(stringify!($name), $crate::text::Argument::from($crate::text::msg!(@value $name $($value)?))))*
    };
}
pub(crate) use msg;
