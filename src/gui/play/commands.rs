//! What a player can do at the table, by button, click or key.

use bevy::{ecs::system::SystemParam, prelude::*};
use tengen_engine::Level;
use tengen_text::{Phrase, phrase};
use web_time::Instant;

use super::{aid::Aid, blunder_check::BlunderCheck, hint::HintState};
use crate::{
    gui::{
        board::{InputDevice, MoveInput, PointChosen, step_at},
        friend::LinkScreenCommand,
        records::LibraryCommand,
        session::{GameView, SessionView},
        ui::{
            BoxedCommand, ConfirmDialog, Gui, GuiCommand, KeyPress, KeysAppExt, Navigate,
            Navigation, Screen, ScreenAppExt, terms,
        },
    },
    link::HostCommand,
    protocol::{Action, ClientMessage, Participant, Setup},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    /// Starts the game that the settings describe.
    Start,
    /// The same game again, with the colours swapped.
    Rematch,
    /// The same game again, against the AI's next level.
    NextLevel,
    Request(Action),
    AskToResign,
    /// Asks first if that would make the game unrated.
    AskForAid(Aid),
    GiveAid(Aid),
    /// Shows the position after this many moves.
    Browse(usize),
    /// Looks so many moves on, or back.
    Step(isize),
    /// Opens or closes the list of moves, where the window has no room to keep it on show.
    ShowMoves(bool),
    /// Leaves the table, but asks first if that would lose the game.
    Back,
    /// Leaves a networked game in play, and so loses it.
    Abandon,
    /// Leaves the table of a tournament game, which goes on.
    StepAway,
}

impl GuiCommand for PlayCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

/// How the player looks at the current game.
#[derive(Resource, Default)]
pub struct TableState {
    /// The number of moves on show, while looking back through the game.
    pub cursor: Option<usize>,
    /// When the winning line began to draw itself, and a win to be celebrated.
    pub ended_at: Option<Instant>,
    /// Whether the moves stand in place of the state of play, in a window with no room for both.
    pub shows_moves: bool,
}

/// What the table's commands touch.
#[derive(SystemParam)]
pub struct Play<'w, 's> {
    pub gui: Gui<'w, 's>,
    pub session: SessionView<'w, 's>,
    pub table: ResMut<'w, TableState>,
    pub input: ResMut<'w, MoveInput>,
    pub hint: ResMut<'w, HintState>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<TableState>()
        .on_back(Screen::Game, PlayCommand::Back)
        .add_keys(Some(Screen::Game), keys)
        .add_observer(play_point.run_if(in_state(Screen::Game)))
        .add_systems(OnExit(Screen::Game), reset_table);
}

fn reset_table(mut table: ResMut<TableState>) {
    *table = TableState::default();
}

fn keys(In(press): In<KeyPress>) -> Option<BoxedCommand> {
    match press.plain_sign() {
        Some('u') => press.once(PlayCommand::AskForAid(Aid::Undo)),
        Some('h') => press.once(PlayCommand::AskForAid(Aid::Hint)),
        _ => press.repeating(PlayCommand::Step(press.step()?)),
    }
}

fn handle(In(command): In<PlayCommand>, mut play: Play) {
    match command {
        PlayCommand::Start => {
            play.session.hosts.command(HostCommand::Start(play.gui.settings.setup()))
        }
        PlayCommand::Rematch => rematch(&play.session),
        PlayCommand::NextLevel => play.start_next_level(),
        PlayCommand::ShowMoves(shows) => play.table.shows_moves = shows,
        PlayCommand::Request(action) => play.request(action),
        PlayCommand::AskToResign => play.ask_to_resign(),
        PlayCommand::AskForAid(aid) => play.ask_for_aid(aid),
        PlayCommand::GiveAid(aid) => play.give_aid(aid),
        PlayCommand::Browse(moves) => play.browse(|_| moves),
        PlayCommand::Step(moves) => play.browse(|shown| shown.saturating_add_signed(moves)),
        PlayCommand::Back => play.back(),
        PlayCommand::StepAway => play.gui.navigate(|stack| stack.forget(Screen::Game)),
        PlayCommand::Abandon => {
            play.gui.send(LibraryCommand::KeepAbandonedGame);
            play.gui.send(Navigate::BackTo(Screen::Lobby));
        }
    }
}

fn play_point(chosen: On<PointChosen>, mut play: Play, mut check: ResMut<BlunderCheck>) {
    let Some(game) = play.session.game() else { return };
    // A click on an earlier position only returns to the present one.
    if play.table.cursor.take().is_some() {
        return;
    }
    let step = step_at(game.board.game(), chosen.point);
    let is_legal = game.board.game().check(step).is_ok();
    let confirms = play.gui.settings.confirm_moves || play.input.device == InputDevice::Touch;
    if is_legal && confirms && !chosen.is_confirmed {
        play.input.unconfirmed = Some(chosen.point);
    } else if !(is_legal && check.holds_back(&mut play, chosen.point)) {
        play.request(Action::Take(step));
    }
}

impl Play<'_, '_> {
    pub fn request(&mut self, action: Action) {
        self.input.unconfirmed = None;
        self.session.request(action);
    }

    fn browse(&mut self, from_shown: impl FnOnce(usize) -> usize) {
        let played = self.session.game().map_or(0, |game| game.board.moves().len());
        let wanted = from_shown(self.table.cursor.unwrap_or(played));
        self.table.cursor = (wanted < played).then_some(wanted);
    }

    fn start_next_level(&mut self) {
        let Some(game) = self.session.game().filter(|_| !self.session.is_online()) else { return };
        let Some(level) = next_level(game) else { return };
        let mut next = Setup { score: [0; 2], ..game.log.setup().clone() };
        for player in &mut next.players {
            if let Participant::Ai(ai) = player {
                ai.level = level;
            }
        }
        self.gui.settings.level = level;
        self.session.hosts.command(HostCommand::Start(next));
    }

    fn ask_to_resign(&mut self) {
        let Some(game) = self.session.game() else { return };
        let cost = if game.seats.len() == 2 {
            phrase!("ask-color-loses", color = phrase!(game.turn.color))
        } else {
            phrase!("ask-you-lose")
        };
        let dialog = ConfirmDialog::new(phrase!("ask-resign")).lines(game_name(game)).line(cost);
        self.gui.ask(dialog.confirm(phrase!("resign"), PlayCommand::Request(Action::Resign)));
    }

    fn back(&mut self) {
        if self.session.connection.is_reconnecting {
            self.gui.send(Navigate::BackTo(Screen::Menu));
        } else if self.session.connection.is_friend_game() {
            self.gui.send(LinkScreenCommand::Leave);
        } else if self.session.plays_online() {
            let dialog = ConfirmDialog::new(phrase!("ask-leave"))
                .lines(self.session.game().and_then(game_name));
            let (cost, leave) = match self.session.game().and_then(|game| game.log.tournament()) {
                Some(_) => (phrase!("tourney-clock-runs-on"), PlayCommand::StepAway),
                None => (phrase!("ask-you-lose"), PlayCommand::Abandon),
            };
            self.gui.ask(dialog.line(cost).confirm(phrase!("leave"), leave));
        } else {
            self.gui.navigate(Navigation::leave_screen);
        }
    }
}

/// Whether the game is over, and somebody at this screen has won it.
pub fn has_won(game: GameView) -> bool {
    let winner = game.outcome.and_then(|outcome| outcome.winner);
    winner.is_some_and(|color| game.seats.contains(&game.turn.seat_of(color)))
}

/// The level above the one that the player has just beaten in a whole game, if there is one.
pub fn next_level(game: GameView) -> Option<Level> {
    let &[seat] = game.seats else { return None };
    let Participant::Ai(ai) = &game.players[seat.other() as usize] else { return None };
    let is_earned = has_won(game) && game.log.setup().start.is_none();
    Level::all().find(|&level| is_earned && level > ai.level)
}

/// Two at one screen have no names.
fn game_name(game: GameView) -> Option<Phrase> {
    let [first, second] = game.players.each_ref().map(terms::participant_name);
    (first != second).then(|| phrase!("record-players", black = first, white = second))
}

fn rematch(session: &SessionView) {
    let Some(GameView { log, turn, outcome: Some(outcome), .. }) = session.game() else { return };
    if !session.is_online() {
        let score = log.setup().score_after(outcome.winner.map(|color| turn.seat_of(color)));
        let mut next = Setup { score, ..log.setup().clone() };
        next.players.reverse();
        next.score.reverse();
        session.hosts.command(HostCommand::Start(next));
    } else if let Some((to, terms)) = session.client.rematch(log) {
        session.hosts.send(ClientMessage::Challenge { to, terms });
    }
}
