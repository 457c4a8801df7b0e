//! The ways to hand one thing to others: a link, its QR code, a file, and an iframe.

use leptos::{html, prelude::*};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    exchange::link::Channels,
    text::{Message, msg},
    ui::{
        platform::files,
        widgets::text::{t, text, worded},
    },
};

/// The blank border that a scanner needs, in modules (the squares of a QR code).
const QUIET_ZONE: i32 = 4;
/// A code with more modules to a side is drawn larger.
const MAX_SPARSE_SIDE: i32 = 80;

#[derive(Default)]
pub struct Handout {
    pub fragment: String,
    /// A name and a text. Without one, a link that is too long goes into a file itself.
    pub file: Option<(String, String)>,
    /// The title of its iframe, if it can be embedded.
    pub embed: Option<Message>,
}

/// A text in a read-only field, with a button that copies it.
struct Copyable {
    value: String,
    field_label: Message,
    button_label: Message,
    is_primary: bool,
}

pub fn handout(Handout { fragment, mut file, embed }: Handout) -> AnyView {
    let location = window().location();
    let here = location.href().unwrap_or_default();
    let host = location.hostname().unwrap_or_default();
    let title = untrack(|| embed.as_ref().map(worded));
    let Channels { link, fits, has_qr_code, needs_file, iframe, remarks } =
        Channels::of(&here, &host, &fragment, title.as_deref());
    if file.is_none() && needs_file {
        file = Some(("lunch-rush-link.txt".into(), link.clone()));
    }
    let status = RwSignal::new(Message::default());

    let qr_code = if has_qr_code { qr_code(&link) } else { None };
    let link = Copyable {
        value: link,
        field_label: msg!("share-link"),
        button_label: msg!("share-copy-link"),
        is_primary: true,
    };
    let download = file.map(|(name, content)| {
        let label = t!("share-download", name = &name);
        let download = move |_| {
            files::download(&name, &content);
            status.set(msg!("share-downloaded"));
        };
        view! {
            <button type="button" class="button" class:primary=!fits on:click=download>
                {label}
            </button>
        }
    });
    let embedding = iframe.map(|value| {
        let code = Copyable {
            value,
            field_label: msg!("share-embed-code"),
            button_label: msg!("share-copy-code"),
            is_primary: false,
        };
        view! {
            <details>
                <summary>{t!("share-embed")}</summary>
                {code.view(status)}
            </details>
        }
    });
    view! {
        <div class="handout">
            {qr_code} {fits.then(|| link.view(status))}
            {remarks.into_iter().map(|remark| view! { <p class="small-print">{text(remark)}</p> }).collect_view()}
            {download} {embedding} <p class="small-print handed" role="status">
                {move || status.with(worded)}
            </p>
        </div>
    }
    .into_any()
}

impl Copyable {
    fn view(self, status: RwSignal<Message>) -> AnyView {
        let Copyable { value, field_label, button_label, is_primary } = self;
        let field = NodeRef::<html::Input>::new();
        let select = move || {
            if let Some(field) = field.get() {
                field.select();
            }
        };
        let copied = value.clone();
        let copy = move |_| {
            if files::copy(copied.clone()) {
                status.set(msg!("share-copied"));
            } else {
                select();
                status.set(msg!("share-not-copied"));
            }
        };
        view! {
            <div class="copyable">
                <input readonly aria-label=text(field_label) value=value node_ref=field on:focus=move |_| select() />
                <button type="button" class="button" class:primary=is_primary on:click=copy>
                    {text(button_label)}
                </button>
            </div>
        }
        .into_any()
    }
}

fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    let is_dense = side > MAX_SPARSE_SIDE;
    let is_large = RwSignal::new(false);
    let label = move || worded(&if is_large.get() { msg!("share-qr-shrink") } else { msg!("share-qr-enlarge") });
    let view = view! {
        <button
            type="button"
            class="qr"
            class:dense=is_dense
            aria-pressed=move || is_large.get().to_string()
            on:click=move |_| is_large.set(!is_large.get())
        >
            <svg viewBox=format!("0 0 {side} {side}") role="img" aria-label=t!("share-qr-code")>
                <path d=path />
            </svg>
            <span>{label}</span>
        </button>
    };
    Some(view.into_any())
}
