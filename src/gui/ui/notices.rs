//! Messages for the player. They stand in the sidebar, so they never cover the board.

use std::time::Duration;

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};
use web_time::Instant;

use super::command::GuiCommand;
use crate::{disk::StorageError, gui::app::Redraw};

const TIME_ON_SHOW: Duration = Duration::from_secs(7);
const MAX_TRANSIENT_NOTICES: usize = 2;

/// How long a notice stays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoticeKind {
    /// Passes with time.
    Info,
    /// Passes with time, or with the next move.
    Refusal,
    /// Stays until the player tries again or moves on.
    Failure,
    /// Stays until dismissed.
    Warning,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub id: u64,
    pub kind: NoticeKind,
    pub text: Phrase,
    until: Option<Instant>,
}

/// The notices on show, oldest first. `Gui` has methods that post the usual kinds.
#[derive(Resource, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    issued: u64,
}

impl Notices {
    /// Shows a notice, in place of any with the same text.
    pub fn post(&mut self, kind: NoticeKind, text: impl Into<Phrase>) {
        let text = text.into();
        self.shown
            .retain(|old| old.text != text && !(old.kind == kind && kind == NoticeKind::Refusal));
        let until = matches!(kind, NoticeKind::Info | NoticeKind::Refusal)
            .then(|| Instant::now() + TIME_ON_SHOW);
        self.issued += 1;
        self.shown.push(Notice { id: self.issued, kind, text, until });
        let passing = self.shown.iter().filter(|notice| notice.until.is_some());
        if let Some(oldest) = passing.rev().nth(MAX_TRANSIENT_NOTICES).map(|notice| notice.id) {
            self.dismiss(oldest);
        }
    }

    /// Warns that something could not be read or stored.
    pub fn storage_error(&mut self, error: StorageError) {
        let text = match &error {
            StorageError::SetAside { kept, cause } => {
                warn!("{}: {cause}", kept.display());
                error.into()
            }
            _ => phrase!("storage-play-on", why = phrase!(error)),
        };
        self.post(NoticeKind::Warning, text);
    }

    pub fn dismiss(&mut self, id: u64) {
        self.shown.retain(|notice| notice.id != id);
    }

    pub fn clear(&mut self, kind: NoticeKind) {
        self.shown.retain(|notice| notice.kind != kind);
    }
}

pub(super) struct DismissNotice(pub u64);

impl GuiCommand for DismissNotice {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        let dismiss = |In(id): In<u64>, mut notices: ResMut<Notices>| notices.dismiss(id);
        commands.run_system_cached_with(dismiss, self.0);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire);
}

fn expire(mut notices: ResMut<Notices>, mut redraw: ResMut<Redraw>) {
    let now = Instant::now();
    if notices.shown.extract_if(.., |notice| notice.until.is_some_and(|until| until <= now)).count()
        > 0
    {
        redraw.request();
    }
    if let Some(next) = notices.shown.iter().filter_map(|notice| notice.until).min() {
        redraw.request_in(next - now);
    }
}
