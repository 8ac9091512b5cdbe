//! Begins where a command line, or the page's address, asks.

use bevy::prelude::*;

use crate::gui::{
    app::{GuiSystems, StartRequest},
    friend::InvitationCommand,
    online::{JoinCommand, StartHosting},
    play::PlayCommand,
    records::{FileCommand, RecordSource},
    ui::{Navigate, PendingCommands, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, begin.in_set(GuiSystems::Input));
}

pub fn begin(mut requests: MessageReader<StartRequest>, mut pending: ResMut<PendingCommands>) {
    for request in requests.read() {
        if !matches!(request, StartRequest::OpenRecord(_) | StartRequest::ShowLink(_)) {
            pending.send(Navigate::BackTo(Screen::Menu));
        }
        match request {
            StartRequest::Play => pending.send(PlayCommand::Start),
            StartRequest::Host => pending.send(StartHosting),
            StartRequest::Join => pending.send(JoinCommand::Typed),
            StartRequest::ShowLink(text) => pending.send(InvitationCommand::Show(text.clone())),
            StartRequest::JoinLink(text) => pending.send(InvitationCommand::Follow(text.clone())),
            StartRequest::OpenRecord(path) => {
                pending.send(FileCommand::Open(RecordSource::File(path.clone())))
            }
        }
    }
}
