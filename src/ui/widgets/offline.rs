//! The home page's offer of the app for use without a network.

use leptos::prelude::*;

use super::text::{t, worded};
use crate::{
    text::{Message, msg},
    ui::platform::host,
};

/// The `if-` classes show an element only in one state of the page. `public/offline.js` sets that state.
pub fn offline_offer() -> AnyView {
    if host::is_one_file() {
        return view! {
            <section class="take-away" aria-label=t!("app-offline")>
                <p>{t!("app-offline-is-one-file")}</p>
            </section>
        }
        .into_any();
    }
    let status = RwSignal::new(Message::default());
    let download = move |click: web_sys::MouseEvent| {
        click.prevent_default();
        status.set(msg!("app-offline-downloading"));
        host::download_one_file(move |is_done| {
            status.try_set(if is_done { msg!("app-offline-downloaded") } else { msg!("app-offline-download-failed") });
        });
    };
    view! {
        <section class="take-away" aria-label=t!("app-offline")>
            <p>
                <strong class="if-offline-ready">{t!("app-offline-ready")} " "</strong>
                <span class="if-offline-soon">{t!("app-offline-soon")} " "</span>
                {t!("app-offline-one-file")}
            </p>
            <div class="buttons">
                <button type="button" class="button if-installable" on:click=|_| host::install()>
                    {t!("app-offline-install")}
                </button>
                <a class="button" href="lunch-rush.html" download="lunch-rush.html" on:click=download>
                    {t!("app-offline-download")}
                </a>
            </div>
            <p role="status">{move || status.with(worded)}</p>
        </section>
    }
    .into_any()
}
