//! When the game cannot start or go on: a log of the crash, and a message box that says what happened.

use std::{
    backtrace::Backtrace,
    env::{self, consts},
    fs,
    panic::{self, PanicHookInfo},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    thread,
};

use bevy::prelude::*;
use rfd::{MessageDialog, MessageLevel};
use tengen_text::{Phrase, phrase};

use crate::runtime::{ISOLATED, Waker};

/// Turns the first panic into a sentence for the player. Its clones are the same watch.
#[derive(Clone, Default)]
pub struct CrashWatch(Arc<Watched>);

#[derive(Default)]
struct Watched {
    explanation: OnceLock<Phrase>,
    window: OnceLock<Waker>,
}

impl CrashWatch {
    pub fn start(folder: PathBuf) -> CrashWatch {
        let watch = CrashWatch::default();
        let usual_hook = panic::take_hook();
        let watched = Arc::clone(&watch.0);
        panic::set_hook(Box::new(move |panic| match thread::current().name() {
            Some(ISOLATED) => usual_hook(panic),
            name => {
                let thread = name.unwrap_or_default();
                watched.explanation.get_or_init(|| explain(panic, thread, &folder));
                if let Some(window) = watched.window.get() {
                    window.wake();
                }
            }
        }));
        watch
    }

    /// So that a sleeping window learns of a crash on another thread.
    pub fn wakes(&self, window: Waker) {
        self.0.window.get_or_init(|| window);
    }

    pub fn explanation(&self) -> Option<Phrase> {
        self.0.explanation.get().cloned()
    }
}

/// Bevy also panics when it finds no display or no graphics, and those get advice instead of a log.
fn advice_for(cause: &str) -> Option<Phrase> {
    if cause.contains("Failed to build event loop") {
        return Some(phrase!("no-display"));
    }
    let signs = ["Unable to find a GPU", "create wgpu surface", "RequestDeviceError"];
    signs.iter().any(|sign| cause.contains(sign)).then(|| phrase!("no-graphics"))
}

fn explain(panic: &PanicHookInfo, thread: &str, folder: &Path) -> Phrase {
    let cause = panic.payload_as_str().unwrap_or_default();
    if let Some(advice) = advice_for(cause) {
        return advice;
    }
    let name = format!("tengen-crash-{}.log", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S"));
    let report = format!(
        "Tengen {} on {} {}\nthread {thread:?} {panic}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        consts::OS,
        consts::ARCH,
        Backtrace::force_capture()
    );
    let path = std::path::absolute(folder).unwrap_or_default().join(name);
    let log = match fs::write(&path, report) {
        Ok(()) => phrase!("crash-logged", path = path.as_path()),
        Err(_) => phrase!("crash-not-logged", cause = cause),
    };
    phrase!("crashed", log = log)
}

/// Waits until it is closed. On Linux it needs a display and zenity, and otherwise does nothing.
pub fn show_box(text: &str, level: MessageLevel) {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if has_display || cfg!(any(windows, target_os = "macos")) {
        MessageDialog::new().set_title("Tengen").set_level(level).set_description(text).show();
    }
}

#[cfg(test)]
mod tests {
    use std::{process::Command, sync::mpsc};

    use tengen_text::Language;

    use super::*;

    #[test]
    fn a_driver_that_gives_no_device_gets_advice_and_a_fault_of_ours_gets_none() {
        let refusal = "on an `Err` value: RequestDeviceError { inner: Core(Device(Lost)) }";
        assert_eq!(advice_for(refusal), Some(phrase!("no-graphics")));
        assert_eq!(advice_for("no referee"), None);
    }

    /// The hook belongs to the whole process, so the test runs itself again, alone.
    #[test]
    fn a_crash_on_another_thread_wakes_the_window_and_is_logged_where_it_says() {
        let Some(folder) = env::var_os("TENGEN_CRASH_IN") else {
            let folder = tempfile::tempdir().unwrap();
            let mut again = Command::new(env::current_exe().unwrap());
            again.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
            let output = again.env("TENGEN_CRASH_IN", folder.path()).output().unwrap();
            let log = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
            assert!(output.status.success(), "{output:?}");
            assert!(String::from_utf8_lossy(&output.stdout).contains(log.to_str().unwrap()));
            let text = fs::read_to_string(log).unwrap();
            return assert!(
                ["\"host\"", "crash.rs", "no referee"].iter().all(|it| text.contains(it)),
                "{text}"
            );
        };
        let watch = CrashWatch::start(folder.into());
        let (waker, woken) = mpsc::channel();
        watch.wakes(Waker::new(move || _ = waker.send(())));
        let handshake = crate::runtime::isolated_thread().spawn(|| panic!("a handshake"));
        assert!(handshake.unwrap().join().is_err() && watch.explanation().is_none());
        let host = thread::Builder::new().name("host".into()).spawn(|| panic!("no referee"));
        assert!(host.unwrap().join().is_err() && woken.try_recv().is_ok());
        println!("{}", Language::English.say(watch.explanation().unwrap()));
    }
}
