//! What the desk's parts draw from.

use tengen_tournament::{Phase, Tournament};

use crate::{
    client::Session,
    gui::{session::SessionView, tournament::ShownTournament},
    protocol::{Terms, TournamentId},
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
