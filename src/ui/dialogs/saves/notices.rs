//! What the user must know about saving, above the playground.

use leptos::prelude::*;

use super::{
    autosave::{Autosave, Notice},
    cause, download, scene,
    slots::Refusal,
};
use crate::ui::{board::play::Play, platform::dom};

pub fn notices(play: Play) -> AnyView {
    let Some(autosave) = use_context::<Autosave>() else { return ().into_any() };
    view! {
        <div class="save-notices" role="status">
            <For each=move || autosave.notices.get() key=|notice| format!("{notice:?}") children=move |notice| one(play, autosave, notice) />
        </div>
    }
    .into_any()
}

/// Shown where the browser has not promised to keep what is stored.
pub fn backup_offer(play: Play) -> AnyView {
    view! {
        <p class="small-print if-not-persistent">
            "This browser may delete saved scenes after some days away. "
            <button type="button" class="link" on:click=move |_| download("", &scene::latest(play).write())>"Download this scene"</button>
        </p>
    }
    .into_any()
}

fn one(play: Play, autosave: Autosave, notice: Notice) -> AnyView {
    let text = match &notice {
        Notice::Replaced(place) => format!("Your own scene is safe. It is “{}” under Scene, Saves.", super::list::title(place)),
        Notice::NotKept => {
            "This browser's storage has no room for the scene that you left. Undo brings it back until you leave the page."
                .into()
        }
        Notice::NotSaved(refusal) => {
            let advice = if *refusal == Refusal::Full { " Deleting old saves under Scene makes room." } else { "" };
            format!("{}, so your changes here last only until you leave the page.{advice}", cause(*refusal))
        }
        Notice::Private => "This cluster came from what you pasted for the doctor, so it is not being saved.".into(),
        Notice::Outdated => "Your last changes could not be saved, so the playground is as it was before them.".into(),
        Notice::SetAside(_, why) => {
            format!("Your saved playground {why}. It is kept as it is, and listed under Scene.")
        }
        Notice::Parted(name) => format!(
            "Another tab is saving the playground too. So that neither is lost, this tab now saves as “{name}”, which is \
             listed under Scene."
        ),
    };
    let offer = match &notice {
        Notice::NotSaved(_) => Some(("Save as a file", None)),
        Notice::SetAside(place, _) => Some(("Download it", Some(place.clone()))),
        _ => None,
    };
    let offer = offer.map(|(label, place)| {
        let text = move || place.as_ref().map_or_else(|| Some(scene::of(play).write()), |place| place.text());
        view! { <button type="button" class="button" on:click=move |_| text().iter().for_each(|text| download("", text))>{label}</button> }
    });
    let is_private = notice == Notice::Private;
    let own_scene = if let Notice::Replaced(place) = &notice { Some(place.clone()) } else { None };
    let dismiss = move || {
        autosave.dismiss(&notice);
        dom::focus_soon(&[".save-notices button", "main h1"]);
    };
    let consent = is_private.then(|| dismiss.clone()).map(|dismiss| {
        view! { <button type="button" class="button" on:click=move |_| { autosave.consent(); dismiss() }>"Save it in this browser"</button> }
    });
    let way_back = own_scene.map(|place| {
        let dismiss = dismiss.clone();
        let go_back = move |_| {
            match place.read() {
                Some(Ok(save)) => {
                    scene::open(play, save, "your own scene");
                    play.mark_as_work();
                }
                _ => play.say("That scene has been deleted.", true),
            }
            dismiss();
        };
        view! { <button type="button" class="button" on:click=go_back>"Back to my scene"</button> }
    });
    view! {
        <div class="save-notice">
            <p>{text}</p> {offer} {consent} {way_back} <button type="button" class="button" on:click=move |_| dismiss()>"Dismiss"</button>
        </div>
    }
    .into_any()
}
