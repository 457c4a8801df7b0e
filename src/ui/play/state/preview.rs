//! Previews the taint that is held over a node, or the command that waits for confirmation.

use std::sync::Arc;

use leptos::prelude::*;

use super::Play;
use crate::{
    board::{Held, Preview},
    session::gesture::{Gesture, Offer, Plan},
    ui::platform::{presenter_mode, worker::Worker},
};

/// Short enough for a drag to stay smooth.
const SLICE_MS: u16 = 8;

impl Play {
    fn script_to_preview(self) -> Option<String> {
        let plan = match (self.hand.held.get(), self.hand.awaiting_confirmation.get()) {
            _ if self.is_read_only.get() || presenter_mode::hides_previews() => return None,
            (Some(Held::Taint(taint)), _) => {
                let node = self.hand.hovered_node.get()?;
                self.cluster(|cluster| Gesture::AddTaint(node, taint).plan(cluster))
            }
            (_, offer) => Plan::Confirm(offer?),
        };
        let (Plan::Run(script, _) | Plan::Confirm(Offer { script, .. })) = plan else { return None };
        Some(script)
    }

    /// Keeps `preview` up to date. If only the cluster has changed, the old preview stays until the new one is ready.
    pub(super) fn keep_preview_current(self) {
        let worker = Worker::new(SLICE_MS, SLICE_MS);
        Effect::new(move |last: Option<Option<String>>| {
            let script = self.script_to_preview();
            if last.flatten() != script {
                worker.cancel();
                self.hand.preview.maybe_update(|preview| preview.take().is_some());
            }
            let script = script?;
            let shell = self.session(|session| session.shell().clone());
            if !worker.is_busy() {
                let script = script.clone();
                worker.start(Box::pin(async move {
                    self.hand.preview.set(Some(Arc::new(Preview::of(&shell, &script).await)))
                }));
            }
            Some(script)
        });
    }
}
