//! A damaged host's key stops hosting alone: the games beside it still open, and it is never replaced.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Database, queries::StartupData};

/// The database whose key cannot be used. It is a resource only while that is so.
#[derive(Resource)]
pub struct DamagedKey(pub PathBuf);

impl DamagedKey {
    pub fn find(database: Option<&Database>, startup_data: &StartupData) -> Option<DamagedKey> {
        if startup_data.key.as_ref()?.is_sound() {
            return None;
        }
        Some(DamagedKey(database?.connection.path()?.into()))
    }
}
