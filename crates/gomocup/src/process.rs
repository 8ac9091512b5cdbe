//! An engine's process: its lines in and out, and its certain end.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::Fault;

const MAX_LINE_BYTES: usize = 65_536;
/// An engine that prints more than this ahead of its reader has to wait.
const MAX_UNREAD_LINES: usize = 256;
/// Only an engine that prints answers without reading the questions falls so far behind.
const MAX_UNWRITTEN_REQUESTS: usize = 256;

/// Empty once the process has been ended, as its id may then be given to another.
type ChildSlot = Mutex<Option<Child>>;

/// Every engine that runs. `None` once the program is ending, and may start no more.
static RUNNING: Mutex<Option<Vec<Weak<ChildSlot>>>> = Mutex::new(Some(Vec::new()));

/// Ends every engine at once, and lets no other start. Call it last before the program exits,
/// because the threads that own engines get no chance to drop them.
pub fn kill_all_engines() {
    let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner).take();
    for child in running.iter().flatten().filter_map(Weak::upgrade) {
        kill(&child);
    }
}

/// Dropping it asks the engine to end, and kills it if it does not.
pub(crate) struct Process {
    child: Arc<ChildSlot>,
    /// To a thread, as a write blocks for as long as the engine does not read.
    input: Option<SyncSender<String>>,
    lines: Receiver<Result<String, Fault>>,
    time_to_end: Duration,
}

impl Process {
    pub fn start(mut command: Command, time_to_end: Duration) -> Result<Process, Fault> {
        let program = command.get_program().to_string_lossy().into_owned();
        let cannot_start = |error: std::io::Error| Fault::CannotStart {
            program: program.clone(),
            cause: error.to_string(),
        };
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut guard = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        let running = guard.as_mut().ok_or(Fault::Exited)?;
        let mut child = command.spawn().map_err(cannot_start)?;
        let input = child.stdin.take();
        let output = child.stdout.take();
        let child = Arc::new(Mutex::new(Some(child)));
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        drop(guard);

        let (sender, lines) = mpsc::sync_channel(MAX_UNREAD_LINES);
        let (to_writer, requests) = mpsc::sync_channel(MAX_UNWRITTEN_REQUESTS);
        let process = Process { child, input: Some(to_writer), lines, time_to_end };
        let input = input.ok_or(Fault::Exited)?;
        let writer = thread::Builder::new().name("engine input".into());
        writer.spawn(move || write_requests(input, &requests)).map_err(cannot_start)?;
        let output = output.ok_or(Fault::Exited)?;
        let reader = thread::Builder::new().name("engine output".into());
        reader.spawn(move || read_lines(output, &sender)).map_err(cannot_start)?;
        Ok(process)
    }

    /// Never waits. An engine that does not read is found out by the wait for its answer.
    pub fn send(&mut self, lines: &str) -> Result<(), Fault> {
        let input = self.input.as_ref().ok_or(Fault::Exited)?;
        input.try_send(lines.to_owned()).map_err(|error| match error {
            TrySendError::Full(_) => Fault::Flooded,
            TrySendError::Disconnected(_) => Fault::Exited,
        })
    }

    /// `None` if no line comes in time.
    pub fn next_line(&self, timeout: Duration) -> Result<Option<String>, Fault> {
        match self.lines.recv_timeout(timeout) {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Exited),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let deadline = Instant::now() + self.time_to_end;
        let _ = self.send("END\n");
        self.input = None;
        // Its output closes when it exits.
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.next_line(left).is_ok()
        {}
        kill(&self.child);
    }
}

/// Ends, and closes the engine's input, once the sender or the engine has gone.
fn write_requests(mut input: ChildStdin, requests: &Receiver<String>) {
    for request in requests {
        if input.write_all(request.as_bytes()).is_err() {
            return;
        }
    }
}

fn read_lines(output: ChildStdout, lines: &SyncSender<Result<String, Fault>>) {
    let mut output = BufReader::new(output);
    let mut line: Vec<u8> = Vec::new();
    while let Ok(1..) = output.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line) {
        if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            let _ = lines.send(Err(Fault::Flooded));
            return;
        }
        if lines.send(Ok(String::from_utf8_lossy(&line).trim().to_owned())).is_err() {
            return;
        }
        line.clear();
    }
}

fn kill(slot: &ChildSlot) {
    // The lock is held to the end, so that a second caller returns only once the engine is gone.
    let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(mut child) = slot.take() else { return };
    // A script's children go with it. Until the child is waited for, no other group has its id.
    #[cfg(unix)]
    if let Ok(id) = i32::try_from(child.id()) {
        use nix::{sys::signal, unistd::Pid};
        let _ = signal::killpg(Pid::from_raw(id), signal::Signal::SIGKILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_that_never_reads_holds_up_neither_a_request_nor_its_end() {
        let mut command = Command::new("sleep");
        command.arg("600");
        let mut process = Process::start(command, Duration::from_millis(10)).unwrap();
        let more_than_a_pipe_holds = "INFO rule 0\n".repeat(200_000);
        assert_eq!(process.send(&more_than_a_pipe_holds), Ok(()));
        let fault = (0..=MAX_UNWRITTEN_REQUESTS).find_map(|_| process.send("BEGIN\n").err());
        assert_eq!(fault, Some(Fault::Flooded));
        let child = Arc::clone(&process.child);
        drop(process);
        assert!(child.lock().unwrap().is_none());
    }
}
