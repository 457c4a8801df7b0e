//! What the user must know about saving, above the playground.

use leptos::prelude::*;

use super::{
    autosave::{Autosave, Notice},
    download, scene,
    slots::{Slot, StorageError},
    write_and_download,
};
use crate::{
    exchange::save::Save,
    text::{Message, msg},
    ui::{
        platform::dom,
        play::Play,
        widgets::text::{t, text},
    },
};

pub fn notices(play: Play) -> AnyView {
    let Some(autosave) = use_context::<Autosave>() else { return ().into_any() };
    view! {
        <div class="save-notices" role="status">
            <For
                each=move || autosave.notices.get()
                key=Notice::clone
                children=move |notice| notice_view(play, autosave, notice)
            />
        </div>
    }
    .into_any()
}

/// Shown where the browser has not promised to keep what is stored.
pub fn backup_offer(play: Play) -> AnyView {
    let download_scene = move |_| write_and_download(String::new(), scene::latest(play));
    view! {
        <p class="small-print if-not-persistent">
            {t!("saves-not-persistent")} " " <button type="button" class="link" on:click=download_scene>
                {t!("saves-download-scene")}
            </button>
        </p>
    }
    .into_any()
}

impl Notice {
    fn message(&self) -> Message {
        match self {
            Notice::Replaced(slot) => msg!("saves-notice-replaced", name = slot.title()),
            Notice::NotKept => msg!("saves-notice-not-kept"),
            Notice::NotSaved(StorageError::Blocked) => msg!("saves-notice-blocked"),
            Notice::NotSaved(StorageError::Full) => msg!("saves-notice-full"),
            Notice::Private => msg!("saves-notice-private"),
            Notice::Outdated => msg!("saves-notice-outdated"),
            Notice::SetAside(_, why) => why.clone().then(msg!("saves-notice-set-aside")),
            Notice::OtherTab(slot) => msg!("saves-notice-other-tab", name = slot.title()),
        }
    }
}

fn notice_view(play: Play, autosave: Autosave, notice: Notice) -> AnyView {
    let dismiss = {
        let notice = notice.clone();
        Callback::new(move |()| {
            autosave.dismiss(&notice);
            dom::focus_soon(&[".save-notices button", "main h1"]);
        })
    };
    let action = match notice.clone() {
        Notice::NotSaved(_) => {
            Some(button(msg!("saves-as-file"), move || write_and_download(String::new(), scene::of(play))))
        }
        Notice::SetAside(slot, _) => Some(button(msg!("saves-download-it"), move || {
            if let Some(text) = slot.text() {
                download("", &text);
            }
        })),
        Notice::Private => Some(button(msg!("saves-consent"), move || {
            autosave.consent();
            dismiss.run(());
        })),
        Notice::Replaced(slot) => Some(button(msg!("saves-go-back"), move || {
            go_back(play, &slot);
            dismiss.run(());
        })),
        Notice::NotKept | Notice::Outdated | Notice::OtherTab(_) => None,
    };
    view! {
        <div class="save-notice">
            <p>{text(notice.message())}</p>
            {action}
            {button(msg!("saves-dismiss"), move || dismiss.run(()))}
        </div>
    }
    .into_any()
}

fn button(label: Message, on_click: impl Fn() + 'static) -> AnyView {
    view! {
        <button type="button" class="button" on:click=move |_| on_click()>
            {text(label)}
        </button>
    }
    .into_any()
}

fn go_back(play: Play, own_scene: &Slot) {
    let text = own_scene.text().unwrap_or_default();
    play.enqueue(Box::pin(async move {
        if let Ok(save) = Save::reading(&text).await {
            scene::open(play, save, msg!("saves-own-scene"));
            play.mark_as_work();
        } else {
            play.say(msg!("saves-own-scene-deleted"), true);
        }
    }));
}
