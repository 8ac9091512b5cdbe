//! Which relay carries a game where no direct path can be found.

use std::{fmt, str::FromStr};

use iroh::RelayUrl;
use serde::{Deserialize, Serialize};
use tengen_text::{Phrase, phrase};

/// iroh's public relays. A link names one by its place here, so the list may only grow at its end.
const PUBLIC_RELAYS: [&str; 4] = [
    "https://use1-1.relay.n0.iroh.link.",
    "https://usw1-1.relay.n0.iroh.link.",
    "https://euc1-1.relay.n0.iroh.link.",
    "https://aps1-1.relay.n0.iroh.link.",
];
/// It has to fit in a link.
const MAX_ADDRESS_BYTES: usize = 120;
const MAX_QUOTE_LENGTH: usize = 60;

/// The relay that a player has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Relay {
    /// The nearest of iroh's public relays.
    Public,
    /// This one: a club's, or the public one that a link already names.
    Own(RelayAddress),
}

impl Relay {
    /// Whether it is run by iroh's makers, be it yet to be chosen or not.
    pub fn is_public(&self) -> bool {
        match self {
            Relay::Public => true,
            Relay::Own(address) => address.public_index().is_some(),
        }
    }
}

/// A relay's URL, such as `http://club.example:3340`. Reading one contacts nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RelayAddress(RelayUrl);

impl RelayAddress {
    /// Its name or IP address, for people.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_end_matches('.')
    }

    pub(crate) fn url(&self) -> &RelayUrl {
        &self.0
    }

    pub(crate) fn public_relays() -> impl Iterator<Item = RelayAddress> {
        PUBLIC_RELAYS.into_iter().filter_map(|url| url.parse().ok())
    }

    pub(crate) fn public_index(&self) -> Option<usize> {
        RelayAddress::public_relays().position(|public| public == *self)
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

/// The start of a text that is no relay's URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRelayAddress(pub String);

impl fmt::Display for BadRelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a relay's address is a URL such as http://club.example:3340")
    }
}

impl std::error::Error for BadRelayAddress {}

impl From<BadRelayAddress> for Phrase {
    fn from(BadRelayAddress(text): BadRelayAddress) -> Phrase {
        phrase!("relay-bad-address", address = text)
    }
}

impl FromStr for RelayAddress {
    type Err = BadRelayAddress;

    fn from_str(typed: &str) -> Result<RelayAddress, BadRelayAddress> {
        let typed = typed.trim();
        let is_sound = |url: &RelayUrl| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str().len() <= MAX_ADDRESS_BYTES
                && url.host_str().is_some()
                && url.port() != Some(0)
                // Whoever holds the link would see these, and they could disguise the host's name.
                && url.username().is_empty()
                && url.password().is_none()
                && url.query().is_none()
                && url.fragment().is_none()
        };
        match typed.parse::<RelayUrl>() {
            Ok(url) if is_sound(&url) => Ok(RelayAddress(url)),
            _ => Err(BadRelayAddress(typed.chars().take(MAX_QUOTE_LENGTH).collect())),
        }
    }
}

impl From<RelayAddress> for String {
    fn from(address: RelayAddress) -> String {
        address.to_string()
    }
}

impl TryFrom<String> for RelayAddress {
    type Error = BadRelayAddress;

    fn try_from(text: String) -> Result<RelayAddress, BadRelayAddress> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relays_address_is_a_plain_web_address() {
        let address: RelayAddress = " HTTP://Club.example:3340/ ".parse().unwrap();
        assert_eq!(address.to_string(), "http://club.example:3340");
        assert_eq!(address.host(), "club.example");
        let long = format!("https://{}.example", "a".repeat(MAX_ADDRESS_BYTES));
        for typed in [
            "",
            "club.example:3340",
            "ftp://club.example",
            "http://",
            "http://club.example:0",
            "https://bank.example@club.example",
            "https://club.example/?token=1",
            long.as_str(),
        ] {
            assert!(typed.parse::<RelayAddress>().is_err(), "{typed}");
        }
    }

    #[test]
    fn our_list_of_public_relays_is_irohs() {
        let theirs: Vec<RelayUrl> = iroh::defaults::prod::default_relay_map().urls();
        let mut ours: Vec<RelayUrl> = RelayAddress::public_relays().map(|it| it.0).collect();
        ours.sort();
        assert_eq!(ours, theirs);
    }
}
