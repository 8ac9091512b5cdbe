//! The local socket by which a second start reaches the window that holds the data folder.
//!
//! The socket is not in that folder, whose path may be too long for one and whose disk may not hold
//! one. A private file there names it, with a secret that every caller must know.

use std::{
    ffi::OsString,
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, OnceLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    disk,
    protocol::Secret,
    runtime::{Waker, isolated_thread},
};

pub const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
pub const RETRY: Duration = Duration::from_millis(100);
const ADDRESS_FILE: &str = "window.address";
const PREFIX: &str = "tengen-";
const MAX_REQUEST_BYTES: u64 = 1 << 20;

/// How the game was started a second time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub working_folder: OsString,
    pub arguments: Vec<OsString>,
}

#[derive(Serialize, Deserialize)]
struct Address {
    socket: PathBuf,
    secret: Secret,
}

/// The running window's end. Once it is dropped, no start is accepted.
#[derive(Resource)]
pub struct Inbox {
    starts: Mutex<Receiver<Start>>,
    waker: Arc<OnceLock<Waker>>,
    socket: PathBuf,
    address_file: PathBuf,
}

impl Inbox {
    /// For a caller that holds the folder's lock.
    pub fn open(folder: &Path) -> io::Result<Inbox> {
        // A copied folder names the socket of the original's window, which may be alive.
        if let Ok(old) = read_address(folder)
            && connect(&old.socket).is_err()
        {
            remove_socket(&old.socket);
        }
        let address_file = folder.join(ADDRESS_FILE);
        let _ = fs::remove_file(&address_file);

        let (listener, socket) = listen()?;
        let address = Address { socket: socket.clone(), secret: Secret::generate() };
        let (sender, starts) = mpsc::channel();
        let inbox =
            Inbox { starts: Mutex::new(starts), waker: Arc::default(), socket, address_file };
        disk::create_private(&inbox.address_file)?.write_all(&serde_json::to_vec(&address)?)?;
        let acceptor = Acceptor { secret: address.secret, sender, waker: Arc::clone(&inbox.waker) };
        thread::Builder::new().name("handover".into()).spawn(move || acceptor.attend(&listener))?;
        Ok(inbox)
    }

    /// Starts that come before the window exists wait for its first frame.
    pub fn wakes(&self, window: Waker) {
        self.waker.get_or_init(|| window);
    }

    pub fn receive(&self) -> Option<Start> {
        self.starts.lock().ok()?.try_recv().ok()
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        // By now the file may be the next window's.
        let folder = self.address_file.with_file_name("");
        if read_address(&folder).is_ok_and(|address| address.socket == self.socket) {
            let _ = fs::remove_file(&self.address_file);
        }
        remove_socket(&self.socket);
    }
}

#[derive(Clone)]
struct Acceptor {
    secret: Secret,
    sender: Sender<Start>,
    waker: Arc<OnceLock<Waker>>,
}

impl Acceptor {
    fn attend(&self, listener: &Listener) {
        loop {
            match listener.accept() {
                // A thread each, so that a caller who says nothing holds nobody up.
                Ok(stream) => {
                    let acceptor = self.clone();
                    let _ = isolated_thread().spawn(move || acceptor.serve(stream));
                }
                Err(_) => thread::sleep(RETRY),
            }
        }
    }

    fn serve(&self, mut stream: Stream) -> io::Result<()> {
        // Windows's pipes have no time limits.
        let _ = stream.set_recv_timeout(Some(TIME_TO_ANSWER));
        let mut line = String::new();
        BufReader::new(Read::take(&mut stream, MAX_REQUEST_BYTES)).read_line(&mut line)?;
        let (secret, start): (Secret, Start) = serde_json::from_str(&line)?;
        if secret != self.secret || self.sender.send(start).is_err() {
            return Ok(());
        }
        if let Some(waker) = self.waker.get() {
            waker.wake();
        }
        stream.write_all(b"\n")
    }
}

/// Succeeds once the window that holds this folder has taken the start.
pub fn send(folder: &Path, start: &Start) -> io::Result<()> {
    send_to(&read_address(folder)?, start)
}

fn send_to(address: &Address, start: &Start) -> io::Result<()> {
    let mut stream = connect(&address.socket)?;
    let _ = stream.set_recv_timeout(Some(TIME_TO_ANSWER));
    let mut line = serde_json::to_vec(&(address.secret, start))?;
    line.push(b'\n');
    stream.write_all(&line)?;
    stream.read_exact(&mut [0_u8])
}

fn read_address(folder: &Path) -> io::Result<Address> {
    Ok(serde_json::from_slice(&fs::read(folder.join(ADDRESS_FILE))?)?)
}

fn connect(socket: &Path) -> io::Result<Stream> {
    Stream::connect(socket.to_fs_name::<GenericFilePath>()?)
}

fn bind(socket: &Path) -> io::Result<Listener> {
    let name = socket.to_fs_name::<GenericFilePath>()?;
    ListenerOptions::new().name(name).reclaim_name(false).create_sync()
}

fn fresh_name() -> String {
    format!("{PREFIX}{}", &String::from(Secret::generate())[..16])
}

/// In a new folder that only this user can enter, under the first place whose path is short enough.
#[cfg(unix)]
fn listen() -> io::Result<(Listener, PathBuf)> {
    let runtime = std::env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    let places = runtime.into_iter().chain([std::env::temp_dir(), PathBuf::from("/tmp")]);
    let mut failure = io::Error::from(io::ErrorKind::NotFound);
    for place in places.filter(|it| it.is_absolute() && it.is_dir() && it.to_str().is_some()) {
        let folder = place.join(fresh_name());
        let socket = folder.join("socket");
        match disk::make_folder(&folder).and_then(|()| bind(&socket)) {
            Ok(listener) => return Ok((listener, socket)),
            Err(error) => failure = error,
        }
        remove_socket(&socket);
    }
    Err(failure)
}

/// Only its maker and administrators may write to a named pipe.
#[cfg(windows)]
fn listen() -> io::Result<(Listener, PathBuf)> {
    let socket = PathBuf::from(format!(r"\\.\pipe\{}", fresh_name()));
    Ok((bind(&socket)?, socket))
}

/// With its folder, and only if `listen` could have made them. A named pipe goes by itself.
fn remove_socket(socket: &Path) {
    if let Some(folder) = socket.parent()
        && socket.ends_with("socket")
        && folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
    {
        let _ = fs::remove_file(socket);
        let _ = fs::remove_dir(folder);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start() -> Start {
        Start {
            working_folder: "/games".into(), arguments: vec!["tengen".into(), "棋.sgf".into()]
        }
    }

    #[test]
    fn a_start_reaches_the_window_of_a_folder_with_a_long_path_until_it_closes() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("long".repeat(40));
        fs::create_dir(&folder).unwrap();
        let inbox = Inbox::open(&folder).unwrap();
        send(&folder, &start()).unwrap();
        assert_eq!([inbox.receive(), inbox.receive()], [Some(start()), None]);
        let address = read_address(&folder).unwrap();
        drop(inbox);
        assert!(send_to(&address, &start()).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn a_caller_who_lacks_the_secret_is_not_heard() {
        let folder = tempfile::tempdir().unwrap();
        let inbox = Inbox::open(folder.path()).unwrap();
        let guessed = Address { socket: inbox.socket.clone(), secret: Secret::generate() };
        assert!(send_to(&guessed, &start()).is_err());
        assert_eq!(inbox.receive(), None);
    }

    #[cfg(unix)]
    #[test]
    fn a_stale_socket_is_cleared_away_and_a_live_one_is_private_and_left_alone() {
        use std::os::unix::fs::PermissionsExt;

        let [folder, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (listener, socket) = listen().unwrap();
        drop(listener);
        let stale = Address { socket, secret: Secret::generate() };
        fs::write(folder.path().join(ADDRESS_FILE), serde_json::to_vec(&stale).unwrap()).unwrap();
        let inbox = Inbox::open(folder.path()).unwrap();
        assert!(!stale.socket.parent().unwrap().exists());

        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode(inbox.socket.parent().unwrap()), 0o700);
        assert_eq!(mode(&inbox.address_file), 0o600);

        fs::copy(&inbox.address_file, copy.path().join(ADDRESS_FILE)).unwrap();
        let other = Inbox::open(copy.path()).unwrap();
        send(folder.path(), &start()).unwrap();
        assert_eq!([inbox.receive(), other.receive()], [Some(start()), None]);
    }
}
