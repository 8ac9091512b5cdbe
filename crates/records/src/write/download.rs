//! Saving in a browser, where a file is a download and replaces nothing.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use crate::WriteError;

type Downloader = fn(&Path, &[u8]);

static DOWNLOADER: OnceLock<Downloader> = OnceLock::new();

/// Names the function that hands a saved file to the browser. Only the first call counts.
pub fn set_downloader(downloader: Downloader) {
    DOWNLOADER.get_or_init(|| downloader);
}

/// Downloads a file. It fails before [`set_downloader`].
pub fn save_bytes(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let Some(download) = DOWNLOADER.get() else {
        return Err(WriteError::Unwritable(path.to_owned(), ErrorKind::Unsupported.to_string()));
    };
    download(path, bytes);
    Ok(())
}

/// As [`save_bytes`]. The browser finds a name that is free, so there is never a backup.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<Option<PathBuf>, WriteError> {
    save_bytes(path, bytes).map(|()| None)
}
