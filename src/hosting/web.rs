//! How a host serves the browser game, and why it may be unable to.

use std::{fmt, net::IpAddr, path::PathBuf, str::FromStr};

// A relay's URL is any URL, and its parser is there on every target.
use iroh::RelayUrl as Url;
use tengen_text::{Phrase, phrase};

use super::ListenError;

const MAX_QUOTE_LENGTH: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WebConfig {
    /// `None` is the game's own.
    pub ip: Option<IpAddr>,
    /// `None` is the one after the game's, or any free one if the game takes any.
    pub port: Option<u16>,
    /// The bundle's folder. With `None` it is sought in the usual places.
    pub folder: Option<PathBuf>,
    /// Only these are believed about a guest's address.
    pub trusted_proxies: Vec<IpAddr>,
    pub public_url: Option<PublicUrl>,
}

/// The address by which the internet knows the page, such as `https://club.example/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// Its name or IP address, in lower case.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }

    /// As a browser writes it in the `Origin` header.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

impl fmt::Display for PublicUrl {
    /// It ends in a slash, as the page's own URLs are relative.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin(), self.0.path().trim_end_matches('/'))
    }
}

impl FromStr for PublicUrl {
    type Err = WebError;

    fn from_str(typed: &str) -> Result<PublicUrl, WebError> {
        let is_sound = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && url.password().is_none()
                && url.query().is_none()
                && url.fragment().is_none()
        };
        match typed.trim().parse::<Url>() {
            Ok(url) if is_sound(&url) => Ok(PublicUrl(url)),
            _ => Err(WebError::BadUrl(typed.chars().take(MAX_QUOTE_LENGTH).collect())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WebError {
    /// There is none in the folder that was named or, with no name, in the usual places.
    NoBundle(Option<PathBuf>),
    /// The bundle in this folder could not play with this host.
    OtherProtocol(PathBuf),
    /// This file of the bundle is missing or cannot be understood.
    Damaged(PathBuf),
    /// The start of a text that is no page's URL.
    BadUrl(String),
    Listen(ListenError),
}

impl From<WebError> for Phrase {
    fn from(error: WebError) -> Phrase {
        let why = match error {
            WebError::NoBundle(None) => phrase!("bundle-missing"),
            WebError::NoBundle(Some(path)) => phrase!("bundle-not-in", path = path.as_path()),
            WebError::OtherProtocol(path) => phrase!("bundle-other-version", path = path.as_path()),
            WebError::Damaged(path) => phrase!("bundle-damaged", path = path.as_path()),
            WebError::BadUrl(text) => return phrase!("serve-bad-url", address = text),
            WebError::Listen(why) => return phrase!("serve-failed", why = phrase!(why)),
        };
        phrase!("bundle-how-to-get", why = why)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_a_plain_web_address_that_ends_in_a_slash() {
        let url: PublicUrl = " HTTPS://Club.example:443/go ".parse().unwrap();
        assert_eq!(url.to_string(), "https://club.example/go/");
        assert_eq!((url.host(), url.origin().as_str()), ("club.example", "https://club.example"));
        for typed in
            ["", "club.example", "club.example:80", "https://a@club.example", "http://a/#b"]
        {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
    }
}
