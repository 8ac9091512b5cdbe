//! What the game starts with: a data folder, and perhaps a place to begin.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    disk::StorageError,
    net::{InviteLink, LinkError},
    profile::{Profile, Settings},
};

/// A data folder, with what was read from it.
pub struct OpenedProfile {
    pub profile: Profile,
    pub settings: Settings,
    pub warnings: Vec<StorageError>,
}

impl OpenedProfile {
    pub fn open(folder: PathBuf) -> OpenedProfile {
        let (profile, settings, warnings) = Profile::open(folder);
        OpenedProfile { profile, settings, warnings }
    }
}

/// Where a command line, or the page's address, asks to begin.
#[derive(Message, Clone, Debug, PartialEq)]
#[cfg_attr(web, allow(dead_code, reason = "a page is only ever given a link"))]
pub enum StartRequest {
    Play,
    Host,
    Join,
    OpenRecord(PathBuf),
    /// Shows what a link offers, or what is wrong with it.
    ShowLink(String),
    /// Shows a link and accepts it. Only `--join` asks for this, and no link can supply a flag.
    JoinLink(String),
}

/// Whether a text holds a link, be it whole or not.
pub fn is_meant_for_link(text: &str) -> bool {
    text.parse::<InviteLink>() != Err(LinkError::NotALink)
}
