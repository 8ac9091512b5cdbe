//! Tells a screen reader of the board and its moves.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::accesskit::{Live, Role},
};
use tengen_rules::{Color, Move, Point};
use tengen_text::{Phrase, phrase};

use super::{displayed::DisplayedBoard, marks::shows_fouls};
use crate::{
    game::{Board, MoveNumber, StoneColor, StonePoint, Stones},
    gui::{
        app::DrawSystems,
        ui::{Locale, has_screen_reader},
    },
    profile::Settings,
};

pub fn plugin(app: &mut App) {
    let describe = describe_board.in_set(DrawSystems::Finish).run_if(has_screen_reader);
    app.add_systems(EguiPrimaryContextPass, describe);
}

/// A stone's number, colour and point.
pub type Stone = (usize, Color, Point);

#[derive(SystemParam)]
pub struct SpokenBoard<'w, 's> {
    displayed: Res<'w, DisplayedBoard>,
    games: Query<'w, 's, (&'static Board, Option<&'static Stones>)>,
    stones: Query<'w, 's, (&'static MoveNumber, &'static StoneColor, &'static StonePoint)>,
}

impl SpokenBoard<'_, '_> {
    /// The board on show with its stones, unless it is a backdrop.
    pub fn get(&self) -> Option<(&Board, Vec<Stone>)> {
        let displayed = &self.displayed;
        let game = displayed.game.filter(|_| displayed.mode.is_interactive)?;
        let (board, all) = self.games.get(game).ok()?;
        let all = self.stones.iter_many(all.into_iter().flat_map(|all| all.iter()));
        let shown = all.map(|it| (**it.0, **it.1, **it.2)).filter(|it| it.0 <= displayed.moves);
        Some((board, shown.collect()))
    }
}

fn describe_board(
    mut context: Single<&mut EguiContext>,
    spoken: SpokenBoard,
    locale: Res<Locale>,
    settings: Res<Settings>,
) {
    let Some((board, stones)) = spoken.get() else { return };
    let displayed = &spoken.displayed;
    let list =
        |points: Vec<Point>| match points.iter().map(Point::to_string).collect::<Vec<String>>() {
            names if names.is_empty() => phrase!("spoken-none"),
            names => phrase!("player-name", name = names.join(", ")),
        };
    let [black, white] = Color::BOTH
        .map(|color| list(stones.iter().filter(|it| it.1 == color).map(|it| it.2).collect()));
    let mut sentences = vec![phrase!(
        "spoken-board",
        lines = board.rules().size.lines(),
        black = black,
        white = white
    )];
    let is_secret = displayed.mode.hides_fouls;
    if !displayed.mode.is_past {
        let fouls = board.board().forbidden_points().filter(|_| shows_fouls(board) && !is_secret);
        let (fouls, offers): (Vec<Point>, &[Point]) =
            (fouls.map(|it| it.0).collect(), board.game().offers());
        sentences
            .extend((!fouls.is_empty()).then(|| phrase!("spoken-forbidden", points = list(fouls))));
        sentences.extend(
            (!offers.is_empty()).then(|| phrase!("spoken-offers", points = list(offers.to_vec()))),
        );
    }
    let language = locale.language(&settings);
    let context = context.get_mut();
    context.accesskit_node_builder("board".into(), |node| {
        node.set_role(Role::Image);
        node.set_label(
            sentences.into_iter().map(|it| language.say(it)).collect::<Vec<String>>().join(" "),
        );
    });
    context.accesskit_node_builder("last move".into(), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(
            last_move(board, &stones, displayed.moves)
                .map(|it| language.say(it))
                .unwrap_or_default(),
        );
    });
}

fn last_move(board: &Board, stones: &[Stone], number: usize) -> Option<Phrase> {
    let (color, point) = match stones.iter().find(|stone| stone.0 == number.max(1)) {
        Some(&(_, color, point)) => (color, phrase!("player-name", name = point)),
        None if number == board.moves().len() && board.moves().last() == Some(&Move::Pass) => {
            (board.to_move().opponent(), phrase!("pass"))
        }
        None => return None,
    };
    Some(phrase!("spoken-move", number = number, color = phrase!(color), point = point))
}
