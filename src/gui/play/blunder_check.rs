//! The coach in solo play: it holds a losing move back until the player clicks again.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use tengen_rules::{Point, Position, Step};
use tengen_text::phrase;
use tengen_work::BlunderRequest;
pub use tengen_work::Danger;

use super::commands::Play;
use crate::{
    gui::{
        app::{DrawSystems, UpdateSystems},
        board::BoardCanvas,
        session::{GameMoment, GameView, Network, SessionView},
        ui::{NoticeKind, Screen, Sound},
    },
    protocol::Action,
    runtime::BackgroundTask,
};

#[derive(Resource, Default)]
pub struct BlunderCheck {
    held: Option<HeldMove>,
    danger: Option<Danger>,
    task: Option<BackgroundTask<Option<Danger>>>,
}

/// A move that is being checked, or was warned of.
#[derive(Clone, Copy)]
struct HeldMove {
    point: Point,
    moment: GameMoment,
}

impl BlunderCheck {
    /// Why that move was warned of, if it was.
    pub fn danger(&self, point: Point) -> Option<&Danger> {
        self.danger.as_ref().filter(|_| self.held.is_some_and(|held| held.point == point))
    }

    /// Whether the coach takes this legal move over. It plays it, unless it loses.
    pub fn holds_back(&mut self, play: &mut Play, point: Point) -> bool {
        let is_wanted = play.gui.settings.coach && self.danger(point).is_none();
        let Some(game) = solo_turn(&play.session).filter(|_| is_wanted) else { return false };
        let position = Position::clone(game.board);
        if position.must_pass() {
            play.gui.notices.post(NoticeKind::Refusal, phrase!("only-fouls-left"));
        }
        let task = BackgroundTask::request(&play.gui.waker, BlunderRequest { position, point });
        let held = Some(HeldMove { point, moment: game.moment() });
        *self = BlunderCheck { held, danger: None, task: Some(task) };
        true
    }
}

/// The solo game, if it is the player's turn to place a stone freely.
fn solo_turn<'a>(session: &'a SessionView) -> Option<GameView<'a>> {
    let game =
        session.game().filter(|game| game.is_our_turn() && !game.board.game().is_in_opening())?;
    (session.connection.network == Network::Offline && game.seats.len() == 1).then_some(game)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<BlunderCheck>().add_systems(Update, follow.in_set(UpdateSystems::Tasks));
    let overlay = draw.in_set(DrawSystems::BoardAdvice).run_if(in_state(Screen::Game));
    app.add_systems(EguiPrimaryContextPass, overlay);
}

fn follow(mut check: ResMut<BlunderCheck>, mut play: Play) {
    let now = solo_turn(&play.session).map(|game| game.moment());
    let Some(held) = check.held.filter(|held| Some(held.moment) == now) else {
        *check = BlunderCheck::default();
        return;
    };
    if check.task.is_none() {
        return;
    }
    match BackgroundTask::poll(&mut check.task) {
        None if check.task.is_some() => {}
        // A move that could not be checked is played too.
        None | Some(None) => {
            check.task = None;
            play.request(Action::Take(Step::Place(held.point)));
        }
        Some(danger) => {
            check.task = None;
            check.danger = danger;
            play.table.shows_moves = false;
            play.declare_aid();
            play.input.unconfirmed = Some(held.point);
            play.gui.play(Sound::Refusal);
            play.gui.redraw.request();
        }
    }
}

/// The move that was held back, and how it loses.
fn draw(mut canvas: BoardCanvas, check: Res<BlunderCheck>, session: SessionView) {
    if let Some(game) = session.game()
        && let Some(point) = canvas.input.unconfirmed
        && let Some(Danger::Win(win)) = check.danger(point)
    {
        canvas.painter().refutation(game.board.to_move(), &[&[point], &win.line[..]].concat());
    }
}
