//! Help against the AI, and what it does to the player's rating.

use bevy::prelude::*;
use tengen_engine::Level;
use tengen_rules::{Color, Outcome, Reason, Rules, Seat};

use super::scene::Scene;
use crate::{
    client::ClientEvent,
    gui::{
        play::{Aid, HintState, PlayCommand},
        session::{FromHost, SessionView},
        training::{ProgressStore, Stake},
        ui::{ConfirmDialog, Navigation, Screen},
    },
    protocol::{AiSettings, Fact, GameId, HostMessage, Participant, Setup},
};

/// The player is Black and to move, in a solo game with two stones and then these facts.
pub fn solo(later: &[Fact]) -> Scene {
    let ai = Participant::Ai(AiSettings { level: Level::HARD, think_ms: 10 });
    let mut log = vec![Fact::Started(Setup::new(Rules::default(), [Participant::Local, ai]))];
    log.extend(["h8", "h9"].map(|name| Fact::Placed(name.parse().unwrap())));
    log.extend_from_slice(later);
    Scene::on(Screen::Game).hear(HostMessage::Seated {
        game: GameId(1),
        seats: vec![Seat::First],
        log,
    })
}

#[test]
fn a_win_moves_the_rating_only_if_the_player_had_no_help() {
    let won = Fact::Ended(Outcome::win(Color::Black, Reason::Resigned));
    for (help, counts) in
        [(None, true), (Some(Fact::Aided), false), (Some(Fact::TakenBack(2)), false)]
    {
        let facts: Vec<Fact> = help.into_iter().chain([won.clone()]).collect();
        let mut scene = solo(&facts);
        scene.app.world_mut().trigger(FromHost(ClientEvent::Fact(won.clone())));
        let progress = &scene.get::<ProgressStore>().progress;
        assert_eq!(progress.play_rating().value > 900.0, counts, "{facts:?}");
        assert_eq!(progress.results(Level::HARD), [u32::from(counts), 0, 0]);
    }
}

#[test]
fn the_first_hint_or_undo_waits_for_an_answer() {
    for aid in [Aid::Hint, Aid::Undo] {
        let mut scene = solo(&[]);
        scene.run(PlayCommand::AskForAid(aid));
        let dialog = scene.get_mut::<Navigation>().close::<ConfirmDialog>().unwrap();
        assert_eq!(
            super::scene::downcast::<PlayCommand>(dialog.into_command(0).unwrap()),
            PlayCommand::GiveAid(aid)
        );
        assert_eq!(scene.get::<HintState>().words(), None);
    }
}

#[test]
fn an_undo_after_the_end_leaves_the_game_counted() {
    let lost = Outcome::win(Color::White, Reason::Left);
    let mut scene = solo(&[Fact::Ended(lost), Fact::TakenBack(2)]);
    let stake = |session: SessionView| session.game().and_then(Stake::of);
    assert_eq!(scene.app.world_mut().run_system_cached(stake).unwrap(), Some(Stake::Counted));
}
