//! Command-line options and the exit that several programs share.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use tengen_rules::{FoulPolicy, Opening, Rule, Rules, Size};
use tengen_text::{Language, Phrase, phrase};

use crate::disk::Decoded;

const MAX_SMALL_FILE_BYTES: u64 = 65_536;
/// In characters.
const MAX_PASSWORD_LENGTH: usize = 300;

#[derive(clap::Args, Clone, Default)]
pub struct CommonOptions {
    /// Where data is kept [default: the platform's usual folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language: en, zh-CN, zh-TW, ja, ko, ru or vi [default: the system's]
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<Language>,
}

impl CommonOptions {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }

    pub fn data_folder(&self) -> Result<PathBuf, Phrase> {
        self.data_dir
            .clone()
            .or_else(tengen_storage::usual_data_folder)
            .ok_or(phrase!("no-data-folder"))
    }

    /// Exits with 0, or with 1 and a sentence on standard error.
    pub fn exit(&self, result: Result<(), Phrase>) -> ExitCode {
        let Err(failure) = result else { return ExitCode::SUCCESS };
        self.warn(failure);
        ExitCode::FAILURE
    }

    /// A sentence on standard error. If that is closed, there is nobody left to tell.
    pub fn warn(&self, text: impl Into<Phrase>) {
        let _ = writeln!(io::stderr(), "{}", self.language().say(text));
    }
}

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub struct RuleOptions {
    #[arg(long, value_enum, ignore_case = true)]
    pub rule: Option<Rule>,
    /// Lines on the board, 9 to 22 [default: 15]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
    /// [default: centre for Renju where it fits, otherwise free]
    #[arg(long, value_enum, ignore_case = true)]
    pub opening: Option<Opening>,
    /// What a foul does in Renju
    #[arg(long, value_enum, ignore_case = true)]
    pub fouls: Option<FoulPolicy>,
}

impl RuleOptions {
    pub fn rules(self) -> Result<Rules, Phrase> {
        let rule = self.rule.unwrap_or_default();
        let size = self.size.unwrap_or_default();
        let opening = self.opening.unwrap_or(Opening::customary(rule, size));
        let rules = Rules { rule, size, opening, fouls: self.fouls.unwrap_or_default() };
        rules.check()?;
        Ok(rules)
    }
}

/// A line on standard output. A reader that has gone away is no failure, but a full disk is.
pub fn print_line(line: &str) -> Result<(), Phrase> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(phrase!("stdout-failed", cause = error.to_string()))
        }
        _ => Ok(()),
    }
}

/// A file that a person has written.
pub fn read_small_file(path: &Path) -> Result<Decoded, Phrase> {
    let mut bytes: Vec<u8> = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(MAX_SMALL_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read
        .map_err(|error| phrase!("file-unreadable", path = path, cause = error.to_string()))?
    {
        length if length as u64 > MAX_SMALL_FILE_BYTES => {
            Err(phrase!("file-too-long", path = path, limit = MAX_SMALL_FILE_BYTES))
        }
        _ => Ok(Decoded::new(&bytes)),
    }
}

/// The first line that is not blank. With no file there is no password, and an empty file is a mistake.
pub fn read_password(path: Option<&Path>) -> Result<String, Phrase> {
    let Some(path) = path else { return Ok(String::new()) };
    let file = read_small_file(path)?;
    let line = file.text.trim().lines().next().unwrap_or_default().trim();
    // Unmarked UTF-16 may have its first zero byte only after the first line feed.
    if file.is_garbled(line) || file.text.contains('\0') {
        return Err(phrase!("file-not-utf8", path = path));
    }
    if line.is_empty() || line.chars().count() > MAX_PASSWORD_LENGTH {
        return Err(phrase!("password-file-bad", path = path, limit = MAX_PASSWORD_LENGTH));
    }
    Ok(line.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_read_exactly_or_refused_for_its_encoding() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("password.txt");
        let read = |bytes: &[u8]| {
            std::fs::write(&path, bytes).unwrap();
            read_password(Some(&path)).map_err(|why| why.id)
        };
        let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        for saved in [
            "sésame\rremark".as_bytes(),
            "\u{feff}\u{feff}sésame\r\n".as_bytes(),
            &wide("\u{feff}sésame\r\n"),
        ] {
            assert_eq!(read(saved), Ok("sésame".to_owned()));
        }
        for saved in [&b"s\xE9same"[..], &wide("sesame"), &wide("中\n")] {
            assert_eq!(read(saved), Err("file-not-utf8"));
        }
    }
}
