//! What the desk's parts draw from.

use tengen_tournament::{Phase, Tournament};

use crate::{
    client::Session,
    gui::{session::SessionView, tournament::ShownTournament},
    protocol::{Terms, TournamentId, name_key},
};

/// The tournament on the desk.
#[derive(Clone, Copy)]
pub struct DeskView<'a> {
    pub id: TournamentId,
    pub terms: Terms,
    pub tournament: &'a Tournament,
    pub session: &'a Session,
    /// Whether the organiser has a game of their own in play.
    pub is_playing: bool,
}

impl<'a> DeskView<'a> {
    /// `None` until its whole log has come.
    pub fn of(view: &'a SessionView, shown: &ShownTournament) -> Option<DeskView<'a>> {
        let session: &Session = &view.client;
        let followed = session.tournaments.followed.as_ref();
        let followed = followed.filter(|it| it.is_loaded && Some(it.id) == shown.0)?;
        Some(DeskView {
            id: followed.id,
            terms: followed.terms,
            tournament: &followed.tournament,
            session,
            is_playing: view.game().is_some_and(|game| game.is_playing()),
        })
    }

    pub fn is_over(self) -> bool {
        matches!(self.tournament.phase(), Phase::Over(_))
    }

    /// Whether this name is known not to be in the lobby. The host sends the lobby a page at a
    /// time, so that is known only while one page holds everybody.
    pub fn is_offline(self, name: &str) -> bool {
        let lobby = &self.session.lobby;
        let lists_everybody = lobby.online > 0 && lobby.players.len() >= lobby.online as usize;
        let key = name_key(name);
        lists_everybody && !lobby.players.iter().any(|player| name_key(&player.name) == key)
    }

    /// Whether a further round is still to be paired.
    pub fn has_rounds_left(self) -> bool {
        match self.tournament.phase() {
            Phase::Entries => true,
            Phase::Over(_) => false,
            _ => self.tournament.round() < self.tournament.total_rounds(),
        }
    }

    /// Whether an organiser can enter a player, which in a Swiss they may even if entries are closed.
    pub fn takes_entries(self) -> bool {
        self.tournament.phase() == Phase::Entries
            || (self.tournament.settings().system.is_swiss() && self.has_rounds_left())
    }
}
