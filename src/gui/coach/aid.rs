//! Help in a game against the AI. A hint, an undo or the coach's warning makes the game unrated.

use bevy::prelude::*;
use tengen_text::phrase;

use crate::{
    client::CurrentGame,
    game::{Board, LiveStatus, Log, Turn},
    gui::{
        act,
        desk::{Client, Desk, Network, Question},
        hint,
        notices::{Kind, Notices},
    },
    protocol::{Action, Fact, Participant},
};

/// The help that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Hint,
    Undo,
}

/// What a whole game against the AI does to the player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// It will count when it ends.
    Open,
    /// It has had its first ending, without help.
    Counted,
    /// It does not count, as the player had help before it ended.
    Aided,
}

impl Stake {
    /// `None` for a game that is not against the AI, or that began from a record.
    pub fn of(current: &CurrentGame, log: &Log) -> Option<Stake> {
        let &[seat] = &current.seats[..] else { return None };
        let setup = log.setup();
        if setup.start.is_some()
            || !matches!(setup.players[seat.other() as usize], Participant::Ai(_))
        {
            return None;
        }
        let decisive = log.iter().find_map(|fact| match fact {
            Fact::Aided | Fact::TakenBack(_) => Some(Stake::Aided),
            Fact::Ended(_) => Some(Stake::Counted),
            _ => None,
        });
        Some(decisive.unwrap_or(Stake::Open))
    }
}

/// The game that the player sits at.
fn table(world: &World) -> Option<(&CurrentGame, EntityRef<'_>)> {
    let current = world.resource::<Client>().current_game.as_ref()?;
    Some((current, world.get_entity(current.game).ok()?))
}

/// That of the game that the player sits at.
pub(super) fn stake(world: &World) -> Option<Stake> {
    let (current, game) = table(world)?;
    Stake::of(current, game.get::<Log>()?)
}

/// Gives the help, but asks first if that would make the game unrated.
pub fn ask_for_aid(world: &mut World, aid: Aid) {
    if aid == Aid::Hint && must_pass(world) {
        world.resource_mut::<Notices>().post(Kind::Refusal, phrase!("only-fouls-left"));
    } else if stake(world) == Some(Stake::Open) && can_be_had(world, aid) {
        world.resource_mut::<Desk>().question = Some(Question::Aid(aid));
    } else {
        give_aid(world, aid);
    }
}

/// Gives the help without asking.
pub fn give_aid(world: &mut World, aid: Aid) {
    match aid {
        // Help that the host cannot note would leave the game rated.
        Aid::Hint if stake(world) == Some(Stake::Open) && !host_listens(world) => {}
        Aid::Hint => {
            if hint::ask(world).is_some() {
                declare_aid(world);
            }
        }
        Aid::Undo => act::request(world, Action::Undo),
    }
}

/// Has the host log that the player had help, unless the game is unrated or counted already.
pub(super) fn declare_aid(world: &mut World) {
    if stake(world) == Some(Stake::Open) {
        act::request(world, Action::DeclareAid);
    }
}

fn host_listens(world: &World) -> bool {
    let desk = world.resource::<Desk>();
    let standing = table(world).and_then(|(_, game)| game.get::<LiveStatus>());
    let is_paused = world.resource::<Client>().fault.is_some()
        || standing.is_some_and(|it| it.status.is_adjourned);
    desk.network == Network::Offline || (desk.is_online() && !desk.is_reconnecting && !is_paused)
}

fn must_pass(world: &World) -> bool {
    table(world).and_then(|(_, game)| game.get::<Board>()).is_some_and(|board| board.must_pass())
}

/// A key can ask for help while its button is off, and that is not worth a question.
fn can_be_had(world: &World, aid: Aid) -> bool {
    let Some((current, game)) = table(world) else { return false };
    let (Some(board), Some(turn)) = (game.get::<Board>(), game.get::<Turn>()) else { return false };
    match aid {
        Aid::Hint => {
            let is_allowed = world.resource::<Desk>().network == Network::Offline
                || game.get::<LiveStatus>().is_some_and(|it| it.status.allows_hints);
            is_allowed
                && host_listens(world)
                && current.seats.contains(&turn.seat)
                && !board.game().is_in_opening()
        }
        Aid::Undo => {
            board.game().steps().iter().any(|taken| current.seats.contains(&taken.0.into()))
        }
    }
}

#[cfg(test)]
mod tests {
    use tengen_engine::Level;
    use tengen_rules::{Color, Outcome, Reason, Rules};

    use super::*;
    use crate::{
        game,
        gui::coach::{Coach, count_game},
        protocol::{AiSettings, GameId, Seat, Setup},
    };

    /// The player is Black and to move, in a solo game with two stones and then these facts.
    fn solo(later: &[Fact]) -> App {
        let ai = Participant::Ai(AiSettings { level: Level::HARD, think_ms: 10 });
        let mut log = vec![Fact::Started(Setup::new(Rules::default(), [Participant::Local, ai]))];
        log.extend(["h8", "h9"].map(|name| Fact::Placed(name.parse().unwrap())));
        log.extend_from_slice(later);
        let mut app = App::new();
        app.add_plugins(game::plugin);
        app.init_resource::<Client>().init_resource::<Desk>().init_resource::<Coach>();
        let game = game::spawn(app.world_mut(), GameId(1), &log).ok().unwrap();
        app.world_mut().resource_mut::<Client>().current_game =
            Some(CurrentGame { game, id: GameId(1), seats: vec![Seat::First] });
        app
    }

    #[test]
    fn a_win_moves_the_rating_only_if_the_player_had_no_help() {
        let won = Outcome::win(Color::Black, Reason::Resigned);
        for (help, counts) in
            [(None, true), (Some(Fact::Aided), false), (Some(Fact::TakenBack(2)), false)]
        {
            let facts: Vec<Fact> = help.into_iter().chain([Fact::Ended(won)]).collect();
            let mut app = solo(&facts);
            count_game(app.world_mut(), won);
            let progress = &app.world().resource::<Coach>().ledger.progress;
            assert_eq!(progress.play_rating().value > 900.0, counts, "{facts:?}");
            assert_eq!(progress.results(Level::HARD), [u32::from(counts), 0, 0]);
        }
    }

    #[test]
    fn the_first_hint_or_undo_waits_for_an_answer() {
        for aid in [Aid::Hint, Aid::Undo] {
            let mut app = solo(&[]);
            ask_for_aid(app.world_mut(), aid);
            let desk = app.world().resource::<Desk>();
            assert_eq!((desk.question, &desk.tip), (Some(Question::Aid(aid)), &None));
        }
    }

    #[test]
    fn an_undo_after_the_end_leaves_the_game_counted() {
        let lost = Outcome::win(Color::White, Reason::Left);
        let app = solo(&[Fact::Ended(lost), Fact::TakenBack(2)]);
        assert_eq!(stake(app.world()), Some(Stake::Counted));
    }
}
