//! The drill record in the browser's storage.

use crate::{
    drills::Record,
    text::{Message, msg},
    ui::platform::stored,
};

pub type Stored = stored::Stored<Record>;

impl stored::Record for Record {
    const KEY: &'static str = "lunch-rush/drills";

    fn not_saved() -> Message {
        msg!("drills-record-not-saved")
    }

    fn from_text(text: &str) -> Result<Record, Message> {
        Record::read(text)
    }

    fn to_text(&self) -> String {
        self.write()
    }
}
