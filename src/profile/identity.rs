//! The secret from which a player's proofs of their names are made, and the hosts that they have met.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{
    disk::{JsonFile, StorageError, Stored},
    net::Invite,
    protocol::Secret,
};

const MAX_HOSTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownHost {
    pub title: String,
    #[serde(flatten)]
    pub invite: Invite,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    secret: Option<Secret>,
    /// The last one joined comes first.
    hosts: Vec<KnownHost>,
}

impl Stored for Contents {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 1;
    const IS_PRETTY: bool = true;
    const IS_PRIVATE: bool = true;
}

pub struct Identity {
    file: JsonFile<Contents>,
    contents: Contents,
    secret: Secret,
}

impl Identity {
    /// The secret is stored before it is first used. If that fails, it lasts for this run alone.
    pub fn open(path: PathBuf, is_ours: bool) -> (Identity, Option<StorageError>) {
        let (mut file, mut contents, storage_error) = JsonFile::<Contents>::read(path, is_ours);
        let secret = *contents.secret.get_or_insert_with(Secret::generate);
        let storage_error = storage_error.or(file.write(&contents).err());
        (Identity { file, contents, secret }, storage_error)
    }

    /// Whether the file could be read. It is left as it is.
    pub fn check(path: &Path) -> Result<(), StorageError> {
        JsonFile::<Contents>::check(path)
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn hosts(&self) -> &[KnownHost] {
        &self.contents.hosts
    }

    /// An invite with no fingerprint expects whoever was at that address the last time.
    pub fn expectation(&self, invite: Invite) -> Invite {
        let known = self.hosts().iter().find(|known| known.invite.address() == invite.address());
        Invite {
            fingerprint: invite.fingerprint.or(known.and_then(|known| known.invite.fingerprint)),
            ..invite
        }
    }

    pub fn remember(&mut self, host: KnownHost) -> Result<(), StorageError> {
        self.contents.hosts.retain(|known| known.invite.address() != host.invite.address());
        self.contents.hosts.insert(0, host);
        self.contents.hosts.truncate(MAX_HOSTS);
        self.file.write(&self.contents)
    }
}
