//! Tries the ways to a host side by side, without waiting out those that do not answer.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
    vec,
};

use web_time::Instant;

/// Every attempt has a shorter limit of its own. This one is for a thread that has died.
const MAX_WAIT: Duration = Duration::from_secs(30);

/// One way to try, on a thread of its own.
pub struct Attempt<T> {
    /// How long those before it have to themselves, unless they all fail sooner.
    pub delay: Duration,
    pub run: Box<dyn FnOnce() -> T + Send>,
}

/// Yields the outcome of each attempt, as they come.
pub struct Race<T> {
    untried: vec::IntoIter<Attempt<T>>,
    last_start: Instant,
    pending: usize,
    sender: Sender<T>,
    outcomes: Receiver<T>,
}

impl<T: Send + 'static> Race<T> {
    /// The attempts start in this order, and only as outcomes are asked for.
    pub fn new(attempts: Vec<Attempt<T>>) -> Race<T> {
        let (sender, outcomes) = mpsc::channel();
        let untried = attempts.into_iter();
        Race { untried, last_start: Instant::now(), pending: 0, sender, outcomes }
    }

    fn start(&mut self, Attempt { run, .. }: Attempt<T>) {
        let sender = self.sender.clone();
        let connect = move || {
            let _ = sender.send(run());
        };
        self.last_start = Instant::now();
        if thread::Builder::new().name("connect".into()).spawn(connect).is_ok() {
            self.pending += 1;
        }
    }
}

impl<T: Send + 'static> Iterator for Race<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        loop {
            if self.pending > 0 {
                let wait = match self.untried.as_slice().first() {
                    Some(next) => next.delay.saturating_sub(self.last_start.elapsed()),
                    None => MAX_WAIT,
                };
                if let Ok(outcome) = self.outcomes.recv_timeout(wait) {
                    self.pending -= 1;
                    return Some(outcome);
                }
            }
            let attempt = self.untried.next()?;
            self.start(attempt);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attempt_that_hangs_hides_none_after_it() {
        let (release, released) = mpsc::channel::<u8>();
        let mut race: Race<u8> = Race::new(vec![
            Attempt { delay: Duration::ZERO, run: Box::new(move || released.recv().unwrap()) },
            Attempt { delay: Duration::from_millis(1), run: Box::new(|| 2) },
        ]);
        assert_eq!(race.next(), Some(2));
        release.send(1).unwrap();
        assert_eq!((race.next(), race.next()), (Some(1), None));
    }

    #[test]
    fn an_attempt_waits_its_turn_only_while_another_is_under_way() {
        let attempt = |number: u8| Attempt { delay: Duration::MAX, run: Box::new(move || number) };
        let mut race = Race::new(vec![attempt(1), attempt(2)]);
        assert_eq!((race.next(), race.untried.len()), (Some(1), 1));
        assert_eq!(race.next(), Some(2));
    }
}
