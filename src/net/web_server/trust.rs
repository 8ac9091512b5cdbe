//! What is believed of a request: by which name it may come, from which page, and from whom.

use std::net::{IpAddr, SocketAddr};

use hyper::{
    HeaderMap,
    header::{HOST, ORIGIN},
    http::uri::Authority,
};

use crate::{
    hosting::{PublicUrl, WebConfig},
    net::Invite,
};

const FORWARDED_FOR: &str = "x-forwarded-for";
/// Any of these shows that the peer speaks for somebody else.
const PROXY_HEADERS: [&str; 6] =
    [FORWARDED_FOR, "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "forwarded", "via"];

pub struct Trust {
    proxies: Vec<IpAddr>,
    public_url: Option<PublicUrl>,
}

impl Trust {
    pub fn new(config: &WebConfig) -> Trust {
        Trust {
            proxies: config.trusted_proxies.iter().map(IpAddr::to_canonical).collect(),
            public_url: config.public_url.clone(),
        }
    }

    pub fn is_proxy(&self, peer: IpAddr) -> bool {
        self.proxies.contains(&peer)
    }

    /// Any site can point a public name of its own at us, and its pages would then pass for ours
    /// (DNS rebinding). It cannot do that with an IP address or a local name, and a trusted proxy
    /// has checked the name itself.
    pub fn is_our_name(&self, headers: &HeaderMap, peer: IpAddr) -> bool {
        let authority = host(headers).and_then(|host| host.parse::<Authority>().ok());
        let Some(authority) = authority else { return false };
        let name = authority.host().to_ascii_lowercase();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.public_url.as_ref().is_some_and(|url| url.host() == name)
            || self.forwarded_address(headers, peer).is_some()
            || !Invite { host: name, port: 0, fingerprint: None }.is_public()
    }

    /// A browser lets any page open a WebSocket to us, but says which page it is.
    pub fn is_our_page(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(ORIGIN).and_then(|it| it.to_str().ok()) else {
            return false;
        };
        let authority = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        authority.zip(host(headers)).is_some_and(|(theirs, ours)| theirs.eq_ignore_ascii_case(ours))
            || self.public_url.as_ref().is_some_and(|url| url.origin() == origin)
    }

    /// The guest's address, if the peer is a trusted proxy that tells it. Each proxy adds its own
    /// peer at the end, so whatever stands before the last stranger may be that stranger's lie.
    pub fn forwarded_address(&self, headers: &HeaderMap, peer: IpAddr) -> Option<IpAddr> {
        if !self.is_proxy(peer) {
            return None;
        }
        let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let mut guest = None;
        for hop in lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')) {
            let address = read_address(hop)?;
            guest = Some(address);
            if !self.is_proxy(address) {
                break;
            }
        }
        guest
    }

    /// Whether the peer's address shows where the guest is. On loopback it never does, as a proxy
    /// or a tunnel there need not give itself away.
    pub fn is_direct(&self, headers: &HeaderMap, peer: IpAddr) -> bool {
        !peer.is_loopback()
            && !self.is_proxy(peer)
            && !PROXY_HEADERS.iter().any(|&name| headers.contains_key(name))
    }
}

fn host(headers: &HeaderMap) -> Option<&str> {
    headers.get(HOST)?.to_str().ok()
}

/// Some proxies add the port.
fn read_address(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    let ip = text.parse::<IpAddr>().or_else(|_| text.parse::<SocketAddr>().map(|it| it.ip()));
    ip.ok().map(|ip| ip.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "10.0.0.2";
    const PHONE: &str = "10.0.0.9";

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    fn trust() -> Trust {
        Trust::new(&WebConfig {
            trusted_proxies: vec![ip(PROXY)],
            public_url: "https://club.example/go".parse().ok(),
            ..WebConfig::default()
        })
    }

    fn headers(lines: &[(&'static str, &str)]) -> HeaderMap {
        let mut headers = HeaderMap::new();
        for &(name, value) in lines {
            headers.append(name, value.parse().unwrap());
        }
        headers
    }

    #[test]
    fn a_public_name_is_ours_only_if_it_was_configured() {
        let is_ours = |name| trust().is_our_name(&headers(&[("host", name)]), ip(PHONE));
        let ours = ["203.0.113.7:9", "[fd00::7]:9", "localhost:9", "ann.local", "CLUB.example"];
        assert!(ours.into_iter().all(is_ours));
        assert!(!["", "other.example", "10.0.0.7.other.example:9"].into_iter().any(is_ours));
    }

    #[test]
    fn a_page_is_ours_if_it_is_from_the_same_host_and_port_or_from_the_public_url() {
        let is_ours =
            |origin| trust().is_our_page(&headers(&[("host", "10.0.0.7:9"), ("origin", origin)]));
        assert!(["http://10.0.0.7:9", "https://club.example"].into_iter().all(is_ours));
        let others = ["null", "http://10.0.0.7", "http://10.0.0.7:99", "http://club.example"];
        assert!(!others.into_iter().any(is_ours));
    }

    #[test]
    fn the_guest_is_the_last_address_that_is_no_trusted_proxy() {
        let lines = headers(&[
            (FORWARDED_FOR, "192.0.2.1"),
            (FORWARDED_FOR, "a lie, 203.0.113.7:900, 10.0.0.2"),
        ]);
        assert_eq!(trust().forwarded_address(&lines, ip(PROXY)), Some(ip("203.0.113.7")));
        assert_eq!(trust().forwarded_address(&lines, ip(PHONE)), None);
        let unreadable = headers(&[(FORWARDED_FOR, "192.0.2.1, unknown")]);
        assert_eq!(trust().forwarded_address(&unreadable, ip(PROXY)), None);
    }

    #[test]
    fn only_a_peer_with_no_sign_of_a_proxy_is_direct() {
        let is_direct = |peer| trust().is_direct(&HeaderMap::new(), ip(peer));
        assert_eq!([PHONE, PROXY, "127.0.0.1"].map(is_direct), [true, false, false]);
        assert!(!trust().is_direct(&headers(&[("via", "1.1 cache")]), ip(PHONE)));
    }
}
