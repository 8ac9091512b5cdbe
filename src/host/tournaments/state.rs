//! The tournaments that a host has in memory, and the one way by which it adds a fact to one.

use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use bevy::prelude::*;
use tengen_text::Language;
use tengen_tournament::{Actor, Fact as TournamentFact, NextRound, Phase, PlayerId, Tournament};

use crate::{
    host::{
        lobby::{Lobby, in_lobby},
        outbox::Outbox,
        store::{Entry, StoredTournament, TournamentRow},
    },
    protocol::{
        GameId, HostMessage, LiveBoard, MAX_OPEN_TOURNAMENTS, Refusal, Terms, TournamentId,
        TournamentNotice, TournamentSetup, TournamentSummary, describe_act, name_key,
    },
    runtime::{BackgroundTask, seconds_since_1970},
};

/// The part of a summary whose change everybody hears of at once.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Headline {
    pub phase: Phase,
    pub round: u16,
    pub is_automatic: bool,
    pub starts_at: Option<Duration>,
}

pub struct HostedTournament {
    pub terms: Terms,
    pub tournament: Tournament,
    /// The key of each entrant's name, by `PlayerId`.
    keys: Vec<String>,
    players: HashMap<String, PlayerId>,
    /// When the countdown ends, by the host's own clock.
    pub(super) starts_at: Option<Duration>,
    /// Whether the next round was due while the lobby was closed.
    pub(super) was_interrupted: bool,
    pub(super) pairing: Option<BackgroundTask<Option<NextRound>>>,
    pub(super) announced: Option<Headline>,
    /// The finished games of the present round, whose tables may be gone.
    pub(super) final_boards: HashMap<GameId, LiveBoard>,
}

impl HostedTournament {
    fn new(terms: Terms, tournament: Tournament) -> HostedTournament {
        let mut hosted = HostedTournament {
            terms,
            was_interrupted: tournament.phase() == Phase::Due,
            tournament,
            keys: Vec::new(),
            players: HashMap::new(),
            starts_at: None,
            pairing: None,
            announced: None,
            final_boards: HashMap::new(),
        };
        hosted.index_new_entrants();
        hosted
    }

    fn index_new_entrants(&mut self) {
        for (player, entrant) in self.tournament.players().skip(self.keys.len()) {
            let key = name_key(&entrant.name);
            self.players.insert(key.clone(), player);
            self.keys.push(key);
        }
    }

    /// The entry of the name with this key.
    pub fn find(&self, key: &str) -> Option<PlayerId> {
        self.players.get(key).copied()
    }

    pub(super) fn key_of(&self, player: PlayerId) -> &str {
        self.keys.get(player.index()).map_or("", String::as_str)
    }

    pub(super) fn is_open(&self) -> bool {
        !matches!(self.tournament.phase(), Phase::Over(_))
    }

    /// With no `own`.
    pub fn summary(&self, id: TournamentId, now: Duration) -> TournamentSummary {
        let starts_at = self.starts_at.filter(|_| self.tournament.phase() == Phase::Due);
        let starts_in_ms = starts_at.map(|at| at.saturating_sub(now).as_millis() as u32);
        TournamentSummary::of(id, self.terms, &self.tournament, starts_in_ms)
    }

    /// Stores the newest fact, logs it if it is an organiser's, and tells those whom it concerns.
    fn publish(&self, id: TournamentId, lobby: &mut Lobby, outbox: &mut Outbox) {
        let Some((logged, before)) = self.tournament.log().split_last() else { return };
        outbox.store(Entry::TournamentFact(TournamentRow {
            tournament: id,
            terms: self.terms,
            index: before.len(),
            logged: logged.clone(),
        }));
        lobby.subscriptions.is_list_stale = true;
        let notice = self.tournament.notice(logged).map(|notice| TournamentNotice {
            tournament: id,
            title: self.tournament.settings().title.clone(),
            by: logged.by.clone(),
            notice,
        });
        if logged.by.is_organiser()
            && let Some(notice) = &notice
        {
            let act = describe_act(&notice.by, notice.notice.clone());
            info!("tournament {}: {}", id.0, Language::English.say(act));
        }
        for player in self.tournament.concerned_by(&logged.fact) {
            let Some(member) = lobby.find(self.key_of(player)) else { continue };
            lobby.subscriptions.owed_list.insert(member);
            if let Some(notice) = &notice {
                outbox.tell(member, HostMessage::TournamentNotice(notice.clone()));
            }
        }
    }
}

#[derive(Resource)]
pub struct Tournaments {
    next_id: u64,
    pub(super) all: BTreeMap<TournamentId, HostedTournament>,
}

impl Tournaments {
    pub fn starting_at(next_id: u64) -> Tournaments {
        Tournaments { next_id, all: BTreeMap::new() }
    }

    pub fn get(&self, id: TournamentId) -> Result<&HostedTournament, Refusal> {
        self.all.get(&id).ok_or(Refusal::TournamentGone)
    }

    /// Those that are not over, oldest first.
    pub fn open(&self) -> impl Iterator<Item = (TournamentId, &HostedTournament)> {
        self.all.iter().filter(|(_, hosted)| hosted.is_open()).map(|(&id, hosted)| (id, hosted))
    }

    /// Does nothing if it is in memory already, and so is newer than the store's copy.
    pub(super) fn add_stored(&mut self, id: TournamentId, stored: StoredTournament) {
        self.all
            .entry(id)
            .or_insert_with(|| HostedTournament::new(stored.terms, stored.tournament));
    }

    pub fn create(
        &mut self,
        by: Actor,
        setup: TournamentSetup,
        lobby: &mut Lobby,
        outbox: &mut Outbox,
    ) -> Result<TournamentId, Refusal> {
        setup.check()?;
        if self.open().count() >= MAX_OPEN_TOURNAMENTS {
            return Err(Refusal::TooManyTournaments);
        }
        let tournament = Tournament::create(seconds_since_1970(), by, setup.settings)?;
        let hosted = HostedTournament::new(Terms { color: None, ..setup.terms }, tournament);
        let id = TournamentId(self.next_id);
        self.next_id += 1;
        hosted.publish(id, lobby, outbox);
        self.all.insert(id, hosted);
        Ok(id)
    }

    /// Adds a fact, which is stored together with all else that this update does.
    pub(super) fn record(
        &mut self,
        id: TournamentId,
        by: Actor,
        fact: TournamentFact,
        lobby: &mut Lobby,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let hosted = self.all.get_mut(&id).ok_or(Refusal::TournamentGone)?;
        hosted.tournament.record(seconds_since_1970(), by, fact)?;
        hosted.index_new_entrants();
        hosted.publish(id, lobby, outbox);
        Ok(())
    }
}

/// `Tournaments::record`, for a caller that has the whole world.
pub fn record(
    world: &mut World,
    id: TournamentId,
    by: Actor,
    fact: TournamentFact,
) -> Result<(), Refusal> {
    world.resource_scope(|world, mut tournaments: Mut<Tournaments>| {
        in_lobby(world, |lobby, outbox| tournaments.record(id, by, fact, lobby, outbox))
    })
}
