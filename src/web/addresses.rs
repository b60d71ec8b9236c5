//! Where the server listens, and which addresses a request may name.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use hyper::{Uri, http::uri::Authority};

const USUAL_PORT: u16 = 7420;

/// The configuration's `[seats]`.
#[derive(Debug, Clone)]
pub struct Settings {
    pub listen: SocketAddr,
    /// The address to put in links, behind a tunnel or a proxy.
    url: Option<Uri>,
    /// Looks up this machine's addresses. A test hands in its own.
    pub machine: fn() -> io::Result<Vec<IpAddr>>,
}

impl Default for Settings {
    fn default() -> Self {
        let machine =
            || Ok(if_addrs::get_if_addrs()?.iter().map(if_addrs::Interface::ip).collect());
        Self { listen: (Ipv4Addr::LOCALHOST, USUAL_PORT).into(), url: None, machine }
    }
}

/// Those of the private IPv4 ranges, with the likeliest to be the room's Wi-Fi first.
pub fn private_addresses(all: &[IpAddr]) -> Vec<IpAddr> {
    let as_private = |address: &IpAddr| {
        if let IpAddr::V4(own) = *address { own.is_private().then_some(own) } else { None }
    };
    let mut private: Vec<_> = all.iter().filter_map(as_private).collect();
    // Containers and virtual machines are usually in 172.16/12.
    private.sort_by_key(|address| {
        ([192, 10, 172].iter().position(|&first| first == address.octets()[0]), *address)
    });
    private.dedup();
    private.into_iter().map(IpAddr::V4).collect()
}

impl Settings {
    /// Says whether it is a whole `http` or `https` address.
    pub fn set_url(&mut self, text: &str) -> bool {
        let url = format!("{}/", text.trim().trim_end_matches('/')).parse::<Uri>().ok();
        self.url = url.filter(|url| {
            matches!(url.scheme_str(), Some("http" | "https"))
                && url.query().is_none()
                && !text.contains('#')
        });
        self.url.is_some()
    }

    /// What stands before the `#` in a link.
    pub fn address_for_links(&self, listening: &[SocketAddr]) -> String {
        if let Some(url) = &self.url {
            return url.to_string();
        }
        let reachable =
            listening.iter().find(|address| !address.ip().is_loopback()).or(listening.first());
        let mut address = reachable.copied().unwrap_or(self.listen);
        if address.ip().is_unspecified() {
            let private = private_addresses(&(self.machine)().unwrap_or_default());
            address.set_ip(private.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        format!("http://{address}/")
    }

    /// Whether a request came by the configured `https` address.
    pub(super) fn is_secure(&self, origin: &str) -> bool {
        origin.starts_with("https:") && self.is_our_url(origin)
    }

    fn is_our_url(&self, origin: &str) -> bool {
        let (Some(ours), Ok(theirs)) = (&self.url, origin.parse::<Uri>()) else { return false };
        let port = |url: &Uri| {
            url.port_u16().unwrap_or(if url.scheme_str() == Some("https") { 443 } else { 80 })
        };
        let host = |url: &Uri| url.host().map(str::to_lowercase);
        (ours.scheme(), host(ours), port(ours)) == (theirs.scheme(), host(&theirs), port(&theirs))
    }

    /// A name that someone else controls could be pointed at this machine, so no other name is taken. The
    /// port may be any, since a tunnel may change it.
    pub(super) fn is_our_host(&self, header: &str) -> bool {
        let Ok(authority) = header.parse::<Authority>() else { return false };
        let name = authority.host();
        let is_configured = self
            .url
            .as_ref()
            .and_then(Uri::host)
            .is_some_and(|ours| ours.eq_ignore_ascii_case(name));
        is_configured
            || name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    }

    pub(super) fn is_our_origin(&self, origin: &str, host: &str) -> bool {
        origin.strip_prefix("http://") == Some(host) || self.is_our_url(origin)
    }
}
