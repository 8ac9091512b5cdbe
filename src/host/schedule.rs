//! The order of the host's systems in an update.

use bevy::prelude::*;

use crate::game::GameSystems;

/// The steps of those `GameSystems` in which the host does several things, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HostSystems {
    RestoreTournaments,
    ReceiveFromStore,
    ReceiveFromNet,
    ReceiveFromOwner,
    BeginShutdown,
    ReceiveFromAi,
    NoteOpening,
    ExpireGames,
    /// Before `PublishGames`, so that a round and its games are in one commit.
    StartRounds,
    RunClocks,
    FollowFriend,
    FollowEngines,
    PublishGames,
    /// After `PublishGames`, so that a game's end and its result are in one commit.
    ScoreGames,
    FollowPhases,
    ReportPath,
    ExpireChallenges,
    ClearTables,
    DisableIdleGames,
    SendTournaments,
    SendLiveGames,
    SendPages,
    /// The outbox hands this update's entries to the store, and sends the messages that may go.
    Deliver,
    FinishShutdown,
}

pub fn plugin(app: &mut App) {
    use HostSystems::*;
    let listen = (
        RestoreTournaments,
        ReceiveFromStore,
        ReceiveFromNet,
        ReceiveFromOwner,
        BeginShutdown,
        ReceiveFromAi,
    );
    let tick = (NoteOpening, ExpireGames, StartRounds, RunClocks);
    let publish = (
        FollowFriend,
        FollowEngines,
        PublishGames,
        ScoreGames,
        FollowPhases,
        ReportPath,
        ExpireChallenges,
        ClearTables,
        DisableIdleGames,
        SendTournaments,
        SendLiveGames,
        SendPages,
        Deliver,
        FinishShutdown,
    );
    app.configure_sets(Update, listen.chain().in_set(GameSystems::Listen));
    app.configure_sets(Update, tick.chain().in_set(GameSystems::Tick));
    app.configure_sets(Update, publish.chain().in_set(GameSystems::Publish));
}
