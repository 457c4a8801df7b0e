//! The dialogs that open a file or a pasted link: any of them to play, or a lesson to edit.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{LessonDrafts, Library, is_working, problem_list, problems_in, title_of};
use crate::{
    course::Custom,
    exchange::{
        class::assignment::Assignment,
        link::{self, Shared},
        save::Save,
    },
    text::{Message, msg},
    ui::{
        platform::{
            dom::{self, as_typed},
            files::{self, Opened},
            worker::Worker,
        },
        widgets::{
            dialog,
            file_picker::file_picker,
            text::{t, text},
        },
    },
};

/// What came of one file, or of the pasted text.
#[derive(Clone)]
struct Report {
    headline: Message,
    problems: Vec<Message>,
    /// Its lesson, if that was added to the world map.
    added: Option<Custom>,
}

impl Report {
    fn without_lesson(headline: Message) -> Report {
        Report { headline, problems: Vec::new(), added: None }
    }
}

async fn open_file(library: Library, file: Opened) -> Report {
    match file.text {
        Ok(text) => open(library, Message::verbatim(file.name), &text).await,
        Err(why) => Report::without_lesson(why),
    }
}

async fn open_pasted(library: Library, text: &str) -> Report {
    if text.trim().is_empty() {
        return Report::without_lesson(msg!("share-open-empty"));
    }
    open(library, msg!("share-open-pasted"), text).await
}

/// Goes to the link, the scene or the assignment in the text, or else adds its lesson to the world map.
async fn open(library: Library, name: Message, text: &str) -> Report {
    let link = if Save::is_claimed_by(text) {
        Some(link::scene_link(text).await)
    } else if Assignment::is_claimed_by(text) {
        Some(link::assignment_link(text))
    } else {
        link::fragment_in(text)
    };
    if let Some(link) = link {
        window().location().set_hash(&link).ok();
        return Report::without_lesson(msg!("share-open-is-link", name));
    }
    match Custom::read(text) {
        Ok(custom) => {
            library.keep(&custom);
            let headline = added(&custom).then(msg!("share-open-unchecked"));
            Report { headline, problems: Vec::new(), added: Some(custom) }
        }
        Err(why) => Report { headline: msg!("share-open-not-a-lesson", name), problems: vec![why], added: None },
    }
}

fn added(custom: &Custom) -> Message {
    msg!("share-open-added", title = title_of(&custom.lesson))
}

/// Runs the lesson checker on each added lesson. `shown` is set after each, so that a cancel keeps the results so far.
async fn check(mut reports: Vec<Report>, shown: RwSignal<Vec<Report>>) {
    shown.set(reports.clone());
    for index in 0..reports.len() {
        let report = &mut reports[index];
        let Some(custom) = &report.added else { continue };
        report.problems = problems_in(&custom.text).await;
        let verdict = if report.problems.is_empty() { msg!("share-open-sound") } else { msg!("share-open-faulty") };
        report.headline = added(custom).then(verdict);
        shown.try_set(reports.clone());
    }
    dom::reveal_soon(".opened");
}

pub fn dialog(close: impl Fn() + Copy + 'static) -> AnyView {
    let library = expect_context::<Library>();
    let shown = RwSignal::new(Vec::<Report>::new());
    let worker = Worker::default();
    let is_checking = is_working(worker);

    let open_files = move |files: Vec<Opened>| {
        worker.start(Box::pin(async move {
            let mut reports = Vec::new();
            for file in files {
                reports.push(open_file(library, file).await);
            }
            check(reports, shown).await;
        }));
    };
    let open_text = move |text: String| {
        worker.start(Box::pin(async move { check(vec![open_pasted(library, &text).await], shown).await }));
    };
    let cancel = Callback::new(move |()| {
        worker.cancel();
        dom::focus_soon(&[".opened a"]);
    });
    let outcome = move || {
        if is_checking.get() {
            t!("share-open-checking").into_any()
        } else {
            shown.get().into_iter().map(report_view).collect_view().into_any()
        }
    };
    let below = view! {
        <div class="opened" role="status">
            {outcome}
        </div>
        {move || is_checking.get().then(|| worker.gauge(cancel))}
    };
    dialog::dialog(
        msg!("share-open-title"),
        close,
        form(Callback::new(open_text), Callback::new(open_files), below.into_any()),
    )
}

/// Opens a lesson in the builder.
pub fn editing_dialog(close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let library = expect_context::<Library>();
    let drafts = expect_context::<LessonDrafts>();
    let problem = RwSignal::new(Message::default());
    let edit = move |text: Result<String, Message>| match text.and_then(|text| lesson_in(library, &text)) {
        Ok(custom) => {
            drafts.open_in_builder(&custom.text);
            close();
            dom::focus_soon(&["main h1"]);
        }
        Err(why) => _ = problem.try_set(why),
    };
    let edit_text = Callback::new(move |text: String| edit(Ok(text)));
    let edit_files = Callback::new(move |files: Vec<Opened>| files.into_iter().for_each(|file| edit(file.text)));
    let below = view! {
        <p class="problem" role="alert">
            {move || (!problem.with(Message::is_empty)).then(|| text(problem.get()))}
        </p>
    };
    dialog::dialog(msg!("builder-open"), close, form(edit_text, edit_files, below.into_any()))
}

/// The lesson that the text is, or that it links to. An error is a sentence.
fn lesson_in(library: Library, text: &str) -> Result<Custom, Message> {
    if text.trim().is_empty() {
        return Err(msg!("share-open-empty"));
    }
    let Some(fragment) = link::fragment_in(text) else {
        return Custom::read(text).map_err(|why| msg!("builder-not-a-lesson", why));
    };
    if let Some(path) = fragment.strip_prefix("#/learn/") {
        return library
            .custom(path.split('/').next().unwrap_or_default())
            .ok_or_else(|| msg!("builder-link-without-lesson"));
    }
    match link::read(&fragment) {
        Ok(Shared::Lesson { custom, .. }) => Ok(custom),
        Err(fault) if fragment.starts_with("#/s/") => {
            Err(msg!("builder-bad-link", headline = fault.headline()).then(fault.message()))
        }
        _ => Err(msg!("builder-link-without-lesson")),
    }
}

fn form(open_text: Callback<String>, open_files: Callback<Vec<Opened>>, below: AnyView) -> AnyView {
    let pasted = RwSignal::new(String::new());
    // The dialog may have been closed while the files were read.
    let open_files = move |files: Vec<Opened>| _ = open_files.try_run(files);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open_text.run(pasted.get());
    };
    view! {
        <form
            class="sharing"
            on:submit=submit
            on:dragover=|drag| _ = files::allow_drop(&drag)
            on:drop=move |drop| files::read_dropped(&drop, open_files)
        >
            <label class="labelled">
                <span>{t!("share-open-field")}</span>
                <textarea
                    rows="4"
                    class="code"
                    on:input=move |event| pasted.set(event_target_value(&event))
                    use:as_typed
                />
            </label>
            <p class="small-print">{t!("share-open-safety")}</p>
            <div class="buttons">
                {file_picker(msg!("share-open-choose-files"), open_files)} <button type="submit" class="button primary">
                    {t!("share-open-submit")}
                </button>
            </div>
            {below}
        </form>
    }
    .into_any()
}

fn report_view(Report { headline, problems, added }: Report) -> AnyView {
    let is_bad = added.is_none() || !problems.is_empty();
    let play = added.map(|custom| {
        view! {
            <a class="button primary" href=format!("#/learn/{}", custom.lesson.id)>
                {t!("share-open-play")}
            </a>
        }
    });
    view! {
        <div class="verdict-box" class:bad=is_bad>
            <p>{text(headline)}</p>
            {problem_list(&problems)}
            {play}
        </div>
    }
    .into_any()
}
