//! Who can open a link to this copy of Lunch Rush.

use std::net::Ipv4Addr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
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

    pub fn caveat(self) -> Option<&'static str> {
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
