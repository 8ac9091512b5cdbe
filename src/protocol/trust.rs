//! Who a host is, and who a player is. All the cryptography is ring's and rcgen's.

use std::{fmt, str::FromStr};

use data_encoding::{BASE32_NOPAD, HEXLOWER};
use ring::{digest, hmac};
use rustls::{pki_types::PrivatePkcs8KeyDer, sign::CertifiedKey};
use serde::{Deserialize, Serialize};

use super::name_key;

/// A host's own certificate and private key, both as DER.
#[derive(Clone, PartialEq)]
pub struct HostKey {
    pub certificate: Vec<u8>,
    pub private: Vec<u8>,
}

impl HostKey {
    pub fn generate() -> Result<HostKey, rcgen::Error> {
        let made = rcgen::generate_simple_self_signed(["tengen".to_owned()])?;
        Ok(HostKey {
            certificate: made.cert.der().to_vec(),
            private: made.signing_key.serialize_der(),
        })
    }

    /// Whether both halves can be read, and belong together.
    #[expect(deprecated, reason = "the TLS exchange uses ring too")]
    pub fn is_sound(&self) -> bool {
        let private = PrivatePkcs8KeyDer::from(self.private.clone());
        let provider = rustls::crypto::ring::default_provider();
        CertifiedKey::from_der(vec![self.certificate.clone().into()], private.into(), &provider)
            .is_ok()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.certificate)
    }
}

impl fmt::Debug for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HostKey({})", self.fingerprint())
    }
}

/// The first 96 bits of a certificate's SHA-256: short enough to paste, and too long to forge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Fingerprint([u8; 12]);

impl Fingerprint {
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

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret([u8; 32]);

impl Secret {
    /// No secret has this digest, so a name that is stored with it can be used by no guest.
    pub const UNMATCHABLE: Secret = Secret([0; 32]);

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
