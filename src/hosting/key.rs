//! Making and checking a host's certificate.

use std::fmt;

use rustls::{pki_types::PrivatePkcs8KeyDer, sign::CertifiedKey};

use crate::protocol::Fingerprint;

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

    /// The key by which iroh finds this host. It lasts as long as this one, and so do links.
    #[cfg(not(web))]
    pub(crate) fn iroh_key(&self) -> iroh::SecretKey {
        let key = crate::protocol::derive_key(&self.private, b"host's iroh key");
        iroh::SecretKey::from_bytes(&key)
    }
}

impl fmt::Debug for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HostKey({})", self.fingerprint())
    }
}

#[cfg(test)]
mod tests {
    use data_encoding::HEXLOWER;

    use super::*;

    /// Any change to it would void every link that has been sent.
    #[test]
    fn the_key_for_iroh_follows_from_the_hosts_as_it_always_has() {
        let key = HostKey { certificate: Vec::new(), private: vec![1, 2, 3] };
        assert_eq!(
            HEXLOWER.encode(&key.iroh_key().to_bytes()),
            "a2943bf873a10469f77fff11547fe601d1498a842a920dba81507df571c8f304"
        );
    }
}
