//! The server's configuration file. Every mistake in it is reported with the place.

use std::{
    net::IpAddr,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};
use toml::Spanned;

use crate::{
    disk::Decoded,
    hosting::{Limits, PublicUrl, Relay, RelayAddress},
    options::{read_password, read_small_file},
    protocol::clean_name,
};

/// The keys behind methods are checked only when they are asked for, because a flag may stand in for them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    bind: Option<Spanned<IpAddr>>,
    pub port: Option<u16>,
    title: Option<Spanned<String>>,
    password_file: Option<Spanned<String>>,
    relay: Option<Spanned<RelayKey>>,
    pub discovery: Option<bool>,
    pub upnp: bool,
    pub chat: Option<bool>,
    pub ai_levels: Vec<Level>,
    pub web: bool,
    pub web_bind: Option<IpAddr>,
    pub web_port: Option<u16>,
    web_dir: Option<Spanned<String>>,
    web_url: Option<Spanned<String>>,
    pub trusted_proxies: Vec<IpAddr>,
    pub limits: Limits,
    #[serde(skip)]
    path: PathBuf,
    #[serde(skip)]
    file: Decoded,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "relay must be true, false, or a URL in quotes")]
enum RelayKey {
    Public(bool),
    Own(String),
}

impl Config {
    /// A comment may be in any code page, as it is never read.
    pub fn read(path: &Path) -> Result<Config, Phrase> {
        let file = read_small_file(path)?;
        let config: Config = toml::from_str(&file.text).map_err(|error| {
            let line = line_at(&file.text, error.span().map_or(0, |span| span.start));
            let content = file.text.lines().nth(line - 1).unwrap_or_default();
            let before_comment = content.split('#').next().unwrap_or_default();
            if file.text.contains('\0') || file.is_garbled(before_comment) {
                phrase!("file-not-utf8", path = path)
            } else {
                phrase!("config-bad", path = path, line = line, cause = error.message())
            }
        })?;
        if let Some((name, range)) = config.limits.out_of_range() {
            return Err(phrase!(
                "config-range",
                path = path,
                name = name,
                least = *range.start(),
                most = *range.end()
            ));
        }
        Ok(Config { path: path.to_owned(), file, ..config })
    }

    pub fn bind(&self) -> Option<IpAddr> {
        self.bind.as_ref().map(|bind| *bind.get_ref())
    }

    /// Adds the place of `bind` to the reason why that address cannot be used.
    pub fn blame_bind(&self, why: Phrase) -> Phrase {
        match &self.bind {
            Some(bind) => self.blame("bind", bind, why),
            None => why,
        }
    }

    pub fn title(&self) -> Result<Option<String>, Phrase> {
        let Some(title) = &self.title else { return Ok(None) };
        let cleaned = self.text_of(title).and_then(|text| clean_name(text).map_err(Phrase::from));
        cleaned.map(Some).map_err(|why| self.blame("title", title, why))
    }

    /// Empty for none.
    pub fn password(&self) -> Result<String, Phrase> {
        let Some(file) = &self.password_file else { return Ok(String::new()) };
        let password = self.path_of(file).and_then(|path| read_password(Some(&path)));
        password.map_err(|why| self.blame("password_file", file, why))
    }

    pub fn relay(&self) -> Result<Option<Relay>, Phrase> {
        let Some(key) = &self.relay else { return Ok(None) };
        match key.get_ref() {
            RelayKey::Public(is_on) => Ok(is_on.then_some(Relay::Public)),
            RelayKey::Own(url) => match url.parse::<RelayAddress>() {
                Ok(address) => Ok(Some(Relay::Own(address))),
                Err(why) => Err(self.blame("relay", key, why.into())),
            },
        }
    }

    pub fn web_dir(&self) -> Result<Option<PathBuf>, Phrase> {
        let Some(folder) = &self.web_dir else { return Ok(None) };
        self.path_of(folder).map(Some).map_err(|why| self.blame("web_dir", folder, why))
    }

    pub fn web_url(&self) -> Result<Option<PublicUrl>, Phrase> {
        let Some(url) = &self.web_url else { return Ok(None) };
        let parsed = url.get_ref().parse::<PublicUrl>();
        parsed.map(Some).map_err(|why| self.blame("web_url", url, why.into()))
    }

    /// A path in the file means the same wherever the server is started from.
    fn path_of(&self, value: &Spanned<String>) -> Result<PathBuf, Phrase> {
        Ok(self.path.with_file_name("").join(self.text_of(value)?))
    }

    fn text_of<'a>(&self, value: &'a Spanned<String>) -> Result<&'a str, Phrase> {
        if self.file.is_garbled(value.get_ref()) {
            return Err(phrase!("value-not-utf8"));
        }
        Ok(value.get_ref().as_str())
    }

    fn blame<T>(&self, key: &str, value: &Spanned<T>, why: Phrase) -> Phrase {
        let line = line_at(&self.file.text, value.span().start);
        let cause = phrase!("option-bad", option = key, why = why);
        phrase!("config-bad", path = self.path.as_path(), line = line, cause = cause)
    }
}

/// From 1.
fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

#[cfg(test)]
mod tests {
    use tengen_text::Language;

    use super::*;

    fn title_of(bytes: &[u8]) -> Result<String, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.toml");
        std::fs::write(&path, bytes).unwrap();
        let title = Config::read(&path).and_then(|config| config.title());
        title.map(Option::unwrap_or_default).map_err(|why| Language::English.say(why))
    }

    #[test]
    fn the_sample_with_every_key_of_the_first_release_opens() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
        let config = Config::read(&samples.join("server-v1.toml")).unwrap();
        assert_eq!(config.password_file.as_ref().unwrap().get_ref(), "password.txt");
        assert!(config.bind().is_some() && config.title().unwrap().is_some());
        assert_eq!((config.port, config.limits.clients), (Some(4000), 200));
    }

    #[test]
    fn the_relay_is_off_public_or_a_url_and_a_mistake_has_its_line() {
        let relay_of = |text: &str| {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("club.toml");
            std::fs::write(&path, text).unwrap();
            let relay = Config::read(&path).and_then(|config| config.relay());
            relay.map_err(|why| Language::English.say(why))
        };
        assert_eq!([relay_of(""), relay_of("relay = false")], [Ok(None), Ok(None)]);
        assert_eq!(relay_of("relay = true"), Ok(Some(Relay::Public)));
        let own = Relay::Own("http://club.example:3340".parse().unwrap());
        assert_eq!(relay_of("relay = 'http://club.example:3340'"), Ok(Some(own)));
        for text in ["port = 1\nrelay = 'club'", "port = 1\nrelay = 3340"] {
            let why = relay_of(text).unwrap_err();
            assert!(why.contains("club.toml, line 2: relay"), "{why}");
        }
    }

    #[test]
    fn an_empty_title_is_refused_with_its_file_line_and_key() {
        let why = title_of(b"bind = \"127.0.0.1\"\ndiscovery = false\ntitle = \"\"").unwrap_err();
        assert!(why.contains("club.toml, line 3: title: The name is empty"), "{why}");
    }

    #[test]
    fn a_title_is_read_exactly_or_refused_for_its_encoding() {
        let clean = "# Café\nport = 1\ntitle = 'Café'\n";
        let wide = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
        for saved in [
            clean.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
            wide(&format!("\u{feff}{clean}")),
        ] {
            assert_eq!(title_of(&saved).as_deref(), Ok("Café"));
        }
        assert_eq!(title_of(b"# Caf\xE9\ntitle = 'Club'").as_deref(), Ok("Club"));
        for saved in [b"title = 'Caf\xE9'".to_vec(), wide(clean)] {
            let why = title_of(&saved).unwrap_err();
            assert!(why.contains("club.toml") && why.contains("UTF-8"), "{why}");
        }
    }
}
