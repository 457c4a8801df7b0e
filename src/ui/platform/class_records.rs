//! What the browser stores for a class: the learner's log and assignments, and the trainer's hand-ins.

use leptos::prelude::*;
use web_sys::Storage;

use super::{active_time, host, presenter_mode, storage::Saved, stored::Record};
use crate::{
    api::KubernetesVersion,
    exchange::class::{
        assignment::{Assignment, Followed},
        roster::Roster,
        work_log::WorkLog,
    },
    manifest::Unusable,
    text::{Message, msg},
};

fn kept_as_it_is(unusable: Unusable) -> Message {
    match unusable {
        Unusable::Newer => msg!("class-stored-newer"),
        Unusable::Damaged => msg!("class-stored-damaged"),
    }
}

impl Record for WorkLog {
    const KEY: &'static str = "lunch-rush/work-log";

    fn not_saved() -> Message {
        msg!("class-not-saved")
    }

    fn from_text(text: &str) -> Result<WorkLog, Message> {
        WorkLog::read(text).map_err(kept_as_it_is)
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

impl Record for Followed {
    const KEY: &'static str = "lunch-rush/assignments";

    fn storage() -> Option<Storage> {
        host::local_storage()
    }

    fn not_saved() -> Message {
        msg!("class-not-saved")
    }

    fn from_text(text: &str) -> Result<Followed, Message> {
        Followed::read(text).map_err(kept_as_it_is)
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

/// The one that the trainer is putting together.
impl Record for Assignment {
    const KEY: &'static str = "lunch-rush/assignment-draft";

    fn storage() -> Option<Storage> {
        host::local_storage()
    }

    fn not_saved() -> Message {
        msg!("class-not-saved")
    }

    fn from_text(text: &str) -> Result<Assignment, Message> {
        Assignment::read_draft(text).map_err(|fault| kept_as_it_is(fault.into()))
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

impl Record for Roster {
    const KEY: &'static str = "lunch-rush/class";

    fn storage() -> Option<Storage> {
        host::local_storage()
    }

    fn not_saved() -> Message {
        msg!("class-not-saved")
    }

    fn from_text(text: &str) -> Result<Roster, Message> {
        Roster::read(text).map_err(kept_as_it_is)
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

impl Saved {
    pub fn log(self, edit: impl FnOnce(&mut WorkLog)) {
        if self.is_stored() && !host::has_crashed() {
            self.work_log.edit(edit);
        }
    }

    /// Call it in the body of an item's page. It counts the time, and offers the way back to the item's checklist.
    pub fn work_on(self, key: String) {
        self.open_item.set(Some(key.clone()));
        on_cleanup(move || _ = self.open_item.try_set(None));
        active_time::count(move |seconds| self.log(|log| log.add_time(&key, seconds)));
    }

    /// The assignment to which the item on screen belongs.
    pub fn open_assignment(self) -> Option<Assignment> {
        let key = self.open_item.get()?;
        self.followed.record.with(|followed| followed.having(&key).cloned())
    }

    /// Where the item on screen leads when it is done, if a learner has it in an assignment.
    pub fn checklist_address(self) -> Option<String> {
        self.open_assignment().filter(|_| !presenter_mode::is_on()).map(|assignment| assignment.address())
    }

    /// The version of Kubernetes that an assignment asks for the item on screen.
    pub fn assigned_version(self) -> Option<KubernetesVersion> {
        let assignment = self.open_assignment()?;
        let follows = assignment.item(&self.open_item.get()?)?.follows_version();
        assignment.kubernetes.filter(|_| follows)
    }
}
