//! How a host and a player are recognised. All the cryptography is ring's.

use std::{fmt, str::FromStr};

use data_encoding::{BASE32_NOPAD, HEXLOWER};
use ring::{digest, hkdf, hmac};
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

    pub(crate) fn from_bytes(bytes: [u8; 12]) -> Fingerprint {
        Fingerprint(bytes)
    }

    pub(crate) fn to_bytes(self) -> [u8; 12] {
        self.0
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

    /// A guest's private key in iroh, which differs from host to host. A relay takes one connection
    /// for each key, so clients that run side by side under one profile are numbered.
    pub(crate) fn iroh_key_for(&self, host: Fingerprint, client: u16) -> [u8; 32] {
        let purpose: [&[u8]; 3] = [b"guest's iroh key", &host.0, &client.to_be_bytes()];
        derive_key(&self.0, &purpose.concat())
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

/// The 128 random bits that make a link unguessable. They are compared in constant time.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct LinkSecret([u8; 16]);

impl LinkSecret {
    /// Draws one from the system's source of randomness.
    pub fn generate() -> LinkSecret {
        LinkSecret(renetcode::generate_random_bytes())
    }

    /// The secret that is these bytes.
    pub const fn from_bytes(bytes: [u8; 16]) -> LinkSecret {
        LinkSecret(bytes)
    }

    /// Its bytes.
    pub fn to_bytes(self) -> [u8; 16] {
        self.0
    }

    /// What names the link where the secret itself must not be kept.
    pub fn digest(&self) -> Secret {
        Secret::digest_of(&self.0)
    }
}

impl PartialEq for LinkSecret {
    fn eq(&self, other: &LinkSecret) -> bool {
        subtle::ConstantTimeEq::ct_eq(&self.0[..], &other.0[..]).into()
    }
}

impl Eq for LinkSecret {}

impl fmt::Debug for LinkSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("LinkSecret")
    }
}

impl From<LinkSecret> for String {
    fn from(secret: LinkSecret) -> String {
        HEXLOWER.encode(&secret.0)
    }
}

impl TryFrom<String> for LinkSecret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<LinkSecret, &'static str> {
        let bytes = HEXLOWER.decode(text.as_bytes()).ok();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(LinkSecret)
            .ok_or("a link's secret is 32 hexadecimal digits")
    }
}

/// A key for one purpose, by HKDF-SHA-256. It tells nothing of the secret, or of another purpose's key.
pub(crate) fn derive_key(secret: &[u8], purpose: &[u8]) -> [u8; 32] {
    let mut key = [0_u8; 32];
    hkdf::Salt::new(hkdf::HKDF_SHA256, b"Tengen")
        .extract(secret)
        .expand(&[purpose], hkdf::HKDF_SHA256)
        .and_then(|material| material.fill(&mut key))
        .expect("the key is as long as one hash");
    key
}
