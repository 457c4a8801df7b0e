//! The ways in which a link can be handed on, by its length and by who can reach this copy of Lunch Rush.

use std::net::Ipv4Addr;

use crate::text::{Message, msg};

/// What the largest QR code holds.
const MAX_LENGTH_FOR_QR: usize = 2_953;
/// Several chat apps cut a longer message.
const MAX_LENGTH_FOR_CHAT: usize = 4_000;
const MAX_LINK_LENGTH: usize = 32_000;

pub struct Channels {
    pub link: String,
    /// Whether the link is short enough to be offered at all.
    pub fits: bool,
    pub has_qr_code: bool,
    pub needs_file: bool,
    /// The HTML that embeds it.
    pub iframe: Option<String>,
    pub remarks: Vec<Message>,
}

impl Channels {
    /// `here` is the page's address and `host` its host name. With a `title`, the link can be embedded.
    pub fn of(here: &str, host: &str, fragment: &str, title: Option<&str>) -> Channels {
        let reach = Reach::of(host);
        let has_address = reach != Reach::File;
        let site = if has_address { here.split('#').next().unwrap_or_default() } else { "" };
        let link = format!("{site}{fragment}");
        let length = link.len();
        let fits = length <= MAX_LINK_LENGTH;

        let mut remarks = Vec::from_iter(length_warning(length));
        if fits {
            remarks.extend(reach.caveat());
        }
        Channels {
            link,
            fits,
            has_qr_code: has_address && length <= MAX_LENGTH_FOR_QR,
            needs_file: length > MAX_LENGTH_FOR_CHAT,
            iframe: if fits && has_address { title.map(|title| iframe(site, fragment, title)) } else { None },
            remarks,
        }
    }
}

fn length_warning(length: usize) -> Option<Message> {
    if length > MAX_LINK_LENGTH {
        Some(msg!("share-too-long", length))
    } else if length > MAX_LENGTH_FOR_CHAT {
        Some(msg!("share-too-long-for-chat", length))
    } else if length > MAX_LENGTH_FOR_QR {
        Some(msg!("share-too-long-for-qr"))
    } else {
        None
    }
}

fn iframe(site: &str, fragment: &str, title: &str) -> String {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let source = escaped(&format!("{site}#/embed{}", fragment.trim_start_matches('#')));
    format!(r#"<iframe src="{source}" title="{}" width="100%" height="720"></iframe>"#, escaped(title))
}

/// From where this copy of Lunch Rush can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// The copy is a file, so a link has no address to start with.
    File,
    ThisComputer,
    ThisNetwork,
    Anywhere,
}

impl Reach {
    /// `host` is an address's host name, which is empty for a file.
    pub fn of(host: &str) -> Reach {
        let ip = host.parse::<Ipv4Addr>().ok();
        let last_label = host.rsplit('.').next().unwrap_or_default();
        if host.is_empty() {
            Reach::File
        } else if ip.is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
            || matches!(last_label, "localhost" | "[::1]")
        {
            Reach::ThisComputer
        } else if ip.is_some_and(|ip| ip.is_private() || ip.is_link_local())
            || !host.contains('.')
            || matches!(last_label, "local" | "lan" | "internal")
        {
            Reach::ThisNetwork
        } else {
            Reach::Anywhere
        }
    }

    fn caveat(self) -> Option<Message> {
        match self {
            Reach::File => Some(msg!("share-reach-file")),
            Reach::ThisComputer => Some(msg!("share-reach-computer")),
            Reach::ThisNetwork => Some(msg!("share-reach-network")),
            Reach::Anywhere => None,
        }
    }
}
