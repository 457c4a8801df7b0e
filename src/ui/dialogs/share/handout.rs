//! The ways to hand one thing to others: a link, its QR code, a file, and an iframe.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    exchange::link::Ways,
    ui::platform::files::{self, copy},
};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Default)]
pub struct Handout {
    pub fragment: String,
    /// A name and a text. Without one, a link that is too long goes into a file itself.
    pub file: Option<(String, String)>,
    /// The title of its iframe, if it can be embedded.
    pub embed: Option<String>,
}

pub fn handout(Handout { fragment, file, embed }: Handout) -> AnyView {
    let (location, said) = (window().location(), RwSignal::new(String::new()));
    let (here, host) = (location.href().unwrap_or_default(), location.hostname().unwrap_or_default());
    let Ways { link, fits, has_qr_code, needs_file, frame, remarks } =
        Ways::of(&here, &host, &fragment, embed.as_deref());
    let file = file.or_else(|| needs_file.then(|| ("lunch-rush-link.txt".into(), link.clone())));
    let download = file.map(|(name, text)| {
        let label = format!("Download {name}");
        let download = move |_| {
            files::download(&name, &text);
            said.set("Downloaded. It opens under “Open a lesson or link” on the world map.".into());
        };
        view! { <button type="button" class="button" class:primary=!fits on:click=download>{label}</button> }
    });
    let frame = frame.map(|code| {
        view! { <details><summary>"Embed it in slides or a blog"</summary> {copyable("Embed code", "Copy the code", code, said)}</details> }
    });
    view! {
        <div class="handout">
            {has_qr_code.then(|| qr_code(&link))}
            {fits.then(|| copyable("Link", "Copy the link", link.clone(), said))}
            {remarks.into_iter().map(|remark| view! { <p class="small-print">{remark}</p> }).collect_view()}
            {download}
            {frame}
            <p class="small-print handed" role="status">{said}</p>
        </div>
    }
    .into_any()
}

fn copyable(name: &'static str, verb: &'static str, text: String, said: RwSignal<String>) -> AnyView {
    let field = NodeRef::<leptos::html::Input>::new();
    let select = move || field.get().inspect(|field| field.select());
    let value = text.clone();
    let copy = move |_| match copy(text.clone()) {
        true => said.set("Copied.".into()),
        false => {
            select();
            said.set("The browser would not copy it. It is selected, for you to copy.".into())
        }
    };
    view! {
        <div class="copyable">
            <input readonly aria-label=name value=value node_ref=field on:focus=move |_| _ = select() />
            <button type="button" class="button" class:primary=name == "Link" on:click=copy>{verb}</button>
        </div>
    }
    .into_any()
}

fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let (side, is_large) = (code.size() + 2 * QUIET_ZONE, RwSignal::new(false));
    let view = view! {
        <button type="button" class="qr" class:dense={side > 80} aria-pressed=move || is_large.get().to_string() on:click=move |_| is_large.update(|is| *is = !*is)>
            <svg viewBox=format!("0 0 {side} {side}") role="img" aria-label="QR code"><path d=path /></svg>
            <span>{move || if is_large.get() { "Make it small again" } else { "Fill the screen" }}</span>
        </button>
    };
    Some(view.into_any())
}
