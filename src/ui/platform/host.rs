//! Where the app runs: on a host, as an installed app or as one file. The work is done by the scripts in `public/`.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen(js_namespace = lunchRush)]
extern "C" {
    #[wasm_bindgen(js_name = isOneFile)]
    pub fn is_one_file() -> bool;
    #[wasm_bindgen(js_name = readBeside)]
    fn read_beside_then(name: &str, done: JsValue);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = downloadOneFile)]
    fn download_one_file(done: JsValue);
    fn install();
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
pub fn read_beside(name: &str, done: impl FnOnce(Result<String, String>) + 'static) {
    let answer = move |is_read: bool, text: String| done(if is_read { Ok(text) } else { Err(text) });
    read_beside_then(name, Closure::once_into_js(answer));
}

/// After a crash `write` is asked for the playground as it is now (`true`), and if that fails, as it was last saved.
pub fn rescue_with(write: impl Fn(bool) -> String + 'static) {
    rescue_through(Closure::<dyn Fn(bool) -> String>::new(write).into_js_value());
}

/// The world map's offer of the app for use without a network.
pub fn take_away() -> AnyView {
    if is_one_file() {
        let text = "This one file is all of Lunch Rush. Copy it to any computer; it needs no network.";
        return view! { <section class="take-away" aria-label="Offline use"><p>{text}</p></section> }.into_any();
    }
    let said = RwSignal::new("");
    let download = move |click: web_sys::MouseEvent| {
        click.prevent_default();
        said.set("Getting the file…");
        download_one_file(Closure::once_into_js(move |is_done: bool| {
            said.try_set(match is_done {
                true => "The file lunch-rush.html is among your downloads. Open it in any browser.",
                false => "The file could not be fetched. Try again when this site can be reached.",
            });
        }));
    };
    view! {
        <section class="take-away" aria-label="Offline use">
            <p>
                <strong class="if-offline-ready">"Ready to play offline in this browser. "</strong>
                <span class="if-offline-soon">"Getting ready to play offline… "</span>
                "Lunch Rush also comes as one file that needs no network."
            </p>
            <div class="buttons">
                <button type="button" class="button if-installable" on:click=|_| install()>"Install as an app"</button>
                <a class="button" href="lunch-rush.html" download="lunch-rush.html" on:click=download>"Download as one file"</a>
            </div>
            <p role="status">{said}</p>
        </section>
    }
    .into_any()
}
