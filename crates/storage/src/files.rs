//! The files that are kept next to another: its backups, and its damaged predecessors.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use crate::fs::{exists, is_taken, rename};

/// What [`set_aside`] adds to a file's name, before the number.
pub const DAMAGED_SUFFIX: &str = ".damaged-";
const BACKUP_SUFFIX: &str = ".backup-";

/// Makes `NAME-wal` from `NAME`, in the same folder.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.to_owned();
    name.as_mut_os_string().push(suffix);
    name
}

/// Renames a damaged file to `NAME.damaged-N`, with the lowest N that is free, and returns that
/// path. `companions` are the suffixes of the files that move with it, such as `-wal`.
///
/// Any of these files may be missing, the damaged one included.
pub fn set_aside(path: &Path, companions: &[&str]) -> io::Result<PathBuf> {
    let mut suffixes: Vec<&str> = vec![""];
    suffixes.extend(companions);
    let is_free =
        |name: &PathBuf| suffixes.iter().all(|suffix| !is_taken(&with_suffix(name, suffix)));
    let kept = numbered(path, DAMAGED_SUFFIX).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    for suffix in suffixes {
        let file = with_suffix(path, suffix);
        if exists(&file) {
            rename(&file, &with_suffix(&kept, suffix))?;
        }
    }
    Ok(kept)
}

/// Copies a file to `NAME.backup-N`, with the lowest N that is free, and returns that path.
/// The copy is synced to the disk, or removed if that fails. A browser has no such files.
pub fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(path)?;
    let (name, mut copy) = create_backup(path)?;
    // Some file systems have no permissions.
    let _ = original.metadata().and_then(|metadata| copy.set_permissions(metadata.permissions()));
    if let Err(error) = io::copy(&mut original, &mut copy).and_then(|_| copy.sync_all()) {
        let _ = fs::remove_file(&name);
        return Err(error);
    }
    Ok(name)
}

/// A name is claimed by creating its file, so two programs never get the same one.
fn create_backup(path: &Path) -> io::Result<(PathBuf, File)> {
    for name in numbered(path, BACKUP_SUFFIX) {
        match File::create_new(&name) {
            Ok(file) => return Ok((name, file)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// The path with the suffix and 1, then with the suffix and 2, and so on.
fn numbered(path: &Path, suffix: &str) -> impl Iterator<Item = PathBuf> {
    (1..=u32::MAX).map(move |number| with_suffix(path, &format!("{suffix}{number}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_aside_never_replaces_the_companion_of_an_earlier_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        fs::write(file("games.damaged-1-wal"), "earlier log").unwrap();
        fs::write(file("games"), "database").unwrap();
        fs::write(file("games-wal"), "log").unwrap();

        let kept = set_aside(&file("games"), &["-wal", "-shm"]).unwrap();

        assert_eq!(kept, file("games.damaged-2"));
        assert_eq!(fs::read_to_string(kept).unwrap(), "database");
        assert_eq!(fs::read_to_string(file("games.damaged-2-wal")).unwrap(), "log");
        assert_eq!(fs::read_to_string(file("games.damaged-1-wal")).unwrap(), "earlier log");
        assert!(!file("games").exists());
    }

    #[test]
    fn each_backup_gets_the_next_number() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        for number in 1..=2 {
            fs::write(&path, number.to_string()).unwrap();
            let backup = back_up(&path).unwrap();
            assert_eq!(backup, folder.path().join(format!("game.sgf.backup-{number}")));
            assert_eq!(fs::read_to_string(backup).unwrap(), number.to_string());
        }
    }
}
