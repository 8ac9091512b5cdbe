//! A guest's proof that it holds the link, which rides in its very first packet.
//!
//! The host can so tell a holder from a stranger before it has spent anything on either. The proof
//! is a second name in the list of protocols that TLS offers. The relay can read that list, but
//! learns nothing of the secret, and the proof is good only with the guest's own key.

use iroh::PublicKey;
#[cfg(not(web))]
use iroh::endpoint::Incoming;
use ring::hmac;

use crate::protocol::{LinkSecret, derive_key};

fn key(secret: LinkSecret) -> hmac::Key {
    hmac::Key::new(hmac::HMAC_SHA256, &derive_key(&secret.to_bytes(), b"proof of a link"))
}

pub fn make(secret: LinkSecret, guest: &PublicKey) -> Vec<u8> {
    hmac::sign(&key(secret), guest.as_bytes()).as_ref().to_vec()
}

#[cfg(not(web))]
fn is_valid(proof: &[u8], secret: LinkSecret, guest: &PublicKey) -> bool {
    hmac::verify(&key(secret), guest.as_bytes(), proof).is_ok()
}

/// Whether a call holds the proof for this key. That the caller owns the key is still to be seen.
#[cfg(not(web))]
pub fn is_in(incoming: &Incoming, secret: LinkSecret, guest: &PublicKey) -> bool {
    let offered = incoming.decrypt().and_then(|packet| packet.alpns()?.nth(1)?.ok());
    offered.is_some_and(|proof| is_valid(&proof, secret, guest))
}

#[cfg(test)]
mod tests {
    use iroh::SecretKey;

    use super::*;

    #[test]
    fn a_proof_is_good_for_one_link_and_one_key() {
        let [ann, eve] = [1, 2].map(|byte: u8| SecretKey::from_bytes(&[byte; 32]).public());
        let secret = LinkSecret::generate();
        let proof = make(secret, &ann);
        assert!(is_valid(&proof, secret, &ann));
        assert!(!is_valid(&proof, secret, &eve));
        assert!(!is_valid(&proof, LinkSecret::generate(), &ann));
    }
}
