//! Addresses as people type them, and as a host passes them on.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::is_public;
use crate::{
    link::Disconnect,
    protocol::{DEFAULT_PORT, Fingerprint},
};

const MAX_HOST_NAME_LENGTH: usize = 253;
const MAX_QUOTE_LENGTH: usize = 60;

/// Where a host is and, if that is known, who: `club.example:15150/FINGERPRINT`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    /// A name in lower case, or an IP address.
    pub host: String,
    pub port: u16,
    pub fingerprint: Option<Fingerprint>,
}

impl Invite {
    pub fn to(address: SocketAddr, fingerprint: Fingerprint) -> Invite {
        Invite {
            host: address.ip().to_string(),
            port: address.port(),
            fingerprint: Some(fingerprint),
        }
    }

    /// With no fingerprint, and no port if it is the usual one.
    pub fn address(&self) -> String {
        match (self.port, self.host.contains(':')) {
            (DEFAULT_PORT, _) => self.host.clone(),
            (port, true) => format!("[{}]:{port}", self.host),
            (port, false) => format!("{}:{port}", self.host),
        }
    }

    /// Whether the host is a name or an address that somebody on the internet could use.
    pub fn is_public(&self) -> bool {
        const LOCAL_DOMAINS: [&str; 5] =
            [".local", ".lan", ".internal", ".home.arpa", ".localhost"];
        match self.host.parse::<IpAddr>() {
            Ok(ip) => is_public(ip),
            Err(_) => {
                self.host.contains('.') && !LOCAL_DOMAINS.iter().any(|it| self.host.ends_with(it))
            }
        }
    }

    /// All of the host's addresses, in the order to try them. May wait for a name server.
    pub fn resolve(&self) -> Result<Vec<SocketAddr>, Disconnect> {
        let found = (self.host.as_str(), self.port).to_socket_addrs().into_iter().flatten();
        let addresses = in_connection_order(found);
        if addresses.is_empty() {
            Err(Disconnect::UnknownHost(self.host.clone()))
        } else {
            Ok(addresses)
        }
    }
}

/// IPv4 and IPv6 take turns, so that a family that does not work holds the other up the least.
fn in_connection_order(found: impl Iterator<Item = SocketAddr>) -> Vec<SocketAddr> {
    let (ipv4, ipv6): (Vec<SocketAddr>, Vec<SocketAddr>) = found.partition(SocketAddr::is_ipv4);
    let mut addresses: Vec<SocketAddr> = Vec::new();
    for index in 0..ipv4.len().max(ipv6.len()) {
        for address in [ipv4.get(index), ipv6.get(index)].into_iter().flatten() {
            if !addresses.contains(address) {
                addresses.push(*address);
            }
        }
    }
    addresses
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.address())?;
        self.fingerprint.map_or(Ok(()), |fingerprint| write!(f, "/{fingerprint}"))
    }
}

impl FromStr for Invite {
    type Err = Disconnect;

    /// Finds the one invite or address in a text, such as a whole line from a chat.
    fn from_str(typed: &str) -> Result<Invite, Disconnect> {
        // Input methods for Chinese and Japanese type full-width digits, colons and stops.
        let text: String = typed.trim().nfkc().map(|c| if c == '。' { '.' } else { c }).collect();
        // Dots in a row part two words, and a line may have been broken after an invite's slash.
        let tidy = text.replace("..", " ").replace("/ ", "/");
        let words: Vec<&str> = tidy
            .split(|c: char| !is_in_word(c))
            .map(|word| word.trim_matches(['.', '-', '_']))
            .filter(|word| !word.is_empty())
            .collect();
        // An invite that is cut or mistyped must not pass for an address with no fingerprint.
        let found = if tidy.contains('/') { find_invite(&words) } else { find_address(&words) };
        found.ok_or_else(|| Disconnect::BadAddress(text.chars().take(MAX_QUOTE_LENGTH).collect()))
    }
}

/// Letters that no address has still count, so that the rest of their word is not taken for one.
/// Chinese, Japanese and Korean do not, as they may touch an invite with no space.
fn is_in_word(c: char) -> bool {
    const FIRST_CJK: char = '\u{2E80}';
    (c.is_alphanumeric() && c < FIRST_CJK) || ".-_:/[]%@".contains(c)
}

/// Several invites will do if they are to the same host.
fn find_invite(words: &[&str]) -> Option<Invite> {
    let mut invites = words.iter().filter_map(|word| read_invite(word));
    let first = invites.next()?;
    invites.all(|other| other.fingerprint == first.fingerprint).then_some(first)
}

fn read_invite(word: &str) -> Option<Invite> {
    let (address, rest) = word.trim_end_matches('/').rsplit_once('/')?;
    let fingerprint = rest.split(|c: char| !c.is_ascii_alphanumeric()).next()?.parse().ok()?;
    Some(Invite { fingerprint: Some(fingerprint), ..read_address(address)? })
}

/// Among other words, a name needs a dot or a port to stand out.
fn find_address(words: &[&str]) -> Option<Invite> {
    if let [word] = words {
        return read_address(word);
    }
    // A port or a fingerprint that stands apart would be left out.
    if words.iter().any(|word| word.parse::<u16>().is_ok() || word.parse::<Fingerprint>().is_ok()) {
        return None;
    }
    let mut addresses = words
        .iter()
        .filter(|word| word.trim_end_matches(':').contains(['.', ':']))
        .filter_map(|word| read_address(word));
    let first = addresses.next()?;
    addresses.all(|other| other == first).then_some(first)
}

/// The word may be in brackets, end in a colon, or follow a label, as in `join:club.example`.
fn read_address(word: &str) -> Option<Invite> {
    let unbracketed = word.strip_prefix('[').map(|rest| rest.strip_suffix(']').unwrap_or(rest));
    let unlabelled = word
        .split_once(':')
        .filter(|(label, rest)| label.chars().all(char::is_alphabetic) && rest.contains(['.', ':']))
        .map(|(_, rest)| rest.trim_start_matches('/'));
    let (host, port) = [Some(word), unbracketed, word.strip_suffix(':'), unlabelled]
        .into_iter()
        .flatten()
        .find_map(|text| split_ip(text).or_else(|| split_name(text)))?;
    (port != 0).then_some(Invite { host, port, fingerprint: None })
}

fn split_ip(text: &str) -> Option<(String, u16)> {
    let bare = || Some(SocketAddr::new(text.trim_matches(['[', ']']).parse().ok()?, DEFAULT_PORT));
    let address = text.parse::<SocketAddr>().ok().or_else(bare)?;
    // A server prints the address that it is bound to, and `0.0.0.0` there means this machine.
    let ip = if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
    Some((ip.to_string(), address.port()))
}

fn split_name(text: &str) -> Option<(String, u16)> {
    let (name, port) = match text.split_once(':') {
        Some((name, port)) => (name, port.parse().ok()?),
        None => (text, DEFAULT_PORT),
    };
    let is_name = name.len() <= MAX_HOST_NAME_LENGTH
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
        // Digits alone are a mistyped IPv4 address, which the system would guess at.
        && name.contains(|c: char| c.is_ascii_alphabetic());
    is_name.then(|| (name.to_ascii_lowercase(), port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            (" 127.0.0.1\n", "127.0.0.1:15150"),
            ("１２７。0。0。1：900", "127.0.0.1:900"),
            ("::1", "[::1]:15150"),
            ("[::1]", "[::1]:15150"),
            ("[::1]:900", "[::1]:900"),
            ("[::]:900", "127.0.0.1:900"),
            ("LOCALHOST:900", "127.0.0.1:900"),
        ] {
            assert_eq!(typed.parse::<Invite>().unwrap().resolve().unwrap()[0].to_string(), meant);
        }
    }

    #[test]
    fn an_invite_reads_back_in_any_case_and_a_cut_one_is_refused() {
        for address in ["10.0.0.7:15150", "[fd00::7]:15150", "[fd00::7]:900"] {
            let invite = Invite::to(address.parse().unwrap(), Fingerprint::of(b"a certificate"));
            let text = invite.to_string();
            assert_eq!(format!(" {}\n", text.to_uppercase()).parse(), Ok(invite));
            assert!(text[..text.len() - 1].parse::<Invite>().is_err());
        }
    }

    #[test]
    fn an_invite_is_found_among_quotes_words_and_stops() {
        let sentences = [
            "\"@\"",
            "“@”",
            "'@'",
            "`@`",
            "<@>",
            "(@)",
            "[@]",
            "_@_",
            "**@**",
            "「@」",
            "«@»",
            "@.",
            "@!",
            "@...",
            "join me: @",
            "join me:@",
            "Join me at 8, on @. See you!",
            "来下棋：@。快来",
            "初心者歓迎。@で待ってます",
            "Заходи: @, жду",
            "Hi,\r\n@\r\nAnn",
            "\u{200B}@\u{200E}",
        ];
        for address in ["10.0.0.7", "10.0.0.7:900", "fd00::7", "[fd00::7]:900", "club.example:900"]
        {
            let plain: Invite = address.parse().unwrap();
            let whole = Invite { fingerprint: Some(Fingerprint::of(b"a key")), ..plain.clone() };
            for sentence in sentences {
                let text = sentence.replace('@', &whole.to_string());
                assert_eq!(text.parse(), Ok(whole.clone()), "{text}");
            }
            for sentence in ["\"@\"", "@.", "join me: @", "Come to (@), please.", "来下棋：@。"]
            {
                let text = sentence.replace('@', address);
                assert_eq!(text.parse(), Ok(plain.clone()), "{text}");
            }
        }
    }

    #[test]
    fn a_text_that_leaves_doubt_about_the_host_is_refused() {
        let [one, other] = [b"a", b"b"].map(|key| Fingerprint::of(key).to_string());
        for text in [
            format!("join me: 10.0.0.7/{}.", &one[..15]),
            format!("10.0.0.7 {one}"),
            format!("10.0.0.7/{one} or 10.0.0.8/{other}"),
            format!("clüb.example/{one}"),
            "10.0.0.7 or 10.0.0.8".to_owned(),
            "10.0.0.7 port 4000".to_owned(),
            "write to ann@club.example".to_owned(),
            "club:port".to_owned(),
        ] {
            assert!(text.parse::<Invite>().is_err(), "{text}");
        }
    }

    #[test]
    fn every_address_of_a_name_is_kept_once_and_the_families_take_turns() {
        let [a, b, c, d] = ["10.0.0.1:9", "[fd00::1]:9", "10.0.0.2:9", "10.0.0.3:9"]
            .map(|text| text.parse::<SocketAddr>().unwrap());
        assert_eq!(in_connection_order([b, a, c, a, d].into_iter()), [a, b, c, d]);
    }

    #[test]
    fn only_a_name_that_the_internet_could_know_is_public() {
        let is_public = |text: &str| text.parse::<Invite>().unwrap().is_public();
        assert!(["club.example", "203.0.113.7:900", "2001:db8::7"].into_iter().all(is_public));
        assert!(!["ann", "ann.local", "192.168.1.7", "100.70.0.9"].into_iter().any(is_public));
    }

    #[test]
    fn a_mistyped_address_is_refused_without_guessing() {
        for typed in
            ["", "127.0.1", "127.0.0.1:70000", "127.0.0.1:0", "my host", "http://localhost"]
        {
            assert_eq!(typed.parse::<Invite>(), Err(Disconnect::BadAddress(typed.into())));
        }
    }
}
