//! The data folder in a browser: files that `web/storage.js` holds in memory, each named by its path.
//!
//! All that one task of the page changes is stored in one transaction, just after that task. So no
//! write fails here, and the window hears of a failure from the page.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    fs::TryLockError,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = fileNames)]
    fn file_names() -> Vec<String>;
    #[wasm_bindgen(js_name = fileLength)]
    fn file_length(name: &str) -> Option<u32>;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(name: &str, start: u32, length: u32) -> Vec<u8>;
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(name: &str, start: u32, bytes: &[u8]);
    #[wasm_bindgen(js_name = removeFile)]
    fn delete_file(name: &str);
}

thread_local! {
    /// The names of the locked files. Another tab has a copy of its own, and needs no lock.
    static LOCKED: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
}

/// An open file. A write ends it after the bytes that were written.
#[derive(Debug)]
pub struct File {
    name: String,
    position: AtomicU32,
    is_locked: AtomicBool,
}

impl File {
    /// Opens a file that is there.
    pub fn open(path: &Path) -> io::Result<File> {
        let name = name_of(path);
        length_of(&name)?;
        Ok(File { name, position: AtomicU32::new(0), is_locked: AtomicBool::new(false) })
    }

    /// Makes an empty file. It fails if the name is taken.
    pub fn create_new(path: &Path) -> io::Result<File> {
        if exists(path) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        write(path, &[])?;
        File::open(path)
    }

    /// Locks the file until this is dropped.
    pub fn try_lock(&self) -> Result<(), TryLockError> {
        if !LOCKED.with_borrow_mut(|locked| locked.insert(self.name.clone())) {
            return Err(TryLockError::WouldBlock);
        }
        self.is_locked.store(true, Relaxed);
        Ok(())
    }

    /// Cuts the file short. It cannot make it longer.
    pub fn set_len(&self, length: u64) -> io::Result<()> {
        write_file(&self.name, offset(length)?, &[]);
        Ok(())
    }

    /// The page stores every write as soon as it can.
    pub fn sync_data(&self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for File {
    fn drop(&mut self) {
        if self.is_locked.load(Relaxed) {
            LOCKED.with_borrow_mut(|locked| locked.remove(&self.name));
        }
    }
}

impl Read for &File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = read_file(&self.name, self.position.load(Relaxed), buffer.len() as u32);
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.position.fetch_add(bytes.len() as u32, Relaxed);
        Ok(bytes.len())
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Read::read(&mut &*self, buffer)
    }
}

impl Write for &File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write_file(&self.name, self.position.fetch_add(bytes.len() as u32, Relaxed), bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(step) => u64::from(length_of(&self.name)?).checked_add_signed(step),
            SeekFrom::Current(step) => {
                u64::from(self.position.load(Relaxed)).checked_add_signed(step)
            }
        };
        let position = position.ok_or(io::ErrorKind::InvalidInput)?;
        self.position.store(offset(position)?, Relaxed);
        Ok(position)
    }
}

/// The start of every stored name. Changing it would lose them all.
pub fn usual_data_folder() -> Option<PathBuf> {
    Some(PathBuf::from("Tengen"))
}

/// A folder is only a part of its files' names.
pub fn make_folder(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// The same as [`make_folder`].
pub fn create_dir_all(folder: &Path) -> io::Result<()> {
    make_folder(folder)
}

/// Whether there is a file at this path.
pub fn exists(path: &Path) -> bool {
    file_length(&name_of(path)).is_some()
}

/// There are no links, so this is the same as [`exists`].
pub fn is_taken(path: &Path) -> bool {
    exists(path)
}

/// The names of the files in a folder, in no order.
pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let paths = file_names().into_iter().map(PathBuf::from);
    let inside = paths.filter(|path| path.parent() == Some(folder));
    Ok(inside.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
}

/// Opens a file that is there, for reading and writing.
pub fn open_to_edit(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// The whole of a file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let name = name_of(path);
    Ok(read_file(&name, 0, length_of(&name)?))
}

/// Makes or replaces a file. Only the blocks that differ are stored again.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_file(&name_of(path), 0, bytes);
    Ok(())
}

/// Fails if the file is missing.
pub fn remove_file(path: &Path) -> io::Result<()> {
    let name = name_of(path);
    length_of(&name)?;
    delete_file(&name);
    Ok(())
}

/// Gives a file another name.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let bytes = read(from)?;
    remove_file(from)?;
    write(to, &bytes)
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn length_of(name: &str) -> io::Result<u32> {
    file_length(name).ok_or_else(|| io::ErrorKind::NotFound.into())
}

fn offset(position: u64) -> io::Result<u32> {
    u32::try_from(position).map_err(|_| io::ErrorKind::FileTooLarge.into())
}
