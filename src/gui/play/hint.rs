//! Looks for a hint off the frame loop, shows it, and drops it when the board changes.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use tengen_rules::Position;
use tengen_text::{Phrase, phrase};
pub use tengen_work::FoundHint;
use tengen_work::HintRequest;

use super::commands::TableState;
use crate::{
    gui::{
        app::{DrawSystems, Redraw, UpdateSystems},
        board::{BoardCanvas, STONE_HEIGHT},
        session::{GameMoment, Network, SessionView},
        ui::{Screen, theme},
    },
    runtime::{BackgroundTask, Waker},
};

/// The hint that the player has asked for.
#[derive(Resource, Default)]
pub struct HintState {
    asked_at: Option<GameMoment>,
    search: Option<BackgroundTask<Option<FoundHint>>>,
    pub found: Option<FoundHint>,
}

/// Only on the player's own turn, and in a networked game only where the host allows it.
pub fn may_have_hint(session: &SessionView) -> bool {
    session.game().is_some_and(|game| {
        let is_allowed =
            session.connection.network == Network::Offline || game.live.status.allows_hints;
        is_allowed && game.is_our_turn() && !game.board.game().is_in_opening()
    })
}

impl HintState {
    /// Returns whether a search has started.
    pub fn ask(&mut self, session: &SessionView, waker: &Waker) -> bool {
        let is_wanted = may_have_hint(session) && self.words().is_none();
        let Some(game) = session.game().filter(|_| is_wanted) else { return false };
        let position = Position::clone(game.board);
        self.asked_at = Some(game.moment());
        self.search = Some(BackgroundTask::request(waker, HintRequest { position }));
        true
    }

    /// A headline and its explanation, from the time that a hint is asked for.
    pub fn words(&self) -> Option<(Phrase, Phrase)> {
        let Some(FoundHint { hint, wins }) = &self.found else {
            return self.search.is_some().then(|| (phrase!("turn-yours"), phrase!("hint-coming")));
        };
        let headline = if *wins {
            phrase!("hint-wins", point = hint.point)
        } else {
            phrase!("hint-point", point = hint.point)
        };
        Some((headline, hint.reason()))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<HintState>().add_systems(Update, follow.in_set(UpdateSystems::Tasks));
    let overlay = draw.in_set(DrawSystems::BoardAdvice).run_if(in_state(Screen::Game));
    app.add_systems(EguiPrimaryContextPass, overlay);
}

fn follow(mut state: ResMut<HintState>, session: SessionView, mut redraw: ResMut<Redraw>) {
    let now = session.game().filter(|game| game.outcome.is_none()).map(|game| game.moment());
    if state.asked_at != now {
        *state = HintState::default();
    } else if let Some(found) = BackgroundTask::poll(&mut state.search) {
        state.found = found;
        redraw.request();
    }
}

/// The move, and a ring round each stone of the threats that it makes or answers.
fn draw(mut canvas: BoardCanvas, state: Res<HintState>, table: Res<TableState>) {
    let Some(found) = state.found.as_ref().filter(|_| table.cursor.is_none()) else { return };
    let painter = canvas.painter();
    painter.target(found.hint.point);
    for &stone in &found.hint.stones {
        let place = painter.projection.locate(stone).with_z(STONE_HEIGHT / 2.0);
        painter.ring(place, 0.46, 0.08, theme::JADE);
    }
}
