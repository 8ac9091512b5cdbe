//! The host that serves the page, as its `host.json` and the page's address describe it.

use serde::Deserialize;

use crate::{net::Invite, protocol::Fingerprint};

#[derive(Clone, Debug, PartialEq)]
pub struct ServingHost {
    pub title: String,
    /// The page's own host and port, with the host's fingerprint.
    pub invite: Invite,
    pub needs_password: bool,
}

#[derive(Deserialize)]
struct HostJson {
    title: String,
    fingerprint: Fingerprint,
    needs_password: bool,
}

impl ServingHost {
    /// From the text of `host.json`, which is `null` on a static site, and the WebSocket's URL.
    pub fn read(json: &str, play_url: &str) -> Option<ServingHost> {
        let HostJson { title, fingerprint, needs_password } = serde_json::from_str(json).ok()?;
        let (host, port) = host_and_port(play_url)?;
        let invite = Invite { host, port, fingerprint: Some(fingerprint) };
        Some(ServingHost { title, invite, needs_password })
    }
}

/// The browser has already put the URL into its usual form.
fn host_and_port(url: &str) -> Option<(String, u16)> {
    let (scheme, rest) = url.split_once("://")?;
    let authority = rest.split('/').next()?.rsplit('@').next()?;
    let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
        Some((host, port)) => (host, port.parse().ok()?),
        None => (authority, if scheme == "wss" { 443 } else { 80 }),
    };
    Some((host.trim_matches(['[', ']']).to_owned(), port))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(fingerprint: impl std::fmt::Display) -> String {
        format!(r#"{{"title": "Club", "fingerprint": "{fingerprint}", "needs_password": true}}"#)
    }

    #[test]
    fn the_host_is_where_the_page_came_from() {
        let key = Fingerprint::of(b"a key");
        for (url, host, port) in [
            ("ws://192.168.1.7:15151/play", "192.168.1.7", 15151),
            ("wss://club.example/games/play", "club.example", 443),
            ("ws://ann:pw@club.example/play", "club.example", 80),
            ("ws://[fd00::7]:900/play", "fd00::7", 900),
            ("ws://[fd00::7]/play", "fd00::7", 80),
        ] {
            let invite = Invite { host: host.into(), port, fingerprint: Some(key) };
            let expected = ServingHost { title: "Club".into(), invite, needs_password: true };
            assert_eq!(ServingHost::read(&json(key), url), Some(expected), "{url}");
        }
    }

    #[test]
    fn a_static_site_and_a_damaged_answer_name_no_host() {
        for text in ["null", "", "<!doctype html>", &json("cut")] {
            assert_eq!(ServingHost::read(text, "wss://site.example/play"), None, "{text}");
        }
    }
}
