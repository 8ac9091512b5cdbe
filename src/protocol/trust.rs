//! How a host and a player are recognised. All the cryptography is ring's.

use std::{fmt, str::FromStr};

use data_encoding::{BASE32_NOPAD, HEXLOWER};
use ring::{digest, hmac};
use serde::{Deserialize, Serialize};

use super::name_key;

/// The first 96 bits of a certificate's SHA-256: short enough to paste, and too long to forge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Fingerprint([u8; 12]);

impl Fingerprint {
    /// The fingerprint of a certificate in DER.
    pub fn of(certificate: &[u8]) -> Fingerprint {
        let hash = digest::digest(&digest::SHA256, certificate);
        Fingerprint(std::array::from_fn(|index| hash.as_ref()[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE32_NOPAD.encode(&self.0).to_ascii_lowercase())
    }
}

impl FromStr for Fingerprint {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Fingerprint, &'static str> {
        let bytes = BASE32_NOPAD.decode(text.to_ascii_uppercase().as_bytes()).ok();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(Fingerprint)
            .ok_or("this is no fingerprint")
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> String {
        fingerprint.to_string()
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Fingerprint, &'static str> {
        text.parse()
    }
}

/// 256 bits that prove who a player is, or a digest of them. It is compared in constant time.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret([u8; 32]);

impl Secret {
    /// No secret has this digest, so a name that is stored with it can be used by no guest.
    pub const UNMATCHABLE: Secret = Secret([0; 32]);

    /// Draws one from the system's source of randomness.
    pub fn generate() -> Secret {
        Secret(renetcode::generate_random_bytes())
    }

    /// What proves a name to one host. It tells that host nothing about any other name or host.
    pub fn for_name(&self, host: Fingerprint, name: &str) -> Secret {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.0);
        Secret::from_slice(
            hmac::sign(&key, &[&host.0, name_key(name).as_bytes()].concat()).as_ref(),
        )
    }

    /// What a host stores, so that its database lets nobody pose as a player.
    pub fn digest(&self) -> Secret {
        Secret::digest_of(&self.0)
    }

    /// The SHA-256 of any bytes, such as a password.
    pub fn digest_of(bytes: &[u8]) -> Secret {
        Secret::from_slice(digest::digest(&digest::SHA256, bytes).as_ref())
    }

    fn from_slice(hash: &[u8]) -> Secret {
        Secret(std::array::from_fn(|index| hash[index]))
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Secret) -> bool {
        subtle::ConstantTimeEq::ct_eq(&self.0[..], &other.0[..]).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        HEXLOWER.encode(&secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Secret, &'static str> {
        let bytes = HEXLOWER.decode(text.as_bytes()).ok();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(Secret)
            .ok_or("a secret is 64 hexadecimal digits")
    }
}
