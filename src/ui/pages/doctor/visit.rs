//! The state of the doctor's page: the user's input and its report. The work runs in slices, so the page responds.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    api::KubernetesVersion,
    doctor::{Diff, Examination, Report},
    paste::{Source, reading},
    task,
    text::Message,
    ui::platform::{files::Opened, worker::Worker},
};

/// The name of the source that is the text box, and not a file. `parts::source_name` words it for the page.
pub const TEXT_BOX: &str = "the paste";
const PAUSE_IN_TYPING_MS: u32 = 250;
pub const SLICE_MS: u16 = 30;

/// Made once for the app, so that it is kept while the user visits another page. It is never stored.
#[derive(Clone, Copy)]
pub struct Visit {
    pub text: RwSignal<String>,
    pub files: RwSignal<Vec<Source>>,
    /// Why some of the files that were last given could not be opened.
    pub refusals: RwSignal<Vec<Message>>,
    pub report: RwSignal<Option<Rc<Report>>, LocalStorage>,
    pub worker: Worker,
    pub was_stopped: RwSignal<bool>,
    /// The text before the page itself last changed it.
    pub previous_text: RwSignal<Option<String>>,
    pub what_if: RwSignal<String>,
    /// `None` lets the nodes decide.
    pub version: RwSignal<Option<KubernetesVersion>>,
    /// Starts the examination after a pause in typing. Dropping it cancels that.
    pause: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Visit {
    pub fn begin() -> Visit {
        let visit = Visit {
            text: RwSignal::default(),
            files: RwSignal::default(),
            refusals: RwSignal::default(),
            report: RwSignal::new_local(None),
            worker: Worker::new(SLICE_MS, SLICE_MS),
            was_stopped: RwSignal::default(),
            previous_text: RwSignal::default(),
            what_if: RwSignal::default(),
            version: RwSignal::default(),
            pause: StoredValue::new_local(None),
        };
        Effect::new(move || {
            visit.text.track();
            visit.files.track();
            visit.version.track();
            visit.worker.cancel();
            visit.pause.set_value(Some(Timeout::new(PAUSE_IN_TYPING_MS, move || visit.examine())));
        });
        visit
    }

    pub fn is_working(self) -> bool {
        self.worker.progress.with(Option::is_some)
    }

    pub fn examine(self) {
        let pasted = self.text.with_untracked(|text| (!text.trim().is_empty()).then(|| Source::new(TEXT_BOX, text)));
        let sources: Vec<Source> = pasted.into_iter().chain(self.files.get_untracked()).collect();
        self.was_stopped.set(false);
        self.pause.set_value(None);
        if sources.is_empty() {
            self.report.maybe_update(|report| report.take().is_some());
            return;
        }
        self.worker.start(Box::pin(async move {
            let mut paste = task::part(0.0, 0.5, Box::pin(reading(sources))).await;
            paste.chosen_version = self.version.get_untracked();
            let examination = Examination::of(paste).await;
            let report = task::part(0.5, 1.0, Box::pin(examination.report())).await;
            self.report.set(Some(Rc::new(report)));
        }));
    }

    pub fn stop(self) {
        self.worker.cancel();
        self.report.set(None);
        self.was_stopped.set(true);
    }

    /// A file takes the place of an earlier one of the same name.
    pub fn add_files(self, opened: Vec<Opened>) {
        let errors = opened.iter().filter_map(|file| file.text.as_ref().err());
        self.refusals.set(errors.cloned().collect());
        self.files.update(|files| {
            files.retain(|earlier| opened.iter().all(|file| file.text.is_err() || *earlier.name != file.name));
            files.extend(opened.iter().filter_map(Opened::source));
        });
    }

    pub fn replace_text(self, text: String) {
        let old = self.text.get_untracked();
        self.previous_text.set(if old.trim().is_empty() { None } else { Some(old) });
        self.text.set(text);
    }

    /// Makes a change in the box, unless its text is no longer the one that was examined.
    pub fn apply(self, diff: &Diff) {
        let Some(report) = self.report.get_untracked() else { return };
        let is_current =
            |source: &&Source| self.text.with_untracked(|text| Source::new(TEXT_BOX, text).text == source.text);
        if let Some(source) = report.paste.sources.get(diff.source).filter(is_current) {
            self.replace_text(diff.lines_after_change(source, 1..=source.line_count()).join("\n") + "\n");
        }
    }
}
