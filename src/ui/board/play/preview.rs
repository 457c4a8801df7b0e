//! What would come of the lock that is held over a stall, or of the step that waits for a yes.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Held, Play};
use crate::{
    session::gesture::{Gesture, Offer, Plan},
    ui::platform::{presenter_mode, worker::Worker},
    view::preview::Preview,
};

/// Short enough for a drag to stay smooth.
const SLICE_MS: u16 = 8;

impl Play {
    fn foreseen_script(self) -> Option<String> {
        let plan = match (self.held.get(), self.confirming.get()) {
            _ if self.frozen.get() || presenter_mode::hides_previews() => return None,
            (Some(Held::Taint(taint)), _) => {
                let node = self.over.get()?.into();
                self.cluster(|cluster| Gesture::AddTaint(node, taint).plan(cluster))
            }
            (_, offer) => Plan::Confirm(offer?),
        };
        let (Plan::Run(script, _) | Plan::Confirm(Offer { script, .. })) = plan else { return None };
        Some(script)
    }

    /// Keeps `preview` up to date. When only the cluster has moved on, the old one stands until the new one is ready.
    pub(super) fn foresee(self) {
        let worker = Worker::new(SLICE_MS, SLICE_MS);
        Effect::new(move |last: Option<Option<String>>| {
            let script = self.foreseen_script();
            if last.flatten() != script {
                worker.cancel();
                self.preview.maybe_update(|preview| preview.take().is_some());
            }
            let (script, shell) = script.map(|script| (script, self.session(|session| session.shell().clone())))?;
            if !worker.is_busy() {
                let script = script.clone();
                worker.start(Box::pin(
                    async move { self.preview.set(Some(Arc::new(Preview::of(&shell, &script).await))) },
                ));
            }
            Some(script)
        });
    }
}
