//! The data folder, which all of Tengen's programs share.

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
