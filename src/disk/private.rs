//! Files that hold secrets are for their owner alone, whatever their folder allows.

use std::{fs::File, io, path::Path};

/// Makes an empty file that no other user can read. It fails if the name is taken.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Closes a file to other users, with its companions (`NAME-wal`) and the copies that were set aside.
/// It does what it can: some disks have no permissions, and some files are not ours to change.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::{fs, os::unix::fs::PermissionsExt};

    // SQLite keeps its companions beside the real file, and not beside a link to it.
    let Ok(path) = fs::canonicalize(path).or_else(|_| std::path::absolute(path)) else { return };
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let mut files = vec![path.clone()];
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let other = entry.file_name();
        if let Some(suffix) = other.as_encoded_bytes().strip_prefix(name.as_encoded_bytes())
            && (matches!(suffix, b"-wal" | b"-shm" | b"-journal")
                || suffix.starts_with(tengen_storage::DAMAGED_SUFFIX.as_bytes()))
        {
            files.push(entry.path());
        }
    }
    // By name, because closing a descriptor would give up SQLite's locks on that file.
    for file in files {
        if let Ok(metadata) = fs::symlink_metadata(&file)
            && metadata.is_file()
            && metadata.permissions().mode() & 0o077 != 0
        {
            let mode = metadata.permissions().mode() & 0o600;
            let _ = fs::set_permissions(&file, fs::Permissions::from_mode(mode));
        }
    }
}

/// On Windows a file takes its folder's access list, and a user's own folders are private.
#[cfg(not(unix))]
pub fn make_private(_path: &Path) {}
