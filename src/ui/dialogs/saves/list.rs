//! The dialog of named saves and save files.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    autosave::Autosave,
    download, earlier, scene,
    slots::{Slot, StorageError},
};
use crate::{
    exchange::save::Save,
    text::{Message, msg},
    ui::{
        platform::{
            dom,
            files::{self, Opened},
        },
        play::Play,
        widgets::{
            dialog,
            text::{t, text, worded},
        },
    },
};

const MAX_NAME_LENGTH: usize = 60;

#[derive(Clone)]
struct Row {
    slot: Slot,
    /// The scene's size, or why it cannot be opened.
    description: Message,
    can_open: bool,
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
    close: Callback<()>,
}

impl Saves {
    fn refresh(self) {
        let own = self.autosave.map(Autosave::slot);
        let set_aside = Slot::all_automatic().unwrap_or_default().into_iter().filter(|slot| Some(slot) != own.as_ref());
        let mut rows = Vec::new();
        for slot in Slot::all_named().into_iter().chain(set_aside).chain(Slot::all_earlier()) {
            match slot.read() {
                Some(Ok(save)) => rows.push(Row { slot, description: save.size(), can_open: true }),
                Some(Err(why)) => {
                    rows.push(Row { slot, description: why.message(msg!("saves-subject-it")), can_open: false })
                }
                None => {}
            }
        }
        // These are read only on request, since reading may be what crashed the page.
        for slot in Slot::all_after_crash() {
            rows.push(Row { slot, description: msg!("saves-after-crash"), can_open: true });
        }
        self.rows.set(rows);
    }

    fn report(self, status: Status) {
        self.status.set(status);
        self.refresh();
    }

    fn save_as(self, name: &str) -> Status {
        let name: String = name.trim().chars().take(MAX_NAME_LENGTH).collect();
        if name.is_empty() {
            return Status::failure(msg!("saves-needs-name"));
        }
        let slot = Slot::named(&name);
        let old_text = slot.text();
        if old_text.as_ref().is_some_and(|old| Save::read(old).is_err()) {
            return Status::failure(msg!("saves-name-taken", name)).naming(&slot);
        }
        let text = scene::of(self.play).write();
        if let Err(error) = slot.write(&text) {
            return Status::failure(match error {
                StorageError::Blocked => msg!("saves-not-saved-blocked"),
                StorageError::Full => msg!("saves-not-saved-full"),
            });
        }
        let Some(old_text) = old_text else { return Status::success(msg!("saves-saved", name)).naming(&slot) };

        // After two saves under one name, "Bring it back" still restores what was there before the first.
        let was_just_removed = self.removed.with_untracked(|all| all.last().is_some_and(|(last, _)| *last == slot));
        if old_text != text && !was_just_removed {
            self.removed.update(|all| all.push((slot.clone(), old_text)));
        }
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
            Some(text) => self.open(slot.title(), &text),
            None => self.report(Status::failure(msg!("saves-deleted-elsewhere"))),
        }
    }

    fn open_file(self, file: Opened) {
        match file.text {
            Ok(text) => self.open(Message::verbatim(file.name), &text),
            Err(why) => self.report(Status::failure(why)),
        }
    }

    /// Closes the dialog if the save can be read.
    fn open(self, name: Message, text: &str) {
        let name = msg!("saves-quoted-name", name);
        match Save::read(text) {
            Ok(save) => {
                scene::open(self.play, save, name);
                self.close.run(());
            }
            Err(why) => self.report(Status::failure(why.message(name))),
        }
    }
}

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let saves = Saves {
        play,
        autosave: use_context(),
        rows: RwSignal::default(),
        status: RwSignal::default(),
        removed: RwSignal::default(),
        close: Callback::new(move |()| close()),
    };
    saves.refresh();
    let name = RwSignal::new(String::new());

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        saves.report(saves.save_as(&name.get_untracked()));
    };
    let save_as_file = move |_| {
        download(&name.get_untracked(), &scene::of(play).write());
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

fn row_view(saves: Saves, Row { slot, description, can_open }: Row) -> AnyView {
    let name = &slot.title();
    let button = |label: Message, long_label: Message, on_click: fn(Saves, &Slot)| {
        let slot = slot.clone();
        view! {
            <button type="button" class="button" aria-label=text(long_label) on:click=move |_| on_click(saves, &slot)>
                {text(label)}
            </button>
        }
    };
    let open = can_open.then(|| button(msg!("saves-open"), msg!("saves-open-named", name), Saves::open_slot));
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
                <span class="small-print">{text(description)}</span>
            </p>
            <div class="buttons">{open} {download} {delete}</div>
        </li>
    }
    .into_any()
}
