//! A move that is on its way when a session is lost is sent again in the next.
//!
//! It names the revision that it was made at, so a host that has had it already ignores it.

use crate::protocol::{Action, ClientMessage, Fact, HostMessage, Request};

/// The move to which the host has not answered yet.
#[derive(Default)]
pub struct LastMove(Option<Request>);

impl LastMove {
    /// Of two clicks the first counts, as it does with the host.
    pub fn sent(&mut self, message: &ClientMessage) {
        if let ClientMessage::Play(request) = message
            && matches!(request.action, Action::Take(_))
        {
            self.0 = self.0.or(Some(*request));
        }
    }

    /// Returns what to send again.
    pub fn heard(&mut self, message: &HostMessage) -> Option<ClientMessage> {
        match message {
            HostMessage::Seated { game, seats, log } => {
                let request = self.0?;
                let is_over = log.iter().any(|fact| matches!(fact, Fact::Ended(_)));
                let is_wanted = request.game == *game && seats.contains(&request.seat) && !is_over;
                self.0 = is_wanted.then_some(request);
                self.0.map(ClientMessage::Play)
            }
            HostMessage::Fact(..) | HostMessage::Refused(_) => {
                self.0 = None;
                None
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Color, Outcome, Reason, Seat, Step};

    use super::*;
    use crate::protocol::{GameId, Refusal};

    fn play(action: Action) -> ClientMessage {
        ClientMessage::Play(Request { game: GameId(1), seat: Seat::First, revision: 0, action })
    }

    fn stone() -> ClientMessage {
        play(Action::Take(Step::Place("h8".parse().unwrap())))
    }

    fn seated(game: u64, log: Vec<Fact>) -> HostMessage {
        HostMessage::Seated { game: GameId(game), seats: vec![Seat::First], log }
    }

    fn sent_again(sent: &ClientMessage, heard: &[HostMessage]) -> Vec<ClientMessage> {
        let mut last = LastMove::default();
        last.sent(sent);
        heard.iter().filter_map(|message| last.heard(message)).collect()
    }

    #[test]
    fn only_an_unanswered_move_in_a_game_that_goes_on_is_sent_again() {
        let back = || seated(1, Vec::new());
        assert_eq!(sent_again(&stone(), &[back()]), [stone()]);
        assert!(sent_again(&play(Action::Resign), &[back()]).is_empty());
        let ended = Fact::Ended(Outcome::win(Color::White, Reason::Left));
        for first in [
            HostMessage::Fact(GameId(1), Fact::Placed("h8".parse().unwrap())),
            HostMessage::Refused(Refusal::NotYourTurn),
            seated(1, vec![ended]),
            seated(2, Vec::new()),
        ] {
            assert!(sent_again(&stone(), &[first, back()]).is_empty());
        }
    }
}
