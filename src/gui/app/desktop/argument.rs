//! What the desktop hands the game to open: a record's path, its `file:` URL, or a link.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::{gui::app::is_meant_for_link, net::InviteLink};

#[derive(Debug, PartialEq)]
pub enum Argument {
    Record(PathBuf),
    /// It may be damaged.
    Link(String),
}

impl Argument {
    /// Whatever comes by the `tengen:` scheme counts as a link, so that none can name a file.
    pub fn read(given: &Path) -> Argument {
        let text = given.to_string_lossy();
        let starts = |start: &str| {
            text.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start))
        };
        if starts("tengen:")
            || text.parse::<InviteLink>().is_ok()
            || ((starts("http://") || starts("https://")) && is_meant_for_link(&text))
        {
            return Argument::Link(text.to_string());
        }
        Argument::Record(local_file(&text).unwrap_or_else(|| given.to_owned()))
    }
}

/// The path in a `file:` URL of this computer, as desktops and browsers pass it.
fn local_file(url: &str) -> Option<PathBuf> {
    let rest = url.strip_prefix("file:")?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    if !path.starts_with('/') {
        return None;
    }
    let mut bytes: Vec<u8> = percent_decode_str(path).collect();
    // A URL has a slash before the drive, as in `/C:/games`.
    if cfg!(windows) && matches!(bytes[..], [b'/', b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..]) {
        bytes.remove(0);
    }
    #[cfg(unix)]
    let path = <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes);
    #[cfg(not(unix))]
    let path = String::from_utf8(bytes).ok()?;
    Some(PathBuf::from(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_url_of_this_computer_is_a_path_and_a_plain_path_is_left_alone() {
        for (given, path) in [
            ("file:///games/a%20b%E6%A3%8B.sgf", "/games/a b棋.sgf"),
            ("file://localhost/games/a.sgf", "/games/a.sgf"),
            ("file:/games/a.sgf", "/games/a.sgf"),
            ("file://elsewhere/a.sgf", "file://elsewhere/a.sgf"),
            ("games/#AE/100%25.sgf", "games/#AE/100%25.sgf"),
        ] {
            assert_eq!(Argument::read(Path::new(given)), Argument::Record(path.into()));
        }
    }

    #[test]
    fn on_windows_alone_a_file_url_can_start_with_a_drive() {
        let path = if cfg!(windows) { r"C:\my games\a.sgf" } else { "/C:/my games/a.sgf" };
        for given in ["file:///C:/my%20games/a.sgf", "file://localhost/C%3A/my%20games/a.sgf"] {
            assert_eq!(Argument::read(Path::new(given)), Argument::Record(path.into()));
        }
    }

    #[test]
    fn a_damaged_link_is_no_file() {
        for given in ["TENGEN:game.sgf", "tengen:", "https://site.example/#AEAB"] {
            assert_eq!(Argument::read(Path::new(given)), Argument::Link(given.into()));
        }
    }
}
