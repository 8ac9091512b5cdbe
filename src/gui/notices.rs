//! Messages for the player. They stand in the column, so they never cover the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use tengen_text::{Phrase, phrase};

use super::frames::Frames;
use crate::protocol::StorageError;

const TIME_ON_SHOW: Duration = Duration::from_secs(7);
const MAX_TRANSIENT_NOTICES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    News,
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
    pub kind: Kind,
    pub text: Phrase,
    until: Option<Instant>,
}

#[derive(Resource, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    issued: u64,
}

impl Notices {
    pub fn post(&mut self, kind: Kind, text: impl Into<Phrase>) {
        let text = text.into();
        self.shown.retain(|old| old.text != text && !(old.kind == kind && kind == Kind::Refusal));
        let until =
            matches!(kind, Kind::News | Kind::Refusal).then(|| Instant::now() + TIME_ON_SHOW);
        self.issued += 1;
        self.shown.push(Notice { id: self.issued, kind, text, until });
        let passing = self.shown.iter().filter(|notice| notice.until.is_some());
        if let Some(oldest) = passing.rev().nth(MAX_TRANSIENT_NOTICES).map(|notice| notice.id) {
            self.dismiss(oldest);
        }
    }

    pub fn storage_trouble(&mut self, trouble: StorageError) {
        let text = match &trouble {
            StorageError::SetAside { kept, cause } => {
                warn!("{}: {cause}", kept.display());
                trouble.into()
            }
            _ => phrase!("storage-play-on", why = phrase!(trouble)),
        };
        self.post(Kind::Warning, text);
    }

    pub fn dismiss(&mut self, id: u64) {
        self.shown.retain(|notice| notice.id != id);
    }

    pub fn clear(&mut self, kind: Kind) {
        self.shown.retain(|notice| notice.kind != kind);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire);
}

fn expire(mut notices: ResMut<Notices>, mut frames: ResMut<Frames>) {
    let now = Instant::now();
    if notices.shown.extract_if(.., |notice| notice.until.is_some_and(|until| until <= now)).count()
        > 0
    {
        frames.settle();
    }
    if let Some(next) = notices.shown.iter().filter_map(|notice| notice.until).min() {
        frames.wake_in(next - now);
    }
}
