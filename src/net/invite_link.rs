//! The link that a host hands out: all that a guest needs to see the offer, find the host and get in.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use iroh::PublicKey;
use serde::{Deserialize, Serialize};

use super::link_text::{self, LinkError, SCHEME};
#[cfg(not(web))]
use crate::{
    hosting::{Invitation, ListenConfig},
    protocol::MAX_NAME_LENGTH,
};
use crate::{
    hosting::{Relay, RelayAddress},
    protocol::{Fingerprint, LinkSecret, Terms, clean_name, decode, encode},
};

/// The site of the browser game, if this build names one.
const SITE: Option<&str> = option_env!("TENGEN_SITE");
const MAX_ADDRESSES: usize = 4;

/// As text it is `tengen:…`, or `SITE/#…`. Reading one checks every field, and contacts nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct InviteLink(Box<Contents>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Contents {
    fingerprint: Fingerprint,
    secret: LinkSecret,
    relayed: Option<RelayedHost>,
    port: u16,
    ips: Vec<IpAddr>,
    title: String,
    terms: Option<Terms>,
}

/// Where iroh finds a host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayedHost {
    pub key: PublicKey,
    pub relay: RelayAddress,
}

/// The body of a link of version 1, in the order of its bytes.
#[derive(Serialize, Deserialize)]
struct Body {
    fingerprint: [u8; 12],
    secret: [u8; 16],
    relayed: Option<([u8; 32], RelayName)>,
    port: u16,
    ips: Vec<IpAddr>,
    title: String,
    terms: Option<Terms>,
}

#[derive(Serialize, Deserialize)]
enum RelayName {
    Public(usize),
    Url(String),
}

impl InviteLink {
    /// The link to a host that listens at `addresses`, which share a port and have the likeliest first.
    /// `relay` is where it waits for guests from elsewhere.
    #[cfg(not(web))]
    pub fn new(
        host: &ListenConfig,
        invitation: &Invitation,
        relay: Option<RelayAddress>,
        addresses: &[SocketAddr],
    ) -> InviteLink {
        let title: String = host.hosting.title.chars().take(MAX_NAME_LENGTH).collect();
        let key = host.key.iroh_key().public();
        InviteLink(Box::new(Contents {
            fingerprint: host.key.fingerprint(),
            secret: invitation.secret,
            relayed: relay.map(|relay| RelayedHost { key, relay }),
            port: addresses.first().map_or(host.hosting.bind.port, SocketAddr::port),
            ips: addresses.iter().take(MAX_ADDRESSES).map(SocketAddr::ip).collect(),
            title: clean_name(&title).unwrap_or_else(|_| "Tengen".to_owned()),
            terms: invitation.terms,
        }))
    }

    /// Who invites: a player's name or a club's. Anybody can write anything here.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// The game that it offers, as the inviter sees it; `None` for a lobby.
    pub fn terms(&self) -> Option<Terms> {
        self.0.terms
    }

    /// The host's key.
    pub fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint
    }

    /// Whose relay accepting it contacts; `None` for this network only.
    pub fn relay(&self) -> Option<Relay> {
        let relay = Relay::Own(self.relayed()?.relay.clone());
        Some(if relay.is_public() { Relay::Public } else { relay })
    }

    /// What its holder proves to the host.
    pub fn secret(&self) -> LinkSecret {
        self.0.secret
    }

    /// Where the host listens on its own networks.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.0.ips.iter().map(|&ip| SocketAddr::new(ip, self.0.port)).collect()
    }

    pub(super) fn relayed(&self) -> Option<&RelayedHost> {
        self.0.relayed.as_ref()
    }

    fn body(&self) -> Body {
        let name = |relay: &RelayAddress| match relay.public_index() {
            Some(index) => RelayName::Public(index),
            None => RelayName::Url(relay.to_string()),
        };
        Body {
            fingerprint: self.0.fingerprint.to_bytes(),
            secret: self.0.secret.to_bytes(),
            relayed: self.relayed().map(|host| (*host.key.as_bytes(), name(&host.relay))),
            port: self.0.port,
            ips: self.0.ips.clone(),
            title: self.0.title.clone(),
            terms: self.0.terms,
        }
    }

    /// Anybody can compute a checksum, so a body that has the right one may still hold anything.
    fn checked(body: Body) -> Result<InviteLink, LinkError> {
        let relayed = match body.relayed {
            Some((key, name)) => Some(RelayedHost {
                key: PublicKey::from_bytes(&key).map_err(|_| LinkError::Mistyped)?,
                relay: match name {
                    RelayName::Public(index) => {
                        RelayAddress::public_relays().nth(index).ok_or(LinkError::Newer)?
                    }
                    RelayName::Url(url) => url.parse().map_err(|_| LinkError::Mistyped)?,
                },
            }),
            None => None,
        };
        let is_playable = |terms: Terms| {
            terms.rules.check().is_ok() && terms.clock.is_none_or(|clock| clock.is_valid())
        };
        let is_sound = (body.port != 0 || body.ips.is_empty())
            && body.ips.len() <= MAX_ADDRESSES
            && (relayed.is_some() || !body.ips.is_empty())
            && body.ips.iter().all(|ip| !ip.is_unspecified() && !ip.is_multicast())
            && clean_name(&body.title).is_ok_and(|title| title == body.title)
            && body.terms.is_none_or(is_playable);
        if !is_sound {
            return Err(LinkError::Mistyped);
        }
        Ok(InviteLink(Box::new(Contents {
            fingerprint: Fingerprint::from_bytes(body.fingerprint),
            secret: LinkSecret::from_bytes(body.secret),
            relayed,
            port: body.port,
            ips: body.ips,
            title: body.title,
            terms: body.terms,
        })))
    }
}

impl fmt::Display for InviteLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = link_text::seal(&encode(&self.body()));
        match SITE.filter(|site| !site.is_empty()) {
            Some(site) => write!(f, "{}/#{letters}", site.trim_end_matches('/')),
            None => write!(f, "{SCHEME}{letters}"),
        }
    }
}

impl FromStr for InviteLink {
    type Err = LinkError;

    /// Finds the link in a text, such as a whole line from a chat.
    fn from_str(typed: &str) -> Result<InviteLink, LinkError> {
        // A whole body that does not decode names a rule or an opening that is yet to come.
        InviteLink::checked(decode(&link_text::find(typed)?).ok_or(LinkError::Newer)?)
    }
}

impl From<InviteLink> for String {
    fn from(link: InviteLink) -> String {
        link.to_string()
    }
}

impl TryFrom<String> for InviteLink {
    type Error = LinkError;

    fn try_from(text: String) -> Result<InviteLink, LinkError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use tengen_rules::{Color, Rule, Rules};

    use super::*;
    use crate::{
        link::Disconnect,
        net::Destination,
        protocol::{DEFAULT_PORT, TimeControl},
    };

    const SAMPLES: &str = include_str!("../../tests/samples/links-v1.txt");

    fn samples() -> Vec<InviteLink> {
        SAMPLES.lines().map(|line| line.parse().unwrap()).collect()
    }

    #[test]
    fn the_links_of_version_1_are_read_whole_and_written_alike() {
        let links = samples();
        let [friend, club, near] = links.as_slice() else { panic!("three samples") };
        let terms = Terms {
            rules: Rules { rule: Rule::Renju, ..Rules::default() },
            color: Some(Color::White),
            clock: Some(TimeControl::Increment { seconds: 300, increment: 3 }),
            rated: false,
        };
        assert_eq!((friend.title(), friend.terms()), ("Ann", Some(terms)));
        assert_eq!(friend.fingerprint(), Fingerprint::of(b"a certificate"));
        assert_eq!(friend.secret(), LinkSecret::from_bytes([7; 16]));
        assert_eq!(friend.addresses(), [SocketAddr::from(([192, 168, 1, 7], DEFAULT_PORT))]);
        assert_eq!(friend.relay(), Some(Relay::Public));
        assert_eq!(friend.relayed().unwrap().relay.host(), "euc1-1.relay.n0.iroh.link");
        assert_eq!((club.title(), club.terms(), club.addresses().len()), ("棋 club", None, 2));
        assert_eq!(club.relay(), Some(Relay::Own("http://club.example:3340".parse().unwrap())));
        assert_eq!(near.relay(), None);
        for (link, line) in links.iter().zip(SAMPLES.lines()) {
            assert!(link.to_string().ends_with(&line[SCHEME.len()..]), "{link}");
        }
    }

    #[test]
    fn a_link_with_the_right_checksum_is_still_checked_in_every_field() {
        let forgeries: [fn(&mut Body); 8] = [
            |body| body.title = "a".repeat(MAX_NAME_LENGTH + 1),
            |body| body.title = "Ann\u{202E}".into(),
            |body| body.port = 0,
            |body| body.ips = vec![Ipv4Addr::LOCALHOST.into(); MAX_ADDRESSES + 1],
            |body| body.ips = vec![Ipv4Addr::new(224, 0, 0, 1).into()],
            |body| body.relayed.as_mut().unwrap().1 = RelayName::Url("file:///etc".into()),
            |body| body.terms.as_mut().unwrap().clock = Some(TimeControl::PerMove { seconds: 0 }),
            |body| {
                body.relayed = None;
                body.ips.clear();
            },
        ];
        for (index, forge) in forgeries.into_iter().enumerate() {
            let mut body = samples()[0].body();
            forge(&mut body);
            let text = format!("{SCHEME}{}", link_text::seal(&encode(&body)));
            assert_eq!(text.parse::<InviteLink>(), Err(LinkError::Mistyped), "{index}");
        }
    }

    #[test]
    fn a_damaged_link_is_never_taken_for_an_address() {
        let cut = format!("https://club.example/#{}", &SAMPLES[SCHEME.len()..60]);
        assert_eq!(cut.parse::<Destination>(), Err(Disconnect::BadLink(LinkError::CutOff)));
        assert!(matches!("tengen:900".parse::<Destination>(), Ok(Destination::Address(_))));
    }
}
