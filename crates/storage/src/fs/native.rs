//! The data folder on a disk, which all of Tengen's programs share.

pub use std::fs::{File, create_dir_all};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The platform's usual place for it, or `None` if the user has no home folder.
pub fn usual_data_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "Tengen")?.data_local_dir().into())
}

/// Makes a folder that other users cannot open, because it will hold keys.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Whether there is a file at this path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether the name is taken, if only by a link to nothing.
pub fn is_taken(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// The names in a folder, in no order. Those that are not Unicode are left out.
pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.flatten();
    Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
}

/// Opens a file that is there, for reading and writing.
pub fn open_to_edit(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

/// The whole of a file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// Makes or replaces a file.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes)
}

/// Fails if the file is missing.
pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Gives a file another name.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}
