//! The TLS exchange with which every session starts: its settings and its frames.

use std::{
    io::{self, ErrorKind, Read, Write},
    sync::Arc,
};

use rustls::{
    ClientConfig, DigitallySignedStruct, Error, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime},
    version::TLS13,
};
#[cfg(not(web))]
use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use serde::Serialize;

#[cfg(not(web))]
use crate::hosting::HostKey;
use crate::protocol::encode;

const MAX_FRAME_BYTES: usize = 4096;

#[expect(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but builds with a C compiler alone"
)]
fn provider() -> CryptoProvider {
    crypto::ring::default_provider()
}

#[cfg(not(web))]
pub fn server_config(key: &HostKey) -> Result<Arc<ServerConfig>, Error> {
    let private = PrivatePkcs8KeyDer::from(key.private.clone());
    let mut config = ServerConfig::builder_with_provider(provider().into())
        .with_protocol_versions(&[&TLS13])?
        .with_no_client_auth()
        .with_single_cert(vec![key.certificate.clone().into()], private.into())?;
    config.send_tls13_tickets = 0;
    Ok(config.into())
}

pub fn client_config() -> Result<Arc<ClientConfig>, Error> {
    let provider = provider();
    let verifier = any_certificate(&provider);
    let builder =
        ClientConfig::builder_with_provider(provider.into()).with_protocol_versions(&[&TLS13])?;
    Ok(builder.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth().into())
}

/// Takes whichever certificate a server holds the key of.
pub fn any_certificate(provider: &CryptoProvider) -> Arc<dyn ServerCertVerifier> {
    Arc::new(PinnedCertVerifier(provider.signature_verification_algorithms))
}

/// Proves only that the host holds its certificate's key. Whether that is the right certificate is
/// for the caller to check, by its fingerprint, before it says anything. No date plays a part.
#[derive(Debug)]
struct PinnedCertVerifier(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for PinnedCertVerifier {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}

/// Two bytes of length, high first, and then the message.
pub fn write_frame(stream: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = encode(message);
    let length = u16::try_from(bytes.len()).map_err(|_| ErrorKind::InvalidInput)?;
    stream.write_all(&[&length.to_be_bytes(), &bytes[..]].concat())?;
    stream.flush()
}

pub fn read_frame(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0_u8; 2];
    stream.read_exact(&mut length)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > MAX_FRAME_BYTES {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut bytes = vec![0_u8; length];
    stream.read_exact(&mut bytes).map(|()| bytes)
}
