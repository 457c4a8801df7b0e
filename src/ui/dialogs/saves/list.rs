//! The dialog of named saves and save files.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    autosave::{Autosave, Notice},
    cause, download, scene,
    slots::Place,
};
use crate::{
    exchange::save::Save,
    ui::{
        board::play::Play,
        platform::{dom, files},
        widgets::{dialog, vocabulary::t},
    },
};

const MAX_NAME_LENGTH: usize = 60;

#[derive(Clone)]
struct Row {
    place: Place,
    /// The scene's size, or why it cannot be opened.
    about: Result<String, String>,
}

#[derive(Clone, Copy)]
struct Saves {
    play: Play,
    autosave: Option<Autosave>,
    rows: RwSignal<Vec<Row>>,
    /// The last outcome, and whether it is a failure.
    said: RwSignal<(String, bool)>,
    /// What was deleted or replaced in this dialog, oldest first.
    lost: RwSignal<Vec<(Place, String)>>,
}

pub(super) fn title(place: &Place) -> String {
    match place.earlier_number() {
        Some(number) => format!("Earlier scene {number}"),
        None => place.name().unwrap_or("Earlier playground").into(),
    }
}

impl Saves {
    fn list(self) {
        let own = self.autosave.map(Autosave::place);
        let set_aside = Place::all_automatic().unwrap_or_default().into_iter().filter(|it| Some(it) != own.as_ref());
        let row = |place: Place| {
            let about = place.read()?.map(|save| save.size()).map_err(|why| format!("It {why}."));
            Some(Row { place, about })
        };
        // These are read only on request, as reading may be what crashes.
        let unread = |place| Row { place, about: Ok("Set aside after a crash".into()) };
        let readable = Place::all_named().into_iter().chain(set_aside).chain(Place::all_earlier()).filter_map(row);
        self.rows.set(readable.chain(Place::all_after_crash().into_iter().map(unread)).collect());
    }

    fn say(self, outcome: Result<String, String>, lost: Option<(Place, String)>) {
        self.said.set(outcome.map_or_else(|why| (why, true), |done| (done, false)));
        self.lost.update(|all| all.extend(lost));
        self.list();
    }

    fn save(self, name: &str) {
        let name: String = name.trim().chars().take(MAX_NAME_LENGTH).collect();
        let place = Place::named(&name);
        let old = place.text();
        let text = scene::of(self.play).write();
        let refusal = if name.is_empty() {
            Some("Give the save a name.".into())
        } else if old.as_ref().is_some_and(|old| Save::read(old).is_err()) {
            Some(format!("“{name}” holds a save that cannot be opened here, and is kept. Choose another name."))
        } else {
            let refusal = place.write(&text).err();
            refusal.map(|refusal| format!("{}, so nothing was saved. Save as a file instead.", cause(refusal)))
        };
        match (refusal, old) {
            (Some(why), _) => self.say(Err(why), None),
            (None, None) => self.say(Ok(format!("Saved as “{name}”.")), None),
            (None, Some(old)) => {
                // Saving twice must not make this dialog's own first save the one to bring back.
                let was_just_replaced = self.lost.with_untracked(|all| all.last().is_some_and(|last| last.0 == place));
                let lost = (old != text && !was_just_replaced).then_some((place, old));
                self.say(Ok(format!("Saved over the earlier “{name}”.")), lost)
            }
        }
    }

    fn delete(self, place: Place) {
        let old = place.text();
        place.clear();
        if let Some(autosave) = self.autosave {
            autosave.notices.update(|all| all.retain(|it| !matches!(it, Notice::SetAside(own, _) if *own == place)));
            // There may be room now for what could not be saved.
            autosave.save_soon();
        }
        self.say(Ok(format!("Deleted “{}”.", title(&place))), old.map(|old| (place, old)));
        dom::focus_soon(&[".saves .outcome button"]);
    }

    fn bring_back(self) {
        let Some((place, text)) = self.lost.try_update(Vec::pop).flatten() else { return };
        match place.write(&text) {
            Ok(()) => self.say(Ok(format!("“{}” is back as it was.", title(&place))), None),
            Err(refusal) => {
                download(&title(&place), &text);
                self.say(Err(format!("{}, so it was downloaded instead.", cause(refusal))), None);
            }
        }
        dom::focus_soon(&[".saves input"]);
    }

    /// Whether it could be opened.
    fn open(self, name: &str, text: Result<String, String>) -> bool {
        let save = text.and_then(|text| Save::read(&text).map_err(|why| format!("“{name}” {why}.")));
        save.map(|save| scene::open(self.play, save, &format!("“{name}”")))
            .map_err(|why| self.say(Err(why), None))
            .is_ok()
    }
}

pub fn dialog(play: Play, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let (rows, said, lost) = Default::default();
    let saves = Saves { play, autosave: use_context(), rows, said, lost };
    saves.list();
    let (name, done) = (RwSignal::new(String::new()), Callback::new(move |()| close()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        saves.save(&name.get_untracked());
    };
    let as_file = move |_| {
        download(&name.get_untracked(), &scene::of(play).write());
        let text =
            "The file is among your downloads. It keeps every value that you typed: for other people, use Share.";
        saves.say(Ok(text.into()), None);
    };
    let pick = move |event| {
        files::read_picked(&event, move |files| {
            let file = files.into_iter().next().filter(|_| !rows.is_disposed());
            if file.is_some_and(|file| saves.open(&file.name, file.text)) {
                close();
            }
        });
    };
    let list = move || match rows.get() {
        rows if rows.is_empty() => view! { <p class="small-print">"No named saves yet."</p> }.into_any(),
        rows => {
            view! { <ul aria-label="Named saves">{rows.into_iter().map(|it| row(saves, it, done)).collect_view()}</ul> }
                .into_any()
        }
    };
    let undo = move || {
        let name = lost.with(|all| all.last().map(|(place, _)| title(place)))?;
        let is_just_told = said.with(|(text, _)| text.contains(&format!("“{name}”")));
        let label = if is_just_told { "Bring it back".into() } else { format!("Bring back “{name}”") };
        Some(view! { <button type="button" class="link" on:click=move |_| saves.bring_back()>{label}</button> })
    };
    let body = view! {
        <div class="saves">
            <p class="small-print">"The playground saves itself in this browser, and keeps up to 30 scenes that it left. Name a save to come back to this very moment, or take it with you as a file."</p>
            <form on:submit=submit>
                <label>
                    <span>"Name"</span>
                    <input type="text" maxlength=MAX_NAME_LENGTH autocomplete="off" on:input=move |event| name.set(event_target_value(&event)) />
                </label>
                <button type="submit" class="button primary">"Save"</button>
            </form>
            <p class="outcome" class:bad=move || said.with(|said| said.1)>
                <span role="status">{move || said.get().0}</span> " " {undo}
            </p>
            {list}
            <div class="buttons">
                <button type="button" class="button" on:click=as_file>"Save as a file"</button>
                <label class="button picker">"Open a file" <input type="file" class="unseen" on:change=pick /></label>
            </div>
        </div>
    };
    dialog::dialog("Saves", close, body.into_any())
}

fn row(saves: Saves, Row { place, about }: Row, done: Callback<()>) -> AnyView {
    let name = title(&place);
    let button = |verb: &'static str, act: fn(Saves, Place, Callback<()>)| {
        let place = place.clone();
        view! { <button type="button" class="button" aria-label=format!("{verb} {name}") on:click=move |_| act(saves, place.clone(), done)>{verb}</button> }
    };
    let open = about.is_ok().then(|| {
        button("Open", |saves, place, done| {
            if saves.open(&title(&place), place.text().ok_or("Another tab has deleted that save.".into())) {
                done.run(());
            }
        })
    });
    let as_file = button("Download", |_, place, _| place.text().iter().for_each(|text| download(&title(&place), text)));
    let delete = button("Delete", |saves, place, _| saves.delete(place));
    let about = about.map_or_else(Signal::stored, t);
    view! {
        <li>
            <p><strong>{name.clone()}</strong> <span class="small-print">{about}</span></p>
            <div class="buttons">{open} {as_file} {delete}</div>
        </li>
    }
    .into_any()
}
