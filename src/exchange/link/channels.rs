//! The ways in which a link can be handed on, by its length and by who can reach this copy of Lunch Rush.

use std::net::Ipv4Addr;

/// What the largest code holds.
const MAX_LENGTH_FOR_QR: usize = 2_953;
/// Several chat apps cut a longer message.
const MAX_LENGTH_FOR_CHAT: usize = 4_000;
const MAX_LINK_LENGTH: usize = 32_000;

pub struct Ways {
    pub link: String,
    /// Whether the link is short enough to be offered at all.
    pub fits: bool,
    pub has_qr_code: bool,
    pub needs_file: bool,
    /// The code of an iframe.
    pub frame: Option<String>,
    pub remarks: Vec<String>,
}

impl Ways {
    /// `here` is the page's address and `host` its host name. With a `title`, the link can be embedded.
    pub fn of(here: &str, host: &str, fragment: &str, title: Option<&str>) -> Ways {
        let reach = Reach::of(host);
        let has_address = reach != Reach::File;
        let site = here.split('#').next().filter(|_| has_address).unwrap_or_default();
        let link = format!("{site}{fragment}");
        let (length, fits) = (link.len(), link.len() <= MAX_LINK_LENGTH);
        let warning = match length {
            ..=MAX_LENGTH_FOR_QR => None,
            _ if length <= MAX_LENGTH_FOR_CHAT => Some("It is too long for a QR code.".to_string()),
            _ if fits => Some(format!("It has {length} characters, and a chat app may cut it short. A file is safer.")),
            _ => Some(format!("A link would have {length} characters, which is too long. Send the file instead.")),
        };
        let frame = title.filter(|_| fits && has_address).map(|title| {
            let escaped = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
            let source = escaped(&format!("{site}#/embed{}", fragment.trim_start_matches('#')));
            format!(r#"<iframe src="{source}" title="{}" width="100%" height="720"></iframe>"#, escaped(title))
        });
        Ways {
            link,
            fits,
            has_qr_code: has_address && length <= MAX_LENGTH_FOR_QR,
            needs_file: length > MAX_LENGTH_FOR_CHAT,
            frame,
            remarks: warning.into_iter().chain(reach.caveat().filter(|_| fits).map(String::from)).collect(),
        }
    }
}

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
        let number = host.parse::<Ipv4Addr>().ok();
        let is_own = number.is_some_and(|number| number.is_loopback() || number.is_unspecified());
        match host.rsplit('.').next().unwrap_or_default() {
            _ if host.is_empty() => Reach::File,
            last if is_own || matches!(last, "localhost" | "[::1]") => Reach::ThisComputer,
            _ if number.is_some_and(|number| number.is_private() || number.is_link_local()) => Reach::ThisNetwork,
            last if last == host || matches!(last, "local" | "lan" | "internal") => Reach::ThisNetwork,
            _ => Reach::Anywhere,
        }
    }

    fn caveat(self) -> Option<&'static str> {
        match self {
            Reach::File => Some(
                "This copy of Lunch Rush is a file, so the link has no address. Others paste it into their own copy, \
                 under “Open a lesson or link” on the world map.",
            ),
            Reach::ThisComputer => Some(
                "This address works only on this computer. Others can paste the link into their own copy, under “Open \
                 a lesson or link” on the world map.",
            ),
            Reach::ThisNetwork => Some("This address works only on this network, while this copy is being served."),
            Reach::Anywhere => None,
        }
    }
}
