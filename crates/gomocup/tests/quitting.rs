//! Alone in its process, because no engine can start after this.

#![cfg(unix)]

use tengen_gomocup::{ExternalEngine, Program, kill_all_engines};
use tengen_rules::Rules;

#[test]
fn quitting_ends_an_engine_that_nobody_has_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("engine");
    std::fs::write(&script, "echo $$ > id; echo OK; echo name=x; exec sleep 600").unwrap();
    let program = Program::parse(&format!("sh '{}'", script.display())).unwrap();
    let _engine = ExternalEngine::start(&program, Rules::default()).unwrap();
    let id = std::fs::read_to_string(folder.path().join("id")).unwrap();
    let id = nix::unistd::Pid::from_raw(id.trim().parse().unwrap());
    let is_running = || nix::sys::signal::kill(id, None::<nix::sys::signal::Signal>).is_ok();
    assert!(is_running());
    kill_all_engines();
    assert!(!is_running());
    assert!(ExternalEngine::start(&program, Rules::default()).is_err());
}
