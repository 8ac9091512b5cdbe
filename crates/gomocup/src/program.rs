//! An engine on this machine, and reading its command line as people type or paste it.

use std::{
    env,
    path::{self, Path, PathBuf},
    process::Command,
};

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::{EngineError, Fault, conversation};

/// In characters. It leaves room for a number within the length of a player's name.
const MAX_NAME_LENGTH: usize = 20;
/// Each opening quote with its closing one. Editors and chats make them curly.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// An engine that the player has named, and how to start it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// What it is called in games and records.
    pub name: String,
    /// Absolute, or a bare name for the system to look up.
    pub path: PathBuf,
    /// What follows the path on its command line.
    #[serde(default)]
    pub arguments: Vec<String>,
}

impl Program {
    /// Reads a path and any arguments. The path may hold spaces, with or without quotes, so this
    /// looks at the disk. The program is named after its file.
    pub fn parse(typed: &str) -> Result<Program, EngineError> {
        // Windows puts marks of direction round a copied path, and PowerShell an ampersand before it.
        let is_padding = |c: char| c.is_whitespace() || ('\u{202A}'..='\u{202E}').contains(&c);
        let text = typed.trim_matches(is_padding).trim_start_matches("& ");
        let Some((path, arguments)) = split_command(text) else {
            return Err(EngineError { name: String::new(), fault: Fault::NotFound(text.into()) });
        };
        // It runs in another folder, where a relative path would lead nowhere.
        let anchor = |word: String| match existing_file(&word) {
            Some(file) => file.to_string_lossy().into_owned(),
            None => word,
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = tidy_name(stem.trim_start_matches("pbrain-")).unwrap_or_else(|| "Engine".into());
        Ok(Program { name, path, arguments: arguments.into_iter().map(anchor).collect() })
    }

    /// Runs it for a moment to see that it speaks the protocol, and gives it the name that it tells.
    pub fn identify(self) -> Result<Program, EngineError> {
        let about = conversation::ask_about(&self).map_err(|fault| self.error(fault))?;
        Ok(Program { name: name_in(&about).unwrap_or(self.name), ..self })
    }

    /// The path and the arguments, for showing.
    pub fn command_line(&self) -> String {
        [self.path.display().to_string()]
            .into_iter()
            .chain(self.arguments.iter().cloned())
            .collect::<Vec<String>>()
            .join(" ")
    }

    pub(crate) fn error(&self, fault: Fault) -> EngineError {
        EngineError { name: self.name.clone(), fault }
    }

    pub(crate) fn command(&self) -> Result<Command, Fault> {
        if self.path.is_absolute() && !self.path.is_file() {
            return Err(Fault::NotFound(self.path.display().to_string()));
        }
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        if let Some(folder) = self.folder() {
            command.current_dir(folder);
        }
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        Ok(command)
    }

    /// Engines look for their weights where they run. For `wine FILE`, that is beside the file.
    fn folder(&self) -> Option<&Path> {
        let mut paths =
            [self.path.as_path()].into_iter().chain(self.arguments.iter().map(Path::new));
        paths.find(|path| path.is_absolute() && path.is_file())?.parent()
    }
}

/// `None` if it names no program.
fn split_command(text: &str) -> Option<(PathBuf, Vec<String>)> {
    // With no quotes, the path is the longest start of the text that is a file.
    let spaces = text.rmatch_indices(' ').map(|(index, _)| index);
    for end in [text.len()].into_iter().chain(spaces) {
        if let Some(file) = existing_file(&text[..end]) {
            return Some((file, words(&text[end..])));
        }
    }
    let mut rest = words(text).into_iter();
    let first = rest.next()?;
    let is_bare_name = !first.is_empty() && !first.contains(['/', '\\']);
    let path = existing_file(&first).or_else(|| is_bare_name.then(|| first.into()))?;
    Some((path, rest.collect()))
}

/// The absolute path of the file that the text names, if there is one.
fn existing_file(text: &str) -> Option<PathBuf> {
    let scheme = if cfg!(windows) { "file:///" } else { "file://" };
    let file = if let Some(rest) = text.strip_prefix(scheme) {
        PathBuf::from(percent_decode_str(rest).decode_utf8().ok()?.into_owned())
    } else if let Some(rest) = text.strip_prefix("~/") {
        env::home_dir()?.join(rest)
    } else {
        PathBuf::from(text)
    };
    // The settings can hold only Unicode.
    path::absolute(file).ok().filter(|file| file.to_str().is_some() && file.is_file())
}

/// Splits as a shell does, but takes a backslash on Windows for part of a path.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut word: Option<String> = None;
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        if let Some(&(_, closing)) = QUOTES.iter().find(|quote| quote.0 == c) {
            word.get_or_insert_default().extend(characters.by_ref().take_while(|&c| c != closing));
        } else if c == '\\' && !cfg!(windows) {
            let escaped = characters.next().unwrap_or(c);
            let word = word.get_or_insert_default();
            if escaped.is_alphanumeric() {
                word.push(c);
            }
            word.push(escaped);
        } else if c.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(c);
        }
    }
    words.extend(word);
    words
}

/// The name in an answer to `ABOUT`.
fn name_in(about: &str) -> Option<String> {
    let value = about.split_once("name=")?.1;
    let name = match value.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next()?,
        None => value.split(',').next()?,
    };
    tidy_name(name)
}

fn tidy_name(text: &str) -> Option<String> {
    let shown = text.chars().filter(|&c| c.is_alphanumeric() || c.is_ascii_graphic() || c == ' ');
    let name: String = shown.take(MAX_NAME_LENGTH).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_path_with_spaces_is_found_however_it_is_pasted() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("pbrain-my engine.exe");
        fs::write(&file, "").unwrap();
        let path = file.to_str().unwrap();
        let mut forms = vec![
            format!("  {path}\n"),
            format!("\"{path}\""),
            format!("& '{path}'"),
            format!("“{path}”"),
            format!("\u{202A}{path}"),
        ];
        if cfg!(unix) {
            forms.push(path.replace(' ', "\\ "));
            forms.push(format!("file://{}", path.replace(' ', "%20")));
        }
        for form in forms {
            let plain = Program::parse(&form).unwrap();
            assert_eq!((&plain.path, plain.name.as_str()), (&file, "my engine"), "{form}");
            assert!(plain.arguments.is_empty(), "{form}");
            let longer = Program::parse(&format!("{} --mode \"a b\"", form.trim_end())).unwrap();
            assert_eq!(longer.path, file, "{form}");
            assert_eq!(longer.arguments, ["--mode", "a b"], "{form}");
        }
    }

    #[test]
    fn a_folder_or_a_missing_file_is_no_program() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_str().unwrap();
        for typed in [path, &format!("{path}/no such engine"), "", "\"\""] {
            assert_eq!(Program::parse(typed).unwrap_err().fault, Fault::NotFound(typed.into()));
        }
    }

    #[test]
    fn a_name_is_short_and_plain_whatever_the_engine_says() {
        assert_eq!(name_in(r#"name="Five, Inc", version="1""#).unwrap(), "Five, Inc");
        assert_eq!(name_in("name=弈心, version=2").unwrap(), "弈心");
        assert_eq!(name_in("name=\"a\u{202E}\u{1B}b\"").unwrap(), "ab");
        assert_eq!(name_in(&format!("name={}", "x".repeat(999))).unwrap().len(), MAX_NAME_LENGTH);
        assert_eq!(name_in("name=\" \""), None);
    }
}
