//! The dialog of named saves and save files.

use std::sync::Arc;

use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    autosave::Autosave,
    download, earlier, finish_restoring, scene,
    slots::{Slot, StorageError},
    write_and_download,
};
use crate::{
    exchange::save::Save,
    text::{Message, msg},
    ui::{
        platform::{
            background, dom,
            files::{self, Opened},
            worker::Worker,
        },
        play::Play,
        widgets::{
            dialog,
            text::{t, text, worded},
        },
    },
};

const MAX_NAME_LENGTH: usize = 60;
const LISTING_SLICE_MS: u16 = 12;

#[derive(Clone)]
struct Row {
    slot: Slot,
    /// The save as it was when the list was made.
    text: Arc<str>,
    /// The scene's size, or why it cannot be opened. `None` until the save has been read.
    summary: ArcRwSignal<Option<Result<Message, Message>>>,
}

/// The outcome of the last action in the dialog.
#[derive(Clone, Default)]
struct Status {
    message: Message,
    is_failure: bool,
    /// The save that the message names.
    named: Option<Slot>,
}

impl Status {
    fn success(message: Message) -> Status {
        Status { message, is_failure: false, named: None }
    }

    fn failure(message: Message) -> Status {
        Status { message, is_failure: true, named: None }
    }

    fn naming(self, slot: &Slot) -> Status {
        Status { named: Some(slot.clone()), ..self }
    }
}

#[derive(Clone, Copy)]
struct Saves {
    play: Play,
    autosave: Option<Autosave>,
    rows: RwSignal<Vec<Row>>,
    status: RwSignal<Status>,
    /// The slot and the text of each save that was deleted or overwritten in this dialog, oldest first.
    removed: RwSignal<Vec<(Slot, String)>>,
    /// Reads the listed saves.
    lister: Worker,
    /// Reads the save that is being opened.
    opener: Worker,
    close: Callback<()>,
}

impl Saves {
    fn refresh(self) {
        let own = self.autosave.map(Autosave::slot);
        let set_aside = Slot::all_automatic().unwrap_or_default().into_iter().filter(|slot| Some(slot) != own.as_ref());
        let known = self.rows.get_untracked();
        let row = |slot: Slot, summary| {
            let text: Arc<str> = slot.text()?.into();
            let same = known.iter().find(|row| row.slot == slot && row.text == text).cloned();
            Some(same.unwrap_or_else(|| Row { slot, text, summary: ArcRwSignal::new(summary) }))
        };
        let slots = Slot::all_named().into_iter().chain(set_aside).chain(Slot::all_earlier());
        let mut rows: Vec<Row> = slots.filter_map(|slot| row(slot, None)).collect();
        // These are read only on request, since reading may be what crashed the page.
        let after_crash = Slot::all_after_crash().into_iter();
        rows.extend(after_crash.filter_map(|slot| row(slot, Some(Ok(msg!("saves-after-crash"))))));
        self.rows.set(rows.clone());
        self.lister.start(Box::pin(async move {
            for Row { text, summary, .. } in rows {
                if summary.with_untracked(Option::is_none) {
                    let size = Save::reading(&text).await.map(|save| save.size());
                    summary.set(Some(size.map_err(|why| why.message(msg!("saves-subject-it")))));
                }
            }
        }));
    }

    fn report(self, status: Status) {
        self.status.set(status);
        self.refresh();
    }

    /// The save is written even if the dialog is closed meanwhile. A failure then shows under the board.
    fn save_as(self, name: &str) {
        let name: String = name.trim().chars().take(MAX_NAME_LENGTH).collect();
        if name.is_empty() {
            return self.report(Status::failure(msg!("saves-needs-name")));
        }
        let save = scene::of(self.play);
        self.status.set(Status::success(msg!("play-working")));
        background::enqueue(Box::pin(async move {
            let status = self.write(name, save).await;
            if !self.rows.is_disposed() {
                self.report(status);
            } else if status.is_failure && !self.play.status.is_disposed() {
                self.play.say(status.message, true);
            }
        }));
    }

    async fn write(self, name: String, save: Save) -> Status {
        let slot = Slot::named(&name);
        if let Some(old) = slot.text()
            && Save::reading(&old).await.is_err()
        {
            return Status::failure(msg!("saves-name-taken", name)).naming(&slot);
        }
        let text = save.writing().await;
        let old_text = slot.text();
        if let Err(error) = slot.write(&text) {
            return Status::failure(match error {
                StorageError::Blocked => msg!("saves-not-saved-blocked"),
                StorageError::Full => msg!("saves-not-saved-full"),
            });
        }
        let Some(old_text) = old_text else { return Status::success(msg!("saves-saved", name)).naming(&slot) };

        self.removed.try_update(|all| {
            // After two saves under one name, "Bring it back" still restores what was there before the first.
            let was_just_removed = all.last().is_some_and(|(last, _)| *last == slot);
            if old_text != text && !was_just_removed {
                all.push((slot.clone(), old_text));
            }
        });
        Status::success(msg!("saves-saved-over", name)).naming(&slot)
    }

    fn delete(self, slot: &Slot) {
        if let Some(text) = slot.text() {
            self.removed.update(|all| all.push((slot.clone(), text)));
        }
        slot.clear();
        if let Some(autosave) = self.autosave {
            autosave.after_deletion(slot);
        }
        self.report(Status::success(msg!("saves-deleted", name = slot.title())).naming(slot));
        dom::focus_soon(&[".saves .outcome button"]);
    }

    fn bring_back(self) {
        let Some((slot, text)) = self.removed.try_update(Vec::pop).flatten() else { return };
        match slot.write(&text) {
            Ok(()) => self.report(Status::success(msg!("saves-brought-back", name = slot.title())).naming(&slot)),
            Err(error) => {
                download(&worded(&slot.title()), &text);
                self.report(Status::failure(match error {
                    StorageError::Blocked => msg!("saves-downloaded-blocked"),
                    StorageError::Full => msg!("saves-downloaded-full"),
                }));
            }
        }
        dom::focus_soon(&[".saves input"]);
    }

    fn open_slot(self, slot: &Slot) {
        match slot.text() {
            Some(text) => self.open(slot.title(), text),
            None => self.report(Status::failure(msg!("saves-deleted-elsewhere"))),
        }
    }

    fn open_file(self, file: Opened) {
        match file.text {
            Ok(text) => self.open(Message::verbatim(file.name), text),
            Err(why) => self.report(Status::failure(why)),
        }
    }

    /// Closes the dialog if the save can be read. Closing it earlier leaves the scene as it is.
    fn open(self, name: Message, text: String) {
        let name = msg!("saves-quoted-name", name);
        self.opener.start(Box::pin(async move {
            match Save::reading(&text).await {
                Ok(save) => {
                    scene::open(self.play, save, name);
                    self.close.run(());
                }
                Err(why) => self.report(Status::failure(why.message(name))),
            }
        }));
    }
}

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    finish_restoring();
    let saves = Saves {
        play,
        autosave: use_context(),
        rows: RwSignal::default(),
        status: RwSignal::default(),
        removed: RwSignal::default(),
        lister: Worker::new(LISTING_SLICE_MS, LISTING_SLICE_MS),
        opener: Worker::default(),
        close: Callback::new(move |()| close()),
    };
    saves.refresh();
    let name = RwSignal::new(String::new());

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        saves.save_as(&name.get_untracked());
    };
    let save_as_file = move |_| {
        write_and_download(name.get_untracked(), scene::of(play));
        saves.report(Status::success(msg!("saves-file-downloaded")));
    };
    let open_file = move |event| {
        files::read_picked(&event, move |files| {
            // The dialog may have been closed while the file was read.
            if let Some(file) = files.into_iter().next()
                && !saves.rows.is_disposed()
            {
                saves.open_file(file);
            }
        });
    };
    let list = move || {
        let rows = saves.rows.get();
        if rows.is_empty() {
            return view! { <p class="small-print">{t!("saves-none")}</p> }.into_any();
        }
        let rows = rows.into_iter().map(|row| row_view(saves, row)).collect_view();
        view! { <ul aria-label=t!("saves-list")>{rows}</ul> }.into_any()
    };
    let bring_back = move || {
        let slot = saves.removed.with(|all| all.last().map(|(slot, _)| slot.clone()))?;
        let label = if saves.status.with(|status| status.named.as_ref() == Some(&slot)) {
            t!("saves-bring-it-back")
        } else {
            t!("saves-bring-back", name = slot.title())
        };
        Some(view! {
            <button type="button" class="link" on:click=move |_| saves.bring_back()>
                {label}
            </button>
        })
    };
    let body = view! {
        <div class="saves">
            <p class="small-print">{t!("saves-introduction", max = earlier::MAX_SCENES)}</p>
            <form on:submit=submit>
                <label>
                    <span>{t!("saves-name")}</span>
                    <input
                        type="text"
                        maxlength=MAX_NAME_LENGTH
                        autocomplete="off"
                        on:input=move |event| name.set(event_target_value(&event))
                    />
                </label>
                <button type="submit" class="button primary">
                    {t!("saves-save")}
                </button>
            </form>
            <p class="outcome" class:bad=move || saves.status.with(|status| status.is_failure)>
                <span role="status">{move || saves.status.with(|status| worded(&status.message))}</span>
                " "
                {bring_back}
            </p>
            {saves.opener.gauge(Callback::new(move |()| saves.opener.cancel()))}
            {list}
            <div class="buttons">
                <button type="button" class="button" on:click=save_as_file>
                    {t!("saves-as-file")}
                </button>
                <label class="button picker">
                    {t!("saves-open-file")} <input type="file" class="unseen" on:change=open_file />
                </label>
            </div>
        </div>
    };
    dialog::dialog(msg!("saves-title"), close, body.into_any())
}

fn row_view(saves: Saves, Row { slot, summary, .. }: Row) -> AnyView {
    let summary = RwSignal::from(summary);
    let description = move || summary.get().map(|(Ok(text) | Err(text))| worded(&text));
    let can_open = move || !matches!(summary.get(), Some(Err(_)));
    let name = &slot.title();
    let slot = StoredValue::new(slot);
    let button = move |label: Message, long_label: Message, on_click: fn(Saves, &Slot)| {
        view! {
            <button
                type="button"
                class="button"
                aria-label=text(long_label)
                on:click=move |_| on_click(saves, &slot.get_value())
            >
                {text(label)}
            </button>
        }
    };
    let open_label = msg!("saves-open-named", name);
    let open = view! { <Show when=can_open>{button(msg!("saves-open"), open_label.clone(), Saves::open_slot)}</Show> };
    let download = button(msg!("saves-download"), msg!("saves-download-named", name), |_, slot| {
        if let Some(text) = slot.text() {
            download(&worded(&slot.title()), &text);
        }
    });
    let delete = button(msg!("saves-delete"), msg!("saves-delete-named", name), Saves::delete);
    view! {
        <li>
            <p>
                <strong>{text(name)}</strong>
                <span class="small-print">{description}</span>
            </p>
            <div class="buttons">{open} {download} {delete}</div>
        </li>
    }
    .into_any()
}
