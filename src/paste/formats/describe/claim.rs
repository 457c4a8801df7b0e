//! A described PersistentVolumeClaim.

use super::{Draft, Page};
use crate::{
    api::Kind,
    paste::{collector::Collector, line::is_name},
};

pub fn read(page: &Page, out: &mut Collector) {
    let mut draft = Draft::new(page);
    draft.tree.set("status.phase", page.value("Status"));
    for (heading, path) in [("StorageClass", "spec.storageClassName"), ("Volume", "spec.volumeName")] {
        draft.tree.set(path, Some(page.value(heading)).filter(|name| is_name(name)));
    }
    draft.add_to_paste(Kind::PersistentVolumeClaim, page, out);
}
