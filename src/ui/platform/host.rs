//! Where the app runs: on a host, as an installed app or as one file. The work is done by the scripts in `public/`.

use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::text::{Message, msg};

#[wasm_bindgen(js_namespace = lunchRush)]
extern "C" {
    /// The tag of the language that the page has chosen.
    pub fn language() -> String;
    /// That language's messages. Empty for English, which is built in.
    pub fn catalogue() -> String;
    /// That language's text for a built-in file and the hash of the English.
    pub fn overlaid(file: &str, hash: &str) -> Option<String>;
    /// The tag of each language that the site has.
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = languageName)]
    pub fn language_name(tag: &str) -> String;
    #[wasm_bindgen(js_name = chooseLanguage)]
    fn choose_language_then(tag: &str, done: JsValue);
    #[wasm_bindgen(js_name = followLanguage)]
    fn follow_language_through(follow: JsValue);
    #[wasm_bindgen(js_name = isOneFile)]
    pub fn is_one_file() -> bool;
    #[wasm_bindgen(js_name = readBeside)]
    fn read_beside_then(name: &str, done: JsValue);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = downloadOneFile)]
    fn download_one_file_then(done: JsValue);
    pub fn install();
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str);
    /// Asks the browser, once, not to delete what is stored.
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(catch)]
    fn storage(name: &str) -> Result<Option<Storage>, JsValue>;
    pub fn crashed(cause: &str);
    #[wasm_bindgen(js_name = hasCrashed)]
    pub fn has_crashed() -> bool;
    #[wasm_bindgen(js_name = rescueWith)]
    fn rescue_through(write: JsValue);
    /// The English messages that have come with the wasm's parts since the last call.
    #[wasm_bindgen(js_name = takeMessages)]
    pub fn take_messages() -> String;
    /// Reloads the page if the host no longer has this version's files.
    #[wasm_bindgen(js_name = reloadIfOutdated)]
    pub fn reload_if_outdated();
    #[wasm_bindgen(js_name = keepForOffline)]
    pub fn keep_for_offline();
    /// Takes away what the page shows until the app starts, except for puzzles that are being played.
    #[wasm_bindgen(js_name = clearFirstPaint)]
    pub fn clear_first_paint();
}

/// Use this rather than the window's, which other copies of the site on the same host share.
pub fn local_storage() -> Option<Storage> {
    storage("localStorage").ok()?
}

pub fn session_storage() -> Option<Storage> {
    storage("sessionStorage").ok()?
}

/// Reads a file in the site's folder, or its last copy when offline. The one-file edition has those that were read
/// before it was downloaded, and an empty text for any other name.
pub fn read_beside(name: &str, done: impl FnOnce(Result<String, Message>) + 'static) {
    let answer = move |outcome: String, detail: String| {
        done(match &*outcome {
            "read" => Ok(detail),
            "outside" => Err(msg!("app-file-outside-site")),
            "refused" => Err(msg!("app-file-host-refused", status = detail)),
            _ => Err(msg!("app-file-host-silent")),
        })
    };
    read_beside_then(name, Closure::once_into_js(answer));
}

/// Fetches the language, shows it and remembers it. The page itself reports a failure, and `done` is called either way.
pub fn choose_language(tag: &str, done: impl FnOnce() + 'static) {
    choose_language_then(tag, Closure::once_into_js(done));
}

pub fn follow_language(follow: impl Fn() + 'static) {
    follow_language_through(Closure::<dyn Fn()>::new(follow).into_js_value());
}

/// Downloads the one-file edition, and tells `done` whether that worked.
pub fn download_one_file(done: impl FnOnce(bool) + 'static) {
    download_one_file_then(Closure::once_into_js(done));
}

/// After a crash `write` is asked for the playground as it is now (`true`), and if that fails, as it was last saved.
pub fn rescue_with(write: impl Fn(bool) -> String + 'static) {
    rescue_through(Closure::<dyn Fn(bool) -> String>::new(write).into_js_value());
}
