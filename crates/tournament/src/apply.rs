//! The one place where a fact changes a tournament, on the host and on every client alike.

use std::collections::BTreeSet;

use tengen_rules::Seat;

use crate::{
    Actor, Attendance, Board, BoardId, EndReason, Entrant, Fact, GameResult, Logged,
    MAX_ADDED_SECONDS, MAX_FACTS, Pairing, Phase, PlayerId, Refusal, ResultSource, Round,
    Tournament, is_plain_text, settings::check_swiss_rounds,
};

/// So that no player can fill the log by changing their mind.
const MAX_CHANGES: u16 = 64;

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

fn check_actor(by: &Actor, fact: &Fact) -> Result<(), Refusal> {
    if let Actor::Organiser(name) = by {
        require(is_plain_text(name), Refusal::BadName)?;
    }
    let also_allowed = match fact {
        Fact::Attends { attendance: Attendance::Removed, .. } | Fact::Ended(EndReason::Stopped) => {
            None
        }
        Fact::Paired { .. } | Fact::Ended(_) => {
            return require(*by == Actor::Host, Refusal::Inconsistent);
        }
        Fact::Entered { .. } | Fact::Attends { .. } => Some(Actor::Player),
        Fact::Scored { .. } => Some(Actor::Host),
        _ => None,
    };
    require(by.is_organiser() || also_allowed.as_ref() == Some(by), Refusal::NotOrganiser)
}

impl Tournament {
    /// Adds a fact to the log, at a time in seconds since 1970. A refusal leaves all as it was.
    pub fn record(&mut self, at: i64, by: Actor, fact: Fact) -> Result<(), Refusal> {
        check_actor(&by, &fact)?;
        require(self.log.len() < MAX_FACTS || matches!(fact, Fact::Ended(_)), Refusal::LogFull)?;
        match fact {
            Fact::Created(_) => return Err(Refusal::Inconsistent),
            Fact::Scored { board, result } => self.score(&by, board, result)?,
            Fact::PlayedOnRealBoard { board, result, game } => {
                self.enter_game(board, result, game)?
            }
            Fact::TimeAdded { board, seconds, .. } => self.check_added_time(board, seconds)?,
            _ if self.end.is_some() => return Err(Refusal::Over),
            Fact::Entered { ref name, rating } => self.enter(&by, name, rating)?,
            Fact::Attends { player, attendance } => self.attend(&by, player, attendance)?,
            Fact::UsesRealBoard { player, is_on } => {
                let entrant = self.entrants.get_mut(player.index()).ok_or(Refusal::NotEntered)?;
                require(entrant.uses_real_board != is_on, Refusal::Unchanged)?;
                entrant.uses_real_board = is_on;
            }
            Fact::Started { rounds } => self.start(rounds)?,
            Fact::RoundCalled(round) => self.call(round)?,
            Fact::Paced { is_automatic } => self.pace(is_automatic)?,
            Fact::Paired { ref boards, bye } => self.begin_round(at, boards, bye)?,
            Fact::Moderated { ref name, .. } => require(is_plain_text(name), Refusal::BadName)?,
            Fact::Ended(reason) => self.finish(reason)?,
        }
        self.log.push(Logged { at, by, fact });
        Ok(())
    }

    pub(crate) fn check_entry_by(&self, by: &Actor) -> Result<(), Refusal> {
        let system = self.settings.system;
        let may_be_late =
            system.is_swiss() && (self.settings.allows_late_entry || by.is_organiser());
        require(self.end.is_none(), Refusal::Over)?;
        require(self.planned_rounds.is_none() || may_be_late, Refusal::EntriesClosed)?;
        require(self.has_rounds_left(), Refusal::NoRoundsLeft)?;
        let max = system.max_entrants();
        require(self.entrants.len() < max.into(), Refusal::Full(max))
    }

    fn enter(&mut self, by: &Actor, name: &str, rating: Option<u16>) -> Result<(), Refusal> {
        require(is_plain_text(name), Refusal::BadName)?;
        require(self.entrants.iter().all(|it| it.name != name), Refusal::AlreadyEntered)?;
        self.check_entry_by(by)?;
        self.entrants.push(Entrant {
            name: name.to_owned(),
            rating,
            attendance: Attendance::Playing,
            uses_real_board: false,
            changes: 0,
        });
        Ok(())
    }

    fn attend(&mut self, by: &Actor, player: PlayerId, new: Attendance) -> Result<(), Refusal> {
        let entrant = self.entrant(player).ok_or(Refusal::NotEntered)?;
        require(entrant.attendance != new, Refusal::Unchanged)?;
        let is_own = *by == Actor::Player;
        if is_own {
            require(entrant.attendance != Attendance::Removed, Refusal::Removed)?;
            require(entrant.changes < MAX_CHANGES || !new.is_in(), Refusal::TooManyChanges)?;
        }
        if new.is_in() {
            let has_place = self.planned_rounds.is_none()
                || self.settings.system.is_swiss()
                || self.field.contains(&player);
            require(has_place, Refusal::EntriesClosed)?;
            require(self.has_rounds_left(), Refusal::NoRoundsLeft)?;
        }
        let entrant = &mut self.entrants[player.index()];
        entrant.attendance = new;
        entrant.changes = entrant.changes.saturating_add(is_own.into());
        Ok(())
    }

    fn start(&mut self, rounds: u16) -> Result<(), Refusal> {
        require(self.planned_rounds.is_none(), Refusal::AlreadyStarted)?;
        let players = self.players_in();
        require(players >= 2, Refusal::TooFewPlayers)?;
        let max = self.settings.system.max_rounds(players);
        if self.settings.system.is_swiss() {
            check_swiss_rounds(rounds)?;
            require(rounds <= max, Refusal::TooManyRounds { players, max })?;
        } else {
            require(rounds == max, Refusal::RoundsAreFixed(max))?;
        }
        let mut field = self.seeding();
        field.retain(|player| self.entrants[player.index()].attendance.is_in());
        self.field = field;
        self.planned_rounds = Some(rounds);
        self.is_called = true;
        Ok(())
    }

    fn call(&mut self, round: u16) -> Result<(), Refusal> {
        require(round > self.round(), Refusal::AlreadyCalled)?;
        match self.phase() {
            Phase::Entries => Err(Refusal::NotStarted),
            _ if !self.has_rounds_left() => Err(Refusal::NoRoundsLeft),
            Phase::Playing => Err(Refusal::RoundInPlay(self.in_play())),
            Phase::Waiting => require(round == self.round() + 1, Refusal::Inconsistent),
            _ => Err(Refusal::AlreadyCalled),
        }?;
        self.is_called = true;
        Ok(())
    }

    fn pace(&mut self, is_automatic: bool) -> Result<(), Refusal> {
        let stops_countdown = self.is_called && !is_automatic;
        require(is_automatic != self.settings.is_automatic || stops_countdown, Refusal::Unchanged)?;
        self.settings.is_automatic = is_automatic;
        self.is_called &= is_automatic;
        Ok(())
    }

    fn begin_round(
        &mut self,
        started_at: i64,
        pairings: &[Pairing],
        bye: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        require(self.phase() == Phase::Due, Refusal::Inconsistent)?;
        let pairs: Vec<[PlayerId; 2]> = pairings.iter().map(|pairing| pairing.players).collect();
        require(self.is_legal_round(&pairs, bye), Refusal::Inconsistent)?;
        let mut games: BTreeSet<u64> = BTreeSet::new();
        for pairing in pairings {
            let is_new = |game: u64| !self.games.contains_key(&game) && games.insert(game);
            let fits = pairing.game.is_some() == self.needs_game(pairing.players);
            require(fits && pairing.game.is_none_or(is_new), Refusal::Inconsistent)?;
        }

        let round = self.round() + 1;
        let mut boards: Vec<Board> = Vec::new();
        for (number, &Pairing { players, game }) in (1..).zip(pairings) {
            self.games.extend(game.map(|game| (game, BoardId { round, number })));
            let result = match players.map(|player| self.is_playing(player)) {
                [true, true] => None,
                [true, false] => Some(GameResult::WonByForfeit(Seat::First)),
                [false, true] => Some(GameResult::WonByForfeit(Seat::Second)),
                [false, false] => Some(GameResult::DoubleForfeit),
            };
            boards.push(Board { players, game, result, source: ResultSource::Host });
        }
        self.rounds.push(Round { started_at, boards, bye });
        self.is_called = false;
        for entrant in &mut self.entrants {
            if entrant.attendance == Attendance::SittingOut {
                entrant.attendance = Attendance::Playing;
            }
        }
        Ok(())
    }

    fn board_mut(&mut self, id: BoardId) -> Result<&mut Board, Refusal> {
        self.board(id).ok_or(Refusal::NoSuchBoard)?;
        Ok(&mut self.rounds[usize::from(id.round) - 1].boards[usize::from(id.number) - 1])
    }

    fn score(&mut self, by: &Actor, id: BoardId, result: GameResult) -> Result<(), Refusal> {
        let board = self.board_mut(id)?;
        if by.is_organiser() {
            require(board.result != Some(result), Refusal::Unchanged)?;
            board.source = ResultSource::Organiser;
        } else {
            // A game that ends after the organiser's ruling does not overturn it.
            require(board.result.is_none() && board.game.is_some(), Refusal::NotInPlay)?;
        }
        board.result = Some(result);
        Ok(())
    }

    fn enter_game(
        &mut self,
        id: BoardId,
        result: GameResult,
        game: Option<u64>,
    ) -> Result<(), Refusal> {
        require(game.is_none_or(|game| !self.games.contains_key(&game)), Refusal::Inconsistent)?;
        let board = self.board_mut(id)?;
        *board = Board { game, result: Some(result), source: ResultSource::RealBoard, ..*board };
        self.games.extend(game.map(|game| (game, id)));
        Ok(())
    }

    fn check_added_time(&self, id: BoardId, seconds: u32) -> Result<(), Refusal> {
        let board = self.board(id).ok_or(Refusal::NoSuchBoard)?;
        require(board.result.is_none() && board.game.is_some(), Refusal::NotInPlay)?;
        require((1..=MAX_ADDED_SECONDS).contains(&seconds), Refusal::BadTime)
    }

    fn finish(&mut self, reason: EndReason) -> Result<(), Refusal> {
        let fits = match reason {
            EndReason::Completed => self.phase() == Phase::Finishing,
            EndReason::NoLegalPairing => self.phase() == Phase::Due,
            EndReason::TooFewPlayers => self.phase() == Phase::Due && self.players_in() < 2,
            EndReason::Stopped => true,
        };
        require(fits, Refusal::Inconsistent)?;
        self.end = Some(reason);
        Ok(())
    }
}
