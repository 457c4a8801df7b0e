//! An assignment holds a copy of each custom lesson. This keeps the copies in step with the builder's drafts.

use leptos::prelude::*;

use super::editor::Editor;
use crate::{
    course::{self, Custom},
    exchange::class::assignment::Assignment,
    ui::{
        dialogs::share::{LessonDrafts, Library},
        platform::worker::Worker,
        widgets::text::t,
    },
};

/// The id of the assignment's copy of this lesson from before an edit. An edit changes the id, so the title tells.
/// A copy that is still the text of one of the `built` drafts is another lesson of the same title.
pub fn earlier_id(assignment: &Assignment, custom: &Custom, built: &[(u64, Custom)]) -> Option<String> {
    let is_current = |copy: &Custom| copy.text == custom.text || built.iter().any(|(_, own)| own.text == copy.text);
    let earlier = assignment.carried().find(|copy| copy.has_title_of(custom) && !is_current(copy))?;
    Some(earlier.lesson.id.clone())
}

/// For each lesson that has been edited since it was added: says so, and offers the update.
pub fn cautions(editor: Editor, built: Vec<(u64, Custom)>) -> AnyView {
    let drafts = expect_context::<LessonDrafts>();
    let library = expect_context::<Library>();
    let worker = Worker::default();
    let update = move |draft: u64, custom: Custom, earlier: String| {
        worker.start(Box::pin(async move {
            if course::problems(&custom.text).await.is_empty() {
                library.keep(&custom);
                editor.put_lesson(custom, Some(&earlier));
            } else {
                drafts.open(draft);
                window().location().set_hash("/builder").ok();
            }
        }));
    };
    let cautions = move || {
        let caution = |(draft, custom): &(u64, Custom)| {
            let earlier = editor.read(|assignment| earlier_id(assignment, custom, &built))?;
            let (draft, custom) = (*draft, custom.clone());
            let warning = t!("assign-outdated", title = custom.lesson.title());
            Some(view! {
                <div class="caution">
                    <p>{warning}</p>
                    <button
                        type="button"
                        class="button"
                        on:click=move |_| update(draft, custom.clone(), earlier.clone())
                    >
                        {t!("assign-update")}
                    </button>
                </div>
            })
        };
        built.iter().filter_map(caution).collect_view()
    };
    (cautions, worker.gauge(Callback::new(move |()| worker.cancel()))).into_any()
}
