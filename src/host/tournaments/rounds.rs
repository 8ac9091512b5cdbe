//! Counts down to each round, pairs it, and starts all of its games in one update.

use std::time::Duration;

use bevy::prelude::*;
use tengen_tournament::{Actor, BoardId, EndReason, Fact as TournamentFact, NextRound, Phase};

use super::state::{Headline, HostedTournament, Tournaments, record};
use crate::{
    host::{lobby::Lobby, opening_time::OpenSince, outbox::Outbox, seating, tables::Tables},
    protocol::{GameId, Participant, Setup, Terms, TournamentGame, TournamentId},
    runtime::{BackgroundTask, NextWakeup, Waker},
};

/// A field up to this size is paired too quickly for any game to notice.
const MAX_INLINE_ENTRANTS: usize = 64;
/// After the lobby has been closed, people need a while to come back.
const MIN_COUNTDOWN_AFTER_OPENING: Duration = Duration::from_secs(30);

/// A game of a round that has just been paired.
struct NewGame {
    game: GameId,
    setup: Setup,
    place: TournamentGame,
    keys: [String; 2],
}

impl HostedTournament {
    fn count_down(&mut self, now: Duration, is_lobby_open: bool) {
        let is_due = self.tournament.phase() == Phase::Due;
        if !is_due || !is_lobby_open {
            self.starts_at = None;
            self.pairing = None;
            self.was_interrupted = is_due;
        } else if self.starts_at.is_none() {
            let usual = Duration::from_secs(self.tournament.settings().countdown_seconds.into());
            let least =
                if self.was_interrupted { MIN_COUNTDOWN_AFTER_OPENING } else { Duration::ZERO };
            self.starts_at = Some(now + usual.max(least));
        }
    }

    /// What follows, once the countdown is over and the pairing is done. A large field is paired in
    /// the background, and again if its log has grown meanwhile.
    fn pair(&mut self, now: Duration, waker: &Waker) -> Option<NextRound> {
        if self.starts_at.is_none_or(|at| at > now) || self.tournament.phase() != Phase::Due {
            return None;
        }
        if self.tournament.entrants().len() <= MAX_INLINE_ENTRANTS {
            return self.tournament.next_round().ok();
        }
        let paired = BackgroundTask::poll(&mut self.pairing).flatten();
        let current = paired.filter(|next| next.is_current(&self.tournament));
        if current.is_none() && self.pairing.is_none() {
            let copy = self.tournament.clone();
            let task = BackgroundTask::<Option<NextRound>>::spawn(waker, move |_, report| {
                report(copy.next_round().ok());
            });
            self.pairing = Some(task);
        }
        current
    }

    fn new_games(&self, id: TournamentId) -> Vec<NewGame> {
        let Some(round) = self.tournament.rounds().last() else { return Vec::new() };
        let Terms { rules, clock, rated, .. } = self.terms;
        let mut games = Vec::new();
        for (number, board) in (1_u16..).zip(&round.boards) {
            let Some(game) = board.game else { continue };
            let players =
                board.players.map(|player| Participant::Named(self.tournament.name(player).into()));
            games.push(NewGame {
                game: GameId(game),
                setup: Setup { clock, rated, ..Setup::new(rules, players) },
                place: TournamentGame {
                    tournament: id,
                    title: self.tournament.settings().title.clone(),
                    board: BoardId { round: self.tournament.round(), number },
                    is_real_board: false,
                },
                keys: board.players.map(|player| self.key_of(player).to_owned()),
            });
        }
        games
    }
}

/// Ends the tournaments that are played out, runs the countdowns, and notes what is news to everybody.
pub fn follow_phases(
    mut tournaments: ResMut<Tournaments>,
    lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    open_since: Res<OpenSince>,
    time: Res<Time<Real>>,
) {
    let lobby = lobby.into_inner();
    let finishing = tournaments.open().filter(|(_, it)| it.tournament.phase() == Phase::Finishing);
    let finishing: Vec<TournamentId> = finishing.map(|(id, _)| id).collect();
    for id in finishing {
        let end = TournamentFact::Ended(EndReason::Completed);
        if let Err(refusal) = tournaments.record(id, Actor::Host, end, lobby, &mut outbox) {
            error!("tournament {} cannot end: {refusal:?}", id.0);
        }
    }
    let now = time.elapsed();
    for hosted in tournaments.all.values_mut() {
        hosted.count_down(now, open_since.0.is_some());
        // The pairing wakes the host when it is done, and so does the disk when it works again.
        if let Some(starts_at) = hosted.starts_at
            && hosted.pairing.is_none()
            && outbox.fault().is_none()
        {
            wakeup.within(starts_at.saturating_sub(now));
        }
        let headline = Headline {
            phase: hosted.tournament.phase(),
            round: hosted.tournament.round(),
            is_automatic: hosted.tournament.settings().is_automatic,
            starts_at: hosted.starts_at,
        };
        if hosted.announced.replace(headline) != Some(headline) {
            lobby.subscriptions.owed_list.extend(lobby.members.keys().copied());
        }
    }
}

pub fn start_due_rounds(world: &mut World) {
    if world.resource::<Outbox>().fault().is_some() || world.resource::<OpenSince>().0.is_none() {
        return;
    }
    let now = world.resource::<Time<Real>>().elapsed();
    let waker = world.resource::<Waker>().clone();
    let mut paired: Vec<(TournamentId, NextRound)> = Vec::new();
    for (&id, hosted) in &mut world.resource_mut::<Tournaments>().into_inner().all {
        if let Some(next) = hosted.pair(now, &waker) {
            hosted.starts_at = None;
            hosted.was_interrupted = false;
            hosted.pairing = None;
            paired.push((id, next));
        }
    }
    for (id, next) in paired {
        start_round(world, id, next);
    }
}

fn start_round(world: &mut World, id: TournamentId, next: NextRound) {
    let mut tables = world.resource_mut::<Tables>();
    let fact = next.into_fact(|| tables.next_id().0);
    let is_round = matches!(fact, TournamentFact::Paired { .. });
    if let Err(refusal) = record(world, id, Actor::Host, fact) {
        error!("tournament {} is stopped, as its log takes no next round: {refusal:?}", id.0);
        // An open tournament can always be stopped.
        let _ = record(world, id, Actor::Owner, TournamentFact::Ended(EndReason::Stopped));
        return;
    }
    let mut tournaments = world.resource_mut::<Tournaments>();
    let Some(hosted) = tournaments.all.get_mut(&id).filter(|_| is_round) else { return };
    hosted.final_boards.clear();
    let games = hosted.new_games(id);
    info!(
        "round {} of tournament {} starts with {} games",
        hosted.tournament.round(),
        id.0,
        games.len()
    );
    for NewGame { game, setup, place, keys } in games {
        seating::open_paired(world, game, setup, place);
        for key in &keys {
            seating::call_to_tournament_game(world, key);
        }
    }
}
