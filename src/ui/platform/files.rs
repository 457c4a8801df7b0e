//! Files that the user picks, drops, downloads or copies. Nothing leaves the browser.

use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, Event, FileReader, HtmlInputElement,
    js_sys::{Array, Function, Reflect},
};

pub use super::host::download;
use crate::{
    manifest,
    paste::Source,
    text::{Message, msg},
};

#[derive(Clone)]
pub struct Opened {
    pub name: String,
    /// The decoded text, or a sentence that names the file and says why there is none.
    pub text: Result<String, Message>,
}

impl Opened {
    fn new(name: String, text: Result<String, Message>) -> Opened {
        let text = text.map_err(|reason| msg!("app-file-refused", name = &name, reason));
        Opened { name, text }
    }

    pub fn source(&self) -> Option<Source> {
        Some(Source::new(&self.name, self.text.as_ref().ok()?))
    }
}

/// For the `change` of a file input. It empties the input, so that the same file can be picked again.
pub fn read_picked(change: &Event, done: impl FnOnce(Vec<Opened>) + 'static) {
    let input: HtmlInputElement = event_target(change);
    read(list(&input, "files"), Box::new(done));
    input.set_value("");
}

/// For `dragover`: lets files be dropped here, and says whether the drag holds any.
pub fn allow_drop(drag: &Event) -> bool {
    let has_files = list(&field(drag, "dataTransfer"), "types").iter().any(|kind| *kind == "Files");
    if has_files {
        drag.prevent_default();
    }
    has_files
}

/// For `drop`. Dropped text is left to the browser.
pub fn read_dropped(drop: &Event, done: impl FnOnce(Vec<Opened>) + 'static) {
    if allow_drop(drop) {
        drop.stop_propagation();
        read(list(&field(drop, "dataTransfer"), "files"), Box::new(done));
    }
}

/// Through the copy event, which works over plain HTTP too. Safari allows it only within a click or a key press, so call
/// it there, and not after a timer or an `await`.
pub fn copy(text: String) -> bool {
    let options = EventListenerOptions::enable_prevent_default();
    // With nothing selected, Safari copies only if this event is cancelled.
    let _enables = EventListener::new_with_options(&document(), "beforecopy", options, Event::prevent_default);
    let _fills_in = EventListener::new_with_options(&document(), "copy", options, move |event| {
        let clipboard = field(event, "clipboardData");
        let set = field(&clipboard, "setData").dyn_into::<Function>();
        set.and_then(|set| set.call2(&clipboard, &"text/plain".into(), &text.as_str().into())).ok();
        event.prevent_default();
    });
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false)
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn list(object: &JsValue, name: &str) -> Vec<JsValue> {
    let items = field(object, name);
    if items.is_object() { Array::from(&items).to_vec() } else { Vec::new() }
}

type Done = Box<dyn FnOnce(Vec<Opened>)>;

fn read(files: Vec<JsValue>, done: Done) {
    if !files.is_empty() {
        read_next(files.into_iter(), Vec::new(), done);
    }
}

/// Reads one file after another, because the limit on size is for all of them together.
fn read_next(mut files: std::vec::IntoIter<JsValue>, mut opened: Vec<Opened>, done: Done) {
    while let Some(file) = files.next() {
        let name = field(&file, "name").as_string().unwrap_or_default();
        let bytes_read = opened.iter().flat_map(|file| &file.text).map(String::len).sum();
        match start_reading(file.unchecked_ref(), bytes_read) {
            Err(reason) => opened.push(Opened::new(name, Err(reason))),
            Ok(reader) => {
                let on_end = EventListener::once(&reader.clone(), "loadend", move |_| {
                    opened.push(Opened::new(name, finish_reading(&reader)));
                    read_next(files, opened, done);
                });
                on_end.forget();
                return;
            }
        }
    }
    done(opened);
}

fn start_reading(file: &Blob, bytes_read: usize) -> Result<FileReader, Message> {
    manifest::check_size(bytes_read.saturating_add(file.size() as usize)).map_err(|error| error.message())?;
    let reader = FileReader::new().map_err(|_| msg!("app-file-unreadable"))?;
    reader.read_as_text(file).map_err(|_| msg!("app-file-unreadable"))?;
    Ok(reader)
}

fn finish_reading(reader: &FileReader) -> Result<String, Message> {
    let text = reader.result().ok().and_then(|text| text.as_string()).ok_or_else(|| msg!("app-file-unreadable"))?;
    manifest::check_is_text(&text).map_err(|error| error.message())?;
    Ok(manifest::normalise(&text).into_owned())
}
