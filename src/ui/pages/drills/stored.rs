//! The drill record in the browser's storage.

use crate::{drills::Record, ui::platform::stored};

pub type Stored = stored::Stored<Record>;

impl stored::Record for Record {
    const KEY: &'static str = "lunch-rush/drills";
    // BOUNDARY: should be msg!("drills-record-not-saved")
    const NOT_SAVED: &'static str =
        "This browser is not letting Lunch Rush save, so your levels and scores last only until you leave the page.";

    fn from_text(text: &str) -> Result<Record, &'static str> {
        Record::read(text).map_err(|why| &*why.to_string().leak()) /* BOUNDARY */
    }

    fn to_text(&self) -> String {
        self.write()
    }
}
