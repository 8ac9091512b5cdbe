//! Takes the command line of a second start, which has handed over to this window.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use clap::Parser;
use tengen_text::{Phrase, phrase};

use super::start::begin;
use crate::{
    gui::{
        app::{ComeForward, GuiSystems, Inbox, Options, Redraw, Start, StartRequest},
        session::{Connection, Hosts},
        ui::{Locale, NoticeKind, Notices},
    },
    options::cannot_start,
    profile::Settings,
};

pub fn plugin(app: &mut App) {
    let take = take_second_starts.run_if(resource_exists::<Inbox>).before(begin);
    app.add_systems(PreUpdate, take.in_set(GuiSystems::Input));
}

/// What a command line may change.
#[derive(SystemParam)]
struct Flags<'w> {
    settings: ResMut<'w, Settings>,
    locale: ResMut<'w, Locale>,
    hosts: ResMut<'w, Hosts>,
    requests: MessageWriter<'w, StartRequest>,
}

fn take_second_starts(
    inbox: Res<Inbox>,
    connection: Res<Connection>,
    mut flags: Flags,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut come_forward: MessageWriter<ComeForward>,
) {
    while let Some(start) = inbox.receive() {
        come_forward.write(ComeForward);
        redraw.request();
        if let Err(why) = flags.apply(start, &connection) {
            notices.post(NoticeKind::Warning, why);
        }
    }
}

impl Flags<'_> {
    fn apply(&mut self, start: Start, connection: &Connection) -> Result<(), Phrase> {
        let mut options = Options::try_parse_from(start.arguments).map_err(cannot_start)?;
        options.locate_record(Path::new(&start.working_folder));
        let mut settings = self.settings.clone();
        let request = match options.apply(&mut settings)? {
            // An offer waits for a game to end, and asks before it sends guests away.
            Some(StartRequest::JoinLink(text)) if connection.is_online() => {
                Some(StartRequest::ShowLink(text))
            }
            request => request,
        };
        let leaves =
            matches!(request, Some(StartRequest::Play | StartRequest::Host | StartRequest::Join));
        // Leaving would lose a game, or send guests away. An invite waits in its field.
        if leaves && connection.is_online() {
            self.settings.address = settings.address;
            return Err(phrase!("handover-online"));
        }
        self.settings.set_if_neq(settings);
        self.hosts.bind = options.bind.or(self.hosts.bind);
        self.hosts.is_relay_fixed |= options.relay.is_some();
        self.locale.flag = options.common.lang.or(self.locale.flag);
        self.requests.write_batch(request);
        Ok(())
    }
}
