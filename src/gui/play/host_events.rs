//! Tells the player what happens in their game, by sound and by motion.

use bevy::prelude::*;
use tengen_rules::Step;
use tengen_text::phrase;
use web_time::Instant;

use super::commands::{Play, TableState, has_won};
use crate::{
    client::ClientEvent,
    game::Stones,
    gui::{
        app::Attention,
        board::Dropping,
        session::FromHost,
        ui::{ConfirmDialog, NoticeKind, Sound, terms},
    },
    protocol::{Fact, Status},
};

pub fn plugin(app: &mut App) {
    app.add_observer(follow_game);
}

fn follow_game(event: On<FromHost>, mut play: Play, stones: Query<&Stones>) {
    match &**event {
        ClientEvent::Seated { is_same_game, .. } => {
            if !is_same_game {
                *play.table = TableState::default();
            }
            if play.session.is_online() && play.session.game().is_some_and(|game| game.is_playing())
            {
                play.gui.call_player();
            }
        }
        // These come with the coach's warning, which must stay on show.
        ClientEvent::Fact(Fact::Aided | Fact::Identified(_)) => {}
        // Its players hear of it from the tournament, with the organiser's name.
        ClientEvent::Fact(Fact::TimeAdded { seat, seconds }) => {
            if let Some(game) = play.session.game().filter(|game| game.seats.is_empty()) {
                let name = terms::participant_name(&game.players[*seat as usize]);
                play.gui.inform(phrase!(
                    "tournament-act-time-added",
                    name = name,
                    count = *seconds
                ));
            }
        }
        ClientEvent::Fact(fact) => follow_fact(&mut play, fact, &stones),
        ClientEvent::StatusChanged(before) => follow_status(&mut play, *before),
        _ => {}
    }
}

/// Only live facts come here, so a replay makes no sound and drops no stone.
fn follow_fact(play: &mut Play, fact: &Fact, stones: &Query<&Stones>) {
    let Some(game) = play.session.game() else { return };
    play.gui.notices.clear(NoticeKind::Refusal);
    play.input.unconfirmed = None;
    match fact {
        Fact::TakenBack(_) => play.table.cursor = None,
        Fact::Placed(_) | Fact::Took(_) => {
            if matches!(fact.step(), Some(Step::Place(_) | Step::Pick(_)))
                && !play.gui.settings.reduced_motion
                && let Ok(stones) = stones.get(game.current.game)
                && let Some(&stone) = stones.last()
            {
                play.gui.commands.entity(stone).insert(Dropping(Instant::now()));
            }
            play.gui.play(Sound::Stone);
            if game.seats.len() == 1 && game.is_our_turn() {
                play.gui.commands.write_message(Attention);
            }
        }
        Fact::Ended(_) => follow_end(play),
        _ => {}
    }
}

fn follow_end(play: &mut Play) {
    let Some(game) = play.session.game() else { return };
    let ended_at = (!play.gui.settings.reduced_motion).then(Instant::now);
    *play.table = TableState { ended_at, ..default() };
    let dialog = play.gui.navigation.dialog::<ConfirmDialog>();
    if dialog.is_some_and(|dialog| dialog.title == phrase!("ask-resign")) {
        play.gui.navigation.close::<ConfirmDialog>();
    }
    play.gui.play(if has_won(game) { Sound::Win } else { Sound::GameOver });
}

fn follow_status(play: &mut Play, before: Status) {
    let Some(game) = play.session.game().filter(|game| !game.seats.is_empty()) else { return };
    let now = game.live.status;
    let is_ours = |status: Status| status.offer.map(|(seat, _)| game.seats.contains(&seat));
    if is_ours(now) == Some(false) && now.offer != before.offer {
        play.gui.call_player();
    }
    let was_granted = now.is_adjourned || now.allows_hints != before.allows_hints;
    let has_moved_on = matches!(game.log.last(), Some(Fact::TakenBack(_) | Fact::Ended(_)));
    if is_ours(before) == Some(true) && now.offer.is_none() && !was_granted && !has_moved_on {
        play.gui.inform(phrase!("offer-lapsed"));
    }
    if before.is_adjourned && game.is_our_turn() {
        play.gui.call_player();
    }
}
